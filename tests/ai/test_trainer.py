"""The trainer's compiled tables show the nets what the engine shows them, and score alike."""

import random

import numpy as np
import pytest

from ginrummy import cards_in, preset
from ginrummy.ai import position as kinds
from ginrummy.ai.belief import belief_planes, read_belief
from ginrummy.ai.champion import favourite, is_closing
from ginrummy.ai.features import (
    ENDINGS,
    MARGINS,
    ONE,
    hand_inputs,
    move_inputs,
    set_scene,
    table_inputs,
)
from ginrummy.ai.first.choices import take_choice
from ginrummy.ai.first.players import FirstJudge
from ginrummy.ai.foresight import hand_foresight, move_foresight, table_foresight
from ginrummy.ai.judge import judge_of, position_of
from ginrummy.ai.moves import action_for
from ginrummy.ai.net import OUTPUT_ONE, net_file
from ginrummy.ai.options import options
from ginrummy.ai.outs import arrange, build_tables
from ginrummy.ai.released import RELEASED
from ginrummy.ai.stakes import Stakes
from ginrummy.ai.tells import TELLS, read_tells, tell_planes
from ginrummy.ai.values import COACH_NET
from ginrummy.play import DRAW, Phase, apply, start_deal, view_of
from ginrummy.play.knocking import spreads_for
from ginrummy.sheet import Result, Sheet

pytest.importorskip("numba", reason="Numba is not installed on Intel Macs")

from trainer.compiled import SUIT_TABLES
from trainer.duel import IN_A_MATCH, Player, room_for
from trainer.observe import CARD_OUTPUTS, PLANES, advance, empty_observations, observe
from trainer.table import lay_out, set_race_stakes

RULES = {
    "plain": preset("single-match"),
    "room": preset("room"),
    "pile knock": preset("oklahoma-open"),
    "corner": preset("single-match", round_the_corner=True, ace_value=15, undercut_bonus=10),
    "family": preset("single-match", layoffs_on_gin=True, knock_bonus=30, undercut_on_tie=False),
}
BLANK_BELIEF = (np.zeros((PLANES + 1, 8), np.float32), np.zeros((9, CARD_OUTPUTS), np.float32))
FIRST = np.array([0])


def twin_deals(rules, dice):
    """One deal at a random score, in the engine and at a compiled table."""
    pack, dealer = dice.sample(range(52), 52), dice.randrange(2)
    score = (dice.randrange(100), dice.randrange(100))
    room = room_for(rules, 1)
    room["score"], room["dealer"], room["pack"] = score, dealer, pack[:19:-1] + pack[:20]
    lay_out(room[0])
    set_race_stakes(room[0])
    return start_deal(rules, dealer, pack), Sheet.blank(rules).after([Result(0, score)]), room


