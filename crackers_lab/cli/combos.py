"""`crackers-lab combos`."""

import re
from pathlib import Path
from typing import Any

import click

from ..analysis.combos.finding import BUDGET, combos
from ..analysis.combos.pool import LARGEST_SET
from ..analysis.combos.prover import KINDS
from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..errors import LabError
from ..games import GAMES
from ..sheets.csv_writing import csv_text
from ..sheets.files import write_text
from . import options
from .check import is_deck_list


@click.command("combos")
@click.argument("source")
@options.cards_option
@options.sheet_option
@options.game_option
@options.rule_option
@click.option("--kind", "kinds", multiple=True, type=click.Choice(KINDS), help="Only this kind; repeatable.")
@click.option("--size", default=LARGEST_SET, show_default=True, help="The most cards in a combo.")
@click.option("--energy", type=int, help="The most energy that the turn may start with.")
@click.option("--turn", default=4, show_default=True, help="For a deck: the chance of the cards by this turn of yours.")
@click.option("--budget", default=BUDGET, show_default=True, help="How many moves the engine may try.")
@click.option("--show", default=15, show_default=True, type=click.IntRange(0), help="How many of each kind to print.")
@click.option("--csv", "table", metavar="FILE", help="Write every row to a new CSV file.")
@click.option("--scenarios", metavar="FOLDER", help="Write each combo that is printed as a new scenario file.")
@click.option("--fail-on", multiple=True, type=click.Choice(KINDS), help="Exit 1 if one is proven; repeatable.")
def command(
    source: str,
    cards: str | None,
    sheet: str | None,
    game: str | None,
    rules: tuple[str, ...],
    kinds: tuple[str, ...],
    show: int,
    table: str | None,
    scenarios: str | None,
    fail_on: tuple[str, ...],
    **limits: Any,
) -> None:
    """Find and prove the loops, lethal sets and chains of a sheet, a deck list, or a starter set or deck."""
    kinds = tuple(dict.fromkeys((*kinds, *fail_on))) if kinds else KINDS
    pool = cards_of(source, cards, sheet, game)
    found = combos(pool, kinds, rules=options.switches(rules), **limits)
    for kind in (kind for kind in ("loop", "lethal", "chain") if kind in kinds):
        rows = found[found["kind"] == kind]
        proven = rows[rows["proven"]]
        click.echo(f"{kind.title()}: {len(proven)} proven, {len(rows) - len(proven)} not proven")
        for number, row in proven.head(show).iterrows():
            click.echo(described(row, pool, limits["turn"]))
            if scenarios:
                name = re.sub(r"\W+", "_", " ".join(row["cards"]))[:80].strip("_").casefold()
                found.save_scenario(number, made(scenarios) / f"{kind}_{number}_{name}.yaml")
        if len(proven) > show:
            click.echo(f"  and {len(proven) - show} more: see --show and --csv")
    click.echo(found.search)
    if table:
        plain = found.drop(columns="proof").assign(cards=found["cards"].map(" + ".join)).astype(object)
        write_text(table, csv_text(plain.where(plain.notna(), "").to_dict("records")), False)
    raise SystemExit(int((found["proven"] & found["kind"].isin(fail_on)).any()))


def cards_of(source: str, cards: str | None, sheet: str | None, game: str | None) -> CardSet | Deck:
    if source in [spec.name for spec in GAMES] or not is_deck_list(source, bool(cards)):
        return options.card_set(source, sheet, game)
    return options.deck(source, options.card_set(cards, sheet, game) if cards else None)


def made(folder: str) -> Path:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LabError(f"The folder {folder} cannot be made: {error.strerror}.") from None
    return Path(folder)


def described(row: Any, pool: CardSet | Deck, turn: int) -> str:
    names = (" → " if row["kind"] == "chain" else " + ").join(row["cards"])
    details = [row["how"], row["grows"] and f"each round: {row['grows']}", row["note"].rstrip(".")]
    needs = f"needs {pool.game.words.energy_count(row['energy'])}; {row['needs']}"
    if row.get("chance", -1) >= 0:
        needs += f"; drawn by turn {turn} in {row['chance']:.1%} of games"
    return f"  {'; '.join(filter(None, [names, *details]))}\n    {needs}"
