"""Crackers Lab: a playtesting kit for Energy Crackers and Life Force. See the README for a first game."""

# Lazy, since the engine must be chosen before it is imported, and workers need neither pandas nor the widgets.
from .build import choose_engine
lazy from .analysis.combos.finding import combos
lazy from .analysis.drafts.simulation import simulate_drafts
lazy from .analysis.experiments.bot_trials import compare_bots
lazy from .analysis.experiments.comparisons import card_worth, compare, rank_rules, sweep
lazy from .analysis.experiments.first_turn import going_first
lazy from .analysis.experiments.matrix import matrix
lazy from .analysis.graph.building import trigger_graph
lazy from .analysis.sets.card_trials import try_card
lazy from .analysis.sets.counts import cost_curve, effect_counts, trait_counts
lazy from .analysis.sets.openings import cheap_cards_needed, opening_odds, opening_plays, sample_hand
lazy from .analysis.sets.prices import prices, stats_for_cost
lazy from .analysis.sets.search import find_cards
lazy from .analysis.sets.twins import similar_cards, worse_cards
lazy from .analysis.simulation import simulate
lazy from .cards.card_set import CardSet
lazy from .cards.decks import Deck, load_deck
lazy from .drafting.draft import Draft, draft
lazy from .errors import CardTextError, DeckError, IllegalAction, LabError, SheetError
lazy from .export.blank_sheet import new_sheet
lazy from .export.proxies import print_cards
lazy from .library import load_cards, load_game, phrase, run_scenarios, starter, starter_cards, starter_decks
lazy from .play.game import Game
lazy from .play.players import Bot
lazy from .widgets.balance import Balance
lazy from .widgets.board import Board
lazy from .widgets.graph.explorer import GraphExplorer
lazy from .widgets.graph.figures import chain_figure
lazy from .widgets.sets.builder import DeckBuilder
lazy from .widgets.sets.draft_table import DraftTable
lazy from .widgets.sets.editor import CardEditor
lazy from .widgets.sets.explorer import Explorer

engine_build = choose_engine()

__all__ = [
    "Balance",
    "Board",
    "Bot",
    "CardEditor",
    "CardSet",
    "CardTextError",
    "Deck",
    "DeckBuilder",
    "DeckError",
    "Draft",
    "DraftTable",
    "Explorer",
    "Game",
    "GraphExplorer",
    "IllegalAction",
    "LabError",
    "SheetError",
    "card_worth",
    "chain_figure",
    "cheap_cards_needed",
    "combos",
    "compare",
    "compare_bots",
    "cost_curve",
    "draft",
    "effect_counts",
    "engine_build",
    "find_cards",
    "going_first",
    "load_cards",
    "load_deck",
    "load_game",
    "matrix",
    "new_sheet",
    "opening_odds",
    "opening_plays",
    "phrase",
    "prices",
    "print_cards",
    "rank_rules",
    "run_scenarios",
    "sample_hand",
    "similar_cards",
    "simulate",
    "simulate_drafts",
    "starter",
    "starter_cards",
    "starter_decks",
    "stats_for_cost",
    "sweep",
    "trait_counts",
    "trigger_graph",
    "try_card",
    "worse_cards",
]
