"""Today's computer players: the released version that each name stands for in a new match."""

from collections.abc import Mapping

from ..errors import GinError, quoted
from ..messages import say
from ..play import Action, SeatView
from ..rules import Rules
from .bot import Bot
from .released import RELEASED, SECOND_NET

# Weakest first. These are offered to players; the other names below are yardsticks.
LEVELS = ("beginner", "casual", "club", "expert", "champion")

# By name, and then by kind of play.
_VERSIONS: Mapping[str, Mapping[str, str]] = {
    "simple": {"knock": "simple-1", "mahjong": "greedy-1"},
    "simple-gin": {"knock": "simple-1", "mahjong": "greedy-1"},
    "simple-5": {"knock": "simple-1", "mahjong": "greedy-1"},
    "handwritten": {"knock": "handwritten-1", "mahjong": "planner-1"},
    "beginner": {"knock": "beginner-3", "mahjong": "planner-1"},
    "casual": {"knock": f"casual-3-{SECOND_NET}", "mahjong": "planner-1"},
    "club": {"knock": f"club-3-{SECOND_NET}", "mahjong": "planner-1"},
    "expert": {"knock": f"expert-3-{SECOND_NET}", "mahjong": "planner-1"},
    "champion": {"knock": f"champion-2-{SECOND_NET}", "mahjong": "planner-1"},
}

BOT_NAMES = tuple(_VERSIONS)


def todays_nets() -> set[str]:
    """The nets that a new match can need. The others are retired."""
    bots = (RELEASED[name, version] for name in BOT_NAMES for version in _VERSIONS[name].values())
    return {each.net for each in bots if each.net}


def require_bot(name: str) -> str:
    if name not in BOT_NAMES:
        said = say("error.unknown_level", name=quoted(name), names=", ".join(BOT_NAMES))
        raise GinError("unknown_level", said)
    return name


def bot(name: str) -> Bot:
    """A built-in player, which plays any rules."""
    by_play = {
        play: RELEASED[name, version] for play, version in _VERSIONS[require_bot(name)].items()
    }

    def play(view: SeatView, seed: int, /) -> Action:
        return by_play[view.rules.play](view, seed)

    return play


def bot_version(name: str, rules: Rules) -> str:
    return _VERSIONS[require_bot(name)][rules.play]
