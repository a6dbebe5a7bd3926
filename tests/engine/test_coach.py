import json

import pytest

from ginrummy import parse_action, parse_card, parse_hand, preset
from ginrummy.ai.values import COACH_NET
from ginrummy.coach.appraisal import appraiser_for, stakes
from ginrummy.coach.grading import Grade, judge
from ginrummy.coach.reading import gin_outs, live_outs
from ginrummy.coach.reasons import reasons_for
from ginrummy.coach.review import Review
from ginrummy.match.record_json import read_record
from ginrummy.notation import parse_cards
from ginrummy.play.state import TableMeld
from ginrummy.sheet import DEAD, Result
from ginrummy.sheet_text import parse_sheet
from ginrummy.words import worded
from tests.engine.tables import RECORDS, stacked_match, stacked_record

NEARLY_GIN = "Ah 2h 3h 7c 7d 7s Tc Jc Qc 5s"
DRAWN = ["pass", "pass", "draw"]


def test_outs_are_counted_among_unseen_cards_only():
    view = stacked_match("Ah 2h 3h 7c 7d 7s 9c 9d 5s 6s", "", "9h").view()
    # Either eight makes a run with a seven and a nine, and frees the 7s for the 5s and 6s.
    assert live_outs(view, view.hand) == parse_hand("4s 9s 7h 8c 8d")
    view = stacked_match(NEARLY_GIN, "", "Kc").view()
    assert gin_outs(view, view.hand) == parse_hand("4h 7h 9c")


def why(match, move):
    return " ".join(map(worded, reasons_for(match.view(), parse_action(move))))


def test_a_take_is_explained_by_the_ten_cards_that_it_keeps():
    match = stacked_match("As 2s 2h 2d 3s 3h 9c Tc Jc Qc", "", "3d", rules=preset("tedesco"))
    assert why(match, "take") == "It melds: 3d 3h 3s. After the discard, deadwood goes from 7 to 0."


def test_a_discard_is_explained_by_its_outs_and_its_safety():
    match = stacked_match("Ah 2h 3h 7c 7d 7s Kc Kd Qs 5s", "", "Kh Ks", DRAWN)
    assert why(match, "discard 5s").endswith("The five is live: a set or two runs could use it.")
    assert why(match, "discard Ks") == (
        "Leaves 35 deadwood and keeps no live outs. It comes out of a meld. "
        "The king is safe: three other kings are accounted for, and no run can use it."
    )


def test_a_discard_beside_the_opponents_take_is_called_risky():
    moves = ["pass", "take", "discard Kd", "draw"]
    match = stacked_match(NEARLY_GIN, "Kd", "6s 9d", moves)
    assert "The five is risky: the opponent took the six of spades." in why(match, "discard 5s")


def mahjong_view(pile, known="", table=""):
    view = stacked_match(
        "Ks 9h 2c 2d 4c 4d 6s 6c Ac Ad", "", "3s Td", DRAWN, preset("mahjong")
    ).view()
    melds = (TableMeld((parse_hand(table), 0)),) if table else ()
    return view._replace(
        pile=tuple(parse_cards(pile)), opponent_known=parse_hand(known), melds=melds
    )


SURE_TO_BE_PLAYED = {
    "with two from the pile": (
        {"pile": "Kh 8d Kc"},
        "Ks",
        "The opponent can take the king of clubs and the king of hearts with it, so it melds",
    ),
    "with one held and one from the pile": (
        {"pile": "Js 8d", "known": "Qs"},
        "Ks",
        "The opponent took the queen of spades and can take the jack of spades with it, so",
    ),
    "laid off behind one from the pile": (
        {"pile": "8h 3s", "table": "5h 6h 7h"},
        "9h",
        "The opponent can take the eight of hearts with it, so it melds for them.",
    ),
    "laid off alone": ({"pile": "3s", "table": "6h 7h 8h"}, "9h", "It fits a meld on the table"),
}


@pytest.mark.parametrize(
    ("seen", "card", "words"), SURE_TO_BE_PLAYED.values(), ids=SURE_TO_BE_PLAYED
)
def test_a_mahjong_discard_that_can_be_played_is_not_called_safe(seen, card, words):
    view = mahjong_view(**seen)
    assert worded(reasons_for(view, parse_action(f"discard {card}"))[-1]).startswith(words)
    assert appraiser_for(view.rules).danger(view)[parse_card(card)] == 10_000


def test_one_card_in_the_pile_makes_a_mahjong_discard_riskier():
    bare, paired = mahjong_view("8d"), mahjong_view("Kh 8d")
    danger, king = appraiser_for(bare.rules).danger, parse_card("Ks")
    assert danger(bare)[king] < danger(paired)[king] < 10_000
    assert reasons_for(paired, parse_action("discard Ks"))[-1]["code"] == "reason.near_take"


GRADES = {
    "a forced draw": (["pass", "pass"], "draw", {Grade.FORCED}),
    "going gin": (DRAWN, "knock 5s", {Grade.OBVIOUS, Grade.BEST}),
    "breaking a meld with gin in hand": (DRAWN, "discard Jc", {Grade.BLUNDER}),
}


@pytest.mark.parametrize(("before", "move", "grades"), GRADES.values(), ids=GRADES)
def test_grades(before, move, grades):
    view = stacked_match(NEARLY_GIN, "", "9d 4h", before).view()
    assert judge(view, parse_action(move)).grade in grades


