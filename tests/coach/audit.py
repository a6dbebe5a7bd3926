"""Holds all that the coach shows of a position to the true cards, and to itself.

`python -m tests.coach.audit DEALS` audits every decision of that many deals.
"""

import sys
from collections import Counter
from random import Random

from ginrummy import bot, legal_actions, parse_action, parse_hand
from ginrummy.cards import mask_of
from ginrummy.coach.reasons import Advice
from ginrummy.match.shuffle import seeded_pack
from ginrummy.match.staged import match_at
from ginrummy.page.coaching import aids_json
from ginrummy.page.ranking import ranking_json
from ginrummy.play import start_deal
from ginrummy.words import worded
from tests.coach.claims import CLAIMS, Table
from tests.engine.random_play import EVERY_KIND_OF_RULES, erratic, stalling

KINDS_OF_RULES = [rules.changed({"team_size": 1}) for rules in EVERY_KIND_OF_RULES.values()]
# Sentences that cannot both be true of one upcard.
MELDS, DOES_NOT = (
    {"reason.take_melds"},
    {"reason.no_meld", "reason.no_meld_but_outs", "reason.robs_meld"},
)


# The themes that a leading sentence may have, and its parameters whose cards must be lit.
_DANGER = ("safety endgame", "other")
LEADS = {
    "breaks_meld": ("melds", "meld"),
    "trims_meld": ("melds", "meld"),
    "less_deadwood": ("deadwood", "other"),
    "more_outs": ("outs", "other"),
    "more_gin_outs": ("outs", "other"),
    "dead_pair": ("dead-cards", "pair gone"),
    "feeds": ("reading endgame", "other held"),
    "near_take": ("reading endgame", "other held"),
    "more_ways": _DANGER,
    "riskier": _DANGER,
    "take_melds": ("take", "meld"),
    "no_meld": ("stock", "card"),
    "no_meld_but_outs": ("stock", "card"),
    "robs_meld": ("stock", "card"),
    "undercut": ("undercut", "held"),
    "wait": ("wait", ""),
    "knock_early": ("knock", ""),
    "knock_wins": ("knock take", ""),
    "last_turn": ("knock", ""),
    "wins_match": ("score", ""),
    "score": ("score", ""),
}


def check_lead(view, why, good, bad):
    """Its cards are lit, and its theme names a mistake that the worse move could be."""
    lead, theme = why["said"][0], why["theme"]
    themes, lit = LEADS.get(lead["code"].removeprefix("reason."), ("", ""))
    for name in lit.split():
        assert set(lead["params"][name]["cards"]) <= set(why["cards"]), why
    if not view.rules.has_knocking:
        assert theme is None
    elif theme or themes:
        assert not themes or theme in themes.split(), why
        fits = {
            "knock": good.knocks and not bad.knocks,
            "wait": bad.knocks and not good.knocks,
            "undercut": bad.knocks and not good.knocks,
            "take": good.kind in ("take", "pile-knock"),
            "stock": bad.kind == "take",
            "endgame": view.stock_size <= 8 and bad.kind == "discard",
        }
        assert fits.get(theme, True), why


def check(table, sentence, good, bad):
    params = {
        name: parse_hand(" ".join(value["cards"]))
        if isinstance(value, dict) and "cards" in value
        else value
        for name, value in sentence["params"].items()
    }
    try:
        CLAIMS[sentence["code"]](table, good, bad, **params)
    except AssertionError as error:
        moves = [each and each.row["move"]["action"] for each in (good, bad)]
        error.add_note(f"{worded(sentence)} {moves} {table.view}")
        raise


def audit(match):
    """Check every move's reason, bar and grade. Returns the codes of the sentences."""
    view = match.view()
    advice, table = Advice(view), Table(match.in_play, view, aids_json(view)["danger"])
    rows = ranking_json(advice)["moves"]
    moves = {row["move"]["action"]: table.move(row) for row in rows}
    assert sorted(moves) == sorted(map(str, legal_actions(view)))
    assert [row["chance"] for row in rows] == sorted((row["chance"] for row in rows), reverse=True)
    assert [row["grade"] for row in rows[:1]] in (["best"], ["forced"])

    best, codes = moves[rows[0]["move"]["action"]], []
    for action, move in moves.items():
        why, rival = move.row["why"], advice.why(parse_action(action)).rival
        bad = rival and moves[str(rival)]
        assert move is best or bad is move
        assert abs(sum(move.row["endings"].values()) - 1) < 1e-9
        for sentence in why["said"]:
            check(table, sentence, best, bad)
        check_lead(view, why, best, bad)
        said = [sentence["code"] for sentence in why["said"]]
        if why["against"]:
            check(table, why["against"], bad, best)
            said.append(why["against"]["code"])
        assert len(set(said)) == len(said), said
        open_cards = view.hand | mask_of(view.pile) | table.taken | sum(m.cards for m in view.melds)
        assert not parse_hand(" ".join(why["cards"])) & ~open_cards
        risky = move.kind == "knock" and move.bar("lose-undercut") > best.bar("lose-undercut")
        if risky and move.row["grade"] in ("mistake", "blunder") and not best.knocks:
            assert "reason.undercut" in said, (said, view)
        if move.row["move"]["kind"] == "discard" and best.row["move"]["gin"] and move.row["cost"]:
            assert move.row["grade"] in ("mistake", "blunder")
        codes += said
    assert not (MELDS & set(codes) and DOES_NOT & set(codes))
    return codes


def decisions(number):
    """Each point of one deal, under rules, players and a score that follow from its number."""
    dice, rules = Random(number), KINDS_OF_RULES[number % len(KINDS_OF_RULES)]
    pack = seeded_pack("audit", number)
    deal = start_deal(rules, number % 2, pack.order(), pack.second_pack_card())
    far, half, near = rules.target // 5, rules.target // 2, rules.target - 5
    match = match_at(
        dice.choice([(0, 0), (0, 0), (half, far), (near, far), (half, near)]), pack, deal
    )
    players = dice.choice(
        [(erratic, erratic), (erratic, stalling), (bot("simple"),) * 2, (stalling,) * 2]
    )
    while match.in_play is not None:
        yield match
        view = match.view()
        match = match.playing(players[view.seat](view, dice.getrandbits(32)))


if __name__ == "__main__":
    said, points = Counter(), 0
    for number in range(int(sys.argv[1])):
        for match in decisions(number):
            said.update(audit(match))
            points += 1
    print(f"{said.total()} sentences in {points} positions hold.", *said.most_common(), sep="\n")
