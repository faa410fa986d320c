"""The screen that a link leads to."""

from hangwords.language.translation import tr
from hangwords.play.links import ChallengeLink, DailyLink, read_link
from hangwords.ui.browser import Browser
from hangwords.ui.menus.dailies import Series
from hangwords.ui.menus.excluded import once_agreed
from hangwords.ui.menus.pupil import open_assignment
from hangwords.ui.screen import Screen
from hangwords.ui.services import Services


def screen_of_link(services: Services, browser: Browser, text: str) -> Screen:
    """Raises HangwordsError if the link is damaged, and has then changed nothing."""
    link = read_link(text)
    if isinstance(link, DailyLink):
        day = link.day or services.clock().date()
        screen = Series(link.game, link.word_list).screen_of(services, day, link.was_replaced)
        if link.has_changed:
            services.notify(
                tr("This link is from an older version. Your friend may have had other words.")
            )
    elif isinstance(link, ChallengeLink):
        screen = once_agreed(services, lambda: services.launcher.challenge(link.code))
    else:
        return open_assignment(services, link)  # The link is used only once a name is typed.
    browser.has_used_link = True
    return screen
