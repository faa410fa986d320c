from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.games import GAMES
from hangwords.play.challenge import code_of, read_code, write_code
from tests.support import outcome, win, words_of, write

FIELDS = st.lists(st.text().filter(lambda text: "\n" not in text), min_size=1, max_size=5)


@given(FIELDS)
def test_any_fields_survive_a_code(fields):
    assert read_code(write_code(fields)) == fields


def test_no_two_games_share_a_letter():
    letters = [game.rules.code_letter for game in GAMES.values() if game.rules.code_letter]
    assert len(set(letters)) == len(letters) >= 3


@pytest.mark.parametrize("game", ["levels", "classic", "mastermind"])
def test_a_code_fits_a_line_and_deals_the_same_game(app, game):
    mine, theirs = app(), app(player="Blue", chances=1)
    for seed in range(40):
        session = mine.launcher.seeded(game, str(seed))
        assert len(f"Challenge code: {code_of(session.match)}") <= 74
        assert session.match.secrets[0].text.upper() not in code_of(session.match)
        assert (
            win(theirs.launcher.challenge(code_of(session.match))).match.secrets
            == win(session).match.secrets
        )


def test_a_code_needs_no_list_and_keeps_the_rules(app, home):
    write(home / "config.yaml", "accents: strict\nlevels: [{chances: 12}, {}, {}]")
    words = write("a.txt", "3 Işık\nЁж\nrock 'n' roll")
    session = app(words=[words], language="tr").launcher.new_game("levels")
    Path(words).unlink()
    (home / "config.yaml").unlink()
    copy = app().launcher.challenge(code_of(session.match).lower().replace("0", "O"))
    rules = [[(p.key, p.chances, p.language) for p in s.match.puzzles] for s in (session, copy)]
    assert rules[0] == rules[1]
    assert copy.match.setup.strict
    assert copy.record.replayed


def test_every_single_slip_is_refused(app):
    code = code_of(app().launcher.seeded("levels", "a").match)
    slips = {code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in ["", *"07AZU"]}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(HangwordsError, match="typing mistake"):
            read_code(slip)


RULES = st.sampled_from(["f-", "sben", "fbxx", "s-tr"])
LEVELS = st.lists(
    st.from_regex(r"[1-9][0-9]?[a-zé]{2}[a-zé -]{0,9}", fullmatch=True), min_size=1, max_size=20
)
SOUND = st.one_of(
    st.builds(lambda rules, levels: ["l", rules, *levels], RULES, LEVELS),
    st.builds(lambda rules, levels: ["c", rules, levels[0]], RULES, LEVELS),
    st.builds(lambda code: ["m", code, "6", "12"], st.text("rgbypo", min_size=2, max_size=7)),
)
PIECES = st.sampled_from(["l", "f-", "0cat", "7\x1b[2J", "7x", "rgby", "99", ""]) | st.text()


@pytest.mark.soak
@given(SOUND)
def test_any_sound_code_gives_a_game_that_can_be_won(app, fields):
    assert win(app().launcher.challenge(write_code(fields))).match.won


@pytest.mark.soak
@given(SOUND, st.data())
def test_a_spoilt_code_gives_a_game_that_can_be_won_or_names_the_code(app, fields, data):
    fields[data.draw(st.integers(0, len(fields) - 1))] = data.draw(PIECES)
    session, refusal = outcome(lambda: app().launcher.challenge(write_code(fields)))
    assert win(session).match.won if session else "challenge code" in refusal


def test_a_word_game_s_code_is_no_mastermind(app):
    code = code_of(app().launcher.new_game("classic").match)
    with pytest.raises(HangwordsError, match="is for the game 'classic'"):
        app().launcher.challenge(code, "mastermind")


@pytest.mark.parametrize("pasted", ['"{}"', "“{}”.", "\xa0{}\r", "{0[0]}–{1}"])
def test_a_code_is_taken_as_it_is_pasted(app, pasted):
    session = app().launcher.new_game("classic")
    code = code_of(session.match)
    assert words_of(app().launcher.challenge(pasted.format(code, code[1:]))) == words_of(session)
