"""What the tests of saving and of starting share: a game with a known word, and a workbook."""

from hangwords.play.challenge import write_code
from hangwords.play.links import challenge_link
from web.tests.driving import SITE

PENGUIN = challenge_link(write_code(["c", "g-en", "7penguin"]))
WORKBOOK = SITE.parents[1] / "plugins/hangwords-spreadsheets/tests/data/book.xlsx"
REFUSE = "() => { throw new DOMException('Refused', 'SecurityError'); }"


def begin(visitor):
    return visitor.open(f"{visitor.host.address}#{PENGUIN}").expect("Classic").type("pq")


def go_on(tab):
    return tab.expect("Continue").press("Enter").expect("[p]", "-q-")
