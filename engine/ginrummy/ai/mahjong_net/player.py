"""The trained player: a way out if there is one, and otherwise the move that the net likes best."""

from typing import NamedTuple

from ...play import Action, SeatView, legal_actions
from ..mahjong import Planner
from ..net import load_nets
from .going_out import STAYS_IN, points_out, priority
from .judge import Judge
from .position import Move, moves_in
from .translation import move_of, position_of


class MahjongChampion(NamedTuple):
    """Plays to win the match. Nothing is left to chance, so the seed is not used."""

    net: str

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        return action_for(view, favourite(Judge(position_of(view), load_nets(self.net)), view))


class MahjongLapsing(NamedTuple):
    """The champion, but for `percent` of its moves it does what the planner would."""

    net: str
    percent: int

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        seed, roll = divmod(seed, 100)
        player = Planner() if roll < self.percent else MahjongChampion(self.net)
        return player(view, seed)


def favourite(judge: Judge, view: SeatView) -> Move:
    position = judge.position
    ranks = {m: priority(position, m, judge.layout(m)) for m in moves_in(position, view.pile)}
    highest = max(ranks.values())
    shortlist = [move for move, rank in ranks.items() if rank == highest]
    best = shortlist[0]
    if len(shortlist) > 1:
        best = max(shortlist, key=lambda move: judge.opinion(move).preference)
    if highest > 0:
        return best
    # Even a way out that is expected to lose the match can be the better chance.
    points, way_out = max((points_out(move, judge.layout(move)), move) for move in ranks)
    if points != STAYS_IN and judge.chance_out(points) > judge.chance_after(best):
        return way_out
    return best


def action_for(view: SeatView, move: Move) -> Action:
    return next(action for action in legal_actions(view) if move_of(view, action) == move)
