"""Clauses, how they join, and what governs them. Scope that English leaves open gets one reading for each way."""

from dataclasses import replace
from typing import Any

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage, MakeAttack, Redirect
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy, Transform
from ...engine.effects.course import ExtraStage, Roll
from ...engine.effects.lasting import Apply, Mark
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DESTROY, Deploy, Move
from ...engine.effects.negating import Prevent
from ...engine.effects.players import Hurt
from ...engine.flow.choices import Pick
from ...engine.queries import qualities
from ...engine.queries.conditions import Did, Is, Not
from ...engine.queries.durations import DURING_NEXT_TURN, PERMANENT, THROUGH_COMING_TURN, WHILE_ON_FIELD, Duration
from ...engine.queries.qualities import Doing, OtherThan, StatIs
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Several, Who
from ...engine.state import Amount, Change, Condition, Effect, Fixed, Pattern, Subject, rewrite, walk
from .. import syntax
from ..refusals import Refusal
from ..resolve.purposes import chosen_first, is_cost, is_tidying, refers_back
from ..syntax import ACTOR, SUBJECT, THEY, UNSTATED, Effects, Head, Instead, Limit, Pay, Pronoun, When, While
from .amounts import limited
from .events.clauses import A_CARD, Happening
from .events.uses import after, as_trigger
from .predicates.riders import scaled, timed
from .predicates.stats import on
from .rulebook import add, add_body, add_clause, rule, same, spelling
from .times import THIS_TURN, next_moment, recurring

Per = tuple[Amount, tuple[int, bool] | None]

# Said of cards

spelling("and", "[,] and [also]|[,] but|,")
add("predicates", "[each|all|both|also|then] {a:full_predicate}", same)


@rule("predicates", "[each|all|both|also] {a:full_predicate} <and> {b:predicates}")
def both_predicates(a: Effects, b: Effects) -> Effects:
    """A duration at the end holds for all the changes before it."""
    duration = getattr(b[-1], "duration", UNSTATED)
    return ((duration != UNSTATED and timed(a, duration)) or a) + b


@rule("predicates", "{a:full_predicate} <and> {b:predicates}")
def carried_over(a: Effects, b: Effects) -> Effects | None:
    """A duration in the middle may or may not hold for what follows."""
    duration = getattr(a[-1], "duration", UNSTATED)
    later = timed(b, duration) if duration != UNSTATED else None
    return a + later if later else None


@rule("predicates", "{a:full_predicate} <and> {b:predicates}")
def apart(a: Effects, b: Effects) -> Effects | None:
    """But "this turn" after an extra attack may belong to it alone, and so may "next turn" after anything."""
    last = b[-1]
    if not isinstance(last, Apply):
        return None
    extra_attack = last.duration == THIS_TURN and last.changes[-1].kind is continuous.EXTRA_ATTACKS
    return a + b if extra_attack or last.duration.span == DURING_NEXT_TURN else None


def said_of(cards: Subject, predicates: Effects) -> Effects:
    if isinstance(cards, Pronoun):
        if cards.word == "created" and predicates == on(SUBJECT, Change(continuous.NO_EFFECTS)):
            return (syntax.Blank(),)
        cards = replace(cards, acting=True)
    effects: list[Effect] = []
    for effect in predicates:
        if effect == Select(SUBJECT) and (isinstance(cards, Cards | Several) or getattr(cards, "plural", False)):
            raise Refusal('Several cards cannot each deal damage. Write "deal damage equal to the total ...".')
        if effect == Select(SUBJECT) and not isinstance(cards, Pick):  # "it deals damage equal to its attack"
            return syntax.swap(predicates[1:], syntax.IT, cards)
        if effect == Select(SUBJECT):
            return (Select(cards), *syntax.swap(predicates[1:], syntax.IT, Pronoun(word="chosen", pointing=True)))
        last = effects[-1] if effects else None
        if isinstance(last, Apply) and isinstance(effect, Apply) and last.duration == effect.duration:
            effects[-1] = replace(last, changes=last.changes + effect.changes)
        else:
            effects.append(
                syntax.swap(
                    effect,
                    SUBJECT,
                    cards if not effects or isinstance(cards, Cards) or cards == THIS else syntax.THE_SAME,
                )
            )
    return tuple(effects)


