"""Turns many tables into arrays for the nets, and the nets' picks into moves."""

from typing import NamedTuple

import numpy as np

from ginrummy.ai.belief import Belief, belief_planes, read_belief
from ginrummy.ai.features import MARGINS, ONE, hand_inputs, move_inputs, set_scene, table_inputs
from ginrummy.ai.foresight import hand_foresight, move_foresight, table_foresight
from ginrummy.ai.masks import meld_makers
from ginrummy.ai.odds import DOUBLING
from ginrummy.ai.options import best_take, options
from ginrummy.ai.outs import Tables, after_draws, arrange, count_of, deadwood_of
from ginrummy.ai.position import DECLINE, DISCARD, DISCARDING, KNOCK, NO_CARD, Choice, Position
from ginrummy.ai.tells import TELLS, Tells, read_tells, tell_planes
from ginrummy.cards import PACK, cards_in
from trainer.compiled import Array, jit
from trainer.secrets import SECRET_INPUTS, write, write_secrets
from trainer.table import (
    DEAD,
    GOING_ON,
    SCRIPTED,
    Table,
    deal,
    enter_situation,
    play,
    play_scripted,
    position_of,
    roll,
    set_race_stakes,
    showdown,
    tables_for,
)

# The policy's groups of inputs, each as those of `features` and those of `foresight`.
INPUT_GROUPS = ((47, 15), (54, 7), (27, 5))
TABLE_INPUTS, HAND_INPUTS, MOVE_INPUTS = map(sum, INPUT_GROUPS)
CHOICE_INPUTS = HAND_INPUTS + MOVE_INPUTS
PLANES, CARD_OUTPUTS = 87 + 57, 3 + TELLS
MOST_CHOICES = 24
BELIEF_SAMPLE = 160  # The tables that teach the belief net; each teaches about forty cards.
_LOG_ODDS = DOUBLING / np.log(2)
_OUTCOMES, _DEAD_OUTCOME = (1, 4, 0, 3, 2, 5, 0, 3), 6  # By curve of the stakes.


class Observations(NamedTuple):
    """One decision at each table. The choices of all tables are listed end to end."""

    table: Array  # the policy's inputs for the table
    choice: Array  # and for each choice
    moves: Array  # each choice's kind, card and kept cards
    counts: Array  # choices at each table
    forced: Array  # the choice to try regardless of the policy, or -1
    unlisted: Array  # whether that is an extra, last choice which the policy would not weigh
    payoff: Array  # what each choice would score, if it is a knock
    outcome: Array  # and how it would end the deal
    secrets: Array  # the critic's inputs
    planes: Array  # the belief net's inputs
    truth: Array  # what the belief net is taught: see `_write_truth`


def empty_observations(tables: int) -> Observations:
    """Room for one decision at each of this many tables."""
    rows = tables * MOST_CHOICES
    return Observations(
        np.zeros((tables, TABLE_INPUTS), np.float32),
        np.zeros((rows, CHOICE_INPUTS), np.float32),
        np.zeros((rows, 3), np.int64),
        np.zeros(tables, np.int64),
        np.zeros(tables, np.int64),
        np.zeros(tables, np.bool_),
        np.zeros(rows, np.float32),
        np.zeros(rows, np.int64),
        np.zeros((tables, SECRET_INPUTS), np.float32),
        np.zeros((tables, PLANES), np.int64),
        np.zeros((tables, 6), np.int64),
    )


@jit
def _believe(
    position: Position, planes: Array, first: Array, second: Array
) -> tuple[Belief, Tells]:
    """Run the belief net, whose layers each have their bias as a last row."""
    width = first.shape[1]
    hidden = np.zeros((52, width), np.float32)
    shared = first[-1].copy()
    live = PACK & ~position.pile | (1 << position.top if position.top >= 0 else 0)
    for index, plane in enumerate(belief_planes(position) + tell_planes(position)):
        planes[index] = plane
        if plane == PACK:
            for unit in range(width):
                shared[unit] += first[index, unit]
            continue
        cards = plane & live
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            for unit in range(width):
                hidden[card, unit] += first[index, unit]
    outputs = second.T.copy()
    belief, tells = np.zeros(3 * 52, np.int64), np.zeros(TELLS * 52, np.int64)
    for card in cards_in(live):
        for unit in range(width):
            hidden[card, unit] = max(np.float32(0), hidden[card, unit] + shared[unit])
        for output in range(CARD_OUTPUTS):
            total = outputs[output, width]
            for unit in range(width):
                total += hidden[card, unit] * outputs[output, unit]
            if output < 3:
                belief[3 * card + output] = total * _LOG_ODDS
            else:
                tells[TELLS * card + output - 3] = total * _LOG_ODDS
    return read_belief(position, belief), read_tells(position, tells)  # type: ignore[arg-type]


@jit
def _wanted_by(hand: int, corner: int, tables: Tables) -> int:
    """The cards that would leave the hand with fewer unmatched."""
    count, wanted = count_of(arrange(hand, tables)[0]), 0
    cards = cards_in(meld_makers(hand, corner) & ~hand)
    for index, leftover in enumerate(after_draws(hand, cards, tables)):
        wanted |= (count_of(leftover) < count) << cards[index]
    return wanted


