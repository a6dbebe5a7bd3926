"""What the order of the opponent's moves gives away: more inputs and outputs of the belief net."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import ACES, PACK, cards_in
from .belief import around, trail_card, unseen_cards
from .masks import meld_makers
from .odds import logistic
from .position import Position

# The net's outputs for a card, after the three of a `Belief`.
PAIRED, OFFERED_NEXT, LOW, IN_RANGE, NEAR_GIN, TELLS = range(6)
POOL = 32  # The last three are about the whole hand: each is summed over the cards, and divided so.


class Tells(NamedTuple):
    """Chances out of SURE."""

    paired: list[int]  # by card: they hold two cards that make a meld with it
    offered: list[int]  # by card: it is their next discard
    low: int  # their deadwood is 4 or less
    in_range: int  # it is 10 or less
    near_gin: int  # they have at most two cards unmatched


def tell_planes(position: Position) -> list[int]:
    """Binary inputs like those of `belief_planes`."""
    corner, thrown, known = position.corner, position.thrown, position.known
    planes = [meld_makers(known, corner), position.last_take, known & meld_makers(known, corner)]
    older = trail_card(position, 2) | trail_card(position, 3)
    for mask in (position.last_take, position.traded, position.dropped, older, position.pile):
        planes.extend(around(mask, corner))
    for rank in (2, 4, 6, 8):
        low = ((1 << rank) - 1) * ACES
        planes.extend([PACK * (trail_card(position, age) & low != 0) for age in range(3)])
        planes.extend([PACK * ((thrown & low).bit_count() > count) for count in range(2)])
        planes.append(PACK * (position.traded & low != 0))
    planes.extend([PACK * (position.takes >> age & 1) for age in range(3)])
    planes.extend((PACK * (position.dropped != 0), PACK * (1 - position.layoffs)))
    return planes


def read_tells(position: Position, log_odds: Sequence[int]) -> Tells:
    """Turn the net's TELLS outputs a card into chances."""
    paired, offered = [0] * 52, [0] * 52
    low = in_range = near_gin = 0
    for card in cards_in(unseen_cards(position) | position.known):
        offered[card] = logistic(log_odds[TELLS * card + OFFERED_NEXT]) >> 6
        low += log_odds[TELLS * card + LOW]
        in_range += log_odds[TELLS * card + IN_RANGE]
        near_gin += log_odds[TELLS * card + NEAR_GIN]
    for card in cards_in(position.hand | (1 << position.top if position.top >= 0 else 0)):
        paired[card] = logistic(log_odds[TELLS * card + PAIRED]) >> 6
    return Tells(
        paired,
        offered,
        logistic(low // POOL) >> 6,
        logistic(in_range // POOL) >> 6,
        logistic(near_gin // POOL) >> 6,
    )
