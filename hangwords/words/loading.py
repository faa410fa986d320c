"""Turns a list that a plugin provides into a list that is ready to play."""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.config.sources import ReadOptions
from hangwords.core.playable import MAX_ENTRY
from hangwords.errors import HangwordsError
from hangwords.language.codes import language_code
from hangwords.language.translation import tr
from hangwords.words.clean import CleanList, clean, safe_label
from hangwords.words.model import RawEntry, Skipped
from hangwords.words.plugins.lists import ProvidedList

MAX_QUOTED_LENGTH = 30  # Characters of a skipped line that an error quotes.


def with_language_code(options: ReadOptions) -> ReadOptions:
    """The same options, with a language's name, such as "Spanish", replaced by its code."""
    if not options.language:
        return options
    code = language_code(options.language)
    if not code:
        raise HangwordsError(
            f"'{options.language}' is not a language that Hangwords knows by name. "
            "Give --language a code such as es, sv or tr."
        )
    return replace(options, language=code)


def load_and_clean(
    provided: ProvidedList,
    options: ReadOptions,
    excluded_words: Sequence[str],
    default_category: str,
) -> CleanList:
    """The playable words of a list. Raises HangwordsError if it has none.

    Words that have no category are given `default_category`, unless that is empty.
    """
    raw = provided.read(options.clue_language)
    if raw.mixes_languages:  # Then each entry keeps its own.
        raw.language = raw.clue_language = None
    language = options.language or language_code(provided.language or raw.language or "")
    cleaned = clean(provided.name, raw, language, excluded_words)
    if not cleaned.texts:
        raise _no_words_error(provided.name, raw.skipped)
    if options.accepted:  # The player has approved this way of reading the list.
        raw.doubts.clear()
    if default_category:
        for key, text in cleaned.texts.items():
            if key not in cleaned.categories:
                entry = cleaned.entries.get(key) or RawEntry(line=0, text=text)
                cleaned.add_to_category(key, entry, default_category)
    return cleaned


def _no_words_error(name: str, skipped: Sequence[Skipped]) -> HangwordsError:
    """The error for a list with nothing to play. It quotes a skipped line as an example."""
    sentences = [tr("{name} has no words that the game can use.", name=name)]
    if skipped:
        example = skipped[-1]
        sentences.append(
            tr(
                "Line {line}, '{text}', is skipped: {why}.",
                line=example.line,
                text=safe_label(example.text, MAX_QUOTED_LENGTH),
                why=tr(example.reason),
            )
        )
    sentences.append(tr("Add words of 2 to {most} letters, one on each line.", most=MAX_ENTRY))
    return HangwordsError(" ".join(sentences))
