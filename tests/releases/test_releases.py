"""Everything that an earlier release showed is still shown, in the same order. Lines may be added.

The recordings are in tests/fixtures/release-N, and are never edited. A line that was changed on
purpose is listed in a table beside this file. README.md says how to write an entry.
"""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT

RELEASES = ["release-1", "release-2"]  # Oldest first.
FIXTURES = ROOT / "tests" / "fixtures"
# Matches 2030-03-14, 2030-03-14 15:09 and 2030-03-14T15:09:00+09:00.
DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d[+-]\d\d:\d\d)?)?")


@dataclass
class Run:
    """One start of the program, with the lines that were typed and the lines that it showed."""

    arguments: list[str]
    input: list[str]
    output: list[str]


@dataclass
class Story:
    """Runs that follow one another and share one history."""

    release: str
    name: str
    runs: list[Run]
    starts_with_saved_games: bool = False


@dataclass
class Change:
    """An entry of a table: today's program shows the `new` lines in place of the `old` ones."""

    old: list[str]
    new: list[str]
    why: str
    only_in: str | None  # The name of a story, or None for every story.
    moved: list[str]  # Those of the old lines that another screen now shows.
    typed: list[str] | None  # What the run that held the old lines now types.


def read_recording(release, file_name):
    return json.loads((FIXTURES / release / file_name).read_text(encoding="utf-8"))


def read_stories(release):
    stories = []
    for kind in ("transcripts", "codes", "saved-games"):
        for title, recorded_runs in read_recording(release, f"{kind}.json").items():
            runs = [Run(**recorded) for recorded in recorded_runs]
            name = f"{release}/{kind}/{title}"
            stories.append(Story(release, name, runs, kind == "saved-games"))
    for deal in read_recording(release, "deals.json"):
        # There is one guess for each secret, so the game is won only if all of them are right.
        run = Run(deal["arguments"], input=deal["secrets"], output=["YOU WIN"])
        stories.append(Story(release, f"{release}/deals/{' '.join(run.arguments)}", [run]))
    return stories


def read_change(entry):
    assert set(entry) <= {"old", "new", "gone", "why", "only_in", "moved", "typed"}, (
        f"Unknown key in {entry}"
    )
    assert entry.get("why"), f"This entry gives no reason: {entry}"
    if entry.get("gone") is True:
        assert "new" not in entry, f"This entry has both `new` and `gone`: {entry}"
        new = []
    else:
        assert entry.get("new"), f"This entry needs `new` or `gone: true`: {entry}"
        new = entry["new"].splitlines()
    return Change(
        entry["old"].splitlines(),
        new,
        entry["why"],
        entry.get("only_in"),
        entry.get("moved", []),
        entry.get("typed"),
    )


def read_table(release):
    table = Path(__file__).with_name(f"changed-since-{release}.yaml")
    return [read_change(entry) for entry in yaml.safe_load(table.read_text(encoding="utf-8"))]


STORIES = []
for release in RELEASES:
    STORIES.extend(read_stories(release))
TABLES = {release: read_table(release) for release in RELEASES}


def changes_for(story):
    """The entries that may apply: those of the story's own release, then those of later ones."""
    changes = []
    for release in RELEASES[RELEASES.index(story.release) :]:
        for change in TABLES[release]:
            if change.only_in is None or change.only_in == story.name:
                changes.append(change)
    return changes


def apply_change(change, lines):
    """Return the lines, with the new ones in every place where the old ones stand together."""
    changed = []
    position = 0
    while position < len(lines):
        end = position + len(change.old)
        if lines[position:end] == change.old:
            changed.extend(change.new)
            position = end
        else:
            changed.append(lines[position])
            position += 1
    return changed


def bring_up_to_date(story, recorded_run):
    """Return the lines that the run must show today, and the entries that changed them."""
    lines = [line.rstrip() for line in recorded_run.output]
    applied = []
    for change in changes_for(story):
        changed = apply_change(change, lines)
        if changed != lines:
            applied.append(change)
        lines = changed
    return lines, applied


def as_recorded(output, scratch_folder):
    """Split the output into lines, with dates and the folder written as in the recordings."""
    output = DATE.sub("DATE", output.replace(str(scratch_folder), "FOLDER"))
    return [line.rstrip() for line in output.split("\n")]


def fail_with_output(problem, recorded_run, shown):
    command = " ".join(["hangwords", *recorded_run.arguments])
    report = [problem, f"Command: {command}", f"Input: {recorded_run.input}", "Output:"]
    for number, line in enumerate(shown, start=1):
        report.append(f"{number:4}  {line}")
    pytest.fail("\n".join(report), pytrace=False)


def check_shown_in_order(expected, recorded_run, shown):
    lines_passed = 0
    for line in expected:
        if line not in shown[lines_passed:]:
            problem = f"This line is missing after line {lines_passed} of the output:\n{line}\n"
            fail_with_output(problem, recorded_run, shown)
        lines_passed = shown.index(line, lines_passed) + 1


def check_no_longer_shown(change, expected, recorded_run, shown):
    """A line that the entry removes may be shown only as often as it is expected elsewhere."""
    for line in change.old:
        if line in change.moved:
            continue
        if line not in change.new and shown.count(line) > expected.count(line):
            problem = f"This line is still shown, though the table says it changed:\n{line}\n"
            fail_with_output(problem, recorded_run, shown)


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_a_recorded_story_still_plays(run, home, story):
    shutil.copytree(FIXTURES / story.release / "words", Path(), dirs_exist_ok=True)
    if story.starts_with_saved_games:
        shutil.copy(FIXTURES / story.release / "hangwords.db", home)
    for recorded_run in story.runs:
        expected, applied = bring_up_to_date(story, recorded_run)
        typed = next((change.typed for change in applied if change.typed), recorded_run.input)
        output = run(*recorded_run.arguments, "--no-plugins", lines=typed)
        shown = as_recorded(output, scratch_folder=home.parent)
        check_shown_in_order(expected, recorded_run, shown)
        for change in applied:
            check_no_longer_shown(change, expected, recorded_run, shown)


@pytest.mark.parametrize("release", RELEASES)
def test_every_entry_of_a_table_changes_a_recording(release):
    used = []
    for story in STORIES:
        for recorded_run in story.runs:
            _, applied = bring_up_to_date(story, recorded_run)
            used.extend(applied)
    unused = [change.old for change in TABLES[release] if change not in used]
    assert not unused, f"No recording holds these lines: {unused}"
