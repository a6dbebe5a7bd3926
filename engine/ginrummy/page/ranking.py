"""Every move of a position as JSON, with its chance, its endings and the reason for its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import by_rank, card_texts
from ..coach.appraisal import WHOLE
from ..coach.grading import Grade, Option
from ..coach.move_words import move_words
from ..coach.reasons import Advice, Theme, Why
from ..play import SeatView
from .table import move_json

if TYPE_CHECKING:
    from .replies import coaching as replies


def option_json(view: SeatView, option: Option) -> replies.Option:
    return {
        "move": move_json(view, option.action),
        "words": move_words(view, option.action),
        "chance": option.chance / WHOLE,
    }


def lesson_of(view: SeatView, why: Why) -> Theme | None:
    """The lessons are about the knocking games."""
    return why.theme if view.rules.has_knocking else None


def ranking_json(advice: Advice) -> replies.Ranking:
    options, pair = advice.options, advice.knock_or_wait
    return {
        "moves": [_ranked_json(advice, option) for option in options],
        "knock_or_wait": pair and (options.index(pair[0]), options.index(pair[1])),
    }


def _ranked_json(advice: Advice, option: Option) -> replies.RankedMove:
    verdict, why = advice.verdict(option.action), advice.why(option.action)
    forecast = advice.prospect(option.action).forecast
    return {
        **option_json(advice.view, option),
        "grade": Grade.BEST if verdict.grade is Grade.OBVIOUS else verdict.grade,
        "cost": verdict.cost / WHOLE,
        "endings": {ending: share / WHOLE for ending, share in forecast.items() if share},
        "why": {
            "said": why.said,
            "against": why.against,
            "cards": card_texts(by_rank(why.cards)),
            "theme": lesson_of(advice.view, why),
        },
    }
