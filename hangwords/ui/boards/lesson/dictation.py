"""When a lesson says its words, and when it shows one for the pupil to look at and cover."""

from hangwords.games.lesson.match import SHOWN, LessonMatch
from hangwords.games.round import Round
from hangwords.language.alphabet import Alphabet
from hangwords.language.translation import tr
from hangwords.play.session import Session
from hangwords.ui.services import Services
from hangwords.ui.speech import Speaker
from hangwords.words.puzzle import Direction

_TOLD = "told why words are not said"  # These two are names in the store.
_CANNOT_HEAR = "players who cannot hear"


class Dictation:
    """The game stores only that a word was seen. A lesson that is resumed gives the word afresh."""

    def __init__(self, services: Services, session: Session, match: LessonMatch) -> None:
        self._services = services
        self._session = session
        self._match = match
        self._asked: Round | None = None  # The round whose word was last put to the pupil.
        self._answer_to_say: Round | None = None  # It is said once it is known or shown.
        self._last_said: tuple[str, str] | None = None  # A text and its language.
        self._is_uncovered = False
        self._is_heard = False  # Whether the word in play was last given by ear.
        self._player = session.record.player.casefold()
        self._cannot_hear = services.store.recall(_CANNOT_HEAR, set[str]) or set()
        self._has_told_of_a_guess = False

    @property
    def is_spelling(self) -> bool:
        return self._match.puzzle.is_spelling

    @property
    def is_unanswered(self) -> bool:
        """Whether the word in play is one to spell, and still waits for its first answer."""
        return self.is_spelling and self._match.is_untouched(self._match.round)

    @property
    def is_on_show(self) -> bool:
        """Whether the pupil is looking at the word, and so cannot type it yet."""
        return self._is_uncovered and self._asked is self._match.round and self.is_unanswered

    @property
    def has_voice(self) -> bool:
        """Whether the word in play can be said."""
        language = self._match.puzzle.language
        return bool(language and self._speaker and self._speaker.has_voice(language))

    @property
    def is_by_ear(self) -> bool:
        return self.is_spelling and self._is_heard

    def follow(self, is_next_word_up: bool) -> None:
        """Say or show whatever the last move has brought up."""
        match = self._match
        played = self._answer_to_say
        if match.given_up:
            self.hush()
        elif played and (played.is_over or match.attempt_of(played).is_skipped):
            self._answer_to_say = None
            self._say(played.puzzle.text, played.puzzle.language)
        if is_next_word_up and self._asked is not match.round and not match.is_over:
            self._ask(match.round)

    def again(self) -> bool:
        """Say the word again, or show it again. Returns False if there is none to give."""
        if self.is_by_ear or self.is_unanswered:
            self._give_word_to_spell()
            return True
        if self.is_spelling or self._last_said is None:
            return False
        self._say(*self._last_said)
        return True

    def choose_way(self, pupil_can_hear: bool) -> None:
        """It holds for this player until they choose again. A word that was seen stays seen."""
        if pupil_can_hear:
            self._cannot_hear.discard(self._player)
        else:
            self._cannot_hear.add(self._player)
        self._services.store.remember(_CANNOT_HEAR, self._cannot_hear)
        if self.is_spelling:
            self._give_word_to_spell()

    def cover(self) -> None:
        self._is_uncovered = False

    def hush(self) -> None:
        if self._last_said and self._speaker:
            self._speaker.hush()

    @property
    def _speaker(self) -> Speaker | None:
        return self._services.speaker if self._services.preferences.settings.speech else None

    def _ask(self, played: Round) -> None:
        self._asked = played
        entry = self._match.question_of(played).entry
        if entry.direction is Direction.SPELL:
            self._wait_for_a_voice(played.puzzle.language)
            self._give_word_to_spell()
            self._tell_of_a_guess(played)
            return
        has_room = not self._services.browser  # On a phone, a notice would hide the clue.
        if has_room and entry.language and self._speaker and self._speaker.is_ready:
            self._tell_of_a_missing_voice(self._speaker, entry.language)
        if entry.direction is Direction.REVERSE:
            self._say(entry.text, entry.language)
        else:
            self._answer_to_say = played

    def _give_word_to_spell(self) -> None:
        puzzle = self._match.puzzle
        self._is_heard = self.has_voice and self._player not in self._cannot_hear
        self._is_uncovered = not self._is_heard
        if not self._is_heard:
            self._session.play(SHOWN)
        elif puzzle.text.isupper():  # A voice would read `US` letter by letter.
            self._say(Alphabet(puzzle.language).lower(puzzle.text), puzzle.language)
        else:
            self._say(puzzle.text, puzzle.language)

    def _tell_of_a_guess(self, played: Round) -> None:
        is_named = self._match.question_of(played).entry.language
        if self._is_heard and not is_named and not self._has_told_of_a_guess:
            self._has_told_of_a_guess = True
            self._services.notify(
                tr("The list names no language. The game says its words in English.")
            )

    def _say(self, text: str, language: str | None) -> None:
        if language and self._speaker:
            self._last_said = (text, language)
            self._speaker.say(text, language)

    def _wait_for_a_voice(self, language: str | None) -> None:
        """A spelling cannot begin until it is known whether its word can be said."""
        if self._speaker is None:
            return
        if language:
            if not self._speaker.is_ready:
                self._services.show_loading("")
            self._tell_of_a_missing_voice(self._speaker, language)
        elif self._match.setup.is_own:  # A pupil cannot change an assignment.
            self._tell_once(
                tr(
                    "The game cannot say the words of a list that names no language. To name "
                    "it, choose Word Lists, Open a file, and then Language."
                )
            )

    def _tell_of_a_missing_voice(self, speaker: Speaker, language: str) -> None:
        if not speaker.has_voice(language):
            missing = tr("This device has no voice for these words.")
            self._tell_once(f"{missing} {speaker.how_to_get_a_voice()}".strip())

    def _tell_once(self, notice: str) -> None:
        store = self._services.store
        told = store.recall(_TOLD, set[str]) or set()
        if notice not in told:
            store.remember(_TOLD, told | {notice})
            self._services.notify(notice)
