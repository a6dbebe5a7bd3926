"""Questions about every card at once, asked of 52-bit card masks."""

from ..cards import ACES, ONE_SUIT

KINGS = ACES << 12


def above(mask: int, corner: int) -> int:
    """The cards one rank above these, in suit; `corner` is 1 if an ace follows a king."""
    return (mask & ~KINGS) << 1 | corner * ((mask & KINGS) >> 12)


def below(mask: int, corner: int) -> int:
    """The cards one rank below these, in suit."""
    return (mask & ~ACES) >> 1 | corner * ((mask & ACES) << 12)


def beside(mask: int, corner: int) -> int:
    """The cards next to these, in suit."""
    return above(mask, corner) | below(mask, corner)


def mates(mask: int) -> tuple[int, int, int]:
    """The cards with at least one, two and three others of their rank in the mask."""
    first = mask >> 13 | (mask & ONE_SUIT) << 39
    second = first >> 13 | (first & ONE_SUIT) << 39
    third = second >> 13 | (second & ONE_SUIT) << 39
    return first | second | third, first & second | (first | second) & third, first & second & third


def partnered(mask: int, corner: int) -> int:
    """The cards that make a pair with one of these, by rank or side by side in suit."""
    return mates(mask)[0] | beside(mask, corner)


def run_makers(first: int, second: int, corner: int) -> tuple[int, int, int]:
    """The cards that top, fill or start a run of three with one card from each mask."""
    over_first, over_second = above(first, corner), above(second, corner)
    under_first, under_second = below(first, corner), below(second, corner)
    return (
        over_first & above(over_second, corner) | over_second & above(over_first, corner),
        over_first & under_second | over_second & under_first,
        under_first & below(under_second, corner) | under_second & below(under_first, corner),
    )


def meld_makers(mask: int, corner: int) -> int:
    """The cards that make a set or run with two cards of the mask."""
    over, under = above(mask, corner), below(mask, corner)
    runs = over & (under | above(over, corner)) | under & below(under, corner)
    return runs | mates(mask)[1]
