"""The deals to learn from: rules and a sheet, with the stakes that the engine gives them."""

from random import Random

import numpy as np

from ginrummy import GinError, Rules, preset
from ginrummy.ai.features import ENDINGS
from ginrummy.ai.stakes import Stakes
from ginrummy.presets import PRESETS
from ginrummy.rules import DECLARED
from ginrummy.sheet import Result, Sheet, pair_for
from trainer.compiled import Array
from trainer.duel import CHALLENGE
from trainer.table import SITUATION, rules_record

_KNOCKING = [rules for rules in PRESETS.values() if rules.has_knocking]
_SPARRING_COUNTS = (10, 10, 10, 10, 7, 5, 3, 0)
_MEAN_WIN = 29


def _house_rules(dice: Random) -> Rules:
    rules = dice.choice(_KNOCKING)
    for name in dice.sample(sorted(DECLARED.keys() - {"play", "team_size"}), 9):
        allowed = DECLARED[name].allowed
        if isinstance(allowed, range):
            # Small values are the usual ones, but all must be met.
            allowed = allowed[: dice.choice((50, 50, 200))]
        try:
            rules = rules.changed({name: dice.choice(allowed)})
        except GinError:
            continue
    return rules


def _rules(dice: Random) -> Rules:
    kinds = (CHALLENGE, preset("classic"), dice.choice(_KNOCKING), _house_rules(dice))
    return dice.choices(kinds, (35, 25, 26, 14))[0]


def _sheet(rules: Rules, dice: Random) -> Sheet:
    """Any moment of a made-up match. In some, one side wins often and small, for its boxes."""
    means = pair_for(dice.randrange(2), 10, 50) if dice.random() < 0.1 else (_MEAN_WIN,) * 2
    sheets = [Sheet.blank(rules)]
    while sheets[-1].winner is None:
        winner = dice.choices((0, 1), means[::-1])[0]
        points = 1 + int(dice.gammavariate(2.5, means[winner] / 2.5))
        sheets.append(sheets[-1].after([Result(winner, pair_for(winner, points, 0))]))
    return dice.choice(sheets[:-1]).turned()


def situations(count: int, sparring_percent: int, seed: int) -> Array:
    dice, found = Random(seed), np.zeros(count, SITUATION)
    for situation in found:
        rules = _rules(dice)
        knock_card = dice.randrange(52) if rules.knock_limit == "card" else None
        stakes = Stakes(_sheet(rules, dice), (), 0, rules.multiplier_for(knock_card))
        situation["rules"] = rules_record(rules)
        situation["rules"]["knock_limit"] = rules.limit_for(knock_card)
        situation["stakes"] = [stakes[ending] for ending in range(ENDINGS)]
        sparring = dice.randrange(100) < sparring_percent
        situation["knock_at"] = dice.choice(_SPARRING_COUNTS) if sparring else -1
    return found
