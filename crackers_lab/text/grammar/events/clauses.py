"""What happens, to whom, and how it came about."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.qualities import Trait
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Several, Who
from ....engine.state import Amount, Fixed, Subject
from ...refusals import Refusal
from ...resolve.triggers import ATTACKS, COUNTED
from ...syntax import (
    ACTOR,
    ANYONE,
    LEFT_OUT,
    RIVAL,
    SUBJECT,
    Assumed,
    Description,
    Event,
    Other,
    They,
    for_player,
    kind_of,
    negated,
    placed,
    swap,
)
from ..amounts import SOME
from ..nouns.descriptions import Noun, having, merge
from ..rulebook import add, add_active, add_event, fixed, rule, same, spelling, table
from ..times import moment

Bound = tuple[int, Amount]
NTH = -1  # in place of a comparison: "your second card"
A_CARD = Description(t.ANYWHERE, ANYONE)
UNSAID_CARD = replace(A_CARD, tests=(Assumed(),))
REPEATABLE = ATTACKS | ev.BATTLE | ev.FOUGHT | ev.SURVIVE | ev.DAMAGE | ev.TARGET  # to a card that stays where it is


@dataclass(frozen=True)
class Happening:
    events: tuple[Event, ...]
    bound: Bound | None = None  # how many cards, Shields or times
    negated: bool = False
    past: bool = False


def happens(kinds: int, bound: Bound | None = None, **fields: Any) -> Happening:
    return Happening((Event(kinds, **fields),), bound)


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


add("some", "<own> {nth:ordinal} {noun}", lambda nth, noun: (kind_of(noun.cards), (NTH, Fixed(nth))))
add("some", "a {nth:ordinal} {noun}", lambda nth, noun: (kind_of(noun.cards), (NTH, Fixed(nth))) if nth > 1 else None)
add("some", "{this} or (another|any other|one of your other) {noun}", lambda this, noun: including_this(noun))


def including_this(noun: Noun) -> tuple[Subject, None]:
    other = merge(having(Other()), noun)
    assert other is not None
    return Several((THIS, kind_of(other.cards))), None


add("amount_of", "{quantity}", lambda quantity: quantity)
add("amount_of", "some", lambda: SOME)


@rule(
    "shields",
    "[{amount_of}] [of] [{whose}|the {whose:side}|{whose:side}] <health>",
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
    "{any_means} ((of|from|controlled by) {whose:player}|[that] {whose:player} control~)",
)
def agent(
    any_means: int = ev.BY_ANYTHING, whose: Who | None = None, cards: bool = False
) -> tuple[int, Who | None, Subject | None]:
    """By what means, by which player, and by which card."""
    return any_means, whose, None


add("agent", "{kind} ['s {any_means}]", lambda kind, any_means=ev.BY_ANYTHING: (any_means, None, kind), cost=1)
add("agent", "{any_means} (of|from) {kind}", lambda kind, any_means: (any_means, None, kind))
fixed("agent", "a direct attack", (ev.BY_BATTLE, None, None))


def by_agent(agent: tuple[int, Who | None, Subject | None]) -> dict[str, Any]:
    means, whose, card = agent
    return {"means": means} | ({"by": whose} if whose else {}) | ({"other": card} if card else {})


add("detail", "(by|because of|through) {agent}", by_agent)
add("detail", "with {means:any_means}", lambda means: {"means": means})
fixed("detail", "(in|during) [a] (battle|combat|fight)|by attacking [directly]", {"means": ev.BY_BATTLE})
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
        if not fields["means"]:
            return None
        patterns.append(replace(pattern, **fields))
    return replace(happening, events=tuple(patterns))


# What happens to a card

table("zone_side", {"your": YOU, "<opponent> 's": OPPONENT, "the|their|his|a|(its|their) (owner|owners) 's": ANYONE})
add("control", "under {whose} control", same)


def arrives(name: str, meanings: dict[str, int]) -> None:
    """Events of the subject. One that names a player's zone happens on that side only."""
    for words, kinds in meanings.items():
        add(name, words, partial(arrival, kinds))


