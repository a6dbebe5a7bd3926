from itertools import pairwise, product
from random import Random

import pytest

from ginrummy import preset
from ginrummy.ai.odds import CERTAIN, race_chance
from ginrummy.ai.outlook import sheet_chance
from ginrummy.sheet import DEAD, Result, Sheet, earned, pair_for
from tests.ai.games import HOUSE_RULES, KNOCKING_PRESETS
from tests.engine.random_play import random_rules

BONUSES = ("gin", "undercut", "knock", "game", "box", "sweep")
RANDOM = [rules for rules in map(random_rules, range(60)) if rules.has_knocking]
EXTREME = [
    preset("oklahoma", sheet=sheet, target=target, series_target=5025 - target, team_size=size)
    .changed({f"{name}_bonus": bonus for name in BONUSES})
    .changed({"shutout_pays": "total", "third_game_double": True})
    for sheet, target, size, bonus in product(
        ("first", "standard", "three-columns", "series"), (25, 5000), (1, 6), (0, 200)
    )
] + [preset("room", undercut_bonus=200, gin_bonus=0, target=target) for target in (25, 5000)]
EVERY = [*map(preset, KNOCKING_PRESETS), *HOUSE_RULES.values(), *RANDOM, *EXTREME]


def win(side, points, mark=""):
    return Result(side, pair_for(side, points, 0), mark)


def sheet_of(rules, *wins):
    """Side 0's wins are positive, side 1's negative, and 0 is a dead deal."""
    sheet = Sheet.blank(rules)
    for points in wins:
        sheet = sheet.after([win(int(points < 0), abs(points)) if points else DEAD])
    return sheet


def percent(rules, *wins):
    return 100 * sheet_chance(sheet_of(rules, *wins), 0) / CERTAIN


def random_match(rules, seed):
    """Each sheet of a match, beside the same with the sides changed over."""
    random = Random(seed)
    sheet = mirrored = Sheet.blank(rules)
    yield sheet, mirrored
    while sheet.winner is None:
        side, points = random.randrange(2), random.randint(1, max(60, rules.target // 3))
        mark, dead = earned(random.choice(["", "g", "u"]), rules), random.random() < 0.1
        sheet = sheet.after([DEAD if dead else win(side, points, mark)])
        mirrored = mirrored.after([DEAD if dead else win(1 - side, points, mark)])
        yield sheet, mirrored


def test_nine_boxes_to_one_outweigh_the_game_bonus():
    wins = (*[10] * 9, -90)
    assert percent(preset("classic"), *wins) > 95
    assert percent(preset("classic", box_bonus=0), *wins) == 50


def test_closing_a_game_can_lose_the_match_on_boxes():
    rules, wins = preset("classic"), (*[-10] * 8, 50)
    assert percent(rules, *wins, 50) == 0
    assert percent(rules, *wins, 49) > 10


def test_extra_boxes_count():
    sheet = sheet_of(preset("classic", gin_boxes=5, box_bonus=50), -80)
    plain, marked = (sheet_chance(sheet.after([win(0, 80, mark)]), 0) for mark in ("", "g"))
    assert plain == CERTAIN // 2
    assert marked > 0.6 * CERTAIN


@pytest.mark.parametrize("target", [25, 100, 250])
def test_the_first_to_a_target_is_the_plain_race(target):
    rules = preset("single-match", target=target)
    for mine, theirs in product(range(0, target, target // 14), repeat=2):
        chance = sheet_chance(sheet_of(rules, mine, -theirs), 0)
        assert chance == race_chance(target - mine, target - theirs)


@pytest.mark.parametrize(
    "faster",
    [
        {"gin_bonus": 100},
        {"knock_bonus": 50},
        {"knock_limit": "card", "spades_double": True},
        {"team_size": 4},
    ],
    ids=str,
)
def test_a_lead_is_less_safe_when_rounds_score_more(faster):
    usual = preset("classic", target=250)
    assert 50 < percent(usual.changed(faster), 120) < percent(usual, 120) - 2


def test_the_sides_are_alike_and_only_a_finished_match_is_certain():
    for seed, rules in enumerate(EVERY):
        for sheet, mirrored in random_match(rules, seed):
            chance = sheet_chance(sheet, 0)
            assert chance == sheet_chance(mirrored, 1) == CERTAIN - sheet_chance(sheet, 1)
            if sheet.winner is None:
                assert 0 < chance < CERTAIN
            else:
                assert chance == (CERTAIN, 0)[sheet.winner]


def test_a_bigger_first_win_is_better_while_it_closes_no_game():
    for rules in (*map(preset, KNOCKING_PRESETS), *RANDOM):
        chances = [percent(rules, points) for points in range(1, rules.target, 3)]
        # Where boxes dwarf points, staying far from the target has a little worth of its own.
        assert all(after > before - 0.1 for before, after in pairwise(chances)), rules
        assert 50 <= chances[0] < chances[-1], rules


def test_a_bigger_win_is_never_worse_where_the_closer_must_win():
    for seed, rules in enumerate(RANDOM):
        kind = "first" if rules.sheet == "first" else "standard"
        *unfinished, _ = random_match(rules.changed({"sheet": kind, "box_bonus": 0}), seed)
        for sheet, _ in unfinished:
            chances = [sheet_chance(sheet.after([win(0, points)]), 0) for points in range(1, 95, 4)]
            assert chances == sorted(chances), rules


def test_every_point_counts_at_a_fast_pace():
    chances = [percent(preset("tedesco", team_size=4), -60, points) for points in range(1, 120)]
    assert all(0 < after - before < 0.5 for before, after in pairwise(chances))


# Side 0 is 360 behind on two closed games, and has the only score in the third.
THIRD_GAME_LEFT = (5, 5, -100, -100, 80)


def test_a_shutout_in_prospect_is_worth_what_it_pays():
    flat, points, total = (
        percent(preset("hollywood", shutout_pays=pays), *THIRD_GAME_LEFT)
        for pays in ("flat", "points", "total")
    )
    assert percent(preset("hollywood", shutout=False), *THIRD_GAME_LEFT) < 10
    assert 20 < flat < points < total - 5


def test_a_dead_deal_spoils_a_shutout_only_where_the_rules_say():
    assert percent(preset("hollywood"), *THIRD_GAME_LEFT, 0) < 10
    for rules, wins in (
        (preset("hollywood", dead_spoils_shutout=False), THIRD_GAME_LEFT),
        (preset("multi-match"), (40, 40)),
    ):
        assert percent(rules, *wins, 0) == percent(rules, *wins)


def test_a_doubled_third_game_can_make_up_for_the_other_two():
    plain = preset("hollywood", shutout=False)
    doubled = plain.changed({"third_game_double": True})
    assert percent(plain, *THIRD_GAME_LEFT) < 10 < 60 < percent(doubled, *THIRD_GAME_LEFT)


# The chances were found by resampling self-play through the sheet.
@pytest.mark.parametrize(
    ("name", "wins", "resampled"),
    [
        ("hollywood", (30,), 64),
        ("hollywood", (30, 30), 78),
        ("hollywood", (40, 40, -30, 40), 91),
        ("hollywood", (40, 40, -30, 40, -60, -60), 39),
        ("multi-match", (30, 30), 70),
        ("multi-match", (40, 40, 40), 88),
        ("multi-match", (40, 40, -30, 40), 75),
        ("multi-match", (-110, 40, 40), 41),
    ],
)
def test_chances_are_near_what_happens(name, wins, resampled):
    assert percent(preset(name), *wins) == pytest.approx(resampled, abs=2.5)
