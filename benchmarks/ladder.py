"""Rates the ladder by a round robin, and measures each habit in the same games.

It writes the engine's ratings file, and prints the tables of docs/ladder.md.
"""

import argparse
import json
import os
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path

from benchmarks.elo import MirroredPair, Rated, fit_ratings
from benchmarks.habits import HABITS, Tally, figure
from ginrummy import preset
from ginrummy.ai.ladder import LADDER, RATINGS_FILE
from ginrummy.ai.levels import bot_version
from ginrummy.match.record import Player
from ginrummy.play import Action
from ginrummy.play.state import Deal
from ginrummy.session import Session

PRESET = "single-match"
# It has no net and never changes, so ratings from different releases can be compared.
ANCHOR, ANCHOR_RATING = "simple", 1000


def _play_game(names: Sequence[str], seed: str, tallies: Mapping[str, Tally]) -> str:
    """Count a game's deals into the players' tallies, and return its winner."""
    session = Session.begin(preset(PRESET), [Player("", name) for name in names], seed)
    while not session.match.over:
        session.deal()
        moves: list[tuple[Deal, Action]] = []
        while (before := session.match.in_play) is not None:
            session.step()
            moves.append((before, session.match.deals[-1].deal.events[-1].action))
        for seat, name in enumerate(names):
            tallies[name].add_deal(moves, session.match.deals[-1].deal, seat)
    return names[session.match.winner == 1]


def play_pair(task: tuple[str, str, str]) -> tuple[MirroredPair, dict[str, Tally]]:
    first, second, seed = task
    tallies = {first: Tally(), second: Tally()}
    winners = [_play_game(names, seed, tallies) for names in ((first, second), (second, first))]
    return MirroredPair(first, second, winners.count(first)), tallies


def round_robin(
    games: int, seed: str, jobs: int
) -> tuple[list[MirroredPair], dict[str, list[Tally]]]:
    """Every mirrored pair, and each player's tally in each of theirs."""
    tasks = [
        (first, second, f"{seed}/{min(first, second)}/{max(first, second)}/{pack}")
        for pack in range(games // 2)
        for first, second in combinations((ANCHOR, *LADDER), 2)
    ]
    pairs, tallies = [], defaultdict(list)
    with Pool(jobs) as pool:
        for pair, counted in pool.imap(play_pair, tasks):
            pairs.append(pair)
            for name, tally in counted.items():
                tallies[name].append(tally)
            if len(pairs) % len(LADDER) == 0:
                print(f"{2 * len(pairs)}/{2 * len(tasks)} games", end="\r", file=sys.stderr)
    return pairs, tallies


def write_ratings(path: Path, ratings: Mapping[str, Rated], games: int, seed: str) -> None:
    rated = {
        name: {"version": bot_version(name, preset(PRESET)), **ratings[name]._asdict()}
        for name in LADDER
    }
    contents = {"preset": PRESET, "games_a_pairing": games, "seed": seed, "ratings": rated}
    path.write_text(json.dumps(contents, indent=2) + "\n", "utf-8")


def print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    print("", lines[0], "|---" * len(heads) + "|", *lines[1:], sep="\n")


def print_ratings(ratings: Mapping[str, Rated], pairs: Sequence[MirroredPair]) -> None:
    def row(name: str) -> list[str]:
        wins = [pair.wins for pair in pairs if pair.first == name]
        wins += [2 - pair.wins for pair in pairs if pair.second == name]
        rating, margin = ratings[name]
        return [f"`{name}`", f"{rating} ± {margin}", f"{sum(wins) / (2 * len(wins)):.0%}"]

    print_table(["Opponent", "Rating", "Games won"], [row(name) for name in LADDER])


def print_habits(tallies: Mapping[str, Sequence[Tally]]) -> None:
    champion = tallies["champion"]
    for head, field in (("The habit shows in", "sign"), ("It is paid for in", "price")):
        statistics = {name: getattr(HABITS[name], field) for name in LADDER if name in HABITS}
        rows = [
            [
                f"`{name}`",
                each.value,
                figure(tallies[name], each),
                figure(champion, each),
            ]
            for name, each in statistics.items()
        ]
        print_table(["Opponent", head, "Its figure", "The champion's"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each pairing; even (100)")
    parser.add_argument("--seed", default="ladder", help="any text, to choose the packs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes (all cores)")
    parser.add_argument("--out", type=Path, default=RATINGS_FILE, help="the ratings file to write")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even, to mirror each pack, and at least 2")
    played, counts = round_robin(options.games, options.seed, options.jobs)
    fitted = fit_ratings(played, ANCHOR, ANCHOR_RATING)
    write_ratings(options.out, fitted, options.games, options.seed)
    print(f"{2 * len(played):,} games of {PRESET}, {options.games} for each pairing.")
    print_ratings(fitted, played)
    print_habits(counts)
