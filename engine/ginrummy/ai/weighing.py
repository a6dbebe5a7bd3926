"""Runs a belief net over the cards and a policy net over the choices, whatever their inputs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..cards import PACK, cards_in
from .net import OUTPUT_ONE, Net
from .odds import DOUBLING
from .position import Choice, Position

PER_LOG_ODDS = OUTPUT_ONE * 693 // 1000 // DOUBLING  # The net's are natural logarithms.


class Rating(NamedTuple):
    """The policy's outputs for a choice. Value and edge are in stakes, out of OUTPUT_ONE."""

    preference: int
    value: int  # of the deal, after this choice
    edge: int  # the same but for a constant, and far more exact between the choices of a decision
    endings: tuple[int, ...]  # the logarithm of each ending's chance, but for a constant


def card_log_odds(position: Position, planes: Sequence[int], net: Net, width: int) -> list[int]:
    """The net's `width` outputs for each card in turn; noughts for those out of play."""
    live = PACK & ~position.pile | (1 << position.top if position.top >= 0 else 0)
    shared, sums = net.first.bias, [0] * 52
    for plane, row in zip(planes, net.first.rows, strict=True):
        if plane == PACK:
            shared += row
            continue
        cards = plane & live
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            sums[card] += row
    outputs = [0] * (width * 52)
    for card in cards_in(live):
        outputs[width * card : width * (card + 1)] = net.finish(sums[card] + shared)
    return [output // PER_LOG_ODDS for output in outputs]


class Scales(ABC):
    """Weighs the choices of one decision."""

    def __init__(self, policy: Net, table_inputs: Sequence[int]) -> None:
        self._policy, self._first_choice_row = policy, len(table_inputs)
        self._sums = policy.first.add(policy.first.bias, table_inputs)
        self._ratings: dict[Choice, Rating] = {}
        # A discard and a knock with one card leave the same hand, which is most of the work.
        self._hand_sums: dict[int, int] = {}

    @abstractmethod
    def hand_inputs(self, kept: int) -> tuple[int, ...]: ...

    @abstractmethod
    def move_inputs(self, choice: Choice) -> tuple[int, ...]: ...

    def weigh(self, choice: Choice) -> Rating:
        if choice not in self._ratings:
            self._ratings[choice] = self._work_out(choice)
        return self._ratings[choice]

    def shortfall(self, choice: Choice, best: Choice) -> int:
        """How much worse a choice is than the best, in stakes out of OUTPUT_ONE."""
        return max(0, self.weigh(best).edge - self.weigh(choice).edge)

    def _work_out(self, choice: Choice) -> Rating:
        first = self._policy.first
        if choice.kept not in self._hand_sums:
            inputs = self.hand_inputs(choice.kept)
            self._hand_sums[choice.kept] = first.add(self._sums, inputs, self._first_choice_row)
        inputs = self.move_inputs(choice)
        sums = first.add(self._hand_sums[choice.kept], inputs, len(first.rows) - len(inputs))
        outputs = self._policy.finish(sums)
        return Rating(outputs[0], outputs[1], outputs[2], outputs[3:])
