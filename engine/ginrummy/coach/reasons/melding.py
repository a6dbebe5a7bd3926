"""Why one move is better than another in Mahjong Gin, apart from two discards."""

from collections.abc import Iterator

from ...ai.mahjong import left_after_playing, table_after
from ...ai.threats import in_reach
from ...cards import Cards, card_list, cards_in, mask_of
from ...melds import laid_out
from ...messages import Param, say
from ...play import Kind, Phase
from ...play.mahjong import plays
from ...play.turns import taken_by
from ..appraisal import WHOLE
from ..reading import live_outs
from .points import DECISIVE, Point, Theme, listed, one, worth_at
from .prospects import Prospect, Situation

# What a point weighs on the table, and in the hand; and a card that they could add to a meld.
_SCORED, _HELD, _OPENING = 100, 30, 300


def melding_points(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    if good.share("gin") == WHOLE > bad.share("gin"):
        yield Point(DECISIVE, Theme.KNOCK, say("reason.goes_out", bonus=at.view.rules.gin_bonus))
    compare = _plays if at.view.phase is Phase.DISCARD else _pickups
    yield from compare(at, good, bad)


def _plays(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    view, cards, others = at.view, good.action.cards, bad.action.cards
    more, fewer = at.solver.value(cards), at.solver.value(others)
    if cards and not others:
        named = card_list(laid_out(cards))
        said = say("reason.scores", cards=named, points=more)
        yield Point(more * _SCORED, Theme.MELDS, said, cards)
    elif more > fewer and cards & others:
        named, rest = card_list(laid_out(cards)), card_list(laid_out(others))
        said = say("reason.scores_more", cards=named, others=rest, more=more, fewer=fewer)
        yield Point((more - fewer) * _SCORED, Theme.MELDS, said, cards)
    elif others and not cards and others & good.kept == others:
        table = [meld.cards for meld in view.melds]
        openings = _openings(at, table_after(table, bad.action)) & ~_openings(at, table)
        if openings:
            named = card_list(laid_out(others))
            said = say("reason.holds_back", cards=named, openings=listed(openings))
            yield Point(openings.bit_count() * _OPENING, Theme.SAFETY, said, others)


def _openings(at: Situation, table: list[Cards]) -> Cards:
    """The cards that they may have or take, and that a meld on the table would accept."""
    theirs = cards_in(at.view.unseen | in_reach(at.view))
    return mask_of(card for card in theirs for meld in table if meld | 1 << card in at.solver.melds)


def _taken(at: Situation, pickup: Prospect) -> Cards:
    return taken_by(at.view.pile, pickup.action) if pickup.action.kind is Kind.TAKE else 0


def _depth(at: Situation, taken: Cards) -> dict[str, Param]:
    return {"count": taken.bit_count(), "card": one(at.view.pile[-taken.bit_count()])}


def _unplayable(at: Situation, pickup: Prospect) -> Cards:
    """What stays in hand if all that can be played is, the deepest card taken first."""
    rules, deepest = at.view.rules, pickup.action.taken
    hand, table = at.view.hand | _taken(at, pickup), [meld.cards for meld in at.view.melds]
    if deepest is None:
        return left_after_playing(rules, hand, table)
    ways = (
        left_after_playing(rules, hand ^ play.cards, table_after(table, play))
        for play in plays(rules, hand, table)
        if play.cards >> deepest & 1
    )
    return min(ways, key=at.solver.value)


def _pickups(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    view, value = at.view, at.solver.value
    taken, not_taken = _taken(at, good), _taken(at, bad)
    left, otherwise = _unplayable(at, good), _unplayable(at, bad)
    played = (view.hand | taken) ^ left
    more, fewer = value(played), value((view.hand | not_taken) ^ otherwise)
    if taken and more > fewer:
        said = say(
            "reason.takes_points",
            more=more,
            fewer=fewer,
            drawing=not not_taken,
            **_depth(at, taken),
        )
        yield Point((more - fewer) * _SCORED, Theme.TAKE, said, played)

    outs, other_outs = (live_outs(view, view.hand | cards) for cards in (taken, not_taken))
    more, fewer = outs.bit_count(), other_outs.bit_count()
    if taken and more > fewer:
        said = say("reason.takes_outs", more=more, fewer=fewer, **_depth(at, taken))
        yield Point((more - fewer) * worth_at(view).out, Theme.OUTS, said, taken)
    if good.action.kind is Kind.DRAW and outs:
        counts = {"count": more, "unseen": view.unseen.bit_count()}
        said = say("reason.draw_outs", listed=False, outs=listed(outs), **counts)
        yield Point(more * worth_at(view).out // 2, Theme.STOCK, said)

    more, fewer = value(otherwise), value(left)
    if not_taken and more > fewer:
        said = say("reason.takes_burden", more=more, fewer=fewer, **_depth(at, not_taken))
        yield Point((more - fewer) * _HELD, Theme.STOCK, said, otherwise & not_taken)
