"""What a column's name, or an object's key, says that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from hangwords.language.codes import CODES_BY_NAME, LANGUAGE_CODES, plain_name


class Role(Enum):
    """What a column holds.

    If a name has words of two roles, the one listed first wins: `Word category` is a CATEGORY.
    """

    SOUND = auto()  # The pronunciation.
    EXAMPLE = auto()
    CLUE = auto()
    MEANING = auto()
    CATEGORY = auto()
    NOTE = auto()
    OTHER = auto()  # Something that the game does not use, such as an id or a date.
    WORD = auto()
    LANGUAGE = auto()  # A column named after a language, such as `Spanish`.
    NAME = auto()  # A vague name such as `Answer`. It is the word if no other column is.


# The names that people give to columns, in many languages, with spaces between them.
_NAMES = {
    Role.SOUND: """pronunciation ipa phonetic phonetics transcription reading pinyin romaji kana
        hiragana furigana romanization transliteration aussprache prononciation pronunciacion
        транскрипция 拼音 音标 音標 发音 読み 読み方 よみ ふりがな 발음""",
    Role.EXAMPLE: """example examples sentence sentences usage context beispiel beispielsatz
        exemple ejemplo esempio exemplo пример 例句 例文 예문 مثال""",
    Role.NOTE: """note notes comment comments remark remarks notiz notizen anmerkung remarque
        nota notas примечание 备注 備考 비고""",
    Role.CLUE: """clue clues hint hints tip hinweis hinweise tipp indice indices pista pistas
        indizio indizi suggerimento dica dicas aanwijzing ledtrad vihje podpowiedz wskazowka
        napoveda ipucu подсказка підказка 提示 ヒント 힌트 تلميح רמז संकेत คำใบ้ petunjuk""",
    Role.MEANING: """definition definitions meaning meanings translation translations back
        description explanation question gloss def defi defn bedeutung ubersetzung erklarung
        beschreibung frage ruckseite traduction sens signification verso definicion significado
        traduccion descripcion pregunta reverso definizione significato traduzione descrizione
        domanda definicao traducao descricao betekenis vertaling omschrijving definitie
        betydelse oversattning forklaring betydning oversaettelse oversettelse kaannos merkitys
        znaczenie tlumaczenie definicja opis preklad vyznam jelentes anlam ceviri tanım перевод
        значение определение описание переклад ορισμος μεταφραση fact capital symbol 意味 意思
        释义 釋義 词义 含义 翻译 翻譯 解释 定义 訳 和訳 뜻 의미 해석 번역 معنى المعنى ترجمة الترجمة
        تعريف معنی ترجمه פירוש תרגום הגדרה अर्थ मतलब अनुवाद অর্থ ความหมาย คำแปล nghia arti makna
        terjemahan maana""",
    Role.CATEGORY: """category categories topic theme group unit lesson chapter subject deck
        kategorie kategorien thema gruppe lektion kapitel categorie groupe lecon categoria
        categorias tema grupo leccion unidad argomento gruppo onderwerp kategori kategoria aihe
        temat konu week woche semaine semana settimana категория тема категорія κατηγορια 分类
        类别 分類 カテゴリ カテゴリー 분류 주제 فئة الفئة נושא श्रेणी หมวดหมู่""",
    Role.OTHER: """id no nr num number index rank count frequency freq length letter level
        difficulty type pos speech gender article plural image source
        audio url tags date score points nummer anzahl artikel wortart numero niveau nivel
        timestamp 序号 词性 品詞 番号
        번호 품사""",
    Role.WORD: """word words wordlist term terms cleaned vocab headword lemma front wort worter
        woerter wortliste begriff begriffe vokabel vokabeln vorderseite mot mots terme
        vocabulaire recto palabra palabras termino vocabulario anverso parola parole termine
        vocabolo palavra palavras termo paraula woord woorden ord glosa glosor sana sanat slowo
        slowa slowko wyraz haslo slovo slovicko szo cuvant kelime sozcuk слово слова термин дума
        λεξη lernwort lernworter 単語 語彙 言葉 漢字 单词 單詞 單字 词语 词汇 生词 汉字 hanzi
        kanji 단어 어휘 낱말 كلمة الكلمة کلمه واژه لفظ מילה शब्द শব্দ คำศัพท์ คำ kata neno""",
    Role.NAME: """name text answer solution entry phrase expression secret spelling item value
        antwort losung reponse nom respuesta nombre risposta nome resposta naam ответ country
        element""",
}
_WORDS_FOR_A_LIST = {"spelling", "spellings", "list", "liste", "lista"}
# These have a role above, but alone on the first line they are more likely entries.
_EVERYDAY_WORDS = {"front", "parole", "mandarin", "hindi", "indonesia"}
_ABBREVIATION_LENGTHS = (2, 3, 4)  # Letters.
_MOST_WORDS_IN_A_NAME = 3
LONGEST_NAME = 100  # Characters. No more of a cell is looked at to see whether it is a name.
_CAMEL_CASE_JOINT = r"(?<=[a-z])(?=[A-Z])"  # The place between `spanish` and `Word`.


def _roles_by_name() -> dict[str, Role]:
    roles = {}
    for name_role, names in _NAMES.items():
        for name in names.split():
            roles[plain_name(name)] = name_role
    for name in CODES_BY_NAME:
        roles[name] = Role.LANGUAGE
    return roles


_ROLES = _roles_by_name()


def plain_column_name(name: str) -> str:
    """The name as it is compared: its start, in lower case and without accents or punctuation."""
    return plain_name(name[:LONGEST_NAME])


@lru_cache(maxsize=1024)  # Every object in a long list has the same keys.
def role_of(name: str) -> Role | None:
    """The role of a short name such as `Wort`, `Spanish word`, `Clue 1` or `EN`, if it has one."""
    if name == "#":
        return Role.OTHER
    whole_name = plain_column_name(name)
    if whole_name in _ROLES:
        return _ROLES[whole_name]
    words = plain_name(re.sub(_CAMEL_CASE_JOINT, " ", name[:LONGEST_NAME])).split()
    if not words or len(words) > _MOST_WORDS_IN_A_NAME:
        return None
    roles_of_words = {_ROLES.get(word) for word in words}
    for candidate in Role:  # The role that is listed first wins.
        if candidate in roles_of_words:
            return candidate
    return Role.LANGUAGE if language_of(name) else None


def is_exactly(name: str, *roles: Role) -> bool:
    """Whether the whole name, and not just a part of it, has one of the roles."""
    return _ROLES.get(plain_column_name(name)) in roles


def is_header_alone(name: str) -> bool:
    """Whether this can head a list with no other name beside it: `Word`, `Spanish` or `ES`."""
    if name.lower() in LANGUAGE_CODES:
        return name.isupper()  # In lower case, a code such as `es` or `it` may be a word.
    if " " in name or plain_name(name) in _EVERYDAY_WORDS:
        return False
    return role_of(name) in (Role.WORD, Role.LANGUAGE)


def abbreviates_a_name(name: str) -> bool:
    """Whether this is the start of a column's name, as `Eng.`, `Sp` and `Voc` are."""
    start = plain_column_name(name)
    if len(start) not in _ABBREVIATION_LENGTHS:
        return False
    # Many short words begin some name, so in lower case only a language's name counts.
    full_names = CODES_BY_NAME if name.islower() else _ROLES
    return any(full_name.startswith(start) for full_name in full_names)


def names_a_list(text: str) -> bool:
    """Whether this is a title like `Words for week 4` or `Spelling list`. `Theme park` is not.

    A title has two signs: words such as `list` and `week`, or one such word and a number.
    It may also end as `French vocabulary` and `Hard words` do.
    """
    words = plain_column_name(text).split()
    if len(words) > 1 and words[-1].startswith(("vocab", "words")):
        return True
    signs = len([word for word in words if _is_used_in_titles(word)])
    if any(word.isdecimal() for word in words):
        signs += 1
    return signs > 1


def _is_used_in_titles(word: str) -> bool:
    return word in _WORDS_FOR_A_LIST or _ROLES.get(word) in (Role.WORD, Role.CATEGORY)


def language_of(name: str) -> str | None:
    """The code of the language that a column is named after: `es` for `ES` or `Spanish word`."""
    whole_name = plain_column_name(name)
    # Some codes, such as `id` and `no`, are also the names of other columns.
    if name.isascii() and whole_name in LANGUAGE_CODES and whole_name not in _ROLES:
        return whole_name
    for word in whole_name.split():
        if word in CODES_BY_NAME:
            return CODES_BY_NAME[word]
    return None
