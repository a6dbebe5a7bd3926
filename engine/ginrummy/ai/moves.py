"""Between a net's choices and the referee's actions."""

from ..cards import Cards, cards_in
from ..melds import Arrangement, solver_for
from ..play import DRAW, PASS, TAKE, Action, Kind, Phase, SeatView
from ..play.knocking import hand_after, spreads_for
from .belief import SURE, Belief
from .features import I_KNOCK, MARGINS, Scene
from .odds import CERTAIN
from .outs import Tables, arrange, deadwood_of
from .position import ACCEPT, DECLINE, DISCARD, KNOCK, NO_CARD, Choice
from .stakes import Stakes


def action_for(view: SeatView, choice: Choice) -> Action:
    if choice.kind == DECLINE:
        return PASS if view.phase is Phase.OFFER else DRAW
    if choice.kind == ACCEPT:
        return TAKE
    if choice.card == NO_CARD:
        return Action(Kind.BIG_GIN)
    if choice.taken != NO_CARD:
        return Action(Kind.PILE_KNOCK, choice.card, choice.taken)
    return Action(Kind.KNOCK if choice.kind == KNOCK else Kind.DISCARD, choice.card)


def plain_choice(view: SeatView, action: Action) -> Choice:
    """Any legal action but a take, for which a discard must be guessed."""
    if action in (DRAW, PASS):
        return Choice(DECLINE, NO_CARD, NO_CARD, view.hand)
    return Choice(
        DISCARD if action.kind is Kind.DISCARD else KNOCK,
        NO_CARD if action.taken is None else action.taken,
        NO_CARD if action.card is None else action.card,
        hand_after(view.hand, action),
    )


def closes_match(choice: Choice, scene: Scene, stakes: Stakes, tables: Tables) -> bool:
    """Whether this is a knock that wins the match even against a much better hand than expected."""
    if choice.kind != KNOCK:
        return False
    margin = scene.their_deadwood * 2 // 5 - deadwood_of(arrange(choice.kept, tables)[0])
    ending = I_KNOCK + min(margin, MARGINS - 1)
    return margin > 0 and stakes.chance_after(stakes.result(ending)) == CERTAIN


def tightest_spread(
    view: SeatView, knock: Action, belief: Belief, limit: int | None = None
) -> tuple[Cards, ...]:
    """The melds that leave least deadwood once the likely lay-offs are counted against them."""
    solver = solver_for(view.rules)
    threats = view.unseen | view.opponent_known

    def cost(spread: Arrangement) -> int:
        open_ends = {
            card
            for meld in spread.melds
            for card in cards_in(threats)
            if meld | 1 << card in solver.melds
        }
        laid_off = sum(belief.loose[card] * solver.value(1 << card) for card in open_ends)
        return SURE * spread.deadwood + laid_off

    return min(spreads_for(view, knock, limit), key=cost).melds
