"""Advice on a secret word."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.coach.letters import LetterAdvice, WordSolver
from hangwords.core.level import Level
from hangwords.core.secret_word import SecretWord
from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import LATIN

seeded = settings(derandomize=True, deadline=None, max_examples=150)

TILES = ["a", "b", "e", "E", "é", "É", "o", "œ", "ß", "s", "ñ", "q̃", "-", "1"]
entries = st.lists(st.sampled_from(TILES), min_size=1, max_size=3).map(
    lambda tiles: "".join(tiles) + "b"
)
word_lists = st.lists(entries, min_size=1, max_size=30)
alphabets = st.builds(Alphabet, st.sampled_from([None, "es"]), st.booleans())


def solver(words: str, language: str | None = None, strict: bool = False) -> WordSolver:
    return WordSolver(words.split(), Alphabet(language, strict))


def shown(pattern: str) -> list[str | None]:
    return [None if tile == "_" else tile for tile in pattern]


def secret(word: str, alphabet: Alphabet) -> SecretWord:
    return SecretWord(word, language=alphabet.language, strict=alphabet.strict)


def wins(coach: WordSolver, word: str, chances: int, look_ahead: bool) -> bool:
    level = Level(1, SecretWord(word), chances)
    while level.chances_remaining and not level.is_word_guessed():
        seen = level.secret_word
        limit = level.chances_remaining if look_ahead else None
        level.check_guess(coach.advise(seen.shown, seen.tried, chances=limit).move)
    return level.is_word_guessed()


@seeded
@given(word_lists, alphabets, st.text("abeéoœsßnñq", max_size=5), st.data())
def test_possible_words_are_those_that_would_look_the_same(
    words: list[str], alphabet: Alphabet, letters: str, data: st.DataObject
) -> None:
    said = data.draw(st.lists(st.sampled_from(words), max_size=3))
    wrong_words = [word for word in said if not secret(words[0], alphabet).matches(word)]

    def played(word: str) -> SecretWord:
        game = secret(word, alphabet)
        for letter in letters:
            game.contains_letter(letter)
        for guess in wrong_words:
            game.matches(guess)
        return game

    def look(game: SecretWord) -> tuple[str, tuple[str, ...]]:
        return str(game), game.wrong_words

    game = played(words[0])
    possible = WordSolver(words, alphabet).possible(game.shown, game.tried, game.wrong_words)
    assert possible == [word for word in words if look(played(word)) == look(game)]


@seeded
@given(word_lists, alphabets, st.none() | st.integers(1, 4))
def test_advice_is_a_new_letter_with_true_figures_until_the_word_is_found(
    words: list[str], alphabet: Alphabet, chances: int | None
) -> None:
    coach = WordSolver(words, alphabet)
    game = secret(words[0], alphabet)
    while game.has_letters_remaining():
        letter, holding, remaining, _ = coach.advise(game.shown, game.tried, chances=chances)
        possible = coach.possible(game.shown, game.tried)
        assert letter not in game.tried
        assert remaining == len(possible)
        with_letter = [word for word in possible if secret(word, alphabet).contains_letter(letter)]
        assert holding == len(with_letter) > 0
        game.contains_letter(letter)


@settings(seeded, max_examples=25)
@given(
    st.lists(st.text("abcdefg", min_size=3, max_size=3), min_size=10, max_size=25, unique=True),
    st.integers(1, 3),
)
def test_looking_ahead_never_wins_fewer_words(words: list[str], chances: int) -> None:
    coach = WordSolver(words, Alphabet())
    won_with = [word for word in words if wins(coach, word, chances, look_ahead=True)]
    won_without = [word for word in words if wins(coach, word, chances, look_ahead=False)]
    assert len(won_with) >= len(won_without)


def test_with_no_limit_the_commonest_letter_is_advised() -> None:
    assert solver("cat cot cut dog mouse").advise(shown("___"), "") == LetterAdvice("t", 3, 4)


def test_with_one_chance_a_rarer_letter_that_tells_more_is_advised() -> None:
    # A finds three words but cannot tell them apart. O finds two, and shows which is which.
    coach = solver("ba ca da of go")
    assert coach.advise(shown("__"), "").move == "a"
    assert coach.advise(shown("__"), "", chances=1) == LetterAdvice("o", 2, 5)


def test_a_tried_letter_cannot_hide_in_a_blank() -> None:
    assert solver("tot Top tip pot").possible(shown("T__"), "ti") == ["Top"]


def test_phrases_must_have_their_gaps_in_the_same_places() -> None:
    coach = WordSolver(["New York", "San Jose", "Santiago", "Las-Toro"], Alphabet())
    assert coach.possible(shown("___ ____"), "") == ["New York", "San Jose"]


def test_a_wrong_word_is_ruled_out_however_it_was_typed() -> None:
    assert solver("Straße Strafe").possible(shown("______"), "", ["STRASSE!"]) == ["Strafe"]


def test_a_shown_accent_counts() -> None:
    coach = solver("rose rosé")
    assert coach.possible(shown("___É"), "e") == ["rosé"]
    assert coach.possible(shown("___E"), "e") == ["rose"]


def test_a_plain_letter_stands_for_an_accented_one_when_nothing_else_fits() -> None:
    assert solver("café").possible(shown("___E"), "e") == ["café"]
    assert solver("café", strict=True).possible(shown("___E"), "e") == []


@pytest.mark.parametrize(
    ("word", "language", "pattern", "tried"),
    [("οδός", "el", "___Σ", "σ"), ("ılık", "tr", "I_I_", "ı"), ("İki", "tr", "i_İ", "i")],
)
def test_case_follows_the_language(word: str, language: str, pattern: str, tried: str) -> None:
    assert solver(word, language).possible(shown(pattern), tried) == [word]


def test_the_other_key_of_a_revealed_ligature_is_not_advised() -> None:
    assert solver("œuf").advise(shown("Œ__"), "o").move == "u"


def test_words_that_differ_only_in_case_are_all_won() -> None:
    assert wins(solver("may May MAY bay"), "May", chances=2, look_ahead=True)


@pytest.mark.parametrize(
    ("words", "language", "pattern", "tried", "letter"),
    [
        ("", None, "___", "", "e"),
        ("cat", None, "E__", "ea", "r"),
        ("", "es", "___", LATIN, "ñ"),
        ("", "ru", "___", "о", "а"),
        ("", "ru", "E__", "e", "a"),
        ("", None, "Α__", "α", "ο"),
        ("שלום", None, "___", "", "י"),
        ("", None, "あ__", "あ", ""),
        ("", None, "___", LATIN, ""),
    ],
)
def test_with_no_word_possible_the_commonest_letter_of_the_script_is_advised(
    words: str, language: str | None, pattern: str, tried: str, letter: str
) -> None:
    assert solver(words, language).advise(shown(pattern), tried) == LetterAdvice(letter, 0, 0)


def test_a_word_with_nothing_hidden_needs_no_letter() -> None:
    assert solver("cat cot").advise(shown("CAT"), "cat") == LetterAdvice("", 0, 1)
