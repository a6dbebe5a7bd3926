"""What each maxim is worth: the champion with one habit against the champion without it."""

import argparse
import json
from math import ceil, inf, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.elo import Z_95
from ginrummy.ai.net import net_file
from ginrummy.ai.released import SECOND_NET
from trainer.compiled import Array
from trainer.duel import Player, duel
from trainer.maxims import COURSE, MAXIMS
from trainer.maxims_breaker import Breaker

FIGURES = Path(__file__).parents[1] / "web/src/game/maxims.json"
_PAIRS_AT_ONCE = 500  # A table takes about 20 kB.
_BATCHES_PER_SEED = 1 << 20


class Figure(NamedTuple):
    """The games in 100 that a habit costs, with the 95% margin."""

    cost: float
    margin: float
    games: int

    @staticmethod
    def of(won_by_pair: Array) -> "Figure":
        costs = 50 - 50 * won_by_pair
        margin = Z_95 * costs.std() / sqrt(len(costs))
        return Figure(round(float(costs.mean()), 1), round(float(margin), 1), 2 * len(costs))

    @property
    def is_a_clear_cost(self) -> bool:
        return self.cost > self.margin


def measure(breaker: Breaker, pairs: int, seed: int) -> Figure:
    sizes = [min(_PAIRS_AT_ONCE, left) for left in range(pairs, 0, -_PAIRS_AT_ONCE)]
    batches = [
        duel(breaker, breaker.champion, size, batch_seed)
        for batch_seed, size in enumerate(sizes, seed * _BATCHES_PER_SEED)
    ]
    return Figure.of(np.concatenate(batches))


def publish(name: str, figure: Figure, path: Path) -> None:
    """Enter a maxim of the course, or strike it out if it failed. The other entries stay."""
    entries = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries[name] = figure._asdict() if figure.is_a_clear_cost else None
    kept = {each: entries[each] for each in COURSE if entries.get(each)}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(kept, indent=2) + "\n", "utf-8", newline="\n")


def verdict(name: str, figure: Figure) -> str:
    if name in COURSE:
        return "kept" if figure.is_a_clear_cost else "dropped"
    if abs(figure.cost) <= figure.margin:
        return "following it makes no clear difference"
    return "following it loses" if figure.cost > 0 else "following it wins"


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench maxims", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=MAXIMS, default=MAXIMS, metavar="ID", help=", ".join(MAXIMS)
    )
    parser.add_argument("--seed", type=int, default=1, help="the published figures are of 1")
    parser.add_argument(
        "--scale", type=float, default=1, help="times the usual games; only 1 writes the figures"
    )
    options = parser.parse_args()
    if options.seed < 0 or not 0 < options.scale < inf:
        parser.error("--seed must be 0 or more, and --scale more than 0")
    champion = Player.read(net_file(SECOND_NET))
    print("| id | maxim | cost | games | verdict |\n|---|---|---|---|---|")
    for name in options.only:
        maxim = MAXIMS[name]
        figure = measure(Breaker(champion, maxim), ceil(maxim.pairs * options.scale), options.seed)
        cells = (f"{figure.cost} ± {figure.margin}", f"{figure.games:,}", verdict(name, figure))
        print(f"| `{name}` | {maxim.words} | {' | '.join(cells)} |", flush=True)
        if options.scale == 1 and name in COURSE:
            publish(name, figure, FIGURES)


if __name__ == "__main__":
    main()
