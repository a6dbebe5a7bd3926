"""`--level` and `arena` take a released version as well as a level."""

import json

import pytest

from ginrummy.ai.released import RELEASED

OLD_CLUB = "club-2-d2e48651535c"
SHORT = ["--set", "target=25"]


def computers(path):
    teams = json.loads(path.read_text())["teams"]
    return [(each["level"], each["version"]) for team in teams for each in team if "level" in each]


@pytest.mark.parametrize(
    ("rules", "names", "releases"),
    [
        ("classic", [OLD_CLUB, "beginner-2"], [("club", OLD_CLUB), ("beginner", "beginner-2")]),
        (
            "mahjong",
            ["club@planner-1", "simple-5@greedy-1"],
            [("club", "planner-1"), ("simple-5", "greedy-1")],
        ),
    ],
)
def test_versions_meet_in_the_arena_and_their_records_verify(cli, tmp_path, rules, names, releases):
    options = ["--rules", rules, *SHORT, "--games", 2, "--jobs", 1, "--records", tmp_path]
    assert cli("arena", *names, *options, "--json").objects[0]["bots"] == names
    record = tmp_path / "game-00001.json"
    assert computers(record) == releases
    checks = [each for deal in cli("verify", record, "--json").objects for each in deal["checks"]]
    assert {each["code"] for each in checks if each["code"].startswith("bot_")} == {"bot_moves"}


def test_a_version_that_is_not_todays_fills_every_computers_seat(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(RELEASED, ("club", "club-0"), RELEASED["simple", "simple-1"])
    record = tmp_path / "match.json"
    cli("play", "--level", "club-0", "--set", "team_size=2", "--record", record, stdin="quit\n")
    assert computers(record) == [("club", "club-0")] * 3


@pytest.mark.parametrize("command", [["play", "--level"], ["arena", "simple"]], ids=lambda c: c[0])
@pytest.mark.parametrize(
    ("name", "rules", "cause"),
    [
        ("planner-1", "mahjong", "beginner@planner-1, casual@planner-1"),
        ("beginner-0", "classic", "choose from beginner-2"),
        ("nobody@simple-1", "classic", "beginner, "),
        ("purist-1", "classic", "choose from purist-1-"),
        ("@beginner-2", "classic", "beginner, "),
        (
            "beginner@simple-1",
            "classic",
            "of beginner: choose from beginner-2",
        ),
        ("club@planner-1", "classic", "plays only Mahjong Gin"),
        ("beginner-2", "mahjong", "cannot play Mahjong Gin"),
    ],
)
def test_a_name_that_gives_no_bot_for_the_rules_is_refused(cli, command, name, rules, cause):
    assert cli(*command, name, "--rules", rules).refused(cause)


def test_advise_plays_as_the_version_did(cli):
    """The first champion left this gin card on the pile."""
    position = {
        "rules": "tedesco",
        "dealer": "opponent",
        "hand": "As 2s 2h 2d 3s 3h 9c Tc Jc Qc",
        "upcard": "Kd",
        "moves": ["pass", "take", "discard 3d"],
    }

    def answer(level):
        return cli("advise", "--level", level, "--json", stdin=json.dumps(position)).objects[0]

    assert answer("champion-1-d2e48651535c")["action"] == "draw"
    assert answer("champion")["action"] == "take"
    assert answer("club@planner-1")["error"]["code"] == "rules_unknown_to_bot"
    assert cli("advise", "--level", "simple-1").refused("simple-gin@simple-1")
