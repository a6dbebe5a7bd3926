"""Choosing an opponent from the ladder."""

import re

from playwright.sync_api import expect

from ginrummy.ai.ladder import LADDER, ladder
from ginrummy.players import level_title
from ginrummy.words import catalogue, worded
from tests.browser.checks import assert_accessible
from tests.browser.shell import Shell
from tests.browser.test_history import HISTORY


def test_a_rung_tells_its_rating_habit_and_record_and_is_chosen_by_keys(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    shell = Shell(page).visit(site)
    shell.stored("summaries", {each["key"]: each for each in HISTORY})
    setup = shell.open("New match")
    radios = setup.get_by_role("group", name="Level").get_by_role("radio")
    expect(radios).to_have_count(len(LADDER))
    lowest = ladder().rungs[0]
    rated = f"Rated {lowest.rating}, give or take {lowest.margin}."
    record = "You have won 30 and lost 10."
    expect(radios.first).to_have_accessible_description(
        f"{rated} {catalogue()['habit.beginner']} {record}"
    )
    assert_accessible(page)

    shell.choose("Mahjong Gin")
    expect(radios.first).to_have_accessible_description(f"{rated} {record}")
    expect(setup).to_contain_text("ratings are from another game")
    radios.first.press("ArrowDown")
    expect(radios.nth(1)).to_have_accessible_description(re.compile("not finished a match"))
    shell.start()
    expect(page.get_by_text(f"against {worded(level_title(LADDER[1]))}")).to_be_visible()
