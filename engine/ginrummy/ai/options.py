"""The choices that the champion weighs. Where it can make sure of gin, a rule leaves it one."""

from collections.abc import Mapping

from ..cards import cards_in
from .features import I_BIG_GIN, I_GIN, I_KNOCK, MARGINS, THEY_UNDERCUT
from .masks import meld_makers, partnered
from .outs import PER_POINT, Tables, arrange, count_of, deadwood_of
from .position import (
    ACCEPT,
    DECLINE,
    DISCARD,
    DISCARDING,
    DRAWING,
    KNOCK,
    NO_CARD,
    Choice,
    Position,
)

_LATE_STOCK = 8  # From here on, breaking a meld to discard safely can be right.
_STALLING = 6  # Takes in a row after which only a take that helps is considered.
_LAID_OFF = 8  # A cautious guess, so that a knock is not preferred to gin on a hopeful one.
# Equally likely counts for the opponent, as tenths of the expected one.
LIKELY_TENTHS = (3, 6, 9, 13, 19)


def best_take(hand: int, card: int, corner: int, tables: Tables) -> tuple[int, Choice]:
    """What a take leaves over, and the take, with its best discard: a lone card on ties."""
    grown = hand | 1 << card
    paired = partnered(grown, corner)
    cost, order = min(
        [
            (2 * arrange(grown ^ 1 << each, tables)[0] + (paired >> each & 1), -each)
            for each in cards_in(hand)
        ]
    )
    return cost // 2, Choice(ACCEPT, card, -order, grown ^ 1 << -order)


def likely_ending(cards: int, deadwood: int, theirs: int) -> int:
    """Where a showdown with this many cards falls in the stakes, if the opponent's count is so."""
    if not deadwood:
        return (I_BIG_GIN if cards > 10 else I_GIN) + min(theirs, MARGINS - 1)
    margin = theirs - min(theirs // 2, _LAID_OFF) - deadwood
    return I_KNOCK + min(margin, MARGINS - 1) if margin > 0 else THEY_UNDERCUT - margin


def _worth(cards: int, deadwood: int, expected: int, stakes: Mapping[int, int]) -> int:
    total = 0
    for tenths in LIKELY_TENTHS:
        total += stakes[likely_ending(cards, deadwood, expected * tenths // 10)]
    return total


def _draws(
    position: Position, expected: int, stakes: Mapping[int, int], tables: Tables
) -> list[Choice]:
    hand, corner = position.hand, position.corner
    now, decline = arrange(hand, tables)[0], Choice(DECLINE, NO_CARD, NO_CARD, hand)
    left, take = best_take(hand, position.top, corner, tables)
    least, knock = PER_POINT * (position.limit + 1), decline
    if position.pile_knock and position.phase == DRAWING:
        for taken in cards_in(position.pile & meld_makers(hand, corner)):
            leftover, way = best_take(hand, taken, corner, tables)
            if leftover < least and not arrange(way.kept, tables)[1] >> taken & 1:
                least, knock = leftover, Choice(KNOCK, taken, way.card, way.kept)
    if min(now, left, least) == 0:
        gin = _worth(10, 0, expected, stakes)
        big_gin = _worth(11, 0, expected, stakes) if position.big_gin else -1
        if big_gin >= max(0, gin) and arrange(hand | 1 << position.top, tables)[0] == 0:
            return [take]
        # With gin in hand, a card from the stock can be thrown at once, or may make big gin.
        if gin >= 0:
            draws = now == 0 and (position.phase == DRAWING or left > 0)
            return [decline if draws else take if left == 0 else knock]
    choices = [decline]
    if position.takes_in_a_row < _STALLING or left < now:
        choices.append(take)
    if knock.kind == KNOCK:
        choices.append(knock)
    return choices


def _discards(
    position: Position, expected: int, stakes: Mapping[int, int], tables: Tables
) -> list[Choice]:
    hand = position.hand
    cards = [card for card in cards_in(hand) if card != position.just_taken]
    leftovers = [arrange(hand ^ 1 << card, tables)[0] for card in cards]
    least = min(leftovers)
    big_gin = position.big_gin and arrange(hand, tables)[0] == 0
    if big_gin or least == 0:
        best = Choice(KNOCK, NO_CARD, NO_CARD, hand)
        most = _worth(11, 0, expected, stakes) if big_gin else -1
        # Gin comes before any other knock, so that it keeps a tie.
        for leftover, card in sorted(zip(leftovers, cards)):  # noqa: B905 (Numba lacks `strict`)
            if deadwood_of(leftover) <= position.limit:
                worth = _worth(10, deadwood_of(leftover), expected, stakes)
                if worth > most:
                    most, best = worth, Choice(KNOCK, NO_CARD, card, hand ^ 1 << card)
        # Where boxes decide, gin can close a game that loses the match. The net then chooses.
        if most >= 0:
            return [best]
    choices = []
    for index, card in enumerate(cards):
        leftover, kept = leftovers[index], hand ^ 1 << card
        if count_of(leftover) <= count_of(least) + 1 or position.stock <= _LATE_STOCK:
            choices.append(Choice(DISCARD, NO_CARD, card, kept))
        if deadwood_of(leftover) <= position.limit and (
            not least or deadwood_of(leftover) <= deadwood_of(least) + 1
        ):
            choices.append(Choice(KNOCK, NO_CARD, card, kept))
    return choices


def options(
    position: Position, expected: int, stakes: Mapping[int, int], tables: Tables
) -> list[Choice]:
    """The choices worth weighing, given the opponent's expected deadwood."""
    if position.phase == DISCARDING:
        return _discards(position, expected, stakes, tables)
    return _draws(position, expected, stakes, tables)
