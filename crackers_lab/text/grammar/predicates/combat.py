"""How a card attacks, and what it is safe from."""

from dataclasses import replace
from typing import Any

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.effects.course import ExtraStage
from ....engine.flow.choices import Pick, Together
from ....engine.queries import durations, qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.qualities import Doing, Non, OtherThan, StatIs, Trait
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Several, Who
from ....engine.state import Amount, Change, Subject
from ...refusals import Refusal
from ...syntax import (
    ANYONE,
    AS_PLAYED,
    SUBJECT,
    THIS_TURN,
    Bare,
    Blank,
    Description,
    Effects,
    Negate,
    Occurrence,
    Span,
    When,
    holds,
    kind_of,
    placed,
    times,
)
from ..events.happenings import A_CARD, Agent, attacking
from ..nouns.descriptions import Noun
from ..rulebook import add, add_change, add_changing, add_clause, add_predicate, fixed, rule, same, spelling, table
from .stats import Changes, bonus, on

# Attacking

add("fight_stat", "{stat}", lambda stat: stat == t.DEFENSE or None)
spelling("if_able", "[,] (if|when|whenever) ([<it> <is>] (able [to]|possible)|<it> can)")
spelling("can", "can|may|<is> able to|get~ to")
spelling("cannot", "(can|may) (not|never)|<is> unable to|can no longer")
spelling("per_turn", "<a_turn>|in (a|one|the same) turn|(each|per|during each|in each|during your|in one) <a_stage>")
spelling(
    "just_played",
    "[on|during|in] the [same] turn [that] <it> (<is> (played|summoned|created)|enter~ [the <field>|play]|come~ into play|arrive~)|[on|during] the turn you play <it>|as soon as <it> <is> played",
)
FLAGS = {
    "<can> attack (<now>|as (though|if) <it> (did|does|do) not have summoning sickness)|(ignore~|(do~|does) not (have|suffer from|get)|<is> (not affected by|unaffected by|immune to)) summoning sickness": continuous.HASTE,
    "(must|<has> to) attack [<a_turn>] [<if_able>] [<a_turn>]|attack~ [<a_turn>] if (able|possible)": continuous.MUST_ATTACK,
    "<can> [ignore (enemy|opposing|<opponent> 's) <units_word> and] attack (directly|(<opponent>|the player|players|you) directly|<opponent>)": continuous.DIRECT,
    "<can> attack (each|every|all) [of] ((enemy|opposing|<opponent> 's) (<unit_word>|<units_word>)|(<unit_word>|<units_word>) <opponent> controls) [[,] once [each]] [<per_turn>]": continuous.ATTACKS_EACH,
    "must be attacked (first|before (any other|other|your other) (<unit_word>|<units_word>)) [if (able|possible)]": continuous.GUARD,
    "(ignore~|<can> (ignore|attack (past|through))|bypass~) <guard_word> [when (attacking|it attacks)]": continuous.IGNORES_GUARD,
    "(win~|survive~) ([all] ties|a tie|tied battles|(battles|a battle|any battle) that end~ in a tie) [in battle]|(<is> not|<cannot> be) destroyed (in|by) (a tie|ties|tied battles) [in battle]": continuous.WINS_TIES,
    "(strike~|hit~|deal~ [<its>] <damage>) first [in (a fight|fights|combat)]": continuous.STRIKES_FIRST,
    "<cannot> be (sacrificed|tributed)": continuous.CANT_BE_SACRIFICED,
    "<cannot> be (returned to <a_hand>|bounced)": continuous.CANT_BE_RETURNED,
    "<cannot> be (countered|answered|responded to)": continuous.UNANSWERABLE,
    "(do~|does) not (take up|occupy|use|need) a <play_zone>|take~ up no <play_zone>": continuous.TAKES_NO_ZONE,
    "battle~ with the lower <fight_stat> winning": continuous.LOWER_WINS,
}
fixed("change", "<can> attack <just_played>", (Change(continuous.HASTE, word=AS_PLAYED),))
table("change", {words: (Change(kind),) for words, kind in FLAGS.items()})
add(
    "change",
    "(destroy~|kill~) (any|every|each) {noun} [that] it (battles|fights) [[,] regardless of (<a_stat>|stats)]",
    lambda noun: (Change(continuous.DEADLY, cards=kind_of(noun.cards)),),
)
add(
    "change",
    "<can> attack [up to] {times} [<per_turn>]",
    lambda times: (Change(continuous.EXTRA_ATTACKS, limit=times),) if times > 1 else None,
)
add(
    "change",
    "<can> (make|declare) [up to] {times:number} attacks [during] [<per_turn>]",
    lambda times: (Change(continuous.EXTRA_ATTACKS, limit=times),) if times > 1 else None,
)
add(
    "change",
    "<can> (attack (again|once more|{count} <extra> time~)|make ({count} <extra>|another) attack~) [<per_turn>]|attack~ (again|{count} <extra> time~)|make~ {count} <extra> attack~",
    lambda count=ONE: (Change(continuous.EXTRA_ATTACKS, count),),
)
fixed(
    "change",
    "<can> (attack a second time|make a second attack) [<per_turn>]",
    (Change(continuous.EXTRA_ATTACKS, limit=2),),
)
add(
    "change",
    "<can> attack <extra> times equal to {count:value}",
    lambda count: (Change(continuous.EXTRA_ATTACKS, count),),
)
add_change(
    continuous.CANT_ATTACK, "<cannot> attack [{cards:attack_target}|at all]|<cannot> (declare|make) (attacks|an attack)"
)
add(
    "change",
    "<can> (only attack|attack only) this [<a_card>]",
    lambda: tuple(Change(continuous.CANT_ATTACK, cards=x) for x in (EITHER, replace(A_CARD, tests=(OtherThan(THIS),)))),
    cost=1,
)
add(
    "change",
    "<can> only attack (<units_word>|enemy <units_word>)",
    lambda: (Change(continuous.CANT_ATTACK, cards=EITHER),),
)
add_change(continuous.GUARD, "<has> to be attacked first")
add_change(
    continuous.CANT_BE_ATTACKED,
    "<cannot> be (attacked|targeted (by|for) attacks|chosen as an attack target) [by {cards:kind}]",
)


