"""What "if", "while" and a Summoning Condition can ask."""

from dataclasses import replace

from ...engine import event_kinds as ev, terms as t
from ...engine.effects import naming
from ...engine.effects.course import HEADS
from ...engine.queries import amounts, qualities
from ...engine.queries.amounts import ONE, Markers, Resource, Scaled, StatOf, Sum
from ...engine.queries.conditions import AnyOf, Is, Not
from ...engine.queries.qualities import ALONE, AT_LEAST, AT_MOST, EXACTLY, FEWER, MORE, Doing, Named, StatIs
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Who
from ...engine.state import Amount, Condition, Fixed, Node, Subject, Test, rewrite
from ..refusals import Refusal, two_meanings
from ..syntax import (
    ACTOR,
    ANYONE,
    IT,
    Actor,
    AsNamed,
    Bare,
    Description,
    Done,
    Earlier,
    LookBack,
    NumberOf,
    Occurrence,
    OfEitherPlayer,
    OnTurn,
    Other,
    Pronoun,
    SameResource,
    ThatMany,
    They,
    VarietyOf,
    all_of,
    compared,
    for_player,
    holds,
    kind_of,
    negated,
    placed,
    swap,
)
from .amounts import counting, quantity, this_way
from .events.happenings import A_CARD, Bound, detailed, happens
from .events.uses import happened
from .nouns.descriptions import Noun, having, merge
from .rulebook import add, add_fact, fixed, rule, same, table

ZERO = Fixed(0)
DEAD_CARD = replace(A_CARD, tests=(Doing(qualities.DEAD),))


def any_of(a: Condition, b: Condition) -> Condition:
    return AnyOf((a, *(b.parts if isinstance(b, AnyOf) else (b,))))


add("condition", "{fact}", same)
add("condition", "{a:fact} [,] (and|but) [if] {b:conjunction}", lambda a, b: all_of(a, b))
add("condition", "{a:fact} [,] or [if] {b:disjunction}", any_of)
add("conjunction", "{a:fact} [[,] and {b:conjunction}]", lambda a, b=None: all_of(a, b))
add("disjunction", "{a:fact} [[,] or {b:disjunction}]", lambda a, b=None: any_of(a, b) if b else a)
add_fact("LB {condition} RB|{condition:history}", same)
add_fact("it is not true that {condition:fact}", lambda condition: negated(condition))
add_fact(
    "{value} <is> [at] {bound}", lambda value, bound: None if isinstance(value, Fixed) else compared(value, *bound)
)

# What a player has

add("having", "{quantity:clear_quantity} {measure}", lambda quantity, measure: compared(measure, *quantity))
fixed("having", "[all] <full_health> <health>", compared(Resource(amounts.MISSING_HEALTH, ACTOR), EXACTLY, ZERO))


@rule("having", "{number} {measure}")
def bare_number(number: int, measure: Amount) -> Condition:
    """A bare number is a least, but not of what cards as often reward having little of."""
    in_hand = isinstance(measure, NumberOf) and measure.cards.zone == t.HAND and measure.cards.tests == (Bare(),)
    if number and (in_hand or (isinstance(measure, Resource) and measure.what == amounts.HEALTH)):
        raise two_meanings(f'"{number}"', f"{number} or more", f"exactly {number}, or {number} or fewer")
    return compared(measure, *quantity(None, number))


add("having", "{number} {op:or_so}", lambda number, op: compared(SameResource(ACTOR), op, Fixed(number)), cost=2)
add("having", "{number} {measure} {op:or_so}", lambda number, measure, op: compared(measure, op, Fixed(number)))
add("having", "another {noun}", lambda noun: at_least_one(counting(merge(having(Other()), noun) or noun, ACTOR)))
add("having", "{noun}", lambda noun: at_least_one(counting(noun, ACTOR)) if noun.plural else None, cost=1)
add("having", "{name}", lambda name: at_least_one(counting(having(Named(name[0])), ACTOR)), cost=1)
fixed("having", "(full|all [of] <own>) <health>", compared(Resource(amounts.MISSING_HEALTH, ACTOR), EXACTLY, ZERO))
fixed("having", "a full <field>", compared(Resource(amounts.FREE_ZONES, ACTOR), EXACTLY, ZERO))
fixed("having", "unspent <energy>", compared(Resource(amounts.ENERGY, ACTOR), AT_LEAST, ONE))
add("having", "none|exactly {number}", lambda number=0: compared(SameResource(ACTOR), EXACTLY, Fixed(number)), cost=2)
fixed("having", "an empty hand", compared(NumberOf(Description(t.HAND, ACTOR)), EXACTLY, ZERO))


