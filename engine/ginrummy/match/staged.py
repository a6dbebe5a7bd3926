"""One deal, laid out card by card and played to some point, at a given score."""

from typing import NamedTuple

from ..cards import Card
from ..play import Action, Deal, start_deal
from ..rules import Rules
from ..sheet import SEATS, Pair, Result, Seat, Sheet, pair_for
from .rounds import Dealt, Match
from .shuffle import Pack


def score_range(rules: Rules) -> range:
    """What a side can have in a game that is not over."""
    return range(-9999 if rules.both_sides_score else 0, rules.target)


def sheet_at(rules: Rules, score: Pair) -> Sheet:
    """A bare score says nothing of boxes, so each side's points are taken as one round."""
    sheet = Sheet.blank(rules)
    for side in SEATS:
        if score[side]:
            sheet = sheet.after([Result(side, pair_for(side, score[side], 0))])
    return sheet


def match_at(score: Pair, pack: Pack, deal: Deal) -> Match:
    """It has no deals to account for its score, so it cannot be saved."""
    return Match(deal.rules, sheet_at(deal.rules, score), deal.dealer, deals=(Dealt(pack, deal),))


class Staged(NamedTuple):
    """The pack is in the order of `start_deal`."""

    rules: Rules
    score: Pair
    dealer: Seat
    pack: tuple[Card, ...]
    moves: tuple[Action, ...] = ()

    def match(self) -> Match:
        match = match_at(
            self.score, Pack(cards=self.pack), start_deal(self.rules, self.dealer, self.pack)
        )
        for move in self.moves:
            match = match.playing(move)
        return match
