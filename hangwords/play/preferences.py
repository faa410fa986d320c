"""The settings in force, and what else is remembered between runs: the player and word files.

A flag beats a choice made in a menu. A menu choice beats config.yaml, until anything that it
overrides is edited in the file.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from hangwords.config.files import Config
from hangwords.config.settings import DECLARATIONS, Choices, Settings
from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.language.characters import JOINERS, one_line, printable
from hangwords.language.translation import tr
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.storage.record import MAX_LABEL
from hangwords.storage.store import Store
from hangwords.words.opened_file import Question

_MAX_RECENT_FILES = 10
_ABOUT_THE_WORDS = ("words", "category", "reading")  # These are chosen and undone together.


@dataclass(frozen=True)
class _StoredChoice:
    """A menu choice, with what is needed to tell whether config.yaml has been edited since."""

    value: object
    file: str  # The path of the config.yaml that was in use.
    file_had: list[object]  # What that file had for the setting: one item, or none.
    # What the file had for the other settings that the choice overrides. It is None in a
    # choice from database 3 or earlier, and is filled in when that is first used.
    also_overrides: dict[str, object] | None = None


def checked_name(typed: str) -> str:
    """Return the name of a player, a class or an assignment, with its spaces tidied.

    Raise HangwordsError if it is unfit.
    """
    name = one_line(typed)
    is_visible = bool(name.strip(JOINERS))
    if not is_visible or len(name) > MAX_LABEL or printable(name) != name:
        raise HangwordsError(
            tr(
                "A name must be 1 to {most} characters long. Use letters, numbers and spaces.",
                most=MAX_LABEL,
            )
        )
    return name


class Preferences:
    """Combines config.yaml, the command line and the store, which is not read until needed."""

    def __init__(
        self,
        config: Config,
        store: Store,
        flags: Choices,
        player: str | None,
        local_language: str | None = None,
        local_interface: str | None = None,
    ) -> None:
        self.config = config
        self.local_language = local_language  # A newcomer is offered words in this language.
        self.reading_flags = flags.reading  # How the command line says that word files are read.
        self._local_interface = local_interface  # The interface's language if none is set.
        self._store = store
        self._flags = flags
        self._player_flag = player
        # This run's answers must hold even if the store cannot save them, or no game could begin.
        self._readings: dict[str, ReadOptions] = {}
        self._questions: dict[str, Question] = {}
        # Each of these is None until it is first needed.
        self._settings: Settings | None = None
        self._menu_values: dict[str, object] | None = None
        self._player: str | None = None

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        self._notice_edits()
        if self._settings is None:
            menu_choices = Choices(**self._chosen_in_menus())
            settings = self._flags.over(menu_choices.over(self.config.settings))
            self._settings = replace(settings, words_are_from_a_flag="words" in self._flags.values)
        return self._settings

    @property
    def ui_language(self) -> str | None:
        return self.settings.ui_language or self._local_interface

    @property
    def words_are_from_the_menu(self) -> bool:
        return "words" in self._chosen_in_menus() and "words" not in self._flags.values

    @property
    def flags_name_words(self) -> bool:
        """Whether the command line names a list or a category."""
        return bool(self._flags.values.get("words") or self._flags.values.get("category"))

    def choose(self, choices: Choices) -> None:
        """Apply choices made in a menu, and store them. Each replaces a flag for its setting."""
        self._notice_edits()
        self._menu_values = {**self._chosen_in_menus(), **choices.values}
        self._drop_flags(choices.values)
        for name, value in choices.values.items():
            self._store_choice(name, value)

    def undo(self, name: str) -> None:
        """Let config.yaml decide this setting again, whatever a menu or a flag has said."""
        names = _chosen_with(name)
        self._menu_values = _without(names, self._chosen_in_menus())
        self._drop_flags(names)
        for each in names:
            self._store.remember(each, None)

    def is_from_a_flag(self, name: str) -> bool:
        return self.flags_name_words if name == "words" else name in self._flags.values

    def is_changed_in_a_menu(self, name: str) -> bool:
        """Whether a menu choice makes this setting differ from what config.yaml says."""
        chosen = self._chosen_in_menus()
        choices = Choices(**{each: chosen.get(each) for each in _chosen_with(name)})
        return choices.over(self.config.settings) != self.config.settings

    def _notice_edits(self) -> None:
        """A person who tunes the game may edit config.yaml while it is open."""
        config = self.config.as_it_is_now(self._store.database.notify)
        if config is not self.config:
            self.config = config
            self._menu_values = None
            self._settings = None

    def _drop_flags(self, names: Collection[str]) -> None:
        self._flags = Choices(**_without(names, self._flags.values))
        self._settings = None

    def _store_choice(self, name: str, value: object) -> None:
        also_overrides = self._also_overridden_by(name)
        choice = _StoredChoice(value, self._file, self._value_in_file(name), also_overrides)
        self._store.remember(name, choice)

    def keep_choices(self) -> None:
        """Keep the menu choices in force after `config --init` has written a new config.yaml.

        Each choice is stored again with what the new file has. Otherwise the file's defaults
        would look like edits, and an edit cancels the menu choice for that setting.
        """
        for name, choice in self._stored_choices().items():
            if choice.file == self._file and not choice.file_had:
                self._store.remember(name, replace(choice, file_had=self._value_in_file(name)))

    @property
    def player(self) -> str:
        """The current player: the one named by --player, or else the one last chosen."""
        if self._player is None:
            if self._player_flag:
                self._player = self._as_first_spelt(self._player_flag)
            else:
                self._player = printable(self._store.recall("player", str) or DEFAULT_PLAYER)
        return self._player

    @property
    def player_is_from_a_flag(self) -> bool:
        return self._player_flag is not None

    def choose_player(self, name: str) -> None:
        self._player = self._as_first_spelt(checked_name(name))
        self._player_flag = None
        self._store.remember("player", self._player)

    @property
    def files(self) -> list[str]:
        """The word files that were opened from the menu, latest first."""
        return self._store.recall("files", list[str]) or []

    def add_file(self, path: str) -> None:
        """Put a word file first among the recent ones."""
        without_repeats = list(dict.fromkeys([path, *self.files]))
        self._store.remember("files", without_repeats[:_MAX_RECENT_FILES])

    def reading_of(self, path: str) -> ReadOptions:
        """Return the options that the player has given for reading this word file."""
        if path in self._readings:
            return self._readings[path]
        return self._store.recall(_key_for("reading", path), ReadOptions) or ReadOptions()

    def remember_reading(self, path: str, options: ReadOptions) -> None:
        """Remember the options that the player has given for reading this word file."""
        self._readings[path] = options
        self._store.remember(_key_for("reading", path), options)

    def question_about(self, path: str) -> Question | None:
        """Return what the player was asked about this word file when they gave its options."""
        if path in self._questions:
            return self._questions[path]
        return self._store.recall(_key_for("question", path), Question)

    def remember_question(self, path: str, question: Question) -> None:
        self._questions[path] = question
        self._store.remember(_key_for("question", path), question)

    def edition_shown(self, path: str) -> str | None:
        """Return the edition of a word file whose reading the player has last been shown."""
        return self._store.recall(_key_for("shown", path), str)

    def remember_shown(self, path: str, edition: str) -> None:
        self._store.remember(_key_for("shown", path), edition)

    def _chosen_in_menus(self) -> dict[str, object]:
        """Return the values of the menu choices in force, by the settings' names."""
        if self._menu_values is None:
            self._menu_values = self._load_menu_values()
        return self._menu_values

    def _load_menu_values(self) -> dict[str, object]:
        """Return the stored choices that still apply, and delete those that an edit cancelled."""
        values = {}
        for name, choice in self._stored_choices().items():
            if self._has_file_changed(name, choice):
                # If the same file was edited, the choice is erased. If another config.yaml is in
                # use, the choice is only ignored for this run.
                if choice.file == self._file:
                    self._store.remember(name, None)
                continue
            if choice.also_overrides is None:
                self._store_choice(name, choice.value)
            kind = DECLARATIONS[name].kind
            # Release 1 stored "all words" and "no limit" as null.
            stored = kind.choice_for_none if choice.value is None else choice.value
            if stored is None:
                continue
            try:
                values[name] = kind.restore(stored)
            except ValueError:
                self._store.tell_of_damage()
        return values

    def _has_file_changed(self, name: str, choice: _StoredChoice) -> bool:
        if choice.file_had != self._value_in_file(name):
            return True
        return choice.also_overrides not in (None, self._also_overridden_by(name))

    def _stored_choices(self) -> dict[str, _StoredChoice]:
        choices = {}
        for name in DECLARATIONS:
            choice = self._store.recall(name, _StoredChoice)
            if choice:
                choices[name] = choice
        return choices

    @property
    def _file(self) -> str:
        """The path of the config.yaml in use."""
        return str(self.config.path)

    def _value_in_file(self, name: str) -> list[object]:
        """Return `[value]` if config.yaml gives this setting, or `[]` if it does not.

        None could not mean "not given", because null is a value that the file may have. The list
        is stored with each menu choice.
        """
        if name in _ABOUT_THE_WORDS:
            name = "words"
        if name not in self.config.written:
            return []
        return [self.config.written[name]]

    def _also_overridden_by(self, name: str) -> dict[str, object]:
        """Return the other settings, as config.yaml has them, that choosing this one overrides."""
        in_file = self.config.settings
        others = []
        if any(in_file.levels_have_their_own(each) for each in _chosen_with(name)):
            others.append("levels")
        if name in _ABOUT_THE_WORDS and in_file.category:
            others.append("category")
        if name == "levels" and isinstance(in_file.chances, tuple):
            others.append("chances")
        return {other: self.config.written[other] for other in others}

    def _as_first_spelt(self, name: str) -> str:
        """Return a known player's name if it differs only in case, as Émile does from émile."""
        # SQLite is not asked to compare them, because it ignores case only in ASCII letters.
        for known in self._store.players():
            if known.casefold() == name.casefold():
                return known
        return name


def _chosen_with(name: str) -> tuple[str, ...]:
    return _ABOUT_THE_WORDS if name in _ABOUT_THE_WORDS else (name,)


def _without(names: Collection[str], values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if name not in names}


def _key_for(fact: str, path: str) -> str:
    """Return the name that a fact about a word file is stored under."""
    # The path is escaped to ASCII, because SQLite cannot hold a file name that is not UTF-8.
    return f"{fact} {path!a}"
