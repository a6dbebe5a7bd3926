"""A compiled referee for single deals and for matches to a target, one NumPy record a table."""

from typing import Any

import numpy as np

from ginrummy.ai.features import (
    ENDINGS,
    I_BIG_GIN,
    I_GIN,
    I_KNOCK,
    MARGINS,
    THEY_GIN,
    THEY_UNDERCUT,
    USUAL_MARGIN,
    layoff_cards,
    stake,
    stakes_unit,
)
from ginrummy.ai.masks import beside, meld_makers
from ginrummy.ai.odds import POINT_WORTH, race_chance
from ginrummy.ai.outs import Tables, arrange, deadwood_of
from ginrummy.ai.position import (
    ACCEPT,
    DECLINE,
    DISCARD,
    DISCARDING,
    DRAWING,
    KNOCK,
    NO_CARD,
    OFFERED,
    Position,
    with_discard,
    with_turn,
)
from ginrummy.cards import cards_in
from ginrummy.play.showdown import takes_layoffs
from ginrummy.rules import DEAD_STOCK, HAND_SIZE, HIGHEST_KNOCK_LIMIT, MOST_TAKES_IN_A_ROW, Rules
from trainer.compiled import Array, jit

Table = Any  # One record of TABLE.
LEARNER, RIVAL, SCRIPTED = range(3)
BY_CARD = -1  # The knock limit of Oklahoma.
GOING_ON, DEAD = -2, -1  # What a move comes to, if not to an ending in the stakes.

_PLAY = "knock_limit corner high_ace layoffs gin_layoffs pile_knock big_gin tie fiftieth opening"
_SCORING = "penalty knock_bonus gin_bonus undercut_bonus big_gin_bonus target"
_MATCH = "dice knock_at dealer finished"
_DEAL = "turn phase limit multiplier stock piled passes just_taken takes_in_a_row last_offer"
_SEATS = (
    "player score hand shown refused thrown early trail discards takes last_take traded dropped"
)
RULES = np.dtype([(name, np.int64) for name in f"{_PLAY} {_SCORING}".split()])
TABLE = np.dtype(
    [("rules", RULES)]
    + [(name, np.int64) for name in f"{_MATCH} {_DEAL}".split()]
    + [(name, np.int64, 2) for name in _SEATS.split()]
    + [("pack", np.int64, 52), ("pile", np.int64, 52), ("stakes", np.int64, (2, ENDINGS))]
)
# A deal to learn from: its rules, seat 0's stakes, and a sparring partner's count or -1.
SITUATION = np.dtype([("rules", RULES), ("knock_at", np.int64), ("stakes", np.int16, ENDINGS)])


def rules_record(rules: Rules) -> Array:
    """The rule values that a table reads."""
    derived = {
        "knock_limit": BY_CARD if rules.knock_limit == "card" else rules.knock_limit,
        "corner": rules.round_the_corner,
        "high_ace": rules.ace_value > 1,
        "gin_layoffs": takes_layoffs(rules, gin=True),
        "tie": rules.undercut_on_tie,
        "fiftieth": rules.fiftieth_card,
        "opening": rules.knock_pack or rules.eleven_card_deal,
        "penalty": rules.undercut_penalty,
    }
    names = RULES.names or ()
    return np.array(
        tuple(derived[name] if name in derived else getattr(rules, name) for name in names), RULES
    )


@jit
def roll(table: Table, sides: int) -> int:
    """A number below `sides` from the table's own generator."""
    table.dice = table.dice * 6364136223846793005 + 1442695040888963407
    return int((table.dice >> 33 & 0x7FFFFFFF) * sides >> 31)


@jit
def tables_for(table: Table, suit_tables: Array) -> Tables:
    """The per-suit tables for this table's aces."""
    chosen = suit_tables[table.rules.corner + 2 * table.rules.high_ace]
    return Tables(chosen.kept, chosen.shed, chosen.loose, chosen.value)


