"""Runs the command that was asked for, and hands it the parts that it uses."""

from hangwords.cli import play
from hangwords.cli.options import Options
from hangwords.cli.wiring import parts_for


def run_command(options: Options) -> None:
    with parts_for(options) as parts:
        if parts.front_end is not None:  # Only the commands in `play.COMMANDS` are given one.
            play.run(parts.front_end, parts.services, parts.notices, options)
        else:
            # A game would start more slowly if it had to import these commands.
            from hangwords.cli.other_commands import run_other_command  # noqa: PLC0415

            run_other_command(parts, options)
