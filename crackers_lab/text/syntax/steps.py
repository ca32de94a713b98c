"""What arranges the steps of an ability: who acts, scope, costs, limits and alternatives.

A plain verb is the engine's own effect, with the nodes of this package for its players, cards and numbers.
"""

from dataclasses import dataclass

from ...engine.effects.copying import ON_FIELD
from ...engine.effects.moving import Deploy
from ...engine.queries.selectors import Who
from ...engine.state import Amount, Change, Condition, Effect, Subject
from .events import Span, When
from .nouns import Description, TokenDefinition

Effects = tuple[Effect, ...]
AS_PLAYED = "as played"  # the word of a change that speaks of cards yet to come: "can attack the turn it is played"


@dataclass(frozen=True)
class Does(Effect):
    """Steps that a player other than you does. EITHER is "each player"."""

    who: Who
    do: Effects


@dataclass(frozen=True)
class Each(Effect):
    """Steps for each of some cards, or for each player if there are none."""

    among: Subject | None
    do: Effects


@dataclass(frozen=True)
class ByCard(Effect):
    """Steps that a card is said to do for you: "it breaks a Shield"."""

    card: Subject
    do: Effects


@dataclass(frozen=True)
class Lasting(Effect):
    """Changes to cards or players, for a time that may be unsaid."""

    cards: Subject
    changes: tuple[Change, ...]
    duration: Span | None = None


@dataclass(frozen=True)
class Timed(Effect):
    """Any other effect that can wear off."""

    effect: Effect
    duration: Span | None = None


@dataclass(frozen=True)
class Limit(Effect):
    """A restriction on the whole ability, wherever it stands."""

    per_turn: int = 0
    per_game: int = 0
    condition: Condition | None = None
    on_play: bool = False  # it restricts playing the card, which only a spell's text can


@dataclass(frozen=True)
class Head(Effect):
    """All that stands before a colon."""

    condition: Condition | None = None
    optional: bool = False
    costs: Effects = ()
    by_choice: bool = False


@dataclass(frozen=True)
class Pay(Effect):
    """ "Do this to do that"; with nothing to follow, a payment."""

    costs: Effects
    then: Effects = ()


@dataclass(frozen=True)
class Unless(Effect):
    do: Effects
    who: Who
    payment: Effects


@dataclass(frozen=True)
class Toward(Effect):
    """A move to a named player's zone, or a draw from it. That player must be the cards' owner."""

    move: Effect
    owner: Who
    back: bool = False  # "return", which says that the cards came from there


@dataclass(frozen=True)
class Return(Effect):
    """Cards go back to the field, and the text does not say whose."""

    deploy: Deploy


@dataclass(frozen=True)
class Duplicate(Effect):
    """ "Copy it", which does not say where the copy goes."""

    cards: Subject


@dataclass(frozen=True)
class Delayed(Effect):
    when: When
    do: Effects


@dataclass(frozen=True)
class While(Effect):
    condition: Condition
    do: Effects


@dataclass(frozen=True)
class Instead(Effect):
    do: Effects


@dataclass(frozen=True)
class Otherwise(Effect):
    do: Effects


@dataclass(frozen=True)
class Closed(Effect):
    """Effects in square brackets, whose scope is settled."""

    do: Effects


@dataclass(frozen=True)
class Restated(Effect):
    """A clause, and the same again in round brackets."""

    do: Effects
    again: Effects


@dataclass(frozen=True)
class InBrackets(Effect):
    """A whole sentence in round brackets."""

    do: Effects


@dataclass(frozen=True)
class Resized(Effect):
    """ "Draw two instead": the effect before, with another amount."""

    kind: type
    amount: Amount
    who: Who


@dataclass(frozen=True)
class Again(Effect):
    """ "Repeat this": the sentence before, so many more times."""

    times: Amount
    open_ended: bool = False  # a bare "repeat", which may take in its own "if"


@dataclass(frozen=True)
class UpTo(Effect):
    """An effect of size 1, which its player may repeat."""

    do: Effects
    most: Amount


@dataclass(frozen=True)
class Searching(Effect):
    """ "Search your Deck.", which leaves a later step to say for what."""

    zone: Description


@dataclass(frozen=True)
class Negate(Effect):
    """Negate whatever is being answered. "Negate an attack" brings its own trigger."""

    what: str = ""
    trigger: When | None = None
    prevents: bool = False  # the verb was "prevent", which is said of an event and not of an effect


@dataclass(frozen=True)
class KeywordStep(Effect):
    name: str
    do: Effects = ()


@dataclass(frozen=True)
class MakeToken(Effect):
    token: TokenDefinition
    count: Amount
    who: Who
    place: int = ON_FIELD


@dataclass(frozen=True)
class Blank(Effect):
    """ "The copy has no effects"."""
