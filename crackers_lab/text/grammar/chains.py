"""Clauses in a row, and what trails one. Scope that English leaves open gets one reading for each way."""

from dataclasses import replace

from ...engine import continuous, terms as t
from ...engine.effects.combat import Damage
from ...engine.effects.compound import If, May, Modes
from ...engine.effects.looking import Select
from ...engine.flow.choices import Pick
from ...engine.queries import durations, qualities
from ...engine.queries.conditions import Is
from ...engine.queries.qualities import Doing
from ...engine.queries.selectors import EITHER, THIS, YOU, Who
from ...engine.state import Change, Condition, Effect
from ..resolve.costs import is_cost, is_tidying
from ..syntax import (
    ACTOR,
    ANYONE,
    THEY,
    Closed,
    Description,
    Does,
    Effects,
    Instead,
    Lasting,
    Pay,
    Pronoun,
    They,
    Unknown,
    Unless,
    While,
    cards_of,
    chosen_first,
    contains,
    for_player,
    holds,
    negated,
    refers_back,
    swap,
)
from .clauses import apart, both_predicates, carried_over, done_by, said_of
from .rulebook import add, rule, same, spelling

# One clause, with what trails it

add("unit_clause", "{clause}", same)
add("unit_clause", "{clause} (too|as well|either)", same, cost=1)
add(
    "unit_clause",
    "{clause} [,] [but] [only] if {condition}|{clause} LP [only] if {condition} RP",
    lambda clause, condition: provided(condition, clause),
)
add(
    "unit_clause",
    "{clause} [,] (<while> {condition}|{condition:during})",
    lambda clause, condition: (While(condition, clause),),
    cost=1,
)
add(
    "unit_clause",
    "{clause} [,] unless {condition}",
    lambda clause, condition: (
        (While(negated(condition), clause),) if all(map(is_ban, clause)) else provided(negated(condition), clause)
    ),
)
add(
    "unit_clause",
    "{clause} (when {doing}|(in|during) [a] (battle|combat|battles)|[in (battle|battles|fights)] against {foe:kind})",
    lambda clause, doing=None, foe=None: during_battle(clause, doing or Doing(qualities.BATTLING, foe)),
    cost=1,
)
add("unit_clause", "{clause} during <its> attacks", lambda clause: during_battle(clause, Doing(qualities.ATTACKING)))
add(
    "unit_clause",
    "{clause} instead [if {condition}]",
    lambda clause, condition=None: (If(condition, (Instead(clause),)),) if condition else (Instead(clause),),
)
add(
    "unit_clause",
    "{clause} instead of (destroying it|[sending it|putting it|it going|going] [to|in|into] <the_dump>|<it> being destroyed|dying)",
    lambda clause: (Instead(clause),),
)
add(
    "unit_clause",
    "{clause} [,] where x (is|equals) [equal to] {value}",
    lambda clause, value: swap(clause, Unknown(), value),
)
spelling("while", "while|[for] (as|so) long as")


def provided(condition: Condition, clause: Effects) -> Effects | None:
    """In "destroy a Cracker if it is a token", the card is chosen first. A "they" is the clause's subject."""
    if all(is_ban(x) and getattr(x, "duration", None) is None for x in clause) and not refers_back(condition):
        return (While(condition, clause),)
    if isinstance(theirs := clause[0], Does) and len(clause) == 1:
        if len(theirs.do) > 1:
            return None  # it may be said of the last verb alone
        if holds(condition, They):
            inner = provided(condition, theirs.do)
            return inner and (Does(theirs.who, inner),)
    if isinstance(cards_of(clause[0]), Description) and contains(condition, is_bare_pronoun):
        return each_that_is(condition, clause) or ((While(condition, clause),) if is_lasting(clause) else None)
    if refers_back(condition) and isinstance(cards_of(clause[0]), Pick):
        select, first = chosen_first(clause[0])
        return (select, If(condition, (first, *clause[1:])))
    return (If(condition, clause),)


def is_bare_pronoun(node: object) -> bool:
    return isinstance(node, Pronoun) and not node.pointing


def is_lasting(clause: Effects) -> bool:
    return all(isinstance(effect, Lasting) for effect in clause)


def each_that_is(condition: Condition, clause: Effects) -> Effects | None:
    """ "Each creature, if it is a Beast" is each Beast."""
    group = cards_of(clause[0])
    if not (isinstance(condition, Is) and is_bare_pronoun(condition.cards) and isinstance(group, Description)):
        return None
    kind = condition.kind
    if (
        len(clause) > 1
        or not isinstance(kind, Description)
        or (kind.zone, kind.whose) not in ((t.ANYWHERE, ANYONE), (t.ANYWHERE, EITHER))
    ):
        return None
    return swap(clause, group, replace(group, tests=group.tests + kind.tests))


