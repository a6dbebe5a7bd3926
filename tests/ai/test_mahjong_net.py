import random
from functools import cache

import pytest

from ginrummy import parse_action, parse_hand
from ginrummy.ai.mahjong import Planner
from ginrummy.ai.mahjong_net.playable import leftover, points_of
from ginrummy.ai.mahjong_net.position import moves_in
from ginrummy.ai.mahjong_net.translation import move_of, position_of
from ginrummy.ai.net import net_file
from ginrummy.melds import solver_for
from ginrummy.play import Phase, apply, legal_actions, start_deal, view_of
from ginrummy.play.mahjong import plays
from tests.ai.mahjong_tables import MAHJONG, PLAYER, RULES, moments, set_view


def test_the_net_is_small():
    assert net_file(PLAYER.net).stat().st_size <= 120_000


@pytest.mark.parametrize("name", RULES)
def test_the_moves_are_the_legal_ones_but_for_long_lay_offs(name):
    for deal in moments(name):
        view = view_of(deal, deal.turn)
        actions, moves = legal_actions(view), set(moves_in(position_of(view), view.pile))
        short = [each for each in actions if each.onto is None or each.cards.bit_count() == 1]
        assert {move_of(view, a) for a in short} <= moves <= {move_of(view, a) for a in actions}


def test_a_buried_card_is_laid_off_behind_another():
    view = set_view("8h 9h 2c Kc", theirs=["5h 6h 7h"], must_play=parse_hand("9h").bit_length() - 1)
    assert PLAYER(view, 0) == parse_action("lay-off 8h 9h on 1")


def cost(left):
    return left.bit_count() > 1, solver_for(MAHJONG).value(left)


@cache
def least_cost(rules, hand, table, must_play=0):
    """By trying every order of the engine's own plays."""
    costs = [] if must_play else [cost(hand)]
    for play in plays(rules, hand, table):
        if play.cards & must_play == must_play:
            joined = 0 if play.onto is None else table[play.onto]
            after = tuple(sorted({*table, joined | play.cards} - {joined}))
            costs.append(least_cost(rules, hand ^ play.cards, after))
    return min(costs)


@pytest.mark.parametrize("name", ["preset", "corner, no bonus"])
def test_the_leftover_is_the_least_that_any_plays_leave(name):
    rules, dice = RULES[name], random.Random(name)
    # A few ranks on either side of the corner, so that sets and runs compete for cards.
    cards = [suit * 13 + rank for suit in range(4) for rank in (0, 1, 2, 3, 11, 12)]
    melds = solver_for(rules).melds_within(sum(1 << card for card in cards))
    for _ in range(300):
        meld = dice.choice(melds)
        hand = sum(1 << card for card in dice.sample(cards, 10)) & ~meld
        playable = [play.cards & -play.cards for play in plays(rules, hand, [meld])]
        must_play = dice.choice([0, *playable[:2]])
        is_run = solver_for(rules).outside_runs(meld) == 0
        left = leftover(hand, must_play, meld * is_run, meld * (not is_run), rules.round_the_corner)
        assert (left.bit_count() > 1, points_of(left)) == least_cost(
            rules, hand, (meld,), must_play
        )


WAYS_OUT = {
    "a set of three, to spare a card for a run": (set_view("7c 7d 7s 7h 8h 9h"), None),
    "a lay-off, not a discard": (set_view("8h", theirs=["5h 6h 7h"]), "lay-off 8h on 1"),
    "the ace left over, not two fives": (set_view("Ac 2c 3c 3d 3h 2d 2h"), None),
    "a take of several": (set_view("5c 6c", "Kd 7c 2h", phase=Phase.DRAW), "take 7c"),
    "a draw, with every card playable": (set_view("5c 6c 7c", phase=Phase.DRAW), "draw"),
}


@pytest.mark.parametrize(("view", "first"), WAYS_OUT.values(), ids=WAYS_OUT)
def test_it_goes_out(view, first):
    if first:
        assert PLAYER(view, 0) == parse_action(first)
    stock = tuple(card for card in range(52) if view.unseen >> card & 1)
    deal = start_deal(MAHJONG, 1, range(52))._replace(
        phase=view.phase,
        hands=(view.hand, sum(1 << card for card in stock[-4:])),
        stock=stock[:-4],
        pile=view.pile,
        melds=view.melds,
    )
    while deal.outcome is None and deal.turn == 0:
        deal = apply(deal, PLAYER(view_of(deal, 0), 0))
    assert deal.outcome.winner == 0


def test_it_stays_in_when_going_out_would_lose_the_match():
    table = {"hand": "5c 6c 7c 2d", "theirs": ["Ac Ad Ah", "Tc Jc Qc Kc"]}
    meld = parse_action("meld 5c 6c 7c")
    assert PLAYER(set_view(**table), 0) == meld
    assert PLAYER(set_view(**table, score=(300, 490)), 0) != meld


def test_it_outscores_the_planner():
    dice, margin = random.Random(1), 0
    for _ in range(10):
        pack = dice.sample(range(52), 52)
        for seat in (0, 1):
            deal = start_deal(MAHJONG, 0, pack)
            while deal.outcome is None:
                bot = PLAYER if deal.turn == seat else Planner()
                deal = apply(deal, bot(view_of(deal, deal.turn), 0))
            points = deal.outcome.result.points
            margin += points[seat] - points[1 - seat]
    assert margin > 20 * 10
