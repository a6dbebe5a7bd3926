"""Train the Mahjong net: `python -m trainer.mahjong FOLDER`. Run it again to resume."""

import argparse
from dataclasses import asdict, fields
from pathlib import Path

import torch
from tqdm import tqdm

from trainer import checkpoints
from trainer.mahjong.learn import Learner, Recipe
from trainer.mahjong.model import matrices
from trainer.weights import write_weights

_CHECKPOINT_EVERY = 10


def _arguments() -> tuple[Path, Recipe]:
    parser = argparse.ArgumentParser(prog="python -m trainer.mahjong", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and the weights")
    for field in fields(Recipe):
        flag, default = f"--{field.name.replace('_', '-')}", field.default
        parser.add_argument(flag, type=type(default), default=default, help="default: %(default)s")
    values = vars(parser.parse_args())
    return values.pop("folder"), Recipe(**values)


def main() -> None:
    folder, recipe = _arguments()
    # One thread, so that sums are always taken in the same order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    folder.mkdir(parents=True, exist_ok=True)
    learner = Learner(recipe)
    if checkpoint := checkpoints.latest(folder):
        state = torch.load(checkpoint)
        if reason := checkpoints.refusal(state["recipe"], asdict(recipe), state["round"]):
            raise SystemExit(f"The run in {folder} {reason}. To start afresh, use another folder.")
        learner.restore(state)
    for _ in tqdm(range(learner.round, recipe.rounds), unit="round"):
        learner.play_round()
        if learner.round == recipe.rounds or learner.round % _CHECKPOINT_EVERY == 0:
            partial = folder / "partial"
            torch.save({**learner.state(), "recipe": asdict(recipe)}, partial)
            checkpoints.keep_only(partial, learner.round)
    print(write_weights(matrices(learner.model.belief), matrices(learner.model.policy), folder))


if __name__ == "__main__":
    main()
