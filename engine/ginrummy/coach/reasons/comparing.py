"""Setting two moves side by side."""

from collections.abc import Iterator
from operator import attrgetter

from ...messages import say
from ...play import Kind
from ...play.turns import is_last_turn, offers_last_card
from ..appraisal import in_hundred
from ..move_words import move_words
from .discards import discard_points
from .knocks import knock_points
from .melding import melding_points
from .pickups import pickup_points
from .points import Point
from .prospects import LOSSES, WINS, Prospect, Situation


def points_for(at: Situation, good: Prospect, bad: Prospect) -> list[Point]:
    """The facts that favour one move over another, heaviest first. None favours both."""
    if _end_dead(at, good, bad):
        return []
    knocking = at.view.rules.has_knocking
    kinds = [knock_points, pickup_points] if knocking else [melding_points]
    if good.action.kind is bad.action.kind is Kind.DISCARD:
        kinds = [discard_points]
    points = (point for kind in kinds for point in kind(at, good, bad))
    return sorted(points, key=attrgetter("weight"), reverse=True)


def _end_dead(at: Situation, *moves: Prospect) -> bool:
    view = at.view
    last = is_last_turn(view.stock_size, view.takes_in_a_row)
    discards = all(move.action.kind is Kind.DISCARD and move.kept for move in moves)
    return discards and last and not offers_last_card(view.rules, view.stock_size)


def last_resort(at: Situation, good: Prospect, bad: Prospect) -> Point:
    """What can still be said for a move that no countable fact favours."""
    view = at.view
    if _end_dead(at, good, bad):
        return Point(0, None, say("reason.dead_deal"))
    if good.chance > bad.chance:
        estimate = Point(0, None, say("reason.no_difference"))
        return max(_forecast_gaps(at, good, bad), key=attrgetter("weight"), default=estimate)
    if good.action.kind is Kind.DISCARD and offers_last_card(view.rules, view.stock_size):
        return Point(0, None, say("reason.last_discard", limit=view.knock_limit))
    return Point(
        0,
        None,
        say("reason.equal", one=move_words(view, good.action), other=move_words(view, bad.action)),
    )


def _forecast_gaps(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    wanted: dict[str, tuple[int, tuple[str, ...]]] = {"wins": (1, WINS), "loses": (-1, LOSSES)}
    if at.view.rules.has_knocking:
        wanted |= {"gin": (1, ("gin",)), "their_gin": (-1, ("lose-gin",))}
    for name, (sign, endings) in wanted.items():
        mine, others = in_hundred(good.share(*endings)), in_hundred(bad.share(*endings))
        if (gap := sign * (mine - others)) > 0:
            other = move_words(at.view, bad.action)
            said = say("reason.forecast", ending=name, mine=mine, other=other, others=others)
            yield Point(gap, None, said)
