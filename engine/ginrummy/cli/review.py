"""`ginrummy review`"""

from argparse import ArgumentParser, Namespace

from ..coach.appraisal import WHOLE
from ..coach.grading import Grade, Verdict
from ..coach.reasons import Advice
from ..coach.review import Review
from ..coach.strength import plays_like
from ..fields import Json
from ..match.record import Record
from ..sheet import SEATS, SIDE_LETTERS, Seat
from ..words import worded
from .inputs import add_record_argument, record_from
from .text import names_at, print_json

SUMMARY = "Grade every move of a record, and set luck apart from skill."

_ERRORS = (Grade.MISTAKE, Grade.BLUNDER)


def configure(parser: ArgumentParser) -> None:
    add_record_argument(parser)
    parser.add_argument("--deal", type=int, metavar="N", help="only this deal")


def run(options: Namespace) -> None:
    record = record_from(options.file)
    review = Review(record.match, options.deal)
    review.advance(review.total)
    report = _report(review)
    if options.json:
        print_json(report)
    else:
        _print_report(report, record)


def _report(review: Review) -> Json:
    match = review.match
    return {
        "deals": [
            {"deal": match.round_of(deal.deal_index), "moves": [*map(_move_json, deal.verdicts)]}
            for deal in review.deals
        ],
        "players": [_player_json(review, seat) for seat in SEATS],
        # Released, so it stays, though every kind of play now has learned values.
        "estimate": False,
    }


def _move_json(verdict: Verdict) -> Json:
    best, forced = verdict.best, verdict.grade is Grade.FORCED
    reasons = [] if forced else Advice(verdict.view).why(verdict.played.action).said
    return {
        "side": SIDE_LETTERS[verdict.view.seat],
        "action": str(verdict.played.action),
        "grade": verdict.grade.value,
        "cost": verdict.cost / WHOLE,
        "best": str(best.action),
        "win_chance": best.chance / WHOLE,
        "why": " ".join(map(worded, reasons)),
    }


def _player_json(review: Review, seat: Seat) -> Json:
    figures, like = review.account(seat)._asdict(), plays_like(review.verdicts(seat))
    return {
        "plays_like": like and like.rating,
        "plays_like_interval": like and [like.low, like.high],
        "accuracy": figures.pop("accuracy"),
        **{name: figure / WHOLE for name, figure in figures.items()},
        "grades": review.grades(seat),
    }


def _print_report(report: Json, record: Record) -> None:
    names = dict(zip(SIDE_LETTERS, names_at(record), strict=True))
    for deal in report["deals"]:
        print(f"Deal {deal['deal']}")
        errors = [(n, move) for n, move in enumerate(deal["moves"], 1) if move["grade"] in _ERRORS]
        for number, move in errors:
            print(
                f"  {number}. {names[move['side']]}: {move['action']} was a {move['grade']}, "
                f"costing {move['cost']:.1%}.\n     Better: {move['best']}. {move['why']}"
            )
        if not errors:
            print("  No mistakes.")
    print()
    for name, player in zip(names.values(), report["players"], strict=True):
        accuracy = (
            "no move to grade" if player["accuracy"] is None else f"accuracy {player['accuracy']}"
        )
        print(
            f"{name}: {accuracy}. The cards gave {player['luck']:+.0%}, own play cost "
            f"{player['cost']:.0%}, and the opponent's gave {player['gifts']:.0%}."
        )
        if player["plays_like"] is not None:
            low, high = player["plays_like_interval"]
            print(f"  Played like {player['plays_like']} ({low} to {high}) on the ladder.")
    print("  Costs are added move by move, so can pass 100%. Ratings are checked on bots only.")
