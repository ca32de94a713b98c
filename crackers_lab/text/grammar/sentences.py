"""What governs the rest of a sentence: a trigger, a condition, a duration, a limit or a choice of modes."""

from dataclasses import replace

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy
from ...engine.effects.moving import Deploy
from ...engine.flow.choices import Pick
from ...engine.queries import durations
from ...engine.queries.conditions import AllOf, AnyOf, Compare, Is
from ...engine.queries.qualities import Extreme
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Who
from ...engine.state import Amount, Change, Condition, Fixed, Subject
from ..resolve.costs import are_costs, is_cost
from ..syntax import (
    ACTOR,
    FOR_GOOD,
    THE_SAME,
    THEY,
    Description,
    Does,
    Done,
    Each,
    Effects,
    Instead,
    Lasting,
    Limit,
    MakeToken,
    Negate,
    Occurrence,
    Otherwise,
    Pay,
    Pronoun,
    Resized,
    Return,
    Span,
    ThatMany,
    They,
    Timed,
    Toward,
    When,
    While,
    contains,
    for_player,
    holds,
    negated,
    refers_back,
)
from .actions.resources import mark
from .events.happenings import A_CARD, Happening
from .events.uses import after, as_trigger
from .nouns.descriptions import Noun
from .predicates.riders import scaled, timed
from .predicates.stats import on
from .repeats import Per, for_each
from .rulebook import add, add_body, rule, same, spelling
from .times import next_moment, recurring

add_body("{chain}|{chain:governed}", same)
add_body("(then|also|afterwards|afterward|after that|additionally|in addition|finally) [,] {body}|next , {body}", same)
add("sentence", "(and|but) [,] {body}", same)
add_body(
    "{restriction} [(,|:|—) {body}]|LP {restriction} [.] RP [[,|:] {body}]",
    lambda restriction, body=(): (restriction, *body),
)
add_body(
    "{chain} (LP {restriction} RP|[,] [but] {restriction})", lambda chain, restriction: (restriction, *chain), cost=1
)
add_body("{restriction:limit_words} ?SUBJECT {body}", lambda restriction, body: (restriction, *body), cost=2)
add_body("{limit:limit_words} {trigger} , {body}", lambda limit, trigger, body: (limit, trigger, *body), cost=2)
add_body("{a:restriction} and {b:restriction}", lambda a, b: (a, b))
add_body("{trigger} (,|:|—) [then] {body}", lambda trigger, body: (trigger, *body))
add_body(
    "{trigger} {body}",
    lambda trigger, body: None if isinstance(body[0], When) and not body[0].trailing else (trigger, *body),
    cost=2,
)


@rule("body", "(on|during|in) {next} [,|:] {body}", cost=1)
def in_next(next: tuple[Who, str], body: Effects) -> Effects | None:
    """What happens once does so as that turn starts. For a change, the words are its duration."""
    when = next_moment(next)
    if when is None or contains(body, lambda node: isinstance(node, Lasting | Timed) and node.duration is None):
        return None
    return (when, *body)


@rule("body", "{chain} [,] {trigger}", cost=2)
def trailing_trigger(trigger: When, chain: Effects) -> Effects | None:
    """A trigger named last governs the whole sentence only if its later parts do not lean on its first."""
    steps = chain[0].do if len(chain) == 1 and isinstance(chain[0], May) else chain
    if isinstance(steps[0], Pay) and len(steps[0].then) > 1:
        return None
    if (
        len(steps) > 1
        and (is_moment(trigger) or refers_back(trigger))
        and (refers_back(steps[1:]) or is_cost(steps[0]))
    ):
        return None
    first = chain[0]
    if isinstance(first, Does) and holds(trigger, They):  # "each player draws a card at the start of their turn"
        if len(chain) > 1 or first.who not in (OPPONENT, EITHER) or (first.who == EITHER and trigger.once):
            return None
        return replace(for_player(trigger, first.who), trailing=True), Does(
            THEY if first.who == EITHER else first.who, first.do
        )
    return (replace(trigger, trailing=True), *chain)


@rule("body", "{a:chain} <join> {b:unit_clause} [,] {trigger}", cost=3)
def trailing_moment(a: Effects, b: Effects, trigger: When) -> Effects | None:
    return (*a, trigger, *b) if is_moment(trigger) or refers_back(trigger) else None


add_body("{chain} (on|during|in) {next}", lambda chain, next: in_next(next, chain) if len(chain) == 1 else None, cost=3)


def is_moment(trigger: When) -> bool:
    return trigger.once is not None or trigger.is_moment


