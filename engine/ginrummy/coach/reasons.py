"""Why a move is good or bad, in a gin player's words and from countable things."""

from collections.abc import Iterator
from typing import NamedTuple

from ..ai.mahjong import left_after_playing
from ..ai.threats import in_reach, layoffs_fed, melds_fed
from ..cards import ACES, RANK_NAMES, Card, Cards, by_rank, card_name, cards_text, mask_of, rank_of
from ..melds import is_set, laid_out, solver_for
from ..play import Action, Kind, Phase, SeatView
from ..play.knocking import deadwood_after, hand_after
from ..play.mahjong import can_play_from
from ..play.turns import discardable, is_last_turn, taken_by
from .reading import gin_outs, live_outs

_NUMBERS = ("no", "one", *RANK_NAMES[1:10])
_MOST_LISTED = 6


class Remark(NamedTuple):
    code: str
    message: str


def _count(number: int, noun: str) -> str:
    """
    >>> _count(1, "live out"), _count(2, "six"), _count(12, "card")
    ('one live out', 'two sixes', '12 cards')
    """
    plural = "" if number == 1 else "es" if noun.endswith("x") else "s"
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{plural}"


def _listed(cards: Cards, noun: str) -> str:
    count = cards.bit_count()
    which = f" ({cards_text(by_rank(cards))})" if 0 < count <= _MOST_LISTED else ""
    return _count(count, noun) + which


def _named(cards: Cards) -> str:
    return " and ".join(map(card_name, by_rank(cards)))


def move_words(view: SeatView, action: Action) -> str:
    """A move as an instruction: "Discard the king of diamonds"."""
    discard = "" if action.card is None else card_name(action.card)
    if action.kind in (Kind.KNOCK, Kind.PILE_KNOCK):
        verb = "knock" if deadwood_after(view, action) else "go gin"
        if action.taken is None:
            return f"{verb.capitalize()} with {discard}"
        return f"Take {card_name(action.taken)} and {verb} with {discard}"
    if action.kind is Kind.TAKE:
        if action.taken is None:
            return f"Take {card_name(view.pile[-1])}"
        return f"Take down to {card_name(action.taken)}"
    cards = cards_text(laid_out(action.cards))
    return {
        Kind.PASS: "Pass",
        Kind.DRAW: "Draw from the stock",
        Kind.DISCARD: f"Discard {discard}",
        Kind.BIG_GIN: "Call big gin",
        Kind.MELD: f"Meld {cards}",
        Kind.LAY_OFF: f"Lay off {cards}",
    }[action.kind]


def reasons_for(view: SeatView, action: Action) -> list[Remark]:
    ends_dead = action.kind is Kind.DISCARD and view.hand.bit_count() > 1
    if ends_dead and is_last_turn(view.stock_size, view.takes_in_a_row):
        return [
            Remark("dead_deal", "This is the last turn: the deal ends dead, and nobody scores.")
        ]
    return list((_knocking if view.rules.has_knocking else _melding)(view, action))


def _knocking(view: SeatView, action: Action) -> Iterator[Remark]:
    if action.kind is Kind.BIG_GIN:
        bonus = view.rules.big_gin_bonus
        yield Remark("big_gin", f"All eleven cards meld, for a bonus of {bonus}.")
    elif action.card is None:
        yield from _pickup(view, action)
    elif action.kind is Kind.DISCARD:
        yield from _discard(view, action.card)
    else:
        yield from _knock(view, action)


def _pickup(view: SeatView, action: Action) -> Iterator[Remark]:
    solver = solver_for(view.rules)
    outs = live_outs(view, view.hand)
    if action.kind is not Kind.TAKE:
        if view.phase is not Phase.FORCED_DRAW:
            top = view.pile[-1]
            melds = solver.meldable(view.hand | 1 << top) >> top & 1
            verb = "would meld" if melds else "makes no meld"
            yield Remark("leaves_upcard", f"Leaves {card_name(top)}, which {verb}.")
        if action.kind is Kind.DRAW:
            unseen = f"Among {view.unseen.bit_count()} unseen cards, the hand has"
            yield Remark("draw_outs", f"{unseen} {_listed(outs, 'live out')}.")
        return
    top = view.pile[-1]
    hand = view.hand | 1 << top
    kept = min((hand ^ 1 << card for card in discardable(hand, top)), key=solver.deadwood)
    melds_made = (*solver.arrange(kept).melds, *solver.arrange(hand).melds)
    meld = next((meld for meld in melds_made if meld >> top & 1), None)
    if meld is None:
        yield Remark("take_loose", "It makes no meld yet, and shows the opponent a card you hold.")
    else:
        yield Remark("take_melds", f"It melds: {cards_text(laid_out(meld))}.")
    before, after = solver.deadwood(view.hand), solver.deadwood(kept)
    change = f"stays at {before}" if after == before else f"goes from {before} to {after}"
    yield Remark("take_deadwood", f"After the discard, deadwood {change}.")


