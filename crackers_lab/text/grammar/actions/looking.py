"""Choosing, naming, searching for and looking at cards."""

from dataclasses import replace

from ....engine import event_kinds as ev, terms as t
from ....engine.effects import moving, naming
from ....engine.effects.compound import If, May
from ....engine.effects.looking import Look, Select
from ....engine.effects.moving import ITS_OWNER, Move
from ....engine.effects.naming import Declare
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries.amounts import ONE
from ....engine.queries.conditions import Is
from ....engine.queries.selectors import EITHER, THIS, YOU, Several
from ....engine.state import Fixed, Subject
from ...syntax import (
    ACTOR,
    FOR_GOOD,
    THE_CHOICE,
    THE_SAME,
    Closed,
    Description,
    Effects,
    Occurrence,
    Pronoun,
    Rest,
    Searching,
    When,
    kind_of,
    placed,
)
from ..rulebook import add, add_action, rule, table
from ..times import next_moment, this_moment
from .cards import LOOKED_AT, from_hand, looked_at

add_action(
    "(choose~|pick~|select~|target~) {cards:object}",
    lambda cards: (Select(cards),) if isinstance(cards, Pick | Together) else None,
)
add_action(
    "(choose~|pick~|select~) {cards:target}", lambda cards: (Select(cards),) if isinstance(cards, Pick) else None
)


add_action("search~ {zone}", lambda zone: (Searching(zone),))
table(
    "declared",
    {"(a|1|one) card [name]": naming.CARD_NAME, "(a|1|one) <trait_word>": naming.TRAIT, "a number": naming.NUMBER},
)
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


add("comeback", "<this> leaves (the <field>|play)", lambda: When((Occurrence(ev.LEAVE, THIS),), once=FOR_GOOD))
add("comeback", "[the] end of [the|this] turn", lambda: this_moment(True, ""))
add("comeback", "[{edge} of] {next}", lambda next, edge=False: next_moment(next, edge))
add_action("(look~|peek~) at up to {cards:top}", lambda cards: (Look(cards),))  # to see fewer gains nothing
add_action("((look~|peek~) at|check~|examine~) {cards}", lambda cards: (Look(cards),))
add_action(
    "(reveal~|show~|excavate~|flip~ over|turn~ over) {cards} [from <own> hand @said] [to <opponent>]",
    lambda cards, said=False: (Look(from_hand(cards, said), True),),
)


@rule("clause", "scry {count:number}")
def scry(count: int) -> Effects:
    some, rest = Pick(LOOKED_AT, None, chooser=YOU), replace(LOOKED_AT, tests=(Rest(),))
    if count == 1:
        return Look(Top(ONE, YOU)), Closed((May((Move(Pronoun(word="viewed"), moving.TO_BOTTOM),)),))
    return (
        Look(Top(Fixed(count), YOU)),
        Move(some, moving.TO_BOTTOM),
        Move(Pick(rest, None, in_order=True), moving.TO_TOP),
    )


add_action("flip~ {cards} (over|face up)", lambda cards: (Look(cards, True),))
add_action("show~ (you|them|<opponent>) {cards}", lambda cards: (Look(placed(cards, t.HAND, ACTOR), True),))
