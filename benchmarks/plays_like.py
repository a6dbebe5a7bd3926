"""Fits the plays-like rating on some bots, and checks it on others of other styles.

It writes the coach's strength.json, and prints the tables of docs/plays-like.md.
"""

import argparse
import json
import os
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import hypot, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from tempfile import TemporaryDirectory

from benchmarks.elo import Z_95, Rated
from benchmarks.ladder import PRESET, print_table
from benchmarks.plays_like_bots import ERRATIC, FITTING, HELD_OUT
from benchmarks.plays_like_fit import Shape, fit_to, severities
from benchmarks.plays_like_games import Judged, Pairing, Played, by_player, play_all, results
from benchmarks.plays_like_ratings import PUBLISHED, pooled_ratings
from ginrummy.ai.ladder import LADDER, ladder
from ginrummy.coach.strength import FEWEST_MOVES, FITS_FILE, Fit, Strength, estimate

AIM, MATCHES, SAMPLES = 50, 10, 2000
KNOCKING, MAHJONG = Shape(bend=50, floor=550), Shape(bend=200, floor=650)
WITHOUT_A_NET = ("beginner", "simple", "simple-5", "simple-gin", "handwritten")
COMPARED_PRESETS = (PRESET, "classic", "oklahoma", "hollywood", "straight")
COMPARED_BOTS = ("club", "simple")


def rated_pairings(packs: int) -> list[Pairing]:
    """The round robin, and many more games that are not judged among the bots that are quick."""
    pairings = [
        Pairing(PRESET, *names, pack, names)
        for pack in range(packs)
        for names in combinations(FITTING + HELD_OUT, 2)
    ]
    pairings += [
        Pairing(PRESET, *names, pack, tuple(n for n in names if n in ERRATIC and pack < 5))
        for pack in range(40)
        for names in combinations(("beginner", "simple", *ERRATIC), 2)
        if names[1] in ERRATIC
    ]
    quick = list(combinations(WITHOUT_A_NET, 2))
    return pairings + [Pairing(PRESET, *names, pack) for pack in range(100, 160) for names in quick]


def random_pairings(preset: str, opponent: str, packs: int) -> list[Pairing]:
    return [Pairing(preset, "random", opponent, pack, ("random",)) for pack in range(packs)]


def mahjong_pairings() -> list[Pairing]:
    return [Pairing("mahjong", *names, 0, names) for names in combinations(LADDER, 2)]


def compared_pairings(preset: str) -> list[Pairing]:
    return [Pairing(preset, *COMPARED_BOTS, pack, COMPARED_BOTS) for pack in range(200, 220)]


def combined(strengths: Sequence[Strength]) -> float:
    """As the page combines matches."""
    return fmean([each.rating for each in strengths], [each.moves for each in strengths])


class Figures:
    """What one bot's matches were like: singly, deal by deal, and in random sets of ten."""

    def __init__(self, matches: Sequence[Judged], fit: Fit, seed: str) -> None:
        self.matches = [estimate(severities(match), fit) for match in matches]
        deals = (deal for match in matches for deal in match)
        self.deals = [estimate(deal, fit) for deal in deals if len(deal) >= FEWEST_MOVES]
        self.mean, dice = combined(self.matches), Random(seed)
        self.tens = [combined(dice.choices(self.matches, k=MATCHES)) for _ in range(SAMPLES)]

    def within_aim(self, rating: int) -> float:
        return fmean(abs(ten - rating) <= AIM for ten in self.tens)

    def share_below(self, other: "Figures") -> float:
        return fmean(own < theirs for own, theirs in zip(self.tens, other.tens, strict=True))


def covered(strengths: Sequence[Strength], rating: int) -> float:
    return fmean(each.low <= rating <= each.high for each in strengths)


def print_check(title: str, figures: Mapping[str, Figures], ratings: Mapping[str, Rated]) -> None:
    rows, shares = [], []
    for name in sorted(figures, key=ratings.__getitem__):
        own, (rating, margin) = figures[name], ratings[name]
        low, *_, high = quantiles(own.tens, n=40)
        shares.append(
            (own.within_aim(rating), covered(own.matches, rating), covered(own.deals, rating))
        )
        rated = [f"{rating} ± {margin}", f"{own.mean:.0f}", f"{low:.0f} to {high:.0f}"]
        rows.append([f"`{name}`", *rated, *(f"{share:.0%}" for share in shares[-1])])
    rows.append(["all", "", "", "", *(f"{fmean(each):.0%}" for each in zip(*shares, strict=True))])
    heads = [title, "Rating", "Plays like", "Ten matches", f"Within {AIM}"]
    print_table([*heads, "A match covers", "A deal covers"], rows)
    error = sqrt(fmean((own.mean - ratings[name].rating) ** 2 for name, own in figures.items()))
    matches = [each for own in figures.values() for each in own.matches]
    deals = [each for own in figures.values() for each in own.deals]
    widths = [fmean(each.high - each.low for each in some) for some in (matches, deals)]
    print(
        f"\n{len(matches)} matches of at least {min(each.moves for each in matches)} decisions."
        f" Root mean square error {error:.0f}."
        f" An interval is {widths[0]:.0f} wide for a match and {widths[1]:.0f} for a deal."
    )


