import json
import re

import pytest

from ginrummy import Rules
from ginrummy.match.upgrades import VERSION
from ginrummy.words import worded
from tests.engine.tables import RECORDS, one_deal_from_the_end, stacked_record
from tooling.protocol import TYPES, page_types

PLAYERS = [{"name": "Ann"}, {"name": "", "level": "simple"}]
NEARLY_GIN = "Ah 2h 3h 7c 7d 7s Tc Jc Qc 5s"
THEIRS = "4d 5d 6d 9s 9h 9d 2c 4s Kc Kd"


@pytest.fixture
def dealt(page_side):
    page_side.ask("load", record=stacked_record(NEARLY_GIN, THEIRS, "8h 4h Qs"))
    return page_side


BAD_REQUESTS = {
    "": "bad_request",
    "[1]": "bad_request",
    "{}": "bad_request",
    '{"op": 3}': "bad_request",
    '{"op": "fly"}': "unknown_operation",
    '{"op": "act", "action": "pass"}': "bad_request",
    '{"op": "act", "action": "pass", "revision": 99}': "stale_revision",
    '{"op": "act", "action": "draw", "revision": 0}': "offer_open",
    '{"op": "act", "action": "jump", "revision": 0}': "bad_action",
    '{"op": "act", "action": "pass", "revision": 0, "viewer": 1}': "not_your_seat",
    '{"op": "step", "revision": 0}': "not_computers_turn",
    '{"op": "deal", "revision": 0}': "deal_in_play",
    '{"op": "take_back", "revision": 0}': "nothing_to_take_back",
    '{"op": "resign", "revision": 0, "seat": 2}': "bad_request",
    '{"op": "resign", "revision": 0, "seat": 1}': "not_your_seat",
    '{"op": "look", "slot": "other"}': "no_match",
    '{"op": "load", "record": "{}"}': "bad_record",
    '{"op": "new", "rules": {}, "players": []}': "bad_request",
    '{"op": "new", "rules": {}, "players": [{"name": ""}, {"level": "x"}]}': "bad_request",
    '{"op": "new", "rules": {}, "players": [{"name": ""}, {"name": "", "level": "x"}]}': (
        "unknown_level"
    ),
    '{"op": "describe", "rules": {"set": []}}': "bad_request",
    '{"op": "describe", "rules": {"set": {"target": null}}}': "bad_rule_value",
    json.dumps({"op": "check_seed", "seed": "x" * 201}): "too_large",
    '{"op": "check_seed", "seed": "two\\nlines"}': "bad_text",
    '{"op": "look", "viewer": true}': "bad_request",
    '{"op": "pad", "rules": {}, "rounds": [3]}': "bad_request",
    '{"op": "tally", "rules": {}, "seat": 0, "ending": "gin", "numbers": {}}': "bad_request",
    '{"op": "tally", "rules": {}, "seat": 0, "ending": "gin", "numbers": {"defender": 1.5}}': (
        "bad_request"
    ),
    '{"op": "lesson", "teacher": "\\u0007"}': "bad_text",
    '{"op": "review_step"}': "no_review",
    '{"a":' * 5000: "bad_request",
}


@pytest.mark.parametrize(("text", "code"), BAD_REQUESTS.items(), ids=range(len(BAD_REQUESTS)))
def test_a_bad_request_gets_a_code_and_a_message_and_changes_nothing(dealt, text, code):
    before = dealt.ask("look"), dealt.ask("save")
    error = json.loads(dealt.bridge.handle(text))["error"]
    assert error["code"] == code
    assert worded(error["message"]).endswith(".")
    assert (dealt.ask("look"), dealt.ask("save")) == before


def test_nobody_moves_for_the_computer_or_asks_about_its_hand(dealt):
    dealt.ask("act", action="pass")
    assert dealt.state["legal"] == []
    for op in ("act", "spreads", "hint"):
        assert dealt.refusal(op, action="take") == "not_your_turn"


def test_a_deal_in_play_is_not_opened_by_the_coach(dealt):
    record = dealt.ask("save")["record"]
    for op in ("review", "verify", "position", "challenge"):
        assert dealt.refusal(op, record=record, round=1, move=0, seat=1) == "no_such_deal"


