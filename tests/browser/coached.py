"""Set deals for the coach, whose grades cannot depend on its net, and the way to its screens."""

import json

from playwright.sync_api import expect

from ginrummy import parse_action
from ginrummy.cards import card_name
from ginrummy.match.record_json import read_record, write_record
from ginrummy.notation import parse_cards
from ginrummy.session import Session
from ginrummy.words import worded
from tests.browser.shell import Shell
from tests.engine.tables import RECORDS, stacked_record

MINE = "7h 8h 9h 4c 4d 4s 9s Ts Js Kd"
THEIRS = "8c 8d 2c 2d 2h 5c 5d 5h Ah Kh"
UPCARD = "Qs"
BLUNDER = "Discard the eight of hearts"


def gin_in_hand(**table):
    """The player has taken the upcard, and discarding the king of diamonds is gin."""
    return stacked_record(MINE, THEIRS, UPCARD, moves=["take"], **table)


def thrown_gin():
    """A finished match of one deal, in which that gin is thrown away and the computer knocks."""
    record = read_record(gin_in_hand())
    session = Session(record._replace(match=record.match._replace(round_limit=1)))
    session.act(parse_action("discard 8h"))
    session.play_out()
    return write_record(session.record)


def first_round(name):
    """A saved record, cut back to the showdown of its first round."""
    record = json.loads((RECORDS / f"{name}.json").read_text("utf-8"))
    del record["deals"][record["rules"]["team_size"] :]
    return record


class Coached(Shell):
    def __init__(self, page, by="mouse"):
        super().__init__(page, by)
        self.slip = page.locator(".slip")
        self.notes = self.dialog.locator(".position")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def switch_on(self, *settings):
        panel = self.open("Settings")
        for name in settings:
            panel.get_by_role("switch", name=name, exact=True).check()
        self.close()

    def learn(self, item):
        """Choose from the Learn screen."""
        self.open("Learn").get_by_role("button", name=item).first.click()

    def enter(self, place, cards):
        """Tap cards into one list of the position that is being entered."""
        self.dialog.get_by_role("radio", name=place).check()
        for card in parse_cards(cards):
            self.dialog.get_by_role("button", name=worded(card_name(card))).click()

    def review(self, record):
        """Open a record's review from a file."""
        self.open("Your data")
        self.import_file(record)
        self.press("Review")
        expect(self.dialog.get_by_role("slider")).to_be_visible()

    def judged(self):
        """Wait until the open review has judged every move."""
        expect(self.dialog.locator(".account")).to_be_visible()

    def faces(self):
        """How many cards lie face up on the topmost table."""
        return self.player.table.locator(".card-face")