def is_ban(effect: Effect) -> bool:
    """What follows "can't ... unless" is asked each time, and not just once."""
    return isinstance(effect, Lasting) and all(change.kind.wording.startswith("can't") for change in effect.changes)


def during_battle(clause: Effects, doing: Doing) -> Effects | None:
    if not all(isinstance(effect, Lasting) and effect.duration is None for effect in clause):
        return None
    fighter = THIS if cards_of(clause[0]) == THIS else Pronoun(plural=None)
    return (While(Is(fighter, Description(t.ANYWHERE, EITHER, (doing,))), clause),)


@rule("unit_clause", "{clause} [,] unless {who:player} ({effects:thirds}|{effects:plains})")
def unless(clause: Effects, who: Who, effects: Effects) -> Effects | None:
    suffered = all(is_cost(x) or (isinstance(x, Damage) and x.cards == ACTOR) for x in for_player(effects, ACTOR))
    if who == EITHER or not suffered or done_by(who, effects) is None:
        return None
    if isinstance(theirs := clause[0], Does) and len(clause) == 1:
        if len(theirs.do) > 1:
            return None
        if isinstance(who, They):
            return (Does(theirs.who, (Unless(theirs.do, ACTOR, effects),)),)
    return (Unless(clause, who, effects),)


# One subject's verbs in turn. What trails the last is said of it alone.

for _verbs in ("thirds", "plains", "predicates"):
    add(f"last_{_verbs}", f"{{{_verbs}}}", same)
    add(
        f"last_{_verbs}",
        f"{{do:{_verbs}}} [,] (if|unless @unless) {{condition}}",
        lambda do, condition, unless=False: (
            (If(negated(condition) if unless else condition, do),) if len(do) == 1 else None
        ),
    )
    add(f"later_{_verbs}", f"<in_turn> {{a:last_{_verbs}}} [{{b:later_{_verbs}}}]", lambda a, b=(): a + b)
add(
    "last_thirds",
    "{do:third} [,] unless {who:player} ({effects:thirds}|{effects:plains})",
    lambda do, who, effects: (
        (Unless(do, ACTOR, effects),) if isinstance(who, They) and unless(do, who, effects) else None
    ),
)


@rule(
    "sequence",
    "{who:player} {a:thirds} {b:later_thirds}|{who:players} {a:plains} {b:later_plains}",
    "(make|have|force) {who:player} [to] {a:plains} {b:later_plains}",
)
def in_turn_by(who: Who, a: Effects, b: Effects) -> Effects | None:
    verbs = tuple(
        step for x in a + b for step in (x.then if isinstance(x, If) else x.do if isinstance(x, Unless) else (x,))
    )
    return (Does(who, a + b),) if who != YOU and done_by(who, verbs) else None


add(
    "sequence", "{cards} [each|all|both] {a:predicates} {b:later_predicates}", lambda cards, a, b: said_of(cards, a + b)
)
add(
    "sequence",
    "{cards} [each|all|both] {a:predicates} , (and|but) {b:predicates} (if|<while>) {condition}",
    lambda cards, a, b, condition: said_of(cards, (*a, If(condition, b))),
)
add("chain", "{sequence}", same)
add("chain", "{a:sequence} <join> {b:chain}", lambda a, b: a + b, cost=1)


# Clauses in a row

spelling("join", "<in_turn>|<together>|;")
spelling("in_turn", "[,] [and] then [,]|; then|—|[,] and after that [,]")
spelling("together", "[,] and [also]|, [also]|[,] but")

add("chain", "{unit_clause}", same)
add("chain", "{a:unit_clause} <in_turn> {b:chain}", lambda a, b: a + b, cost=1)


@rule("chain", "{a:unit_clause} ; ({b:chain}|{b:governed})", cost=1)
def after_semicolon(a: Effects, b: Effects) -> Effects:
    """What could be a cost is one, before a semicolon."""
    return (Pay(a, b),) if all(map(is_cost, a)) else a + b


add(
    "chain",
    "{a:unit_clause} <join> {b:unit_clause} ; ({c:chain}|{c:governed})",
    lambda a, b, c: (Pay(a, b + c),) if all(map(is_cost, a)) and isinstance(b[0], Select) else None,
    cost=1,
)


