from pathlib import Path

import pytest

from hangwords import HangwordsError
from hangwords.cli.installing.sources import source_of, without_secrets
from hangwords.words.plugins.installs import Source
from tests.cli.installing.packages import project
from tests.support import ROOT, write

URLS = {
    "https://example.org/team/birds": "git+https://example.org/team/birds",
    " git+https://example.org/a/b.git@v1 ": "git+https://example.org/a/b.git@v1",
    "https://example.org/a/b#subdirectory=c": "git+https://example.org/a/b#subdirectory=c",
    "https://example.org/a/b/tree/main/c/d": "git+https://example.org/a/b@main#subdirectory=c/d",
    "https://example.org/a/b/-/tree/v1?ref_type=tags": "git+https://example.org/a/b@v1",
    "git@example.org:team/birds.git": "git+ssh://git@example.org/team/birds.git",
    "https://example.org/b-1-py3-none-any.whl?a=b": "https://example.org/b-1-py3-none-any.whl?a=b",
}
SECRETS = {
    "git+https://team:pw@example.org/a@v1#subdirectory=b": "git+https://example.org/a@v1#subdirectory=b",
    "see 'https://token@example.org/a.whl?key=1' now": "see 'https://example.org/a.whl' now",
    "https://team:p@ss@example.org/a": "https://example.org/a",
    "https://team:p/ss@example.org/a": "https://example.org/a",
    "https://example.org:8080/a@v1": "https://example.org:8080/a@v1",
    "git+ssh://git:pw@example.org/a": "git+ssh://git@example.org/a",
    "team:pw@example.org/a": "example.org/a",
}


@pytest.mark.parametrize("typed", URLS)
def test_a_url_is_taken_as_people_paste_it(typed):
    assert source_of(typed) == Source("url", URLS[typed])


@pytest.mark.parametrize("text", SECRETS)
def test_secrets_are_taken_out(text):
    assert without_secrets(text) == SECRETS[text]


@pytest.mark.parametrize(
    "typed",
    [
        "hangwords",
        " HangWords ",
        "hangwords==2.0.0",
        "hangwords[dev]",
        "hangwords @ https://example.org/a.whl",
        "https://example.org/hangwords-2.0.0-py3-none-any.whl",
        "https://example.org/Hangwords-2.0.0.tar.gz#sha256=0",
        str(ROOT),
    ],
)
def test_the_game_itself_is_refused(typed):
    with pytest.raises(HangwordsError, match="the game itself"):
        source_of(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("./hangwords-bird", "Did you mean 'hangwords-birds'"),
        ("hangwords-brids", "Did you mean './hangwords-birds'"),
        ("birds", "Did you mean './hangwords-birds'"),
        ("owls", "Did you mean './owls.py'"),
        ("owl.py", "Did you mean 'owls.py'"),
        ("fish.whl", "no file or folder"),
        ("plugins/fish", "no file or folder"),
        ("plugins\\fish", "no file or folder"),
        ("~nobody-at-all/fish", "no file or folder"),
        ("", "no file or folder"),
        ("--help", "no file or folder"),
        ("-rowls.py", "no file or folder"),
        ("hangwords-planets", "./plugins/hangwords-planets"),
        ("words.txt", "needs no installing"),
        (".", "no pyproject.toml"),
    ],
)
def test_a_mistake_never_reaches_the_index(run, index, typed, advice):
    project("hangwords-birds")
    write("owls.py", "")
    write("words.txt", "wren")
    assert advice in run("plugins", "install", "--", typed, status=2)
    assert index.asked == []


@pytest.mark.parametrize("name", ["hangwords-birds", "--upgrade", "a#b [c]"])
def test_a_name_that_is_also_a_folder_is_the_folder(run, index, name):
    project(name)
    assert source_of(name) == Source("path", str(Path(name).absolute()))
    assert "birds (2 words)" in run("plugins", "install", "--", name)
    assert index.asked == []
