from hangwords import Game, Hangman, Level, SecretWord


def test_the_public_classes_take_whole_words_until_the_game_is_over():
    game = Game([Level(1, SecretWord("cat"), chances=1)])
    assert [game.guess_word("dog"), game.guess_word("cat"), game.won] == [False, False, False]
    classic = Hangman("cat", chances=1)
    assert [classic.guess_word("dog"), classic.guess_word("cat")] == [False, False]
    assert Game([Level(1, SecretWord("cat"))]).guess_word("CAT")
