"""Make an assignment, and find the one that a person means."""

import os
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from hangwords.classroom import files
from hangwords.classroom.pupils import told_apart
from hangwords.config.kinds import Sources
from hangwords.config.settings import Settings
from hangwords.config.sources import file_of
from hangwords.errors import HangwordsError, did_you_mean
from hangwords.language.characters import one_line
from hangwords.language.translation import figure, tr
from hangwords.learning.items import has_only_long_clues, keys_that_lack_a_clue
from hangwords.play.links import read_link
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import MAX_WORD_BYTES, Assignment, key_of_class
from hangwords.storage.record import MAX_LABEL
from hangwords.words.clean import safe_label
from hangwords.words.pool import WordPool
from hangwords.words.providers.linked_list import linked_list_of

_MAX_WORDS = 5_000  # More never fit, so they are refused before any work is done on them.
_LINK = re.compile(r"(?:\S*#)?(?P<link>\d+(?:/|%2F)\S*)")  # With the page's address, or without.
_MOST_NAMED = 10  # In an error message.


def title_for(sources: Sources, category: str | None) -> str:
    """The title of an assignment whose teacher has given it none."""
    name = Path(file_of(sources[0])).stem
    return safe_label(f"{name} {category or ''}", MAX_LABEL) or "words"


def check_can_be_assigned(pool: WordPool, settings: Settings) -> None:
    if len(pool.texts) > _MAX_WORDS or linked_list_of(pool).size > MAX_WORD_BYTES:
        raise HangwordsError(
            tr(
                "This list is too long for an assignment (words: {count}). Use a shorter list, or "
                "choose one category.",
                count=figure(len(pool.texts)),
            )
        )
    if settings.lesson_direction == "reverse" and has_only_long_clues(pool):
        raise HangwordsError(
            tr(
                "This list cannot be asked the other way round, because its clues are too long "
                "to type. Its Direction must be 'type the word'."
            )
        )


def _asks_spelling(pool: WordPool, settings: Settings) -> bool:
    return settings.lesson_direction == "spell" or bool(keys_that_lack_a_clue(pool))


def lacks_a_language_to_say(pool: WordPool, settings: Settings) -> bool:
    return _asks_spelling(pool, settings) and not all(map(pool.language, pool.texts))


def new_assignment(
    pool: WordPool,
    settings: Settings,
    title: str,
    class_name: str,
    now: datetime,
    classes: ClassStore,
) -> Assignment:
    """It is not stored yet. Raises HangwordsError if the words are unfit."""
    check_can_be_assigned(pool, settings)
    earlier = by_their_class(classes.taught()).get(key_of_class(class_name), [])
    return Assignment(
        id=classes.store.new_uid(),
        title=_unused_title(title, [each.title for each in earlier]),
        class_name=earlier[0].class_name if earlier else class_name,
        date_set=now.isoformat(timespec="seconds"),
        words=linked_list_of(pool),
        direction=settings.lesson_direction,
        size=settings.lesson_size,
        order=settings.lesson_order,
        accents=settings.accents,
        has_spelling=_asks_spelling(pool, settings),
    )


def _unused_title(title: str, used: Sequence[str]) -> str:
    """A title that the class has had before gets a number: Week 4 (2)."""
    *_, unused = told_apart([*used, title])
    number = unused.removeprefix(title)
    return title[: MAX_LABEL - len(number)] + number


def other_classes(name: str, classes: ClassStore) -> list[str]:
    """The teacher's classes if this one is new, since its name may then be a typing mistake."""
    names = {each.class_key: each.class_name for each in classes.taught() if each.class_name}
    return [] if key_of_class(name) in names else sorted(names.values())


def by_their_class(assignments: Sequence[Assignment]) -> dict[str, list[Assignment]]:
    by_class: dict[str, list[Assignment]] = {}
    for assignment in assignments:
        by_class.setdefault(assignment.class_key, []).append(assignment)
    return by_class


def of_class(name: str, assignments: Sequence[Assignment]) -> list[Assignment]:
    """Raises HangwordsError if the class has none of these."""
    if found := by_their_class(assignments).get(key_of_class(name)):
        return found
    missing = tr("There is no class '{name}' on this computer.", name=name)
    raise _not_found(missing, name, [each.class_name for each in assignments if each.class_name])


def find_assignment(text: str, known: Sequence[Assignment]) -> Assignment:
    """The assignment of a file or a link, or the known one with this title."""
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (unlike Path's, it never raises)
    if files.is_ours(path):
        return files.read_assignment(path)
    found = [each for each in known if each.title.casefold() == one_line(text).casefold()]
    if len(found) > 1:
        raise HangwordsError(
            tr(
                "Several assignments are called '{title}', for these classes: {classes}. Give "
                "its file in place of its title, or add --class to a report.",
                title=text,
                classes=", ".join(each.class_name for each in found),
            )
        )
    if found:
        return found[0]
    if os.path.exists(path):  # noqa: PTH110 (pathlib's raises for a long link)
        return files.read_assignment(path)  # It says what is wrong with the file.
    if link := _LINK.fullmatch(text.strip()):
        return _assignment_in(link["link"])
    missing = tr("Cannot find the assignment or file '{name}'.", name=text)
    raise _not_found(missing, text, [each.title for each in known])


def _assignment_in(text: str) -> Assignment:
    link = read_link(text)
    if not isinstance(link, Assignment):
        raise HangwordsError(tr("That link leads to a game, and not to an assignment."))
    return link


def _not_found(missing: str, typed: str, names: Sequence[str]) -> HangwordsError:
    names = list(dict.fromkeys(names))
    if not names:
        return HangwordsError(missing)
    advice = tr("Choose from: {names}.", names=", ".join(names[:_MOST_NAMED]))
    return HangwordsError(f"{missing}{did_you_mean(typed, names)} {advice}")
