"""The compiled referee: one deal of Mahjong Gin in a record of integers."""

from typing import Any

import numpy as np

from ginrummy.ai.mahjong_net.playable import points_of
from ginrummy.ai.mahjong_net.position import (
    DISCARD,
    DRAW,
    DRAWING,
    MUST_DRAW,
    OFFERED,
    PASS,
    PLAYING,
    RUN,
    TAKE,
    Move,
    Position,
)
from ginrummy.play.turns import is_last_turn
from ginrummy.rules import HAND_SIZE
from trainer.compiled import Array
from trainer.mahjong.compiled import jit

# A table's `ending` is the seat that went out, or one of these.
IN_PLAY, DEAD = -1, 2

_OF_MATCH = ("corner", "gin_bonus", "target", "dealer")
_OF_DEAL = ("turn", "phase", "ending", "stock", "pile", "pile_size", "runs", "sets")
_OF_TURN = ("just_taken", "must_play", "takes_in_a_row")
_OF_SEAT = ("score", "hand", "points", "known", "thrown", "last_thrown", "fresh")
TABLE = np.dtype(
    [(name, np.int64) for name in (*_OF_MATCH, *_OF_DEAL, *_OF_TURN)]
    + [(name, np.int64, 2) for name in _OF_SEAT]
    + [(name, np.int64, 52) for name in ("pack", "pile_order")]
)


def deal(room: Array, numbers: Array, packs: Array) -> None:
    """Deal a pack at each of these tables, as the engine would."""
    for name in (*_OF_DEAL, *_OF_TURN, *_OF_SEAT[1:]):
        room[name][numbers] = 0
    upcards = packs[:, 2 * HAND_SIZE]
    room["pack"][numbers] = packs
    room["hand"][numbers] = (1 << packs[:, : 2 * HAND_SIZE]).reshape(-1, 2, HAND_SIZE).sum(2)
    room["pile"][numbers] = 1 << upcards
    room["pile_order"][numbers, 0] = upcards
    room["pile_size"][numbers] = 1
    room["stock"][numbers] = 52 - 2 * HAND_SIZE - 1
    room["turn"][numbers] = 1 - room["dealer"][numbers]
    room["phase"][numbers] = OFFERED
    room["ending"][numbers] = IN_PLAY


@jit
def position_at(table: Any, seat: int) -> Position:
    opponent = 1 - seat
    return Position(
        table.phase,
        table.hand[seat],
        table.pile,
        table.stock,
        table.just_taken,
        table.must_play,
        table.takes_in_a_row,
        table.runs,
        table.sets,
        table.points[seat],
        table.points[opponent],
        table.hand[opponent].bit_count(),
        table.known[opponent],
        table.known[seat],
        table.thrown[opponent],
        table.last_thrown[opponent],
        table.fresh[seat],
        table.corner,
        table.gin_bonus,
        table.target,
        table.score[seat],
        table.score[opponent],
    )


@jit
def play(table: Any, move: Move) -> None:
    """Make a legal move. If it ends the deal, `points` becomes what each seat scores."""
    seat = table.turn
    if move.kind == PASS:
        table.phase = MUST_DRAW if seat == table.dealer else OFFERED
        table.turn = 1 - seat
    elif move.kind == DRAW:
        table.hand[seat] |= 1 << table.pack[52 - table.stock]
        table.stock -= 1
        table.phase, table.takes_in_a_row = PLAYING, 0
    elif move.kind == TAKE:
        table.hand[seat] |= move.cards
        table.known[seat] |= move.cards
        table.pile ^= move.cards
        table.pile_size -= move.cards.bit_count()
        table.phase, table.must_play = PLAYING, move.must_play
        table.just_taken = 0 if move.must_play else move.cards
        table.takes_in_a_row += 1
    else:
        _give_up(table, move)


@jit
def _give_up(table: Any, move: Move) -> None:
    seat, opponent, cards = table.turn, 1 - table.turn, move.cards
    table.hand[seat] ^= cards
    table.known[seat] &= ~cards
    table.fresh[seat] |= cards
    table.must_play = 0
    if move.kind == DISCARD:
        table.pile |= cards
        table.pile_order[table.pile_size] = cards.bit_length() - 1
        table.pile_size += 1
        table.thrown[seat] |= cards
        table.last_thrown[seat], table.fresh[opponent] = cards, 0
        table.turn, table.phase, table.just_taken = opponent, DRAWING, 0
    else:
        table.points[seat] += points_of(cards)
        if move.kind == RUN:
            table.runs |= cards
        else:
            table.sets |= cards
    if not table.hand[seat]:
        table.ending = seat
        table.points[seat] += table.gin_bonus
        table.points[opponent] -= points_of(table.hand[opponent])
    elif move.kind == DISCARD and is_last_turn(table.stock, table.takes_in_a_row):
        table.ending = DEAD
        table.points[0] = table.points[1] = 0
