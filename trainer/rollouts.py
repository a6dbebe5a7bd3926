"""Checks the coach's grades: do the moves that it calls mistakes lose when played out?

Mistakes come from `single-match` games of the weaker levels. For each, the hidden cards are drawn
afresh many times, and the champion finishes the deal in both seats, once after the move played and
once after the coach's.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from tqdm import tqdm

from ginrummy import Action, SeatView, bot, cards_in, preset
from ginrummy.ai import position as kinds
from ginrummy.ai.belief import SURE
from ginrummy.ai.features import ONE
from ginrummy.ai.judge import judge_of, position_of
from ginrummy.ai.levels import LEVELS
from ginrummy.ai.net import net_file
from ginrummy.ai.values import COACH_NET
from ginrummy.arena.intervals import wilson_interval
from ginrummy.cards import mask_of
from ginrummy.coach.grading import Grade, Verdict, judge
from ginrummy.match.record import Player as Entrant
from ginrummy.melds import solver_for
from ginrummy.play import Kind, Phase
from ginrummy.play.knocking import hand_after
from ginrummy.session import Session
from trainer.compiled import SUIT_TABLES, Array
from trainer.duel import IN_A_MATCH, Player, room_for
from trainer.observe import Observations, advance, empty_observations
from trainer.table import lay_out, set_race_stakes

_KINDS = {
    Kind.PASS: kinds.DECLINE,
    Kind.DRAW: kinds.DECLINE,
    Kind.TAKE: kinds.ACCEPT,
    Kind.DISCARD: kinds.DISCARD,
    Kind.KNOCK: kinds.KNOCK,
    Kind.BIG_GIN: kinds.KNOCK,
}
_MOST_SWAPS = 400
# The shape and scale of a guess's goal, over the expected deadwood. The last swap overshoots it, so
# the mean is above 1: fitted so that a knock scores against guesses as against real hands.
_GOAL_SPREAD = (4, 0.36)
THEIR_DEADWOOD_INPUT = 20  # Its place in `table_inputs`, as 6 * (count - 24).


def mistakes(seed: str) -> Iterator[Verdict]:
    """The moves graded as mistakes or blunders, from the weaker levels in turn."""
    weaker, rules = LEVELS[:-1], preset("single-match")
    for game in count():
        level, found = bot(weaker[game % len(weaker)]), list[Verdict]()

        def watched(view: SeatView, move_seed: int, /) -> Action:
            action = level(view, move_seed)  # noqa: B023 (used up within this turn of the loop)
            found.append(judge(view, action))  # noqa: B023
            return action

        session = Session.begin(rules, [Entrant("a"), Entrant("b")], f"{seed} {game}")
        session.play_out((watched, bot("champion")))
        yield from (each for each in found if each.grade in (Grade.MISTAKE, Grade.BLUNDER))


def hidden_cards(view: SeatView, dice: random.Random) -> Iterator[tuple[int, list[int]]]:
    """Endless guesses at the opponent's hand, each with a stock.

    Cards drawn one by one from the belief meld far less than a real hand, so swaps that do not
    add deadwood are then made until it is about as low as expected.
    """
    outlook, deadwood = judge_of(view, COACH_NET), solver_for(view.rules).deadwood
    unseen, stock_size = cards_in(view.unseen), view.stock_size
    odds = {card: SURE / outlook.belief.free[card] - 0.999 for card in unseen}
    while True:
        cards = sorted(unseen, key=lambda card: odds[card] / dice.expovariate(1))
        hand = view.opponent_known | mask_of(cards[stock_size:])
        now, goal = deadwood(hand), outlook.scene.their_deadwood * dice.gammavariate(*_GOAL_SPREAD)
        for _ in range(_MOST_SWAPS * (len(cards) > stock_size)):
            if now <= goal:
                break
            gets, gives = dice.randrange(stock_size), dice.randrange(stock_size, len(cards))
            swapped = hand ^ 1 << cards[gets] ^ 1 << cards[gives]
            likely = dice.random() * odds[cards[gives]] < odds[cards[gets]]
            if likely and 0 < (after := deadwood(swapped)) <= now:
                hand, now = swapped, after
                cards[gets], cards[gives] = cards[gives], cards[gets]
        yield hand, dice.sample(cards[:stock_size], stock_size)


def table_at(view: SeatView) -> Array:
    """A room of one table in the state that the view shows, with the opponent's hand empty."""
    room, me = room_for(view.rules, 1), view.seat
    room["score"], room["dealer"] = view.sheet.totals, view.dealer
    lay_out(room[0])
    set_race_stakes(room[0])
    table = room[0]
    for seat in (0, 1):
        seen = position_of(view._replace(seat=1 - seat))
        for name in (
            "refused",
            "thrown",
            "early",
            "trail",
            "takes",
            "last_take",
            "traded",
            "dropped",
        ):
            table[name][seat] = getattr(seen, name)
        table["discards"][seat] = seen.thrown.bit_count()
    table["hand"][me], table["hand"][1 - me] = view.hand, 0
    table["shown"][me], table["shown"][1 - me] = view.revealed, view.opponent_known
    table["pile"][: len(view.pile)], table["piled"] = view.pile, len(view.pile)
    for name in ("phase", "stock", "just_taken", "takes_in_a_row"):
        table[name] = getattr(position_of(view), name)
    table["turn"], table["passes"] = me, sum(move.action.kind is Kind.PASS for move in view.moves)
    return room


