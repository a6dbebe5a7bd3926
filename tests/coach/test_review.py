import json

import pytest

from ginrummy import parse_action, parse_hand, preset
from ginrummy.ai.values import COACH_NET
from ginrummy.coach.appraisal import stakes
from ginrummy.coach.grading import Grade, judge
from ginrummy.coach.reading import gin_outs, live_outs
from ginrummy.coach.review import Review
from ginrummy.match.record_json import read_record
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
    best, *others = hint["moves"]
    assert worded(best["words"]) == "Go gin with the five of spades"
    assert (best["why"]["said"][0]["code"], best["endings"]) == ("reason.gin", {"gin": 1})
    assert len(others) + 1 == len(page_side.state["legal"])
    knock, wait = (hint["moves"][place] for place in hint["knock_or_wait"])
    assert (knock, wait["move"]["kind"], wait["grade"]) == (best, "discard", "mistake")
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
        own = [move for deal in outline["deals"] for move in deal["moves"] if move["seat"] == seat]
        assert sum(account["grades"].values()) == len(own)
        assert (
            account["plays_like"]["low"]
            < account["plays_like"]["rating"]
            < account["plays_like"]["high"]
        )

    # The list of every move says of the one played just what its verdict does.
    deal = review["deals"][0]
    for moves, verdict in enumerate(deal["verdicts"]):
        ranking = page_side.ask("review_ranking", round=deal["round"], moves=moves)["moves"]
        [row] = [row for row in ranking if row["move"] == verdict["played"]["move"]]
        assert (row["cost"], row["grade"]) == (
            verdict["cost"],
            verdict["grade"].replace("obvious", "best"),
        )
        assert verdict["theme"] in (None, row["why"]["theme"])
    assert any(verdict["theme"] for verdict in verdicts) == (name != "mahjong")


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
    first, second = report["players"]
    assert first["cost"] == second["gifts"]
    assert first["cost"] == pytest.approx(sum(m["cost"] for m in deal["moves"] if m["side"] == "A"))
    for player in cli("review", RECORDS / "room.json", "--json").objects[0]["players"]:
        low, high = player["plays_like_interval"]
        assert low < player["plays_like"] < high
    assert "The cards gave" in cli("review", RECORDS / "room.json", "--deal", "2").out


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
