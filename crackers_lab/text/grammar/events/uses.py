"""An event as a trigger, and as something to look back on."""

from dataclasses import replace
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE, THIS_TURN, Happened, Sum
from ....engine.queries.conditions import During
from ....engine.queries.durations import PERMANENT, Duration
from ....engine.queries.selectors import EITHER, THIS, YOU, Cards, Player, Several, Who
from ....engine.state import Amount, Condition, Fixed, Pattern
from ...refusals import Refusal
from ...syntax import ACTOR, NO_PERIOD, SUBJECT, When, all_of, compared, for_player, kind_of, negated, side_of
from ..amounts import SOME
from ..nouns.descriptions import Noun
from ..rulebook import add, add_trigger, fixed, rule, spelling
from . import clauses
from .clauses import Happening, amend, deed, happens, player_event

# As a trigger


def as_trigger(happening: Happening, nth: int = 0) -> When | None:
    if happening.negated or happening.past:
        return None
    return When(
        tuple(triggering(pattern, happening.bound, nth) for pattern in happening.patterns),
        other_acts=happening.other_acts,
    )


def triggering(pattern: Pattern, bound: clauses.Bound | None, nth: int) -> Pattern:
    if nth:
        pattern = replace(pattern, nth=nth)
    if bound is None:
        return pattern
    op, amount = bound
    number = amount.number if isinstance(amount, Fixed) else 0
    counted = pattern.kinds & clauses.COUNTED
    if op == -1:
        return replace(pattern, nth=number)
    if bound == SOME:
        return pattern if counted or pattern.kinds & ev.MOMENTS else replace(pattern, once=True)
    if op == qualities.AT_LEAST and number == 1:
        return replace(pattern, each=True) if counted and not pattern.would and not pattern.nth else pattern
    if op in (qualities.AT_LEAST, qualities.MORE) and counted:
        return replace(pattern, at_least=number + (op == qualities.MORE))
    raise Refusal('A trigger happens to one card at a time. To count, write "At the end of each turn, if ...".')


spelling("when", "when|whenever|(each|every|any) time|once|as|upon")
add_trigger("<when> {happening:events}", as_trigger)
add_trigger("if {happening:events}", as_trigger, cost=1)
add_trigger(
    "[the] {nth:ordinal} time <each_turn> [that] {happening:events}|the {nth:ordinal} time {happening:events} <each_turn>",
    as_trigger,
)
add_trigger(
    "<when> {happening:events} <each_turn>",
    lambda happening: as_trigger(happening) if happening.bound and happening.bound[0] == -1 else None,
)
spelling("each_turn", "(each|every|per|in a|in one|during a) turn|of the turn")
add_trigger(
    "the first time {happening:events} [(each|per|in a|this) game]", lambda happening: first_ever(happening), cost=1
)
add_trigger(
    "in response to (a|an) [enemy] [direct @direct] attack",
    lambda direct=False: When((Pattern(ev.ATTACK, clauses.A_CARD, YOU if direct else None, t.OPPONENT),)),
)
add_trigger("in response to {happening:events}", as_trigger)


def first_ever(happening: Happening) -> When | None:
    when = as_trigger(happening)
    return when and replace(when, per_game=1)


fixed("trigger", "battlecry|on play", When((Pattern(ev.PLAY, THIS),)))
fixed("trigger", "on (summon|entry)|when entering (play|the <field>)", When((Pattern(ev.ENTER, THIS),)))
fixed("trigger", "deathrattle|on (death|destruction)", When((Pattern(ev.DESTROY, THIS),)))
fixed("trigger", "on attack", When((Pattern(ev.ATTACK, THIS),)))
add_trigger("(as soon as|the moment) {state:condition}", lambda state: When(state=state))
add_trigger("(when|whenever) {state:condition}", lambda state: When(state=state, loose=True), cost=2)
add_trigger("once {state:condition}", lambda state: When(state=state), cost=2)


@rule("trigger", "after {happening:events}")
def after(happening: Happening) -> When | None:
    """B7: "after it attacks" follows the fight."""
    patterns = []
    for pattern in happening.patterns:
        kinds = {ev.ATTACK: ev.ATTACK_END, ev.BATTLE: ev.FOUGHT}.get(pattern.kinds, pattern.kinds)
        patterns.append(replace(pattern, kinds=kinds))
    return as_trigger(replace(happening, patterns=tuple(patterns)))


@rule("trigger", "the next time {happening:events} [{duration}]")
def next_time(happening: Happening, duration: Duration = PERMANENT) -> When | None:
    when = as_trigger(happening)
    return when and replace(when, once=duration, patterns=tuple(replace(x, each=False) for x in when.patterns))


@rule("trigger", "(<when>|if @once) {happening:events} {duration}", cost=1)
def for_a_while(happening: Happening, duration: Duration, once: bool = False) -> When | None:
    if once and not happening.patterns[0].would:
        return next_time(happening, duration)
    when = as_trigger(happening)
    return when and replace(when, lasting=duration)


@rule("trigger", "the first time {happening:events} (during|on) {whose} turn~")
def first_on_turn(happening: Happening, whose: Who) -> When | None:
    return as_trigger(amend(happening, during=During(side_of(whose))), 1)


