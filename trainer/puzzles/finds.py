"""Confirmed positions, kept in a file so that choosing among them needs no roll-outs."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.puzzles.candidates import Candidate
from trainer.puzzles.edges import Edge
from trainer.puzzles.positions import read, written


class Find(NamedTuple):
    """`edges` are the best answer's, by the text of each wrong move that was played out."""

    deal: int
    candidate: Candidate
    edges: dict[str, Edge]

    @property
    def edge(self) -> Edge:
        """Over the wrong move that did best."""
        return min(self.edges.values())


def keep(path: Path, find: Find) -> None:
    line = {
        "deal": find.deal,
        "staged": written(find.candidate.staged),
        "answers": [str(move) for move in find.candidate.answers],
        "edges": find.edges,
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(line) + "\n")


def kept(path: Path) -> Iterator[Find]:
    """The finds as today's coach sees them, less any whose roll-outs were of other moves."""
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    for line in map(json.loads, lines):
        candidate = Candidate(read(line["staged"]))
        edges = {move: Edge(*edge) for move, edge in line["edges"].items()}
        same_answers = [str(move) for move in candidate.answers] == line["answers"]
        if same_answers and {str(move) for move in candidate.rivals} == set(edges):
            yield Find(line["deal"], candidate, edges)