def at_least_one(amount: Amount | None) -> Condition | None:
    return compared(amount, AT_LEAST, ONE) if amount else None


@rule("having", "(only|nothing but) {qualities} [<units_word>|cards]", "only {trait}")
def only(qualities: Test | None = None, trait: tuple[Test, bool] | None = None) -> Condition | None:
    test = trait[0] if trait else qualities
    assert test is not None
    return every(Description(None, ACTOR), test)


def every(cards: Description, test: Test) -> Condition:
    return Is(cards, replace(A_CARD, tests=(test,)))


def measured_for(measure: Amount, player: Who) -> Amount:
    """The other side of a comparison: "more cards in your hand than your opponent" has in theirs."""
    if isinstance(measure, NumberOf | VarietyOf):
        if not isinstance(measure.cards.whose, Actor | They) and measure.cards.whose != YOU:
            raise Refusal("Say what is counted for each player.")
        return replace(measure, cards=replace(measure.cards, whose=player))
    return for_player(measure, player)


@rule("having", "[[at least] {number}] (more|<fewer> @fewer) {measure} than {player} [do~|<has>|control~]")
def more_than(measure: Amount, player: Who, number: int = 0, fewer: bool = False) -> Condition:
    mine, theirs = measure, measured_for(measure, player)
    if number:
        return compared(Sum(theirs, mine, True) if fewer else Sum(mine, theirs, True), AT_LEAST, Fixed(number))
    return compared(mine, FEWER if fewer else MORE, theirs)


add(
    "fact",
    "{player:player} (<has>|control~) (more|<fewer> @fewer) {measure}",
    lambda player, measure, fewer=False: (
        for_player(more_than(measure, OPPONENT if player == YOU else YOU, fewer=fewer), player)
        if player in (YOU, OPPONENT)
        else None
    ),
    cost=2,
)
add(
    "having",
    "(the same number of|the same|exactly as (many|much)) {measure} as {player} [do~]",
    lambda measure, player: compared(measure, EXACTLY, measured_for(measure, player)),
)
add(
    "having",
    "at least as (many|much) {measure} as {player} [do~]",
    lambda measure, player: compared(measure, AT_LEAST, measured_for(measure, player)),
)


@rule("having", "an (even|odd @odd) number of {measure}")
def parity(measure: Amount, odd: bool = False) -> Condition:
    return compared(Sum(measure, Scaled(measure, times=2, per=2), True), EXACTLY, Fixed(int(odd)))


add("havings", "{a:having} [([,] and|,) [both] {b:havings}]", lambda a, b=None: all_of(a, b))
add("havings", "{a:having} or {b:having}", any_of, cost=1)
add("state", "[must|already|still|currently] (have|has) [got] [both] {havings}", same)
add("state", "[must|already|still|currently] control~ [both] {havings}", lambda havings: held_in(t.FIELD, havings))
add("state", "<is> holding {havings}", lambda havings: held_in(t.HAND, havings))
add(
    "state",
    "only (have|has|control~) {number} {measure}",
    lambda number, measure: compared(measure, EXACTLY, Fixed(number)),
)


def held_in(zone: int, condition: Condition) -> Condition:
    def place(node: Node) -> Node:
        unplaced = isinstance(node, Description) and node.zone is None and node.whose == ACTOR
        return replace(node, zone=zone) if unplaced else node  # type: ignore[call-arg]

    return rewrite(condition, place)


