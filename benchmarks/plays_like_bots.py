"""The players that the plays-like rating is fitted on, and those that are kept to check it."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple
from zlib import crc32

from ginrummy.ai.bot import Bot
from ginrummy.ai.judge import Judge
from ginrummy.ai.levels import LEVELS, bot
from ginrummy.ai.net import OUTPUT_ONE
from ginrummy.ai.outs import arrange, deadwood_of
from ginrummy.ai.position import ACCEPT, DISCARD, Choice
from ginrummy.ai.released import RELEASED, SECOND_NET
from ginrummy.ai.styles import Styled
from ginrummy.play import Action, SeatView, legal_actions

_NEVER = -10_000 * OUTPUT_ONE
_FAR_FROM_OUT = 20
_SUIT_FONDNESS = 40 * OUTPUT_ONE
_CLUBS = (1 << 13) - 1


class Erratic(NamedTuple):
    """Plays as a level does, but makes `percent` of its moves at random."""

    level: str
    percent: int

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        dice = Random(seed)
        if 100 * dice.random() >= self.percent:
            return bot(self.level)(view, seed)
        actions = legal_actions(view)
        return actions[int(len(actions) * dice.random())]


def misjudges(log_odds: int, judge: Judge, choice: Choice) -> int:
    """A bias on every choice, of up to `log_odds`, that has nothing to do with its merits."""
    noise = crc32(f"{judge.position.pile} {choice.kind} {choice.kept}".encode())
    return noise % (log_odds * OUTPUT_ONE)


def shuns_the_pile(judge: Judge, choice: Choice) -> int:
    """Takes an upcard only when it is nearly out."""
    deadwood = deadwood_of(arrange(choice.kept, judge.tables)[0])
    return _NEVER * (choice.kind == ACCEPT and deadwood > _FAR_FROM_OUT)


def keeps_a_suit(judge: Judge, choice: Choice) -> int:
    return -_SUIT_FONDNESS * (choice.kind == DISCARD and _CLUBS >> choice.card & 1)


_MADE: Mapping[str, Bot] = {
    "first-champion": RELEASED["champion", "champion-1-d2e48651535c"],
    "blurred": Styled(SECOND_NET, partial(misjudges, 30)),
    "very-blurred": Styled(SECOND_NET, partial(misjudges, 80)),
    "pile-shy": Styled(SECOND_NET, shuns_the_pile),
    "one-suit": Styled(SECOND_NET, keeps_a_suit),
    "champion-random-4": Erratic("champion", 4),
    "champion-random-12": Erratic("champion", 12),
    "simple-random-10": Erratic("simple", 10),
    "simple-random-20": Erratic("simple", 20),
    "simple-random-35": Erratic("simple", 35),
    "random": Erratic("simple", 100),
}

# These would lose nearly every game of the round robin, so they are rated among the weakest.
ERRATIC = ("simple-random-10", "simple-random-20", "simple-random-35")
FITTING = (
    *LEVELS,
    *("simple", "simple-5", "simple-gin", "first-champion"),
    *("blurred", "very-blurred", "pile-shy", "one-suit", "champion-random-4", "champion-random-12"),
)
HELD_OUT = ("magpie", "hoarder", "dreamer", "miser", "lurker", "purist", "sprinter", "handwritten")


def player(name: str) -> Bot:
    return _MADE[name] if name in _MADE else bot(name)
