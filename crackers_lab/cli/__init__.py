"""The `crackers-lab` command. Each subcommand is a module here, with a `command`."""

import sys
from importlib import import_module
from importlib.metadata import version
from typing import Any

import click

from ..build import choose_engine
from ..errors import LabError

COMMANDS = {"check": "check", "scenario": "scenario", "simulate": "simulate", "combos": "combos", "print": "proxies"}


class Commands(click.Group):
    """With no subcommand, the arguments are JupyterLab's."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> Any:
        module = "lab" if name == "lab" else COMMANDS.get(name)
        return module and import_module(f".{module}", __name__).command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for_lab = (
            not args or args[0].endswith(".ipynb") or (args[0][:1] == "-" and args[0] not in ("--help", "--version"))
        )
        return super().parse_args(ctx, ["lab", *args] if for_lab else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LabError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(version("crackers-lab"), message=f"Crackers Lab %(version)s, engine: {choose_engine()}")
def commands() -> None:
    """Open the first notebook in JupyterLab; any options are passed on to it. Or run one of these commands."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # a card's name must not stop a report on a console that lacks its letters
        getattr(stream, "reconfigure", lambda **_: None)(errors="backslashreplace")
    commands(prog_name="crackers-lab")