def test_replies_name_no_hidden_card(dealt):
    replies = [dealt.ask("act", action="pass"), dealt.ask("step"), dealt.ask("act", action="draw")]
    replies += [dealt.ask("act", action="discard 5s"), dealt.ask("step")]
    named = set(re.findall(r"\b[A2-9TJQK][cdhs]\b", json.dumps(replies)))
    assert named == {*NEARLY_GIN.split(), "8h", "4h"}


def test_a_discard_is_marked_when_it_throws_away_gin(dealt):
    dealt.ask("act", action="pass")
    dealt.ask("step")
    dealt.ask("act", action="draw")
    moves = {move["action"]: move for move in dealt.state["legal"]}
    assert (moves["knock 5s"]["gin"], moves["discard 5s"]["wastes_gin"]) == (True, True)
    assert (moves["knock Ah"]["gin"], moves["knock Ah"]["deadwood"]) == (False, 5)
    spreads = dealt.ask("spreads", action="knock 5s")
    assert [spread["deadwood"] for spread in spreads] == [0, 1, 4, 10]
    showdown = dealt.ask("act", action=spreads[1]["action"])["state"]["table"]["showdown"]
    assert showdown["layoffs"] == [{"card": "Kc", "onto": 2}]
    assert [(worded(a["label"]), a["points"]) for a in showdown["awards"]] == [("16 − 1", 15)]


def test_a_take_back_undoes_the_computers_reply_too_and_marks_the_record(dealt):
    start = dealt.state["table"]
    dealt.ask("act", action="pass")
    dealt.ask("step")
    dealt.ask("take_back")
    assert dealt.state["table"] == start
    assert dealt.ask("save")["summary"]["marks"] == {"hints": 0, "take_backs": 1}


def test_resigning_gives_the_match_away_and_leaves_the_sheet(dealt):
    pad = dealt.state["pad"]
    dealt.ask("resign", seat=0)
    dealt.ask("load", record=dealt.ask("save")["record"])
    assert (dealt.state["stage"], dealt.state["winner"], dealt.state["pad"]) == ("over", 1, pad)


def test_two_people_see_only_what_they_ask_for(page_side):
    page_side.ask("load", record=stacked_record(NEARLY_GIN, THEIRS, level=None))
    assert (page_side.state["table"]["hand"], page_side.state["legal"]) == (None, [])
    assert page_side.ask("look", viewer=1)["state"]["table"]["hand"]["deadwood"] == 26
    assert page_side.state["legal"] == []


def test_the_fingerprint_comes_before_the_cut_and_survives_a_reload(page_side):
    page_side.ask("new", rules={}, players=PLAYERS)
    sealed, saved = page_side.ask("seal")["next"], page_side.ask("save")["record"]
    hands = []
    for cut in ("", "lucky", " lucky "):
        page_side.ask("load", record=saved)
        hands.append(page_side.ask("deal", cut=cut)["state"]["table"]["hand"])
        assert page_side.ask("seal")["current"] == sealed
    assert hands[0] != hands[1] == hands[2]


def test_a_seed_gives_everyone_the_same_match_and_cannot_be_cut(page_side):
    deals = []
    for _ in range(2):
        page_side.ask("new", rules={}, players=PLAYERS, seed="2026-12-25", round_limit=1)
        assert page_side.refusal("deal", cut="x") == "cannot_cut"
        page_side.play_on()
        deals.append(json.loads(page_side.ask("save")["record"])["deals"])
    assert deals[0] == deals[1]
    par = page_side.ask("par", record=page_side.ask("save")["record"])
    assert json.loads(par["record"])["deals"][0]["secret"] == deals[0][0]["secret"]
    twins = page_side.ask("show", record=par["record"])["state"]["players"]
    assert [player["number"] for player in twins] == [1, 2]


def test_other_tables_play_after_the_first_and_are_netted(page_side):
    page_side.ask(
        "new",
        rules={"preset": "tedesco", "set": {"team_size": 3}},
        players=PLAYERS,
        seed="s",
        round_limit=1,
    )
    page_side.play_on()
    [played] = page_side.state["pad"]["rounds"]
    margin = sum(table["points"][0] - table["points"][1] for table in played["tables"])
    assert len(played["tables"]) == 3
    assert max(played["points"]) == abs(margin) + played["sweep"]


