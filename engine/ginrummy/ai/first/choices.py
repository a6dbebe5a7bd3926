"""The choices that the first champion weighs."""

from ...cards import cards_in
from ..masks import meld_makers, partnered
from ..outs import IMPOSSIBLE, PER_POINT, Tables, arrange, count_of, deadwood_of
from ..position import (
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

_LATE_STOCK = 8
_STALLING = 6


def plain_discard(hand: int, barred: int, corner: int, tables: Tables) -> tuple[int, int]:
    """The discard that leaves least deadwood, a lone card on ties, and what is then left over.

    With three or more cards unmatched it tries only those, and can miss a better one in a meld.
    """
    paired = partnered(hand, corner)
    least, best = 2 * IMPOSSIBLE, NO_CARD
    unmatched = arrange(hand, tables)[1] & ~(1 << barred if barred >= 0 else 0)
    cards = unmatched if unmatched.bit_count() > 2 else hand
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        cost = 2 * arrange(hand ^ 1 << card, tables)[0] + (paired >> card & 1)
        if cost < least and card != barred:
            least, best = cost, card
    return best, least // 2


def take_choice(position: Position, tables: Tables) -> Choice:
    """Taking the top of the pile."""
    hand = position.hand | 1 << position.top
    card = plain_discard(hand, position.top, position.corner, tables)[0]
    return Choice(ACCEPT, position.top, card, hand ^ 1 << card)


def _draw_choices(position: Position, tables: Tables) -> list[Choice]:
    hand = position.hand
    choices = [Choice(DECLINE, NO_CARD, NO_CARD, hand)]
    take = take_choice(position, tables)
    if (
        position.takes_in_a_row < _STALLING
        or arrange(take.kept, tables)[0] < arrange(hand, tables)[0]
    ):
        choices.append(take)
    if position.pile_knock and position.phase == DRAWING:
        least, knock = PER_POINT * (position.limit + 1), take
        for taken in cards_in(position.pile & meld_makers(hand, position.corner)):
            card, leftover = plain_discard(hand | 1 << taken, taken, position.corner, tables)
            kept = hand ^ 1 << taken ^ 1 << card
            if leftover < least and not arrange(kept, tables)[1] >> taken & 1:
                least, knock = leftover, Choice(KNOCK, taken, card, kept)
        if least == 0:
            return [knock]
        if knock.kind == KNOCK:
            choices.append(knock)
    return choices


def sensible_choices(position: Position, tables: Tables) -> list[Choice]:
    """The choices worth weighing. Gin is always taken, and melds are broken only late."""
    if position.phase != DISCARDING:
        return _draw_choices(position, tables)
    hand = position.hand
    cards = [card for card in cards_in(hand) if card != position.just_taken]
    leftovers = [arrange(hand ^ 1 << card, tables)[0] for card in cards]
    least = min(leftovers)
    choices = []
    for index, card in enumerate(cards):
        leftover = leftovers[index]
        knock = Choice(KNOCK, NO_CARD, card, hand ^ 1 << card)
        if leftover == 0:
            return [knock]
        if count_of(leftover) <= count_of(least) + 1 or position.stock <= _LATE_STOCK:
            choices.append(Choice(DISCARD, NO_CARD, card, knock.kept))
        if deadwood_of(leftover) <= min(position.limit, deadwood_of(least) + 1):
            choices.append(knock)
    return choices
