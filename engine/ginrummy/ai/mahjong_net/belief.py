"""The belief net's inputs and outputs. It is asked about one card at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from ...cards import ACES, PACK
from ..masks import KINGS, above, below, beside, mates, meld_makers, run_makers
from ..net import OUTPUT_ONE
from ..odds import logistic
from .playable import TENS, lay_offs, playable_with
from .position import Position, hidden_in, unseen_in

ODDS_PER_NAT = 369


class Belief(NamedTuple):
    """Chances by card, out of CERTAIN: `holds` for unseen cards, the others for the hand's."""

    holds: Sequence[int]
    # The opponent holds two cards that meld with it.
    pairs: Sequence[int]
    # They could play it, with the table and the pile to help.
    plays: Sequence[int]


def chance_of(output: int) -> int:
    return logistic(output * ODDS_PER_NAT // OUTPUT_ONE)


def belief_planes(position: Position) -> list[int]:
    """For each input, the cards for which it is 1."""
    corner, known, unseen = position.corner, position.known, unseen_in(position)
    runs, sets, reach = position.runs, position.sets, known | position.pile
    left = position.pile & ~position.fresh
    planes = [
        position.hand,
        position.shown,
        ACES,
        TENS,
        (ACES | KINGS) * (1 - corner),
        meld_makers(known, corner),
        meld_makers(left, corner),
        meld_makers(left | known, corner),
        lay_offs(0, runs & ~position.fresh, sets & ~position.fresh, corner),
        lay_offs(0, runs, sets, corner),
        lay_offs(unseen, runs, sets, corner),
        playable_with(reach, runs, sets, corner),
    ]
    for cards in (unseen, known, left, position.thrown, position.last_thrown, runs | sets):
        over, under, ranked = above(cards, corner), below(cards, corner), mates(cards)
        planes.append(over | under)
        planes.append(over & under)
        planes.append(above(over, corner) | below(under, corner))
        planes.append(ranked[0])
        planes.append(ranked[1])
    planes.append(mates(unseen)[2])
    planes.append(beside(mates(position.thrown)[0], corner))
    for partners in (unseen, known, reach):
        tops, fills, starts = run_makers(unseen, partners, corner)
        planes.append(tops | starts)
        planes.append(tops & starts)
        planes.append(fills)
    planes.append(mates(unseen)[0] & mates(reach)[0])
    hidden = hidden_in(position)
    for size in range(11):
        planes.append(PACK * (min(hidden, 10) == size))
    for size in (4, 6, 8, 11, 14, 17, 20, 23, 26, 29):
        planes.append(PACK * (position.stock < size))
    for size in (2, 3, 5, 8):
        planes.append(PACK * (position.their_size < size))
    return planes
