"""What a player can be told to do. Each phrase's value is a tuple of effects, with ACTOR for who does it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...engine import amounts as a
from ...engine import card_effects as ce
from ...engine import event_kinds as ev
from ...engine import player_effects as pe
from ...engine import terms as t
from ...engine.amounts import ONE, Fixed, Resource
from ...engine.card_effects import Damage, Deploy, Look, MakeAttack, Mark, Move, Redirect, Select, TakeControl
from ...engine.changes import PERMANENT, Change, Duration
from ...engine.choices import Pick, Together, Top
from ...engine.law_kinds import MARKER
from ...engine.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Controller, Several, Who
from ...engine.tree import Amount, Subject
from ...engine.triggers import Pattern
from ..drafts import (
    ACTOR,
    ALL,
    ANY_TARGET,
    ANYONE,
    IT,
    NO_ZONE,
    SUBJECT,
    THE_SAME,
    Assumed,
    Closed,
    Effects,
    Negate,
    Pay,
    Pronoun,
    Resized,
    ThatMany,
    Toward,
    UpTo,
    When,
    kind_of,
    map_pools,
    placed,
)
from ..purposes import refers_back
from ..refusals import Refusal
from .book import add, refuse, rule, same, spelling, table
from .events import A_CARD, Happening
from .nouns import ENEMIES, is_unplaced, pool_of
from .times import next_moment, this_moment

THAT_MANY = ThatMany()
MOST_ASKED = 4
ALLOWANCE = Resource(a.ALLOWANCE, EITHER)
LOOKED_AT = replace(ALL, within=Pronoun(plural=None, word="revealed"))


def that_many_more(number: int, minus: bool = False) -> Amount:
    return a.Sum(THAT_MANY, Fixed(number), minus)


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

add(
    "action",
    "draw~ {amount:cards_amount} [from {owner:a_deck_of}]|draw~ {amount:more_counted}",
    lambda amount, owner=ANYONE: (
        pe.Draw(amount, ACTOR) if owner == ANYONE else Toward(pe.Draw(amount, ACTOR), owner),
    ),
)
add(
    "action",
    "draw~ [cards] until (you|they) have {number} [card~] [in <a_hand>]",
    lambda number: (pe.Draw(a.Sum(Fixed(number), a.Count(Cards(t.HAND, ACTOR)), True), ACTOR),),
)
add("action", "mill~ ({amount:cards_amount}|{amount:counted})", lambda amount: (Move(Top(amount, ACTOR), ce.TO_DUMP),))
add("action", "mill~ {top}", lambda top: (Move(top, ce.TO_DUMP),))
add(
    "action",
    "mill~ {player} [for] {amount:counted} [card~]",
    lambda player, amount: (Move(Top(amount, player), ce.TO_DUMP),),
)

# Objects that lean on what came before: "add one to your hand"
add("object", "{cards}", same)
add("object", "[up to @up_to] {count:counted}", lambda count, up_to=False: Pick(LOOKED_AT, count, up_to, ACTOR), cost=1)
table("object", {"any number": Pick(LOOKED_AT, None, chooser=ACTOR)})


def from_hand(cards: Subject, said: bool, only: bool = False) -> Subject:
    """The cards in the doer's hand, if no other zone is named."""
    if not said:
        cards = map_pools(cards, lambda c: replace(c, tests=(*c.tests, Assumed())) if is_unplaced(c) else c)
    return placed(cards, t.HAND, ACTOR, only)


@rule("action", "[randomly @random] discard~ {cards} [from <a_hand> @said]")
def discard(cards: Subject, random: bool = False, said: bool = False) -> Effects | None:
    if random:
        if not isinstance(cards, Pick):
            return None
        cards = replace(cards, random=True)
    if isinstance(cards, Top) or (isinstance(cards, Cards) and cards.within):
        return (Move(cards, ce.TO_DUMP),)
    return (Move(from_hand(cards, said, only=True), ce.DISCARD),)


