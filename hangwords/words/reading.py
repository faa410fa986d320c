"""Read the lines of a text file, judge the result, and try all advice before it is given."""

from hangwords.core.errors import HangwordsError
from hangwords.core.sources import ReadOptions
from hangwords.words.columns import OUR_HEADERS, entries_of
from hangwords.words.judge import doubts_about_lines, garbled, garbled_doubt
from hangwords.words.layouts import as_table
from hangwords.words.model import Doubt, RawList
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
    if lines[0].split(",") in OUR_HEADERS:  # We wrote this list, and nothing in it is a guess.
        return raw
    trial = _Trial(lines[:SAMPLE], options, is_csv)
    raw.doubts = [doubt for doubt in raw.doubts if not doubt.advice or trial.helps(doubt.advice)]
    examples = garbled(raw)
    if examples and (doubt := trial.better_reading(garbled_doubt(examples), raw.doubts)):
        raw.doubts = [doubt]  # Any other doubt is likely to come from the same cause.
    else:
        raw.doubts += doubts_about_lines(raw)
    return raw


class _Trial:
    """Reads the start of the file again, with other options."""

    def __init__(self, sample: list[str], options: ReadOptions, is_csv: bool) -> None:
        self._sample, self._options, self._is_csv = sample, options, is_csv

    def helps(self, advice: ReadOptions) -> bool:
        """Whether it gives other entries than now, which look like words."""
        now, tried = self._read(ReadOptions()), self._read(advice)
        is_different = (tried.texts, tried.hints) != (now.texts, now.hints)
        return is_different and any(tried.texts) and not garbled(tried)

    def better_reading(self, doubt: Doubt, offers: list[Doubt]) -> Doubt | None:
        """An offer that was made already, or else the doubt with advice that mends its entries."""
        for offer in offers:
            if offer.advice:
                return offer
        for advice in _OTHER_READINGS:
            if self._read(advice).hints and self.helps(advice):
                return doubt._replace(advice=advice)
        return None

    def _read(self, advice: ReadOptions) -> RawList:
        try:
            return _read(self._sample, self._options | advice, self._is_csv)
        except HangwordsError:
            return RawList()


def _read(lines: list[str], options: ReadOptions, is_csv: bool) -> RawList:
    return entries_of(as_table(lines, options, is_csv), options.column, options.clue_column)
