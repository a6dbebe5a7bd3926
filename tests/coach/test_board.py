"""The analysis board: entered positions, and lines tried from them and from records."""

from random import Random

import pytest

from ginrummy import parse_hand
from ginrummy.cards import PACK, card_texts, cards_in, mask_of
from ginrummy.coach.grading import ranked, severity
from ginrummy.match.entered import Entered
from ginrummy.page.board import entered_from
from ginrummy.words import worded
from tests.coach.audit import audit, decisions
from tests.engine.conftest import Page
from tests.engine.tables import RECORDS

HAND = "7h 8h 9h 4c 4d 4s Ts Js 2c 5d"
OTHERS = card_texts(cards_in(PACK ^ parse_hand(HAND)))


def entered(hand=HAND, pile="Kc Kh Qs", taken="", **more):
    cards = {"hand": hand.split(), "pile": pile.split(), "taken": taken.split()}
    return {"rules": {"preset": "classic"}, "mine": 0, "theirs": 0, **cards, **more}


def others(count):
    return " ".join(OTHERS[:count])


IMPOSSIBLE = {
    "nine cards": (entered(HAND[:-3]), "Your hand has 9 cards. It needs 10"),
    "twelve cards": (entered(f"{HAND} Ac Ad"), "Your hand has 12 cards."),
    "a card in two places": (entered(pile="Kc 7h"), "7h"),
    "they kept eleven": (entered(pile="Ks", taken=others(11)), "cannot have kept 11"),
    "a draw with no pile": (entered(pile=""), "the pile needs at least its top card"),
    "a draw from the stock with no pile": (
        entered(f"{HAND} Ac", ""),
        "must have come from the pile",
    ),
    "too large a stock": (entered(stock=30), "the stock has at most 29 cards"),
    "a dead stock": (entered(stock=2), "fewer than 3 cards in the stock"),
    "a negative stock": (entered(stock=-1), "the deal is already over"),
    "a pile that leaves no stock": (entered(pile=others(30)), "the deal is already over"),
    "a match already won": (entered(theirs=100), "from 0 to 99"),
    "a score below nothing": (entered(mine=-1), "from 0 to 99"),
    "no knock card": (entered(rules={"preset": "oklahoma"}), "the card that set the knock limit"),
    "another knock card than the upcard": (
        entered(pile="5s", rules={"preset": "oklahoma"}, knock_card="Kd"),
        "it is the card that sets",
    ),
    "Mahjong Gin": (entered(rules={"preset": "mahjong"}), "Mahjong Gin cannot be entered"),
}


