"""A finished game beside the coach's, in colour for a panel and in words for plain mode."""

from hangwords.core.letters import runs_from_the_right
from hangwords.core.mastermind import Code
from hangwords.core.wording import plural, tr
from hangwords.games.mastermind import CodeReply
from hangwords.games.match import Reply
from hangwords.games.word_match import WordReply
from hangwords.play.review import Review
from hangwords.storage.record import Record
from hangwords.ui.canvas import Span
from hangwords.ui.document import Block, Cell, Document, Heading, Line, Table
from hangwords.ui.replies import sentence
from hangwords.ui.reports.games import moves_table, points, verdict
from hangwords.ui.themes import Style
from hangwords.ui.widgets.pegs import marks, peg_span


def review_in_colour(record: Record, review: Review) -> Document:
    """The verdict and par first, and then the board after each move."""
    rows: list[list[Cell]] = []
    for number, move in enumerate(review.moves, 1):
        coach = Span(
            move.coach_move, Style.GOOD if _played(move.reply) == move.coach_move else Style.TEXT
        )
        remark = [Span(f" {tr('ruled out')}", Style.BAD)] * move.ruled_out
        played, board = _move_and_board(move.reply)
        rows.append([number, played + remark, board, move.after or "", [coach]])
    header = ["#", tr("Move"), tr("Board"), tr("Possible"), tr("Coach")]
    columns = 5 if _is_judged(review) else 3
    return [
        Heading(verdict(record.won), Style.GOOD if record.won else Style.BAD),
        _par(record, review),
        "",
        Table(header[:columns], [row[:columns] for row in rows]),
        "",
        *[tr("Possible counts the secrets that still fitted after the move.")] * (columns > 3),
        *_about_ruled_out(review),
    ]


def review_in_words(record: Record, review: Review) -> Document:
    if not _is_judged(review):
        return [moves_table(move.reply for move in review.moves), "", _par(record, review)]
    rows = [
        (n, sentence(reply), before or "", after or "", coach, tr("ruled out") if ruled_out else "")
        for n, (reply, before, after, coach, ruled_out) in enumerate(review.moves, 1)
    ]
    return [
        Table(("#", tr("Your move"), tr("Before"), tr("After"), tr("Coach"), ""), rows),
        "",
        tr("Before and After count the secrets that the coach still held possible."),
        *_about_ruled_out(review),
        _par(record, review),
    ]


def _is_judged(review: Review) -> bool:
    return any(move.before is not None for move in review.moves)


def _about_ruled_out(review: Review) -> list[str]:
    meaning = tr("Ruled out: given the feedback before it, the guess had to miss.")
    return [meaning] * any(move.ruled_out for move in review.moves)


def _par(record: Record, review: Review) -> Block:
    if review.has_short_list:
        return tr("The coach has only a short list to go by, so it gives no par.")
    if (par := review.par) is None:
        return tr("This game's word list is not at hand, so the coach cannot judge it.")
    scores = {"coach": _score(par.points, par.misses), "you": _score(record.points, record.misses)}
    if par.won:
        return Heading(tr("Par: the coach wins with {coach}. You: {you}.", **scores))
    return Heading(tr("Par: the coach loses with {coach}. You: {you}.", **scores))


def _score(won: int, misses: int) -> str:
    return f"{points(won)} ({plural(misses, '{n} miss', '{n} misses')})"


def _played(reply: Reply) -> str:
    return reply.text if isinstance(reply, WordReply) else reply.move or ""


def _move_and_board(reply: Reply) -> tuple[Line, Line]:
    if isinstance(reply, CodeReply):
        pegs = Code.parse(reply.move or "").pegs
        return [peg_span(peg) for peg in pegs], marks(reply.marks, len(pegs), gap="")
    move = [Span(f"{reply.mark} {_played(reply)}", Style.GOOD if reply.mark == "+" else Style.BAD)]
    if not isinstance(reply, WordReply):
        return move, [Span(sentence(reply))]
    gap = " " * (len(reply.tiles) <= 12)
    board = [
        Span(
            (tile or "_") + gap,
            Style.GOOD if was != tile else Style.STRONG if tile else Style.FAINT,
        )
        for was, tile in zip(reply.tiles_before, reply.tiles, strict=True)
    ]
    if runs_from_the_right("".join(span.text for span in board)):
        board.reverse()
    return move, board
