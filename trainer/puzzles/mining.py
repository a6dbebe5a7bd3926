"""The costly step: playing deals, and rolling out the positions that are still wanted."""

from pathlib import Path

from tqdm import tqdm

from ginrummy.play import Phase
from trainer.puzzles.candidates import Candidate
from trainer.puzzles.choosing import Stocktake
from trainer.puzzles.finds import Find, keep, kept
from trainer.puzzles.positions import decisions
from trainer.puzzles.trials import confirm

_TRIALS_A_DEAL = 2


def _best_find(seed: str, deal: int, stocktake: Stocktake) -> Find | None:
    # Pick-ups are plentiful, so every other deal gives enough.
    candidates = [
        Candidate(staged, view)
        for staged, view in decisions(seed, deal)
        if view.phase is Phase.DISCARD or deal % 2
    ]
    needs = {candidate: stocktake.need(candidate) for candidate in candidates}
    for candidate in sorted(needs, key=lambda each: -needs[each])[:_TRIALS_A_DEAL]:
        if needs[candidate] and (edges := confirm(candidate, seed)):
            return Find(deal, candidate, edges)
    return None


def mine(path: Path, seed: str, deals: int) -> None:
    """Add at most one find a deal to the file, going on from the last that it has."""
    stocktake, start = Stocktake(), 0
    for earlier in kept(path):
        stocktake.add(earlier.candidate)
        start = earlier.deal + 1
    for deal in tqdm(range(start, deals), initial=start, total=deals, unit="deal", mininterval=5):
        if find := _best_find(seed, deal, stocktake):
            stocktake.add(find.candidate)
            keep(path, find)