@pytest.mark.parametrize(("position", "cause"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    page = Page()
    problem = page.ask("check_position", **position)["problem"]
    assert cause in worded(problem)
    assert page.reply("board", start={"entered": position}, line=[])["error"]["message"] == problem


POSSIBLE = {
    "the first upcard": (entered(pile="Qs"), "offer", 31),
    "a draw": (entered(), "draw", 29),
    "a draw after they took the upcard": (entered(pile="Qs", taken="Ac"), "draw", 31),
    "a discard": (entered(f"{HAND} Ac"), "discard", 28),
    "a discard after taking the upcard": (entered(f"{HAND} Ac", "", took=True), "discard", 31),
    "more takes than discards": (entered(pile="Qs", taken="Ac 2d 3d"), "draw", 31),
    "the last draw": (entered(stock=3), "draw", 3),
    "the last discard": (entered(f"{HAND} Ac", stock=2), "discard", 2),
    "the fiftieth card": (entered(stock=2, rules={"set": {"fiftieth_card": True}}), "offer", 2),
    "all ten of theirs known": (entered(pile="Ks", taken=others(10)), "draw", 31),
    "a team game": (entered(rules={"set": {"team_size": 3}}), "draw", 29),
    "the opening with a second pack": (
        entered(pile="", rules={"preset": "oklahoma-match"}, knock_card="7h"),
        "forced-draw",
        32,
    ),
}


@pytest.mark.parametrize(("position", "phase", "stock"), POSSIBLE.values(), ids=POSSIBLE)
def test_a_possible_position_is_ranked_and_can_be_played_out(position, phase, stock):
    page, start, line = Page(), {"entered": position}, []
    board = page.ask("board", start=start, line=line)
    table = board["state"]["table"]
    assert (table["phase"], table["stock"], board["seen"]) == (phase, stock, None)
    assert table["pile"] == page.ask("check_position", **position)["guessed"] + position["pile"]
    deal = entered_from(position).match().in_play
    assert sum(deal.hands) + mask_of(deal.stock) + mask_of(deal.pile) == PACK
    assert audit(entered_from(position).match())
    while board["ranking"]:
        line.append(board["ranking"]["moves"][0]["move"]["action"])
        board = page.ask("board", start=start, line=line)
    assert board["state"]["table"]["showdown"]


def test_a_card_just_taken_cannot_be_thrown_back():
    board = Page().ask("board", start={"entered": entered(f"{HAND} Kd", took=True)}, line=[])
    assert {row["move"]["card"] for row in board["ranking"]["moves"]} == set(HAND.split())


@pytest.mark.parametrize("damage", [{"score": [1]}, {"score": [-1, 0]}, {"pack": HAND}])
def test_a_damaged_puzzle_is_refused(damage):
    staged = {
        "rules": {},
        "score": [0, 0],
        "dealer": 1,
        "pack": f"{HAND} {others(42)}",
        "moves": [],
    }
    assert Page().refusal("board", start={"staged": staged | damage}, line=[]) == "bad_position"


def test_the_knock_card_and_the_score_reach_the_table():
    position = entered(rules={"preset": "oklahoma"}, knock_card="6s", mine=40, theirs=95)
    state = Page().ask("board", start={"entered": position}, line=[])["state"]
    assert (state["table"]["knock_limit"], state["table"]["doubled"]) == (6, True)
    assert state["pad"]["columns"][0]["points"] == [40, 95]


def test_the_best_move_of_an_entered_position_is_seldom_a_mistake_in_the_real_one():
    costs = []
    for number in range(120):
        view = Random(number).choice(list(decisions(number))).view()
        if not view.rules.has_knocking or view.phase != "discard" or view.just_taken is not None:
            continue
        cards = (tuple(cards_in(view.hand)), view.pile, tuple(cards_in(view.opponent_known)))
        score = view.sheet.score[:: 1 - 2 * view.seat]
        copy = Entered(view.rules, *cards, score, knock_card=view.knock_card).match().view()
        assert (copy.stock_size, copy.knock_limit) == (view.stock_size, view.knock_limit)
        options, choice = ranked(view), ranked(copy)[0].action
        costs.append(severity(view, options[0], next(o for o in options if o.action == choice)))
    assert len(costs) > 25
    assert sum(cost >= 800 for cost in costs) <= len(costs) // 10


@pytest.mark.parametrize("name", ["classic", "mahjong", "tedesco-teams"])
def test_another_move_is_tried_from_a_review_and_taken_back(name):
    page, record = Page(), (RECORDS / f"{name}.json").read_text("utf-8")
    page.ask("review", record=record)
    start = {"record": record, "round": 1, "move": 5}
    board = page.ask("board", start=start, line=[])
    assert board["ranking"] == page.ask("review_ranking", round=1, moves=5)

    worst = board["ranking"]["moves"][-1]["move"]["action"]
    later = page.ask("board", start=start, line=[worst])
    assert later["frames"][0]["event"]["seat"] == board["state"]["viewer"]
    assert later["state"]["table"] != board["state"]["table"]
    assert Page().ask("board", start=start, line=[]) == board
    assert page.refusal("board_move", start=start, line=[], action="big-gin")
    assert page.refusal("board", start=start, line=["draw"] * 201) == "too_large"


def test_a_puzzle_shows_every_card_that_has_been_face_up():
    pack = f"{HAND} {others(42)}"
    upcard, first, second = OTHERS[10:13]
    moves = ["take", "discard 5d", "take", "discard Ac", "draw", f"discard {first}", "draw"]
    staged = {
        "rules": {},
        "score": [5, 9],
        "dealer": 1,
        "pack": pack,
        "moves": [*moves, f"discard {second}"],
    }
    assert Page().ask("board", start={"staged": staged}, line=[])["seen"] == {
        "upcard": upcard,
        "i_took": [upcard],
        "i_threw": ["5d", first],
        "they_took": ["5d"],
        "they_threw": ["Ac", second],
    }
