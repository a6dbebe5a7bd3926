"""Who sits at a match: seating them, what each is called, and the bot that plays for a computer."""

import re
from collections.abc import Sequence

from .ai.bot import Bot
from .ai.ladder import LADDER
from .ai.levels import BOT_NAMES, release_for
from .ai.released import released_bot
from .errors import GinError
from .fields import plain_text
from .match.record import LONGEST_NAME, Player, Record, Teams, player_seed
from .messages import Message, Param, say
from .rules import Rules
from .sheet import SEATS, Seat, other

# Typed, these would pass for what a player with no name is called.
_STOCK_NAME = re.compile(rf"(you|player|{'|'.join(LADDER)})( [0-9]+)?")


def seated(rules: Rules, name: str, level: str | None, seed: int) -> Player:
    """A person, or a computer that knows the rules: today's version of a level, or one named."""
    if level is None:
        return Player(name, seed=seed)
    level, version = release_for(level, rules)
    return Player(name, level, version, seed)


def seat_players(rules: Rules, players: Sequence[Player], seed: str | None) -> Teams:
    """Teams led by these two players, and filled with computers of the level that is playing."""
    levels = [player.level or None for player in players]
    if rules.team_size > 1 and not any(levels):
        raise GinError("teams_need_computers", say("error.teams_need_computers"))

    def member(side: Seat, place: int) -> Player:
        name = "" if place else plain_text(players[side].name.strip(), "name", LONGEST_NAME)
        level = levels[side] or (levels[other(side)] if place else None)
        return seated(rules, name, level, player_seed(seed, side, place))

    first, second = (tuple(member(side, n) for n in range(rules.team_size)) for side in SEATS)
    return first, second


def signed(record: Record, name: str) -> Record:
    """The record with this name for its one person, unless they have a name or there are two."""
    if len(record.people) != 1:
        return record
    name = plain_text(name.strip(), "name", LONGEST_NAME)
    first, second = (
        (leader if leader.level or leader.name else leader._replace(name=name), *others)
        for leader, *others in record.teams
    )
    return record._replace(teams=(first, second))


def bot_of(player: Player) -> Bot | None:
    """The very bot that a record names; None for a person, or a version that was never released."""
    if player.level is None or player.version is None:
        return None
    return released_bot(player.level, player.version)


def lineup(record: Record) -> str:
    """All that fixes the computers' play, for a witness to note. Pages store this text."""
    # A version that was never released turns to "mixed" in play, so those two read alike.
    return "; ".join(
        f"{side}.{place} {player.level} {player.version if bot_of(player) else '?'} {player.seed}"
        for side, team in enumerate(record.teams)
        for place, player in enumerate(team)
        if player.level
    )


def todays_level(level: str | None) -> str:
    """The level itself if it is still offered, and otherwise the strongest."""
    return level if level is not None and level in BOT_NAMES else LADDER[-1]


def level_title(level: str) -> Message:
    return say(f"level.{level}.title")


def number_of(record: Record, side: Seat, place: int) -> int | None:
    """The side or the place in a team that tells a player from another, where a name does not."""
    player, opposite = record.teams[side][place], record.teams[other(side)][place]
    if player.name:
        return side + 1 if player.name.lower() == opposite.name.lower() else None
    if player.level is None:
        return side + 1 if len(record.people) == len(SEATS) else None
    if len(record.teams[side]) > 1:
        return place + 1
    return side + 1 if player.level == opposite.level and not opposite.name else None


def name_of(record: Record, side: Seat, place: int = 0) -> Param:
    """What a player is called. A test holds the page's `playerName` to this."""
    player, number = record.teams[side][place], number_of(record, side, place)
    name: Param
    if player.level is not None:
        name = player.name or (
            level_title(player.level) if player.level in LADDER else player.level
        )
    elif not player.name:
        return say("player.you") if number is None else say("player.numbered", number=number)
    elif _STOCK_NAME.fullmatch(player.name.lower()):
        name = say("player.lookalike", name=player.name)
    else:
        name = player.name
    return name if number is None else say("player.member", name=name, number=number)
