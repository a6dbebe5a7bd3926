"""What one legal move leads to, as far as its seat can tell."""

from functools import cached_property

from ...ai.forecasts import Forecast, take_and_follow
from ...cards import Card, Cards
from ...melds import solver_for
from ...play import TAKE, Action, Kind, SeatView
from ...play.actions import KNOCKS
from ...play.knocking import deadwood_left, hand_after
from ...sheet import Sheet
from ..appraisal import appraiser_for, forecast_of
from ..grading import Option
from ..reading import gin_outs, live_outs

WINS = ("gin", "knock", "undercut")
LOSSES = ("lose-gin", "lose-knock", "lose-undercut")


class Situation:
    """What the moves of one position share."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.solver = solver_for(view.rules)

    @cached_property
    def danger(self) -> dict[Card, int]:
        return appraiser_for(self.view.rules).danger(self.view)

    @cached_property
    def chances_with_no_score(self) -> dict[Action, int]:
        rules = self.view.rules
        return appraiser_for(rules).action_values(self.view._replace(sheet=Sheet.blank(rules)))


class Prospect:
    def __init__(self, view: SeatView, option: Option) -> None:
        self.view, self.option = view, option
        self.action, self.chance = option

    @cached_property
    def forecast(self) -> Forecast:
        return forecast_of(self.view, self.action)

    def share(self, *endings: str) -> int:
        return sum(self.forecast[ending] for ending in endings)

    @cached_property
    def _turns_end(self) -> tuple[SeatView, Action]:
        """A take is judged with the discard or knock that the champion would follow it with."""
        if self.action == TAKE and self.view.rules.has_knocking:
            return take_and_follow(self.view)
        return self.view, self.action

    @property
    def last_action(self) -> Action:
        return self._turns_end[1]

    @property
    def knocks(self) -> bool:
        return self.last_action.kind in KNOCKS

    @property
    def takes(self) -> bool:
        return self.action.kind in (Kind.TAKE, Kind.PILE_KNOCK)

    @cached_property
    def kept(self) -> Cards:
        """The hand at the end of the turn; for a draw or a pass, as it is now."""
        view, action = self._turns_end
        return hand_after(view.hand, action)

    @cached_property
    def deadwood(self) -> int:
        return deadwood_left(*self._turns_end) or 0

    @cached_property
    def outs(self) -> Cards:
        return live_outs(self.view, self.kept)

    @cached_property
    def gin_outs(self) -> Cards:
        return gin_outs(self.view, self.kept)
