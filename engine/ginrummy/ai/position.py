"""A seat's view boiled down to integers, and a choice in it."""

from typing import NamedTuple

NO_CARD = -1
OFFERED, DRAWING, DISCARDING = range(3)
DECLINE, ACCEPT, DISCARD, KNOCK = range(4)


class Position(NamedTuple):
    """All that the nets may know about a deal. Sets of cards are masks; switches are 0 or 1."""

    phase: int
    hand: int
    pile: int
    top: int
    stock: int
    just_taken: int
    takes_in_a_row: int
    shown: int  # my cards that the opponent saw me take
    known: int  # their cards that I saw them take
    refused: int  # upcards that they left
    thrown: int  # all their discards
    early: int  # their first three
    trail: int  # their last four, six bits each as card + 1, the latest lowest
    limit: int
    corner: int
    layoffs: int
    pile_knock: int
    takes: int  # a bit for each of their last eight turns, the latest lowest, set for a take
    last_take: int
    traded: int  # what they threw straight after a take
    dropped: int  # what they took and later threw
    big_gin: int
    gin_layoffs: int
    fiftieth: int


class Choice(NamedTuple):
    """An action and the ten cards that it leaves. A take is judged with its likeliest discard."""

    kind: int
    taken: int
    card: int
    kept: int


def with_discard(trail: int, card: int) -> int:
    """A trail of discards with one more."""
    return (trail << 6 | card + 1) & 0xFFFFFF


def with_turn(takes: int, took: int) -> int:
    """A record of takes with one more turn."""
    return (takes << 1 | took) & 0xFF
