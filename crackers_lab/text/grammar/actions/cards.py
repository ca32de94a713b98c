"""Drawing, moving, playing, choosing and looking at cards."""

from dataclasses import replace
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.effects import moving, naming
from ....engine.effects.compound import If
from ....engine.effects.looking import Look, Select
from ....engine.effects.moving import ITS_OWNER, TO_DUMP, TO_HAND, Move, SetUnder
from ....engine.effects.naming import Declare
from ....engine.effects.players import Draw, DrawFound, Shuffle
from ....engine.effects.stealing import Steal
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import amounts, qualities
from ....engine.queries.amounts import ONE, Resource, StatOf, Sum
from ....engine.queries.conditions import Is
from ....engine.queries.qualities import Doing
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Controller, Several, Who
from ....engine.state import Amount, Effect, Fixed, Subject
from ...refusals import Refusal, once_guessed, two_meanings
from ...syntax import (
    ACTOR,
    ALL,
    ANYONE,
    FOR_GOOD,
    IT,
    SHOWN,
    THE_CHOICE,
    THE_SAME,
    THEY,
    Assumed,
    Bare,
    Closed,
    Description,
    Each,
    Effects,
    Event,
    NumberOf,
    OtherPlayer,
    Pronoun,
    Return,
    Searching,
    ThatMany,
    They,
    Toward,
    UpTo,
    When,
    for_player,
    holds,
    kind_of,
    map_pools,
    placed,
    pool_of,
    swap,
)
from ..amounts import this_way
from ..nouns.descriptions import Noun, merge
from ..nouns.subjects import is_unplaced, pick
from ..rulebook import add, add_action, fixed, rule, same, spelling, table
from ..times import next_moment, this_moment

THAT_MANY = ThatMany()
ALLOWANCE = Resource(amounts.ALLOWANCE, EITHER)
LOOKED_AT = replace(ALL, within=SHOWN)


def for_side(who: Who, effect: Effect) -> Effects:
    """An effect on ACTOR, as one that you do to a player or to each."""
    return (Each(None, (for_player(effect, THEY),)),) if who == EITHER else (swap(effect, ACTOR, who),)


def hand_size(whose: Who) -> Amount:
    return NumberOf(Description(t.HAND, whose))


def that_many_more(number: int, minus: bool = False) -> Amount:
    return Sum(THAT_MANY, Fixed(number), minus)


def measured(name: str, noun: str) -> None:
    """Add the ways to give an amount of something: "2 cards", "cards equal to ...", "as many cards as ..."."""
    add(name, f"{{amount:more_count}} {noun}|[a number of|an amount of] {noun} equal to {{amount:value}}", same)
    add(name, f"that (many|much) {noun} (plus|minus @minus) {{number}}", that_many_more)
    add(name, f"as (many|much) {noun} as {{amount:value}}", same)


measured("cards_amount", "card~")
add(
    "cards_amount",
    "(the same (number|amount) of|as many) cards [as] {doer:player} {word:participle} [this way]",
    lambda doer, word: this_way(word, doer=doer),
)
measured("health_amount", "<health>")
measured("energy_amount", "<energy>")
measured("damage_amount", "<damage>")
add("damage_amount", "{possessor} {stat} [as|in] <damage>", lambda possessor, stat: StatOf(possessor, stat))

# Drawing and discarding

add_action(
    "draw~ {amount:cards_amount} [from {owner:a_deck_of}]|draw~ {amount:more_counted}",
    lambda amount, owner=ANYONE: (Draw(amount, ACTOR) if owner == ANYONE else Toward(Draw(amount, ACTOR), owner),),
)
add_action(
    "draw~ [cards] until (you|they) have {number} [card~] [in <a_hand>]",
    lambda number: (Draw(Sum(Fixed(number), hand_size(ACTOR), True), ACTOR),),
)
add_action("draw~ another [one]", lambda: (Draw(ONE, ACTOR),), cost=1)
add_action(
    "draw~ [cards] until you have as many [cards] [in <a_hand>] as <opponent> [does|has]",
    lambda: (Draw(Sum(hand_size(OPPONENT), hand_size(YOU), True), ACTOR),),
)
add_action("draw~ up to {amount:cards_amount}", lambda amount: (UpTo((Draw(ONE, ACTOR),), amount),))
add_action(
    "draw~ {cards:top}",
    lambda cards: (Draw(cards.count, ACTOR),) if cards == Top(getattr(cards, "count", ONE), YOU) else None,
)


