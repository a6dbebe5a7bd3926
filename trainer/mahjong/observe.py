"""What the nets are shown at many compiled tables, and what comes of the moves made there."""

from typing import Any, NamedTuple

import numpy as np

from ginrummy.ai.mahjong_net.belief import ODDS_PER_NAT, Belief, belief_planes
from ginrummy.ai.mahjong_net.features import ONE, move_inputs, scene_of, table_inputs
from ginrummy.ai.mahjong_net.going_out import priority, race_in
from ginrummy.ai.mahjong_net.playable import playable_with, points_of
from ginrummy.ai.mahjong_net.position import (
    RUN,
    Move,
    Position,
    layout_after,
    moves_in,
    unseen_in,
)
from ginrummy.ai.mahjong_net.race import DECIDED, WORTH_ONE, odds_after, stakes_of, worth
from ginrummy.ai.masks import meld_makers
from ginrummy.ai.odds import CERTAIN, logistic
from trainer.compiled import Array
from trainer.mahjong.compiled import jit
from trainer.mahjong.table import DEAD, IN_PLAY, play, position_at

PLANES, TABLE_INPUTS, MOVE_INPUTS = 79, 28, 65
BELIEF_WIDTH = 32
_DRAWS_SEEN = 6
SECRET_INPUTS = 2 * MOVE_INPUTS + 5 * _DRAWS_SEEN
# A forecast is the deal's worth, the chance of the match, and the chances of the three endings.
WORTH, WIN, I_GO_OUT, THEY_GO_OUT, NOBODY_DOES = range(5)
FORECASTS = 5
_MOST_MOVES = 700


class Observations(NamedTuple):
    """A row a table, and from `move` on a row a move, table after table."""

    table: Array
    planes: Array
    # For each of the belief net's outputs, the cards that it is asked about; then the answers.
    asked: Array
    truth: Array
    # The sheet's log-odds and their usual swing, in nats.
    odds: Array
    move: Array
    moves: Array
    owner: Array
    shortlisted: Array


def empty_observations(tables: int) -> Observations:
    rows = 20 * tables + _MOST_MOVES
    return Observations(
        np.zeros((tables, TABLE_INPUTS), np.float32),
        np.zeros((tables, PLANES), np.int64),
        np.zeros((tables, 3), np.int64),
        np.zeros((tables, 3), np.int64),
        np.zeros((tables, 2), np.float32),
        np.zeros((rows, MOVE_INPUTS), np.float32),
        np.zeros((rows, 3), np.int64),
        np.zeros(rows, np.int64),
        np.zeros(rows, np.bool_),
    )


@jit
def _believe(
    planes: Array, asked: int, first: Array, second: Array, sums: Array, chances: Array
) -> None:
    """The belief net in floats. `second` has a row an output; `sums` is room to work in."""
    shared = first[PLANES].copy()
    sums[:] = 0
    for row in range(PLANES):
        cards = planes[row] & asked
        if cards == asked:
            for lane in range(BELIEF_WIDTH):
                shared[lane] += first[row, lane]
            continue
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            for lane in range(BELIEF_WIDTH):
                sums[card, lane] += first[row, lane]
    for card in range(52):
        for output in range(3 * (asked >> card & 1)):
            total = second[output, BELIEF_WIDTH]
            for lane in range(BELIEF_WIDTH):
                total += max(np.float32(0), sums[card, lane] + shared[lane]) * second[output, lane]
            chances[output, card] = logistic(int(total * ODDS_PER_NAT))


@jit
def _write(inputs: tuple[int, ...], rows: Array, row: int, start: int) -> None:
    for index in range(len(inputs)):
        rows[row, start + index] = inputs[index] * (1 / ONE)


