import pytest

from trainer.checkpoints import keep_only, latest, refusal

RECIPE = {"seed": 1, "rounds": 250, "cooldown": 120, "widths": (128, 64), "sparring_percent": 25}


def test_a_new_checkpoint_replaces_the_earlier_ones_and_nothing_else(tmp_path):
    assert latest(tmp_path) is None
    for name in ("round-00090.pt", "round-00100.pt", "curve.jsonl", "partial"):
        (tmp_path / name).write_text(name)
    assert latest(tmp_path).name == "round-00100.pt"
    keep_only(tmp_path / "partial", 110)
    assert {path.name for path in tmp_path.iterdir()} == {"round-00110.pt", "curve.jsonl"}
    assert latest(tmp_path).read_text() == "partial"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"widths": [128, 64]}, None),
        ({"rounds": 400, "cooldown": 50}, None),
        ({"rounds": 99}, "has already had 100 rounds"),
        ({"seed": 2}, "was begun with --seed 1"),
        (
            {"widths": [64], "sparring_percent": 0},
            "was begun with --widths 128 64 --sparring-percent 25",
        ),
    ],
)
def test_only_a_runs_length_may_change_when_it_is_resumed(changes, reason):
    assert refusal(RECIPE, RECIPE | changes, 100) == reason
