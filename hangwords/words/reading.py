"""Read the lines of a text file, judge the result, and try all advice before it is given."""

from hangwords.core.errors import HangwordsError
from hangwords.core.sources import ReadOptions
from hangwords.words.columns import entries_of
from hangwords.words.judge import doubts_about_lines, garbled, garbled_doubt
from hangwords.words.layouts import as_table, is_our_own
from hangwords.words.model import Example, RawList
from hangwords.words.table import SAMPLE

_SEPARATORS = (",", ";", "|", "\t", " - ", " – ", " — ", "=", ":", "，", " -")
_OTHER_READINGS = (
    *(ReadOptions(separator=separator) for separator in _SEPARATORS),
    ReadOptions(layout="pairs"),
    ReadOptions(layout="outline"),
)


def read_lines(text: str, options: ReadOptions, is_csv: bool = False) -> RawList:
    lines = text.split("\n")
    raw = _read(lines, options, is_csv)
    if is_our_own(lines):
        return raw
    trial = _Trial(lines[:SAMPLE], options, is_csv)
    raw.doubts = [doubt for doubt in raw.doubts if not doubt.advice or trial.helps(doubt.advice)]
    examples = garbled(raw)
    advised = [doubt for doubt in raw.doubts if doubt.advice]
    # Where advice mends garbled entries, any other doubt is likely to come from the same cause.
    if examples and advised:
        raw.doubts = advised[:1]
    elif examples and (advice := trial.advice_to_mend(examples)):
        raw.doubts = [garbled_doubt(examples)._replace(advice=advice)]
    else:
        raw.doubts += doubts_about_lines(raw)
    return raw


class _Trial:
    """Reads the start of the file again, with other options."""

    def __init__(self, sample: list[str], options: ReadOptions, is_csv: bool) -> None:
        self._sample, self._options, self._is_csv = sample, options, is_csv
        self._readings: dict[ReadOptions, RawList] = {}

    def helps(self, advice: ReadOptions) -> bool:
        """Whether it gives other entries than now, which look like words."""
        now, tried = self._read(ReadOptions()), self._read(advice)
        is_different = (tried.texts, tried.hints) != (now.texts, now.hints)
        return is_different and any(tried.texts) and not garbled(tried)

    def advice_to_mend(self, examples: list[Example]) -> ReadOptions | None:
        """Options that find clues, and leave none of these garbled entries as a word."""
        texts = {example.text for example in examples}
        for advice in _OTHER_READINGS:
            tried = self._read(advice)
            if tried.hints and texts.isdisjoint(tried.texts) and self.helps(advice):
                return advice
        return None

    def _read(self, advice: ReadOptions) -> RawList:
        if advice not in self._readings:
            try:
                self._readings[advice] = _read(self._sample, self._options | advice, self._is_csv)
            except HangwordsError:
                self._readings[advice] = RawList()
        return self._readings[advice]


def _read(lines: list[str], options: ReadOptions, is_csv: bool) -> RawList:
    return entries_of(as_table(lines, options, is_csv), options.column, options.clue_column)
