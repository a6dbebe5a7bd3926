"""The rating on the ladder's scale that a player's moves were like."""

import json
from collections.abc import Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from .grading import BLUNDER, Verdict

FIT_FILE = Path(__file__).with_name("strength.json")
FEWEST_MOVES = 4


class Strength(NamedTuple):
    """`low` to `high` is the 95% interval. `moves` is its weight when matches are combined."""

    rating: int
    low: int
    high: int
    moves: int


@cache
def _fits() -> dict[str, dict[str, float]]:
    fits: dict[str, dict[str, float]] = json.loads(FIT_FILE.read_text("utf-8"))
    return fits


def plays_like(verdicts: Sequence[Verdict]) -> Strength | None:
    """What one seat's moves were like; None if too few of them were real decisions."""
    losses = [min(BLUNDER, verdict.severity) for verdict in verdicts if verdict.counts]
    if len(losses) < FEWEST_MOVES:
        return None
    fit = _fits()[verdicts[0].view.rules.play]
    rating = max(0, round(fit["top"] - fit["slope"] * sum(losses) / len(losses)))
    margin = round(sqrt(fit["style"] ** 2 + fit["noise"] ** 2 / len(losses)))
    return Strength(rating, max(0, rating - margin), rating + margin, len(losses))
