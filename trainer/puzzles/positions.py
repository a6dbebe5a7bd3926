"""Positions from play between ladder bots, and how they are written."""

import hashlib
import json
import random
from collections.abc import Iterator
from typing import TypedDict

from ginrummy import SeatView, bot, preset
from ginrummy.ai.ladder import LADDER
from ginrummy.cards import card_texts
from ginrummy.match.staged import Staged
from ginrummy.notation import parse_cards
from ginrummy.play import legal_actions
from ginrummy.play.actions import parse_action
from ginrummy.sheet import SEATS, Pair

PRESET = "single-match"
SOLVER = 0

_NONE, _LOW, _ANY, _NEARLY_OUT = range(1), range(40), range(90), range(88, 100)
# The solver's score and the opponent's, and how many deals in twenty have them.
_SCORES = {
    (_NONE, _NONE): 6,
    (_ANY, _ANY): 6,
    (_NEARLY_OUT, _LOW): 2,
    (_LOW, _NEARLY_OUT): 2,
    (_NEARLY_OUT, _ANY): 2,
    (_NEARLY_OUT, _NEARLY_OUT): 2,
}
# Other bots knock before the stock runs low, so one deal in four is left to these.
_PATIENT = ("lurker", "purist")
_PATIENT_SHARE = 0.25


class StagedJson(TypedDict):
    rules: dict[str, str]
    score: list[int]
    dealer: int
    pack: str
    moves: list[str]


def _score(dice: random.Random) -> Pair:
    [(mine, theirs)] = dice.choices(list(_SCORES), list(_SCORES.values()))
    return dice.choice(mine), dice.choice(theirs)


def decisions(seed: str, deal: int) -> Iterator[tuple[Staged, SeatView]]:
    """Each point of one deal at which the solver has a choice."""
    dice = random.Random(f"{seed} deal {deal}")
    pack = tuple(dice.sample(range(52), 52))
    staged = Staged(preset(PRESET), _score(dice), dice.choice(SEATS), pack)
    names = _PATIENT if dice.random() < _PATIENT_SHARE else LADDER
    players, match = [bot(dice.choice(names)) for _ in SEATS], staged.match()
    while match.in_play:
        view = match.view()
        if view.seat == SOLVER and len(legal_actions(view)) > 1:
            yield staged, view
        move = players[view.seat](view, dice.getrandbits(32))
        staged, match = staged._replace(moves=(*staged.moves, move)), match.playing(move)


def written(staged: Staged) -> StagedJson:
    return {
        "rules": {"preset": PRESET},
        "score": list(staged.score),
        "dealer": staged.dealer,
        "pack": "".join(card_texts(staged.pack)),
        "moves": [str(move) for move in staged.moves],
    }


def read(data: StagedJson) -> Staged:
    return Staged(
        preset(data["rules"]["preset"]),
        (data["score"][0], data["score"][1]),
        SEATS[data["dealer"]],
        tuple(parse_cards(data["pack"])),
        tuple(map(parse_action, data["moves"])),
    )


def id_of(staged: Staged) -> str:
    return hashlib.sha256(json.dumps(written(staged)).encode()).hexdigest()[:8]