@rule("action", "draw~ {cards}", cost=1)
def draw_found(cards: Subject) -> Effects | None:
    """ "Draw a Pirate" is one at random. A plain "card" is the top one."""

    def from_deck(part: Subject) -> Subject:
        return replace(part, random=True) if isinstance(part, Pick) and not part.up_to and part.count else part

    parts = [
        from_deck(placed(part, t.DECK, ACTOR)) for part in (cards.parts if isinstance(cards, Together) else (cards,))
    ]
    for pool in map(pool_of, parts):
        if isinstance(pool, Description) and pool.within is None:
            if (pool.zone, pool.whose) not in ((t.DECK, ACTOR), (t.DECK, YOU)) or pool.tests == (Bare(),):
                return None
        elif not isinstance(pool, Description | Pronoun):
            return None
    return (DrawFound(Together(tuple(parts)) if len(parts) > 1 else parts[0]),)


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
        cards = map_pools(cards, lambda c: replace(c, tests=(*c.tests, Assumed())) if is_unplaced(c) else c)
    return placed(cards, t.HAND, ACTOR, only)


@rule("action", "[randomly @random] <discard> {cards} [from <own> hand @said]")
def discard(cards: Subject, random: bool = False, said: bool = False) -> Effects | None:
    if random:
        if not isinstance(cards, Pick):
            return None
        cards = replace(cards, random=True)
    if isinstance(cards, Top):
        return (Move(cards, TO_DUMP),)
    return (Move(from_hand(cards, said, only=True), moving.DISCARD),)


spelling("discard", "discard~|toss~|pitch~|ditch~|throw~ (away|out)")
add_action("discard~ from (it|<own> hand) {cards}", lambda cards: discard(cards, said=True))
add_action(
    "discard~ {count:counted} [at random @random]",
    lambda count, random=False: discard(Pick(ALL, count, chooser=ACTOR, random=random)),
)
add_action(
    "discard~ down to {number} [card~]",
    lambda number: discard(Pick(ALL, Sum(hand_size(ACTOR), Fixed(number), True), chooser=ACTOR)),
)
add_action(
    "(choose~|pick~) {cards:object} for (them|<opponent>) to discard",
    lambda cards: (Select(looked_at(cards)), Move(THE_CHOICE, moving.DISCARD)),
)
add_action("choose~ and discard~ {cards}|(choose~|pick~) {cards:indefinite} to discard", discard)
add_action(
    "(choose~|pick~) {cards:indefinite} to shuffle into {owner:a_deck_of}",
    lambda cards, owner: move(cards, moving.INTO_DECK, owner=owner),
)


@rule("clause", "[you] steal {cards}", "[you] (steal|take) {cards} and (put|add) (it|them) (into|in|to) your hand")
@rule("clause", "[you] take {cards}", cost=2)
def steal(cards: Subject) -> Effects | None:
    pool = pool_of(cards)
    from_their_hand = isinstance(pool, Description) and (pool.zone, pool.whose) == (t.HAND, OPPONENT)
    return (Steal(cards),) if from_their_hand and isinstance(cards, Pick) and cards.random else None


def looked_at(cards: Subject) -> Subject:
    """Cards with no zone named, taken to be among those just looked at."""
    return map_pools(cards, lambda c: replace(c, within=LOOKED_AT.within) if c.zone is None and not c.within else c)


# Moving cards


