"""Fits the curve from a match's mean loss to a rating, and the width of its interval."""

from collections.abc import Collection, Mapping, Sequence
from math import sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from benchmarks.plays_like_games import Judged
from benchmarks.plays_like_ratings import PUBLISHED
from ginrummy.coach.strength import Z_95, Fit, mean_loss

TOP, FLOOR = PUBLISHED["champion"], 100


class Shape(NamedTuple):
    """The mean losses at which the curve bends, and reaches its floor."""

    bend: int
    floor: int

    def through(self, rating: int) -> Fit:
        return Fit([(0, TOP), (self.bend, rating), (self.floor, FLOOR)], 0, 0)


class Sample(NamedTuple):
    """One player's matches."""

    losses: list[float]
    moves: list[int]

    @staticmethod
    def of(matches: Sequence[Judged]) -> "Sample":
        whole = [severities(match) for match in matches]
        return Sample([mean_loss(each) for each in whole], [len(each) for each in whole])

    @property
    def loss(self) -> float:
        return fmean(self.losses, self.moves)

    @property
    def variance_a_move(self) -> float:
        usual = self.loss
        squares = (n * (loss - usual) ** 2 for loss, n in zip(self.losses, self.moves, strict=True))
        return sum(squares) / (len(self.moves) - 1)

    def rating(self, fit: Fit) -> float:
        return fmean([fit.rating_at(loss) for loss in self.losses], self.moves)


def severities(match: Judged) -> list[int]:
    return [severity for deal in match for severity in deal]


def _curve(shape: Shape, samples: Mapping[str, Sample], ratings: Mapping[str, int]) -> Fit:
    """Least squares for the rating at the bend, in which every player's figure is linear."""
    gains, gaps = [], []
    for name, sample in samples.items():
        base = sample.rating(shape.through(0))
        gains.append(sample.rating(shape.through(1)) - base)
        gaps.append(ratings[name] - base)
    return shape.through(min(TOP, round(linear_regression(gains, gaps, proportional=True).slope)))


def fit_to(
    shape: Shape,
    matches: Mapping[str, Sequence[Judged]],
    ratings: Mapping[str, int],
    off_the_scale: Collection[str] = (),
) -> Fit:
    """The style margin is the error on each player when it is left out of the fit.

    Players far below the ladder help to place the curve, but do not widen everyone's interval.
    """
    samples = {name: Sample.of(own) for name, own in matches.items()}

    def error_without(name: str) -> float:
        others = {other: sample for other, sample in samples.items() if other != name}
        return samples[name].rating(_curve(shape, others, ratings)) - ratings[name]

    errors = [error_without(name) for name in samples if name not in off_the_scale]
    variance = sum(sample.variance_a_move for sample in samples.values())
    return _curve(shape, samples, ratings)._replace(
        dispersion=round(variance / sum(sample.loss for sample in samples.values())),
        style_margin=round(Z_95 * sqrt(fmean(error**2 for error in errors))),
    )
