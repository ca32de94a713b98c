"""`crackers-lab print`."""

import os

import click

from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..errors import LabError
from ..export.proxies import PAPERS, print_cards
from ..games import GAMES
from ..sheets.files import path_of
from . import options
from .check import is_deck_list


@click.command("print")
@click.argument("files", nargs=-1, required=True)
@click.option("-o", "--out", default="proxies.html", show_default=True, metavar="PAGE", help="The page to write.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True)
@click.option("--since", metavar="SHEET", help="Print only what has changed since this version of the set.")
@click.option("--tokens/--no-tokens", default=True, help="Add the tokens and Shields that the cards need.")
@click.option("--overwrite", is_flag=True, help="Replace the page if it exists.")
@options.cards_option
@options.sheet_option
@options.game_option
@options.rule_option
def command(
    files: tuple[str, ...],
    out: str,
    paper: str,
    since: str | None,
    tokens: bool,
    overwrite: bool,
    cards: str | None,
    sheet: str | None,
    game: str | None,
    rules: tuple[str, ...],
) -> None:
    """Write a page of 63 x 88 mm proxies to print from a browser.

    Give deck lists or starter decks' names; or sheets, for one of each card.
    """
    if not overwrite and os.path.exists(path_of(out)):
        raise LabError(f"{out} exists already. Choose another name with --out, or pass --overwrite.")
    source = options.card_set(cards, sheet, game) if cards else None
    what: list[Deck | CardSet] = [
        options.deck(name, source)
        if is_deck_list(name, bool(cards)) and name not in [spec.name for spec in GAMES]
        else options.card_set(name, sheet, game)
        for name in files
    ]
    old = options.card_set(since, sheet, game) if since else None
    click.echo(repr(print_cards(what, out, paper, old, tokens, options.switches(rules), overwrite)))
