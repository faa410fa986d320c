"""Layouts with indented lines.

In an outline (left), they are the clues of the word above them. In an indented list (right), they
are the words of the category above them.

    cat                 Pets
      It purrs.           cat
    dog                   dog
      It barks.           rat
"""

from hangwords.config.sources import ReadOptions
from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.layouts.fields import has_labels
from hangwords.wordfiles.layouts.separated import ALL_MARKS
from hangwords.wordfiles.layouts.stacked import has_bullet, unmarked_lines, with_clues
from hangwords.wordfiles.table import Row, Table, most, nearly_all
from hangwords.words.model import Doubt, entry_in

Group = tuple[Row, list[Row]]  # A row at the margin (the top), and the rows indented below it.

# Both are averages over the file.
_FEWEST_WORDS_IN_A_CATEGORY = 2
_MOST_CLUES_FOR_A_WORD = 5


def outline(lines: list[str]) -> Table:
    """Read clues that are indented or quoted under their words, with or without bullets."""
    table, groups = _table_and_groups(lines)
    # In `candid - honest` with an example below it, the first line has a clue already.
    tops = {top.line for top, _ in groups}
    top_lines = [line if number in tops else "" for number, line in enumerate(lines, 1)]
    split_cells = {row.line: row.cells for row in ALL_MARKS.read(top_lines).rows if row.is_split}
    tops_have_clues = most(top.line in split_cells for top, _ in groups)
    table.rows = []
    for word, clues in groups:
        if tops_have_clues and word.line in split_cells:
            word = word._replace(cells=split_cells[word.line])
        table.rows.append(with_clues(word, clues))
    return table


def has_indents(sample: list[str]) -> bool:
    """Whether any line is indented below another."""
    return any(len(indented) > 0 for _, indented in _groups(sample))


def is_outline(sample: list[str]) -> bool:
    """Whether there are several lines at the margin, and most have indented lines below them."""
    groups = _groups(sample)
    return len(groups) > 1 and most(len(indented) > 0 for _, indented in groups)


def has_indented_lists(sample: list[str]) -> bool:
    """Whether the indented lines are entries, and those at the margin their categories.

    They are if each category has very many, or has several that are single words (`cat`) or have
    clues of their own (`cat - It purrs`).
    """
    groups = _groups(sample)
    indented_texts = []
    for _, indented in groups:
        indented_texts += [row.cells[0] for row in indented]
    if not indented_texts or len(indented_texts) < _FEWEST_WORDS_IN_A_CATEGORY * len(groups):
        return False

    top_lines = [top.text for top, _ in groups]
    if most(row.is_split for row in ALL_MARKS.read(top_lines).rows):
        return False  # The lines at the margin are words with their clues.
    if len(indented_texts) > _MOST_CLUES_FOR_A_WORD * len(groups):
        return True
    if nearly_all(_is_one_word(text) for text in indented_texts):
        return True
    have_clues = nearly_all(row.is_split for row in ALL_MARKS.read(indented_texts).rows)
    return have_clues and not has_labels(sample)  # `Meaning: honest` only looks like an entry.


def doubts_about_headings(sample: list[str]) -> list[Doubt]:
    """Offer to read an indented list as an outline, if its categories are in lower case.

    Few people write a category without a capital, but most write a word so.
    """
    if not most(top.cells[0].islower() for top, _ in _groups(sample)):
        return []
    text = tr(
        "The lines that start with spaces were read as words to guess, but they may be clues."
    )
    return [Doubt(text, advice=ReadOptions(layout="outline"))]


def with_headings_marked(lines: list[str]) -> list[str]:
    """The same lines, with each that has indented ones below it written as `[Fruit]`.

    Every layout knows such a line for a heading.
    """
    marked = list(lines)
    for top, indented in _groups(lines):
        if indented:
            name = top.cells[0].strip("[]:")
            marked[top.line - 1] = f"[{name}]"
    return marked


def _groups(lines: list[str]) -> list[Group]:
    _, groups = _table_and_groups(lines)
    return groups


def _table_and_groups(lines: list[str]) -> tuple[Table, list[Group]]:
    """A table with a row for each line, and the same rows in groups.

    The table also records the lines that were left out.
    """
    unquoted_lines = [_quotation_as_indent(line) for line in lines]
    table = unmarked_lines(unquoted_lines, tr("clues indented under words"))
    groups = _grouped_by_indent(table.rows)
    prose = _prose_above_the_list(groups)
    table.skipped += [row.skipped(phrase("not in the list")) for row in prose]
    return table, groups[len(prose) :]


def _grouped_by_indent(rows: list[Row]) -> list[Group]:
    """Put each indented row with the last row at the margin. The first row always is a top."""
    margin = min((row.indent for row in rows), default=0)
    groups: list[Group] = []
    for row in rows:
        if not groups or row.indent == margin:
            groups.append((row, []))
        else:
            _, indented = groups[-1]
            indented.append(row)
    return groups


def _prose_above_the_list(groups: list[Group]) -> list[Row]:
    """In a list with bullets, the opening rows that have no bullet and nothing indented below."""
    if not any(has_bullet(top) for top, _ in groups):
        return []
    prose = []
    for top, indented in groups:
        if indented or has_bullet(top):
            break
        prose.append(top)
    return prose


def _quotation_as_indent(line: str) -> str:
    """Markdown's `> It purrs` means the same here as an indented line."""
    if line.startswith(">"):
        return "    " + line.removeprefix(">")
    return line


def _is_one_word(text: str) -> bool:
    """Whether the text is a single word, apart from notation such as the `(n.)` of `cat (n.)`."""
    return len(entry_in(text).text.split()) == 1
