"""What Thread's board shows besides the word in play. The panel and plain mode both render it."""

from typing import NamedTuple

from hangwords.games.round import Round
from hangwords.games.thread.match import ThreadMatch
from hangwords.games.word_moves import Tiles
from hangwords.language.translation import tr


class ThreadView(NamedTuple):
    beads: list[Tiles]  # The five words and then the link, as the player sees them.
    place: int  # The index of the bead that is in play, or that has just been finished.
    offer: int  # The points for naming the link now.
    wrong_names: list[str]
    actual_link: str  # With --debug, the link.

    @property
    def link(self) -> Tiles:
        return self.beads[-1]


def thread_view(match: ThreadMatch, shown_round: Round, debug: bool) -> ThreadView:
    """Words after `shown_round` stay blank, even if the next round has already begun."""
    beads = [match.tiles_of(played) for played in match.rounds[: shown_round.number]]
    for puzzle in match.puzzles[shown_round.number :]:
        is_found = puzzle is match.link and match.is_link_found
        word = match.link_word if is_found else match.setup.secret(puzzle)
        beads.append(tuple(tile and match.cased(tile) for tile in word.shown))
    return ThreadView(
        beads,
        place=shown_round.number - 1,
        offer=0 if match.is_link_found or match.is_over else match.bonus_on_offer,
        wrong_names=[match.cased(name) for name in match.link_word.wrong_words],
        actual_link=match.cased(match.link.text) if debug else "",
    )


def spelt(bead: Tiles, gap: str = "") -> str:
    return gap.join(tile or "_" for tile in bead)


def thread_lines(view: ThreadView) -> list[str]:
    """The thread for plain mode."""
    lines = []
    if solved := view.beads[: view.place]:
        lines.append(tr("Solved: {fact}", fact=", ".join(spelt(bead) for bead in solved)))
    if to_come := view.beads[view.place + 1 : -1]:
        lines.append(
            tr("Still to come: {fact}", fact=", ".join(spelt(bead, " ") for bead in to_come))
        )
    lines.append(tr("Link: {fact}", fact=spelt(view.link, " ")))
    if view.actual_link:
        lines.append(tr("Actual Link: {fact}", fact=view.actual_link))
    if view.wrong_names:
        lines.append(tr("Not the link: {fact}", fact=", ".join(view.wrong_names)))
    if view.offer:
        lines.append(
            tr("Name the link now for {points} points: type /link and its name.", points=view.offer)
        )
    return lines
