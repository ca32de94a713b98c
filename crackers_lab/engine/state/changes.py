"""Lasting changes: to stats, to what a card is, and to what it or a player can, can't or must do."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from .nodes import Amount, Condition, Fixed, Node, Subject

if TYPE_CHECKING:
    from .abilities import Ability
    from .table import Table


@dataclass(frozen=True)
class KeywordUse(Node):
    """One of a set's own keywords, where it stands for some text."""

    name: str
    said: str = field(default="", compare=False)  # with its number, or with the text that it labels


@dataclass(frozen=True)
class Change(Node):
    kind: continuous.Kind
    amount: Amount | None = None
    cards: Subject | None = None  # the other cards that it speaks of: attacked by, destroyed by, played
    means: i64 = ev.BY_ANYTHING
    word: str = ""
    limit: int = -1  # the total that the amount may not carry a stat or price past
    once: bool = False  # it is used up by the first card or event that it applies to
    ability: Ability | None = None
    spare_uses: int = 0  # "the next three" lasts for two more
    part_of: tuple[KeywordUse, ...] = ()  # the keywords that give it to a card, and take it with them if lost
    given: Static | None = None  # the Continuous text that it gives a card, if that card must keep reading it

    def helps(self) -> int:
        """HELPS, HARMS or DEPENDS, for the card or player that it is on."""
        if self.amount == Fixed(0) and self.kind in (continuous.SET_OFFENSE, continuous.SET_DEFENSE):
            return t.HARMS
        if self.word == continuous.OUTRIGHT:
            return t.HELPS
        return -self.kind.helps if self.amount is not None and self.amount.is_negative() else self.kind.helps

    def note_needs(self, table: Table) -> None:
        if self.kind is continuous.PLAY_LIMIT:
            table.remembered |= ev.PLAY
        elif self.kind is continuous.GAIN_LIMIT:
            table.remembered |= ev.GAIN_ENERGY | ev.HEAL
        elif self.kind is continuous.ATTACK_LIMIT:
            table.remembered |= ev.ATTACK


@dataclass(frozen=True)
class Static(Node):
    """A change that holds while its card is in place."""

    subject: Subject
    change: Change
    condition: Condition | None = None
    counts_field: bool = False  # its size or condition depends on which cards are on the field
    circular: bool = False  # it may read what it changes, and so must not count itself while doing that
    part_of: tuple[KeywordUse, ...] = ()  # as for its ability
