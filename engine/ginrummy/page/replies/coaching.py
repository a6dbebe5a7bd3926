"""Hints, aids, reviews and proofs. In team play they cover the first table.

Chances, costs and luck are fractions of one match win.
"""

from typing import TypeAlias, TypedDict

from ...coach import grading, reading
from ...messages import Message
from ..requests import Seat
from .match import Player, Update
from .scores import Pair
from .table import Card, Hand, Move

Grade: TypeAlias = grading.Grade
"""A "close" move is too close to tell. "forced" and "obvious" ones do not count in accuracy."""

Whereabouts: TypeAlias = reading.Whereabouts


class Option(TypedDict):
    move: Move
    words: Message
    chance: float
    reasons: list[Message]


class Hint(TypedDict):
    best: Option
    next: Option | None
    close: bool
    """The two are too close to tell apart."""


class Aids(TypedDict):
    seen: dict[Card, Whereabouts]
    """All 52 cards."""
    holds: dict[Card, float]
    """The chance that the opponent holds each unseen card."""
    danger: dict[Card, float]
    """For each card in hand, the chance that they can meld it."""
    win_chance: float


class Verdict(TypedDict):
    """One decision, judged by what its player could know."""

    grade: Grade
    cost: float
    severity: float
    """The cost over what the deal had at stake, to rank mistakes by."""
    played: Option
    best: Option
    """Its `chance` is the player's before the move."""


class HintUpdate(Update):
    hint: Hint


class AidsUpdate(Update):
    aids: Aids


class VerdictUpdate(Update):
    verdict: Verdict


class OpenUpdate(Update):
    opponent: Hand


class Account(TypedDict):
    accuracy: int | None
    """From 0 to 100; null if no move counted."""
    luck: float
    """What the deal and the stock gave, less what they gave the opponent."""
    cost: float
    """Of this player's moves."""
    gifts: float
    """What the opponent's moves cost them."""
    grades: dict[Grade, int]


class ReviewedDeal(TypedDict):
    round: int
    before: tuple[float, float]
    """Each side's chance."""
    after: tuple[float, float]
    verdicts: list[Verdict]
    """One for every move."""


class Review(TypedDict):
    deals: list[ReviewedDeal]
    accounts: tuple[Account, Account]
    coach: str
    """Names the coach and the net that made the figures."""


class ReviewProgress(TypedDict):
    done: int
    total: int
    review: Review | None


class OutlinedMove(TypedDict):
    seat: Seat
    words: Message


class OutlinedDeal(TypedDict):
    round: int
    moves: list[OutlinedMove]
    points: Pair | None
    """Null if it was resigned."""


class Outline(TypedDict):
    """What can be stepped through before any move is judged."""

    players: tuple[Player, Player]
    preset: str | None
    deals: list[OutlinedDeal]
    resigned: Seat | None
    """Who gave up the match, in or after the last of these deals."""
    cut_short: bool
    """The game stops after a set deal, but chances are those of a match played to its target."""


class Check(TypedDict):
    code: str
    passed: bool | None
    """Null where no check could be made."""
    message: Message


class Proof(TypedDict):
    round: int
    players: tuple[Player, Player]
    secret: str | None
    """Null for a pack that was laid out by hand."""
    fingerprint: str | None
    """Worked out afresh from the secret."""
    cut: str
    hands: tuple[list[Card], list[Card]]
    """With `upcard` and `stock`, the whole pack in order, but that an eleventh is in its hand."""
    upcard: Card | None
    stock: list[Card]
    checks: list[Check]
