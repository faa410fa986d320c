"""How often a simulated ordinary player passes each level, so that levels can be tuned."""

from typing import NamedTuple

from hangwords.coach.letters import WordSolver
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.core.secret_word import SecretWord
from hangwords.dice import Dice
from hangwords.games.dealer import Dealer
from hangwords.games.hardness import commonest_keys_first, keys_in
from hangwords.games.word_coach import with_lexicon
from hangwords.language.alphabet import Alphabet
from hangwords.language.keyboard import keyboard
from hangwords.words.keys import lower_case
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle

GAMES_PLAYED = 200
_LETTERS_IN_MIND = 3  # A player with no word in mind picks one of so many common letters.


class Passes(NamedTuple):
    """Counts out of `GAMES_PLAYED`. Every level is played, even after one that was lost."""

    by_level: list[int]
    whole_game: int


def count_passes(dealer: Dealer) -> Passes:
    """Play many of the dealer's games."""
    settings = dealer.settings
    levels = settings.levels_with_chances
    pools = {dealer.words.pool(level) for level in levels}
    players = {pool: _OrdinaryPlayer(pool, settings.strict_accents) for pool in pools}
    games: list[list[bool]] = []  # For each game, whether each of its levels was passed.
    for game in range(GAMES_PLAYED):
        passed = []
        for level, (pool, key) in zip(levels, dealer.choose(levels), strict=True):
            # Each word has dice of its own, so that tuning one level moves no other's figure.
            dice = Dice(f"{game} {lower_case(key)}")
            may_see_clue = (level.clues or settings.clues) != "never"
            puzzle = puzzle_for(pool, key, level.chances, lists=())
            passed.append(players[pool].passes(puzzle, may_see_clue, dice))
        games.append(passed)
    return Passes(
        by_level=[sum(results) for results in zip(*games, strict=True)],
        whole_game=sum(all(passed) for passed in games),
    )


class _OrdinaryPlayer:
    """Tries common letters until half of the word shows, and then thinks of a word that fits.

    With a clue, that is the right word. Without one, it is any word that the coach knows.
    """

    def __init__(self, pool: WordPool, strict: bool) -> None:
        self._strict = strict
        language = pool.lists[0].language
        alphabet = Alphabet(language, strict)
        words = [lower_case(key) for key in pool.texts]
        self._common_letters = commonest_keys_first(words, alphabet)
        self._known_words = WordSolver(with_lexicon(pool.texts, language).values(), alphabet)

    def passes(self, puzzle: Puzzle, may_see_clue: bool, dice: Dice) -> bool:
        word = SecretWord(puzzle.text, alphabet=Alphabet(puzzle.language, self._strict))
        level = Level(1, word, puzzle.chances or DEFAULT_CHANCES)
        letters = self._letters_on_screen(puzzle, word.alphabet)
        has_clue = may_see_clue and bool(puzzle.hint)
        hidden_at_first = word.shown.count(None)
        while word.has_letters_remaining() and level.chances_remaining > 0:
            tried = word.tried
            untried = [letter for letter in letters if letter not in tried]
            if word.shown.count(None) <= hidden_at_first / 2:
                fitting = [] if has_clue else self._known_words.possible(word.shown, tried)
                in_mind = keys_in(dice.choice(fitting or [puzzle.text]), word.alphabet)
                untried = [letter for letter in untried if letter in in_mind] or untried
            level.check_guess(dice.choice(untried[:_LETTERS_IN_MIND]))
        return not word.has_letters_remaining()

    def _letters_on_screen(self, puzzle: Puzzle, alphabet: Alphabet) -> list[str]:
        """The keys that the board offers, the commonest first. They include all that it needs."""
        on_screen = "".join(keyboard(alphabet, puzzle.text, puzzle.decoys))
        common = [letter for letter in self._common_letters if letter in on_screen]
        return list(dict.fromkeys([*common, *on_screen]))
