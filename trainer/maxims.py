"""The maxims, each with the habit that tests it. See docs/maxims.md.

A habit sees only its seat's position and the champion's ranking of the moves. It names a move
where it applies, and elsewhere leaves the choice to the champion.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ginrummy.ai.belief import trail_card, unseen_cards
from ginrummy.ai.masks import beside, mates, meld_makers, partnered, run_makers
from ginrummy.ai.outs import after_draws, arrange, build_tables, count_of, deadwood_of
from ginrummy.ai.position import ACCEPT, DECLINE, DISCARD, KNOCK, Position
from ginrummy.cards import ACES, Card, Cards, cards_in, mask_of, rank_of

EARLY_STOCK, MIDDLE_STOCK, LATE_STOCK, LAST_STOCK = 20, 18, 14, 8
SEVERAL_GIN_CARDS = 3
HIGH_COUNT = 6
SIMILAR_POINTS = 2

_CORNER = 0  # Aces are low, as in the challenge's rules.
_TABLES = build_tables(_CORNER, 1)
_POINTS = _TABLES.value
_ACES_TO_THREES, _SEVENS, _TENS_AND_ABOVE = 0b111 * ACES, ACES << 6, 0b1111 * ACES << 9
_PAIR_OUTS = [[meld_makers(1 << a | 1 << b, _CORNER) for b in range(52)] for a in range(52)]


class Move(NamedTuple):
    """A row of the trainer's moves. A take has the card that would likeliest be thrown after it."""

    kind: int
    card: Card
    kept: Cards


class Turn:
    """One decision, with the champion's moves from the best liked down."""

    def __init__(self, position: Position, moves: list[Move]) -> None:
        self.position, self.moves, self.favourite = position, moves, moves[0]

    def best(self, kind: int) -> Move | None:
        return next((move for move in self.moves if move.kind == kind), None)


class Throw(Turn):
    """A turn on which the champion would discard, and not knock."""

    def __init__(self, position: Position, moves: list[Move]) -> None:
        super().__init__(position, moves)
        self.loose, self.live = _loose(position.hand), unseen_cards(position)
        self.throwable = [card for card in cards_in(self.loose) if card != position.just_taken]
        self.discards = [move for move in moves if move.kind == DISCARD]

    def best_of(self, cards: Cards) -> Move | None:
        return next((move for move in self.discards if cards >> move.card & 1), None)

    def outs(self, card: Card) -> Cards:
        """The cards, live or not, that would meld this one with another loose card."""
        outs = 0
        for partner in cards_in(self.loose):
            outs |= _PAIR_OUTS[card][partner]
        return outs

    def idle(self) -> list[Card]:
        """The loose cards that no draw can meld with another."""
        return [card for card in self.throwable if not self.outs(card) & self.live]

    def uses(self, card: Card) -> int:
        """In how many melds of three the opponent might be able to put this card."""
        possible = self.live | self.position.known
        of_rank = (mates(1 << card)[0] & possible).bit_count()
        runs = sum(makers >> card & 1 for makers in run_makers(possible, possible, _CORNER))
        return of_rank * (of_rank - 1) // 2 + runs

    def gin_cards(self) -> int:
        """How many live cards would give gin after the champion's discard."""
        kept = self.favourite.kept
        draws = cards_in(meld_makers(kept, _CORNER) & self.live)
        return after_draws(kept, draws, _TABLES).count(0)

    def any_of(self, cards: list[Card]) -> Card:
        """As if at random, but not rolled, so that mirrored tables keep equal packs."""
        return cards[self.position.hand % 1009 % len(cards)]


Habit = Callable[[Turn], Move | None]


def _loose(hand: Cards) -> Cards:
    return arrange(hand, _TABLES)[1]


def _count(hand: Cards) -> int:
    return deadwood_of(arrange(hand, _TABLES)[0])


def _top_rank(cards: Iterable[Card]) -> int:
    return max(map(rank_of, cards), default=0)


