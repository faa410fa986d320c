"""Language codes such as `es`, and the names that people give the languages."""

import re
import unicodedata

from hangwords.language import cldr

# The names of each language, with spaces between them. The first is the English one.
_NAMES = {
    "en": "english englisch anglais ingles inglese engels engelska angielski ingilizce английскии"
    " 英語 英语 英文 영어 الإنجليزية אנגלית",
    "es": "spanish spanisch espagnol espanol castellano spagnolo espanhol spaans spanska испанскии",
    "fr": "french franzosisch francais frances francese frans franska francuski французскии",
    "de": "german deutsch allemand aleman tedesco alemao duits tyska niemiecki almanca немецкии",
    "it": "italian italienisch italien italiano italiaans",
    "pt": "portuguese portugiesisch portugais portugues portoghese",
    "nl": "dutch niederlandisch neerlandais nederlands",
    "ca": "catalan catala",
    "sv": "swedish schwedisch suedois sueco svenska",
    "da": "danish danisch dansk",
    "no": "norwegian norwegisch norsk",
    "fi": "finnish finnisch suomi",
    "is": "icelandic islenska",
    "et": "estonian eesti",
    "lv": "latvian latviesu",
    "lt": "lithuanian lietuviu",
    "pl": "polish polnisch polonais polaco polski",
    "cs": "czech tschechisch cestina cesky",
    "sk": "slovak slovencina",
    "sl": "slovenian slovenscina",
    "hr": "croatian hrvatski",
    "hu": "hungarian ungarisch magyar",
    "ro": "romanian romana",
    "tr": "turkish turkisch turc turco turkce",
    "el": "greek griechisch grec griego ελληνικα",
    "ru": "russian russisch russe ruso russo русскии",
    "uk": "ukrainian ukrainisch украінська",
    "bg": "bulgarian български",
    "la": "latin latein latina",
    "cy": "welsh cymraeg",
    "ga": "irish gaeilge",
    "he": "hebrew עברית",
    "ar": "arabic arabe arabisch العربية عربي",
    "fa": "persian farsi فارسی",
    "hi": "hindi हिन्दी हिंदी",
    "ja": "japanese japanisch japonais japones 日本語 日语 일본어",
    "ko": "korean koreanisch coreen coreano 한국어 韓国語 韩语",
    "zh": "chinese mandarin chinesisch chinois chino 中文 汉语 中国語 중국어",
    "th": "thai ไทย",
    "id": "indonesian indonesia",
    "vi": "vietnamese viet",
}
# These languages go at the end of the menu. In plain mode a player types an item's number, and
# sorting them in among the others would change those numbers.
_MORE_NAMES = {
    "sq": "albanian albanisch albanais",
    "az": "azerbaijani azeri",
    "eu": "basque baskisch vasco euskera",
    "be": "belarusian belarussian",
    "bs": "bosnian bosnisch",
    "fo": "faroese",
    "gl": "galician gallego",
    "mk": "macedonian",
    "ms": "malay",
    "mt": "maltese",
    "sr": "serbian serbisch serbe serbio srpski",
    "sw": "swahili suaheli",
}
_ALL_NAMES = _NAMES | _MORE_NAMES
# The codes that may name a column. Those of `_MORE_NAMES` may not, since `be` and `EU` are more
# often entries.
LANGUAGE_CODES = frozenset(_NAMES)

_LETTERS_AND_DIGITS = r"[^\W_]+"  # One word of a name, in any script.
# A code and any details after it: `es`, `es_mx`, `pt-br` or `de_de.utf-8`. The group is the code.
_LANGUAGE_TAG = r"([a-z]{2,3})(?:[-_@.].*)?"


def plain_name(name: str) -> str:
    """A name as it is compared, without capitals, accents or punctuation.

    `Español (MX)` gives `espanol mx`.
    """
    decomposed = unicodedata.normalize("NFKD", name)  # Each accent becomes a character of its own.
    unaccented = "".join(char for char in decomposed if not unicodedata.combining(char))
    lower_case = unaccented.lower().replace("ł", "l")  # Unicode does not take `ł` apart.
    return " ".join(re.findall(_LETTERS_AND_DIGITS, lower_case))


def _codes_by_name() -> dict[str, str]:
    """The code for each plain name: those above, and what each language calls itself."""
    codes = {}
    for code, names in _ALL_NAMES.items():
        for name in names.split():
            codes[plain_name(name)] = code
    for code, own_name in cldr.LANGUAGE_NAMES.items():
        codes[plain_name(own_name)] = code
    return codes


CODES_BY_NAME = _codes_by_name()


def language_name(code: str) -> str:
    """The English name of a language: `Spanish` for `es`. An unknown code is returned as it is."""
    if code not in _ALL_NAMES:
        return code
    english_name = _ALL_NAMES[code].split()[0]
    return english_name.title()


def language_names() -> dict[str, str]:
    """The English name for each code, in the order of the menu of languages."""
    codes = [*sorted(_NAMES, key=language_name), *_MORE_NAMES]
    return {code: language_name(code) for code in codes}


def names_to_search(code: str) -> list[str]:
    """Each word of a language's own name, and of its names in the interface's languages, plain.

    They are kept out of `CODES_BY_NAME`, where each name can make a file's first row a header.
    """
    own_name = cldr.LANGUAGE_NAMES.get(code, "")
    translated_names = cldr.TRANSLATED_NAMES.get(code, "")
    return plain_name(f"{language_name(code)} {own_name} {translated_names}").split()


def language_code(name: str) -> str | None:
    """The code for a name: `es` for es, es_MX, Spanish or Español. None if it is no language.

    Any two or three letters from a to z are taken for a code.
    """
    if tag := re.fullmatch(_LANGUAGE_TAG, name.strip().lower()):
        return tag[1]
    return CODES_BY_NAME.get(plain_name(name))
