"""Tokens and copies."""

from dataclasses import replace

from ...engine import terms as t
from ...engine.effects import moving
from ...engine.effects.copying import ON_FIELD, Copy, Create, Transform
from ...engine.effects.moving import TO_DUMP, TO_HAND
from ...engine.queries import amounts
from ...engine.queries.amounts import ONE, Resource
from ...engine.queries.selectors import THIS, YOU, Who
from ...engine.state import Amount, Change, Effect, Subject
from ..refusals import Refusal
from ..syntax import (
    ACTOR,
    ANYONE,
    FOR_GOOD,
    SUBJECT,
    THE_SAME,
    Duplicate,
    Effects,
    MakeToken,
    More,
    Pronoun,
    Resized,
    TokenDefinition,
    UpTo,
)
from .actions.cards import for_side
from .predicates.stats import on, setting, sized
from .rulebook import add, add_action, add_predicate, fixed, rule, same, spelling


def joined(a: TokenDefinition | None, b: TokenDefinition | None = None) -> TokenDefinition | None:
    """One definition from two parts; None if they give the same thing twice."""
    if a is None or b is None:
        return a or b
    if (a.name and b.name) or dict(a.stats).keys() & dict(b.stats).keys():
        return None
    return TokenDefinition(
        a.name or b.name, a.stats + b.stats, a.traits + b.traits, a.texts + b.texts, a.defined or b.defined
    )


add(
    "token_stat",
    "{stat} [of|:] {number}|{number} {stat}|a {stat} of {number}",
    lambda stat, number: TokenDefinition(stats=((stat, number),)),
)
add("token_stat", "{a:number} <pair> {b:number}", lambda a, b: TokenDefinition(stats=((t.OFFENSE, a), (t.DEFENSE, b))))
add("token_trait", "[designation|classification~|type] [:] {TRAIT}", lambda trait: TokenDefinition(traits=(trait[0],)))
add("token_part", "{x:token_stat}|{x:token_trait}", same)
add("token_part", "{keyword}|{keyword:KEYWORD_USE}|{keyword:QUOTE}", lambda keyword: TokenDefinition(texts=(keyword,)))
fixed("token_part", "no (<effect>|text)", TokenDefinition())
add("token_parts", "{a:token_part} [[,|/|;|and|, and|with] {b:token_parts}]", joined)
add("token_lead", "{a:token_stat} [[,|/] {b:token_lead}]", joined)
add("token_lead", "{a:token_trait} [[,|/] {b:token_lead}]", joined, cost=1)
add("token_tail", "(LP {a:token_parts} [each] RP|[, each|each] with {a:token_parts} [each]) [{b:token_tail}]", joined)
add("token_tail", "(named|called) {name:token_name} [{b:token_tail}]", lambda name, b=None: joined(name, b))
add("token_name", "{TITLE}", same)
spelling("token_word", "[<unit_word>] token~ [<unit_word>]|<unit_word>|<units_word>|token (<unit_word>|<units_word>)")


@rule(
    "token",
    "[{lead:token_lead}] {name:token_name} <token_word> [{tail:token_tail}]",
    "[{lead:token_lead}] <token_word> [{tail:token_tail}]",
)
def token(
    name: TokenDefinition | None = None, lead: TokenDefinition | None = None, tail: TokenDefinition | None = None
) -> TokenDefinition | None:
    whole = joined(joined(lead, name), tail)
    return whole if whole and whole.stats else None


@rule("token", "{lead:token_lead} [{name:token_name}] [{tail:token_tail}]", "{name:token_name} {tail:token_tail}")
def bare_token(
    name: TokenDefinition | None = None, lead: TokenDefinition | None = None, tail: TokenDefinition | None = None
) -> TokenDefinition | None:
    whole = token(name, lead, tail)
    return whole and replace(whole, bare=True)


add("token", "{DEFINED} [<token_word>]", lambda defined: TokenDefinition(defined=defined), cost=1)
add("token", "{name:token_name} token~", same, cost=3)

spelling("create", "create~|[special] summon~|make~|put~|place~|spawn~|generate~|play~|add~|conjure~|leave~ behind")
spelling(
    "if_room",
    "[,] if (you have|there is) (room|space|an <empty> <play_zone>)|LP if (you have|there is) (room|space) RP",
)


Place = tuple[int, Who]  # how a Move would get there, or ON_FIELD; and whose it is
add("token_place", "{who:place}|for {who:player}", lambda who: (ON_FIELD, ACTOR if who == ANYONE else who))
add("token_place", "?NOT_IN {destination}", lambda destination: pile(*destination))


def pile(how: int, owner: Who) -> Place | None:
    if owner == moving.ITS_OWNER:
        raise Refusal("A new card has no owner yet. Say whose hand or Deck it goes to.")
    return (how, ACTOR if owner == ANYONE else owner) if how != TO_DUMP else None


def made(effect: Effect, count: Amount, who: Who, up_to: bool) -> Effects:
    """An effect that makes one token for ACTOR, as one that makes so many for a player."""
    if up_to:
        return (UpTo(for_side(who, effect), count),)
    return for_side(who, replace(effect, count=count))  # type: ignore[call-arg]


@rule(
    "action",
    "<create> [up to @up_to] {count:more_count} {token} [{place:token_place}] [{tail:token_tail}] [<if_room>]",
    "<create> [a number of] {token} equal to {count:value} [{place:token_place}]",
    "shuffle~ ({count:more_count} {token}|a number of {token} equal to {count:value}) {place:into_deck}",
    "give~ {who:player} {count} {token}",
)
def create(
    token: TokenDefinition,
    count: Amount,
    place: Place = (ON_FIELD, ACTOR),
    tail: TokenDefinition | None = None,
    up_to: bool = False,
    who: Who | None = None,
) -> Effects | None:
    whole = joined(token, tail)
    if whole is None:
        return None
    whole = replace(whole, bare=token.bare and count != ONE)
    return made(MakeToken(whole, ONE, ACTOR, place[0]), count, who or place[1], up_to)


