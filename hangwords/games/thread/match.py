"""Thread's rules."""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.settings import Settings
from hangwords.core.level import Level
from hangwords.games.dealer import Dealer
from hangwords.games.match import Secret
from hangwords.games.moves import Mark, Refusal, Reply
from hangwords.games.round import Round
from hangwords.games.thread import dealing
from hangwords.games.thread.dealing import WORDS
from hangwords.games.thread.moves import (
    GO_TO_WORD,
    NAME_LINK,
    HelpedMiss,
    LinkReply,
    WordChosen,
    text_after,
)
from hangwords.games.thread.names import LinkNames
from hangwords.games.thread.setup import ThreadSetup
from hangwords.games.word_codes import pack_words, unpack_words
from hangwords.games.word_match import Rule, WordMatch, is_whole_word, lives_rule
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles
from hangwords.language.translation import tr
from hangwords.words.library import Library
from hangwords.words.pool import Lengths
from hangwords.words.puzzle import Encounter, Puzzle

# Stored games replay under these two numbers. To change them, raise the setup's `rules`.
_MOST_LINK_POINTS = 10
_FIRST_HELPED_MISS = 2  # From this miss of the game on, each miss at a word uncovers a letter.
_LIVES_FIELD = "lives "  # In a challenge code, before their number.