@jit
def points_for(table: Table, ending: int) -> tuple[int, int]:
    """What the ending, an index into a seat's stakes, adds to its score and to the other's."""
    rules, (curve, margin) = table.rules, divmod(ending, MARGINS)
    if curve >= 4 and curve < 6 and not margin and not rules.tie:
        curve = 5 - curve
    big_gin_bonus = rules.big_gin_bonus if rules.big_gin else rules.gin_bonus
    bonus = (rules.knock_bonus, rules.gin_bonus, rules.undercut_bonus, big_gin_bonus)[curve // 2]
    points = (margin + bonus) * table.multiplier
    winner, loser = (0, -points) if rules.penalty and curve // 2 == 2 else (points, 0)
    return (loser, winner) if curve % 2 else (winner, loser)


@jit
def set_race_stakes(table: Table) -> None:
    """The stakes of a game in which the first to the target wins."""
    for seat in range(2):
        mine, theirs = (
            table.rules.target - table.score[seat],
            table.rules.target - table.score[1 - seat],
        )
        now = race_chance(mine, theirs)
        changes = [0] * ENDINGS
        for ending in range(ENDINGS):
            gained, conceded = points_for(table, ending)
            changes[ending] = race_chance(mine - gained, theirs - conceded) - now
            changes[ending] += POINT_WORTH * (gained - conceded)
        unit = stakes_unit(changes[I_GIN + USUAL_MARGIN], changes[THEY_GIN + USUAL_MARGIN])
        for ending, change in enumerate(changes):
            table.stakes[seat, ending] = stake(change, unit)


@jit
def enter_situation(table: Table, situations: Array) -> None:
    """Take the rules, the stakes and the opponent of one of these at random."""
    situation = situations[roll(table, len(situations))]
    table.rules, table.knock_at, table.dealer = situation.rules, situation.knock_at, roll(table, 2)
    table.player[1] = SCRIPTED if situation.knock_at >= 0 else LEARNER
    for ending in range(ENDINGS):
        table.stakes[0, ending] = situation.stakes[ending]
        table.stakes[1, ending ^ MARGINS] = -situation.stakes[ending]


@jit
def lay_out(table: Table) -> None:
    """Start a deal from the table's pack: the stock first, its top last, then upcard and hands."""
    for seat in range(2):
        table.hand[seat] = table.shown[seat] = table.refused[seat] = table.thrown[seat] = 0
        table.early[seat] = table.trail[seat] = table.discards[seat] = 0
        table.takes[seat] = table.last_take[seat] = table.traded[seat] = table.dropped[seat] = 0
        for index in range(32 + 10 * seat, 42 + 10 * seat):
            table.hand[seat] |= 1 << table.pack[index]
    upcard = table.pile[0] = table.pack[31]
    table.stock, table.piled, table.passes, table.takes_in_a_row = 31, 1, 0, 0
    table.turn, table.phase, table.just_taken = 1 - table.dealer, OFFERED, NO_CARD
    table.limit, table.multiplier = table.rules.knock_limit, 1
    if table.rules.knock_limit == BY_CARD:
        table.limit = min(HIGHEST_KNOCK_LIMIT, upcard % 13 + 1)
        table.multiplier = 1 + (upcard >= 39)
    table.last_offer = table.rules.fiftieth
    if table.rules.opening:
        table.stock, table.piled = 32, 0
        _draw(table)


@jit
def deal(table: Table) -> None:
    """Shuffle and start a deal."""
    for index in range(52):
        other = roll(table, index + 1)
        table.pack[index] = table.pack[other]
        table.pack[other] = index
    lay_out(table)


@jit
def position_of(table: Table, seat: int) -> Position:
    """What a seat has seen."""
    pile, other = 0, 1 - seat
    for index in range(table.piled):
        pile |= 1 << table.pile[index]
    return Position(
        table.phase,
        table.hand[seat],
        pile,
        table.pile[table.piled - 1] if table.piled else NO_CARD,
        table.stock,
        table.just_taken,
        table.takes_in_a_row,
        table.shown[seat],
        table.shown[other],
        table.refused[other],
        table.thrown[other],
        table.early[other],
        table.trail[other],
        table.limit,
        table.rules.corner,
        table.rules.layoffs,
        table.rules.pile_knock,
        table.takes[other],
        table.last_take[other],
        table.traded[other],
        table.dropped[other],
        table.rules.big_gin,
        table.rules.gin_layoffs,
        table.last_offer,
    )


@jit
def showdown(table: Table, kept: int, defender: int, tables: Tables) -> int:
    """The ending, as an index into the knocker's stakes, of a knock with these cards."""
    leftover, unmatched, in_sets = arrange(kept, tables)
    deadwood, theirs = deadwood_of(leftover), deadwood_of(arrange(defender, tables)[0])
    if table.rules.layoffs if deadwood else table.rules.gin_layoffs:
        runs = kept ^ unmatched ^ in_sets
        on_sets = layoff_cards(in_sets, in_sets, table.rules.corner) & defender
        reach = runs
        for _ in range(10):
            reach |= beside(reach, table.rules.corner) & defender
        candidates = laid = (reach ^ runs) | on_sets
        while laid:
            chained = runs
            for _ in range(laid.bit_count()):
                chained |= beside(chained, table.rules.corner) & laid
            if not laid & ~chained & ~on_sets:
                theirs = min(theirs, deadwood_of(arrange(defender ^ laid, tables)[0]))
            laid = (laid - 1) & candidates
    if deadwood == 0:
        return (I_BIG_GIN if kept.bit_count() > HAND_SIZE else I_GIN) + min(theirs, MARGINS - 1)
    if deadwood < theirs + 1 - table.rules.tie:
        return I_KNOCK + min(theirs - deadwood, MARGINS - 1)
    return THEY_UNDERCUT + deadwood - theirs


@jit
def _draw(table: Table) -> None:
    table.stock -= 1
    table.hand[table.turn] |= 1 << table.pack[table.stock]
    table.phase, table.takes_in_a_row = DISCARDING, 0


@jit
def _take(table: Table) -> None:
    seat = table.turn
    table.piled -= 1
    table.just_taken = table.pile[table.piled]
    table.last_take[seat] = 1 << table.just_taken
    table.hand[seat] |= table.last_take[seat]
    table.shown[seat] |= table.last_take[seat]
    table.phase = DISCARDING
    table.takes_in_a_row += 1


@jit
def move(table: Table, kind: int, card: int) -> bool:
    """Decline the upcard, take it or discard `card`. Returns whether the deal is now dead."""
    seat = table.turn
    if kind == DECLINE:
        table.refused[seat] |= 1 << table.pile[table.piled - 1]
        if table.phase == OFFERED:
            table.turn = 1 - seat
            table.passes += 1
        if table.phase == DRAWING or table.passes == 2:
            _draw(table)
        return False
    if kind == ACCEPT:
        _take(table)
        return False
    took = table.just_taken != NO_CARD
    table.takes[seat] = with_turn(table.takes[seat], took)
    table.traded[seat] |= took << card
    table.dropped[seat] |= table.shown[seat] & 1 << card
    table.hand[seat] ^= 1 << card
    table.shown[seat] &= table.hand[seat]
    table.thrown[seat] |= 1 << card
    table.early[seat] |= (table.discards[seat] < 3) << card
    table.trail[seat] = with_discard(table.trail[seat], card)
    table.discards[seat] += 1
    table.pile[table.piled] = card
    table.piled += 1
    table.turn, table.phase, table.just_taken = 1 - seat, DRAWING, NO_CARD
    if table.stock <= DEAD_STOCK and table.last_offer:
        # As the engine's bots play the fiftieth card: a last turn, in which a discard is a pass.
        table.last_offer = 0
        _take(table)
        return False
    return bool(table.stock <= DEAD_STOCK or table.takes_in_a_row >= MOST_TAKES_IN_A_ROW)


@jit
def play(table: Table, kind: int, card: int, kept: int, tables: Tables) -> int:
    """Make a choice. Returns the ending as an index into the mover's stakes, DEAD or GOING_ON."""
    seat = table.turn
    if kind != KNOCK:
        return DEAD if move(table, kind, card) else GOING_ON
    ending = showdown(table, kept, table.hand[1 - seat], tables)
    gained, conceded = points_for(table, ending)
    table.score[seat] += gained
    table.score[1 - seat] += conceded
    table.dealer = 1 - table.dealer
    table.finished = max(table.score[0], table.score[1]) >= table.rules.target
    return ending


@jit
def play_scripted(table: Table, tables: Tables) -> int:
    """Play as a sparring partner: take what melds, shed most deadwood, knock at `knock_at`."""
    hand = table.hand[table.turn]
    if table.phase != DISCARDING:
        melds = meld_makers(hand, table.rules.corner) >> table.pile[table.piled - 1] & 1
        return play(table, ACCEPT if melds else DECLINE, NO_CARD, hand, tables)
    cards = [card for card in cards_in(hand) if card != table.just_taken]
    counts = [deadwood_of(arrange(hand ^ 1 << card, tables)[0]) for card in cards]
    least = min(counts)
    ties = [card for index, card in enumerate(cards) if counts[index] == least]
    card = ties[hand % 1009 % len(ties)]  # Not rolled, so that mirrored tables keep equal packs.
    kind = KNOCK if least <= min(table.limit, table.knock_at) else DISCARD
    return play(table, kind, card, hand ^ 1 << card, tables)
