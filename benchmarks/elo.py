"""Bradley-Terry ratings on the Elo scale, from mirrored pairs of games."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

Z_95 = 1.959964
_PER_LOG_ODDS = 400 / log(10)
_NEWTON_STEPS = 25


class MirroredPair(NamedTuple):
    """Two games on the same packs, of which `first` won `wins`."""

    first: str
    second: str
    wins: int


class Rated(NamedTuple):
    rating: int
    margin: int


def fit_ratings(pairs: Sequence[MirroredPair], anchor: str, fixed_at: int) -> dict[str, Rated]:
    """Everyone's rating but the anchor's, with the 95% margin of its distance from the anchor.

    The two games of a pair share their luck, so margins are sandwich estimates over whole pairs.
    """
    names = sorted({name for pair in pairs for name in (pair.first, pair.second)} - {anchor})
    sides = np.array(
        [[(name == pair.first) - (name == pair.second) for name in names] for pair in pairs]
    )
    wins = np.array([pair.wins for pair in pairs])
    log_odds = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-sides @ log_odds))
        surprises = sides.T * (wins - 2 * chances)
        inverse = np.linalg.inv(sides.T * (2 * chances * (1 - chances)) @ sides)
        step = inverse @ surprises.sum(axis=1)
        log_odds += step
    if not np.allclose(step, 0):
        raise ValueError("Some players won or lost all their games: play more.")
    errors = np.sqrt(np.diag(inverse @ surprises @ surprises.T @ inverse))
    return {
        name: Rated(round(fixed_at + _PER_LOG_ODDS * odds), round(Z_95 * _PER_LOG_ODDS * error))
        for name, odds, error in zip(names, log_odds, errors, strict=True)
    }
