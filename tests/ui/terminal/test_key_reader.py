import pytest

from hangwords.ui.events import Click, Key, Paste
from hangwords.ui.terminal.key_reader import KeyReader


def keys_in(data):
    """None in the data is a pause."""
    stream, waits = iter(data), []

    def next_byte(wait):
        waits.append(wait)
        return next(stream, None)

    reader = KeyReader(next_byte, next_byte, "utf-8")
    return list(iter(lambda: reader.read(0), None)), waits


def test_esc_is_answered_at_once():
    assert keys_in([0x1B]) == ([Key.ESCAPE], [0, 25, 0])


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b[Aa\x1bOB", [Key.UP, "a", Key.DOWN]),
        (b"\x1b\x1b[A", [Key.UNKNOWN]),
        (b"\x1b\x1b", [Key.ESCAPE, Key.ESCAPE]),
        (b"\x1bXab\x1b[A", [Key.UNKNOWN, "a", "b", Key.UP]),
        (b"\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<65;1;1M", [Click(1, 2), Key.UNKNOWN, Key.WHEEL_DOWN]),
        ("\x1b[200~é\r\x1b[A\x1b[201~a".encode(), [Paste("é\r\x1b[A"), "a"]),
        (b'\x1b[M #"\x1b[M #', [Click(1, 2), Key.UNKNOWN]),
        (b"\x1b[1;\x1b[B", [Key.UNKNOWN, Key.DOWN]),
        ("é猫".encode(), ["é", "猫"]),
        (b"\xc3a", [Key.UNKNOWN, "a"]),
        ([0xC3, None, ord("a")], [Key.UNKNOWN, "a"]),
    ],
)
def test_keys_around_a_sequence_are_kept(data, keys):
    assert keys_in(data)[0] == keys