add_body(
    "{yours} next turn|next turn , {yours}",
    lambda yours: (next_moment((YOU, "")), *yours) if not isinstance(yours[0], Lasting) else None,
    cost=2,
)
add_body(
    "if {condition} and {happening:events} , {body}",
    lambda condition, happening, body: (when, If(condition, body)) if (when := as_trigger(happening)) else None,
    cost=2,
)
add_body(
    "{yours} (on|during) each of your turns",
    lambda yours: (recurring(False, "", YOU, every=True), *yours) if not isinstance(yours[0], Lasting) else None,
)
add_body(
    "<play_only> ((if|while|when) {condition}|{condition:during})",
    lambda condition: (Limit(condition=condition, on_play=True),),
)
add_body(
    "(you can not (play|cast) <this>|[<this>] can not be (played|cast)) (unless|if @barred) {condition}",
    lambda condition, barred=False: (Limit(condition=negated(condition) if barred else condition, on_play=True),),
)
spelling(
    "play_only",
    "you (can|may) only (play|cast) <this>|[you (can|may)] (play|cast) [<this>] only|only (play|cast) <this>|[<this>] can (only be (played|cast)|be (played|cast) only)",
)
add_body(
    "as an additional cost [to (play|cast) <this>] , {costs:chain}",
    lambda costs: (Limit(on_play=True), Pay(costs)) if are_costs(costs) else None,
)
add_body(
    "before {happening:events} , {body}",
    lambda happening, body: (
        (when, *body) if (when := as_trigger(happening)) and when.events[0].kinds & (ev.ATTACK | ev.BATTLE) else None
    ),
)
add("sentence", "with {having} , {body}", lambda having, body: (While(for_player(having, YOU), body),))
add_body(
    "<negate> (the|<opponent> 's) next [enemy] attack [{duration}]",
    lambda duration=FOR_GOOD: (
        When((Occurrence(ev.ATTACK, A_CARD, player=OPPONENT),), once=duration),
        Negate("attack"),
    ),
)


@rule("clause", "{clause:yours} with [permanent] {gains:holdings}", cost=1)
def arriving_with(clause: Effects, gains: tuple[Change, ...]) -> Effects | None:
    """ "Return it to the field with +1 attack"."""
    arrives = isinstance(clause[-1], Deploy | Return | Copy)
    return (*clause, *on(THE_SAME, *gains, duration=FOR_GOOD)) if arrives else None


add(
    "clause",
    "{clause:yours} with {count} {marker:any_marker} on (it|them)",
    lambda clause, count, marker: (
        (*clause, *mark(THE_SAME, marker, count))
        if isinstance(clause[-1], Deploy | Return | Copy | MakeToken)
        else None
    ),
    cost=1,
)


@rule("clause", "{clause:yours} as a {size} [{costing}]", cost=1)
def arriving_as(clause: Effects, size: tuple[Change, ...], costing: tuple[Change, ...] = ()) -> Effects | None:
    """ "Return it to your hand as a 6/6"."""
    if not isinstance(clause[-1], Deploy | Return | Toward):
        return None
    return (*clause, *(on(THE_SAME, *changes, duration=FOR_GOOD)[0] for changes in (size, costing) if changes))


add_body(
    "{chain} . if there is a tie [,] you (choose|pick) [one|[one] [from] among [the] tied (<units_word>|cards)]",
    lambda chain: (
        chain
        if holds(chain, Extreme)
        and not contains(chain, lambda x: isinstance(x, Pick) and (x.random or x.chooser != YOU))
        and holds(chain, Pick)
        else None
    ),
)
add_body("use <this> {trigger} . {body}", lambda trigger, body: (trigger, *body))
add_body(
    "{condition:during} : {body}",
    lambda condition, body: (While(condition, body),) if getattr(condition, "stage", "") else None,
    cost=1,
)


@rule("body", "{chain} , or {amount:counted} if {condition}")
def or_so_many(chain: Effects, amount: Amount, condition: Condition) -> Effects | None:
    """ "Deal 3 damage, or 5 if ..."."""
    if len(chain) > 1 or not isinstance(chain[0], Damage | PlayerEffect):
        return None
    return (*chain, If(condition, (Instead((Resized(type(chain[0]), amount, ACTOR),)),)))


add_body("{trigger} and {condition} , {body}", lambda trigger, condition, body: (trigger, If(condition, body)), cost=1)


@rule(
    "body",
    "(<when>|after) {happening:events} and survives , {body}",
    "(<when>|after) {happening:survives_damage} , {body}",
)
def and_survives(happening: Happening, body: Effects) -> Effects | None:
    when = after(happening)
    if when is None or len(when.events) > 1:
        return None
    (event,) = when.events
    survivor = THIS if THIS in (event.card, event.other) else Pronoun(word="triggering")
    return when, If(Is(survivor, Description(t.FIELD)), body)


