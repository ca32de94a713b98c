"""What cards cost to play."""

from dataclasses import replace

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import Happened
from ....engine.queries.conditions import Compare
from ....engine.queries.durations import Duration
from ....engine.queries.selectors import EITHER, THIS, YOU, Cards, Who
from ....engine.state import Amount, Change, Fixed, Pattern, Subject
from ...syntax import ALL, ANYONE, FREE, UNSTATED, Effects, While, kind_of, placed, side_of, times
from ..nouns.descriptions import Noun
from ..rulebook import add, add_changing, fixed, rule, same
from .stats import on

add(
    "price",
    "cost~ {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [to (play|cast)]",
    lambda amount, minus=False: times(amount, -1 if minus else 1),
)
add("price", "cost~ an <extra> {amount:counted} [<energy>] [to (play|cast)]", same)
add(
    "price",
    "cost~ (<fewer> @minus|more) by {amount:value}",
    lambda amount, minus=False: times(amount, -1 if minus else 1),
)
fixed("price", "cost~ (nothing|0 [<energy>]|no <energy>) [to play]|<is> free [to play]|<can> be played <free>", FREE)
add("priced", "{cards:one}|{cards:group}", lambda cards: (cards, False))
add(
    "priced",
    "[the|each|all] {noun} [that] {player} (play~|cast~)",
    lambda noun, player: (replace(noun.cards, whose=player), False),
)
add(
    "priced",
    "(the next {noun} [that] {player} (play~|cast~)|{player:whose} next {noun})",
    lambda noun, player: (replace(noun.cards, whose=player), True),
)


@rule("changing", "{priced} [{duration}] {price}")
def priced(priced: tuple[Subject, bool], price: Amount, duration: Duration = UNSTATED) -> Effects | None:
    cards, once = priced
    if cards == THIS:
        return on(THIS, Change(continuous.PRICE, price), duration=duration)
    if not isinstance(cards, Cards):
        return on(YOU, Change(continuous.PRICE, price, cards, once=True), duration=duration)
    if cards.zone not in (ALL.zone, t.HAND, t.FIELD):
        return None
    who = EITHER if cards.whose == ANYONE else cards.whose
    return on(
        who,
        Change(continuous.PRICE, price, replace(cards, zone=t.ANYWHERE, whose=ANYONE), once=once),
        duration=duration,
    )


@rule(
    "changing",
    "{cards:priced} cost~ {who:player} {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [to (play|cast)]",
)
def priced_for(cards: tuple[Subject, bool], who: Who, amount: Amount, minus: bool = False) -> Effects | None:
    whose = getattr(cards[0], "whose", YOU)
    if whose not in (ANYONE, who):
        return None
    return priced((placed(cards[0], whose=who), cards[1]), times(amount, -1 if minus else 1))


add_changing(
    "reduce (the cost of {cards:one}|{cards:possessor} cost) by {amount:counted}",
    lambda cards, amount: priced((cards, False), times(amount, -1)),
)

add_changing("{price}", lambda price: priced((THIS, False), price), cost=1)
add_changing("you <can> play <this> [from your hand] <free>", lambda: priced((THIS, False), FREE))


@rule("clause", "the first {noun} [that] {player} (play~|cast~) <each_turn> {price}")
def first_priced(noun: Noun, player: Who, price: Amount) -> Effects | None:
    none_yet = Compare(
        Happened(Pattern(ev.PLAY, kind_of(noun.cards), player=side_of(player))), qualities.EXACTLY, Fixed(0)
    )
    change = priced((replace(noun.cards, whose=player), False), price)
    return (While(none_yet, change),) if change and player != EITHER else None
