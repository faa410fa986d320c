import string
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import SecretWord
from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import ALPHABETS
from hangwords.language.characters import is_letter, script, tiles
from hangwords.language.earlier_rules import FirstAlphabet


def after(word, guesses, **rules):
    secret = SecretWord(word, **rules)
    for guess in guesses:
        secret.contains_letter(guess)
    return str(secret)


@pytest.mark.parametrize(
    ("word", "guesses", "rules", "shown"),
    [
        ("élève", "e", {}, "É _ È _ E"),
        ("élève", "É", {}, "É _ È _ E"),
        ("e\u0301te\u0301", "e", {}, "É _ É"),
        ("élève", "e", {"strict": True}, "_ _ _ _ E"),
        ("élève", "É", {"strict": True}, "É _ _ _ _"),
        ("Straße", "s", {}, "S _ _ _ ß _"),
        ("Straße", "ẞ", {"strict": True}, "_ _ _ _ ß _"),
        ("cœur", "e", {}, "_ Œ _ _"),
        ("cœur", "o", {}, "_ Œ _ _"),
        ("σοφός", "Σ", {}, "Σ _ _ _ Σ"),
        ("σοφός", "Σ", {"strict": True}, "Σ _ _ _ Σ"),
        ("σοφός", "ο", {}, "_ Ο _ Ό _"),
        ("синий", "и", {}, "_ И _ И _"),
        ("синий", "Й", {}, "_ _ _ _ Й"),
        ("किताब", "क", {}, "कि _ _"),
        ("가방", "ㅂ", {}, "_ 방"),
        ("niño", "n", {}, "N _ Ñ _"),
        ("niño", "n", {"language": "es"}, "N _ _ _"),
        ("árbol", "a", {"language": "es"}, "Á _ _ _ _"),
        ("påläggsost", "a", {"language": "sv"}, "_ _ _ _ _ _ _ _ _ _"),
        ("ılık iş", "I", {"language": "tr"}, "I _ I _   _ _"),
        ("ılık iş", "İ", {"language": "tr"}, "_ _ _ _   İ _"),
        ("Việt em", "Ê", {"language": "vi"}, "_ _ Ệ _   _ _"),
        ("İstanbul", "i", {}, "İ _ _ _ _ _ _ _"),
        ("rock 'n' roll-66", "", {}, "_ _ _ _   ' _ '   _ _ _ _ - 6 6"),
    ],
)
def test_what_a_guess_reveals(word, guesses, rules, shown):
    assert after(word, guesses, **rules) == shown


@pytest.mark.parametrize(("letter", "key"), list(zip("ßøłđæœþðı", "soldaotdi", strict=True)))
def test_letters_without_a_decomposition_fold_as_readers_expect(letter, key):
    assert Alphabet().key(letter) == key


def test_every_latin_letter_can_be_found_with_a_to_z():
    letters = [c for c in map(chr, range(sys.maxunicode)) if is_letter(c) and script(c) == "LATIN"]
    assert len(letters) > 1000
    assert [c for c in letters if "_" in after(c, string.ascii_lowercase)] == []


@given(st.text(), st.sampled_from([None, "tr"]))
def test_changing_case_never_splits_a_tile(text, language):
    word = "a" + text
    assert len(tiles(Alphabet(language).upper(word))) == len(tiles(word))
    assert len(tiles(Alphabet(language).lower(word))) == len(tiles(word))


@pytest.mark.parametrize("language", ALPHABETS)
def test_each_letter_of_an_alphabet_is_its_own_guess_in_either_case(language):
    alphabet = FirstAlphabet(language)
    letters = ALPHABETS[language]
    assert unicodedata.is_normalized("NFC", letters)
    assert "".join(alphabet.key(alphabet.upper(letter)) for letter in letters) == letters


def test_the_earlier_rules_never_pass_for_the_newest():
    """The coach keeps one index of a list for each alphabet, and tells them apart by equality."""
    assert FirstAlphabet("ru") != Alphabet("ru")
    assert FirstAlphabet("ru") == FirstAlphabet("ru")
    assert (FirstAlphabet("ru").key("ё"), Alphabet("ru").key("ё")) == ("ё", "е")


def test_the_letter_panel_follows_the_language_or_else_the_script():
    assert "ñ" in Alphabet("es").letters("casa")
    assert Alphabet().letters("mañana") == string.ascii_lowercase
    assert Alphabet().letters("кот").startswith("абв")
    assert Alphabet().letters("猫猫") == ""
