"""Rough chances for Mahjong Gin, which has no learned values, from its bot's scores."""

from math import prod

from ..ai.mahjong import POINT, action_scores
from ..ai.odds import CERTAIN, lead_chance
from ..ai.threats import layoffs_fed, melds_fed
from ..ai.values import WHOLE
from ..cards import Card, cards_in
from ..melds import solver_for
from ..play import Action, SeatView
from ..play.mahjong import played_cards
from ..sheet import Result, Seat, Sheet, other

# The variance of the margin grows by about this much for each point still to be scored.
_VARIANCE_PER_POINT = 100
_LEAST_TO_PLAY = 40
_USUAL_CARD_IN_HAND = 150


def _chance(sheet: Sheet, side: Seat, hundredths_ahead_in_deal: int) -> int:
    if sheet.winner is not None:
        return WHOLE * (sheet.winner == side)
    points = sheet.totals
    lead = (points[side] - points[other(side)]) * POINT + hundredths_ahead_in_deal
    to_play = max(_LEAST_TO_PLAY, sheet.rules.target - max(points))
    return lead_chance(lead, to_play * _VARIANCE_PER_POINT * POINT**2) * WHOLE // CERTAIN


def _ahead_on_table(view: SeatView) -> int:
    value, played = solver_for(view.rules).value, played_cards(view.melds)
    return (value(played[view.seat]) - value(played[other(view.seat)])) * POINT


def chance_between_deals(sheet: Sheet, side: Seat, tables: tuple[Result, ...] = ()) -> int:
    return _chance(sheet.after(tables) if tables else sheet, side, 0)


def win_chance(view: SeatView) -> int:
    if view.turn == view.seat:
        return max(action_values(view).values())
    return _chance(view.sheet, view.seat, _ahead_on_table(view))


def action_values(view: SeatView) -> dict[Action, int]:
    scores = action_scores(view)
    # The scores charge for the cards in this hand, so the opponent is charged for theirs.
    ahead = _ahead_on_table(view) + view.opponent_size * _USUAL_CARD_IN_HAND
    return {
        action: _chance(view.sheet, view.seat, ahead + score) for action, score in scores.items()
    }


def opponent_chances(view: SeatView) -> dict[Card, int]:
    unseen = cards_in(view.unseen)
    hidden = view.opponent_size - view.opponent_known.bit_count()
    return {card: WHOLE * hidden // len(unseen) for card in unseen}


def danger(view: SeatView) -> dict[Card, int]:
    """For each card in hand, the chance that the opponent can play it, if holdings are even."""
    holds = opponent_chances(view)

    def chance(card: Card) -> int:
        safe = WHOLE
        for partners in (*layoffs_fed(view, card), *melds_fed(view, card)):
            # A partner that is not unseen is theirs, or in the pile for the taking.
            chances = [holds.get(each, WHOLE) for each in cards_in(partners)]
            safe -= safe * prod(chances) // WHOLE ** len(chances)
        return WHOLE - safe

    return {card: chance(card) for card in cards_in(view.hand)}
