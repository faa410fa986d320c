"""The screen that a link leads to."""

from hashlib import sha256
from pathlib import Path

import msgspec

from hangwords.config.settings import ALL_WORDS, Choices
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.games import GAMES
from hangwords.play.links import ChallengeLink, DailyLink, LessonLink, read_link
from hangwords.play.session import Session, replayable
from hangwords.ui.browser import Browser, file_stem
from hangwords.ui.screen import Replace, Screen, Step
from hangwords.ui.screens.dailies import Series
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services
from hangwords.words.providers import linked_list

_DIGEST_LENGTH = 16
_LESSON = next(name for name, game in GAMES.items() if game.is_study)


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

    text = tr("Type your name. If someone in your class has the same one, add a letter to it.")
    return Question(tr("Lesson"), text, tr("Name:"), begin)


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
    """The pupil's unfinished lesson from this link, or else a new one.

    One that was finished today is opened at its end, since it may not have been handed in.
    """
    launcher = services.launcher
    today = str(services.clock().date())
    latest = services.store.finished(services.preferences.player, _LESSON, skip=0, limit=1)
    of_today = [record for record in latest if record.date_played.startswith(today)]
    candidates = [*launcher.unfinished(), *of_today]
    for record, match in replayable(candidates, services.store.tell_of_damage):
        if record.game == _LESSON and match.encounters[0].puzzle.lists == (path,):
            return launcher.resume(record)
    return launcher.new_game(_LESSON)
