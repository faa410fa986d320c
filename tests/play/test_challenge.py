import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.play import start
from hangwords.play.challenge import read_code, write_code
from tests.support import win, write

FIELDS = st.lists(st.text().filter(lambda text: "\n" not in text), min_size=1, max_size=5)


@given(FIELDS)
def test_any_fields_survive_a_code(fields):
    assert read_code(write_code(fields)) == fields


def test_no_two_games_share_an_initial(arcade):
    assert len({name[0] for name in arcade().games}) == len(arcade().games)


@pytest.mark.parametrize("game", ["levels", "classic", "mastermind"])
def test_a_code_fits_a_line_and_deals_the_same_game(arcade, game):
    mine, theirs = arcade(), arcade(player="Blue", chances=1)
    for seed in range(40):
        session = start.seeded(mine, game, str(seed))
        assert len(f"Challenge code: {session.code}") <= 74
        assert session.match.secrets[0].text.upper() not in session.code
        assert (
            win(start.challenge(theirs, session.code)).match.secrets == win(session).match.secrets
        )


def test_a_code_needs_no_list_and_keeps_the_rules(arcade, home):
    write(home / "config.yaml", "accents: strict\nlevels: [{chances: 12}, {}, {}]")
    words = write("a.txt", "3 Işık\nЁж\nrock 'n' roll")
    session = start.new_game(arcade(words=[words], language="tr"), "levels")
    Path(words).unlink()
    (home / "config.yaml").unlink()
    copy = start.challenge(arcade(), session.code.lower().replace("0", "O"))
    rules = [[(p.key, p.chances, p.language) for p in s.match.puzzles] for s in (session, copy)]
    assert rules[0] == rules[1]
    assert copy.match.strict
    assert copy.record.replayed


def test_every_single_slip_is_refused(arcade):
    code = start.seeded(arcade(), "levels", "a").code
    slips = {code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in ["", *"07AZU"]}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(HangwordsError, match="typing mistake"):
            read_code(slip)


PIECES = ["f-", "sben", "fbxx", "7cat", "0cat", "7\x1b[2J", "7x", "rgby", "6", "12", "99", ""]
CRAFTED = st.tuples(st.sampled_from("lcmz"), st.lists(st.sampled_from(PIECES) | st.text()))


@pytest.mark.soak
@given(st.text() | CRAFTED.map(lambda parts: write_code([parts[0], *parts[1]])))
def test_any_code_gives_a_game_that_can_be_won_or_our_own_error(arcade, code):
    with contextlib.suppress(HangwordsError):
        assert win(start.challenge(arcade(), code)).match.won
