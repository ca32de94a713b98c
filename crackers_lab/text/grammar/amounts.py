"""Numbers, bounds, and everything that can be counted."""

from dataclasses import replace

from ...engine import terms as t
from ...engine.flow.choices import IN_TYPE
from ...engine.queries import amounts, qualities
from ...engine.queries.amounts import ONE, Resource, Scaled, StatOf
from ...engine.queries.qualities import Extreme
from ...engine.queries.selectors import EITHER, THIS, YOU, Who
from ...engine.state import Amount, Fixed, Subject
from ..refusals import Refusal
from ..syntax import (
    ACTOR,
    ALL,
    ANYONE,
    Description,
    More,
    NumberOf,
    Pronoun,
    ThatMany,
    Unknown,
    VarietyOf,
    for_player,
    placed,
    pool_of,
    times,
)
from .nouns.descriptions import Noun
from .rulebook import add, fixed, rule, same, spelling, table

SOME = (qualities.MORE, Fixed(0))  # "one or more", which unlike "a" triggers once for them all
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
table("number", {word: number for number, word in enumerate(NUMBER_WORDS.split())} | {"twenty": 20})
add("number", "{NUMBER}", same)
add("number", "LP {NUMBER} RP", same, cost=1)
add("several", "{number}", lambda number: number if number > 1 else None)
add("counted", "{number}", lambda number: Fixed(number))
add("number", "LC {NUMBER} RC", same, cost=1)
add("counted", "LB {value} RB", same)
fixed("counted", "x", Unknown())
fixed("counted", "that (many|much)|the same (number|amount) of|an equal (number|amount) of", ThatMany())
add("count", "{counted}", same)
fixed("count", "a|an|a single", ONE)
spelling("extra", "additional|extra|more|bonus")
add("more_count", "{count} [<extra> @extra]", lambda count, extra=False: More(count) if extra else count)
add("more_counted", "{counted} [more @extra]", lambda counted, extra=False: More(counted) if extra else counted)
fixed("more_count", "another", ONE)
table("times", {"once": 1, "twice": 2, "thrice": 3})
add("times", "{number} time~", same)

# Bounds

table("or_so", {"or (<more>|above|over)|+": qualities.AT_LEAST, "or (<fewer>|below|under)": qualities.AT_MOST})
fixed("comparing", "at least|no <fewer> than|(<more> than or equal to|equal to or <more> than)", qualities.AT_LEAST)
fixed(
    "comparing", "at most|no <more> than|up to|(<fewer> than or equal to|equal to or <fewer> than)", qualities.AT_MOST
)
table("comparing", {"<more> than|over|above": qualities.MORE, "<fewer> than|under|below": qualities.FEWER})
fixed("comparing", "exactly|equal to|the same as", qualities.EXACTLY)
add("plain_bound", "{number} [{op:or_so}]", lambda number, op=qualities.EXACTLY: (op, Fixed(number)))
add("plain_bound", "(0 or 1|1 or 0)", lambda: (qualities.AT_MOST, ONE))
add("plain_bound", "{op:comparing} {number}", lambda op, number: (op, Fixed(number)))
add("bound", "{plain_bound}", same)
add("bound", "{op:comparing} {value}", lambda op, value: (op, value))

# How many there must be, where a bare number means at least that many.
add("quantity", "{number}", lambda number: quantity(None, number))
add("quantity", "{clear_quantity}", same)
add("clear_quantity", "{number} {op:or_so}|{op:comparing} {number}", lambda op, number: quantity(op, number))
add("clear_quantity", "(only|just) {number}", lambda number: (qualities.EXACTLY, Fixed(number)))
table("clear_quantity", {"a|an|any": (qualities.AT_LEAST, ONE), "no": (qualities.EXACTLY, Fixed(0))})


def quantity(op: int | None, number: int) -> tuple[int, Amount]:
    if op is None:
        return qualities.AT_LEAST if number else qualities.EXACTLY, Fixed(number)
    return SOME if (op, number) == (qualities.AT_LEAST, 1) else (op, Fixed(number))


# What a player can have a number of

spelling("empty", "empty|free|open|unoccupied|unused")
fixed("resource", "<health> [left|remaining]|remaining <health>", Resource(amounts.HEALTH, ACTOR))
fixed("measure", "<own_defense>", Resource(amounts.HEALTH, ACTOR))  # a player has no other
fixed("term", "your <own_defense>", Resource(amounts.HEALTH, YOU))
fixed("resource", "[unspent] <energy> [left|remaining]", Resource(amounts.ENERGY, ACTOR))
fixed(
    "resource",
    "(missing|broken) <health>|<health> missing|<empty> <health> zone~",
    Resource(amounts.MISSING_HEALTH, ACTOR),
)
fixed("resource", "<empty> <play_zone>|<play_zone> <empty>", Resource(amounts.FREE_ZONES, ACTOR))
add("measure", "{resource}", same)
add("measure", "{noun}", lambda noun: counting(noun, ACTOR))


