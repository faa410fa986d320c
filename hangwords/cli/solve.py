"""`hangwords solve`: the coach, for a game on paper."""

import re
import sys
from typing import Any

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_json
from hangwords.coach.codes import advise_code, play_all
from hangwords.coach.letters import WordSolver
from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import Alphabet, is_letter, tiles
from hangwords.core.mastermind import Code, DifficultyLevel, Feedback
from hangwords.play.coaching import with_lexicon
from hangwords.ui.replies import sentence
from hangwords.words.library import Library

_BLANKS = "_?.*"
_LISTED = 30

Answer = tuple[dict[str, Any], list[str]]  # As JSON, and as lines.


def run(library: Library, settings: Settings, options: Options) -> None:
    if options.solver == "word":
        data, lines = _word(library, settings, options)
    else:
        data, lines = _mastermind(settings.difficulty, options)
    if options.format == "json":
        say_json(data)
    else:
        say(lines)


def _word(library: Library, now: Settings, options: Options) -> Answer:
    pool = library.pool(now.words, now.reading, now.exclude, now.category)
    library.tell_doubts(pool)
    alphabet = Alphabet(pool.lists[0].language, now.strict_accents)
    shown = _pattern(options.pattern)
    right = {alphabet.keys(tile)[0] for tile in shown if tile and is_letter(tile)}
    wrong = set(filter(None, map(alphabet.key, tiles(options.wrong))))
    if both := "".join(sorted(right & wrong)):
        raise HangwordsError(f"'{both}' is both in the pattern and in --wrong. Remove one.")
    is_usual = not (options.words or now.category) and now.words == Settings().words
    solver = WordSolver(
        (with_lexicon(pool.texts, "en") if is_usual else pool.texts).values(), alphabet
    )
    words = solver.possible(shown, right | wrong)
    if not words:
        raise HangwordsError(
            "No word in the list fits that. Check the pattern (_ for each unknown letter), "
            "or name a larger list with --words."
        )
    best = solver.advise(shown, right | wrong)
    letter = alphabet.upper(best.move)
    listed = ", ".join(words[:_LISTED]) + (", ..." if len(words) > _LISTED else "")
    advice = [f"Guess {letter}", sentence(best._replace(move=letter))] if letter else []
    data = {"guess": letter or None, "remaining": len(words), "words": words[:_LISTED]}
    return data, [*advice, f"Possible: {listed}"]


def _pattern(text: str) -> list[str | None]:
    """`c__c_g_`, or spaced out as a level shows it."""
    words = text.strip().split("   ")
    if all(len(tiles(part)) == 1 for word in words for part in word.split(" ")):
        text = " ".join(word.replace(" ", "") for word in words)
    return [None if tile in _BLANKS else tile for tile in tiles(text.strip())]


def _mastermind(board: DifficultyLevel, options: Options) -> Answer:
    if options.all:
        if options.rows:
            raise HangwordsError("--all plays every code from the start. Leave out the guesses.")
        total, worst, codes = play_all(board, options.strategy or "best", _show_progress)
        summary = f"{total} guesses in total, mean {total / codes:.3f}, worst {worst}"
        totals = {"total": total, "worst": worst, "codes": codes}
        return totals, [f"{board.name}, {codes:,} codes: {summary}"]
    if options.strategy:
        raise HangwordsError("--strategy goes with --all. Add --all, or leave it out.")
    advice = advise_code(board, [_row(board, text) for text in options.rows])
    data = {"guess": str(advice.guess), "remaining": advice.remaining}
    return data, [f"Guess {advice.guess}", sentence(advice)]


def _row(board: DifficultyLevel, text: str) -> tuple[Code, Feedback]:
    row = re.fullmatch(r"(.+)= *(\d) *, *(\d)", text.strip())
    if not row:
        raise HangwordsError(f"Cannot read '{text}'. Write GUESS=BLACK,WHITE, such as RRGB=1,2.")
    try:
        return board.parse(row[1]), Feedback(int(row[2]), int(row[3]))
    except HangwordsError as error:
        raise HangwordsError(f"{text}: {error} For another board, use --difficulty.") from error


def _show_progress(done: int, total: int) -> None:
    """In place on a terminal; in a log, a line for each tenth."""
    steps = 100 if sys.stderr.isatty() else 10
    if done * steps // total > (done - 1) * steps // total:
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Played {done:,} of {total:,} codes", end=end, file=sys.stderr, flush=True)
