"""Each habit makes its own move in a set position, and only what was measured is taught."""

import json
from pathlib import Path

import numpy as np
import pytest

from ginrummy.ai.options import best_take
from ginrummy.ai.outs import build_tables
from ginrummy.ai.position import (
    ACCEPT,
    DECLINE,
    DISCARD,
    DISCARDING,
    DRAWING,
    KNOCK,
    NO_CARD,
    Position,
)
from ginrummy.cards import RANKS, SUITS, card_text, mask_of
from trainer.maxims import COURSE, MAXIMS, Move, Turn

ROOT = Path(__file__).parents[2]
BLANK = Position(*[0] * len(Position._fields))._replace(just_taken=NO_CARD, limit=10)
MELDS = "Ac 2c 3c 4d 4h 4s"


def card(text):
    return SUITS.index(text[1]) * 13 + RANKS.index(text[0])


def cards(text):
    return mask_of(map(card, text.split()))


def discarding(hand, ranking, stock=24, pile="", known="", last=None):
    """A turn on which the champion ranks these moves so. `!Kd` is a knock."""
    held = cards(hand)
    assert held.bit_count() == 11
    position = BLANK._replace(
        phase=DISCARDING,
        hand=held,
        stock=stock,
        pile=cards(pile),
        known=cards(known),
        trail=card(last) + 1 if last else 0,
    )
    moves = [
        Move(KNOCK if text[0] == "!" else DISCARD, card(text[-2:]), held ^ cards(text[-2:]))
        for text in ranking.split()
    ]
    return Turn(position, moves)


def drawing(hand, upcard, takes):
    """A turn on which the champion takes the upcard, or would rather draw."""
    held, top = cards(hand), card(upcard)
    assert held.bit_count() == 10
    take = best_take(held, top, 0, build_tables(0, 1))[1]
    moves = [Move(DECLINE, NO_CARD, held), Move(ACCEPT, take.card, take.kept)]
    position = BLANK._replace(phase=DRAWING, hand=held, top=top, pile=1 << top, stock=24)
    return Turn(position, moves[::-1] if takes else moves)


def played(name, turn):
    move = MAXIMS[name].choose(turn)
    if move.kind in (ACCEPT, DECLINE):
        return "take" if move.kind == ACCEPT else "draw"
    return "!" * (move.kind == KNOCK) + card_text(move.card)


