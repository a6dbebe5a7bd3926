"""What the coach and a panel of weaker bots make of a position."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from itertools import combinations

from ginrummy import Action, SeatView, bot
from ginrummy.ai.masks import partnered
from ginrummy.cards import Cards
from ginrummy.coach.reasons import Advice, Theme, Why
from ginrummy.match.staged import Staged
from ginrummy.melds import solver_for
from ginrummy.play import Kind, Phase
from trainer.puzzles.positions import id_of

# The four hand-written yardsticks, and the three lowest rungs of the ladder.
PANEL = ("simple", "simple-5", "simple-gin", "handwritten", "beginner", "casual", "magpie")
_PANEL_BOTS = [bot(name) for name in PANEL]
_TRIES = 3
MOST_ANSWERS = 3


class Side(StrEnum):
    """What the best answer does, among the things that could be done."""

    TAKE = "take"
    LEAVE = "leave"
    KNOCK = "knock"
    WAIT = "wait"
    DISCARD = "discard"


class Candidate:
    """One decision. Most are turned down early, so each part is worked out when first wanted."""

    def __init__(self, staged: Staged, view: SeatView | None = None) -> None:
        self.staged = staged
        self.view = view or staged.match().view()
        self.advice = Advice(self.view)
        moves = [option.action for option in self.advice.options]
        # Both are best first.
        self.wrong = [move for move in moves if self.advice.verdict(move).is_mistake]
        self.answers = [move for move in moves if move not in self.wrong]

    @cached_property
    def id(self) -> str:
        return id_of(self.staged)

    @cached_property
    def loose(self) -> Cards:
        return solver_for(self.view.rules).arrange(self.view.hand).loose

    @cached_property
    def _votes(self) -> Counter[Action]:
        tries = (player(self.view, seed) for player in _PANEL_BOTS for seed in range(_TRIES))
        return Counter(move._replace(spread=()) for move in tries)

    @cached_property
    def solved(self) -> float:
        """The share of the panel's tries that find an answer."""
        return sum(self._votes[move] for move in self.answers) / self._votes.total()

    @property
    def level(self) -> int:
        return 1 if self.solved > 3 / 4 else 2 if self.solved > 1 / 2 else 3

    @cached_property
    def lure(self) -> Action:
        """The wrong move that the panel plays most or, if it plays none, the best of them."""
        return max(self.wrong, key=lambda move: self._votes[move])

    @property
    def rivals(self) -> list[Action]:
        """The wrong moves that roll-outs must show to be worse."""
        return list(dict.fromkeys([self.lure, self.wrong[0]]))

    @cached_property
    def why_not(self) -> Why:
        return self.advice.why(self.lure)

    @cached_property
    def why_best(self) -> Why:
        return self.advice.why(self.answers[0])

    @property
    def theme(self) -> Theme | None:
        return self.why_not.theme

    @property
    def is_coherent(self) -> bool:
        """Whether solving it and falling for the lure are explained by the same theme."""
        return self.why_best.theme is self.theme

    @property
    def side(self) -> Side:
        kind = self.answers[0].kind
        if self.view.phase is not Phase.DISCARD:
            return Side.TAKE if kind is Kind.TAKE else Side.LEAVE
        if kind is not Kind.DISCARD:
            return Side.KNOCK
        return Side.DISCARD if self.lure.kind is Kind.DISCARD else Side.WAIT

    @property
    def asks_something(self) -> bool:
        """Whether there is a wrong move, and no gin to be had for the asking."""
        if not self.wrong:
            return False
        return all(self.advice.prospect(move).deadwood for move in (self.answers[0], self.wrong[0]))

    @cached_property
    def is_puzzle(self) -> bool:
        return (
            len(self.answers) <= MOST_ANSWERS
            and self.asks_something
            and all(self._one_idea(*pair) for pair in combinations(self.answers, 2))
            # Of two moves, one that tempts nobody leaves no question.
            and (self.view.phase is Phase.DISCARD or self.solved < 1)
            and 2 * len(self.answers) <= len(self._plausible())
            and self.theme is not None
        )

    def _one_idea(self, first: Action, second: Action) -> bool:
        """Two knocks; or two discards of one value, or from one pair."""
        if first.kind is not second.kind or first.card is None or second.card is None:
            return False
        if first.kind is Kind.KNOCK or partnered(1 << first.card, 0) >> second.card & 1:
            return True
        return self.advice.prospect(first).deadwood == self.advice.prospect(second).deadwood

    def _plausible(self) -> list[Action]:
        """All moves but the discards from a meld that neither the coach nor the panel makes."""
        unplayed = (move for move in self.wrong if not self._votes[move])
        silly = [m for m in unplayed if m.card is not None and not self.loose >> m.card & 1]
        return [move for move in (*self.answers, *self.wrong) if move not in silly]
