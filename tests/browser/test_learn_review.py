"""The review, trying a mistake again, and the practice queue."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.coached import BLUNDER, Coached, first_round, gin_in_hand, thrown_gin
from tests.browser.shell import fragment

# Stands between the page and its worker, to hold back a review's steps or to lose the worker.
GATE = """
window.gate = {steps: 0, allowed: Infinity, held: null};
const send = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
    gate.worker = this;
    const step = JSON.stringify(message).includes("review_step");
    if (step && ++gate.steps > gate.allowed) gate.held = () => send.apply(this, message);
    else send.apply(this, message);
};
"""


def hold_review(page, after):
    page.evaluate("(after) => { gate.allowed = gate.steps + after; gate.held = null; }", after)


def release_review(page):
    page.evaluate("() => { gate.allowed = Infinity; gate.held(); }")


def test_a_shared_replay_is_stepped_through_by_buttons_keys_and_graph(page, site):
    app = Coached(page).visit(site + fragment("replay", {"record": thrown_gin()}))
    expect(app.dialog.get_by_role("columnheader", name="A friend")).to_be_visible()
    app.press("Review")
    app.judged()
    expect(app.dialog.locator(".account")).to_contain_text("too few real choices to rate")
    expect(app.dialog.locator(".costliest")).to_contain_text("Playing on when a knock is better")
    expect(app.faces()).to_have_count(21)
    app.press("Show both hands")
    expect(app.faces()).to_have_count(11)

    app.press("Next mistake")
    expect(app.notes.get_by_role("heading")).to_have_text(f"A friend: {BLUNDER}")
    expect(app.notes).to_contain_text("Blunder")
    expect(app.notes).to_contain_text(re.compile("Better: .*king of diamonds"))
    expect(app.player.control("Kd")).to_have_attribute("aria-label", re.compile("suggested"))
    expect(app.notes).to_contain_text("Gin earns a bonus of 25")
    app.press("All moves")
    expect(app.dialog.locator(".knock-or-wait")).to_contain_text(re.compile("Go gin now.*Play on"))
    expect(app.dialog.get_by_role("button", name=f"{BLUNDER} (played)")).to_contain_text("??")
    assert_accessible(page)

    app.press("Explore")
    expect(app.notes).to_contain_text("Best: Go gin")
    app.player.play("8h", "8h", "discard-anyway")
    expect(app.dialog).to_contain_text("1 move in")
    app.press("Back")
    expect(app.notes).to_contain_text("Best: Go gin")
    app.player.play("gin")
    expect(app.notes).to_contain_text("That line ends here")
    app.press("Close the board")
    expect(app.notes.get_by_role("heading")).to_have_text(f"A friend: {BLUNDER}")

    page.keyboard.press("ArrowRight")
    expect(app.notes).to_contain_text("move 3")
    expect(app.notes.locator(".grade")).to_have_count(0)
    app.press("Show both hands")
    expect(app.notes.locator(".grade")).to_have_count(1)

    graph = app.dialog.get_by_role("slider")
    graph.click(position={"x": graph.bounding_box()["width"] - 2, "y": 20})
    expect(app.notes).to_contain_text("End of deal 1")
    expect(app.player.table).to_have_attribute("data-view", "showdown")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(app.notes.get_by_role("heading")).to_contain_text("queen of spades")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(r"move 1 · \d+% to win"))

    page.keyboard.press("Escape")
    expect(app.button("Keep in history")).to_be_visible()
    assert not [key for key in app.stored("items") if key.startswith("practice")]


def test_a_review_can_be_stopped_and_browsed_and_outlives_its_worker(page, site):
    page.add_init_script(GATE)
    app = Coached(page).visit(site)
    hold_review(page, after=1)
    app.review(json.dumps(first_round("classic")))
    page.wait_for_function("() => gate.held")
    assert 0 < app.dialog.get_by_role("progressbar").evaluate("(bar) => bar.value") < 1
    app.press("Stop")
    expect(app.button("Carry on")).to_be_visible()
    release_review(page)

    app.dialog.get_by_role("slider").press("End")
    expect(app.player.table).to_have_attribute("data-view", "showdown")
    assert page.evaluate("() => gate.steps") == 2
    assert_accessible(page)

    hold_review(page, after=0)
    app.press("Carry on")
    page.wait_for_function("() => gate.held")
    with page.expect_worker():
        page.evaluate("""() => {
            gate.allowed = Infinity;
            gate.worker.terminate();
            gate.worker.dispatchEvent(new ErrorEvent("error"));
        }""")
    app.judged()
    app.press("Previous move")
    expect(app.player.table).to_have_attribute("data-view", "play")
    expect(app.notes.locator(".grade")).to_be_visible()


def test_trying_again_judges_the_new_move(phone, site):
    app = Coached(phone, "touch").visit(site)
    app.review(thrown_gin())
    app.judged()
    app.press("Next mistake")
    assert_accessible(phone)
    phone.set_viewport_size({"width": 320, "height": 568})
    expect(app.notes.locator("p", has_text="Better:")).to_be_in_viewport(ratio=1)
    app.press("Try again")
    expect(app.notes).to_contain_text(f"The game went “{BLUNDER}”")
    assert_accessible(phone)

    for name in ("8h", "8h", "discard-anyway"):
        app.player.press(name)
    expect(app.notes).to_contain_text("There is a better move")
    app.player.press("gin")
    expect(app.notes).to_contain_text(re.compile("king of diamonds.*Best move.*Gin earns"))

    app.press("Done")
    expect(app.notes.get_by_role("heading")).to_have_text(BLUNDER)


def test_a_finished_match_is_reviewed_unasked_and_its_mistake_is_practised(page, site):
    app = Coached(page).visit(site)
    app.learn("Your mistakes")
    expect(app.dialog).to_contain_text("Nothing to practise")
    app.close()
    app.resume(json.dumps(json.loads(gin_in_hand()) | {"round_limit": 1}))
    app.player.play("8h", "8h", "discard-anyway")
    assert app.player.play_deal() == "over"

    entry = app.once_stored("summaries", app.stored("slots")["main"]["key"], holding="analysis")
    assert 0 <= entry["analysis"]["accuracy"] < 100
    assert -1 <= entry["analysis"]["luck"] <= 1

    assert entry["analysis"]["mistakes"][0]["theme"] == "knock"

    app.learn("More puzzles")
    expect(app.notes).to_contain_text(BLUNDER)
    app.player.press("gin")
    expect(app.notes).to_contain_text("This one comes back in 3 days")
    app.press("Close")
    expect(app.dialog).to_contain_text("1 to come back later")
    app.dialog.get_by_role("button", name="Progress").click()
    expect(app.dialog).to_contain_text("Playing on when a knock is better")
    assert_accessible(page)
    app.close()

    app.open("History").locator(".history-line").click()
    app.press("Review")
    app.judged()
    app.press("Close the review")
    assert app.stored("items")[f"practice/{entry['id']}-1-1"]["value"]["streak"] == 1


def test_a_practice_queue_of_version_1_opens(page, site):
    app = Coached(page).visit(site)
    items = json.loads((Path(__file__).parent / "stored" / "practice-1.json").read_text("utf-8"))
    app.stored("items", items)
    app.learn("Your mistakes")
    expect(app.notes).to_contain_text(BLUNDER)
    expect(app.button("Done")).to_be_visible()


@pytest.mark.parametrize("name", ["mahjong", "tedesco-teams"])
def test_a_deal_of_another_game_is_reviewed_from_its_showdown(phone, site, name):
    record = first_round(name)
    app = Coached(phone, "touch").visit(site)
    app.resume(json.dumps(record))
    app.button("Review").tap()
    app.judged()
    graph = app.dialog.get_by_role("slider")
    # The deal's start, each move at the first table, and its end.
    expect(graph).to_have_attribute("max", str(len(record["deals"][0]["actions"]) + 1))
    graph.tap()
    expect(app.notes.locator(".grade")).to_be_visible()
    assert_accessible(phone)
