"""The two sides of a comparison, and what differs between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...cards import versions
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.versions import CardChange
from ...errors import LabError
from ...games.settings import Settings
from ...play.telling.wording import does
from ...sim.runs import Matchup
from ..small_print import cards_used, versions_of
from ..wording import listed

RULES = "the rules"  # in place of a card's name, in a list of changes


@dataclass(frozen=True)
class Lineup:
    deck: Deck
    opponents: Sequence[Deck]
    settings: Settings

    @property
    def matchups(self) -> list[Matchup]:
        return [(self.deck, opponent, self.settings) for opponent in self.opponents]

    @property
    def switches(self) -> dict[str, Any]:
        return self.settings.model_dump() | {"house": "\n".join(self.settings.house)}


@dataclass(frozen=True)
class Revision:
    old: Lineup
    new: Lineup
    is_of_set: bool = False  # and not of one deck's list, or of the rules

    @property
    def pairs(self) -> list[tuple[Deck, Deck]]:
        """Each deck, before and after."""
        return [(self.old.deck, self.new.deck), *zip(self.old.opponents, self.new.opponents, strict=True)]

    @property
    def changed_cards(self) -> set[str]:
        return {name for old, new in self.pairs for name in versions.changed_names(old, new)}

    def changes(self) -> list[CardChange]:
        found = []
        for old, new in self.pairs:
            found += versions.keyword_differences(old, new, self.old.settings.house)
            found += versions.deck_differences(old, new)
        was, now = self.old.switches, self.new.switches
        found += [(RULES, name, was[name], now[name]) for name in was if was[name] != now[name]]
        return list(dict.fromkeys(found))

    def hidden_edits(self) -> list[str]:
        """A sentence for each edit to printed text that the engine does not read."""
        house = self.old.settings.house
        edits = dict.fromkeys(x for old, new in self.pairs for x in versions.hidden_edits(old, new, house))
        return [
            f"The edit to the {printed} of {name} cannot show: it plays from its {stand_in} cell, which has not "
            "changed, so change that too or clear it."
            for name, printed, stand_in in edits
        ]

    def unplayed_edits(self) -> list[str]:
        """Sentences for the edits to the set that do not reach a deck."""
        if not self.is_of_set:
            return []
        before, after = self.old.deck.card_set, self.new.deck.card_set
        lines = []
        for opponent in self.old.opponents:
            if own := versions.own_versions(opponent, before, after):
                lines.append(f"{does(opponent.name, 'keep')} another version of these, both times: {listed(own)}.")
        held = {name for deck, _ in self.pairs for name in deck.counts}
        if absent := [name for name in versions.edited_names(before, after) if name not in held]:
            lines.append(f"Changed or new, but in none of these decks: {listed(absent)}.")
        return lines

    def rules_text(self) -> str:
        old, new = self.old.settings.described(), self.new.settings.described()
        return old if old == new else f"{old} before, and {new} after"

    def cards_text(self) -> str:
        old, new = self.old.deck, self.new.deck
        if old.card_set.version == new.card_set.version:
            return cards_used([old, new, *self.old.opponents])
        text = f"cards before: {versions_of([old])}; after: {versions_of([new])}"
        others = [x for x in self.old.opponents if x.card_set.version != old.card_set.version]
        return f"{text}; opponents' cards: {versions_of(others)}" if others else text


def revision_of(deck: Deck, after: Any, opponents: Sequence[Deck], rules: Any) -> Revision:
    """From the arguments of `compare`."""
    old = Lineup(deck, opponents, deck.game.settings.of(rules))
    if isinstance(after, Mapping):
        return Revision(old, replace(old, settings=deck.game.settings.of({**old.settings.changed(), **after})))
    if not isinstance(after, Deck | CardSet):
        raise LabError("Compare with another deck, another version of the set, or a dictionary of rule switches.")
    for other in (after, *opponents):
        if other.game != deck.game:
            raise LabError(f'"{deck.name}" is a deck for {deck.game.title}, and those cards are {other.game.title}.')
    if isinstance(after, Deck):
        return Revision(old, replace(old, deck=versions.aligned(after, deck)))
    followers = [versions.following(opponent, deck.card_set, after) for opponent in opponents]
    return Revision(old, Lineup(deck.using(after), followers, old.settings), is_of_set=True)
