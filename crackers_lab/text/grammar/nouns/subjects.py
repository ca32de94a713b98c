"""The subjects made from a description: one known card, a choice or a group."""

from dataclasses import replace
from typing import Any

from ....engine import terms as t
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import selectors
from ....engine.queries.amounts import ONE
from ....engine.queries.qualities import ALONE, Doing, Extreme, Named, Trait, Unpicked
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Role, Several, Who
from ....engine.state import Amount, Fixed, Subject, Test
from ...refusals import Refusal
from ...syntax import ACTOR, ALL, ANYONE, IT, NO_ZONE, THEY, Bare, EachSide, Other, Pronoun, kind_of, placed
from ..rulebook import add, fixed, rule, same, spelling, table
from .descriptions import Noun, among, having, merge, owned, pool_of

spelling("is", "is|are|was|were")
spelling("has", "has|have|had")
spelling("fewer", "fewer|less|lower|smaller")
spelling("more", "more|higher|greater|larger")
spelling("field", "field|board|battlefield|table")
spelling("opponent", "(your|the|an) opponent|opponent|(the|your) (enemy|opposing|other) player|(the|your) enemy")
spelling("it", "it|he|she|they|him|her|them|<this>")
spelling("its", "its|his|her|their")
spelling("effect", "[card] (effect~|ability~)")

# One card that is already known

