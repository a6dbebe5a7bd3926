"""In positions where one fact decides, the coach leads with it."""

import pytest

from ginrummy import parse_action, parse_hand, preset
from ginrummy.coach.reasons import Advice
from ginrummy.coach.reasons.comparing import points_for
from ginrummy.coach.reasons.prospects import Situation
from ginrummy.match.entered import Entered
from ginrummy.notation import parse_cards
from ginrummy.play.state import TableMeld
from ginrummy.words import worded
from tests.engine.tables import stacked_match

LATE = "Kc Kd Qc Qd Qh Js Jd Ts Td 9s 9d 8s 8d 6c 6d 5c 5d 4c 4s 2s"


def position(hand, pile, taken="", score=(0, 0)):
    cards = (tuple(parse_cards(text)) for text in (hand, pile, taken))
    return Entered(preset("single-match"), *cards, score).match()


DECIDED = {
    "a meld is broken": (
        ("Ah 2h 3h 7c 7d 7s Kc Qd 9s 5s 4d", "Jd 8c"),
        "discard 7d",
        ("melds", "Discarding 7d would break up your 7c 7d 7s.", "7c 7d 7s"),
    ),
    "they hold two of its rank": (
        ("Ah 2h 3h 7c 7d 7s Kc Jd 4s 4h 4d", "Qd 8c 2c Kd Qc Kh", "Jh Js"),
        "discard Jd",
        ("reading", "They took Jh Js, so Jd is sure to meld for them.", "Jh Js Jd"),
    ),
    "the upcard melds": (
        ("Ah 2h 3h 5c 5d 6c Kc Kd Js 6d", "Qd 8c Kh"),
        "draw",
        (
            "take",
            "Kh makes Kc Kd Kh. Discarding Js then cuts your deadwood from 52 to 22.",
            "Kc Kd Kh",
        ),
    ),
    "the upcard does not": (
        ("Ah 2h 3h 7c 7d 7s 9c 9d 5s 2c", "Qd 8c Kh"),
        "take",
        (
            "stock",
            "Kh makes no meld, but 2 of the 39 unseen cards would meld with your loose ones: "
            "9h 9s.",
            "Kh",
        ),
    ),
    "a low card goes before a high one": (
        ("Ah 2h 3h 7c 7d 7s Ac 2d 4s Qd Kc", "Kd Kh Qc"),
        "discard Ac",
        ("deadwood", "Discarding Kc leaves 17 deadwood; Ac leaves 26.", "Ac"),
    ),
    "a card with many outs goes": (
        ("Ah 2h 3h 8c 9c 9d 8d 4s 5h Kh Qs", "Jd 6s"),
        "discard 9c",
        (
            "outs",
            "Keeping 9c leaves 9 unseen cards that would meld with your loose ones; "
            "without it, 5, as you lose 7c 9h 9s Tc.",
            "8c 9c 9d",
        ),
    ),
    "a knock breaks no meld, and the discard does": (
        ("Ah 2h 3h 7c 7d 7s Tc Jc Qc 2s Kh", "Qd 8c"),
        "discard Jc",
        ("melds", "Discarding Jc would break up your Tc Jc Qc.", "Tc Jc Qc"),
    ),
    "gin is thrown away": (
        ("Ah 2h 3h 4h 7c 7d 7s Tc Jc Qc 5s", "Qd 8c"),
        "discard 5s",
        ("knock", "Gin earns a bonus of 25, and cannot be undercut.", ""),
    ),
}


@pytest.mark.parametrize(("table", "move", "expected"), DECIDED.values(), ids=DECIDED)
def test_a_worse_move_is_explained_by_the_fact_that_decides_it(table, move, expected):
    advice, (theme, words, lit) = Advice(position(*table).view()), expected
    why = advice.why(parse_action(move))
    assert advice.verdict(parse_action(move)).cost > 0
    assert (why.theme, worded(why.said[0]), why.cards) == (theme, words, parse_hand(lit))


def test_a_late_knock_with_a_high_count_is_blamed_on_the_undercut():
    advice = Advice(position("Ah 2h 3h 7c 7d 7s Tc Jc 9c Kh Th", LATE, "3c 3d").view())
    why = advice.why(parse_action("knock Kh"))
    assert (why.theme, advice.best.action.kind) == ("undercut", "discard")
    assert worded(why.said[0]).endswith(
        "only 11 cards are left in the stock, and they hold 3c 3d from the pile."
    )


def test_a_knock_that_wins_the_match_is_explained_by_the_score():
    advice = Advice(position("Ah 2h 3h 7c 7d 7s Tc Jc Qc 2s Kh", "Qd 8c", score=(97, 60)).view())
    why = advice.why(parse_action("discard Kh"))
    assert why.theme == "score"
    assert worded(why.said[0]).startswith("Winning this deal by 3 points is enough for the match")


def mahjong(hand="Ks 9h 2c 2d 4c 4d 6s 6c Ac Ad", drawn="Td"):
    return stacked_match(hand, "", f"3s {drawn}", ["pass", "pass", "draw"], preset("mahjong"))


SURE_TO_BE_PLAYED = {
    "with two from the pile": (
        ("Kh 8d Kc", "", ""),
        "Ks",
        "They can take Ks and play it with Kc Kh, from the pile.",
    ),
    "with one held and one from the pile": (
        ("Js 8d", "Qs", ""),
        "Ks",
        "They can take Ks and play it with Js Qs, from the pile and their hand.",
    ),
    "laid off behind one from the pile": (
        ("8h 3s", "", "5h 6h 7h"),
        "9h",
        "They can take 9h and play it with 8h, from the pile.",
    ),
    "laid off alone": (
        ("3s", "", "6h 7h 8h"),
        "9h",
        "9h fits 6h 7h 8h on the table, so they could score it.",
    ),
}


@pytest.mark.parametrize(
    ("seen", "card", "words"), SURE_TO_BE_PLAYED.values(), ids=SURE_TO_BE_PLAYED
)
def test_a_mahjong_discard_that_can_be_played_is_said_to_be(seen, card, words):
    pile, known, table = seen
    view = (
        mahjong()
        .view()
        ._replace(
            pile=tuple(parse_cards(pile)),
            opponent_known=parse_hand(known),
            melds=(TableMeld((parse_hand(table), 0)),) if table else (),
        )
    )
    assert worded(Advice(view).why(parse_action(f"discard {card}")).said[0]) == words


def test_a_longer_mahjong_meld_is_said_to_score_more():
    view = mahjong("9c Tc Jc Qc 7h 2d 4s 6d 8s Ad", "3h").view()
    longer, shorter = (
        Advice(view).prospect(parse_action(f"meld 9c Tc Jc {more}")) for more in ("Qc", "")
    )
    [point] = points_for(Situation(view), longer, shorter)
    assert worded(point.message) == "Playing 9c Tc Jc Qc puts 35 points on the table; 9c Tc Jc, 25."
