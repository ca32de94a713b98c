from .analysis.combos.finding import combos as combos
from .analysis.drafts.simulation import simulate_drafts as simulate_drafts
from .analysis.experiments.bot_trials import compare_bots as compare_bots
from .analysis.experiments.comparisons import (
    card_worth as card_worth,
    compare as compare,
    rank_rules as rank_rules,
    sweep as sweep,
)
from .analysis.experiments.first_turn import going_first as going_first
from .analysis.experiments.matrix import matrix as matrix
from .analysis.graph.building import trigger_graph as trigger_graph
from .analysis.sets.card_trials import try_card as try_card
from .analysis.sets.counts import cost_curve as cost_curve, effect_counts as effect_counts, trait_counts as trait_counts
from .analysis.sets.openings import (
    cheap_cards_needed as cheap_cards_needed,
    opening_odds as opening_odds,
    opening_plays as opening_plays,
    sample_hand as sample_hand,
)
from .analysis.sets.prices import prices as prices, stats_for_cost as stats_for_cost
from .analysis.sets.search import find_cards as find_cards
from .analysis.sets.twins import similar_cards as similar_cards, worse_cards as worse_cards
from .analysis.simulation import simulate as simulate
from .cards.card_set import CardSet as CardSet
from .cards.decks import Deck as Deck, load_deck as load_deck
from .drafting.draft import Draft as Draft, draft as draft
from .errors import (
    CardTextError as CardTextError,
    DeckError as DeckError,
    IllegalAction as IllegalAction,
    LabError as LabError,
    SheetError as SheetError,
)
from .export.blank_sheet import new_sheet as new_sheet
from .export.proxies import print_cards as print_cards
from .library import (
    load_cards as load_cards,
    load_game as load_game,
    phrase as phrase,
    run_scenarios as run_scenarios,
    starter as starter,
    starter_cards as starter_cards,
    starter_decks as starter_decks,
)
from .play.game import Game as Game
from .play.players import Bot as Bot
from .widgets.balance import Balance as Balance
from .widgets.board import Board as Board
from .widgets.graph.explorer import GraphExplorer as GraphExplorer
from .widgets.graph.figures import chain_figure as chain_figure
from .widgets.sets.builder import DeckBuilder as DeckBuilder
from .widgets.sets.draft_table import DraftTable as DraftTable
from .widgets.sets.editor import CardEditor as CardEditor
from .widgets.sets.explorer import Explorer as Explorer

engine_build: str
