"""Puts a position to the nets."""

from functools import cached_property
from math import isqrt
from typing import NamedTuple

from ...cards import cards_in
from ..net import OUTPUT_ONE, Net, Nets
from .belief import Belief, belief_planes, chance_of
from .features import move_inputs, scene_of, table_inputs
from .going_out import odds_out
from .playable import points_of
from .position import Layout, Move, Position, hidden_in, layout_after, unseen_in
from .race import stated_chance

# Five equally likely gaps between a card's count and the mean, in tenths of a point.
_CARD_SPREAD = (-38, -16, 0, 16, 38)


class Opinion(NamedTuple):
    """The policy net's outputs for a move, out of OUTPUT_ONE."""

    preference: int
    # How much more it is worth than the policy's usual move, in usual margins.
    edge: int
    # How many usual margins the deal will add to the sheet's log-odds.
    win: int
    # The logs of the three endings' chances, up to a constant.
    i_go_out: int
    they_go_out: int
    nobody_does: int


def believe(position: Position, net: Net) -> Belief:
    asked, layer = unseen_in(position) | position.hand, net.first
    shared, sums = layer.bias, [0] * 52
    for plane, row in zip(belief_planes(position), layer.rows, strict=True):
        if plane & asked == asked:
            shared += row
            continue
        for card in cards_in(plane & asked):
            sums[card] += row
    holds, pairs, plays = [0] * 52, [0] * 52, [0] * 52
    for card in cards_in(asked):
        held, paired, played = net.finish(shared + sums[card])
        if position.hand >> card & 1:
            pairs[card], plays[card] = chance_of(paired), chance_of(played)
        else:
            holds[card] = chance_of(held)
    return Belief(holds, pairs, plays)


def hand_range(position: Position) -> tuple[int, int]:
    """The least and the most that the opponent's hand can count."""
    counts = sorted(points_of(1 << card) for card in cards_in(unseen_in(position)))
    known, hidden = points_of(position.known), hidden_in(position)
    return known + sum(counts[:hidden]), known + sum(counts[::-1][:hidden])


class Judge:
    """The nets' opinions of one position, each worked out when first asked for."""

    def __init__(self, position: Position, nets: Nets) -> None:
        self.position, self.scene, self._nets = position, scene_of(position), nets
        self._layouts: dict[Move, Layout] = {}
        self._opinions: dict[Move, Opinion] = {}

    @cached_property
    def belief(self) -> Belief:
        return believe(self.position, self._nets.belief)

    def layout(self, move: Move) -> Layout:
        if move not in self._layouts:
            self._layouts[move] = layout_after(self.position, move)
        return self._layouts[move]

    def opinion(self, move: Move) -> Opinion:
        if move not in self._opinions:
            policy, (sums, first_row) = self._nets.policy, self._table
            inputs = move_inputs(self.position, self.scene, self.belief, move, self.layout(move))
            self._opinions[move] = Opinion(
                *policy.finish(policy.first.add(sums, inputs, first_row))
            )
        return self._opinions[move]

    def chance_after(self, move: Move) -> int:
        """The net's chance of the match, out of CERTAIN."""
        stakes = self.scene.stakes
        return stated_chance(stakes.odds + stakes.odds_swing * self.opinion(move).win // OUTPUT_ONE)

    def chance_out(self, points: int) -> int:
        """The chance of the match on going out with these points, which needs only the belief."""
        position, holds, unseen = self.position, self.belief.holds, cards_in(self.scene.unseen)
        hidden, (least, most) = hidden_in(position), hand_range(position)
        weighted = sum(holds[card] * points_of(1 << card) for card in unseen)
        mean = points_of(position.known) + hidden * weighted // max(1, sum(holds))
        hands = [mean + gap * isqrt(100 * hidden) // 100 for gap in _CARD_SPREAD]
        odds = [odds_out(position, points, max(least, min(most, hand))) for hand in hands]
        return sum(map(stated_chance, odds)) // len(odds)

    @cached_property
    def _table(self) -> tuple[int, int]:
        """The first layer's lanes with the table's inputs applied, and how many those are."""
        layer, inputs = (
            self._nets.policy.first,
            table_inputs(self.position, self.scene, self.belief),
        )
        return layer.add(layer.bias, inputs), len(inputs)
