"""English says the same with `I'm` as with `I am`."""

import re

from hangwords.language.characters import with_plain_apostrophes

# Each ending, the word that it stands for, and the words that take it.
_ENDINGS = (
    ("'m", "am", "I"),
    ("'re", "are", "you|we|they"),
    ("'s", "is", "he|she|it|that|there|here|what|where|who|how"),
    ("'ll", "will", "I|you|he|she|it|we|they"),
    ("'d", "would", "I|you|he|she|we|they"),
    ("'ve", "have", "I|you|we|they"),
    ("n't", "not", "do|does|did|is|are|was|were|have|has|would|should|could"),
)
_IRREGULAR = {"can't": "cannot", "won't": "will not", "let's": "let us"}


def written_out(text: str) -> str:
    text = with_plain_apostrophes(text)
    for ending, word, hosts in _ENDINGS:
        text = re.sub(rf"(?i)\b({hosts}){ending}\b", rf"\1 {word}", text)
    for short, long in _IRREGULAR.items():
        text = re.sub(rf"(?i)\b{short}\b", long, text)
    return text


def contracted(text: str) -> str:
    for short, long in _IRREGULAR.items():
        text = re.sub(rf"(?i)\b{long}\b", short, text)
    for ending, word, hosts in _ENDINGS:
        text = re.sub(rf"(?i)\b({hosts}) {word}\b", rf"\1{ending}", text)
    return text
