"""The first champion, which can miss a gin on the pile, and the levels that lapse from it."""

from functools import lru_cache
from typing import NamedTuple

from ...melds import solver_for
from ...play import DRAW, TAKE, Action, Kind, Phase, SeatView
from ..belief import belief_planes, read_belief
from ..features import (
    I_GIN,
    THEY_GIN,
    USUAL_MARGIN,
    hand_inputs,
    move_inputs,
    set_scene,
    stakes_unit,
    table_inputs,
)
from ..judge import position_of
from ..lapses import beginners_habit, lapses_now
from ..moves import action_for, closes_match, plain_choice, tightest_spread
from ..net import OUTPUT_ONE, load_nets
from ..outs import arrange, build_tables, deadwood_of
from ..position import Choice, Position
from ..stakes import Stakes
from ..weighing import Scales, card_log_odds
from .choices import sensible_choices, take_choice
from .sheet_odds import sheet_chance

_DEADWOOD_TILT = OUTPUT_ONE * 15 // 100


class FirstStakes(Stakes):
    sheet_chance = staticmethod(sheet_chance)

    def _unit(self) -> int:
        return stakes_unit(
            self._change(I_GIN + USUAL_MARGIN), self._change(THEY_GIN + USUAL_MARGIN)
        )


_stakes_for = lru_cache(maxsize=16)(FirstStakes)


class FirstJudge(Scales):
    def __init__(self, view: SeatView, position: Position, net: str) -> None:
        nets = load_nets(net)
        self.position, self.tables = position, build_tables(position.corner, view.rules.ace_value)
        self.stakes = _stakes_for(view.sheet, view.tables, view.seat, view.multiplier)
        log_odds = card_log_odds(position, belief_planes(position), nets.belief, 3)
        self.belief = read_belief(position, log_odds)
        self.scene = set_scene(position, self.belief, self.tables)
        self._known = position, self.belief, self.scene
        super().__init__(nets.policy, table_inputs(*self._known, self.stakes, self.tables))

    def hand_inputs(self, kept: int) -> tuple[int, ...]:
        return hand_inputs(*self._known, kept, self.stakes, self.tables)

    def move_inputs(self, choice: Choice) -> tuple[int, ...]:
        return move_inputs(*self._known, choice, self.tables)

    def pick(self, options: list[Choice]) -> Choice:
        def appeal(choice: Choice) -> int:
            deadwood = deadwood_of(arrange(choice.kept, self.tables)[0])
            return self.weigh(choice).preference - _DEADWOOD_TILT * deadwood

        known = self.scene, self.stakes, self.tables
        return max([each for each in options if closes_match(each, *known)] or options, key=appeal)


class FirstChampion(NamedTuple):
    net: str

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        if view.phase is Phase.FORCED_DRAW:
            return DRAW
        rules = view.rules
        if (
            view.phase is Phase.DISCARD
            and rules.big_gin
            and rules.big_gin_bonus >= rules.gin_bonus
            and solver_for(rules).deadwood(view.hand) == 0
        ):
            return Action(Kind.BIG_GIN)
        position = position_of(view)
        options = sensible_choices(position, build_tables(position.corner, rules.ace_value))
        if len(options) == 1:
            return action_for(view, options[0])
        judge = FirstJudge(view, position, self.net)
        action = action_for(view, judge.pick(options))
        if action.kind in (Kind.KNOCK, Kind.PILE_KNOCK) and rules.layoffs:
            return action._replace(spread=tightest_spread(view, action, judge.belief))
        return action


class FirstLapsing(NamedTuple):
    net: str
    percent: int
    worst: int

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        if lapses_now(view, seed, self.percent):
            position, habit = position_of(view), beginners_habit(view, seed)
            judge = FirstJudge(view, position, self.net)
            choice = (
                take_choice(position, judge.tables) if habit == TAKE else plain_choice(view, habit)
            )
            best = judge.pick(sensible_choices(position, judge.tables))
            if 100 * judge.shortfall(choice, best) <= self.worst * OUTPUT_ONE:
                return habit
        return FirstChampion(self.net)(view, seed)
