"""Drawing, moving, playing, choosing and looking at cards."""

from dataclasses import replace
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.effects import moving
from ....engine.effects.looking import Look, Select
from ....engine.effects.moving import TO_DUMP, TO_HAND, Move
from ....engine.effects.players import Draw, Shuffle
from ....engine.effects.stealing import Steal
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import amounts
from ....engine.queries.amounts import ONE, Count, Resource, Sum
from ....engine.queries.durations import PERMANENT
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Controller, Several, Who
from ....engine.state import Amount, Fixed, Pattern, Subject
from ... import syntax
from ...refusals import Refusal
from ...syntax import ACTOR, ALL, ANYONE, NO_ZONE, Effects, placed
from ..nouns.descriptions import pool_of
from ..nouns.subjects import is_unplaced
from ..rulebook import add, add_action, fixed, rule, same, spelling, table
from ..times import next_moment, this_moment

THAT_MANY = syntax.ThatMany()
MOST_ASKED = 4
ALLOWANCE = Resource(amounts.ALLOWANCE, EITHER)
LOOKED_AT = replace(ALL, within=syntax.Pronoun(plural=None, word="revealed"))


def that_many_more(number: int, minus: bool = False) -> Amount:
    return Sum(THAT_MANY, Fixed(number), minus)


def measured(name: str, noun: str) -> None:
    """Add the ways to give an amount of something: "2 cards", "cards equal to ...", "as many cards as ..."."""
    add(name, f"{{amount:more_count}} {noun}|[a number of|an amount of] {noun} equal to {{amount:value}}", same)
    add(name, f"that (many|much) {noun} (plus|minus @minus) {{number}}", that_many_more)
    add(name, f"as (many|much) {noun} as {{amount:value}}", same)


measured("cards_amount", "card~")
measured("health_amount", "<health>")
measured("energy_amount", "<energy>")
measured("damage_amount", "<damage>")

# Drawing and discarding

add_action(
    "draw~ {amount:cards_amount} [from {owner:a_deck_of}]|draw~ {amount:more_counted}",
    lambda amount, owner=ANYONE: (
        Draw(amount, ACTOR) if owner == ANYONE else syntax.Toward(Draw(amount, ACTOR), owner),
    ),
)
add_action(
    "draw~ [cards] until (you|they) have {number} [card~] [in <a_hand>]",
    lambda number: (Draw(Sum(Fixed(number), Count(Cards(t.HAND, ACTOR)), True), ACTOR),),
)
add_action("mill~ ({amount:cards_amount}|{amount:counted})", lambda amount: (Move(Top(amount, ACTOR), TO_DUMP),))
add_action("mill~ {top}", lambda top: (Move(top, TO_DUMP),))
add_action(
    "mill~ {player} [for] {amount:counted} [card~]", lambda player, amount: (Move(Top(amount, player), TO_DUMP),)
)

# Objects that lean on what came before: "add one to your hand"
add("object", "{cards}", same)
add("object", "[up to @up_to] {count:counted}", lambda count, up_to=False: Pick(LOOKED_AT, count, up_to, ACTOR), cost=1)
fixed("object", "any number", Pick(LOOKED_AT, None, chooser=ACTOR))


def from_hand(cards: Subject, said: bool, only: bool = False) -> Subject:
    """The cards in the doer's hand, if no other zone is named."""
    if not said:
        cards = syntax.map_pools(
            cards, lambda c: replace(c, tests=(*c.tests, syntax.Assumed())) if is_unplaced(c) else c
        )
    return placed(cards, t.HAND, ACTOR, only)


@rule("action", "[randomly @random] discard~ {cards} [from <a_hand> @said]")
def discard(cards: Subject, random: bool = False, said: bool = False) -> Effects | None:
    if random:
        if not isinstance(cards, Pick):
            return None
        cards = replace(cards, random=True)
    if isinstance(cards, Top) or (isinstance(cards, Cards) and cards.within):
        return (Move(cards, TO_DUMP),)
    return (Move(from_hand(cards, said, only=True), moving.DISCARD),)


