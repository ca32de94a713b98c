"""`crackers-lab scenario`."""

import click

from ..errors import LabError
from ..library import run_scenarios


@click.command("scenario")
@click.argument("files", nargs=-1, required=True)
def command(files: tuple[str, ...]) -> None:
    """Run scenario files. Exits 1 on a failure."""
    passed = failed = 0
    for name in files:
        try:
            failures = [(outcome.name, outcome.failure) for outcome in run_scenarios(name)]
        except LabError as error:
            failures = [("the whole file", str(error))]
        for title, failure in failures:
            if failure:
                click.echo(f"FAILED {name}: {title}\n  {failure}")
            passed, failed = passed + (not failure), failed + bool(failure)
    click.echo(f"{passed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
