"""Choose the columns that hold the word, its clues, its category and its notes."""

from collections.abc import Sequence

from hangwords.config.sources import EVERY_COLUMN, NO_COLUMN, ReadOptions
from hangwords.errors import HangwordsError, did_you_mean
from hangwords.language.codes import plain_name
from hangwords.language.translation import tr
from hangwords.wordfiles.columns.column import Column, columns_of, with_role
from hangwords.wordfiles.columns.names import Role, language_of
from hangwords.wordfiles.table import SAMPLE_LINES, Row, most
from hangwords.wordfiles.traits import are_lone_words
from hangwords.words.model import Doubt
from hangwords.words.notation import is_grammar

_MOST_COLUMNS_NAMED = 20  # In an error message.
_MOST_COLUMNS_OFFERED = 3  # As other columns of clues.
_FEWEST_ROWS_LOST = 2  # One may be a title or a slip.
_SHARE_OF_ROWS_LOST = 0.2  # A word column that loses more rows than this raises a doubt.
_ROLES_OF_WORDS = (None, Role.WORD, Role.LANGUAGE, Role.NAME, Role.SOUND)
_NAMES_OF_NUMBERS = {"number", "numbers", "numeral", "digit", "digits", "figure", "value"}
_NAMES_OF_NUMBERS |= {"zahl", "ziffer", "chiffre", "numero", "cifra", "число"}


