"""Requests to the coach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.fairness import witnessed_checks
from ...coach.reasons import Advice
from ...coach.review import Review
from ...errors import GinError
from ...match.record import Record
from ...match.rounds import Match
from ...messages import say
from ...session import Session
from ...sheet import other
from ..coaching import ReviewWriter, aids_json, outline_json, proof_json
from ..match import update_json
from ..ranking import ranking_json
from ..replays import replayed
from ..requests import (
    Change,
    Nothing,
    ReviewLookRequest,
    ReviewMoveRequest,
    ReviewRequest,
    VerifyRequest,
)
from ..table import hand_json
from .arguments import viewer_in
from .playing import Matches

if TYPE_CHECKING:
    from ..replies.coaching import (
        AidsUpdate,
        HintUpdate,
        OpenUpdate,
        Outline,
        Proof,
        Ranking,
        ReviewProgress,
    )

# Few enough that a move made meanwhile waits only a few hundredths of a second.
_MOVES_PER_STEP = 3


class Coach:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._open: tuple[Record, ReviewWriter] | None = None

    def hint(self, request: Change) -> HintUpdate:
        session = self._matches.current(request)
        viewer, view = viewer_in(request, session.record), session.persons_view()
        if viewer != view.seat:
            raise GinError("not_your_turn", say("error.not_your_turn"))
        hint = ranking_json(Advice(view))
        session.mark_hint()
        return {**update_json(session, viewer), "hint": hint}

    def aids(self, request: Change) -> AidsUpdate:
        session = self._matches.current(request)
        viewer = viewer_in(request, session.record)
        if viewer is None:
            raise GinError("not_your_seat", say("error.aids_for_onlooker"))
        aids = aids_json(session.match.view(viewer))
        # Aids are asked for after every move, so they mark the match only once.
        if not session.record.hints:
            session.mark_hint()
        return {**update_json(session, viewer), "aids": aids}

    def review(self, request: ReviewRequest) -> Outline:
        record = replayed(request["record"])
        review = Review(record.match, request.get("round"))
        self._open = record, ReviewWriter(review)
        return outline_json(record, review)

    def review_step(self, request: Nothing) -> ReviewProgress:
        writer = self._opened()[1]
        whole = writer.advance(_MOVES_PER_STEP)
        return {"done": writer.review.done, "total": writer.review.total, "review": whole}

    def review_look(self, request: ReviewLookRequest) -> OpenUpdate:
        record, seat = self._opened()[0], request["seat"]
        then = self._rewound(request["round"], request["moves"])
        update = update_json(Session(record._replace(match=then)), seat, moved=True)
        update["state"] |= {"legal": [], "can_take_back": False}
        return {**update, "opponent": hand_json(then.first_table_view(other(seat)))}

    def review_ranking(self, request: ReviewMoveRequest) -> Ranking:
        return ranking_json(Advice(self._rewound(request["round"], request["moves"]).view()))

    def _rewound(self, round_number: int, moves: int) -> Match:
        match = self._opened()[0].match
        index = match.open_first_table(round_number)
        if not 0 <= moves <= len(match.deals[index].moves):
            said = say("error.no_such_move", round=round_number, number=moves)
            raise GinError("no_such_move", said)
        return match.rewound(index, moves)

    def verify(self, request: VerifyRequest) -> Proof:
        record = replayed(request["record"])
        index = record.match.open_first_table(request["round"])
        noted = request.get("fingerprint"), request.get("cut"), request.get("opponent")
        return proof_json(record, index, witnessed_checks(record, index, *noted))

    def _opened(self) -> tuple[Record, ReviewWriter]:
        if self._open is None:
            raise GinError("no_review", say("error.no_review"))
        return self._open