@rule(
    "all_others",
    "[a|an] [enemy|opposing] (<unit_word>|<units_word>) {after}",
    "[a|an] [enemy|opposing] {after:before} [<unit_word>|<units_word>]",
    "[enemy|opposing] {trait}",
)
def all_others(after: Noun | None = None, trait: tuple[Trait, bool] | None = None) -> Subject | None:
    """The cards that "only" rules out."""
    tests = after.cards.tests if after else trait[:1] if trait else ()
    if len(tests) != 1 or not isinstance(tests[0], StatIs | Trait) or (after and after.cards.whose != ANYONE):
        return None
    return replace(A_CARD, tests=(Non(tests[0]),))


add_change(continuous.CANT_BE_ATTACKED, "<can> (only be attacked|be attacked only) by {cards:all_others}")
add(
    "change",
    "<can> (only attack|attack only) {cards:all_others}",
    lambda cards: tuple(Change(continuous.CANT_ATTACK, cards=x) for x in (EITHER, cards)),
)


add(
    "change",
    "<cannot> attack [{cards:attack_target}] or be attacked",
    lambda cards=None: (Change(continuous.CANT_ATTACK, cards=cards), Change(continuous.CANT_BE_ATTACKED)),
)


@rule(
    "change",
    "count~ as {amount:counted} ({trait}|<units_word>|sacrifices|tributes) [<for_summon>] [(for|to (play|summon)) {cards:kind} ['s <summoning_condition>]]",
)
def counts_as(amount: Amount, trait: tuple[Trait, bool] | None = None, cards: Subject | None = None) -> Changes:
    return (Change(continuous.COUNTS_AS, amount, cards, word=trait[0].word if trait else ""),)


spelling(
    "for_summon",
    "(when|if) [it is] sacrificed|[when sacrificed] (for|toward|towards|when paying|in) [a|any] <summoning_condition>",
)
add(
    "change",
    "<breaks> ({count} <extra>|{count} <fewer> @minus) <health> [<when_attacking>]",
    lambda count, minus=False: bonus(t.OFFENSE, times(count, -1 if minus else 1)),
    cost=1,
)
spelling(
    "when_attacking", "(when|whenever) (it attacks|attacking) [<opponent>] directly|(on|with) [a|<its>] direct attack~"
)


@rule(
    "changing",
    "({whose:player}|[all] (enemy|opposing|<opponent> 's) <units_word>|attacks) (must|<has> to|<can> only) (attack|target) {guard:cards} [first|before (anyone|anything) else|before (any other|other|[any of] your other) (<unit_word>|<units_word>)] [<if_able>]",
    "(enemy|opposing|<opponent> 's) attacking <units_word> attack {guard:cards} <if_able>",
)
def must_attack_that(guard: Subject, whose: Who = OPPONENT) -> Effects | None:
    return (
        on(placed(guard, whose=YOU), Change(continuous.GUARD))
        if whose == OPPONENT and not isinstance(guard, Pick)
        else None
    )