class ChosenColumns:
    """What each column of a table is used for, and the doubts about that choice.

    The player's options decide first, then what the file declares, such as the columns' names,
    and then what the cells look like.
    Raises HangwordsError if a column that the player asked for is missing, or none can be the word.
    """

    def __init__(
        self,
        names: Sequence[str],
        rows: Sequence[Row],
        wanted_word: str | None,
        wanted_clue: str | None,
    ) -> None:
        self.all = columns_of(names, rows)
        self.doubts: list[Doubt] = []
        self._text_columns = _text_columns(self.all)
        self._rows_have_categories = most(row.category for row in rows[:SAMPLE_LINES])
        self.word = self._choose_word(wanted_word)
        self._add_doubt_about_lost_rows()
        beside_word = [column for column in self.all if column is not self.word]
        self.clues = self._choose_clues(wanted_clue, beside_word)
        remaining = [column for column in beside_word if column not in self.clues]
        self.category = self._choose_category(remaining)
        self.notes = [column for column in remaining if self._is_note(column)]
        if wanted_word or wanted_clue:  # The player has looked at the columns, so needs no warning.
            self.doubts.clear()

    def _choose_word(self, wanted: str | None) -> Column:
        if wanted:
            return self._find(wanted, "--column")
        roleless = [column for column in self.all if column.role is None and column.filled]
        named = with_role(self.all, Role.WORD, Role.LANGUAGE, Role.NAME)
        if named:
            return _word_by_name(named[0], roleless)
        # The word may itself be named as a pronunciation, as in `kana,romaji,meaning`.
        candidates = roleless or with_role(self.all, Role.SOUND)
        if not candidates:
            raise HangwordsError(
                tr(
                    "it is not clear which column holds the words. Give that column the heading "
                    "'word'. Or add --column and one of these to your command: {names}. To use "
                    "every column, add --column all.",
                    names=self._column_labels(),
                )
            )
        return self._word_by_cells(candidates)

    def _word_by_cells(self, candidates: list[Column]) -> Column:
        """The first full column of short texts that do not repeat, or the nearest thing to that."""
        texts = [column for column in candidates if column in self._text_columns and column.is_full]
        if not texts:
            texts = candidates
        if len(texts) > 1 and texts[0].is_surely_ipa:  # The pronunciation stands before the word.
            texts = texts[1:]
        short = [column for column in texts if not column.is_wordy] or texts
        varied = [column for column in short if not column.repeats] or short
        word = varied[0]
        first = texts[0]
        if word is not first and not first.repeats:
            text = tr(
                "The words to guess were taken from column {played}, but you may want the phrases "
                "in column {first} instead.",
                played=word.place + 1,
                first=first.place + 1,
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(column=str(first.place + 1))))
        return word

    def _add_doubt_about_lost_rows(self) -> None:
        """Offer another column, if it has a word in many rows where the chosen one has none."""
        least_gain = max(_FEWEST_ROWS_LOST, _SHARE_OF_ROWS_LOST * len(self.word.cells))
        for column in self._text_columns:
            may_be_words = (
                column.role in _ROLES_OF_WORDS and not column.repeats and not column.is_ipa
            )
            if may_be_words and column.playable_count - self.word.playable_count >= least_gain:
                text = tr(
                    "Many rows have no word in column {played}, so you may want the words in "
                    "column {other} instead.",
                    played=self.word.label,
                    other=column.label,
                )
                self.doubts.append(Doubt(text, advice=ReadOptions(column=self._option_for(column))))
                return

    def _option_for(self, column: Column) -> str:
        """The column's name if it has one of its own, and otherwise its number."""
        names = [plain_name(each.name) for each in self.all]
        name = plain_name(column.name)
        is_usable = names.count(name) == 1 and name not in ("", NO_COLUMN, EVERY_COLUMN)
        return column.name if is_usable and not name.isdecimal() else str(column.place + 1)

    def _choose_clues(self, wanted: str | None, columns: list[Column]) -> list[Column]:
        """The columns of clues, with the main one first. There may be none."""
        if wanted and wanted.lower() == NO_COLUMN:
            return []
        if wanted:
            return [self._find(wanted, "--clue-column")]
        filled = [column for column in columns if column.filled]
        meanings = self._possible_meanings(filled)
        clues = with_role(filled, Role.CLUE)
        main = clues[0] if clues else self._best_clue(filled, meanings)
        if main is None:
            side_notes = [column for column in filled if self._is_side_note(column)]
            is_the_only_one = len(filled) == 1
            self._offer_as_clues([each for each in side_notes if is_the_only_one or each.is_wordy])
            return []
        if main not in clues:
            clues.append(main)
        for column in columns:
            if column not in clues and self._holds_more_clues(column, main, meanings):
                clues.append(column)
        self._add_doubts_about_rivals(
            main, [each for each in filled if each not in clues], meanings
        )
        return clues

    def _add_doubts_about_rivals(
        self, main: Column, unused: list[Column], meanings: list[Column]
    ) -> None:
        """Offer the columns that have as good a claim to hold the clues as `main` has."""
        rivals = []
        if main.role is Role.LANGUAGE:  # A header does not say which language the player knows.
            others = with_role(unused, Role.LANGUAGE)
            known = (language_of(main.name), language_of(self.word.name))
            rivals = [column for column in others if language_of(column.name) not in known]
        elif main.role is None:
            rivals = [column for column in unused if column in meanings]
        rivals = [column for column in rivals if column.is_full]
        if rivals and not main.role and self._has_only_lone_words():
            text = tr(
                "Only one word was taken from each row, but the other columns may hold words to "
                "guess too."
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(column=EVERY_COLUMN)))
        self._offer_as_clues(rivals)
        if main.name and main.is_form_of(self.word):  # Such as misspellings, or syllables.
            text = tr(
                "Column {number} was taken for the clues, but it may give the words away.",
                number=main.label,
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(clue_column=NO_COLUMN)))

    def _has_only_lone_words(self) -> bool:
        every_cell = []
        for column in self.all:
            every_cell += column.filled
        return are_lone_words(every_cell)

    def _offer_as_clues(self, columns: list[Column]) -> None:
        for column in columns[:_MOST_COLUMNS_OFFERED]:
            text = tr(
                "Column {number} is not used, but it may hold the clues.", number=column.label
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(clue_column=str(column.place + 1))))

    def _is_side_note(self, column: Column) -> bool:
        """Whether it has text in only a few rows, under a name that is not known."""
        has_unknown_name = column.name != "" and not column.role and not is_grammar(column.name)
        return has_unknown_name and not column.is_full and column in self._text_columns

    def _possible_meanings(self, columns: list[Column]) -> list[Column]:
        """The columns of text with no known name that are not a category or a pronunciation.

        Other forms of the word, such as plurals, count only if there is nothing else. So do texts
        that repeat, if they translate synonyms or the file gives its categories in another way.
        """
        texts = []
        for column in columns:
            is_roleless_text = column.role is None and column in self._text_columns
            if is_roleless_text and not (
                self._is_side_note(column) or column.is_sound_of(self.word)
            ):
                texts.append(column)
        meanings = [column for column in texts if not (column.repeats and column.is_full)]
        without_forms = [column for column in meanings if not column.is_form_of(self.word)]
        if without_forms or meanings:
            return without_forms or meanings
        has_categories = self._rows_have_categories or with_role(self.all, Role.CATEGORY)
        return [
            each for each in texts if not each.name and (has_categories or self._has_synonyms(each))
        ]

    def _has_synonyms(self, column: Column) -> bool:
        """Whether it repeats as in `coche,car` and `carro,car`. A category has a capital."""
        is_after_the_word = column.place > self.word.place
        return (
            is_after_the_word and column.has_tiny_groups and most(map(str.islower, column.filled))
        )

    def _best_clue(self, columns: list[Column], meanings: list[Column]) -> Column | None:
        """The column to use where none is named as the clue.

        A full column beats a mostly empty one, and after that a meaning beats an example.
        """
        named = with_role(columns, Role.MEANING, Role.LANGUAGE, Role.WORD, Role.NAME)
        of_examples = [column for column in named if self._translates_examples(column)]
        named = [column for column in named if column not in of_examples]
        if named and any(self._holds_more_clues(column, named[0], meanings) for column in columns):
            return named[0]  # It may look empty, because its clues are spread over several columns.
        best_first = named + meanings + of_examples + self._last_resort_clues(columns)
        for column in best_first:
            if column.is_full:
                return column
        return best_first[0] if best_first else None

    def _translates_examples(self, column: Column) -> bool:
        """Whether it is like the last column of `word, example, translation`, and has sentences."""
        follows_examples = column.place > 0 and self.all[column.place - 1].role is Role.EXAMPLE
        return follows_examples and column.holds_sentences and not self.word.holds_sentences

    def _last_resort_clues(self, columns: list[Column]) -> list[Column]:
        """Numerals, pronunciations, examples and notes. Phonetic script is never a clue."""
        # Before the word, a column with such a name only numbers the rows.
        after_word = [column for column in columns if column.place > self.word.place]
        candidates = [each for each in after_word if plain_name(each.name) in _NAMES_OF_NUMBERS]
        candidates += with_role(columns, Role.SOUND, Role.EXAMPLE, Role.NOTE)
        for column in columns:
            if column in self._text_columns and column.is_sound_of(self.word):
                candidates.append(column)
        return [column for column in candidates if not column.is_ipa]

    def _holds_more_clues(self, column: Column, main: Column, meanings: list[Column]) -> bool:
        """Whether `column` continues the main column of clues, as further translations do."""
        if column.place <= main.place:
            return False
        if column.name:  # As with `Meaning 1` and `Meaning 2`, or `noun` and `verb`.
            are_numbered = _without_number(column.name) == _without_number(main.name)
            return are_numbered or (is_grammar(column.name) and is_grammar(main.name))
        if column.is_full:
            # A header cell that was merged across columns names only the first of them.
            may_share_a_header = main.name != ""
            may_hold_examples = column.is_wordy
            return column in meanings and (may_share_a_header or may_hold_examples)
        # Few rows fill this column. It may be empty in the sample, yet have text in other rows.
        may_have_text = not column.filled or column.has_any_text
        return may_have_text and not column.is_ipa and not column.is_form_of(self.word)

    def _choose_category(self, columns: list[Column]) -> Column | None:
        """The column that is named as the category, or else a nameless one whose texts repeat.

        None is guessed where the rows have categories already, as from headings or Anki's decks.
        """
        named = with_role(columns, Role.CATEGORY)
        if named:
            return named[0]
        if self._rows_have_categories:
            return None
        for column in columns:
            is_nameless_text = not column.name and column in self._text_columns
            if is_nameless_text and column.repeats and column.is_full:
                self._add_doubt_about_guessed_category(column)
                return column
        return None

    def _add_doubt_about_guessed_category(self, column: Column) -> None:
        """Translations repeat too, as when a list has two words for each."""
        if column.has_tiny_groups and not self.clues and column.place > self.word.place:
            number = str(column.place + 1)
            text = tr(
                "Column {number} was read as categories, but it may hold the clues.", number=number
            )
            self.doubts.append(Doubt(text, advice=ReadOptions(clue_column=number)))

    def _is_note(self, column: Column) -> bool:
        return column.role is Role.NOTE or column.holds_genders or column.is_sound_of(self.word)

    def _find(self, wanted: str, option: str) -> Column:
        """The column that the player gave to an option, by its number, its name or its language."""
        for column in self.all:
            if wanted.strip() == str(column.place + 1):
                return column
        for column in self.all:
            if column.name and plain_name(column.name) == plain_name(wanted):
                return column
        language = language_of(wanted)
        for column in self.all:
            if language and language_of(column.name) == language:
                return column
        missing = tr(
            "there is no column '{name}'. Use {option} with one of these columns: {names}.",
            name=wanted,
            option=option,
            names=self._column_labels(),
        )
        raise HangwordsError(missing + did_you_mean(wanted, [column.name for column in self.all]))

    def _column_labels(self) -> str:
        """The choices for an error message, such as `1 (Spanish), 2 (English), 3`."""
        shown = self.all[:_MOST_COLUMNS_NAMED]
        return ", ".join(column.label for column in shown)


def _text_columns(columns: list[Column]) -> list[Column]:
    """The columns that could be the word or a clue. Where there are only two, tiny words count."""
    filled = [column for column in columns if column.filled]
    match filled:
        case [left, right]:
            texts = []
            if left.is_text or left.is_small_words_beside(right):
                texts.append(left)
            if right.is_text or right.is_small_words_beside(left):
                texts.append(right)
            return texts
        case _:
            return [column for column in filled if column.is_text]


def _word_by_name(named: Column, roleless: list[Column]) -> Column:
    """The named column, unless its name is vague and a column of words stands before it.

    `Word` always wins. In `Kikuyu,English`, the unknown name comes first and so is the word.
    """
    if named.role is Role.WORD:
        return named
    for column in roleless:
        if column.place < named.place and column.is_text and not column.repeats:
            return column
    return named


def _without_number(name: str) -> str:
    """`Meaning 2` gives `meaning`."""
    return plain_name(name).rstrip(" 0123456789")
