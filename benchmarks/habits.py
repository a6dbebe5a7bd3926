"""Statistics that show each opponent's habit and its price, counted from the true cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from math import sqrt
from typing import NamedTuple

from benchmarks.elo import Z_95
from ginrummy.ai.masks import partnered
from ginrummy.cards import ACES, Card, Cards
from ginrummy.melds import solver_for
from ginrummy.play import Action, Kind, Phase
from ginrummy.play.state import Deal, Ending
from ginrummy.sheet import Seat, other

_NINES_AND_ABOVE = 0b11111 * ACES << 8
_LATE_STOCK = 20


class Statistic(Enum):
    KNOCKS = "turns with a knock short of gin on which it knocks"
    UNDERCUT = "its knocks short of gin that are undercut"
    GINS = "the deals that it ends which are gins"
    CAUGHT_WAITING = "deals lost after passing up a knock"
    UNDERCUTS = "knocks against it, short of gin, that it undercuts"
    LOSES_TO_GIN = "deals lost to gin"
    HIGH_PAIRS = f"turns with {_LATE_STOCK} or fewer in the stock that leave it a loose high pair"
    DEADWOOD = "deadwood when the opponent goes out"
    SPECULATES = "upcards that it takes, of those that would not join its melds"
    FEEDS = "discards that would join the opponent's melds"
    IGNORES_TAKES = "discards, once the opponent has taken, that meld with a card taken"


class Habit(NamedTuple):
    """What shows a habit, whether it makes that figure higher, and where it is paid for."""

    sign: Statistic
    higher: bool
    price: Statistic


HABITS = {
    "sprinter": Habit(Statistic.KNOCKS, True, Statistic.UNDERCUT),
    "purist": Habit(Statistic.GINS, True, Statistic.CAUGHT_WAITING),
    "lurker": Habit(Statistic.UNDERCUTS, True, Statistic.LOSES_TO_GIN),
    "hoarder": Habit(Statistic.HIGH_PAIRS, True, Statistic.DEADWOOD),
    "magpie": Habit(Statistic.SPECULATES, True, Statistic.DEADWOOD),
    "miser": Habit(Statistic.FEEDS, False, Statistic.DEADWOOD),
    "dreamer": Habit(Statistic.IGNORES_TAKES, True, Statistic.FEEDS),
}

Observations = Iterator[tuple[Statistic, int]]


class Tally:
    """Of each statistic, the sum of one player's observations and their number."""

    def __init__(self) -> None:
        self.sums, self.counts = Counter[Statistic](), Counter[Statistic]()

    def add_deal(self, moves: Sequence[tuple[Deal, Action]], end: Deal, seat: Seat) -> None:
        """Count a seat's part in a deal, from each move with the moment before it."""
        seen = [each for deal, move in moves if deal.turn == seat for each in _of_move(deal, move)]
        waited = (Statistic.KNOCKS, False) in seen
        for statistic, value in (*seen, *_of_ending(end, seat, waited)):
            self.sums[statistic] += value
            self.counts[statistic] += 1


def _meld_made(deal: Deal, hand: Cards, card: Card) -> Cards:
    """The meld that a card would join in a hand; empty if it would be left over."""
    melds = solver_for(deal.rules).arrange(hand | 1 << card).melds
    return sum(meld for meld in melds if meld >> card & 1)


def _of_move(deal: Deal, action: Action) -> Observations:
    solver, hand, opponent = solver_for(deal.rules), deal.hands[deal.turn], other(deal.turn)
    if deal.phase in (Phase.OFFER, Phase.DRAW) and not _meld_made(deal, hand, deal.pile[-1]):
        yield Statistic.SPECULATES, action.kind is Kind.TAKE
    if action.card is None:
        return
    throwable = (card for card in range(52) if hand >> card & 1 and card != deal.just_taken)
    least = min(solver.deadwood(hand ^ 1 << card) for card in throwable)
    if 0 < least <= deal.rules.limit_for(deal.knock_card):
        yield Statistic.KNOCKS, action.kind is Kind.KNOCK
    if action.kind is not Kind.DISCARD:
        return
    fed = _meld_made(deal, deal.hands[opponent], action.card)
    yield Statistic.FEEDS, bool(fed)
    if taken := deal.known[opponent]:
        yield Statistic.IGNORES_TAKES, bool(fed & taken)
    if len(deal.stock) <= _LATE_STOCK:
        high = solver.arrange(hand ^ 1 << action.card).loose & _NINES_AND_ABOVE
        yield Statistic.HIGH_PAIRS, bool(high & partnered(high, 0))


def _of_ending(deal: Deal, seat: Seat, waited: bool) -> Observations:
    outcome = deal.outcome
    assert outcome is not None
    lost, gin = outcome.winner == other(seat), outcome.ending in (Ending.GIN, Ending.BIG_GIN)
    yield Statistic.CAUGHT_WAITING, lost and waited
    yield Statistic.LOSES_TO_GIN, lost and gin
    if outcome.knocker is None:
        return
    if outcome.knocker == seat:
        yield Statistic.GINS, gin
    else:
        yield Statistic.DEADWOOD, outcome.hands[seat].deadwood
    if not gin:
        suffered = Statistic.UNDERCUT if outcome.knocker == seat else Statistic.UNDERCUTS
        yield suffered, outcome.ending is Ending.UNDERCUT


def estimate(tallies: Sequence[Tally], statistic: Statistic) -> tuple[float, float]:
    """A statistic's mean and its 95% margin, taking only the tallies to be independent."""
    count = max(1, sum(each.counts[statistic] for each in tallies))
    mean = sum(each.sums[statistic] for each in tallies) / count
    scatter = sum((each.sums[statistic] - mean * each.counts[statistic]) ** 2 for each in tallies)
    return mean, Z_95 * sqrt(scatter) / count


def figure(tallies: Sequence[Tally], statistic: Statistic) -> str:
    mean, margin = estimate(tallies, statistic)
    if statistic is Statistic.DEADWOOD:
        return f"{mean:.1f} ± {margin:.1f}"
    return f"{mean:.1%} ± {100 * margin:.1f}"