add_action(
    "discard~ {count:counted} [at random @random]",
    lambda count, random=False: discard(Pick(ALL, count, chooser=ACTOR, random=random)),
)
add_action(
    "discard~ down to {number} [card~]",
    lambda number: discard(Pick(ALL, Sum(Count(Cards(t.HAND, ACTOR)), Fixed(number), True), chooser=ACTOR)),
)
add_action(
    "(choose~|pick~) {cards:object} for (them|<opponent>) to discard",
    lambda cards: (Select(looked_at(cards)), Move(syntax.IT, moving.DISCARD)),
)
add_action("choose~ and discard~ {cards}", discard)


@rule("clause", "[you] steal {cards}", "[you] (steal|take) {cards} and (put|add) (it|them) (into|in|to) your hand")
@rule("clause", "[you] take {cards}", cost=2)
def steal(cards: Subject) -> Effects | None:
    pool = pool_of(cards)
    from_their_hand = isinstance(pool, Cards) and (pool.zone, pool.whose) == (t.HAND, OPPONENT)
    return (Steal(cards),) if from_their_hand and isinstance(cards, Pick) and cards.random else None


def looked_at(cards: Subject) -> Subject:
    """Cards with no zone named, taken to be among those just looked at."""
    return syntax.map_pools(
        cards, lambda c: replace(c, within=LOOKED_AT.within) if c.zone == NO_ZONE and not c.within else c
    )


# Moving cards

add_action("(destroy~|kill~|slay~) {cards}", lambda cards: (Move(placed(cards, t.FIELD, only=True), moving.DESTROY),))
add_action("(sacrifice~|tribute~|offer~ [up]|give~ up) {cards}", lambda cards: sacrifice(cards))


def sacrifice(cards: Subject) -> Effects:
    own = placed(cards, t.FIELD, ACTOR, only=True)
    pool = pool_of(own)
    if isinstance(pool, Cards) and pool.whose == OPPONENT:
        raise Refusal('A player can sacrifice only their own cards. Write "destroy" or "your opponent sacrifices".')
    return (Move(own, moving.SACRIFICE),)


add("source", "from {zone}", lambda zone: zone.zone)
fixed("source", "from outside the game", t.REMOVED)
table("owner", {"your": YOU, "<opponent> 's": OPPONENT, "the|their|a|(its|their|his|her) (owner|owners) 's": ANYONE})
add("a_deck_of", "[{owner}] deck~", lambda owner=ANYONE: owner)
add("destination", "(to|into|in) [{owner}] hand~", lambda owner=ANYONE: (TO_HAND, owner))
add("destination", "(to|into|in) [{owner}] <dump>", lambda owner=ANYONE: (TO_DUMP, owner))
add("destination", "(on|onto|to|at) [the] top [of {owner:a_deck_of}]", lambda owner=ANYONE: (moving.TO_TOP, owner))
add(
    "destination",
    "(on|onto|to|at) the bottom [of {owner:a_deck_of}]|(under|beneath) {owner:a_deck_of}",
    lambda owner=ANYONE: (moving.TO_BOTTOM, owner),
)
add("destination", "(to|into|in) {owner:a_deck_of}", lambda owner: (moving.INTO_DECK, owner))
spelling("put", "put~|place~|send~|return~|move~|bring~|add~|take~|bounce~")


def move(cards: Subject, how: int, source: int = t.ANYWHERE, order: str = "", owner: Who = ANYONE) -> Effects | None:
    if source != t.ANYWHERE and isinstance(pool_of(cards), Cards | Several | Top):
        return None  # a description takes its own "from"
    if order:
        cards = Pick(cards, None, chooser=ACTOR, in_order=True, random=order == "random")
    effect = Move(cards, how, source)
    return (effect if owner == ANYONE else syntax.Toward(effect, owner),)


