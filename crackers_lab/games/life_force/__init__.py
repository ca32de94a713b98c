"""Life Force."""

from typing import Any, Literal

from pydantic import Field, StrictBool

from ...engine import terms as t
from ...engine.state import Position, Printed
from ..settings import Number, Settings
from ..spec import CardStyle, DraftPool, GameSpec, Gauge
from . import sheet
from .rules import CREATURE, CRYSTAL, LEGENDARY, TITAN, LifeForceRules
from .tactics import LifeForceTactics
from .words import REMINDERS, WORDS

# Paths on a 24 x 24 grid.
SWORD = "M22 2l-1 5-9.5 9.5 2 2-1.5 1.5-3-3-4 4.5L2.5 19 7 15l-3-3 1.5-1.5 2 2L17 3z"
SPARK = "M12 0l2.8 9.2L24 12l-9.2 2.8L12 24l-2.8-9.2L0 12l9.2-2.8z"
CROWN = "M1 5l6 6 5-8 5 8 6-6-2.5 13h-17zM3.5 19.5h17V22h-17z"
MOUNTAIN = "M9 3l5 9 2.5-4L24 21H0z"
DESIGNS = {
    LEGENDARY: ("#9a6a00", CROWN),
    TITAN: ("#7a3b2e", MOUNTAIN),
    t.SPELL: ("#4a44a8", SPARK),
    CREATURE: ("#2c6b4f", SWORD),
}


class LifeForceSettings(Settings):
    deck_size: Number = Field(32, ge=1, le=1000)
    opening_hand: Number = Field(3, ge=0, le=100, description="Cards in an opening hand")
    legendaries: Number = Field(2, ge=0, le=100)
    offer_size: Number = Field(4, ge=2, le=20)
    life: Number = Field(20, ge=1, le=10_000, description="Starting Life Force")
    max_crystal: Number = Field(6, ge=1, le=100, description="Where the Energy Crystal stops")
    damage: Literal["per_hit", "per_turn", "lasting"] = Field("per_hit", description="How long damage stays")
    sacrifice: Literal["keyword", "any_card"] = Field("keyword", description="Which cards can be sacrificed")
    sacrifice_after_spending: StrictBool = Field(False, description="Can you sacrifice after spending energy?")


class LifeForce(GameSpec):
    name = "life_force"
    title = "Life Force"
    words = WORDS
    columns = sheet.COLUMNS
    stat_columns = ("cost", "attack", "defense")
    settings = LifeForceSettings
    rules = LifeForceRules
    tactics = LifeForceTactics
    keys = ("life", "energy", "discard")
    group_name = "Type"
    might = t.OFFENSE
    battle_stats = (t.OFFENSE, t.DEFENSE)
    reminders = REMINDERS
    shared_names = ("crystal",)
    special = "sacrifice"
    facts = staticmethod(sheet.facts)
    deck_problems = staticmethod(sheet.deck_problems)

    def with_defaults(self, record: dict[str, Any]) -> dict[str, Any]:
        spell = t.SPELL.casefold() in str(record.get("type", "")).casefold()
        return {"type": CREATURE, "cost": 1} | ({} if spell else {"attack": 1, "defense": 1}) | record

    def draft_pools(self, settings: Any) -> list[DraftPool]:
        """L2."""
        return [
            DraftPool("Legendaries", sheet.is_legendary, settings.legendaries, settings.offer_size, once=True),
            DraftPool("other cards", sheet.is_ordinary, settings.deck_size - settings.legendaries, settings.offer_size),
        ]

    def top_cost(self, settings: Any) -> int | None:
        return int(settings.max_crystal)

    def look(self, printed: Printed) -> CardStyle:
        group = next((name for name in DESIGNS if name in printed.traits), CREATURE)
        labels = [trait for trait in printed.traits if trait in (LEGENDARY, t.TOKEN)]
        tags = tuple((trait, "") for trait in printed.traits if trait != CREATURE and trait not in labels)
        stats = () if t.SPELL in printed.traits else ("Atk", "Def")
        return CardStyle(group, *DESIGNS[group], tags, " ".join(labels).title(), stats)

    def gauges(self, p: Position, seat: int) -> list[Gauge]:
        return [Gauge("Life Force", p.health[seat], "d20", p.rules.health)]

    def special_obstacle(self, p: Position, card: int) -> str:
        assert isinstance(p.rules, LifeForceRules)
        reasons = {"cap": "the energy for this turn is at its limit.", "spent": "energy has been spent this turn."}
        return reasons.get(p.rules.sacrifice_obstacle(p, card), "") if p.seat(card) == p.player else ""

    def shared_gauges(self, p: Position) -> list[Gauge]:
        return [Gauge("Energy Crystal", p.tallies[CRYSTAL], "d6", note=f"{p.energy[p.player]} energy left")]

    def shared_counts(self, p: Position) -> dict[str, int]:
        return {"crystal": p.tallies[CRYSTAL]}

    def set_shared(self, p: Position, name: str, value: int) -> None:
        p.tallies[CRYSTAL] = p.energy[p.player] = value

    def plain_cells(self, card: Printed) -> dict[str, Any]:
        size = max(1, card.stats[t.COST])
        return {"type": CREATURE, "attack": size, "defense": size + 1, "effect": "", "plays_as": "", "keywords": ""}
