"""How hard Thread's words are for a simulated player who never thinks of the link."""

from statistics import mean

from benchmarks.setting import Figures
from hangwords.coach.letters import WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.core.secret_word import SecretWord
from hangwords.language.alphabet import Alphabet
from hangwords.words.providers import threads

LIVES = 7


def figures() -> Figures:
    puzzles = []
    for *words, _link in threads.words_by_link().values():
        puzzles.append([word.text.lower() for word in words])
    player = WordSolver(sorted(set(lexicon().values()).union(*puzzles)), Alphabet("en"))
    misses = [[_misses_on(word, player) for word in words] for words in puzzles]
    by_place = ", ".join(f"{mean(place):.1f}" for place in zip(*misses, strict=True))
    yield "Misses on each of the five words, on average", by_place
    survived = [puzzle for puzzle in misses if sum(puzzle) < LIVES]
    yield "Puzzles in which all five are found", f"{len(survived) / len(misses):.0%}"


def _misses_on(text: str, player: WordSolver) -> int:
    word = SecretWord(text, language="en")
    word.contains_letter(text[0])
    while word.has_letters_remaining():
        word.contains_letter(player.advise(word.shown, word.tried).move)
    return word.misses
