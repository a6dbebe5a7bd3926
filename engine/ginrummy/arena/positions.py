"""A position: what one player has seen, as the JSON that `advise` reads and `arena` writes."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from ..cards import by_rank, card_text, cards_text
from ..errors import GinError, quoted
from ..fields import Fields, Json
from ..match.staged import score_range, sheet_at
from ..notation import parse_card, parse_hand, words_in
from ..play import DRAW, Deal, Event, Kind, Phase, SeatView, parse_action, view_of
from ..presets import DEFAULT_PRESET, PRESETS, preset, preset_name
from ..rules import HAND_SIZE, Rules
from ..sheet import SEATS, Result, Sheet, other, pair_for
from ..sheet_text import parse_sheet, result_text, rounds_in
from .imagine import ME, after_seen_move, deal_as_seen

LONGEST_POSITION = 100_000

_DEALERS = {"me": ME, "opponent": other(ME)}
_FIELDS = ("rules", "set", "score", "rounds", "dealer", "hand", "upcard", "knock_card", "moves")


def position_fields(text: str) -> Fields:
    return Fields.parse(text, "bad_position", "The position", LONGEST_POSITION)


def warnings_about(fields: Fields) -> Iterator[str]:
    """What was given, and will make no difference to the answer."""
    for name in fields.values:
        if name not in _FIELDS:
            guesses = get_close_matches(name.lower(), _FIELDS, n=1)
            advice = f": did you mean {quoted(guesses[0])}?" if guesses else "."
            yield f"The unknown field {quoted(name)} was ignored{advice}"
    if None not in (fields.values.get("score"), fields.values.get("rounds")):
        yield "The field 'score' was ignored, as 'rounds' is given."


def read_position(
    fields: Fields, default_preset: str, default_changes: Mapping[str, str]
) -> SeatView:
    """The view of a position in which it is my turn. Its own rules come before the defaults."""
    name, changes = fields.optional("rules", str), fields.optional("set", dict) or {}
    rules = preset(name or default_preset, **{**default_changes, **changes})
    if not rules.has_knocking:
        raise GinError("not_in_these_rules", "A position cannot describe Mahjong Gin.")
    sheet, deal = _read_sheet(fields, rules), _read_deal(fields, rules)
    if sheet.winner is not None:
        raise GinError("match_over", "At that score the match is already over.")
    if deal.phase is Phase.OVER:
        raise GinError("deal_over", "After those moves the deal is over.")
    if deal.turn != ME:
        raise GinError("not_your_turn", "After those moves it is the opponent's turn.")
    return view_of(deal, ME, sheet)


def _read_sheet(fields: Fields, rules: Rules) -> Sheet:
    if fields.holds("rounds", list):
        return parse_sheet(fields.items("rounds", str), rules)
    rounds = fields.optional("rounds", str)
    if rounds is not None:
        return parse_sheet(rounds_in(rounds), rules)

    score = [0, 0] if fields.optional("score", list) is None else fields.items("score", int)
    possible = score_range(rules)
    if len(score) != len(SEATS) or not all(points in possible for points in score):
        raise fields.refusal(
            f'"score" must be mine and theirs, each from {possible[0]} to {possible[-1]}.'
        )
    return sheet_at(rules, (score[0], score[1]))


def _read_deal(fields: Fields, rules: Rules) -> Deal:
    dealer = fields.get("dealer", str).strip().lower()
    if dealer not in _DEALERS:
        raise fields.refusal('"dealer" must be "me" or "opponent".')
    listed = fields.holds("hand", list)
    hand = parse_hand(" ".join(fields.items("hand", str)) if listed else fields.get("hand", str))
    size = HAND_SIZE + (rules.eleven_card_deal and _DEALERS[dealer] != ME)
    if hand.bit_count() != size:
        raise fields.refusal(f'"hand" must be the {size} cards as dealt, not {hand.bit_count()}.')
    turned = None
    if rules.eleven_card_deal and fields.values.get("upcard") is not None:
        raise fields.refusal('There is no "upcard" with eleven_card_deal.')
    if rules.knock_pack or not rules.eleven_card_deal:
        turned = parse_card(fields.get("knock_card" if rules.knock_pack else "upcard", str))

    deal = deal_as_seen(rules, _DEALERS[dealer], hand, turned)
    for number, move in enumerate(fields.items("moves", str), 1):
        try:
            verb, *rest = words_in(move.lower()) or [""]
            if verb == Kind.DRAW and rest:
                deal = after_seen_move(deal, DRAW, parse_card(" ".join(rest)))
            else:
                deal = after_seen_move(deal, parse_action(move), None)
        except GinError as error:
            whose = "yours" if deal.turn == ME else "the opponent's"
            raise error.at(f"Move {number}, {whose}") from None
    return deal


def position_json(view: SeatView) -> Json:
    """A view as a position, with its own side as A."""
    name = preset_name(view.rules) or DEFAULT_PRESET
    usual = PRESETS[name].values()
    changes = {key: value for key, value in view.rules.values().items() if value != usual[key]}
    # Some changes bring others with them unless those are given too.
    if preset(name, **changes) != view.rules:
        changes = view.rules.values()

    def mine_first(result: Result) -> Result:
        winner = None if result.winner is None else result.winner ^ view.seat
        return result._replace(winner=winner, points=pair_for(view.seat, *result.points))

    position: Json = {"rules": name, "set": changes}
    if view.rules.sheet == "first":
        position["score"] = pair_for(view.seat, *view.sheet.totals)
    else:
        position["rounds"] = " ".join(
            "+".join(result_text(mine_first(table)) for table in played.tables)
            for played in view.sheet.rounds
        )
    position["dealer"] = "me" if view.dealer == view.seat else "opponent"
    position["hand"] = cards_text(by_rank(view.dealt))
    if view.upcard is not None:
        position["upcard"] = card_text(view.upcard)
    elif view.knock_card is not None:
        position["knock_card"] = card_text(view.knock_card)
    position["moves"] = [_move_text(event) for event in view.moves]
    return position


def _move_text(event: Event) -> str:
    if event.action.kind is Kind.DRAW and event.gained:
        return f"draw {cards_text(by_rank(event.gained))}"
    return str(event.action)
