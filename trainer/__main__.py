"""Train a net: `python -m trainer FOLDER`. Run it again to resume from the last checkpoint."""

import argparse
import json
import time
from dataclasses import asdict, fields
from pathlib import Path

import torch
from tqdm import tqdm

from trainer import checkpoints
from trainer.duel import Player, duel
from trainer.learn import STEPS, TABLES, Learner, Recipe
from trainer.weights import write_weights

_CHECKPOINT_EVERY = 10
_MEASURE_EVERY, _MEASURE_PAIRS = 100, 1000


def _arguments() -> tuple[Path, Recipe]:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint, the curve and the weights")
    for field in fields(Recipe):
        several = isinstance(field.default, tuple)
        parser.add_argument(
            f"--{field.name.replace('_', '-')}",
            type=int if several else type(field.default),
            nargs="+" if several else None,
            default=field.default,
            help="default: %(default)s",
        )
    values = vars(parser.parse_args())
    return values.pop("folder"), Recipe(**values)


def _record_progress(learner: Learner, folder: Path, seconds: float) -> str:
    """Add a point to the learning curve."""
    player = Player(list(learner.model.belief_layers()), learner.model.policy_layers())
    rate = float(duel(player, 10, _MEASURE_PAIRS).mean() / 2)
    decisions = learner.round * STEPS * TABLES
    point = {"round": learner.round, "decisions": decisions, "cpu_seconds": round(seconds)}
    with (folder / "curve.jsonl").open("a") as curve:
        print(json.dumps({**point, "against_simple": rate}), file=curve)
    return f"{rate:.1%} against simple"


def main() -> None:
    folder, recipe = _arguments()
    # One thread, so that sums are always taken in the same order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    folder.mkdir(parents=True, exist_ok=True)
    learner, seconds = Learner(recipe), 0.0
    if checkpoint := checkpoints.latest(folder):
        state = torch.load(checkpoint)
        if reason := checkpoints.refusal(state["recipe"], asdict(recipe), state["round"]):
            raise SystemExit(f"The run in {folder} {reason}. To start afresh, use another folder.")
        learner.restore(state)
        seconds = state["seconds"]
    with tqdm(total=recipe.rounds, initial=learner.round, unit="round") as bar:
        while learner.round < recipe.rounds:
            start = time.process_time()
            learner.play_round()
            seconds += time.process_time() - start
            bar.update()
            last = learner.round == recipe.rounds
            if last or learner.round % _MEASURE_EVERY == 0:
                bar.set_postfix_str(_record_progress(learner, folder, seconds))
            if last or learner.round % _CHECKPOINT_EVERY == 0:
                partial = folder / "partial"
                state = {**learner.state(), "seconds": seconds, "recipe": asdict(recipe)}
                torch.save(state, partial)
                checkpoints.keep_only(partial, learner.round)
    print(write_weights(learner.model.belief_layers(), learner.model.policy_layers(), folder))


if __name__ == "__main__":
    main()