add_changing(
    "(if|when|whenever) {cards:kind} (tie~|would tie) [[in] [a] (battle|fight)] , <it> (survive~|win~|<is> not destroyed) [instead]",
    lambda cards: (
        on(cards if cards == THIS else replace(cards, zone=t.FIELD), Change(continuous.WINS_TIES))
        if cards == THIS or isinstance(cards, Description)
        else None
    ),
)
spelling(
    "lower_wins",
    "the [<a_card> with the] (lower|lowest) <fight_stat> [<a_card>] wins [battles|fights|the battle] [instead [of the (higher|highest)]] [. ties (are unchanged|still destroy both)]",
)
add_changing(
    "[(in|during) [all|every|each] battle~ ,] <lower_wins>",
    lambda: on(Description(t.FIELD, EITHER), Change(continuous.LOWER_WINS)),
)
add_changing(
    "((in|during) battles (with|involving) {cards:kind}|when {cards:this} battles) , <lower_wins>",
    lambda cards: on(cards, Change(continuous.LOWER_WINS)) if cards == THIS else None,
)

# Protection


def against(kind: continuous.Kind, agent: Agent | None = None, amount: Amount | None = None) -> Changes:
    agent = agent or Agent()
    cards = agent.card or (agent.whose and replace(A_CARD, whose=agent.whose))
    if agent.attacking:
        attackers = cards or A_CARD
        if not isinstance(attackers, Description):
            raise Refusal('Write "by battle with" that card, or "by attacking" cards of some kind.')
        cards = attacking(attackers)
    return (Change(kind, amount, cards, agent.means),)


add("threat_from", "(by|from|of) {agent}", same)
add(
    "threat_from",
    "(by|from) {agent} in (battle|combat)",
    lambda agent: agent._replace(means=ev.BY_BATTLE) if agent.means == ev.BY_ANYTHING else None,
)
fixed("threat_from", "(in|during|from) [a] (battle|combat|fight~|battles)", Agent(ev.BY_BATTLE))
add(
    "threat_from",
    "(in|by) [a] (battle|combat|fight) (by|with|against) {kind}",
    lambda kind: Agent(ev.BY_BATTLE, card=kind),
)
fixed("protection", "<destroyed>", continuous.CANT_BE_DESTROYED)
fixed("protection", "targeted|chosen|(the|a) target", continuous.CANT_BE_TARGETED)
fixed("protection", "affected", continuous.UNAFFECTED)
fixed("protection", "<damaged>", continuous.UNHURT)


@rule("change", "(<cannot> be|<is> not|will not be) {first:protection} [or {second:protection}]", cost=1)
@rule("change", "(<cannot> be|<is> not|will not be) {first:protection} [or {second:protection}] {agent:threat_from}")
def protected(first: continuous.Kind, second: continuous.Kind | None = None, agent: Any = None) -> Changes | None:
    if first != continuous.CANT_BE_DESTROYED and first != continuous.UNHURT and agent and agent.means == ev.BY_BATTLE:
        return None
    return against(first, agent) + (against(second, agent) if second else ())


add(
    "change",
    "<cannot> be {kind:protection} {a:threat_from} (or|nor) {b:threat_from}",
    lambda kind, a, b: (
        (first + second) if (first := protected(kind, None, a)) and (second := protected(kind, None, b)) else None
    ),
    cost=1,
)
add(
    "change",
    "<is> (unaffected by|immune to) {agent}",
    lambda agent: against(continuous.UNAFFECTED, agent) if agent.means != ev.BY_BATTLE else None,
)
add("change", "<is> indestructible", lambda: against(continuous.CANT_BE_DESTROYED))
fixed("change", "<cannot> die", (Change(continuous.CANT_BE_DESTROYED), Change(continuous.CANT_BE_SACRIFICED)))
add_predicate(
    "((<cannot> be|<is> not) <destroyed> (by|in)|survive~) (that|this|the) <battle>",
    lambda: on(
        SUBJECT,
        *against(continuous.CANT_BE_DESTROYED, Agent(ev.BY_BATTLE)),
        duration=Span(durations.THIS_BATTLE),
    ),
)
add(
    "damage_change",
    "(take~ no|(do~|<cannot>|does) [not] take) (<damage> [{agent:threat_from}]|(battle|combat) @battle <damage>)",
    lambda agent=None, battle=False: against(continuous.UNHURT, Agent(ev.BY_BATTLE) if battle else agent),
)
add(
    "damage_change",
    "take~ {amount:counted} (<extra>|<fewer> @minus) <damage> [{agent:threat_from}]",
    lambda amount, minus=False, agent=None: against(continuous.DAMAGE_TAKEN, agent, times(amount, -1 if minus else 1)),
)
add(
    "damage_change",
    "take~ (double|twice as much) <damage> [{agent:threat_from}|from all sources]",
    lambda agent=None: against(continuous.TAKES_DOUBLE, agent),
)
add("change", "{damage_change}", same)
add("standing_change", "{damage_change}", same)


