"""What the opponent could do with a discard, as far as one seat can tell."""

from itertools import combinations

from ..cards import Card, Cards, cards_in, mask_of
from ..melds import SHORTEST_MELD, solver_for
from ..play import SeatView


def in_reach(view: SeatView) -> Cards:
    """The cards that the opponent can surely play a discard with: in Mahjong Gin, the pile too."""
    return view.opponent_known | (0 if view.rules.has_knocking else mask_of(view.pile))


def melds_fed(view: SeatView, card: Card) -> list[Cards]:
    """The pairs that the opponent might have and that the card would make into a meld."""
    melds = solver_for(view.rules).melds_with(card, view.unseen | in_reach(view) | 1 << card)
    return [meld ^ 1 << card for meld in melds if meld.bit_count() == SHORTEST_MELD]


def held_pairs(view: SeatView, card: Card) -> list[Cards]:
    """Those of `melds_fed` that the opponent could have in hand."""
    hidden = view.opponent_size - view.opponent_known.bit_count()
    return [
        pair
        for pair in melds_fed(view, card)
        if not pair & mask_of(view.pile) and (pair & view.unseen).bit_count() <= hidden
    ]


def proven_danger(view: SeatView, card: Card) -> bool | None:
    """Whether the opponent holds two cards that meld with this one, if the open cards settle it."""
    wanting = [pair & view.unseen for pair in held_pairs(view, card)]
    if not wanting:
        return False
    # They hold no pair only if the stock has a card of each.
    suspects = sorted({each for cards in wanting for each in cards_in(cards)})
    in_stock = combinations(suspects, min(len(suspects), view.stock_size))
    spoiled = any(all(cards & mask_of(stock) for cards in wanting) for stock in in_stock)
    return None if spoiled else True


def layoffs_fed(view: SeatView, card: Card) -> list[Cards]:
    """For each run or set on the table that could take the card, what must go on with it.

    That is nothing, or the one card between: two would make a meld with it anyway.
    """
    possible = view.unseen | in_reach(view) | 1 << card
    return [
        cards ^ 1 << card
        for meld in view.melds
        for cards in solver_for(view.rules).extensions(meld.cards, possible)
        if cards >> card & 1 and cards.bit_count() < SHORTEST_MELD
    ]