add("tokens", "{count} {token} [(,|[,] and) {rest:tokens}]", lambda count, token, rest=(): ((count, token), *rest))


@rule("action", "<create> {tokens} [{place:token_place}]", cost=1)
def create_several(
    tokens: tuple[tuple[Amount, TokenDefinition], ...], place: Place = (ON_FIELD, ACTOR)
) -> Effects | None:
    """An ability after the last alone might be meant for them all."""
    if len(tokens) < 2 or (tokens[-1][1].texts and not any(token.texts for _, token in tokens[:-1])):
        return None
    return tuple(step for count, token in tokens for step in create(token, count, place) or ())


# As an order, "get" is the word for a card in the hand. "You get a 1/1" as often means on the field.
add("yours", "get {count:more_count} {token}", lambda token, count: create(token, count, (TO_HAND, YOU)), cost=1)
add_action("<create> another [one]", lambda: (Resized(Create, More(ONE), ACTOR),))
add_action("(put~|place~|create~) {count:more_count} {token} {place:in_pile}", lambda **rest: create(**rest))
add(
    "in_pile",
    "in {owner} (hand~|(deck~|library~) @deck)",
    lambda owner, deck=False: pile(moving.INTO_DECK if deck else TO_HAND, owner),
)
add("into_deck", "(into|in|to) {owner:a_deck_of}", lambda owner: pile(moving.INTO_DECK, owner))


@rule(
    "action",
    "fill~ [all|each] [of] (your|{who:whose}) [<empty>] (<play_zone>|<field>) with [a|an] {token}",
    "<create> a {token} in (each|every) [of your] <empty> <play_zone> [you control]",
    "<create> {token} until your (<side_word>) <is> full",
)
def fill(token: TokenDefinition, who: Who = ACTOR) -> Effects | None:
    return create(token, Resource(amounts.FREE_ZONES, ACTOR), (ON_FIELD, ACTOR if who == YOU else who))


spelling("copy", "[token|new|exact] (copy~|duplicate~|clone~) [token~]|token~ that <is> [a] copy~")
fixed(
    "blank",
    "[,] (with no|that <has> no|without [<its>|this|any]) <effect>|LP (with no|without [<its>|this|any]|no) <effect> RP",
    True,
)
add("size", "{a:counted} <pair> {b:counted}", sized)
add("size", "{amount:counted} {stat}", lambda amount, stat: setting(stat, amount))
add("costing", "that {price}", lambda price: (price,))
add("model", "[each of] ({x:cards}|{x:dead})", same)


@rule(
    "action",
    "<create> [up to @up_to] {count:more_count} [{size}] <copy> [of {cards:model}] [{place:token_place}] [as [a] token~] [{blank}] [{costing}] [<free>] [<if_room>]",
    "<create> [{size}] copies of {cards:model} [{place:token_place}]",
    "shuffle~ ({count:more_count} [{size}] <copy>|[{size}] copies) [of {cards:model}] {place:into_deck} [{blank}] [{costing}]",
    "<create> <copy> equal to {count:value} of {cards} [{blank}]",
    "(put~|place~) {count:more_count} [{size}] <copy> of {cards:model} {place:in_pile} [{costing}]",
    "create~ {count:more_count} [{size}] <copy> of {cards:one} {place:in_pile} [{costing}]",
)
def copy(
    cards: Subject = Pronoun(plural=None),
    count: Amount = ONE,
    place: Place = (ON_FIELD, ACTOR),
    blank: bool = False,
    up_to: bool = False,
    size: tuple[Change, ...] = (),
    costing: tuple[Change, ...] = (),
) -> Effects:
    copies = made(Copy(cards, ONE, blank, ACTOR, place[0]), count, place[1], up_to)
    changed = [on(THE_SAME, *changes, duration=FOR_GOOD)[0] for changes in (size, costing) if changes]
    return (*copies, *changed)


add_action(
    "get~ ({count:more_count} [{size}] <copy>|[{size}] copies) of {cards:model} [{costing}]",
    lambda **rest: copy(place=(TO_HAND, ACTOR), **rest),
)
add_action("(duplicate~|copy~|clone~) {cards} {place:token_place}", copy)
add_action("copy~ {cards} and (add~|put~) (it|them) {place:token_place}", copy)
add_action("(duplicate~|copy~|clone~) {cards}", lambda cards: (Duplicate(cards),))
add_action("<create> another <SELF>", lambda: copy(THIS))
add_action(
    "fill~ [all|each] [of] your [<empty>] (<play_zone>|<field>) with <copy> of {cards} [{blank}]",
    lambda cards, blank=False: copy(cards, Resource(amounts.FREE_ZONES, YOU), blank=blank),
)
add("new_self", "(a|an) {token}", lambda token: replace(token, bare=False))
add("new_self", "{token}", same)
add("new_self", "[a|an] [exact] <copy> of {cards}", same)
add_action("(turn~|transform~|change~) {cards} into {into:new_self}", lambda cards, into: (Transform(cards, into),))
add_predicate(
    "(become~|(turn~|transform~) into) a {size} copy of {cards}",
    lambda size, cards: (Transform(SUBJECT, cards), *on(SUBJECT, *size, duration=FOR_GOOD)),
)
add_predicate(
    "(become~|(turn~|transform~) into) {into:new_self}",
    lambda into: (
        (Transform(SUBJECT, into),) if not isinstance(into, TokenDefinition) or into.name or into.traits else None
    ),
)
