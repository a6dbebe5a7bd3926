"""What paired roll-outs say of two moves."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z_95 = 1.96


class Edge(NamedTuple):
    """One move's mean gain over another, and its 95% margin, in usual gins."""

    gain: float
    margin: float

    @staticmethod
    def of(differences: Sequence[float]) -> "Edge":
        return Edge(fmean(differences), _Z_95 * stdev(differences) / sqrt(len(differences)))

    def rounded(self) -> "Edge":
        return Edge(round(self.gain, 2), round(self.margin, 2))

    @property
    def is_clear(self) -> bool:
        """Judged as it is published, so that a reader of the figures would agree."""
        gain, margin = self.rounded()
        return gain > margin
