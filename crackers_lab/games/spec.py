"""What the rest of the package asks of a game. Each folder under `games/` has one subclass."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ..bots.tactics import Tactics
from ..engine.state import Event, Position, Printed, Rules
from ..sheets.cells import Row
from ..text.lexicon import Words
from .settings import Settings


@dataclass(frozen=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    required: bool = False
    several: bool = False  # it may be spread over numbered columns: "Effect 1", "Effect 2"
    usual: bool = False  # an empty cell among filled ones earns a warning
    groups: bool = False  # cards are sorted by it, so it is often filled down ahead of them


NAME = Column("name", ("card name", "title", "card", "card title"), required=True)
EFFECT_NAMES = ("effects", "text", "card text", "rules text", "effect text", "ability", "abilities", "rules")
EFFECT = Column("effect", (*EFFECT_NAMES, "description"), required=True, several=True)
PLAYS_AS = Column("plays_as")


@dataclass(frozen=True)
class Facts:
    """What a sheet's row says of a card, its text aside."""

    stats: tuple[int, int, int]
    traits: tuple[str, ...]
    effect: str  # less any label typed into it


@dataclass(frozen=True)
class CardStyle:
    """How a card is drawn."""

    group: str  # what it is sorted and coloured by: its Designation or type
    colour: str
    symbol: str  # an SVG path on a 24 x 24 grid, filled even-odd
    tags: tuple[tuple[str, str], ...]  # each with a style: "bronze", "gold" or none
    label: str = ""
    stats: tuple[str, ...] = ()  # short captions for the offense and defense boxes; none for a card without them


@dataclass(frozen=True)
class Gauge:
    """A count on the board."""

    label: str
    value: int
    shape: str  # "shield", "shard", "d20" or "d6"
    full: int = 0
    note: str = ""


@dataclass(frozen=True)
class DraftPool:
    """Some rounds of a draft, and which cards they offer."""

    name: str  # as in "4 Legendaries"
    admits: Callable[[Printed], bool]
    rounds: int
    offer_size: int
    once: bool = False  # a card that has been taken is not offered again


class GameSpec:
    name: ClassVar[str]
    title: ClassVar[str]
    words: ClassVar[Words]
    columns: ClassVar[tuple[Column, ...]]
    stat_columns: ClassVar[tuple[str, str, str]]
    settings: ClassVar[type[Settings]]
    rules: ClassVar[type[Rules]]
    tactics: ClassVar[type[Tactics]]
    # The names of the health, energy and dump in scenarios and tables.
    keys: ClassVar[tuple[str, str, str]]
    group_name: ClassVar[str]
    might: ClassVar[int]  # the stat whose total says how strong a field is
    battle_stats: ClassVar[tuple[int, ...]]  # those that decide a battle
    reminders: ClassVar[Mapping[str, str]]  # what each keyword, class of effect or label means
    shared_names: ClassVar[tuple[str, ...]] = ()  # the keys of `shared_counts`
    special: ClassVar[str] = ""  # the name of its own action, if it has one

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def facts(self, row: Row) -> Facts:
        """Read a row, reporting to it whatever is wrong."""
        raise NotImplementedError

    def with_defaults(self, record: dict[str, Any]) -> dict[str, Any]:
        """A scenario's card with the values that it leaves out."""
        raise NotImplementedError

    def deck_problems(self, cards: Sequence[Printed], settings: Any) -> list[str]:
        raise NotImplementedError

    def draft_pools(self, settings: Any) -> list[DraftPool]:
        """The parts of a draft, in order; none if the game's decks are not drafted."""
        return []

    def top_cost(self, settings: Any) -> int | None:
        """The most that the rules alone let a player spend in a turn, if they set a ceiling."""
        return None

    def extras(self, settings: Any) -> list[Printed]:
        """The pieces that each player needs at a real table, beside a deck and its tokens."""
        return []

    def look(self, printed: Printed) -> CardStyle:
        raise NotImplementedError

    def gauges(self, p: Position, seat: int) -> list[Gauge]:
        raise NotImplementedError

    def special_obstacle(self, p: Position, card: int) -> str:
        """Why the game's own action cannot be taken with a card in hand; empty if it can, or does not apply."""
        return ""

    def energy_reason(self, e: Event, p: Position) -> str:
        """Words to end the log's line for a gain or loss of energy, where the game's own rules made it."""
        return ""

    def shared_gauges(self, p: Position) -> list[Gauge]:
        return []

    def shared_counts(self, p: Position) -> dict[str, int]:
        """The counts that belong to neither player, by their names in scenarios and tables."""
        return {}

    def set_shared(self, p: Position, name: str, value: int) -> None:
        raise NotImplementedError

    def plain_cells(self, card: Printed) -> dict[str, Any]:
        """The cells to change for a card of the same cost and traits with ordinary stats and no text."""
        raise NotImplementedError
