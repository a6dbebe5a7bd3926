"""The three nets: belief and policy, which ship, and the critic, which sees hidden cards."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from trainer.compiled import Array
from trainer.mahjong.observe import (
    BELIEF_WIDTH,
    FORECASTS,
    MOVE_INPUTS,
    PLANES,
    SECRET_INPUTS,
    TABLE_INPUTS,
)

_WIDTHS = (128, 64, 32)


def _stack(*widths: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers[:-1])


def matrices(net: nn.Sequential) -> list[Array]:
    """Each layer as the weights file has it: a row an input, then the bias."""
    return [
        np.vstack([layer.weight.detach().numpy().T, layer.bias.detach().numpy()]).copy(order="C")
        for layer in net[::2]
    ]


class Model(nn.Module):
    """The policy's outputs are a preference and then a forecast, whose worth is only an edge."""

    def __init__(self) -> None:
        super().__init__()
        self.belief = _stack(PLANES, BELIEF_WIDTH, 3)
        self.policy = _stack(TABLE_INPUTS + MOVE_INPUTS, *_WIDTHS, 1 + FORECASTS)
        self.critic = _stack(TABLE_INPUTS + SECRET_INPUTS, 128, 64, FORECASTS)

    def belief_layers(self) -> tuple[Array, Array]:
        """The belief net as `observe` takes it."""
        first, second = matrices(self.belief)
        return first, second.T.copy()


def highest(values: Tensor, owner: Tensor, tables: int) -> Tensor:
    """For each table, the greatest value among its moves."""
    return values.new_zeros(tables).scatter_reduce(0, owner, values, "amax", include_self=False)


def total(values: Tensor, owner: Tensor, tables: int) -> Tensor:
    """For each table, the sum over its moves."""
    return values.new_zeros(tables).index_add(0, owner, values)


def best_rows(values: Tensor, owner: Tensor, tables: int) -> Tensor:
    """For each table, the row of its move of greatest value."""
    is_best = values == highest(values, owner, tables)[owner]
    return highest(torch.arange(len(owner)) * is_best, owner, tables)


def log_chances(preferences: Tensor, shortlisted: Tensor, owner: Tensor, tables: int) -> Tensor:
    """The log of the chance with which the policy picks each move."""
    scores = preferences.masked_fill(~shortlisted, -1e4)
    scores = scores - highest(scores.detach(), owner, tables)[owner]
    return scores - total(scores.exp(), owner, tables).log().index_select(0, owner)
