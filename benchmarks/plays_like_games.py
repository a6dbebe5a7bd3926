"""Plays mirrored pairs of matches, and judges the moves as they are made."""

import json
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from benchmarks.elo import MirroredPair
from benchmarks.plays_like_bots import player
from ginrummy import preset
from ginrummy.ai.bot import Bot
from ginrummy.coach.grading import Verdict, judge
from ginrummy.coach.strength import severities_of
from ginrummy.match.record import Player
from ginrummy.play import Action, SeatView
from ginrummy.session import Session

# The severities of one seat's decisions in a match, deal by deal.
Judged = list[list[int]]


class Pairing(NamedTuple):
    """Two matches on the same packs. Only the moves of those in `judged` are graded."""

    preset: str
    first: str
    second: str
    pack: int
    judged: tuple[str, ...] = ()

    def seed(self, run: str) -> str:
        return f"{run}/{self.preset}/{self.first}/{self.second}/{self.pack}"


class Played(NamedTuple):
    first_wins: int
    matches: dict[str, list[Judged]]


def _play_match(pairing: Pairing, names: Sequence[str], run: str) -> tuple[str, dict[str, Judged]]:
    # The level only gives each seat its seed: a stand-in makes every move.
    session = Session.begin(preset(pairing.preset), [Player("", "simple")] * 2, pairing.seed(run))
    verdicts: dict[str, list[tuple[int, Verdict]]] = {name: [] for name in pairing.judged}

    def stand_in(name: str) -> Bot:
        choose = player(name)

        def move(view: SeatView, seed: int, /) -> Action:
            action = choose(view, seed)
            if name in verdicts:
                # Judged now, while the net's opinion of this view is still kept.
                verdicts[name].append((len(session.match.deals), judge(view, action)))
            return action

        return move

    session.play_out([stand_in(name) for name in names])
    return names[session.match.winner == 1], {
        name: [
            severities_of([verdict for _, verdict in deal])
            for _, deal in groupby(own, key=lambda each: each[0])
        ]
        for name, own in verdicts.items()
    }


def play_pair(task: tuple[Pairing, str]) -> Played:
    pairing, run = task
    names = pairing.first, pairing.second
    games = [_play_match(pairing, seats, run) for seats in (names, names[::-1])]
    return Played(
        sum(winner == pairing.first for winner, _ in games),
        {name: [judged[name] for _, judged in games] for name in pairing.judged},
    )


def play_all(pairings: Sequence[Pairing], run: str, jobs: int, log: Path) -> dict[Pairing, Played]:
    """Each pair is added to the log when it ends, and those already there are not played again."""
    lines = log.read_text("utf-8").splitlines() if log.exists() else []
    known = {seed: Played(*played) for seed, played in map(json.loads, lines)}
    due = [(pairing, run) for pairing in pairings if pairing.seed(run) not in known]
    with Pool(jobs) as pool, log.open("a", encoding="utf-8") as file:
        for done, played in enumerate(pool.imap(play_pair, due)):
            seed = due[done][0].seed(run)
            known[seed] = played
            print(json.dumps([seed, played]), file=file, flush=True)
            print(f"{done + 1}/{len(due)} pairs", end="\r", file=sys.stderr)
    return {pairing: known[pairing.seed(run)] for pairing in pairings}


def results(games: Mapping[Pairing, Played]) -> list[MirroredPair]:
    return [
        MirroredPair(each.first, each.second, played.first_wins) for each, played in games.items()
    ]


def by_player(games: Mapping[Pairing, Played]) -> dict[str, list[Judged]]:
    matches: dict[str, list[Judged]] = defaultdict(list)
    for played in games.values():
        for name, own in played.matches.items():
            matches[name] += own
    return dict(matches)
