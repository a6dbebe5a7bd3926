"""What the opponent holds, and what they could do with a discard."""

from bisect import bisect_left

from ...ai.mahjong_net.position import hidden_in
from ...ai.odds import CERTAIN
from ...ai.threats import in_reach, layoffs_fed, melds_fed, proven_danger
from ...ai.values import WHOLE
from ...cards import Card, cards_in
from ...play import SeatView
from .judging import judge_of, undecided

_FACTORS = range(CERTAIN << 12)


def opponent_chances(view: SeatView) -> dict[Card, int]:
    """For each unseen card, the chance that the opponent holds it."""
    judge, unseen = judge_of(view), cards_in(view.unseen)
    hidden, holds = hidden_in(judge.position), judge.belief.holds
    if not hidden:
        return dict.fromkeys(unseen, 0)

    def scaled(factor: int) -> list[int]:
        weights = (
            (factor * (1 + holds[card]), CERTAIN * (1 + CERTAIN - holds[card])) for card in unseen
        )
        return [CERTAIN * held // (held + free) for held, free in weights]

    # The net sees one card at a time, so all its odds are scaled until they add up to the hand.
    factor = bisect_left(_FACTORS, hidden * CERTAIN, key=lambda f: sum(scaled(f)))
    return dict(zip(unseen, map(undecided, scaled(factor)), strict=True))


def pair_danger(view: SeatView) -> dict[Card, int]:
    """For each card in hand, the chance that the opponent holds two cards that meld with it."""
    pairs = judge_of(view).belief.pairs

    def chance(card: Card) -> int:
        proven = proven_danger(view, card)
        return undecided(pairs[card]) if proven is None else WHOLE * proven

    return {card: chance(card) for card in cards_in(view.hand)}


def danger(view: SeatView) -> dict[Card, int]:
    """For each card in hand, the chance that they can play it, with the table and the pile."""
    judge, reach = judge_of(view), in_reach(view)

    def chance(card: Card, paired: int) -> int:
        ways = (*layoffs_fed(view, card), *melds_fed(view, card))
        fewest_lacking = min(((way & ~reach).bit_count() for way in ways), default=None)
        if fewest_lacking is None or fewest_lacking > hidden_in(judge.position):
            return 0
        return max(paired, undecided(judge.belief.plays[card])) if fewest_lacking else WHOLE

    return {card: chance(card, paired) for card, paired in pair_danger(view).items()}
