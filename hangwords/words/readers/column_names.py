"""What a column's name, or an object's key, says that it holds."""

from enum import Enum, auto
from functools import lru_cache

from hangwords.words.languages import LANGUAGE_CODES, LANGUAGE_NAMES, plain


class Role(Enum):
    """In the order that settles a name with two, such as `Word category`."""

    CLUE = auto()
    MEANING = auto()
    CATEGORY = auto()
    OTHER = auto()
    LANGUAGE = auto()
    WORD = auto()
    NAME = auto()  # The word, where no column has a better claim.


_NAMES = {
    Role.CLUE: """clue clues hint hints tip hinweis hinweise tipp indice indices pista pistas
        indizio indizi suggerimento dica dicas aanwijzing ledtrad vihje podpowiedz wskazowka
        napoveda ipucu подсказка підказка""",
    Role.MEANING: """definition definitions meaning meanings translation translations back
        description explanation question gloss comment notes note bedeutung ubersetzung erklarung
        beschreibung frage ruckseite traduction sens signification verso definicion significado
        traduccion descripcion pregunta reverso definizione significato traduzione descrizione
        domanda definicao traducao descricao betekenis vertaling omschrijving definitie betydelse
        oversattning forklaring betydning oversaettelse oversettelse kaannos merkitys znaczenie
        tlumaczenie definicja opis preklad vyznam jelentes anlam ceviri tanım перевод значение
        определение описание переклад ορισμος μεταφραση
        fact capital symbol 意味 意思 뜻""",
    Role.CATEGORY: """category categories topic theme group unit lesson chapter subject deck
        kategorie kategorien thema gruppe lektion kapitel categorie groupe lecon categoria
        categorias tema grupo leccion unidad argomento gruppo onderwerp kategori kategoria aihe
        temat konu week woche semaine semana settimana
        категория тема категорія κατηγορια""",
    Role.OTHER: """id no nr num number index rank count frequency freq length letter level
        difficulty type pos speech gender article plural example sentence pronunciation ipa image
        audio url tags date score points nummer anzahl beispiel artikel wortart numero niveau
        nivel exemple ejemplo esempio beispielsatz timestamp""",
    Role.WORD: """word words wordlist term terms cleaned vocab headword lemma front wort worter
        woerter wortliste begriff begriffe vokabel vokabeln vorderseite mot mots terme vocabulaire
        recto palabra palabras termino vocabulario anverso parola parole termine vocabolo palavra
        palavras termo paraula woord woorden ord glosa glosor sana sanat slowo slowa slowko wyraz
        haslo slovo slovicko szo cuvant kelime sozcuk слово слова термин дума λεξη
        lernwort lernworter 単語 单词 단어""",
    Role.NAME: """name text answer solution entry phrase expression secret spelling item value
        antwort losung reponse nom respuesta nombre risposta nome resposta naam ответ
        country element""",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_ROLES |= dict.fromkeys(LANGUAGE_NAMES, Role.LANGUAGE)


@lru_cache(maxsize=1024)  # Every object in a long list has the same keys.
def role(name: str) -> Role | None:
    """The role of a short name such as `Wort`, `Spanish word`, `Clue 1` or `EN`."""
    parts = plain(name[:100]).split()
    if not 0 < len(parts) <= 3:
        return Role.OTHER if name == "#" else None
    roles = {_ROLES.get(part) for part in parts}
    first = next((role for role in Role if role in roles), None)
    return first or (Role.LANGUAGE if language_of(name) else None)


def is_exactly(name: str, *roles: Role) -> bool:
    """Whether the whole name, and not just a part of it, has one of the roles."""
    return _ROLES.get(plain(name[:100])) in roles


def language_of(name: str) -> str | None:
    """The language that a column is named after."""
    bare = plain(name[:100])
    if bare in LANGUAGE_CODES and bare not in _ROLES:
        return bare
    return next(filter(None, map(LANGUAGE_NAMES.get, bare.split())), None)
