"""Requests for the analysis board, which puzzles and lessons are played on too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import card_texts
from ...coach.reasons import Advice
from ...errors import GinError
from ...play import parse_action
from ...play.referee import check
from ...rules import HAND_SIZE
from ...session import Session
from ..board import entered_from, reached, seen_json
from ..match import update_json
from ..ranking import ranking_json
from ..requests import BoardMoveRequest, BoardRequest, EnteredPosition
from ..table import spreads_json

if TYPE_CHECKING:
    from ..replies.coaching import Board, CheckedMove, CheckedPosition


def board(request: BoardRequest) -> Board:
    point = reached(request["start"], request["line"])
    state = update_json(Session(point.record, len(request["line"])), point.seat)["state"]
    state["can_take_back"] = False
    view = point.view
    return {
        "state": state,
        "frames": point.frames,
        "ranking": None if view is None else ranking_json(Advice(view)),
        # An entered position's earlier turns are only a guess.
        "seen": None if view is None or "entered" in request["start"] else seen_json(view),
    }


def board_move(request: BoardMoveRequest) -> CheckedMove:
    view = Session(reached(request["start"], request["line"]).record).persons_view()
    action = check(view, parse_action(request["action"]))
    return {"action": str(action._replace(spread=())), "spreads": spreads_json(view, action)}


def check_position(request: EnteredPosition) -> CheckedPosition:
    entered, problem, guessed = entered_from(request), None, []
    try:
        entered.match()
        guessed = card_texts(entered.guessed_pile())
    except GinError as error:
        problem = error.said
    return {
        "problem": problem,
        "stock": max(0, entered.fullest_stock),
        "guessed": guessed,
        "has_drawn": len(entered.hand) > HAND_SIZE,
        "needs_knock_card": entered.needs_knock_card,
    }
