"""`crackers-lab check`."""

from pathlib import Path

import click

from ..cards.card_set import CardSet
from ..errors import LabError
from ..games import GAMES
from ..play.setups import rules_of
from ..sheets.cells import clean
from ..sheets.files import WORKBOOKS, grids
from ..text.lexer import counted
from . import options

DECK_LISTS = (".txt", ".deck", ".dec", ".list", "")
NARROWEST_SHEET = min(sum(column.required for column in game.columns) for game in GAMES)


@click.command("check")
@click.argument("files", nargs=-1, required=True)
@options.cards_option
@options.sheet_option
@options.game_option
@options.rule_option
@options.column_option
@click.option("--readings", is_flag=True, help="Also show how each card reads.")
def command(
    files: tuple[str, ...],
    cards: str | None,
    sheet: str | None,
    game: str | None,
    rules: tuple[str, ...],
    columns: tuple[str, ...],
    readings: bool,
) -> None:
    """Report every problem in sheets and deck lists. Exits 1 on errors.

    A deck list is checked against the last sheet named before it, or else the first named after it.
    """
    switches = options.switches(rules)
    lists = {name for name in files if is_deck_list(name, bool(cards) or len(files) > 1)}
    sets: dict[str, CardSet | None] = {}
    lines: list[str] = []
    for name in dict.fromkeys(filter(None, [cards, *(name for name in files if name not in lists)])):
        try:
            found = sets[name] = options.card_set(name, sheet, game, columns)
        except LabError as error:
            sets[name] = None
            lines += report(name, [f"error: {error}"])
            continue
        lines += report(f"{name} {found!r}", [*map(str, found.problem_list), *rule_errors(found, switches)])
        for card in found if readings else ():
            click.echo(f"  {card.name} {card.printed.stats} {' / '.join(card.printed.traits)}")
            click.echo("".join(f"    {line}\n" for line in card.reads_as.splitlines()), nl=False)
    source = next(iter(sets), None)
    for name in files:
        if name not in lists:
            source = name
        elif source is not None and sets[source] is None:
            lines += report(name, [f"error: it cannot be checked until {source} loads."])
        else:
            lines += report(name, deck_errors(name, sets[source] if source else None, switches))
    errors = sum(line.startswith("error") for line in lines)
    click.echo(f"{counted(errors, 'error')}, {counted(len(lines) - errors, 'warning')}")
    raise SystemExit(1 if errors else 0)


def is_deck_list(name: str, has_company: bool = False) -> bool:
    """Excel saves tab-separated sheets as .txt, and a deck list, which has two columns, as .csv or .xlsx."""
    suffix = Path(name).suffix.casefold()
    if name in [game.name for game in GAMES] or suffix not in (*DECK_LISTS, ".csv", ".tsv", *WORKBOOKS):
        return False
    try:
        rows = [row for grid in grids(name) for row in grid.rows if row and not clean(row[0]).startswith(("#", "//"))]
    except LabError:
        return suffix in DECK_LISTS
    narrow = all(sum(map(bool, row)) < NARROWEST_SHEET for row in rows)
    return narrow and (suffix in DECK_LISTS or has_company)


def rule_errors(cards: CardSet, switches: dict[str, object]) -> list[str]:
    try:
        rules_of([cards], cards.game.settings.of(switches))
    except LabError as error:
        return [f"error: {error}"]
    return []


def deck_errors(name: str, cards: CardSet | None, switches: dict[str, object]) -> list[str]:
    try:
        return [f"error: {problem}" for problem in options.deck(name, cards).check(switches)]
    except LabError as error:
        return [f"error: {error}"]


def report(title: str, lines: list[str]) -> list[str]:
    click.echo(f"{title}{':' if lines else ': no problems'}")
    for line in lines:
        click.echo("  " + line.replace("\n", "\n    "))
    return lines
