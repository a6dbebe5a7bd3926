"""Naming a released bot by its version: `beginner-2`, or `club@planner-1` where bots share one."""

import re

from ..errors import GinError, quoted
from ..messages import say
from ..rules import Rules
from .released import RELEASED


def release_named(name: str) -> tuple[str, str] | None:
    """The level and version that a name gives, or None if it is not the name of a version."""
    if any(name == level for level, _ in RELEASED):
        return None
    level, at, version = name.rpartition("@")
    if not at:
        sharing = [release for release in RELEASED if release[1] == version]
        if len(sharing) > 1:
            names = ", ".join(map("@".join, sharing))
            raise GinError("ambiguous_version", say("error.shared_version", name=name, names=names))
        if sharing:
            return sharing[0]
        # `purist-1` is then refused with the versions that it may have meant.
        level = name.partition("-")[0] if re.fullmatch(r"[a-z]+-[0-9].*", name) else ""
    versions = [each for owner, each in RELEASED if owner == level]
    if versions and version not in versions:
        names = ", ".join(versions)
        said = say("error.unknown_version", level=level, version=quoted(version), names=names)
        raise GinError("unknown_level", said)
    return (level, version) if versions else None


def require_playing(level: str, version: str, rules: Rules) -> None:
    """Refuse rules that a released bot was not made for."""
    released = RELEASED[level, version]
    if released.play != rules.play:
        said = say("error.other_play", version=version, play=released.play)
        raise GinError("rules_unknown_to_bot", said)
    released.require_known(rules)
