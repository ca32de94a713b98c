"""An event as a trigger, and as something to look back on."""

from dataclasses import replace
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import amounts, qualities
from ....engine.queries.amounts import ONE, Sum
from ....engine.queries.selectors import EITHER, OPPONENT, YOU, Several, Who
from ....engine.state import Amount, Condition, Fixed
from ...refusals import Refusal
from ...resolve.triggers import COUNTED
from ...syntax import (
    ACTOR,
    ANYONE,
    FOR_GOOD,
    LEFT_OUT,
    RIVAL,
    SUBJECT,
    Description,
    LookBack,
    Occurrence,
    OnTurn,
    Span,
    When,
    all_of,
    compared,
    for_player,
    holds,
    kind_of,
    negated,
)
from ..amounts import SOME
from ..nouns.descriptions import Noun
from ..rulebook import add, add_trigger, fixed, rule, spelling
from .clauses import card_event, counts_cards, player_event, require_own_events
from .deeds import deed
from .happenings import A_CARD, NTH, REPEATABLE, Bound, Happening, amend, detailed, dying, happens

# As a trigger


def as_trigger(happening: Happening, nth: int = 0) -> When | None:
    if happening.negated or happening.past:
        return None
    return When(tuple(triggering(pattern, happening.bound, nth) for pattern in happening.events))


def triggering(pattern: Occurrence, bound: Bound | None, nth: int) -> Occurrence:
    if nth:
        pattern = replace(pattern, nth=nth)
    if bound is None:
        return pattern
    op, amount = bound
    number = amount.number if isinstance(amount, Fixed) else 0
    counted = pattern.kinds & COUNTED
    if op == NTH:
        return replace(pattern, nth=number)
    if bound == SOME:
        return pattern if counted or pattern.kinds & ev.MOMENTS else replace(pattern, once=True)
    if op == qualities.AT_LEAST and number == 1:
        return replace(pattern, each=True) if counted and not pattern.would and not pattern.nth else pattern
    if op in (qualities.AT_LEAST, qualities.MORE) and counted:
        return replace(pattern, at_least=number + (op == qualities.MORE))
    raise Refusal('A trigger happens to one card at a time. To count, write "At the end of each turn, if ...".')


spelling("when", "when|whenever|(each|every|any) time|once|as|upon")
add_trigger("(when|once|as|upon) {happening:events}", as_trigger)
add_trigger(
    "(whenever|(each|every|any) time) {happening:events}",
    lambda happening: (when := as_trigger(happening)) and replace(when, every=True),
)
add_trigger(
    "if {happening:events}", lambda happening: (when := as_trigger(happening)) and replace(when, loose=True), cost=1
)
add_trigger(
    "[the] {nth:ordinal} time <each_turn> [that] {happening:events}|the {nth:ordinal} time {happening:events} <each_turn>",
    as_trigger,
)
add_trigger(
    "<when> {happening:events} <each_turn>",
    lambda happening: as_trigger(happening) if happening.bound and happening.bound[0] == NTH else None,
)
spelling("each_turn", "(each|every|per|in a|in one|during a) turn|of the turn")
add_trigger(
    "the first time {happening:events} [(each|per|in a|this) game]", lambda happening: first_ever(happening), cost=1
)
add_trigger(
    "in response to (a|an) [enemy] [direct @direct] attack",
    lambda direct=False: When((Occurrence(ev.ATTACK, A_CARD, YOU if direct else None, OPPONENT),)),
)
add_trigger("in response to {happening:events}", as_trigger)


def first_ever(happening: Happening) -> When | None:
    when = as_trigger(happening)
    return when and replace(when, per_game=1)


fixed("trigger", "on play", When((Occurrence(ev.PLAY, LEFT_OUT),)))
fixed("trigger", "on (summon|entry)|when entering (play|the <field>)", When((Occurrence(ev.ENTER, LEFT_OUT),)))
fixed("trigger", "on death", When(dying(card=LEFT_OUT).events))
fixed("trigger", "on destruction", When((Occurrence(ev.DESTROY, LEFT_OUT),)))
fixed("trigger", "on attack", When((Occurrence(ev.ATTACK, LEFT_OUT),)))
add_trigger("(as soon as|the moment) {state:condition}", lambda state: When(state=state))
add_trigger("(when|whenever) {state:condition}", lambda state: When(state=state, loose=True), cost=2)
add_trigger("once {state:condition}", lambda state: When(state=state), cost=2)


