"""Putting cards onto the field, and playing them."""

from typing import Any

from ....engine import terms as t
from ....engine.effects import moving
from ....engine.effects.compound import If
from ....engine.effects.looking import Select
from ....engine.effects.moving import ITS_OWNER, TO_HAND, Move
from ....engine.effects.players import LoseEnergy
from ....engine.flow.choices import Pick, Top
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.conditions import Is
from ....engine.queries.qualities import Doing
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Controller, Several, Who
from ....engine.state import Amount, Fixed, Subject
from ...refusals import once_guessed, two_meanings
from ...syntax import ACTOR, ANYONE, IT, THE_CHOICE, Closed, Description, Effects, Pay, Return, holds, placed, pool_of
from ..nouns.descriptions import Noun, merge
from ..nouns.subjects import pick
from ..rulebook import add, add_action, fixed, rule, same, spelling
from .cards import send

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
    """In some games a card that an effect plays is paid for, and in others it is free."""
    if not (free or less or paying):
        raise once_guessed(two_meanings("To play that card", 'add "for free"', 'add "paying its cost"'))
    if late is not None:
        cards, rest["source"] = (placed(cards, late, ACTOR), t.ANYWHERE) if isinstance(cards, Pick) else (cards, late)
    return deploy(cards, played=True, discount=-1 if free else less, **rest)


@rule("action", "(play~|cast~) {cards:this} {source} (by paying|for) {price:number} <energy>")
def play_at_price(cards: Subject, source: int, price: int) -> Effects | None:
    """The price takes the place of the card's cost."""
    played = deploy(cards, source=source, played=True)
    return (Pay((LoseEnergy(Fixed(price), ACTOR, paid=True),), played),) if played else None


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
