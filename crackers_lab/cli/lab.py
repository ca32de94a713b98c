"""Opening JupyterLab on the first notebook."""

import os
import sys
from pathlib import Path
from typing import Any

import click
lazy from jupyterlab.labapp import LabApp

from ..errors import LabError
from ..library import HOME, PACKAGE, WORKING_FOLDER
from ..sheets.files import write_bytes

FIRST_NOTEBOOK = Path("notebooks", "01_playtest.ipynb")
ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def working_folder(here: Path) -> Path:
    """A checkout is worked in as it is. Otherwise the files are copied out, leaving alone any that are there."""
    if HOME != PACKAGE:
        return HOME
    folder = here if (here / FIRST_NOTEBOOK).exists() else here / WORKING_FOLDER
    for source in [*HOME.glob("notebooks/*.ipynb"), *HOME.glob("card_sets/*/*.*")]:
        name = source.relative_to(HOME)
        is_hidden = any(part.startswith(".") for part in name.parts)  # such as what the kit keeps beside a sheet
        copy = folder / name
        if source.is_file() and not is_hidden and not os.path.lexists(copy):
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(copy, source.read_bytes(), overwrite=False)
    return folder


def without_announcements(_: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news would pop up over a newcomer's hand."""
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), ANNOUNCEMENTS]}


@click.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    try:
        folder = working_folder(Path.cwd())
    except (OSError, LabError) as error:
        raise click.ClickException(
            f"The notebooks cannot be copied here ({error}). Run this in a folder of your own."
        ) from None
    click.echo(f"Notebooks and card sets: {folder}")
    own_file = any(argument.endswith(".ipynb") for argument in arguments)
    if not own_file:
        os.chdir(folder)
    # The kernel is started as "python", which must be this one.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    opening = [] if own_file else [f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK.as_posix()}"]
    LabApp.serverapp_config = {"tornado_settings": {"page_config_hook": without_announcements}}
    LabApp.launch_instance([*opening, *arguments])  # type: ignore[no-untyped-call]
