import re
import resource
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import DifficultyLevel, HangwordsError
from hangwords.config.files import load_config
from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Settings
from tests.support import ROOT, outcome, write

DEFAULT = (ROOT / "config.yaml").read_bytes()


def settings_of(content):
    return load_config(Path(write("my.yaml", content)), Path(), Path("none"), print).settings


def test_the_top_level_file_is_what_init_writes_and_holds_the_defaults(run, home):
    run("config", "--init")
    assert (home / "config.yaml").read_bytes() == DEFAULT
    assert settings_of(DEFAULT) == Settings()


def test_init_never_overwrites(run, home):
    write(home / "config.yaml", "chances: oops")
    assert "already exists" in run("config", "--init", status=2)
    assert (home / "config.yaml").read_text() == "chances: oops"


def test_what_config_prints_is_a_config(run, home):
    mine = "levels: [{chances: 9}, {words: [a.txt]}]\nmastermind: {pegs: 5}\nexclude: [no]"
    write("a.txt", "apple")
    printed = run("config", "--config", write("mine.yaml", mine))
    assert "mine.yaml" in printed
    assert settings_of(printed) == settings_of(mine)


@pytest.mark.parametrize(
    ("content", "changes"),
    [
        ("", {}),
        ("---\n# nothing\nclassic:\nplugins:\nexclude:\n", {}),
        ('Chances: "5"', {"chances": 5}),
        ("chances: 5\r\n".encode("utf-16"), {"chances": 5}),
        ('{"chances": 5.0, "theme": "Colour"}', {"chances": 5}),
        ("words: spanish\nexclude: [no, null]", {"words": ("spanish",), "exclude": ("no", "null")}),
        ("exclude: cat, guinea pig", {"exclude": ("cat", "guinea pig")}),
        ("classic: {chances: 6}", {"classic_chances": 6}),
        ("mastermind: {difficulty: Pro}", {"difficulty": DifficultyLevel(4, 8, 12)}),
        ("mastermind: {pegs: 5, colours: 7, guesses: 9}", {"difficulty": DifficultyLevel(5, 7, 9)}),
        ("mastermind: {difficulty: {pegs: 5}}", {"difficulty": DifficultyLevel(5, 6, 12)}),
        (
            "levels: [&a {chances: 9, max-length: 5}, {<<: *a, category: cities}, {}]",
            {
                "levels": (
                    LevelRules(chances=9, max_length=5),
                    LevelRules(chances=9, category="cities", max_length=5),
                    LevelRules(),
                )
            },
        ),
        (
            "plugins: {mine: {enabled: off, n: 3, name: '3', on: [yes, 1.5, x]}}",
            {"plugins": {"mine": {"enabled": False, "n": 3, "name": "3", "on": [True, 1.5, "x"]}}},
        ),
    ],
)
def test_ordinary_spellings(content, changes):
    assert settings_of(content) == Settings(**changes)


def test_paths_are_relative_to_the_file():
    path = Path(write("class/config.yaml", "words: [week4.txt, english]"))
    words = load_config(path, Path(), Path("none"), print).settings.words
    assert words == (str(path.parent / "week4.txt"), "english")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "\nchanses: 5",
            "line 2: chanses: .* Did you mean 'chances'.* allowed here are: hangwords",
        ),
        ("chances: 0", "line 1: chances: expected a whole number from 1 to 99, or .* found '0'"),
        ("chances: true", "chances: expected a whole number"),
        ("chances: 2020-13-45", "chances: expected a whole number"),
        ("chances:5", "with a space after each colon"),
        ("mastermind: pro", "as in {difficulty: ..."),
        ("mastermind:\ndifficulty: pro", "Indent it under mastermind"),
        ("language: es", "--language"),
        ("exclude:\n  -cat\n  -dog", "a space after each dash"),
        ("chances: 5\nchances: 6", "line 2: chances: this setting is already on line 1"),
        ("theme: ambr", "one of color, green, amber, mono.* Did you mean 'amber'"),
        ("levels:\n- {}\n- max_len: 4", r"line 3: levels\[2\].max_len: .* 'max_length'"),
        ("levels: []", "1 to 20 levels"),
        ("words: []", "at least one"),
        ("mastermind: {pegs: 8, colors: 10}", "mastermind: .* the limit is 1,000,000"),
        ("plugins: {a: {enabled: maybe}}", "plugins.a.enabled: expected true or false"),
        ("new: key\nhangwords: 2", "Upgrade"),
        ("chances: !!python/object/apply:os.getpid []", "tags"),
        ("#" * 1_100_000, "1 MB"),
    ],
    ids=lambda value: value[:25],
)
def test_a_mistake_says_where_it_is_and_what_is_allowed(content, message):
    with pytest.raises(HangwordsError, match=f"my.yaml.*{message}"):
        settings_of(content)


@pytest.mark.parametrize(
    ("local", "chances"),
    [
        ("chances: 2\nhangwords: 1", 2),
        ('{"chances": 2, "hangwords": 1}', 2),
        ("chances: 2", 3),
        ("services:\n  hangwords: {{ not even yaml", 3),
        (b"\x89PNG", 3),
    ],
)
def test_a_local_file_is_used_only_if_it_is_ours(home, local, chances):
    users = Path(write(home / "config.yaml", "chances: 3"))
    write("config.yaml", local)
    assert load_config(None, Path(), users, print).settings.chances == chances


PIECES = [*"\n\n []{},:-&*!'", ": ", "- ", "7", "0x_", "._", "<<", "null", "pegs", "enabled", "..."]
# Each key of the default file, with its indent.
PIECES += [f"\n{key}: " for key in re.findall(r"^( *\w+):", DEFAULT.decode(), re.MULTILINE)]


@pytest.mark.soak
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_bytes_give_valid_settings_or_an_error_that_names_the_file(content):
    settings, refusal = outcome(lambda: settings_of(content))
    if settings:
        assert 1 <= settings.chances <= 99
    else:
        assert "my.yaml" in refusal


@given(
    st.integers(-20, 120), st.sampled_from(["chances: {}", "Chances: '{}'", "{{chances: {}.0}}"])
)
def test_a_number_is_taken_just_when_it_is_in_range(number, form):
    settings, _ = outcome(lambda: settings_of(form.format(number)))
    if 1 <= number <= 99:
        assert settings.chances == number
    else:
        assert settings is None


def test_three_dots_for_words_are_a_missing_file(run, home):
    write(home / "config.yaml", "words: ...")
    assert "Cannot find the word list or file" in run("play", status=2)


@given(st.text("+-.09", min_size=2, max_size=5))
def test_a_plugins_setting_that_looks_like_a_number_is_one_or_stays_text(text):
    setting = settings_of(f"plugins:\n  a:\n    b: {text}").plugins["a"]["b"]
    assert setting == text or setting == float(text)


def test_a_full_disk_leaves_no_half_of_a_config_file(run, home):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert "Cannot write" in run("config", "--init", status=2, preexec_fn=fill)
    assert not (home / "config.yaml").exists()
