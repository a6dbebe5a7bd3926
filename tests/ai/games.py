"""Positions for the tests of the computer players."""

import json

from ginrummy import parse_hand, preset
from ginrummy.ai.levels import bot
from ginrummy.match.record import Player
from ginrummy.positions import read_position
from ginrummy.presets import PRESETS
from ginrummy.session import Session

KNOCKING_PRESETS = [name for name in PRESETS if preset(name).has_knocking]


def played(rules, levels, seed, rounds=None):
    """Each moment of a match between two built-in players, with the move made in it."""
    session = Session.begin(rules, [Player("", level) for level in levels], seed, rounds)
    moments = []

    def watched(level):
        def play(view, move_seed):
            action = bot(level)(view, move_seed)
            moments.append((session.match, action))
            return action

        return play

    session.play_out([watched(level) for level in levels])
    return moments


def after_drawing(hand, card, score=(0, 0), rules="single-match"):
    """The first turn of a deal, with a card drawn from the stock."""
    upcard = next(each for each in ("Kc", "Kd", "Qd") if not parse_hand(each) & parse_hand(hand))
    return position(hand, upcard, ["pass", "pass", f"draw {card}"], score, rules)


def offered(hand, card, score=(0, 0), rules="single-match", **changes):
    """The turn after the opponent has taken the king of diamonds and thrown this card."""
    return position(hand, "Kd", ["pass", "take", f"discard {card}"], score, rules, **changes)


def position(hand, upcard, moves, score, rules, dealer="opponent", **changes):
    fields = {"hand": hand, "upcard": upcard, "moves": moves, "score": score, "dealer": dealer}
    return read_position(json.dumps(fields), rules, changes)