@rule("action", "(destroy~|kill~ [off]|slay~|blow~ up) {cards}")
def destroy(cards: Subject) -> Effects:
    """Off the field, a card can only be sent to the Dump."""
    parts = [pool_of(part) for part in (cards.parts if isinstance(cards, Together) else (cards,))]
    if all(isinstance(part, Top) or getattr(part, "zone", None) in (t.DECK, t.HAND) for part in parts):
        return (Move(cards, TO_DUMP),)
    return (Move(placed(cards, t.FIELD, only=True), moving.DESTROY),)


add_action("(sacrifice~|sac~|tribute~|offer~ [up]|give~ up) {cards}", lambda cards: sacrifice(cards))


def sacrifice(cards: Subject) -> Effects:
    own = placed(cards, t.FIELD, ACTOR, only=True)
    pool = pool_of(own)
    if isinstance(pool, Description) and pool.whose == OPPONENT:
        raise Refusal('A player can sacrifice only their own cards. Write "destroy" or "your opponent sacrifices".')
    return (Move(own, moving.SACRIFICE),)


add("source", "(from|out of) {zone}", lambda zone: zone.zone if zone.whose != OPPONENT else None)
fixed("source", "from outside the game", t.REMOVED)
table("owner", {"your": YOU, "<opponent> 's": OPPONENT, "the|a": ANYONE})
fixed("owner", "(its|their|his|her) ((owner|owners) 's|owners)", ITS_OWNER)
fixed("owner", "the other player 's", OtherPlayer())
table(
    "owner",
    {"the (enemy|opposing)|your opponents": OPPONENT, "their [own]|his": THEY, "that player 's": They(pointing=True)},
)
add("a_deck_of", "[{owner}] (deck~|library~|draw pile~)", lambda owner=ANYONE: owner)
add("destination", "(to|into|in) [{owner}] hand~", lambda owner=ANYONE: (TO_HAND, owner))
add("destination", "(to|into|in) [{owner}] (<dump>|<dumps>)", lambda owner=ANYONE: (TO_DUMP, owner))
add("destination", "(on|onto|to|at) [the] top [of ({owner:a_deck_of}|it)]", lambda owner=ANYONE: (moving.TO_TOP, owner))
add(
    "destination",
    "(on|onto|to|at) the bottom [of {owner:a_deck_of}]|(under|beneath) {owner:a_deck_of}",
    lambda owner=ANYONE: (moving.TO_BOTTOM, owner),
)
add("destination", "(to|into|in) {owner:a_deck_of}", lambda owner: (moving.INTO_DECK, owner))
spelling("put", "put~|place~|send~|return~|move~|bring~|add~|take~|bounce~")


def move(
    cards: Subject, how: int, source: int = t.ANYWHERE, order: str = "", owner: Who = ANYONE, back: bool = False
) -> Effects | None:
    if source != t.ANYWHERE and isinstance(pool_of(cards), Description | Several | Top):
        return None  # a description takes its own "from"
    if order:
        cards = Pick(cards, None, chooser=ACTOR, in_order=True, random=order == "random")
    effect = Move(cards, how, source)
    return (effect if owner in (ANYONE, ITS_OWNER) else Toward(effect, owner, back),)


@rule(
    "action",
    "((return~|bounce~|throw~|knock~|kick~) @back|toss~|put~|place~|send~|move~|bring~|add~|take~) {cards:object} [[right] back @back] [{source}] [back @back] {destination} [{order}]",
)
def send(cards: Subject, destination: tuple[int, Who], back: bool = False, **rest: Any) -> Effects | None:
    how, owner = destination
    if how == TO_HAND and not back and owner == YOU:  # "add a Deity to your hand" is never from the field unsaid
        cards = looked_at(cards)
    return move(cards, how, owner=owner, back=back, **rest)


add_action(
    "shuffle~ {cards:object} [{source}] [back @back] (into|in|to) {owner:a_deck_of}",
    lambda cards, **rest: move(cards, moving.INTO_DECK, **rest),
)
fixed("order", "in (any|the) order [you <want>|of your choice]", "any")
fixed("order", "in [a] random order", "random")
fixed("order", "in the same order", "")
add_action(
    "(put~|return~|place~) {cards:object} back [{order}]|return~ {cards:object} {order}|(rearrange~|reorder~) {cards} [in any order] @any_order",
    lambda cards, order="", any_order=False: put_back(cards, "any" if any_order else order),
)


