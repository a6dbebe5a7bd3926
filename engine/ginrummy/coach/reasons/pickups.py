"""Why to take the upcard, or to leave it, in the knocking games."""

from collections.abc import Iterator

from ...cards import Cards, card_list
from ...melds import laid_out
from ...messages import Param, say
from ...play import DRAW, PASS, TAKE
from .points import DECISIVE, SLIGHT, Point, Theme, listed, one, worth_at
from .prospects import Prospect, Situation

_MOST_LISTED = 6
# What it weighs that a card melds, or fails to, beyond the deadwood that it saves.
_MELD = 1500


def pickup_points(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    if at.view.last_card:
        return
    if good.action == TAKE and bad.action in (DRAW, PASS):
        yield from _for_taking(at, good, bad)
    elif bad.action == TAKE and good.action in (DRAW, PASS):
        yield from _for_leaving(at, good, bad)


def _meld_made(at: Situation, take: Prospect) -> Cards:
    top = at.view.pile[-1]
    return next((meld for meld in at.solver.arrange(take.kept).melds if meld >> top & 1), 0)


def _for_taking(at: Situation, take: Prospect, leave: Prospect) -> Iterator[Point]:
    top, worth, thrown = at.view.pile[-1], worth_at(at.view), take.last_action.card
    if thrown is None:
        return
    saved, meld = leave.deadwood - take.deadwood, _meld_made(at, take)
    counts: dict[str, Param] = {"card": one(top), "before": leave.deadwood, "after": take.deadwood}
    if saved > 0 and meld:
        said = say(
            "reason.take_melds", meld=card_list(laid_out(meld)), thrown=one(thrown), **counts
        )
        yield Point(_MELD + saved * worth.deadwood, Theme.TAKE, said, meld)
    elif saved > 0:
        said = say("reason.take_low", thrown=one(thrown), **counts)
        yield Point(saved * worth.deadwood, Theme.DEADWOOD, said, 1 << thrown)
    if take.knocks:
        return
    more, fewer = take.gin_outs.bit_count(), leave.gin_outs.bit_count()
    if more > fewer:
        outs = listed(take.gin_outs)
        said = say("reason.take_gin_outs", card=one(top), more=more, fewer=fewer, outs=outs)
        yield Point((more - fewer) * worth.gin_out, Theme.TAKE if meld else Theme.OUTS, said, meld)
    more, fewer = take.outs.bit_count(), leave.outs.bit_count()
    if more > fewer:
        said = say("reason.take_outs", card=one(top), more=more, fewer=fewer)
        yield Point((more - fewer) * worth.out, Theme.OUTS, said)


def _for_leaving(at: Situation, leave: Prospect, take: Prospect) -> Iterator[Point]:
    view, worth = at.view, worth_at(at.view)
    top, draws = view.pile[-1], leave.action == DRAW
    if draws and not leave.deadwood:
        yield Point(DECISIVE, Theme.STOCK, say("reason.gin_in_hand"))
        return

    def hopes(outs: Cards) -> dict[str, Param]:
        return {"count": outs.bit_count(), "unseen": view.unseen.bit_count(), "outs": listed(outs)}

    outs = leave.outs if draws else 0
    few = outs.bit_count() <= _MOST_LISTED
    melds = at.solver.melds_with(top, view.hand | 1 << top)
    loose = at.solver.arrange(view.hand).loose | 1 << top
    if not melds:
        said = (
            say("reason.no_meld_but_outs", card=one(top), listed=few, **hopes(outs))
            if outs
            else say("reason.no_meld", card=one(top))
        )
        yield Point(_MELD, Theme.STOCK, said, 1 << top)
    elif not _meld_made(at, take) and all(meld & ~loose for meld in melds):
        yield Point(_MELD, Theme.STOCK, say("reason.robs_meld", card=one(top)), melds[-1])
    elif outs:
        said = say("reason.draw_outs", listed=few, **hopes(outs))
        yield Point(SLIGHT + outs.bit_count() * worth.out // 2, Theme.STOCK, said)
    if draws and leave.gin_outs and take.deadwood:
        said = say("reason.draw_gin", **hopes(leave.gin_outs))
        yield Point(leave.gin_outs.bit_count() * worth.gin_out, Theme.STOCK, said)

    more, fewer, thrown = leave.outs.bit_count(), take.outs.bit_count(), take.last_action.card
    # Outs that the card itself has filled are no loss.
    if more > fewer and thrown is not None and not take.knocks and not _fills(at, take, leave):
        counts = {"more": more, "fewer": fewer}
        said = say("reason.take_costs_outs", card=one(top), thrown=one(thrown), **counts)
        yield Point((more - fewer) * worth.out, Theme.STOCK, said, 1 << thrown)


def _fills(at: Situation, take: Prospect, leave: Prospect) -> bool:
    return bool(_meld_made(at, take) & at.solver.arrange(leave.kept).loose)