def _instead_of_a_discard(habit: Callable[[Throw], Move | None]) -> Habit:
    def on_any_turn(turn: Turn) -> Move | None:
        return habit(Throw(turn.position, turn.moves)) if turn.favourite.kind == DISCARD else None

    return on_any_turn


def _plays_as_usual(turn: Turn) -> None:
    return None


@_instead_of_a_discard
def _trims_melds(turn: Throw) -> Move | None:
    highest_loose = _top_rank(cards_in(turn.loose))
    spare = mask_of(
        move.card
        for move in turn.discards
        if rank_of(move.card) > highest_loose
        and count_of(arrange(move.kept, _TABLES)[0]) <= turn.loose.bit_count()
    )
    return turn.best_of(spare)


@_instead_of_a_discard
def _ignores_points(turn: Throw) -> Move | None:
    idle, usual = turn.idle(), turn.favourite.card
    if usual not in idle:
        return None
    card = turn.any_of(idle)
    return turn.best_of(1 << card) if _POINTS[card] < _POINTS[usual] else None


@_instead_of_a_discard
def _throws_highest(turn: Throw) -> Move | None:
    move = turn.best_of(turn.loose & ACES << _top_rank(turn.throwable))
    return move if move and turn.outs(move.card) & turn.live else None


@_instead_of_a_discard
def _keeps_dead_pairs(turn: Throw) -> Move | None:
    usual = turn.favourite.card
    outs = turn.outs(usual)
    if usual not in turn.throwable or outs & turn.live or not outs & turn.position.pile:
        return None
    elsewhere = ~turn.position.hand
    return turn.best_of(mask_of(card for card in turn.throwable if not turn.outs(card) & elsewhere))


def _leaves_upcards(turn: Turn) -> Move | None:
    kind, _, kept = turn.favourite
    if kind != ACCEPT or _loose(kept) >> turn.position.top & 1:
        return None
    return turn.best(DECLINE) if _count(kept) > turn.position.limit else None


def _takes_for_pairs(turn: Turn) -> Move | None:
    take = turn.best(ACCEPT)
    if take is None:
        return None
    loose = _loose(take.kept)
    return take if (loose & partnered(loose, _CORNER)) >> turn.position.top & 1 else None


@_instead_of_a_discard
def _ignores_danger(turn: Throw) -> Move | None:
    idle, usual = turn.idle(), turn.favourite.card
    if usual not in idle:
        return None
    similar = [card for card in idle if abs(_POINTS[card] - _POINTS[usual]) <= SIMILAR_POINTS]
    card = turn.any_of(similar)
    return turn.best_of(1 << card) if turn.uses(card) > turn.uses(usual) else None


@_instead_of_a_discard
def _ignores_takes(turn: Throw) -> Move | None:
    near_takes, usual = partnered(turn.position.known, _CORNER), turn.favourite.card
    if not near_takes or near_takes >> usual & 1:
        return None
    idle = turn.idle()
    highest = mask_of(idle) & ACES << _top_rank(idle)
    move = turn.best_of(highest & near_takes)
    return move if move and _POINTS[move.card] >= _POINTS[usual] else None


def _holds_out_for_gin(turn: Turn) -> Move | None:
    early = turn.position.stock >= EARLY_STOCK
    return turn.best(DISCARD) if early and turn.favourite.kind == KNOCK else None


@_instead_of_a_discard
def _knocks_near_gin(turn: Throw) -> Move | None:
    knock = turn.best(KNOCK)
    return knock if knock and turn.gin_cards() >= SEVERAL_GIN_CARDS else None


@_instead_of_a_discard
def _knocks_late_and_high(turn: Throw) -> Move | None:
    knock = turn.best(KNOCK)
    if not knock or turn.position.stock > LATE_STOCK or _count(knock.kept) < HIGH_COUNT:
        return None
    # Hands that are near gin belong to `wait`, and would be counted twice.
    return knock if turn.gin_cards() < SEVERAL_GIN_CARDS else None


