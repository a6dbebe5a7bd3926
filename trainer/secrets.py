"""The critic's inputs, for which it looks at both hands and the order of the stock."""

import numpy as np

from ginrummy.ai.belief import SURE, Belief, unseen_cards
from ginrummy.ai.features import ONE, Scene, hand_inputs
from ginrummy.ai.masks import partnered
from ginrummy.ai.outs import PER_POINT, Tables, after_draws, arrange, count_of, deadwood_of
from ginrummy.ai.position import DISCARDING
from ginrummy.cards import ACES, ONE_SUIT, cards_in
from trainer.compiled import Array, jit
from trainer.table import SCRIPTED, Table, position_of, showdown

_HAND_INPUTS = 54
_FORESIGHT = 5  # Draws a player that the critic sees coming.
SECRET_INPUTS = 2 * (_HAND_INPUTS + 4 * _FORESIGHT + 3) + 3


@jit
def write(row: Array, start: int, inputs: tuple[int, ...]) -> int:
    """Put a net's inputs in a row from `start` on, and return where they end."""
    numbers = np.array(inputs)  # Numba is slow to walk a tuple.
    for index in range(len(inputs)):
        row[start + index] = np.int32(numbers[index]) * np.float32(1 / ONE)
    return start + len(inputs)


@jit
def _hasty_turn(hand: int, tables: Tables) -> tuple[int, int]:
    """The hand and its leftover after throwing the highest unmatched card, a lone one if it can."""
    leftover, unmatched, _ = arrange(hand, tables)
    if not unmatched:
        return hand, 0
    lone = unmatched & ~partnered(unmatched, 0)
    cards = lone if lone and unmatched.bit_count() > 3 else unmatched
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT
    card = (cards & ACES << ranks.bit_length() - 1).bit_length() - 1
    return hand ^ 1 << card, leftover - PER_POINT * tables.value[card] - 1


@jit
def write_secrets(table: Table, row: Array, tables: Tables) -> None:
    """Both hands judged with every card face up, and what the coming draws would do for them."""
    mover = table.turn
    mine = table.hand[mover]
    if table.phase == DISCARDING:
        cards = [card for card in cards_in(mine) if card != table.just_taken]
        mine ^= 1 << min([(arrange(mine ^ 1 << card, tables)[0], card) for card in cards])[1]
    hands = (mine, table.hand[1 - mover])
    stock = cards_in(unseen_cards(position_of(table, mover)) & ~hands[1])
    certain, nothing, at = [SURE] * 52, [0] * 52, 0
    for side in range(2):
        seat, hand, other = mover ^ side, hands[side], hands[1 - side]
        position = position_of(table, seat)
        truth = Belief(certain, [0] * 52, nothing)
        their_leftover, their_unmatched, _ = arrange(other, tables)
        for card in cards_in(their_unmatched):
            truth.loose[card] = SURE
        leftover = offered = arrange(hand, tables)[0]
        scene = Scene(stock, nothing, leftover, deadwood_of(their_leftover))
        stakes = table.stakes[seat]
        at = write(row, at, hand_inputs(position, truth, scene, hand, stakes, tables))
        if side == 0 and table.phase != DISCARDING:
            offered = after_draws(hand, [position.top], tables)[0]
        payoff = (
            stakes[showdown(table, hand, other, tables)]
            if deadwood_of(leftover) <= table.limit
            else 0
        )
        at = write(
            row,
            at,
            (payoff, (leftover - offered) // 2, 64 * (count_of(leftover) - count_of(offered))),
        )
        # A take from the pile swaps the players' draws, so both sequences matter.
        waits = side ^ (table.phase == DISCARDING)
        for parity in (waits, 1 - waits):
            future, left = hand, leftover
            for index in range(table.stock - 1 - parity, table.stock - 1 - 2 * _FORESIGHT, -2):
                if index >= 2 and left:
                    future, left = _hasty_turn(future | 1 << table.pack[index], tables)
                closeness = 10 * max(0, 12 - deadwood_of(left)) + ONE * (left == 0)
                at = write(row, at, (min(left, 800) // 3 - 64, closeness))
    scripted = table.player[1 - mover] == SCRIPTED
    write(row, at, (ONE * scripted, 12 * scripted * table.knock_at, 8 * table.takes_in_a_row))
