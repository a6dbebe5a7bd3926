import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ginrummy
from ginrummy.presets import PRESETS
from tests.engine.tables import RECORDS, stacked_record

HAND = "Jc Js Jd 8s 8h 8d 6d 7d 9d Td"
MELDS = {
    "deadwood": 16,
    "melds": [["6d", "7d", "8d", "9d", "Td"], ["Jc", "Jd", "Js"]],
    "unmatched": ["8h", "8s"],
}
KNOCKER = "Ah 2h 3h / 7c 7d 7s / Tc Jc Qc / 3s"
DEFENDER = "4d 5d 6d 9s 9h 9d 2c 4s 5s Kd"
POSITION = {
    "rules": "single-match",
    "set": {"big_gin": False},
    "score": [12, 40],
    "dealer": "opponent",
    "hand": "As 2s 3s 7h 7c 9d Td Kd Qc 4c",
    "upcard": "Jh",
    "moves": ["pass", "pass", "draw 7d", "discard Kd", "draw", "discard 8d"],
}


@pytest.mark.parametrize(
    "ten", ["Td", "10d", "TD", "td", "10♦", "10♦\ufe0f", "10♢", "♦10", "♦\ufe0fT"]
)
@pytest.mark.parametrize("gap", [" ", ",", ", ", "\t", "\u00a0", "\r\n"])
def test_cards_are_read_as_people_type_them(cli, ten, gap):
    assert cli("melds", HAND.replace("Td", ten).replace(" ", gap), "--json").objects == [MELDS]


def test_hands_are_read_from_a_file_with_a_bom_crlf_and_empty_lines(cli):
    text = f"\ufeff{HAND}\r\n\r\n  \r\n{HAND.lower()}\r{HAND}"
    assert cli("melds", "-", "--json", stdin=text).objects == [MELDS] * 3


def scoring(knocker=KNOCKER, defender=DEFENDER, *more):
    return ["score", "--knocker", knocker, "--defender", defender, *more]


BAD_INPUT = [
    (["melds", "Jc 1x"], "'1x' is not a card"),
    (["melds", "Jc JC"], "Jc appears twice"),
    (["melds", ""], "no cards"),
    (["melds", HAND + " Ac 2c"], "at most 11"),
    (["melds", HAND, "--rules", "poker"], "no preset"),
    (["melds", HAND, "--set", "target"], "NAME=VALUE"),
    (["melds", HAND, "--colour"], "--colour"),
    ([], "COMMAND"),
    (scoring("Ah 2h 4h / 7c 7d 7s / Tc Jc Qc / 3s"), "Ah 2h 4h is not a meld"),
    (scoring("Ah 2h 3h 4h / 7c 7d 7s / Tc Jc Kc"), "Tc Jc Kc is not a meld"),
    (scoring("Ah 2h 3h / 7c 7d 7s / Tc Jc Qc"), "10 cards"),
    (scoring(KNOCKER + " 8c"), "big gin"),
    (scoring(KNOCKER.replace("3s", "Kd")), "Kd appears twice"),
    (scoring(KNOCKER, DEFENDER, "--set", "knock_limit=2"), "2 or less"),
    (scoring(KNOCKER, DEFENDER, "--rules", "straight"), "gin"),
    (scoring(KNOCKER, DEFENDER, "--rules", "oklahoma"), "--knock-card"),
    (["sheet", "A30 X2"], "Round 2"),
    (["replay", "no-such-file.json"], "no-such-file.json"),
    (["replay", RECORDS], "records"),
    (["review", RECORDS / "room.json", "--deal", "99"], "no finished deal 99"),
    (["arena", "simple", "nobody"], "'nobody' is not a level"),
    (["arena", "simple", "cmd:no-such-program"], "no program"),
    (["arena", "simple", "simple", "--games", "3"], "even"),
]


@pytest.mark.parametrize(("arguments", "cause"), BAD_INPUT)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(cli, arguments, cause):
    run = cli(*arguments)
    assert run.refused(cause), run
    assert run.out == ""


def test_a_bad_or_endless_line_is_refused_by_number(cli):
    assert cli("melds", "-", stdin=f"{HAND}\n\nZz\n").refused("Line 3")
    assert cli("melds", "-", stdin="As " * 100_000).refused("100,000")
    assert cli("melds", "-", stdin=b"\xff\xfeA\x00s\x00").refused("Line 1: The input is not UTF-8")


