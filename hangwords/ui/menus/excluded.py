"""Asks the player before a game that someone else has set deals a word of `exclude`."""

from collections.abc import Callable

from hangwords.language.translation import tr
from hangwords.play.session import ExcludedWordError, Session
from hangwords.ui.boards import screen_for
from hangwords.ui.screen import Replace, Screen
from hangwords.ui.services import Services


def once_agreed(services: Services, begin: Callable[[], Session]) -> Screen:
    """The game's screen or, if it has an excluded word, a question that leads on to it."""
    try:
        return screen_for(services, begin())
    except ExcludedWordError as error:
        return question_about_excluded(services, error)


def question_about_excluded(services: Services, error: ExcludedWordError) -> Screen:
    from hangwords.ui.reports.page import confirmation  # noqa: PLC0415 (seldom needed)

    if not services.can_ask:  # The next line of a pipe is a guess, even if it is "y".
        raise error
    page = confirmation(
        tr("Excluded word"),
        tr("This game has an excluded word. Play it anyway?"),
        tr(
            "The word is under `exclude` in config.yaml. It cannot be left out, because this game "
            "is the same for everyone."
        ),
        lambda: Replace(screen_for(services, error.begin_anyway())),
    )
    page.drops_typed_keys = True  # A Y that was typed ahead was meant as a guess.
    return page
