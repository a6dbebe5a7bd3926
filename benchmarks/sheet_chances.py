"""Whether the chance of the match between deals is what happens when real deals are resampled."""

import argparse
from collections.abc import Mapping, Sequence
from itertools import count
from math import pi, sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from ginrummy import Rules, preset
from ginrummy.ai import outlook
from ginrummy.ai.first import sheet_odds
from ginrummy.ai.odds import CERTAIN
from ginrummy.match.record import Player
from ginrummy.play import Outcome
from ginrummy.play.showdown import score_knock
from ginrummy.play.state import Ending
from ginrummy.session import Session
from ginrummy.sheet import DEAD, Result, Sheet, other

FIFTHS = 5
# Sheets are drawn from this many times as many, so that few come from one match.
SHEETS_PER_DRAW = 5
PRESETS = (
    *("classic", "traditional", "hollywood", "multi-match", "oklahoma", "oklahoma-hollywood"),
    *("straight", "room", "tedesco"),
)
JUDGED: Mapping[str, Rules] = {
    **{name: preset(name) for name in PRESETS},
    "tedesco-pairs": preset("tedesco", team_size=2),
    "tedesco-fours": preset("tedesco", team_size=4),
    "big-boxes": preset("classic", box_bonus=100, game_bonus=50),
    "big-gin-bonus": preset("classic", gin_bonus=100, target=250),
    "family": preset(
        "hollywood",
        gin_boxes=2,
        undercut_boxes=1,
        third_game_double=True,
        shutout_pays="total",
        knock_bonus=10,
    ),
    "long-series": preset("multi-match", series_target=1500),
}


class Sample(NamedTuple):
    by_first: float
    by_outlook: float
    won: float


def kind_of_play(rules: Rules) -> str:
    """The preset whose deals end most like those of these rules."""
    if rules.knock_limit == "card":
        return "tedesco" if rules.round_the_corner else "oklahoma"
    return "classic" if rules.knock_limit else "straight"


def self_play(kind: str, deals: int) -> list[Outcome]:
    outcomes: list[Outcome] = []
    games = count()
    while len(outcomes) < deals:
        players = [Player("", "champion")] * 2
        session = Session.between_bots(preset(kind), players, f"endings/{next(games)}")
        while not session.match.over:
            outcomes.append(session.play_deal((None, None)))
    return outcomes


def results_under(rules: Rules, outcomes: Sequence[Outcome]) -> list[Result]:
    """Each ending scored by these rules: for either seat, and with a knock card of each suit."""
    results = []
    for outcome in outcomes:
        for multiplier in (1, 1, 1, 1 + rules.spades_double):
            if outcome.knocker is None:
                results += [DEAD, DEAD]
                continue
            first, second = (hand.deadwood for hand in outcome.hands)
            big_gin = outcome.ending is Ending.BIG_GIN and rules.big_gin
            results += [
                score_knock(knocker, deadwood, rules, big_gin=big_gin, multiplier=multiplier).result
                for knocker, deadwood in (
                    (outcome.knocker, (first, second)),
                    (other(outcome.knocker), (second, first)),
                )
            ]
    return results


def played_on(sheet: Sheet, results: Sequence[Result], random: Random) -> list[Sheet]:
    """The sheet after each further round, to the end of the match."""
    sheets = []
    while sheet.winner is None:
        sheet = sheet.after(random.choices(results, k=sheet.rules.team_size))
        sheets.append(sheet)
    return sheets


def judge(task: tuple[str, Sequence[Outcome], int, int]) -> list[Sample]:
    name, outcomes, sheets, playouts = task
    rules, random = JUDGED[name], Random(name)
    results = results_under(rules, outcomes)
    met: list[Sheet] = []
    while len(met) < SHEETS_PER_DRAW * sheets:
        met += played_on(Sheet.blank(rules), results, random)[:-1]
    return [
        Sample(
            sheet_odds.sheet_chance(sheet, 0) / CERTAIN,
            outlook.sheet_chance(sheet, 0) / CERTAIN,
            fmean(played_on(sheet, results, random)[-1].winner == 0 for _ in range(playouts)),
        )
        for sheet in random.sample(met, sheets)
    ]


def report(name: str, samples: Sequence[Sample], playouts: int) -> None:
    old = [abs(sample.by_first - sample.won) for sample in samples]
    new = [abs(sample.by_outlook - sample.won) for sample in samples]
    # The mean error that the playouts' own luck would give a perfect formula.
    noise = fmean(sqrt(2 / pi * s.won * (1 - s.won) / playouts) for s in samples)
    line = f"{name:<19}"
    for error in (fmean(old), max(old), fmean(new), max(new), noise):
        line += f"{100 * error:>7.1f}"
    for fifth in range(FIFTHS):
        part = [s.by_outlook - s.won for s in samples if int(s.by_outlook * FIFTHS) == fifth]
        line += f"{100 * fmean(part):>+6.1f}" if part else f"{'':>6}"
    tqdm.write(line)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=JUDGED, default=list(JUDGED))
    parser.add_argument("--deals", type=int, default=500, help="of self-play, per kind of play")
    parser.add_argument("--sheets", type=int, default=150)
    parser.add_argument("--playouts", type=int, default=2000, help="from each sheet")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    kinds = sorted({kind_of_play(JUDGED[name]) for name in options.rules})
    with Pool(options.jobs) as pool:
        played = pool.starmap(self_play, [(kind, options.deals) for kind in kinds])
        endings = dict(zip(kinds, played, strict=True))
        tasks = [
            (name, endings[kind_of_play(JUDGED[name])], options.sheets, options.playouts)
            for name in options.rules
        ]
        print(f"{'errors, in points':<19}{'first champion':>14}{'today':>14}")
        print(f"{'':<19}{'   mean  worst' * 2}  noise  today's bias in each fifth")
        judged = tqdm(pool.imap(judge, tasks), total=len(tasks), mininterval=5)
        for name, samples in zip(options.rules, judged, strict=True):
            report(name, samples, options.playouts)
