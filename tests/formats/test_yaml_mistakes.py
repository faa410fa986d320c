import pytest
import yaml

from hangwords.formats.tree import InvalidYamlError, parse_yaml


@pytest.fixture(autouse=True, params=["with libyaml", "without libyaml"])
def each_parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a: b\nc\nd\ne: f", 2, "no colon"),
        ("a: b\nc", 2, "no colon"),
        ("a: b\n------\n\nc: d", 2, "no colon"),
        ("# pets\nc\nd\na: b", 2, "no colon"),
        ("Pets:\n  cat\n  dog: perro", 2, "no colon"),
        ("Pets\n  - cat\nFood:\n  - egg", 1, "no colon"),
        ("- a\nb\n- c", 2, "'- word'"),
        ("- a\n-b\n- c", 2, "space after the dash"),
        ("a: b\nc:d\ne: f", 2, "space after the colon"),
        ("a: b\nc: d: e\nf: g", 2, "second colon"),
        ("a: b\nc: d:\nf: g", 2, "second colon"),
        ("a: b\nc: {d:, e: f}", 2, "space after each colon"),
        ("a: b\nc: [d :]", 2, "space after each colon"),
        ("- a\n-\tb", 2, "not a tab"),
        ('a: b\nc: "\\ud83d"', 2, "backslash"),
        ('a: b\nc: "\\U99999999"', 2, "backslash"),
        ("one:\n\t- two", 2, "not a tab"),
        ("a:\n  - b\n\t- c\n  - d", 3, "not a tab"),
        ('a: b\nc: "d\ne: f\n', 2, 'quote " is not closed'),
        ('a: b\nc: "d\\"\ne: f\ng: "h"\n', 2, 'quote " is not closed'),
        ('a: b\n"c: d\n"e": f', 2, 'quote " is not closed'),
        ("- a\n- 'tis\n- b\n- it's", 2, "quote ' is not closed"),
        ('[\n"a,\n"b"\n]', 2, 'quote " is not closed'),
        ("a: b\nc: [d, e\nf: [g]\nh: i", 2, "Add a ]"),
        ("a: b\nc: [d, e,\n", 2, "Add a ]"),
        ("- [a, b\n- [c, d]", 1, "Add a ]"),
        ("a: b\nc: {d: [e]\nf: g", 2, "Add a }"),
        ("a: [\n  b,\n  c,,\n  d]", 3, "one comma"),
        ('a: b\nc: "d" e\nf: g', 2, "after a closing quote"),
        ("a: b\nc: 'it's'\nf: g", 2, "after a closing quote"),
        ('a: [\n  b,\n  "c" "d",\n  e]', 3, "one comma"),
        ("a: b\nc: [noun] d\ne: f", 2, "begins with ["),
        ("a: b\nc: @d\ne: f", 2, "begins with @"),
        ("a: b\nc: `d`\ne: f", 2, "begins with `"),
        ("a: b\nc: *d*\ne: f", 2, "begins with *"),
        ("a: b\nc: *d\ne: f", 2, "put it in quotes"),
        ("a: b\nc: - d\ne: f", 2, "begins with -"),
        ("a: b\nc: > d\ne: f", 2, "begins with >"),
        ('a: b\nc: "C:\\dogs"\ne: f', 2, "backslash"),
        ("a: b\n  c: d\ne: f", 2, "Indent it as far"),
        ("a:\n    - b\n  - c", 3, "Indent it as far"),
        ("a: [b]\n  c: {d: e}\nf: g", 2, "Indent it as far"),
        ("a: b\n  c: -5 # cold: very\nf: g", 2, "Indent it as far"),
        ('"a: b": c\n"d: e" f\ng: h', 2, "after a closing quote"),
        ("a: b\n- c\n", 2, "dash only if"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, advice):
    with pytest.raises(InvalidYamlError) as caught:
        parse_yaml(text)
    assert caught.value.line == line
    assert str(caught.value).startswith(f"line {line}: ")
    assert advice in str(caught.value)