@jit
def observe(room: Array, first: Array, second: Array, seen: Observations) -> int:
    """Fill in what each seat on turn sees, given the belief net. Returns the number of moves."""
    sums, chances = np.zeros((52, BELIEF_WIDTH), np.float32), np.zeros((3, 52), np.int64)
    belief = Belief(chances[0], chances[1], chances[2])  # type: ignore[arg-type]
    priorities, row = np.zeros(_MOST_MOVES, np.int64), 0
    for number in range(len(room)):
        table = room[number]
        position = position_at(table, table.turn)
        scene = scene_of(position)
        for index, plane in enumerate(belief_planes(position)):
            seen.planes[number, index] = plane
        _believe(seen.planes[number], scene.unseen | position.hand, first, second, sums, chances)
        _write_truth(position, table.hand[1 - table.turn], seen.asked[number], seen.truth[number])
        _write(table_inputs(position, scene, belief), seen.table, number, 0)
        seen.odds[number, 0] = scene.stakes.odds / ODDS_PER_NAT
        seen.odds[number, 1] = scene.stakes.odds_swing / ODDS_PER_NAT
        moves = moves_in(position, table.pile_order[: table.pile_size])
        if len(moves) > min(_MOST_MOVES, len(seen.owner) - row):
            raise OverflowError("There is no room for so many moves.")
        highest = -1
        for index, move in enumerate(moves):
            layout = layout_after(position, move)
            _write(move_inputs(position, scene, belief, move, layout), seen.move, row + index, 0)
            for part in range(3):
                seen.moves[row + index, part] = move[part]
            priorities[index] = priority(position, move, layout)
            highest = max(highest, priorities[index])
        for index in range(len(moves)):
            seen.owner[row], seen.shortlisted[row] = number, priorities[index] == highest
            row += 1
    return row


@jit
def _write_truth(position: Position, theirs: int, asked: Array, truth: Array) -> None:
    asked[0], asked[1], asked[2] = unseen_in(position), position.hand, position.hand
    truth[0], truth[1] = theirs, meld_makers(theirs, position.corner)
    truth[2] = playable_with(theirs | position.pile, position.runs, position.sets, position.corner)


@jit
def observe_secrets(room: Array, secrets: Array) -> None:
    """Fill in what only the critic sees: both hands, and what the coming draws would do."""
    nothing = np.zeros(52, np.int64)
    belief = Belief(nothing, nothing, nothing)  # type: ignore[arg-type]
    for number in range(len(room)):
        table = room[number]
        for side in range(2):
            position = _with_hands_open(position_at(table, table.turn ^ side), table, side)
            standing = Move(RUN, 0, position.must_play)
            layout = layout_after(position, standing)
            inputs = move_inputs(position, scene_of(position), belief, standing, layout)
            _write(inputs, secrets, number, side * MOVE_INPUTS)
            useful = meld_makers(layout.loose, table.corner)
            playable = playable_with(layout.hand | table.pile, table.runs, table.sets, table.corner)
            for draw in range(_DRAWS_SEEN):
                card = 1 << table.pack[min(51, 52 - table.stock + draw)]
                column = 2 * MOVE_INPUTS + 5 * draw
                secrets[number, column] = points_of(card) / 10
                secrets[number, column + 1 + side] = card & useful != 0
                secrets[number, column + 3 + side] = card & playable != 0


@jit
def _with_hands_open(position: Position, table: Any, waiting: int) -> Position:
    must_play, theirs = position.must_play * (1 - waiting), table.hand[1 ^ table.turn ^ waiting]
    return Position(*(position[:5] + (must_play,) + position[6:12] + (theirs,) + position[13:]))  # noqa: RUF005


@jit
def advance(room: Array, moves: Array, results: Array) -> None:
    """Make a move at each table. Where it ends the deal, give the mover's true forecast."""
    for number in range(len(room)):
        table = room[number]
        seat = table.turn
        play(table, Move(moves[number, 0], moves[number, 1], moves[number, 2]))
        if table.ending == IN_PLAY:
            continue
        race = race_in(position_at(table, seat))
        mine, theirs = table.points[seat], table.points[1 - seat]
        odds = odds_after(race, mine, theirs)
        results[number, WORTH] = worth(race, stakes_of(race), mine, theirs) / WORTH_ONE
        results[number, WIN] = odds > 0 if abs(odds) == DECIDED else logistic(odds) / CERTAIN
        results[number, NOBODY_DOES if table.ending == DEAD else I_GO_OUT] = 1