def counting(noun: Noun, whose: Who = ANYONE) -> Amount | None:
    cards = placed(noun.cards, None, whose)
    if noun.random or noun.differ == IN_TYPE or noun.chooser != ACTOR or not isinstance(cards, Description):
        return None
    return VarietyOf(cards, amounts.NAME, False) if noun.differ else NumberOf(cards)


table("aspect", {"name~": amounts.NAME, "designation~": amounts.DESIGNATION})
add("aspect", "{stat}", same)
add(
    "measure",
    "{noun} (with|that <has>|of|that share~|sharing) (the same|a) {aspect}",
    lambda noun, aspect: variety(noun, aspect, True, ACTOR),
)
add("measure", "{noun} (with|of) different {aspect}", lambda noun, aspect: variety(noun, aspect, False, ACTOR))


def variety(noun: Noun, aspect: int, alike: bool = False, whose: Who = ANYONE) -> Amount:
    cards = placed(noun.cards, None, whose)
    assert isinstance(cards, Description)
    return VarietyOf(cards, aspect, alike)


# What "for each" and "the number of" can count

add("countable", "{noun}|of {noun:owned}|{noun:owned}", counting)
add(
    "countable",
    "{resource} [that] {player} (<has>|control~) [left|remaining]",
    lambda resource, player: for_player(resource, player),
)
add("countable", "[of] {whose} {resource}", lambda resource, whose: for_player(resource, whose))
add(
    "countable",
    "{resource} (on|in) {zone:field_zone}",
    lambda resource, zone: for_player(resource, EITHER if zone.whose == ANYONE else zone.whose),
)
fixed("countable", "unspent <energy>", Resource(amounts.ENERGY, YOU))
add("countable", "{side} {resource}", lambda resource, side: for_player(resource, side))
add(
    "countable",
    "<health> [that] {player} <is> missing [LP out of <full_health> RP]",
    lambda player: Resource(amounts.MISSING_HEALTH, player),
)
add("countable", "(different|distinct|unique) {aspect} (among|of) {noun:any_noun}", variety)
add(
    "countable",
    "(different|distinct|unique) {aspect} (in|on) {zone}",
    lambda aspect, zone: VarietyOf(zone, aspect, False),
)
add("countable", "{marker} [on ({cards:one}|{cards:group})]", lambda marker, cards=THIS: amounts.Markers(cards, marker))
add("countable", "{happened}", same)
add("marker", "{any_marker}", lambda any_marker: any_marker[0])


@rule(
    "countable",
    "({noun}|one) [that <is>|[that] {doer:player}] {word:participle} [to <the_dump>] <this_way>",
    "(one|{noun}) [{doer:player}] {word:participle}",
    "{word:participle} [{noun:head}]",
)
def this_way(word: str, noun: Noun = Noun(), doer: Who | None = None) -> Amount:
    """Cards that an earlier effect acted on."""
    done = Pronoun(word=word, plural=None, pointing=True, every=True, doer=doer)
    return NumberOf(replace(noun.cards, within=done))


spelling("this_way", "this way|in this way|by this [effect|card|<spell_word>]")
add("countable", "of {pronoun}", lambda pronoun: NumberOf(replace(ALL, within=pronoun)))
add("countable", "[one|of them] that (died|dies) [this way]", lambda: this_way("destroyed"))
add("per", "for each [one]", lambda: (ThatMany(), None), cost=1)
table("outcome", {"<health> (<broken>|lost)": "lost", "<health> (regained|gained|restored)": "regained"})
table("outcome", {"<energy> (spent|paid|lost)": "spent", "<energy> gained": "gained"})
table("outcome", {"<damage> (dealt|taken)": "damaged", "<damage> prevented": "prevented"})
table("outcome", {"<health> you <breaks>": "lost", "<energy> you (spent|paid)": "spent"})
add("countable", "{outcome} [this way]", lambda outcome: ThatMany(outcome))
fixed("countable", "heads", ThatMany("flipped"))
add("countable", "{marker} removed [this way]", lambda marker: ThatMany("marked"))


@rule("per", "[,] (for (each|every)|per) [{per:number}] {countable} [{cap}]")
def per(countable: Amount, per: int = 1, cap: tuple[int, bool] | None = None) -> tuple[Amount, tuple[int, bool] | None]:
    if per < 1:
        raise Refusal("Nothing can be counted in steps of 0.")
    return (countable if per == 1 else Scaled(countable, per=per)), cap


@rule("cap", "[,] {limit}", "LP {limit} RP")
def cap(limit: tuple[int, bool]) -> tuple[int, bool]:
    return limit


