"""What cards cost to play."""

from dataclasses import replace

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.flow.choices import Together
from ....engine.queries import qualities
from ....engine.queries.conditions import Compare
from ....engine.queries.selectors import EITHER, THIS, YOU, Who
from ....engine.state import Amount, Change, Fixed, Subject
from ...syntax import (
    ANYONE,
    LEFT_OUT,
    Description,
    Effects,
    LookBack,
    Occurrence,
    Span,
    While,
    kind_of,
    placed,
    pool_of,
    times,
)
from ..nouns.descriptions import Noun
from ..rulebook import add, add_changing, fixed, rule, spelling
from .stats import on

FREE = Change(continuous.SET_COST, Fixed(0))


def difference(amount: Amount, minus: bool = False) -> Change:
    return Change(continuous.ADD_COST, times(amount, -1 if minus else 1))


spelling("to_play", "to (play|cast|summon)")
add(
    "price",
    "[may] cost~ [up to] {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [<to_play>]",
    difference,
)
add(
    "price",
    "cost~ an <extra> {amount:counted} [<energy>] [<to_play>]|cost~ (<fewer> @minus|more) by {amount:value}",
    difference,
)
add(
    "price",
    "cost~ [only|just] {number} [<energy>] [<to_play>]",
    lambda number: Change(continuous.SET_COST, Fixed(number)),
)
fixed("price", "cost~ (nothing|no <energy>) [<to_play>]|<is> free [<to_play>]|<can> be played <free>", FREE)
add("priced", "{cards:one}|{cards:group}", lambda cards: (cards, 0))
add(
    "priced",
    "your {noun} and <opponent> 's {theirs:noun}",
    lambda noun, theirs: (noun.cards, 0) if noun == theirs and noun.plural else None,
)
add(
    "priced",
    "[the|each|all] {noun} [that] ({player}|{player:players}) (play~|cast~|summon~)",
    lambda noun, player: played_by(noun, player, 0),
)
add(
    "priced",
    "([the] next [{several}] {noun} [that] {player} (play~|cast~|summon~)|{player:whose} next [{several}] {noun})",
    lambda noun, player, several=1: played_by(noun, player, several),
)


def played_by(noun: Noun, player: Who, uses: int) -> tuple[Subject, int] | None:
    """With `uses`, only the next so many."""
    if noun.cards.zone == t.HAND:  # every card is played from there
        noun = replace(noun, cards=replace(noun.cards, zone=None))
    if noun.cards.whose not in (ANYONE, player) or noun.random or (uses and noun.plural not in (None, uses > 1)):
        return None
    return replace(noun.cards, whose=player), uses


@rule("changing", "{priced} [{duration}] [each|all] {price}")
def priced(priced: tuple[Subject, int], price: Change, duration: Span | None = None) -> Effects | None:
    """Of cards that are at hand, a change to each. Of a sort of card, a change to what a player pays."""
    cards, uses = priced
    if not isinstance(cards, Description) or cards.within is not None or cards.zone in (t.HAND, t.DECK):
        return on(cards, price, duration=duration)
    if cards.zone not in (None, t.FIELD):
        return None
    word = continuous.OUTRIGHT if price.kind.sets else ""
    sort = replace(cards, zone=t.ANYWHERE, whose=ANYONE)
    change = Change(continuous.PRICE, price.amount, sort, word=word, once=uses > 0, spare_uses=max(uses - 1, 0))
    return on(EITHER if cards.whose == ANYONE else cards.whose, change, duration=duration)


@rule(
    "changing",
    "{cards:priced} cost~ {who:player} {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [<to_play>]",
)
def priced_for(cards: tuple[Subject, int], who: Who, amount: Amount, minus: bool = False) -> Effects | None:
    if getattr(cards[0], "whose", YOU) not in (ANYONE, who):
        return None
    return priced((placed(cards[0], whose=who), cards[1]), difference(amount, minus))


add_changing("{cards} {price}", lambda cards, price: on(cards, price) if is_unplayed(cards) else None, cost=1)
add_changing("{price}", lambda price: on(LEFT_OUT, price), cost=1)
add_changing("you <can> (play|cast|summon) <this> [from your hand] <free>", lambda: on(THIS, FREE))


def is_unplayed(cards: Subject) -> bool:
    parts = cards.parts if isinstance(cards, Together) else (cards,)
    return all(getattr(pool_of(part), "zone", None) in (t.HAND, t.DECK) for part in parts)


@rule(
    "clause",
    "the {ordinal} {noun} [that] {player} (play~|cast~) <each_turn> {price}",
    "{player:whose} {ordinal} {noun} <each_turn> {price}",
)
def nth_priced(ordinal: int, noun: Noun, player: Who, price: Change) -> Effects | None:
    played = LookBack(Occurrence(ev.PLAY, kind_of(noun.cards), player=player))
    is_next = Compare(played, qualities.EXACTLY, Fixed(ordinal - 1))
    cards = played_by(noun, player, 0)
    change = cards and priced(cards, price)
    return (While(is_next, change),) if change and player != EITHER else None
