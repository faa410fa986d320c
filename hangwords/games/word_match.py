"""What all word games share. Each guess is handed to a class of `core`, which judges it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from hangwords.config.settings import Settings
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.core.playable import MAX_ENTRY
from hangwords.core.secret_word import SecretWord
from hangwords.core.slips import Slip
from hangwords.games.match import Match, Secret
from hangwords.games.moves import CLUE, Mark, Reply
from hangwords.games.round import Round
from hangwords.games.word_codes import pack_words, unpack_words, with_clues_from_lists
from hangwords.games.word_moves import Answer, Tiles, WordReply
from hangwords.games.word_setup import WordSetup
from hangwords.language.characters import printable, tiles
from hangwords.language.earlier_rules import SECOND_RULES
from hangwords.language.translation import plural, tr
from hangwords.words.library import Library
from hangwords.words.puzzle import Encounter, Grade, Puzzle

LONGEST_GUESS = 2 * MAX_ENTRY  # In characters. Anything after that is cut off.
_MISSED = (Answer.LETTER_MISSED, Answer.WORD_MISSED)


def english_warning() -> str:
    """For a player who may expect another language."""
    return tr("The words of this puzzle are English. Words and Settings has other languages.")


class Rule(NamedTuple):
    """One thing that sets a game's scores apart from others."""

    id: str  # It is stored, so it is English and must never be reworded.
    name: str  # As a player reads it.


def lives_rule(lives: int) -> Rule:
    return Rule(f"{lives} lives", plural(lives, "{n} life", "{n} lives"))


def chances_rule(chances: int) -> Rule:
    in_english = "1 chance" if chances == 1 else f"{chances:,} chances"
    return Rule(in_english, plural(chances, "{n} chance", "{n} chances"))