add_clause("{cards} {predicates}|(have|make|let) {cards} {predicates}|allow {cards} to {predicates}", said_of)
add_clause("{predicates}", lambda predicates: said_of(syntax.LEFT_OUT, predicates), cost=1)
add_clause("{full_changing}", same)
add_clause(
    "{cards:one} <can> only attack (if|while|when) {condition}",
    lambda cards, condition: (While(syntax.negated(condition), on(cards, Change(continuous.CANT_ATTACK))),),
)
add_clause(
    "<can> only attack (if|while|when) {condition}",
    lambda condition: (While(syntax.negated(condition), on(syntax.LEFT_OUT, Change(continuous.CANT_ATTACK))),),
)
add_clause(
    "(destroy|kill) (any|each|every) {noun} (<damaged> by <this>|[that] <this> <damages>)",
    lambda noun: on(THIS, Change(continuous.DEADLY, cards=syntax.kind_of(noun.cards))),
)

# Said of players


def each(effects: Effects, per: Per | None = None) -> Effects | None:
    """ "For each": more of the effect if it has an amount, or else the effect again."""
    if per is None:
        return effects
    count, cap = per

    def grown(amount: Any) -> Amount | None:
        amount = amount.amount if isinstance(amount, syntax.More) else amount
        if not isinstance(amount, Fixed):
            return None
        more = syntax.times(count, amount.number)
        return limited(more, cap[0]) if cap else more

    (effect, *rest) = effects
    cards = getattr(effect, "cards", None)
    if isinstance(effect, Damage) and isinstance(cards, Pick) and cards.random and not cap:
        return (Repeat(count, effects),)  # each hit finds its own target
    adds_up = not isinstance(effect, PlayerEffect) or effect.adds_up()
    for holder, name in [(effect, "amount"), (effect, "count"), (cards, "count")]:
        amount = None if rest or not adds_up else grown(getattr(holder, name, None))
        if amount is not None:
            bigger = replace(holder, **{name: amount})  # type: ignore[type-var]
            return (bigger if holder is effect else replace(effect, cards=bigger),)  # type: ignore[call-arg,return-value]
    return None if cap else (Repeat(count, effects),)


add("deed_of", "[also|then|each|immediately|must] {effects:action} [too|as well|immediately] [{per}]", each)
add("deed_of", "[also] {full_standing}", same)
add("deed_of", "{effects:action} {times}", lambda effects, times: (Repeat(Fixed(times), effects),))
add("deed_of", "{effects:action} LP {again:clause} RP", lambda effects, again: (syntax.Restated(effects, again),))
add(
    "deed_of",
    "{a:action} and {b:action} {per}",
    lambda a, b, per: None if is_cost(a[0]) or refers_back(b) else (each(a, per) or ()) + (each(b, per) or ()) or None,
    cost=1,
)
add(
    "deed_of",
    "{costs:action} [and {more:action}] [in order] to {then:chain}",
    lambda costs, then, more=(): paying(costs + more, then),
)
add(
    "deed_of",
    "{costs:action} , {more:action} [,] and {most:action} to {then:chain}",
    lambda costs, then, more, most: paying(costs + more + most, then),
)


def paying(costs: Effects, then: Effects) -> Effects | None:
    return (Pay(costs, then),) if all(is_cost(cost) or isinstance(cost, Look) for cost in costs) else None


