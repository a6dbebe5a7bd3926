"""Checks published puzzles on roll-outs that had no part in choosing them."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from ginrummy.arena.intervals import wilson_interval
from trainer.puzzles.candidates import Candidate
from trainer.puzzles.edges import Edge
from trainer.puzzles.positions import read
from trainer.puzzles.trials import Trial

_SAMPLED, _SAMPLES, _STOCKS = 60, 1500, 30


def _share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{count} of {total} (95% interval {low:.1%} to {high:.1%})"


def _on_fresh_guesses(puzzles: Sequence[tuple[Candidate, float]], dice: random.Random) -> None:
    tested = [
        Trial.imagined(each.view, _SAMPLES, dice).edges(each.answers[0], each.rivals)
        for each, _ in puzzles
    ]
    ahead = sum(min(edges).gain > 0 for edges in tested)
    clear = sum(all(edge.is_clear for edge in edges) for edges in tested)
    print("The answer is ahead again in", _share(ahead, len(tested)))
    print("It is clear of its margin again in", _share(clear, len(tested)))
    now, before = fmean(min(edges).gain for edges in tested), fmean(gain for _, gain in puzzles)
    print(f"Their mean edge is {now:.2f}, and was published as {before:.2f}.")


def _on_real_hands(puzzles: Sequence[Candidate], dice: random.Random) -> None:
    """One hand says nothing of its puzzle, but together they would show a bias in the guesses."""
    gains = defaultdict[str, list[float]](list)
    for each in puzzles:
        trial = Trial.real(each.staged.match(), _STOCKS, dice)
        gains[each.side].append(trial.edge(each.answers[0], each.wrong[0]).gain)
    print("Against the hands really held, the mean edge over the coach's best wrong move is:")
    for side, found in sorted(gains.items()):
        if len(found) > 1:
            gain, margin = Edge.of(found)
            print(f"  {side:<8} {gain:.2f} ± {margin:.2f} in {len(found)} puzzles")


def recheck(path: Path, seed: str) -> None:
    dice = random.Random(f"{seed} recheck")
    rows = json.loads(path.read_text("utf-8"))
    puzzles = [(Candidate(read(row["staged"])), row["edge"][0]) for row in rows]
    _on_fresh_guesses(dice.sample(puzzles, min(_SAMPLED, len(puzzles))), dice)
    _on_real_hands([candidate for candidate, _ in puzzles], dice)
