"""Every sentence for a player is written whole and passes through here, to be translated.

A *catalogue* is gettext's file of the translations into one language.
"""

import gettext
import os
import re
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "locale"
_DOMAIN = "hangwords"
_WITH_A_CATALOGUE = {folder.parent.name for folder in CATALOGUES.glob("*/LC_MESSAGES")}
_TRANSLATED_LANGUAGES = sorted(_WITH_A_CATALOGUE - {"en"})
LANGUAGES = ("en", *_TRANSLATED_LANGUAGES)

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # The first that is set counts.
# Two or three small letters, with no further one after them: the "pt" of "pt_BR.UTF-8".
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?![a-z])")
_NORWEGIAN_CODES = ("nb", "nn")  # Bokmål and Nynorsk. Our Norwegian words are filed under "no".

_catalogue = gettext.NullTranslations()


def compiled_catalogue(language: str) -> Path:
    """The path at which gettext looks for a language's compiled catalogue."""
    return CATALOGUES / language / "LC_MESSAGES" / f"{_DOMAIN}.mo"


def speak(language: str | None) -> None:
    """Translate into this language from now on, or use English if it has no catalogue."""
    global _catalogue
    _catalogue = gettext.NullTranslations()
    if language in _TRANSLATED_LANGUAGES:
        _catalogue = gettext.translation(_DOMAIN, CATALOGUES, [language])


def spoken() -> str:
    """The code of the language that sentences are being translated into."""
    # A catalogue's header names its language. English uses no catalogue, and so has no header.
    return _catalogue.info().get("language", "en")


def preferred_interface_language() -> str | None:
    """The first of the environment's languages that has a catalogue, as gettext chooses it."""
    catalogue_file = gettext.find(_DOMAIN, CATALOGUES)
    if not catalogue_file:
        return locale_language()  # gettext does not understand a locale written as de-DE.
    language_folder = Path(catalogue_file).parent.parent
    return language_folder.name


def locale_language() -> str | None:
    """The environment's first language, which may have words even if it has no catalogue."""
    match = _LANGUAGE_CODE.match(locale_name())
    if not match:
        return None
    code = match.group()
    return "no" if code in _NORWEGIAN_CODES else code


def locale_name() -> str:
    """The locale that the environment asks for, such as "pt_BR.UTF-8", or "" if it names none."""
    for variable in _LOCALE_VARIABLES:
        if os.environ.get(variable):
            return os.environ[variable]
    return ""


def tr(text: str, /, **values: object) -> str:
    """Translate a sentence, and put the values in place of their `{names}`."""
    if not text:
        return text  # gettext would answer with the catalogue's header.
    translated = _catalogue.gettext(text)
    return translated.format(**values) if values else translated


def plural(number: int, one: str, many: str, /, **values: object) -> str:
    """Translate the form of a sentence that suits the number, and put the number in for `{n}`."""
    return _catalogue.ngettext(one, many, number).format(n=figure(number), **values)


def figure(number: int) -> str:
    """A number with its thousands set apart: "12,500" in English, and otherwise "12 500".

    In many other languages a comma would be read as a decimal point.
    """
    with_commas = f"{number:,}"
    return with_commas if spoken() == "en" else with_commas.replace(",", " ")


def phrase(text: str) -> str:
    """Mark a text for the translators, and return it unchanged. Give it to `tr` to show it."""
    return text