add(
    "action",
    "discard~ {count:counted} [at random @random]",
    lambda count, random=False: discard(Pick(ALL, count, chooser=ACTOR, random=random)),
)
add(
    "action",
    "discard~ down to {number} [card~]",
    lambda number: discard(Pick(ALL, a.Sum(a.Count(Cards(t.HAND, ACTOR)), Fixed(number), True), chooser=ACTOR)),
)
add(
    "action",
    "(choose~|pick~) {cards:object} for (them|<opponent>) to discard",
    lambda cards: (Select(looked_at(cards)), Move(IT, ce.DISCARD)),
)
add("action", "choose~ and discard~ {cards}", discard)


def looked_at(cards: Subject) -> Subject:
    """Cards with no zone named, taken to be among those just looked at."""
    return map_pools(cards, lambda c: replace(c, within=LOOKED_AT.within) if c.zone == NO_ZONE and not c.within else c)


# Moving cards

add("action", "(destroy~|kill~|slay~) {cards}", lambda cards: (Move(placed(cards, t.FIELD, only=True), ce.DESTROY),))
add("action", "(sacrifice~|tribute~|offer~ [up]|give~ up) {cards}", lambda cards: sacrifice(cards))


def sacrifice(cards: Subject) -> Effects:
    own = placed(cards, t.FIELD, ACTOR, only=True)
    pool = pool_of(own)
    if isinstance(pool, Cards) and pool.whose == OPPONENT:
        raise Refusal('A player can sacrifice only their own cards. Write "destroy" or "your opponent sacrifices".')
    return (Move(own, ce.SACRIFICE),)


add("source", "from {zone}", lambda zone: zone.zone)
table("source", {"from outside the game": t.REMOVED})
table("owner", {"your": YOU, "<opponent> 's": OPPONENT, "the|their|a|(its|their|his|her) (owner|owners) 's": ANYONE})
add("a_deck_of", "[{owner}] deck~", lambda owner=ANYONE: owner)
add("destination", "(to|into|in) [{owner}] hand~", lambda owner=ANYONE: (ce.TO_HAND, owner))
add("destination", "(to|into|in) [{owner}] <dump>", lambda owner=ANYONE: (ce.TO_DUMP, owner))
add("destination", "(on|onto|to|at) [the] top [of {owner:a_deck_of}]", lambda owner=ANYONE: (ce.TO_TOP, owner))
add(
    "destination",
    "(on|onto|to|at) the bottom [of {owner:a_deck_of}]|(under|beneath) {owner:a_deck_of}",
    lambda owner=ANYONE: (ce.TO_BOTTOM, owner),
)
add("destination", "(to|into|in) {owner:a_deck_of}", lambda owner: (ce.INTO_DECK, owner))
spelling("put", "put~|place~|send~|return~|move~|bring~|add~|take~|bounce~")


def move(cards: Subject, how: int, source: int = t.ANYWHERE, order: str = "", owner: Who = ANYONE) -> Effects | None:
    if source != t.ANYWHERE and isinstance(pool_of(cards), Cards | Several | Top):
        return None  # a description takes its own "from"
    if order:
        cards = Pick(cards, None, chooser=ACTOR, in_order=True, random=order == "random")
    effect = Move(cards, how, source)
    return (effect if owner == ANYONE else Toward(effect, owner),)


@rule(
    "action",
    "((return~|bounce~|throw~|knock~|kick~) @back|toss~|put~|place~|send~|move~|bring~|add~|take~) {cards:object} [back] [{source}] [back] {destination} [{order}]",
)
def send(cards: Subject, destination: tuple[int, Who], back: bool = False, **rest: Any) -> Effects | None:
    how, owner = destination
    if how == ce.TO_HAND and back and owner == YOU:
        cards = placed(cards, NO_ZONE, YOU)
    if how == ce.TO_HAND and not back and owner == YOU:  # "add a Deity to your hand" is never from the field unsaid
        cards = looked_at(cards)
    return move(cards, how, owner=owner, **rest)