def imagined_room(view: SeatView, samples: int, dice: random.Random) -> Array:
    """Tables that all show this view, each with its own guess at the hidden cards."""
    room = table_at(view).repeat(samples)
    for table, (hand, stock) in zip(room, hidden_cards(view, dice), strict=False):
        table["hand"][1 - view.seat], table["pack"][: len(stock)] = hand, stock
    return room


def picks(champion: Player, room: Array, which: Array, observed: Observations) -> Array:
    """The net's moves, but that a knock which closes the match comes first: see `closes_match`."""
    ranked, counts = champion.rank(room, which, observed), observed.counts[: len(which)]
    owner = np.repeat(np.arange(len(which)), counts)
    theirs = np.rint(observed.table[owner, THEIR_DEADWOOD_INPUT] * ONE / 6) + 24
    margin = theirs * 2 // 5 - (np.rint(observed.choice[ranked, 0] * ONE / 6) + 24)
    needed = room["rules"]["target"][which] - room["score"][which, room["turn"][which]]
    closes = (observed.moves[ranked, 0] == kinds.KNOCK) & (margin >= needed[owner])
    return observed.moves[ranked[np.lexsort((~closes, owner))[counts.cumsum() - counts]]]


def play_out(imagined: Array, view: SeatView, action: Action, champion: Player) -> Array:
    """The stakes that the seat wins at each table after this action, in usual gins."""
    room = imagined.copy()
    if action.kind is Kind.TAKE and view.phase is Phase.DRAW:
        # With the card not drawn at the bottom, each seat goes on to draw what it would have.
        room["pack"][:, : view.stock_size] = np.roll(room["pack"][:, : view.stock_size], 1, axis=1)
    which, observed = np.arange(len(room)), empty_observations(len(room))
    move = (_KINDS[action.kind], action.card or 0, hand_after(view.hand, action))
    moves, won = np.tile(move, (len(room), 1)), np.zeros(len(room))
    while True:
        sides = np.where(room["turn"][which] == view.seat, 1, -1)
        rewards, signs, _ = advance(room, which, SUIT_TABLES, moves, IN_A_MATCH)
        won[which] += rewards * sides
        if not len(which := which[signs != 0]):
            return won
        moves = picks(champion, room, which, observed)


def measured_cost(verdict: Verdict, samples: int, champion: Player, dice: random.Random) -> float:
    """How much better the coach's move does than the one played, in usual gins."""
    view = verdict.view
    room = imagined_room(view, samples, dice)
    best = play_out(room, view, verdict.best.action, champion)
    return float(np.mean(best - play_out(room, view, verdict.played.action, champion)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer.rollouts", description=__doc__)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--samples", type=int, default=300, help="of the hidden cards, a move")
    parser.add_argument("--seed", default="figures")
    options = parser.parse_args()
    champion, dice = Player.read(net_file(COACH_NET)), random.Random(options.seed)
    verdicts = tqdm(islice(mistakes(options.seed), options.moves), total=options.moves)
    costs = [measured_cost(verdict, options.samples, champion, dice) for verdict in verdicts]
    lost = sum(cost > 0 for cost in costs)
    low, high = wilson_interval(lost, len(costs))
    print(f"{lost} of {len(costs)} lose in roll-outs (95% interval {low:.1%} to {high:.1%}).")
    print(f"On average they cost {np.mean(costs):.2f} of a usual gin.")


if __name__ == "__main__":
    main()
