"""The coach's net, and its chances as basis points."""

from functools import lru_cache

from ...ai.mahjong_net.judge import Judge
from ...ai.mahjong_net.position import Position
from ...ai.mahjong_net.translation import position_of
from ...ai.net import load_nets
from ...ai.odds import CERTAIN
from ...ai.released import MAHJONG_NET
from ...ai.values import WHOLE
from ...play import SeatView

COACH_NET = MAHJONG_NET


def judge_of(view: SeatView) -> Judge:
    return _judge_at(position_of(view))


@lru_cache(maxsize=4)
def _judge_at(position: Position) -> Judge:
    return Judge(position, load_nets(COACH_NET))


def undecided(chance: int) -> int:
    """A chance out of CERTAIN in basis points, of something that may or may not happen."""
    return max(1, min(WHOLE - 1, (chance * WHOLE + CERTAIN // 2) // CERTAIN))
