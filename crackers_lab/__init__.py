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
    "analysis.first_turn": "going_first",
    "analysis.bot_trials": "compare_bots",
    "analysis.drafts": "simulate_drafts",
    "analysis.card_kinds": "find_cards",
    "analysis.set_counts": "cost_curve effect_counts trait_counts",
    "analysis.set_prices": "prices stats_for_cost",
    "analysis.set_twins": "similar_cards worse_cards",
    "analysis.openings": "cheap_cards_needed opening_odds opening_plays sample_hand",
    "analysis.card_trials": "try_card",
    "analysis.graph.building": "trigger_graph",
    "widgets.sets.draft_table": "DraftTable",
    "widgets.sets.explorer": "Explorer",
    "widgets.sets.editor": "CardEditor",
    "widgets.sets.builder": "DeckBuilder",
    "analysis.combos.finding": "combos",
    "widgets.board": "Board",
    "widgets.balance": "Balance",
    "widgets.graph": "GraphExplorer",
    "widgets.graph_figures": "chain_figure",
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names.split()}
__all__ = ["engine_build", *_MODULES]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'crackers_lab' has no attribute '{name}'")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)
