"""Drawing, discarding and moving cards."""

from dataclasses import replace
from typing import Any

from ....engine import terms as t
from ....engine.effects import moving
from ....engine.effects.looking import Select
from ....engine.effects.moving import ITS_OWNER, TO_DUMP, TO_HAND, Move, SetUnder
from ....engine.effects.players import Draw, DrawFound, Shuffle
from ....engine.effects.stealing import Steal
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import amounts, qualities
from ....engine.queries.amounts import ONE, Resource, StatOf, Sum
from ....engine.queries.selectors import EITHER, OPPONENT, YOU, Several, Under, Who
from ....engine.state import Amount, Effect, Fixed, Subject, walk
from ...refusals import Refusal
from ...syntax import (
    ACTOR,
    ALL,
    ANYONE,
    SHOWN,
    THE_CHOICE,
    THEY,
    Assumed,
    Bare,
    Description,
    Each,
    Effects,
    NumberOf,
    OtherPlayer,
    Pronoun,
    ThatMany,
    They,
    Toward,
    UpTo,
    for_player,
    holds,
    map_pools,
    placed,
    pool_of,
    swap,
)
from ..amounts import this_way
from ..nouns.subjects import is_unplaced
from ..rulebook import add, add_action, fixed, rule, same, spelling, table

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


measured("cards_amount", "[new] card~")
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
    "draw~ {amount:cards_amount} [from {owner:a_deck_of}]",
    lambda amount, owner=ANYONE: (Draw(amount, ACTOR) if owner == ANYONE else Toward(Draw(amount, ACTOR), owner),),
)
add_action(
    "draw~ [cards] until (you|they) have {number} [card~] [in <a_hand>]",
    lambda number: (Draw(Sum(Fixed(number), hand_size(ACTOR), True), ACTOR),),
)
add_action("draw~ {count:counted}", lambda count: (DrawFound(Pick(LOOKED_AT, count, chooser=ACTOR)),))
add_action("draw~ {amount:more_counted}", lambda amount: (Draw(amount, ACTOR),), cost=1)
add_action("draw~ another [one]", lambda: (Draw(ONE, ACTOR),), cost=1)
add_action(
    "draw~ [cards] until you have (as many|the same number of) [cards] [in <a_hand>] as <opponent> [does|has]",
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
        if not isinstance(part, Pick) or part.up_to or not part.count or getattr(part.pool, "within", None):
            return part
        return replace(part, random=True)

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
fixed("object", "all <several> [of them]", Pronoun(plural=True))
add("object", "[up to @up_to] {count:counted}", lambda count, up_to=False: Pick(LOOKED_AT, count, up_to, ACTOR), cost=1)
fixed("object", "any number", Pick(LOOKED_AT, None, chooser=ACTOR))


def from_hand(cards: Subject, said: bool, only: bool = False) -> Subject:
    """The cards in the doer's hand, if no other zone is named."""
    if not said:
        cards = map_pools(cards, lambda c: replace(c, tests=(*c.tests, Assumed())) if is_unplaced(c) else c)
    return placed(cards, t.HAND, ACTOR, only)


@rule("action", "[randomly @random] <discard> {cards} from (your|their|his) [own] hand @said", cost=1)
@rule("action", "[randomly @random] <discard> {cards}")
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
add_action("throw~ {cards:object} (away|out)", lambda cards: discard(cards) if pool_of(cards) != LOOKED_AT else None)
add_action(
    "discard~ (down to {number} [card~]|[cards] [from <own> hand] until (you|they) have {number} [card~] [in <a_hand>])",
    lambda number: discard(Pick(ALL, Sum(hand_size(ACTOR), Fixed(number), True), chooser=ACTOR)),
)
add_action(
    "(choose~|pick~) {cards:object} for (them|<opponent>) to (discard|throw away)",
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


@rule("action", "(destroy~|kill~ [off]|slay~|blow~ up|knock~ out) {cards}")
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
        cards = cards if getattr(pool_of(cards), "whose", ANYONE) == YOU else looked_at(cards)
    return move(cards, how, owner=owner, back=back, **rest)


@rule("unit_clause", "{clause:yours} , except {name}")
def except_named(clause: Effects, name: tuple[str, bool | None]) -> Effects | None:
    """Said of the step's one choice, wherever that stands."""
    picks = [node for node in walk(clause) if isinstance(node, Pick)]
    if len(picks) != 1 or not isinstance(pool := picks[0].pool, Description):
        return None
    return swap(clause, pool, replace(pool, tests=(*pool.tests, qualities.Non(qualities.Named(name[0])))))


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


add_action(
    "(keep~ {cards:object}|grab~ {cards:pronoun})",
    lambda cards: move(looked_at(cards), TO_HAND, t.DECK if isinstance(cards, Pronoun) else t.ANYWHERE),
)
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
add_action("detach~ {cards}", lambda cards: move(cards, TO_DUMP) if holds(cards, Under) else None)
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