@rule(
    "change",
    "(deal~|do~) ({amount:counted} (<extra>|<fewer> @minus)|+ {amount:counted}|an <extra> {amount:counted}) <damage> [to {cards:target_kind}]",
)
def deals_more(amount: Amount, minus: bool = False, cards: Subject | None = None) -> Changes:
    return (Change(continuous.DAMAGE_DEALT, times(amount, -1 if minus else 1), cards),)


add_changing(
    "({whose} <spells_word>|<spells_word> [that] {whose:player} (play~|cast~)) (deal|do) ({amount:counted} (<extra>|<fewer> @minus)|+ {amount:counted}|an <extra> {amount:counted}) <damage>",
    lambda whose, amount, minus=False: on(whose, replace(deals_more(amount, minus)[0], means=ev.BY_SPELL)),
)
add_changing(
    "prevent all <damage> [that would be (dealt|done)|dealt|done] to {target} [{agent:threat_from}]",
    lambda target, agent=None: None if isinstance(target, Together) else on(target, *against(continuous.UNHURT, agent)),
)
add_changing(
    "prevent all (combat|battle) <damage> [that would be dealt] to {target:player}",
    lambda target: on(target, *against(continuous.UNHURT, Agent(ev.BY_BATTLE))),
    cost=1,
)
add_changing(
    "<opponent> <cannot> target {cards:group} for attacks",
    lambda cards: on(placed(cards, whose=YOU), Change(continuous.CANT_BE_ATTACKED)),
)
add_changing(
    "prevent the next {amount:counted} <damage> [that would be dealt] to {target}|{target} <is> spared the next {amount:counted} <damage>",
    lambda amount, target: on(target, Change(continuous.WARD, amount, once=True)),
)


@rule(
    "body", "prevent all [combat @combat] <damage> that would be dealt [to {card:target}] [by {other:kind}] {duration}"
)
def prevent_all(
    duration: Span, card: Subject | None = None, other: Subject | None = None, combat: bool = False
) -> Effects | None:
    """To several sorts of target, or from some sort of source, and so a replacement rather than a change."""
    if holds(card, Pick) or not (other or combat or card is None or isinstance(card, Together)):
        return None
    means = ev.BY_BATTLE if combat else ev.BY_ANYTHING
    anything = Several((replace(A_CARD, tests=(Bare(),)), EITHER))
    hit = Occurrence(ev.DAMAGE, kind_of(card) if card else anything, other, means=means, would=True)
    return When((hit,), lasting=duration), Negate("event")


add_changing(
    "{whose} <health> <cannot> be <broken> [{agent:threat_from}]",
    lambda whose, agent=None: on(whose, *against(continuous.UNHURT, agent and agent._replace(attacking=False))),
)
add_changing(
    "({whose:player} <cannot>|(neither|no) player can) target {cards} with {any_means}",
    lambda cards, any_means, whose=None: on(cards, *against(continuous.CANT_BE_TARGETED, Agent(any_means, whose))),
)
add_changing(
    "({cards:possessor}|{cards:group} 's) (attack~|<effect>) <cannot> be (countered|answered|responded to)",
    lambda cards: on(cards, Change(continuous.UNANSWERABLE)),
)
add_predicate("{change}", lambda change: on(SUBJECT, *change))
add_predicate("<can> attack this turn", lambda: on(SUBJECT, Change(continuous.HASTE), duration=THIS_TURN))
add_clause(
    "(the|that) (copy|copies|duplicate~|token~) (<has> no|(do~|does) not (have|copy) [<its>|this [card 's]|any]|lose~ (<its>|this|all)) <effect>",
    lambda: (Blank(),),
)


@rule("action", "(take~|get~) (an (additional|extra)|another) {stage} in which {cards:group} <can> attack again")
def extra_stage(stage: str, cards: Any) -> Effects | None:
    if not isinstance(cards, Description):
        return None
    spent = replace(cards, tests=(*cards.tests, Doing(qualities.HAS_ATTACKED)))
    return (ExtraStage(stage), *on(spent, Change(continuous.EXTRA_ATTACKS, ONE), duration=THIS_TURN))


add(
    "changing",
    "[all] <damage> [that would be] dealt to {cards} is reduced by {amount:counted}",
    lambda cards, amount: on(cards, *against(continuous.DAMAGE_TAKEN, None, times(amount, -1))),
)
