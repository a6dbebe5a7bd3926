"""The cheap step: choosing among the finds, and writing the page's two files."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from ginrummy.coach.reasons import Theme
from trainer.puzzles.choosing import choose_exercises, choose_puzzles
from trainer.puzzles.finds import Find
from trainer.puzzles.positions import written

PUZZLES, EXERCISES = "puzzles.json", "exercises.json"
_LEVELS = (1, 2, 3)


def _row(find: Find) -> str:
    candidate = find.candidate
    return json.dumps(
        {
            "id": candidate.id,
            "theme": candidate.theme,
            "level": candidate.level,
            "staged": written(candidate.staged),
            "answers": [str(move) for move in candidate.answers],
            "lure": str(candidate.lure),
            "edge": find.edge.rounded(),
        }
    )


def _rows(finds: Iterable[Find]) -> str:
    return "[\n" + ",\n".join(map(_row, finds)) + "\n]"


def _report(puzzles: Sequence[Find], taught: Iterable[Theme]) -> None:
    candidates = [find.candidate for find in puzzles]
    counts = Counter((each.theme, each.level) for each in candidates)
    print(f"{'theme':<12}  easy medium   hard")
    for theme in Theme:
        print(f"{theme:<11}" + "".join(f"{counts[theme, level]:>7}" for level in _LEVELS))
    levels = Counter(each.level for each in candidates)
    print(f"{len(candidates):<11}" + "".join(f"{levels[level]:>7}" for level in _LEVELS))
    sides = Counter(each.side for each in candidates)
    print("Answers:", ", ".join(f"{side} {count}" for side, count in sorted(sides.items())))
    print("Both explanations share the theme:", sum(each.is_coherent for each in candidates))
    print("Themes without exercises:", ", ".join(sorted(set(Theme) - set(taught))) or "none")


def publish(finds: Sequence[Find], folder: Path, seed: str) -> None:
    exercises = choose_exercises(finds)
    used = {find.deal for each in exercises.values() for find in each}
    puzzles = choose_puzzles((find for find in finds if find.deal not in used), seed)
    lessons = ",\n".join(f'"{theme}": {_rows(each)}' for theme, each in exercises.items())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / PUZZLES).write_text(_rows(puzzles) + "\n", "utf-8")
    (folder / EXERCISES).write_text("{\n" + lessons + "\n}\n", "utf-8")
    _report(puzzles, exercises)
