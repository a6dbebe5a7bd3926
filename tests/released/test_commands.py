import json
import re
from pathlib import Path
from unittest.mock import patch

import pytest

from ginrummy.ai.levels import BOT_NAMES
from ginrummy.ai.released import RELEASED
from ginrummy.match.upgrades import VERSION
from ginrummy.rules import DECLARED

FIRST = Path(__file__).parent / "first"
RUNS = json.loads((FIRST / "commands.json").read_bytes())
FIRST_VALUES = {name: rule for name, rule in DECLARED.items() if rule.since == 1}
# A level's name stands for its newest version, so here it is given the one of that release.
FIRST_VERSIONS = {
    name: {
        released.play: version
        for (level, version), released in reversed(RELEASED.items())
        if level == name
    }
    for name, _ in RELEASED
}
CORRECTED = {
    # `verify` was silent about a check of the computer's moves that it could not make.
    "\nChecks passed: 1. Failed: 0. Not made: 1.": (
        "  not checked: The record names no computer player, so no moves were checked against one."
        "\n\nChecks passed: 1. Failed: 0. Not made: 2."
    ),
    # Another target lost a preset its description.
    "Tedesco. Played": (
        "Tedesco. Oklahoma with 15-point aces and runs round the corner, scored as Hollywood, "
        "alone or in teams. Played"
    ),
    "choose from classic, single": "choose from classic, traditional, single",
    # There are more opponents, and a version may be named.
    "beginner, casual, club, expert, champion), an": (
        f"{', '.join(BOT_NAMES[4:])}), a released version, an"
    ),
    # The refusal of a newer record names the format of the day.
    "this program reads 1:": f"this program reads {VERSION}:",
}
# This paragraph of the rules was corrected: it misled a side that was shut out of game 1.
HOLLYWOOD = re.compile(r"Three games are scored at once\..*?wins\.", re.S)
# The lines under a hint's move are the coach's opinion, as a review's are.
REASON = re.compile(r"(Hint: .+\n)(?:.+\n)+")


def corrected(text):
    for old, new in CORRECTED.items():
        text = text.replace(old, new)
    return HOLLYWOOD.sub("", text)


def is_opinion(run):
    """Whether it prints the coach's figures, which a better coach changes."""
    return run["arguments"][0] in ("advise", "review") and run["stdout"]


def runs_where(wanted):
    chosen = {f"{n}-{run['arguments'][0]}": run for n, run in enumerate(RUNS) if wanted(run)}
    return pytest.mark.parametrize("run", chosen.values(), ids=chosen)


def require_covered(old, new, key=None):
    """Every old field is there with its type, and all but the coach's opinions with its value."""
    assert type(new) is type(old), key
    if isinstance(old, dict):
        for name, value in old.items():
            require_covered(value, new[name], name)
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            require_covered(*pair, key)
    elif key in ("deal", "side", "name", "code", "message"):
        assert new == old


def wording(text):
    """The lines that every review or answer has, without their figures and moves."""
    lines = (
        line for line in text.splitlines() if not line.startswith((" ", "These rules have no"))
    )
    return [re.sub(r"^.+(?= \(chance)|[-+]?\d+", "#", line) for line in lines]


@runs_where(is_opinion)
def test_the_coach_answers_in_the_first_releases_form(cli, monkeypatch, run):
    monkeypatch.chdir(FIRST)
    printed = cli(*run["arguments"], stdin=run["stdin"])
    assert (printed.status, printed.err) == (run["status"], run["stderr"])
    if "--json" in run["arguments"]:
        lines = corrected(run["stdout"]).splitlines()
        require_covered([*map(json.loads, lines)], printed.objects)
    else:
        assert wording(printed.out) == wording(run["stdout"])


@runs_where(lambda run: not is_opinion(run))
def test_a_command_prints_what_the_first_release_did(cli, monkeypatch, run):
    monkeypatch.chdir(FIRST)
    monkeypatch.setattr("ginrummy.ai.levels._VERSIONS", FIRST_VERSIONS)
    # `rules` lists every value, so those added since are hidden from it.
    listed = FIRST_VALUES if run["arguments"][0] == "rules" else dict(DECLARED)
    with patch.dict(DECLARED, listed, clear=True):
        printed = cli(*run["arguments"], stdin=run["stdin"])
    expected = run["status"], REASON.sub(r"\1", corrected(run["stdout"])), corrected(run["stderr"])
    assert printed._replace(out=REASON.sub(r"\1", HOLLYWOOD.sub("", printed.out))) == expected
