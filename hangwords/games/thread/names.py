"""Whether what a player has typed is a name of the link."""

from hangwords.coach.lexicon import lexicon
from hangwords.core.slips import are_one_slip_apart
from hangwords.language.alphabet import Alphabet
from hangwords.learning.marking.small_words import without_article
from hangwords.words.puzzle import Puzzle

# The words of lead-ins such as "they all have" and "things that you can", without apostrophes.
_LEAD_INS = (
    "i im think guess maybe it its they theyre theyve these those each all every one five link "
    "answer word words thing things something kind kinds type types sort sorts part parts name "
    "names a an the that which you can could is are be have has having got do go goes come comes "
    "follow follows precede start starts begin begins end ends mean means belong contain add made "
    "found use need make related linked connected associated about after before by for from in of "
    "on to with"
)
_LEAD_OUTS = ("words", "things", "terms", "related", "them")  # As in "you can melt them".
_BEFORE_ES = ("s", "x", "z", "ch", "sh", "o")  # A plural has "es" only after these.


class LinkNames:
    """The link's own name, and its other names."""

    def __init__(self, link: Puzzle, alphabet: Alphabet) -> None:
        self._link = link
        self._is_english = link.language in ("en", None)
        self._alphabet = alphabet
        self._names = [alphabet.lower(name) for name in (link.text, *link.alternatives)]

    def has(self, typed: str) -> bool:
        typed = self._alphabet.lower(typed)
        return any(self._alphabet.spells(typed, name) for name in self._names)

    def has_an_ending_of(self, typed: str) -> bool:
        """The earlier rule, under which any words could lead up to a name."""
        words = typed.split()
        return any(self.has(" ".join(words[start:])) for start in range(len(words)))

    def name_meant_by(self, typed: str) -> str:
        """The name alone, right or wrong: "keys" for "they all have keys"."""
        words = typed.split()
        while len(words) > 1 and not self.has(" ".join(words)) and self._leads_in(words[0]):
            words = words[1:]
        name = " ".join(words)
        if len(words) > 1 and not self.has(name) and self._spelling(words[-1]) in _LEAD_OUTS:
            name = " ".join(words[:-1])
        if self.has(name):
            return name
        name = without_article(name, self._link.language) or name
        return self._in_other_number(name) or name

    def _in_other_number(self, name: str) -> str | None:
        """The right name of which this one is the English plural or singular, if there is one."""
        if not self._is_english:
            return None
        typed = " ".join(self._words_of(name))
        for right in self._names:
            one, many = sorted([typed, " ".join(self._words_of(right))], key=len)
            if many == f"{one}s" or (many == f"{one}es" and one.endswith(_BEFORE_ES)):
                return right
        return None

    def is_mistyped(self, wrong_name: str) -> bool:
        """Whether it is one slip from a right name, and is no ordinary word itself."""
        spelling = self._spelling(wrong_name)
        if not any(are_one_slip_apart(spelling, self._spelling(name)) for name in self._names):
            return False
        if not self._is_english:  # We know no other language's ordinary words.
            return True
        return not all(word in lexicon() for word in self._words_of(wrong_name))

    def is_too_long(self, name: str) -> bool:
        """Whether it has more words than the board shows. To call it wrong could mislead."""
        words = self._words_of(name)
        if len(words) <= len(self._link.text.split()):
            return False
        # Word for word, or a name that was cut into pieces could be tried for free.
        return all(words != self._words_of(right) for right in self._names)

    def _words_of(self, text: str) -> list[str]:
        return [self._spelling(word) for word in text.split()]

    def _leads_in(self, word: str) -> bool:
        return self._spelling(word) in _LEAD_INS.split()

    def _spelling(self, text: str) -> str:
        return self._alphabet.spelling(self._alphabet.lower(text))
