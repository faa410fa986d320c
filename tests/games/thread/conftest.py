import pytest

from tests.threads import butter_file


@pytest.fixture
def played(app):
    def played(*moves):
        session = app(words=[butter_file()]).launcher.new_game("thread")
        for move in moves:
            session.play(move)
        return session

    return played
