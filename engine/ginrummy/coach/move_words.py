"""A move as a player would say it."""

from ..cards import card_list, card_name
from ..melds import laid_out
from ..messages import Message, say
from ..play import Action, Kind, SeatView
from ..play.knocking import deadwood_left


def move_words(view: SeatView, action: Action) -> Message:
    """A move as an instruction: "Discard the king of diamonds"."""
    if action.card is not None:
        card = card_name(action.card)
        if action.kind is Kind.DISCARD:
            return say("move.discard", card=card)
        gin = not deadwood_left(view, action)
        if action.taken is None:
            return say("move.gin" if gin else "move.knock", card=card)
        taken = card_name(action.taken)
        return say("move.pile_gin" if gin else "move.pile_knock", taken=taken, card=card)
    if action.kind is Kind.TAKE:
        if action.taken is None:
            return say("move.take", card=card_name(view.pile[-1]))
        return say("move.take_down", card=card_name(action.taken))
    if action.cards:
        cards = card_list(laid_out(action.cards))
        return say("move.meld" if action.kind is Kind.MELD else "move.lay_off", cards=cards)
    if action.kind is Kind.BIG_GIN:
        return say("move.big_gin")
    return say("move.pass" if action.kind is Kind.PASS else "move.draw")
