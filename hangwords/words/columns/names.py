"""What a column's name, or an object's key, says that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from hangwords.words.languages import LANGUAGE_CODES, LANGUAGE_NAMES, plain


class Role(Enum):
    """In the order that settles a name with two, such as `Word category`."""

    SOUND = auto()
    EXAMPLE = auto()
    CLUE = auto()
    MEANING = auto()
    CATEGORY = auto()
    NOTE = auto()
    OTHER = auto()
    WORD = auto()
    LANGUAGE = auto()
    NAME = auto()  # The word, where no column has a better claim.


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
        释义 釋義 含义 翻译 翻譯 解释 定义 訳 和訳 뜻 의미 해석 번역 معنى المعنى ترجمة الترجمة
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
_LIST_WORDS = {"spelling", "spellings", "list", "liste", "lista"}
# These have a role above, but alone on the first line they are more likely entries.
_EVERYDAY_WORDS = {"front", "parole", "mandarin", "hindi", "indonesia"}
_ABBREVIATION = range(2, 5)  # Letters.
_ROLES = {plain(name): role for role, names in _NAMES.items() for name in names.split()}
_ROLES |= dict.fromkeys(LANGUAGE_NAMES, Role.LANGUAGE)


@lru_cache(maxsize=1024)  # Every object in a long list has the same keys.
def role(name: str) -> Role | None:
    """The role of a short name such as `Wort`, `Spanish word`, `Clue 1` or `EN`."""
    if exact := _ROLES.get(plain(name[:100])):
        return exact
    parts = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:100])).split()
    if not 0 < len(parts) <= 3:
        return Role.OTHER if name == "#" else None
    roles = {_ROLES.get(part) for part in parts}
    first = next((role for role in Role if role in roles), None)
    return first or (Role.LANGUAGE if language_of(name) else None)


def is_exactly(name: str, *roles: Role) -> bool:
    """Whether the whole name, and not just a part of it, has one of the roles."""
    return _ROLES.get(plain(name[:100])) in roles


def is_header_alone(name: str) -> bool:
    """Whether this can head a list with no other name beside it: `Word`, `Spanish` or `ES`."""
    if name.lower() in LANGUAGE_CODES:
        return name.isupper()
    is_one_word = " " not in name and plain(name) not in _EVERYDAY_WORDS
    return is_one_word and role(name) in (Role.WORD, Role.LANGUAGE)


def abbreviates_a_name(name: str) -> bool:
    """As `Eng.`, `Sp` and `Voc` do."""
    start = plain(name[:100])
    names = LANGUAGE_NAMES if name.islower() else _ROLES  # Many short words begin some name.
    return len(start) in _ABBREVIATION and any(known.startswith(start) for known in names)


def names_a_list(text: str) -> bool:
    """`Words for week 4`, `Spelling list` or `Vokabeln Klasse 5`, but not `Theme park`."""
    parts = plain(text[:100]).split()
    telling = [p for p in parts if p in _LIST_WORDS or _ROLES.get(p) in (Role.WORD, Role.CATEGORY)]
    has_number = any(part.isdecimal() for part in parts)
    return len(telling) + has_number > 1 or (
        len(parts) > 1 and parts[-1].startswith(("vocab", "words"))
    )


def language_of(name: str) -> str | None:
    """The language that a column is named after."""
    bare = plain(name[:100])
    if name.isascii() and bare in LANGUAGE_CODES and bare not in _ROLES:
        return bare
    return next(filter(None, map(LANGUAGE_NAMES.get, bare.split())), None)
