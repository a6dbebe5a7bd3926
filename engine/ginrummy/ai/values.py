"""The champion's opinions as chances, for the coach. All are in basis points, from a view alone.

They hold for the knocking games, between players of the champion's strength.
"""

from ..cards import Card, cards_in
from ..melds import solver_for
from ..play import DRAW, PASS, TAKE, Action, Kind, Phase, SeatView, legal_actions
from ..play.actions import KNOCKS
from ..play.knocking import after_taking, as_last_turn, deadwood_left
from ..play.turns import is_last_turn, offers_last_card
from ..rules import HAND_SIZE
from ..sheet import DEAD, Result, Seat, Sheet
from .belief import SURE
from .champion import choice_for, favourite, is_closing
from .judge import Judge, believe, judge_of, position_of
from .moves import action_for
from .net import OUTPUT_ONE, load_nets
from .odds import CERTAIN
from .options import LIKELY_TENTHS, likely_ending
from .outlook import sheet_chance
from .outs import arrange
from .position import DECLINE, DISCARD, DISCARDING, NO_CARD, Choice
from .released import SECOND_NET
from .stakes import round_chance
from .threats import held_pairs, proven_danger

WHOLE = 10_000
COACH_NET = SECOND_NET


def chance_between_deals(sheet: Sheet, side: Seat, tables: tuple[Result, ...] = ()) -> int:
    """The side's chance of the match, given the sheet and any finished tables of the next round."""
    if not tables:
        return _basis_points(sheet_chance(sheet, side))
    chance = _basis_points(round_chance(sheet_chance, sheet, tables, side))
    return chance if len(tables) == sheet.rules.team_size else _undecided(chance)


def win_chance(view: SeatView) -> int:
    """The seat's chance of the match with the best play, in a deal that is not over.

    While the opponent is to move, this is the value of the seat's own last move.
    """
    if view.turn != view.seat:
        return _chance(*_last_move(view))
    if view.last_card:
        return max(action_values(view).values())
    judge = judge_of(view, COACH_NET)
    return _best_chance(view, judge, _settled_chances(view, judge, legal_actions(view)))


