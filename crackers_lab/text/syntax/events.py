"""Events, triggers, durations and the conditions that speak of time."""

from dataclasses import dataclass, field

from ...engine import event_kinds as ev, terms as t
from ...engine.queries import amounts, durations
from ...engine.queries.selectors import THIS, YOU, Controller, Who
from ...engine.state import Amount, Condition, Effect, Node, Subject
from .nouns import ANYONE, OWN, LeftOut


@dataclass(frozen=True)
class Occurrence(Node):
    """What becomes a `Pattern`, whose fields these are."""

    kinds: int
    card: Subject | None = None
    other: Subject | None = None
    player: Who = ANYONE
    by: Who = ANYONE
    means: int = ev.BY_ANYTHING
    flags: int = 0
    unless: int = 0
    origin: int = t.ANYWHERE
    stage: str = ""
    at_least: int = 0
    each: bool = False
    once: bool = False
    nth: int = 0
    would: bool = False
    during: Condition | None = None
    summoning: bool = False  # the verb was "summon" or "put", and not "enter"

    @property
    def is_own(self) -> bool:
        """Whether it happens to this card."""
        return self.card == THIS or isinstance(self.card, LeftOut)


@dataclass(frozen=True)
class Span(Node):
    """What becomes a `Duration`."""

    kind: int = durations.FOR_GOOD
    whose: Who = YOU  # next turn; EITHER if the text does not say
    stage: str = ""
    whole_game: bool = False  # "for the rest of the game", which takes in cards that are yet to come
    pointing: bool = field(default=False, compare=False)  # "that turn", which is this one unless another is spoken of


FOR_GOOD = Span()
THIS_TURN = Span(durations.THIS_TURN)
ITS_CONTROLLER = Controller(OWN)


@dataclass(frozen=True)
class OnTurn(Condition):
    whose: Who
    stage: str = ""


@dataclass(frozen=True)
class LookBack(Amount):
    """How often an event has happened. The period may be unsaid."""

    event: Occurrence
    period: int | None = amounts.THIS_TURN
    by_card: bool = False


@dataclass(frozen=True)
class Earlier(Condition):
    """A condition in the past tense, about the moment before the last sentence."""

    condition: Condition


@dataclass(frozen=True)
class OfEitherPlayer(Condition):
    """A condition on "a player" or on both, after which "they" is neither one in particular."""

    condition: Condition


@dataclass(frozen=True)
class Done(Condition):
    """ "If you do". With no player, "if that is done"."""

    who: Who | None = None


@dataclass(frozen=True)
class When(Effect):
    """A trigger. It governs what follows it in its sentence."""

    events: tuple[Occurrence, ...] = ()
    state: Condition | None = None
    once: Span | None = None  # it names one moment to come, or the next time
    lasting: Span | None = None  # "this turn, whenever ..."
    vague: bool = False  # "the turn", which in an ability's own trigger could be yours or each
    times: int = 1  # "the next two times"
    per_game: int = 0  # "the first time"
    every: bool = False  # "whenever", "each turn", "your turns", which cannot mean just the next
    loose: bool = False  # "when" before a state, which may mean "while"; "if" before an event, which may look back
    trailing: bool = False  # it was written after its effect

    @property
    def is_moment(self) -> bool:
        return bool(self.events) and self.events[0].kinds & ev.MOMENTS != 0
