"""Follow a doubt's advice as a person would: by typing the options that it prints."""

import shlex

from hangwords.cli.parser import parse_arguments
from hangwords.words.first_use.messages import doubts_about


def doubts_in(pool):
    doubts = []
    for word_list in pool.lists:
        doubts += doubts_about(word_list)
    return doubts


def options_in(flags):
    return parse_arguments(["words", *flags]).reading


def advice_in(pool):
    """The options that each doubt prints. A doubt that prints none is left out."""
    advice = []
    for doubt in doubts_in(pool):
        _, _, flags = doubt.partition("add this to your command: ")
        if flags:
            advice.append(options_in(shlex.split(flags)))
    return advice
