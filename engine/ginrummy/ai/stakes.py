"""What each end of a deal would do to the chance of winning the match."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import isqrt

from ..play.showdown import score_knock
from ..sheet import DEAD, Result, Seat, Sheet, other, pair_for
from . import outlook
from .features import (
    ENDINGS,
    I_BIG_GIN,
    I_GIN,
    I_KNOCK,
    MARGINS,
    THEY_GIN,
    THEY_KNOCK,
    USUAL_MARGIN,
    stake,
    stakes_unit,
)
from .odds import POINT_WORTH

# A side's chance, out of CERTAIN, of winning the match against an equal.
SheetChance = Callable[[Sheet, Seat], int]

_DEAL_SWING = 33  # The root mean square of what a deal scores between strong players.


def round_chance(
    sheet_chance: SheetChance, sheet: Sheet, tables: tuple[Result, ...], side: Seat
) -> int:
    """The chance once these tables of the round are scored, whatever the others then bring."""
    unplayed = sheet.rules.team_size - len(tables)
    if not unplayed:
        return sheet_chance(sheet.after(tables), side)
    swing = isqrt(_DEAL_SWING * _DEAL_SWING * unplayed)
    # Four equally likely nets stand for the other tables; more than one seldom completes a sweep.
    no_sweep = (DEAD,) * (unplayed > 1)
    rests = [
        Result(winner, pair_for(winner, points, 0))
        for winner in (0, 1)
        for points in (swing * 2 // 5, swing * 4 // 3)
    ]
    return sum(sheet_chance(sheet.after((*tables, rest, *no_sweep)), side) for rest in rests) // 4


class Stakes(dict[int, int]):
    """What each ending of one deal is worth to a seat, laid out as `features` describes.

    A decision reads few of them, so each is worked out when first asked for.
    """

    sheet_chance: SheetChance = staticmethod(outlook.sheet_chance)

    def __init__(self, sheet: Sheet, tables: tuple[Result, ...], seat: Seat, multiplier: int):
        self._sheet, self._tables, self._seat, self._multiplier = sheet, tables, seat, multiplier
        self.if_dead = self.chance_after(DEAD)
        self.unit = self._unit()

    def _unit(self) -> int:
        """What a usual gin is worth or, where boxes make that little or a loss, the least win."""
        endings = (I_GIN + USUAL_MARGIN, THEY_GIN + USUAL_MARGIN, I_KNOCK + 1, THEY_KNOCK + 1)
        my_gin, their_gin, my_knock, their_knock = map(self._change, endings)
        by_gin = stakes_unit(abs(my_gin), -abs(their_gin))
        return max(by_gin, stakes_unit(abs(my_knock), -abs(their_knock)))

    @cached_property
    def at_worst(self) -> int:
        return min(self._extremes)

    @cached_property
    def at_best(self) -> int:
        return max(self._extremes)

    @cached_property
    def _extremes(self) -> list[int]:
        """The least win counts too: where boxes decide, a larger one can close a lost game."""
        endings = (curve + end for curve in range(0, ENDINGS, MARGINS) for end in (1, MARGINS - 1))
        return [self.if_dead, *(self.chance_after(self.result(each)) for each in endings)]

    def __missing__(self, ending: int) -> int:
        self[ending] = worth = stake(self._change(ending), self.unit)
        return worth

    def result(self, ending: int) -> Result:
        """How the ending would be scored."""
        curve, margin = divmod(ending, MARGINS)
        winner = other(self._seat) if curve % 2 else self._seat
        knocker, own, defender = (
            (winner, 1, 1 + margin),
            (winner, 0, margin),
            (other(winner), 1 + margin, 1),
            (winner, 0, margin),
        )[curve // 2]
        return score_knock(
            knocker,
            pair_for(knocker, own, defender),
            self._sheet.rules,
            big_gin=ending >= I_BIG_GIN and self._sheet.rules.big_gin,
            multiplier=self._multiplier,
        ).result

    def chance_after(self, result: Result) -> int:
        """The seat's chance of the match, out of CERTAIN, if the deal ends so."""
        return round_chance(self.sheet_chance, self._sheet, (*self._tables, result), self._seat)

    def _change(self, ending: int) -> int:
        result = self.result(ending)
        points = result.points[self._seat] - result.points[other(self._seat)]
        return self.chance_after(result) - self.if_dead + POINT_WORTH * points


stakes_for = lru_cache(maxsize=16)(Stakes)