add(
    "action",
    "shuffle~ {cards:object} [{source}] [back] (into|in|to) {owner:a_deck_of}",
    lambda cards, **rest: move(cards, ce.INTO_DECK, **rest),
)
table(
    "order",
    {"in (any|the) order [you like|of your choice]": "any", "in [a] random order": "random", "in the same order": ""},
)
add(
    "action",
    "(put~|return~|place~) {cards:object} back [{order}]|(rearrange~|reorder~) {cards} [in any order] @any_order",
    lambda cards, order="", any_order=False: move(cards, ce.TO_TOP, order="any" if any_order else order),
)
add("action", "keep~ {cards:object}", lambda cards: move(looked_at(cards), ce.TO_HAND))
add(
    "action",
    "(get~ back|retrieve~|recover~|reclaim~) {cards}",
    lambda cards: move(placed(cards, t.DUMP, ACTOR), ce.TO_HAND),
)
add("action", "(dump~|bury~|mill~) {cards:one}", lambda cards: move(cards, ce.TO_DUMP))
add("action", "bounce~ {cards}", lambda cards: move(cards, ce.TO_HAND))
add(
    "action",
    "(banish*|exile~) {cards} [{source}]|remove~ {cards} [{source}] from (the game|play)",
    lambda cards, source=t.ANYWHERE: move(cards, ce.REMOVE, source),
)
add(
    "action",
    "shuffle~ [{whose} deck|the deck|it] [afterwards|afterward]",
    lambda whose=ACTOR: (pe.Shuffle(ONE, whose),),
)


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
    return (Deploy(cards, played, discount, place, source),)


