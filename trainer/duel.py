"""Fast mirrored games to 100: `python -m trainer.duel WEIGHTS [WEIGHTS]`.

For the learning curve and for judging a change; published figures come from `ginrummy arena`.
"""

import argparse
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from ginrummy import Rules, preset
from ginrummy.ai.champion import DEADWOOD_TILT, EDGE_WEIGHT
from ginrummy.ai.features import ONE
from ginrummy.ai.net import OUTPUT_ONE
from trainer.compiled import SUIT_TABLES, Array
from trainer.observe import (
    CARD_OUTPUTS,
    INPUT_GROUPS,
    PLANES,
    Observations,
    advance,
    empty_observations,
    next_deal,
    observe,
)
from trainer.table import LEARNER, RIVAL, SCRIPTED, SITUATION, TABLE, rules_record
from trainer.weights import read_weights

CHALLENGE = preset("single-match", big_gin=False)
IN_A_MATCH = np.zeros(0, SITUATION)


class Mover(Protocol):
    """Whatever can take a net's seat in a duel."""

    def move(self, room: Array, which: Array, observed: Observations) -> tuple[Array, ...]: ...


class Player(NamedTuple):
    """A pair of nets: the champion, but without its match-closing knock or its choice of spread."""

    belief: list[Array]
    policy: list[Array]
    edge_weight: int = EDGE_WEIGHT

    @staticmethod
    def read(path: Path) -> "Player":
        """From a weights file. One of the first champion's gives the later inputs no weight."""
        belief, policy = read_weights(path)
        if len(belief[0]) <= PLANES:
            belief[0] = np.insert(belief[0], [-1] * (PLANES + 1 - len(belief[0])), 0, axis=0)
            belief[1] = np.pad(belief[1], ((0, 0), (0, CARD_OUTPUTS - belief[1].shape[1])))
            earlier, later = zip(*INPUT_GROUPS, strict=True)
            policy[0] = np.insert(policy[0], np.repeat(np.cumsum(earlier), later), 0, axis=0)
            return Player(belief, policy, edge_weight=0)
        return Player(belief, policy)

    def weigh(self, room: Array, which: Array, observed: Observations) -> Array:
        """Observe the tables numbered in `which`; returns the policy's outputs for each choice."""
        rows = observe(room, which, SUIT_TABLES, (self.belief[0], self.belief[1]), -1, observed)
        owner = np.repeat(np.arange(len(which)), observed.counts[: len(which)])
        hidden = np.hstack([observed.table[owner], observed.choice[:rows]])
        for depth, layer in enumerate(self.policy):
            hidden = (np.maximum(hidden, 0) if depth else hidden) @ layer[:-1] + layer[-1]
        return hidden

    def rank(self, room: Array, which: Array, observed: Observations) -> Array:
        """The rows of `observed.moves` for those tables, each table's from the best liked down."""
        outputs, counts = self.weigh(room, which, observed), observed.counts[: len(which)]
        # But for a constant: see `hand_inputs`.
        deadwood = observed.choice[: len(outputs), 0] * ONE / 6
        appeal = outputs[:, 0] + self.edge_weight * outputs[:, 2]
        appeal -= deadwood * DEADWOOD_TILT / OUTPUT_ONE
        owner = np.repeat(np.arange(len(which)), counts)
        return np.lexsort((-appeal, owner))

    def pick(self, room: Array, which: Array, observed: Observations) -> Array:
        """The move that it likes best at each of those tables."""
        ranked, counts = self.rank(room, which, observed), observed.counts[: len(which)]
        return observed.moves[ranked[counts.cumsum() - counts]]

    def move(self, room: Array, which: Array, observed: Observations) -> tuple[Array, ...]:
        """Move at those tables, and return what `advance` does."""
        return advance(room, which, SUIT_TABLES, self.pick(room, which, observed), IN_A_MATCH)


def room_for(rules: Rules, tables: int) -> Array:
    """Tables that are not yet dealt."""
    room = np.zeros(tables, TABLE)
    room["rules"] = rules_record(rules)
    return room


def duel(
    player: Mover, opponent: Player | int, pairs: int, seed: int = 0, rules: Rules = CHALLENGE
) -> Array:
    """The games won in each pair, against a net or a script that knocks at that count."""
    room, numbers = room_for(rules, 2 * pairs), np.arange(2 * pairs)
    room["dice"] = np.random.default_rng([seed, 1]).integers(1 << 62, size=pairs).repeat(2)
    room["dealer"], seats = numbers // 2 % 2, numbers % 2
    nets = {LEARNER: player}
    if isinstance(opponent, int):
        room["player"], room["knock_at"] = SCRIPTED, opponent
    else:
        room["player"], nets[RIVAL] = RIVAL, opponent
    room["player"][numbers, seats] = LEARNER
    for number in range(len(room)):
        next_deal(room, number, SUIT_TABLES, IN_A_MATCH)
    observed = empty_observations(len(room))
    while not room["finished"].all():
        for role, net in nets.items():
            to_move = room["player"][numbers, room["turn"]] == role
            net.move(room, np.flatnonzero(to_move & (room["finished"] == 0)), observed)
    won: Array = room["score"][numbers, seats] > room["score"][numbers, 1 - seats]
    return won[::2].astype(int) + won[1::2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer.duel", description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("rival", type=Path, nargs="?", help="default: the scripted player")
    parser.add_argument("--knock-at", type=int, default=10, help="for the scripted player")
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", help="a preset, of which the play counts but not the sheet")
    options = parser.parse_args()
    rival = Player.read(options.rival) if options.rival else options.knock_at
    rules = preset(options.rules) if options.rules else CHALLENGE
    shares = duel(Player.read(options.weights), rival, options.pairs, options.seed, rules) / 2
    margin = 1.96 * shares.std() / np.sqrt(len(shares))
    print(f"Won {shares.mean():.1%} ± {margin:.1%} of {2 * len(shares)} games (95%, by pair).")


if __name__ == "__main__":
    main()
