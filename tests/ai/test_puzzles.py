"""The published puzzles and exercises agree with the coach, and the miner chooses as it says."""

import json
from collections import Counter
from pathlib import Path

import pytest

from ginrummy.ai.features import table_inputs
from ginrummy.ai.judge import judge_of
from ginrummy.ai.values import COACH_NET
from ginrummy.coach.reasons import Advice, Theme
from ginrummy.play import parse_action
from trainer.puzzles.candidates import Candidate
from trainer.puzzles.choosing import Sort, Stocktake, choose_exercises, choose_puzzles
from trainer.puzzles.edges import Edge
from trainer.puzzles.exercises import is_exercise
from trainer.puzzles.finds import Find, keep, kept
from trainer.puzzles.positions import decisions, id_of, read, written

LEARN = Path(__file__).parents[2] / "web/src/screens/learn"
PUZZLES = json.loads((LEARN / "puzzles.json").read_text("utf-8"))
EXERCISES = json.loads((LEARN / "exercises.json").read_text("utf-8"))
ROWS = PUZZLES + [row for rows in EXERCISES.values() for row in rows]


def find_of(row, deal=0):
    candidate = Candidate(read(row["staged"]))
    return Find(deal, candidate, {str(move): Edge(*row["edge"]) for move in candidate.rivals})


def test_there_are_enough_puzzles_and_no_deal_is_used_twice():
    assert len(PUZZLES) >= 500
    assert len({row["id"] for row in ROWS}) == len(ROWS)
    assert len({row["staged"]["pack"] for row in ROWS}) == len(ROWS)


def test_themes_and_levels_are_balanced_and_mixed():
    themes, levels = (Counter(row[key] for row in PUZZLES) for key in ("theme", "level"))
    assert len(themes) >= len(Theme) - 2
    assert max(themes.values()) <= len(PUZZLES) / 5
    assert set(levels) == {1, 2, 3}
    assert min(levels.values()) >= len(PUZZLES) / 5
    for start in range(0, len(PUZZLES) - 30, 30):
        assert len({row["theme"] for row in PUZZLES[start : start + 30]}) >= 6


def test_every_row_replays_and_agrees_with_the_coach():
    """If the coach has changed, docs/puzzles.md says how to write the files again."""
    for row in ROWS:
        assert list(row) == ["id", "theme", "level", "staged", "answers", "lure", "edge"]
        staged = read(row["staged"])
        assert (sorted(staged.pack), id_of(staged)) == (list(range(52)), row["id"])
        advice, lure = Advice(staged.match().view()), parse_action(row["lure"])
        moves = [option.action for option in advice.options]
        answers = [str(move) for move in moves if not advice.verdict(move).is_mistake]
        assert (advice.view.seat, answers) == (0, row["answers"]), row["id"]
        assert advice.verdict(lure).is_mistake, row["id"]
        assert advice.why(lure).theme == row["theme"], row["id"]


def test_every_edge_is_clear_of_its_margin():
    assert [row["id"] for row in ROWS if not row["edge"][0] > row["edge"][1] >= 0] == []


def test_a_puzzle_has_few_answers_and_its_level_is_the_panels():
    assert max(len(row["answers"]) for row in PUZZLES) <= 3
    for row in PUZZLES[:30]:
        candidate = find_of(row).candidate
        assert candidate.is_puzzle
        assert (candidate.level, str(candidate.lure)) == (row["level"], row["lure"])


@pytest.mark.parametrize("theme", list(Theme))
def test_a_theme_has_three_exercises_that_its_maxim_solves_easiest_first(theme):
    finds = [find_of(row) for row in EXERCISES[theme]]
    assert [find.candidate.theme for find in finds] == [theme] * 3
    assert all(is_exercise(find.candidate) for find in finds)
    solved = [find.candidate.solved for find in choose_exercises(finds[::-1])[theme]]
    assert solved == [find.candidate.solved for find in finds] == sorted(solved, reverse=True)
    assert choose_exercises(finds[:2]) == {}


def test_a_seed_gives_the_same_positions_and_they_replay():
    first, again, other = (list(decisions(seed, 0)) for seed in ("1", "1", "2"))
    assert first == again != other
    staged, view = first[-1]
    assert read(written(staged)).match().view() == view


def test_an_edge_is_clear_only_beyond_its_published_margin():
    assert Edge.of([1, -1] * 50 + [1] * 50).is_clear
    assert not Edge.of([1, -1] * 50 + [1] * 5).is_clear
    assert not Edge(0.104, 0.096).is_clear


def test_a_sort_is_wanted_and_published_only_up_to_its_quota():
    finds = (find_of(row) for row in PUZZLES)
    find = next(f for f in finds if f.candidate.is_coherent and not is_exercise(f.candidate))
    stocktake, quota = Stocktake(), Sort.of(find.candidate).quota
    for _ in range(quota):
        assert stocktake.need(find.candidate) > 0
        stocktake.add(find.candidate)
    assert stocktake.need(find.candidate) == 0
    assert len(choose_puzzles([find] * (quota + 5), "1")) == quota


def test_losing_a_puzzle_leaves_the_rest_in_order():
    finds = [find_of(row) for row in PUZZLES[:8]]
    order = choose_puzzles(finds, "1")
    assert choose_puzzles(finds[:0:-1], "1") == [find for find in order if find is not finds[0]]


def test_a_kept_find_is_dropped_if_its_roll_outs_were_of_other_moves(tmp_path):
    path, find = tmp_path / "finds.jsonl", find_of(PUZZLES[0], deal=7)
    assert list(kept(path)) == []
    keep(path, find)
    keep(path, find._replace(deal=8, edges={"big-gin": Edge(1, 0)}))
    assert [(each.deal, each.edges) for each in kept(path)] == [(7, find.edges)]


def test_roll_outs_read_the_opponents_deadwood_from_the_right_input():
    pytest.importorskip("numba", reason="Numba is not installed on Intel Macs")
    from trainer.rollouts import THEIR_DEADWOOD_INPUT

    for row in PUZZLES[:5]:
        at = judge_of(read(row["staged"]).match().view(), COACH_NET)
        inputs = table_inputs(at.position, at.belief, at.scene, at.stakes, at.tables)
        assert inputs[THEIR_DEADWOOD_INPUT] == 6 * (at.scene.their_deadwood - 24)
