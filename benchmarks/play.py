"""Plays the champion through the real page in Chromium: answer times, long tasks and memory."""

import argparse
import statistics
import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tests.browser.haste import UNHURRIED
from tests.browser.shell import Shell
from tooling.chromium import ensure_chromium, headless_shell
from tooling.server import serving
from tooling.site import build_site, write_site

REQUESTS = {"act": "player's move", "step": "champion's decision", "save": "save"}
FIRST_READING = 100
SCREENS: dict[str, ViewportSize] = {
    "phone": {"width": 390, "height": 780},
    "desktop": {"width": 1440, "height": 900},
}


def moves_made(page: Page) -> int:
    """Count both sides' moves so far."""
    return int(
        page.evaluate("() => ['act', 'step'].flatMap((op) => probe.answers[op] ?? []).length")
    )


def tab_memory(browser: Browser, page: Page) -> float:
    """Return the megabytes private to the tab's process, worker included, after a collection."""
    page.request_gc()
    for worker in page.workers:
        worker.evaluate("gc()")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (process["id"] for process in processes if process["type"] == "renderer")
    # The others are spares, far smaller.
    return max(psutil.Process(pid).memory_full_info().uss for pid in renderers) / 1e6


def play_until(shell: Shell, moves: int) -> None:
    """Play on, through deals and rematches."""
    while moves_made(shell.page) < moves:
        stage = shell.player.move()
        if stage == "over":
            shell.page.get_by_role("button", name="Rematch").click()
            shell.page.wait_for_selector(".table[data-stage=human]")
        elif stage != "human":
            print(f"{moves_made(shell.page)} moves", flush=True)
            shell.player.deal()


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000)
    parser.add_argument("--speed", default="fast", choices=["normal", "fast", "instant"])
    parser.add_argument("--screen", default="phone", choices=SCREENS)
    options = parser.parse_args()
    moves = options.moves
    ensure_chromium()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(build_site().files, Path(folder))
        with serving(Path(folder)) as server:
            browser = playwright.chromium.launch(
                executable_path=headless_shell(), args=["--js-flags=--expose-gc"]
            )
            page = browser.new_page(viewport=SCREENS[options.screen])
            page.set_default_timeout(120_000)
            page.add_init_script(path=Path(__file__).with_name("play_probe.js"))
            page.add_init_script(UNHURRIED)
            shell = Shell(page).visit(server.url)
            shell.set_speed(options.speed)
            shell.open("New match")
            shell.choose("Champion")
            shell.start()
            page.evaluate("() => { probe.longTasks = []; }")

            memory = {}
            for reading in (FIRST_READING, moves):
                play_until(shell, reading)
                memory[reading] = tab_memory(browser, page)
            probe = page.evaluate("() => probe")

    print(f"Chromium {browser.version}; load average {psutil.getloadavg()[1]:.1f}")
    print(f"{'round trip, ms':<22}{'count':>6}{'mean':>8}{'median':>8}{'p99':>8}{'most':>8}")
    for op, name in REQUESTS.items():
        times = probe["answers"][op]
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
        figures = (statistics.fmean(times), median, p99, max(times))
        print(f"{name:<22}{len(times):6}" + "".join(f"{each:8.1f}" for each in figures))
    tasks = probe["longTasks"]
    print(f"Long tasks: {len(tasks)}" + (f", the longest {max(tasks):.0f} ms" if tasks else ""))
    readings = ", ".join(f"{size:.0f} MB after {count} moves" for count, size in memory.items())
    print(f"Tab's memory: {readings} ({memory[moves] / memory[FIRST_READING] - 1:+.1%})")


if __name__ == "__main__":
    main()
