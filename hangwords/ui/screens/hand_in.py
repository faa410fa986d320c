"""A pupil's games on their way to the teacher."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.play.preferences import checked_name
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.study.exporting import export_games
from hangwords.ui.browser import Browser, Download, file_stem
from hangwords.ui.document import Heading
from hangwords.ui.screen import Push, Replace, Screen, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services


def export_file_name(player: str) -> str:
    return f"{file_stem(player)}.hangwords"


def open_under_a_name(services: Services, title: str, screen_for: Callable[[str], Screen]) -> Step:
    """Open the screen for the player's name. A player who has no name must first give one."""
    player = services.preferences.player
    if player != DEFAULT_PLAYER:
        return Push(screen_for(player))

    def answer(typed: str) -> Step:
        return Replace(screen_for(checked_name(typed)))

    text = tr("Type your name, so that your teacher knows whose games these are.")
    return Push(Question(title, text, tr("Name:"), answer))


def hand_in(services: Services, browser: Browser) -> Step:
    """Have the browser download the player's games, in the file that an export writes."""
    title = tr("Hand in")

    def download_as(name: str) -> Screen:
        with TemporaryDirectory() as folder:
            path = Path(folder, export_file_name(name))
            result = export_games(services.store, path, services.preferences.player, name)
            if not result.games:
                raise HangwordsError(tr("There is nothing to hand in yet. Take a lesson first."))
            browser.download = Download(path.name, path.read_bytes())
        saved = tr("Your games are in the file {name}, in your Downloads.", name=path.name)
        advice = tr("Now give that file to your teacher. Hangwords does not send it for you.")
        return Page(title, [Heading(saved), "", advice])

    return open_under_a_name(services, title, download_as)
