"""A run's one checkpoint, and whether a recipe may go on from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

_PATTERN = "round-*.pt"
_LENGTH = ("rounds", "cooldown")


def latest(folder: Path) -> Path | None:
    """The checkpoint to resume from."""
    return max(folder.glob(_PATTERN), default=None)


def keep_only(written: Path, round_number: int) -> None:
    """Make a fully written file the folder's checkpoint, and only then drop the earlier ones."""
    kept = written.replace(written.with_name(f"round-{round_number:05}.pt"))
    for path in kept.parent.glob(_PATTERN):
        if path != kept:
            path.unlink()


def refusal(saved: Mapping[str, Any], asked: Mapping[str, Any], rounds_done: int) -> str | None:
    """Why a run cannot go on under this recipe. Only its length may change."""
    if asked["rounds"] < rounds_done:
        return f"has already had {rounds_done} rounds"
    flags = [
        f"--{name.replace('_', '-')} {_as_typed(value)}"
        for name, value in saved.items()
        if name not in _LENGTH and _as_typed(value) != _as_typed(asked[name])
    ]
    return f"was begun with {' '.join(flags)}" if flags else None


def _as_typed(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
