"""The policy net's inputs: one group for the table, and one for each choice.

All are integers, scaled so that ONE is a typical size.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..cards import ACES, cards_in
from .belief import SURE, Belief, trail_card, unseen_cards
from .masks import above, below, beside, mates, meld_makers, partnered
from .outs import PER_POINT, Tables, after_draws, arrange, count_of, deadwood_of
from .position import ACCEPT, DECLINE, DISCARDING, KNOCK, OFFERED, Choice, Position

ONE = 128

# Stakes say what each way of ending the deal is worth to me: eight curves by deadwood margin.
MARGINS = 64
I_KNOCK, THEY_KNOCK, I_GIN, THEY_GIN, I_UNDERCUT, THEY_UNDERCUT = range(0, 6 * MARGINS, MARGINS)
I_BIG_GIN, THEY_BIG_GIN, ENDINGS = range(6 * MARGINS, 9 * MARGINS, MARGINS)
USUAL_MARGIN = 15


class Scene(NamedTuple):
    """What is worked out once for all the choices of a decision."""

    unseen: list[int]
    room: list[int]  # by card: how likely the stock is to complete its melds
    leftover: int  # of the hand as it stands
    their_deadwood: int  # as expected


def stakes_unit(if_i_gin: int, if_they_gin: int) -> int:
    """The change in winning chances that a stake of ONE stands for, from that of a usual gin."""
    return max(1, (if_i_gin - if_they_gin) // 2)


def stake(change: int, unit: int) -> int:
    """A change in winning chances, scaled to one size however lopsided the match is."""
    return max(-4 * ONE, min(4 * ONE, ONE * change // unit))


def set_scene(position: Position, belief: Belief, tables: Tables) -> Scene:
    """Work out what the choices of one decision share."""
    mine = position.hand
    if position.phase != DISCARDING and position.top >= 0:
        mine |= 1 << position.top
    cards = cards_in(mine)
    within_reach = belief.free.copy()
    for card in cards:
        within_reach[card] = 2 * SURE
    room = [0] * 52
    for card in cards:
        rank = card % 13
        a, b = within_reach[(card + 13) % 52], within_reach[(card + 26) % 52]
        c = within_reach[(card + 39) % 52]
        ways = a * b + (a + b) * c
        for start in range(rank - 2, rank + 1):
            if position.corner or 0 <= start <= 10:
                way = within_reach[card - rank + start % 13]
                way *= within_reach[card - rank + (start + 1) % 13]
                ways += way * within_reach[card - rank + (start + 2) % 13] // (2 * SURE)
        room[card] = ways // SURE
    theirs = 0
    for card in range(52):
        theirs += belief.loose[card] * tables.value[card]
    leftover = arrange(position.hand, tables)[0]
    return Scene(cards_in(unseen_cards(position)), room, leftover, theirs // SURE)


def _trail_value(position: Position, age: int, tables: Tables) -> int:
    card = trail_card(position, age)
    return tables.value[card.bit_length() - 1] if card else 10


def table_inputs(
    position: Position, belief: Belief, scene: Scene, stakes: Mapping[int, int], tables: Tables
) -> tuple[int, ...]:
    """The state of the deal, the rules in force and what is at stake."""
    stock, unseen, known = position.stock, unseen_cards(position), position.known.bit_count()
    last, before = _trail_value(position, 0, tables), _trail_value(position, 1, tables)
    free_value = 0
    for card in scene.unseen:
        free_value += belief.free[card] * tables.value[card]
    deal = (
        ONE * (position.phase == OFFERED),
        ONE * (position.phase == DISCARDING),
        ONE * (position.just_taken >= 0),
        8 * (stock - 20),
        16 * max(0, stock - 24),
        16 * max(0, 16 - stock),
        32 * max(0, 8 - stock),
        ONE * (stock <= 2),
        ONE * (stock == 3),
        ONE * (stock <= 9 and stock % 2 == 1),
        48 * known,
        ONE * (known > 0),
        40 * position.shown.bit_count(),
        20 * (10 - last),
        20 * (10 - before),
        20 * (10 - _trail_value(position, 2, tables)),
        20 * (10 - min(last, before, _trail_value(position, 3, tables))),
        24 * ((unseen & 3 * ACES).bit_count() - 4),
        24 * ((unseen & 12 * ACES).bit_count() - 4),
        64 * free_value // (SURE * stock) - 400,
        6 * (scene.their_deadwood - 24),
        12 * max(0, 18 - scene.their_deadwood),
        sum(belief.loose) // 20 - 256,
        4 * (deadwood_of(scene.leftover) - 24),
        40 * (count_of(scene.leftover) - 5),
    )
    rules = (
        16 * (10 - position.limit),
        ONE * (position.limit == 0),
        ONE * position.corner,
        ONE * (tables.value[0] > 1),
        ONE * (1 - position.layoffs),
        ONE * position.pile_knock,
    )
    gains = (
        2 * stakes[I_KNOCK + 2],
        2 * stakes[I_KNOCK + 6],
        2 * stakes[I_KNOCK + 12] - 64,
        2 * stakes[I_KNOCK + 20] - ONE,
        2 * stakes[I_KNOCK + 36] - 2 * ONE,
        2 * stakes[I_GIN + 3] - 2 * ONE,
        2 * stakes[I_GIN + 12] - 2 * ONE,
        2 * stakes[I_GIN + 30] - 2 * ONE,
        2 * stakes[I_UNDERCUT + 2] - ONE,
    )
    losses = (
        2 * stakes[THEY_KNOCK + 3],
        2 * stakes[THEY_KNOCK + 10] + 64,
        2 * stakes[THEY_KNOCK + 20] + ONE,
        2 * stakes[THEY_GIN + 3] + 2 * ONE,
        2 * stakes[THEY_GIN + 12] + 2 * ONE,
        2 * stakes[THEY_GIN + 30] + 2 * ONE,
        2 * stakes[THEY_UNDERCUT + 2] + ONE,
    )
    return deal + rules + gains + losses


def _draw_inputs(
    position: Position, belief: Belief, scene: Scene, kept: int, leftover: int, tables: Tables
) -> tuple[int, ...]:
    """What the next card could do for the hand."""
    deadwood, count, limit = deadwood_of(leftover), count_of(leftover), position.limit
    gin = knock = tiny = small = near_gin = meld = extend = big_gain = gain = gain_squared = 0
    gin_outs = gin_offers = meld_offers = 0
    least = deadwood
    free, unseen = belief.free, scene.unseen
    for index, after in enumerate(after_draws(kept, unseen, tables)):
        card = unseen[index]
        # Not deadwood_of or count_of: this is the innermost loop, where calls would show.
        chance, left = free[card], after // PER_POINT
        if left <= 10:
            knock += chance * (left <= limit)
            small += chance * (left <= 5)
            tiny += chance * (left <= 2)
            if left == 0:
                gin += chance
                gin_outs += 1
                gin_offers += belief.loose[card]
        if after < leftover:
            saved = deadwood - left
            gain += chance * saved
            gain_squared += chance * saved * saved
            if after % PER_POINT < count:
                least = min(least, left)
                meld_offers += belief.loose[card]
                big_gain += chance * (saved >= 15)
                near_gin += chance * (after % PER_POINT <= 2)
                if after % PER_POINT < count - 1:
                    meld += chance
                else:
                    extend += chance
    stock = position.stock * SURE
    return (
        min(4 * ONE, 10 * ONE * gin // stock),
        gin // 20,
        ONE * (gin_outs > 0),
        gin_offers // 4,
        2 * ONE * knock // stock,
        min(2 * ONE, 8 * ONE * knock // stock),
        3 * ONE * small // stock,
        4 * ONE * tiny // stock,
        min(4 * ONE, 6 * ONE * near_gin // stock),
        min(6 * ONE, 10 * ONE * meld // stock),
        meld // 24,
        min(6 * ONE, 10 * ONE * extend // stock),
        min(6 * ONE, 8 * ONE * big_gain // stock),
        meld_offers // 6,
        40 * gain // stock - ONE,
        2 * gain_squared // stock,
        6 * min(least, 50) - 64,
    )


def _pile_inputs(position: Position, kept: int, tables: Tables) -> tuple[int, int]:
    """Whether a card from the spread pile would let the hand knock, or go gin, next turn."""
    least = 11
    if position.pile_knock:
        cards = cards_in(position.pile & ~kept & meld_makers(kept, position.corner))
        for leftover in after_draws(kept, cards, tables):
            least = min(least, deadwood_of(leftover))
    return ONE * (least <= position.limit), ONE * (least == 0)


def layoff_cards(melded: int, in_sets: int, corner: int) -> int:
    """The cards that could be laid off at once on these melds."""
    return (beside(melded ^ in_sets, corner) | mates(in_sets)[2]) & ~melded


def hand_inputs(
    position: Position,
    belief: Belief,
    scene: Scene,
    kept: int,
    stakes: Mapping[int, int],
    tables: Tables,
) -> tuple[int, ...]:
    """How good these ten cards are, to improve, to knock with and to be caught with."""
    leftover, unmatched, in_sets = arrange(kept, tables)
    deadwood, count, corner = deadwood_of(leftover), count_of(leftover), position.corner
    unseen = unseen_cards(position)
    outs = meld_makers(unmatched, corner) & unseen
    next_to = beside(outs, corner)
    paired = mates(outs)[0] & mates(unmatched)[0] | next_to & beside(unmatched, corner)
    paired |= beside(unmatched & next_to, corner)
    paired |= above(outs & above(unmatched, corner), corner)
    paired |= below(outs & below(unmatched, corner), corner)
    highest = second = lone = lone_value = room = room_value = danger = relief = stuck = 0
    next_danger, safest, least_room, worst = 0, SURE, 8 * SURE, 0
    for card in cards_in(unmatched):
        value, wanted = tables.value[card], belief.wanted[card]
        second = max(second, min(highest, value))
        highest = max(highest, value)
        room += scene.room[card]
        room_value += scene.room[card] * value
        least_room = min(least_room, scene.room[card])
        danger += wanted
        relief += wanted * value
        safest = min(safest, wanted)
        if not paired >> card & 1:
            lone += 1
            lone_value += value
            stuck += wanted
            if value > worst:
                worst, next_danger = value, wanted
    open_ends = layoff_cards(kept ^ unmatched, in_sets, corner) & (unseen | position.known)
    laid_off = laid_cards = 0
    for card in cards_in(open_ends):
        laid_off += belief.loose[card] * tables.value[card]
        laid_cards += belief.loose[card]
    lead = scene.their_deadwood - deadwood - position.layoffs * laid_off // SURE
    shape = (
        6 * (deadwood - 24),
        16 * max(0, 16 - deadwood),
        32 * max(0, 6 - deadwood),
        ONE * (deadwood <= 1),
        ONE * (deadwood <= position.limit),
        16 * max(-16, min(24, deadwood - deadwood_of(scene.leftover) + 5)),
        48 * (count - 4),
        64 * (count - count_of(scene.leftover)),
        ONE * (count == 1),
        ONE * (count == 2),
        ONE * (count == 3),
        ONE * (count == 4),
        24 * (highest - 7),
        24 * (second - 6),
        12 * max(0, position.limit + 6 - deadwood + highest),
        40 * lone,
        8 * lone_value,
        20 * worst,
        32 * outs.bit_count(),
        room // 128 - ONE,
        room_value // 768 - ONE,
        least_room // 32 if count else 0,
        20 * in_sets.bit_count(),
    )
    defence = (
        danger // 6,
        stuck // 4,
        next_danger // 3,
        safest // 3 if count else 0,
        relief // 40,
        40 * open_ends.bit_count(),
        laid_off // 16,
        laid_cards // 3,
        10 * max(-20, min(30, lead)),
        2 * stakes[I_KNOCK + max(1, min(MARGINS - 1, lead))],
        2 * stakes[THEY_GIN + min(MARGINS - 1, deadwood)] + 2 * ONE,
        2 * stakes[THEY_KNOCK + max(1, min(MARGINS - 1, deadwood - 5))] + 64,
    )
    draws = _draw_inputs(position, belief, scene, kept, leftover, tables)
    return shape + defence + draws + _pile_inputs(position, kept, tables)


def move_inputs(
    position: Position, belief: Belief, scene: Scene, choice: Choice, tables: Tables
) -> tuple[int, ...]:
    """What the move is, what it gives the opponent and what it tells them."""
    corner, kind = position.corner, choice.kind
    shown = choice.card >= 0 and kind != KNOCK
    card = choice.card if shown else 0
    bit = 1 << card if shown else 0
    wanted = belief.wanted[card] if shown else 0
    near, same_rank = beside(bit, corner), mates(bit)[0]
    possible = unseen_cards(position) | position.known
    unwanted = position.thrown | position.refused
    taken = 1 << choice.taken if kind == ACCEPT else 0
    leftover, unmatched, _ = arrange(choice.kept, tables)
    outs = meld_makers(choice.kept, corner) & possible
    return (
        ONE * (kind == DECLINE),
        ONE * (kind == ACCEPT),
        ONE * (kind == KNOCK),
        24 * deadwood_of(leftover) * (kind == KNOCK),
        ONE * (kind == KNOCK and leftover == 0),
        ONE * (taken & unmatched != 0),
        16 * tables.value[choice.taken] if taken else 0,
        20 * (tables.value[card] - 7) if shown else 0,
        32 * abs(card % 13 - 6) - 96 if shown else 0,
        wanted // 2,
        min(wanted, ONE),
        wanted * tables.value[card] // 16,
        wanted * max(0, 30 - scene.their_deadwood) // 32,
        scene.room[card] // 48 if shown else 0,
        ONE * (bit != 0 and not meld_makers(possible, corner) & bit),
        48 * (same_rank & possible).bit_count(),
        64 * (near & possible).bit_count(),
        64 * (same_rank & unwanted).bit_count(),
        64 * (near & unwanted).bit_count(),
        ONE * (same_rank & position.known).bit_count(),
        ONE * (near & position.known).bit_count(),
        64 * (same_rank & choice.kept).bit_count(),
        64 * (near & choice.kept).bit_count(),
        # Bait: a discard makes the cards around it look safe to throw.
        64 * (same_rank & outs).bit_count(),
        64 * (near & outs).bit_count(),
        48 * (outs & mates(position.pile)[0]).bit_count(),
        48 * (outs & partnered(position.shown, corner)).bit_count(),
    )
