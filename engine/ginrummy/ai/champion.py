"""The strongest player: the choice that the policy net likes best."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..play import DRAW, TAKE, Action, Phase, SeatView
from ..play.actions import KNOCKS
from ..play.knocking import deadwood_left
from ..play.showdown import takes_layoffs
from .judge import Judge, judge_of
from .moves import action_for, closes_match, plain_choice, tightest_spread
from .net import OUTPUT_ONE
from .options import best_take
from .outs import arrange, deadwood_of
from .position import Choice

# Near-ties go to the lower count; the net alone is too ready to throw an ace and keep a king.
DEADWOOD_TILT = OUTPUT_ONE * 15 // 100
# Preference and edge are taught apart and err apart, so each can correct the other.
EDGE_WEIGHT = 150


class Champion(NamedTuple):
    """Plays to win the match. Nothing is left to chance, so the seed is not used."""

    net: str

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        if view.phase is Phase.FORCED_DRAW:
            return DRAW
        judge = judge_of(view, self.net)
        return in_full(view, judge, favourite(view, judge))


def usual_appeal(judge: Judge, choice: Choice) -> int:
    """How much the champion likes a choice, as log-odds out of OUTPUT_ONE."""
    deadwood = deadwood_of(arrange(choice.kept, judge.tables)[0])
    rating = judge.weigh(choice)
    return rating.preference + EDGE_WEIGHT * rating.edge - DEADWOOD_TILT * deadwood


def choose(view: SeatView, judge: Judge, appeal: Callable[[Choice], int]) -> Action:
    """The move of a player with this taste among the champion's options, which never miss gin."""
    if view.phase is Phase.FORCED_DRAW:
        return DRAW
    return in_full(view, judge, _best(judge.options, appeal))


def favourite(view: SeatView, judge: Judge) -> Choice:
    """The champion's choice."""
    if view.phase is Phase.FORCED_DRAW:
        return plain_choice(view, DRAW)
    # Training seldom meets an early knock that ends the match, and the net dawdles there.
    closing = [each for each in judge.options if is_closing(judge, each)]
    return _best(closing or judge.options, partial(usual_appeal, judge))


def is_closing(judge: Judge, choice: Choice) -> bool:
    return closes_match(choice, judge.scene, judge.stakes, judge.tables)


def choice_for(view: SeatView, judge: Judge, action: Action) -> Choice:
    """A legal action as the nets see it."""
    if action == TAKE:
        return best_take(view.hand, view.pile[-1], judge.position.corner, judge.tables)[1]
    return plain_choice(view, action)


def _best(options: list[Choice], appeal: Callable[[Choice], int]) -> Choice:
    return max(options, key=appeal) if len(options) > 1 else options[0]


def in_full(view: SeatView, judge: Judge, choice: Choice) -> Action:
    """The choice as an action, with a spread if they may lay off on it."""
    action = action_for(view, choice)
    if action.kind not in KNOCKS:
        return action
    gin = deadwood_left(view, action) == 0
    if not takes_layoffs(view.rules, gin=gin):
        return action
    return action._replace(spread=tightest_spread(view, action, judge.belief, 0 if gin else None))