add("survives_damage", "{kind} survives <damage>", lambda kind: Happening((Occurrence(ev.DAMAGE, kind),)))
add_body("otherwise [,] {body}|if not , {body}", lambda body: (Otherwise(body),))
add("lead_if", "if {condition} :", same, cost=1)
add("lead_if", "if {condition} (,|[,] then)|(on [a roll of] {condition:roll}|[on] {condition:coin}) (,|:|—)", same)
add("lead_if", "if {condition}|[on] {condition:coin}|on [a roll of] {condition:roll}", same, cost=2)


@rule("governed", "{condition:lead_if} {body}")
def conditional(condition: Condition, body: Effects) -> Effects | None:
    """An "if" inside another that rules it out stands beside it instead."""
    if any(isinstance(step, If) and rules_out(condition, step.condition) for step in body):
        return None
    return (If(condition, body),)


def rules_out(first: Condition, second: Condition) -> bool:
    """Whether they ask about one and the same thing, as heads and tails do."""
    first, second = (x.parts[0] if isinstance(x, AllOf | AnyOf) else x for x in (first, second))
    if isinstance(first, Compare) and isinstance(second, Compare):
        return first.left == second.left and isinstance(first.left, ThatMany)
    return second == negated(first)


@rule("governed", "{condition:lead_if} {chain} ([,] (and|but)|,) {second:lead_if} {body}", cost=1)
def side_by_side(condition: Condition, chain: Effects, second: Condition, body: Effects) -> Effects | None:
    """A second "if" may stand beside the first as well as under it, unless it leans on what the first did."""
    if refers_back((second, body)) and not rules_out(condition, second):
        return None
    later = conditional(second, body)
    return (If(condition, chain), *later) if later and not isinstance(second, Done) else None


add(
    "governed",
    "{condition:lead_if} {chain} [;|,] (otherwise|if not|or else) [,] {body}",
    lambda condition, chain, body: (If(condition, chain, body),),
)
add(
    "governed",
    "{a:lead_if} {chain} ; {b:governed}",
    lambda a, chain, b: (If(a, chain), *b) if isinstance(b[0], If) else None,
)
add("governed", "unless {condition} , {body}", lambda condition, body: (If(negated(condition), body),))
add(
    "governed", "(<while> {condition}|{condition:during}) [,] {body}", lambda condition, body: (While(condition, body),)
)
add("governed", "instead [,] {chain}", lambda chain: (Instead(chain),))
add("governed", "{per} , {effects:chain}", lambda per, effects: each_of(effects, per))
add(
    "governed",
    "(repeat|do) (this|the following) ({value:counted} times|{value:often}|as many times as {value}) : ({effects:chain}|{effects:governed})",
    lambda value, effects: (Repeat(value, effects),),
)


add("often", "{times}", lambda times: Fixed(times))


def each_of(effects: Effects, per: Per) -> Effects | None:
    if isinstance(effects[0], Lasting) and not isinstance(effects[0].cards, Pick):
        return scaled(effects, per)
    return for_each(effects, per)


@rule("governed", "for each ({noun}|of {noun:owned}|of {cards:pronoun}) , ({do:chain}|{do:governed})")
def card_by_card(do: Effects, noun: Noun | None = None, cards: Subject | None = None) -> Effects | None:
    """What follows speaks of each card in turn."""
    if not holds(do, Pronoun):
        return None
    return (Each(noun.cards if noun else cards, do),)


add("governed", "for each player , ({do:chain}|{do:governed})", lambda do: (Each(None, do),))


@rule("governed", "{duration} [,] {body}")
def lasting(duration: Span, body: Effects) -> Effects | None:
    first = body[0]
    if isinstance(first, When):
        once = duration if first.once and not first.vague else None
        return (replace(first, once=once, lasting=None if once else duration), *body[1:])
    return timed(body, duration) or (body if duration.kind in durations.WITH_SOURCE else None)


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


spelling("choose_one", "[must] (choose~|pick~|activate~) (one|1) [of the following|of these] [effect~] (:|—|.|,)")
# In another player's choice, a bare order could be to either player, so each mode must have its subject.
add(
    "spoken_modes",
    "[<bullet>] ?SUBJECT {a:chain} [(([;|,|.] or [,]|;|/) [<bullet>]|[.|;] <bullet>) {b:spoken_modes}]",
    lambda a, b=(): (a, *b),
)


@rule("governed", "[you] <choose_one> {mode_list}", "{who:player} <choose_one> {mode_list:spoken_modes}")
def modes(mode_list: tuple[Effects, ...], who: Who = YOU) -> Effects | None:
    if len(mode_list) < 2 or who == EITHER or any(isinstance(effect, Modes) for mode in mode_list for effect in mode):
        return None
    return (Modes(mode_list, who),)
