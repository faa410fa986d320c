"""Thread's rules. The setup holds the five words, and then the link as a sixth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.settings import Settings
from hangwords.core.level import MAX_CHANCES, Level
from hangwords.core.playable import MAX_ENTRY
from hangwords.games.dealer import Dealer
from hangwords.games.match import Secret
from hangwords.games.moves import Mark, Refusal, Reply
from hangwords.games.thread import dealing
from hangwords.games.thread.dealing import WORDS
from hangwords.games.word_codes import pack_words, unpack_words
from hangwords.games.word_match import Rule, WordMatch, lives_rule
from hangwords.games.word_moves import Answer, WordReply
from hangwords.games.word_setup import WordSetup
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import one_line, printable
from hangwords.language.translation import tr
from hangwords.words.library import Library
from hangwords.words.pool import Lengths
from hangwords.words.puzzle import Encounter, Puzzle

# Stored games replay under this number. To change it, add a field to the setup.
POINTS_PER_WORD_AHEAD = 2
NAME_LINK = "/link"  # The move that names the link is this, a space and the name.
_LIVES_FIELD = "lives "  # In a challenge code, before their number.


@dataclass(frozen=True)
class ThreadSetup(WordSetup):
    lives: int = 7  # The usual number, which games and codes that were stored without one had.

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.lives <= MAX_CHANCES:
            raise ValueError(self.lives)


@dataclass(frozen=True)
class LinkReply(Reply):
    """The answer to a name for the link. Its mark says whether the name was right."""

    name: str
    words_ahead: int  # How many words were still unsolved.


def name_in(move: str) -> str | None:
    """The name that a move gives to the link, or None if it is another kind of move."""
    command, _, name = one_line(printable(move)).partition(" ")
    return name[:MAX_ENTRY].strip() if command.lower() == NAME_LINK else None


class ThreadMatch(WordMatch):
    """A move is a letter, a whole word, or a name for the link."""

    setup: ThreadSetup
    setup_type = ThreadSetup
    name = "thread"
    code_letter = "t"
    daily_has_code = False
    has_free_clues = False

    def __init__(self, setup: ThreadSetup) -> None:
        if len(setup.puzzles) != WORDS + 1:
            raise ValueError(setup)
        for puzzle in setup.puzzles:
            if not dealing.leaves_something_to_guess(puzzle.text, Alphabet(puzzle.language)):
                raise ValueError(puzzle)
        self.link = setup.puzzles[-1]
        self.link_word = setup.secret(self.link)
        self.bonus = 0  # The points for naming the link early.
        super().__init__(setup)

    # Dealing

    @classmethod
    def of(
        cls, puzzles: Sequence[Puzzle], settings: Settings, lengths: tuple[Lengths, ...] = ()
    ) -> WordMatch:
        setup = ThreadSetup.new(puzzles, settings.strict_accents, lengths)
        return cls(replace(setup, lives=settings.thread_lives))

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        """A thread that the player has not had, as long as there is one."""
        threads = dealing.shuffled_threads(dealer)
        lengths = dealer.words.lengths_to_rank_by([PLAIN_LEVEL])
        for thread in threads:
            match = cls.of(thread.puzzles, dealer.settings, lengths)
            if dealer.memory is None or not dealer.memory.was_dealt(match.fingerprint):
                return match
        return cls.of(threads[0].puzzles, dealer.settings, lengths)

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> WordMatch:
        return cls.of(dealing.for_the_day(dealer, puzzle_number).puzzles, dealer.settings)

    # Playing

    def level_for(self, puzzle: Puzzle) -> Level:
        """A word starts with its first letter shown, and the lives that are left as its chances."""
        # The link keeps its earlier wrong names.
        word = self.link_word if puzzle is self.link else self.setup.secret(puzzle)
        word.contains_letter(dealing.first_letter(puzzle.text, word.alphabet))
        return Level(len(self.rounds) + 1, word, self.lives if self.rounds else self.setup.lives)

    def allows_clues(self, settings: Settings) -> bool:
        """Whatever the setting, `?` gets the answer of `show_clue`, and not that clues are off."""
        return True

    def offers_a_clue(self, settings: Settings) -> bool:
        return False

    def show_clue(self) -> Reply:
        return Refusal(tr("Thread has no clues. The link is the clue to all five words."))

    def answer(self, move: str) -> Reply:
        name = name_in(move)
        if name is None:
            return super().answer(move)
        if self.is_link_found:
            return Refusal(tr("You have already found the link."))
        if not self.link_word.alphabet.has_letter(name):
            return Refusal(tr("Type what you think the link is, as in: /link fruit"))
        reply = self._answer_name(name)
        if self.is_playing_the_link and reply.mark:
            self.round.marks.append(reply.mark)
        return reply

    def _answer_name(self, name: str) -> Reply:
        """A wrong name of any length costs a life, or the other names could be tried for free."""
        shown = self.link_word.alphabet.upper(name)
        move = f"{NAME_LINK} {name}"
        words_ahead = WORDS - self.words_solved
        if self._is_a_name_of_the_link(name):
            self.link_word.reveal()
            self.bonus = self.bonus_on_offer
            return LinkReply(shown, words_ahead, move=move, mark=Mark.HIT, solved=True)
        misses_before = self.link_word.misses
        self.link_word.rule_out(name)
        if self.link_word.misses == misses_before:
            return WordReply(Answer.ALREADY_TRIED, shown)
        if not self.is_playing_the_link:  # Else the link's own level has counted the miss.
            self.round.level.spend_chance()
        return LinkReply(shown, words_ahead, move=move, mark=Mark.MISS)

    def _is_a_name_of_the_link(self, name: str) -> bool:
        """Words may lead up to it, as in "they all have eyes". Only its end can be right."""
        alphabet = self.link_word.alphabet
        words = alphabet.lower(name).split()
        endings = [" ".join(words[start:]) for start in range(len(words))]
        for answer in (self.link.text, *self.link.alternatives):
            if any(alphabet.spells(ending, alphabet.lower(answer)) for ending in endings):
                return True
        return False

    def after_guess(self) -> None:
        if self.round.is_solved and not self.won:
            self.begin_round(self.puzzles[len(self.rounds)])

    # How it stands

    @property
    def lives(self) -> int:
        return self.round.level.chances_remaining

    @property
    def words_solved(self) -> int:
        return len([played for played in self.rounds[:WORDS] if played.is_solved])

    @property
    def is_link_found(self) -> bool:
        return not self.link_word.has_letters_remaining()

    @property
    def is_playing_the_link(self) -> bool:
        """Whether the link was not named in time, and so has become a sixth word."""
        return len(self.rounds) > WORDS

    @property
    def bonus_on_offer(self) -> int:
        return POINTS_PER_WORD_AHEAD * (WORDS - self.words_solved)

    @property
    def chances_left(self) -> int:
        return self.lives

    @property
    def won(self) -> bool:
        return self.words_solved == WORDS and self.is_link_found

    @property
    def is_decided(self) -> bool:
        return self.won or self.lives == 0

    @property
    def misses(self) -> int:
        return self.setup.lives - self.lives

    @property
    def points(self) -> int:
        """The lives count only in a win, or giving up at once would score them all."""
        return self.bonus + (self.lives if self.won else 0)

    @property
    def secrets(self) -> list[Secret]:
        """The end shows the whole thread, even the words that were not reached."""
        if not self.is_over:
            return super().secrets
        return [Secret(self.cased(each.text), each.hint, each.note) for each in self.puzzles]

    @property
    def encounters(self) -> list[Encounter]:
        """A word missed here says nothing of a player's vocabulary, so none is practised later."""
        return []

    @property
    def unusual_rules(self) -> list[Rule]:
        rules = []
        if self.link.lists != dealing.BUILT_IN:
            rules.append(Rule("other words", tr("other words")))
        if self.setup.lives != ThreadSetup.lives:
            rules.append(lives_rule(self.setup.lives))
        return rules

    # Passing it on

    def pack(self) -> list[str]:
        """The other names of a built-in link are left out, since they would double the code."""
        link = self.link
        if link.lists == dealing.BUILT_IN:
            link = replace(link, alternatives=())
        fields = pack_words(replace(self.setup, puzzles=(*self.puzzles[:WORDS], link)))
        if self.setup.lives != ThreadSetup.lives:
            fields.append(f"{_LIVES_FIELD}{self.setup.lives}")
        return fields

    @classmethod
    def unpack(cls, fields: Sequence[str], library: Library) -> WordMatch:
        """A built-in thread gets its explanation and its other names back."""
        lives = ThreadSetup.lives
        if fields and fields[-1].startswith(_LIVES_FIELD):
            lives = int(fields[-1].removeprefix(_LIVES_FIELD))
            fields = fields[:-1]
        setup = replace(unpack_words(fields, ThreadSetup), lives=lives)
        keys = [puzzle.key for puzzle in setup.puzzles]
        for thread in dealing.built_in_threads():
            if [puzzle.key for puzzle in thread.puzzles] == keys:
                return cls(replace(setup, puzzles=tuple(thread.puzzles)))
        return cls(setup)
