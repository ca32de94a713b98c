"""`crackers-lab simulate`."""

import os

import click
lazy import pandas as pd

from ..errors import LabError
from ..sheets.csv_writing import csv_text
from ..sheets.files import is_same_file, path_of, write_text
from . import options
lazy from ..analysis import simulation
lazy from ..analysis.balance import card_use
lazy from ..analysis.experiments import matrix


@click.command("simulate")
@click.argument("decks", nargs=-1, required=True)
@options.cards_option
@options.sheet_option
@options.column_option
@options.rule_option
@click.option("--games", default=1000, show_default=True, help="For each pair of decks.")
@click.option("--bots", default="rule", show_default=True, help="random, rule or search; or two, as in search,rule.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=-1, help="Worker processes; one for each core unless given.")
@click.option("--csv", "games_file", metavar="FILE", help="Write a row for each game.")
@click.option("--cards-csv", "cards_file", metavar="FILE", help="Write a row for each card.")
@click.option("--overwrite", is_flag=True, help="Replace CSV files that exist.")
def command(
    decks: tuple[str, ...],
    cards: str | None,
    sheet: str | None,
    columns: tuple[str, ...],
    rules: tuple[str, ...],
    games: int,
    bots: str,
    seed: int,
    jobs: int,
    games_file: str | None,
    cards_file: str | None,
    overwrite: bool,
) -> None:
    """Play decks against each other. Each is a deck list's path or a starter deck's name."""
    taken = {path_of(name).resolve() for name in filter(None, (cards, *decks))}
    taken |= {path.with_name("cards.csv") for path in taken if path.is_file() and not cards}
    for path in map(path_of, filter(None, (games_file, cards_file))):
        if any(is_same_file(path, other) for other in taken):
            raise LabError(f"{path} is already one of this command's files. Choose another name.")
        if os.path.isdir(path) or not os.path.isdir(path.parent):
            raise LabError(f"{path} cannot be written: it is a folder, or its folder does not exist.")
        if os.path.exists(path) and not overwrite:
            raise LabError(f"{path} exists already. Choose another name, or pass --overwrite.")
        taken.add(path.resolve())
    card_set = options.card_set(cards, sheet, None, columns) if cards else None
    loaded = matrix.distinct([options.deck(name, card_set) for name in decks])
    players = [bot.strip() for bot in bots.split(",")] if "," in bots else bots
    settings = {
        "games": games,
        "rules": options.switches(rules),
        "bots": players,
        "seed": seed,
        "jobs": jobs,
        "details": bool(cards_file),
    }
    if len(loaded) == 2:
        runs = [simulation.simulate(loaded[0], loaded[1], **settings)]  # type: ignore[arg-type]
        answers = [runs[0].matchup(), runs[0].first_player(), runs[0].endings()]
    else:
        found = matrix.matrix(loaded, **settings)  # type: ignore[arg-type]
        runs, answers = found.runs, [found.overall(), found]
    if games_file:
        rows = pd.concat([run.games.assign(deck_0=run.names[0], deck_1=run.names[1]) for run in runs])
        write_text(games_file, csv_text(rows.astype(object).where(rows.notna(), None).to_dict("records")))
    if cards_file:
        write_text(cards_file, csv_text(card_use.cards(*runs).astype(object).fillna("").to_dict("records")))
    # The files come first: a closed pipe ends the command at its next line of output.
    click.echo(answers[0].about)
    for answer in answers:
        click.echo(f"\n{answer.summary}\n\n{answer.title}\n{answer.table.to_string(index=False)}")
