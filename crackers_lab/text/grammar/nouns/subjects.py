"""The subjects made from a description: one known card, a choice or a group."""

from dataclasses import replace
from typing import Any

from ....engine import terms as t
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import selectors
from ....engine.queries.amounts import ONE, Scaled
from ....engine.queries.qualities import ALONE, Doing, Extreme, Named, Trait
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Role, Several, Who
from ....engine.state import Amount, Fixed, Subject, Test
from ...refusals import Refusal
from ...syntax import (
    ACTOR,
    ALL,
    ANY_TARGET,
    ANYONE,
    IT,
    OWN,
    SHOWN,
    SUBJECT,
    THEY,
    Bare,
    Description,
    EachSide,
    Elided,
    Enemy,
    NumberOf,
    Other,
    Picked,
    Pronoun,
    Rest,
    TargetPlayer,
    holds,
    kind_of,
    placed,
    pool_of,
)
from ..rulebook import add, fixed, rule, same, spelling, table
from .descriptions import Noun, among, done_to, having, merge, owned

spelling("is", "is|are|was|were")
spelling("has", "has|have|had")
spelling("fewer", "fewer|less|lower|smaller")
spelling("more", "more|higher|greater|larger")
spelling("field", "field|board|battlefield|table|battle zone")
spelling(
    "opponent",
    "(your|the|an|each|any|target|that) (opponent|opp)|opponent|(the|your) (enemy|opposing) (player|hero)|(the|your) enemy",
)
spelling("it", "it|he|she|they|him|her|them|<this>")
spelling("its", "its|his|her|their")
spelling("effect", "[card] (effect~|ability~)")

# One card that is already known

