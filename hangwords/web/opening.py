"""The screen that a link leads to."""

from hashlib import sha256
from pathlib import Path

import msgspec

from hangwords.config.settings import ALL_WORDS, Choices
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.games import GAMES
from hangwords.play.links import ChallengeLink, DailyLink, LessonLink, read_link
from hangwords.play.session import Session, as_dealt
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.storage.record import LESSON
from hangwords.ui.browser import Browser, file_stem
from hangwords.ui.screen import Replace, Screen, Step
from hangwords.ui.screens.dailies import Series
from hangwords.ui.screens.hand_in import name_question
from hangwords.ui.services import Services
from hangwords.words.providers import linked_list

_DIGEST_LENGTH = 16


def screen_of_link(services: Services, browser: Browser, text: str) -> Screen:
    """Raises HangwordsError if the link is damaged, and has then changed nothing."""
    link = read_link(text)
    if isinstance(link, DailyLink):
        day = link.day or services.clock().date()
        screen = Series(link.game, link.word_list).screen_of(services, day)
    elif isinstance(link, ChallengeLink):
        screen = services.screen_for(services, services.launcher.challenge(link.code))
    else:
        return _ask_for_name(services, browser, link)
    browser.has_used_link = True
    return screen


def _ask_for_name(services: Services, browser: Browser, link: LessonLink) -> Screen:
    """The name is asked for every time, because pupils share computers."""
    preferences = services.preferences

    def begin(name: str) -> Step:
        preferences.choose_player(name)
        path = _keep_list(services, link)
        preferences.add_file(path)
        preferences.choose(Choices(words=(path,), category=ALL_WORDS, reading=ReadOptions()))
        preferences.choose(link.choices)
        session = _lesson_with(services, path)
        browser.has_used_link = True
        return Replace(services.screen_for(services, session))

    question = name_question(tr("Lesson"), begin)
    if preferences.player != DEFAULT_PLAYER:
        question.entry = preferences.player
    return question


def _keep_list(services: Services, link: LessonLink) -> str:
    """Save the list as a file, and return its path.

    Its folder is named after the link's content, so no link can replace the list of another.
    """
    digest = sha256(msgspec.json.encode(link)).hexdigest()[:_DIGEST_LENGTH]
    name = (file_stem(link.words.name) or "words") + linked_list.SUFFIX
    path = Path(services.folders.words.parent, "links", digest, name)
    linked_list.write_list(link.words, path)
    return str(path)


def _lesson_with(services: Services, path: str) -> Session:
    """The lesson from this link that the pupil left unfinished, or else a new one."""
    launcher = services.launcher
    for record in launcher.unfinished():
        if record.mode == LESSON and as_dealt(record).encounters[0].puzzle.lists == (path,):
            return launcher.resume(record)
    [lesson] = [name for name, game in GAMES.items() if game.is_study]
    return launcher.new_game(lesson)
