"""What is said after an export or an import."""

from hangwords.core.wording import plural, tr
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.study.exporting import Exported
from hangwords.study.importing import Imported


def export_summary(result: Exported) -> list[str]:
    """A line about the games written, and another if a file had to be moved out of the way."""
    summary = plural(
        result.games, "Wrote {n} game to {path}", "Wrote {n} games to {path}", path=result.path
    )
    if not result.older_file:
        return [summary]
    about_older_file = tr(
        "A file with that name was already there, and it may hold other games. It was renamed to "
        "{path}",
        path=result.older_file,
    )
    return [summary, about_older_file]


def import_summary(result: Imported) -> list[str]:
    """A line about the games added, and then lines that say who each file's Guest became."""
    summary = plural(result.added, "Added {n} game.", "Added {n} games.")
    if result.known:
        summary += " " + plural(
            result.known,
            "{n} game was here already, so it was not added again.",
            "{n} games were here already, so they were not added again.",
        )
    lines = [summary]
    for guest in result.guests:
        if guest.name_here == DEFAULT_PLAYER:
            lines.append(
                tr(
                    "The games of '{name}' in {file} were added under the name 'Guest'.",
                    name=guest.name_there,
                    file=guest.file.name,
                )
            )
        elif guest.name_here != guest.name_there:
            lines.append(
                tr(
                    "The games of '{name}' in {file} were added under the name '{new_name}'.",
                    name=guest.name_there,
                    file=guest.file.name,
                    new_name=guest.name_here,
                )
            )
    return lines
