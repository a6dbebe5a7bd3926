"""Whether the stated win chance is what happens, in games between two champions."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from ginrummy import Action, SeatView, bot, play_match, preset
from ginrummy.ai.values import WHOLE, chance_between_deals, win_chance

SAMPLED_SHARE = 0.04
FIFTHS = 5
SCORE_BAND = 10


class Sample(NamedTuple):
    game: int
    stated: float
    by_formula: float
    score_bands: tuple[int, int]
    won: bool


def sample_game(game: int) -> list[Sample]:
    random, champion = Random(game), bot("champion")
    views: list[SeatView] = []

    def watched(view: SeatView, seed: int) -> Action:
        if random.random() < SAMPLED_SHARE:
            views.append(view)
        return champion(view, seed)

    winner = play_match(watched, watched, preset("single-match"), f"calibration/{game}").winner
    return [
        Sample(
            game,
            win_chance(view) / WHOLE,
            chance_between_deals(view.sheet, view.seat) / WHOLE,
            (
                view.sheet.totals[view.seat] // SCORE_BAND,
                view.sheet.totals[1 - view.seat] // SCORE_BAND,
            ),
            winner == view.seat,
        )
        for view in views
    ]


def mean_by_game(
    samples: Sequence[Sample], measure: Callable[[Sample], float]
) -> tuple[float, float]:
    """A mean and its 95% margin, allowing for samples of one game sharing its result."""
    mean = sum(map(measure, samples)) / len(samples)
    residuals: dict[int, float] = {}
    for sample in samples:
        residuals[sample.game] = residuals.get(sample.game, 0) + measure(sample) - mean
    return mean, 1.96 * sqrt(sum(total**2 for total in residuals.values())) / len(samples)


def report(samples: Sequence[Sample]) -> None:
    print("stated      positions  mean stated  won")
    for fifth in range(FIFTHS):
        part = [s for s in samples if min(int(s.stated * FIFTHS), FIFTHS - 1) == fifth]
        stated, _ = mean_by_game(part, lambda sample: sample.stated)
        won, margin = mean_by_game(part, lambda sample: sample.won)
        band = f"{fifth / FIFTHS:.0%}-{(fifth + 1) / FIFTHS:.0%}"
        print(f"{band:<12}{len(part):>9}{stated:>13.1%}  {won:.1%} ± {margin:.1%}")

    # Fitted to these very games, which flatters the table.
    seen = Counter(sample.score_bands for sample in samples)
    wins = Counter(sample.score_bands for sample in samples if sample.won)
    rivals: dict[str, Callable[[Sample], float]] = {
        "a score table": lambda sample: wins[sample.score_bands] / seen[sample.score_bands],
        "the score formula": lambda sample: sample.by_formula,
    }
    print(f"Brier score: {mean_by_game(samples, lambda s: (s.stated - s.won) ** 2)[0]:.4f}")
    for name, rival in rivals.items():

        def gain(sample: Sample, rival: Callable[[Sample], float] = rival) -> float:
            return (rival(sample) - sample.won) ** 2 - (sample.stated - sample.won) ** 2

        print("  better than {} by {:.4f} ± {:.4f}".format(name, *mean_by_game(samples, gain)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    games = parser.parse_args().games
    with Pool() as pool:
        played = tqdm(pool.imap(sample_game, range(games)), total=games, mininterval=5)
        report([sample for game in played for sample in game])