def test_a_longer_copy_continues_a_shorter_one(page_side):
    whole = (RECORDS / "classic.json").read_text()
    part = one_deal_from_the_end(whole)
    assert page_side.ask("continues", record=whole, earlier=part)
    assert not page_side.ask("continues", record=part, earlier=whole)
    assert not page_side.ask("continues", record=(RECORDS / "room.json").read_text(), earlier=part)


def test_a_seeds_deal_is_known_in_a_match_and_in_a_challenge_made_from_it(page_side):
    page_side.ask("new", rules={}, players=PLAYERS, seed="one day", round_limit=1)
    page_side.play_on()
    played = page_side.ask("save")["record"]
    for record in (played, page_side.ask("challenge", record=played, round=1, seat=0)["record"]):
        assert page_side.ask("holds_deal", record=record, seed="one day")
        assert not page_side.ask("holds_deal", record=record, seed="the next")


@pytest.mark.parametrize("name", ["hollywood", "multi-match"])
def test_a_lone_deal_has_one_column_and_no_series(page_side, name):
    page_side.ask("new", rules={"preset": name}, players=PLAYERS, seed="lone", round_limit=1)
    page_side.play_on()
    pad = page_side.state["pad"]
    assert [column["points"] for column in pad["columns"]] == [pad["rounds"][0]["points"]]
    assert pad["series_target"] is None


def test_a_choice_with_no_preset_changes_only_what_it_names(page_side):
    changes = {"knock_limit": "card", "knock_pack": True}
    described = page_side.ask("describe", rules={"set": changes})
    assert described["values"] == Rules().values() | changes


@pytest.mark.parametrize(
    ("change", "filed_under"),
    [
        ({"series_target": 750}, "multi-match"),
        ({"target": 50}, "multi-match"),
        ({"gin_bonus": 20}, None),
    ],
)
def test_only_a_change_to_the_play_makes_house_rules(page_side, change, filed_under):
    rules = {"preset": "multi-match", "set": change}
    assert page_side.ask("describe", rules=rules)["preset"] == filed_under


def test_showing_a_record_leaves_the_match_in_play_alone(dealt):
    before = dealt.ask("save")
    shown = dealt.ask("show", record=(RECORDS / "room.json").read_text())
    assert (shown["state"]["stage"], shown["summary"]["preset"]) == ("over", "room")
    assert json.loads(shown["record"])["version"] == VERSION
    assert dealt.ask("save") == before


def test_a_shareable_record_holds_no_secret_of_a_deal_to_come(page_side):
    page_side.ask("new", rules={}, players=PLAYERS)
    record = page_side.ask("save")["record"]
    [sealed] = json.loads(record)["upcoming"]
    shared = page_side.ask("shareable", record=record)["record"]
    assert sealed["secret"] not in shared
    assert page_side.ask("continues", record=shared, earlier=record)


def test_a_shareable_record_leaves_out_the_round_in_play(page_side):
    page_side.ask("new", rules={"set": {"target": 5000}}, players=PLAYERS)
    while page_side.state["round"] < 2:
        if page_side.state["stage"] == "human":
            page_side.ask("act", action=page_side.state["legal"][0]["action"])
        else:
            page_side.ask("step" if page_side.state["stage"] == "bot" else "deal")
    record = page_side.ask("save")["record"]
    finished, in_play = json.loads(record)["deals"]
    shared = page_side.ask("shareable", record=record)["record"]
    assert json.loads(shared)["deals"] == [finished]
    assert in_play["secret"] not in shared
    assert page_side.ask("continues", record=record, earlier=shared)


def test_the_lesson_is_one_stacked_deal_against_its_teacher(page_side):
    page_side.ask("load", **page_side.ask("lesson", teacher="Tess"))
    state = page_side.ask("deal")["state"]
    assert [player["name"] for player in state["players"]] == ["", "Tess"]
    assert (state["stage"], state["table"]["pile"], state["round_limit"]) == ("human", ["4s"], 1)


def test_the_pages_types_are_not_stale():
    assert TYPES.read_text("utf-8") == page_types(), "Run `python -m tooling.protocol`."
