"""The player at many compiled tables at once, in floats."""

from pathlib import Path

import numpy as np

from trainer.compiled import Array
from trainer.mahjong.observe import empty_observations, observe
from trainer.weights import read_weights


class FloatPlayer:
    """`seen` holds what the nets were shown for the latest moves."""

    def __init__(self, weights: Path, tables: int) -> None:
        (first, second), self._policy = read_weights(weights)
        self._belief = first, second.T.copy()
        self.seen = empty_observations(tables)

    def moves(self, tables: Array) -> Array:
        """The favourite move at each table."""
        seen = self.seen
        rows = np.flatnonzero(seen.shortlisted[: observe(tables, *self._belief, seen)])
        owner = seen.owner[rows]
        hidden = np.hstack([seen.table[owner], seen.move[rows]])
        *inner, last = self._policy
        for layer in inner:
            hidden = np.maximum(0, hidden @ layer[:-1] + layer[-1])
        order = np.lexsort((-hidden @ last[:-1, 0], owner))
        return seen.moves[rows[order[np.searchsorted(owner, np.arange(len(tables)))]]]
