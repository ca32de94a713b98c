"""What several subcommands take: a sheet, decks and rule switches."""

import os
from typing import Any

import click

from ..cards.card_set import CardSet
from ..cards.decks import Deck, load_deck
from ..errors import LabError
from ..games import GAMES
from ..library import load_cards, starter, starter_cards
from ..sheets.files import path_of, read_bytes

cards_option = click.option("--cards", metavar="SHEET", help="The sheet that deck lists draw on.")
sheet_option = click.option("--sheet", metavar="TAB", help="A workbook's tab, by name or by place: 0 is the first.")
game_option = click.option("--game", help="energy_crackers or life_force, if the columns do not say.")
column_option = click.option(
    "--column", "columns", multiple=True, metavar="HEADER=COLUMN", help="Map a header, or HEADER=ignore; repeatable."
)
rule_option = click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help='A rule switch, or house="a house rule"; repeatable.'
)


def pairs(texts: tuple[str, ...], example: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise LabError(f'Write "{text}" as NAME=VALUE, as in {example}.')
        found[name.strip()] = value.strip()
    return found


def switches(texts: tuple[str, ...]) -> dict[str, Any]:
    truth = {"true": True, "false": False}
    given = [pair for text in texts for pair in pairs((text,), "opening_hand=6").items()]
    house = [value for name, value in given if name == "house"]
    return {name: house if name == "house" else truth.get(value.casefold(), value) for name, value in given}


def card_set(name: str, sheet: str | None = None, game: str | None = None, columns: tuple[str, ...] = ()) -> CardSet:
    """A sheet's path, or a game's name for its starter set."""
    if not os.path.isfile(name) and name in [spec.name for spec in GAMES]:
        return starter_cards(name)
    cards = load_cards(name, game, sheet, pairs(columns, "ATK=power"))
    if sheet and sheet.isdigit() and cards.source and cards.source.tab != sheet:
        click.echo(f'Tab {sheet} of {name}, counting from 0, is "{cards.source.tab}".', err=True)
    return cards


def deck(name: str, cards: CardSet | None) -> Deck:
    """A deck list's path, or a starter deck's name. With no sheet given, a list draws on the cards.csv beside it."""
    path = path_of(name)
    if not os.path.isfile(path):
        if not path.suffix:
            return starter(name) if cards is None else starter(name).using(cards)
        read_bytes(path, LabError)  # says why not
    if cards is None and not path.with_name("cards.csv").exists():
        raise LabError(f"Say which sheet {path.name} draws on: --cards SHEET.")
    return load_deck(path, load_cards(path.with_name("cards.csv")) if cards is None else cards)