spelling("then", "[,] [and] then|[,] and|,")
add("third", "?THIRD_PERSON {deed_of}", same)
add("plain", "?PLAIN_FORM {deed_of}", same)
add("thirds", "{a:third} [<then> {b:thirds}]", lambda a, b=(): a + b)
add("plains", "{a:plain} [<then> {b:plains}]", lambda a, b=(): a + b)
add("thirds", "[either] {a:third} [,] or {b:third}", lambda a, b: (Modes((a, b), ACTOR),))
add("plains", "[either] {a:plain} [,] or {b:plain}", lambda a, b: (Modes((a, b), ACTOR),))
add("thirds", "must {plains}", same)

ONLY_YOURS = (syntax.Negate, Copy, Prevent, Redirect, MakeAttack, Mark, Transform, ExtraStage)


def from_own_side(effect: Effect) -> Effect:
    """In "each player returns a Cracker to their hand", it is one of their own."""
    if not isinstance(effect, Move | Select) or not isinstance(effect.cards, Pick):
        return effect
    pool = effect.cards.pool
    if not isinstance(pool, Cards) or syntax.Bare() in pool.tests or pool.within or pool.whose != syntax.ANYONE:
        return effect
    if isinstance(effect, Move) and effect.profile().into in (t.HAND, t.DECK) and pool.zone == syntax.NO_ZONE:
        return replace(effect, cards=syntax.placed(effect.cards, syntax.NO_ZONE, ACTOR))
    if pool.zone == syntax.NO_ZONE or isinstance(effect, Move) and effect.how == DESTROY:
        raise syntax.two_meanings(
            "A card that another player picks",
            'one of their own: add "they control"',
            "anyone's: make it your effect, and add \"of your opponent's choice\"",
        )
    return effect


def done_by(who: Who, effects: Effects) -> Effects | None:
    if who != YOU:
        effects = tuple(map(from_own_side, effects))
    if who == EITHER and all(
        isinstance(x, Apply) and x.cards == ACTOR and x.duration.side < ACTOR.side for x in effects
    ):
        return syntax.for_player(effects, who)
    if who == EITHER:
        mine, theirs = done_by(YOU, syntax.swap(effects, THEY, ACTOR)), done_by(OPPONENT, effects)
        return mine and theirs and rewrite(mine, own_turn) + theirs
    for node in walk(effects) if who != YOU else ():
        if isinstance(node, ONLY_YOURS) or (isinstance(node, Look) and not node.reveal):
            return None
        if isinstance(node, Roll) and not refers_back(effects):  # a later sentence could not say whose roll
            return None
        if isinstance(node, Pay) and node.then:  # "your opponent discards a card to ..." may be their choice or not
            return None
        if isinstance(node, Hurt) and node.who not in (ACTOR, THEY):
            return None
    return syntax.for_player(effects, who)


def own_turn(node: Any) -> Any:
    return replace(node, side=t.YOU) if isinstance(node, Duration) and node.side == THEY.side else node


# An order is yours without a "you", but a bare "can't attack" is said of the card.
add("yours", "(you|?NOT_MODAL) {effects:plain}", lambda effects: done_by(YOU, effects))
add("yours", "you {a:plain} [,] (and|but) ?THIRD_PERSON {b:plain}", lambda a, b: done_by(YOU, a + b))
add(
    "theirs",
    "{who:player} {effects:thirds}|{who:players} {effects:plains}",
    lambda who, effects: None if who == YOU else done_by(who, effects),
)
add(
    "theirs",
    "(make|have|force) {who:player} [to] {effects:plains}",
    lambda who, effects: None if who == YOU else done_by(who, effects),
)
add_clause("{yours}", same)
add_clause("{theirs}", same)
add_clause("?NOT_MODAL {effects:thirds}", lambda effects: done_by(YOU, effects), cost=3)
add_clause("LB {do:sentences_inside} RB", lambda do: (syntax.Closed(do),))
add("sentences_inside", "{a:body} [. [{b:sentences_inside}]]", lambda a, b=(): a + b)

# One clause, with what trails it

