"""Energy Crackers."""

from typing import Any, ClassVar, Literal

from pydantic import Field, StrictBool

from ...engine import terms as t
from ...engine.state import Position, Printed
from ..settings import Number, Settings
from ..spec import GameSpec, Gauge
from . import look, shards, sheet
from .rules import BROKEN, CrackersRules
from .tactics import CrackersTactics
from .words import DESIGNATIONS, REMINDERS, WORDS


class CrackersSettings(Settings):
    designations: ClassVar[tuple[str, ...]] = tuple(DESIGNATIONS)

    deck_size: Number = Field(50, ge=1, le=1000)
    opening_hand: Number = Field(5, ge=0, le=100, description="Cards in an opening hand")
    max_copies: Number = Field(3, ge=1, le=1000)
    solo: Literal["exactly_one", "at_most_one"] = "exactly_one"
    shields: Number = Field(4, ge=0, le=100, description="The full number of Shields")
    zones: Number = Field(4, ge=1, le=100, description="Play Zones")
    second_player_shards: Number = Field(0, ge=0, le=100, description="Shards that the second player starts with")
    outside_breaks_pay: StrictBool = Field(True, description="Does a Shield broken outside your Cracking Stage pay?")
    hand_pays_scale: StrictBool = Field(False, description="Does a Hand effect cost its card's Scale?")


class EnergyCrackers(GameSpec):
    name = "energy_crackers"
    title = "Energy Crackers"
    words = WORDS
    columns = sheet.COLUMNS
    stat_columns = ("scale", "cracking", "power")
    settings = CrackersSettings
    rules = CrackersRules
    tactics = CrackersTactics
    keys = ("shields", "shards", "dump")
    group_name = "Designation"
    might = t.DEFENSE
    battle_stats = (t.DEFENSE,)
    reminders = REMINDERS
    energy_reason = staticmethod(shards.reason)
    facts = staticmethod(sheet.facts)
    deck_problems = staticmethod(sheet.deck_problems)
    look = staticmethod(look.look)

    def with_defaults(self, record: dict[str, Any]) -> dict[str, Any]:
        return {"scale": 0, "cracking": 1, "power": 1000} | record

    def extras(self, settings: Any) -> list[Printed]:
        return [look.SHIELD] * int(settings.shields)

    def gauges(self, p: Position, seat: int) -> list[Gauge]:
        owed = p.tallies[BROKEN] if seat == p.player else 0
        return [
            Gauge("Shields", p.health[seat], "shield", p.rules.health),
            Gauge("Shards", p.energy[seat], "shard", note=f"+{owed} at Regain" if owed else ""),
        ]

    def plain_cells(self, card: Printed) -> dict[str, Any]:
        scale = card.stats[0]
        stats = {"cracking": 1 + (scale >= 2), "power": min(9999, 1500 + 1000 * scale)}
        return {**stats, "effect": "", "summon": "", "plays_as": "", "summon_as": ""}