@rule("chain", "{a:unit_clause} <together> {b:chain}", cost=1)
def both_clauses(a: Effects, b: Effects) -> Effects | None:
    """As with predicates, a duration at the end holds for the changes before it. Costs in a row are one cost."""
    if isinstance(b[0], Modes):
        return None  # "A and B or C" has no sure grouping
    if all(map(is_cost, a)) and isinstance(b[0], Pay) and b[0].then:
        return (Pay(a + b[0].costs, b[0].then), *b[1:])
    own_turn = durations.THROUGH_COMING_TURN
    shared = all(isinstance(x, Lasting) and not (x.duration and x.duration.kind == own_turn) for x in b)
    return both_predicates(a, b) if shared and not apart(a, b) else a + b


add(
    "chain",
    "{a:unit_clause} <together> {b:chain}",
    lambda a, b: both_predicates(a, b) if apart(a, b) and refers_back(b) else None,
    cost=1,
)
add("chain", "{a:unit_clause} <together> {b:unit_clause}", carried_over, cost=1)
add(
    "chain", "{a:clause} and {b:clause} <while> {condition}", lambda a, b, condition: (While(condition, a + b),), cost=2
)
add("chain", "{a:unit_clause} (; then|[,] [and] then [,]|[,] and|[,] but|,) {b:governed}", lambda a, b: a + b, cost=1)
add(
    "chain",
    "{a:clause} and {b:clause} (if|unless @unless) {condition}",
    lambda a, b, condition, unless=False: over_both(a, b, (If(negated(condition) if unless else condition, a + b),)),
    cost=1,
)
add(
    "chain",
    "{a:clause} and {b:clause} unless {who:player} ({effects:thirds}|{effects:plains})",
    lambda a, b, who, effects: over_both(a, b, unless(a + b, who, effects)),
    cost=1,
)
add("chain", "{a:theirs} , then {b:yours}", lambda a, b: a + b if getattr(a[0], "who", None) == THEY else None)


add("pair_of_clauses", "{a:unit_clause} and {b:unit_clause}", lambda a, b: a + b)


@rule(
    "chain",
    "[either] ({a:pair_of_clauses} , or ({b:unit_clause}|{b:pair_of_clauses})|{a:unit_clause} , or {b:pair_of_clauses})",
    cost=2,
)
@rule("chain", "[either] {a:unit_clause} [,|;] or {b:unit_clause}", cost=1)
def one_or_other(a: Effects, b: Effects) -> Effects | None:
    """After another player's deed, the choice could be theirs."""
    return None if isinstance(a[0], Does) else (Modes((a, b)),)


add(
    "chain",
    "[either] {a:unit_clause} or {b:unit_clause} , then {rest:chain}",
    lambda a, b, rest: (choice := one_or_other(a, b)) and choice + rest,
    cost=2,
)


def over_both(a: Effects, b: Effects, reading: Effects | None) -> Effects | None:
    """A condition after two clauses may cover the first too, unless the second leans on it."""
    return None if is_cost(a[0]) or refers_back(b) else reading


add("chain", "{may}", same)
add("chain", "you may instead {chain}", lambda chain: (May((Instead(chain),)),))


@rule("may", "({who:player} may|you can) [choose (to|that)|also|then] {chain}")
def may(chain: Effects, who: Who = YOU) -> Effects | None:
    """ "May" governs the rest of its sentence, but for putting cards back."""
    if who != YOU:
        return None
    end = len(chain)
    while end > 1 and is_tidying(chain[end - 1]):
        end -= 1
    if contains(chain[0], is_permission):
        return None
    return (May(chain[:end]), *chain[end:])


def is_permission(node: object) -> bool:
    """ "You may play cards from your Dump" asks no question."""
    return isinstance(node, Change) and node.kind.on == continuous.PLAYER and node.kind is not continuous.PRICE


@rule("may", "{who:player} may [choose to] {effects:plains} [{later:later_plains}]")
def they_may(who: Who, effects: Effects, later: Effects = ()) -> Effects | None:
    return None if who == YOU else done_by(who, (May(effects + later, ACTOR),))


add(
    "may",
    "{who:player} may have LB {do:sentences_inside} RB",
    lambda who, do: None if who == YOU else (May(do, who),),
)


@rule("may", "you may {a:clause} and {b:clause}", cost=1)
def may_one(a: Effects, b: Effects) -> Effects | None:
    """In "you may draw a card and discard a card", the second part may or may not be optional too."""
    if is_cost(a[-1]) or isinstance(a[-1], Pay) or refers_back(b) or is_tidying(b[0]) or len(a) > 1:
        return None
    return (Closed((May(a),)), *b)
