"""Self-play and the PPO update."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from ginrummy.ai.net import net_file
from ginrummy.ai.outs import PER_POINT
from ginrummy.ai.position import KNOCK
from ginrummy.ai.tells import LOW, POOL
from trainer.compiled import SUIT_TABLES
from trainer.duel import Player
from trainer.model import OUTCOMES, PREFERENCE, Model, Muon, Ragged
from trainer.observe import BELIEF_SAMPLE, advance, empty_observations, next_deal, observe
from trainer.situations import situations
from trainer.table import LEARNER, TABLE

TABLES, STEPS = 2048, 32
_LAMBDA, _CLIP = 0.85, 0.2
_FORECAST_LAMBDA = 0.93
_VALUE_WEIGHT, _FORECAST_WEIGHT = 0.1, 0.05
_OTHER_WAY_ROUND = [3, 4, 5, 0, 1, 2, 6]  # A forecast as the opponent has it.
_TURN_AHEAD = 4  # Steps within which the opponent discards, if the deal goes on.
_WHOLE_HAND_WEIGHT = 0.03
_WARM_UP_RATE = 3e-3
_NEGLIGIBLE = -5.5  # A log-chance.


@dataclass(frozen=True)
class Recipe:
    """What decides a run's result."""

    seed: int = 1
    start: str = "d2e48651535c"  # The released net to go on from; if empty, none.
    warm_up: int = 10  # The first rounds, in which only the critic and the belief net learn.
    rounds: int = 520
    cooldown: int = 414  # The last rounds, over which learning slows to a stop.
    widths: tuple[int, ...] = (128, 64, 48)
    rate: float = 1e-3
    entropy: float = 0.012
    situations: int = 3000
    sparring_percent: int = 15
    strays_per_thousand: int = 15


class Batch(NamedTuple):
    """One decision at every table, and what came of it."""

    table: Tensor
    choice: Tensor
    layout: Ragged
    critic_inputs: Tensor
    picked: Tensor
    log_chance: Tensor
    strayed: Tensor
    between_equals: Tensor
    knocks: Tensor
    payoff: Tensor
    knock_outcome: Tensor
    planes: Tensor
    truth: Tensor
    seat: Tensor
    thrown: Tensor
    estimate: Tensor
    forecast: Tensor
    reward: Tensor
    sign: Tensor
    outcome: Tensor


class Lesson(NamedTuple):
    """What later steps say of a batch."""

    advantage: Tensor
    forecast: Tensor
    next_discard: Tensor | None


def _bits(masks: Tensor) -> Tensor:
    """Masks of shape (positions, kinds) as zeros and ones of shape (positions, cards, kinds)."""
    return (masks[:, None, :] >> torch.arange(52)[:, None] & 1).float()


def _next_discard(batches: list[Batch]) -> Tensor:
    """The mask of the card that the first batch's opponent next throws, in the same deal."""
    other = (1 - batches[0].seat)[:, None]
    found, going_on = torch.zeros(BELIEF_SAMPLE, dtype=torch.int64), batches[0].seat >= 0
    for now, then in pairwise(batches):
        going_on = going_on & (now.sign[:BELIEF_SAMPLE] != 0)
        new = (then.thrown & ~now.thrown).gather(1, other)[:, 0]
        found = torch.where(found == 0, new * going_on, found)
    return found


def _lessons(batches: list[Batch]) -> list[Lesson]:
    """One for each batch but the last, worked out from the end back."""
    lessons = [Lesson(torch.zeros(TABLES), batches[-1].forecast, None)]
    for step in reversed(range(STEPS)):
        now, then, later = batches[step], batches[step + 1], lessons[0]
        # What follows a stray move says nothing about the move before it.
        future = then.estimate + _LAMBDA * later.advantage * ~then.strayed
        ahead = then.forecast.lerp(later.forecast, _FORECAST_LAMBDA * ~then.strayed[:, None])
        ahead = torch.where(now.sign[:, None] < 0, ahead[:, _OTHER_WAY_ROUND], ahead)
        forecast = torch.where(now.sign[:, None] == 0, one_hot(now.outcome, OUTCOMES), ahead)
        turn = batches[step : step + _TURN_AHEAD + 1]
        thrown = _next_discard(turn) if len(turn) > _TURN_AHEAD else None
        lessons.insert(0, Lesson(now.reward + now.sign * future - now.estimate, forecast, thrown))
    return lessons[:-1]