def print_order(figures: Mapping[str, Figures], ratings: Mapping[str, Rated]) -> None:
    """For the pairs whose ratings differ by more than the margin of their difference."""
    shares = {
        (weaker, stronger): figures[weaker].share_below(figures[stronger])
        for weaker, stronger in combinations(sorted(figures, key=ratings.__getitem__), 2)
        if ratings[stronger].rating - ratings[weaker].rating
        > hypot(ratings[weaker].margin, ratings[stronger].margin)
    }
    rows = [
        [
            f"`{name}`",
            ", ".join(f"`{b}` {share:.0%}" for (a, b), share in shares.items() if a == name),
        ]
        for name in dict.fromkeys(weaker for weaker, _ in shares)
    ]
    print_table(["From ten matches", "comes out below"], rows)
    print(f"\n{len(shares)} pairs, in the right order {fmean(shares.values()):.1%} of the time.")


def print_presets(figures: Mapping[str, Mapping[str, Figures]]) -> None:
    def cell(own: Figures) -> str:
        spread = stdev(own.tens) * sqrt(MATCHES / len(own.matches))
        return f"{own.mean:.0f} ± {Z_95 * spread:.0f}"

    rows = [[f"`{name}`", *(cell(own[name]) for own in figures.values())] for name in COMPARED_BOTS]
    print_table(["Plays like", *(f"`{preset}`" for preset in figures)], rows)


def write_fits(path: Path, fits: Mapping[str, Fit], packs: int, seed: str) -> None:
    fitted = {play: fit._asdict() for play, fit in fits.items()}
    contents = {"packs_a_pairing": packs, "seed": seed, "fits": fitted}
    path.write_text(json.dumps(contents, indent=2) + "\n", "utf-8")


def main(packs: int, seed: str, jobs: int, log: Path, out: Path) -> None:
    def play(pairings: Sequence[Pairing]) -> dict[Pairing, Played]:
        return play_all(pairings, seed, jobs, log)

    def figures(matches: Mapping[str, Sequence[Judged]], fit: Fit) -> dict[str, Figures]:
        return {name: Figures(own, fit, f"{seed}/{name}") for name, own in matches.items()}

    games = play(rated_pairings(packs))
    ratings, matches = pooled_ratings(results(games), seed), by_player(games)
    fitting = {name: matches[name] for name in FITTING + ERRATIC}
    knocking = fit_to(KNOCKING, fitting, {name: ratings[name].rating for name in fitting}, ERRATIC)
    rungs = by_player(play(mahjong_pairings()))
    mahjong = fit_to(MAHJONG, rungs, PUBLISHED)
    write_fits(out, {"knock": knocking, "mahjong": mahjong}, packs, seed)

    print(f"{2 * len(games):,} rated games of {PRESET}.")
    checked = figures(matches, knocking)
    for title, names in (("Fitted on", FITTING), ("Erratic", ERRATIC), ("Held out", HELD_OUT)):
        print_check(title, {name: checked[name] for name in names}, ratings)
    print_order({name: checked[name] for name in HELD_OUT}, ratings)
    compared = {preset: by_player(play(compared_pairings(preset))) for preset in COMPARED_PRESETS}
    print_presets({preset: figures(own, knocking) for preset, own in compared.items()})
    published = {rung.name: Rated(rung.rating, rung.margin) for rung in ladder().rungs}
    print_check("Mahjong Gin", figures(rungs, mahjong), published)
    for pairings, fit in (
        (random_pairings(PRESET, "simple", 10), knocking),
        (random_pairings("mahjong", "beginner", 5), mahjong),
    ):
        rating = figures(by_player(play(pairings)), fit)["random"].mean
        print(f"Random moves in {pairings[0].preset} play like {rating:.0f}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=4, help="for each pairing, both ways (4)")
    parser.add_argument("--seed", default="plays-like", help="any text, to choose the packs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes (all cores)")
    parser.add_argument("--log", type=Path, help="a file to keep the games in, and resume from")
    parser.add_argument("--out", type=Path, default=FITS_FILE, help="the file of fits to write")
    options = parser.parse_args()
    if not 1 <= options.packs <= 100:
        parser.error("--packs must be from 1 to 100")
    with TemporaryDirectory() as folder:
        games_log = options.log or Path(folder, "games.jsonl")
        main(options.packs, options.seed, options.jobs, games_log, options.out)
