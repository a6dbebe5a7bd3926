"""The chance of winning the race to the target, and what a deal's ending is worth in it.

The log-odds are fitted to a briefly trained net's matches, and the released net learned from them.
"""

from math import isqrt
from typing import NamedTuple

from ..odds import CERTAIN, DOUBLING, logistic

DECIDED = 20 * DOUBLING  # The log-odds of a match that is over.
WORTH_ONE = 1 << 10
# Every point counts a little, so that a match as good as won or lost is still played properly.
_POINT_WORTH = CERTAIN // 1000
_TEMPERED_PERCENT = 74


class Race(NamedTuple):
    """The sheet before a deal, from one side."""

    mine: int
    theirs: int
    target: int
    gin_bonus: int


class Stakes(NamedTuple):
    """The log-odds and chance if the deal is dead, and how far a usual margin moves each."""

    odds: int
    chance: int
    odds_swing: int
    chance_swing: int


def usual_margin(gin_bonus: int) -> int:
    """The root mean square of the gap between the two scores of a deal."""
    return isqrt(67 * 67 + (55 + gin_bonus) * (55 + gin_bonus))


def _odds_per_margin(race: Race, leading_score: int) -> int:
    pace = 68 + race.gin_bonus // 2
    hundredths_of_deals = 115 + 100 * max(0, race.target - leading_score) // pace
    return 62_800 // isqrt(100 * hundredths_of_deals)


def odds_after(race: Race, my_points: int, their_points: int) -> int:
    """The log-odds of winning the match against an equal, once these points are written."""
    mine, theirs = race.mine + my_points, race.theirs + their_points
    leading_score, lead = max(mine, theirs), abs(mine - theirs)
    if lead and leading_score >= race.target:
        size = DECIDED
    else:
        per_margin = _odds_per_margin(race, leading_score)
        size = min(DECIDED - 1, lead * per_margin // usual_margin(race.gin_bonus))
    return size if mine > theirs else -size


def stated_chance(odds: int) -> int:
    """The chance, out of CERTAIN, between fully trained players, whose deals swing more."""
    return logistic(odds if abs(odds) == DECIDED else odds * _TEMPERED_PERCENT // 100)


def stakes_of(race: Race) -> Stakes:
    odds, swing = odds_after(race, 0, 0), _odds_per_margin(race, max(race.mine, race.theirs))
    chance_swing = (logistic(odds + swing) - logistic(odds - swing)) // 2
    return Stakes(odds, logistic(odds), swing, chance_swing)


def worth(race: Race, stakes: Stakes, my_points: int, their_points: int) -> int:
    """What an ending gains over a dead deal. A usual margin gains about WORTH_ONE."""
    odds, usual = odds_after(race, my_points, their_points), usual_margin(race.gin_bonus)
    margin = my_points - their_points
    if abs(odds) == DECIDED:
        # Or a player with no hope would hurry to lose by little.
        margin = 2 * usual * odds // DECIDED
    gain = logistic(odds) - stakes.chance + _POINT_WORTH * margin
    return WORTH_ONE * gain // (stakes.chance_swing + _POINT_WORTH * usual)
