"""The pupils of a class. They are known from their hand-ins, and only the teacher merges them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hangwords.errors import HangwordsError
from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import PupilRecord

_CODE_LENGTH = 4


@dataclass(frozen=True)
class Classmate:
    name: str  # No other in the class has it. One of two called Red is, say, "Red (5c1e)".
    records: Sequence[PupilRecord]  # A pupil who was merged has several.

    @property
    def given_name(self) -> str:
        """The name without a code."""
        return self.records[0].name


def code_of(pupil_id: str) -> str:
    """The end of a hand-in's file name. It keeps apart the files of two pupils with one name."""
    return pupil_id[:_CODE_LENGTH]


def classmates_in(class_key: str, classes: ClassStore) -> list[Classmate]:
    """In the order of their names."""
    merged: dict[str, list[PupilRecord]] = {}
    for record in classes.pupils(class_key):
        merged.setdefault(record.shared_id, []).append(record)
    counts = Counter(records[0].name.casefold() for records in merged.values())
    names = []
    for shared_id, [record, *_] in merged.items():
        # Unlike a number, the code is the same in whatever order the files were imported.
        is_shared = counts[record.name.casefold()] > 1
        names.append(f"{record.name} ({code_of(shared_id)})" if is_shared else record.name)
    classmates = [Classmate(*each) for each in zip(told_apart(names), merged.values(), strict=True)]
    return sorted(classmates, key=lambda classmate: classmate.name.casefold())


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with a number after each one that an earlier one has."""
    taken = {name.casefold() for name in names}
    seen = set()
    result = []
    for name in names:
        own_name = name
        number = 1
        while name.casefold() in seen and own_name.casefold() in taken:
            number += 1
            own_name = f"{name} ({number})"
        seen.add(name.casefold())
        taken.add(own_name.casefold())
        result.append(own_name)
    return result


def namesakes_in(classmates: Sequence[Classmate]) -> list[list[Classmate]]:
    """Each group of pupils who share a name."""
    by_name: dict[str, list[Classmate]] = {}
    for classmate in classmates:
        by_name.setdefault(classmate.given_name.casefold(), []).append(classmate)
    return [group for group in by_name.values() if len(group) > 1]


def rename(pupil: Classmate, name: str, classes: ClassStore) -> None:
    for other in classmates_in(pupil.records[0].class_key, classes):
        if other != pupil and other.given_name.casefold() == name.casefold():
            raise HangwordsError(
                tr("Another pupil has that name. Add a letter to it, or merge the two.")
            )
    classes.change_pupils([replace(record, name=name) for record in pupil.records])


def merge(pupils: Sequence[Classmate], classes: ClassStore) -> None:
    """Make them one pupil, under the name of the first. Their later hand-ins go there too."""
    kept = pupils[0].records[0]
    records = [record for pupil in pupils for record in pupil.records]
    classes.change_pupils(
        [replace(record, name=kept.name, shared_id=kept.shared_id) for record in records]
    )


def split(pupil: Classmate, classes: ClassStore) -> None:
    """Undo a merge. Each pupil gets back the name that they typed."""
    classes.change_pupils(
        [replace(record, name=record.typed_name, shared_id=record.id) for record in pupil.records]
    )
