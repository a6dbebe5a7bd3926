"""Positions for the tests of Mahjong Gin's trained player and its coach."""

import random
from functools import cache

from ginrummy import parse_hand, preset
from ginrummy.ai.mahjong_net.player import MahjongChampion
from ginrummy.coach.mahjong import COACH_NET
from ginrummy.notation import parse_cards
from ginrummy.play import Phase, apply, legal_actions, start_deal, view_of
from ginrummy.play.state import TableMeld
from ginrummy.sheet import Column, Sheet

MAHJONG = preset("mahjong")
PLAYER = MahjongChampion(COACH_NET)
RULES = {
    "preset": MAHJONG,
    "corner, no bonus": preset("mahjong", round_the_corner=True, gin_bonus=0, target=5000),
    "one big deal": preset("mahjong", gin_bonus=200, target=25),
}


@cache
def moments(name):
    """Each moment of three deals in which none, a third and all of the moves are random."""
    dice, found = random.Random(name), []
    for stray_share in (0, 0.3, 1):
        deal = start_deal(RULES[name], dice.randrange(2), dice.sample(range(52), 52))
        while deal.outcome is None:
            found.append(deal)
            view = view_of(deal, deal.turn)
            strays = dice.random() < stray_share
            deal = apply(deal, dice.choice(legal_actions(view)) if strays else PLAYER(view, 0))
    return found


def set_view(hand, pile="Kd", theirs=(), score=(0, 0), known="", **changes):
    """Seat 0 to play or discard, with the opponent's melds on the table and four cards in hand."""
    view = view_of(start_deal(MAHJONG, 1, range(52)), 0, Sheet(MAHJONG, (Column(points=score),)))
    view = view._replace(
        phase=Phase.DISCARD,
        hand=parse_hand(hand),
        pile=tuple(parse_cards(pile)),
        melds=tuple(TableMeld((0, parse_hand(meld))) for meld in theirs),
        opponent_known=parse_hand(known),
        opponent_size=4,
    )._replace(**changes)
    hidden = view.opponent_size - view.opponent_known.bit_count()
    return view._replace(stock_size=changes.get("stock_size", view.unseen.bit_count() - hidden))
