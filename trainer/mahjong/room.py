"""Many matches in play at once, each followed by another."""

import numpy as np

from ginrummy import preset
from trainer.compiled import Array
from trainer.mahjong.observe import FORECASTS, advance
from trainer.mahjong.table import IN_PLAY, TABLE, deal

USUAL = preset("mahjong")
_TARGETS = (25, 100, 150, 200, 300, 500, 500, 1000, 2500)
_GIN_BONUSES = (0, 10, 25, 25, 50, 100, 200)


class Room:
    """`house_share` of the matches have random rule values, and the rest the preset's."""

    def __init__(self, size: int, seed: int, house_share: float) -> None:
        self.tables = np.zeros(size, TABLE)
        self.dice, self._house_share = np.random.default_rng(seed), house_share
        everyone = np.arange(size)
        self._begin_matches(everyone)
        self._deal(everyone)

    def play(self, moves: Array) -> Array:
        """Make a move at each table. Returns what `advance` says of the deals that end."""
        results = np.zeros((len(self.tables), FORECASTS), np.float32)
        advance(self.tables, moves, results)
        return results

    def deal_again(self) -> Array:
        """Score each finished deal and begin the next. Returns each match's winner, or -1."""
        tables = self.tables
        ended = np.flatnonzero(tables["ending"] != IN_PLAY)
        tables["score"][ended] += tables["points"][ended]
        tables["dealer"][ended] ^= 1
        first, second = tables["score"].T
        over = (np.maximum(first, second) >= tables["target"]) & (first != second)
        winners = np.where(over, second > first, -1)
        self._begin_matches(np.flatnonzero(over))
        self._deal(ended)
        return winners

    def _begin_matches(self, numbers: Array) -> None:
        tables, dice, count = self.tables, self.dice, len(numbers)
        house = dice.random(count) < self._house_share
        for name, choices, usual in (
            ("corner", (0, 1), USUAL.round_the_corner),
            ("gin_bonus", _GIN_BONUSES, USUAL.gin_bonus),
            ("target", _TARGETS, USUAL.target),
        ):
            tables[name][numbers] = np.where(house, dice.choice(choices, count), usual)
        tables["score"][numbers] = 0
        tables["dealer"][numbers] = dice.integers(2, size=count)

    def _deal(self, numbers: Array) -> None:
        deal(self.tables, numbers, self.dice.random((len(numbers), 52)).argsort(1))