def arrival(kinds: int, zone_side: Who = ANYONE, control: Who = ANYONE, summoning: bool = False) -> Happening:
    return happens(kinds, card=SUBJECT, player=zone_side if control == ANYONE else control, summoning=summoning)


spelling("destroyed", "destroyed|killed|defeated|slain")
PASSIVES = {
    "played|cast": ev.PLAY,
    "[special|normal] summoned @summoning|created|put ((on|onto|to|into|in) {zone_side} <field>|into play) [{control}]": ev.ENTER,
    "<destroyed> [and sent to [{zone_side}] <dump>]": ev.DESTROY,
    "sacrificed|tributed": ev.SACRIFICE,
    "discarded": ev.DISCARD,
    "(sent|put|placed|moved) (to|into|in) [{zone_side}] <dump>": ev.TO_DUMP,
    "(removed from (the game|play)|banished|exiled)": ev.REMOVE,
    "removed from the <field>": ev.LEAVE,
    "(put|added|returned) (to|into) [{zone_side}] hand~": ev.TO_HAND,
    "(shuffled|put|returned) (into|to) [{zone_side}] deck~": ev.TO_DECK,
    "drawn": ev.DRAW,
    "(put|set|placed) under a card": ev.SET_UNDER,
    "targeted|chosen": ev.TARGET,
    "(dealt <damage>|<damaged>)": ev.DAMAGE,
    "revealed": ev.REVEAL,
}
arrives("passive", PASSIVES)
fixed("passive", "attacked|targeted (by|for) an attack", happens(ev.ATTACK, card=UNSAID_CARD, other=SUBJECT))


def dumped_from(zone: Any, zone_side: Who = ANYONE) -> Happening:
    side = named_side(zone.whose).get("player", zone_side)
    return happens(ev.TO_DUMP, card=SUBJECT, origin=zone.zone, player=side)


fixed("passive", "milled", happens(ev.TO_DUMP, card=SUBJECT, origin=t.DECK))
add("passive", "(sent|put|moved) from {zone} (to|into) [{zone_side}] <dump>", dumped_from)
spelling("the_dump", "[the|your|their|its owner 's|<opponent> 's|a] <dump>")
spelling("a_hand", "[the|your|their|(its|their) (owner|owners) 's|a] hand~")


def alternatives(name: str, repeated: str = "", listed: str = "?THIRD_PERSON") -> None:
    """Add "A", "A or B" and "A, B or C". A verb after a comma that could be an order starts the trigger's effect."""
    first, rest = f"{{a:{name}}} [{{details}}]", f"{repeated} {{b:{name}s}}"
    add(f"{name}s", f"{first} [[,] or {rest}]", lambda a, details=None, b=None: either(detailed(a, details), b))
    add(
        f"{name}s",
        f"{first} , {listed} {rest}",
        lambda a, b, details=None: either(detailed(a, details), b) if len(b.events) > 1 else None,
        cost=2,
    )


alternatives("passive", repeated="[is]", listed="")


def either(a: Happening | None, b: Happening | None) -> Happening | None:
    if a is None or b is None:
        return a
    if a.bound not in (None, b.bound) and b.bound is not None:
        return None
    bound, counted = a.bound or b.bound, a if a.bound else b
    if a.bound != b.bound and bound != (qualities.AT_LEAST, ONE):  # it is said of one side alone
        if bound != SOME or not all(pattern.kinds & COUNTED for pattern in counted.events):
            return None
        bound = None
    return replace(a, events=a.events + b.events, bound=bound)


