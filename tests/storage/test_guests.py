"""The names of players who chose none."""

import pytest

from hangwords.storage.guests import is_guest, is_numbered_guest, unused_guest_name


@pytest.mark.parametrize(
    ("name", "guest", "numbered"),
    [
        ("Guest", True, False),
        ("Guest 12", True, True),
        ("guest 2", True, False),
        ("Guest 2b", False, False),
        ("Guests", False, False),
    ],
)
def test_which_names_are_guests(name, guest, numbered):
    assert (is_guest(name), is_numbered_guest(name)) == (guest, numbered)


def test_a_new_guest_gets_the_first_number_that_is_free_in_any_case():
    assert unused_guest_name(["Guest", "GUEST 2", "Guest 4"]) == "Guest 3"
