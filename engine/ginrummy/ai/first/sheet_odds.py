"""The first champion's chance of the match. It counts boxes and shutouts roughly or not at all."""

from math import isqrt

from ...rules import Rules
from ...sheet import SEATS, Column, Pair, Seat, Sheet, counts_twice
from ..odds import CERTAIN, lead_chance, race_chance, wins_needed

# The mean and the root mean square of what a deal scores between strong players.
_MEAN_WIN, _DEAL_SWING = 29, 33


def _pace(rules: Rules) -> int:
    """What a round scores, as a percentage of a classic deal."""
    pace = isqrt(10_000 * rules.team_size)
    if rules.spades_double:
        pace += pace // 4
    return pace + pace // 3 if rules.knock_limit == 0 else pace


def _needs(rules: Rules, column: Column, late: Pair) -> tuple[int, int]:
    """The classic points that each side lacks; `late` counts wins that will miss this column."""
    pace = _pace(rules)
    first, second = (
        -(100 * (column.points[side] - rules.target) // pace) + _MEAN_WIN * late[side]
        for side in SEATS
    )
    return first, second


def _outlook(rules: Rules, column: Column, late: Pair = (0, 0)) -> tuple[int, int]:
    """The lead that side 0 can expect in a column, bonuses included, and its standard deviation."""
    if column.closed_by is not None:
        return column.totals[0] - column.totals[1], 0
    mine, theirs = _needs(rules, column, late)
    chance = race_chance(mine, theirs)
    lead = column.points[0] - column.points[1]
    lead += rules.box_bonus * (column.boxes[0] - column.boxes[1])
    lead += rules.game_bonus * (2 * chance - CERTAIN) // CERTAIN
    swing = _DEAL_SWING * _pace(rules) // 100 + rules.box_bonus
    rounds = min(2 * wins_needed(min(mine, theirs)), wins_needed(mine) + wins_needed(theirs) - 1000)
    spread = isqrt(swing * swing * rounds // 1000)
    return lead, spread + 2 * rules.game_bonus * isqrt(chance * (CERTAIN - chance)) // CERTAIN


def _columns_chance(sheet: Sheet) -> int:
    lead = spread = 0
    late = (0, 0)
    for index, column in enumerate(sheet.columns):
        column_lead, column_spread = _outlook(sheet.rules, column, late)
        if column.closed_by is None and counts_twice(index, sheet.rules):
            column_lead, column_spread = 2 * column_lead, 2 * column_spread
        # The same deals decide every column, so their spreads add.
        lead, spread = lead + column_lead, spread + column_spread
        if column.closed_by is None:
            late = (late[0] + (not column.boxes[0]), late[1] + (not column.boxes[1]))
    return lead_chance(lead, spread * spread)


def _series_chance(sheet: Sheet) -> int:
    rules, column, totals = sheet.rules, sheet.columns[0], sheet.totals
    lead = totals[0] - totals[1]
    match_spread = _outlook(rules, Column())[1]
    usual_gain = rules.target + rules.game_bonus // 2 + rules.box_bonus * rules.target // 30
    column_lead, spread = 0, match_spread
    if column.closed_by is None:
        column_lead, spread = _outlook(rules, column)
    lead += column_lead
    furthest = (sum(totals) + abs(lead)) // 2 + usual_gain
    later = max(0, rules.series_target - furthest)
    return lead_chance(lead, spread * spread + match_spread * match_spread * later // usual_gain)


def sheet_chance(sheet: Sheet, side: Seat) -> int:
    """The side's chance, out of CERTAIN, of winning the match against an equal."""
    winner = sheet.winner
    if winner is not None:
        return CERTAIN * (winner == side)
    if sheet.rules.sheet == "three-columns":
        chance = _columns_chance(sheet)
    elif sheet.rules.sheet == "series":
        chance = _series_chance(sheet)
    else:
        chance = race_chance(*_needs(sheet.rules, sheet.columns[0], (0, 0)))
    return CERTAIN - chance if side else chance
