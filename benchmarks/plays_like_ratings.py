"""Ratings on the ladder's scale, from its own round robin and further games together."""

import json
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import mean, stdev

from benchmarks.elo import Z_95, MirroredPair, Rated, fit_ratings
from benchmarks.ladder import ANCHOR, ANCHOR_RATING
from ginrummy.ai.ladder import RATINGS_FILE, ladder

PUBLISHED = {rung.name: rung.rating for rung in ladder().rungs} | {ANCHOR: ANCHOR_RATING}
_RESAMPLES = 200


def _ladders_games() -> list[MirroredPair]:
    """Results that give the published ratings. A fit sees only totals, so they can stand in."""
    packs = json.loads(RATINGS_FILE.read_text("utf-8"))["games_a_pairing"] // 2
    pairs = []
    for first, second in combinations(PUBLISHED, 2):
        chance = 1 / (1 + 10 ** ((PUBLISHED[second] - PUBLISHED[first]) / 400))
        sweeps = round(packs * chance**2)
        splits = round(2 * packs * chance) - 2 * sweeps
        wins = [2] * sweeps + [1] * splits + [0] * (packs - sweeps - splits)
        pairs += [MirroredPair(first, second, each) for each in wins]
    return pairs


def _on_the_ladders_scale(pairs: Sequence[MirroredPair]) -> Mapping[str, float]:
    """Pinned by the mean of all the published ratings, which is far surer than any one of them."""
    fitted = fit_ratings(pairs, ANCHOR, ANCHOR_RATING) | {ANCHOR: Rated(ANCHOR_RATING, 0)}
    shift = mean(rating - fitted[name].rating for name, rating in PUBLISHED.items())
    return {name: rated.rating + shift for name, rated in fitted.items()}


def pooled_ratings(played: Sequence[MirroredPair], seed: str) -> dict[str, Rated]:
    """Margins are from resampling whole pairs."""
    pairs, dice = [*played, *_ladders_games()], Random(seed)
    again = [_on_the_ladders_scale(dice.choices(pairs, k=len(pairs))) for _ in range(_RESAMPLES)]
    return {
        name: Rated(round(rating), round(Z_95 * stdev(each[name] for each in again)))
        for name, rating in _on_the_ladders_scale(pairs).items()
    }
