"""The policy net's inputs: first the table's, then those of one move and what it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from ...cards import ACES
from ...rules import MOST_TAKES_IN_A_ROW
from ..masks import above, below, mates, meld_makers, partnered, run_makers
from ..net import INPUT_BITS
from ..odds import CERTAIN, DOUBLING
from .belief import Belief
from .going_out import average_hand, race_in
from .playable import TENS, lay_offs, leftover, playable_with, points_of
from .position import (
    DISCARD,
    DRAW,
    PASS,
    PLAYING,
    RUN,
    SET,
    TAKE,
    Layout,
    Move,
    Position,
    hidden_in,
    unseen_in,
)
from .race import WORTH_ONE, Race, Stakes, stakes_of, worth

ONE = 1 << INPUT_BITS
_CARD, _POINT = ONE // 4, ONE // 32


class Scene(NamedTuple):
    """What all the moves of a position share."""

    unseen: int
    their_hand: int
    race: Race
    stakes: Stakes


def scene_of(position: Position) -> Scene:
    race = race_in(position)
    return Scene(unseen_in(position), average_hand(position), race, stakes_of(race))


def _held(cards: int, holds: Sequence[int]) -> int:
    """How many of these unseen cards the opponent can be expected to hold, in ONEs."""
    total = 0
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        total += holds[card]
    return total * ONE // CERTAIN


def _in_stock(cards: int, holds: Sequence[int]) -> int:
    return ONE * cards.bit_count() - _held(cards, holds)


def _within(number: int, limit: int) -> int:
    return max(-limit, min(limit, number))


def table_inputs(position: Position, scene: Scene, belief: Belief) -> tuple[int, ...]:
    known, stock, size = position.known, position.stock, position.their_size
    stuck = leftover(known, 0, position.runs, position.sets, position.corner)
    race, stakes = scene.race, scene.stakes
    return (
        ONE * (position.phase == PLAYING),
        ONE * stock // 16,
        ONE * max(0, 10 - stock) // 4,
        ONE * (stock <= 2),
        ONE * (stock == 3),
        ONE * (stock == 4),
        ONE * (stock < 12) * (stock % 2),
        2 * ONE * position.takes_in_a_row // MOST_TAKES_IN_A_ROW,
        _CARD * size // 2,
        ONE * (size == 1),
        ONE * (size == 2),
        ONE * max(0, 6 - size) // 3,
        _CARD * hidden_in(position) // 2,
        _CARD * stuck.bit_count(),
        _POINT * points_of(stuck) // 2,
        _POINT * points_of(known ^ stuck) // 2,
        _POINT * scene.their_hand // 2,
        _held(scene.unseen & TENS, belief.holds) // 4,
        _held(scene.unseen & ACES, belief.holds),
        _POINT * position.their_points // 3,
        _CARD * position.thrown.bit_count() // 2,
        ONE * position.corner,
        _POINT * position.gin_bonus // 3,
        _within(ONE * stakes.odds // (3 * DOUBLING), 3 * ONE),
        ONE * stakes.odds_swing // (2 * DOUBLING),
        4 * ONE * stakes.chance_swing // CERTAIN,
        max(0, 256 + race.mine - race.target),
        max(0, 256 + race.theirs - race.target),
    )


def move_inputs(
    position: Position, scene: Scene, belief: Belief, move: Move, layout: Layout
) -> tuple[int, ...]:
    return (
        _action_inputs(position, scene, belief, move, layout)
        + _hand_inputs(position, scene.unseen, belief.holds, layout)
        + _pile_inputs(position, scene.unseen, belief.holds, layout)
    )


def _action_inputs(
    position: Position, scene: Scene, belief: Belief, move: Move, layout: Layout
) -> tuple[int, ...]:
    """The move itself, and how the sheet would stand if either player then went out."""
    thrown = move.cards * (move.kind == DISCARD)
    card = thrown.bit_length() - 1
    race, stakes, theirs = scene.race, scene.stakes, position.their_points
    in_hand, loose = points_of(layout.hand), points_of(layout.loose)
    all_played = layout.points + in_hand - loose
    i_go_out = worth(race, stakes, all_played + race.gin_bonus, theirs - scene.their_hand)
    their_gin = theirs + scene.their_hand + race.gin_bonus
    caught_now = worth(race, stakes, layout.points - in_hand, their_gin)
    caught_later = worth(race, stakes, all_played - loose, their_gin)
    return (
        ONE * (move.kind == PASS),
        ONE * (move.kind == DRAW),
        ONE * (move.kind == TAKE),
        ONE * (move.must_play != 0),
        ONE * (move.kind == RUN or move.kind == SET),
        ONE * (move.kind == DISCARD),
        ONE * (move.kind == TAKE and not move.must_play and move.cards & layout.loose != 0),
        _POINT * points_of(thrown) * 2,
        2 * ONE * belief.pairs[card] // CERTAIN if thrown else 0,
        2 * ONE * belief.plays[card] // CERTAIN if thrown else 0,
        ONE * (thrown & position.shown != 0),
        _POINT * layout.points // 3,
        _POINT * (all_played - theirs) // 2,
        _within(ONE * i_go_out // (2 * WORTH_ONE), 3 * ONE),
        _within(ONE * caught_now // (2 * WORTH_ONE), 3 * ONE),
        _within(ONE * caught_later // (2 * WORTH_ONE), 3 * ONE),
        _within(2 * (race.mine + all_played - race.target), ONE) + ONE,
        _within(2 * (race.theirs + their_gin - race.target), ONE) + ONE,
    )


def _hand_inputs(
    position: Position, unseen: int, holds: Sequence[int], layout: Layout
) -> tuple[int, ...]:
    """What the hand could play, and what the stock might do for the rest."""
    corner, hand, loose = position.corner, layout.hand, layout.loose
    ready, size, count = hand ^ loose, hand.bit_count(), loose.bit_count()
    outs = meld_makers(loose, corner) & unseen
    playable = playable_with(hand, layout.runs, layout.sets, corner) & unseen
    tops, fills, starts = run_makers(loose, unseen, corner)
    paired = loose & (tops | fills | starts | mates(loose)[0] & mates(unseen)[0])
    one_short = loose & ~paired & lay_offs(unseen, layout.runs | ready, layout.sets, corner)
    hopeless = loose & ~playable_with(unseen | hand | layout.pile, layout.runs, layout.sets, corner)
    live_outs, live_playable = _in_stock(outs, holds), _in_stock(playable, holds)
    gin_outs = live_playable if count <= 1 else live_outs * (count <= 3)
    return (
        _CARD * size // 2,
        ONE * (size == 1),
        ONE * (size == 2),
        _CARD * count,
        ONE * (count == 0),
        ONE * (count == 1),
        ONE * (count == 2),
        ONE * (count == 3),
        _POINT * points_of(loose),
        ONE * (loose & ACES).bit_count(),
        _CARD * ready.bit_count(),
        _POINT * points_of(ready),
        _CARD * (ready & lay_offs(hand, layout.runs, layout.sets, corner)).bit_count() * 2,
        _CARD * paired.bit_count(),
        _POINT * points_of(paired),
        _CARD * one_short.bit_count() * 2,
        _CARD * hopeless.bit_count() * 2,
        _CARD * (loose & position.shown).bit_count(),
        _CARD * outs.bit_count(),
        _POINT * points_of(outs),
        live_outs // 2,
        live_playable // 4,
        _POINT * points_of(playable) // 2,
        4 * live_playable // position.stock,
        6 * gin_outs // position.stock,
        _CARD * (partnered(loose, corner) & unseen).bit_count() // 3,
        _CARD * (meld_makers(loose, corner) & position.known).bit_count() * 2,
    )


def _pile_inputs(
    position: Position, unseen: int, holds: Sequence[int], layout: Layout
) -> tuple[int, ...]:
    """What the pile and the table offer to each player."""
    corner, pile, runs, sets = position.corner, layout.pile, layout.runs, layout.sets
    hand, known = layout.hand, position.known
    mine, theirs = hand | pile, known | pile
    with_pile, their_plays = (
        playable_with(mine, runs, sets, corner),
        playable_with(theirs, runs, sets, corner),
    )
    my_digs, their_digs = with_pile & pile, their_plays & pile
    # The unseen cards that would give each player a new reason to take from the pile.
    my_keys = with_pile & unseen & ~playable_with(hand, runs, sets, corner)
    their_keys = their_plays & unseen & ~playable_with(known, runs, sets, corner)
    open_ends = lay_offs(known, runs, sets, corner)
    over, under = above(unseen, corner), below(unseen, corner)
    exposed = pile & (over & under | over & above(over, corner) | under & below(under, corner))
    return (
        _CARD * pile.bit_count(),
        _POINT * points_of(pile) // 2,
        ONE * (my_digs != 0),
        _POINT * points_of(my_digs),
        _POINT * points_of(with_pile & layout.loose),
        _CARD * (layout.loose & ~with_pile).bit_count(),
        ONE * (their_digs != 0),
        _POINT * points_of(their_digs),
        _POINT * points_of(their_plays & known),
        _in_stock(my_keys, holds) // 3,
        _POINT * points_of(my_keys),
        _CARD * their_keys.bit_count(),
        _POINT * points_of(their_keys),
        _held(their_keys, holds),
        _CARD * (open_ends & unseen).bit_count(),
        _POINT * points_of(open_ends & unseen),
        _held(open_ends & unseen, holds),
        _POINT * points_of(open_ends & known) * 2,
        _POINT * points_of(exposed) // 2,
        _POINT * points_of(pile & mates(unseen)[1]) // 2,
    )
