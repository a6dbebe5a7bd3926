"""A seat's view boiled down to integers, the moves open in it, and what each of them leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from ...cards import ACES, PACK, cards_in
from ...melds import SHORTEST_MELD
from ..masks import above, below, beside, mates
from .playable import leftover, playable_with, points_of

OFFERED, MUST_DRAW, DRAWING, PLAYING = range(4)
PASS, DRAW, TAKE, RUN, SET, DISCARD = range(6)


class Position(NamedTuple):
    """All that the nets may know. Cards, even single ones, are masks; switches are 0 or 1."""

    phase: int
    hand: int
    pile: int
    stock: int
    just_taken: int
    must_play: int
    takes_in_a_row: int
    runs: int  # the table's cards that lie in runs
    sets: int
    my_points: int  # on the table
    their_points: int
    their_size: int
    known: int  # their cards that I saw them take
    shown: int  # my cards that they saw me take
    thrown: int  # all their discards
    last_thrown: int
    fresh: int  # what I have played or discarded since their last discard
    corner: int
    gin_bonus: int
    target: int
    my_score: int
    their_score: int


class Move(NamedTuple):
    """Starting a run and adding to one leave the same table, so both are RUN; likewise SET."""

    kind: int
    cards: int
    must_play: int


class Layout(NamedTuple):
    """The seat's side of the deal just after a move. `loose` is what it then could not play."""

    hand: int
    loose: int
    pile: int
    runs: int
    sets: int
    points: int


def unseen_in(position: Position) -> int:
    return PACK & ~(position.hand | position.known | position.pile | position.runs | position.sets)


def hidden_in(position: Position) -> int:
    """How many of the opponent's cards are unseen."""
    return position.their_size - position.known.bit_count()


def layout_after(position: Position, move: Move) -> Layout:
    hand = position.hand ^ move.cards
    runs = position.runs | move.cards * (move.kind == RUN)
    sets = position.sets | move.cards * (move.kind == SET)
    played = (runs | sets) & move.cards
    return Layout(
        hand,
        leftover(hand, move.must_play, runs, sets, position.corner),
        position.pile ^ move.cards ^ played,
        runs,
        sets,
        position.my_points + points_of(played),
    )


def moves_in(position: Position, pile: Sequence[int]) -> list[Move]:
    """The legal moves, but for lay-offs of several cards that can as well be made one by one."""
    if position.phase != PLAYING:
        return _pickups(position, pile)
    moves = _plays(position)
    if position.must_play:
        return [move for move in moves if move.cards & position.must_play]
    for card in cards_in(position.hand & ~position.just_taken or position.hand):
        moves.append(Move(DISCARD, 1 << card, 0))
    return moves


def _pickups(position: Position, pile: Sequence[int]) -> list[Move]:
    moves = [Move(PASS if position.phase == OFFERED else DRAW, 0, 0)]
    if position.phase == MUST_DRAW:
        return moves
    taken = 0
    for depth in range(len(pile)):
        deepest = 1 << pile[len(pile) - 1 - depth]
        taken |= deepest
        held = position.hand | taken
        if depth == 0:
            moves.append(Move(TAKE, taken, 0))
        elif deepest & playable_with(held, position.runs, position.sets, position.corner):
            moves.append(Move(TAKE, taken, deepest))
    return moves


def _plays(position: Position) -> list[Move]:
    hand, corner = position.hand, position.corner
    ends = beside(position.runs, corner) & hand
    plays = [Move(RUN, 1 << card, 0) for card in cards_in(ends)]
    for card in cards_in(ends & beside(position.must_play, corner)):
        plays.append(Move(RUN, 1 << card | position.must_play, 0))
    for card in cards_in(hand & above(hand & above(hand, corner), corner)):
        run, next_down = 0, 1 << card
        while next_down & hand & ~run:
            run |= next_down
            next_down = below(next_down, corner)
            if run.bit_count() >= SHORTEST_MELD:
                plays.append(Move(RUN, run, 0))
    _, with_two, with_three = mates(hand)
    for card in cards_in(hand & (with_two | mates(position.sets)[2])):
        rank = hand & ACES << card % 13
        if rank >> card == 1:
            plays.append(Move(SET, rank, 0))
        if with_three >> card & 1:
            plays.append(Move(SET, rank ^ 1 << card, 0))
    return plays
