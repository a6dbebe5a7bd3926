"""The Mahjong trainer's compiled tables play, score and show the nets what the engine does."""

import numpy as np
import pytest

from ginrummy.ai.mahjong_net.belief import belief_planes
from ginrummy.ai.mahjong_net.features import ONE, move_inputs, table_inputs
from ginrummy.ai.mahjong_net.player import action_for, favourite
from ginrummy.ai.mahjong_net.position import Move, moves_in
from ginrummy.ai.mahjong_net.translation import position_of
from ginrummy.ai.net import net_file
from ginrummy.coach.mahjong import COACH_NET
from ginrummy.coach.mahjong.judging import judge_of
from ginrummy.play import apply, view_of

pytest.importorskip("numba", reason="Numba is not installed on Intel Macs")

from trainer.mahjong.float_player import FloatPlayer
from trainer.mahjong.room import Room
from trainer.mahjong.table import DEAD, IN_PLAY, position_at
from trainer.mahjong.twins import twin_of


def test_the_compiled_tables_agree_with_the_engine():
    room, player = Room(1, seed=1, house_share=0.7), FloatPlayer(net_file(COACH_NET), 1)
    table, seen, dice = room.tables[0], player.seen, room.dice
    endings, agreed, matches = set(), [], 0
    for number in range(9):
        deal, sheet = twin_of(table)
        while deal.outcome is None:
            view = view_of(deal, deal.turn, sheet)
            position, judge = position_of(view), judge_of(view)
            assert position_at(table, deal.turn) == position
            moves, [liked] = moves_in(position, view.pile), player.moves(room.tables).tolist()
            assert [Move(*each) for each in seen.moves[: len(moves)].tolist()] == moves
            assert seen.planes[0].tolist() == belief_planes(position)
            scene, belief = judge.scene, judge.belief
            # The belief net runs in floats there, which shifts a few inputs by a step or two.
            assert abs(seen.table[0] * ONE - table_inputs(position, scene, belief)).max() <= 3
            inputs = [move_inputs(position, scene, belief, m, judge.layout(m)) for m in moves]
            assert abs(seen.move[: len(moves)] * ONE - inputs).max() <= 3
            agreed.append(Move(*liked) == favourite(judge, view))

            # Random moves reach large hands and dead deals.
            move = moves[dice.integers(len(moves))] if dice.random() < number % 3 / 2 else liked
            assert table["ending"] == IN_PLAY
            room.play(np.array([move]))
            deal = apply(deal, action_for(view, Move(*move)))
        result = deal.outcome.result
        assert table["ending"] == (DEAD if result.winner is None else result.winner)
        assert tuple(table["points"]) == result.points
        endings.add(result.winner)
        winner = sheet.after([result]).winner
        assert room.deal_again()[0] == (-1 if winner is None else winner)
        matches += winner is not None
    assert (endings, matches > 0) == ({0, 1, None}, True)
    assert np.mean(agreed) > 0.97
