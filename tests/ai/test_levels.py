import pytest

from ginrummy import Action, bot, parse_action, parse_card, parse_hand, preset
from ginrummy.ai.judge import believe, judge_of
from ginrummy.ai.ladder import LADDER
from ginrummy.ai.stakes import stakes_for
from ginrummy.ai.values import COACH_NET
from ginrummy.play import TAKE, Kind, apply
from ginrummy.play.actions import KNOCKS
from ginrummy.rules import MOST_TAKES_IN_A_ROW
from tests.ai.games import HOUSE_RULES, KNOCKING_PRESETS, after_drawing, offered, played, position


@pytest.mark.parametrize(
    "rules",
    [*map(preset, KNOCKING_PRESETS), *HOUSE_RULES.values()],
    ids=[*KNOCKING_PRESETS, *HOUSE_RULES],
)
def test_under_every_rule_set_nobody_stalls_and_the_champion_wins_a_deal(rules):
    strongest = played(rules, [bot("champion"), bot("beginner")], "legal", rounds=3)
    lapsing = played(rules, [bot("casual"), bot("expert")], "legal", rounds=2)
    # The referee ends a deal in which both only take from the pile. No level should come near that.
    takes = [match.view().takes_in_a_row for match, _ in strongest + lapsing]
    assert max(takes) < MOST_TAKES_IN_A_ROW // 2
    knocked = [apply(match.in_play, action) for match, action in strongest if action.kind in KNOCKS]
    assert 0 in {deal.outcome.winner for deal in knocked}


@pytest.mark.parametrize("level", ["casual", "champion"])
def test_nothing_kept_from_the_other_seats_view_changes_a_move(level):
    """A view hides the cards, but both seats are served by one process and its caches."""

    def forget():
        for cache in (believe, judge_of, stakes_for):
            cache.cache_clear()

    for match, _ in played(preset("classic"), [bot(level)] * 2, "hidden", rounds=2):
        view = match.view()
        forget()
        alone = bot(level)(view, 7)
        forget()
        judge_of(match.view(1 - view.seat), COACH_NET)
        assert bot(level)(view, 7) == alone


@pytest.mark.parametrize("level", LADDER)
def test_no_level_misses_gin_or_big_gin_once_it_has_drawn(level):
    gin = after_drawing("As 2s 3s 7h 7c 7d Th Jh Qh 5d", "4s")
    big_gin = after_drawing("As 2s 3s 7h 7c 7d Th Jh Qh 9h", "4s")
    for seed in range(20):
        assert bot(level)(gin, seed)._replace(spread=()) == parse_action("knock 5d")
        assert bot(level)(big_gin, seed) == Action(Kind.BIG_GIN)


BEHIND_AN_ACE = "As 2s 2h 2d 3s 3h 9c Tc Jc Qc"
GIN_CARDS = [
    *((level, "single-match", "As 2s 3s 7h 7c 7d Th Jh Qh 5d", "4s") for level in LADDER),
    *((level, "single-match", BEHIND_AN_ACE, "3d") for level in LADDER),
    *((level, "tedesco", BEHIND_AN_ACE, "3d") for level in LADDER),
]


@pytest.mark.parametrize(("level", "rules", "hand", "card"), GIN_CARDS)
def test_no_level_leaves_the_gin_card_on_the_pile(level, rules, hand, card):
    assert {bot(level)(offered(hand, card, rules=rules), seed) for seed in range(20)} == {TAKE}


@pytest.mark.parametrize("level", LADDER)
def test_no_level_breaks_a_meld_to_keep_rubbish(level):
    view = after_drawing("As 2s 3s 7h 7c 7d Ks Jh 9d 5c", "Qc")
    for seed in range(40):
        assert 1 << bot(level)(view, seed).card & parse_hand("Ks Jh 9d 5c Qc")


def test_the_champion_knocks_at_once_when_any_win_takes_the_match():
    view = after_drawing("As 2s 3s 7h 7c 7d Th Jh Qh Ks", "4d", score=(99, 60))
    assert bot("champion")(view, 0)[:2] == (Kind.KNOCK, parse_card("Ks"))


SETS, RUNS = ("Jc Jd Jh", "Qc Qd Qh", "Kc Kd Kh"), ("Jc Qc Kc", "Jd Qd Kd", "Jh Qh Kh")


@pytest.mark.parametrize(("taken", "spread"), [("Ks", RUNS), ("Th", SETS)])
def test_the_champion_spreads_to_keep_out_a_card_that_the_opponent_took(taken, spread):
    moves = ["take", "discard 5c", "draw As"]
    view = position(" ".join(SETS) + " 9s", taken, moves, (99, 0), "single-match", dealer="me")
    assert set(bot("champion")(view, 0).spread) == set(map(parse_hand, spread))