def test_without_slashes_the_best_spread_is_found(cli):
    hands = "4c 5c 6c 4d 5d 6d 4h 5h 6h 2s", "7c 7d 3h Js Jc Jd 8s 9s Ts As"
    assert cli(*scoring(*hands, "--json")).objects[0]["points"] == [16, 0]


def test_mahjong_gin_is_scored_from_the_table_and_the_hand(cli):
    table = ["--defender-table", "5h", "--rules", "mahjong", "--json"]
    [answer] = cli(*scoring("2h 3h 4h / Kc Kd Ks / Ac Ad As", "Qd 9c", *table)).objects
    assert (answer["ending"], answer["points"]) == ("gin", [15 + 30 + 45 + 25, 5 - 15])


def test_output_for_people(cli):
    assert "21 − 3 = 18" in cli(*scoring()).out
    assert "Grand total: A 280, B 47. Winner: A." in cli("sheet", "a40, b22 A35", "A30").out
    assert "An ace counts 15" in cli("rules", "--rules", "tedesco").out


def advise(cli, *changes, level="simple"):
    lines = [c if isinstance(c, str) else json.dumps({**POSITION, **c}) for c in changes]
    return cli("advise", "--level", level, "--json", stdin="\n".join(lines)).objects


def test_advice_has_a_move_a_chance_and_a_value_for_each_move(cli):
    [answer] = advise(cli, {}, level="champion")
    assert answer["action"] == "take"
    assert 0 < answer["values"]["draw"] < answer["values"]["take"] == answer["win_chance"] < 1


def test_a_knock_comes_with_its_spread(cli):
    [answer] = advise(cli, {"moves": [*POSITION["moves"], "take"]})
    assert list(answer["forecasts"]) == list(answer["values"])
    assert all(sum(each.values()) == pytest.approx(1) for each in answer["forecasts"].values())
    assert len(answer["danger"]) == 11
    assert (answer["action"], answer["spread"]) == (
        "knock Qc",
        "As 2s 3s / 7c 7d 7h / 8d 9d Td / 4c",
    )


@pytest.mark.parametrize("level", ["simple", "handwritten", "beginner", "champion"])
def test_advice_reads_the_knock_limit_in_force(cli, level):
    moves = [*POSITION["moves"], "take"]
    [answer] = advise(cli, {"rules": "oklahoma", "upcard": "3h", "moves": moves}, level=level)
    assert answer["action"].startswith("discard")


def test_a_bad_position_gets_an_error_and_the_next_is_read(cli):
    bad = {
        "bad_position": "{",
        "too_large": " " * 250_000 + "{}",
        "repeated_card": {"moves": ["pass", "pass", "draw As"]},
        "card_not_held": {"moves": ["take", "discard 5d"]},
        "just_taken": {"moves": ["pass", "take", "discard Jh"]},
        "bad_action": {"moves": ["pass", "pass", "draw"]},
        "not_your_turn": {"moves": ["pass"]},
        "deal_over": {"moves": ["pass", "take", "knock 8d"]},
        "match_over": {"rounds": "B100"},
        "not_in_these_rules": {"rules": "mahjong", "set": {}},
    }
    *errors, answer = advise(cli, *bad.values(), {})
    assert [each["error"]["code"] for each in errors] == list(bad)
    assert answer["action"] == "take"


def test_an_ignored_field_is_named_in_a_warning_beside_the_answer(cli):
    ignored = [
        {"scores": [90, 0], "id": 7},
        {"rounds": "A12 B40"},
        {"Dealer": "me", "dealer": None},
    ]
    plain, misspelt, doubled, refused = advise(cli, {}, *ignored)
    assert "warning" not in plain
    assert misspelt.pop("warning") == (
        "The unknown field 'scores' was ignored: did you mean 'score'? "
        "The unknown field 'id' was ignored."
    )
    assert misspelt == plain
    assert "'score' was ignored" in doubled["warning"]
    assert "error" in refused
    assert "did you mean 'dealer'?" in refused["warning"]
    assert "'scores'" in cli("advise", stdin=json.dumps(POSITION | ignored[0])).out


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_input_that_is_not_utf8_is_refused_saying_so(cli, tmp_path, encoding):
    record = json.loads((RECORDS / "classic.json").read_text())
    record["teams"][0][0]["name"] = "Zoë"
    text, path = json.dumps(record, ensure_ascii=False), tmp_path / "match.json"
    assert "Zoë" in cli("replay", "-", stdin=text).out
    path.write_bytes(text.encode(encoding))
    assert cli("replay", path).refused("match.json is not UTF-8")
    assert cli("play", "--record", path).refused("match.json is not UTF-8")
    for command in ("replay", "review", "verify", "melds", "sheet"):
        assert cli(command, "-", stdin=path.read_bytes()).refused("not UTF-8")


