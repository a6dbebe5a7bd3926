"""The champion sees every gin, and plays for the match as the sheet scores it."""

import json

import pytest

from ginrummy import bot, parse_action
from ginrummy.ai.values import action_values, win_chance
from ginrummy.arena.positions import position_fields, read_position
from ginrummy.play import TAKE, Kind
from ginrummy.play.knocking import after_taking
from tests.ai.games import after_drawing, offered, position
from tests.ai.gin_offers import verdicts

CHAMPION = bot("champion")


def drawn(hand, card, rounds, **changes):
    moves = ["pass", "pass", f"draw {card}"]
    fields = {"hand": hand, "upcard": "Kd", "moves": moves, "dealer": "opponent", "rounds": rounds}
    return read_position(position_fields(json.dumps(fields)), "classic", changes)


def test_no_gin_on_offer_is_missed_under_random_rules():
    found = verdicts(500)
    assert found["taken"] > 400
    assert not found["missed"]


def test_the_first_upcard_is_taken_for_big_gin():
    view = position("2c 2h 2s 5c 5d 5s Ts Js Qs Ks", "5h", [], (0, 0), "classic")
    assert CHAMPION(view, 0) == TAKE


def test_big_gin_from_the_top_card_comes_before_gin_from_the_pile():
    view = offered("As 2s 3s 4s 7h 7c 7d Th Jh Qh", "9h", rules="oklahoma-open")
    assert CHAMPION(view, 0) == TAKE


ONE_FROM_GIN = "As 2s 3s 7h 7c 7d Th Jh Qh 2d"


def test_nine_boxes_to_one_at_ninety_all_is_nearly_won():
    assert win_chance(drawn("As 4s 9s 7h 2c 5d Th Jc Qh 8d", "3h", "A10 " * 9 + "B90")) > 9000


@pytest.mark.parametrize(("knock_bonus", "card"), [("0", "2d"), ("26", "2d"), ("150", "4s")])
def test_a_knock_is_preferred_to_gin_only_where_it_pays_clearly_more(knock_bonus, card):
    view = drawn(ONE_FROM_GIN, "4s", "", knock_bonus=knock_bonus, target="500")
    action = CHAMPION(view, 0)._replace(spread=())
    assert action.kind is Kind.KNOCK
    assert (action == parse_action("knock 2d")) == (card == "2d")
    assert action_values(view)[action] == win_chance(view)


def test_a_gin_that_would_close_the_game_and_lose_on_boxes_is_passed_up():
    view = drawn(ONE_FROM_GIN, "4s", "B3 " * 9 + "A75", box_bonus="50")
    values, gin = action_values(view), parse_action("knock 2d")
    assert values[gin] == 1 < max(values.values())
    assert CHAMPION(view, 0)._replace(spread=()) != gin


def test_a_gin_that_wins_comes_before_a_knock_and_a_big_gin_that_may_not():
    bonuses = {"knock_bonus": "160", "gin_bonus": "48", "big_gin_bonus": "15"}
    view = drawn("As 2s 3s 7h 7c 7d Th Jh Qh 9h", "4s", "A70", **bonuses)
    assert win_chance(view) == 10_000
    assert CHAMPION(view, 0).kind is Kind.KNOCK


def test_no_bonus_tempts_it_from_a_gin_that_wins_the_match():
    view = drawn(ONE_FROM_GIN, "4s", "A90 B90", knock_bonus="150")
    assert CHAMPION(view, 0)._replace(spread=()) == parse_action("knock 2d")
    assert win_chance(view) == 10_000


def test_nor_from_a_big_gin_that_wins_it():
    bonuses = {"knock_bonus": "150", "big_gin_bonus": "100"}
    view = drawn("As 2s 3s 7h 7c 7d Th Jh Qh 9h", "4s", "", **bonuses)
    assert CHAMPION(view, 0).kind is Kind.BIG_GIN


def test_a_take_is_worth_the_move_after_it_where_that_will_not_be_gin():
    view = offered(ONE_FROM_GIN, "4s", knock_bonus="90", target="500")
    assert action_values(view)[TAKE] == win_chance(after_taking(view))


def test_playing_on_with_big_gin_is_below_going_gin():
    values = action_values(after_drawing("7h 8h 9h 4c 4d 4s 9s Ts Js Qs", "Ks"))
    assert values[parse_action("discard 9s")] < values[parse_action("knock 9s")]
