"""Costs before a colon, keywords, whole lines, and Summoning Conditions."""

from typing import Any

from ...engine import terms as t
from ...engine.effects.compound import May, Modes
from ...engine.effects.course import Roll
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DESTROY, Move
from ...engine.queries import qualities
from ...engine.queries.qualities import OtherThan, StatIs
from ...engine.queries.selectors import EITHER, THIS, YOU
from ...engine.state import Fixed
from ..refusals import Refusal
from ..resolve.costs import are_costs, is_cost
from ..syntax import Closed, Description, Effects, Head, InBrackets, KeywordStep, Limit, for_player, holds
from .actions.cards import discard, sacrifice
from .rulebook import add, add_body, rule, same, spelling

# Costs and colons


@rule(
    "body",
    "[by choice @by_choice [,] [{limit:limit_words} [,]] [{second:limit_words} [,]]] [if {condition} [,]] [you may @optional] [{costs:chain}|do (this|the following)] : {body}",
)
def head(
    body: Effects, costs: Effects = (), limit: Limit | None = None, second: Limit | None = None, **rest: Any
) -> Effects | None:
    if not all(is_cost(cost) or isinstance(cost, Look | Closed) for cost in costs):
        return None
    if not costs and not rest.get("by_choice") and not rest.get("optional") and not rest.get("condition"):
        return None
    return (*filter(None, (limit, second)), Head(costs=costs, **rest), *body)


add_body("{a:chain} : {body}", lambda a, body: a + body if isinstance(a[-1], Select | Roll) else None)

# Keywords, and whole lines


@rule("keyword_use", "{sweep} (LP {number} RP|{number})")
def sweep(sweep: str, number: int) -> Effects:
    weak = Description(t.FIELD, EITHER, (OtherThan(THIS), StatIs(t.DEFENSE, qualities.AT_MOST, Fixed(number))))
    return (KeywordStep(sweep, (Move(weak, DESTROY),)),)


add("keyword_use", "{keyword}", lambda keyword: (KeywordStep(keyword),))
add("keyword_uses", "{a:keyword_use} [[,|and|;|/] {b:keyword_uses}]", lambda a, b=(): a + b)
add("sentence", "{body} [[,] <aside>]|{body:keyword_uses}", same)
add("sentence", "LP {body} [.] RP", lambda body: (InBrackets(body),))
spelling("aside", "lol|lmao|haha|tho|though|btw|please|i guess|ok|sorry|yay|oops|ouch")
add("sentence", "{sweep} : {body}", lambda sweep, body: (KeywordStep(sweep, body),))
add("line", "{sentence} [. [{line}]]", lambda sentence, line=(): (sentence, *line))
add("line", "{sentence:keyword_uses} (,|;|—) {line}", lambda sentence, line: (sentence, *line), cost=1)
add("line", "{sentence} ?AFTER_QUOTED_STOP {line}", lambda sentence, line: (sentence, *line), cost=1)
add("line", "LP {sentence:body} . RP [{line}]", lambda sentence, line=(): ((InBrackets(sentence),), *line))

# A Summoning Condition: things that must be so, and things to give up

add(
    "requirement",
    "[if|only if|while] {condition} [[,|:] <may_summon>]|<may_summon> [only] (if|while|when) {condition}",
    lambda condition: (Limit(condition=condition),),
)
spelling(
    "may_summon",
    "([you (may|can)] (play|[special|normal] summon) <this>|[<this>] can be (played|[special] summoned)) [from your hand|LP from your hand RP] [<free>]",
)
add(
    "requirement",
    "(it|<this>) (is free|costs (nothing|0)) [<to_play>] (if|while|when) {condition}",
    lambda condition: (Limit(condition=condition),),
    cost=-1,
)
spelling("in_its_place", "(rather than|instead of) pay* (<its>|<this> 's|the) <cost>|to (play|summon) <this>")
add("requirement", "{condition:states}", lambda condition: (Limit(condition=for_player(condition, YOU)),))


@rule("requirement", "[you must] {chain} [<in_its_place>]", "you choose one : {modes:mode_list}")
def payment(chain: Effects = (), modes: tuple[Effects, ...] = ()) -> Effects:
    costs = chain or (Modes(modes),)
    if len(costs) == 1 and isinstance(costs[0], May) and costs[0].who == YOU:  # to meet it is always a choice
        costs = costs[0].do
    if not are_costs(costs):
        raise Refusal('A Summoning Condition can give up only what is yours: "sacrifice ...", "... you control".')
    return costs


add(
    "requirement",
    "{chain} (while|if) {condition}|(if|while) {condition} , {chain}",
    lambda chain, condition: (Limit(condition=condition), *chain) if all(map(is_cost, chain)) else None,
)
add(
    "requirement",
    "<may_summon> by (sacrificing|tributing|discarding @discards) {cards}",
    lambda cards, discards=False: (
        (costs := discard(cards) if discards else sacrifice(cards)) and for_player(costs, YOU)
    ),
)
add("summon_line", "{a:requirement} [. [{b:summon_line}]]", lambda a, b=(): a + b)
add(
    "summon_line",
    "{a:requirement} ([,] and|;|,) {b:summon_line}",
    lambda a, b: None if holds(a + b, Modes) else a + b,
    cost=1,
)
