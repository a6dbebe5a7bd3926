"""When to go out. This is decided by rule, ahead of the net."""

from .playable import points_of
from .position import DISCARD, DRAW, PASS, Layout, Move, Position, hidden_in, unseen_in
from .race import DECIDED, Race, odds_after

STAYS_IN = -1
_MOST_CARDS = 52


def race_in(position: Position) -> Race:
    return Race(position.my_score, position.their_score, position.target, position.gin_bonus)


def points_out(move: Move, layout: Layout) -> int:
    """The seat's points on the table if it can be sure to go out this turn, or STAYS_IN."""
    if move.kind == PASS or (move.kind == DISCARD and layout.hand):
        return STAYS_IN
    # One card can be discarded, and after a draw that may have to be the card drawn.
    if layout.loose.bit_count() + (move.kind == DRAW) > 1:
        return STAYS_IN
    return layout.points + points_of(layout.hand ^ layout.loose)


def must_go_out(move: Move, layout: Layout) -> bool:
    """Whether the move empties the hand, or leaves one card in a turn that is not over."""
    return move.kind > DRAW and layout.hand.bit_count() + (move.kind == DISCARD) <= 1


def odds_out(position: Position, points: int, their_hand: int) -> int:
    """The log-odds of the match on going out with these points, against a hand of this count."""
    mine, theirs = points + position.gin_bonus, position.their_points - their_hand
    return odds_after(race_in(position), mine, theirs)


def average_hand(position: Position) -> int:
    """What the opponent's hand counts if its hidden cards are average ones."""
    unseen = unseen_in(position)
    return points_of(position.known) + hidden_in(position) * points_of(unseen) // unseen.bit_count()


def priority(position: Position, move: Move, layout: Layout) -> int:
    """The net chooses among the moves for which this is highest.

    It is above 0 for a way out that is not expected to lose the match, and grows with its points.
    It is below 0 for a move that is expected to end the match in a loss.
    """
    points = points_out(move, layout)
    if points == STAYS_IN:
        return 0
    if odds_out(position, points, average_hand(position)) == -DECIDED:
        return -1 if must_go_out(move, layout) else 0
    # On equal points, a card from the stock may add some, and a long meld saves moves.
    tie_break = _MOST_CARDS if move.kind == DRAW else move.cards.bit_count()
    return 1 + points * (_MOST_CARDS + 1) + tie_break
