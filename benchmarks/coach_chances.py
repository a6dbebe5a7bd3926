"""Whether win chances, forecasts and danger are what happens, in games between two champions."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.sheet_chances import FIFTHS, played_on
from ginrummy import Action, SeatView, bot, preset
from ginrummy.ai.forecasts import ENDINGS, ending_for, forecast
from ginrummy.ai.masks import meld_makers
from ginrummy.ai.values import WHOLE, danger, win_chance
from ginrummy.match.record import Player
from ginrummy.play import Phase
from ginrummy.session import Session
from ginrummy.sheet import Result, Seat, Sheet, other

SAMPLED_SHARE = 0.4
PLAYOUTS = 40
FEWEST_CASES = 200


class Case(NamedTuple):
    """A stated chance and what came of it. The cases of one `group` share their luck."""

    group: tuple[str, int, int]
    stated: float
    happened: float


class PlayedDeal(NamedTuple):
    chances: list[tuple[Seat, float]]
    sheet_after: Sheet
    cases: list[tuple[str, float, bool]]


def play_deal(session: Session, random: Random) -> PlayedDeal:
    champion = bot("champion")
    chances, forecasts = list[tuple[Seat, float]](), list[tuple[Seat, dict[str, int]]]()
    cases: list[tuple[str, float, bool]] = []

    def watched(view: SeatView, seed: int) -> Action:
        action = champion(view, seed)
        if random.random() < SAMPLED_SHARE:
            chances.append((view.seat, win_chance(view) / WHOLE))
            forecasts.append((view.seat, forecast(view, action._replace(spread=()))))
            if view.phase is Phase.DISCARD:
                theirs = session.match.deals[-1].deal.hands[other(view.seat)]
                melds = meld_makers(theirs, view.rules.round_the_corner)
                risks = danger(view).items()
                cases.extend(("danger", p / WHOLE, bool(melds >> card & 1)) for card, p in risks)
        return action

    outcome = session.play_deal((watched, watched))
    for seat, said in forecasts:
        cases += [(name, said[name] / WHOLE, name == ending_for(outcome, seat)) for name in ENDINGS]
    return PlayedDeal(chances, session.match.sheet, cases)


def play_game(name: str, game: int) -> list[PlayedDeal]:
    session = Session.between_bots(preset(name), [Player("")] * 2, f"calibration/{name}/{game}")
    random, deals = Random(game), []
    while not session.match.over:
        deals.append(play_deal(session, random))
    return deals


def add_cases(name: str, games: Sequence[list[PlayedDeal]], cases: dict[str, list[Case]]) -> None:
    """A match's own result is mostly luck, so each deal's sheet is also played on many times."""
    results = [played.net for deals in games for played in deals[-1].sheet_after.rounds]
    results += [
        Result(None if winner is None else other(winner), (second, first), mark)
        for winner, (first, second), mark in results
    ]
    random = Random(name)
    for game, deals in enumerate(games):
        for number, (chances, sheet, others) in enumerate(deals):
            ends = ([sheet, *played_on(sheet, results, random)][-1] for _ in range(PLAYOUTS))
            first_wins = fmean(end.winner == 0 for end in ends)
            group = (name, game, number)
            for seat, stated in chances:
                won = deals[-1].sheet_after.winner == seat
                cases[f"{name}, as played"].append(Case((name, game, 0), stated, won))
                cases[f"{name}, played on"].append(Case(group, stated, abs(seat - first_wins)))
            for kind, stated, happened in others:
                cases[kind].append(Case(group, stated, happened))


def gap(cases: Sequence[Case]) -> str:
    """What happened less what was stated, in points, with its 95% margin."""
    if len(cases) < FEWEST_CASES:
        return ""
    mean = fmean(case.happened - case.stated for case in cases)
    residuals: dict[tuple[str, int, int], float] = defaultdict(float)
    for case in cases:
        residuals[case.group] += case.happened - case.stated - mean
    margin = 1.96 * sqrt(sum(total**2 for total in residuals.values())) / len(cases)
    return f"{100 * mean:+.1f} ± {100 * margin:.1f}".replace("-", "−")


def report(cases: dict[str, list[Case]]) -> None:
    bands = (f"{100 * each // FIFTHS} to {100 * (each + 1) // FIFTHS}%" for each in range(FIFTHS))
    print(f"| Stated | Cases | {' | '.join(bands)} |\n{'|---' * (FIFTHS + 2)}|")
    for kind, found in cases.items():
        parts = [
            [case for case in found if min(int(case.stated * FIFTHS), FIFTHS - 1) == fifth]
            for fifth in range(FIFTHS)
        ]
        print(f"| {kind} | {len(found):,} | {' | '.join(map(gap, parts))} |")
        if any(case.stated in (0, 1) and case.happened != case.stated for case in found):
            print(f"Something that {kind} called certain did not happen.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["classic", "hollywood", "multi-match"])
    parser.add_argument("--games", type=int, nargs="+", default=[400, 250, 100], help="of each")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    gathered: dict[str, list[Case]] = defaultdict(list)
    with Pool(options.jobs) as pool:
        for rules, count in zip(options.rules, options.games, strict=True):
            playing = pool.imap(partial(play_game, rules), range(count))
            add_cases(rules, list(tqdm(playing, total=count, mininterval=5)), gathered)
    report(gathered)