class ThreadMatch(WordMatch):
    """A move is a letter, a whole word, a name for the link, or the choice of a word."""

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
        self._names = LinkNames(self.link, self.link_word.alphabet)
        self.bonus = 0  # The points for naming the link early.
        self.found: list[Round] = []  # The words that are solved, in the order of their finding.
        self._place = 0  # The index of the round in play.
        super().__init__(setup)
        if not setup.is_in_order:
            for puzzle in setup.puzzles[1:WORDS]:
                self.begin_round(puzzle)
        self._hidden_at_first = self._hidden_letters()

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
        if dealer.todays_number is not None:
            threads = dealing.furthest_from_their_days(threads, dealer.todays_number)
        lengths = dealer.words.lengths_to_rank_by([PLAIN_LEVEL])
        for thread in threads:
            match = cls.of(thread.puzzles, dealer.settings, lengths)
            if dealer.memory is None or not dealer.memory.was_dealt(match.fingerprint):
                return match
        return cls.of(threads[0].puzzles, dealer.settings, lengths)

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> WordMatch:
        return cls.of(dealing.for_the_day(dealer, puzzle_number).puzzles, dealer.settings)

    @classmethod
    def replaced_daily(cls, puzzle_number: int) -> WordMatch | None:
        thread = dealing.replaced_threads().get(dealing.row_of_the_day(puzzle_number))
        return cls.of(thread.puzzles, Settings()) if thread else None

    # The words

    def level_for(self, puzzle: Puzzle) -> Level:
        """A word starts with its first letter shown. Its misses come off the shared `lives`."""
        # The link keeps its earlier wrong names.
        word = self.link_word if puzzle is self.link else self.setup.secret(puzzle)
        word.contains_letter(dealing.first_letter(puzzle.text, word.alphabet))
        return Level(len(self.rounds) + 1, word, self.setup.lives)

    @property
    def round(self) -> Round:
        return self.rounds[self._place]

    def words_to_go_to(self, played: Round) -> list[Round]:
        """The other words that are open to the player: those below this one, then those above."""
        if self.setup.is_in_order or self.is_over:
            return []
        others = [*self.rounds[played.number : WORDS], *self.rounds[: played.number - 1]]
        return [other for other in others if not other.is_solved]

    def after_guess(self) -> None:
        if not self.round.is_solved or self.is_playing_the_link:
            return
        self.found.append(self.round)
        if others := self.words_to_go_to(self.round):
            self._place = others[0].number - 1
        elif not self.won:
            self._place = len(self.rounds)
            self.begin_round(self.puzzles[self._place])

    def allows_clues(self, settings: Settings) -> bool:
        """Whatever the setting, `?` gets the answer of `show_clue`, and not that clues are off."""
        return True

    def offers_a_clue(self, settings: Settings) -> bool:
        return False

    def show_clue(self) -> Reply:
        return Refusal(tr("Thread has no clues. The link is the clue to all five words."))

    # What the player types

    def as_meant(self, typed: str) -> str:
        """A name is stored without its lead-in, so that the lead-ins can change."""
        if self.setup.is_in_order:
            return super().as_meant(typed)
        move = typed.strip()
        if self.is_playing_the_link and is_whole_word(move) and not move.startswith("/"):
            move = f"{NAME_LINK} {move}"
        name = text_after(NAME_LINK, move)
        if name is None:
            return super().as_meant(move)
        return f"{NAME_LINK} {self._names.name_meant_by(name)}"

    def objection_to(self, typed: str, settings: Settings) -> Reply | None:
        """A wrong name for the link is free if it is no real mistake."""
        if self.setup.is_in_order or self.is_link_found:
            return None
        name = text_after(NAME_LINK, self.as_meant(typed))
        if name and self._names.is_too_long(name):
            return Refusal(tr("That is too many words. Type only the name of the link."))
        if not name or self._names.has(name):
            return None
        shown = self.link_word.alphabet.upper(name)
        if self._names.is_mistyped(name):
            return Refusal(tr("{text} is very close. Check how it is spelt.", text=shown))
        if self.is_playing_the_link and (slip := self.word.slip_in(name, is_whole_word=True)):
            return WordReply(slip, shown)
        return None

    # Moves

    def answer(self, move: str) -> Reply:
        if (name := text_after(NAME_LINK, move)) is not None:
            return self._answer_name(name)
        if (number := text_after(GO_TO_WORD, move)) is not None:
            return self._go_to(number)
        reply = super().answer(move)
        if reply.mark is Mark.MISS and (letter := self._letter_to_help_with()):
            self.word.contains_letter(letter)
            return HelpedMiss(**vars(reply), letter=self.cased(letter))
        return reply

    def _letter_to_help_with(self) -> str | None:
        """The first hidden letter of the word, unless that would finish the word."""
        if self.setup.is_in_order or self.is_playing_the_link or self.is_decided:
            return None
        if self.misses < _FIRST_HELPED_MISS:
            return None
        keys = self.word.alphabet.keys
        pairs = zip(tiles(self.puzzle.text), self.word.shown, strict=True)
        hidden = [tile for tile, shown in pairs if shown is None]
        key = keys(hidden[0])[0]
        return key if any(key not in keys(tile) for tile in hidden) else None

    def _go_to(self, typed_number: str) -> Reply:
        if self.setup.is_in_order:
            return Refusal(in_order_warning())
        by_number = {str(played.number): played for played in self.rounds[:WORDS]}
        chosen = by_number.get(typed_number)
        if chosen is None:
            return Refusal(tr("Type /word and the number of a word, from 1 to 5."))
        if chosen.is_solved:
            return Refusal(tr("You have already found that word."))
        move = None if chosen is self.round else f"{GO_TO_WORD} {chosen.number}"
        self._place = chosen.number - 1
        return WordChosen(chosen.number, move=move)

    def _answer_name(self, name: str) -> Reply:
        """A wrong name of any length costs a life, since the link's other names have any length."""
        if self.is_link_found:
            return Refusal(tr("You have already found the link."))
        if not self.link_word.alphabet.has_letter(name):
            return Refusal(tr("Type /link and what you think the link is."))
        shown = self.link_word.alphabet.upper(name)
        move = f"{NAME_LINK} {name}"
        is_right = self._names.has_an_ending_of if self.setup.is_in_order else self._names.has
        if is_right(name):
            self.link_word.reveal()
            self.bonus = self.bonus_on_offer
            return LinkReply(shown, self.bonus, move=move, mark=Mark.HIT, solved=True)
        misses_before = self.link_word.misses
        self.link_word.rule_out(name)
        if self.link_word.misses == misses_before:
            return WordReply(Answer.ALREADY_TRIED, shown)
        return LinkReply(shown, move=move, mark=Mark.MISS)

    # How it stands

    @property
    def lives(self) -> int:
        return self.setup.lives - self.misses

    @property
    def is_link_found(self) -> bool:
        return not self.link_word.has_letters_remaining()

    @property
    def is_playing_the_link(self) -> bool:
        """Whether the link was not named in time, and so has become a sixth word."""
        return len(self.rounds) > WORDS

    @property
    def bonus_on_offer(self) -> int:
        """It goes by letters. If it went by words, a player could leave each one a letter short."""
        if self.setup.is_in_order:
            return _MOST_LINK_POINTS * (WORDS - len(self.found)) // WORDS
        share = _MOST_LINK_POINTS * self._hidden_letters() // self._hidden_at_first
        return 0 if len(self.found) == WORDS else max(1, share)

    def _hidden_letters(self) -> int:
        return sum(played.word.shown.count(None) for played in self.rounds[:WORDS])

    @property
    def chances_left(self) -> int:
        return self.lives

    @property
    def won(self) -> bool:
        return len(self.found) == WORDS and self.is_link_found

    @property
    def is_decided(self) -> bool:
        return self.won or self.lives == 0

    @property
    def misses(self) -> int:
        return sum(played.word.misses for played in self.rounds[:WORDS]) + self.link_word.misses

    @property
    def points(self) -> int:
        """The lives count only in a win, or giving up at once would score them all."""
        return self.bonus + (self.lives if self.won else 0)

    @property
    def secrets(self) -> list[Secret]:
        """The end shows the whole thread, even the words that were not reached."""
        if not self.is_over:
            return [self.secret_of(played) for played in (*self.found, self.round)]
        return [Secret(self.cased(each.text), each.hint, each.note) for each in self.puzzles]

    @classmethod
    def in_one_line(cls, secrets: Sequence[str], labels: Sequence[str] = ()) -> str:
        """The link comes first, as in "BUTTER (daily): FINGERS, SCOTCH, MILK, CUP, FLY"."""
        link = " ".join([*secrets[WORDS:], *labels])
        return f"{link}: {', '.join(secrets[:WORDS])}"

    @property
    def encounters(self) -> list[Encounter]:
        """A word missed here says nothing of a player's vocabulary, so none is practised later."""
        return []

    @property
    def unusual_rules(self) -> list[Rule]:
        rules = [Rule("in order", tr("words in order"))] if self.setup.is_in_order else []
        if self.link.lists != dealing.BUILT_IN:
            rules.append(Rule("other words", tr("other words")))
        if self.setup.lives != self.setup.usual_lives:
            rules.append(lives_rule(self.setup.lives))
        return rules

    # Passing it on

    def pack(self) -> list[str]:
        """The other names of a built-in link are left out, since they would double the code."""
        link = self.link
        if link.lists == dealing.BUILT_IN:
            link = replace(link, alternatives=())
        fields = pack_words(replace(self.setup, puzzles=(*self.puzzles[:WORDS], link)))
        if self.setup.lives != self.setup.usual_lives:
            fields.append(f"{_LIVES_FIELD}{self.setup.lives}")
        return fields

    @classmethod
    def unpack(cls, fields: Sequence[str], library: Library) -> WordMatch:
        """A built-in thread gets its explanation and its other names back."""
        lives = None
        if fields and fields[-1].startswith(_LIVES_FIELD):
            lives = int(fields[-1].removeprefix(_LIVES_FIELD))
            fields = fields[:-1]
        setup = unpack_words(fields, ThreadSetup)
        setup = replace(setup, lives=setup.usual_lives if lives is None else lives)
        keys = [puzzle.key for puzzle in setup.puzzles]
        for thread in [*dealing.built_in_threads(), *dealing.replaced_threads().values()]:
            if [puzzle.key for puzzle in thread.puzzles] == keys:
                return cls(replace(setup, puzzles=tuple(thread.puzzles)))
        return cls(setup)


def in_order_warning() -> str:
    return tr("This game keeps its older rules, so its words come in order.")