fixed("this", "this [card|one|token|<unit_word>|<spell_word>]|~", THIS)
fixed("this", "itself|himself|herself", SUBJECT)
add("this", "[the] <SELF>", lambda: THIS, cost=1)
fixed("pronoun", "it", IT)
fixed("pronoun", "him|her|he|she", Pronoun(personal=True))
fixed("pronoun", "them|they|those|these|both [of them]", Pronoun(plural=True))
add("pronoun", "(that|(those|these) [two]|said) [same] {headed}", lambda headed: pointed(headed))
add("pronoun", "the {noun:headed}", lambda noun: pointed(noun), cost=1)
fixed("pronoun", "that one", Pronoun(pointing=True))
fixed("pronoun", "(the|that) (copy|duplicate)", Pronoun(word="created", pointing=True))
fixed("pronoun", "(the|those|these) (copies|duplicates)", Pronoun(word="created", plural=True, pointing=True))
fixed("pronoun", "the two (<units_word>|cards)", Several((Role(selectors.ATTACKER), Role(selectors.DEFENDER))))
fixed("pronoun", "(the|that) target", Pronoun(word="target", pointing=True))
table("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})
for _word in "destroyed sacrificed discarded removed revealed created played affected triggering current".split():
    table("participle", {_word: _word})
table("participle", {"drawn|drew": "drawn", "tributed": "sacrificed", "viewed|looked at": "viewed"})
table("participle", {"chosen|chose|selected|targeted|picked": "chosen", "damaged|dealt <damage>": "damaged"})
table("participle", {"milled|sent|dumped": "sent", "excavated": "revealed"})
fixed("participle", "killed|trampled|defeated", "destroyed")
table("participle", {"returned|moved|added": "moved", "banished|exiled": "removed", "summoned|placed": "placed"})


def pointed(noun: Noun, word: str = "", nth: int = 0, doer: Who | None = None) -> Pronoun | None:
    if noun.random or any(not isinstance(test, Trait | Named | Bare | Enemy) for test in noun.cards.tests):
        return None
    return Pronoun(noun.cards, noun.plural, word, nth, pointing=True, doer=doer)


add("pronoun", "(the|that|those) [{nth:ordinal}] {word:participle} {noun:head}", pointed)
add("pronoun", "the {noun:head} [[that] {doer:player}|that <is>] {word:participle} [this way]", pointed)
fixed(
    "role",
    "(the|that) (attacker|attacking <a_card>)|the <a_card> that attacked [it|this [card]]",
    Role(selectors.ATTACKER),
)
fixed("role", "(the|that) (defender|(defending|attacked) <a_card>|attack ['s] target)", Role(selectors.DEFENDER))
fixed("role", "the <a_card> (being attacked|it attacked|it is attacking)", Role(selectors.DEFENDER))
fixed("role", "the (other fighter|other <unit_word>)|(its|<this> 's) (foe|opponent)", Role(selectors.FOE))
fixed(
    "role",
    "the <a_card> [that] (it|this [<a_card>]) (battle*|fight*|is (battling|fighting)) [with]",
    Role(selectors.FOE),
)
fixed("role", "your (battling|attacking|attacked|defending) <a_card>", Role(selectors.OWN_FIGHTER))
fixed("role", "(the (enemy|opposing)|<opponent> 's) battling <a_card>", Role(selectors.ENEMY_FIGHTER))
fixed(
    "role",
    "the (card responsible|<a_card> that (destroyed|killed|damaged|beat|defeated) <it>)|its killer|(whatever|whoever) (destroyed|killed) <it>",
    Role(selectors.EVENT_OTHER),
)
spelling("a_card", "card|<unit_word>")
add("one", "{this}|{this:pronoun}|{this:role}", same)
add(
    "one",
    "{whose} {headed}",
    lambda whose, headed: None if headed.plural is not False else definite(owned(whose, headed)),
    cost=1,
)


def definite(noun: Noun | None) -> Pronoun | None:
    return pointed(noun) if noun else None


add("possessor", "({x:this}|{x:pronoun}|{x:role}) 's", same)
fixed("possessor", "its", IT)
fixed("possessor", "his|her", Pronoun(personal=True))
fixed("possessor", "their", Pronoun(plural=True))
fixed("possessor", "(its|their) own", OWN)

# Choices and groups


def each_side(cards: Description) -> list[Description]:
    tests = tuple(test for test in cards.tests if test != EachSide())
    return [replace(cards, whose=whose, tests=tests) for whose in (YOU, OPPONENT)]


def pick(noun: Noun | None, count: Amount | None = ONE, up_to: bool = False) -> Subject | None:
    if noun is None:
        return None
    if EachSide() in noun.cards.tests:
        return Together(tuple(pick(replace(noun, cards=x), count, up_to) or x for x in each_side(noun.cards)))
    return Pick(noun.cards, count, up_to, noun.chooser, noun.random, noun.differ)


add("indefinite", "any {noun}", lambda noun: None if noun.plural else pick(noun))
table("how_many", {"a|an|any one|a single": (ONE, False), "any number of|as many": (None, False)})
add("how_many", "[any] {count:counted}", lambda count: (count, False))
add(
    "indefinite",
    "exactly {count:counted} ({noun}|of {noun:owned})",
    lambda noun, count: pick(merge(having(Picked()), noun), count),
)


@rule("indefinite", "[a|another @other|[any|up to @up_to] {count:counted} [other @other]] target {noun}")
def targeted(noun: Noun, count: Amount = ONE, other: bool = False, up_to: bool = False) -> Subject | None:
    """A target is yours to choose, whoever then acts on it."""
    return pick(merge(noun, replace(having(*([Other()] if other else []), Picked()), chooser=YOU)), count, up_to)


add("how_many", "up to {count:counted}", lambda count: (count, True))
add("indefinite", "{how_many} {noun}", lambda how_many, noun: pick(noun, *how_many))
add("indefinite", "{how_many} [of] {noun:owned}", lambda how_many, noun: pick(noun, *how_many))
add(
    "indefinite",
    "any number of {noun:owned}|any of {noun:owned} @one",
    lambda noun, one=False: pick(noun, ONE if one else None),
)
add(
    "indefinite",
    "(another {noun}|another [one] of {noun:owned})",
    lambda noun: pick(merge(having(Other()), noun)),
)
table("elided", {"yours": YOU, "theirs": THEY, "<opponent> 's": OPPONENT})
add(
    "indefinite",
    "{how_many} of {elided}",
    lambda how_many, elided: pick(Noun(Description(t.FIELD, elided)), *how_many),
    cost=1,
)
add("indefinite", "another of {elided}", lambda elided: pick(Noun(Description(t.FIELD, elided, (Other(),)))), cost=1)
add(
    "indefinite",
    "{how_many} of each player 's {noun}",
    lambda how_many, noun: pick(merge(having(EachSide()), noun), *how_many),
)
add("indefinite", "{how_many} {afters}", lambda how_many, afters: off_field(afters, how_many), cost=2)
add(
    "indefinite",
    "one [of them] at random",
    lambda: pick(replace(among(Pronoun(plural=True)) or Noun(), random=True)),
    cost=1,
)
add("indefinite", "a random one of {noun:owned}", lambda noun: pick(replace(noun, random=True)))
add(
    "indefinite",
    "(an|another @other) opponent 's {noun}",
    lambda noun, other=False: (
        None if noun.plural else pick(merge(owned(OPPONENT, noun), having(Other()) if other else None))
    ),
)
add(
    "indefinite",
    "{how_many} of {pronoun} [{afters}]",
    lambda how_many, pronoun, afters=None: pick(merge(among(pronoun), afters), *how_many) if among(pronoun) else None,
)
add("indefinite", "{noun} equal to {count:value}", pick)


def off_field(noun: Noun, how_many: tuple[Amount | None, bool]) -> Subject | None:
    """ "One from your hand", where the noun can only be "card"."""
    whole = merge(having(Bare()), noun)
    return pick(whole, *how_many) if noun.cards.zone in (t.HAND, t.DECK, t.DUMP) else None


@rule("indefinite", "{noun:owned}", "the (1|one) {noun}")
def the_only(noun: Noun) -> Subject | None:
    """ "The strongest enemy" is one card, which its effect's controller picks in a tie."""
    if noun.plural or not any(isinstance(test, Extreme) or test == Doing(ALONE) for test in noun.cards.tests):
        return None
    return pick(noun)


@rule("indefinite", "({whose}|the) {count:number} {noun}")
def the_first_few(count: int, noun: Noun, whose: Who = ANYONE) -> Subject | None:
    """ "Your two lowest cost cards"."""
    return pick(owned(whose, noun), Fixed(count)) if noun.plural and holds(noun.cards.tests, Extreme) else None


@rule("cards", "({whose}|the) {a:extreme} and {b:extreme} {stat} {noun}")
def both_extremes(a: bool, b: bool, stat: int, noun: Noun, whose: Who = ANYONE) -> Subject | None:
    picks = [pick(merge(owned(whose, noun), having(Extreme(stat, highest)))) for highest in (a, b)]
    return Together(tuple(filter(None, picks))) if a != b and all(picks) else None


@rule(
    "indefinite",
    "{count:number} {noun} (,|LP) [at least] {part:number} of (which|them) [<is>|must be|being] [a|an] {quality} [RP]",
    "{count:number} {noun} [,|LP] including [at least] ({part:number}|a|an) {quality} [<unit_word>] [RP]",
)
def including(count: int, noun: Noun, quality: Test, part: int = 1) -> Subject | None:
    special, rest = pick(merge(noun, having(quality)), Fixed(part)), pick(noun, Fixed(count - part))
    return Together((special, rest)) if special and rest and part < count else None


def group(noun: Noun | None) -> Description | None:
    return None if noun is None or noun.random or noun.differ or noun.chooser != ACTOR else noun.cards


add("group", "(all|each|every) {noun}|(all [of]|each of|every one of|both of) {noun:owned}", group)
add("group", "{noun:any_noun}", lambda noun: group(noun) if noun.plural is not False else None)
add("group", "(all [of]|each of) {x:pronoun}|LB {x:group} RB", same)
add(
    "group",
    "[all [of]] the (rest|others|other [one]|remaining cards|other cards) [of (them|the cards)]",
    lambda: Description(None, ANYONE, (Rest(),), SHOWN),
)
add("group", "the rest of {pronoun}", lambda pronoun: Description(None, ANYONE, (Rest(),), pronoun))
add("group", "{whose} [entire|whole] {zone_word}", lambda whose, zone_word: Description(zone_word, whose))
add(
    "group",
    "{whose} {a:zone_word} and {b:zone_word}",
    lambda whose, a, b: Together((Description(a, whose), Description(b, whose))) if a != b else None,
)
add("group", "everything (on|in) {zone}", same)
add(
    "group",
    "any {noun}",
    lambda noun: group(noun) if noun.plural and (noun.cards.within or noun.cards.tests[1:]) else None,
)
add("kind", "(something|anything) {afters}", lambda afters: kind_of(afters.cards))
add("kind", "any {noun}", lambda noun: kind_of(noun.cards))
add(
    "group",
    "(all [the]|any) {word:participle} {noun}",
    lambda word, noun: group(merge(done_to(word, None), noun)) if noun.plural and word != "damaged" else None,
)
add("group", "(those|the ones) {afters}", lambda afters: group(merge(among(Pronoun(plural=True)), afters)), cost=1)
add("group", "the rest of {whose} deck", lambda whose: Description(t.DECK, whose))


@rule(
    "top",
    "the (top|bottom @bottom) [{count:counted}] card~ [(of|from|in) {zone}]",
    "{count:counted} card~ (from|off) the (top|bottom @bottom) of {zone}",
    "(a card|cards equal to {count:value}) from the (top|bottom @bottom) of {zone}",
)
def top(count: Amount = ONE, zone: Description = Description(t.DECK, ACTOR), bottom: bool = False) -> Subject | None:
    if zone.zone is None or zone.zone not in (t.DECK, t.DUMP):
        return None
    if EachSide() in zone.tests:
        return Together(tuple(Top(count, side.whose, zone.zone, bottom) for side in each_side(zone)))
    if zone.whose == EITHER:
        raise Refusal('Say whose: "your Deck", "your opponent\'s Deck" or "each Deck".')
    return Top(count, zone.whose, zone.zone, bottom)


add(
    "top",
    "the top half of {zone} [[,] rounded (down|up @up) [,]]",
    lambda zone, up=False: top(Scaled(NumberOf(zone), per=2, round_up=up), zone),
)
add("top", "{whose} top [{count:counted}] card~", lambda whose, count=ONE: top(count, Description(t.DECK, whose)))
add("simple", "{x:one}|{x:indefinite}|{x:group}|{x:top}|LB {x:cards} RB", same)
add("cards", "{simple}", same)


@rule("cards", "{a:simple} ([,] and|,) {b:cards}", cost=1)
def both(a: Subject, b: Subject) -> Subject | None:
    """A zone named after the last of several descriptions holds for them all."""
    parts = b.parts if isinstance(b, Together) else (b,)
    last = pool_of(parts[-1])
    if (
        isinstance(last, Description)
        and last.zone not in (None, t.FIELD)
        and (last.tests or isinstance(parts[-1], Pick))
    ):
        a = placed(a, last.zone, last.whose) if is_unplaced(a) else a
    return Together((*(a.parts if isinstance(a, Together) else (a,)), *parts))


@rule("cards", "{a:simple} ([,] and|,) {b:cards}", cost=1)
def both_on_one_side(a: Subject, b: Subject) -> Subject | None:
    """In "a Beast and a Plant you control", the Beast may have to be yours too."""
    parts = b.parts if isinstance(b, Together) else (b,)
    last = pool_of(parts[-1])
    if isinstance(last, Description) and last.zone == t.FIELD and last.whose != ANYONE and is_unplaced(a):
        return Together((placed(a, t.FIELD, last.whose), *parts))
    return None


def is_pair(cards: Subject) -> bool:
    if isinstance(cards, Together):
        return len(cards.parts) == 2
    return (isinstance(cards, Pick) and cards.count == Fixed(2)) or (isinstance(cards, Pronoun) and bool(cards.plural))


def is_unplaced(cards: Subject) -> bool:
    """Whether the description names no zone and no side."""
    pool = pool_of(cards)
    return isinstance(pool, Description) and (pool.zone, pool.whose, pool.within) == (None, ANYONE, None)


add(
    "group",
    "all others {afters}",
    lambda afters: group(merge(having(Other(), Elided(), plural=True), afters)),
)


@rule("cards", "{a:indefinite} or {b:indefinite}", cost=1)
def either(a: Subject, b: Subject) -> Subject | None:
    if not (
        isinstance(a, Pick) and isinstance(b, Pick) and a.count == b.count == ONE and isinstance(b.pool, Description)
    ):
        return None
    return replace(b, pool=Several((placed(a.pool, b.pool.zone, b.pool.whose), b.pool)))


@rule("cards", "{a:indefinite} or [from] {zone}")
def either_zone(a: Subject, zone: Description) -> Subject | None:
    """ "A Deity from your Deck or Dump"."""
    if not isinstance(a, Pick) or not isinstance(a.pool, Description) or a.pool.zone in (None, zone.zone):
        return None
    whose = a.pool.whose if zone.whose == ACTOR else zone.whose
    return replace(a, pool=Several((a.pool, replace(a.pool, zone=zone.zone, whose=whose))))


add("later_zone", "{zone}", same)
fixed("later_zone", "<field>", Description(t.FIELD, ANYONE))


@rule("cards", "{a:group} (and [in] {zone:later_zone}|, {between:zone} [,] and {zone:later_zone})", cost=1)
def several_zones(a: Subject, zone: Description, between: Description | None = None) -> Subject | None:
    """ "All creatures in your hand and Deck"."""
    if not isinstance(a, Description) or a.zone not in (t.HAND, t.DECK) or not a.tests:
        return None
    zones = [x for x in (between, zone) if x is not None]
    if any(x.whose not in (ACTOR, ANYONE, a.whose) or x.zone == a.zone for x in zones):
        return None
    return Together((a, *(replace(a, zone=x.zone) for x in zones)))


add(
    "listed",
    "{a:trait} [, {b:trait}] [,] and {c:trait}",
    lambda a, c, b=None: None if a[1] or c[1] else tuple(x[0] for x in (a, b, c) if x),
)
add(
    "listed",
    "{a:stat_first} [, {b:stat_first}] [,] and {c:stat_first}",
    lambda a, c, b=None: tuple(filter(None, (a, b, c))),
)


@rule("cards", "(a|an) [random @random] [{side}] {listed} [{head:unit}] [{afters}]", cost=2)
def one_of_each(
    listed: tuple[Test, ...], random: bool = False, side: Who = ANYONE, head: Any = None, afters: Noun | None = None
) -> Subject | None:
    """ "A Mech, Dragon and Pirate from your deck". But "a Mech and Dragon creature" may be one card."""
    if (head is not None) == isinstance(listed[0], Trait) or (head and head[1]):
        return None
    shared = merge(Noun(Description(None, side, head[0] if head else ()), random=random), afters)
    picks = [pick(merge(shared, having(test))) for test in listed] if shared else []
    return Together(tuple(filter(None, picks))) if picks else None


# Descriptions that a card may fit, and things that can be attacked or damaged

add("kind", "{x:one}|{x:indefinite}|{x:group}", lambda x: kind_of(x))
add(
    "kind",
    "{whose} {noun}",
    lambda whose, noun: kind_of(mine.cards) if noun.plural is False and (mine := owned(whose, noun)) else None,
    cost=1,
)
add("kind", "LB {kind} RB", same)
add("target_kind", "{x:kind}|{x:player} [directly]", same)
add("target_kind", "{a:player} or {b:kind}|{a:kind} or ({b:player}|[a] player)", lambda a, b=EITHER: Several((a, b)))

add("target", "{x:cards}|{x:player}", lambda x: None if x == TargetPlayer() else x)
fixed("target", "any target|anything [you <want>]|whatever you <want>|a target [of your choice]", ANY_TARGET)
fixed("target", "(a|any|target|either) (player|hero) [of your choice]", Pick(EITHER, ONE, chooser=ACTOR))
spelling("want", "want|like|choose|wish")
add(
    "target",
    "(each|every) {noun} and player",
    lambda noun: Together((noun.cards, EITHER)) if is_unplaced(noun.cards) else None,
)
fixed("target", "everything [, including (both|the) players]|(all|each|every) character~", Together((ALL, EITHER)))
fixed("target", "(all|each|every) other character~", Together((replace(ALL, tests=(Other(),)), EITHER)))
add("target", "(all|each|every) {side} character~", lambda side: Together((replace(ALL, whose=side), side)))
fixed("target", "a character", ANY_TARGET)
add("target", "{a:group} and {b:player}|{a:player} and {b:cards}", lambda a, b: Together((a, b)), cost=1)


@rule("target", "{cards:group} and (players|heroes)")
def with_their_players(cards: Subject) -> Subject | None:
    """In "all enemy creatures and players", the side is the players' too."""
    if not isinstance(cards, Description) or cards.zone not in (None, t.FIELD):
        return None
    return Together((cards, EITHER if cards.whose == ANYONE else cards.whose))


@rule(
    "target",
    "{cards:indefinite} or ([a|any] (player|hero)|{player}) [of your choice]",
    "{player} or {cards:indefinite}",
)
def card_or_player(cards: Any, player: Who | None = None) -> Subject | None:
    if not isinstance(cards, Pick) or not isinstance(cards.pool, Description) or cards.count != ONE:
        return None
    whose = player or (EITHER if cards.pool.whose == ANYONE else cards.pool.whose)
    return replace(cards, pool=Several((cards.pool, whose)))
