"""Self-play and the PPO update."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from trainer.mahjong.model import Model, best_rows, log_chances, total
from trainer.mahjong.observe import (
    I_GO_OUT,
    NOBODY_DOES,
    SECRET_INPUTS,
    THEY_GO_OUT,
    WIN,
    WORTH,
    empty_observations,
    observe,
    observe_secrets,
)
from trainer.mahjong.room import Room
from trainer.mahjong.table import IN_PLAY
from trainer.model import Muon

TABLES, STEPS = 2048, 32
_BELIEF_SAMPLE = 64
_LAMBDA, _CLIP = 0.88, 0.2
_WIN_WEIGHT, _ENDING_WEIGHT = 0.5, 0.1
_NEGLIGIBLE = -5.5  # A log-chance.


@dataclass(frozen=True)
class Recipe:
    """What decides a run's result. The defaults make the shipped net."""

    seed: int = 1
    rounds: int = 360
    cooldown: int = 180  # The last rounds, over which learning slows to a stop.
    rate: float = 3e-3
    entropy: float = 0.015
    house_share: float = 0.25
    stray_share: float = 0.015


class Batch(NamedTuple):
    """One decision at every table, and what came of it. The first three have a row a move."""

    inputs: Tensor
    owner: Tensor
    shortlisted: Tensor
    picked: Tensor
    log_chance: Tensor
    strayed: Tensor
    odds: Tensor
    critic_inputs: Tensor
    expected: Tensor
    planes: Tensor
    asked: Tensor
    truth: Tensor
    turn_passed: Tensor
    ended: Tensor
    result: Tensor


def _bits(masks: Tensor) -> Tensor:
    """Masks of shape (positions, kinds) as zeros and ones of shape (positions, cards, kinds)."""
    bits = np.unpackbits(masks.numpy()[..., None].view(np.uint8), 2, 52, "little")
    return torch.from_numpy(bits.transpose(0, 2, 1).astype(np.float32, order="C"))


def _win_odds(forecast: Tensor, odds: Tensor) -> Tensor:
    """A net says how many usual margins the deal will add to the sheet's log-odds."""
    return odds[:, 0] + odds[:, 1] * forecast[:, WIN]


def _as_chances(forecast: Tensor, odds: Tensor) -> Tensor:
    win, endings = _win_odds(forecast, odds).sigmoid(), forecast[:, I_GO_OUT:].softmax(1)
    return torch.column_stack([forecast[:, WORTH], win, endings])


def _for_opponent(chances: Tensor) -> Tensor:
    endings = chances[:, [THEY_GO_OUT, I_GO_OUT, NOBODY_DOES]]
    return torch.column_stack([-chances[:, WORTH], 1 - chances[:, WIN], endings])


def _chances_loss(forecast: Tensor, odds: Tensor, target: Tensor) -> Tensor:
    win = binary_cross_entropy_with_logits(_win_odds(forecast, odds), target[:, WIN])
    endings = cross_entropy(forecast[:, I_GO_OUT:], target[:, I_GO_OUT:])
    return _WIN_WEIGHT * win + _ENDING_WEIGHT * endings


def _targets(batches: list[Batch]) -> list[Tensor]:
    """For each step but the last, a blend of the critic's later forecasts and the real ending."""
    targets = [batches[-1].expected]
    for now, then in zip(batches[-2::-1], batches[:0:-1], strict=True):
        # What follows a stray move says nothing about the move before it.
        future = then.expected.lerp(targets[0], _LAMBDA * ~then.strayed[:, None])
        future = torch.where(now.turn_passed[:, None], _for_opponent(future), future)
        targets.insert(0, torch.where(now.ended[:, None], now.result, future))
    return targets[:-1]


