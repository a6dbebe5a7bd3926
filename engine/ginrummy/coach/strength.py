"""The rating on the ladder's scale that a player's moves were like."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from .appraisal import WHOLE, match_chance
from .grading import BLUNDER, Grade, Verdict

# Written by benchmarks/plays_like.py.
FITS_FILE = Path(__file__).with_name("strength.json")

FEWEST_MOVES = 3
Z_95 = 1.96
# So that one slip of the finger does not speak for a whole match.
_GREATEST_LOSS = 2 * BLUNDER
_NO_CHANCE = WHOLE // 100


class Strength(NamedTuple):
    """`low` to `high` is the 95% interval. `moves` is its weight when matches are combined."""

    rating: int
    low: int
    high: int
    moves: int


class Fit(NamedTuple):
    """How losses read as ratings in one kind of play."""

    # Points of (mean loss, rating), from no loss onwards. It is level after the last.
    curve: Sequence[tuple[int, int]]
    # The variance of a mean loss is this times the player's usual loss, over the number of moves.
    dispersion: int
    # The 95% error that more moves do not shrink, as the coach charges some styles too much.
    style_margin: int

    def rating_at(self, loss: float) -> float:
        for (start, above), (end, below) in pairwise(self.curve):
            if loss < end:
                return above + (below - above) * (loss - start) / (end - start)
        return self.curve[-1][1]


def plays_like(verdicts: Sequence[Verdict]) -> Strength | None:
    """What one seat's moves were like; None if too few of them were decisions."""
    severities = severities_of(verdicts)
    if len(severities) < FEWEST_MOVES:
        return None
    return estimate(severities, _fits()[verdicts[0].view.rules.play])


def severities_of(verdicts: Sequence[Verdict]) -> list[int]:
    """Obvious moves stay in, or getting one wrong would add a move and could lower the mean."""
    choices = (verdict for verdict in verdicts if verdict.grade is not Grade.FORCED)
    return [verdict.severity for verdict in choices if not _in_a_decided_match(verdict)]


def _in_a_decided_match(verdict: Verdict) -> bool:
    """Where the match was settled before the deal, no move costs anything and all look flawless."""
    view = verdict.view
    return _is_settled(verdict.best.chance) and _is_settled(
        match_chance(view.sheet, view.seat, view.tables)
    )


def _is_settled(chance: int) -> bool:
    return min(chance, WHOLE - chance) <= _NO_CHANCE


def mean_loss(severities: Sequence[int]) -> float:
    return sum(min(_GREATEST_LOSS, each) for each in severities) / len(severities)


def estimate(severities: Sequence[int], fit: Fit) -> Strength:
    loss, moves = mean_loss(severities), len(severities)
    rating = fit.rating_at(loss)
    # A score interval, which stays wide when a few moves happen to be flawless.
    shift = Z_95**2 * fit.dispersion / (2 * moves)
    reach = sqrt(shift * (shift + 2 * loss))
    low = rating - hypot(fit.style_margin, rating - fit.rating_at(loss + shift + reach))
    high = rating + hypot(fit.style_margin, fit.rating_at(loss + shift - reach) - rating)
    return Strength(round(rating), max(0, round(low)), round(high), moves)


@cache
def _fits() -> dict[str, Fit]:
    fitted = json.loads(FITS_FILE.read_text("utf-8"))["fits"]
    return {play: Fit(**fit) for play, fit in fitted.items()}
