"""A seat's own last move, for judging a deal while the opponent is on turn."""

from ...cards import cards_in
from ...play import PASS, Action, Kind, Phase, SeatView
from ...play.state import TableMeld


def last_own_move(view: SeatView) -> tuple[SeatView, Action]:
    """The seat's last discard and its view then, but for the pile's order; before any, a pass."""
    own = [index for index, move in enumerate(view.moves) if move.seat == view.seat]
    action = view.moves[own[-1]].action if own else PASS
    since = view.moves[own[-1] :] if own else view.moves
    earlier = view.moves[: len(view.moves) - len(since)]
    played = sum(move.action.cards for move in since)
    taken = sum(move.gained for move in since if move.action.kind is Kind.TAKE)
    drawn = sum(move.action.kind is Kind.DRAW for move in since)
    known = 0
    for seat, made, gained in earlier:
        if seat != view.seat:
            known = (known | gained) & ~(made.cards if made.card is None else 1 << made.card)
    thrown = 0 if action.card is None else 1 << action.card
    melds = (TableMeld((m.played[0] & ~played, m.played[1] & ~played)) for m in view.melds)
    then = view._replace(
        turn=view.seat,
        phase=Phase.DISCARD if thrown else Phase.OFFER,
        hand=view.hand | thrown,
        pile=tuple(card for card in (*view.pile, *cards_in(taken)) if card != action.card),
        stock_size=view.stock_size + drawn,
        opponent_size=view.opponent_size + played.bit_count() - taken.bit_count() - drawn,
        opponent_known=known,
        just_taken=None,
        must_play=None,
        takes_in_a_row=max(0, view.takes_in_a_row - bool(taken)),
        melds=tuple(meld for meld in melds if meld.cards),
        moves=earlier,
    )
    return then, action