class Learner:
    """A training run: its nets, optimisers and tables."""

    def __init__(self, recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.round = recipe, 0
        self.model = Model(recipe.widths)
        if recipe.start:
            start = Player.read(net_file(recipe.start))
            self.model.begin_as(start.belief, start.policy)
        weights = list(self.model.parameters())
        self.muon = Muon([each for each in weights if each.dim() == 2 and len(each) > 16])
        self.adam = torch.optim.Adam(
            [each for each in weights if each.dim() == 1 or len(each) <= 16], fused=True
        )
        self.room = np.zeros(TABLES, TABLE)
        self.room["dice"] = np.random.default_rng(recipe.seed).integers(1 << 62, size=TABLES)
        self._situations = situations(recipe.situations, recipe.sparring_percent, recipe.seed)
        for number in range(TABLES):
            next_deal(self.room, number, SUIT_TABLES, self._situations)
        self._observed = empty_observations(TABLES)

    def state(self) -> dict[str, Any]:
        """Everything needed to go on exactly as if never stopped."""
        return {
            "round": self.round,
            "model": self.model.state_dict(),
            "muon": self.muon.state_dict(),
            "adam": self.adam.state_dict(),
            "room": torch.from_numpy(self.room.view(np.int64)),
            "random": torch.get_rng_state(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Go back to a saved state."""
        self.round = state["round"]
        self.model.load_state_dict(state["model"])
        self.muon.load_state_dict(state["muon"])
        self.adam.load_state_dict(state["adam"])
        self.room = state["room"].numpy().view(TABLE)
        torch.set_rng_state(state["random"])

    def _play_step(self) -> Batch:
        model, observed, everyone = self.model, self._observed, np.arange(TABLES)
        strays = self.recipe.strays_per_thousand
        rows = observe(self.room, everyone, SUIT_TABLES, model.belief_layers(), strays, observed)
        table, choice = torch.tensor(observed.table), torch.from_numpy(observed.choice[:rows])
        layout = Ragged(torch.tensor(observed.counts), torch.tensor(observed.unlisted))
        log_chances = layout.log_chances(model.judge(table, choice, layout.owner)[:, PREFERENCE])
        forced = torch.tensor(observed.forced)
        sampled = (log_chances.exp().cumsum(1) < torch.rand(TABLES, 1) * 0.99999).sum(1)
        picked = torch.where(forced < 0, sampled, forced)
        critic_inputs = torch.cat([table, torch.from_numpy(observed.secrets)], 1)
        between_equals = torch.tensor(self.room["player"][:, 1] == LEARNER)
        moves = observed.moves[(layout.first + picked).numpy()]
        # Choices that the policy would hardly ever make teach it nothing, and cost most time.
        knocks = torch.tensor(observed.moves[:rows, 0] == KNOCK)
        slots = torch.arange(rows) - layout.first[layout.owner]
        kept = knocks | (log_chances[layout.owner, slots] > _NEGLIGIBLE)
        kept[layout.first + picked] = True
        counts = torch.bincount(layout.owner[kept], minlength=TABLES)
        shorter = Ragged(counts, torch.tensor(observed.unlisted))
        sample, critic = self.room[:BELIEF_SAMPLE], model.critic(critic_inputs)
        seat, thrown = torch.tensor(sample["turn"].copy()), torch.tensor(sample["thrown"].copy())
        results = advance(self.room, everyone, SUIT_TABLES, moves, self._situations)
        return Batch(
            table,
            choice[kept],
            shorter,
            critic_inputs,
            kept.cumsum(0)[layout.first + picked] - 1 - shorter.first,
            log_chances.gather(1, picked[:, None])[:, 0],
            forced >= 0,
            between_equals,
            knocks[kept].nonzero()[:, 0],
            torch.from_numpy(observed.payoff[:rows])[knocks],
            torch.from_numpy(observed.outcome[:rows])[knocks],
            torch.tensor(observed.planes[:BELIEF_SAMPLE]),
            torch.tensor(observed.truth[:BELIEF_SAMPLE]),
            seat,
            thrown,
            critic[:, 0],
            critic[:, 1:].softmax(1),
            *map(torch.from_numpy, results),
        )

    def _belief_loss(self, batch: Batch, next_discard: Tensor | None) -> Tensor:
        planes, truth = _bits(batch.planes), _bits(batch.truth[:, :5])
        known, mine, held, piled = planes[..., 0], planes[..., 1], truth[..., 0], truth[..., 4]
        hidden, leftover = (1 - mine) * (1 - piled), batch.truth[:, 5]
        thrown = held if next_discard is None else _bits(next_discard[:, None])[..., 0]
        asked = [hidden * (1 - known), held, mine, mine, hidden * (next_discard is not None)]
        outputs, answers = (
            self.model.belief(planes),
            torch.cat([truth[..., :4], thrown[..., None]], 2),
        )
        cards = binary_cross_entropy_with_logits(
            outputs[..., : 3 + LOW], answers, torch.stack(asked, 2)
        )
        pooled = (outputs[..., 3 + LOW :] * hidden[..., None]).sum(1) / POOL
        deadwood = leftover // PER_POINT
        facts = torch.stack([deadwood <= 4, deadwood <= 10, leftover % PER_POINT <= 2], 1)
        return cards + _WHOLE_HAND_WEIGHT * binary_cross_entropy_with_logits(pooled, facts.float())

    def _critic_loss(self, batch: Batch, lesson: Lesson) -> Tensor:
        outputs, target = self.model.critic(batch.critic_inputs), batch.estimate + lesson.advantage
        forecast = cross_entropy(outputs[:, 1:], lesson.forecast)
        loss: Tensor = ((outputs[:, 0] - target) ** 2).mean() + 2 * _FORECAST_WEIGHT * forecast
        return loss

    def _policy_loss(self, batch: Batch, lesson: Lesson, entropy_weight: float) -> Tensor:
        layout, advantage = batch.layout, lesson.advantage
        target = batch.estimate + advantage
        outputs = self.model.judge(batch.table, batch.choice, layout.owner)
        (preferences, values, edges), endings = outputs[:, :3].unbind(1), outputs[:, 3:]
        log_chances = layout.log_chances(preferences)
        chances = log_chances.exp()
        log_ratio = log_chances.gather(1, batch.picked[:, None])[:, 0] - batch.log_chance
        ratio = log_ratio.masked_fill(batch.strayed, 0).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        entropy = -(chances * log_chances).sum(1)
        policy = -(gain + entropy_weight * entropy).mean()

        # The coach's outputs: a choice's value, its edge over the policy's usual one, its forecast.
        rows = layout.first + batch.picked
        edge = edges[rows] - (chances.detach() * layout.padded(edges)).sum(1)
        errors = _VALUE_WEIGHT * (values[rows] - target) ** 2 + 0.5 * (edge - advantage) ** 2
        errors += _FORECAST_WEIGHT * cross_entropy(endings[rows], lesson.forecast, reduction="none")
        coach = (errors * batch.between_equals).mean()
        # What a knock would have scored is known whether or not it was made.
        knock_errors = (values[batch.knocks] - batch.payoff) ** 2
        knock_errors += (
            cross_entropy(endings[batch.knocks], batch.knock_outcome, reduction="none") / 2
        )
        knock_errors = knock_errors * batch.between_equals[layout.owner[batch.knocks]]
        coach += _VALUE_WEIGHT * knock_errors.sum() / TABLES
        loss: Tensor = policy + coach
        return loss

    def play_round(self) -> None:
        """Play some steps at every table and learn from them."""
        with torch.no_grad():
            batches = [self._play_step() for _ in range(STEPS + 1)]
        lessons, recipe = _lessons(batches), self.recipe
        warming = self.round < recipe.warm_up
        pace = min(1, (recipe.rounds - self.round) / recipe.cooldown)
        for optimiser in (self.muon, self.adam):
            optimiser.param_groups[0]["lr"] = _WARM_UP_RATE if warming else recipe.rate * pace
        entropy_weight = recipe.entropy * (0.15 + 0.85 * pace)
        for index in torch.randperm(STEPS).tolist():
            batch, lesson = batches[index], lessons[index]
            self.model.zero_grad()
            loss = self._critic_loss(batch, lesson) + self._belief_loss(batch, lesson.next_discard)
            if not warming:
                loss += self._policy_loss(batch, lesson, entropy_weight)
            loss.backward()
            self.muon.descend()
            self.adam.step()
        self.round += 1
