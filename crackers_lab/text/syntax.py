"""What the grammar leaves open for the second pass: pronouns, scope, and the parts of an ability."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..engine import terms as t
from ..engine.flow.choices import Pick
from ..engine.queries.amounts import ONE, Scaled
from ..engine.queries.conditions import AllOf, Compare, During, Not
from ..engine.queries.durations import Duration
from ..engine.queries.qualities import AT_LEAST, AT_MOST, EXACTLY, FEWER, MORE
from ..engine.queries.selectors import Cards, Player, Role, Several, Who
from ..engine.state import Amount, Condition, Effect, Fixed, Node, Pattern, Subject, Test, rewrite, walk
from .refusals import Refusal

T = TypeVar("T")
Effects = tuple[Effect, ...]

ACTOR = Player(10)  # the subject of the verb, which is "you" if it is left out
THEY = Player(11)
ANYONE = Player(12)  # no side was named
SUBJECT = Role(20)  # the card that a predicate is said of
NO_ZONE = NO_PERIOD = -1
UNSTATED = Duration(-1)
ALL = Cards(NO_ZONE, ANYONE)
ANY_TARGET = Pick(Several((ALL, Player(t.EITHER))), ONE, chooser=ACTOR)
FREE = Fixed(-(10**9))  # a discount that no price outweighs


@dataclass(frozen=True)
class Pronoun(Subject):
    kind: Cards = ALL  # "that Deity"
    plural: bool | None = False
    word: str = ""  # "the destroyed card"
    nth: int = 0
    pointing: bool = False  # "that ..." or "the ...", which is never this card
    acting: bool = False  # the subject of its clause
    every: bool = False  # "destroyed this way", which is by any of the steps so far
    personal: bool = False  # "he" or "she", which is this card if it can be


IT = Pronoun()
LEFT_OUT = Role(21)  # no subject was written: this card
THE_SAME = Pronoun(plural=None)


@dataclass(frozen=True)
class Quoted(Subject):
    """An ability in quotation marks, which is read as a line of its own."""

    text: str


@dataclass(frozen=True)
class Other(Test):
    """ "Another", before it is known than what."""


@dataclass(frozen=True)
class Bare(Test):
    """The noun was just "card", which does not imply the field."""


@dataclass(frozen=True)
class EachSide(Test):
    """ "On each side", "in each Dump": a pick is made once for each player."""


@dataclass(frozen=True)
class Assumed(Test):
    """The zone is the verb's usual one, and was not written."""


@dataclass(frozen=True)
class ThatMany(Amount):
    word: str = ""
    nth: int = 0


@dataclass(frozen=True)
class More(Amount):
    """ "2 more", which is 2 in an effect of its own but not in place of another."""

    amount: Amount


@dataclass(frozen=True)
class SameResource(Amount):
    """ "If you have 5 or less": of whatever was last counted."""

    whose: Who


@dataclass(frozen=True)
class Unknown(Amount):
    """The X of "where X is"."""


@dataclass(frozen=True)
class Earlier(Condition):
    """A condition in the past tense, about the moment before the last sentence."""

    condition: Condition


@dataclass(frozen=True)
class When(Effect):
    """A trigger. It governs what follows it in its sentence."""

    patterns: tuple[Pattern, ...] = ()
    state: Condition | None = None
    other_acts: bool = False  # the event's `other` card is the subject of the trigger's clause
    once: Duration | None = None  # it names one moment to come, or the next time
    lasting: Duration | None = None  # "this turn, whenever ..."
    vague: bool = False  # "the turn", which in an ability's own trigger could be yours or each
    per_game: int = 0  # "the first time"
    every: bool = False  # "each turn", which cannot mean just the next
    loose: bool = False  # "when" before a state, which may mean "while"
    trailing: bool = False  # it was written after its effect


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
class Toward(Effect):
    """A move to a named player's zone, or a draw from it. That player must be the cards' owner."""

    move: Effect
    owner: Who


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
class Resized(Effect):
    """ "Draw two instead": the effect before, with another amount."""

    kind: type
    amount: Amount
    who: Who


@dataclass(frozen=True)
class UpTo(Effect):
    """An effect of size 1, which its player may repeat."""

    do: Effect
    most: int


@dataclass(frozen=True)
class Negate(Effect):
    """Negate whatever is being answered. "Negate an attack" brings its own trigger."""

    what: str = ""
    trigger: When | None = None


@dataclass(frozen=True)
class Keyword(Effect):
    name: str
    do: Effects = ()


@dataclass(frozen=True)
class TokenDefinition(Node):
    """A token's definition, or part of one."""

    name: str = ""
    stats: tuple[tuple[int, int], ...] = ()
    traits: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    defined: Any = None  # as another card of the set defines it
    bare: bool = False  # its name stands in the plural: "two 1/1 Wolves"


@dataclass(frozen=True)
class MakeToken(Effect):
    token: TokenDefinition
    count: Amount
    who: Who