def put_back(cards: Subject, order: str) -> Effects | None:
    """Only cards that were taken from the top of a Deck go back there unsaid."""
    pool = pool_of(cards)
    if isinstance(cards, Pronoun):
        cards = replace(cards, word=cards.word or "revealed")
    elif not isinstance(pool, Top) and not (isinstance(pool, Description) and isinstance(pool.within, Pronoun)):
        return None
    return move(cards, moving.TO_TOP, order=order)


add_action("(keep~ {cards:object}|grab~ {cards:pronoun})", lambda cards: move(looked_at(cards), TO_HAND))
add_action("(get~ back|retrieve~|recover~|reclaim~) {cards}", lambda cards: move(placed(cards, t.DUMP, ACTOR), TO_HAND))
add_action("(dump~|bury~|mill~) {cards:one}|(dump~|bury~) {cards:top}", lambda cards: move(cards, TO_DUMP))
add_action(
    "(put~|place~|set~|tuck~|slide~) {cards:object} [face up] (under|beneath|underneath) {above:cards}",
    lambda cards, above: (
        (SetUnder(cards, above),)
        if getattr(above, "count", ONE) == ONE and not isinstance(above, Description | Several)
        else None
    ),
)
add_action("remove~ {cards:top}", lambda cards: move(cards, moving.REMOVE))
add_action("bounce~ {cards}", lambda cards: move(cards, TO_HAND))
add_action(
    "(banish*|exile~) {cards} [{source}]|remove~ {cards} [{source}] from (the game|play)",
    lambda cards, source=t.ANYWHERE: move(cards, moving.REMOVE, source),
)
add_action(
    "shuffle~ [{whose} (deck|library)|the deck] [afterwards|afterward]",
    lambda whose=ACTOR: for_side(whose, Shuffle(ONE, ACTOR)),
)
add_action("shuffle~ it", lambda: (Shuffle(ONE, ACTOR),), cost=1)


@rule("action", "<put> {a:object} {first:destination} [,] (and|,) {b:object} {second:destination} [{order}]")
def send_two(a: Subject, first: tuple[int, Who], b: Subject, second: tuple[int, Who], order: str = "") -> Effects:
    return (send(a, first) or ()) + (send(b, second, order=order) or ())


# Onto the field

spelling(
    "free_words",
    "for free|for no (cost|<energy>)|at no cost|without (paying|spending) [(<its>|any) ] [<cost>]|ignoring <its> <cost>|regardless of [<its>] <cost>",
)
spelling("cost", "[<energy>] cost~|<energy>|<a_stat> [cost~]|for (it|them)")
spelling("free", "[,] <free_words>|LP <free_words> RP")
add(
    "place",
    "(in|into|to|on|onto) (a|an|one of your|your|each|any) [<empty>] <play_zone>",
    lambda: ANYONE,
)
add(
    "place",
    "(on|onto|to|in|into) {zone:field_zone}",
    lambda zone: None if zone.whose == EITHER else zone.whose,
)
add("place", "((on|onto|to|in|into) the <field>|(into|to) play) under {whose} control", same)
fixed(
    "place", "((on|onto|to|in|into) the <field>|(into|to) play) under (its|their) (owner|owners) 's control", ITS_OWNER
)
add("place", "(under {whose} control|(in|into) (one of|an <empty> one of) {whose} [<empty>] <play_zone>)", same)
add("place", "(straight|directly|right) {place}|(in|into|to) play (on|under) {place:whose} (side|control)", same)
add("place", "(in|into) its (place|<play_zone>)|in (that|the same) <play_zone>", lambda: ANYONE)


