"""A later release, with another net, still plays today's champion."""

import json
import re
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from ginrummy import preset
from ginrummy.ai.levels import bot_version
from ginrummy.ai.net import net_file
from ginrummy.ai.released import RELEASED
from ginrummy.coach.fairness import checks_for
from ginrummy.match.record_json import read_record
from tests.browser.test_offline import CHECK_FOR_UPDATE, OFFLINE_CAPABLE, first_visit, stop
from tooling.archives import read_folder, read_zip, write_folder
from tooling.environment import ROOT
from tooling.site import build_site, write_site
from tooling.wheel import ENGINE, NETS, browser_wheel
from trainer.weights import read_weights, write_weights

pytestmark = pytest.mark.slow_deal

VERSION = bot_version("champion", preset("classic"))
NET = RELEASED["champion", VERSION].net
OLD_RECORD = ROOT / "tests" / "released" / "first" / "records" / "champion-knock.json"

TAKE_OVER = "async () => (await navigator.serviceWorker.ready).waiting.postMessage('take over')"
# A worker of the test's own, so that its replies can be read as the page would get them.
START_WORKER = """(url) => {
    const worker = new Worker(url, {type: "module"});
    window.ask = (request) => new Promise((resolve) => {
        worker.onmessage = ({data}) => "loaded" in Object(data) || resolve(data);
        worker.postMessage(JSON.stringify(request));
    });
}"""


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    """A build whose coach and levels have a new, hopeless net."""
    folder = tmp_path_factory.mktemp("later")
    engine, files = folder / "engine", read_folder(ENGINE)
    write_folder(files, engine)
    write_folder({"pyproject.toml": (ROOT / "pyproject.toml").read_bytes()}, folder)
    belief, policy = read_weights(net_file(NET))
    new_net = write_weights(belief, [*policy[:-1], -policy[-1]], engine / NETS).stem

    def edit(name, pattern, replacement):
        path = engine / "ginrummy" / name
        text, count = re.subn(pattern, replacement, path.read_text("utf-8"))
        assert count, f"{name} no longer has {pattern}"
        path.write_text(text, "utf-8")

    # Every row takes the new net, and today's champion keeps a row with its own.
    kept = f'("champion", "{VERSION}"): ReleasedBot(Champion("{NET}"), "knock", known_in=3),'
    edit("ai/released.py", NET, new_net)
    edit("ai/released.py", r"(?m)^RELEASED: .*", lambda found: found[0] + kept)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tooling.wheel.ENGINE", engine)
        write_site(build_site().files, folder / "dist")
        in_wheel = {name for name in read_zip(browser_wheel()[1]) if name.startswith(NETS)}
    assert f"{NETS}/{new_net}.bin" in in_wheel
    assert f"{NETS}/{NET}.bin" not in in_wheel
    return folder / "dist"


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_match_goes_on_offline_after_its_bot_is_retired(new_page, server, later_release):
    page = new_page(**OFFLINE_CAPABLE)
    shell = first_visit(page, server.url)
    shell.hurry()
    shell.open("New match")
    shell.choose("Champion")
    shell.start()
    shell.player.deal()
    shell.player.move()
    hand = shell.player.hand()
    shell.settle()

    server.folder = later_release
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    stop(server)
    forget_downloads(page)
    # In mid-deal no update is offered, but closing the last tab has this effect.
    with page.expect_event("load"):
        page.evaluate(TAKE_OVER)
    shell.settle()
    assert shell.player.hand() == hand
    shell.player.play_deal()

    page.get_by_role("button", name="Check deal").click()
    expect(shell.dialog).to_contain_text("makes the same moves")

    # Today's engine, which has never met the new net, finds every move to be its champion's.
    record = read_record(shell.download(page.get_by_role("button", name="Download record")))
    assert [check.code for check in checks_for(record, 0)][-1] == "bot_moves"


def test_a_new_player_fetches_a_retired_net_only_when_it_is_needed_and_keeps_it(
    new_page, server, expected_errors
):
    expected_errors.append("integrity|Failed to load resource")
    fetched = []
    server.alter = lambda reply: fetched.append(reply.path)
    page = new_page(**OFFLINE_CAPABLE)
    first_visit(page, server.url)
    assert "/sw.js" in fetched
    assert not [path for path in fetched if "/net-" in path]

    def check_old_deal():
        record = OLD_RECORD.read_text("utf-8")
        shown = read_record(record).match.deals[0].pack.fingerprint
        request = {"op": "verify", "record": record, "round": 1, "fingerprint": shown}
        return json.loads(page.evaluate("(request) => ask(request)", request))

    def lose_the_net(reply):
        if "/net-" in reply.path:
            reply.status, reply.body = HTTPStatus.NOT_FOUND, b""

    def send_a_sign_in_page(reply):
        if "/net-" in reply.path:
            reply.body = b"<p>Sign in to use this network"

    script = page.workers[0].url
    page.evaluate(START_WORKER, script)
    for server.alter in (lose_the_net, send_a_sign_in_page):
        assert check_old_deal()["error"]["code"] == "net_missing"
    server.alter = lambda _: None
    proof = check_old_deal()
    passed = [check["code"] for check in proof["result"]["checks"] if check["passed"]]
    assert passed == ["shuffle", "fingerprint", "bot_moves"]

    stop(server)
    forget_downloads(page)
    page.evaluate(START_WORKER, script)
    assert check_old_deal() == proof
