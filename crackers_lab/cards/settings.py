"""Rule switches: those that both games have, and how a designer's choices are checked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ..errors import LabError, did_you_mean


def not_a_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


Number = Annotated[int, BeforeValidator(not_a_bool)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    deck_size: Number = Field(ge=1, le=1000)
    opening_hand: Number = Field(ge=0, le=100)
    mulligan: Literal["none", "no_play"] = "none"
    second_player_cards: Number = Field(0, ge=0, le=100)
    empty_deck: Literal["nothing", "lose"] = "nothing"
    turn_limit: Number = Field(100, ge=1, le=10_000)
    effect_limit: Number = Field(1000, ge=10, le=100_000)

    @classmethod
    def of(cls, switches: Mapping[str, Any] | Settings | None) -> Self:
        """The default rules with some switches changed. Raises LabError for an unknown switch or value."""
        if isinstance(switches, cls):
            return switches
        if not isinstance(switches, Mapping | None):
            raise LabError('Give rules as a dictionary of switches, such as {"opening_hand": 6}.')
        try:
            return cls.model_validate(dict(switches or {}))
        except ValidationError as error:
            raise LabError("\n".join(cls.complaint(dict(detail)) for detail in error.errors())) from None

    @classmethod
    def complaint(cls, detail: dict[str, Any]) -> str:
        name = detail["loc"][0]
        if name not in cls.model_fields:
            known = ", ".join(cls.model_fields)
            return f'There is no rule switch "{name}".{did_you_mean(name, cls.model_fields)} The switches are: {known}.'
        reason = detail["msg"].removeprefix("Value error, ").replace("Input", "it")
        return f"The rule switch {name} cannot be {detail['input']!r}: {reason}."

    def changed(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)