add(
    "action",
    "<put> {cards:object} [back] [{source}] [back] {place} [<free>]|summon~ {cards:object} [{source}] [{place}] [<free>]",
    deploy,
)
add(
    "action",
    "(revive~|resurrect~|reanimate~|bring~ back) {cards} [{source}] [{place}]",
    lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), **rest),
)
add(
    "action",
    "bring~ {cards} back [{source}] [to life]",
    lambda cards, **rest: deploy(placed(cards, t.DUMP, ACTOR), **rest),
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

add(
    "action",
    "(choose~|pick~|select~|target~) {cards:object}",
    lambda cards: (Select(cards),) if isinstance(cards, Pick | Together) else None,
)
add(
    "action",
    "(choose~|pick~|select~) {cards:target}",
    lambda cards: (Select(cards),) if isinstance(cards, Pick) else None,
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


add(
    "action",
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
    return Look(Top(ONE, zone.whose, until=kind_of(found)), True), Select(looked_at(found))


@rule(
    "action",
    "((banish*|exile~|set~ aside) {cards}|remove~ {cards} from (the game|play)|set~ {cards} aside) until ({back:comeback})",
)
def banish_until(cards: Subject, back: When) -> Effects:
    return Move(cards, ce.REMOVE), Closed((back, Deploy(THE_SAME, who=Controller(THE_SAME, True))))


add("comeback", "<this> leaves (the <field>|play)", lambda: When((Pattern(ev.LEAVE, THIS),), once=PERMANENT))
add("comeback", "[the] end of [the|this] turn", lambda: this_moment(True, ""))
add("comeback", "[{edge} of] {next}", lambda next, edge=False: next_moment(next, edge))
add("action", "((look~|peek~) at|check~|examine~) {cards}", lambda cards: (Look(cards),))
add(
    "action",
    "(reveal~|show~|flip~ over|turn~ over) {cards} [from <a_hand> @said] [to <opponent>]",
    lambda cards, said=False: (Look(from_hand(cards, said), True),),
)
add("action", "show~ <player> {cards}", lambda cards: (Look(placed(cards, t.HAND, ACTOR), True),))

# Shields and Life Force


@rule(
    "shield_count",
    "[up to @up_to] {amount:more_count} [of] [{whose}|the {whose:side}|{whose:side}] <health>",
    "[a number of] [{whose}|{whose:side}] <health> equal to {amount:value}",
    "{amount:more_count} <health> (of|from) ({whose:player}|{whose})",
    "{amount:more_count} <health> {whose:player} (control~|has)",
    "all [of] [{whose}|{whose:side}] [remaining] <health>",
    "{amount:more_counted} of (theirs @theirs|yours @yours)",
)
def shield_count(
    amount: Amount | None = None, whose: Who = OPPONENT, theirs: bool = False, yours: bool = False, up_to: bool = False
) -> Effects:
    whose = YOU if yours else whose
    if up_to and whose in (YOU, EITHER):  # of the opponent's, it is always the most
        if whose == EITHER or not isinstance(amount, Fixed) or not 0 < amount.number <= MOST_ASKED:
            raise Refusal(f'"Up to" needs a number from 1 to {MOST_ASKED} here, and one player\'s Shields.')
        return (UpTo(pe.Hurt(ONE, YOU), amount.number),)
    sides = (YOU, OPPONENT) if whose == EITHER else (whose,)
    return tuple(pe.Hurt(amount or Resource(a.HEALTH, side), side) for side in sides)


def heal(amount: Amount, who: Who = ACTOR) -> Effects:
    return tuple(pe.Heal(amount, side) for side in ((YOU, OPPONENT) if who == EITHER else (who,)))


add("action", "<breaks> {shield_count} [of your choice]", same)
add(
    "action",
    "lose~ {amount:health_amount}|lose~ {amount:count} of <own> <health>",
    lambda amount: (pe.Hurt(amount, ACTOR),),
)
add(
    "action",
    "(pay~|spend~|sacrifice~) ({amount:health_amount}|{amount:count} of your [own] <health>)",
    lambda amount: (Pay((pe.Hurt(amount, ACTOR),)),),
)
add("action", "lose~ all [of] [<own>] <health>", lambda: (pe.Hurt(Resource(a.HEALTH, ACTOR), ACTOR),))
add(
    "action",
    "lose~ half [of] <own> <health> [<rounding>|[,] rounded up @up|LP rounded up RP @up]",
    lambda up=False: (pe.Hurt(a.Scaled(Resource(a.HEALTH, ACTOR), per=2, round_up=up), ACTOR),),
)
add(
    "action",
    "(<regains>|gain~) [up to] ({amount:health_amount}|{amount:count} of <own> <health>) [back] [to {who:player}] [<to_full>]",
    heal,
)
spelling(
    "to_full",
    "LP (up to [a maximum of]|to a maximum of|max [.]|maximum) <full_health> RP|, (up to [a maximum of]|to a maximum of) <full_health>",
)
add("action", "<heals> [{who:player}] [for] {amount:counted} [<health>]", heal)
add(
    "action",
    "<regains> (all [of] [<own>] <health>|<own> <health> to full)",
    lambda: (pe.Heal(Resource(a.MISSING_HEALTH, ACTOR), ACTOR),),
)
add(
    "action",
    "set~ {whose} [number of] <health> [count|total] to {amount:value}",
    lambda whose, amount: set_health(whose, amount),
)
add(
    "clause",
    "{whose} [number of] <health> [count|total] (become~ [equal to]|<is> set to) {amount:value}",
    lambda whose, amount: set_health(whose, amount),
)


def set_health(whose: Who, amount: Amount) -> Effects:
    return tuple(pe.SetHealth(amount, side) for side in ((YOU, OPPONENT) if whose == EITHER else (whose,)))


spelling("swap", "swap~|switch~|exchange~|trade~")
add(
    "action",
    "<swap> ([your] [number of] <health> [count~|total~|die|dice] with <opponent> ['s]|(your and <opponent> 's|both players 's) <health> [count~|total~])",
    lambda: (pe.SwapHealth(),),
)

# Damage


@rule("hit", "{amount:damage_amount} [[directly] to {target}]", "<damage> to {target} equal to {amount:value}")
def hit(amount: Amount, target: Subject = ANY_TARGET) -> Effects:
    return (Damage(placed(target, t.FIELD, only=True), amount),)


add("action", "deal~ {hit}", same)
add(
    "action",
    "deal~ {first:hit} [,] and ({second:hit}|{amount:counted} to {target})",
    lambda first, second=None, **rest: first + (second or hit(**rest)),
)
spelling("split", "[,] (split|divided|spread) [(as|however) you (choose|like|want|wish)] (among|between|across)")


@rule(
    "action",
    "deal~ {amount:counted} <damage> <split> [any number of|up to {most:number}] ({pool:group}|(targets|enemies @enemies)) [(as|however) you (choose|like|want|wish)]",
)
def split_damage(
    amount: Amount, pool: Subject | None = None, enemies: bool = False, most: int = t.LARGEST_FIELD
) -> Effects:
    pool = pool or (Several(ENEMIES) if enemies else ANY_TARGET.pool)
    return (Damage(Pick(placed(pool, t.FIELD, only=True), amount, chooser=ACTOR, spread=most), ONE),)


add("predicate", "deal~ {hit}", lambda hit: (Select(SUBJECT), *hit) if refers_back(hit) else None, cost=2)
add("action", "take~ {amount:damage_amount}", lambda amount: (Damage(ACTOR, amount),))

# Energy

add(
    "action",
    "(gain~|get~|receive~|add~|regain~) {amount:energy_amount} [this turn|immediately|back]",
    lambda amount: (pe.GainEnergy(amount, ACTOR),),
)
add(
    "action",
    "lose~ ({amount:energy_amount}|{amount:count} of <own> <energy>)",
    lambda amount: (pe.LoseEnergy(amount, ACTOR),),
)
add(
    "action",
    "(lose~|drain~) all [of] [{whose}] <energy>",
    lambda whose=ACTOR: (pe.LoseEnergy(Resource(a.ENERGY, whose), whose),),
)
add(
    "action",
    "(pay~|spend~) ({amount:energy_amount}|{amount:counted})",
    lambda amount: (Pay((pe.LoseEnergy(amount, ACTOR, True),)),),
)
add(
    "action",
    "(pay~|spend~) all [of] [<own>] <energy>",
    lambda: (Pay((pe.LoseEnergy(Resource(a.ENERGY, ACTOR), ACTOR, True),)),),
)
add(
    "taken_energy",
    "{amount:energy_amount} from (<opponent>|them)|{amount:count} of (<opponent> 's|their) <energy>",
    same,
)
add("action", "(remove~|drain~|destroy~) {amount:taken_energy}", lambda amount: (pe.LoseEnergy(amount, OPPONENT),))
add(
    "action",
    "(steal~|take~) {amount:taken_energy}|steal~ {amount:energy_amount}",
    lambda amount: (pe.LoseEnergy(amount, OPPONENT), pe.GainEnergy(THAT_MANY, ACTOR)),
)
add(
    "action",
    "(steal~|drain~) {amount:health_amount} [from (<opponent>|them)]",
    lambda amount: (pe.Hurt(amount, OPPONENT), pe.Heal(THAT_MANY, ACTOR)),
)

# "Gain 2 instead", "and you gain 1": the noun is that of the effect before.
table("resizable", {"<breaks>": pe.Hurt, "deal~": Damage, "gain~|get~": pe.GainEnergy, "<regains>": pe.Heal})
table("resizable", {"create~|summon~": ce.Create, "lose~": pe.Hurt})
add("action", "{kind:resizable} {amount:more_counted}", lambda kind, amount: (Resized(kind, amount, ACTOR),), cost=1)

add("clause", "{shield_count} (<is> <broken>|<breaks>)", same, cost=1)
add(
    "action",
    "<swap> control of {cards}",
    lambda cards: (ce.SwapControl(cards),) if isinstance(cards, Together) and len(cards.parts) == 2 else None,
)
add(
    "action",
    "reroll~ {whose} <health> (die|dice) [and keep the (new number|result)|. the result (is|becomes) <own> new <health>]",
    lambda whose: None if whose == EITHER else (pe.Roll(20), pe.SetHealth(ThatMany("rolled"), whose)),
)
add("action", "<swap> hands with <opponent>", lambda: (pe.SwapHands(),))
add("clause", "((both|the) players|you and <opponent>) <swap> hands", lambda: (pe.SwapHands(),))
add(
    "action",
    "((increase|raise|advance|turn up)|(decrease|lower|reduce|turn down) @minus) <allowance> by {amount:value}|turn <allowance> (up|down @minus) by {amount:value}",
    lambda amount, minus=False: (pe.SetAllowance(a.Sum(ALLOWANCE, amount, minus)),),
)
add(
    "action", "(set|reset|turn) <allowance> [back|down|up] to {amount:value}", lambda amount: (pe.SetAllowance(amount),)
)
add(
    "clause",
    "<allowance> ((increases|goes up|rises)|(decreases|goes down|drops) @minus) by {amount:value}",
    lambda amount, minus=False: (pe.SetAllowance(a.Sum(ALLOWANCE, amount, minus)),),
)
spelling(
    "for_breaks",
    "(for|from) (it|them|that|(that|those|the|this) (<health>|attack) [[that|the|this] [attack] <breaks>]|<breaks> (it|them))",
)
add(
    "clause",
    "(<opponent>|they) ((gain~|get~|receive~|earn~) no|(do~|does|will) not (gain|get|receive|earn) [any|a|an]) <energy> <for_breaks>",
    lambda: (pe.Withhold(),),
)

# Markers

add(
    "action",
    "(put~|place~|add~) {count:more_count} {marker} (on|onto|to) {cards}",
    lambda count, marker, cards: (Mark(cards, Change(MARKER, word=marker), count),),
)
add(
    "action",
    "(put~|place~) {marker} equal to {count:value} on {cards}",
    lambda count, marker, cards: (Mark(cards, Change(MARKER, word=marker), count),),
)


@rule("action", "(remove~|spend~) ({count}|all [the|of its|its]) {marker} [(from|on) {cards}]")
def unmark(marker: str, count: Amount | None = None, cards: Subject = THIS) -> Effects:
    return (Mark(cards, Change(MARKER, word=marker), count, True),)


add(
    "predicate",
    "(gain~|get~) {count} {marker}",
    lambda count, marker: (Mark(SUBJECT, Change(MARKER, word=marker), count),),
)

# Control, attacks and fights

add(
    "action",
    "((take~|gain~) control of|steal~) {cards} [{duration}]",
    lambda cards, duration=PERMANENT: control(cards, ACTOR, duration),
)
add(
    "action",
    "give~ (control of {cards} to {who:player}|{who:player} control of {cards}) [{duration}]",
    lambda cards, who, duration=PERMANENT: control(cards, who, duration),
)


def control(cards: Subject, who: Who, duration: Duration) -> Effects:
    return (TakeControl(placed(cards, t.FIELD, only=True), who, duration),)


spelling("now", "immediately|right away|at once|now")
add(
    "predicate",
    "[<now>] attack~ [{target}] [directly] <now>|<now> attack~ [{target}] [directly]|attack~ {target} [directly]",
    lambda target=None: (MakeAttack(SUBJECT, target),),
)
add("predicate", "[<now>] (make~ a direct attack|attack~ directly) [<now>]", lambda: (MakeAttack(SUBJECT, OPPONENT),))
add(
    "action",
    "[<now>] attack [{target} [directly]|directly @direct] with {cards} [<now>]",
    lambda cards, target=None, direct=False: (
        MakeAttack(placed(cards, t.FIELD, ACTOR), OPPONENT if direct else target),
    ),
)
add("predicate", "[<now>] (fight~|battle~) {cards} [<now>]", lambda cards: (ce.Fight(Together((SUBJECT, cards))),))
add("predicate", "(fight|battle) [each other]", lambda: (ce.Fight(SUBJECT),))
spelling("the_attack", "(the|that|this|its) attack|it")
spelling("attack_target_words", "the [new] [attack ['s]] target [of <the_attack>]|(its|that attack 's) [new] target")
add(
    "action",
    "(redirect~|move~|switch~|shift~|divert~) <the_attack> (to|onto|at) {cards:target}|(change~|switch~) <attack_target_words> to {cards:target}|make~ {cards} <attack_target_words>",
    lambda cards: (Redirect(cards),),
)
add("predicate", "become~ <attack_target_words>|<is> attacked instead", lambda: (Redirect(SUBJECT),))
add("clause", "<the_attack> (target~|hit~|go~ to|<is> redirected to) {cards:target}", lambda cards: (Redirect(cards),))

# One-off things that befall a card

for _words, _how in {
    "<is> <destroyed>|die~": ce.DESTROY,
    "<is> sacrificed": ce.SACRIFICE,
    "<is> discarded": ce.DISCARD,
    "<is> (removed from the game|banished|exiled)|vanish~|disappear~": ce.REMOVE,
}.items():
    table("predicate", {_words: (Move(SUBJECT, _how),)})
add(
    "predicate",
    "(go~|return~|<is> (sent|returned|put|shuffled|placed)) [back] {destination}",
    lambda destination: send(SUBJECT, destination),
)
add("predicate", "(return~|come~ back) {place}", lambda place: deploy(SUBJECT, place))
add("predicate", "take~ {amount:damage_amount}", lambda amount: (Damage(SUBJECT, amount),))
add("own_deed", "deal~ {effects:hit}|<breaks> {effects:shield_count}", same)
add("clause", "<it> [also] {own_deed}", same, cost=1)

# Negating and preventing

spelling("negate", "negate~|cancel~|stop~|counter~|nullify~|block~")
table(
    "negated",
    {"(the|that|this|its|their) attack": "attack", "(the|that|this) [<classes>] (effect|ability|activation)": "effect"},
)
table("negated", {"it|that": "", "(the|that) (destruction|<damage>)": "event"})
add("action", "(<negate>|prevent~|end~) {what:negated}", lambda what: (Negate(what),))
add(
    "clause",
    "{what:negated} (<is> (negated|cancelled|canceled|stopped|prevented|wasted|blocked)|ends|fizzles|misses|fails|has no effect|does nothing|does not happen)",
    lambda what: (Negate(what),),
)
add("clause", "<it> (is not|does not) [<destroyed>|die]|(<it>|that <a_card>) survives", lambda: (Negate("event"),))
add("action", "save~ (it|that <a_card>)", lambda: (Negate("event"),))
add(
    "action",
    "prevent~ {amount:counted} [of] [that|the] (<damage>|<health>|it|them)|reduce~ (it|that|(that|the) <damage>) by {amount:counted}",
    lambda amount: (pe.Prevent(amount),),
)


@rule(
    "action",
    "<negate> (a|an|one|1|target) [enemy|opposing|opponent 's] [direct @direct] attack [{other:attack_target}]",
)
def negate_an_attack(other: Subject | None = None, direct: bool = False) -> Effects:
    trigger = Pattern(ev.ATTACK, A_CARD, EITHER if direct else other, t.OPPONENT)
    return (Negate("attack", When((trigger,))),)


@rule("action", "<negate> (a|an|one|1|target) [enemy|opposing|opponent 's] {effect_kind}")
def negate_an_effect(effect_kind: Happening) -> Effects:
    return (Negate("effect", When((replace(effect_kind.patterns[0], player=t.OPPONENT),))),)


refuse(
    "action",
    "<negate> (the|that|its) (play|summon|summoning|<unit_word>|<spell_word>)",
    "A played card is already on the field, so its play can't be negated. Destroy it, or return it to its owner's hand.",
)

# Chance, stages and the game

add(
    "action",
    "(flip~|toss~) {count} coin~",
    lambda count: (pe.Roll(2, count.number),) if isinstance(count, Fixed) and count.number <= 100 else None,
)


@rule("action", "roll~ {count} [{sides:number} sided] (die|dice)", "roll~ [{count}] d {sides:number}")
def roll(count: Amount = ONE, sides: int = 6) -> Effects | None:
    return (
        (pe.Roll(sides, count.number),)
        if isinstance(count, Fixed) and count.number <= 100 and 2 < sides <= 1000
        else None
    )


add("action", "end~ (the|this|<whose>) ({stage}|stage)", lambda stage="": (pe.EndStage(stage),))
add(
    "clause",
    "(the|this|<whose>) ({stage}|stage) [immediately] ends [immediately]",
    lambda stage="": (pe.EndStage(stage),),
)
add(
    "action",
    "(take~|get~|gain~) (an (additional|extra)|another|a second) {stage} [after this one]",
    lambda stage: (pe.ExtraStage(stage),),
)
add("action", "lose~ the game", lambda: (pe.LoseGame(ONE, ACTOR),))
add("clause", "[you] [immediately] win [the game]", lambda: (pe.LoseGame(ONE, OPPONENT),))
add("clause", "(<opponent>|they) win~ [the game]|you lose", lambda: (pe.LoseGame(ONE, YOU),))