@rule(
    "action",
    "((return~|bounce~|throw~|knock~|kick~) @back|toss~|put~|place~|send~|move~|bring~|add~|take~) {cards:object} [back] [{source}] [back] {destination} [{order}]",
)
def send(cards: Subject, destination: tuple[int, Who], back: bool = False, **rest: Any) -> Effects | None:
    how, owner = destination
    if how == TO_HAND and back and owner == YOU:
        cards = placed(cards, NO_ZONE, YOU)
    if how == TO_HAND and not back and owner == YOU:  # "add a Deity to your hand" is never from the field unsaid
        cards = looked_at(cards)
    return move(cards, how, owner=owner, **rest)


add_action(
    "shuffle~ {cards:object} [{source}] [back] (into|in|to) {owner:a_deck_of}",
    lambda cards, **rest: move(cards, moving.INTO_DECK, **rest),
)
fixed("order", "in (any|the) order [you like|of your choice]", "any")
fixed("order", "in [a] random order", "random")
fixed("order", "in the same order", "")
add_action(
    "(put~|return~|place~) {cards:object} back [{order}]|(rearrange~|reorder~) {cards} [in any order] @any_order",
    lambda cards, order="", any_order=False: move(cards, moving.TO_TOP, order="any" if any_order else order),
)
add_action("keep~ {cards:object}", lambda cards: move(looked_at(cards), TO_HAND))
add_action("(get~ back|retrieve~|recover~|reclaim~) {cards}", lambda cards: move(placed(cards, t.DUMP, ACTOR), TO_HAND))
add_action("(dump~|bury~|mill~) {cards:one}", lambda cards: move(cards, TO_DUMP))
add_action("bounce~ {cards}", lambda cards: move(cards, TO_HAND))
add_action(
    "(banish*|exile~) {cards} [{source}]|remove~ {cards} [{source}] from (the game|play)",
    lambda cards, source=t.ANYWHERE: move(cards, moving.REMOVE, source),
)
add_action("shuffle~ [{whose} deck|the deck|it] [afterwards|afterward]", lambda whose=ACTOR: (Shuffle(ONE, whose),))


@rule("action", "<put> {a:object} {first:destination} [,] (and|,) {b:object} {second:destination} [{order}]")
def send_two(a: Subject, first: tuple[int, Who], b: Subject, second: tuple[int, Who], order: str = "") -> Effects:
    return (send(a, first) or ()) + (send(b, second, order=order) or ())


# Onto the field

spelling(
    "free_words",
    "for free|for no (cost|<energy>)|at no cost|without (paying|spending) [(<its>|any) ] [<cost>]|ignoring <its> <cost>|regardless of [<its>] <cost>",
)
spelling("cost", "[<energy>] cost~|<energy>|<stat> [cost~]|for (it|them)")
spelling("free", "[,] <free_words>|LP <free_words> RP")
add(
    "place",
    "(in|into|to|on|onto) (a|an|one of your|your|each|any) [<empty>] <play_zone>|under your control",
    lambda: ACTOR,
)
add(
    "place",
    "(on|onto|to|in|into) {zone:field_zone} [under your control]",
    lambda zone: ACTOR if zone.whose == ANYONE else None if zone.whose == EITHER else zone.whose,
)
add("place", "(under {whose} control|(in|into) (one of|an <empty> one of) {whose} [<empty>] <play_zone>)", same)
add("place", "(straight|directly|right) {place}|(in|into|to) play (on|under) {place:whose} (side|control)", same)
add("place", "(in|into) its (place|<play_zone>)|in (that|the same) <play_zone>", lambda: ACTOR)


def deploy(
    cards: Subject, place: Who = ACTOR, source: int = t.ANYWHERE, played: bool = False, discount: int = -1
) -> Effects | None:
    if source != t.ANYWHERE and isinstance(pool_of(cards), Cards | Several | Top):
        return None
    return (moving.Deploy(cards, played, discount, place, source),)