add("state", "(do|does) not have {having}", lambda having: negated(having))
add("state", "(do|does) not control {having}", lambda having: negated(held_in(t.FIELD, having)))
add(
    "state",
    "<is> (at|on|down to) {bound:plain_bound} <health>",
    lambda bound: compared(Resource(amounts.HEALTH, ACTOR), *bound),
)
add(
    "state",
    "<is> at {number} <health> {op:or_so}",
    lambda number, op: compared(Resource(amounts.HEALTH, ACTOR), op, Fixed(number)),
)
add("state", "<is> at full <health>", lambda: compared(Resource(amounts.MISSING_HEALTH, ACTOR), EXACTLY, ZERO))
add(
    "state",
    "<is> missing {quantity} <health>",
    lambda quantity: compared(Resource(amounts.MISSING_HEALTH, ACTOR), *quantity),
)
add("states", "{a:state} [[,] and {b:states}]", lambda a, b=None: all_of(a, b))
add("states", "{a:state} or {b:state}", any_of)


@rule("fact", "{player} {states}", "{player:players} {states}")
def player_fact(player: Who, states: Condition) -> Condition | None:
    if player != YOU and not holds(states, Actor | They):
        return None  # "they have no cards in your hand"
    if player == EITHER:
        both = all_of(for_player(states, YOU), for_player(states, OPPONENT))
        return both and OfEitherPlayer(both)
    return for_player(states, player)


add_fact(
    "(a|any|either) player {states}",
    lambda states: OfEitherPlayer(any_of(for_player(states, YOU), for_player(states, OPPONENT))),
)
add_fact("(neither|no) player {states}", lambda states: player_fact(EITHER, negated(states)))
add_fact(
    "(both players|you and <opponent>) (have|control) (the same|an equal) (number|amount) of {measure}",
    lambda measure: compared(measured_for(measure, YOU), EXACTLY, measured_for(measure, OPPONENT)),
)


@rule(
    "fact",
    "{player} [already] (had|<has> @now) (none|no <health>) [left] [to <breaks> @to_break|to begin with|already]",
    "there <is> (none|no <health>) [left] to <breaks>",
)
def had_none(player: Who = OPPONENT, now: bool = False, to_break: bool = False) -> Condition | None:
    if now and to_break:
        raise Refusal(
            'Say which Shields you mean: "had no Shields to break" before the hit, or "have no Shields" after.'
        )
    return None if now else Earlier(compared(Resource(amounts.HEALTH, player), EXACTLY, ZERO))


# What there is

add_fact("there <is> {having}", lambda having: swap(having, ACTOR, ANYONE) if not mentions_resource(having) else None)


def mentions_resource(condition: Condition) -> bool:
    return isinstance(getattr(condition, "left", None), Resource)


@rule(
    "fact",
    "{zone} (<has>|contain~|hold~) {quantity} {noun} [in it]",
    "{quantity} {noun} <is> (in|on) {zone}",
    "another @other {noun} <is> (in|on) {zone}",
)
def zone_holds(
    zone: Description, noun: Noun, quantity: Bound = (AT_LEAST, ONE), other: bool = False
) -> Condition | None:
    whole = merge(merge(Noun(zone), having(*([Other()] if other else []))), noun)
    amount = counting(whole) if whole else None
    return compared(amount, *quantity) if amount else None


add_fact(
    "{zone} (<has>|contain~) no duplicates", lambda zone: compared(VarietyOf(zone, amounts.NAME, True), AT_MOST, ONE)
)
add_fact(
    "{zone} (<has>|contain~) only {noun}",
    lambda zone, noun: Is(zone, kind_of(noun.cards)) if noun.plural and not zone.tests else None,
)
add_fact(
    "{zone} <is> [not @some] empty", lambda zone, some=False: compared(NumberOf(zone), MORE if some else EXACTLY, ZERO)
)


@rule(
    "fact",
    "([all [<full_health>] [of]] {whose} <play_zone>|{whose} <field>) <is> [all] [not @some] (full|filled|occupied)",
)
def full(whose: Who, some: bool = False) -> Condition:
    return compared(Resource(amounts.FREE_ZONES, whose), MORE if some else EXACTLY, ZERO)


add_fact(
    "{quantity} of {whose} <play_zone> <is> <empty>",
    lambda quantity, whose: compared(Resource(amounts.FREE_ZONES, whose), *quantity),
)
add_fact(
    "{whose} <health> <is> (at|down to) {bound:plain_bound}",
    lambda whose, bound: compared(Resource(amounts.HEALTH, whose), *bound),
)
add_fact("{whose} <health> <is> full", lambda whose: compared(Resource(amounts.MISSING_HEALTH, whose), EXACTLY, ZERO))
add_fact(
    "it is [not @no] {whose} {part}",
    lambda whose, part, no=False: Not(OnTurn(whose, part)) if no else OnTurn(whose, part),
)
add_fact("it is the {stage}", lambda stage: OnTurn(EITHER, stage))

