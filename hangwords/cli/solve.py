"""`hangwords solve`: the coach, for a game on paper."""

import re
import sys
from typing import NamedTuple

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_json
from hangwords.coach.codes import advise_code, play_all
from hangwords.coach.letters import WordSolver
from hangwords.config.settings import Settings
from hangwords.core.mastermind import Code, DifficultyLevel, Feedback
from hangwords.errors import HangwordsError
from hangwords.games.word_coach import with_lexicon
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter, tiles
from hangwords.ui.reports.advice import explain_code, explain_letter
from hangwords.words.library import Library

_BLANKS = ("_", "?", ".", "*")  # Any of these stands for an unknown letter.
_WORD_GAP = "   "  # A board shows a space between two words as three.
_MOST_LISTED = 30
_ROW = re.compile(r"(?P<guess>.+)= *(?P<black>\d) *, *(?P<white>\d)")  # Such as RRGB=1,2
_PROGRESS_STEPS_ON_TERMINAL = 100
_PROGRESS_STEPS_IN_LOG = 10


class _Solution(NamedTuple):
    json: dict[str, object]
    lines: list[str]


def run(library: Library, settings: Settings, options: Options) -> None:
    if options.solver == "word":
        solution = _next_letter(library, settings, options)
    elif options.all:
        solution = _every_code(settings.difficulty, options)
    else:
        solution = _next_code(settings.difficulty, options)
    if options.format == "json":
        say_json(solution.json)
    else:
        say(solution.lines)


def _next_letter(library: Library, settings: Settings, options: Options) -> _Solution:
    pool = library.pool(settings.words, settings.reading, settings.exclude, settings.category)
    library.tell_doubts(pool)
    alphabet = Alphabet(pool.lists[0].language, settings.strict_accents)
    shown = _read_pattern(options.pattern)
    tried = _letters_tried(shown, options.wrong, alphabet)

    # A game on paper can have any English word, unless the player has named its list.
    has_chosen_words = options.words or settings.category or settings.words != Settings().words
    texts = pool.texts if has_chosen_words else with_lexicon(pool.texts, "en")
    solver = WordSolver(texts.values(), alphabet)
    words = solver.possible(shown, tried)
    if not words:
        raise HangwordsError(
            "No word in the list fits that. Check the pattern (_ for each unknown letter), "
            "or name a larger list with --words."
        )

    advice = solver.advise(shown, tried)
    letter = alphabet.upper(advice.move)
    lines = []
    if letter:  # There is none once the pattern is a whole word.
        lines += [f"Guess {letter}", explain_letter(advice._replace(move=letter))]
    listed = words[:_MOST_LISTED]
    ending = ", ..." if len(words) > _MOST_LISTED else ""
    lines.append("Possible: " + ", ".join(listed) + ending)
    return _Solution({"guess": letter or None, "remaining": len(words), "words": listed}, lines)


def _read_pattern(text: str) -> list[str | None]:
    """The tiles of `c__c_g_`, with None for each unknown one. `C _ _ C _ G _` is the same."""
    text = text.strip()
    words = [word.split(" ") for word in text.split(_WORD_GAP)]
    is_spaced_out = all(_are_single_tiles(parts) for parts in words)
    if is_spaced_out:
        text = " ".join("".join(parts) for parts in words)
    return [None if tile in _BLANKS else tile for tile in tiles(text)]


def _are_single_tiles(parts: list[str]) -> bool:
    return all(len(tiles(part)) == 1 for part in parts)


def _letters_tried(shown: list[str | None], wrong_letters: str, alphabet: Alphabet) -> set[str]:
    """The keys that must have been guessed: those in the pattern, and the wrong ones."""
    right = {alphabet.keys(tile)[0] for tile in shown if tile and is_letter(tile)}
    wrong = set()
    for tile in tiles(wrong_letters):
        if key := alphabet.key(tile):
            wrong.add(key)
    if both := "".join(sorted(right & wrong)):
        raise HangwordsError(f"'{both}' is both in the pattern and in --wrong. Remove one.")
    return right | wrong


def _next_code(board: DifficultyLevel, options: Options) -> _Solution:
    if options.strategy:
        raise HangwordsError("--strategy goes with --all. Add --all, or leave it out.")
    advice = advise_code(board, [_read_row(board, text) for text in options.rows])
    return _Solution(
        {"guess": str(advice.guess), "remaining": advice.remaining},
        [f"Guess {advice.guess}", explain_code(advice)],
    )


def _every_code(board: DifficultyLevel, options: Options) -> _Solution:
    """Let a strategy play against every code of the board, and sum up how it did."""
    if options.rows:
        raise HangwordsError("--all plays every code from the start. Leave out the guesses.")
    total, worst, codes = play_all(board, options.strategy or "best", _show_progress)
    summary = f"{total} guesses in total, mean {total / codes:.3f}, worst {worst}"
    return _Solution(
        {"total": total, "worst": worst, "codes": codes},
        [f"{board.name}, {codes:,} codes: {summary}"],
    )


def _read_row(board: DifficultyLevel, text: str) -> tuple[Code, Feedback]:
    row = _ROW.fullmatch(text.strip())
    if not row:
        raise HangwordsError(f"Cannot read '{text}'. Write GUESS=BLACK,WHITE, such as RRGB=1,2.")
    try:
        return board.parse(row["guess"]), Feedback(int(row["black"]), int(row["white"]))
    except HangwordsError as error:
        raise HangwordsError(f"{text}: {error} For another board, use --difficulty.") from error


def _show_progress(done: int, total: int) -> None:
    """On a terminal, one line is rewritten again and again. A log gets a few lines instead."""
    is_terminal = sys.stderr.isatty()
    steps = _PROGRESS_STEPS_ON_TERMINAL if is_terminal else _PROGRESS_STEPS_IN_LOG
    step = done * steps // total
    previous_step = (done - 1) * steps // total
    if step > previous_step:
        end = "\r" if is_terminal and done < total else "\n"
        print(f"Played {done:,} of {total:,} codes", end=end, file=sys.stderr, flush=True)
