"""Rule switches: those that both games have, and how a designer's choices are checked."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ..errors import LabError, nearest

MOST_HOUSE_RULES = 50
HOUSE_ADVICE = (
    "For a rule that has no switch, write it as a card would: "
    'rules={"house": ["At the end of your turn, discard down to 6 cards."]}.'
)


def not_a_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


def house_lines(value: object) -> object:
    """A line each, whether they come as a list or as one text."""
    texts = [value] if isinstance(value, str) else () if value is None else value
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        raise ValueError("it should be a list of sentences")
    lines = tuple(" ".join(line.split()) for text in texts for line in text.splitlines() if line.strip())
    if len(lines) > MOST_HOUSE_RULES:
        raise ValueError(f"it has more than the limit of {MOST_HOUSE_RULES} rules")
    return lines


Number = Annotated[int, BeforeValidator(not_a_bool)]


class Settings(BaseModel):
    """The switches with a description are those that `rank_rules` tries."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    deck_size: Number = Field(ge=1, le=1000)
    opening_hand: Number = Field(ge=0, le=100)
    mulligan: Literal["none", "no_play"] = Field("none", description="Is a hand with no first play redrawn?")
    second_player_cards: Number = Field(0, ge=0, le=100, description="Extra cards for the second player")
    empty_deck: Literal["nothing", "lose"] = Field("nothing", description="What drawing from an empty deck does")
    turn_limit: Number = Field(100, ge=1, le=10_000)
    effect_limit: Number = Field(1000, ge=10, le=100_000)
    house: Annotated[tuple[str, ...], BeforeValidator(house_lines)] = ()
    unread: Literal["refuse", "by_hand", "leave_out", "plain"] = "refuse"  # what becomes of a card with unread text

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
            close = nearest(str(name), cls.model_fields, 80)
            advice = f'Did you mean "{close}"?' if close else HOUSE_ADVICE
            return f'There is no rule switch "{name}". {advice} The switches are: {known}.'
        reason = detail["msg"].removeprefix("Value error, ").replace("Input", "it")
        return f"The rule switch {name} cannot be {detail['input']!r:.200}: {reason}."

    def alternatives(self) -> list[tuple[str, Any]]:
        """Each switch that bears on play, with each other value that it has, or one more and one less."""
        found = []
        for name, field in type(self).model_fields.items():
            now = getattr(self, name)
            values = (not now,) if isinstance(now, bool) else get_args(field.annotation) or (now - 1, now + 1)
            for value in values if field.description else ():
                if value != now and (isinstance(value, str | bool) or value >= min(1, field.default)):
                    found.append((name, value))
        return found

    def changed(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def described(self) -> str:
        """The switches that are changed, for the small print of an answer."""
        return switches_text(self.changed()) or "default"


def switches_text(switches: Mapping[str, Any]) -> str:
    said = (f"{name}={value}" for name, value in switches.items() if name != "house")
    return ", ".join([*said, *(f'"{rule}"' for rule in switches.get("house", ()))])
