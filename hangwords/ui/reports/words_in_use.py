"""The name of the words that are in use, for the menus."""

from pathlib import Path

from hangwords.config.sources import file_of
from hangwords.language.translation import tr
from hangwords.ui.services import Services


def name_of_words(services: Services) -> str:
    """The words in use, as in "english (animals)"."""
    settings = services.preferences.settings
    names = ", ".join(Path(file_of(source)).name for source in settings.words)
    return f"{names} ({settings.category})" if settings.category else names


def words_in_use(services: Services) -> str:
    return tr("Words in use: {words}", words=name_of_words(services))
