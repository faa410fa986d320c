from tests.support import write


def test_the_preview_of_a_folder_counts_its_files_and_lists_only_the_first_words(run):
    write("lists/pets.txt", "cat\ndog\nx")
    many = [first + second + "z" for first in "abcdefgh" for second in "abcdefgh"]
    write("lists/many.txt", "\n".join(many))
    shown = run(lines=["7", "w", "f", "lists", "w", "e", "", "1"])
    assert "2 files: 66 words" in shown
    assert "... and 16 more" in shown
    assert "fewer than 2 letters, in pets.txt" in shown
    assert "only one column" in shown
    assert "Words in use: lists" in shown