@rule(
    "limit",
    "([up] to a max [of]|[up] to a maximum [of]|max [.]|maximum [of]|up to|at most) [+ @bonus] {number} [total @total] [<a_stat>|<health>|<energy>|card~] [[in] total @total]",
)
def limit(number: int, total: bool = False, bonus: bool = False) -> tuple[int, bool]:
    """A most, and whether it is of the total rather than of the amount added."""
    return number, total and not bonus


# Values

add("value", "{term}", same)
add(
    "value",
    "{left:term} (plus|minus @minus) {right:term}",
    lambda left, right, minus=False: amounts.Sum(left, right, minus),
)
add("term", "{counted}", same)
add("term", "the (number|amount) of {countable}", same)
add("term", "the most {noun} with the same {aspect}", lambda noun, aspect: variety(noun, aspect, True))
add("term", "the [amount of] {outcome} [this way]", lambda outcome: ThatMany(outcome))
add("term", "the amount of {resource} [that] {player} <has>", lambda resource, player: for_player(resource, player))
add("term", "the difference between {a:term} and {b:term}", lambda a, b: difference(a, b))
add("term", "{possessor} [current] {stat}", lambda possessor, stat: StatOf(possessor, stat))
add("term", "their (total|combined) {stat}", lambda stat: StatOf(Pronoun(plural=True, pointing=True), stat))
add("term", "the {stat} of {one}", lambda one, stat: StatOf(one, stat))
add("term", "{whose} [current] {resource} [total|count]", lambda whose, resource: for_player(resource, whose))
add("term", "{whose} hand size", lambda whose: NumberOf(Description(t.HAND, whose)))
add("term", "{factor:times} {term}|double {term}|{factor:number} x {term}", lambda term, factor=2: times(term, factor))
add("value", "{term} (x|times) {number}", lambda term, number: None if isinstance(term, Fixed) else times(term, number))
add("term", "minus {term}", lambda term: times(term, -1))
add("value", "{term} (, at most {number}|LP at most {number} RP)", lambda term, number: at_most(term, number))
add(
    "value",
    "{term} divided by {number} [<rounding>|, rounded up @up]",
    lambda term, number, up=False: Scaled(term, per=number, round_up=up) if number else None,
)
add(
    "term",
    "half [of] {term} [<rounding>|(, rounded up|LP rounded up RP|rounded up) @up]",
    lambda term, up=False: Scaled(term, per=2, round_up=up),
)
spelling("rounding", "[,] rounded down|LP rounded down RP")
table("term", {"<allowance>": Resource(amounts.ALLOWANCE, EITHER), "the turn number": amounts.TurnNumber()})
table("term", {"(the|that) <damage>": ThatMany("damaged"), "the (named|chosen|declared) number": ThatMany("named")})
table(
    "term",
    {
        "(that|the same) (amount|number)": ThatMany(),
        "the (triggering amount|amount of the event)": amounts.EventAmount(),
    },
)
fixed("term", "the (result|roll|number rolled|die roll)|the result of the (roll|die)", ThatMany("rolled"))
table(
    "amount_word",
    {word: word for word in "rolled flipped lost regained gained spent marked damaged prevented named".split()},
)
add("term", "the [{nth:ordinal}] amount {word:amount_word}", lambda word, nth=0: ThatMany(word, nth))


def difference(a: Amount, b: Amount) -> Amount:
    """One of the two subtractions comes to 0."""
    return amounts.Sum(amounts.Sum(a, b, True), amounts.Sum(b, a, True))


def at_most(amount: Amount, most: int) -> Amount:
    return replace(amount, most=most) if isinstance(amount, Scaled) else Scaled(amount, most=most)


def limited(amount: Amount, most: int) -> Amount:
    """In "500 Power for each Beast, up to 3", the limit cannot be on the Power."""
    if isinstance(amount, Scaled) and amount.times and most % amount.times:
        raise Refusal(f"A limit is on the whole amount, so it must be a multiple of {abs(amount.times)} here.")
    return at_most(amount, most)


@rule("term", "the (total|combined|{extreme}) {stat} (of|among) ({cards:group}|{cards:pronoun}|{cards:indefinite})")
def stat_of_group(stat: int, cards: Subject, extreme: bool | None = None) -> Amount:
    return StatOf(
        pool_of(cards), stat, amounts.TOTAL if extreme is None else amounts.HIGHEST if extreme else amounts.LOWEST
    )


@rule("term", "the {stat} of {cards:indefinite}", "{cards:indefinite} 's {stat}")
def stat_of_extreme(stat: int, cards: Subject) -> Amount | None:
    """ "The Power of your strongest Cracker"."""
    pool = pool_of(cards)
    for test in pool.tests if isinstance(pool, Description) else ():
        if isinstance(test, Extreme) and test.stat == stat and isinstance(pool, Description):
            among = replace(pool, tests=tuple(other for other in pool.tests if other != test))
            return StatOf(among, stat, amounts.HIGHEST if test.highest else amounts.LOWEST)
    return None
