"""Which cards can go on the table, given the cards that lie there in runs and in sets."""

from ...cards import ACES, cards_in
from ..masks import above, below, beside, mates, meld_makers

TENS = ACES * 0b1111 << 9
# Above what any cards count, so that they rank first in `_cost`.
_STAYS_IN, _ILLEGAL = 1 << 10, 1 << 11


def points_of(cards: int) -> int:
    return 5 * (cards.bit_count() + (cards & TENS).bit_count() + 2 * (cards & ACES).bit_count())


def lay_offs(held: int, runs: int, sets: int, corner: int) -> int:
    """The cards that fit a meld on the table, alone or behind one held card."""
    ends = beside(runs, corner)
    return ends | beside(ends & held, corner) | mates(sets)[2]


def playable_with(held: int, runs: int, sets: int, corner: int) -> int:
    """The cards that someone who holds these could play."""
    return meld_makers(held, corner) | lay_offs(held, runs, sets, corner)


def _unplayable_without_sets(hand: int, runs: int, sets: int, corner: int) -> int:
    middles = hand & above(hand, corner) & below(hand, corner)
    return hand & ~(middles | beside(middles, corner) | lay_offs(hand, runs, sets, corner))


def _cost(left: int, must_play: int) -> int:
    return points_of(left) + _STAYS_IN * (left.bit_count() > 1) + _ILLEGAL * (left & must_play != 0)


def leftover(hand: int, must_play: int, runs: int, sets: int, corner: int) -> int:
    """What stays in hand after the best plays: at most one card if possible, and fewest points."""
    best = _unplayable_without_sets(hand, runs, sets, corner)
    if not best & mates(hand)[1]:
        return best
    least, branches = _cost(best, must_play), [(hand, 0)]
    while branches:
        rest, given_up = branches.pop()
        loose = _unplayable_without_sets(rest, runs, sets, corner)
        undecided = loose & mates(rest)[1] & ~given_up
        cost = _cost(loose ^ undecided, must_play)
        if cost >= least:
            continue
        if not undecided:
            least, best = cost, loose
            continue
        card = undecided.bit_length() - 1
        rank = rest & ACES << card % 13
        branches.append((rest, given_up | 1 << card))
        if rank.bit_count() == 4:
            for spared in cards_in(rank ^ 1 << card):
                branches.append((rest ^ rank | 1 << spared, given_up))
        branches.append((rest ^ rank, given_up))
    return best
