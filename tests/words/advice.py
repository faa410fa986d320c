"""Follow a doubt's advice as a person would: by typing the options that it prints."""

import shlex

from hangwords.cli.parser import parse_arguments
from hangwords.words.doubts import doubts_about


def doubts_in(pool):
    return [doubt for found in pool.lists for doubt in doubts_about(found)]


def options_in(flags):
    return parse_arguments(["words", *flags]).reading


def advice_in(pool):
    printed = (doubt.partition("use this option: ")[2] for doubt in doubts_in(pool))
    return [options_in(shlex.split(flags)) for flags in printed if flags]
