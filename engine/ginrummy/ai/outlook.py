"""The chance of winning the match between deals, with the sheet scored as it really is.

Each open game is split by who closes it, and whether with a shutout. Within each case the final
totals are taken as normal. Scores are in hundredths of a point and wins in thousandths, so that
one more point always shows. Fitted constants are judged by `benchmarks/sheet_chances.py`.
"""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from ..rules import Rules
from ..sheet import Column, Pair, Seat, Sheet, counts_twice, other
from .odds import CERTAIN, lead_chance, wins_needed

_POINT, _WIN = 100, 1000

# Between champions: the mean deadwood margin of each ending, and the variance within one.
_KNOCK_MARGIN, _GIN_MARGIN, _UNDERCUT_MARGIN, _MARGIN_VARIANCE = 20, 18, 3, 160
# Of a thousand won deals, those that each point of the knock limit makes knocks and undercuts.
_KNOCKS, _UNDERCUTS = 55, 11
_USUAL_CARD_LIMIT = 7
# A great undercut penalty would cancel all progress, but then players would knock less.
_LEAST_WIN = 10 * _POINT
# As in `race_chance`: the variance that each win needed adds to a race, and a sure part of it.
_RACE_VARIANCE, _RACE_SURE = 1550, 1_600_000

# The rest are percentages, fitted to resampled self-play.
# The variance of a race whose closer may yet lose the match, by that of `race_chance`.
_RACE_WIDTH = 106
# The closer's expected surplus of wins grows with the length of the race and with its imbalance.
_SURPLUS_BY_LENGTH, _SURPLUS_BY_IMBALANCE = 200, 29
# The variance of the loser's wins is held down by each side's need.
_ROOM_BY_CLOSER, _ROOM_BY_LOSER = 85, 17
# Of their variances: the closing deal's part in the margin, and that of the boxes on the way.
_CLOSING_NOISE, _BOX_NOISE = 35, 67
# From far off, a closer passes the target by this much of a win, and takes fewer wins than most.
_OVERSHOOT, _CLOSERS_WINS = 27, 82
# How far the luck of two open games differs.
_DISAGREEMENT = 44
# A later game of a series: its winner's surplus and its variance, by the wins that it takes.
_GAME_SURPLUS, _GAME_VARIANCE = 123, 37
# The variance added by games after the next, and the part of a game that a series overruns by.
_LATER_VARIANCE, _OVERRUN = 275, 13
# The variance of the closer's total, by a win's worth, and of the loser's, by the margin's.
_CLOSERS_NOISE, _LOSERS_NOISE = 16, 88


class _Pace(NamedTuple):
    """What a won round brings."""

    mean: int
    variance: int
    # Mean square over squared mean, in thousandths: wins of uneven size make a race luckier.
    scatter: int
    box_bonus: int
    worth: int


