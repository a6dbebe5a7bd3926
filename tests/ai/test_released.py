"""Every released bot still makes its moves, whether or not it is one of today's levels."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from ginrummy import GinError, bot, preset
from ginrummy.ai.baseline import Simple
from ginrummy.ai.champion import Champion
from ginrummy.ai.first.choices import sensible_choices
from ginrummy.ai.first.players import FirstChampion, FirstJudge
from ginrummy.ai.judge import judge_of, position_of
from ginrummy.ai.ladder import LADDER
from ginrummy.ai.levels import BOT_NAMES, LEVELS, bot_version
from ginrummy.ai.released import RELEASED, ReleasedBot, released_bot
from ginrummy.play import Phase
from ginrummy.play.referee import check
from ginrummy.rules import DECLARED
from tests.ai.games import HOUSE_RULES, KNOCKING_PRESETS, played
from tests.engine.random_play import FAMILY, stalling

PINS = json.loads(Path(__file__).with_name("versions.json").read_text())
# The rules under which moves are pinned, and for how many rounds.
PINNED = {
    **{name: (preset(name), 4) for name in ("classic", "tedesco", "mahjong")},
    **{name: (preset(name), 2) for name in ("oklahoma-open", "oklahoma-match", "room")},
    "tedesco-teams": (preset("tedesco", team_size=2), 2),
    "family": (preset("hollywood", **FAMILY), 2),
}
# A style is a few lines over the champion's code, which is pinned under all of them.
STYLES = set(LADDER) - set(LEVELS)
PINNED_FOR_STYLES = ("classic", "oklahoma-open", "family", "mahjong")
MOVES = {
    f"{level} {version} {name}": (released, rules, rounds)
    for (level, version), released in RELEASED.items()
    for name, (rules, rounds) in PINNED.items()
    if not released.unknown_values(rules) and (level not in STYLES or name in PINNED_FOR_STYLES)
}
KNOCKERS = {" ".join(key): each for key, each in RELEASED.items() if each.play == "knock"}
RATINGS = {
    f"{released.net} {name}": (released.choose, rules)
    for released in RELEASED.values()
    if isinstance(released.choose, Champion | FirstChampion)
    for name, rules in ({name: preset(name) for name in KNOCKING_PRESETS} | HOUSE_RULES).items()
    if not released.unknown_values(rules)
}
FREEZE = (
    "A released bot has changed, so its old deals would fail their check. Undo the change, or "
    "freeze a copy of the old code and release the new as another version: see docs/opponent.md."
)


def require_pinned(kind, key, values):
    found = sha256(" ".join(map(str, values)).encode()).hexdigest()[:12]
    assert key in PINS[kind], f'If this is new, add "{key}": "{found}" to {kind} in versions.json.'
    assert found == PINS[kind][key], FREEZE


@pytest.mark.parametrize("key", MOVES)
def test_a_version_always_makes_the_same_moves(key):
    released, rules, rounds = MOVES[key]
    moments = played(rules, [released, released], "versions", rounds)
    require_pinned("moves", key, [action for _, action in moments])


@cache
def late_views():
    rules = preset("single-match", fiftieth_card=True, target=5000)
    views = (match.view() for match, _ in played(rules, [stalling, stalling], "late", rounds=12))
    return [view for view in views if view.stock_size == 2]


@pytest.mark.parametrize("key", KNOCKERS)
def test_a_version_always_ends_a_long_deal_in_the_same_way(key):
    """Few of a bot's own deals reach the fiftieth card."""
    assert {view.phase for view in late_views() if view.last_card} == {"offer", "discard"}
    require_pinned(
        "last cards", key, [check(view, KNOCKERS[key](view, 1)) for view in late_views()]
    )


def ratings_of(champion, view):
    if isinstance(champion, FirstChampion):
        judge = FirstJudge(view, position_of(view), champion.net)
        return map(judge.weigh, sensible_choices(judge.position, judge.tables))
    judge = judge_of(view, champion.net)
    return map(judge.weigh, judge.options)


@pytest.mark.parametrize("key", RATINGS)
def test_a_released_net_always_rates_choices_the_same(key):
    """A small change to a feature or a stake alters too few moves for some deals to show it."""
    champion, rules = RATINGS[key]
    simple, ratings = released_bot("simple", "simple-1"), []
    for match, _ in played(rules, [simple, simple], "ratings", rounds=4)[::5]:
        if match.view().phase is not Phase.FORCED_DRAW:
            for rating in ratings_of(champion, match.view()):
                ratings.extend((*rating[:3], *rating.endings))
    require_pinned("ratings", key, ratings)


def test_no_released_version_is_dropped():
    assert not set(PINS["moves"]) - set(MOVES), "A row of released.py is never removed."


@pytest.mark.parametrize("rules_name", ["classic", "mahjong"])
@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_name_plays_as_the_version_that_its_records_give(name, rules_name):
    rules = preset(rules_name)
    recorded = released_bot(name, bot_version(name, rules))
    by_name, by_version = (
        [action for _, action in played(rules, [each, each], "names", rounds=1)]
        for each in (bot(name), recorded)
    )
    assert by_name == by_version


@pytest.mark.parametrize(
    ("level", "version"), [("champion", "simple-1"), ("champion", "mixed"), ("nobody", "planner-1")]
)
def test_a_pair_that_was_never_released_has_no_bot(level, version):
    assert released_bot(level, version) is None


def test_a_bot_refuses_the_other_kind_of_play_even_after_playing_its_own():
    planner = released_bot("champion", "planner-1")
    played(preset("mahjong"), [planner, planner], "own", rounds=1)
    with pytest.raises(GinError, match="play") as refusal:
        played(preset("classic"), [planner, planner], "other", rounds=1)
    assert refusal.value.code == "rules_unknown_to_bot"


def test_a_bot_plays_a_value_newer_than_itself_only_as_old_games_had_it(monkeypatch):
    monkeypatch.setitem(DECLARED, "layoffs", DECLARED["layoffs"]._replace(since=3))
    older, newer = (ReleasedBot(Simple(), "knock", known_in=version) for version in (2, 3))
    changed = preset("classic", layoffs=False)
    played(preset("classic"), [older, older], "default", rounds=1)
    played(changed, [newer, newer], "known", rounds=1)
    with pytest.raises(GinError, match="layoffs") as refusal:
        played(changed, [older, older], "unknown", rounds=1)
    assert refusal.value.code == "rules_unknown_to_bot"


@pytest.mark.parametrize("rules_name", ["classic", "mahjong"])
def test_todays_versions_know_every_rule_value(rules_name):
    newest = max(rule.since for rule in DECLARED.values())
    versions = [(name, bot_version(name, preset(rules_name))) for name in BOT_NAMES]
    behind = [version for version in versions if RELEASED[version].known_in < newest]
    assert not behind, "These must learn the new rule value: see docs/opponent.md."