add("unit_clause", "{clause}", same)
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
    lambda clause, condition: provided(syntax.negated(condition), clause),
)
add(
    "unit_clause",
    "{clause} (when {doing}|(in|during) [a] (battle|combat|battles)|[in (battle|battles|fights)] against {foe:kind})",
    lambda clause, doing=None, foe=None: during_battle(clause, doing or Doing(qualities.BATTLING, foe)),
    cost=1,
)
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
    lambda clause, value: syntax.swap(clause, syntax.Unknown(), value),
)
spelling("while", "while|[for] (as|so) long as")


def provided(condition: Condition, clause: Effects) -> Effects:
    """In "destroy a Cracker if it is a token", the card is chosen first."""
    if refers_back((If(condition, ()),)) and isinstance(getattr(clause[0], "cards", None), Pick):
        select, first = chosen_first(clause[0])
        return (select, If(condition, (first, *clause[1:])))
    return (If(condition, clause),)


def during_battle(clause: Effects, doing: Doing) -> Effects | None:
    if not all(isinstance(effect, Apply) and effect.duration == UNSTATED for effect in clause):
        return None
    return (While(Is(Pronoun(plural=None), Cards(t.ANYWHERE, EITHER, (doing,))), clause),)


@rule("unit_clause", "{clause} [,] unless {who:player} ({effects:thirds}|{effects:plains})")
def unless(clause: Effects, who: Who, effects: Effects) -> Effects | None:
    payment = done_by(who, effects)
    if payment is None or who == EITHER or not all(map(is_cost, syntax.swap(effects, THEY, ACTOR))):
        return None
    return (syntax.Closed((May(payment, who), If(Not(Did()), clause))),)


# Clauses in a row

spelling("join", "<in_turn>|<together>")
spelling("in_turn", "[,] [and] then [,]|; [then]|—")
spelling("together", "[,] and [also]|,|[,] but")

add("chain", "{unit_clause}", same)
add("chain", "{a:unit_clause} <in_turn> {b:chain}", lambda a, b: a + b, cost=1)


@rule("chain", "{a:unit_clause} <together> {b:chain}", cost=1)
def both_clauses(a: Effects, b: Effects) -> Effects:
    """As with predicates, a duration at the end holds for the changes before it."""
    shared = all(isinstance(x, Apply) and x.duration.span != THROUGH_COMING_TURN for x in b)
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
add("chain", "{a:unit_clause} (; [then]|[,] [and] then [,]|[,] and|,) {b:governed}", lambda a, b: a + b, cost=1)
add(
    "chain",
    "{a:clause} and {b:clause} if {condition}",
    lambda a, b, condition: None if is_cost(a[0]) or refers_back(b) else (If(condition, a + b),),
    cost=1,
)
add(
    "chain",
    "{a:theirs} , then {b:yours}",
    lambda a, b: a + b if syntax.contains(a, lambda node: node == THEY) else None,
)
add("chain", "[either] {a:unit_clause} [,|;] or {b:unit_clause}", lambda a, b: (Modes((a, b)),), cost=1)
add(
    "chain",
    "[either] {a:unit_clause} or {b:unit_clause} , then {rest:chain}",
    lambda a, b, rest: (Modes((a, b)), *rest),
    cost=2,
)
add("chain", "{may}", same)
add("chain", "you may instead {chain}", lambda chain: (May((Instead(chain),)),))


@rule("may", "({who:player} may|you can) [choose to] {chain}")
def may(chain: Effects, who: Who = YOU) -> Effects | None:
    """ "May" governs the rest of its sentence, but for putting cards back."""
    if who != YOU:
        return None
    end = len(chain)
    while end > 1 and is_tidying(chain[end - 1]):
        end -= 1
    if syntax.contains(
        chain[0],
        lambda node: (
            isinstance(node, Change) and node.kind.on == continuous.PLAYER and node.kind is not continuous.PRICE
        ),
    ):
        return None  # "you may play cards from your Dump" is a permission, not a question
    return (May(chain[:end]), *chain[end:])


