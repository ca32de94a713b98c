"""Players, cards and numbers as the words give them, before it is known what they stand for."""

from dataclasses import dataclass
from typing import Any

from ...engine.flow.choices import Pick
from ...engine.queries import selectors
from ...engine.queries.amounts import ONE
from ...engine.queries.selectors import EITHER, Role, Several, Who
from ...engine.state import Amount, Node, Subject, Test

# Players


@dataclass(frozen=True)
class Actor(Who):
    """Whoever does the verb: you, unless a `Does` names another."""


@dataclass(frozen=True)
class They(Who):
    pointing: bool = False  # "that player", which is not said of one who is called "your opponent"
    personal: bool = False  # "he", which is a player only if one has been named


@dataclass(frozen=True)
class Anyone(Who):
    """No side was named."""


@dataclass(frozen=True)
class Rival(Who):
    """The player who is not the subject of an event's clause."""


@dataclass(frozen=True)
class OtherPlayer(Who):
    """Your opponent, unless the line has spoken of some player but you."""


@dataclass(frozen=True)
class TargetPlayer(Who):
    """A player who is yet to be chosen."""


@dataclass(frozen=True)
class ChosenPlayer(Who):
    pass


ACTOR, THEY, ANYONE, RIVAL = Actor(), They(), Anyone(), Rival()


# Cards


@dataclass(frozen=True)
class Description(Subject):
    """All the cards that fit some words."""

    zone: int | None = None
    whose: Who = ANYONE
    tests: tuple[Test, ...] = ()
    within: Subject | None = None


@dataclass(frozen=True)
class Pronoun(Subject):
    kind: Description = Description()  # "that Deity"
    plural: bool | None = False
    word: str = ""  # "the destroyed card"
    nth: int = 0
    pointing: bool = False  # "that ..." or "the ...", which is never this card
    personal: bool = False  # "he" or "she"
    every: bool = False  # "destroyed this way", which is by any of the steps so far
    doer: Who | None = None  # "that you discarded"
    beside_this: bool = False  # this card is its clause's subject, and so as likely as any
    after_object: bool = False  # it follows its verb's object, and so may mean that
    unsaid: bool = False  # "the same name", with no "as"


@dataclass(frozen=True)
class ClauseSubject(Subject):
    """The card that a predicate or an event is said of: "itself"."""


@dataclass(frozen=True)
class LeftOut(Subject):
    """No subject was written."""

    is_order: bool = False  # "gain +1 attack", and not "gains"


@dataclass(frozen=True)
class Same(Subject):
    """The cards of the step before, where one phrase has been read as two steps."""

    chosen: bool = False  # those of the last choice that was a step of its own


@dataclass(frozen=True)
class SameSource(Subject):
    """What dealt the hit before, where one verb has two."""


@dataclass(frozen=True)
class Quoted(Subject):
    """An ability in quotation marks, which is read as a line of its own."""

    text: str


ALL, IT, SUBJECT, LEFT_OUT = Description(), Pronoun(), ClauseSubject(), LeftOut()
THE_SAME, THE_CHOICE = Same(), Same(chosen=True)
OWN = Role(selectors.FOCUS)
SHOWN = Pronoun(plural=None, word="shown")  # looked at or revealed
ANY_TARGET = Pick(Several((ALL, EITHER)), ONE, chooser=ACTOR)


@dataclass(frozen=True)
class Other(Test):
    """ "Another", before it is known than what."""


@dataclass(frozen=True)
class Bare(Test):
    """The noun was just "card", which does not imply the field."""


@dataclass(frozen=True)
class Enemy(Test):
    """The noun was just "enemy", which may take in the player."""


@dataclass(frozen=True)
class Elided(Test):
    """The noun was "one", and so is the one before."""


@dataclass(frozen=True)
class Different(Test):
    """ "Two different ...", which does not say how they differ."""


@dataclass(frozen=True)
class EachSide(Test):
    """ "On each side", "in each Dump": a pick is made once for each player."""


@dataclass(frozen=True)
class Assumed(Test):
    """The zone is the verb's usual one, and was not written."""


@dataclass(frozen=True)
class Picked(Test):
    """ "Target" or "exactly one", which make sense only of a choice."""


@dataclass(frozen=True)
class Rest(Test):
    """No choice has fallen on it."""


@dataclass(frozen=True)
class AsNamed(Test):
    """ "With that name", "of the named type"."""

    what: int


@dataclass(frozen=True)
class TokenDefinition(Node):
    """A token's definition, or part of one."""

    name: str = ""
    stats: tuple[tuple[int, int], ...] = ()
    traits: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    defined: Any = None  # as another card of the set defines it
    bare: bool = False  # its name stands in the plural: "two 1/1 Wolves"


# Numbers


@dataclass(frozen=True)
class NumberOf(Amount):
    cards: Description


@dataclass(frozen=True)
class VarietyOf(Amount):
    cards: Description
    aspect: int
    alike: bool


@dataclass(frozen=True)
class ThatMany(Amount):
    word: str = ""
    nth: int = 0


@dataclass(frozen=True)
class SameAmount(Amount):
    """What the step before came to, where one phrase has been read as two steps."""


@dataclass(frozen=True)
class More(Amount):
    """ "2 more", which is 2 in an effect of its own but not in place of another."""

    amount: Amount


@dataclass(frozen=True)
class SameResource(Amount):
    """ "If you have 5 or less": of whatever was counted before."""

    whose: Who


@dataclass(frozen=True)
class Unknown(Amount):
    """The X of "where X is"."""
