"""The `liars-dice` command. Each subcommand reads its options, and calls on the packages below this one."""

import importlib
import logging
import os
import sys

import click

from companion.cli.repeats import Repeats
from companion.errors import RefusedError

_COMMANDS = ("demo", "serve", "pair", "read", "simulate", "replay", "calibrate", "doctor", "card", "bench")


class _Commands(click.Group):
    """Loads only the command that is asked for, so that `doctor` still runs when a library is broken."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"companion.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="liars-dice-companion")
@click.pass_context
def cli(context: click.Context) -> None:
    """A referee for Liar's Dice played with real dice. Try `liars-dice demo`."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    # The matrices here are tiny, and each idle thread costs memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="%(levelname)s: %(message)s")
    logging.root.handlers[0].addFilter(Repeats())
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    try:
        sys.exit(cli.main(prog_name="liars-dice", standalone_mode=False))
    except click.ClickException as error:
        message = error.format_message()
    except RefusedError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except click.Abort:
        sys.exit(130)
    click.echo("liars-dice: " + " ".join(message.splitlines()), err=True)
    sys.exit(2)
