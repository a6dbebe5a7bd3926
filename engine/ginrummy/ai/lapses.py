"""The weaker levels: a beginner's habits, and stronger players who sometimes fall back on them."""

from hashlib import sha256
from typing import NamedTuple

from ..cards import Card, cards_in
from ..melds import solver_for
from ..play import DRAW, PASS, TAKE, Action, Kind, Phase, SeatView, legal_actions
from ..play.actions import KNOCKS
from ..play.knocking import deadwood_left
from .champion import Champion, choice_for, favourite
from .judge import judge_of
from .masks import partnered
from .net import OUTPUT_ONE
from .options import best_take
from .outs import build_tables

_OVERLOOKS_PERCENT = 40
_SPECULATES_PERCENT = 55
_VALUE_BLUR = 7
_PAIR_FONDNESS = 7


def _dice(view: SeatView, seed: int) -> bytes:
    return sha256(f"{seed} {view.hand} {len(view.moves)}".encode()).digest()


def _happens(die: int, percent: int) -> bool:
    return die * 100 < percent * 256


def lapses_now(view: SeatView, seed: int, percent: int) -> bool:
    return view.phase is not Phase.FORCED_DRAW and _happens(_dice(view, seed)[-1], percent)


def beginner(view: SeatView, seed: int, /) -> Action:
    """Plays by its habits, but sees a card on the pile that gives it gin."""
    if view.phase in (Phase.OFFER, Phase.DRAW):
        corner = int(view.rules.round_the_corner)
        tables = build_tables(corner, view.rules.ace_value)
        if best_take(view.hand, view.pile[-1], corner, tables)[0] == 0:
            return TAKE
    return beginners_habit(view, seed)


def beginners_habit(view: SeatView, seed: int, /) -> Action:
    """Looks only at its own hand, clings to pairs and knocks as soon as it can.

    It overlooks some upcards and takes others only to make a pair, but never throws from a meld
    while it has an unmatched card to spare, and never passes up a legal gin.
    """
    knocks = [action for action in legal_actions(view) if action.kind in KNOCKS]
    if knocks:
        return min(knocks, key=lambda knock: (deadwood_left(view, knock), knock.card is not None))
    dice = _dice(view, seed)
    if view.phase is Phase.DISCARD:
        return Action(Kind.DISCARD, _beginners_discard(view, dice))
    if view.phase is not Phase.FORCED_DRAW and _beginner_takes(view, dice[0]):
        return TAKE
    return PASS if view.phase is Phase.OFFER else DRAW


def _beginner_takes(view: SeatView, die: int) -> bool:
    solver, top = solver_for(view.rules), 1 << view.pile[-1]
    loose, after = solver.arrange(view.hand).loose, solver.arrange(view.hand | top)
    if not after.loose & top and after.deadwood <= solver.value(loose):
        nearly_out = after.loose.bit_count() <= 2
        return nearly_out or not _happens(die, _OVERLOOKS_PERCENT)
    corner = view.rules.round_the_corner
    has_spare = loose & ~partnered(loose | top, corner)
    return bool(has_spare and partnered(loose, corner) & top) and _happens(die, _SPECULATES_PERCENT)


def _beginners_discard(view: SeatView, dice: bytes) -> Card:
    solver = solver_for(view.rules)
    loose = solver.arrange(view.hand).loose
    cards = [card for card in cards_in(view.hand) if card != view.just_taken]
    paired = partnered(loose, view.rules.round_the_corner)

    def appeal(card: Card) -> tuple[int, int]:
        if not loose >> card & 1:
            return 0, -solver.deadwood(view.hand ^ 1 << card)
        blur = dice[1 + cards.index(card)] % _VALUE_BLUR
        return 1, solver.value(1 << card) + blur - _PAIR_FONDNESS * (paired >> card & 1)

    return max(cards, key=appeal)


class Lapsing(NamedTuple):
    """The champion, but for `percent` of its moves it does what the beginner would.

    It still sees through a move that costs more than `worst` hundredths of a gin.
    """

    net: str
    percent: int
    worst: int

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        # Where the champion has one option, that is most often gin, which no level passes up.
        if lapses_now(view, seed, self.percent) and len(judge_of(view, self.net).options) > 1:
            habit, judge = beginner(view, seed), judge_of(view, self.net)
            cost = judge.shortfall(choice_for(view, judge, habit), favourite(view, judge))
            if 100 * cost <= self.worst * OUTPUT_ONE:
                return habit
        return Champion(self.net)(view, seed)
