"""Changing one thing and playing the same seeds again: a version, a card, a stat or a rule."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice
from threading import Event
from typing import Any

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.versions import with_plain_cards
from ...errors import LabError, did_you_mean
from ...play.setups import whole_number
from ...sim.workers import Progress
from ..answers import Answer
from ..simulation import Options
from ..small_print import cards_used
from .before_after import Comparison, before_and_after
from .card_values import swept_values, worth_of_cards
from .matrix import distinct
from .pairing import as_list, one_deck, play_versions
from .revisions import revision_of
from .rule_ranks import ranked_rules

MOST_VALUES = 1000


def compare(
    before: Deck,
    after: Deck | CardSet | Mapping[str, Any],
    against: Deck | Iterable[Deck],
    games: int = 2000,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Comparison:
    """Did a change help? `after` is another deck, another version of the set, or some rule switches.

    A new set changes the opponents' cards too, where they are the same as in the old one. `games` is for each opponent.
    """
    revision = revision_of(one_deck(before), after, as_list(against), rules)
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    counted = 2 * len(revision.old.opponents) if revision.changed_cards else 0
    old, new = play_versions([revision.old.matchups, revision.new.matchups], options, detailed=counted)
    return before_and_after(revision, old, new)


def plain_versions(deck: Deck, names: Iterable[str]) -> dict[str, Deck]:
    """For each name, the deck with every copy of that card swapped for a plain one."""
    wider, plain = with_plain_cards(deck, names)
    return {name: wider.swap(name, new) for name, new in plain.items()}


def names_to_try(deck: Deck, cards: Any) -> list[str]:
    if cards is None:
        cards = [name for name in deck.counts if not deck.card_set[name].unread]
    elif isinstance(cards, str | Card) or not isinstance(cards, Iterable):
        cards = [cards]
    names = [deck.card_set[card].name for card in cards]
    if not names:
        raise LabError("There is no card to try. Give some of the deck's names in cards=, or leave it out for all.")
    return names


def card_worth(
    deck: Deck,
    against: Deck | Iterable[Deck],
    games: int = 1000,
    cards: Iterable[str] | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """What each card does for the deck's win rate: its copies are swapped for a plain card of the same cost.

    `games` is for each card against each opponent.
    """
    deck, opponents = one_deck(deck), as_list(against)
    swapped = plain_versions(deck, names_to_try(deck, cards))
    versions = [[(x, y, rules) for y in opponents] for x in [deck, *swapped.values()]]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    real, *plain = play_versions(versions, options, detailed=len(opponents))
    return worth_of_cards(deck, real, dict(zip(swapped, plain, strict=True)), cards_used([deck, *opponents]))


def values_to_try(values: Any) -> list[int]:
    is_list = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping)
    found = list(islice(values, MOST_VALUES + 1)) if is_list else []
    if not 1 <= len(found) <= MOST_VALUES:
        raise LabError(f"values is a list of 1 to {MOST_VALUES:,} numbers, such as [1000, 2000], not {values!r:.80}.")
    return [whole_number(value, "Each of the values") for value in found]


def sweep(
    deck: Deck,
    card: str,
    stat: str,
    values: Iterable[int],
    against: Deck | Iterable[Deck],
    games: int = 1000,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """The deck's win rate as one stat of one card changes, and the card's worth over a plain one as it costs now.

    Only this deck's copies change.
    """
    deck, opponents, values = one_deck(deck), as_list(against), values_to_try(values)
    columns = deck.game.stat_columns
    if stat not in columns:
        raise LabError(f"Sweep one of {', '.join(columns)} over a list of values.{did_you_mean(stat, columns)}")
    ((name, plain),) = plain_versions(deck, [card]).items()
    versions = [deck.using(deck.card_set.edit(name, **{stat: value})) for value in values]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    base, *swept = play_versions([[(x, y, rules) for y in opponents] for x in [plain, *versions]], options)
    trials = list(zip(values, swept, strict=True))
    return swept_values(deck, name, stat, base, trials, cards_used([deck, *opponents]))


def rank_rules(
    decks: Sequence[Deck],
    games: int = 500,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """Each rule switch changed alone, ranked by how far it moves the game. `games` is for each pair of decks.

    `impact` is the largest of the changes that are beyond chance, with game length as a share of what it was.
    """
    decks = distinct(decks)
    pairs = list(combinations(decks, 2))
    settings = decks[0].game.settings.of(rules)
    trials = settings.alternatives()
    versions = [settings.changed(), *(settings.changed() | {name: value} for name, value in trials)]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    base, *others = play_versions([[(a, b, version) for a, b in pairs] for version in versions], options)
    return ranked_rules(base, dict(zip(trials, others, strict=True)))
