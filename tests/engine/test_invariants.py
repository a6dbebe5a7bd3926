"""What must hold under every preset, and under random mixtures of rule values."""

import json
from functools import cache
from random import Random

import pytest

from ginrummy import Action, GinError, legal_actions, parse_action
from ginrummy.ai.levels import BOT_NAMES
from ginrummy.arena.positions import position_fields, position_json, read_position
from ginrummy.cards import cards_in, mask_of
from ginrummy.match.record import Player
from ginrummy.match.record_json import read_record, write_record
from ginrummy.match.shuffle import Pack
from ginrummy.page.match import update_json
from ginrummy.page.operations.coaching import Coach
from ginrummy.page.operations.playing import Matches
from ginrummy.play import Kind, apply
from ginrummy.play.referee import check
from ginrummy.session import Session
from tests.engine.random_play import EVERY_KIND_OF_RULES, erratic, stalling

pytestmark = pytest.mark.parametrize("kind", EVERY_KIND_OF_RULES)


@cache
def played(kind):
    """Up to three rounds of erratic play, or for a family one that runs to the fiftieth card."""
    players = [Player("A"), Player("B")]
    session = Session.between_bots(EVERY_KIND_OF_RULES[kind], players, kind)
    rounds, player = (1, stalling) if kind.startswith("family") else (3, erratic)
    session = Session(session.record._replace(match=session.match._replace(round_limit=rounds)))
    session.play_out((player, player))
    return session.record


def moments(kind):
    """The match before each move of the first table's deals, with the move."""
    whole = played(kind).match
    for index in whole.open_first_tables():
        match = whole.rewound(index, 0)
        for event in whole.deals[index].deal.events:
            yield match, event.action
            match = match.playing(event.action)


def test_all_52_cards_are_always_somewhere(kind):
    for match, action in moments(kind):
        deal = apply(match.in_play, action)
        face_down = [action.card] if action.kind in (Kind.KNOCK, Kind.PILE_KNOCK) else []
        held = [*deal.hands, *(meld.cards for meld in deal.melds)]
        cards = [*deal.stock, *deal.pile, *face_down, *(c for mask in held for c in cards_in(mask))]
        assert sorted(cards) == list(range(52))


def test_a_move_is_accepted_just_when_it_is_listed_and_an_error_changes_nothing(kind):
    random, record = Random(kind), played(kind)
    for match, _ in moments(kind):
        view = match.view()
        listed = legal_actions(view)
        assert [parse_action(str(action)) for action in listed] == listed
        assert [check(view, action)._replace(spread=()) for action in listed] == listed

        session = Session(record._replace(match=match))
        before = session.record, session.revision
        held, buried = cards_in(view.hand), [*view.pile[:-1], cards_in(view.unseen)[0]]
        card = random.choice([*held, random.randrange(52)])
        few = mask_of(random.sample(held, min(len(held), random.choice([1, 3]))))
        for action in (
            *(Action(each) for each in (Kind.PASS, Kind.TAKE, Kind.DRAW, Kind.BIG_GIN)),
            Action(Kind.DISCARD, card),
            Action(Kind.KNOCK, card),
            Action(Kind.TAKE, taken=random.choice(buried)),
            Action(Kind.PILE_KNOCK, card, random.choice(buried)),
            Action(Kind.MELD, cards=few),
            Action(Kind.LAY_OFF, cards=few, onto=random.randrange(3)),
        ):
            if action not in listed:
                with pytest.raises(GinError):
                    session.act(action)
        assert (session.record, session.revision) == before


def test_a_record_replays_to_the_same_match(kind):
    record = played(kind)
    again = read_record(write_record(record))
    assert again.match == record.match
    assert write_record(again) == write_record(record)


def with_unseen_cards_swapped(match, seat, random):
    """The same moves from another pack, in which the cards that the seat has not seen are mixed."""
    pack, deal, _ = match.deals[-1]
    unseen = cards_in(match.view(seat).unseen)
    relabel = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    cards = tuple(relabel.get(card, card) for card in pack.order())
    earlier = match._replace(deals=match.deals[:-1], first_dealer=match.deals[0].deal.dealer)
    twin = earlier.dealing(Pack(cards=cards, knock_card=deal.knock_card))
    for event in deal.events:
        twin = twin.playing(event.action)
    return twin


def advice_and_move(record, match):
    """What the page is told by the coach, and what the champion plays, given the whole match."""
    matches, session = Matches(), Session(record._replace(match=match))
    matches.session = lambda _: session
    request = {"revision": 0, "viewer": match.in_play.turn}
    advice = Coach(matches).hint(request), Coach(matches).aids(request)

    champions = Session.between_bots(match.rules, [Player("", "champion")] * 2, "swap").record.teams
    computers = Session(record._replace(match=match, teams=champions))
    computers.step()
    return advice, computers.match.deals[-1].deal.events[-1].action


def test_swapping_unseen_cards_changes_nothing_that_a_seat_is_shown(kind):
    random, record, differed = Random(kind), played(kind), 0
    chosen = [
        match
        for number, (match, _) in enumerate(moments(kind))
        if number < 4 or number % 9 == 0 or match.view().last_card
    ]
    for match in chosen:
        for seat in (0, 1):
            try:
                twin = with_unseen_cards_swapped(match, seat, random)
            except GinError as error:
                # The opponent's take was legal only with the cards that they really held.
                assert error.code in ("cannot_play_deepest", "cannot_knock")  # noqa: PT017
                continue
            differed += twin.in_play.hands != match.in_play.hands
            assert twin.view(seat) == match.view(seat)
            for viewer in (seat, None):
                ours, theirs = (
                    update_json(Session(record._replace(match=each)), viewer, moved=True)
                    for each in (match, twin)
                )
                assert ours == theirs
            if seat == match.in_play.turn:
                assert advice_and_move(record, twin) == advice_and_move(record, match)
    assert differed >= len(chosen)


def test_a_position_says_all_that_the_view_does(kind):
    for match, _ in list(moments(kind))[::7]:
        view = match.view()
        text = json.dumps(position_json(view))
        if not view.rules.has_knocking:
            with pytest.raises(GinError, match="Mahjong"):
                read_position(position_fields(text), "classic", {})
            continue
        read = read_position(position_fields(text), "classic", {})
        assert position_json(read) == position_json(view)
        for name in ("rules", "hand", "pile", "unseen", "opponent_known", "knock_limit", "phase"):
            assert getattr(read, name) == getattr(view, name)


def test_every_bot_ends_its_deals_legally(kind):
    rules = EVERY_KIND_OF_RULES[kind].changed({"team_size": 1})
    # Each kind of rules takes half of the bots, so each bot meets many kinds.
    names = Random(kind).sample(BOT_NAMES, 8)
    for first, second in zip(names[::2], names[1::2], strict=True):
        session = Session.begin(rules, [Player("", first), Player("", second)], kind + first, 1)
        session.play_out()
        assert session.match.deals[0].deal.outcome is not None
