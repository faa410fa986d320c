"""How Thread's replies are shown."""

from hangwords.games.match import Match
from hangwords.games.moves import Reply
from hangwords.games.round import Round
from hangwords.games.thread.dealing import WORDS
from hangwords.games.thread.match import ThreadMatch
from hangwords.games.thread.moves import HelpedMiss, LinkReply, WordChosen
from hangwords.language.translation import plural, tr
from hangwords.ui.boards.word_narrator import WordNarrator

_MISS = "🟥"
_WORD_FOUND = "🟩"
_LINK_FOUND = "🟨"
_NOT_FOUND = "⬛"
_LINK_SIGN = "🔗"
_AS_PLAIN_TEXT = str.maketrans(
    {_MISS: "-", _WORD_FOUND: "+", _LINK_FOUND: "+", _NOT_FOUND: "x", _LINK_SIGN: "@", " ": ":"}
)


class ThreadNarrator(WordNarrator):
    has_review = False  # With no coach, it would only repeat the moves.

    def sentence(self, reply: Reply) -> str:
        if isinstance(reply, WordChosen):
            return tr("You are at word {number}.", number=reply.number)
        if isinstance(reply, HelpedMiss):
            gift = tr("To help you, here is {letter}.", letter=reply.letter)
            return f"{super().sentence(reply)} {gift}"
        if not isinstance(reply, LinkReply):
            return super().sentence(reply)
        if not reply.solved:
            return tr("{text} is not the link. You lose a life.", text=reply.name)
        if not reply.points:
            return tr("You found the link!")
        return plural(
            reply.points,
            "You found the link! It earns {n} point.",
            "You found the link! It earns {n} points.",
        )

    def shared_signs(self, match: Match) -> str:
        return " ".join(row.translate(_AS_PLAIN_TEXT) for row in self.shared_rows(match))

    def shared_rows(self, match: Match) -> list[str]:
        """A row for each word and one for the link, in the order in which they were found."""
        assert isinstance(match, ThreadMatch)
        not_found = [played for played in match.rounds[:WORDS] if not played.is_solved]
        rows = [_row_of(played) for played in (*match.found, *not_found)]
        rows += [f"{number} {_NOT_FOUND}" for number in range(len(rows) + 1, WORDS + 1)]

        place = WORDS
        finds = [reply for reply in match.replies if reply.solved]
        for index, reply in enumerate(finds):
            if isinstance(reply, LinkReply):
                place = index
        outcome = _LINK_FOUND if match.is_link_found else _NOT_FOUND
        rows.insert(place, _LINK_SIGN + _MISS * match.link_word.misses + outcome)
        return rows


def _row_of(played: Round) -> str:
    outcome = _WORD_FOUND if played.is_solved else _NOT_FOUND
    return f"{played.number} {_MISS * played.word.misses}{outcome}"