@rule("trigger", "after {happening:events}")
def after(happening: Happening) -> When | None:
    """B7: "after it attacks" follows the fight."""
    patterns = []
    for pattern in happening.events:
        kinds = {ev.ATTACK: ev.ATTACK_END, ev.BATTLE: ev.FOUGHT}.get(pattern.kinds, pattern.kinds)
        patterns.append(replace(pattern, kinds=kinds))
    return as_trigger(replace(happening, events=tuple(patterns)))


add_trigger(
    "after {happening:events} <each_turn>",
    lambda happening: after(happening) if happening.bound and happening.bound[0] == NTH else None,
)


@rule("trigger", "[the] next (time|{times:several} times) {happening:events} [{duration}]")
def next_time(happening: Happening, duration: Span = FOR_GOOD, times: int = 1) -> When | None:
    when = as_trigger(happening)
    return when and replace(when, once=duration, times=times, events=tuple(replace(x, each=False) for x in when.events))


@rule("trigger", "(<when>|if @once) {happening:events} {duration}", cost=1)
def for_a_while(happening: Happening, duration: Span, once: bool = False) -> When | None:
    if once and not happening.events[0].would:
        return next_time(happening, duration)
    when = as_trigger(happening)
    return when and replace(when, lasting=duration)


@rule("trigger", "the first time {happening:events} (during|on) {whose} turn~")
def first_on_turn(happening: Happening, whose: Who) -> When | None:
    return as_trigger(amend(happening, during=OnTurn(whose)), 1)


# As something to look back on


def happened(happening: Happening, period: int | None, of_cards: bool = False, times: bool = False) -> Amount | None:
    """How much happened; with `times`, how often; with `of_cards`, to how many cards."""
    total: Amount | None = None
    for pattern in happening.events:
        if pattern.would or pattern.during or pattern.nth or holds(pattern.other, qualities.Doing):
            return None
        by_card = of_cards and bool(pattern.kinds & REPEATABLE) and isinstance(pattern.card, Description | Several)
        if by_card and len(happening.events) > 1:
            raise Refusal("Count the cards for one kind of event at a time.")
        amount = LookBack(
            replace(pattern, each=bool(pattern.kinds & COUNTED) and not by_card and not times), period, by_card
        )
        total = amount if total is None else Sum(total, amount)
    return total


@rule("history", "{event} [{quantity} time~|{times}] {period}")
def past_history(event: Happening, period: int, **rest: Any) -> Condition | None:
    return history(event, period, **rest) if event.past or period != amounts.THIS_TURN else None


# "If it dies this turn" may look back or wait, so it costs the same as the trigger that waits.
@rule("history", "{event} [{quantity} time~|{times}] {period}", cost=1)
def history(event: Happening, period: int | None, quantity: Bound | None = None, times: int = 0) -> Condition | None:
    bound = (qualities.AT_LEAST, Fixed(times)) if times else quantity or event.bound or (qualities.AT_LEAST, ONE)
    often = bool(quantity or times)
    amount = happened(event, period, not often and counts_cards(bound), often)
    if amount is None or bound[0] == NTH or (often and event.bound not in (None, SOME, (qualities.AT_LEAST, ONE))):
        return None
    condition = compared(amount, *bound)
    return negated(condition) if event.negated else condition


add("history", "{event}", lambda event: history(event, None) if event.past else None, cost=3)


@rule(
    "happened",
    "({noun:any_noun}|of {noun:owned}) [that [<has>] [<is>|been]] {actives:passives} {period}",
    "({noun:any_noun}|of {noun:owned}) that [<has>] {actives} {period}",
)
def cards_happened(noun: Noun, actives: Happening, period: int) -> Amount | None:
    if noun.cards.zone == t.FIELD and actives.events == (Occurrence(ev.ATTACK, SUBJECT),):
        return None  # "Crackers you control that attacked" describes those that are still there
    require_own_events(actives)
    event = card_event((kind_of(noun.cards), None), actives)
    return happened(event, period, True) if event else None


