"""Tokens and copies."""

from dataclasses import replace

from ...engine import terms as t
from ...engine.effects.copying import Copy, Transform
from ...engine.queries import amounts
from ...engine.queries.amounts import ONE, Resource
from ...engine.queries.selectors import EITHER, OPPONENT, YOU, Who
from ...engine.state import Amount, Subject
from ..syntax import ACTOR, SUBJECT, Effects, MakeToken, TokenDefinition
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
add("token_part", "{keyword}|{keyword:QUOTE}", lambda keyword: TokenDefinition(texts=(keyword,)))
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

spelling("create", "create~|summon~|make~|put~|place~|spawn~|generate~|play~|add~|conjure~|leave~ behind")
spelling(
    "if_room",
    "[,] if (you have|there is) (room|space|an <empty> <play_zone>)|LP if (you have|there is) (room|space) RP",
)


@rule(
    "action",
    "<create> [up to] {count:more_count} {token} [{who:place}|for {who:player}] [{tail:token_tail}] [<if_room>]",
    "<create> [a number of] {token} equal to {count:value} [{who:place}]",
    "give~ {who:player} {count} {token}",
)
def create(
    token: TokenDefinition, count: Amount, who: Who = ACTOR, tail: TokenDefinition | None = None
) -> Effects | None:
    whole = joined(token, tail)
    if whole is None:
        return None
    whole = replace(whole, bare=token.bare and count != ONE)
    return tuple(MakeToken(whole, count, side) for side in ((YOU, OPPONENT) if who == EITHER else (who,)))


@rule(
    "action",
    "fill~ [all|each] [of] (your|<whose>) [<empty>] (<play_zone>|<field>) with [a|an] {token}",
    "<create> a {token} in (each|every) [of your] <empty> <play_zone> [you control]",
)
def fill(token: TokenDefinition) -> Effects | None:
    return create(token, Resource(amounts.FREE_ZONES, ACTOR))


spelling("copy", "[token] (copy~|duplicate~|clone~) [token~]|token~ that <is> [a] copy~")
fixed(
    "blank",
    "[,] (with no|that <has> no|without [<its>|this|any]) <effect>|LP (with no|without [<its>|this|any]|no) <effect> RP",
    True,
)


@rule(
    "action",
    "<create> [up to] {count:more_count} <copy> of {cards} [{who:place}] [as [a] token~] [{blank}] [<free>] [<if_room>]",
    "(duplicate~|copy~|clone~) {cards} [{who:place}]",
    "<create> <copy> equal to {count:value} of {cards} [{blank}]",
)
def copy(cards: Subject, count: Amount = ONE, who: Who = ACTOR, blank: bool = False) -> Effects | None:
    return (Copy(cards, count, blank),) if who in (ACTOR, YOU) else None


add_action(
    "fill~ [all|each] [of] your [<empty>] <play_zone> with <copy> of {cards} [{blank}]",
    lambda cards, blank=False: copy(cards, Resource(amounts.FREE_ZONES, YOU), blank=blank),
)
add("new_self", "(a|an) {token}", lambda token: replace(token, bare=False))
add("new_self", "{token}", same)
add("new_self", "[a|an] [exact] <copy> of {cards}", same)
add_action("(turn~|transform~|change~) {cards} into {into:new_self}", lambda cards, into: (Transform(cards, into),))
add_predicate(
    "(become~|(turn~|transform~) into) {into:new_self}",
    lambda into: (
        (Transform(SUBJECT, into),) if not isinstance(into, TokenDefinition) or into.name or into.traits else None
    ),
)