# As something to look back on


def happened(happening: Happening, period: int, of_cards: bool = False) -> Amount | None:
    """How often it happened or, with `of_cards`, to how many cards."""
    total: Amount | None = None
    for pattern in happening.patterns:
        if pattern.would or pattern.during or pattern.nth:
            return None
        by_card = of_cards and bool(pattern.kinds & clauses.REPEATABLE) and isinstance(pattern.card, Cards | Several)
        if by_card and len(happening.patterns) > 1:
            raise Refusal("Count the cards for one kind of event at a time.")
        amount = Happened(replace(pattern, each=bool(pattern.kinds & clauses.COUNTED) and not by_card), period, by_card)
        total = amount if total is None else Sum(total, amount)
    return total


@rule("history", "{event} [{quantity} time~|{times}] {period}")
def past_history(event: Happening, period: int, **rest: Any) -> Condition | None:
    return history(event, period, **rest) if event.past or period != THIS_TURN else None


# "If it dies this turn" may look back or wait, so it costs the same as the trigger that waits.
@rule("history", "{event} [{quantity} time~|{times}] {period}", cost=1)
def history(event: Happening, period: int, quantity: clauses.Bound | None = None, times: int = 0) -> Condition | None:
    bound = (qualities.AT_LEAST, Fixed(times)) if times else quantity or event.bound or (qualities.AT_LEAST, ONE)
    amount = happened(event, period, not (quantity or times) and clauses.counts_cards(bound))
    if amount is None or bound[0] < 0 or ((quantity or times) and event.bound not in (None, (qualities.AT_LEAST, ONE))):
        return None
    condition = compared(amount, *bound)
    return negated(condition) if event.negated else condition


add("history", "{event}", lambda event: history(event, NO_PERIOD) if event.past else None, cost=3)


@rule(
    "happened",
    "({noun:any_noun}|of {noun:owned}) [that [<has>] [<is>|been]] {actives:passives} {period}",
    "({noun:any_noun}|of {noun:owned}) that [<has>] {actives} {period}",
)
def cards_happened(noun: Noun, actives: Happening, period: int) -> Amount | None:
    if noun.cards.zone == t.FIELD and actives.patterns == (Pattern(ev.ATTACK, SUBJECT),):
        return None  # "Crackers you control that attacked" describes those that are still there
    clauses.require_own_events(actives)
    event = clauses.card_event((kind_of(noun.cards), None), actives)
    return happened(event, period, True) if event else None


@rule("happened", "{noun} [that] {player} [<has>] ({verbs:deed_verbs}|<destroys> @destroys|lost @lost) {period}")
def cards_done(
    noun: Noun, player: Who, period: int, verbs: tuple[int, ...] = (), destroys: bool = False, lost: bool = False
) -> Amount | None:
    cards = kind_of(noun.cards)
    if lost:
        return Happened(Pattern(ev.DESTROY, cards, player=side_of(player)), period)
    event = player_event(
        happens(ev.DESTROY, card=cards, by=ACTOR.side) if destroys else deed(verbs, (cards, None)), player
    )
    return happened(event, period) if event else None


@rule("happened", "<health> [that] {player} [<has>] (<breaks>|lose* @lost) {period}")
def shields_done(player: Who, period: int, lost: bool = False) -> Amount | None:
    deed = happens(ev.HURT, player=ACTOR.side) if lost else happens(ev.HURT, player=clauses.RIVAL, by=ACTOR.side)
    event = player_event(deed, player)
    return happened(event, period) if event else None


add(
    "happened",
    "(of {whose}|{whose:side}) <health> [that <is>] <broken> {period}",
    lambda whose, period: happened(happens(ev.HURT, player=side_of(whose)), period),
)
add(
    "happened",
    "different card~ where ({event}|LB {event} RB) {period}",
    lambda event, period: None if event.negated else happened(event, period, True),
)
add(
    "happened",
    "time~ [that] ({event}|LB {event} RB) {period}",
    lambda event, period: None if event.negated else happened(event, period),
)
add(
    "happened",
    "attack~ [{player} [<has>] (made|declared)|made|declared] {period}",
    lambda period, player=EITHER: Happened(Pattern(ev.ATTACK, clauses.A_CARD, player=side_of(player)), period),
)


@rule("trigger", "(<when>|if) {happening:events} without (having {deeds}|{deeds}) [this turn|that turn]")
def without(happening: Happening, deeds: Happening) -> When | None:
    """ "When they end their turn without having attacked"."""
    first = happening.patterns[0]
    event = player_event(deeds, Player(first.player)) if first.kinds & ev.MOMENTS else None
    amount = happened(event, 0) if event else None
    if amount is None:
        return None
    return as_trigger(amend(happening, during=all_of(first.during, compared(amount, qualities.EXACTLY, Fixed(0)))))


@rule("trigger", "(<when>|if) {happening:events} with {having}")
def with_having(happening: Happening, having: Condition) -> When | None:
    """ "When they end their turn with no Shards"."""
    first = happening.patterns[0]
    if not first.kinds & ev.MOMENTS or first.player == t.EITHER:
        return None
    return as_trigger(amend(happening, during=all_of(first.during, for_player(having, Player(first.player)))))
