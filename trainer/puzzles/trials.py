"""Plays a candidate's moves out, to see whether the seat's view really decides it."""

import random
from collections.abc import Sequence
from functools import cache
from math import ceil

from ginrummy import Action, SeatView
from ginrummy.ai.net import net_file
from ginrummy.ai.values import COACH_NET
from ginrummy.match.rounds import Match
from ginrummy.sheet import other
from trainer.compiled import Array
from trainer.duel import Player
from trainer.puzzles.candidates import Candidate
from trainer.puzzles.edges import Edge
from trainer.rollouts import imagined_room, play_out, table_at

_SCREENING, _FEWEST, _MOST = 150, 300, 1000
# Gains as multiples of their margins: the least that passes the screen, and what is then aimed at.
_PROMISING, _AIM = 0.7, 2


@cache
def _champion() -> Player:
    return Player.read(net_file(COACH_NET))


class Trial:
    """One set of guesses at the hidden cards, on which every move is played out."""

    def __init__(self, view: SeatView, room: Array) -> None:
        self._view, self._room = view, room
        self._results: dict[Action, Array] = {}

    @staticmethod
    def imagined(view: SeatView, samples: int, dice: random.Random) -> "Trial":
        return Trial(view, imagined_room(view, samples, dice))

    @staticmethod
    def real(match: Match, samples: int, dice: random.Random) -> "Trial":
        """With the hand that the opponent holds, and only the stock shuffled."""
        view, deal = match.view(), match.require_deal()
        room, opponent = table_at(view).repeat(samples), other(view.seat)
        room["hand"][:, opponent] = deal.hands[opponent]
        for table in room:
            table["pack"][: view.stock_size] = dice.sample(deal.stock, view.stock_size)
        return Trial(view, room)

    def _result(self, move: Action) -> Array:
        if move not in self._results:
            self._results[move] = play_out(self._room, self._view, move, _champion())
        return self._results[move]

    def edge(self, move: Action, rival: Action) -> Edge:
        return Edge.of((self._result(move) - self._result(rival)).tolist())

    def edges(self, move: Action, rivals: Sequence[Action]) -> list[Edge]:
        return [self.edge(move, rival) for rival in rivals]


def confirm(candidate: Candidate, seed: str) -> dict[str, Edge] | None:
    """The best answer's edge over each rival, if all are clear and no answer does worse than one.

    The screen only decides whether to go on, and with how many samples. The verdict rests on one
    look at fresh ones, so its margin means what it says.
    """
    view, rivals, (best, *others) = candidate.view, candidate.rivals, candidate.answers
    dice = random.Random(f"{seed} trial {candidate.id}")
    screened = Trial.imagined(view, _SCREENING, dice).edges(best, rivals)
    if any(gain <= _PROMISING * margin for gain, margin in screened):
        return None
    needed = max(ceil(_SCREENING * (_AIM * margin / gain) ** 2) for gain, margin in screened)
    trial = Trial.imagined(view, max(_FEWEST, min(_MOST, needed)), dice)
    if not all(trial.edge(best, rival).is_clear for rival in rivals):
        return None
    if any(trial.edge(move, rival).gain < 0 for move in others for rival in rivals):
        return None
    return {str(rival): trial.edge(best, rival) for rival in rivals}
