"""Why to end the deal now, or to play on."""

from collections.abc import Iterator

from ...messages import Message, say
from ...play import PASS, TAKE, Kind, SeatView
from ...play.turns import is_last_turn, offers_last_card
from ...sheet import Result, pair_for
from ..appraisal import in_hundred
from ..grading import MISTAKE, severity
from .discards import broken_meld
from .points import DECISIVE, Point, Theme, listed, one, worth_at
from .prospects import WINS, Prospect, Situation

# From here on, how long they have had to get low is worth saying.
_LATE_STOCK = 16
# Down to here they are likely to be caught with a high count.
_EARLY_STOCK = 22
# In 100. A smaller risk of an undercut, or chance of gin, is not dwelt on.
_NOTABLE = 10
# In 100. A knock that wins less often is not called early enough.
_SAFE = 75
# A knock is fairly sure to win by this much.
_USUAL_MARGINS = range(1, 11)
# What 1% of each ending weighs.
_PER_WIN, _PER_UNDERCUT, _PER_GIN = 100, 130, 35
_EARLY = 1500
# Between a knock and playing on, how the deal ends comes before any count of cards.
_ENDING = DECISIVE // 2


def knock_points(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    if good.knocks and bad.knocks:
        yield from _between_knocks(at, good, bad)
    elif good.knocks:
        yield from _for_knocking(at, good, bad)
        if good.deadwood:
            yield from broken_meld(at, good, bad)
    elif bad.knocks and bad.deadwood and not _is_idle_take(at, bad, good):
        yield from _for_playing_on(at, good, bad)
    if good.knocks != bad.knocks and _score_decides(at, good, bad):
        mine, theirs = pair_for(at.view.seat, *at.view.sheet.score)
        said = say("reason.score", mine=mine, theirs=theirs, knocks=good.knocks)
        yield Point(DECISIVE - 3, Theme.SCORE, said)


def _is_idle_take(at: Situation, take: Prospect, leave: Prospect) -> bool:
    """A take that saves no deadwood is wrong whatever follows it."""
    return take.action == TAKE and take.deadwood >= leave.deadwood and not at.view.last_card


def _gin(at: Situation, gin: Prospect) -> Point:
    rules = at.view.rules
    if gin.last_action.kind is Kind.BIG_GIN:
        said = say("reason.big_gin", bonus=rules.big_gin_bonus)
    else:
        said = say("reason.gin", bonus=rules.gin_bonus, taking=gin.takes)
    return Point(DECISIVE, Theme.TAKE if gin.takes else Theme.KNOCK, said)


def _between_knocks(at: Situation, good: Prospect, bad: Prospect) -> Iterator[Point]:
    rules, card, other = at.view.rules, good.last_action.card, bad.last_action.card
    bigger = good.last_action.kind is Kind.BIG_GIN and bad.last_action.kind is not Kind.BIG_GIN
    if not good.deadwood and (bad.deadwood or bigger):
        # Whoever made the other move did knock, so that is not the lesson.
        yield _gin(at, good)._replace(theme=Theme.DEADWOOD if bad.deadwood else None)
    elif good.deadwood < bad.deadwood and card is not None and other is not None:
        counts = {"low": good.deadwood, "high": bad.deadwood}
        said = say("reason.lower_knock", card=one(card), other=one(other), **counts)
        weight = (bad.deadwood - good.deadwood) * worth_at(at.view).deadwood
        yield Point(weight, Theme.DEADWOOD, said, at.solver.arrange(good.kept).loose)
    elif good.deadwood and not bad.deadwood and rules.knock_bonus > rules.gin_bonus:
        said = say("reason.knock_bonus", bonus=rules.knock_bonus, gin=rules.gin_bonus)
        yield Point(DECISIVE, None, said)


def _for_knocking(at: Situation, knock: Prospect, wait: Prospect) -> Iterator[Point]:
    view = at.view
    if not knock.deadwood:
        # A draw with gin in hand gives nothing up.
        if wait.deadwood or wait.action.kind is not Kind.DRAW:
            yield _gin(at, knock)
        return
    loose = at.solver.arrange(knock.kept).loose
    if view.last_card:
        yield Point(DECISIVE, Theme.KNOCK, say("reason.last_card", deadwood=knock.deadwood), loose)
        return
    if wait.action.kind is Kind.DISCARD and is_last_turn(view.stock_size, view.takes_in_a_row):
        said = say("reason.last_turn", offered=offers_last_card(view.rules, view.stock_size))
        yield Point(DECISIVE, Theme.KNOCK, said, loose)
        return

    now, later = in_hundred(knock.share(*WINS)), in_hundred(wait.share(*WINS))
    if now <= later:
        return
    if points := _points_for_the_match(view):
        said = say("reason.wins_match", points=points, deadwood=knock.deadwood, now=now)
        yield Point(DECISIVE - 2, Theme.SCORE, said, loose)
    theme = Theme.TAKE if knock.takes else Theme.KNOCK
    if view.stock_size >= _EARLY_STOCK and now >= _SAFE and not knock.takes:
        said = say("reason.knock_early", stock=view.stock_size, deadwood=knock.deadwood, now=now)
        yield Point(_ENDING + _EARLY, theme, said, loose)
    said = say(
        "reason.knock_wins",
        taking=knock.takes,
        deadwood=knock.deadwood,
        move=_playing_on(view, wait),
        now=now,
        later=later,
        count=wait.gin_outs.bit_count(),
    )
    yield Point(_ENDING + (now - later) * _PER_WIN, theme, said, loose)


def _for_playing_on(at: Situation, wait: Prospect, knock: Prospect) -> Iterator[Point]:
    view, loose = at.view, at.solver.arrange(wait.kept).loose
    risk, gin = in_hundred(knock.share("lose-undercut")), in_hundred(wait.share("gin"))
    if knock.share("lose-undercut") > wait.share("lose-undercut"):
        late, taken = view.stock_size <= _LATE_STOCK, view.opponent_known
        signs = "both" if late and taken else "late" if late else "taken" if taken else "none"
        said = say(
            "reason.undercut",
            taking=knock.takes,
            deadwood=knock.deadwood,
            risk=risk,
            signs=signs if risk >= _NOTABLE else "none",
            stock=view.stock_size,
            held=listed(taken),
        )
        lit = at.solver.arrange(knock.kept).loose | taken
        yield Point(_ENDING + risk * _PER_UNDERCUT, Theme.UNDERCUT, said, lit)
    if gin >= _NOTABLE and wait.action != PASS and wait.deadwood:
        outs = wait.gin_outs
        said = say(
            "reason.wait",
            move=_playing_on(view, wait),
            count=outs.bit_count(),
            outs=listed(outs),
            gin=gin,
            bonus=view.rules.gin_bonus,
        )
        yield Point(_ENDING + gin * _PER_GIN, Theme.WAIT, said, loose)


def _playing_on(view: SeatView, wait: Prospect) -> Message:
    """Each way to play on has its own figures, so a sentence says which it means."""
    card = view.pile[-1] if wait.takes else wait.action.card
    return say("move.playing_on", kind=wait.action.kind, card="" if card is None else one(card))


def _points_for_the_match(view: SeatView) -> int | None:
    """The least that this deal must be won by to win the match, if a knock could well do it."""
    if len(view.tables) + 1 < view.rules.team_size or view.rules.knock_bonus:
        return None

    def wins(margin: int) -> bool:
        won = Result(view.seat, pair_for(view.seat, margin * view.multiplier, 0))
        return view.sheet.after((*view.tables, won)).winner == view.seat

    if not wins(_USUAL_MARGINS[-1]):
        return None
    return next(filter(wins, _USUAL_MARGINS)) * view.multiplier


def _score_decides(at: Situation, good: Prospect, bad: Prospect) -> bool:
    """Whether a move is clearly right at this score, and would be wrong before anyone scored."""
    view = at.view
    if (
        not any(view.sheet.score)
        or view.tables
        or severity(view, good.option, bad.option) < MISTAKE
    ):
        return False
    chances = at.chances_with_no_score
    return chances[bad.action] == max(chances.values()) > chances[good.action]