def _discard(view: SeatView, card: Card) -> Iterator[Remark]:
    solver = solver_for(view.rules)
    hand = view.hand ^ 1 << card
    left, for_gin = solver.deadwood(hand), gin_outs(view, hand)
    if left == 0:
        yield Remark("passes_gin", "Plays on with gin in hand.")
    elif for_gin:
        instead = " instead of knocking" if left <= view.knock_limit else ""
        outs = _listed(for_gin, "live card")
        yield Remark("gin_outs", f"Plays for gin{instead}, with {left} deadwood and {outs} for it.")
    else:
        outs = _listed(live_outs(view, hand), "live out")
        yield Remark("keeps_outs", f"Leaves {left} deadwood and keeps {outs}.")
    if left > solver.deadwood(view.hand):
        yield Remark("breaks_meld", "It comes out of a meld.")
    yield _safety(view, card)


def _has(view: SeatView, cards: Cards) -> str:
    """How the opponent comes by these cards, which are within their reach."""
    held, piled = cards & view.opponent_known, cards & ~view.opponent_known
    parts = (held and f"took {_named(held)}", piled and f"can take {_named(piled)} with it")
    return " and ".join(part for part in parts if part)


def _safety(view: SeatView, card: Card) -> Remark:
    rank, reach = RANK_NAMES[rank_of(card)], in_reach(view)
    ways = [*layoffs_fed(view, card), *melds_fed(view, card)]
    if 0 in ways:
        return Remark("fits_table", "It fits a meld on the table, so the opponent can score it.")
    for partners in ways:
        if partners & reach == partners:
            return Remark("feeds", f"The opponent {_has(view, partners)}, so it melds for them.")
    near = mask_of(each for partners in ways for each in by_rank(partners & reach))
    if near:
        return Remark("near_take", f"The {rank} is risky: the opponent {_has(view, near)}.")

    run_count = sum(not is_set(partners | 1 << card) for partners in ways)
    runs = _count(run_count, "run")
    if not run_count and ways:
        return Remark("set_only", f"No run can use the {rank}, though a set could.")
    if run_count < len(ways):
        return Remark("live_card", f"The {rank} is live: a set or {runs} could use it.")
    dead = (ACES << rank_of(card) & ~(view.unseen | reach | 1 << card)).bit_count()
    gone = f"{_count(dead, f'other {rank}')} are accounted for"
    if ways:
        return Remark(
            "fairly_safe", f"The {rank} is fairly safe: {gone}, and only {runs} can use it."
        )
    return Remark("safe", f"The {rank} is safe: {gone}, and no run can use it.")


def _knock(view: SeatView, action: Action) -> Iterator[Remark]:
    left = deadwood_after(view, action)
    if not left:
        yield Remark("gin", f"Gin cannot be undercut, and earns a bonus of {view.rules.gin_bonus}.")
        return
    turns = sum(e.seat != view.seat and e.action.kind is Kind.DISCARD for e in view.moves)
    taken = _count(view.opponent_known.bit_count(), "card")
    yield Remark(
        "knock",
        f"Ends the deal with {left} deadwood, when the opponent has had {_count(turns, 'turn')} "
        f"and kept {taken} from the pile.",
    )
    if is_last_turn(view.stock_size, view.takes_in_a_row):
        yield Remark("last_turn", "This is the last turn: without a knock, nobody scores.")
        return
    outs = _listed(gin_outs(view, hand_after(view.hand, action)), "live card")
    yield Remark(
        "knock_outs", f"Waiting would leave {outs} for gin, with {view.stock_size} in the stock."
    )


def _melding(view: SeatView, action: Action) -> Iterator[Remark]:
    solver = solver_for(view.rules)
    if action.cards:
        yield Remark("scores", f"Puts {solver.value(action.cards)} points on the table.")
    elif action.card is not None:
        left = solver.value(view.hand ^ 1 << action.card)
        yield Remark("hand_cost", f"Leaves {left} points in hand.")
        yield _safety(view, action.card)
    elif action.kind is Kind.TAKE:
        taken = taken_by(view.pile, action)
        table = [meld.cards for meld in view.melds]
        before, after = (
            solver.value(hand ^ left_after_playing(view.rules, hand, table))
            for hand in (view.hand, view.hand | taken)
        )
        gain = (
            f"lets {after - before} more go on the table" if after > before else "melds nothing yet"
        )
        cards = _count(taken.bit_count(), "card")
        yield Remark("takes", f"Takes {cards} worth {solver.value(taken)} points, and {gain}.")
    else:
        depths = range(len(view.pile))
        playable = _count(sum(can_play_from(view, depth) for depth in depths), "card")
        yield Remark("leaves_pile", f"Leaves the pile, where {playable} could be played at once.")
