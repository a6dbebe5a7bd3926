"""`ginrummy advise`"""

from argparse import ArgumentParser, Namespace
from itertools import islice

from ..ai.forecasts import forecasts
from ..ai.levels import bot
from ..arena.positions import position_fields, read_position, warnings_about
from ..cards import card_text
from ..coach.appraisal import WHOLE, appraiser_for
from ..errors import GinError
from ..fields import Json
from ..match.shuffle import derived
from ..melds import arrangement_text, solver_for
from ..play import Phase, SeatView
from ..play.knocking import hand_after
from ..play.referee import check
from ..play.spreads import spread_of
from .inputs import (
    add_level_option,
    add_rule_options,
    chosen_rules,
    input_lines,
    rule_changes,
    within_limit,
)
from .text import print_json

SUMMARY = "Answer positions, one a line on standard input, with the computer's move."

_MOST_WARNINGS = 10


def configure(parser: ArgumentParser) -> None:
    add_level_option(parser, "champion")
    add_rule_options(parser)


def run(options: Namespace) -> None:
    chosen_rules(options)
    for _, line in input_lines():
        answer = _reply(line, options)
        if options.json:
            print_json(answer)
        else:
            warning = f" Warning: {answer['warning']}" if "warning" in answer else ""
            print(_sentence(answer) + warning, flush=True)


def _reply(line: str, options: Namespace) -> Json:
    warning = ""
    try:
        # No text of a position is kept, so bad bytes in a field that is ignored do no harm.
        fields = position_fields(within_limit(line))
        warning = " ".join(islice(warnings_about(fields), _MOST_WARNINGS))
        answer = _answer(read_position(fields, options.rules, rule_changes(options)), options.level)
    except GinError as error:
        answer = error.as_json()
    return {**answer, "warning": warning} if warning else answer


def _answer(view: SeatView, level: str) -> Json:
    seed = int(derived(view.dealt, view.hand, len(view.moves))[:12], 16)
    action = check(view, bot(level)(view, seed))
    answer: Json = {"action": str(action._replace(spread=()))}
    if action.spread:
        spread = spread_of(solver_for(view.rules), hand_after(view.hand, action), action.spread)
        answer["spread"] = arrangement_text(spread)
    appraiser = appraiser_for(view.rules)
    values = appraiser.action_values(view)
    answer["win_chance"] = max(values.values()) / WHOLE
    answer["values"] = {str(each): chance / WHOLE for each, chance in values.items()}
    answer["forecasts"] = {
        str(each): {ending: chance / WHOLE for ending, chance in forecast.items()}
        for each, forecast in forecasts(view).items()
    }
    if view.phase is Phase.DISCARD:
        risks = appraiser.danger(view)
        answer["danger"] = {card_text(card): risk / WHOLE for card, risk in risks.items()}
    return answer


def _sentence(answer: Json) -> str:
    if "error" in answer:
        return f"Error: {answer['error']['message']}"
    spread = f", spreading {answer['spread']}" if "spread" in answer else ""
    return f"{answer['action']}{spread} (chance of the match: {answer['win_chance']:.0%})"
