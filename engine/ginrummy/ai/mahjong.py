"""Players of Mahjong Gin: a greedy yardstick, and one that weighs each take and discard."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import Card, Cards, mask_of
from ..melds import SHORTEST_MELD, solver_for
from ..play import DRAW, PASS, TAKE, Action, Kind, Phase, SeatView, legal_actions
from ..play.mahjong import can_play_from, plays
from ..play.turns import taken_by
from ..rules import Rules
from .bot import cheapest

# Scores are in hundredths of a point.
POINT = 100
_DRAW = 400
_KEPT_CARD = 25
_PAIR_OUT = 5
_FED = 60


def greedy(view: SeatView, seed: int, /) -> Action:
    """Melds at once, and takes from the pile whenever it can play the deepest card taken."""
    actions, value = legal_actions(view), solver_for(view.rules).value
    if view.phase is Phase.DISCARD:
        melding = [action for action in actions if action.cards]
        if melding:
            return cheapest(melding, lambda action: -value(action.cards), seed)
        return cheapest(actions, lambda action: _use_of(view, view.hand, action.card), seed)
    digs = [action for action in actions if action.taken is not None]
    if digs:
        return digs[-1]
    if TAKE in actions and can_play_from(view, len(view.pile) - 1):
        return TAKE
    return PASS if view.phase is Phase.OFFER else DRAW


class Planner(NamedTuple):
    """Plays the move that scores best, but in `lapses` turns out of a hundred plays greedily."""

    lapses: int = 0

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        seed, roll = divmod(seed, 100)
        if roll < self.lapses:
            return greedy(view, seed)
        scores = action_scores(view)
        return cheapest(list(scores), lambda action: -scores[action], seed)


def action_scores(view: SeatView) -> dict[Action, int]:
    """A rough worth of each legal move, in hundredths of a point, for comparing them."""
    actions = legal_actions(view)
    if view.phase is not Phase.DISCARD:
        return {action: _pickup_score(view, action) for action in actions}
    return {
        action: _discard_score(view, action.card)
        if action.card is not None
        else _play_score(view, action)
        for action in actions
    }


def _table(view: SeatView) -> list[Cards]:
    return [meld.cards for meld in view.melds]


def left_after_playing(rules: Rules, hand: Cards, table: Sequence[Cards]) -> Cards:
    """The cards still in hand once its best melds are down and everything fitting is laid off."""
    solver = solver_for(rules)
    left = solver.arrange(hand).loose
    for meld in table:
        for cards in solver.extensions(meld, left)[:1]:
            left ^= cards
    return left


def table_after(table: Sequence[Cards], play: Action) -> list[Cards]:
    if play.onto is None:
        return [*table, play.cards]
    return [meld | play.cards if index == play.onto else meld for index, meld in enumerate(table)]


def _played_worth(view: SeatView, hand: Cards, left: Cards) -> int:
    """What playing a hand down to `left` is worth, with going out if that is then possible."""
    value = solver_for(view.rules).value
    worth = value(hand ^ left) * POINT - value(left) * _KEPT_CARD
    return worth + (view.rules.gin_bonus * POINT if left.bit_count() <= 1 else 0)


def _pickup_score(view: SeatView, action: Action) -> int:
    rules, table = view.rules, _table(view)
    if action.kind is not Kind.TAKE:
        return _played_worth(view, view.hand, left_after_playing(rules, view.hand, table)) + _DRAW
    hand = view.hand | taken_by(view.pile, action)
    if action.taken is None:
        return _played_worth(view, hand, left_after_playing(rules, hand, table))
    return max(
        _played_worth(
            view, hand, left_after_playing(rules, hand ^ play.cards, table_after(table, play))
        )
        for play in plays(rules, hand, table)
        if play.cards >> action.taken & 1
    )


def _play_score(view: SeatView, play: Action) -> int:
    left = left_after_playing(view.rules, view.hand ^ play.cards, table_after(_table(view), play))
    # Counting cards makes one long meld come before the same cards in two plays.
    return _played_worth(view, view.hand, left) + play.cards.bit_count()


def _use_of(view: SeatView, hand: Cards, card: Card | None) -> int:
    """How many melds the card is one card short of, less a little for what holding it risks."""
    if card is None:
        return 0
    solver = solver_for(view.rules)
    partners = sum(
        (meld & hand).bit_count() == SHORTEST_MELD - 1
        for meld in solver.melds_with(card, hand | view.unseen)
        if meld.bit_count() == SHORTEST_MELD
    )
    return partners * POINT - solver.value(1 << card)


def _discard_score(view: SeatView, card: Card) -> int:
    solver = solver_for(view.rules)
    hand, pile = view.hand ^ 1 << card, mask_of(view.pile) | 1 << card
    unseen, theirs = view.unseen, view.opponent_known
    hidden, pool = view.opponent_size - theirs.bit_count(), max(1, unseen.bit_count())
    score = -solver.value(hand) * _KEPT_CARD if hand else view.rules.gin_bonus * POINT

    for meld in solver.melds_with(card, hand | pile | unseen | theirs):
        if meld.bit_count() > SHORTEST_MELD:
            continue
        worth, missing = solver.value(meld), (meld & unseen).bit_count()
        if not meld & hand:
            # The opponent makes this meld if they hold its unseen cards.
            score -= worth * _FED * hidden**missing // pool**missing
        elif missing == 1 and not meld & theirs:
            # A pair is broken.
            score -= worth * _PAIR_OUT
    return score
