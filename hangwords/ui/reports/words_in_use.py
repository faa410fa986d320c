"""The name of the words that are in use, for the menus."""

from pathlib import Path

from hangwords.config.kinds import Sources
from hangwords.config.sources import file_of
from hangwords.language.translation import tr
from hangwords.ui.services import Services


def name_of_lists(lists: Sources, category: str | None) -> str:
    """Such as "english (animals)"."""
    names = ", ".join(Path(file_of(source)).name for source in lists)
    return f"{names} ({category})" if category else names


def name_of_words(services: Services) -> str:
    settings = services.preferences.settings
    return name_of_lists(settings.words, settings.category)


def words_in_use(services: Services) -> str:
    return tr("Words in use: {words}", words=name_of_words(services))