def engine_action(view, choice, tables):
    action = action_for(view, choice)
    if choice.kind != kinds.KNOCK:
        return action
    # The trainer always spreads its one arrangement, with runs as long as they go.
    _, unmatched, in_sets = arrange(choice.kept, tables)
    spreads = [
        spread.melds
        for spread in spreads_for(view, action)
        if spread.loose == unmatched
        and sum(m for m in spread.melds if len({c % 13 for c in cards_in(m)}) == 1) == in_sets
    ]
    return action._replace(spread=min(spreads, key=len))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_inputs_choices_and_scores_are_the_engines(rules):
    dice, observed, positions, knocks = random.Random(2), empty_observations(1), 0, 0
    tables = build_tables(int(rules.round_the_corner), rules.ace_value)
    while positions < 1200:
        deal, sheet, room = twin_deals(rules, dice)
        stakes = room["stakes"][0].tolist()
        if rules == RULES["plain"]:
            for seat in (0, 1):
                engines = Stakes(sheet, (), seat, 1)
                # A knock wins by one point at least.
                endings = [each for each in range(ENDINGS) if each not in (0, MARGINS)]
                assert [stakes[seat][each] for each in endings] == [engines[e] for e in endings]
        while deal.outcome is None:
            view = view_of(deal, deal.turn)
            position = position_of(view)
            belief = read_belief(position, [0] * 156)
            tells, mine = read_tells(position, [0] * 52 * TELLS), stakes[deal.turn]
            known = position, belief, set_scene(position, belief, tables)
            choices = options(position, known[2].their_deadwood, mine, tables)
            rows = observe(room, FIRST, SUIT_TABLES, BLANK_BELIEF, -1, observed)

            assert observed.planes[0].tolist() == belief_planes(position) + tell_planes(position)
            assert tuple(observed.table[0] * ONE) == (
                table_inputs(*known, mine, tables) + table_foresight(position, tells, mine)
            )
            assert [tuple(row * ONE) for row in observed.choice[:rows]] == [
                hand_inputs(*known, choice.kept, mine, tables)
                + hand_foresight(position, belief, tells, choice.kept, mine, tables)
                + move_inputs(*known, choice, tables)
                + move_foresight(tells, choice)
                for choice in choices
            ]
            positions += 1

            costs = [arrange(each.kept, tables)[0] + dice.randrange(60) for each in choices]
            pick = costs.index(min(costs))
            deal = apply(deal, engine_action(view, choices[pick], tables))
            if deal.phase is Phase.FORCED_DRAW:
                deal = apply(deal, DRAW)
            _, signs, _ = advance(
                room, FIRST, SUIT_TABLES, observed.moves[pick : pick + 1], IN_A_MATCH
            )
            assert (signs[0] == 0) == (deal.outcome is not None)
        points = tuple(room["score"][0] - sheet.columns[0].points)
        # The trainer counts a margin only up to the end of its curves.
        if max(deal.outcome.hands[0].deadwood, deal.outcome.hands[1].deadwood) < MARGINS:
            assert points == deal.outcome.result.points
            knocks += any(points)
    assert knocks > 15


def test_the_first_champions_net_rates_a_take_in_the_trainer_as_it_does_in_the_engine():
    net = RELEASED["champion", "champion-1-d2e48651535c"].net
    dice, observed, player = random.Random(3), empty_observations(1), Player.read(net_file(net))
    for _ in range(30):
        deal, sheet, room = twin_deals(RULES["plain"], dice)
        view = view_of(deal, deal.turn, sheet)
        judge = FirstJudge(view, position_of(view), net)
        rating = judge.weigh(take_choice(judge.position, judge.tables))
        compiled = player.weigh(room, FIRST, observed)[1]
        assert compiled[1:] * OUTPUT_ONE == pytest.approx(rating[1:3], abs=OUTPUT_ONE // 30)


def test_the_trainers_nets_rate_and_pick_as_the_engines_do():
    """They differ by rounding alone, which can tip a choice that is all but tied."""
    dice, observed = random.Random(4), empty_observations(1)
    player, errors, agreed = Player.read(net_file(COACH_NET)), [], []
    while len(agreed) < 800:
        deal, sheet, room = twin_deals(RULES["plain"], dice)
        while deal.outcome is None:
            view = view_of(deal, deal.turn, sheet)
            judge = judge_of(view, COACH_NET)
            ratings = np.array([judge.weigh(choice)[:3] for choice in judge.options]) / OUTPUT_ONE
            errors.extend(abs(player.weigh(room, FIRST, observed)[:, :3] - ratings))

            best = favourite(view, judge)
            move = np.array([(best.kind, best.card, best.kept)])
            # The trainer leaves out the champion's rule for a knock that ends the match.
            if not is_closing(judge, best):
                agreed.append(np.array_equal(player.pick(room, FIRST, observed), move))
            deal = apply(deal, engine_action(view, best, judge.tables))
            if deal.phase is Phase.FORCED_DRAW:
                deal = apply(deal, DRAW)
            advance(room, FIRST, SUIT_TABLES, move, IN_A_MATCH)
    # Preferences are logits, several units apart; value and edge are in usual gins.
    assert all(np.mean(errors, axis=0) < (0.1, 0.005, 0.005))
    assert np.mean(agreed) > 0.98
