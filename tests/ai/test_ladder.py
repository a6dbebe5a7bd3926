"""The ladder's ratings: that they are current, and how they are fitted."""

from random import Random

import pytest

from benchmarks.elo import MirroredPair, fit_ratings
from ginrummy import preset
from ginrummy.ai.ladder import LADDER, ladder
from ginrummy.ai.levels import LEVELS, bot_version
from ginrummy.match.record import Player
from ginrummy.match.record_json import read_record, write_record
from ginrummy.session import Session

RATE_AGAIN = "Run `python3 build.py bench ladder`, and copy its tables to docs/ladder.md."


def test_the_five_levels_keep_their_order_from_one_end_of_the_ladder_to_the_other():
    assert tuple(name for name in LADDER if name in LEVELS) == LEVELS
    assert (LADDER[0], LADDER[-1]) == (LEVELS[0], LEVELS[-1])


def test_the_ratings_are_of_todays_versions():
    rungs, rules = ladder().rungs, preset(ladder().preset)
    todays = [bot_version(name, rules) for name in LADDER]
    assert [rung.version for rung in rungs] == todays, RATE_AGAIN


def test_the_ladder_is_in_the_order_of_its_ratings():
    assert tuple(rung.name for rung in sorted(ladder().rungs, key=lambda r: r.rating)) == LADDER


def test_a_person_named_as_an_opponent_keeps_that_name_and_stays_a_person():
    record = Session.begin(preset(), [Player("Miser"), Player("", "miser")]).record
    assert read_record(write_record(record)).teams[0][0][:2] == ("Miser", None)


def test_three_wins_to_one_is_191_points():
    pairs = [MirroredPair("strong", "anchor", 2), MirroredPair("anchor", "strong", 1)]
    assert fit_ratings(pairs * 50, "anchor", 1000)["strong"].rating == 1191


def test_a_player_who_never_lost_has_no_rating():
    with pytest.raises(ValueError, match="play more"):
        fit_ratings([MirroredPair("strong", "anchor", 2)], "anchor", 1000)


@pytest.mark.parametrize("shared_luck", [False, True])
def test_intervals_cover_the_truth_whether_or_not_a_pairs_games_share_their_luck(shared_luck):
    random, truth = Random(1), {"anchor": 1000, "weak": 850, "strong": 1200}

    def pair(first, second):
        chance = 1 / (1 + 10 ** ((truth[second] - truth[first]) / 400))
        luck = random.random()
        mirrored = 1 - luck if shared_luck else random.random()
        return MirroredPair(first, second, (luck < chance) + (mirrored < chance))

    pairings = [("anchor", "weak"), ("anchor", "strong"), ("weak", "strong")] * 40
    fits = [fit_ratings([pair(*each) for each in pairings], "anchor", 1000) for _ in range(300)]
    covered = sum(abs(fit["strong"].rating - 1200) <= fit["strong"].margin for fit in fits)
    assert 0.91 < covered / len(fits) < 0.98
