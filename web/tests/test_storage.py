"""Saved games outlive a reload, a second tab and a closed connection to the database."""

import pytest
from playwright.sync_api import expect

from web.tests.penguin import REFUSE, begin, go_on

NOT_SAVING = "This browser is not saving your games"
NOTE_CONNECTIONS = """{
    window.connections = [];
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
        connections.push(this);
        if (window.closesMidway) {
            window.closesMidway = false;
            queueMicrotask(() => this.close());
        }
        return transaction.apply(this, parts);
    };
}"""
CLOSE_CONNECTIONS = "connections.forEach(connection => connection.close())"
# No save can end while this transaction lasts, which is as long as the page does.
HOLD_UP_SAVES = """() => new Promise(held => {
    indexedDB.open("/hangwords").onsuccess = ({ target }) => {
        const files = target.result.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
        const keepBusy = () => { files.count().onsuccess = keepBusy; };
        keepBusy();
        held();
    };
})"""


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
    expect(tab.page.get_by_text(NOT_SAVING)).to_be_visible()
    visitor.open().expect("Welcome")  # The games are not saved, so a second tab cannot take them.
    tab.type("engui").expect("YOU WIN")


def test_games_that_could_not_be_loaded_are_not_replaced(profile):
    tab = begin(profile()).wait_until_saved()
    tab.page.add_init_script(
        f"""if (!sessionStorage.hasFailed) {{
            const {{ index }} = IDBObjectStore.prototype;
            IDBObjectStore.prototype.index = {REFUSE};
            addEventListener("keydown", () => {{
                IDBObjectStore.prototype.index = index;
                sessionStorage.hasFailed = true;
            }}, {{ capture: true }});
        }}"""
    )
    tab.reload().expect("Welcome").press("1").expect("Level 1").type("e")
    expect(tab.page.get_by_text(NOT_SAVING)).to_be_visible()
    go_on(tab.reload())


@pytest.mark.parametrize(
    "closing", [CLOSE_CONNECTIONS, "closesMidway = true"], ids=["between saves", "during a save"]
)
def test_a_closed_connection_is_opened_again(profile, closing):
    visitor = profile()
    visitor.context.add_init_script(NOTE_CONNECTIONS)
    tab = begin(visitor).wait_until_saved()
    tab.page.evaluate(closing)
    tab.type("e").expect("[e]").wait_until_saved()
    assert tab.page.text_content("#warning") == ""
    tab.page.evaluate("localStorage.clear()")  # So the move must come from the database.
    go_on(tab.reload()).expect("[e]")


def test_a_connection_that_closes_while_the_games_load_is_opened_again(profile):
    tab = begin(profile()).wait_until_saved()
    tab.page.add_init_script(f"{NOTE_CONNECTIONS}; window.closesMidway = true;")
    go_on(tab.reload()).wait_until_saved()
    assert tab.page.text_content("#warning") == ""


def test_a_reload_straight_after_a_move_loses_nothing(profile):
    visitor = profile()
    visitor.context.add_init_script(NOTE_CONNECTIONS)
    tab = begin(visitor).wait_until_saved()
    assert "[e]" in go_on(tab.type_and_reload("e")).text

    tab.wait_until_saved().page.evaluate(CLOSE_CONNECTIONS)
    assert "-x-" in go_on(tab.type_and_reload("x")).text

    tab.page.evaluate(HOLD_UP_SAVES)
    go_on(tab.type("n").type_and_reload("gz")).expect("[n]", "[g]", "-z-")

    tab.page.evaluate(HOLD_UP_SAVES)
    assert "Continue" not in tab.type_and_reload("ui").expect("Mastermind").text
    assert tab.press("s").find(r"Classic hangman +\d+ +(\d+)") == "1"  # Games won.


def test_a_second_tab_gets_the_moves_that_the_first_had_yet_to_save(profile):
    visitor = profile()
    first = begin(visitor).wait_until_saved()
    first.page.evaluate(HOLD_UP_SAVES)
    first.type("en").expect("[n]")
    second = visitor.open()
    expect(first.page.get_by_text("open in another tab")).to_be_visible()
    first.type("x").page.close()
    text = go_on(second).text
    assert "[n]" in text
    assert "-x-" not in text


def test_notes_that_outlive_their_save_do_not_undo_later_moves(profile):
    """After a power cut, a browser's two kinds of storage may be of different ages."""
    tab = begin(profile()).wait_until_saved()
    tab.page.evaluate(HOLD_UP_SAVES)
    notes = tab.type("e").page.evaluate("({ ...localStorage })")
    go_on(tab.reload()).type("n").expect("[e]", "[n]").wait_until_saved()
    tab.page.evaluate("notes => { Object.assign(localStorage, notes); }", notes)
    assert "[n]" in go_on(tab.reload()).text


def test_the_browser_is_asked_to_keep_the_games_once_there_are_any(profile):
    visitor = profile()
    visitor.context.add_init_script(
        "window.asked = 0; if (isSecureContext) navigator.storage.persist = async () => !++asked;"
    )
    tab = visitor.open().expect("Welcome").press("ArrowDown", "ArrowUp").wait_until_saved()
    assert tab.page.evaluate("asked") == 0
    tab.press("1").expect("Level 1").type("et").wait_until_saved()
    assert tab.page.evaluate("asked") == 1
