"""What kinds of thing a card is and does, and finding cards by them."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import pandas as pd

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...engine import event_kinds as ev, terms as t
from ...engine.effects.base import BasicEffect
from ...engine.state import Change, walk
from ...errors import LabError, did_you_mean
from ...play.setups import whole_number
from ...sheets.cells import key
from ...text.keywords.glossary import KeywordKind

NO_TEXT = "No text"


def traits_of(card: Card) -> list[str]:
    """Its label, and its Classifications or subtypes."""
    look = card.game.look(card.printed)
    return [*look.label.split(), *(tag for tag, _ in look.tags)]


def abilities_of(card: Card) -> list[str]:
    """Its keywords, the classes of its effects, and any Summoning Condition."""
    classes = card.game.words.classes
    names = []
    for ability in card.printed.abilities:
        heading = "Summoning Condition" if ability.means == ev.BY_SUMMON else classes.get(ability.means, "")
        is_tag = ability.part_of and not ability.do and not ability.statics
        names += [*ability.keywords(), "" if is_tag else heading]
    names += [keyword.name for keyword in card.keywords if keyword.kind == KeywordKind.ACTION and card.playable]
    return list(dict.fromkeys(filter(None, names)))


def effects_of(card: Card) -> list[str]:
    """Its abilities, and what its text does, costs aside. None for a card that is not playable."""
    if not card.printed.abilities:
        return [NO_TEXT] if card.playable else []
    nodes = list(walk(tuple((x.do, x.statics) for x in card.printed.abilities if not x.keyword)))
    topics = (
        x.kind.topic if isinstance(x, Change) else x.profile().topic
        for x in nodes
        if isinstance(x, BasicEffect | Change)
    )
    return list(dict.fromkeys([*abilities_of(card), *(x.format_map(card.game.words.blanks) for x in topics if x)]))


class Index:
    """What the filters look at, worked out once for a set. It holds no reference to the set."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = list(cards)
        groups = {card.group for card in cards}  # a card is drawn as one, but a Titan is a Creature too
        self.labels = {
            "group": [{card.group, *groups.intersection(card.printed.traits)} for card in cards],
            "trait": [set(traits_of(card)) for card in cards],
            "effect": [set(effects_of(card)) for card in cards],
        }
        self.choices = {name: sorted(set().union(*sets)) for name, sets in self.labels.items()}
        self.texts = [key(" ".join([x.name, *x.printed.traits, x.summon, x.effect])) for x in cards]
        # An error in the cost's cell leaves no cost, which no range of costs should take for 0.
        self.costs: list[Any] = [card.values.get(cards.game.stat_columns[t.COST]) for card in cards]
        rows = [{**card.values, "playable": card.playable} for card in cards]
        self.frame = pd.DataFrame(rows, columns=None if rows else ["name", *cards.game.stat_columns, "playable"])
        self.frame = self.frame.astype(dict.fromkeys(cards.game.stat_columns, "Int64"))

    def rows(self, text: str = "", cost: Any = None, playable: bool | None = None, **labels: str | None) -> list[int]:
        rows: Sequence[int] = range(len(self.cards))
        for name, wanted in labels.items():
            if wanted:
                label = self.label(name, wanted)
                rows = [at for at in rows if label in self.labels[name][at]]
        for word in key(text).split():
            rows = [at for at in rows if word in self.texts[at]]
        if cost is not None:
            ends = cost if isinstance(cost, tuple | list) and len(cost) == 2 else (cost, cost)
            low, high = (whole_number(end, "A cost") for end in ends)
            rows = [at for at in rows if self.costs[at] is not None and low <= self.costs[at] <= high]
        return [at for at in rows if playable is None or self.cards[at].playable == playable]

    def label(self, name: str, wanted: str) -> str:
        known = self.choices[name]
        for label in known:
            if key(label) == key(wanted):
                return label
        listed = f" They are: {', '.join(known)}." if 0 < len(known) <= 60 else ""
        raise LabError(f'No card of this set has the {name} "{wanted}".{did_you_mean(wanted, known)}{listed}')


_indexes: WeakKeyDictionary[CardSet, Index] = WeakKeyDictionary()


def require_set(cards: Any) -> CardSet:
    if not isinstance(cards, CardSet):
        raise LabError(f"Give a card set, from load_cards or starter_cards, not a {type(cards).__name__}.")
    return cards


def index_of(cards: CardSet) -> Index:
    if require_set(cards) not in _indexes:
        _indexes[cards] = Index(cards)
    return _indexes[cards]


def find_cards(
    cards: CardSet,
    text: str = "",
    group: str | None = None,
    trait: str | None = None,
    effect: str | None = None,
    cost: int | tuple[int, int] | None = None,
    playable: bool | None = None,
) -> pd.DataFrame:
    """The rows of `cards.frame` that pass every filter, without `reads_as`.

    Each word of `text` must be in the name, traits or printed text. `group` is a Designation or type, `trait` and
    `effect` are names from `trait_counts` and `effect_counts`, and `cost` is one number or a (lowest, highest) pair.
    """
    index = index_of(cards)
    if playable not in (None, True, False):
        raise LabError(f"playable is True, False or None, not {playable!r}.")
    return index.frame.iloc[index.rows(text, cost, playable, group=group, trait=trait, effect=effect)].copy()