def deploy(
    cards: Subject,
    place: Who = ANYONE,
    source: int = t.ANYWHERE,
    played: bool = False,
    discount: int = -1,
    back: bool = False,
) -> Effects | None:
    """With no side named, a card comes onto the doer's field, but goes `back` to its owner's."""
    if source != t.ANYWHERE and isinstance(pool_of(cards), Description | Several | Top):
        return None
    from_both_sides = {getattr(pool_of(x), "whose", None) for x in getattr(cards, "parts", ())} == {YOU, OPPONENT}
    if place == Controller(IT, True) or (place == ANYONE and from_both_sides):
        place = ITS_OWNER
    effect = moving.Deploy(cards, played, discount, ACTOR if place == ANYONE else place, source)
    return (Return(effect) if back and place == ANYONE else effect,)


add_action(
    "(return~ @back|put~|place~|send~|move~|bring~|add~|take~) {cards:object} [back @back] [{source}] [back @back] {place} [<free>]",
    deploy,
)
add_action("[special|normal] summon~ {cards:object} [{source}|LP {source} RP] [{place}] [<free>]", deploy)


@rule(
    "dead",
    "({how_many}|all [of]) {noun:any_noun} <that_died> (this game|this turn @lately) [{more:afters}]",
    "({noun:any_noun}|the {noun}) <that_died> (this game|this turn @lately)",
)
def dead(
    noun: Noun, how_many: tuple[Amount | None, bool] | None = None, lately: bool = False, more: Noun | None = None
) -> Subject | None:
    """Those that are still in a Dump."""
    died = Description(t.DUMP, ANYONE, (Doing(qualities.DIED_THIS_TURN if lately else qualities.DEAD),))
    whole = merge(merge(noun, more), Noun(died))
    if how_many is None and noun.plural is False and not holds(noun.cards, qualities.Extreme):
        return None  # "the creature that died" is one that the text has spoken of
    if whole is None or (how_many is None and noun.plural):
        return whole.cards if whole else None
    return pick(whole, *(how_many or (ONE, False)))


spelling("that_died", "that [<has>] died")
add_action("(summon~|resummon~|revive~|resurrect~) {cards:dead} [{place}]|put~ {cards:dead} {place}", deploy)
add_action("(return~ @back|put~|add~) {cards:dead} {destination}", send)
add_action("resummon~ ({cards:pronoun}|{cards:this}) [{place}]", deploy)
add_action("return~ ({cards:pronoun}|{cards:this}) to life", lambda cards: deploy(cards, back=True))
add_action(
    "(revive~|resurrect~|reanimate~|bring~ back) {cards} [{source}] [{place}]",
    lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), **rest),
)
add_action(
    "bring~ {cards} back [{source}] [to life]",
    lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), back=True, **rest),
)


@rule(
    "action",
    "(play~|cast~) {cards:object} [{source}] [{place}] [<free> @free|[,] for {less:number} <fewer> [<energy>]|[,] [by] paying <its> <cost> @paying] [{late:source}]",
)
def play(
    cards: Subject, free: bool = False, less: int = 0, paying: bool = False, late: int | None = None, **rest: Any
) -> Effects | None:
    """A card of your choice is paid for. One that the text picks out is as often meant to be free."""
    picked_out = isinstance(cards, Top) or getattr(cards, "random", False) or holds(cards, qualities.Extreme)
    if not (free or less or paying) and (picked_out or getattr(pool_of(cards), "zone", None) == t.DECK):
        raise once_guessed(two_meanings("To play that card", 'add "for free"', 'add "paying its cost"'))
    if late is not None:
        cards, rest["source"] = (placed(cards, late, ACTOR), t.ANYWHERE) if isinstance(cards, Pick) else (cards, late)
    return deploy(cards, played=True, discount=-1 if free else less, **rest)


@rule("action", "<swap> {this} with {cards:indefinite}")
def swap_places(this: Subject, cards: Subject) -> Effects | None:
    """With a card from your hand or Deck, if there is one."""
    pool = pool_of(cards)
    if not isinstance(pool, Description) or pool.zone not in (t.HAND, t.DECK) or pool.whose != YOU:
        return None
    away = Move(THIS, TO_HAND if pool.zone == t.HAND else moving.INTO_DECK)
    found = Is(THE_CHOICE, Description(pool.zone, YOU))
    return (
        (Select(cards), Closed((If(found, (away, moving.Deploy(THE_CHOICE, who=ACTOR))),)))
        if getattr(cards, "count", None) == ONE
        else None
    )


