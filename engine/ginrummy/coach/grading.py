"""Ranking the moves of a position, and grading the one that was played."""

from enum import StrEnum
from typing import NamedTuple

from ..ai.levels import bot
from ..play import Action, Kind, SeatView
from ..play.referee import goes_gin
from .appraisal import WHOLE, appraiser_for, stakes

# In basis points of the deal's stakes. Below the first, the values' own error could explain a gap.
MISTAKE = 800
BLUNDER = 2000


class Grade(StrEnum):
    FORCED = "forced"
    OBVIOUS = "obvious"
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Option(NamedTuple):
    action: Action
    chance: int


class Verdict(NamedTuple):
    """One decision. `severity` is its cost in basis points of the deal's stakes."""

    view: SeatView
    grade: Grade
    played: Option
    best: Option
    severity: int

    @property
    def cost(self) -> int:
        return self.best.chance - self.played.chance

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def counts(self) -> bool:
        return self.grade not in (Grade.FORCED, Grade.OBVIOUS)


def ranked(view: SeatView) -> list[Option]:
    """Every legal move, best first."""
    chances = appraiser_for(view.rules).action_values(view)
    options = sorted((Option(*pair) for pair in chances.items()), key=lambda option: -option.chance)
    if len(options) > 1 and options[0].chance == options[1].chance:
        # Rounding hides small gaps, most of all when the match is all but decided.
        choice = bot("champion")(view, 0)._replace(spread=())
        options.sort(key=lambda option: (-option.chance, option.action != choice))
    return options


def severity(view: SeatView, better: Option, worse: Option) -> int:
    size = (better.chance - worse.chance) * WHOLE // stakes(view)
    # With the match all but decided, throwing gin away costs little, and is a mistake still.
    wastes_gin = worse.action.kind is Kind.DISCARD and goes_gin(view, better.action)
    return max(size, MISTAKE) if better.chance > worse.chance and wastes_gin else size


def judge(view: SeatView, action: Action) -> Verdict:
    """Grade a legal move. A knock is graded as if it had the best spread."""
    return verdict_among(view, ranked(view), action)


def verdict_among(view: SeatView, options: list[Option], action: Action) -> Verdict:
    """As `judge`, where the moves are already ranked."""
    best, plain = options[0], action._replace(spread=())
    played = next(option for option in options if option.action == plain)
    if len(options) == 1:
        return Verdict(view, Grade.FORCED, played, played, 0)
    if played.chance == best.chance:
        # Obvious: clearly right, and found even by the simplest bot.
        obvious = severity(view, best, options[1]) >= MISTAKE and bot("simple")(view, 0) == plain
        return Verdict(view, Grade.OBVIOUS if obvious else Grade.BEST, played, played, 0)
    size = severity(view, best, played)
    grade = Grade.CLOSE if size < MISTAKE else Grade.MISTAKE if size < BLUNDER else Grade.BLUNDER
    return Verdict(view, grade, played, best, size)
