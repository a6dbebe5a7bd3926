"""Puts a seat's view before the nets."""

from functools import cached_property, lru_cache

from ..cards import mask_of
from ..play import Kind, Phase, SeatView
from ..play.showdown import takes_layoffs
from ..rules import HAND_SIZE
from .belief import Belief, belief_planes, read_belief
from .features import I_GIN, MARGINS, hand_inputs, move_inputs, set_scene, table_inputs
from .foresight import hand_foresight, move_foresight, table_foresight
from .net import Net, load_nets
from .odds import CERTAIN
from .options import likely_ending, options
from .outs import build_tables
from .position import (
    DISCARDING,
    DRAWING,
    KNOCK,
    NO_CARD,
    OFFERED,
    Choice,
    Position,
    with_discard,
    with_turn,
)
from .stakes import stakes_for
from .tells import TELLS, Tells, read_tells, tell_planes
from .weighing import Scales, card_log_odds

_PHASES = {Phase.OFFER: OFFERED, Phase.DISCARD: DISCARDING}


def position_of(view: SeatView) -> Position:
    """What the nets may know of a view."""
    refused = thrown = early = trail = discards = takes = last_take = traded = dropped = 0
    top, held, took = view.upcard, 0, False
    for seat, action, gained in view.moves:
        if seat == view.seat:
            top = top if action.card is None else action.card
        elif action.card is not None:
            top = action.card
            thrown |= 1 << top
            early |= (discards < 3) << top
            trail, takes = with_discard(trail, top), with_turn(takes, took)
            traded |= took << top
            dropped |= held & 1 << top
            discards, held, took = discards + 1, held & ~(1 << top), False
        elif action.kind is Kind.TAKE:
            last_take, held, took = gained, held | gained, True
        elif top is not None and action.kind in (Kind.PASS, Kind.DRAW):
            refused |= 1 << top
    return Position(
        phase=_PHASES.get(view.phase, DRAWING),
        hand=view.hand,
        pile=mask_of(view.pile),
        top=view.pile[-1] if view.pile else NO_CARD,
        stock=view.stock_size,
        just_taken=NO_CARD if view.just_taken is None else view.just_taken,
        takes_in_a_row=view.takes_in_a_row,
        shown=view.revealed,
        known=view.opponent_known,
        refused=refused,
        thrown=thrown,
        early=early,
        trail=trail,
        limit=view.knock_limit,
        corner=int(view.rules.round_the_corner),
        layoffs=int(view.rules.layoffs),
        pile_knock=int(view.rules.pile_knock),
        takes=takes,
        last_take=last_take,
        traded=traded,
        dropped=dropped,
        big_gin=int(view.rules.big_gin),
        gin_layoffs=int(takes_layoffs(view.rules, gin=True)),
        fiftieth=int(view.rules.fiftieth_card),
    )


@lru_cache(maxsize=1)
def believe(position: Position, net: Net) -> tuple[Belief, Tells]:
    """Run the belief net on every card still in play. The last answer is kept for reuse."""
    planes, width = belief_planes(position) + tell_planes(position), 3 + TELLS
    log_odds = card_log_odds(position, planes, net, width)
    belief: list[int] = []
    tells: list[int] = []
    for start in range(0, len(log_odds), width):
        belief += log_odds[start : start + 3]
        tells += log_odds[start + 3 : start + width]
    return read_belief(position, belief), read_tells(position, tells)


class Judge(Scales):
    """One decision as today's nets see it."""

    def __init__(self, view: SeatView, position: Position, net: str) -> None:
        nets = load_nets(net)
        self.position = position
        self.tables = build_tables(position.corner, view.rules.ace_value)
        self.stakes = stakes_for(view.sheet, view.tables, view.seat, view.multiplier)
        self.belief, self.tells = believe(position, nets.belief)
        self.scene = set_scene(position, self.belief, self.tables)
        inputs = table_inputs(position, self.belief, self.scene, self.stakes, self.tables)
        super().__init__(nets.policy, inputs + table_foresight(position, self.tells, self.stakes))

    @cached_property
    def options(self) -> list[Choice]:
        known = self.scene.their_deadwood, self.stakes, self.tables
        found = options(self.position, *known)
        if len(found) > 1 or found[0].kind != KNOCK:
            return found
        # More points are not worth the risk of an undercut if a gin would win the match.
        for big_gin in (self.position.big_gin, 0):
            gins = options(self.position._replace(limit=0, big_gin=big_gin), *known)
            if len(gins) == 1 and self._gin_wins(gins[0].kept.bit_count()):
                return gins
        return found

    def _gin_wins(self, cards: int) -> bool:
        """Whether it wins the match against any hand that a knock would not lose to."""
        return self.stakes.chance_after(self.stakes.result(likely_ending(cards, 0, 1))) == CERTAIN

    @cached_property
    def would_go_gin(self) -> bool:
        """Whether `options` would leave only gin, given it, whatever their count seemed to be."""
        stakes = self.stakes
        return self._gin_wins(HAND_SIZE) or all(
            stakes[I_GIN + count] >= max(0, stakes[likely_ending(HAND_SIZE, 1, count)])
            for count in range(MARGINS)
        )

    def hand_inputs(self, kept: int) -> tuple[int, ...]:
        known, stakes, tables = (self.position, self.belief), self.stakes, self.tables
        inputs = hand_inputs(*known, self.scene, kept, stakes, tables)
        return inputs + hand_foresight(*known, self.tells, kept, stakes, tables)

    def move_inputs(self, choice: Choice) -> tuple[int, ...]:
        inputs = move_inputs(self.position, self.belief, self.scene, choice, self.tables)
        return inputs + move_foresight(self.tells, choice)


@lru_cache(maxsize=3)
def judge_of(view: SeatView, net: str) -> Judge:
    """Kept for one decision and those that the coach compares it with."""
    return Judge(view, position_of(view), net)
