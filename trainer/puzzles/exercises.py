"""Which positions suit a lesson: its maxim must lead to an answer, and be what the coach says."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ginrummy import Action
from ginrummy.ai.masks import partnered
from ginrummy.ai.threats import held_pairs
from ginrummy.cards import Cards
from ginrummy.coach.reasons import Theme, Why
from ginrummy.melds import solver_for
from ginrummy.play import TAKE, Kind, Phase
from trainer.puzzles.candidates import Candidate, Side

MOST_ANSWERS = 5
_SEVERAL_OUTS = 4
_HIGH_CARD, _HIGH_COUNT = 9, 6
_LATE_STOCK = 16


class Maxim(NamedTuple):
    """`sentences` are those that show it. `leads_to` gives all that its follower might play."""

    side: Side
    sentences: tuple[str, ...]
    leads_to: Callable[[Candidate], list[Action]]


def _card(move: Action) -> Cards:
    return 0 if move.card is None else 1 << move.card


def _moves(at: Candidate, kind: Kind) -> list[Action]:
    return [move for move in (*at.answers, *at.wrong) if move.kind is kind]


def _loose_discards(at: Candidate) -> list[Action]:
    return [move for move in _moves(at, Kind.DISCARD) if _card(move) & at.loose]


def _least(moves: Iterable[Action], measure: Callable[[Action], int]) -> list[Action]:
    measures = {move: measure(move) for move in moves}
    return [move for move, each in measures.items() if each == min(measures.values())]


def _highest(at: Candidate, moves: Iterable[Action]) -> list[Action]:
    return _least(moves, lambda move: at.advice.prospect(move).deadwood)


def _pairs_fed(at: Candidate, move: Action) -> list[Cards]:
    return [] if move.card is None else held_pairs(at.view, move.card)


def _value(at: Candidate, move: Action) -> int:
    return solver_for(at.view.rules).value(_card(move))


def _if_tempted(at: Candidate, moves: list[Action]) -> list[Action]:
    """A maxim teaches nothing where throwing the higher card would avoid the lure anyway."""
    return moves if all(_value(at, at.lure) >= _value(at, move) for move in moves) else []


def _keep_melds(at: Candidate) -> list[Action]:
    loose = _loose_discards(at)
    return _if_tempted(at, loose) if len(loose) > 1 else []


def _shed_high(at: Candidate) -> list[Action]:
    """The highest card must help nothing, or the maxim would be at odds with keeping outs."""
    highest = (move for move in _highest(at, _loose_discards(at)) if _value(at, move) >= _HIGH_CARD)
    return [move for move in highest if not partnered(_card(move), 0) & at.loose]


def _keep_outs(at: Candidate) -> list[Action]:
    most = _least(_loose_discards(at), lambda move: -at.advice.prospect(move).outs.bit_count())
    return _if_tempted(at, _highest(at, most))


def _break_dead_pair(at: Candidate) -> list[Action]:
    return _highest(at, (move for move in _loose_discards(at) if _card(move) & at.why_not.cards))


def _take(at: Candidate) -> list[Action]:
    """The meld must be plain to see, and not need another to be taken apart."""
    plain = not at.why_not.cards & at.view.hand & ~at.loose
    return [TAKE] if plain and not at.advice.prospect(TAKE).knocks else []


def _refuse_pair(at: Candidate) -> list[Action]:
    pairs = at.view.phase is Phase.DRAW and partnered(1 << at.view.pile[-1], 0) & at.loose
    return _moves(at, Kind.DRAW) if pairs else []


def _fewest_ways(at: Candidate) -> list[Action]:
    return _if_tempted(at, _least(_loose_discards(at), lambda move: len(_pairs_fed(at, move))))


def _avoid_their_takes(at: Candidate) -> list[Action]:
    def is_near(move: Action) -> bool:
        return any(pair & at.view.opponent_known for pair in _pairs_fed(at, move))

    # Without the warning, the lure must be a natural discard.
    if at.lure not in _highest(at, _loose_discards(at)):
        return []
    return _highest(at, (move for move in _loose_discards(at) if not is_near(move)))


def _knock(at: Candidate) -> list[Action]:
    return _highest(at, _moves(at, Kind.KNOCK))


def _wait_for_gin(at: Candidate) -> list[Action]:
    outs = {move: at.advice.prospect(move).gin_outs.bit_count() for move in _loose_discards(at)}
    several = (move for move in outs if outs[move] >= _SEVERAL_OUTS)
    return _least(several, lambda move: -outs[move])


def _hold_back(at: Candidate) -> list[Action]:
    high = all(at.advice.prospect(move).deadwood >= _HIGH_COUNT for move in _knock(at))
    return _highest(at, _loose_discards(at)) if high and at.view.stock_size <= _LATE_STOCK else []


MAXIMS: Mapping[Theme, Maxim] = {
    Theme.MELDS: Maxim(Side.DISCARD, ("breaks_meld",), _keep_melds),
    Theme.DEADWOOD: Maxim(Side.DISCARD, ("less_deadwood",), _shed_high),
    Theme.OUTS: Maxim(Side.DISCARD, ("more_outs",), _keep_outs),
    Theme.DEAD_CARDS: Maxim(Side.DISCARD, ("dead_pair",), _break_dead_pair),
    Theme.TAKE: Maxim(Side.TAKE, ("take_melds",), _take),
    Theme.STOCK: Maxim(Side.LEAVE, ("no_meld_but_outs",), _refuse_pair),
    Theme.SAFETY: Maxim(Side.DISCARD, ("more_ways",), _fewest_ways),
    Theme.READING: Maxim(Side.DISCARD, ("near_take", "feeds"), _avoid_their_takes),
    Theme.KNOCK: Maxim(Side.KNOCK, ("knock_early",), _knock),
    Theme.WAIT: Maxim(Side.WAIT, ("wait",), _wait_for_gin),
    Theme.UNDERCUT: Maxim(Side.WAIT, ("undercut",), _hold_back),
    Theme.SCORE: Maxim(Side.KNOCK, ("wins_match",), _knock),
    Theme.ENDGAME: Maxim(Side.DISCARD, ("more_ways", "near_take", "feeds"), _fewest_ways),
}


def _shows(maxim: Maxim, why: Why) -> bool:
    return why.said[0]["code"].removeprefix("reason.") in maxim.sentences


def is_exercise(at: Candidate) -> bool:
    if len(at.answers) > MOST_ANSWERS or not at.asks_something or not at.theme:
        return False
    maxim = MAXIMS[at.theme]
    # A lesson on discards comes before those on knocking.
    if at.side is not maxim.side or (at.side is Side.DISCARD and _moves(at, Kind.KNOCK)):
        return False
    followed, answers = set(maxim.leads_to(at)), set(at.answers)
    # Answers that the maxim does not lead to would blur it, most of all a discard beside a knock.
    return (
        at.answers[0] in followed
        and followed <= answers
        and len(answers - followed) <= 1
        and len({move.kind for move in answers}) == 1
        and (at.theme is Theme.MELDS or not _card(at.lure) & ~at.loose)
        and _shows(maxim, at.why_not)
        # Where every loose card is an answer, the best is told from another of them.
        and (at.theme is Theme.MELDS or _shows(maxim, at.why_best))
    )
