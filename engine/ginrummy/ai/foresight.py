"""The policy net's further inputs, after each group of `features`: the tells and rarer rules."""

from collections.abc import Mapping

from ..cards import cards_in
from .belief import SURE, Belief, unseen_cards
from .features import (
    I_BIG_GIN,
    I_GIN,
    I_KNOCK,
    I_UNDERCUT,
    MARGINS,
    ONE,
    THEY_BIG_GIN,
    THEY_GIN,
    THEY_KNOCK,
    THEY_UNDERCUT,
    USUAL_MARGIN,
)
from .masks import meld_makers
from .outs import Tables, arrange, count_of, deadwood_of
from .position import KNOCK, Choice, Position
from .tells import Tells


def table_foresight(position: Position, tells: Tells, stakes: Mapping[int, int]) -> tuple[int, ...]:
    """How near the opponent is to the end, and the rarer rules and stakes."""
    return (
        tells.low // 4,
        tells.in_range // 4,
        tells.near_gin // 4,
        ONE * (position.takes & 1),
        ONE * (position.takes >> 1 & 1),
        ONE * (position.dropped != 0),
        ONE * position.gin_layoffs,
        ONE * (position.fiftieth and position.stock <= 3),
        stakes[I_BIG_GIN + USUAL_MARGIN] - stakes[I_GIN + USUAL_MARGIN],
        stakes[THEY_BIG_GIN + USUAL_MARGIN] - stakes[THEY_GIN + USUAL_MARGIN],
        2 * (stakes[THEY_UNDERCUT] - stakes[THEY_UNDERCUT + 2]),
        2 * (stakes[I_UNDERCUT + 7] - stakes[I_UNDERCUT + 2]),
        2 * (stakes[THEY_UNDERCUT + 7] - stakes[THEY_UNDERCUT + 2]),
        2 * (stakes[I_KNOCK + 55] - stakes[I_KNOCK + 36]),
        2 * (stakes[THEY_KNOCK + 36] - stakes[THEY_KNOCK + 20]),
    )


def hand_foresight(
    position: Position,
    belief: Belief,
    tells: Tells,
    kept: int,
    stakes: Mapping[int, int],
    tables: Tables,
) -> tuple[int, ...]:
    """The outs that the opponent may throw, their nearness to the end, and big gin's promise."""
    leftover = arrange(kept, tables)[0]
    deadwood, count = deadwood_of(leftover), count_of(leftover)
    fed = fed_gin = fed_points = big_gin = 0
    for card in cards_in(meld_makers(kept, position.corner) & unseen_cards(position)):
        grown = arrange(kept | 1 << card, tables)[0]
        if count_of(grown) <= count:
            offered = tells.offered[card]
            fed += offered
            fed_gin += offered * (count_of(grown) <= 1)
            fed_points += offered * (deadwood - deadwood_of(grown))
            big_gin += belief.free[card] * (grown == 0)
    extra = stakes[I_BIG_GIN + USUAL_MARGIN] - stakes[I_GIN + USUAL_MARGIN]
    return (
        fed,
        2 * fed_gin,
        fed_points // 12,
        tells.low * min(deadwood, 12) // 48,
        tells.in_range * min(deadwood, 24) // 96,
        tells.near_gin * stakes[THEY_GIN + min(MARGINS - 1, deadwood)] // 512,
        max(-4 * ONE, min(4 * ONE, 20 * extra * big_gin // (position.stock * SURE))),
    )


def move_foresight(tells: Tells, choice: Choice) -> tuple[int, ...]:
    """What a discard risks against a hand that is nearly out, and what a knock does."""
    knocks = choice.kind == KNOCK
    paired = tells.paired[choice.card] if choice.card >= 0 and not knocks else 0
    return (
        paired // 4,
        paired * tells.near_gin // 2048,
        paired * tells.in_range // 2048,
        knocks * tells.low // 4,
        knocks * tells.in_range // 4,
    )