@lru_cache(maxsize=16)
def _pace_of(rules: Rules) -> _Pace:
    limit = _USUAL_CARD_LIMIT if rules.knock_limit == "card" else rules.knock_limit
    knocks, undercuts = _KNOCKS * limit, _UNDERCUTS * limit
    gins = _WIN - knocks - undercuts
    # A bonus beyond the target closes a game no sooner.
    knock = _KNOCK_MARGIN + min(rules.knock_bonus, rules.target)
    gin = _GIN_MARGIN + min(rules.gin_bonus, rules.target)
    undercut = _UNDERCUT_MARGIN + min(rules.undercut_bonus, rules.target)
    endings = ((knocks, knock), (gins, gin), (undercuts, undercut * (-1) ** rules.undercut_penalty))
    mean = max(_LEAST_WIN, sum(share * points for share, points in endings) * _POINT // _WIN)
    square = sum(share * (points**2 + _MARGIN_VARIANCE) for share, points in endings)
    square = square * _POINT**2 // _WIN
    if rules.spades_double:
        mean, square = mean * 5 // 4, square * 7 // 4
    if rules.team_size > 1:
        # The net of several tables is near normal, so its mean size is 0.8 of its deviation.
        mean = isqrt(square * rules.team_size) * 4 // 5
        mean += rules.sweep_bonus * _POINT >> rules.team_size - 1
        square = mean * mean * 25 // 16
    boxes = _WIN + gins * rules.gin_boxes + undercuts * rules.undercut_boxes
    bonus = rules.box_bonus * boxes * _POINT // _WIN
    return _Pace(mean, square - mean**2, 1000 * square // mean**2, bonus, mean + bonus)


_CLASSIC = _pace_of(Rules())


@lru_cache(maxsize=1024)
def _wins(points: int, pace: _Pace) -> int:
    """`wins_needed` at this pace, with no steps from rounding."""
    whole, part = divmod(max(1, points) * _CLASSIC.mean, pace.mean)
    fewer = wins_needed(whole)
    return fewer + (wins_needed(whole + 1) - fewer) * part // pace.mean


def _race(mine: int, theirs: int, scatter: int) -> int:
    variance = _RACE_VARIANCE * (mine + theirs) - _RACE_SURE
    return lead_chance(theirs - mine, variance * scatter // _CLASSIC.scatter)


def _closing_points(rules: Rules, pace: _Pace, wins: int) -> tuple[int, int]:
    """The points of a side that closes a game, and the bonuses that it gains on the way."""
    boxes = pace.box_bonus * (_WIN + _CLOSERS_WINS * (wins - _WIN) // 100) // _WIN
    # From one point short, nearly the whole win is beyond the target.
    beyond = (_OVERSHOOT * pace.mean + (100 - _OVERSHOOT) * pace.mean * _WIN**2 // wins**2) // 100
    return rules.target * _POINT + beyond, rules.game_bonus * _POINT + boxes


class _Close(NamedTuple):
    """One side's closing of a game. `total` and `margin` are for when it is no shutout."""

    chance: int
    total: int
    margin: int
    spread: int
    shutout_chance: int
    shutout_total: int


def _closes(rules: Rules, pace: _Pace, column: Column, late: Pair) -> list[_Close]:
    """Each side's close; `late` counts wins that will miss this column."""
    wins = [_wins(rules.target - points, pace) for points in column.points]
    needs = wins[0] + late[0] * _WIN, wins[1] + late[1] * _WIN
    scatter = _RACE_WIDTH * pace.scatter // 100
    first_closes = _race(*needs, scatter)
    length = _SURPLUS_BY_LENGTH * _WIN * sum(needs) * pace.scatter // _CLASSIC.scatter
    surplus = isqrt((length + _SURPLUS_BY_IMBALANCE * (needs[0] - needs[1]) ** 2) // 100)
    box, worth, series = rules.box_bonus * _POINT, pace.worth, rules.sheet == "series"
    spoiled = column.saw_dead_round and rules.dead_spoils_shutout and not series
    closes = []
    for side, chance in enumerate((first_closes, CERTAIN - first_closes)):
        loser = other(side)
        # Weighted by their chances, the two surpluses cancel, as they must between equals.
        ahead = surplus * (CERTAIN - chance) // CERTAIN + (late[loser] - late[side]) * _WIN
        margin = (column.points[side] - column.points[loser] + rules.game_bonus) * _POINT
        margin += box * (column.boxes[side] - column.boxes[loser]) + ahead * worth // _WIN
        mine = _ROOM_BY_CLOSER * _WIN * needs[side]
        theirs = _ROOM_BY_LOSER * (wins[loser] - _WIN) ** 2
        variance = mine * theirs // (mine + theirs) * worth**2 // _WIN**2
        variance += _CLOSING_NOISE * pace.variance
        variance += _BOX_NOISE * box * (pace.box_bonus + box * (wins[side] - 2 * _WIN) // _WIN)
        points, bonuses = _closing_points(rules, pace, wins[side])
        total = points + bonuses + box * column.boxes[side]
        shutout, shutout_total = 0, margin
        if rules.shutout and not column.boxes[loser] and not spoiled:
            shutout = min(chance, _race(needs[side], (late[loser] + 1) * _WIN, scatter))
            amounts = {"points": points, "total": total, "flat": rules.game_bonus * _POINT}
            shutout_total = total + amounts["flat" if series else rules.shutout_pays]
            # Shutouts are the widest wins, so the others are narrower.
            margin -= (total - margin) * shutout // max(1, chance)
        closes.append(_Close(chance, total, margin, isqrt(variance // 100), shutout, shutout_total))
    return closes


def _games_chance(sheet: Sheet, pace: _Pace) -> int:
    """Side 0's chance, out of CERTAIN squared, of the higher total once every game is closed.

    The same deals decide every game, so the cases lie on one scale of luck. This walks it from
    side 0's best to its worst, and at each step one game goes differently.
    """
    lead = spread = swings = apart = 0
    late, steps = (0, 0), [(CERTAIN, 0, 0)]
    for index, column in enumerate(sheet.columns):
        if column.closed_by is not None:
            totals = column.totals
            lead += (totals[0] - totals[1]) * _POINT
            continue
        times = 1 + counts_twice(index, sheet.rules)
        won, lost = _closes(sheet.rules, pace, column, late)
        lead, spread = lead + times * won.shutout_total, spread + times * won.spread
        turn = times * (won.margin + lost.margin)
        steps += (
            (won.shutout_chance, times * (won.shutout_total - won.margin), 0),
            (won.chance, turn, times * (lost.spread - won.spread)),
            (CERTAIN - lost.shutout_chance, times * (lost.shutout_total - lost.margin), 0),
        )
        swing = abs(turn) * isqrt(won.chance * lost.chance) // CERTAIN
        swings, apart = swings + swing, apart + 2 * swing * swings
        late = (late[0] + (not column.boxes[0]), late[1] + (not column.boxes[1]))
    noise = _DISAGREEMENT * apart // 100
    chance = passed = 0
    for luck, fall, widening in sorted(steps):
        if luck > passed:
            chance += (luck - passed) * lead_chance(lead, spread * spread + noise)
        passed, lead, spread = luck, lead - fall, spread + widening
    return chance


def _series_chance(sheet: Sheet, pace: _Pace) -> int:
    """Side 0's chance of a series, out of CERTAIN squared: this game, the next, then a normal."""
    rules, goal = sheet.rules, sheet.rules.series_target * _POINT
    wins, win_square = _wins(rules.target, pace), pace.worth**2
    gain, game_square = sum(_closing_points(rules, pace, wins)), win_square * wins // _WIN
    game_margin = rules.game_bonus * _POINT + _GAME_SURPLUS * isqrt(game_square) // 100
    game_variance = _GAME_VARIANCE * game_square // 100

    def after_next(winner: int, loser: int, variance: int) -> int:
        winner, loser = winner + gain, loser + gain - game_margin
        short = max(0, goal - max(winner, loser) + _OVERRUN * gain // 100)
        later = _LATER_VARIANCE * game_margin**2 * short // (100 * gain)
        return lead_chance(winner - loser, variance + game_variance + later)

    def after_this(winner: int, loser: int, variance: int) -> int:
        goes_on = lead_chance(goal - winner, _CLOSERS_NOISE * win_square // 100)
        goes_on = goes_on * lead_chance(goal - loser, _LOSERS_NOISE * variance // 100) // CERTAIN
        later = after_next(winner, loser, variance) + CERTAIN - after_next(loser, winner, variance)
        now = lead_chance(winner - loser, variance)
        return now + goes_on * (later // 2 - now) // CERTAIN

    totals, chance = sheet.totals, 0
    for side, close in enumerate(_closes(rules, pace, sheet.columns[0], (0, 0))):
        mine, theirs = totals[side] * _POINT, totals[other(side)] * _POINT
        for weight, closers, losers in (
            (close.chance - close.shutout_chance, close.total, close.total - close.margin),
            (close.shutout_chance, close.shutout_total, 0),
        ):
            if weight:
                wins_series = after_this(mine + closers, theirs + losers, close.spread**2)
                chance += weight * (CERTAIN - wins_series if side else wins_series)
    return chance


def sheet_chance(sheet: Sheet, side: Seat) -> int:
    """The side's chance, out of CERTAIN, of winning a match of knocking gin against an equal."""
    winner, rules = sheet.winner, sheet.rules
    if winner is not None:
        return CERTAIN * (winner == side)
    pace = _pace_of(rules)
    if rules.sheet == "first":
        first, second = (_wins(rules.target - points, pace) for points in sheet.columns[0].points)
        fine = _race(first, second, pace.scatter) * CERTAIN
    elif rules.sheet == "series":
        fine = _series_chance(sheet.turned(), pace)
    else:
        fine = _games_chance(sheet, pace)
    against = CERTAIN * CERTAIN - fine
    # Rounding the smaller chance treats the sides alike.
    underdogs = max(1, min(fine, against) // CERTAIN)
    return underdogs if (fine < against) == (side == 0) else CERTAIN - underdogs