# What a card is

add("being", "<is> (a|an) {noun}|<is> {noun}", lambda noun: kind_of(noun.cards))
add(
    "being",
    "<is> [also] ({test:qualities}|{test:doing})|<has> {test:feature}",
    lambda test: replace(A_CARD, tests=(test,)),
)
add(
    "sole",
    "(only|lone|sole) [{side}] <a_card> [[that] {side:player} (control~|<has>)] [(in|on) {zone:field_zone}]",
    lambda side=None, zone=None: side or (zone.whose if zone else ANYONE),
)


@rule("fact", "{card:one} <is> [not @no] (the|{whose}) {side:sole}")
def is_alone(card: Subject, side: Who, whose: Who = ANYONE, no: bool = False) -> Condition | None:
    """On its own side of the field."""
    side = whose if side == ANYONE else side
    alone = Is(card, Description(t.ANYWHERE, side, (Doing(ALONE),)))
    return None if side in (ANYONE, EITHER) or whose not in (ANYONE, side) else negated(alone) if no else alone


@rule("fact", "{card:one} <is> (the|{whose}) (only|lone|sole) {noun}", cost=1)
def is_the_only(card: Subject, noun: Noun, whose: Who = ANYONE) -> Condition | None:
    others = counting(merge(noun, having(qualities.OtherThan(card))) or noun, whose)
    is_one = Is(card, kind_of(placed(noun.cards, None, whose)))
    return all_of(is_one, compared(others, EXACTLY, ZERO)) if others else None


add("being", "(<is> [still]|remain~|stay~) (in|on) {zone}", lambda zone: zone)
table("being", {"<is> yours": Description(t.ANYWHERE, YOU), "<is> <opponent> 's": Description(t.ANYWHERE, OPPONENT)})
fixed("being", "<is> (the named card|named)", replace(A_CARD, tests=(AsNamed(naming.CARD_NAME),)))
add("being", "cost~ {bound} [<energy>]", lambda bound: replace(A_CARD, tests=(StatIs(t.COST, *bound),)))
fixed("being", "survive*|live~", Description(t.FIELD, ANYONE))
fixed("being", "(die*|<is> (<destroyed>|dead)) [this way|in that <battle>|as a result]", DEAD_CARD)
add_fact("{cards:one} {kind:being}", lambda cards, kind: Is(cards, kind))
add_fact(
    "{cards:one} <is> not ((a|an) {noun}|{test:qualities}|{test:doing})",
    lambda cards, noun=None, test=None: Not(Is(cards, kind_of((noun or having(test)).cards))),
)
add_fact(
    "{cards:one} (does not have|<has> no) {feature}",
    lambda cards, feature: Not(Is(cards, kind_of(having(feature).cards))),
    cost=1,
)
add_fact(
    "{whose} {resource} <is> {op:comparing} {other:whose}",
    lambda whose, resource, op, other: compared(for_player(resource, whose), op, for_player(resource, other)),
)
add_fact(
    "{card:this} is the last card in your hand",
    lambda card: is_the_only(card, Noun(Description(t.HAND, YOU, (Bare(),)))),
)
add_fact(
    "{player} (did|<has>) not (attack*|declare* an attack)",
    lambda player: compared(LookBack(Occurrence(ev.ATTACK, A_CARD, player=player)), EXACTLY, ZERO),
    cost=1,
)
add_fact("{cards:one} does not (die|get <destroyed>)", lambda cards: Not(Is(cards, DEAD_CARD)))
add_fact("{cards:one} <is> not (in|on) {zone}", lambda cards, zone: Not(Is(cards, zone)))
fixed("being", "<is> [still] (alive|in play|out)", Description(t.FIELD, ANYONE))
add_fact("{doing}", lambda doing: Is(IT, replace(A_CARD, tests=(doing,))), cost=1)
add_fact("{cards:group} [all] {kind:being}", lambda cards, kind: Is(cards, kind), cost=1)
add_fact(
    "(that|this|it) <destroys> (it|a <unit_word>|(the|that) <unit_word>)",
    lambda: Is(IT, DEAD_CARD),
)
add_fact(
    "{cards:one} <has> {quantity} {marker} [on it]|there <is> {quantity} {marker} on {cards:one}",
    lambda cards, quantity, marker: compared(Markers(cards, marker), *quantity),
)
add_fact(
    "{cards:group} <has> a (total|combined) {stat} of {bound}",
    lambda cards, stat, bound: compared(StatOf(cards, stat), *bound),
)


