"""How Thread's replies are shown."""

from collections.abc import Sequence

from hangwords.games.match import Match
from hangwords.games.moves import Mark, Reply
from hangwords.games.thread.dealing import WORDS
from hangwords.games.thread.match import POINTS_PER_WORD_AHEAD, LinkReply, ThreadMatch
from hangwords.language.translation import plural, tr
from hangwords.play.review import JudgedMove
from hangwords.ui.boards.word_narrator import WordNarrator
from hangwords.ui.drawing.canvas import Span
from hangwords.ui.drawing.document import Line

_MISS = "🟥"
_WORD_FOUND = "🟩"
_LINK_FOUND = "🟨"
_NOT_FOUND = "⬛"
_LINK_SIGN = "🔗"
_MOST_KEY_MOVES = 3


class ThreadNarrator(WordNarrator):
    def sentence(self, reply: Reply) -> str:
        if not isinstance(reply, LinkReply):
            return super().sentence(reply)
        if not reply.solved:
            return tr("{text} is not the link. You lose a life.", text=reply.name)
        if reply.words_ahead == 0:
            return tr("You found the link!")
        points = POINTS_PER_WORD_AHEAD * reply.words_ahead
        return tr("You found the link! It earns {points} points.", points=points)

    def sign(self, guess: Reply) -> str:
        if isinstance(guess, LinkReply) and guess.solved:
            return "@"
        return super().sign(guess)

    def spelling(self, guess: Reply) -> str:
        return guess.name if isinstance(guess, LinkReply) else super().spelling(guess)

    def board_in_review(self, guess: Reply) -> Line:
        if not isinstance(guess, LinkReply):
            return super().board_in_review(guess)
        return [Span(tr("The link") if guess.solved else tr("Not the link"))]

    def key_moves(self, moves: Sequence[JudgedMove], is_lost: bool) -> dict[int, str]:
        """Finding the link matters most, so it takes the place of the best letter."""
        sentences = super().key_moves(moves, is_lost)
        for number, move in enumerate(moves, 1):
            if isinstance(move.reply, LinkReply) and move.reply.solved and move.reply.words_ahead:
                sentences[number] = plural(
                    move.reply.words_ahead,
                    "You named the link with {n} word still to find.",
                    "You named the link with {n} words still to find.",
                )
        if len(sentences) > _MOST_KEY_MOVES:
            best_letter, *_ = sentences  # It was the first to be added.
            del sentences[best_letter]
        return sentences

    def shared_rows(self, match: Match) -> list[str]:
        """A row for each word, and the link's row in the place where the link was found."""
        assert isinstance(match, ThreadMatch)
        rows = []
        for played in match.rounds[:WORDS]:
            rows.append(
                _MISS * played.word.misses + (_WORD_FOUND if played.is_solved else _NOT_FOUND)
            )
        rows += [_NOT_FOUND] * (WORDS - len(rows))

        place = WORDS
        for reply in match.replies:
            if isinstance(reply, LinkReply) and reply.mark is Mark.HIT:
                place = WORDS - reply.words_ahead
        outcome = _LINK_FOUND if match.is_link_found else _NOT_FOUND
        rows.insert(place, _LINK_SIGN + _MISS * match.link_word.misses + outcome)
        return rows