class Learner:
    """A training run: its nets, optimisers and tables."""

    def __init__(self, recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.round = recipe, 0
        self.model, self.room = Model(), Room(TABLES, recipe.seed, recipe.house_share)
        inner = [layer.weight for net in self.model.children() for layer in net[:-1:2]]
        rest = [each for each in self.model.parameters() if not any(each is w for w in inner)]
        self.muon, self.adam = Muon(inner), torch.optim.Adam(rest, fused=True)
        self._seen = empty_observations(TABLES)
        self._secrets = np.zeros((TABLES, SECRET_INPUTS), np.float32)

    def state(self) -> dict[str, Any]:
        """Everything needed to go on exactly as if never stopped."""
        return {
            "round": self.round,
            "model": self.model.state_dict(),
            "muon": self.muon.state_dict(),
            "adam": self.adam.state_dict(),
            "tables": torch.from_numpy(self.room.tables.view(np.int64)),
            "dice": self.room.dice.bit_generator.state,
            "random": torch.get_rng_state(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.round = state["round"]
        self.model.load_state_dict(state["model"])
        self.muon.load_state_dict(state["muon"])
        self.adam.load_state_dict(state["adam"])
        self.room.tables.view(np.int64)[:] = state["tables"].numpy()
        self.room.dice.bit_generator.state = state["dice"]
        torch.set_rng_state(state["random"])

    def play_round(self) -> None:
        """Play some steps at every table and learn from them."""
        with torch.no_grad():
            batches = [self._play_step() for _ in range(STEPS + 1)]
        targets = _targets(batches)
        pace = min(1, (self.recipe.rounds - self.round) / self.recipe.cooldown)
        pace /= (1 + self.round / 40) ** 0.5
        for optimiser in (self.muon, self.adam):
            optimiser.param_groups[0]["lr"] = self.recipe.rate * pace
        entropy_weight = self.recipe.entropy * (0.1 + 0.9 * pace)
        for index in torch.randperm(STEPS).tolist():
            self.model.zero_grad()
            self._loss(batches[index], targets[index], entropy_weight).backward()
            self.muon.descend()
            self.adam.step()
        self.round += 1

    def _play_step(self) -> Batch:
        model, seen, tables = self.model, self._seen, self.room.tables
        rows = observe(tables, *model.belief_layers(), seen)
        observe_secrets(tables, self._secrets)
        table, odds = torch.from_numpy(seen.table), torch.tensor(seen.odds)
        owner, shortlisted, move = (
            torch.from_numpy(each[:rows]) for each in (seen.owner, seen.shortlisted, seen.move)
        )
        inputs = torch.cat([table.index_select(0, owner), move], 1)
        logs = log_chances(model.policy(inputs)[:, 0], shortlisted, owner, TABLES)
        strayed = torch.rand(TABLES) < self.recipe.stray_share
        gumbel = -(-torch.rand(rows).clamp_(min=1e-9).log()).log()
        picked = best_rows(logs * ~strayed[owner] + gumbel, owner, TABLES)
        # Moves that the policy would hardly ever make teach it nothing, and cost most time.
        kept = (logs > _NEGLIGIBLE).index_fill_(0, picked, True)
        kept_rows = kept.nonzero()[:, 0]
        critic_inputs = torch.cat([table, torch.from_numpy(self._secrets)], 1)
        turn = tables["turn"].copy()
        result = self.room.play(seen.moves[picked.numpy()])
        batch = Batch(
            inputs.index_select(0, kept_rows),
            owner[kept_rows],
            shortlisted[kept_rows],
            kept.cumsum(0)[picked] - 1,
            logs[picked],
            strayed,
            odds,
            critic_inputs,
            _as_chances(model.critic(critic_inputs), odds),
            torch.tensor(seen.planes[:_BELIEF_SAMPLE]),
            torch.tensor(seen.asked[:_BELIEF_SAMPLE]),
            torch.tensor(seen.truth[:_BELIEF_SAMPLE]),
            torch.from_numpy(tables["turn"] != turn),
            torch.from_numpy(tables["ending"] != IN_PLAY),
            torch.from_numpy(result),
        )
        self.room.deal_again()
        return batch

    def _loss(self, batch: Batch, target: Tensor, entropy_weight: float) -> Tensor:
        model, owner, picked = self.model, batch.owner, batch.picked
        advantage = target[:, WORTH] - batch.expected[:, WORTH]
        outputs = model.policy(batch.inputs)
        logs = log_chances(outputs[:, 0], batch.shortlisted, owner, TABLES)
        chances = logs.exp()
        ratio = (logs[picked] - batch.log_chance).masked_fill(batch.strayed, 0).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        policy = entropy_weight * (chances * logs).sum() / TABLES - gain.mean()

        forecast = outputs.index_select(0, picked)[:, 1:]
        usual_edge = total(chances.detach() * outputs[:, 1 + WORTH], owner, TABLES)
        coach = 0.5 * ((forecast[:, WORTH] - usual_edge - advantage) ** 2).mean()
        coach += _chances_loss(forecast, batch.odds, target)

        expected = model.critic(batch.critic_inputs)
        critic = 0.25 * ((expected[:, WORTH] - target[:, WORTH]) ** 2).mean()
        critic += _chances_loss(expected, batch.odds, target)

        beliefs = model.belief(_bits(batch.planes))
        belief = binary_cross_entropy_with_logits(beliefs, _bits(batch.truth), _bits(batch.asked))
        loss: Tensor = policy + coach + critic + belief
        return loss