add_action(
    "<put> {cards:object} [back] [{source}] [back] {place} [<free>]|summon~ {cards:object} [{source}] [{place}] [<free>]",
    deploy,
)
add_action(
    "(revive~|resurrect~|reanimate~|bring~ back) {cards} [{source}] [{place}]",
    lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), **rest),
)
add_action(
    "bring~ {cards} back [{source}] [to life]", lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), **rest)
)


@rule(
    "action",
    "(play~|cast~) {cards:object} [{source}] [{place}] [<free> @free|[,] for {less:number} <fewer> [<energy>]|[,] [by] paying <its> <cost>] [{late:source}]",
)
def play(cards: Subject, free: bool = False, less: int = 0, late: int | None = None, **rest: Any) -> Effects | None:
    if late is not None:
        cards, rest["source"] = (placed(cards, late, ACTOR), t.ANYWHERE) if isinstance(cards, Pick) else (cards, late)
    return deploy(cards, played=True, discount=-1 if free else less, **rest)


# Choosing and looking

add_action(
    "(choose~|pick~|select~|target~) {cards:object}",
    lambda cards: (Select(cards),) if isinstance(cards, Pick | Together) else None,
)
add_action(
    "(choose~|pick~|select~) {cards:target}", lambda cards: (Select(cards),) if isinstance(cards, Pick) else None
)


@rule("action", "(search~|look~ through) {zone} [(or|and) {second:zone}] for {cards}")
def search(zone: Cards, cards: Subject, second: Cards | None = None) -> Effects | None:
    if not isinstance(cards, Pick | Together) or zone.tests:
        return None
    found = placed(cards, zone.zone, zone.whose, only=True)
    if second is not None:
        if not isinstance(cards, Pick) or not isinstance(found, Pick):
            return None
        found = replace(cards, pool=Several((found.pool, placed(cards.pool, second.zone, second.whose))))
    return (Select(found),)


add_action(
    "(take~|find~|fetch~|grab~) {cards}",
    lambda cards: (
        (Select(cards),) if isinstance(cards, Pick) and getattr(cards.pool, "zone", NO_ZONE) != NO_ZONE else None
    ),
    cost=1,
)


@rule("action", "reveal~ cards from the top of {zone} until (you|they) (reveal|find|hit|get) {found:indefinite}")
def dig(zone: Cards, found: Subject) -> Effects | None:
    if zone.zone != t.DECK or not isinstance(found, Pick) or found.count != ONE:
        return None
    return Look(Top(ONE, zone.whose, until=syntax.kind_of(found)), True), Select(looked_at(found))


@rule(
    "action",
    "((banish*|exile~|set~ aside) {cards}|remove~ {cards} from (the game|play)|set~ {cards} aside) until ({back:comeback})",
)
def banish_until(cards: Subject, back: syntax.When) -> Effects:
    return Move(cards, moving.REMOVE), syntax.Closed(
        (back, moving.Deploy(syntax.THE_SAME, who=Controller(syntax.THE_SAME, True)))
    )


add("comeback", "<this> leaves (the <field>|play)", lambda: syntax.When((Pattern(ev.LEAVE, THIS),), once=PERMANENT))
add("comeback", "[the] end of [the|this] turn", lambda: this_moment(True, ""))
add("comeback", "[{edge} of] {next}", lambda next, edge=False: next_moment(next, edge))
add_action("((look~|peek~) at|check~|examine~) {cards}", lambda cards: (Look(cards),))
add_action(
    "(reveal~|show~|flip~ over|turn~ over) {cards} [from <a_hand> @said] [to <opponent>]",
    lambda cards, said=False: (Look(from_hand(cards, said), True),),
)
add_action("show~ <player> {cards}", lambda cards: (Look(placed(cards, t.HAND, ACTOR), True),))
