"""Every sentence for a player is written whole and passes through here, to be translated."""

import gettext
import os
import re
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "locale"
_DOMAIN = "hangwords"
_TRANSLATIONS = sorted(path.parent.name for path in CATALOGUES.glob("*/LC_MESSAGES"))
LANGUAGES = ("en", *(code for code in _TRANSLATIONS if code != "en"))

_catalogue = gettext.NullTranslations()


def compiled_catalogue(language: str) -> Path:
    """Where gettext looks for it."""
    return CATALOGUES / language / "LC_MESSAGES" / f"{_DOMAIN}.mo"


def speak(language: str | None) -> None:
    """From now on. A language with no catalogue is English."""
    global _catalogue
    _catalogue = gettext.NullTranslations()
    if language in LANGUAGES[1:]:
        _catalogue = gettext.translation(_DOMAIN, CATALOGUES, [language])


def spoken() -> str:
    return _catalogue.info().get("language", "en")


def preferred_interface_language() -> str | None:
    """The first of the environment's languages that has a catalogue, as gettext chooses."""
    found = gettext.find(_DOMAIN, CATALOGUES)
    return Path(found).parents[1].name if found else locale_language()  # gettext misses de-DE.


def locale_language() -> str | None:
    """The environment's first language, which may have words even if it has no catalogue."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    found = re.match(r"[a-z]{2,3}(?![a-z])", locale)
    return {"nb": "no", "nn": "no"}.get(found[0], found[0]) if found else None


def tr(text: str, /, **values: object) -> str:
    """The sentence, with the values in place of their `{names}`."""
    text = text and _catalogue.gettext(text)
    return text.format(**values) if values else text


def plural(number: int, one: str, many: str, /, **values: object) -> str:
    """The sentence that suits the number, which stands in it as `{n}`."""
    return _catalogue.ngettext(one, many, number).format(n=figure(number), **values)


def figure(number: int) -> str:
    """Elsewhere, a comma would be read as a decimal point."""
    return f"{number:,}".replace(",", "," if spoken() == "en" else " ")


def phrase(text: str) -> str:
    """Marks a constant that is given to `tr` when it is shown."""
    return text
