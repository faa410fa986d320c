import os
from pathlib import Path
from types import ModuleType

import pytest
from hangwords_kvtml import hangwords_read_file, hangwords_word_lists

from hangwords import HangwordsError, Word, hookimpl
from hangwords.testing import check_plugin

SOAK = bool(os.environ.get("HANGWORDS_SOAK"))
DOCTYPE = '<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">'
CATEGORIES_BY_LESSONS = {
    "<container><name>Wald</name><entry id='0'/>"
    "<container><name>Nacht</name><entry id='1'/></container>"
    "</container>": ["Wald", "Nacht", "Tiere"],
    "<lesson><name>Wald</name><entryid>0</entryid></lesson>"
    "<lesson><name>Nacht</name><entryid>1</entryid></lesson>": ["Wald", "Nacht", "Tiere"],
    "<container><name>Default Lesson</name><entry id='0'/></container>": ["Tiere"] * 3,
}


def vocabulary(first="Bär", title="Tiere", lessons="", doctype=DOCTYPE):
    return f"""<?xml version="1.0" encoding="UTF-8"?>{doctype}
    <kvtml version="2.0">
      <information><title>{title}</title></information>
      <identifiers>
        <identifier id="0"><locale>de</locale></identifier>
        <identifier id="1"><locale>en</locale></identifier>
      </identifiers>
      <entries>
        <entry id="0">
          <translation id="0"><text>{first}</text><comment>Mag Honig</comment></translation>
          <translation id="1"><text>bear</text></translation>
        </entry>
        <entry id="1">
          <translation id="0"><text>Eule</text><comment> </comment></translation>
          <translation id="1"><text>owl</text></translation>
        </entry>
        <entry id="2"><translation id="0"><text>Igel</text></translation></entry>
        <entry id="3"><translation id="1"><text>fox</text></translation></entry>
      </entries>
      <lessons>{lessons}</lessons>
    </kvtml>"""


def save(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding)
    return path


def read(path):
    return check_plugin("kvtml", files=[path])[path.name]


def refusal(path):
    """The message with which the plugin refuses a file. It must name the file."""
    with pytest.raises(AssertionError) as caught:
        read(path)
    assert type(caught.value.__cause__) is HangwordsError
    assert path.name in str(caught.value)
    return str(caught.value)


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Where to save a file, on a machine with no vocabularies but the test's own."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_DIRS", os.pathsep.join([str(tmp_path / "system"), "."]))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "tiere.KVTML"


def test_the_first_language_is_played_with_a_comment_or_translation_as_clue(path):
    assert read(save(path, vocabulary())) == [
        Word("Bär", "Mag Honig", "Tiere"),
        Word("Eule", "owl", "Tiere"),
        Word("Igel", None, "Tiere"),
    ]


def test_the_list_has_the_files_title_and_language(path):
    word_list = hangwords_read_file(save(path, vocabulary()), encoding=None)
    assert (word_list.title, word_list.language) == ("Tiere", "de")


def test_a_file_name_as_title_loses_its_suffix(path):
    assert read(save(path, vocabulary(title="easy.kvtml")))[0].category == "easy"


@pytest.mark.parametrize(
    ("lessons", "categories"), CATEGORIES_BY_LESSONS.items(), ids=["nested", "early", "lone"]
)
def test_several_lessons_become_categories(path, lessons, categories):
    words = read(save(path, vocabulary(lessons=lessons)))
    assert [word.category for word in words] == categories


def test_version_1(path):
    old = """<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
    <kvtml title="Tiere">
      <lesson><desc no="1">Wald</desc><desc no="2">Nacht</desc></lesson>
      <e m="1"><o l="de" r="Mag Honig">Bär</o><t l="en">bear</t></e>
      <e m="2"><o>Eule</o><t>owl</t></e>
      <e><o>Igel</o></e>
    </kvtml>"""
    assert read(save(path, old)) == [
        Word("Bär", "Mag Honig", "Wald"),
        Word("Eule", "owl", "Nacht"),
        Word("Igel", None, "Tiere"),
    ]
    assert hangwords_read_file(path, encoding=None).language == "de"


