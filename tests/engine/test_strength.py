"""The rating that a player's moves were like."""

from functools import cache
from random import Random

import pytest

from ginrummy import preset
from ginrummy.ai.ladder import ladder
from ginrummy.ai.levels import bot
from ginrummy.coach.grading import BLUNDER, MISTAKE, Grade, Option, Verdict, judge
from ginrummy.coach.strength import FEWEST_MOVES, plays_like
from ginrummy.match.record import Player
from ginrummy.play import DRAW, legal_actions
from ginrummy.session import Session
from ginrummy.sheet import Result, Sheet

WEAKEST, *_, CHAMPION = ladder().rungs
each_kind_of_play = pytest.mark.parametrize("name", ["classic", "mahjong"])


def begin(name):
    return Session.begin(preset(name), [Player("", "simple")] * 2, "strength")


@cache
def first_view(name):
    session = begin(name)
    session.deal()
    return session.match.view()


def moves(name, severities, grade=None):
    option = Option(DRAW, 5000)
    return [
        Verdict(
            first_view(name), grade or (Grade.CLOSE if each else Grade.BEST), option, option, each
        )
        for each in severities
    ]


def at_random(view, seed):
    return Random(seed).choice(legal_actions(view))


def rating_of(name, choose, decisions):
    verdicts = []

    def judged(view, seed):
        action = choose(view, seed)
        verdicts.append(judge(view, action))
        return action

    session = begin(name)
    while len(verdicts) < decisions and not session.match.over:
        session.play_deal([judged, bot("simple")])
    return plays_like(verdicts).rating


@each_kind_of_play
def test_clearly_different_players_come_out_in_order(name):
    players = at_random, bot("beginner"), bot("champion")
    aimless, beginner, champion = (rating_of(name, each, 40) for each in players)
    assert aimless < beginner < champion
    assert aimless < WEAKEST.rating - WEAKEST.margin


@each_kind_of_play
def test_flawless_play_is_like_the_champions(name):
    assert abs(plays_like(moves(name, [0] * 80)).rating - CHAMPION.rating) <= CHAMPION.margin


@each_kind_of_play
@pytest.mark.parametrize("others", [0, 100, MISTAKE, BLUNDER])
def test_a_worse_move_never_raises_the_rating(name, others):
    rest = moves(name, [others] * 9)
    ever_worse = [*moves(name, [0], Grade.OBVIOUS), *moves(name, range(0, 10_000, 100))]
    ratings = [plays_like([*rest, move]).rating for move in ever_worse]
    assert ratings == sorted(ratings, reverse=True)


@each_kind_of_play
def test_one_slip_costs_something_but_does_not_speak_for_a_match(name):
    rating = plays_like(moves(name, [0] * 79 + [10**6])).rating
    assert WEAKEST.rating < rating < plays_like(moves(name, [0] * 80)).rating


@each_kind_of_play
@pytest.mark.parametrize("pattern", [[0, 0, 0, 0], [0, 0, 0, MISTAKE]])
def test_the_interval_narrows_with_more_moves_but_never_closes(name, pattern):
    figures = [plays_like(moves(name, pattern * times)) for times in (1, 5, 25, 2500)]
    widths = [each.high - each.low for each in figures]
    assert len({each.rating for each in figures}) == 1
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > 2 * widths[-1]
    # No surer than the ratings that it was fitted to.
    assert widths[-1] > CHAMPION.margin


@each_kind_of_play
def test_a_few_flawless_moves_could_be_anybodys(name):
    assert plays_like(moves(name, [0] * FEWEST_MOVES)).low < WEAKEST.rating


@each_kind_of_play
@pytest.mark.parametrize("severity", [0, 1, 100, MISTAKE, 10**6])
@pytest.mark.parametrize("count", [FEWEST_MOVES, 1000])
def test_every_figure_is_within_limits(name, severity, count):
    rating, low, high, _ = plays_like(moves(name, [severity] * count))
    assert 0 <= low < rating < high < CHAMPION.rating + 300
    assert rating <= CHAMPION.rating + CHAMPION.margin


def test_too_few_decisions_give_no_figure_and_forced_moves_are_none():
    forced = moves("classic", [0] * 20, Grade.FORCED)
    enough = moves("classic", [100] * FEWEST_MOVES)
    assert plays_like([]) is None
    assert plays_like([*forced, *enough[1:]]) is None
    assert plays_like([*forced, *enough]) == plays_like(enough)
    assert plays_like(enough).moves == FEWEST_MOVES


def test_middling_matches_weighted_by_moves_are_like_all_their_moves_together():
    short, long = moves("classic", [0, 0, 0, MISTAKE] * 10), moves("classic", [0, 200] * 60)
    first, second, both = map(plays_like, (short, long, short + long))
    weighted = (first.rating * first.moves + second.rating * second.moves) / both.moves
    assert weighted == pytest.approx(both.rating, abs=1)


def test_moves_in_a_match_that_was_already_decided_are_left_out():
    rules = preset("single-match", target=500)
    hopeless = Sheet.blank(rules).after((Result(1, (0, 490)),))
    view = first_view("classic")._replace(rules=rules, sheet=hopeless, seat=0)
    lost = Option(DRAW, 1)
    idle, earlier = Verdict(view, Grade.BEST, lost, lost, 0), moves("classic", [200] * 20)
    assert plays_like([*earlier, *[idle] * 20]) == plays_like(earlier)
    # A deal that began level still counts, however badly it has gone.
    assert plays_like([*earlier, idle._replace(view=first_view("classic"))]).moves == 21
