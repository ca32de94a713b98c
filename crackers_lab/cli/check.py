"""`crackers-lab check`."""

from __future__ import annotations

from pathlib import Path

import click

from ..cards.card_set import CardSet
from ..errors import LabError
from ..library import load_cards
from . import options

DECK_LISTS = (".txt", ".deck", ".dec", ".list", "")


@click.command("check")
@click.argument("files", nargs=-1, required=True)
@options.cards_option
@options.sheet_option
@options.game_option
@options.rule_option
@click.option("--column", "columns", multiple=True, metavar="HEADER=COLUMN", help="Map a header; repeatable.")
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

    A deck list (.txt) is checked against the last sheet named before it, or else the first named after it.
    """
    switches, mapping = options.switches(rules), options.pairs(columns, "ATK=power")
    sets: dict[str, CardSet | None] = {}
    lines: list[str] = []
    for name in dict.fromkeys(filter(None, [cards, *(name for name in files if not is_deck_list(name))])):
        try:
            found = sets[name] = load_cards(name, game, sheet, mapping)
        except LabError as error:
            sets[name] = None
            lines += report(name, [f"error: {error}"])
            continue
        lines += report(f"{name} {found!r}", [str(problem) for problem in found.problem_list])
        for card in found if readings else ():
            click.echo(f"  {card.name} {card.printed.stats} {' / '.join(card.printed.traits)}")
            click.echo("".join(f"    {line}\n" for line in card.reads_as.splitlines()), nl=False)
    source = next(iter(sets), None)
    for name in files:
        if not is_deck_list(name):
            source = name
        elif source is not None and sets[source] is None:
            lines += report(name, [f"error: it cannot be checked until {source} loads."])
        else:
            lines += report(name, deck_errors(name, sets[source] if source else None, switches))
    errors = sum(line.startswith("error") for line in lines)
    click.echo(f"{errors} error{'s' * (errors != 1)}, {len(lines) - errors} warning{'s' * (len(lines) - errors != 1)}")
    raise SystemExit(1 if errors else 0)


def is_deck_list(name: str) -> bool:
    """Excel saves tab-separated sheets as .txt too."""
    if Path(name).suffix.casefold() not in DECK_LISTS:
        return False
    try:
        load_cards(name)
    except LabError:
        return True
    return False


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
