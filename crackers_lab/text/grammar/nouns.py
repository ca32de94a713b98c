"""Players, zones, descriptions of cards, and the subjects made from them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ...engine import event_kinds as ev
from ...engine import qualities as q
from ...engine import selectors as s
from ...engine import terms as t
from ...engine.amounts import ONE, Fixed, StatOf
from ...engine.choices import Pick, Together, Top
from ...engine.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Controller, Role, Several, Who
from ...engine.tree import Amount, Subject, Test
from ..drafts import (
    ACTOR,
    ALL,
    ANYONE,
    IT,
    NO_ZONE,
    THE_SAME,
    THEY,
    Bare,
    EachSide,
    Other,
    Pronoun,
    kind_of,
    placed,
    plain_bound,
    two_meanings,
)
from ..refusals import Refusal
from .book import add, rule, same, spelling, table

spelling("is", "is|are|was|were")
spelling("has", "has|have|had")
spelling("fewer", "fewer|less|lower|smaller")
spelling("more", "more|higher|greater|larger")
spelling("field", "field|board|battlefield|table")
spelling("opponent", "(your|the|an) opponent|opponent|(the|your) (enemy|opposing|other) player|(the|your) enemy")
spelling("it", "it|he|she|they|him|her|them|<this>")
spelling("its", "its|his|her|their")
spelling("effect", "[card] (effect~|ability~)")

# Players

table("player", {"you|yourself": YOU, "<opponent>|target opponent": OPPONENT, "they|them|that player": THEY})
table("player", {"(each|every) player|(both|all) players|you and your opponent [each|both]|everyone|players": EITHER})
table(
    "player",
    {"[the] attacking player": Controller(Role(s.ATTACKER)), "[the] defending player": Controller(Role(s.DEFENDER))},
)
table("whose", {"the attacking player 's": Controller(Role(s.ATTACKER))})
table("whose", {"the defending player 's": Controller(Role(s.DEFENDER))})
table("players", {"they": THEY, "(both|all) players|you and your opponent [each|both]|players": EITHER})
add("player", "{of:possessor} (controller~|owner~ @owner)", lambda of, owner=False: Controller(of, owner))
table("whose", {"your [own]": YOU, "<opponent> 's": OPPONENT, "their [own]|that player 's": THEY})
table("whose", {"(each|either|any|a) player 's|both players 's": EITHER})
add("whose", "{of:possessor} (controller|owner @owner) 's", lambda of, owner=False: Controller(of, owner))
spelling("own", "(your|their) [own]")  # of the verb's subject
table("side", {"enemy|opposing|opponent": OPPONENT, "friendly|allied": YOU})

# Zones

table("zone_word", {"hand~": t.HAND, "[main] deck~|library": t.DECK, "<dump>": t.DUMP})
spelling("either_of", "(either|any|a) [player 's]")
spelling("each_of", "each [player 's]|(both|all) [players 's]")
add("zone", "{whose} {zone_word}", lambda whose, zone_word: None if whose == EITHER else Cards(zone_word, whose))
add("zone", "[the] {zone_word}", lambda zone_word: Cards(zone_word, ACTOR))
add("zone", "<either_of> {zone_word}", lambda zone_word: Cards(zone_word, EITHER))
add("zone", "<each_of> {zone_word}", lambda zone_word: Cards(zone_word, EITHER, (EachSide(),)))
add("zone", "the {side} {zone_word}", lambda side, zone_word: Cards(zone_word, side))
add("zone", "{field_zone}", same)
spelling("side_word", "<field>|fields|side~ [of the <field>]|<play_zone>")
add("field_zone", "{whose} <side_word>", lambda whose: None if whose == EITHER else Cards(t.FIELD, whose))
add("field_zone", "the <field>|play|either side [of the <field>]", lambda: Cards(t.FIELD, ANYONE))
add("field_zone", "(either|any|a) player 's <side_word>|either <field>", lambda: Cards(t.FIELD, EITHER))
add(
    "field_zone",
    "(each player 's|both players 's) <side_word>|(each|both) (side~ [of the <field>]|field~)",
    lambda: Cards(t.FIELD, EITHER, (EachSide(),)),
)


@dataclass(frozen=True)
class Noun:
    """A description of cards, and what its words say about how they are to be chosen."""

    cards: Cards = ALL
    plural: bool | None = None
    random: bool = False
    different_names: bool = False
    chooser: Who = ACTOR


def having(*tests: Test, plural: bool | None = None) -> Noun:
    return Noun(Cards(NO_ZONE, ANYONE, tests), plural)


def merge(a: Noun | None, b: Noun | None) -> Noun | None:
    """One description from two; None if they contradict each other."""
    if a is None or b is None:
        return a or b
    x, y = a.cards, b.cards
    if NO_ZONE != x.zone != y.zone != NO_ZONE or (x.within and y.within):
        return None
    sides = [whose for whose in dict.fromkeys((x.whose, y.whose)) if whose != ANYONE]
    if len(sides) > 1 and ACTOR in sides:
        sides.remove(ACTOR)
    if len(sides) > 1:
        return None
    cards = Cards(max(x.zone, y.zone), sides[0] if sides else ANYONE, x.tests + y.tests, x.within or y.within)
    return Noun(
        cards,
        b.plural if a.plural is None else a.plural,
        a.random or b.random,
        a.different_names or b.different_names,
        b.chooser if a.chooser == ACTOR else a.chooser,
    )


# Words before the noun

add("trait", '{TRAIT}|" {TRAIT} "', lambda trait: (q.Trait(trait[0]), trait[1]))
add("trait", "{keyword}|{keyword:sweep}", lambda keyword: (q.Trait(keyword), False))
add("quality", "{trait}", lambda trait: trait[0])
table("quality", {"token": q.Trait(t.TOKEN), "nontoken": q.Non(q.Trait(t.TOKEN))})
add("quality", "non {quality}", lambda quality: q.Non(quality))


def one_of(a: Test, b: Test) -> Test:
    return q.OneOf((a, *(b.tests if isinstance(b, q.OneOf) else (b,))))


add("qualities", "{quality}", same)
add("qualities", "{a:trait} [,] or (a|an) {b:quality}", lambda a, b: one_of(a[0], b) if a[1] is False else None)


@rule("qualities", "{a:quality} ([,] or|and / or) {b:quality}")
def either_quality(a: Test, b: Test) -> Test:
    if isinstance(a, q.Non):
        raise two_meanings('"Non-A or B"', 'neither: write "non-A non-B"', 'B, or not A: write "B or non-A"')
    return one_of(a, b)


add(
    "before",
    "{a:trait} and {b:trait}",
    lambda a, b: None if a[1] or b[1] else having(one_of(a[0], b[0]), plural=True),
)
add("qualities", "{a:quality} , {b:qualities}", lambda a, b: one_of(a, b) if isinstance(b, q.OneOf) else None)
add("before", "{qualities}", lambda qualities: having(qualities))
add("before", "different", lambda: Noun(different_names=True, plural=True))
add("before", "{side}", lambda side: Noun(Cards(NO_ZONE, side)))
add("before", "{stat_first}", lambda stat_first: having(stat_first))
add("headed", "different {noun:headed}", lambda noun: None if noun.plural else merge(having(Other()), noun))
table("before", {"other": having(Other()), "random": Noun(random=True)})
table("before", {"attacking": having(q.Doing(q.ATTACKING)), "defending": having(q.Doing(q.DEFENDING))})
table("before", {"battling": having(q.Doing(q.BATTLING)), "only|lone|sole": having(q.Doing(q.ALONE))})
table("extreme", {"highest|most|greatest": True, "lowest|least": False})
add("before", "{extreme} {stat}", lambda extreme, stat: having(q.Extreme(stat, extreme)))
add("before", "<strongest> @top|<weakest>", lambda top=False: having(q.Extreme(t.DEFENSE, top)))

# The noun

table("head", {"card": having(Bare(), plural=False), "cards": having(Bare(), plural=True)})
add("head", "{unit} [card|cards @many]", lambda unit, many=False: having(*unit[0], plural=unit[1] or many))
add("head", "token|tokens @many", lambda many=False: having(q.Trait(t.TOKEN), plural=many))
add(
    "head",
    "<spell_word> [card]|(<spells_word>|<spell_word> cards) @many",
    lambda many=False: having(q.Trait(t.SPELL), plural=many),
)
add("head", "{trait}", lambda trait: having(trait[0], plural=trait[1]))
add("head", "non {trait}", lambda trait: having(q.Non(trait[0]), plural=trait[1]))
add("head", "{a:trait} (or|and / or) {b:trait}", lambda a, b: having(one_of(a[0], b[0]), plural=b[1]))
add(
    "head",
    "{a:trait} or (a|an) {b:trait}",
    lambda a, b: having(one_of(a[0], b[0]), plural=False) if a[1] is False else None,
)
add(
    "head",
    "{a:trait} and {b:trait}",
    lambda a, b: None if False in (a[1], b[1]) else having(one_of(a[0], b[0]), plural=True),
)
add("head", "ally|allies @many", lambda many=False: Noun(Cards(NO_ZONE, YOU), many))
add("head", "enemy|enemies @many", lambda many=False: Noun(Cards(NO_ZONE, OPPONENT), many), cost=1)
add("name", "{NAME}", same, cost=1)
add("name", '" {NAME} [,|.] "', same)


@rule("head", "{name} [card|token @token|(cards|tokens @token) @many]")
def named(name: tuple[str, bool | None], many: bool = False, token: bool = False) -> Noun:
    return having(q.Named(name[0]), *[q.Trait(t.TOKEN)] * token, plural=many or name[1])


@rule("head", "(copy|copies @many) of ({name}|this [card|<unit_word>]|~|itself)", cost=1)
def copies(name: tuple[str, bool] | None = None, many: bool = False) -> Noun:
    return having(q.Named(name[0]) if name else q.SameName(THIS), plural=many)


# Words after the noun


@rule("after", "[that] {player} control* [on the <field>]", "under {player:whose} control")
def controlled(player: Who) -> Noun:
    return Noun(Cards(t.FIELD, player, (EachSide(),) * (player == EITHER)))


add("after", "[that] {player} <has> (on the <field>|in play)", controlled)
table("after", {"[that] you do not control": Noun(Cards(t.FIELD, OPPONENT)), "of yours": Noun(Cards(NO_ZONE, YOU))})
add("after", "[that <is>] (in|on|from) {zone}", lambda zone: Noun(zone))
add("after", "[that] {player} <has> in hand", lambda player: Noun(Cards(t.HAND, player)))
add("after", "([from] among|from) {pronoun}", lambda pronoun: among(pronoun))
table("after", {"at random|chosen at random|randomly": Noun(random=True)})
table("after", {"with different names|that have different names": Noun(different_names=True)})
add("after", "of {whose} (choice|choosing)|LP {whose} choice RP", lambda whose: Noun(chooser=whose))
table("after", {"LP (including|even) (this [card|one|<unit_word>]|itself|your own|yours) RP": Noun()})
add("after", "[that <is>] {doing}|that <is> {doing:quality}", lambda doing: having(doing))
add("after", "(with|that <has>|of) {feature}", lambda feature: having(feature))
add("after", "(with|that <has>) {a:feature} (and|, and) {b:feature}", lambda a, b: having(a, b))
add("after", "(with|that <has>) {a:feature} or {b:feature}", lambda a, b: having(one_of(a, b)))
add("after", "(without|with no|that (does|do) not have) {feature}", lambda feature: having(q.Non(feature)))
add("after", "(without|with no) {a:feature} or {b:feature}", lambda a, b: having(q.Non(a), q.Non(b)))
add("after", "there", lambda: among(Pronoun(plural=None, word="revealed")))
add("after", "that <is> (a|an) {qualities}", lambda qualities: having(qualities))
add("after", "that <is> not [a|an] ({qualities}|{qualities:doing})", lambda qualities: having(q.Non(qualities)))
add("after", "(named|called) {name}", lambda name: having(q.Named(name[0])))
add("after", "not named {name}", lambda name: having(q.Non(q.Named(name[0]))))
add("after", "[,] <except> ({one}|LB {one:group} RB)|LP <except> {one} RP", lambda one: having(q.OtherThan(one)))
add("after", "[,] <except> {exceptions}|LP <except> {exceptions} RP", lambda exceptions: having(*exceptions))
add("exceptions", "{trait} [(,|[,] and|[,] or) {rest:exceptions}]", lambda trait, rest=(): (q.Non(trait[0]), *rest))
add(
    "after",
    "[,] <except> {a:one} and ({b:one}|{b:group})",
    lambda a, b: having(q.OtherThan(a), q.OtherThan(b)),
    cost=1,
)
spelling("except", "other than|except [for]|besides|not (including|counting)|excluding")


def among(pronoun: Subject) -> Noun | None:
    if not isinstance(pronoun, Pronoun):
        return None
    return Noun(Cards(NO_ZONE, ANYONE, (), replace(pronoun, plural=None)))


def stat_is(stat: int, bound: tuple[int, Amount]) -> Test:
    return q.StatIs(stat, *plain_bound(*bound))


add("after", "(costing|that cost~) {bound} [<energy>]", lambda bound: having(stat_is(t.COST, bound)))
add("after", "whose {stat} <is> {bound}", lambda stat, bound: having(stat_is(stat, bound)))
add("stat_first", "{stat} {bound:plain_bound}|{bound:plain_bound} {stat}", stat_is)
add("stat_first", "{number} {stat} {op:or_so}", lambda number, stat, op: stat_is(stat, (op, Fixed(number))))
add("feature", "{stat_first}", same)
add(
    "feature",
    "[a|an] {stat} [of] {a:number} or {b:number}",
    lambda stat, a, b: one_of(*(q.StatIs(stat, q.EXACTLY, Fixed(n)) for n in (a, b))) if a + b > 1 else None,
)
add("feature", "[a|an] {stat} [of|that is] {bound}", stat_is)
add(
    "feature",
    "{bound:plain_bound} {a:stat} or {b:stat}",
    lambda bound, a, b: one_of(stat_is(a, bound), stat_is(b, bound)),
)
add("feature", "{keyword}|{keyword:sweep}", lambda keyword: q.Trait(keyword))
add("feature", "the {trait} (classification|designation|type|keyword|ability|label)", lambda trait: trait[0])
add("feature", "[a|an] {via:classes} (effect~|ability~)", lambda via: q.HasAbility(via))
table("feature", {"[a|an] <summoning_condition>": q.HasAbility(ev.BY_SUMMON)})
table("feature", {"[a|an|any] <effect>": q.HasAbility(ev.BY_EFFECT)})
add("feature", "[a|an|any] {marker} [on (it|them)]", lambda marker: q.HasMarker(marker))
add("feature", "the {extreme} {stat}", lambda extreme, stat: q.Extreme(stat, extreme))
add(
    "feature",
    "the same name as ({cards:one}|{cards:indefinite}|LB {cards:indefinite} RB)",
    lambda cards: q.SameName(pool_of(cards)),
)
THAT_CARD = Pronoun(plural=None, pointing=True)  # "the same" with no "as" may mean as each other, but not as this card
add("feature", "the same name", lambda: q.SameName(THAT_CARD), cost=1)
add("feature", "that name", lambda: q.SameName(IT))
add(
    "feature",
    "the same {stat} or <fewer>",
    lambda stat: q.StatIs(stat, q.AT_MOST, StatOf(Pronoun(plural=None), stat)),
    cost=1,
)
add("feature", "a different name (from|than) {one}", lambda one: q.Non(q.SameName(one)))
add(
    "after",
    "that share~ a name with ({cards:one}|{cards:indefinite})",
    lambda cards: having(q.SameName(pool_of(cards))),
)
table("relative", {"<fewer>": q.FEWER, "<more>": q.MORE, "equal|the same": q.EXACTLY})
table("relative", {"(equal|the same) or <fewer>|<fewer> or equal": q.AT_MOST})
table("relative", {"(equal|the same) or <more>|<more> or equal": q.AT_LEAST})


@rule("feature", "[a|an] {relative} {stat}", cost=1)
@rule("feature", "[a|an] {relative} {stat} (than|as|to) ({one}|{one:possessor})")
def relative_stat(relative: int, stat: int, one: Subject | None = None) -> Test:
    return q.StatIs(stat, relative, StatOf(one or (THAT_CARD if relative == q.EXACTLY else THE_SAME), stat))


def pool_of(cards: Subject) -> Subject:
    return cards.pool if isinstance(cards, Pick) else cards


table("doing", {"attacking": q.Doing(q.ATTACKING), "defending|being attacked": q.Doing(q.DEFENDING)})
table("doing", {"battling|fighting": q.Doing(q.BATTLING), "alone [on (your|the|its) <field>]": q.Doing(q.ALONE)})
table("doing", {"no longer on the <field>": q.Doing(q.GONE), "new this turn": q.Doing(q.FRESH)})
add("doing", "attacking {foe:target_kind}", lambda foe: q.Doing(q.ATTACKING, foe))
add("doing", "being attacked by {foe:kind}", lambda foe: q.Doing(q.DEFENDING, foe))
add("doing", "(battling|fighting) [with|against] {foe:kind}", lambda foe: q.Doing(q.BATTLING, foe))
table("after", {"that [<has>] [already] attacked this turn": having(q.Doing(q.HAS_ATTACKED))})
table("after", {"that (<has>|did) not attack* [yet] this turn": having(q.Non(q.Doing(q.HAS_ATTACKED)))})
table("after", {"[that] (entered (the <field>|play)|<is> played) this turn": having(q.Doing(q.FRESH))})

table("after", {"[that] you played this turn": Noun(Cards(t.FIELD, YOU, (q.Doing(q.FRESH),)))})
add("headed", "{head}", same)
add("headed", "{a:before} [,] {b:headed}", lambda a, b: None if a.plural and b.plural is False else merge(a, b))
add("afters", "{a:after} [{b:afters}]", lambda a, b=None: merge(a, b))
add("noun", "{a:headed} [{b:afters}]", lambda a, b=None: merge(a, b))
add("noun", "LB {noun} RB", same)


def owned(whose: Who, noun: Noun) -> Noun | None:
    return merge(Noun(Cards(NO_ZONE, whose)), noun)


add("owned", "{whose} {noun}", owned)
add("owned", "the {noun}", same)
add("any_noun", "{noun}|{whose} {noun}", lambda noun, whose=ANYONE: owned(whose, noun))

# One card that is already known

table("this", {"this [card|one|token|<unit_word>|<spell_word>]|~|itself|himself|herself": THIS})
add("this", "[the] <SELF>", lambda: THIS, cost=1)
table(
    "pronoun",
    {"it": IT, "him|her|he|she": Pronoun(personal=True), "them|they|those|these|both [of them]": Pronoun(plural=True)},
)
add("pronoun", "(that|those|these|said) [same] {headed}", lambda headed: pointed(headed))
add("pronoun", "the {noun:headed}", lambda noun: pointed(noun), cost=1)
table("pronoun", {"(the|that) (copy|duplicate)": Pronoun(word="created", pointing=True)})
table("pronoun", {"(the|those|these) (copies|duplicates)": Pronoun(word="created", plural=True, pointing=True)})
table("pronoun", {"the two (<units_word>|cards)": Several((Role(s.ATTACKER), Role(s.DEFENDER)))})
table("pronoun", {"(the|that) target": Pronoun(word="target", pointing=True)})
table("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})
for _word in "destroyed sacrificed discarded removed drawn revealed created played damaged affected triggering".split():
    table("participle", {_word: _word})
table(
    "participle",
    {
        "chosen|selected|targeted|picked": "chosen",
        "milled|sent|dumped": "sent",
        "killed|trampled|defeated": "destroyed",
    },
)
table("participle", {"returned|moved|added": "moved", "banished|exiled": "removed", "summoned|placed": "placed"})


def pointed(noun: Noun, word: str = "", nth: int = 0) -> Pronoun | None:
    if any(not isinstance(test, q.Trait | q.Named | Bare) for test in noun.cards.tests):
        return None
    return Pronoun(noun.cards, noun.plural, word, nth, pointing=True)


add("pronoun", "(the|that|those) [{nth:ordinal}] {word:participle} {noun:head}", pointed)
add("pronoun", "the {noun:head} [you|that <is>] {word:participle} [this way]", pointed)
table(
    "role", {"(the|that) (attacker|attacking <a_card>)|the <a_card> that attacked [it|this [card]]": Role(s.ATTACKER)}
)
table("role", {"(the|that) (defender|(defending|attacked) <a_card>|attack ['s] target)": Role(s.DEFENDER)})
table("role", {"the <a_card> (being attacked|it attacked|it is attacking)": Role(s.DEFENDER)})
table("role", {"the (other fighter|other <unit_word>)|its (foe|opponent)": Role(s.FOE)})
table("role", {"the <a_card> (it|this [<a_card>]) (battle*|fight*|is (battling|fighting)) [with]": Role(s.FOE)})
table("role", {"your (battling|attacking|attacked|defending) <a_card>": Role(s.OWN_FIGHTER)})
table("role", {"(the (enemy|opposing)|<opponent> 's) battling <a_card>": Role(s.ENEMY_FIGHTER)})
table(
    "role",
    {
        "the (card responsible|<a_card> that (destroyed|killed|damaged|beat|defeated) <it>)|its killer": Role(
            s.EVENT_OTHER
        )
    },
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
table(
    "possessor",
    {"its": IT, "his|her": Pronoun(personal=True), "their": Pronoun(plural=True), "(its|their) own": Role(s.FOCUS)},
)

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
    rest = replace(cards, tests=tuple(test for test in cards.tests if not isinstance(test, q.Extreme)))
    if len(rest.tests) == len(cards.tests):
        return cards
    return replace(cards, tests=tuple(replace(x, among=rest) if isinstance(x, q.Extreme) else x for x in cards.tests))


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
    if noun.plural or not any(isinstance(test, q.Extreme) or test == q.Doing(q.ALONE) for test in noun.cards.tests):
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
    lambda: Cards(NO_ZONE, ANYONE, (q.Unpicked(),), Pronoun(plural=True, word="revealed")),
)
add("group", "the rest of {pronoun}", lambda pronoun: Cards(NO_ZONE, ANYONE, (q.Unpicked(),), pronoun))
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
table("target", {"any target|anything|a target [of your choice]": Pick(Several((ALL, EITHER)), ONE, chooser=ACTOR)})
table("target", {"(a|any|target|either) player [of your choice]": Pick(EITHER, ONE, chooser=ACTOR)})
ENEMIES = (Cards(NO_ZONE, OPPONENT), OPPONENT)  # in a game with damage, a player is an enemy too
add(
    "target",
    "(an|any|target|one|a random @random) (enemy|foe) [of your choice]",
    lambda random=False: Pick(Several(ENEMIES), ONE, chooser=ACTOR, random=random),
)
table("target", {"(all|each|every) (enemy~|foe~)": Together(ENEMIES)})
add(
    "target",
    "(each|every) {noun} and player",
    lambda noun: Together((noun.cards, EITHER)) if is_unplaced(noun.cards) else None,
)
table("target", {"everything": Together((ALL, EITHER))})
add("target", "{a:group} and {b:player}|{a:player} and {b:cards}", lambda a, b: Together((a, b)))


@rule("target", "{cards:indefinite} or ([a|any] player|{player}) [of your choice]", "{player} or {cards:indefinite}")
def card_or_player(cards: Any, player: Who | None = None) -> Subject | None:
    if not isinstance(cards, Pick) or not isinstance(cards.pool, Cards):
        return None
    whose = player or (EITHER if cards.pool.whose == ANYONE else cards.pool.whose)
    return replace(cards, pool=Several((cards.pool, whose)))
