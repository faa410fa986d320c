"""A small list, and ways to take its lesson."""

from pathlib import Path

from hangwords.classroom.importing import import_games
from tests.support import miss

WEEK = "word,clue\nHund,dog\nKatze,cat\nMaus,mouse\nVogel,=bird\nEichhörnchen,squirrel"


def sit(session, knows=lambda word: True):
    while not session.match.is_over:
        word = session.match.puzzle.text
        miss(session, 0 if knows(word) else 2).play(word)
    return session


def gather(app, *paths):
    game = app()
    return import_games(game.store, list(map(Path, paths)), game.clock(), lambda _: None)


def due(app, **flags):
    return [puzzle.text for puzzle in app(**flags).launcher.due_words().from_their_lists()]