@rule("fact", "{quantity} [of] {noun:any_noun} (died|<is> trampled) [this way]", "any [of them] die*")
def died_this_way(quantity: Bound = (AT_LEAST, ONE), noun: Noun = Noun()) -> Condition:
    return done_this_way(quantity, noun, "destroyed")


@rule(
    "fact",
    "<this> was (played|summoned) [{details}]",
    "it was (played|summoned) {details}",
    "you (played|summoned|cast) <it> {details}",
)
def was_played(details: dict[str, object] | None = None) -> Condition | None:
    played = detailed(happens(ev.PLAY, card=THIS), details) if details else None
    amount = happened(played, amounts.THIS_TURN) if played else None
    return compared(amount, AT_LEAST, ONE) if amount else None


@rule(
    "fact",
    "{quantity} {noun} <is> {word:participle} [this way]",
    "{doer:player} {word:participle} {quantity} {noun} this way",
)
def done_this_way(quantity: Bound, noun: Noun, word: str, doer: Who | None = None) -> Condition:
    return compared(this_way(word, noun, doer), *quantity)


@rule("fact", "({quantity} of {pronoun}|either [of them]) {kind:being}")
def some_of_them(
    kind: Description, quantity: Bound = (AT_LEAST, ONE), pronoun: Subject = Pronoun(plural=True)
) -> Condition:
    return compared(NumberOf(replace(kind, zone=None, within=pronoun)), *quantity)


@rule("fact", "{first:every_fact} [,] and {player} (control|have) {quantity}")
def and_that_many(first: Is, player: Who, quantity: Bound) -> Condition | None:
    """ "Every Cracker you control is ..., and you control at least two"."""
    if not isinstance(first.cards, Description) or first.cards.whose != player:
        return None
    return all_of(first, compared(NumberOf(first.cards), *quantity))


add("every_fact", "{cards:group} {kind:being}", lambda cards, kind: Is(cards, kind))

# What the effect before came to

add_fact("({who:player}|it|a player) (do|does|did) [so]|that <is> done", lambda who=None: Done(who))
add_fact(
    "({who:player}|it) (do|does|did|can|could) not [do so]|that <is> not done|no one does",
    lambda who=None: Not(Done(who)),
)
add_fact("{who:player} (refuse~|decline~)", lambda who: Not(Done(who)))
FLIP, ROLL = ThatMany("flipped"), ThatMany("rolled")
add("coin", "heads|tails @tails", lambda tails=False: compared(FLIP, EXACTLY, Fixed(0 if tails else HEADS)))
add_fact("[(it|the coin) (is|lands [on]|comes up)|you (get|flip)] {coin}", same)
add_fact("you (get|flip) {bound:quantity} heads", lambda bound: compared(FLIP, *bound))
add_fact(
    "you (win|lose @tails) the (flip|toss)", lambda tails=False: compared(FLIP, EXACTLY, Fixed(0 if tails else HEADS))
)
fixed("fact", "both [coins|of them] (are|land [on]|come up) heads", compared(FLIP, AT_LEAST, Fixed(2)))
add("roll", "[a|an] {bound:plain_bound}", lambda bound: compared(ROLL, *bound))
add(
    "roll",
    "[a|an] {low:number} (-|—|to|through) {high:number}",
    lambda low, high: all_of(compared(ROLL, AT_LEAST, Fixed(low)), compared(ROLL, AT_MOST, Fixed(high))),
)
add("roll", "[a|an] {number} (or|,) {roll}", lambda number, roll: any_of(compared(ROLL, EXACTLY, Fixed(number)), roll))
add("roll", "[an] (even|odd @odd) [number]", lambda odd=False: parity(ROLL, odd))
add_fact("(you (roll|rolled|get)|(it|the result|the roll) is) {roll}", same)
