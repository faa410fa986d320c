"""Asks the player before a game that someone else has set deals a word of `exclude`."""

from collections.abc import Callable

from hangwords.language.translation import tr
from hangwords.play.session import ExcludedWordError, Session
from hangwords.ui.boards import screen_for
from hangwords.ui.screen import Pop, Replace, Screen, Step
from hangwords.ui.services import Services


def once_agreed(services: Services, begin: Callable[[], Session]) -> Screen:
    """The game's screen or, if it has an excluded word, a question that leads on to it."""
    try:
        return screen_for(services, begin())
    except ExcludedWordError as error:
        return question_about_excluded(services, error)


def question_about_excluded(services: Services, error: ExcludedWordError) -> Screen:
    from hangwords.ui.menus.question import Question  # noqa: PLC0415 (seldom needed)
    from hangwords.ui.reports.page import confirmation  # noqa: PLC0415 (seldom needed)

    title = tr("Excluded word")
    question = tr("This game has an excluded word. Play it anyway?")

    def play() -> Step:
        return Replace(screen_for(services, error.begin_anyway()))

    def answer_in_full(typed: str) -> Step:
        if typed.lower() == tr("yes"):
            return play()
        if typed.lower() in ("", tr("no")):
            return Pop()
        raise error

    if not services.can_ask:  # A pipe's lines may all be meant as guesses, even a "y".
        return Question(title, f"{question}\n{error}", tr("Type yes or no:"), answer_in_full)
    page = confirmation(title, question, str(error), play)
    page.drops_typed_keys = True  # A Y that was typed ahead was meant as a guess.
    return page
