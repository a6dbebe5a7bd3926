"""A compiled table's deal, in the engine."""

from typing import Any

from ginrummy.play import Deal, start_deal
from ginrummy.sheet import Column, Sheet
from trainer.mahjong.room import USUAL


def twin_of(table: Any) -> tuple[Deal, Sheet]:
    """The deal as it began, and the sheet before it."""
    rules = USUAL.changed(
        {
            "round_the_corner": bool(table["corner"]),
            "gin_bonus": int(table["gin_bonus"]),
            "target": int(table["target"]),
        }
    )
    first, second = table["score"].tolist()
    deal = start_deal(rules, int(table["dealer"]), table["pack"].tolist())
    return deal, Sheet(rules, (Column(points=(first, second)),))