@pytest.mark.parametrize("extra", [{"id": "café"}, {"café": 1}])
def test_advise_answers_despite_bad_bytes_that_it_ignores(cli, extra):
    line = json.dumps(POSITION | extra, ensure_ascii=False).encode("latin-1")
    assert cli("advise", "--json", stdin=line).objects[0]["action"] == "take"


def test_a_full_disk_names_the_file_and_leaves_the_last_save_whole(cli, tmp_path, monkeypatch):
    def write_half(path, text, **_):
        path.write_bytes(text[: len(text) // 2].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    record = tmp_path / "match.json"
    cli("play", "--record", record)
    saved = record.read_bytes()
    monkeypatch.setattr(Path, "write_text", write_half)
    assert cli("play", "--record", record).refused(f"{record}: No space left")
    arena = ["arena", "simple", "simple", "--set", "target=25", "--games", "2", "--jobs", "1"]
    assert cli(*arena, "--records", tmp_path).refused("game-00001.json: No space left")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {record: saved}


def test_advise_answers_each_line_before_it_reads_the_next():
    environment = {**os.environ, "PYTHONPATH": str(Path(ginrummy.__file__).parents[1])}
    command = [sys.executable, "-m", "ginrummy", "advise", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=environment, **pipes) as process:
        print(json.dumps(POSITION), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["action"] == "take"
    assert process.returncode == 0


@pytest.mark.parametrize("name", PRESETS)
def test_a_match_in_the_terminal_is_saved_resumed_and_replayed(cli, tmp_path, name):
    record = tmp_path / "match.json"
    play = ["play", "--rules", name, "--level", "simple", "--seed", "1", "--record", record]
    [start] = cli(*play, "--json").objects
    first = cli(*play, stdin=f"nonsense\n{start['legal'][0]}\nhint\nscore\nquit\n")
    assert "is not a move" in first.out
    assert "Hint: " in first.out
    assert "Winner: simple." in cli(*play, stdin="resign\n").out
    [replayed] = cli("replay", record, "--json").objects
    assert (replayed["winner"], replayed["resigned"]) == ("B", "A")


def test_a_whole_match_can_be_typed(cli):
    discards = [f"discard {rank}{suit}" for rank in "KQJT98765432A" for suit in "cdhs"]
    turn = "\n".join(["pass", "draw", *discards[:42]]) + "\n"
    run = cli("play", "--level", "simple", "--seed", "2", "--set", "target=25", stdin=turn * 40)
    assert "Game bonus" in run.out
    assert "Winner: simple." in run.out


def test_replay_shows_every_deal(cli):
    deals = json.loads((RECORDS / "tedesco-teams.json").read_text())["deals"]
    out = cli("replay", RECORDS / "tedesco-teams.json").out
    assert out.count("Dealer: ") == len(deals)
    assert "Deal 2, table 3" in out


@pytest.mark.parametrize(("name", "as_wide"), [("Zoe\u0308", "Zoe"), ("李雷" * 4, "Lily" * 4)])
def test_a_sheet_is_aligned_under_any_name(cli, name, as_wide):
    def replayed(name):
        record = json.loads((RECORDS / "classic.json").read_text())
        record["teams"][0][0]["name"] = name
        return cli("replay", "-", stdin=json.dumps(record)).out

    assert replayed(name).replace(name, as_wide) == replayed(as_wide)


def test_a_penalty_is_written_as_a_true_sum(cli):
    hands = KNOCKER.replace("3s", "8s"), "4d 5d 6d 9s 9h 9d Ks Kh Kd 6c"
    assert (
        "-27 (6 − 8 = -2; Undercut penalty = -25)" in cli(*scoring(*hands, "--rules", "room")).out
    )


def test_changes_on_the_command_line_apply_to_a_position_that_names_its_rules(cli):
    line = json.dumps({**POSITION, "moves": [*POSITION["moves"], "take"]})
    options = ["--level", "simple", "--set", "knock_limit=0", "--json"]
    assert cli("advise", *options, stdin=line).objects[0]["action"] == "discard Qc"


def test_gin_can_be_called_by_name(cli, tmp_path):
    record = tmp_path / "match.json"
    record.write_text(stacked_record("Ah 2h 3h 7c 7d 7s Tc Jc Qc 5s", "", "4h"))
    out = cli("play", "--record", record, stdin="gin\ntake\ngin\n").out
    assert out.index("You cannot go gin now.") < out.index("You: knock 5s")
