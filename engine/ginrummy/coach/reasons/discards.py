"""Why one discard is better than another."""

from collections.abc import Iterator

from ...ai.threats import held_pairs, in_reach, layoffs_fed, melds_fed
from ...cards import Card, Cards, card_list, cards_in, mask_of
from ...melds import SHORTEST_MELD, laid_out
from ...messages import Param, say
from ...play.turns import offers_last_card
from ..appraisal import WHOLE, in_hundred
from .points import DECISIVE, END_GAME, Point, Theme, listed, one, worth_at
from .prospects import Prospect, Situation

# A smaller gap in danger, in 100, is within the net's own error.
_NOTABLE_DANGER = 3
# What it weighs, beyond the deadwood, to keep a loose card in place of a melded one.
_OUT_OF_A_MELD = 500


def discard_points(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    card, other = good.action.card, bad.action.card
    if card is None or other is None:
        return
    yield from _safety(at, card, other)
    if offers_last_card(at.view.rules, at.view.stock_size):
        # There is no later turn to meld in, though the count matters if they knock.
        yield from _deadwood(at, good, bad, card, other)
    elif broken := list(broken_meld(at, good, bad)):
        yield from broken
    else:
        yield from _deadwood(at, good, bad, card, other)
        # The cards that would mend a broken meld are no gain.
        if not _meld_broken(at, good, card):
            yield from _outs(at, good, bad, card, other)


def broken_meld(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    card = bad.action.card
    if card is not None and good.deadwood < bad.deadwood and (meld := _meld_broken(at, bad, card)):
        said = say("reason.breaks_meld", card=one(card), meld=card_list(laid_out(meld)))
        # Only a last turn comes before it.
        yield Point(DECISIVE - 1, Theme.MELDS, said, meld)


def _meld_broken(at: Situation, prospect: Prospect, card: Card) -> Cards:
    whole = at.solver.arrange(at.view.hand)
    if prospect.deadwood <= whole.deadwood:
        return 0
    return next((meld for meld in whole.melds if meld >> card & 1), 0)


def _deadwood(
    at: Situation, good: Prospect, bad: Prospect, card: Card, other: Card
) -> Iterator[Point]:
    knocking = at.view.rules.has_knocking
    low, high = (each.deadwood if knocking else at.solver.value(each.kept) for each in (good, bad))
    if low < high:
        code = "reason.less_deadwood" if knocking else "reason.less_in_hand"
        counts: dict[str, Param] = {
            "card": one(card),
            "other": one(other),
            "low": low,
            "high": high,
        }
        weight = (high - low) * worth_at(at.view).deadwood
        melds = at.solver.arrange(at.view.hand).melds if knocking else ()
        if meld := next((each for each in melds if each >> other & 1 and not each >> card & 1), 0):
            said = say("reason.trims_meld", meld=card_list(laid_out(meld)), **counts)
            yield Point(weight + _OUT_OF_A_MELD, Theme.MELDS, said, meld)
        else:
            yield Point(weight, Theme.DEADWOOD, say(code, **counts), 1 << other)


def _outs(at: Situation, good: Prospect, bad: Prospect, card: Card, other: Card) -> Iterator[Point]:
    worth = worth_at(at.view)
    more, fewer = good.gin_outs.bit_count(), bad.gin_outs.bit_count()
    if more > fewer and at.view.rules.has_knocking:
        outs = listed(good.gin_outs)
        said = say("reason.more_gin_outs", other=one(other), more=more, fewer=fewer, outs=outs)
        lit = _partners(at, good.kept, good.gin_outs & ~bad.gin_outs) | 1 << other
        yield Point((more - fewer) * (worth.gin_out + worth.out), Theme.OUTS, said, lit)

    more, fewer = good.outs.bit_count(), bad.outs.bit_count()
    gained = max(0, more - fewer) * worth.out
    if gained:
        lost = good.outs & ~bad.outs
        # Where some are gained too, naming those lost would not add up.
        losses: dict[str, Param] = {"lost": listed(lost), "loses": not bad.outs & ~good.outs}
        said = say("reason.more_outs", other=one(other), more=more, fewer=fewer, **losses)
        yield Point(gained, Theme.OUTS, said, _partners(at, good.kept, lost) | 1 << other)

    # The pair looks worth keeping, so that is the thing to say.
    pair, gone, live = _faded_pair(at, card)
    if pair and more >= fewer and not _faded_pair(at, other)[0]:
        said = say(
            "reason.dead_pair", pair=listed(pair), gone=listed(gone), live=live, card=one(card)
        )
        shed = max(0, bad.deadwood - good.deadwood) * worth.deadwood
        if gained or shed:
            yield Point(max(gained, shed) + 1, Theme.DEAD_CARDS, said, pair | gone)


def _partners(at: Situation, hand: Cards, outs: Cards) -> Cards:
    """The loose cards of a hand that these outs would meld."""
    melds = (meld for out in cards_in(outs) for meld in at.solver.melds_with(out, hand | 1 << out))
    return (
        mask_of(card for meld in melds for card in cards_in(meld)) & at.solver.arrange(hand).loose
    )


def _faded_pair(at: Situation, card: Card) -> tuple[Cards, Cards, int]:
    """A card's one loose pair, if at most one card can still fill it; what is gone; what is not."""
    view = at.view
    loose = at.solver.arrange(view.hand).loose
    melds = [
        meld
        for meld in at.solver.melds_with(card, ~view.hand | loose)
        if meld.bit_count() == SHORTEST_MELD and (meld & loose).bit_count() == SHORTEST_MELD - 1
    ]
    pairs = {meld & loose for meld in melds}
    fillers = mask_of(each for meld in melds for each in cards_in(meld & ~loose))
    gone, live = fillers & ~view.unseen, (fillers & view.unseen).bit_count()
    can_dig = view.rules.pile_knock or not view.rules.has_knocking
    if len(pairs) != 1 or not gone or live > 1 or can_dig:
        return 0, 0, 0
    return pairs.pop(), gone, live


def _safety(at: Situation, card: Card, other: Card) -> Iterator[Point]:
    view = at.view
    low, high = in_hundred(at.danger[card]), in_hundred(at.danger[other])
    if high - low < _NOTABLE_DANGER:
        return
    weight = (high - low) * worth_at(view).danger
    late = view.stock_size <= END_GAME
    plain, read = (Theme.ENDGAME,) * 2 if late else (Theme.SAFETY, Theme.READING)
    thrown = 1 << other

    if at.danger[other] == WHOLE and (sure := _sure_feed(at, other)):
        yield sure._replace(weight=weight, theme=read, cards=sure.cards | thrown)
        return
    pairs, fewer = held_pairs(view, other), len(held_pairs(view, card))
    held = mask_of(each for pair in pairs for each in cards_in(pair & view.opponent_known))
    risks: dict[str, Param] = {"card": one(card), "other": one(other), "low": low, "high": high}
    if held:
        yield Point(
            weight, read, say("reason.near_take", held=listed(held), **risks), held | thrown
        )
    elif len(pairs) > fewer and view.rules.has_knocking:
        said = say("reason.more_ways", ways=len(pairs), fewer=fewer, **risks)
        yield Point(weight, plain, said, thrown)
    else:
        yield Point(weight, plain, say("reason.riskier", **risks), thrown)


def _sure_feed(at: Situation, card: Card) -> Point | None:
    """The open cards that they could play this one with, if there are any."""
    view, reach = at.view, in_reach(at.view)
    for meld in view.melds:
        if meld.cards | 1 << card in at.solver.melds:
            said = say("reason.fits_table", other=one(card), meld=card_list(laid_out(meld.cards)))
            return Point(0, None, said, meld.cards)
    for partners in (*melds_fed(view, card), *layoffs_fed(view, card)):
        if partners & view.opponent_known == partners:
            return Point(
                0, None, say("reason.feeds", other=one(card), held=listed(partners)), partners
            )
        if partners & reach == partners:
            how = "both" if partners & view.opponent_known else "pile"
            said = say(
                "reason.feeds_with_pile", other=one(card), partners=listed(partners), how=how
            )
            return Point(0, None, said, partners)
    return None