@rule("happened", "{noun} [that] {player} [<has>] ({verbs:deed_verbs}|<destroys> @destroys|lost @lost) {period}")
def cards_done(
    noun: Noun, player: Who, period: int, verbs: tuple[int, ...] = (), destroys: bool = False, lost: bool = False
) -> Amount | None:
    cards = kind_of(noun.cards)
    if lost:
        return LookBack(dying(card=cards, player=player).events[0], period)
    event = player_event(happens(ev.DESTROY, card=cards, by=ACTOR) if destroys else deed(verbs, (cards, None)), player)
    return happened(event, period) if event else None


@rule("happened", "<health> [that] {player} [<has>] (<breaks>|lose* @lost) {period}")
def shields_done(player: Who, period: int, lost: bool = False) -> Amount | None:
    deed = happens(ev.HURT, player=ACTOR) if lost else happens(ev.HURT, player=RIVAL, by=ACTOR)
    event = player_event(deed, player)
    return happened(event, period) if event else None


add(
    "happened",
    "(of {whose}|{whose:side}) <health> [that <is>] <broken> {period}",
    lambda whose, period: happened(happens(ev.HURT, player=whose), period),
)
add(
    "happened",
    "<damage> {player} (<has> taken|took) {period}",
    lambda player, period: happened(happens(ev.DAMAGE, card=player), period),
)
add(
    "happened",
    "<damage> dealt [to {card:target_kind}] [{details}] {period}",
    lambda period, card=None, details=None: (
        (hits := detailed(happens(ev.DAMAGE, card=card), details)) and happened(hits, period)
    ),
)
add(
    "happened",
    "<damage> {player} [<has>] dealt [with {means:any_means}] {period}",
    lambda player, period, means=ev.BY_ANYTHING: happened(happens(ev.DAMAGE, by=player, means=means), period),
)
add(
    "happened",
    "different card~ where ({event}|LB {event} RB) {period}",
    lambda event, period: None if event.negated else happened(event, period, True),
)
add(
    "happened",
    "time~ [that] ({event}|LB {event} RB) {period}",
    lambda event, period: None if event.negated else happened(event, period, times=True),
)
add(
    "term",
    "the total amount when ({event}|LB {event} RB) {period}",
    lambda event, period: None if event.negated else happened(event, period),
)
add(
    "happened",
    "(<health> [that] {player} [<has>] (<regains>|gained) @heals|<energy> [that] {player} [<has>] (gained|spent @spent)) {period}",
    lambda player, period, heals=False, spent=False: happened(
        happens(
            ev.HEAL if heals else ev.LOSE_ENERGY if spent else ev.GAIN_ENERGY,
            player=player,
            flags=ev.PAID if spent else 0,
        ),
        period,
    ),
)
add(
    "happened",
    "attack~ [{player} [<has>] (made|declared)|made|declared] {period}",
    lambda period, player=ANYONE: LookBack(Occurrence(ev.ATTACK, A_CARD, player=player), period),
)


@rule("trigger", "(<when>|if) {happening:events} without (having {deeds}|{deeds}) [this turn|that turn]")
def without(happening: Happening, deeds: Happening) -> When | None:
    """ "When they end their turn without having attacked"."""
    first = happening.events[0]
    event = player_event(deeds, first.player) if first.kinds & ev.MOMENTS else None
    amount = happened(event, amounts.THIS_TURN) if event else None
    if amount is None:
        return None
    return as_trigger(amend(happening, during=all_of(first.during, compared(amount, qualities.EXACTLY, Fixed(0)))))


@rule("trigger", "(<when>|if) {happening:events} with {having}")
def with_having(happening: Happening, having: Condition) -> When | None:
    """ "When they end their turn with no Shards"."""
    first = happening.events[0]
    if not first.kinds & ev.MOMENTS or first.player == EITHER:
        return None
    return as_trigger(amend(happening, during=all_of(first.during, for_player(having, first.player))))