def action_values(view: SeatView) -> dict[Action, int]:
    """The chance of the match after each legal action. None is above the champion's choice."""
    actions = legal_actions(view)
    if not actions:
        return {}
    if view.last_card:
        return _last_card_values(view, actions)
    judge = judge_of(view, COACH_NET)
    best, settled = favourite(view, judge), _settled_chances(view, judge, actions)
    # The best is brought into range before costs come off it, or an overshoot would swallow them.
    top = _best_chance(view, judge, settled)
    floor = max(1, min(top - 1, _basis_points(judge.stakes.at_worst)))
    by_gin = _makes_sure_of_gin(view, judge, action_for(view, best))
    # The net seldom sees big gin passed up, so costs then come off a plain gin.
    big_gin = action_for(view, best).kind is Kind.BIG_GIN
    start = min(top, _showdown_chance(judge, HAND_SIZE, 0)) if big_gin else top
    closing = is_closing(judge, best)

    def value(action: Action) -> int:
        if action in settled:
            return min(top, settled[action])
        choice = choice_for(view, judge, action)
        cost = _basis_points(judge.shortfall(choice, best) * judge.stakes.unit // OUTPUT_ONE)
        # A rule picks these endings, not the net, which may see no cost in passing them up.
        if by_gin or (closing and not is_closing(judge, choice)):
            cost = max(1, cost)
        return min(top, max(floor, start - cost))

    return {action: value(action) for action in actions}


def _best_chance(view: SeatView, judge: Judge, settled: dict[Action, int]) -> int:
    best = favourite(view, judge)
    action = action_for(view, best)
    return settled[action] if action in settled else _chance(judge, best)


def _if_dead(view: SeatView) -> int:
    return chance_between_deals(view.sheet, view.seat, (*view.tables, DEAD))


def _last_card_values(view: SeatView, actions: list[Action]) -> dict[Action, int]:
    dead = _if_dead(view)
    if actions == [PASS]:
        return {PASS: dead}
    values = action_values(as_last_turn(view))
    if view.phase is Phase.DISCARD:
        return {action: values[action] for action in actions}
    knocks = (value for action, value in values.items() if action.kind is not Kind.DISCARD)
    return {TAKE: max(knocks), PASS: dead}


def opponent_chances(view: SeatView) -> dict[Card, int]:
    """For each unseen card, the chance that the opponent holds it."""
    free = believe(position_of(view), load_nets(COACH_NET).belief)[0].free
    total = sum(free)
    return {
        card: max(0, WHOLE - WHOLE * view.stock_size * free[card] // total)
        for card in cards_in(view.unseen)
    }


def danger(view: SeatView) -> dict[Card, int]:
    """For each card in the hand, the chance that the opponent holds two that meld with it."""
    paired = believe(position_of(view), load_nets(COACH_NET).belief)[1].paired
    holds = opponent_chances(view)

    def chance(card: Card) -> int:
        if (proof := proven_danger(view, card)) is not None:
            return WHOLE * proof
        # Kept within what the chances of the single cards allow, so that the two never disagree.
        pairs = [[holds.get(each, WHOLE) for each in cards_in(p)] for p in held_pairs(view, card)]
        least, most = max(map(sum, pairs)) - WHOLE, sum(map(min, pairs))
        return _undecided(max(least, min(most, WHOLE * paired[card] // SURE)))

    return {card: chance(card) for card in cards_in(view.hand)}


def _basis_points(chance: int) -> int:
    return (chance * WHOLE + CERTAIN // 2) // CERTAIN


def _undecided(chance: int) -> int:
    return max(1, min(WHOLE - 1, chance))


def _chance(judge: Judge, choice: Choice) -> int:
    """The net's value of a choice, kept within what the deal can bring."""
    stakes = judge.stakes
    chance = stakes.if_dead + judge.weigh(choice).value * stakes.unit // OUTPUT_ONE
    return _undecided(_basis_points(max(stakes.at_worst, min(stakes.at_best, chance))))


def _settled_chances(view: SeatView, judge: Judge, actions: list[Action]) -> dict[Action, int]:
    """The actions that settle how the deal ends, and so are priced from the score."""
    chances = _gin_chances(view, judge, actions)
    last = is_last_turn(view.stock_size, view.takes_in_a_row)
    if last and not offers_last_card(view.rules, view.stock_size):
        chances |= {each: _if_dead(view) for each in actions if each.kind is Kind.DISCARD}
    return chances


def _gin_chances(view: SeatView, judge: Judge, actions: list[Action]) -> dict[Action, int]:
    """The actions that make sure of gin, whose worth depends only on the opponent's deadwood."""
    ways = [action for action in actions if _makes_sure_of_gin(view, judge, action)]
    if not ways:
        return {}
    plain, big = (_showdown_chance(judge, cards, 0) for cards in (HAND_SIZE, HAND_SIZE + 1))
    deadwood, extra = solver_for(view.rules).deadwood, max(0, big - plain)
    chances = {action: big if action.kind is Kind.BIG_GIN else plain for action in ways}
    if not judge.would_go_gin:
        chances.pop(DRAW, None)
        if TAKE in chances:
            chances[TAKE] = win_chance(after_taking(view))
    elif TAKE in chances and deadwood(view.hand | 1 << view.pile[-1]) == 0:
        chances[TAKE] += extra
    if DRAW in chances:
        free = judge.belief.free
        outs = [card for card in cards_in(view.unseen) if deadwood(view.hand | 1 << card) == 0]
        chances[DRAW] += extra * sum(free[card] for card in outs) // sum(free)
    if view.rules.knock_bonus > view.rules.gin_bonus:
        # A knock may then beat gin, so it is priced in the same way.
        for action in actions:
            if action.kind is Kind.KNOCK and (left := deadwood_left(view, action)):
                chances[action] = _showdown_chance(judge, HAND_SIZE, left)
    return chances


def _makes_sure_of_gin(view: SeatView, judge: Judge, action: Action) -> bool:
    if action.kind in KNOCKS:
        return deadwood_left(view, action) == 0
    # With gin in hand, a card from the stock can be thrown at once.
    return (
        action in (TAKE, DRAW)
        and not arrange(choice_for(view, judge, action).kept, judge.tables)[0]
    )


def _showdown_chance(judge: Judge, cards: int, deadwood: int) -> int:
    def chance(theirs: int) -> int:
        return judge.stakes.chance_after(
            judge.stakes.result(likely_ending(cards, deadwood, theirs))
        )

    if not deadwood and chance(0) == CERTAIN:
        return WHOLE
    counts = [judge.scene.their_deadwood * tenths // 10 for tenths in LIKELY_TENTHS]
    return _undecided(_basis_points(sum(map(chance, counts)) // len(counts)))


def _last_move(view: SeatView) -> tuple[Judge, Choice]:
    """The seat's last discard as it looked then; before any, a pass."""
    own = [index for index, move in enumerate(view.moves) if move.seat == view.seat]
    card = view.moves[own[-1]].action.card if own else None
    if card is None:
        pile = () if view.upcard is None else (view.upcard,)
        dealt = view._replace(
            phase=Phase.OFFER,
            pile=pile,
            stock_size=52 - 2 * HAND_SIZE - len(pile),
            opponent_known=0,
            just_taken=None,
            takes_in_a_row=0,
            moves=(),
        )
        judge = Judge(dealt, position_of(dealt), COACH_NET)
        return judge, Choice(DECLINE, NO_CARD, NO_CARD, view.hand)
    # The opener of an eleven-card deal discards without a draw.
    drawn = view.moves[own[-2]] if len(own) > 1 else None
    before = view._replace(
        hand=view.hand | 1 << card,
        pile=tuple(each for each in view.pile if each != card),
        stock_size=view.stock_size + (view.moves[-1].action.kind is Kind.DRAW),
        opponent_known=view.opponent_known & ~(1 << card),
        just_taken=drawn.gained.bit_length() - 1 if drawn and drawn.action == TAKE else None,
        moves=view.moves[: own[-1]],
    )
    position = position_of(before)._replace(phase=DISCARDING)
    return Judge(before, position, COACH_NET), Choice(DISCARD, NO_CARD, card, view.hand)