@rule("may", "{who:player} may [choose to] {effects:plains}")
def they_may(who: Who, effects: Effects) -> Effects | None:
    if who == EITHER:
        return done_by(who, (May(effects, ACTOR),))
    payment = who != YOU and done_by(who, effects)
    return (May(payment, who),) if payment else None


add("may", "{who:player} may have LB {do:sentences_inside} RB", lambda who, do: (May(do, who),))


@rule("may", "you may {a:clause} and {b:clause}", cost=1)
def may_one(a: Effects, b: Effects) -> Effects | None:
    """In "you may draw a card and discard a card", the second part may or may not be optional too."""
    if is_cost(a[-1]) or isinstance(a[-1], Pay) or refers_back(b) or is_tidying(b[0]) or len(a) > 1:
        return None
    return (syntax.Closed((May(a),)), *b)


# What can govern the rest of a sentence

add_body("{chain}|{chain:governed}", same)
add_body("(then|also|afterwards|afterward|after that|additionally|in addition|next|finally) [,] {body}", same)
add_body(
    "{restriction} [(,|:|—) {body}]|LP {restriction} [.] RP [[,|:] {body}]",
    lambda restriction, body=(): (restriction, *body),
)
add_body(
    "{chain} (LP {restriction} RP|[,] [but] {restriction})", lambda chain, restriction: (restriction, *chain), cost=1
)
add_body("{trigger} (,|:|—) [then] {body}", lambda trigger, body: (trigger, *body))
add_body("{trigger} {body}", lambda trigger, body: (trigger, *body), cost=2)


@rule("body", "{chain} [,] {trigger}", cost=2)
def trailing_trigger(trigger: When, chain: Effects) -> Effects | None:
    """A moment named last governs the whole sentence only if its later parts do not lean on its first."""
    if is_moment(trigger) and len(chain) > 1 and (refers_back(chain[1:]) or is_cost(chain[0])):
        return None
    return (replace(trigger, trailing=True), *chain)


@rule("body", "{a:chain} <join> {b:unit_clause} [,] {trigger}", cost=3)
def trailing_moment(a: Effects, b: Effects, trigger: When) -> Effects | None:
    return (*a, trigger, *b) if is_moment(trigger) else None


def is_moment(trigger: When) -> bool:
    return trigger.once is not None or any(pattern.kinds & ev.MOMENTS for pattern in trigger.patterns)


add_body(
    "{yours} next turn|next turn , {yours}",
    lambda yours: (next_moment((t.YOU, "")), *yours) if not isinstance(yours[0], Apply) else None,
    cost=2,
)
add_body(
    "if {condition} and {happening:events} , {body}",
    lambda condition, happening, body: (when, If(condition, body)) if (when := as_trigger(happening)) else None,
    cost=2,
)
add_body(
    "{yours} (on|during) each of your turns",
    lambda yours: (recurring(False, "", YOU, every=True), *yours) if not isinstance(yours[0], Apply) else None,
)
add_body(
    "you (can|may) only (play|cast) <this> (if|while|when) {condition}|(play|cast) [<this>] only (if|while|when) {condition}",
    lambda condition: (Limit(condition=condition, on_play=True),),
)
add_body(
    "before {happening:events} , {body}",
    lambda happening, body: (
        (when, *body) if (when := as_trigger(happening)) and when.patterns[0].kinds & (ev.ATTACK | ev.BATTLE) else None
    ),
)
add("governed", "with {having} , {body}", lambda having, body: (While(syntax.for_player(having, YOU), body),))
add_body(
    "<negate> (the|<opponent> 's) next [enemy] attack [{duration}]",
    lambda duration=PERMANENT: (
        When((Pattern(ev.ATTACK, A_CARD, player=t.OPPONENT),), once=duration),
        syntax.Negate("attack"),
    ),
)
add("unit_clause", "{clause} (too|as well|either)", same, cost=1)