# Choosing and looking

add_action(
    "(choose~|pick~|select~|target~) {cards:object}",
    lambda cards: (Select(cards),) if isinstance(cards, Pick | Together) else None,
)
add_action(
    "(choose~|pick~|select~) {cards:target}", lambda cards: (Select(cards),) if isinstance(cards, Pick) else None
)


add_action("search~ {zone}", lambda zone: (Searching(zone),))
table("declared", {"a card|a card name": naming.CARD_NAME, "a <trait_word>": naming.TRAIT, "a number": naming.NUMBER})
add_action("(name~|declare~|guess~) {declared}", lambda declared: (Declare(declared, ACTOR),))
add_action(
    "(choose~|pick~) (a card name @name|a <trait_word>)",
    lambda name=False: (Declare(naming.CARD_NAME if name else naming.TRAIT, ACTOR),),
)
add_action(
    "(name~|declare~|choose~|pick~) a number [(up to|less than or equal to|from 0 to|no <more> than) {most:number}]",
    lambda most=-1: (Declare(naming.NUMBER, ACTOR, most),),
)
add_action("(choose~|pick~) (a|target|either) player", lambda: (Select(Pick(EITHER, ONE, chooser=ACTOR)),))


@rule("action", "(search~|look~ through|dig~ through) {zone} [(or|and) {second:zone}] for {cards}")
def search(zone: Description, cards: Subject, second: Description | None = None) -> Effects | None:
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
        (Select(cards),) if isinstance(cards, Pick) and getattr(cards.pool, "zone", None) in (t.DECK, t.DUMP) else None
    ),
    cost=1,
)


@rule("action", "reveal~ cards from the top of {zone} until (you|they) (reveal~|find~|hit~|get~) {found:indefinite}")
def dig(zone: Description, found: Subject) -> Effects | None:
    if zone.zone != t.DECK or not isinstance(found, Pick) or found.count != ONE:
        return None
    return Look(Top(ONE, zone.whose, until=kind_of(found)), True), Select(looked_at(found))


@rule(
    "action",
    "((banish*|exile~|set~ aside) {cards}|remove~ {cards} from (the game|play)|set~ {cards} aside) until ({back:comeback})",
)
def banish_until(cards: Subject, back: When) -> Effects:
    """Until this card leaves is no time at all if it has left already."""
    steps: Effects = (Move(cards, moving.REMOVE), Closed((back, moving.Deploy(THE_SAME, who=ITS_OWNER))))
    if back.is_moment:
        return steps
    still_here = Is(THIS, Description(t.FIELD))
    if not isinstance(cards, Pick):
        return (Closed((If(still_here, steps),)),)
    return Select(cards), Closed((If(still_here, (Move(THE_CHOICE, moving.REMOVE), steps[1])),))


add("comeback", "<this> leaves (the <field>|play)", lambda: When((Event(ev.LEAVE, THIS),), once=FOR_GOOD))
add("comeback", "[the] end of [the|this] turn", lambda: this_moment(True, ""))
add("comeback", "[{edge} of] {next}", lambda next, edge=False: next_moment(next, edge))
add_action("(look~|peek~) at up to {cards:top}", lambda cards: (Look(cards),))  # to see fewer gains nothing
add_action("((look~|peek~) at|check~|examine~) {cards}", lambda cards: (Look(cards),))
add_action(
    "(reveal~|show~|flip~ over|turn~ over) {cards} [from <own> hand @said] [to <opponent>]",
    lambda cards, said=False: (Look(from_hand(cards, said), True),),
)
add_action("flip~ {cards} (over|face up)", lambda cards: (Look(cards, True),))
add_action("show~ (you|them|<opponent>) {cards}", lambda cards: (Look(placed(cards, t.HAND, ACTOR), True),))
