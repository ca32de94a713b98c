"""What every event has: its cards, how many, and how it came about."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.conditions import Is
from ....engine.queries.qualities import Doing
from ....engine.queries.selectors import OPPONENT, THIS, YOU, Several, Who
from ....engine.state import Amount, Fixed, Subject
from ...resolve.triggers import ATTACKS
from ...syntax import ANYONE, RIVAL, SUBJECT, Assumed, Description, Occurrence, Other, all_of, kind_of, negated, placed
from ..amounts import SOME
from ..nouns.descriptions import Noun, having, merge
from ..rulebook import add, fixed, rule, same, table

Bound = tuple[int, Amount]
NTH = -1  # in place of a comparison: "your second card"
A_CARD = Description(t.ANYWHERE, ANYONE)
UNSAID_CARD = replace(A_CARD, tests=(Assumed(),))
REPEATABLE = ATTACKS | ev.BATTLE | ev.FOUGHT | ev.SURVIVE | ev.DAMAGE | ev.TARGET  # to a card that stays where it is


@dataclass(frozen=True)
class Happening:
    events: tuple[Occurrence, ...]
    bound: Bound | None = None  # how many cards, Shields or times
    negated: bool = False
    past: bool = False


class Agent(NamedTuple):
    """By what means something is done, by which player, and by which card."""

    means: int = ev.BY_ANYTHING
    whose: Who | None = None
    card: Subject | None = None
    attacking: bool = False  # "by an enemy's attack" is not by a defender who strikes back


def happens(kinds: int, bound: Bound | None = None, **fields: Any) -> Happening:
    return Happening((Occurrence(kinds, **fields),), bound)


def dying(bound: Bound | None = None, **fields: Any) -> Happening:
    """B4: being sacrificed from the field is dying too."""
    return happens(ev.DEATHS, bound, origin=t.FIELD, **fields)


def amend(happening: Happening, **fields: Any) -> Happening:
    return replace(happening, events=tuple(replace(pattern, **fields) for pattern in happening.events))


# The cards that an event is about, with how many

add("some", "?NOT_ALL {kind}", lambda kind: (kind, None))  # an event is about any one, and never about them all
add(
    "some",
    "{noun:any_noun}",
    lambda noun: (kind_of(noun.cards), None) if noun.plural is False and noun.cards.whose != ANYONE else None,
    cost=1,
)


@rule("some", "{quantity} ({noun}|of {noun:owned})", "none of {noun:owned}")
def counted_cards(noun: Noun, quantity: Bound = (qualities.EXACTLY, Fixed(0))) -> tuple[Subject, Bound] | None:
    if quantity == (qualities.AT_LEAST, ONE):
        return None
    return kind_of(noun.cards), quantity


fixed("some", "something", (A_CARD, None))
add("some", "<own> {nth:ordinal} {noun}", lambda nth, noun: (kind_of(noun.cards), (NTH, Fixed(nth))))
add("some", "a {nth:ordinal} {noun}", lambda nth, noun: (kind_of(noun.cards), (NTH, Fixed(nth))) if nth > 1 else None)
add("some", "{this} or (another|any other|one of your other) {noun}", lambda this, noun: including_this(noun))


def including_this(noun: Noun) -> tuple[Subject, None]:
    other = merge(having(Other()), noun)
    assert other is not None
    return Several((THIS, kind_of(other.cards))), None


add("amount_of", "{quantity}", lambda quantity: quantity)
add("amount_of", "some", lambda: SOME)


@rule("shields", "[{whose}|the {whose:side}|{whose:side}] <health>", cost=1)
@rule(
    "shields",
    "{amount_of} [of] [{whose}|the {whose:side}|{whose:side}] <health>",
    "[{amount_of}] <health> {whose:player} control~",
    "{whose} last @last [remaining] <health>",
    "the last @last {whose:side} <health>",
    "all @last [of] {whose} <health>",
)
def shields(amount_of: Bound = SOME, whose: Who | None = None, last: bool = False) -> Happening:
    return happens(ev.HURT, amount_of, player=RIVAL if whose is None else whose, flags=ev.LAST if last else 0)


# How it came about

add("classes", "{class}", same)
add("classes", "{a:class} (or|,|, or|/) [a|an] {b:classes}", lambda a, b: a | b)
table("means", {"[a|an|any] <effect>": ev.BY_EFFECT, "[a|an] <battle>|battles|attacks|fights": ev.BY_BATTLE})
fixed("means", "[a|any] [type of] (<spell_word>|<spells_word>) [<effect>]", ev.BY_SPELL)
fixed("means", "[a] <unit_word> <effect>", ev.BY_EFFECT & ~ev.BY_SPELL)
add("means", "[a|an] {classes} <effect>", same)
fixed("means", "[a] <counter_word>", ev.BY_COUNTER)
add("any_means", "{a:means} [(or|and) [by] {b:means}]", lambda a, b=0: a | b)


@rule(
    "agent",
    "{any_means}",
    "[a|an] ({whose}|{whose:side}) ([<a_card> 's] {any_means}|cards @cards)",
    "{whose:player}",
    "{any_means} ((of|from|controlled by) {whose:player}|[that] ({whose:player}|{whose:players}) control~)",
)
def agent(any_means: int = ev.BY_ANYTHING, whose: Who | None = None, cards: bool = False) -> Agent:
    return Agent(any_means, whose)


add("agent", "{kind} ['s {any_means}]", lambda kind, any_means=ev.BY_ANYTHING: Agent(any_means, card=kind), cost=1)
add("agent", "{any_means} (of|from) {kind}", lambda kind, any_means: Agent(any_means, card=kind))
add(
    "agent",
    "[a|an] [{whose}|{whose:side}] attack~|[an] attack~ (of|from|by) {whose:player}"
    "|{kind} 's attack~|[an] attack~ (of|from|by) {kind}",
    lambda whose=None, kind=None: Agent(ev.BY_BATTLE, whose, kind, attacking=True),
    cost=-1,
)
fixed("agent", "a direct attack", Agent(ev.BY_BATTLE))


def by_agent(agent: Agent) -> dict[str, Any]:
    said = {"by": agent.whose, "other": agent.card, "attacking": agent.attacking}
    return {"means": agent.means} | {key: value for key, value in said.items() if value}


def attacking(cards: Description) -> Description:
    return replace(cards, tests=(*cards.tests, Doing(qualities.ATTACKING)))


def by_attacker(pattern: Occurrence) -> Occurrence:
    """The event, only when the card that causes it is the one that attacks."""
    if pattern.kinds & ev.DEPARTURES:
        return replace(pattern, flags=pattern.flags | ev.DEFENDING)
    if pattern.kinds != ev.DAMAGE:
        return pattern  # only an attacker breaks Shields in a battle
    if pattern.other is None or isinstance(pattern.other, Description):
        return replace(pattern, other=attacking(pattern.other or replace(A_CARD, whose=pattern.by)), by=ANYONE)
    return replace(pattern, during=all_of(pattern.during, Is(pattern.other, attacking(A_CARD))))


@rule("attacker", "(by|from) [an] [enemy @enemy] attack~ [(from|by|of) {kind}]")
def attacker(kind: Subject = A_CARD, enemy: bool = False) -> Subject | None:
    """Damage "by an attack" is not that of a defender who strikes back."""
    if not isinstance(kind, Description):
        return None
    return attacking(replace(kind, whose=OPPONENT) if enemy else kind)


add("detail", "(by|because of|through) {agent}", by_agent)
add("detail", "with {means:any_means}", lambda means: {"means": means})
fixed("detail", "(in|during) [a] (battle|combat|fight)", {"means": ev.BY_BATTLE})
add(
    "detail",
    "by attacking [directly]|with (an|<its>) attack~",
    lambda: by_agent(Agent(ev.BY_BATTLE, attacking=True)),
    cost=-1,
)
add("detail", "(by|in) [a] (battle|combat|fight) with {kind}", lambda kind: {"means": ev.BY_BATTLE, "other": kind})
fixed("detail", "while attacking|[that] <it> (started|initiated)", {"flags": ev.ATTACKING})
fixed("detail", "while defending|while being attacked", {"flags": ev.DEFENDING})
fixed(
    "detail",
    "(for|by|using|through|via|with|to (pay|meet|fulfill)|as part of) (a|<its>) <summoning_condition>",
    {"means": ev.BY_SUMMON},
)
add(
    "detail",
    "(for|to (play|summon)|for the (<summoning_condition>|summon|summoning) of) {kind}|for {kind} 's <summoning_condition>",
    lambda kind: {"means": ev.BY_SUMMON, "other": kind},
)
table("detail", {"(to|from) a [direct] attack": {"means": ev.BY_BATTLE}, "by the rules": {"means": ev.BY_RULE}})
add("detail", "from {zone}", lambda zone: {"origin": zone.zone} | named_side(zone.whose))
fixed("detail", "from anywhere|for any reason|in any way|by any means", {"origin": t.ANYWHERE})
add("detail", "{during}|while {during:condition}", lambda during: {"during": during})
add("detail", "[,] (except|other than) {during}", lambda during: {"during": negated(during)})
add("detail", "for the {nth:ordinal} time (each|in a|this|per|every) turn", lambda nth: {"nth": nth})
fixed("detail", "LP once for each [one] RP", {"each": True})
add(
    "details",
    "{a:detail} [{b:details}]",
    lambda a, b=None: a if b is None else None if a.keys() & b.keys() - {"means"} else combined(a, b),
)


def named_side(whose: Who) -> dict[str, Who]:
    return {"player": whose} if whose in (YOU, OPPONENT) else {}


def combined(a: dict[str, Any], b: dict[str, Any]) -> dict[str, Any]:
    return a | b | {"means": a.get("means", ev.BY_ANYTHING) & b.get("means", ev.BY_ANYTHING)}


def detailed(happening: Happening, details: dict[str, Any] | None = None) -> Happening | None:
    if not details:
        return happening
    patterns = []
    for pattern in happening.events:
        fields = dict(details)
        only_attacks = fields.pop("attacking", False)
        if pattern.kinds & ev.ATTACK and pattern.other is not None and "other" in fields:
            fields["card"] = fields.pop("other")  # "is attacked by"
        if pattern.origin != t.ANYWHERE and fields.get("origin", pattern.origin) != pattern.origin:
            return None
        if pattern.player != ANYONE and "player" in fields:  # the player is who acts, so the zone's side is the card's
            side = fields.pop("player")
            if side != YOU and not isinstance(pattern.card, Description):
                return None
            pattern = replace(pattern, card=pattern.card and placed(pattern.card, whose=side))
        if any(getattr(pattern, key) not in (None, A_CARD, UNSAID_CARD) for key in ("card", "other") if key in fields):
            return None
        fields["flags"] = pattern.flags | fields.get("flags", 0)
        fields["means"] = pattern.means & fields.get("means", ev.BY_ANYTHING)
        if pattern.kinds == ev.DESTROY and pattern.other == SUBJECT and fields["flags"] & (ev.ATTACKING | ev.DEFENDING):
            fields["flags"] ^= ev.ATTACKING | ev.DEFENDING  # the event is the destroyed card's
        if not fields["means"] or (pattern.kinds == ev.TARGET and not fields["means"] & ev.BY_EFFECT):
            return None
        pattern = replace(pattern, **fields)
        patterns.append(by_attacker(pattern) if only_attacks else pattern)
    return replace(happening, events=tuple(patterns))
