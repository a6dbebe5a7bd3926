"""A point: one fact that favours a move over another."""

from enum import StrEnum
from typing import NamedTuple

from ...cards import Card, Cards, by_rank, card_list
from ...messages import CardList, Message
from ...play import SeatView

# From this many cards in the stock, it is the end game.
END_GAME = 8
_OPENING = 23

# Weights are in basis points of the deal's stakes. Some facts settle the matter by themselves.
DECISIVE = 100_000
SLIGHT = 1


class Theme(StrEnum):
    """The kind of thing that a decision turns on."""

    MELDS = "melds"
    DEADWOOD = "deadwood"
    OUTS = "outs"
    DEAD_CARDS = "dead-cards"
    TAKE = "take"
    STOCK = "stock"
    SAFETY = "safety"
    READING = "reading"
    KNOCK = "knock"
    WAIT = "wait"
    UNDERCUT = "undercut"
    SCORE = "score"
    ENDGAME = "endgame"


class Point(NamedTuple):
    """`cards` are those on the table that it is about. The heaviest point is said first."""

    weight: int
    theme: Theme | None
    message: Message
    cards: Cards = 0


class Worth(NamedTuple):
    """What one of each weighs: a point of deadwood, an out, an out for gin, 1% of danger."""

    deadwood: int
    out: int
    gin_out: int
    danger: int


def worth_at(view: SeatView) -> Worth:
    """Outs count for most while there is time to draw them, and safety when there is not."""
    if view.stock_size >= _OPENING:
        return Worth(60, 240, 490, 20)
    return Worth(130, 180, 450, 35) if view.stock_size > END_GAME else Worth(100, 60, 450, 70)


def one(card: Card) -> CardList:
    return card_list([card])


def listed(cards: Cards) -> CardList:
    return card_list(by_rank(cards))
