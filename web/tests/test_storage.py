"""Saved games outlive a reload, a second tab, a lost connection and a new build."""

import shutil

import pytest
from playwright.sync_api import expect

from hangwords.play.challenge import write_code
from hangwords.play.links import challenge_link
from web.tests.driving import SITE

PENGUIN = challenge_link(write_code(["c", "g-en", "7penguin"]))
WORKBOOK = SITE.parents[1] / "plugins/hangwords-spreadsheets/tests/data/book.xlsx"
REFUSE = "() => { throw new DOMException('Refused', 'SecurityError'); }"


def begin(visitor):
    return visitor.open(f"{visitor.host.address}#{PENGUIN}").expect("Classic").type("pq")


def go_on(tab):
    return tab.expect("Continue").press("Enter").expect("[p]", "-q-")


def test_a_second_tab_takes_over_and_nothing_is_lost(profile):
    visitor = profile()
    first = begin(visitor).wait_until_saved()
    second = go_on(visitor.open())
    expect(first.page.get_by_text("open in another tab")).to_be_visible()
    first.type("x")
    second.type("e").expect("[e]").wait_until_saved()

    first.page.get_by_role("button", name="Play here").click()
    assert "-x-" not in go_on(first).expect("[e]").text
    expect(second.page.get_by_text("open in another tab")).to_be_visible()


@pytest.mark.parametrize(
    "refusal",
    [
        f"Object.defineProperty(window, 'localStorage', {{ get: {REFUSE} }})",
        f"IDBFactory.prototype.open = {REFUSE}",
        f"IDBObjectStore.prototype.put = {REFUSE}",
    ],
    ids=["all storage", "the database", "a write"],
)
def test_refused_storage_is_explained_and_the_game_goes_on(profile, refusal):
    visitor = profile()
    visitor.context.add_init_script(refusal)
    tab = begin(visitor)
    expect(tab.page.get_by_text("This browser is not saving your games")).to_be_visible()
    visitor.open().expect("Welcome")  # The games are not saved, so a second tab cannot take them.
    tab.type("engui").expect("YOU WIN")


def test_games_that_could_not_be_loaded_are_not_replaced(profile):
    tab = begin(profile())
    tab.page.add_init_script(
        f"""if (!sessionStorage.hasFailed) {{
            const {{ index }} = IDBObjectStore.prototype;
            IDBObjectStore.prototype.index = () => {{
                IDBObjectStore.prototype.index = index;
                sessionStorage.hasFailed = true;
                ({REFUSE})();
            }};
        }}"""
    )
    tab.reload().expect("Welcome").press("1").expect("Level 1").type("e")
    expect(tab.page.get_by_text("This browser is not saving your games")).to_be_visible()
    go_on(tab.reload())


def test_it_works_offline_and_a_new_build_keeps_the_games(profile, host, tmp_path):
    visitor = profile()
    tab = begin(visitor).wait_until_kept()
    assert len([address for address in host.asked if address.endswith(".wasm")]) == 1
    tab.drop(WORKBOOK).expect("Preview").press("Enter", "Enter")
    host.is_down = True
    visitor.forget_http_cache(tab)
    go_on(tab.reload()).type("e")

    # Another build differs in the name of its folder, which the page and the worker both hold.
    host.folder = shutil.copytree(SITE, tmp_path / "site")
    [old] = host.folder.glob("game-*")
    old.rename(old.with_name("game-new"))
    for path in (host.folder / "index.html", host.folder / "offline.js"):
        path.write_text(path.read_text("utf-8").replace(old.name, "game-new"), "utf-8")
    host.is_down = False
    go_on(tab.reload()).expect("[e]")
    tab.wait_for("caches.keys().then(names => names.length === 1 && names[0].includes('game-new'))")

    host.is_down = True
    visitor.forget_http_cache(tab)
    go_on(tab.wait_until_kept().reload()).expect("[e]")
    assert "game-new" in tab.page.content()
    tab.press("Escape", "l").expect("Word 1 of 4")


def test_a_missing_spreadsheet_reader_is_explained(profile, host):
    host.refused = ["workbooks"]
    visitor = profile()
    tab = visitor.open().expect("Welcome").drop(WORKBOOK)
    expect(tab.page.get_by_text("Hangwords needs the internet once more")).to_be_visible()
    host.refused = []
    tab.drop(WORKBOOK).expect("Preview")
    visitor.forgive()
