"""Hints and aids."""

import json
import re

from playwright.sync_api import expect

from ginrummy import preset
from tests.browser.checks import assert_accessible
from tests.browser.coached import MINE, THEIRS, UPCARD, Coached, gin_in_hand
from tests.engine.tables import RECORDS, one_deal_from_the_end, stacked_record

AIDS = ("Card chart", "Danger of each discard", "Chance of winning")

# The least space between the numbers of one row of the chart, in pixels.
NARROWEST_GAP = """(chart) => Math.min(...[...chart.querySelectorAll("[role=img]")].map((cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    return cell.closest("td").offsetWidth + 1 - text.getBoundingClientRect().width;
}))"""


def test_a_hint_names_and_marks_the_best_move_and_is_recorded(phone, site):
    app = Coached(phone, "touch").visit(site)
    # Gin wins this match outright, so nothing else can be as good.
    app.resume(gin_in_hand(rules=preset(target=50)))
    app.settle()
    places = [app.player.control(name).bounding_box() for name in ("stock", "Kd")]
    app.button("Hint").tap()

    expect(app.slip.get_by_role("heading")).to_contain_text("king of diamonds")
    expect(app.slip).to_contain_text(re.compile("Next best|About as good"))
    assert "suggested" in app.player.control("Kd").get_attribute("aria-label")
    expect(app.player.control("gin")).to_have_attribute("data-hint", "true")
    app.button("All moves").tap()
    expect(app.slip.locator(".knock-or-wait")).to_contain_text("Go gin now")
    expect(app.slip.get_by_role("img", name="Gin 100%")).to_have_count(2)
    assert_accessible(phone)
    app.button("All moves").tap()
    assert json.loads(app.record())["marks"]["hints"] == 1
    assert [app.player.control(name).bounding_box() for name in ("stock", "Kd")] == places

    app.player.move()
    expect(app.slip).to_have_count(0)


def test_the_aids_show_what_has_been_seen_and_mark_the_match_once(page, site):
    app = Coached(page).visit(site)
    app.switch_on(*AIDS)
    app.resume(stacked_record(MINE, THEIRS, "3s"))
    app.button("Cards").click()

    for seen in ("seven of hearts: yours", "three of spades: discarded", "two of clubs: unseen"):
        expect(app.slip.get_by_role("img", name=seen)).to_be_visible()
    expect(page.locator(".card-badge")).to_have_count(10)
    expect(page.locator(".win-chance")).to_contain_text("%")
    assert_accessible(page)

    page.set_viewport_size({"width": 667, "height": 375})
    assert app.slip.locator(".card-chart").evaluate(NARROWEST_GAP) >= 3

    app.player.play("pile")
    expect(app.slip.get_by_role("img", name="three of spades: yours")).to_be_visible()
    assert json.loads(app.record())["marks"]["hints"] == 1

    app.open("Daily deal")
    app.dialog.locator(".dialog-foot").get_by_role("button", name="Play").click()
    expect(app.button("My match")).to_be_visible()
    expect(app.player.table).to_have_attribute("data-stage", "human")
    app.settle()
    expect(app.button("Hint")).to_have_count(0)
    expect(page.locator(".slip, .card-badge, .win-chance")).to_have_count(0)


def test_one_persons_advice_is_gone_before_the_other_looks(page, site):
    app = Coached(page).visit(site)
    app.switch_on(*AIDS)
    app.resume(stacked_record(MINE, THEIRS, UPCARD, level=None))
    app.button("Show my cards").click()
    app.button("Cards").click()
    expect(app.slip.get_by_role("img", name="seven of hearts: yours")).to_be_visible()
    app.button("Hint").click()
    expect(app.slip.get_by_role("heading")).to_contain_text("queen of spades")
    app.player.play("pass")

    expect(app.button("Show my cards")).to_be_visible()
    expect(page.locator(".slip, .card-badge, .win-chance")).to_have_count(0)
    app.button("Show my cards").click()
    expect(app.slip.get_by_role("img", name="seven of hearts: unseen")).to_be_visible()
    expect(app.slip.get_by_role("img", name="two of clubs: yours")).to_be_visible()


def test_mahjong_gin_has_hints_and_a_chance_of_winning(phone, site):
    app = Coached(phone, "touch").visit(site)
    app.switch_on("Chance of winning")
    app.resume(one_deal_from_the_end((RECORDS / "mahjong.json").read_text("utf-8")))
    app.player.look()
    app.button("Hint").tap()
    expect(app.slip).to_contain_text(re.compile("Next best|About as good"))
    expect(phone.locator(".win-chance")).to_contain_text(re.compile(r"To win \d"))
    assert_accessible(phone)
