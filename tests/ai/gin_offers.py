"""Turns in which gin can be had, under random rules and sheets, and what the champion does in them.

`python -m tests.ai.gin_offers COUNT` tries more of them than the tests do.
"""

import sys
from collections import Counter
from random import Random

from ginrummy import bot, cards_in, legal_actions
from ginrummy.ai.odds import CERTAIN
from ginrummy.ai.outlook import sheet_chance
from ginrummy.ai.stakes import round_chance
from ginrummy.cards import PACK, mask_of
from ginrummy.melds import solver_for
from ginrummy.play import TAKE, Kind, Phase, apply, start_deal, view_of
from ginrummy.play.actions import KNOCKS
from ginrummy.play.knocking import deadwood_left
from ginrummy.play.showdown import score_knock
from ginrummy.sheet import DEAD, Result, Sheet, pair_for
from tests.engine.random_play import random_rules

TURNS_A_SHEET = 20


def melded(rules, size, dice):
    melds, hand = sorted(m for m in solver_for(rules).melds if m.bit_count() <= 5), 0
    while hand.bit_count() != size:
        meld = dice.choice(melds)
        hand = 0 if hand.bit_count() > size else hand if hand & meld else hand | meld
    return hand


def random_sheet(rules, dice):
    sheet = Sheet.blank(rules)
    for _ in range(dice.randrange(6)):
        winner = dice.randrange(2)
        later = sheet.after([Result(winner, pair_for(winner, dice.randrange(1, 30), 0))])
        sheet = sheet if later.winner is not None else later.turned()
    return sheet


def near_gin(rules, dice):
    """Seat 0 is to move, and the card that it lacks is in the pile or has just been drawn."""
    goal = cards_in(melded(rules, dice.choice((10, 11)), dice))
    dice.shuffle(goal)
    spare, lacked = dice.choice(cards_in(PACK ^ mask_of(goal))), goal.pop()
    hand = mask_of([*goal, spare][:10])
    rest = dice.sample(cards_in(PACK ^ hand ^ 1 << lacked), 41)
    theirs, depth = mask_of(rest[:10]), dice.choice((0, 3, 12, 28, 29))
    pile, stock = [*rest[10 : 10 + depth], lacked], tuple(rest[10 + depth :])
    phase = dice.choice((Phase.DRAW, Phase.DISCARD) if depth else (Phase.OFFER, Phase.DISCARD))
    if phase is Phase.DISCARD:
        hand |= 1 << pile.pop()
    elif len(stock) == 2:
        phase = Phase.OFFER if rules.fiftieth_card else Phase.DRAW
        stock = stock if rules.fiftieth_card else (*stock, pile.pop(0))
    elif rules.pile_knock and dice.randrange(2):
        dice.shuffle(pile)
    start = start_deal(rules, 1, range(52), dice.randrange(52))
    return start._replace(phase=phase, hands=(hand, theirs), pile=tuple(pile), stock=stock)


def on_offer(deal):
    """Whether gin (False) and big gin (True) can be had this turn, by the referee's word alone."""
    view, found = view_of(deal, 0), set()
    for action in legal_actions(view):
        if action == TAKE:
            found |= on_offer(apply(deal, TAKE))
        elif action.kind in KNOCKS and deadwood_left(view, action) == 0:
            found.add(action.kind is Kind.BIG_GIN)
    return found


def worth(view, deadwood, *, big_gin):
    """The chance of the match and the points, against each count that the opponent may have."""
    results = [
        score_knock(0, (deadwood, theirs), view.rules, big_gin=big_gin, multiplier=view.multiplier)
        for theirs in range(deadwood + 1, deadwood + 64)
    ]
    return [(chance_after(view, each.result), each.result.points[0]) for each in results]


def chance_after(view, result):
    return round_chance(sheet_chance, view.sheet, (result,), 0)


def verdict(deal, sheet, level="champion"):
    offers, view = on_offer(deal), view_of(deal, 0, sheet)
    while deal.outcome is None and deal.turn == 0:
        deal = apply(deal, bot(level)(view_of(deal, 0, sheet), 0))
    rules = view.rules
    richest = True in offers and (rules.big_gin_bonus >= rules.gin_bonus or False not in offers)
    knocked = deal.outcome is not None and deal.outcome.knocker == 0
    if knocked and deal.outcome.ending in ("big-gin", "big-gin" if richest else "gin"):
        return "taken"
    passed = worth(view, 0, big_gin=richest)
    made_gin = knocked and deal.outcome.ending == "gin"
    if min(passed)[0] == CERTAIN and not made_gin:
        return "missed"
    if min(passed)[0] < chance_after(view, DEAD):
        return "passed, as it could lower the chance of the match"
    if knocked:
        made = worth(view, deal.outcome.hands[0].deadwood, big_gin=False)
        if any(mine > other for mine, other in zip(made, passed, strict=True)):
            return "passed for an ending that pays more"
    return "missed"


def verdicts(count):
    found, seed = Counter(), 0
    while found.total() < count:
        seed += 1
        rules, dice = random_rules(seed), Random(seed)
        if rules.has_knocking:
            sheet = random_sheet(rules, dice)
            deals = (near_gin(rules, dice) for _ in range(TURNS_A_SHEET))
            found.update(verdict(deal, sheet) for deal in deals if on_offer(deal))
    return found


if __name__ == "__main__":
    print(dict(verdicts(int(sys.argv[1]))))
