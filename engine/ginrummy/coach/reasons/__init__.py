"""Why a move is better than another, in a gin player's words and from countable things."""

from functools import cached_property
from typing import NamedTuple

from ...cards import Cards
from ...messages import Message, say
from ...play import Action, SeatView
from ...play.actions import KNOCKS
from ..grading import Option, Verdict, ranked, verdict_among
from .comparing import last_resort, points_for
from .points import Theme as Theme
from .prospects import Prospect, Situation

# A hint looks this far down the list for a move that the best can be told from.
_RIVALS_TRIED = 4
# What a move gives up is mentioned from this weight.
_WORTH_CONCEDING = 400


class Why(NamedTuple):
    """Why the best move is better than `rival`.

    `said` opens with the deciding fact, which `cards` show. `against` is what it gives up.
    """

    rival: Action | None
    theme: Theme | None
    said: list[Message]
    cards: Cards = 0
    against: Message | None = None


class Advice:
    """All that the coach can say of one position. Each part is worked out when first wanted."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.options = ranked(view)
        self._situation = Situation(view)
        self._prospects = {option.action: Prospect(view, option) for option in self.options}

    @property
    def best(self) -> Option:
        return self.options[0]

    def prospect(self, action: Action) -> Prospect:
        return self._prospects[action._replace(spread=())]

    def verdict(self, action: Action) -> Verdict:
        return verdict_among(self.view, self.options, action)

    @cached_property
    def knock_or_wait(self) -> tuple[Option, Option] | None:
        """The best way to end the deal and the best way to play on, where there are both."""
        knocks = [option for option in self.options if option.action.kind in KNOCKS]
        others = [option for option in self.options if not self.prospect(option.action).knocks]
        return (knocks[0], others[0]) if knocks and others else None

    def why(self, action: Action) -> Why:
        """Why the best move beats this one or, if this is the best, its nearest rival."""
        best, move = self.prospect(self.best.action), self.prospect(action)
        if move is not best:
            return self._compare(best, move)
        rivals = [option.action for option in self.options[1 : 1 + _RIVALS_TRIED]]
        if not rivals:
            return Why(None, None, [say("reason.only_move")])
        if self.knock_or_wait and self.best in self.knock_or_wait:
            rivals = [option.action for option in self.knock_or_wait if option != self.best]
        whys = [self._compare(best, self.prospect(rival)) for rival in rivals]
        # That some worse move would break a meld says nothing of the real choice.
        return next((why for why in whys if why.theme not in (None, Theme.MELDS)), whys[0])

    def _compare(self, best: Prospect, rival: Prospect) -> Why:
        at = self._situation
        points = points_for(at, best, rival) if best.chance > rival.chance else []
        if not points:
            return Why(rival.action, None, [last_resort(at, best, rival).message])
        lead, *others = points
        # A knock's risk is always named, or else what waiting stands to win.
        by_theme = {point.theme: [point.message] for point in others}
        support = by_theme.get(Theme.UNDERCUT) or by_theme.get(Theme.WAIT, [])
        against = [p.message for p in points_for(at, rival, best) if p.weight >= _WORTH_CONCEDING]
        return Why(
            rival.action,
            lead.theme,
            [lead.message, *support],
            lead.cards,
            next(iter(against), None),
        )
