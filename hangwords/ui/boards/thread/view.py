"""What Thread's board shows besides the word in play. The panel and plain mode both render it."""

from typing import NamedTuple

from hangwords.games.round import Round
from hangwords.games.thread.dealing import WORDS
from hangwords.games.thread.match import ThreadMatch
from hangwords.games.word_moves import Tiles
from hangwords.language.translation import plural, tr


class ThreadView(NamedTuple):
    beads: list[Tiles]  # The five words and then the link, as the player sees them.
    place: int  # The index of the bead that is in play, or that has just been finished.
    choices: list[int]  # The indexes of the other words to which the player can go.
    offer: int  # The points for naming the link now.
    wrong_names: list[str]
    actual_link: str  # With --debug, the link.

    @property
    def link(self) -> Tiles:
        return self.beads[-1]


def thread_view(match: ThreadMatch, shown_round: Round, debug: bool) -> ThreadView:
    words = [played.word for played in match.rounds[:WORDS]]
    # Where the words come in order, those that are not yet reached are all blanks.
    words += [match.setup.secret(puzzle) for puzzle in match.puzzles[len(words) : WORDS]]
    beads = []
    for word in (*words, match.link_word):
        beads.append(tuple(tile and match.cased(tile) for tile in word.shown))
    return ThreadView(
        beads,
        place=shown_round.number - 1,
        choices=[other.number - 1 for other in match.words_to_go_to(shown_round)],
        offer=0 if match.is_link_found or match.is_over else match.bonus_on_offer,
        wrong_names=[match.cased(name) for name in match.link_word.wrong_words],
        actual_link=match.cased(match.link.text) if debug else "",
    )


def spelt(bead: Tiles, gap: str = "") -> str:
    return gap.join(tile or "_" for tile in bead)


def thread_lines(view: ThreadView) -> list[str]:
    """The thread for plain mode."""
    lines = []
    for number, bead in enumerate(view.beads[:-1], 1):
        lines.append(f"{number}. {spelt(bead, ' ' if None in bead else '')}")
    lines.append(tr("Link: {fact}", fact=spelt(view.link, " ")))
    if view.actual_link:
        lines.append(tr("Actual Link: {fact}", fact=view.actual_link))
    if view.wrong_names:
        lines.append(tr("Not the link: {fact}", fact=", ".join(view.wrong_names)))
    if view.offer:
        lines.append(
            plural(
                view.offer,
                "Name the link now for {n} point: type /link and its name.",
                "Name the link now for {n} points: type /link and its name.",
            )
        )
    return lines