@pytest.mark.parametrize(
    ("word", "declared", "actual"),
    [("Ёж", "KOI8-R", "koi8-r"), ("Ёж", "UTF-16", "utf-16"), ("Bär", "UTF-8", "latin-1")],
)
def test_encodings(path, word, declared, actual):
    save(path, vocabulary(word).replace("UTF-8", declared), actual)
    assert read(path)[0].text == word


def test_the_players_encoding_beats_the_declared_one(path):
    word_list = hangwords_read_file(save(path, vocabulary("Ёж"), "cp1251"), encoding="cp1251")
    first_word, *_ = word_list.load()
    assert first_word.text == "Ёж"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no element found"),
        ("<kvtml>\n<entries></kvtml>", "line 2"),
        ("<html/>", "other kind of XML"),
        ('<?xml version="1.0" encoding="klingon"?><kvtml/>', "unknown encoding"),
    ],
)
def test_a_bad_file_is_explained(path, text, cause):
    assert cause in refusal(save(path, text))


@pytest.mark.parametrize("definition", ['"Wolf"', 'SYSTEM "wolf.txt"'])
def test_entities_are_not_expanded(path, definition):
    save(path.with_name("wolf.txt"), "Wolf")
    doctype = f"<!DOCTYPE kvtml [<!ENTITY animal {definition}>]>"
    assert "not allowed" in refusal(save(path, vocabulary("&animal;", doctype=doctype)))


def test_the_dtd_is_not_read(path):
    save(path.with_name("kvtml2.dtd"), '<!ENTITY animal "Wolf">')
    assert "&animal; is not defined" in refusal(save(path, vocabulary("&animal;")))


def test_xmls_own_escapes_are_read(path):
    assert read(save(path, vocabulary("B&#228;r &amp; Wolf")))[0].text == "Bär & Wolf"


def test_other_files_are_left_alone(path):
    with pytest.raises(AssertionError, match="does not read"):
        read(path.with_suffix(".xml"))


@pytest.mark.usefixtures("path")
def test_installed_vocabularies_are_listed_without_being_opened():
    for file in ("sr@latin/Easy.KVTML", "en_GB/big_cats.kvtml", "mine.kvtml", "de/notes.txt"):
        save(Path("system/apps/kvtml", file), "not XML")
    save(Path("apps/kvtml/de/in-the-current-folder.kvtml"), "not XML")
    assert [(offered.name, offered.language) for offered in hangwords_word_lists()] == [
        ("kde-en-gb-big-cats", "en_GB"),
        ("kde-mine", None),
        ("kde-sr-latin-easy", "sr@latin"),
    ]


@pytest.mark.usefixtures("path")
def test_the_users_own_vocabulary_hides_the_systems():
    save(Path("home/apps/kvtml/de/animals.kvtml"), vocabulary("Wolf"))
    save(Path("system/apps/kvtml/de/animals.kvtml"), vocabulary("Bär"))
    assert check_plugin("kvtml")["kde-de-animals"][0].text == "Wolf"


@pytest.mark.soak
@pytest.mark.filterwarnings("ignore:kde-.* skipped")
def test_every_vocabulary_that_kde_installs_can_be_played():
    offered = {word_list.name: word_list for word_list in hangwords_word_lists()}
    if "kde-de-animals" not in offered:
        pytest.skip("KDE's vocabularies are not installed")
    animals = offered.pop("kde-de-animals")
    share = [animals, *list(offered.values())[:: 1 if SOAK else 15]]
    plugin = ModuleType("kvtml")
    plugin.hangwords_word_lists = hookimpl(lambda: share)
    words = check_plugin(plugin)
    assert len(words) == len(share)
    assert "Bär" in [word.text for word in words["kde-de-animals"]]


@pytest.mark.usefixtures("path")
def test_a_version_1_word_may_follow_child_elements():
    words = read(Path(__file__).parent / "data" / "kvtml1-conjugations.kvtml")
    pairs = [("gehen", "go"), ("gut", "good"), ("Hund", "dog"), ("Haus", "house")]
    assert [(word.text, word.hint) for word in words] == pairs