class WordMatch(Match):
    """A game of one or more words, each played on a `Level`.

    A move is a letter, a whole word, or `?` for the clue.
    """

    setup: WordSetup
    setup_type: ClassVar[type[WordSetup]] = WordSetup
    counts_levels: ClassVar[bool] = False  # Whether solving a word is announced as a level passed.
    gives_clues: ClassVar[bool] = False  # Whether each word comes with its clue.
    has_free_clues: ClassVar[bool] = True

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        self.puzzles = setup.puzzles
        self.rounds: list[Round] = []  # The rounds that have begun.
        self.begin_round(setup.puzzles[0])

    # What a game's subclass provides or may override

    @abstractmethod
    def level_for(self, puzzle: Puzzle) -> Level:
        """The level on which the next round is played."""

    def guess_letter(self, letter: str) -> bool:
        return self.round.level.check_guess(letter)

    def guess_word(self, word: str) -> bool:
        return self.round.level.check_word(word)

    def cased(self, text: str) -> str:
        """The text in capitals or in small letters, as this game shows its words."""
        return self.word.alphabet.upper(text)

    def clue_of(self, played: Round) -> str | None:
        """The clue on show in this round."""
        return played.clue

    def after_guess(self) -> None:
        """Called after each guess that counts. A game of several words begins its next here."""

    # The round in play

    def begin_round(self, puzzle: Puzzle) -> None:
        self.rounds.append(Round(puzzle, self.level_for(puzzle)))
        if self.gives_clues:
            self.round.clues_asked = 1

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def word(self) -> SecretWord:
        return self.round.word

    @property
    def puzzle(self) -> Puzzle:
        return self.round.puzzle

    @property
    def chances_left(self) -> int | None:
        return self.round.chances_left

    def tiles_of(self, played: Round) -> Tiles:
        """The round's word as the player sees it."""
        return tuple(None if tile is None else self.cased(tile) for tile in played.word.shown)

    def secret_of(self, played: Round) -> Secret:
        puzzle = played.puzzle
        return Secret(self.cased(puzzle.text), puzzle.hint, puzzle.note)

    # Clues

    def clue_rule(self, settings: Settings) -> str:
        """When the clue of the word in play is shown: "ask", "always" or "never"."""
        return settings.clues

    def allows_clues(self, settings: Settings) -> bool:
        return self.gives_clues or self.clue_rule(settings) != "never"

    def offers_a_clue(self, settings: Settings) -> bool:
        """Whether the board should invite the player to ask for a clue now."""
        return self.allows_clues(settings)

    def automatic_move(self, settings: Settings) -> str | None:
        """With the setting `clues: always`, each word's first clue is asked for, if it is free."""
        is_automatic = self.clue_rule(settings) == "always" and self.has_free_clues
        if is_automatic and not self.round.clues_asked:
            return CLUE
        return None

    def show_clue(self) -> Reply:
        """Move on to the word's next clue. Only a clue that was not seen before is recorded."""
        if not self.puzzle.hint:
            return WordReply(Answer.NO_CLUE)
        self.round.clues_asked += 1
        is_new_clue = self.round.clues_asked <= len(self.puzzle.clues)
        clue = self.clue_of(self.round) or ""
        return WordReply(Answer.CLUE, clue, move=CLUE if is_new_clue else None)

    # Moves

    def objection_to(self, typed: str, settings: Settings) -> Reply | None:
        if typed.strip() == CLUE and not self.allows_clues(settings):
            return WordReply(Answer.CLUES_TURNED_OFF)
        return None

    def as_meant(self, typed: str) -> str:
        return self.word.with_capitals_mended(printable(typed).strip()[:LONGEST_GUESS])

    def answer(self, move: str) -> Reply:
        """Show a clue, or play a guess. A guess may end the round and begin the next one."""
        guess = printable(move).strip()[:LONGEST_GUESS]
        if guess == CLUE:
            return self.show_clue()
        if slip := self.slip_in(guess):
            return WordReply(slip, self.cased(guess))
        played = self.round
        tiles_before = self.tiles_of(played)
        guesses_before = played.word.guesses
        answer, shown_guess = self.try_guess(guess)
        if played.word.guesses == guesses_before:  # The word counts each different guess once.
            return WordReply(Answer.ALREADY_TRIED, shown_guess)
        mark = Mark.MISS if answer in _MISSED else Mark.HIT
        played.marks.append(mark)
        tiles_after = self.tiles_of(played)
        self.after_guess()
        has_next_round_begun = self.round is not played
        has_passed_level = self.counts_levels and has_next_round_begun
        return WordReply(
            answer,
            shown_guess,
            level_passed=played.number if has_passed_level else None,
            tiles_before=tiles_before,
            tiles=tiles_after,
            move=guess,
            mark=mark,
            solved=played.is_solved,
        )

    def slip_in(self, guess: str) -> Slip | None:
        return self.word.slip_in(guess, is_whole_word(guess))

    def try_guess(self, guess: str) -> tuple[Answer, str]:
        """Hand the guess to the rules. Returns how it went, and the guess as it is shown."""
        word = self.word
        if any(word.alphabet.spells(guess, other) for other in self.puzzle.alternatives):
            self.guess_word(guess)
            return Answer.ALTERNATIVE_FOUND, self.cased(guess)
        if not is_whole_word(guess):
            answer = Answer.LETTER_FOUND if self.guess_letter(guess) else Answer.LETTER_MISSED
            return answer, self.cased(word.alphabet.key(guess) or guess)
        if _is_an_old_miss(guess, word):
            word.rule_out(guess)
            return Answer.WORD_MISSED, self.cased(guess)
        answer = Answer.WORD_FOUND if self.guess_word(guess) else Answer.WORD_MISSED
        return answer, self.cased(guess)

    # How it stands

    @property
    def is_decided(self) -> bool:
        return self.round.is_over

    @property
    def won(self) -> bool:
        return self.round.is_solved

    @property
    def misses(self) -> int:
        return sum(played.word.misses for played in self.rounds)

    @property
    def secrets(self) -> list[Secret]:
        return [self.secret_of(played) for played in self.rounds]

    @property
    def encounters(self) -> list[Encounter]:
        encounters = []
        for played in self.rounds:
            grade = Grade.KNOWN if _was_easy(played) else Grade.MISSED
            encounters.append(Encounter(played.puzzle, grade))
        # A word that was given up before any guess does not count as missed.
        gave_up_after_trying = self.given_up and len(self.round.marks) > 0
        if not (self.is_decided or gave_up_after_trying):
            encounters[-1] = Encounter(self.puzzle, grade=None)
        return encounters

    @property
    def unusual_rules(self) -> list[Rule]:
        """How this game's own rules differ from the usual ones."""
        return []

    @property
    def variant(self) -> str:
        return ", ".join(rule.id for rule in self._rules_to_rank_by)

    @property
    def variant_name(self) -> str:
        return ", ".join(rule.name for rule in self._rules_to_rank_by)

    @property
    def _rules_to_rank_by(self) -> list[Rule]:
        if not self.setup.lengths:
            return self.unusual_rules
        ranges = " / ".join(str(each) for each in self.setup.lengths)
        lengths = Rule(f"letters {ranges}", tr("Letters: {ranges}", ranges=ranges))
        return [*self.unusual_rules, lengths]

    @property
    def fingerprint(self) -> str:
        """The game's name and its sorted words, a line each.

        Order and rules are left out: someone who has seen these words knows the answers anyway.
        """
        return "\n".join([self.name, *sorted(puzzle.key for puzzle in self.puzzles)])

    # Passing it on

    @property
    def code_version(self) -> int:
        return 2 if self.setup.rules > SECOND_RULES else 1

    def pack(self) -> list[str]:
        return pack_words(self.setup)

    @classmethod
    def unpack(cls, fields: Sequence[str], library: Library) -> "WordMatch":
        return cls(with_clues_from_lists(unpack_words(fields, cls.setup_type), library))

    def setup_for_export(self) -> WordSetup:
        return self.setup.for_export()


def is_whole_word(guess: str) -> bool:
    return len(tiles(guess)) > 1


def _is_an_old_miss(move: str, word: SecretWord) -> bool:
    """Whether a stored move is the right word in the wrong capitals.

    Today they are mended before a move is stored. An early release stored them, as a miss.
    """
    return word.with_capitals_mended(move) != move


def _was_easy(played: Round) -> bool:
    """Whether the word was found with more than a third of its chances to spare."""
    chances = played.puzzle.chances or DEFAULT_CHANCES
    return played.is_solved and chances - played.word.misses > chances / 3
