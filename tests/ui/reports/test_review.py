from tests.support import write


def test_a_word_review_opens_with_the_moves_that_mattered(run):
    words = write("a.txt", "microwave")
    moves = ["o", "w", "q", "microwave", "2"]
    output = run("play", "classic", "--words", words, "--language", "en", lines=moves)
    verdict, best, worst, boldest = output[output.index("YOU WIN  You got") :].splitlines()[:4]
    assert verdict == "YOU WIN  You got 6 points (1 miss)."
    assert best.startswith("Move 1: o was your best letter. It cut the possible words from ")
    assert worst.startswith("Move 3: q fitted no word that was still possible.")
    assert boldest == "Move 4: You guessed microwave with 7 letters still hidden."
    assert "Par" not in output


def test_a_review_without_a_coach_still_names_the_moves_that_mattered(run):
    words = write("a.txt", "Banane")
    output = run("play", "--words", words, "--chances", "2", lines=["b", "a", "x", "y", "2"])
    assert "Move 2: A was your best letter. It filled 2 places." in output
    assert "Move 4: Y was your last miss." in output
