"""The commands that write and read files: `assign`, `hand-in`, `export` and `import`."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from hangwords.classroom import assigning, exporting
from hangwords.classroom.importing import import_games
from hangwords.cli.options import Options
from hangwords.cli.output import say, warn
from hangwords.errors import HangwordsError
from hangwords.language.translation import plural, tr
from hangwords.notices import Notices
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Classwork
from hangwords.storage.store import Store
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.preview import question_about
from hangwords.ui.menus.word_lists import pool_in_use
from hangwords.ui.reports import files as summaries
from hangwords.ui.screen import Pop
from hangwords.ui.services import Services
from hangwords.ui.terminal.plain import Plain
from hangwords.ui.terminal.progress import Progress
from hangwords.words.first_use.telling import OpenChoiceError
from hangwords.words.pool import WordPool


def assign(services: Services, options: Options, progress: Progress) -> None:
    """Write an assignment to a file. It is stored only once that has worked."""
    settings = services.preferences.settings
    classes = ClassStore(services.store)
    pool = _settled_pool(services, progress)
    title = options.title or assigning.title_for(settings.words, settings.category)
    assignment = assigning.new_assignment(
        pool, settings, title, options.class_name or "", services.clock(), classes
    )
    written = exporting.write_assignment(assignment, options.files[0])
    if others := assigning.other_classes(assignment.class_name, classes):
        services.notify(summaries.about_new_class(assignment.class_name, others))
    classes.add(Classwork(taught=(assignment,)))
    advice = tr("Pupils take it with `hangwords play lesson --assignment FILE`, or in a browser.")
    say([_saved(written), *summaries.assignment_summary(assignment)])
    if assigning.lacks_a_language_to_say(pool, settings):
        say([tr("To name the language, set the assignment again with --language.")])
    say([advice])
    say(summaries.about_older_file(written))


def _settled_pool(services: Services, progress: Progress) -> WordPool:
    """The words in use. An assignment cannot be changed, so any real choice is asked first."""
    last_asked = None
    while True:
        pool = pool_in_use(services)
        try:
            services.library.tell_doubts(pool)
        except OpenChoiceError as choice:
            if choice.file == last_asked:  # The teacher has left its preview without accepting it.
                raise
            last_asked = choice.file
            preview = question_about(services, choice.file, go_on=Pop)
            Plain(progress).run(ScreenManager(preview, Notices()))
        else:
            return pool


def hand_in(store: Store, player: str, options: Options) -> None:
    """Write a player's work on one assignment or, if they have none, on their latest list."""
    classes = ClassStore(store)
    assignment = None
    if options.assignment:
        assignment = assigning.find_assignment(options.assignment, classes.taken(player))
    elif latest := store.latest_assigned(player):
        assignment = classes.assignment_of(latest)
    path = options.files[0]
    if assignment:
        written = exporting.write_hand_in(player, assignment, store, path)
    else:
        written = exporting.write_latest_lessons(store, path, player)
    say([_saved(written), *summaries.hand_in_summary(written, player)])


def _saved(written: exporting.Written) -> str:
    return tr("The file is saved as {path}", path=written.path)


def export_to(store: Store, path: Path, player: str | None) -> None:
    """Write one player's games to a file, or everyone's if `player` is None, and say so."""
    written = exporting.export_games(store, path, player)
    count = len(written.contents.games)
    say([plural(count, "Wrote {n} game to {path}", "Wrote {n} games to {path}", path=path)])
    say(summaries.backup_summary(written))


def import_from(
    store: Store,
    paths: Sequence[Path],
    now: datetime,
    player: str | None,
    show_progress: Callable[[str], None],
) -> None:
    """Add what the files hold, and print what was added. Guest's games go to `player`.

    If some files cannot be imported, HangwordsError is raised after the others have been added.
    """
    result = import_games(store, paths, now, lambda path: show_progress(str(path)), guest_is=player)
    say(summaries.import_summary(result, ClassStore(store)))
    if result.has_strangers:
        say(
            [
                tr(
                    "If you played those games yourself, import the file again and add --player "
                    "Guest to the command."
                )
            ]
        )
    for problem in result.problems:
        warn(problem)
    if result.problems:
        raise HangwordsError(
            plural(
                len(result.problems),
                "{n} file could not be imported.",
                "{n} files could not be imported.",
            )
        )