KINGS = f"{MELDS} Kd Kh 9s 7d 6c"
LONE = f"{MELDS} Kd Qs Tc 8h 6d"
NEAR_GIN = "5c 6c 7c 9d Td Jd 4h 5h 6h As Ks"  # Six cards give gin.
# For each habit: a turn on which it shows, its move, and a like turn that it leaves alone.
CASES = {
    "melds": (
        discarding("9c Tc Jc Qc 4d 4h 4s 8d 6s 2h Ad", "8d 9c Qc Tc"),
        "9c",
        discarding("Tc Jc Qc 9s 4d 4h 4s 8d 6s 2h Ad", "9s Qc Tc"),
    ),
    "deadwood": (
        discarding(f"{MELDS} Kd 9s 9h 7c 6d", "Kd 9s 9h 7c 6d"),
        "6d",
        discarding(f"{MELDS} Kd 9s 9h 7c 7d", "Kd 9s 9h 7c 7d"),
    ),
    "outs": (
        discarding(KINGS, "9s 7d Kh Kd"),
        "Kh",
        discarding(LONE, "Qs Kd"),
    ),
    "dead-cards": (
        discarding(KINGS, "Kd Kh 9s 7d", pile="Kc Ks"),
        "9s",
        discarding(KINGS, "Kd Kh 9s 7d", pile="Kc"),
    ),
    "take": (
        drawing("Ac 2c 3c Kd Kh 9s 7d 6c Jh 4s", "Ks", takes=True),
        "draw",
        drawing(f"{MELDS} Kd Kh 9s 7d", "Ks", takes=True),
    ),
    "stock": (
        drawing(f"{MELDS} Kd Jh 9s 7d", "9c", takes=False),
        "take",
        drawing(f"{MELDS} Kd Jh 9s 7d", "8c", takes=False),
    ),
    "safety": (
        discarding(f"{MELDS} Kd Ts 7c 7d 7h", "Kd Ts"),
        "Ts",
        discarding(f"{MELDS} Kd Ts 7c 7d 7h", "Ts Kd"),
    ),
    "reading": (
        discarding(LONE, "Qs Kd", known="Kc"),
        "Kd",
        discarding(LONE, "Qs Kd", known="9d"),
    ),
    "knock": (
        discarding(NEAR_GIN, "!Ks Ks As", stock=20),
        "Ks",
        discarding(NEAR_GIN, "!Ks Ks As", stock=19),
    ),
    "wait": (
        discarding(NEAR_GIN, "Ks !Ks", pile="4c 8c 8d"),
        "!Ks",
        discarding(NEAR_GIN, "Ks !Ks", pile="4c 8c 8d", known="Qd"),
    ),
    "undercut": (
        discarding(f"{MELDS} 9s 9d 9h 8c Kd", "Kd !Kd", stock=14),
        "!Kd",
        discarding(f"{MELDS} 9s 9d 9h 8c Kd", "Kd !Kd", stock=15),
    ),
    "endgame": (
        discarding(KINGS, "7d Kd", stock=8, pile="7c 7h 6d 8d"),
        "Kd",
        discarding(KINGS, "7d Kd", stock=9, pile="7c 7h 6d 8d"),
    ),
    "first-chance": (
        discarding(NEAR_GIN, "Ks !Ks"),
        "!Ks",
        discarding(LONE, "Kd Qs"),
    ),
    "same-rank": (
        discarding(LONE, "Kd 8h", pile="8s", last="8s"),
        "8h",
        discarding(LONE, "Kd 8h", pile="7s", last="7s"),
    ),
    "bait": (
        discarding(f"{MELDS} Jc Jd Th Ks 7d", "Ks Th"),
        "Th",
        discarding(f"{MELDS} Jc Jd Th Ks 7d", "Ks Th", pile="Jh"),
    ),
    "sevens": (
        discarding(KINGS, "7d 6c 9s"),
        "6c",
        discarding(KINGS, "9s 7d 6c"),
    ),
    "high-pairs": (
        discarding(KINGS, "9s Kh Kd", stock=18),
        "Kh",
        discarding(KINGS, "9s Kh Kd", stock=19),
    ),
    "low-upcard": (
        drawing(f"{MELDS} Kd Jh 9s 7d", "2h", takes=False),
        "take",
        drawing(f"{MELDS} Kd Jh 9s 7d", "5c", takes=False),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_habit_shows_where_it_applies_and_not_elsewhere(name):
    turn, expected, other_turn = CASES[name]
    assert played(name, turn) == expected
    assert MAXIMS[name].choose(turn) != turn.favourite
    assert MAXIMS[name].choose(other_turn) == other_turn.favourite


def test_every_habit_has_a_case():
    assert set(CASES) == {name for name, maxim in MAXIMS.items() if maxim.sees_score}


@pytest.mark.parametrize("name", MAXIMS)
def test_no_habit_passes_up_gin(name):
    assert played(name, discarding(f"{MELDS} 9s Ts Js Qs Kd", "!Kd")) == "!Kd"


def test_the_course_has_only_clear_costs_from_whole_runs():
    figures = json.loads((ROOT / "web/src/game/maxims.json").read_text("utf-8"))
    manual = (ROOT / "docs/maxims.md").read_text("utf-8").splitlines()
    assert figures
    for name, figure in figures.items():
        assert figure["cost"] > figure["margin"] > 0
        assert figure["games"] == 2 * COURSE[name].pairs
        (row,) = (line for line in manual if line.startswith(f"| `{name}` |"))
        assert row.endswith(f"| {figure['cost']} ± {figure['margin']} | {figure['games']:,} |")


@pytest.fixture
def benchmark():
    pytest.importorskip("numba", reason="Numba is not installed on Intel Macs")
    return pytest.importorskip("benchmarks.maxims")


def test_the_margin_is_taken_by_pair(benchmark):
    assert benchmark.Figure.of(np.array([0, 1, 1, 1] * 100)) == (12.5, 2.1, 800)


def test_a_new_figure_leaves_the_others_and_a_failed_one_goes(benchmark, tmp_path):
    path = tmp_path / "maxims.json"
    for name, cost in (("wait", 6.0), ("outs", 3.0), ("melds", 4.0), ("outs", 0.9)):
        benchmark.publish(name, benchmark.Figure(cost, 0.9, 100), path)
    assert list(json.loads(path.read_text()).items()) == [
        ("melds", {"cost": 4.0, "margin": 0.9, "games": 100}),
        ("wait", {"cost": 6.0, "margin": 0.9, "games": 100}),
    ]


@pytest.mark.usefixtures("benchmark")
def test_the_player_who_ignores_the_score_has_the_stakes_of_a_first_deal():
    from trainer.duel import CHALLENGE, room_for
    from trainer.maxims_breaker import opening_stakes
    from trainer.table import lay_out, set_race_stakes

    room = room_for(CHALLENGE, 1)
    lay_out(room[0])
    set_race_stakes(room[0])
    assert opening_stakes().any()
    assert (room["stakes"] == opening_stakes()).all()