ACTIVES = {
    "(enter* [{zone_side} <field>|play|a <play_zone>]|(come~|came) (into play|onto the <field>|in|out)|arrive*|hit~ the <field>|show* up) [{control}]": ev.ENTER,
    "leave* ({zone_side} <field>|play)": ev.LEAVE,
    "((go~|went) to|enter*) [{zone_side}] <dump>": ev.TO_DUMP,
    "return* to [{zone_side}] hand~": ev.TO_HAND,
    "(take*|receive*) <damage>": ev.DAMAGE,
    "become~ (the|a) target": ev.TARGET,
    "finish* (attacking|an attack)": ev.ATTACK_END,
}
arrives("active", ACTIVES)
fixed("active", "die*|fall~", dying(card=SUBJECT))
add_active(
    "become~ (the|a) target of {agent}", lambda agent: detailed(happens(ev.TARGET, card=SUBJECT), by_agent(agent))
)
add_active("(go~|went) from {zone} to [{zone_side}] <dump>", dumped_from)
add_active("(<is>|get*|be|been|become~) {passives}", same)
spelling("attacks", "attack*|(declare*|make*) an attack")
add("attack_target", "[on|against] {target_kind}", same)
fixed("attack_target", "directly|(a (player|hero)|players|heroes) [directly]", EITHER)
add_active(
    "<attacks> [{other:attack_target}]|(declare*|make*) a direct @direct attack",
    lambda other=None, direct=False: happens(ev.ATTACK, card=SUBJECT, other=EITHER if direct else other),
)
add_active("finish* attacking {other:attack_target}", lambda other: happens(ev.ATTACK_END, card=SUBJECT, other=other))
add_active(
    "(battle*|fight*|enter~ (battle|combat)) [[with|against] {other:kind}]",
    lambda other=None: happens(ev.BATTLE, card=SUBJECT, other=other),
)
table("result", {"win*": ev.WON, "lose*": ev.LOST, "tie*": ev.TIED})
add_active(
    "{result} ([in] [a] (battle|fight)) [(against|with|to) {other:kind}]",
    lambda result, other=None: happens(ev.FOUGHT, card=SUBJECT, other=other, flags=result),
)
add_active(
    "finish* a (battle|fight) [against {other:kind}]", lambda other=None: happens(ev.FOUGHT, card=SUBJECT, other=other)
)
add_active(
    "survive* (a (battle|fight)|combat|(an [enemy] attack|being attacked) @attacked) [(against|with) {other:kind}]",
    lambda attacked=False, other=None: happens(
        ev.SURVIVE, card=SUBJECT, other=other, flags=ev.DEFENDING if attacked else 0
    ),
)
add_active("<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0], other=SUBJECT))
add_active(
    "attack~ and <destroys> {some}",
    lambda some: happens(ev.DESTROY, some[1], card=some[0], other=SUBJECT, means=ev.BY_BATTLE, flags=ev.DEFENDING),
)
spelling("destroys", "destroy*|kill*|defeat*|slay~|beat~")
add_active("<breaks> {shields}", lambda shields: amend(shields, other=SUBJECT))
add_active(
    "hit* ({player} [directly]|a player [directly]|directly)|(land*|connect* with) a direct (attack|hit)",
    lambda player=EITHER: happens(ev.HIT, card=SUBJECT, other=player),
)


@rule(
    "active",
    "(deal*|inflict*|do*) [(combat|battle) @combat] <damage> [to ({card:target_kind}|a player @player)]",
    "<damages> ({card:target_kind}|a player @player)",
)
def deals_damage(card: Subject | None = None, combat: bool = False, player: bool = False) -> Happening:
    return happens(
        ev.DAMAGE, card=EITHER if player else card, other=SUBJECT, means=ev.BY_BATTLE if combat else ev.BY_ANYTHING
    )


alternatives("active")

# What a player does

DEEDS = {
    "play*|cast~": ev.PLAY,
    "[special|normal] summon*|create*": ev.ENTER,
    "sacrifice*|tribute*|sac~": ev.SACRIFICE,
    "discard*": ev.DISCARD,
}
table("deed_verb", DEEDS | {"draw*": ev.DRAW})
add("deed_verbs", "{a:deed_verb} [or {b:deed_verb}]", lambda a, b=0: (a, b) if b else (a,))


@rule("deed", "{deed_verbs} {some}")
def deed(deed_verbs: tuple[int, ...], some: tuple[Subject, Bound | None]) -> Happening:
    events = tuple(Event(kinds, some[0], player=ACTOR, summoning=kinds == ev.ENTER) for kinds in deed_verbs)
    return Happening(events, some[1])


add("deed", "put* {some} ((on|onto|into) the <field>|into play)", lambda some: deed((ev.ENTER,), some))
add("deed", "activate* {some}", lambda some: deed((ev.PLAY,), some) if holds_spell(some[0]) else None)
add(
    "deed",
    "(cast*|play*) a <spell_word> (on|targeting|that target~) {target:kind}",
    lambda target: happens(ev.TARGET, card=target, by=ACTOR, means=ev.BY_SPELL),
)


def holds_spell(cards: Subject) -> bool:
    return isinstance(cards, Description) and Trait(t.SPELL) in cards.tests


fixed("deed", "draw*", happens(ev.DRAW, card=A_CARD, player=ACTOR))
fixed("deed", "discard*", happens(ev.DISCARD, card=A_CARD, player=ACTOR))
fixed("deed", "draw* [a card] for <own> turn", happens(ev.DRAW, card=A_CARD, player=ACTOR, means=ev.BY_RULE))
add("deed", "<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0], by=ACTOR))
add("deed", "lose* {some}", lambda some: dying(some[1], card=some[0], player=ACTOR))
add("deed", "target* {some}", lambda some: happens(ev.TARGET, some[1], card=some[0], by=ACTOR))
add("deed", "mill* {some}", lambda some: happens(ev.TO_DUMP, some[1], card=some[0], player=ACTOR, origin=t.DECK))
add("deed", "(banish*|exile*) {some}", lambda some: happens(ev.REMOVE, some[1], card=some[0], by=ACTOR))
add("deed", "return* {some} to <a_hand>", lambda some: happens(ev.TO_HAND, some[1], card=some[0], by=ACTOR))
add("deed", "<breaks> {shields}", lambda shields: amend(shields, by=ACTOR))
for _verbs, _kinds, _flags in [
    ("lose* [{bound:amount_of}] [of <own>] <health>", ev.HURT, 0),
    ("lose* <own> last <health>", ev.HURT, ev.LAST),
    ("(<regains>|gain*) [{bound:amount_of}] <health>", ev.HEAL, 0),
    ("<is> healed", ev.HEAL, 0),
    ("(gain*|get~|receive*) [{bound:amount_of}] <energy>", ev.GAIN_ENERGY, 0),
    ("(spend*|pay*) [{bound:amount_of}] <energy>", ev.LOSE_ENERGY, ev.PAID),
    ("lose* [{bound:amount_of}] <energy>", ev.LOSE_ENERGY, 0),
]:
    add(
        "deed",
        _verbs,
        lambda bound=SOME, kinds=_kinds, flags=_flags: happens(kinds, bound, player=ACTOR, flags=flags),
    )
add(
    "deed",
    "(take*|(<is>|be|been) dealt) [{bound:amount_of}] <damage>",
    lambda bound=SOME: happens(ev.DAMAGE, bound, card=ACTOR),
)
add(
    "deed",
    "deal* [{bound:amount_of}] <damage> to {card:target_kind}",
    lambda bound=SOME, *, card: happens(ev.DAMAGE, bound, card=card, by=ACTOR),
)
fixed("deed", "lose* [the game]", happens(ev.LOSE_GAME, player=ACTOR))
fixed("deed", "win* [the game]", happens(ev.LOSE_GAME, player=RIVAL))
fixed("deed", "(<is>|be) attacked [directly]", happens(ev.ATTACK, card=A_CARD, other=ACTOR))
fixed("deed", "(<is>|be) hit [directly]", happens(ev.HIT, card=A_CARD, other=ACTOR))
fixed("deed", "shuffle* <own> deck", happens(ev.SHUFFLE, player=ACTOR))
add(
    "deed",
    "(end*|finish* |(start*|begin*|enter*) @start) <own> {part}",
    lambda part, start=False: Happening((moment(ACTOR, part, not start),)),
)
add("deed", "{result} a (battle|fight)", lambda result: happens(ev.FOUGHT, player=ACTOR, flags=result))


@rule(
    "deed",
    "<attacks> [{other:attack_target}] [with {some}]",
    "(declare*|make*) a direct @direct attack",
    "(declare*|make*) {bound:quantity} attacks",
    "(declare*|make*) <own> {nth:ordinal} attack",
)
def player_attacks(
    other: Subject | None = None,
    some: Any = (A_CARD, None),
    direct: bool = False,
    bound: Bound | None = None,
    nth: int = 0,
) -> Happening:
    bound = (NTH, Fixed(nth)) if nth else bound or some[1]
    return happens(ev.ATTACK, bound, card=some[0], other=EITHER if direct else other, player=ACTOR)


@rule(
    "effect_kind",
    "[{classes}] <effect> [(of|on|from) {card:kind}] [LP other than a hand counter RP @plain]",
    "{card:kind} 's [{classes}] <effect>",
)
def effect_kind(classes: int = ev.BY_EFFECT, card: Subject | None = None, plain: bool = False) -> Happening:
    return happens(ev.USE, card=card, means=classes, unless=ev.BY_COUNTER if plain else 0)


fixed("effect_kind", "<counter_word>", happens(ev.USE, means=ev.BY_COUNTER))


@rule(
    "deed",
    "(use*|activate*|trigger*|resolve*|play*) [{bound:quantity}|another] {effect_kind} [(that (target~|would target)|targeting) {target:kind}]",
)
def uses(effect_kind: Happening, bound: Bound | None = None, target: Subject | None = None) -> Happening:
    if target is not None:
        return amend(effect_kind, kinds=ev.TARGET, card=target, other=effect_kind.events[0].card, by=ACTOR)
    return replace(amend(effect_kind, player=ACTOR), bound=None if bound == (qualities.AT_LEAST, ONE) else bound)


@rule("deed", "(use*|activate*) (a|an) {effect_kind} that would {threat}")
def uses_threat(effect_kind: Happening, threat: Happening) -> Happening:
    return amend(threat, means=effect_kind.events[0].means, by=ACTOR, would=True)


alternatives("deed")

# What an effect or an attack does

add("threat", "<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0]))
add(
    "threat",
    "remove* {some} from (the <field>|play)|(make|cause) {some} [to] leave the <field>",
    lambda some: happens(ev.LEAVE, some[1], card=some[0]),
)
add("threat", "target* {some}", lambda some: happens(ev.TARGET, some[1], card=some[0]))
add("threat", "<breaks> {shields}", same)

# Whole clauses

table(
    "helper",
    {"would": "would", "<has> [already]|did|already ?PAST": "past", "(<has>|did|do~) not [yet]|<has> never": "not"},
)
fixed("helper", "(is|are) about to", "would")


def with_helper(happening: Happening, helper: str) -> Happening:
    if helper == "would":
        return amend(happening, would=True)
    return replace(happening, negated=helper == "not", past=bool(helper))


def counts_cards(bound: Bound) -> bool:
    """Whether the bound asks how many, and not just whether there were any."""
    return bound[0] != NTH and bound not in (SOME, (qualities.AT_LEAST, ONE), (qualities.EXACTLY, Fixed(0)))


def require_own_events(happening: Happening) -> None:
    if any(pattern.other == SUBJECT for pattern in happening.events):
        raise Refusal('The cards that did that cannot be counted. Count the events: "... at least 2 times this turn".')


def with_rival(happening: Happening, subject: Who) -> Happening:
    """Fill in the player who is not the clause's subject."""
    rival = OPPONENT if subject == YOU else YOU if subject == OPPONENT or isinstance(subject, They) else ANYONE
    return replace(happening, events=swap(happening.events, RIVAL, rival))


@rule("event", "{some} (?PAST @past|?PRESENT) [{helper}] {actives}", "{some} <is> not @never {actives:passives}")
def card_event(
    some: tuple[Subject, Bound | None], actives: Happening, helper: str = "", never: bool = False, past: bool = False
) -> Happening | None:
    subject, bound = some
    if bound and actives.bound not in (None, (qualities.AT_LEAST, ONE), SOME):
        return None
    if bound and counts_cards(bound):
        require_own_events(actives)
    if (never or helper == "not") and isinstance(subject, Description):
        raise Refusal('That could be none of them, or just one. For none, write "no ... did".')
    filled = replace(actives, events=swap(actives.events, SUBJECT, subject), bound=bound or actives.bound)
    whose = subject.whose if isinstance(subject, Description) else YOU
    return with_rival(with_helper(filled, "not" if never else helper or ("past" if past else "")), whose)


add_event("{actives:passives}", lambda actives: card_event((LEFT_OUT, None), actives))
add_event("attacking|attacks", lambda: happens(ev.ATTACK, card=LEFT_OUT))


@rule("event", "({player}|(a|any|either) player) (?PAST @past|?PRESENT) [{helper}] {deeds}")
def player_event(deeds: Happening, player: Who = EITHER, helper: str = "", past: bool = False) -> Happening | None:
    filled = replace(deeds, events=for_player(deeds.events, player))
    return with_rival(with_helper(filled, helper or ("past" if past else "")), player)


@rule("event", "{shields} (?PAST @past|?PRESENT) [{helper}] ((<is>|be|been|get~) (<broken>|lost)|break*) [{details}]")
def shields_event(
    shields: Happening, helper: str = "", details: dict[str, Any] | None = None, past: bool = False
) -> Happening | None:
    happening = detailed(shields, details)
    return happening and with_rival(with_helper(happening, helper or ("past" if past else "")), ANYONE)


@rule("event", "{agent} [{helper}] {threat}")
def threat_event(
    agent: tuple[int, Who | None, Subject | None], threat: Happening, helper: str = ""
) -> Happening | None:
    if agent[0] == ev.BY_ANYTHING:
        return None
    return with_rival(with_helper(amend(threat, **by_agent(agent)), helper), agent[1] or ANYONE)


add_event(
    "(a|an) [{whose:side}|opponent 's @theirs] {effect_kind} <is> (used|activated)",
    lambda effect_kind, whose=ANYONE, theirs=False: amend(effect_kind, player=OPPONENT if theirs else whose),
)
add_event(
    "{whose} {part} (ends|(begins|starts) @start)",
    lambda whose, part, start=False: Happening((moment(whose, part, not start),)),
)
add_event(
    "an attack is declared [{other:attack_target}]", lambda other=None: happens(ev.ATTACK, card=A_CARD, other=other)
)
add_event(
    "(a|any|each) turn (ends|(begins|starts) @start)", lambda start=False: Happening((moment(EITHER, "", not start),))
)
add_event(
    "<opponent> (makes|forces) you [to] discard [a card]",
    lambda: happens(ev.DISCARD, card=A_CARD, player=YOU, by=OPPONENT),
)
add_event(
    "(<damage> (would be @would|is) dealt to {card:target_kind}|{card:target_kind} (would be @would|<is>) dealt <damage>) [{details}]",
    lambda card, would=False, details=None: detailed(happens(ev.DAMAGE, card=card, would=would), details),
    cost=1,
)
add_event(
    "{whose} <health> would (be reduced to|drop to|fall to|reach|hit) <nothing_left>",
    lambda whose: happens(ev.LOSE_GAME, player=whose, would=True, means=ev.BY_RULE),
)
add("events", "{a:event} [[,] (or [when|whenever]|and (when|whenever)) {b:events}]", lambda a, b=None: either(a, b))