fixed("this", "this [card|one|token|<unit_word>|<spell_word>]|~|itself|himself|herself", THIS)
add("this", "[the] <SELF>", lambda: THIS, cost=1)
fixed("pronoun", "it", IT)
fixed("pronoun", "him|her|he|she", Pronoun(personal=True))
fixed("pronoun", "them|they|those|these|both [of them]", Pronoun(plural=True))
add("pronoun", "(that|those|these|said) [same] {headed}", lambda headed: pointed(headed))
add("pronoun", "the {noun:headed}", lambda noun: pointed(noun), cost=1)
fixed("pronoun", "(the|that) (copy|duplicate)", Pronoun(word="created", pointing=True))
fixed("pronoun", "(the|those|these) (copies|duplicates)", Pronoun(word="created", plural=True, pointing=True))
fixed("pronoun", "the two (<units_word>|cards)", Several((Role(selectors.ATTACKER), Role(selectors.DEFENDER))))
fixed("pronoun", "(the|that) target", Pronoun(word="target", pointing=True))
table("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})
for _word in "destroyed sacrificed discarded removed drawn revealed created played damaged affected triggering".split():
    table("participle", {_word: _word})
fixed("participle", "chosen|selected|targeted|picked", "chosen")
fixed("participle", "milled|sent|dumped", "sent")
fixed("participle", "killed|trampled|defeated", "destroyed")
table("participle", {"returned|moved|added": "moved", "banished|exiled": "removed", "summoned|placed": "placed"})


def pointed(noun: Noun, word: str = "", nth: int = 0) -> Pronoun | None:
    if any(not isinstance(test, Trait | Named | Bare) for test in noun.cards.tests):
        return None
    return Pronoun(noun.cards, noun.plural, word, nth, pointing=True)


add("pronoun", "(the|that|those) [{nth:ordinal}] {word:participle} {noun:head}", pointed)
add("pronoun", "the {noun:head} [you|that <is>] {word:participle} [this way]", pointed)
fixed(
    "role",
    "(the|that) (attacker|attacking <a_card>)|the <a_card> that attacked [it|this [card]]",
    Role(selectors.ATTACKER),
)
fixed("role", "(the|that) (defender|(defending|attacked) <a_card>|attack ['s] target)", Role(selectors.DEFENDER))
fixed("role", "the <a_card> (being attacked|it attacked|it is attacking)", Role(selectors.DEFENDER))
fixed("role", "the (other fighter|other <unit_word>)|its (foe|opponent)", Role(selectors.FOE))
fixed("role", "the <a_card> (it|this [<a_card>]) (battle*|fight*|is (battling|fighting)) [with]", Role(selectors.FOE))
fixed("role", "your (battling|attacking|attacked|defending) <a_card>", Role(selectors.OWN_FIGHTER))
fixed("role", "(the (enemy|opposing)|<opponent> 's) battling <a_card>", Role(selectors.ENEMY_FIGHTER))
fixed(
    "role",
    "the (card responsible|<a_card> that (destroyed|killed|damaged|beat|defeated) <it>)|its killer",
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
fixed("possessor", "(its|their) own", Role(selectors.FOCUS))

# Choices and groups


def each_side(cards: Cards) -> list[Cards]:
    tests = tuple(test for test in cards.tests if test != EachSide())
    return [replace(cards, whose=whose, tests=tests) for whose in (YOU, OPPONENT)]


def pick(noun: Noun | None, count: Amount | None = ONE, up_to: bool = False) -> Subject | None:
    if noun is None:
        return None
    if EachSide() in noun.cards.tests:
        return Together(tuple(pick(replace(noun, cards=x), count, up_to) or x for x in each_side(noun.cards)))
    return Pick(ranked(noun.cards), count, up_to, noun.chooser, noun.random, noun.different_names)


def ranked(cards: Cards) -> Cards:
    """The description with "the strongest" told among what."""
    rest = replace(cards, tests=tuple(test for test in cards.tests if not isinstance(test, Extreme)))
    if len(rest.tests) == len(cards.tests):
        return cards
    return replace(cards, tests=tuple(replace(x, among=rest) if isinstance(x, Extreme) else x for x in cards.tests))


table("how_many", {"a|an|any [one]|target|a single": (ONE, False), "any number of|as many": (None, False)})
add("how_many", "[exactly|any] {count:counted} [target]|a target", lambda count=ONE: (count, False))
add("how_many", "up to {count:counted} [target]", lambda count: (count, True))
add("indefinite", "{how_many} {noun}", lambda how_many, noun: pick(noun, *how_many))
add("indefinite", "{how_many} [of] {noun:owned}", lambda how_many, noun: pick(noun, *how_many))
add(
    "indefinite",
    "any number of {noun:owned}|any of {noun:owned} @one",
    lambda noun, one=False: pick(noun, ONE if one else None),
)
add(
    "indefinite",
    "(another [target] {noun}|another [one] of {noun:owned})",
    lambda noun: pick(merge(having(Other()), noun)),
)
table("elided", {"yours": YOU, "theirs": THEY, "<opponent> 's": OPPONENT})
add(
    "indefinite",
    "{how_many} of {elided}",
    lambda how_many, elided: pick(Noun(Cards(t.FIELD, elided)), *how_many),
    cost=1,
)
add("indefinite", "another of {elided}", lambda elided: pick(Noun(Cards(t.FIELD, elided, (Other(),)))), cost=1)
add(
    "indefinite",
    "{how_many} of each player 's {noun}",
    lambda how_many, noun: pick(merge(having(EachSide()), noun), *how_many),
)
add("indefinite", "a random one of {noun:owned}", lambda noun: pick(replace(noun, random=True)))
add("indefinite", "an opponent 's {noun}", lambda noun: None if noun.plural else pick(owned(OPPONENT, noun)))
add(
    "indefinite",
    "{how_many} of {pronoun} [{afters}]",
    lambda how_many, pronoun, afters=None: pick(merge(among(pronoun), afters), *how_many) if among(pronoun) else None,
)
add("indefinite", "{noun} equal to {count:value}", pick)


@rule("indefinite", "{noun:owned}")
def the_only(noun: Noun) -> Subject | None:
    """ "The strongest enemy" is one card, which its effect's controller picks in a tie."""
    if noun.plural or not any(isinstance(test, Extreme) or test == Doing(ALONE) for test in noun.cards.tests):
        return None
    return pick(noun)


@rule(
    "indefinite",
    "{count:number} {noun} (,|LP) [at least] {part:number} of (which|them) [<is>|must be|being] [a|an] {quality} [RP]",
    "{count:number} {noun} [,|LP] including [at least] ({part:number}|a|an) {quality} [RP]",
)
def including(count: int, noun: Noun, quality: Test, part: int = 1) -> Subject | None:
    special, rest = pick(merge(noun, having(quality)), Fixed(part)), pick(noun, Fixed(count - part))
    return Together((special, rest)) if special and rest and part < count else None


def group(noun: Noun | None) -> Cards | None:
    return None if noun is None or noun.random or noun.different_names else ranked(noun.cards)


add("group", "(all|each|every) {noun}|(all [of]|each of|every one of|both of) {noun:owned}", group)
add("group", "{noun:any_noun}", lambda noun: group(noun) if noun.plural is not False else None)
add("group", "(all|each) of {x:pronoun}|LB {x:group} RB", same)
add(
    "group",
    "[all [of]] the (rest|others|other [one]|remaining cards|other cards) [of (them|the cards)]",
    lambda: Cards(NO_ZONE, ANYONE, (Unpicked(),), Pronoun(plural=True, word="revealed")),
)
add("group", "the rest of {pronoun}", lambda pronoun: Cards(NO_ZONE, ANYONE, (Unpicked(),), pronoun))
add("group", "{whose} [entire|whole] {zone_word}", lambda whose, zone_word: Cards(zone_word, whose))
add(
    "group",
    "{whose} {a:zone_word} and {b:zone_word}",
    lambda whose, a, b: Together((Cards(a, whose), Cards(b, whose))) if a != b else None,
)
add("group", "everything (on|in) {field_zone}", same)


@rule(
    "top",
    "the (top|bottom @bottom) [{count:counted}] card~ [(of|from|in) {zone}]",
    "{count:counted} card~ from the (top|bottom @bottom) of {zone}",
    "(a card|cards equal to {count:value}) from the (top|bottom @bottom) of {zone}",
)
def top(count: Amount = ONE, zone: Cards = Cards(t.DECK, ACTOR), bottom: bool = False) -> Subject | None:
    if zone.zone not in (t.DECK, t.DUMP):
        return None
    if EachSide() in zone.tests:
        return Together(tuple(Top(count, side.whose, zone.zone, bottom) for side in each_side(zone)))
    if zone.whose == EITHER:
        raise Refusal('Say whose: "your Deck", "your opponent\'s Deck" or "each Deck".')
    return Top(count, zone.whose, zone.zone, bottom)


add("top", "{whose} top [{count:counted}] card~", lambda whose, count=ONE: top(count, Cards(t.DECK, whose)))
add("simple", "{x:one}|{x:indefinite}|{x:group}|{x:top}|LB {x:cards} RB", same)
add("cards", "{simple}", same)


@rule("cards", "{a:simple} ([,] and|,) {b:cards}", cost=1)
def both(a: Subject, b: Subject) -> Subject | None:
    """A zone named after the last of several descriptions holds for them all."""
    parts = b.parts if isinstance(b, Together) else (b,)
    last = pool_of(parts[-1])
    if isinstance(last, Cards) and last.zone not in (NO_ZONE, t.FIELD) and (last.tests or isinstance(parts[-1], Pick)):
        a = placed(a, last.zone, last.whose) if is_unplaced(a) else a
    return Together((*(a.parts if isinstance(a, Together) else (a,)), *parts))


@rule("cards", "{a:simple} ([,] and|,) {b:cards}", cost=1)
def both_on_one_side(a: Subject, b: Subject) -> Subject | None:
    """In "a Beast and a Plant you control", the Beast may have to be yours too."""
    parts = b.parts if isinstance(b, Together) else (b,)
    last = pool_of(parts[-1])
    if isinstance(last, Cards) and last.zone == t.FIELD and last.whose != ANYONE and is_unplaced(a):
        return Together((placed(a, t.FIELD, last.whose), *parts))
    return None


def is_unplaced(cards: Subject) -> bool:
    """Whether the description names no zone and no side."""
    pool = pool_of(cards)
    return isinstance(pool, Cards) and (pool.zone, pool.whose, pool.within) == (NO_ZONE, ANYONE, None)


@rule("cards", "{a:indefinite} or {b:indefinite}", cost=1)
def either(a: Subject, b: Subject) -> Subject | None:
    if not (isinstance(a, Pick) and isinstance(b, Pick) and a.count == b.count == ONE and isinstance(b.pool, Cards)):
        return None
    return replace(b, pool=Several((placed(a.pool, b.pool.zone, b.pool.whose), b.pool)))


@rule("cards", "{a:indefinite} or [from] {zone}")
def either_zone(a: Subject, zone: Cards) -> Subject | None:
    """ "A Deity from your Deck or Dump"."""
    if not isinstance(a, Pick) or not isinstance(a.pool, Cards) or a.pool.zone in (NO_ZONE, zone.zone):
        return None
    whose = a.pool.whose if zone.whose == ACTOR else zone.whose
    return replace(a, pool=Several((a.pool, replace(a.pool, zone=zone.zone, whose=whose))))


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
add("target_kind", "{a:player} or {b:kind}|{a:kind} or {b:player}", lambda a, b: Several((a, b)))

add("target", "{x:cards}|{x:player}", same)
fixed("target", "any target|anything|a target [of your choice]", Pick(Several((ALL, EITHER)), ONE, chooser=ACTOR))
fixed("target", "(a|any|target|either) player [of your choice]", Pick(EITHER, ONE, chooser=ACTOR))
ENEMIES = (Cards(NO_ZONE, OPPONENT), OPPONENT)  # in a game with damage, a player is an enemy too
add(
    "target",
    "(an|any|target|one|a random @random) (enemy|foe) [of your choice]",
    lambda random=False: Pick(Several(ENEMIES), ONE, chooser=ACTOR, random=random),
)
fixed("target", "(all|each|every) (enemy~|foe~)", Together(ENEMIES))
add(
    "target",
    "(each|every) {noun} and player",
    lambda noun: Together((noun.cards, EITHER)) if is_unplaced(noun.cards) else None,
)
fixed("target", "everything", Together((ALL, EITHER)))
add("target", "{a:group} and {b:player}|{a:player} and {b:cards}", lambda a, b: Together((a, b)))


@rule("target", "{cards:indefinite} or ([a|any] player|{player}) [of your choice]", "{player} or {cards:indefinite}")
def card_or_player(cards: Any, player: Who | None = None) -> Subject | None:
    if not isinstance(cards, Pick) or not isinstance(cards.pool, Cards):
        return None
    whose = player or (EITHER if cards.pool.whose == ANYONE else cards.pool.whose)
    return replace(cards, pool=Several((cards.pool, whose)))
