"""Lets the player settle how a doubtful word file is read, before a game is dealt from it."""

from collections.abc import Callable

from hangwords.ui.screen import Replace, Screen
from hangwords.ui.services import Services
from hangwords.words.first_use.telling import OpenChoiceError


def once_settled(services: Services, make_screen: Callable[[], Screen]) -> Screen:
    """The screen or, if one of its word files leaves a choice, a preview that leads on to it."""
    try:
        return make_screen()
    except OpenChoiceError as choice:
        file = choice.file
    from hangwords.ui.menus.preview import question_about  # noqa: PLC0415 (seldom needed)

    return question_about(services, file, lambda: Replace(once_settled(services, make_screen)))
