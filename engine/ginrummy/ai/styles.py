"""Opponents with a habit: the champion with a bias on its choices, a poor memory, or both."""

from collections.abc import Callable
from typing import NamedTuple

from ..cards import ACES
from ..play import DRAW, Action, Phase, SeatView
from .belief import SURE
from .champion import choose, usual_appeal
from .judge import Judge, judge_of, position_of
from .masks import partnered
from .net import OUTPUT_ONE
from .outs import arrange, deadwood_of
from .position import ACCEPT, DISCARD, KNOCK, NO_CARD, Choice, Position

# Biases are log-odds out of OUTPUT_ONE, like the appeal that they are added to.
_ALWAYS = 10_000 * OUTPUT_ONE
_LURKER_PER_POINT = 2 * OUTPUT_ONE
_MISER_PER_FEED = 190 * OUTPUT_ONE

_LURKS_UNTIL_STOCK = 6
_HIGH_CARDS = 0b11111 * ACES << 8  # Nines and above.


class Styled(NamedTuple):
    """Adds `bias` to the appeal of each of the champion's options, which never miss gin."""

    net: str
    bias: Callable[[Judge, Choice], int]
    forgetful: bool = False

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        if view.phase is Phase.FORCED_DRAW:
            return DRAW
        if self.forgetful:
            judge = Judge(view, _without_memory(position_of(view)), self.net)
        else:
            judge = judge_of(view, self.net)
        return choose(view, judge, lambda each: usual_appeal(judge, each) + self.bias(judge, each))


def _without_memory(position: Position) -> Position:
    """The deal as if it had just begun: what is buried in the pile might be in the stock."""
    top = 0 if position.top == NO_CARD else 1 << position.top
    in_sight = position.pile if position.pile_knock else top
    return position._replace(
        pile=in_sight,
        stock=position.stock + (position.pile ^ in_sight).bit_count(),
        shown=0,
        known=0,
        refused=0,
        thrown=0,
        early=0,
        trail=0,
        takes=0,
        last_take=0,
        traded=0,
        dropped=0,
    )


def unbiased(judge: Judge, choice: Choice) -> int:
    return 0


def knocks_at_once(judge: Judge, choice: Choice) -> int:
    return _ALWAYS * (choice.kind == KNOCK)


def waits_for_gin(judge: Judge, choice: Choice) -> int:
    return -_ALWAYS * (choice.kind == KNOCK)


def lies_low(judge: Judge, choice: Choice) -> int:
    """Sheds points before it builds melds, and knocks only when the stock is nearly out."""
    too_soon = choice.kind == KNOCK and judge.position.stock > _LURKS_UNTIL_STOCK
    deadwood = deadwood_of(arrange(choice.kept, judge.tables)[0])
    return -_ALWAYS * too_soon - _LURKER_PER_POINT * deadwood


def hoards_high_pairs(judge: Judge, choice: Choice) -> int:
    """Will not throw from two loose high cards of a rank, or side by side in a suit."""
    if choice.kind != DISCARD:
        return 0
    high = arrange(judge.position.hand, judge.tables)[1] & _HIGH_CARDS
    return -_ALWAYS * ((high & partnered(high, judge.position.corner)) >> choice.card & 1)


def speculates(judge: Judge, choice: Choice) -> int:
    """Takes an upcard that only makes a pair, and is loath to give back what it took."""
    if choice.kind == ACCEPT:
        loose = arrange(choice.kept, judge.tables)[1]
        return _ALWAYS * (partnered(loose, judge.position.corner) >> choice.taken & 1)
    return -_ALWAYS * (choice.kind == DISCARD and judge.position.shown >> choice.card & 1)


def withholds(judge: Judge, choice: Choice) -> int:
    """Shuns a discard by the chance that the opponent can meld it."""
    if choice.kind != DISCARD:
        return 0
    return -_MISER_PER_FEED * judge.belief.wanted[choice.card] // SURE
