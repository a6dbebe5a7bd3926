"""No sentence is false of the cards, and none disagrees with a badge, a bar or another sentence."""

from pathlib import Path
from random import Random

import pytest

from ginrummy.match.record_json import read_record
from ginrummy.words import catalogue
from tests.coach.audit import audit, decisions
from tests.coach.claims import CLAIMS

DEALS = 2000
CASES = sorted(Path(__file__).with_name("cases").glob("*.json"))


def test_every_sentence_has_a_check():
    assert set(CLAIMS) == {code for code in catalogue() if code.startswith("reason.")}


def test_every_claim_holds_at_one_point_of_each_deal():
    said = set()
    for number in range(DEALS):
        points, dice = list(decisions(number)), Random(number)
        # Knocks and the last cards come at the end.
        said.update(audit(dice.choice(points[-3:] if dice.random() < 0.35 else points)))
    # That one is too rare, and has a test of its own.
    assert set(CLAIMS) - said <= {"reason.scores_more"}


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_position_where_the_coach_once_contradicted_itself(path):
    match = read_record(path.read_text("utf-8")).match
    assert audit(match if match.in_play else match.rewound(0, 0))
