"""What the opponent probably holds and wants: the belief net's inputs and outputs."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import ACES, PACK, cards_in
from .masks import above, below, beside, mates, run_makers
from .odds import logistic
from .position import Position

SURE = 1024


class Belief(NamedTuple):
    """Chances out of SURE, by card."""

    free: list[int]  # it is in the stock
    loose: list[int]  # the opponent holds it unmatched
    wanted: list[int]  # it would make or extend a meld of theirs


def unseen_cards(position: Position) -> int:
    """The cards that are in the stock or hidden in the opponent's hand."""
    return PACK & ~(position.hand | position.pile | position.known)


def trail_card(position: Position, age: int) -> int:
    """The mask of the opponent's discard `age` turns before their last; empty if there is none."""
    return 1 << (position.trail >> 6 * age & 63) >> 1


def around(mask: int, corner: int) -> tuple[int, ...]:
    """Five planes that say how each card lies towards those of the mask."""
    over, under = above(mask, corner), below(mask, corner)
    one, two, _ = mates(mask)
    return over | under, over & under, above(over, corner) | below(under, corner), one, two


def _higher_than(cards: int) -> int:
    """Every card of a higher rank than all of these."""
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & 8191
    return (8192 - (1 << ranks.bit_length())) * ACES if cards else 0


def belief_planes(position: Position) -> list[int]:
    """The belief net's binary inputs: each is the mask of the cards for which it is on."""
    corner, known, thrown = position.corner, position.known, position.thrown
    unseen = unseen_cards(position)
    possible = unseen | known
    last, before = trail_card(position, 0), trail_card(position, 1)
    top, middle, bottom = run_makers(possible, possible, corner)
    known_top, known_middle, known_bottom = run_makers(known, possible, corner)
    sure_top, sure_middle, sure_bottom = run_makers(known, known, corner)
    known_runs = known_top | known_middle | known_bottom
    _, set_open, set_wide = mates(possible)
    # A card that they took must be for a run if its set is ruled out, and the other way round.
    for_runs = known & (~set_open | mates(thrown | position.refused)[0])
    for_sets = known & ~(top | middle | bottom) | known & beside(thrown | position.refused, corner)
    planes = [
        known,
        position.hand,
        top | middle | bottom,
        top & middle | (top | middle) & bottom,
        top & middle & bottom,
        set_open,
        set_wide,
        known_runs,
        known_top & known_middle | (known_top | known_middle) & known_bottom,
        sure_top | sure_bottom,
        sure_middle,
        known_runs & beside(for_runs, corner),
        known_runs & beside(beside(for_runs, corner), corner),
        known_runs & beside(for_sets, corner),
        mates(for_runs)[0],
        mates(for_sets)[0],
        mates(known & mates(known)[0])[0],
        mates(known & beside(known, corner))[0],
        beside(known & mates(known)[0], corner),
        mates(beside(known, corner))[0],
        mates(beside(thrown, corner))[0],
        beside(last, corner),
        mates(last)[0],
        _higher_than(last),
        _higher_than(before),
        _higher_than(last | before | trail_card(position, 2) | trail_card(position, 3)),
    ]
    for mask in (known, thrown, position.early, last | before, position.refused, position.shown):
        planes.extend(around(mask, corner))
    planes.extend([ACES << rank for rank in range(13)])
    planes.extend([PACK * (min(position.stock, 31) // 3 == third) for third in range(11)])
    planes.extend([PACK * (min(known.bit_count(), 4) == takes) for takes in range(1, 5)])
    planes.extend((PACK * (position.limit < 5), PACK * (position.limit == 0), PACK * corner))
    return planes


def read_belief(position: Position, log_odds: Sequence[int]) -> Belief:
    """Turn the net's three outputs a card into chances that add up to the hidden cards."""
    free, loose, wanted = [0] * 52, [0] * 52, [0] * 52
    unseen = cards_in(unseen_cards(position))
    held = [logistic(log_odds[3 * card]) + 1 for card in unseen]
    hidden, total = len(unseen) - position.stock, sum(held)
    for index, card in enumerate(unseen):
        chance = min(SURE - 8, held[index] * hidden * SURE // total)
        free[card] = SURE - chance
        loose[card] = chance * logistic(log_odds[3 * card + 1]) >> 16
    for card in cards_in(position.known):
        loose[card] = logistic(log_odds[3 * card + 1]) >> 6
    for card in cards_in(position.hand | (1 << position.top if position.top >= 0 else 0)):
        wanted[card] = logistic(log_odds[3 * card + 2]) >> 6
    return Belief(free, loose, wanted)
