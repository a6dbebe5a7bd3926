"""The analysis board: a position, and a line of moves tried from it against the computer."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..cards import PACK, Card, card_texts, cards_in, mask_of
from ..errors import GinError
from ..match.entered import Entered
from ..match.record import Player, Record
from ..match.rounds import Match
from ..match.staged import Staged, score_range
from ..messages import say
from ..notation import parse_card, parse_cards
from ..play import Kind, SeatView, parse_action
from ..players import seated
from ..rules import Rules
from ..session import Session
from ..sheet import Seat, other
from . import rematch
from .match import update_json
from .operations.arguments import rules_of
from .replays import replayed
from .requests import BoardStart, EnteredPosition, RuleChoice, StagedDeal
from .table import optional_card

if TYPE_CHECKING:
    from .replies import coaching as replies
    from .replies.table import Frame

# More than any deal has, but for one of endless takes.
LONGEST_LINE = 200


class Reached(NamedTuple):
    """`frames` show the line's last move, and the computer's answer."""

    record: Record
    seat: Seat
    frames: list[Frame]

    @property
    def view(self) -> SeatView | None:
        """None once the deal is over."""
        match = self.record.match
        return None if match.in_play is None else match.view(self.seat)


def reached(start: BoardStart, line: list[str]) -> Reached:
    if len(line) > LONGEST_LINE:
        raise GinError("too_large", say("error.line_too_long", limit=LONGEST_LINE))
    return _reached(json.dumps(start), tuple(line))


@lru_cache(maxsize=64)
def _reached(start: str, line: tuple[str, ...]) -> Reached:
    if not line:
        record = _record_at(json.loads(start))
        # The chances are those of the whole match, so the table shows its target.
        match = record.match._replace(round_limit=None)
        # A board that is worked out again must not look like a new game.
        record = record._replace(id="board", match=match)
        return Reached(record, Session(record).persons_view().seat, [])
    record, seat, _ = _reached(start, line[:-1])
    session = Session(record)
    session.act(parse_action(line[-1]))
    frames = update_json(session, seat, moved=True)["frames"]
    while session.match.in_play is not None and session.stage == "bot":
        session.step()
        frames += update_json(session, seat, moved=True)["frames"]
    return Reached(session.record, seat, frames)


def _record_at(start: BoardStart) -> Record:
    if "entered" in start:
        return _against_the_champion(entered_from(start["entered"]).match())
    if "staged" in start:
        return _against_the_champion(staged_from(start["staged"]).match())
    record = replayed(start.get("record", ""))
    if "round" in start:
        return rematch.position(record, start["round"], start.get("move", 0))
    return record


def _against_the_champion(match: Match) -> Record:
    return Record.begin(((Player(""),), (seated(match.rules, "", "champion", 0),)), match)


def _head_to_head(choice: RuleChoice) -> Rules:
    return rules_of(choice).changed({"team_size": 1})


def _cards(texts: list[str]) -> tuple[Card, ...]:
    return tuple(parse_cards(" ".join(texts)))


def staged_from(deal: StagedDeal) -> Staged:
    rules, pack, score = _head_to_head(deal["rules"]), _cards([deal["pack"]]), deal["score"]
    in_range = [points in score_range(rules) for points in score]
    if mask_of(pack) != PACK or in_range != [True, True]:
        raise GinError("bad_position", say("error.bad_deal"))
    moves = tuple(map(parse_action, deal["moves"]))
    return Staged(rules, (score[0], score[1]), deal["dealer"], pack, moves)


def entered_from(position: EnteredPosition) -> Entered:
    knock_card = position.get("knock_card")
    return Entered(
        rules=_head_to_head(position["rules"]),
        hand=_cards(position["hand"]),
        pile=_cards(position["pile"]),
        taken=_cards(position["taken"]),
        score=(position["mine"], position["theirs"]),
        stock=position.get("stock"),
        knock_card=None if knock_card is None else parse_card(knock_card),
        took=position.get("took", False),
    )


def seen_json(view: SeatView) -> replies.Seen:
    def cards(seat: Seat, kind: Kind) -> list[str]:
        events = (each for each in view.moves if (each.seat, each.action.kind) == (seat, kind))
        if kind is Kind.DISCARD:
            return card_texts(e.action.card for e in events if e.action.card is not None)
        return card_texts(card for each in events for card in cards_in(each.gained))

    me, them = view.seat, other(view.seat)
    return {
        "upcard": optional_card(view.upcard),
        "they_took": cards(them, Kind.TAKE),
        "they_threw": cards(them, Kind.DISCARD),
        "i_took": cards(me, Kind.TAKE),
        "i_threw": cards(me, Kind.DISCARD),
    }
