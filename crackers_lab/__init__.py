"""Crackers Lab: a playtesting kit for Energy Crackers and Life Force. See the README for a first game."""

from importlib import import_module
from typing import Any

from .build import choose_engine

engine_build = choose_engine()

# Each name is imported when it is first used: workers need neither pandas nor the widgets.
_HOMES = {
    "errors": "LabError CardTextError DeckError IllegalAction SheetError",
    "library": "load_cards load_game phrase run_scenarios starter starter_cards starter_decks",
    "cards.card_set": "CardSet",
    "cards.decks": "Deck load_deck",
    "cards.proxies": "print_cards",
    "templates": "new_sheet",
    "play.draft": "Draft draft",
    "play.game": "Game",
    "play.players": "Bot",
    "analysis.simulation": "simulate",
    "analysis.matrix": "matrix",
    "analysis.comparisons": "card_worth compare rank_rules sweep",
    "analysis.graph.building": "trigger_graph",
    "widgets.board": "Board",
    "widgets.balance": "Balance",
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names.split()}
__all__ = ["engine_build", *_MODULES]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'crackers_lab' has no attribute '{name}'")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)