@rule("clause", "{clause:yours} with {gains}", cost=1)
def arriving_with(clause: Effects, gains: tuple[Change, ...]) -> Effects | None:
    """ "Return it to the field with +1 attack"."""
    arrives = isinstance(clause[-1], Deploy | Copy)
    return (*clause, *on(syntax.THE_SAME, *gains, duration=PERMANENT)) if arrives else None


add_body("{trigger} and {condition} , {body}", lambda trigger, condition, body: (trigger, If(condition, body)), cost=1)


@rule("body", "<when> {happening:events} and survives , {body}")
def and_survives(happening: Happening, body: Effects) -> Effects | None:
    when = after(happening)
    if when is None or not all(THIS in (pattern.card, pattern.other) for pattern in when.patterns):
        return None
    return when, If(Is(THIS, Cards(t.FIELD, syntax.ANYONE)), body)


add_body("otherwise [,] {body}|if not , {body}", lambda body: (syntax.Otherwise(body),))
add("governed", "if {condition} (,|:|[,] then) {body}", lambda condition, body: (If(condition, body),))
add("governed", "if {condition} {body}", lambda condition, body: (If(condition, body),), cost=2)
add(
    "governed",
    "(on [a roll of] {condition:roll}|[on] {condition:coin}) (,|:|—) {body}",
    lambda condition, body: (If(condition, body),),
)
add(
    "governed",
    "if {condition} , {chain} (;|,) (otherwise|if not) [,] {body}",
    lambda condition, chain, body: (If(condition, chain, body),),
)
add(
    "governed",
    "(if {a:condition}|on {a:roll}|on {a:coin}) , {chain} ; {b:governed}",
    lambda a, chain, b: (If(a, chain), *b) if isinstance(b[0], If) else None,
)
add("governed", "unless {condition} , {body}", lambda condition, body: (If(syntax.negated(condition), body),))
add(
    "governed", "(<while> {condition}|{condition:during}) [,] {body}", lambda condition, body: (While(condition, body),)
)
add("governed", "instead [,] {chain}", lambda chain: (Instead(chain),))
add("governed", "{per} , {effects:chain}", lambda per, effects: each_of(effects, per))
add(
    "governed",
    "(repeat|do) this {value} times : LB {effects:sentences_inside} RB",
    lambda value, effects: (Repeat(value, effects),),
)


def each_of(effects: Effects, per: Per) -> Effects | None:
    return (
        scaled(effects, per)
        if isinstance(effects[0], Apply) and not isinstance(effects[0].cards, Pick)
        else each(effects, per)
    )


@rule("governed", "{duration} [,] {body}")
def lasting(duration: Duration, body: Effects) -> Effects | None:
    first = body[0]
    if isinstance(first, When):
        once = duration if first.once and not first.vague else None
        return (replace(first, once=once, lasting=None if once else duration), *body[1:])
    return timed(body, duration) or (body if duration == Duration(WHILE_ON_FIELD) else None)


add_body(
    "{a:unit_clause} <join> {trigger} , {body}",
    lambda a, trigger, body: (*a, trigger, *body) if trigger.once else None,
    cost=1,
)

# Choose one

spelling("bullet", "•|-|—|<NUMBER> (RP|.)|LP (<NUMBER>|a|b|c|d) RP")
add(
    "mode_list",
    "[<bullet>] {a:chain} (([;|,|.] or [,]|;|/) [<bullet>]|[.|;] <bullet>) {b:mode_list}",
    lambda a, b: (a, *b),
)
add("mode_list", "[<bullet>] {a:chain}", lambda a: (a,))
add("mode_list", "{bulleted}", same)
add("bulleted", "<bullet> {a:mode} [[.|;] {b:bulleted}]", lambda a, b=(): (a, *b))
add("mode", "({a:chain}|{a:governed}) [. {b:mode}]", lambda a, b=(): a + b)


