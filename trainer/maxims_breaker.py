"""Seats the champion at the trainer's tables with one of the habits of `maxims`."""

from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from ginrummy.ai.position import Position
from trainer.compiled import SUIT_TABLES, Array, jit
from trainer.duel import CHALLENGE, IN_A_MATCH, Player, room_for
from trainer.maxims import Maxim, Move, Turn
from trainer.observe import Observations, advance
from trainer.table import position_of, set_race_stakes


@jit
def _positions(room: Array, which: Array) -> list[Position]:
    return [position_of(room[number], room[number].turn) for number in which]


@cache
def opening_stakes() -> Array:
    """A seat's stakes at 0-0."""
    room = room_for(CHALLENGE, 1)
    room["multiplier"] = 1  # Dealing sets it, and without it nothing is at stake.
    set_race_stakes(room[0])
    return room["stakes"][0, 0]


class Breaker(NamedTuple):
    """The champion, but for one habit. It plays by the challenge's rules only."""

    champion: Player
    maxim: Maxim

    def move(self, room: Array, which: Array, observed: Observations) -> tuple[Array, ...]:
        """Move at those tables, and return what `advance` does."""
        if not self.maxim.sees_score:
            # A seat's stakes guide only its own choices: the scoring does not read them.
            room["stakes"][which, room["turn"][which]] = opening_stakes()
        ranked = self.champion.rank(room, which, observed)
        listed = map(Move._make, observed.moves[ranked].tolist())
        counts = observed.counts[: len(which)].tolist()
        moves = [
            self.maxim.choose(Turn(position, list(islice(listed, count))))
            for position, count in zip(_positions(room, which), counts, strict=True)
        ]
        rows = np.array(moves, np.int64).reshape(-1, len(Move._fields))
        return advance(room, which, SUIT_TABLES, rows, IN_A_MATCH)
