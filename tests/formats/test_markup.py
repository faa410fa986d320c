import pytest

from hangwords.formats.markup import tidy


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("<!--StartFragment-->perro<!--EndFragment-->", "perro"),
        ("gato<o:p></o:p>", "gato"),
        ("<style>b{color:red}</style><center>agua</center>", "agua"),
        ("<pre>one<br>two</pre>", "one two"),
        ("<![if !supportLists]><b>c</b>at<![endif]>", "cat"),
        ('<img src="a>b.png">cat[sound:a.mp3]', "cat"),
        ("fish &amp; chips", "fish & chips"),
    ],
)
def test_markup_goes(marked, text):
    assert tidy(marked) == text


@pytest.mark.parametrize("text", ["true when a<b and c>d", "List<int>", "<noun>", "R&D", "a&copy"])
def test_what_only_looks_like_markup_stays(text):
    assert tidy(text) == text