@rule("governed", "[{who:player}] (choose~|pick~) (one|1) [of the following|of these] [effect~] (:|—|.|,) {mode_list}")
def modes(mode_list: tuple[Effects, ...], who: Who = YOU) -> Effects | None:
    if len(mode_list) < 2 or who == EITHER or any(isinstance(effect, Modes) for mode in mode_list for effect in mode):
        return None
    return (Modes(mode_list, who),)


# Costs and colons


@rule(
    "body",
    "[by choice @by_choice [,] [{limit:limit_words} [,]] [{second:limit_words} [,]]] [if {condition} [,]] [you may @optional] [{costs:chain}] : {body}",
)
def head(
    body: Effects, costs: Effects = (), limit: Limit | None = None, second: Limit | None = None, **rest: Any
) -> Effects | None:
    if not all(is_cost(cost) or isinstance(cost, Look | syntax.Closed) for cost in costs):
        return None
    if not costs and not rest.get("by_choice") and not rest.get("optional") and not rest.get("condition"):
        return None
    return (*filter(None, (limit, second)), Head(costs=costs, **rest), *body)


add_body("{a:chain} : {body}", lambda a, body: a + body if isinstance(a[-1], Select | Roll) else None)

# Keywords, and whole lines


@rule("keyword_use", "{sweep} (LP {number} RP|{number})")
def sweep(sweep: str, number: int) -> Effects:
    weak = Cards(t.FIELD, EITHER, (OtherThan(THIS), StatIs(t.DEFENSE, qualities.AT_MOST, Fixed(number))))
    return (syntax.Keyword(sweep, (Move(weak, DESTROY),)),)


add("keyword_use", "{keyword}", lambda keyword: (syntax.Keyword(keyword),))
add("keyword_uses", "{a:keyword_use} [[,|and|;|/] {b:keyword_uses}]", lambda a, b=(): a + b)
add("sentence", "{body}|{body:keyword_uses}|LP {body} [.] RP", same)
add("sentence", "{sweep} : {body}", lambda sweep, body: (syntax.Keyword(sweep, body),))
add("line", "{sentence} [. [{line}]]", lambda sentence, line=(): (sentence, *line))
add("line", "{sentence:keyword_uses} (,|;|—) {line}", lambda sentence, line: (sentence, *line), cost=1)
add("line", "LP {sentence:body} . RP [{line}]", lambda sentence, line=(): (sentence, *line))

# A Summoning Condition: things that must be so, and things to give up

add(
    "requirement",
    "[if|only if|while] {condition} [, you may (play|summon) <this> [from your hand] [<free>]]",
    lambda condition: (Limit(condition=condition),),
)
add(
    "requirement",
    "[you (may|can)] (play|summon) <this> [<free>] (if|while|when) {condition}",
    lambda condition: (Limit(condition=condition),),
)
add("requirement", "{condition:states}", lambda condition: (Limit(condition=syntax.for_player(condition, YOU)),))


@rule("requirement", "[you must] {chain}", "you choose one : {modes:mode_list}")
def payment(chain: Effects = (), modes: tuple[Effects, ...] = ()) -> Effects:
    costs = chain or (Modes(modes),)
    if not all(is_cost(x) or isinstance(x, Look) for x in costs):
        raise Refusal('A Summoning Condition can give up only what is yours: "sacrifice ...", "... you control".')
    return costs


add(
    "requirement",
    "{chain} (while|if) {condition}|(if|while) {condition} , {chain}",
    lambda chain, condition: (Limit(condition=condition), *chain) if all(map(is_cost, chain)) else None,
)
add("summon_line", "{a:requirement} [. [{b:summon_line}]]", lambda a, b=(): a + b)
add("summon_line", "{a:requirement} ([,] and|;|,) {b:summon_line}", lambda a, b: a + b, cost=1)
