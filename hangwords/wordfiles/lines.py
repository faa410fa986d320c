"""Read the lines of a text file, and judge the result.

A doubt may come with advice: options, such as `--separator ,`, that read the file in another way.
All advice is tried on the start of the file first, and is given only if it helps.
"""

from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.wordfiles.columns import entries_of
from hangwords.wordfiles.doubts import doubts_about_lines, garbled_doubt, garbled_examples
from hangwords.wordfiles.layouts import as_table, is_our_own
from hangwords.wordfiles.table import SAMPLE_LINES
from hangwords.words.model import Doubt, Example, RawList

_SEPARATORS = (",", ";", "|", "\t", " - ", " – ", " — ", "=", ":", "，", " -")
# The advice that is tried on a file whose entries do not look like words, in this order.
_OTHER_READINGS = (
    *(ReadOptions(separator=separator) for separator in _SEPARATORS),
    ReadOptions(layout="pairs"),
    ReadOptions(layout="outline"),
)


def read_lines(text: str, options: ReadOptions, is_csv: bool = False) -> RawList:
    """The entries of a text file, with the doubts about them that are worth showing."""
    lines = text.split("\n")
    raw = _read(lines, options, is_csv)
    if is_our_own(lines):
        return raw
    trial = _Trial(lines[:SAMPLE_LINES], options, is_csv)
    raw.doubts = [doubt for doubt in raw.doubts if not doubt.advice or trial.helps(doubt.advice)]
    main_doubt = _doubt_that_mends_garbled_entries(raw, trial)
    if main_doubt:
        raw.doubts = [main_doubt]  # Any other doubt is likely to come from the same cause.
    else:
        raw.doubts += doubts_about_lines(raw)
    return raw


def _read(lines: list[str], options: ReadOptions, is_csv: bool) -> RawList:
    return entries_of(as_table(lines, options, is_csv), options.column, options.clue_column)


def _doubt_that_mends_garbled_entries(raw: RawList, trial: "_Trial") -> Doubt | None:
    """If many entries do not look like words, a doubt whose advice cures that. Otherwise None."""
    examples = garbled_examples(raw)
    if not examples:
        return None
    for doubt in raw.doubts:
        if doubt.advice:
            return doubt
    advice = trial.advice_to_mend(examples)
    if advice is None:
        return None
    return garbled_doubt(examples)._replace(advice=advice)


class _Trial:
    """Reads the start of the file again, with other options."""

    def __init__(self, sample: list[str], options: ReadOptions, is_csv: bool) -> None:
        self._sample = sample
        self._options = options
        self._is_csv = is_csv
        self._readings: dict[ReadOptions, RawList] = {}

    def helps(self, advice: ReadOptions) -> bool:
        """Whether the advice changes the entries, and the new entries look like words."""
        without_advice = self._read_with(ReadOptions())
        with_advice = self._read_with(advice)
        if _texts_and_clues(with_advice) == _texts_and_clues(without_advice):
            return False
        return any(with_advice.texts) and not garbled_examples(with_advice)

    def advice_to_mend(self, examples: list[Example]) -> ReadOptions | None:
        """The first options that find clues, and leave none of these garbled entries as a word."""
        garbled_texts = {example.text for example in examples}
        for advice in _OTHER_READINGS:
            reading = self._read_with(advice)
            if reading.has_clues and garbled_texts.isdisjoint(reading.texts) and self.helps(advice):
                return advice
        return None

    def _read_with(self, advice: ReadOptions) -> RawList:
        """The sample read with the advice added to the options. It is empty if that fails."""
        if advice not in self._readings:
            try:
                advised = self._options.overridden_by(advice)
                self._readings[advice] = _read(self._sample, advised, self._is_csv)
            except HangwordsError:
                self._readings[advice] = RawList()
        return self._readings[advice]


def _texts_and_clues(raw: RawList) -> list[tuple[str, tuple[str, ...]]]:
    return [(entry.text, entry.clues) for entry in raw.each_entry()]
