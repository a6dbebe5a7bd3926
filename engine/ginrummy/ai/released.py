"""Every bot that has been released, so that old matches play on and old deals can be checked.

A record names its bot by level and version. Rows are never removed, and only `known_in` may rise.
"""

from collections.abc import Mapping

from ..errors import GinError
from ..messages import say
from ..play import Action, SeatView
from ..rules import Rules, later_values, rule_name
from . import styles
from .baseline import Simple
from .bot import Bot
from .champion import Champion
from .first.players import FirstChampion, FirstLapsing
from .handwritten import handwritten
from .lapses import Lapsing, beginner, beginners_habit
from .last_card import last_card_move
from .mahjong import Planner, greedy
from .mahjong_net.player import MahjongChampion, MahjongLapsing
from .styles import Styled

SECOND_NET = "59939e15326c"
MAHJONG_NET = "cbacebff079c"


class ReleasedBot:
    """A bot that keeps to what it was made for: one kind of play, and the rule values of its day.

    `known_in` is the newest record format whose rule values it reads.
    """

    def __init__(self, choose: Bot, play: str, *, known_in: int) -> None:
        self.choose, self.play, self.known_in = choose, play, known_in
        self._accepted: Rules | None = None

    @property
    def net(self) -> str | None:
        """The name of the weights that it needs, if any."""
        return getattr(self.choose, "net", None)

    def unknown_values(self, rules: Rules) -> list[str]:
        """The names of the rule values that it cannot play by."""
        return ["play"] if rules.play != self.play else later_values(rules, self.known_in)

    def __call__(self, view: SeatView, seed: int, /) -> Action:
        # A match keeps one Rules object, so it is looked over once and not at every move.
        if view.rules is not self._accepted:
            self.require_known(view.rules)
            self._accepted = view.rules
        return (
            last_card_move(self.choose, view, seed) if view.last_card else self.choose(view, seed)
        )

    def require_known(self, rules: Rules) -> None:
        unknown = self.unknown_values(rules)
        if unknown:
            said = say("error.rules_unknown_to_bot", rules={"all": [*map(rule_name, unknown)]})
            raise GinError("rules_unknown_to_bot", said)


RELEASED: Mapping[tuple[str, str], ReleasedBot] = {
    ("simple", "simple-1"): ReleasedBot(Simple(), "knock", known_in=3),
    ("simple-gin", "simple-1"): ReleasedBot(Simple(knock_at=0), "knock", known_in=3),
    ("simple-5", "simple-1"): ReleasedBot(Simple(knock_at=5), "knock", known_in=3),
    ("handwritten", "handwritten-1"): ReleasedBot(handwritten, "knock", known_in=3),
    ("beginner", "beginner-2"): ReleasedBot(beginners_habit, "knock", known_in=3),
    ("casual", "casual-2-d2e48651535c"): ReleasedBot(
        FirstLapsing("d2e48651535c", percent=80, worst=45), "knock", known_in=3
    ),
    ("club", "club-2-d2e48651535c"): ReleasedBot(
        FirstLapsing("d2e48651535c", percent=60, worst=28), "knock", known_in=3
    ),
    ("expert", "expert-2-d2e48651535c"): ReleasedBot(
        FirstLapsing("d2e48651535c", percent=42, worst=17), "knock", known_in=3
    ),
    ("champion", "champion-1-d2e48651535c"): ReleasedBot(
        FirstChampion("d2e48651535c"), "knock", known_in=3
    ),
    ("beginner", "beginner-3"): ReleasedBot(beginner, "knock", known_in=3),
    ("casual", f"casual-3-{SECOND_NET}"): ReleasedBot(
        Lapsing(SECOND_NET, percent=80, worst=45), "knock", known_in=3
    ),
    ("club", f"club-3-{SECOND_NET}"): ReleasedBot(
        Lapsing(SECOND_NET, percent=60, worst=28), "knock", known_in=3
    ),
    ("expert", f"expert-3-{SECOND_NET}"): ReleasedBot(
        Lapsing(SECOND_NET, percent=42, worst=17), "knock", known_in=3
    ),
    ("champion", f"champion-2-{SECOND_NET}"): ReleasedBot(
        Champion(SECOND_NET), "knock", known_in=3
    ),
    ("sprinter", f"sprinter-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.knocks_at_once), "knock", known_in=3
    ),
    ("purist", f"purist-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.waits_for_gin), "knock", known_in=3
    ),
    ("lurker", f"lurker-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.lies_low), "knock", known_in=3
    ),
    ("hoarder", f"hoarder-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.hoards_high_pairs, forgetful=True), "knock", known_in=3
    ),
    ("magpie", f"magpie-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.speculates), "knock", known_in=3
    ),
    ("miser", f"miser-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.withholds), "knock", known_in=3
    ),
    ("dreamer", f"dreamer-1-{SECOND_NET}"): ReleasedBot(
        Styled(SECOND_NET, styles.unbiased, forgetful=True), "knock", known_in=3
    ),
    ("simple", "greedy-1"): ReleasedBot(greedy, "mahjong", known_in=3),
    ("simple-gin", "greedy-1"): ReleasedBot(greedy, "mahjong", known_in=3),
    ("simple-5", "greedy-1"): ReleasedBot(greedy, "mahjong", known_in=3),
    ("handwritten", "planner-1"): ReleasedBot(Planner(), "mahjong", known_in=3),
    ("beginner", "planner-1"): ReleasedBot(Planner(lapses=100), "mahjong", known_in=3),
    ("casual", "planner-1"): ReleasedBot(Planner(lapses=75), "mahjong", known_in=3),
    ("club", "planner-1"): ReleasedBot(Planner(lapses=50), "mahjong", known_in=3),
    ("expert", "planner-1"): ReleasedBot(Planner(lapses=25), "mahjong", known_in=3),
    ("champion", "planner-1"): ReleasedBot(Planner(), "mahjong", known_in=3),
    ("miser", "planner-1"): ReleasedBot(Planner(lapses=36), "mahjong", known_in=3),
    ("magpie", "planner-1"): ReleasedBot(Planner(lapses=67), "mahjong", known_in=3),
    ("hoarder", "planner-1"): ReleasedBot(Planner(lapses=58), "mahjong", known_in=3),
    ("dreamer", "planner-1"): ReleasedBot(Planner(lapses=42), "mahjong", known_in=3),
    ("lurker", "planner-1"): ReleasedBot(Planner(lapses=30), "mahjong", known_in=3),
    ("purist", f"mahjong-1-{MAHJONG_NET}"): ReleasedBot(
        MahjongLapsing(MAHJONG_NET, percent=50), "mahjong", known_in=3
    ),
    ("sprinter", f"mahjong-1-{MAHJONG_NET}"): ReleasedBot(
        MahjongLapsing(MAHJONG_NET, percent=20), "mahjong", known_in=3
    ),
    ("champion", f"mahjong-1-{MAHJONG_NET}"): ReleasedBot(
        MahjongChampion(MAHJONG_NET), "mahjong", known_in=3
    ),
}


def released_bot(level: str, version: str) -> Bot | None:
    """The bot that a record names, whatever today's levels are; None if it was never released."""
    return RELEASED.get((level, version))
