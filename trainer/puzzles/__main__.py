"""Mines puzzles and exercises from play, and writes them for the page."""

import argparse
from pathlib import Path

from trainer.puzzles.finds import kept
from trainer.puzzles.mining import mine
from trainer.puzzles.publishing import PUZZLES, publish
from trainer.puzzles.rechecking import recheck

_ROOT = Path(__file__).parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer.puzzles", description=__doc__)
    parser.add_argument(
        "step",
        nargs="?",
        choices=("mine", "write", "recheck"),
        default="mine",
        help="mine, then write (the default); only write; or check what is written",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=5200)
    parser.add_argument("--cache", type=Path, default=_ROOT / ".cache/puzzles", help="a folder")
    parser.add_argument(
        "--out", type=Path, default=_ROOT / "web/src/screens/learn", help="a folder"
    )
    options = parser.parse_args()
    seed = str(options.seed)
    cache = options.cache / f"seed-{seed}.jsonl"
    if options.step == "recheck":
        recheck(options.out / PUZZLES, seed)
        return
    if options.step == "mine":
        mine(cache, seed, options.deals)
    finds = [find for find in kept(cache) if find.deal < options.deals]
    if not finds:
        parser.error(f"{cache} holds nothing to write; mine first, or mine more deals")
    publish(finds, options.out, seed)


if __name__ == "__main__":
    main()