@dataclass(frozen=True)
class Blank(Effect):
    """ "The copy has no effects"."""


class Mismatch(Refusal):
    """This reading of the words does not fit the rest of the line; another may."""


class Unclear(Refusal):
    """This reading has two meanings itself, so a rival reading that has one is no surer."""


def two_meanings(what: str, first: str, second: str) -> Refusal:
    return Unclear(f"{what} has two meanings. Write the one that you mean:\n  1. {first}\n  2. {second}")


def swap(tree: T, old: Node, new: Node) -> T:
    """The tree with one placeholder filled in."""
    return rewrite(tree, lambda node: new if type(node) is type(old) and node == old else node)


def contains(tree: object, test: Callable[[Any], object]) -> bool:
    return any(test(node) for node in walk(tree))


def side_of(who: Who) -> int:
    if not isinstance(who, Player):
        raise Refusal('Say "you" or "your opponent" here.')
    return t.EITHER if who == ANYONE else who.side


def for_player(tree: T, who: Who) -> T:
    """The tree, said of a player. "They" and "their" in it are that player too, unless it is you."""
    holes = {ACTOR.side} | (set() if who == Player(t.YOU) else {THEY.side})

    def fill(node: Any) -> Any:
        if isinstance(node, Player) and node.side in holes:
            return who
        if isinstance(node, During | Duration) and node.side in holes:
            return replace(node, side=side_of(who))
        if isinstance(node, Pattern) and (node.player in holes or node.by in holes):
            sides = [side_of(who) if side in holes else side for side in (node.player, node.by)]
            return replace(node, player=sides[0], by=sides[1])
        return node

    return rewrite(tree, fill)


def map_pools(subject: Subject, change: Callable[[Cards], Cards]) -> Subject:
    """The subject with each of its own descriptions changed, but not those inside them."""
    if isinstance(subject, Cards):
        return change(subject)
    if isinstance(subject, Pick):
        return replace(subject, pool=map_pools(subject.pool, change))
    if isinstance(subject, Several):
        return replace(subject, parts=tuple(map_pools(part, change) for part in subject.parts))
    return subject


def placed(subject: Subject, zone: int = NO_ZONE, whose: Who = ANYONE, only: bool = False) -> Subject:
    """The subject, with the zone and side that its verb implies where it names none. With `only`, in no other zone."""

    def fill(cards: Cards) -> Cards:
        if cards.within is not None:
            return cards
        if only and cards.zone not in (NO_ZONE, zone):
            raise Refusal("That can't be done to a card in that zone.")
        return replace(
            cards,
            zone=zone if cards.zone == NO_ZONE else cards.zone,
            whose=whose if cards.whose == ANYONE else cards.whose,
        )

    return map_pools(subject, fill)


def kind_of(subject: Subject) -> Subject:
    """The subject as a description that a card fits wherever it has gone: "a Beast" in "destroyed by a Beast"."""
    if isinstance(subject, Pick):
        if subject.count != ONE or subject.up_to or subject.random:
            raise Refusal("Describe the cards here without a number.")
        subject = subject.pool
    if isinstance(subject, Several):
        return Several(tuple(kind_of(part) for part in subject.parts))
    return map_pools(
        subject, lambda cards: replace(cards, zone=t.ANYWHERE) if cards.zone in (NO_ZONE, t.FIELD) else cards
    )


def times(amount: Amount, factor: int) -> Amount:
    if isinstance(amount, Fixed):
        return Fixed(amount.number * factor)
    if isinstance(amount, Scaled) and (amount.most < 0 or factor == -1):
        scaled = replace(amount, times=amount.times * factor)
        return scaled.amount if scaled == Scaled(scaled.amount) else scaled
    return amount if factor == 1 else Scaled(amount, factor)


def compared(left: Amount, op: int, right: Amount) -> Compare:
    """A comparison in its one spelling: "fewer than 3" is "at most 2"."""
    op, right = plain_bound(op, right)
    return Compare(left, op, right)


def plain_bound(op: int, bound: Amount) -> tuple[int, Amount]:
    if isinstance(bound, Fixed):
        if op == MORE:
            return AT_LEAST, Fixed(bound.number + 1)
        if op == FEWER and bound.number > 0:
            op, bound = AT_MOST, Fixed(bound.number - 1)
        if op == AT_MOST and bound.number == 0:
            return EXACTLY, bound
    return op, bound


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Not):
        return condition.part
    if isinstance(condition, Compare) and (condition.op != EXACTLY or condition.right == Fixed(0)):
        opposite = {AT_LEAST: FEWER, AT_MOST: MORE, MORE: AT_MOST, FEWER: AT_LEAST, EXACTLY: MORE}
        return compared(condition.left, opposite[condition.op], condition.right)
    return Not(condition)


def all_of(*conditions: Condition | None) -> Condition | None:
    parts = [part for c in conditions if c for part in (c.parts if isinstance(c, AllOf) else (c,))]
    return AllOf(tuple(parts)) if len(parts) > 1 else parts[0] if parts else None