@jit
def _stray_choice(table: Table, choices: list[Choice], tables: Tables) -> int:
    """Pick any legal choice, adding it if it is not listed, so that bad moves get a price."""
    hand = table.hand[table.turn]
    if table.phase == DISCARDING:
        cards = [card for card in cards_in(hand) if card != table.just_taken]
        card = cards[roll(table, len(cards))]
        can_knock = deadwood_of(arrange(hand ^ 1 << card, tables)[0]) <= table.limit
        kind = KNOCK if can_knock and roll(table, 2) else DISCARD
        stray = Choice(kind, NO_CARD, card, hand ^ 1 << card)
    elif roll(table, 2):
        stray = best_take(hand, table.pile[table.piled - 1], table.rules.corner, tables)[1]
    else:
        stray = Choice(DECLINE, NO_CARD, NO_CARD, hand)
    for index, choice in enumerate(choices):
        if choice == stray:
            return index
    choices.append(stray)
    return len(choices) - 1


@jit
def _write_truth(table: Table, position: Position, truth: Array, tables: Tables) -> None:
    other = table.hand[1 - table.turn]
    leftover, unmatched, _ = arrange(other, tables)
    truth[0], truth[1], truth[2] = other, unmatched, _wanted_by(other, position.corner, tables)
    truth[3], truth[4], truth[5] = meld_makers(other, position.corner), position.pile, leftover


@jit
def observe(
    room: Array,
    which: Array,
    suit_tables: Array,
    belief_layers: tuple[Array, Array],
    strays: int,
    observed: Observations,
) -> int:
    """Fill `observed` for the tables numbered in `which`, and return the number of choices.

    `strays` in a thousand decisions are made at random. If it is negative, nobody is learning,
    and what only learning needs is left out.
    """
    rows = 0
    for index, number in enumerate(which):
        table = room[number]
        tables, seat = tables_for(table, suit_tables), table.turn
        position, stakes, other = position_of(table, seat), table.stakes[seat], table.hand[1 - seat]
        belief, tells = _believe(position, observed.planes[index], *belief_layers)
        scene, row = set_scene(position, belief, tables), observed.table[index]
        at = write(row, 0, table_inputs(position, belief, scene, stakes, tables))
        write(row, at, table_foresight(position, tells, stakes))
        choices = options(position, scene.their_deadwood, stakes, tables)
        listed = len(choices)
        observed.forced[index] = -1
        if strays >= 0:
            write_secrets(table, observed.secrets[index], tables)
            if index < BELIEF_SAMPLE:
                _write_truth(table, position, observed.truth[index], tables)
            if roll(table, 1000) < strays:
                observed.forced[index] = _stray_choice(table, choices, tables)
        observed.counts[index], observed.unlisted[index] = len(choices), len(choices) > listed
        for choice in choices:
            row, kept = observed.choice[rows], choice.kept
            at = write(row, 0, hand_inputs(position, belief, scene, kept, stakes, tables))
            at = write(row, at, hand_foresight(position, belief, tells, kept, stakes, tables))
            at = write(row, at, move_inputs(position, belief, scene, choice, tables))
            write(row, at, move_foresight(tells, choice))
            observed.moves[rows, 0], observed.moves[rows, 1] = choice.kind, choice.card
            observed.moves[rows, 2] = kept
            if choice.kind == KNOCK:
                ending = showdown(table, kept, other, tables)
                observed.payoff[rows] = stakes[ending] / ONE
                observed.outcome[rows] = _OUTCOMES[ending // MARGINS]
            rows += 1
    return rows


@jit
def advance(
    room: Array, which: Array, suit_tables: Array, moves: Array, situations: Array
) -> tuple[Array, Array, Array]:
    """Make a move at each table in `which`, then play on until a net must choose.

    Returns each mover's reward; the sign of the next mover's outlook to them, or 0 if the deal
    ended; and then how it ended for them, as a place in a forecast.
    """
    rewards, signs = np.zeros(len(which), np.float32), np.zeros(len(which), np.float32)
    outcomes = np.full(len(which), _DEAD_OUTCOME)
    for index, number in enumerate(which):
        table = room[number]
        tables, seat = tables_for(table, suit_tables), table.turn
        ending = play(table, moves[index, 0], moves[index, 1], moves[index, 2], tables)
        while ending == GOING_ON and table.player[table.turn] == SCRIPTED:
            ending = play_scripted(table, tables)
            ending ^= MARGINS * (ending >= 0)
        if ending == GOING_ON:
            signs[index] = 1 if table.turn == seat else -1
            continue
        if ending != DEAD:
            rewards[index] = table.stakes[seat, ending] / ONE
            outcomes[index] = _OUTCOMES[ending // MARGINS]
        next_deal(room, number, suit_tables, situations)
    return rewards, signs, outcomes


@jit
def next_deal(room: Array, number: int, suit_tables: Array, situations: Array) -> None:
    """Deal until a net must choose: in one of the situations or, without any, on with the match."""
    table, ending = room[number], DEAD
    while ending != GOING_ON:
        if len(situations):
            enter_situation(table, situations)
        elif table.finished:
            return
        deal(table)
        if not len(situations):
            set_race_stakes(table)
        ending = GOING_ON
        while ending == GOING_ON and table.player[table.turn] == SCRIPTED:
            ending = play_scripted(table, tables_for(table, suit_tables))
