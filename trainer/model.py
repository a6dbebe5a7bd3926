"""The three nets: policy and belief, which ship, and the critic, which sees hidden cards."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from trainer.compiled import Array
from trainer.observe import CARD_OUTPUTS, CHOICE_INPUTS, PLANES, TABLE_INPUTS
from trainer.secrets import SECRET_INPUTS

PREFERENCE = 0  # The first of the policy's outputs for a choice, before value, edge and forecast.
OUTCOMES = 7
_BELIEF_WIDTH = 96


def _stack(*widths: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers[:-1])


def linear_layers(modules: Iterable[nn.Module]) -> list[Array]:
    """Each linear layer as one matrix: a row an input, then the bias."""
    return [
        np.vstack([layer.weight.detach().numpy().T, layer.bias.detach().numpy()]).copy(order="C")
        for layer in modules
        if isinstance(layer, nn.Linear)
    ]


def _copy(modules: Iterable[nn.Module], layers: list[Array]) -> None:
    linear = [module for module in modules if isinstance(module, nn.Linear)]
    for module, layer in zip(linear, layers, strict=True):
        inputs, outputs = len(layer) - 1, layer.shape[1]
        module.weight.data[:outputs] = 0
        module.weight.data[:outputs, :inputs] = torch.tensor(layer[:-1].T)
        module.bias.data[:outputs] = torch.tensor(layer[-1])


class Model(nn.Module):
    """Everything that is learned."""

    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.table = nn.Linear(TABLE_INPUTS, widths[0])
        self.choice = nn.Linear(CHOICE_INPUTS, widths[0], bias=False)
        self.trunk = _stack(*widths, 3 + OUTCOMES)
        self.critic = _stack(TABLE_INPUTS + SECRET_INPUTS, 128, 64, 1 + OUTCOMES)
        self.belief = _stack(PLANES, _BELIEF_WIDTH, CARD_OUTPUTS)

    def begin_as(self, belief: list[Array], policy: list[Array]) -> None:
        """Take over a pair of nets that may be narrower. The further units start with no say."""
        first = policy[0]
        table = np.vstack([first[:TABLE_INPUTS], first[-1]])
        _copy(self.belief, belief)
        _copy([self.table, *self.trunk], [table, *policy[1:]])
        self.choice.weight.data[: first.shape[1]] = torch.tensor(first[TABLE_INPUTS:-1].T)

    def judge(self, table: Tensor, choice: Tensor, owner: Tensor) -> Tensor:
        """The policy's outputs for each choice; `owner` says which table each belongs to."""
        hidden = self.table(table).index_select(0, owner).addmm_(choice, self.choice.weight.T)
        outputs: Tensor = self.trunk(hidden.relu_())
        return outputs

    def policy_layers(self) -> list[Array]:
        """The policy net as the engine takes it: table inputs first, then a choice's."""
        table, *deeper = linear_layers([self.table, *self.trunk])
        return [np.vstack([table[:-1], self.choice.weight.detach().numpy().T, table[-1]]), *deeper]

    def belief_layers(self) -> tuple[Array, Array]:
        """The belief net as the compiled code takes it."""
        first, second = linear_layers(self.belief)
        return first, second


class Ragged:
    """Lays the choices of many decisions out as one padded row a decision."""

    def __init__(self, counts: Tensor, unlisted: Tensor) -> None:
        self.owner = torch.repeat_interleave(counts)
        self.first = counts.cumsum(0) - counts
        slots = torch.arange(int(counts.max()))
        self.index = (self.first[:, None] + slots).clamp_(max=len(self.owner) - 1)
        self.barred = slots >= (counts - unlisted.long())[:, None]

    def log_chances(self, preferences: Tensor) -> Tensor:
        """The log of the chance with which the policy picks each choice."""
        return self.padded(preferences).masked_fill(self.barred, -1e4).log_softmax(1)

    def padded(self, values: Tensor) -> Tensor:
        """One row a decision; what lies past a decision's own choices is junk."""
        return values.index_select(0, self.index.view(-1)).view_as(self.index)


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps. PyTorch's own uses bfloat16, which CPUs are slow at."""

    def __init__(self, matrices: list[nn.Parameter]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    def descend(self) -> None:
        """Take one step."""
        rate = self.param_groups[0]["lr"]
        for matrix in self.param_groups[0]["params"]:
            if matrix.grad is None:
                continue
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            step = matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.1), 0.9)
            tall = step.shape[0] > step.shape[1]
            step = (step.T if tall else step) / (step.norm() + 1e-12)
            for _ in range(5):
                gram = step @ step.T
                blend = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
                step = torch.addmm(step, blend, step, beta=3.4445)
            size = 0.2 * max(step.shape) ** 0.5
            matrix.data.mul_(1 - 0.02 * rate).add_(step.T if tall else step, alpha=-rate * size)
