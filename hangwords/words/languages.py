"""Languages by the names that people give them."""

import re
import unicodedata

from hangwords.core import cldr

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
# These stand last in the menu, since plain mode promises that its numbers keep their meaning.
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
LANGUAGE_CODES = frozenset(_NAMES)  # As columns' names. `be` and `EU` are more often entries.


def plain(name: str) -> str:
    """A name as it is compared: lower case, without accents or punctuation."""
    bare = (char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", "".join(bare).lower().replace("ł", "l")))


LANGUAGE_NAMES = {plain(name): code for code, names in _ALL_NAMES.items() for name in names.split()}
LANGUAGE_NAMES |= {plain(own_name): code for code, own_name in cldr.LANGUAGE_NAMES.items()}


def language_name(code: str) -> str:
    return _ALL_NAMES[code].split()[0].title() if code in _ALL_NAMES else code


def language_names() -> dict[str, str]:
    """By code, in the order of the menu."""
    codes = [*sorted(_NAMES, key=language_name), *_MORE_NAMES]
    return {code: language_name(code) for code in codes}


def language_code(name: str) -> str | None:
    """`es` for es, es_MX, Spanish or Español. None if it is no language."""
    tag = re.fullmatch(r"([a-z]{2,3})(?:[-_@.].*)?", name.strip().lower())
    return tag[1] if tag else LANGUAGE_NAMES.get(plain(name))
