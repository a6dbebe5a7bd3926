"""The showdown: what waits for the cards, what cuts the wait short, and whom it names."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.set_tables import KNOCK, TWO_PEOPLE, Seat

# Holds the table at the first step of its next showdown, by dropping the timers between steps.
HOLD_SHOWDOWN = """() => {
    const start = setTimeout;
    const table = document.querySelector(".table");
    window.setTimeout = (call, time) => {
        const {view, playing} = table.dataset;
        return view === "showdown" && playing === "true" && time ? 0 : start(call, time);
    };
}"""


def test_the_result_waits_for_the_cards_until_a_tap_or_a_resize(new_page, site):
    page = new_page(**PHONE)
    seat = Seat(page, "touch").visit(site)
    player = seat.sit(KNOCK)
    page.evaluate(HOLD_SHOWDOWN)
    result, table = player.control("result"), player.table
    score, captions = table.locator(".score-grid b"), table.locator(".caption:visible")

    player.play("knock", "confirm")
    expect(result).to_have_css("opacity", "0")
    expect(score).to_have_text(["0", "0"])
    expect(captions).to_have_count(0)
    expect(table.locator(".table-log")).to_contain_text("You score 28.")

    # A tap where Next deal is about to appear only shows the result.
    revision = player.look()["revision"]
    box = player.control("deal").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(result).to_have_css("opacity", "1")
    expect(score).to_have_text(["0", "28"])
    expect(captions.last).to_have_text("Deadwood 2")
    seat.settle()
    assert player.look()["revision"] == revision

    player.play("take-back")
    player.play("knock", "confirm")
    expect(result).to_have_css("opacity", "0")
    page.set_viewport_size({"width": 640, "height": 360})
    expect(result).to_have_css("opacity", "1")


def test_a_player_named_you_is_spoken_to(new_page, site):
    page = new_page(reduced_motion="reduce")
    player = Seat(page).visit(site).sit(TWO_PEOPLE)
    page.locator(".cover button").click()
    expect(player.table.locator(".prompt-turn")).to_have_text("Your turn")
    player.play("stock")
    player.play("knock", "confirm")
    expect(player.table.get_by_role("heading")).to_have_text("You knock")
