"""Everything that release 1 showed is still shown, in the same order. Lines may be added."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.support import ROOT

RELEASE = ROOT / "tests" / "fixtures" / "release-1"


def recorded(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def stories(name):
    return [pytest.param(runs, id=title) for title, runs in recorded(name).items()]


def comparable(line):
    """In its results, release 1 called a game of any number of levels "Three levels"."""
    if line.lstrip(" 0123456789.").startswith(("DATE  ", "Date and time")):
        return re.sub(r" +", " ", re.sub(r"Three levels|\d+ levels?", "LEVELS", line)).rstrip()
    return line.rstrip()


def still_holds(line, arguments, typed, output):
    """Not what was wrong, and is corrected for new games."""
    is_of_words = not any("Secret Code" in each for each in output)
    if line.startswith("Challenge code: ") and is_of_words:  # It carries the newer rules.
        return "resume" in arguments or line.split()[-1] in arguments + typed
    if line.startswith("Guesses: ") and any("(daily)" in each for each in output):
        return False  # The classic daily had no limit.
    if line == "3. Practice" and "YOU WIN" in output:
        return False  # A word that was practised well is no longer due on the same day.
    if line == "Best scores (1 level, 2 chances): 2":
        return False  # Practice set it.
    if line.startswith("Your game is saved") and "YOU WIN" in output:
        return False  # It was said of a finished game.
    is_judgement = re.match(
        r"Coach: .* word|Par: |Before and After|Ruled out: |\s*(#|\d+)  \S.*  ", line
    )
    return not (is_of_words and is_judgement)  # The coach knew the list by heart.


@pytest.fixture
def replay(run, home):
    shutil.copytree(RELEASE / "words", Path(), dirs_exist_ok=True)

    def replay(arguments, input, output):
        # A line that starts with / is no longer a guess.
        typed = [line.replace("/quit", "#quit") for line in input]
        shown = run(*arguments, "--no-plugins", lines=typed).replace("#QUIT", "/QUIT")
        shown = shown.replace(str(home.parent), "FOLDER")
        shown = re.sub(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?", "DATE", shown)
        to_come = map(comparable, shown.split("\n"))
        for line in map(comparable, output):
            if still_holds(line, arguments, input, output):
                assert line in to_come, f"{line!r} is missing from:\n{shown}"

    return replay


@pytest.mark.parametrize("runs", stories("transcripts.json") + stories("codes.json"))
def test_games_menus_and_codes(replay, runs):
    for each in runs:
        replay(**each)


@pytest.mark.parametrize("runs", stories("saved-games.json"))
def test_saved_games(replay, home, runs):
    shutil.copy(RELEASE / "hangwords.db", home)
    for each in runs:
        replay(**each)


@pytest.mark.parametrize("deal", recorded("deals.json"), ids=lambda d: " ".join(d["arguments"]))
def test_seeded_deals(run, deal):
    shutil.copytree(RELEASE / "words", Path(), dirs_exist_ok=True)
    shown = run(*deal["arguments"], "--no-plugins", lines=deal["secrets"])
    assert "YOU WIN" in shown
    assert "is not the word" not in shown
