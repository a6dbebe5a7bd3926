"""Today's computer players: the released version that each name stands for in a new match."""

from collections.abc import Mapping

from ..errors import GinError, quoted
from ..messages import say
from ..play import Action, SeatView
from ..rules import Rules
from .bot import Bot
from .released import MAHJONG_NET, RELEASED, SECOND_NET
from .versions import release_named, require_playing

# Weakest first. The ladder has these and the styles; the other names below are yardsticks.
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
    "champion": {"knock": f"champion-2-{SECOND_NET}", "mahjong": f"mahjong-1-{MAHJONG_NET}"},
    "miser": {"knock": f"miser-1-{SECOND_NET}", "mahjong": "planner-1"},
    "magpie": {"knock": f"magpie-1-{SECOND_NET}", "mahjong": "planner-1"},
    "hoarder": {"knock": f"hoarder-1-{SECOND_NET}", "mahjong": "planner-1"},
    "dreamer": {"knock": f"dreamer-1-{SECOND_NET}", "mahjong": "planner-1"},
    "sprinter": {"knock": f"sprinter-1-{SECOND_NET}", "mahjong": f"mahjong-1-{MAHJONG_NET}"},
    "lurker": {"knock": f"lurker-1-{SECOND_NET}", "mahjong": "planner-1"},
    "purist": {"knock": f"purist-1-{SECOND_NET}", "mahjong": f"mahjong-1-{MAHJONG_NET}"},
}

BOT_NAMES = tuple(_VERSIONS)


def todays_nets() -> set[str]:
    """The nets that a new match can need. The others are retired."""
    bots = (RELEASED[name, version] for name in BOT_NAMES for version in _VERSIONS[name].values())
    return {each.net for each in bots if each.net}


def is_bot(name: str) -> bool:
    return name in BOT_NAMES or release_named(name) is not None


def require_bot(name: str) -> str:
    """Refuse a name that is neither a level nor a released version."""
    if not is_bot(name):
        said = say("error.unknown_level", name=quoted(name), names=", ".join(BOT_NAMES))
        raise GinError("unknown_level", said)
    return name


def release_for(name: str, rules: Rules) -> tuple[str, str]:
    """The level and version that a name stands for, which must be able to play the rules."""
    level, version = release_named(require_bot(name)) or (name, bot_version(name, rules))
    require_playing(level, version, rules)
    return level, version


def bot(name: str) -> Bot:
    """A built-in player: a level, which plays any rules, or a released version."""
    require_bot(name)
    by_play: dict[str, Bot] = {}

    def play(view: SeatView, seed: int, /) -> Action:
        if view.rules.play not in by_play:
            by_play[view.rules.play] = RELEASED[release_for(name, view.rules)]
        return by_play[view.rules.play](view, seed)

    return play


def bot_version(level: str, rules: Rules) -> str:
    return _VERSIONS[level][rules.play]