def test_a_tables_stakes_depend_on_the_other_tables():
    rules = preset("single-match", team_size=2)
    view = stacked_match(NEARLY_GIN, rules=rules).view()
    view = view._replace(sheet=parse_sheet(["A90+dead", "B90+dead"], rules))
    decides, decided = (stakes(view._replace(tables=(t,))) for t in (DEAD, Result(0, (80, 0))))
    assert (decides, decided) == (10_000, 300)
    assert decided < stakes(view) < decides


def test_a_team_match_is_not_won_while_tables_remain():
    rules = preset("single-match", team_size=3, target=25)
    match = stacked_match(NEARLY_GIN, "", "4h", ["take", "knock 5s"], rules)
    review = Review(match)
    review.advance(review.total)
    [deal] = review.deals
    assert 5000 < deal.after[0] < 10_000
    assert deal.verdicts[-1].played.chance < 10_000


def test_a_hint_is_legal_explained_and_marked(page_side):
    page_side.ask("load", record=stacked_record(NEARLY_GIN, "", "9d 4h", moves=DRAWN))
    hint = page_side.ask("hint")["hint"]
    assert worded(hint["best"]["words"]) == "Go gin with the five of spades"
    assert hint["best"]["chance"] >= hint["next"]["chance"]
    assert hint["best"]["reasons"][0]["code"] == "reason.gin"
    aids = [page_side.ask("aids")["aids"] for _ in range(2)][-1]
    assert (len(aids["seen"]), aids["seen"]["9d"], len(aids["danger"])) == (52, "pile", 11)
    assert sum(aids["holds"].values()) == pytest.approx(10, abs=0.5)
    assert page_side.ask("save")["summary"]["marks"]["hints"] == 1


@pytest.mark.parametrize("name", ["room", "oklahoma-open", "mahjong", "tedesco-teams"])
def test_a_review_grades_every_move_and_charges_it_to_its_player(page_side, name):
    outline = page_side.ask("review", record=(RECORDS / f"{name}.json").read_text())
    steps = [page_side.ask("review_step")]
    while steps[-1]["review"] is None:
        steps.append(page_side.ask("review_step"))
    review = steps[-1]["review"]
    assert len(steps) > 20
    assert (COACH_NET in review["coach"]) == (name != "mahjong")
    for deal, listed in zip(review["deals"], outline["deals"], strict=True):
        assert [v["played"]["words"] for v in deal["verdicts"]] == [
            m["words"] for m in listed["moves"]
        ]
    verdicts = [verdict for deal in review["deals"] for verdict in deal["verdicts"]]
    costly = [verdict for verdict in verdicts if verdict["cost"]]
    assert {"close", "mistake"} <= {verdict["grade"] for verdict in costly}
    for verdict in costly:
        size = verdict["severity"]
        assert verdict["grade"] == (
            "close" if size < 0.08 else "mistake" if size < 0.2 else "blunder"
        )
    assert sorted(review["deals"][-1]["after"]) == [0, 1]
    for seat, account in enumerate(review["accounts"]):
        own = [
            verdict["cost"]
            for deal, listed in zip(review["deals"], outline["deals"], strict=True)
            for verdict, move in zip(deal["verdicts"], listed["moves"], strict=True)
            if move["seat"] == seat
        ]
        assert account["cost"] == pytest.approx(sum(own)) == review["accounts"][1 - seat]["gifts"]
        assert sum(account["grades"].values()) == len(own)


def test_a_deal_resigned_before_any_move_can_be_reviewed():
    review = Review(stacked_match(NEARLY_GIN).resigning(0))
    review.advance(1)
    assert (review.total, review.account(0).accuracy, review.account(0).luck) == (0, None, 0)


def test_trying_again_starts_just_before_the_move_and_ends_with_the_deal(page_side):
    record = (RECORDS / "classic.json").read_text()
    seat = page_side.ask("review", record=record)["deals"][2]["moves"][5]["seat"]
    then = page_side.ask("review_look", round=3, moves=5, seat=seat)["state"]["table"]
    state = page_side.ask("load", **page_side.ask("position", record=record, round=3, move=5))[
        "state"
    ]
    assert (state["stage"], state["viewer"], state["table"]) == ("human", seat, then)
    assert read_record(page_side.ask("save")["record"]).match.round_limit == 3


def test_the_review_command(cli):
    [report] = cli("review", RECORDS / "room.json", "--deal", "2", "--json").objects
    actions = json.loads((RECORDS / "room.json").read_text())["deals"][1]["actions"]
    [deal] = report["deals"]
    assert [move["action"] for move in deal["moves"]] == [a.split(" /")[0] for a in actions]
    [mahjong] = cli("review", RECORDS / "mahjong.json", "--deal", "1", "--json").objects
    assert (report["estimate"], mahjong["estimate"]) == (False, False)
    assert "The cards gave" in cli("review", RECORDS / "room.json", "--deal", "2").out


def test_on_the_last_turn_no_outs_are_promised():
    match = stacked_match(NEARLY_GIN, "", "9d 8d", DRAWN)
    view = match.view()._replace(stock_size=2)
    for move, last in (("discard 8d", "dead_deal"), ("knock 8d", "last_turn")):
        assert reasons_for(view, parse_action(move))[-1]["code"] == f"reason.{last}"


def test_luck_follows_the_cards_and_not_the_play():
    def account(stock_card, last_move):
        match = stacked_match(NEARLY_GIN, "", f"9d {stock_card}", [*DRAWN, last_move])
        review = Review(match if match.in_play is None else match.resigning(0))
        review.advance(review.total)
        return review.account(0)

    gin, wasted, blank = (
        account("4h", "knock 5s"),
        account("4h", "discard Jc"),
        account("8d", "knock 8d"),
    )
    assert gin.luck == wasted.luck > blank.luck
    assert gin.cost < wasted.cost