@_instead_of_a_discard
def _builds_to_the_end(turn: Throw) -> Move | None:
    if turn.position.stock > LAST_STOCK:
        return None
    move = min(turn.discards, key=lambda each: _count(each.kept))
    return move if turn.uses(move.card) > turn.uses(turn.favourite.card) else None


def _knocks_at_once(turn: Turn) -> Move | None:
    return turn.best(KNOCK)


@_instead_of_a_discard
def _follows_their_rank(turn: Throw) -> Move | None:
    return turn.best_of(turn.loose & mates(trail_card(turn.position, 0))[0])


@_instead_of_a_discard
def _baits(turn: Throw) -> Move | None:
    wanted = meld_makers(turn.loose, _CORNER) & turn.live
    return turn.best_of(mask_of(turn.idle()) & beside(wanted, _CORNER))


@_instead_of_a_discard
def _keeps_sevens(turn: Throw) -> Move | None:
    return turn.best_of(turn.loose & ~_SEVENS) if _SEVENS >> turn.favourite.card & 1 else None


@_instead_of_a_discard
def _splits_high_pairs(turn: Throw) -> Move | None:
    high = turn.loose & _TENS_AND_ABOVE
    late_enough = turn.position.stock <= MIDDLE_STOCK
    return turn.best_of(high & partnered(high, _CORNER)) if late_enough else None


def _takes_low_cards(turn: Turn) -> Move | None:
    take = turn.best(ACCEPT)
    if take is None or not _ACES_TO_THREES >> turn.position.top & 1:
        return None
    return take if _count(take.kept) < _count(turn.position.hand) else None


class Maxim(NamedTuple):
    """A saying, and the player that puts a price on it."""

    words: str
    habit: Habit
    pairs: int  # Fixed beforehand: a small cost needs more games to show.
    sees_score: bool = True

    def choose(self, turn: Turn) -> Move:
        """That player's move. Gin is the only move listed when there is one, so none is missed."""
        return (self.habit(turn) if len(turn.moves) > 1 else None) or turn.favourite


# These habits break their maxims.
COURSE = {
    "melds": Maxim("Keep your melds whole", _trims_melds, 3000),
    "deadwood": Maxim("Of cards that help nothing, throw the high ones", _ignores_points, 2000),
    "outs": Maxim("Keep the loose cards that a draw can meld", _throws_highest, 2000),
    "dead-cards": Maxim("Give up a pair whose outs are gone", _keeps_dead_pairs, 10_000),
    "take": Maxim("Take the upcard when it makes a meld", _leaves_upcards, 1000),
    "stock": Maxim("Don't take the upcard just to make a pair", _takes_for_pairs, 4000),
    "safety": Maxim("Of similar cards, throw what fewest melds can use", _ignores_danger, 7000),
    "reading": Maxim("Don't throw near what they took", _ignores_takes, 9000),
    "knock": Maxim("Early in the deal, don't hold out for gin", _holds_out_for_gin, 3000),
    "wait": Maxim("With several live cards for gin, wait", _knocks_near_gin, 3000),
    "undercut": Maxim("Late on, don't knock with a high count", _knocks_late_and_high, 6000),
    "score": Maxim("Play to the score", _plays_as_usual, 20_000, sees_score=False),
    "endgame": Maxim("At the end of the stock, safety comes first", _builds_to_the_end, 6000),
}
# These follow theirs, which the champion does not, so a cost here counts against the maxim.
FOLK = {
    "first-chance": Maxim("Always knock at the first chance", _knocks_at_once, 2000),
    "same-rank": Maxim("Throw the rank that they just threw", _follows_their_rank, 2000),
    "bait": Maxim("Bait with a card next to the one you want", _baits, 2000),
    "sevens": Maxim("Keep your sevens", _keeps_sevens, 2000),
    "high-pairs": Maxim("Split high pairs by mid-deal", _splits_high_pairs, 3000),
    "low-upcard": Maxim("Always take a low upcard", _takes_low_cards, 3000),
}
MAXIMS = COURSE | FOLK
