"""Print the browser version's figures. `make bench-web` runs this."""

import gzip
import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from web.tests.driving import PATH, SITE, Host, Profile, launch

RUNS = 7
GAMES = 5
PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"
BARE_PAGE = """<link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.textContent = "Started";
</script>"""
WHEN_SHOWN = "text => document.body?.textContent.includes(text) && performance.now()"
# The time from each key to the first change of the terminal's text after it.
TIME_THE_KEYS = """() => {
    window.waits = [];
    let pressed = null;
    addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { capture: true });
    const rows = document.querySelector(".xterm-rows");
    let text = rows.textContent;
    new MutationObserver(() => {
        if (pressed !== null && rows.textContent !== text) {
            waits.push(performance.now() - pressed);
            pressed = null;
        }
        text = rows.textContent;
    }).observe(rows, { childList: true, subtree: true });
}"""


def milliseconds_until(browser, host, text):
    profile = Profile(browser, host)
    shown = profile.open().page.wait_for_function(WHEN_SHOWN, arg=text).json_value()
    profile.context.close()
    return shown


def starts(browser):
    """The two pages take turns, so that both meet the machine in the same state."""
    with TemporaryDirectory() as folder:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(BARE_PAGE)
        bare_host, host = Host(folder), Host()
        bare, ours = [], []
        for _ in range(RUNS):
            bare.append(milliseconds_until(browser, bare_host, "Started"))
            ours.append(milliseconds_until(browser, host, "Mastermind"))
    return statistics.median(bare), statistics.median(ours)


def first_visit_and_keys(browser):
    host = Host()
    tab = Profile(browser, host).open().expect("Mastermind").wait_until_kept()
    names = [address.removeprefix(PATH) or "index.html" for address in host.asked]
    size = sum(len(gzip.compress((SITE / name).read_bytes(), compresslevel=6)) for name in names)

    tab.page.evaluate(TIME_THE_KEYS)
    openings, guesses = [], []
    for _ in range(GAMES):
        tab.press("1").expect("Level 1")
        openings.append(tab.page.evaluate("waits.pop()"))
        for letter in "etaoi":
            tab.press(letter)
            guesses.append(tab.page.wait_for_function("waits.pop()").json_value())
            tab.page.wait_for_timeout(400)  # An animation's frame must not pass for an answer.
            if "Guess a letter" not in tab.text:
                break
        tab.press("Escape").expect("Mastermind")
    return size, openings, guesses


def main():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        bare, ours = starts(browser)
        size, openings, guesses = first_visit_and_keys(browser)
        figures = {
            "Chromium": browser.version,
            "Starting bare Pyodide": f"{bare:.0f} ms",
            "Starting the game, until the menu": f"{ours:.0f} ms ({ours / bare:.2f} times)",
            "A guess, median": f"{statistics.median(guesses):.0f} ms",
            f"A guess, slowest of {len(guesses)}": f"{max(guesses):.0f} ms",
            "Opening the first game": f"{openings[0]:.0f} ms",
            "Opening a later game, median": f"{statistics.median(openings[1:]):.0f} ms",
            "The first visit, compressed": f"{size / 1e6:.2f} MB",
        }
    for label, figure in figures.items():
        print(f"  {label:<40} {figure}")


if __name__ == "__main__":
    main()
