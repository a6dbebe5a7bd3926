"""Each style shows its habit, in ways that hold whatever the net."""

import pytest

from benchmarks.habits import HABITS, Statistic, Tally, estimate
from ginrummy import bot, parse_action, parse_hand, preset
from ginrummy.ai.ladder import LADDER
from ginrummy.ai.levels import LEVELS
from ginrummy.play import TAKE, Kind, apply
from tests.ai.games import after_drawing, offered, played, position

MELDS = "As 2s 3s 7h 7c 7d"


def move(name, view):
    return bot(name)(view, 0)._replace(spread=())


def test_every_rung_but_the_five_levels_has_a_measured_habit():
    assert len(LADDER) == 12
    assert set(HABITS) == set(LADDER) - set(LEVELS)


@pytest.mark.parametrize("card", ["Ad", "4d", "9d"])
def test_the_sprinter_knocks_with_any_count_and_the_purist_and_lurker_with_none(card):
    view = after_drawing(f"{MELDS} Th Jh Qh Ks", card)
    assert move("sprinter", view).kind is Kind.KNOCK
    assert {move(name, view).kind for name in ("purist", "lurker")} == {Kind.DISCARD}


def test_the_lurker_sheds_its_highest_cards():
    view = after_drawing(f"{MELDS} Ks Kh 2d 4c", "Ah")
    assert 1 << move("lurker", view).card & parse_hand("Ks Kh")


@pytest.mark.parametrize("pair", ["Ks Kh", "Ts Js"])
def test_the_hoarder_throws_an_ace_to_keep_high_pairs(pair):
    assert move("hoarder", after_drawing(f"{MELDS} {pair} 9c 9d", "Ah")) == parse_action(
        "discard Ah"
    )


def test_the_magpie_takes_a_queen_to_make_a_pair_and_keeps_it():
    hand = f"{MELDS} Qs 2d 4c Th"
    assert move("magpie", offered(hand, "Qc")) == TAKE
    moves = ["take", "discard Th", "draw", "discard 9s", "draw 5h"]
    later = position(hand, "Qc", moves, (0, 0), "single-match")
    assert move("magpie", later) != parse_action("discard Qc")


def test_the_miser_keeps_a_king_from_a_player_who_has_taken_two():
    moves = ["pass", "take", "discard 4h", "draw 5c", "discard Kc", "take", "discard 4d", "draw 2h"]
    view = position(f"{MELDS} Kc Ks 4c 9d", "Kd", moves, (0, 0), "single-match")
    assert move("miser", view) != parse_action("discard Ks")


def test_the_dreamer_plays_as_if_nothing_had_been_taken_or_thrown():
    """Each history ends with the same hand, and the same card on top."""
    hand, end = f"{MELDS} Ks Qh 4c 9d", ["draw", "discard 6s"]
    histories = [
        ("Kd", ["pass", "take", "discard Qs", "draw Kc", "discard Kc", "take", "discard Qd"]),
        ("Qd", ["pass", "take", "discard Kd", "draw Jh", "discard Jh", "take", "discard Kc"]),
        ("5d", ["pass", "pass", "draw 9h", "discard 9h", "draw", "discard 9s"]),
    ]
    for drawn in ("2h", "5c", "8d", "Tc"):
        last = ["draw 6h", "discard 6h", *end, f"draw {drawn}"]
        views = [
            position(hand, up, moves + last, (0, 0), "single-match") for up, moves in histories
        ]
        assert len({move("dreamer", view) for view in views}) == 1


def test_the_dreamer_still_sees_gin_in_a_pile_that_is_spread():
    moves = ["pass", "pass", "draw 9c", "discard 9c", "draw", "discard 4s"]
    moves += ["draw 8d", "discard 8d", "draw", "discard Kd"]
    view = position(f"{MELDS} Th Jh Qh 5d", "Kc", moves, (0, 0), "oklahoma-open")
    assert move("dreamer", view) == parse_action("pile-knock 4s 5d")


def test_the_statistics_count_what_a_seat_does():
    moments = played(preset("single-match"), [bot("simple"), bot("simple-gin")], "tally", rounds=6)
    tallies, moves = [Tally(), Tally()], []
    for match, action in moments:
        moves.append((match.in_play, action))
        if (end := apply(*moves[-1])).outcome is not None:
            for seat, tally in enumerate(tallies):
                tally.add_deal(moves, end, seat)
            moves = []
    assert [estimate([each], Statistic.KNOCKS)[0] for each in tallies] == [1, 0]
    assert tallies[1].counts[Statistic.UNDERCUT] == 0
    assert tallies[1].counts[Statistic.UNDERCUTS] == tallies[0].counts[Statistic.UNDERCUT] > 0
