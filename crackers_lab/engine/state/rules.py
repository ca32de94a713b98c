"""What the engine asks of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import i64

from .. import terms as t
from .nodes import Step
from .position import Event, Frame, Position

if TYPE_CHECKING:
    from .abilities import Ability, Printed


class Rules:
    """One game's rules under one choice of switches. `settings` is the game's validated switches."""

    def __init__(self, settings: Any, house: tuple[Printed, ...] = ()) -> None:
        self.settings = settings
        self.house = house  # the house rules among them, as they were read
        self.opening_hand: int = settings.opening_hand
        self.second_player_cards: int = settings.second_player_cards
        self.mulligan: bool = settings.mulligan == "no_play"
        self.empty_deck_loses: bool = settings.empty_deck == "lose"
        self.turn_limit: i64 = settings.turn_limit
        self.effect_limit: i64 = settings.effect_limit
        self.health: i64 = 0  # the full number of Shields or Life Force
        self.zones: i64 = t.LARGEST_FIELD + 1
        self.stages: list[str] = []
        self.attack_stage = ""
        self.factions: list[str] = []
        self.labels = [t.TOKEN]  # the traits and keywords that are not Classifications or subtypes
        self.guard_keyword = ""
        self.mechanics: i64 = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.settings, self.house)

    def has(self, mechanic: i64) -> bool:
        return self.mechanics & mechanic != 0

    def first_player(self, p: Position, f: Frame) -> int:
        raise NotImplementedError

    def set_up(self, p: Position) -> None:
        """Set the game's own counts, once `p.first` and `p.turn` are known."""
        raise NotImplementedError

    def first_energy(self, p: Position, seat: i64) -> int:
        """The energy that a player will have on their first turn."""
        raise NotImplementedError

    def turn_steps(self, p: Position) -> tuple[Step, ...]:
        raise NotImplementedError

    def stage_steps(self, stage: str) -> tuple[Step, ...]:
        """The steps of an extra stage."""
        raise NotImplementedError

    def strike(self, p: Position, f: Frame, attacker: i64, seat: i64) -> None:
        """A direct attack lands."""
        raise NotImplementedError

    def fight(self, p: Position, f: Frame, attacker: i64, defender: i64) -> None:
        raise NotImplementedError

    def forecast(self, p: Position, attacker: i64, defender: i64) -> i64:
        """Who would fall in a fight, replacements aside: bit 0 for the attacker, bit 1 for the defender."""
        raise NotImplementedError

    def take_damage(self, p: Position, f: Frame, hits: list[Event]) -> None:
        raise NotImplementedError

    def would_kill(self, p: Position, card: i64, damage: int) -> bool:
        return False

    def check(self, p: Position, f: Frame) -> bool:
        """In a game with damage, deal with players and cards that have run out. True if that set something going."""
        return False

    def beaten(self, p: Position) -> i64:
        """The seats that the game's own `check` would make lose."""
        return 0

    def after_hurt(self, p: Position, f: Frame, e: Event) -> None:
        """A player has lost Shields or Life Force."""

    def after_payment(self, p: Position, seat: i64) -> None:
        """A player has spent energy."""

    def allowance(self, p: Position) -> int:
        return 0

    def set_allowance(self, p: Position, f: Frame, amount: int) -> None:
        raise NotImplementedError

    def withhold(self, p: Position, f: Frame, loss: Event) -> None:
        """Take back whatever a loss has earned the player who caused it."""

    def fee(self, p: Position, ability: Ability, card: i64) -> int:
        """Energy that the rules charge for an ability, beyond what it prints."""
        return 0

    def can_pick(self, p: Position, f: Frame, card: i64) -> bool:
        return True

    def has_specials(self, p: Position) -> bool:
        """Whether the turn player may have an action of the game's own."""
        return False

    def add_specials(self, p: Position, card: i64, options: vec[i64]) -> vec[i64]:
        """Add the game's own actions for a card in the turn player's hand."""
        return options

    def special(self, p: Position, f: Frame, card: i64) -> None:
        raise NotImplementedError
