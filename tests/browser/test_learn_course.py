"""The course, the puzzles and the analysis board, on the narrowest phone."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.coached import Coached
from tests.browser.conftest import PHONE
from tests.browser.shell import fix_the_day
from tooling.site import WEB

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
EXERCISES, PUZZLES = (
    json.loads((WEB / f"src/screens/learn/{name}.json").read_bytes())
    for name in ("exercises", "puzzles")
)
OVERFLOWS = """() => [...document.querySelectorAll("dialog[open] :is(.dialog-body, .notes-text)")]
    .some((each) => each.scrollWidth > each.clientWidth)"""


def make(app, action):
    kind, *card = action.split()
    presses = {"draw": ["stock"], "take": ["pile"], "pass": ["pass"], "discard": card * 2}
    for name in presses.get(kind, [*card, "knock", "confirm"]):
        app.player.press(name)


def assert_fits(page):
    assert not page.evaluate(OVERFLOWS)
    assert_accessible(page)


def test_a_lesson_and_the_puzzle_of_the_day_are_solved_by_keyboard(new_page, site):
    page = new_page(**NARROW)
    page.add_init_script(fix_the_day("2027-01-01"))
    app = Coached(page, "keyboard").visit(site)
    app.learn("Reading their takes")
    expect(app.dialog).to_contain_text(re.compile(r"costs the champion \d+\.\d games in 100"))
    assert_fits(page)
    page.keyboard.press("Enter")
    for number, exercise in enumerate(EXERCISES["reading"], 1):
        expect(app.dialog).to_contain_text(f"{number} of 3")
        expect(app.dialog.locator(".card-rows")).to_contain_text("They took")
        make(app, exercise["answers"][0])
        expect(app.notes).to_contain_text(re.compile("Best move.*They took"))
        expect(app.player.table.locator("[data-marks~=cited]").first).to_be_visible()
        app.press("Next" if number < 3 else "Next lesson")
    app.press("Close")
    expect(app.dialog.get_by_role("img", name="done")).to_have_count(1)
    assert_fits(page)

    # 1 January 2027 is day 20,819 of the calendar.
    puzzle = PUZZLES[20_819 % len(PUZZLES)]
    app.dialog.get_by_role("button", name="Puzzle of the day").click()
    expect(app.notes).to_contain_text("Find the best move")
    make(app, puzzle["lure"])
    expect(app.notes).to_contain_text("There is a better move")
    make(app, puzzle["answers"][0])
    expect(app.notes).to_contain_text("Best move")
    assert_fits(page)
    app.press("Done")
    expect(app.dialog).to_contain_text(re.compile(f"Tried today.*0 of {len(PUZZLES)} solved"))


def test_a_position_is_entered_refused_mended_analysed_and_shared(new_page, site):
    page = new_page(**NARROW)
    app = Coached(page, "touch").visit(site)
    app.learn("Analysis board")
    app.enter("My hand", "7h 8h 9h 4c 4d 4s Ts Js Qs")
    app.press("Analyse")
    expect(app.dialog.get_by_role("alert")).to_contain_text("Your hand has 9 cards")
    app.enter("My hand", "2c Kd")
    app.enter("Pile", "Kc Kh 9c")
    app.enter("They took", "5d")
    app.dialog.get_by_label("Their score").fill("8o")
    expect(app.dialog.get_by_role("alert")).to_contain_text("must be a whole number")
    app.dialog.get_by_label("Their score").fill("80")
    app.dialog.get_by_label("Cards in the stock").fill("26")
    assert_fits(page)

    app.press("Analyse")
    expect(app.dialog.locator(".knock-or-wait")).to_contain_text(re.compile("Knock now.*Play on"))
    expect(
        app.dialog.locator(".card-rows div", has_text="Guessed").locator(".card-name")
    ).to_have_count(2)
    ranking = app.dialog.locator(".ranking ol").text_content()
    app.dialog.get_by_role("button", name="Discard the two of clubs").tap()
    assert_fits(page)
    app.press("Try this move")
    expect(app.dialog).to_contain_text("1 move in")
    app.press("Share")
    box = app.dialog.get_by_label("Position link")
    expect(box).to_have_value(re.compile("#position="))
    link = box.input_value()

    page.goto(site + "#")
    expect(app.dialog).to_have_count(0)
    page.goto(link)
    expect(app.dialog.locator(".ranking ol")).to_have_text(ranking)

    app.press("Close the board")
    app.open("Daily deal")
    app.press("Play today’s deal")
    expect(app.player.table).to_have_attribute("data-stage", "human")
    app.settle()
    page.goto(link)
    expect(app.dialog.get_by_role("alert")).to_contain_text("daily deal is played without help")
