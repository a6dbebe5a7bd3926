"""The chance of winning the match: between deals, in a deal, and after each move."""

from ...ai.mahjong_net.going_out import odds_out, points_out
from ...ai.mahjong_net.judge import Judge, hand_range
from ...ai.mahjong_net.player import action_for, favourite
from ...ai.mahjong_net.position import Move
from ...ai.mahjong_net.race import DECIDED, Race, odds_after, stated_chance
from ...ai.mahjong_net.translation import move_of
from ...ai.net import OUTPUT_ONE
from ...ai.odds import CERTAIN
from ...ai.values import WHOLE
from ...play import Action, SeatView, legal_actions
from ...sheet import Result, Seat, Sheet, other
from .endings import DEAD, is_way_out, possible_endings
from .judging import judge_of, undecided
from .rewinding import last_own_move


def chance_between_deals(sheet: Sheet, side: Seat, tables: tuple[Result, ...] = ()) -> int:
    """The side's chance, given the sheet and any result that is not yet on it."""
    sheet = sheet.after(tables) if tables else sheet
    if sheet.winner is not None:
        return WHOLE * (sheet.winner == side)
    totals, rules = sheet.totals, sheet.rules
    race = Race(totals[side], totals[other(side)], rules.target, rules.gin_bonus)
    return undecided(stated_chance(odds_after(race, 0, 0)))


def win_chance(view: SeatView) -> int:
    """The seat's chance with the best play, in a deal that is not over.

    While the opponent is to move, this is the value of the seat's own last move.
    """
    if view.turn != view.seat:
        then, action = last_own_move(view)
        return undecided(judge_of(then).chance_after(move_of(then, action)))
    judge = judge_of(view)
    return _price(judge, favourite(judge, view))


def action_values(view: SeatView) -> dict[Action, int]:
    """The chance after each legal action. The player's own comes first, and none is higher."""
    actions = legal_actions(view)
    if not actions:
        return {}
    judge = judge_of(view)
    best = favourite(judge, view)
    top, (odds, _, odds_swing, _) = _price(judge, best), judge.scene.stakes
    swing = (stated_chance(odds + odds_swing) - stated_chance(odds - odds_swing)) // 2

    def value(move: Move) -> int:
        if _reckoned(judge, move) is not None:
            return min(top, _price(judge, move))
        if _reckoned(judge, best) is not None:
            # The net may see no cost in passing up what a rule picks.
            return min(max(0, top - 1), _price(judge, move))
        # Edges part two moves far better than their chances do.
        gap = max(0, judge.opinion(best).edge - judge.opinion(move).edge)
        return max(1, top - gap * swing * WHOLE // (OUTPUT_ONE * CERTAIN))

    return {action_for(view, best): top} | {each: value(move_of(view, each)) for each in actions}


def _price(judge: Judge, move: Move) -> int:
    reckoned = _reckoned(judge, move)
    return undecided(judge.chance_after(move)) if reckoned is None else reckoned


def _reckoned(judge: Judge, move: Move) -> int | None:
    """The chance that the score gives, if the move settles how the deal ends."""
    position = judge.position
    if not is_way_out(judge, move):
        is_dead = possible_endings(judge, move) == [DEAD]
        return undecided(stated_chance(judge.scene.stakes.odds)) if is_dead else None
    points = points_out(move, judge.layout(move))
    worst, best = (odds_out(position, points, hand) for hand in hand_range(position))
    if worst == DECIDED:
        return WHOLE
    return 0 if best == -DECIDED else undecided(judge.chance_out(points))
