"""The values that change how a deal begins and ends: eleven cards, and the fiftieth."""

import json

import pytest

from ginrummy import GinError, bot, legal_actions, parse_action, parse_hand, preset
from ginrummy.ai import values
from ginrummy.ai.levels import BOT_NAMES
from ginrummy.arena.positions import position_json
from ginrummy.coach.grading import ranked
from ginrummy.coach.reasons import Advice
from ginrummy.sheet import DEAD
from ginrummy.words import worded
from tests.engine.tables import stacked_match, to_the_last_discard

NEAR = "Ah 2h 3h 7c 7d 7s Tc Jc 2s Kd"
FAR = "4d 6d 8s 9h Qd Ks Js 5c 3c Th"


def last_discard(card, *moves, mine=NEAR, **changes):
    rules = preset(fiftieth_card=True, **changes)
    *cards, before = to_the_last_discard(mine, FAR, card)
    return stacked_match(*cards, [*before, *moves], rules, dealer=0)


def offered(card, *moves, **table):
    return last_discard(card, f"discard {card}", *moves, **table)


def legal(match):
    return [str(action) for action in legal_actions(match.view())]


def why(match, move):
    return " ".join(map(worded, Advice(match.view()).why(parse_action(move)).said))


def test_a_useless_last_card_is_still_offered_and_a_pass_makes_the_deal_dead():
    match = offered("9s", pile_knock=True)
    assert (match.view().seat, match.view().phase, legal(match)) == (0, "offer", ["pass"])
    for move, cause in {
        "take": "only to knock",
        "draw": "last discard is on offer",
        "pile-knock Qc Kd": "on offer",
    }.items():
        with pytest.raises(GinError, match=cause):
            match.playing(parse_action(move))
    assert match.playing(parse_action("pass")).sheet.rounds[0].net == DEAD


def test_a_last_card_that_is_taken_must_be_knocked_with():
    assert legal(offered("Qc", pile_knock=True)) == ["take", "pass"]
    match = offered("Qc", "take")
    assert legal(match) == ["knock Kd", "knock 2s"]
    with pytest.raises(GinError, match="must knock"):
        match.playing(parse_action("discard Kd"))
    assert match.playing(parse_action("knock Kd")).sheet.rounds[0].net.winner == 0


def test_the_last_card_is_held_to_the_limit_and_may_be_big_gin():
    assert legal(offered("Qc", knock_limit=1)) == ["pass"]
    match = offered("Kc", "take", mine="Ah 2h 3h 4h 7c 7d 7s Tc Jc Qc", knock_limit=0)
    assert legal(match)[-1] == "big-gin"


def test_without_the_value_the_last_discard_ends_the_deal():
    *cards, moves = to_the_last_discard(NEAR, FAR, "Qc")
    assert stacked_match(*cards, [*moves, "discard Qc"], dealer=0).sheet.rounds[0].net == DEAD


@pytest.mark.parametrize("name", BOT_NAMES)
def test_every_bot_goes_gin_with_the_last_card_and_passes_a_useless_one(name):
    match = offered("Qc", mine="Ah 2h 3h 4h 7c 7d 7s Tc Jc Kd")
    for _ in range(2):
        match = match.playing(bot(name)(match.view(), 1))
    assert match.deals[0].deal.outcome.ending == "gin"
    assert str(bot(name)(offered("9s").view(), 1)) == "pass"


def test_the_coach_prices_and_explains_the_last_card():
    match = offered("Qc", mine="Ah 2h 3h 4h 7c 7d 7s Tc Jc Kd")
    best, passing = ranked(match.view())
    assert str(best.action) == "take"
    assert values.win_chance(match.view()) == best.chance > passing.chance
    assert passing.chance == values.chance_between_deals(match.sheet.after([DEAD]), 0)
    assert best.chance == values.win_chance(match.playing(best.action).view())
    assert why(match, "pass").startswith("The card from the pile gives you gin")
    assert "nobody scores" not in why(offered("Qc", "take"), "knock Kd")


@pytest.mark.parametrize(("bonus", "best"), [(20, "knock Kd"), (60, "knock Ah")])
def test_the_coach_prefers_a_knock_to_gin_where_it_pays_more(bonus, best):
    hand, rules = "Ah-4h 7c 7d 7s Tc Jc Kd", preset(knock_bonus=bonus, target=250)
    assert str(ranked(stacked_match(hand, FAR, "Qc", ["take"], rules).view())[0].action) == best


def test_advise_answers_at_the_last_card(cli):
    positions = [
        json.dumps(position_json(offered("Qc", *moves).view())) for moves in ([], ["take"])
    ]
    offer, taken = cli("advise", "--json", stdin="\n".join(positions)).objects
    assert (set(offer["values"]), set(taken["values"])) == (
        {"take", "pass"},
        {"knock Kd", "knock 2s"},
    )


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_non_dealer_gets_place_twenty_and_opens_with_a_discard(dealer):
    match = stacked_match(NEAR, FAR, "Qc 9s", rules=preset(eleven_card_deal=True), dealer=dealer)
    view = match.view()
    assert view.hand == view.dealt == parse_hand(f"{FAR if view.seat else NEAR} Qc")
    assert (view.seat, view.phase, view.pile, view.upcard) == (1 - dealer, "discard", (), None)
    assert (view.stock_size, match.view(dealer).opponent_size) == (31, 11)
    with pytest.raises(GinError, match="dealt an extra card"):
        match.playing(parse_action("draw"))

    best = next(option for option in ranked(view) if option.action.kind == "discard")
    waiting = values.win_chance(match.playing(best.action).view(view.seat))
    assert waiting == pytest.approx(best.chance, abs=300)
    match = match.playing(parse_action("discard Qc"))
    assert legal(match) == ["draw", "take"]
    assert match.playing(parse_action("draw")).view().just_drawn == parse_hand("9s")


def test_eleven_cards_may_be_big_gin_at_once_and_a_second_pack_sets_their_limit():
    rules = preset("oklahoma-match", eleven_card_deal=True)
    view = stacked_match("Ah-4h 7c 7d 7s Tc-Qc", FAR, "Kc", rules=rules, knock_card="4s").view()
    assert (view.knock_limit, view.multiplier, view.stock_size) == (4, 2, 31)
    assert str(bot("champion")(view, 0)) == "big-gin"


def test_advise_wants_eleven_cards_of_the_non_dealer_only(cli):
    def ask(dealer, hand, *moves):
        position = {"dealer": dealer, "hand": hand, "moves": moves}
        return cli(
            "advise", "--set", "eleven_card_deal=on", "--json", stdin=json.dumps(position)
        ).objects[0]

    assert "knock Kd" in ask("opponent", f"{NEAR} Qc")["values"]
    assert ask("me", NEAR, "discard Qc")["action"] == "take"
    assert "11 cards as dealt" in ask("opponent", NEAR)["error"]["message"]
    assert "10 cards as dealt" in ask("me", f"{NEAR} Qc")["error"]["message"]
