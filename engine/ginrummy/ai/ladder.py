"""The opponents that are offered to players: their order, their court cards and their ratings."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

# Weakest first.
LADDER = (
    "beginner",
    "casual",
    "magpie",
    "hoarder",
    "club",
    "dreamer",
    "miser",
    "lurker",
    "expert",
    "purist",
    "sprinter",
    "champion",
)

# Written by benchmarks/ladder.py.
RATINGS_FILE = Path(__file__).with_name("ratings.json")

_COURT_CARDS = [rank + suit for rank in "JQK" for suit in "cdhs"]


class Rung(NamedTuple):
    """`version` is the one that was rated. The rating is on the Elo scale; `margin` is its 95%."""

    name: str
    card: str
    version: str
    rating: int
    margin: int


class Ladder(NamedTuple):
    """The rungs, weakest first, and the preset that they were rated under."""

    rungs: tuple[Rung, ...]
    preset: str


@cache
def ladder() -> Ladder:
    measured = json.loads(RATINGS_FILE.read_text("utf-8"))
    rungs = (
        Rung(name, card, **measured["ratings"][name])
        for name, card in zip(LADDER, _COURT_CARDS, strict=True)
    )
    return Ladder(tuple(rungs), measured["preset"])
