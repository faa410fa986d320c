"""The page starts offline, and after a new build."""

import shutil

from playwright.sync_api import expect

from web.tests.driving import SITE
from web.tests.penguin import WORKBOOK, begin, go_on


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
