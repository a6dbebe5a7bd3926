"""How many of each sort are wanted, and which of the finds are published."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ginrummy.coach.reasons import Theme
from trainer.puzzles.candidates import Candidate, Side
from trainer.puzzles.exercises import is_exercise
from trainer.puzzles.finds import Find

EXERCISES = 3
_EXERCISES_MINED = 8
# Once a sort is this full, it takes only puzzles whose two explanations share their theme.
_CHOOSY_FROM = 1 / 3

# Easy, medium and hard. Takes match leaves and knocks match waits; the levels follow the supply.
_QUOTAS: Mapping[tuple[Theme | None, Side], tuple[int, int, int]] = {
    (Theme.TAKE, Side.TAKE): (20, 25, 10),
    (Theme.DEADWOOD, Side.TAKE): (2, 5, 5),
    (Theme.OUTS, Side.TAKE): (2, 3, 3),
    (Theme.SCORE, Side.TAKE): (3, 3, 2),
    (Theme.STOCK, Side.LEAVE): (25, 25, 20),
    (Theme.UNDERCUT, Side.LEAVE): (2, 2, 2),
    (Theme.KNOCK, Side.KNOCK): (25, 40, 5),
    (Theme.SCORE, Side.KNOCK): (15, 25, 5),
    (Theme.ENDGAME, Side.KNOCK): (3, 3, 2),
    (Theme.WAIT, Side.WAIT): (5, 12, 35),
    (Theme.UNDERCUT, Side.WAIT): (5, 20, 28),
    (Theme.SCORE, Side.WAIT): (3, 5, 8),
    (Theme.MELDS, Side.DISCARD): (5, 5, 5),
    (Theme.DEADWOOD, Side.DISCARD): (25, 8, 5),
    (Theme.OUTS, Side.DISCARD): (15, 20, 25),
    (Theme.DEAD_CARDS, Side.DISCARD): (20, 8, 5),
    (Theme.SAFETY, Side.DISCARD): (18, 18, 20),
    (Theme.READING, Side.DISCARD): (15, 18, 20),
    (Theme.ENDGAME, Side.DISCARD): (12, 12, 12),
}


class Sort(NamedTuple):
    theme: Theme | None
    side: Side
    level: int

    @staticmethod
    def of(candidate: Candidate) -> "Sort":
        return Sort(candidate.theme, candidate.side, candidate.level)

    @property
    def quota(self) -> int:
        return _QUOTAS.get((self.theme, self.side), (0, 0, 0))[self.level - 1]


class Stocktake:
    """What has been found so far, and so what is still worth the cost of roll-outs."""

    def __init__(self) -> None:
        self._puzzles = Counter[Sort]()
        self._exercises = Counter[Theme | None]()

    def _lacks_exercise(self, candidate: Candidate) -> bool:
        return is_exercise(candidate) and self._exercises[candidate.theme] < _EXERCISES_MINED

    def need(self, candidate: Candidate) -> float:
        """The share of its sort's quota that is unfilled, or 0 if it is not wanted."""
        if self._lacks_exercise(candidate):
            return 1
        if not candidate.is_puzzle or not (sort := Sort.of(candidate)).quota:
            return 0
        full = min(1, self._puzzles[sort] / sort.quota)
        return 1 - full if full < _CHOOSY_FROM or candidate.is_coherent else 0

    def add(self, candidate: Candidate) -> None:
        if self._lacks_exercise(candidate):
            self._exercises[candidate.theme] += 1
        elif candidate.is_puzzle:
            self._puzzles[Sort.of(candidate)] += 1


def _difficulty(find: Find) -> tuple[float, float]:
    return -find.candidate.solved, -find.edge.gain


def choose_exercises(finds: Sequence[Find]) -> dict[Theme, list[Find]]:
    """Of each theme, the plainest, which have fewest answers. They are listed easiest first."""
    suitable = [find for find in finds if is_exercise(find.candidate)]
    suitable.sort(key=lambda find: (len(find.candidate.answers), _difficulty(find)))
    by_theme = {theme: [f for f in suitable if f.candidate.theme is theme] for theme in Theme}
    return {
        theme: sorted(each[:EXERCISES], key=_difficulty)
        for theme, each in by_theme.items()
        if len(each) >= EXERCISES
    }


def choose_puzzles(finds: Iterable[Find], seed: str) -> list[Find]:
    """Each sort up to its quota, coherent ones first, in an order that mixes the sorts."""
    by_sort = defaultdict[Sort, list[Find]](list)
    for find in finds:
        if find.candidate.is_puzzle:
            by_sort[Sort.of(find.candidate)].append(find)
    chosen = [
        find
        for sort, each in by_sort.items()
        for find in sorted(each, key=lambda find: not find.candidate.is_coherent)[: sort.quota]
    ]
    # Each has a place of its own, so that losing one puzzle does not reorder the rest.
    return sorted(chosen, key=lambda find: random.Random(f"{seed} {find.candidate.id}").random())
