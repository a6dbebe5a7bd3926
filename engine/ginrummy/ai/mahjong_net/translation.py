"""A seat's view and its actions, as the nets see them."""

from ...cards import Card, Cards, mask_of
from ...melds import is_set
from ...play import Action, Kind, Phase, SeatView
from ...play.mahjong import played_cards
from ...play.turns import taken_by
from ...sheet import other
from .playable import points_of
from .position import (
    DISCARD,
    DRAW,
    DRAWING,
    MUST_DRAW,
    OFFERED,
    PASS,
    PLAYING,
    RUN,
    SET,
    TAKE,
    Move,
    Position,
)

_PHASES = {
    Phase.OFFER: OFFERED,
    Phase.FORCED_DRAW: MUST_DRAW,
    Phase.DRAW: DRAWING,
    Phase.DISCARD: PLAYING,
}


def _mask(card: Card | None) -> Cards:
    return 0 if card is None else 1 << card


def position_of(view: SeatView) -> Position:
    seat, opponent, rules = view.seat, other(view.seat), view.rules
    thrown = last_thrown = fresh = 0
    for mover, action, _ in view.moves:
        if mover == seat:
            fresh |= action.cards | _mask(action.card)
        elif action.card is not None:
            last_thrown, fresh = 1 << action.card, 0
            thrown |= last_thrown
    played, score = played_cards(view.melds), view.sheet.totals
    sets = sum(meld.cards for meld in view.melds if is_set(meld.cards))
    return Position(
        phase=_PHASES[view.phase],
        hand=view.hand,
        pile=mask_of(view.pile),
        stock=view.stock_size,
        just_taken=_mask(view.just_taken),
        must_play=_mask(view.must_play),
        takes_in_a_row=view.takes_in_a_row,
        runs=sum(played) ^ sets,
        sets=sets,
        my_points=points_of(played[seat]),
        their_points=points_of(played[opponent]),
        their_size=view.opponent_size,
        known=view.opponent_known,
        shown=view.revealed,
        thrown=thrown,
        last_thrown=last_thrown,
        fresh=fresh,
        corner=int(rules.round_the_corner),
        gin_bonus=rules.gin_bonus,
        target=rules.target,
        my_score=score[seat],
        their_score=score[opponent],
    )


def move_of(view: SeatView, action: Action) -> Move:
    """A legal action as a move."""
    if action.card is not None:
        return Move(DISCARD, 1 << action.card, 0)
    if action.cards:
        meld = action.cards if action.onto is None else view.melds[action.onto].cards
        return Move(SET if is_set(meld) else RUN, action.cards, 0)
    if action.kind is Kind.TAKE:
        return Move(TAKE, taken_by(view.pile, action), _mask(action.taken))
    return Move(PASS if action.kind is Kind.PASS else DRAW, 0, 0)
