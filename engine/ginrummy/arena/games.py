"""Playing the games. Each pack is played twice, with the bots changing seats."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from ..ai.levels import BOT_NAMES, is_bot, release_for
from ..errors import GinError, quoted
from ..match.record import Player
from ..match.record_json import write_record
from ..rules import Rules
from ..session import Session
from ..sheet import Seat
from .outside import Forfeit, OutsideBot, command_bot, command_words, python_bot, require_function
from .workers import naming_signals, start_worker

COMMAND_PREFIX = "cmd:"
# Even bots that move at random win about one deal in 25.
DEAD_DEALS_NOTED, MOST_DEAD_DEALS = 100, 300


class Contest(NamedTuple):
    """Each bot is a level, a released version, `FILE.py:FUNCTION`, or `cmd:` and a command line."""

    bots: tuple[str, str]
    rules: Rules
    seed: str
    timeout: float


class Game(NamedTuple):
    """`winner` and `forfeit_by` index the contest's bots, and one of them is None."""

    number: int
    winner: int | None
    forfeit_by: int | None
    reason: str
    record: str


def _require_playable(name: str, contest: Contest) -> None:
    if is_bot(name):
        release_for(name, contest.rules)
    elif name.startswith(COMMAND_PREFIX):
        if not contest.rules.has_knocking:
            raise GinError("not_in_these_rules", "An outside command cannot play Mahjong Gin.")
        try:
            program, *_ = command_words(name.removeprefix(COMMAND_PREFIX))
        except ValueError:
            raise GinError("unknown_bot", f"{quoted(name)} is not a whole command.") from None
        if shutil.which(program) is None:
            raise GinError("unknown_bot", f"There is no program {quoted(program)} to run.")
    elif Path(name.rpartition(":")[0]).is_file():
        require_function(name, contest.timeout)
    else:
        raise GinError(
            "unknown_bot",
            f"{quoted(name)} is not a level ({', '.join(BOT_NAMES)}), a released version, "
            f"an existing FILE.py:FUNCTION or {COMMAND_PREFIX}COMMAND.",
        )


# A worker's outside bots, by index and seat. With one process for each seat, a bot that remembers
# cannot meet a hand that it held in the other game of the pair.
_running: dict[tuple[int, Seat], OutsideBot] = {}


def _outside_bot(contest: Contest, index: int, seat: Seat) -> OutsideBot | None:
    name = contest.bots[index]
    if is_bot(name):
        return None
    if name.startswith(COMMAND_PREFIX):
        bot = command_bot(name.removeprefix(COMMAND_PREFIX), contest.timeout)
    else:
        bot = python_bot(name, contest.timeout)
    return _running.setdefault((index, seat), bot)


def _close_bots() -> None:
    for bot in _running.values():
        bot.close()


def _play_out(session: Session, bots: Sequence[OutsideBot | None], number: int) -> None:
    dead = 0
    while not session.match.over:
        dead = dead + 1 if session.play_deal(bots).winner is None else 0
        if dead == DEAD_DEALS_NOTED:
            note = f"{dead} dead deals in a row; at {MOST_DEAD_DEALS} the arena stops."
            print(f"Game {number + 1}: {note}", file=sys.stderr, flush=True)
        if dead == MOST_DEAD_DEALS:
            raise GinError(
                "stalemate",
                f"Neither bot went out in {dead} deals in a row, so the game cannot be decided.",
            )


def play_game(task: tuple[Contest, int]) -> Game:
    contest, number = task
    pack, swap = divmod(number, 2)
    by_seat = [swap, 1 - swap]
    names = [contest.bots[index] for index in by_seat]
    players = [Player(name, name if is_bot(name) else None) for name in names]
    session = Session.between_bots(contest.rules, players, f"{contest.seed}/{pack}")
    bots = [_outside_bot(contest, index, seat) for seat, index in enumerate(by_seat)]
    try:
        _play_out(session, bots, number)
    except GinError as error:
        raise error.at(f"Game {number + 1}") from None
    except Forfeit as forfeit:
        seat = session.match.require_deal().turn
        session.resign(seat)
        return Game(number, None, by_seat[seat], str(forfeit), write_record(session.record))
    winner = by_seat[session.match.winner == 1]
    return Game(number, winner, None, "", write_record(session.record))


def play_games(contest: Contest, count: int, jobs: int) -> Iterator[Game]:
    """Games as they finish. The results do not depend on the number of jobs."""
    for name in contest.bots:
        _require_playable(name, contest)
    tasks = ((contest, number) for number in range(count))
    with Pool(min(jobs, count), start_worker, (_close_bots,)) as pool, naming_signals():
        yield from pool.imap_unordered(play_game, tasks)
