"""Lasting changes. A `predicate` is said of SUBJECT, a card; a `standing` is said of ACTOR, a player."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...engine import changes as c
from ...engine import event_kinds as ev
from ...engine import law_kinds as lk
from ...engine import qualities as q
from ...engine import selectors as s
from ...engine import terms as t
from ...engine.amounts import ONE, Fixed, Happened, Scaled, StatOf
from ...engine.card_effects import Apply, Mark, SwapStats
from ...engine.changes import PERMANENT, Change, Duration
from ...engine.choices import Pick, Together
from ...engine.conditions import Compare
from ...engine.player_effects import ExtraStage, GainEnergy, LoseEnergy
from ...engine.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Role, Who
from ...engine.tree import Amount, Subject
from ...engine.triggers import Pattern
from ..drafts import (
    ACTOR,
    ALL,
    ANYONE,
    FREE,
    SUBJECT,
    UNSTATED,
    Blank,
    Effects,
    Quoted,
    When,
    While,
    kind_of,
    placed,
    side_of,
    times,
)
from ..refusals import Refusal
from .amounts import limited
from .book import add, rule, same, spelling, table
from .events import A_CARD
from .nouns import Noun
from .times import THIS_TURN, moment, next_moment, whose_turn

Changes = tuple[Change, ...]
OWN = Role(s.FOCUS)


def on(subject: Subject, *changes: Change, duration: Duration = UNSTATED) -> Effects:
    return (Apply(subject, changes, duration),)


def bonus(stat: int, amount: Amount) -> Changes:
    return () if amount == Fixed(0) else (Change(lk.ADD_STAT << stat, amount),)


def setting(stat: int, amount: Amount) -> Changes:
    return (Change(lk.SET_STAT << stat, amount),)


# What a card can gain or lose

add("signed", "(+|- @minus) {amount:counted}", lambda amount, minus=False: times(amount, -1 if minus else 1))
add("boon", "[a|an] [<extra>] {amount:signed} [<extra>|to [<its>]] {stat} [boost|bonus]", bonus)
add("boon", "(an <extra>|another) {amount:counted} {stat}|{amount:counted} <extra> {stat}", bonus)
add("boon", "{amount:counted} <fewer> {stat}", lambda amount, stat: bonus(stat, times(amount, -1)))
add("boon", "{a:signed} <pair> {b:signed}", lambda a, b: bonus(t.OFFENSE, a) + bonus(t.DEFENSE, b) or None)
add("boon", "(<extra>|+) {stat} equal to {amount:value}", bonus)
add("boon", "double [<its>] {stat}", lambda stat: bonus(stat, StatOf(OWN, stat)))
add(
    "boon",
    "{keyword}|the {trait} (classification|designation|type)|the (classification|type) {trait}",
    lambda keyword="", trait=None: (Change(lk.TRAIT, word=keyword or trait[0].word),),
)
add("boon", "[the (effect|ability) [:]] {QUOTE}", lambda quote: (Change(lk.GRANT, cards=Quoted(quote)),))
table("boon", {"no (<effect>|text)": (Change(lk.NO_EFFECTS),), "no summoning sickness|haste": (Change(lk.HASTE),)})
table("boon", {"(an|one|1) <extra> attack|(a second|another) attack": (Change(lk.EXTRA_ATTACKS, ONE),)})
add("plain_boon", "{amount:counted} {stat}|{stat} equal to {amount:value}", lambda amount, stat: (stat, amount))
add("gain", "{boon}", same)
add("gain", "{plain_boon}", lambda plain_boon: bonus(*plain_boon))
add("gain", "{possessor} {stat}", lambda possessor, stat: bonus(stat, StatOf(possessor, stat)))
add("gains", "{a:gain} [([,] and|,) {b:gains}]", lambda a, b=(): a + b)
add("holding", "{boon}", same)
add("holding", "{plain_boon}", lambda plain_boon: setting(*plain_boon))
add("holding", "[a] {stat} [of] {amount:counted}", setting)
add("holdings", "{a:holding} [([,] and|,) {b:holdings}]", lambda a, b=(): a + b)
add("loss", "{plain_boon}", lambda plain_boon: bonus(plain_boon[0], times(plain_boon[1], -1)))
add("loss", "half [of] <its> {stat}", lambda stat: bonus(stat, Scaled(StatOf(OWN, stat), -1, 2)))
add("loss", "all [of] [<its>] {stat}", lambda stat: setting(stat, Fixed(0)))
table(
    "loss",
    {"[all] [of] [<its>] (<effect>|text)": (Change(lk.NO_EFFECTS),), "[<its>] summoning sickness": (Change(lk.HASTE),)},
)
add("loss", "{keyword}|<its> {keyword}", lambda keyword: (Change(lk.LOSES_KEYWORD, word=keyword),))
add("losses", "{a:loss} [([,] and|,) {b:losses}]", lambda a, b=(): a + b)
add("change", "(gain~|get~|receive~) {gains}|(has|have) {gains:holdings}|lose~ {gains:losses}", same)
add(
    "change",
    "become~ [a|an] {a:counted} <pair> {b:counted}",
    lambda a, b: setting(t.OFFENSE, a) + setting(t.DEFENSE, b),
)


@rule(
    "change",
    "(<is>|become~|count~ as|<is> (treated as|considered)) [also] [a|an] {trait} [<a_card>|<units_word>] [<as_well>]",
    "also (count~ as|<is>) [a|an] {trait}",
)
def also_is(trait: tuple[q.Trait, bool]) -> Changes:
    return (Change(lk.TRAIT, word=trait[0].word),)


add(
    "change",
    "(<is>|count~ as) (every|all) {groups}",
    lambda groups: tuple(Change(lk.TRAIT, word=group) for group in groups),
)
spelling("as_well", "as well|too|in addition to <its> other (classification~|type~|subtype~|designation~)")

# A stat as the subject: "its Power becomes 0", "double its Power"

add(
    "stat_of",
    "{cards:possessor} {stat}|the {stat} of {cards}|{cards:indefinite} 's {stat}|{cards:group} 's {stat}",
    lambda cards, stat: (cards, stat),
)
add("stat_verb", "(<is>|become~) [equal to|set to] {amount:value}", lambda amount: lambda stat: setting(stat, amount))
add(
    "stat_verb",
    "(<is> (increased|raised)|increase~|go~ up|rise~) by {amount:value}",
    lambda amount: lambda stat: bonus(stat, amount),
)
add(
    "stat_verb",
    "(<is> (reduced|decreased|lowered)|decrease~|go~ down|drop~) by {amount:value}",
    lambda amount: lambda stat: bonus(stat, times(amount, -1)),
)
add("stat_verb", "(drop~|<is> reduced) to {amount:value}", lambda amount: lambda stat: setting(stat, amount))
add("stat_verb", "<is> doubled|double~", lambda: lambda stat: bonus(stat, StatOf(OWN, stat)))
add("stat_verb", "<is> halved", lambda: lambda stat: bonus(stat, Scaled(StatOf(OWN, stat), -1, 2)))
add("changing", "{stat_of} {stat_verb}", lambda stat_of, stat_verb: on(stat_of[0], *stat_verb(stat_of[1])))
add(
    "changing",
    "(increase|raise|boost|(reduce|decrease|lower) @minus) {stat_of} by {amount:value}",
    lambda stat_of, amount, minus=False: on(stat_of[0], *bonus(stat_of[1], times(amount, -1 if minus else 1))),
)
add(
    "changing",
    "(set|change|reduce) {stat_of} to {amount:value}|make {stat_of} [equal to] {amount:value}",
    lambda stat_of, amount: on(stat_of[0], *setting(stat_of[1], amount)),
)
add("changing", "double {stat_of}", lambda stat_of: on(stat_of[0], *bonus(stat_of[1], StatOf(OWN, stat_of[1]))))
add(
    "changing",
    "halve {stat_of}",
    lambda stat_of: on(stat_of[0], *bonus(stat_of[1], Scaled(StatOf(OWN, stat_of[1]), -1, 2))),
)
add(
    "changing",
    "(give|grant) {cards} {gains}|(give|grant|add) {gains} to {cards}",
    lambda cards, gains: on(cards, *gains),
)
add("changing", "add {amount:value} to {stat_of}", lambda amount, stat_of: on(stat_of[0], *bonus(stat_of[1], amount)))
add(
    "changing",
    "(<negate>|remove|disable) ({cards:possessor} <effect>|[all] the <effect> of {cards}|{cards:indefinite} 's <effect>|all <effect> (from|of|on) {cards})|silence {cards}",
    lambda cards: on(cards, Change(lk.NO_EFFECTS)),
)
add(
    "changing",
    "({cards:possessor} <effect>|the <effect> of {cards}) <is> negated",
    lambda cards: on(cards, Change(lk.NO_EFFECTS)),
)
add("changing", "remove summoning sickness from {cards}", lambda cards: on(cards, Change(lk.HASTE)))
add(
    "changing",
    "<swap> {stat_of} (with|and) ({other:possessor}|{other:indefinite} 's|that of {other:cards}|the {stat} of {other:cards}) [{stat}]",
    lambda stat_of, other, stat=None: (
        (SwapStats(Together((stat_of[0], other)), stat_of[1], -1, UNSTATED),) if stat in (None, stat_of[1]) else None
    ),
)
add(
    "changing",
    "<swap> the {stat} of {cards}|<swap> {cards:possessor} {stat}",
    lambda stat, cards: swap_between(cards, stat),
)
add(
    "changing",
    "<swap> {stat_of} (and|with) [<its>] {other:stat}|<swap> the {stat} and {other:stat} of {cards}",
    lambda other, stat_of=None, stat=0, cards=None: (
        SwapStats(cards or stat_of[0], stat_of[1] if stat_of else stat, other, UNSTATED),
    ),
)


def swap_between(cards: Subject, stat: int) -> Effects | None:
    two = isinstance(cards, Together) or (isinstance(cards, Pick) and cards.count == Fixed(2))
    return (SwapStats(cards, stat, -1, UNSTATED),) if two else None


# Attacking

add("fight_stat", "{stat}", lambda stat: stat == t.DEFENSE or None)
spelling("if_able", "[,] (if|when|whenever) ([<it> <is>] (able [to]|possible)|<it> can)")
spelling("can", "can|may|<is> able to")
spelling("cannot", "(can|may) (not|never)|<is> unable to|can no longer")
spelling("per_turn", "<a_turn>|in (a|one|the same) turn|(each|per|during each|in each|during your|in one) <stage>")
spelling(
    "just_played",
    "[on|during|in] the [same] turn [that] <it> (<is> (played|summoned|created)|enter~ [the <field>|play]|come~ into play|arrive~)|[on] the turn you play <it>|as soon as <it> <is> played",
)
FLAGS = {
    "<can> attack (<just_played>|<now>)|(ignore~|(do~|does) not (have|suffer from|get)|<is> (not affected by|unaffected by|immune to)) summoning sickness": lk.HASTE,
    "(must|<has> to) attack [<a_turn>] [<if_able>] [<a_turn>]|attack~ <a_turn> if (able|possible)": lk.MUST_ATTACK,
    "<can> [ignore (enemy|opposing|<opponent> 's) <units_word> and] attack (directly|(<opponent>|the player|players|you) directly|<opponent>)": lk.DIRECT,
    "<can> attack (each|every|all) [of] (enemy|opposing|<opponent> 's) (<unit_word>|<units_word>) [once [each]] [<per_turn>]": lk.ATTACKS_EACH,
    "must be attacked (first|before (any other|other|your other) (<unit_word>|<units_word>)) [if (able|possible)]": lk.GUARD,
    "(ignore~|<can> (ignore|attack (past|through))|bypass~) <guard_word> [when (attacking|it attacks)]": lk.IGNORES_GUARD,
    "(win~|survive~) ([all] ties|a tie|tied battles|(battles|a battle|any battle) that end~ in a tie) [in battle]|(<is> not|<cannot> be) destroyed (in|by) (a tie|ties|tied battles) [in battle]": lk.WINS_TIES,
    "(strike~|hit~|deal~ [<its>] <damage>) first [in (a fight|fights|combat)]": lk.STRIKES_FIRST,
    "<cannot> be (sacrificed|tributed)": lk.CANT_BE_SACRIFICED,
    "<cannot> be (returned to <a_hand>|bounced)": lk.CANT_BE_RETURNED,
    "<cannot> be (countered|answered|responded to)": lk.UNANSWERABLE,
    "(do~|does) not (take up|occupy|use|need) a <play_zone>|take~ up no <play_zone>": lk.TAKES_NO_ZONE,
    "battle~ with the lower <fight_stat> winning": lk.LOWER_WINS,
}
table("change", {words: (Change(kind),) for words, kind in FLAGS.items()})
add(
    "change",
    "(destroy~|kill~) (any|every|each) {noun} [that] it (battles|fights|<damages>) [[,] regardless of (<stat>|stats)]",
    lambda noun: (Change(lk.DEADLY, cards=kind_of(noun.cards)),),
)
add(
    "change",
    "<can> attack [up to] {times} [<per_turn>]",
    lambda times: (Change(lk.EXTRA_ATTACKS, limit=times),) if times > 1 else None,
)
add(
    "change",
    "<can> (make|declare) [up to] {times:number} attacks [<per_turn>]",
    lambda times: (Change(lk.EXTRA_ATTACKS, limit=times),) if times > 1 else None,
)
add(
    "change",
    "<can> (attack (again|once more|a second time|{count} <extra> time~)|make ({count} <extra>|a second|another) attack~) [<per_turn>]|attack~ (again|{count} <extra> time~)|make~ {count} <extra> attack~",
    lambda count=ONE: (Change(lk.EXTRA_ATTACKS, count),),
)
add("change", "<can> attack <extra> times equal to {count:value}", lambda count: (Change(lk.EXTRA_ATTACKS, count),))
add(
    "change",
    "<cannot> attack [{cards:attack_target}]|<cannot> (declare|make) (attacks|an attack)",
    lambda cards=None: (Change(lk.CANT_ATTACK, cards=cards),),
)
add(
    "change",
    "<can> (only attack|attack only) this [<a_card>]",
    lambda: tuple(Change(lk.CANT_ATTACK, cards=x) for x in (EITHER, replace(A_CARD, tests=(q.OtherThan(THIS),)))),
    cost=1,
)
add("change", "<can> only attack (<units_word>|enemy <units_word>)", lambda: (Change(lk.CANT_ATTACK, cards=EITHER),))
add(
    "change",
    "<cannot> be (attacked|targeted (by|for) attacks|chosen as an attack target) [by {cards:kind}]",
    lambda cards=None: (Change(lk.CANT_BE_ATTACKED, cards=cards),),
)


@rule("change", "<can> (only be attacked|be attacked only) by {cards:kind}")
def only_attacked_by(cards: Subject) -> Changes | None:
    if not isinstance(cards, Cards) or len(cards.tests) != 1 or cards.whose == YOU:
        return None
    if not isinstance(cards.tests[0], q.StatIs | q.Trait):
        return None
    return (Change(lk.CANT_BE_ATTACKED, cards=replace(A_CARD, tests=(q.Non(cards.tests[0]),))),)


add("change", "<cannot> attack or be attacked", lambda: (Change(lk.CANT_ATTACK), Change(lk.CANT_BE_ATTACKED)))


@rule(
    "change",
    "count~ as {amount:counted} ({trait}|<units_word>|sacrifices|tributes) [<for_summon>] [(for|to (play|summon)) {cards:kind} ['s <summoning_condition>]]",
)
def counts_as(amount: Amount, trait: tuple[q.Trait, bool] | None = None, cards: Subject | None = None) -> Changes:
    return (Change(lk.COUNTS_AS, amount, cards, word=trait[0].word if trait else ""),)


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
    "({whose:player} (must|<can> only)|[all] (enemy|opposing|<opponent> 's) <units_word> (must|<can> only)|attacks must) (attack|target) {guard:cards} [first] [<if_able>]",
)
def must_attack_that(guard: Subject, whose: Who = OPPONENT) -> Effects | None:
    return on(guard, Change(lk.GUARD)) if whose == OPPONENT and not isinstance(guard, Pick) else None


add(
    "changing",
    "(if|when|whenever) {cards:kind} (tie~|would tie) [[in] [a] (battle|fight)] , <it> (survive~|win~|<is> not destroyed) [instead]",
    lambda cards: (
        on(cards if cards == THIS else replace(cards, zone=t.FIELD), Change(lk.WINS_TIES))
        if cards == THIS or isinstance(cards, Cards)
        else None
    ),
)
spelling(
    "lower_wins",
    "the [<a_card> with the] (lower|lowest) <fight_stat> [<a_card>] wins [battles|the battle] [instead [of the (higher|highest)]] [. ties (are unchanged|still destroy both)]",
)
add("changing", "[(in|during) [all|every|each] battle~ ,] <lower_wins>", lambda: on(Cards(), Change(lk.LOWER_WINS)))
add(
    "changing",
    "((in|during) battles (with|involving) {cards:kind}|when {cards:this} battles) , <lower_wins>",
    lambda cards: on(cards, Change(lk.LOWER_WINS)) if cards == THIS else None,
)

# Protection


def against(
    kind: int, agent: tuple[int, Who | None, Subject | None] | None = None, amount: Amount | None = None
) -> Changes:
    via, whose, cards = agent or (ev.BY_ANYTHING, None, None)
    return (Change(kind, amount, cards or (whose and replace(A_CARD, whose=whose)), via),)


add("threat_from", "(by|from|of) {agent}", same)
table("threat_from", {"(in|during|from) [a] (battle|combat|fight~|battles)": (ev.BY_BATTLE, None, None)})
add(
    "threat_from", "(in|by) [a] (battle|combat|fight) (by|with|against) {kind}", lambda kind: (ev.BY_BATTLE, None, kind)
)
table(
    "protection",
    {
        "<destroyed>": lk.CANT_BE_DESTROYED,
        "targeted|chosen|(the|a) target": lk.CANT_BE_TARGETED,
        "affected": lk.UNAFFECTED,
        "<damaged>": lk.UNHURT,
    },
)


@rule("change", "(<cannot> be|<is> not|will not be) {first:protection} [or {second:protection}]", cost=1)
@rule("change", "(<cannot> be|<is> not|will not be) {first:protection} [or {second:protection}] {agent:threat_from}")
def protected(first: int, second: int = 0, agent: Any = None) -> Changes | None:
    if first != lk.CANT_BE_DESTROYED and first != lk.UNHURT and agent and agent[0] == ev.BY_BATTLE:
        return None
    return against(first, agent) + (against(second, agent) if second else ())


add(
    "change",
    "<cannot> be {kind:protection} {a:threat_from} (or|nor) {b:threat_from}",
    lambda kind, a, b: (
        (first + second) if (first := protected(kind, 0, a)) and (second := protected(kind, 0, b)) else None
    ),
    cost=1,
)
add(
    "change",
    "<is> (unaffected by|immune to) {agent}",
    lambda agent: against(lk.UNAFFECTED, agent) if agent[0] != ev.BY_BATTLE else None,
)
add("change", "<is> indestructible|<cannot> die", lambda: against(lk.CANT_BE_DESTROYED))
add(
    "predicate",
    "((<cannot> be|<is> not) <destroyed> (by|in)|survive~) (that|this|the) <battle>",
    lambda: on(SUBJECT, *against(lk.CANT_BE_DESTROYED, (ev.BY_BATTLE, None, None)), duration=Duration(c.THIS_BATTLE)),
)
add(
    "damage_change",
    "(take~ no|(do~|<cannot>|does) [not] take) <damage> [{agent:threat_from}]",
    lambda agent=None: against(lk.UNHURT, agent),
)
add(
    "damage_change",
    "take~ {amount:counted} (<extra>|<fewer> @minus) <damage> [{agent:threat_from}]",
    lambda amount, minus=False, agent=None: against(lk.DAMAGE_TAKEN, agent, times(amount, -1 if minus else 1)),
)
add("change", "{damage_change}", same)
add("standing_change", "{damage_change}", same)


@rule(
    "change",
    "deal~ ({amount:counted} (<extra>|<fewer> @minus)|+ {amount:counted}|an <extra> {amount:counted}) <damage> [to {cards:target_kind}]",
)
def deals_more(amount: Amount, minus: bool = False, cards: Subject | None = None) -> Changes:
    return (Change(lk.DAMAGE_DEALT, times(amount, -1 if minus else 1), cards),)


add(
    "changing",
    "({whose} <spells_word>|<spells_word> [that] {whose:player} (play~|cast~)) deal ({amount:counted} (<extra>|<fewer> @minus)|+ {amount:counted}|an <extra> {amount:counted}) <damage>",
    lambda whose, amount, minus=False: on(whose, replace(deals_more(amount, minus)[0], via=ev.BY_SPELL)),
)
add("changing", "prevent all <damage> [that would be dealt] to {target}", lambda target: on(target, Change(lk.UNHURT)))
add(
    "changing",
    "{whose} <health> <cannot> be <broken> [{agent:threat_from}]",
    lambda whose, agent=None: on(whose, *against(lk.UNHURT, agent)),
)
add(
    "changing",
    "{whose:player} <cannot> target {cards} with {any_means}",
    lambda whose, cards, any_means: on(cards, *against(lk.CANT_BE_TARGETED, (any_means, whose, None))),
)
add(
    "changing",
    "({cards:possessor}|{cards:group} 's) (attack~|<effect>) <cannot> be (countered|answered|responded to)",
    lambda cards: on(cards, Change(lk.UNANSWERABLE)),
)
add("predicate", "{change}", lambda change: on(SUBJECT, *change))
add("predicate", "<can> attack this turn", lambda: on(SUBJECT, Change(lk.HASTE), duration=THIS_TURN))
add(
    "clause",
    "(the|that) (copy|copies|duplicate~|token~) (<has> no|(do~|does) not (have|copy) [<its>|this [card 's]|any]|lose~ (<its>|this|all)) <effect>",
    lambda: (Blank(),),
)


@rule("action", "(take~|get~) (an (additional|extra)|another) {stage} in which {cards:group} <can> attack again")
def extra_stage(stage: str, cards: Any) -> Effects | None:
    if not isinstance(cards, Cards):
        return None
    spent = replace(cards, tests=(*cards.tests, q.Doing(q.HAS_ATTACKED)))
    return (ExtraStage(stage), *on(spent, Change(lk.EXTRA_ATTACKS, ONE), duration=THIS_TURN))


# Prices

add(
    "price",
    "cost~ {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [to (play|cast)]",
    lambda amount, minus=False: times(amount, -1 if minus else 1),
)
add("price", "cost~ an <extra> {amount:counted} [<energy>] [to (play|cast)]", same)
add(
    "price",
    "cost~ (<fewer> @minus|more) by {amount:value}",
    lambda amount, minus=False: times(amount, -1 if minus else 1),
)
table("price", {"cost~ (nothing|0 [<energy>]|no <energy>) [to play]|<is> free [to play]|<can> be played <free>": FREE})
add("priced", "{cards:one}|{cards:group}", lambda cards: (cards, False))
add(
    "priced",
    "[the|each|all] {noun} [that] {player} (play~|cast~)",
    lambda noun, player: (replace(noun.cards, whose=player), False),
)
add(
    "priced",
    "(the next {noun} [that] {player} (play~|cast~)|{player:whose} next {noun})",
    lambda noun, player: (replace(noun.cards, whose=player), True),
)


@rule("changing", "{priced} [{duration}] {price}")
def priced(priced: tuple[Subject, bool], price: Amount, duration: Duration = UNSTATED) -> Effects | None:
    cards, once = priced
    if cards == THIS:
        return on(THIS, Change(lk.PRICE, price), duration=duration)
    if not isinstance(cards, Cards):
        return on(YOU, Change(lk.PRICE, price, cards, once=True), duration=duration)
    if cards.zone not in (ALL.zone, t.HAND, t.FIELD):
        return None
    who = EITHER if cards.whose == ANYONE else cards.whose
    return on(who, Change(lk.PRICE, price, replace(cards, zone=t.ANYWHERE, whose=ANYONE), once=once), duration=duration)


@rule(
    "changing",
    "{cards:priced} cost~ {who:player} {amount:counted} [<energy>] (<fewer> @minus|<extra>) [<energy>] [to (play|cast)]",
)
def priced_for(cards: tuple[Subject, bool], who: Who, amount: Amount, minus: bool = False) -> Effects | None:
    whose = getattr(cards[0], "whose", YOU)
    if whose not in (ANYONE, who):
        return None
    return priced((placed(cards[0], whose=who), cards[1]), times(amount, -1 if minus else 1))


add(
    "changing",
    "reduce (the cost of {cards:one}|{cards:possessor} cost) by {amount:counted}",
    lambda cards, amount: priced((cards, False), times(amount, -1)),
)

add("changing", "{price}", lambda price: priced((THIS, False), price), cost=1)
add("changing", "you <can> play <this> [from your hand] <free>", lambda: priced((THIS, False), FREE))


@rule("clause", "the first {noun} [that] {player} (play~|cast~) <each_turn> {price}")
def first_priced(noun: Noun, player: Who, price: Amount) -> Effects | None:
    none_yet = Compare(Happened(Pattern(ev.PLAY, kind_of(noun.cards), player=side_of(player))), q.EXACTLY, Fixed(0))
    change = priced((replace(noun.cards, whose=player), False), price)
    return (While(none_yet, change),) if change and player != EITHER else None


@rule(
    "clause",
    "<this> (enter~|come~ into play|arrive~) [the <field>|play] with {gains} [{riders}]",
    "enter~ [the <field>|play] with {gains} [{riders}]",
)
def enters_with(gains: Changes, riders: tuple[Any, ...] = ()) -> Effects | None:
    effects = ridden(on(THIS, *gains), riders, permanently=True)
    return (When((Pattern(ev.ENTER, THIS),)), *effects) if effects else None


add(
    "clause",
    "[<this>] enter~ [the <field>|play] with {count} {marker} [on it]",
    lambda count, marker: (When((Pattern(ev.ENTER, THIS),)), Mark(THIS, Change(lk.MARKER, word=marker), count)),
)
add(
    "changing",
    "(put|place) {count} {a:signed} <pair> {b:signed} counter~ on {cards}",
    lambda count, a, b, cards: (
        scaled(on(cards, *bonus(t.OFFENSE, a), *bonus(t.DEFENSE, b), duration=PERMANENT), (count, None))
        if count != ONE
        else on(cards, *bonus(t.OFFENSE, a), *bonus(t.DEFENSE, b), duration=PERMANENT)
    ),
)
add(
    "changing",
    "add {amount:value} to {cards:one} 's",
    lambda amount, cards: on(cards, *bonus(amount.stat, amount)) if isinstance(amount, StatOf) else None,
    cost=1,
)
add(
    "changing",
    "(any|each|every) {noun} (that (battles|fights) <this>|<damaged> by <this>|[that] <this> <damages>) (<is> <destroyed>|dies)",
    lambda noun: on(THIS, Change(lk.DEADLY, cards=kind_of(noun.cards))),
)

# What a player can and can't do

add("standing", "skip~ {whose} next turn", lambda whose: on(whose, Change(lk.SKIPS, once=True), duration=PERMANENT))
add(
    "clause",
    "[you] take (an (additional|extra)|another) turn [after this [one|turn]]",
    lambda: on(OPPONENT, Change(lk.SKIPS, once=True), duration=PERMANENT),
)
add(
    "standing_change",
    "(<cannot> gain more than|<can> (only gain|gain (only|at most))) {amount:counted} <energy> (<a_turn>|<in_income> @income)",
    lambda amount, income=False: (Change(lk.GAIN_LIMIT, amount, via=ev.BY_RULE if income else ev.BY_ANYTHING),),
)

spelling("not", "<cannot>|(do~|does|will) not|no longer|never")
spelling("at_refill", "(during|in|at) [the start of] (<own>|the|each) <refill_stage>")
spelling("in_refill", "<at_refill>|<a_turn>")
spelling("in_income", "(during|in|at|from) (<own>|the|each) <income_stage>")
table(
    "standing_change",
    {"<not> (<regains>|gain) [any] <health> [<a_turn>]|<not> <heals>|regain~ no <health>": (Change(lk.CANT_HEAL),)},
)
table("standing_change", {"<not> (<regains>|gain) [any] <health> <at_refill>": (Change(lk.REFILL_AT_MOST, Fixed(0)),)})
add(
    "changing",
    "{whose} <health> (<not> (regenerate|recharge|refill|come back)|(<cannot> be|<is> not) (regained|restored))",
    lambda whose: on(whose, Change(lk.CANT_HEAL)),
)
add(
    "standing_change",
    "([can] only <regains>|<regains>) <health> [only] (until (you|they) have|up to) [a maximum of] {amount:counted} [<in_refill>]",
    lambda amount: (Change(lk.REFILL_TO, amount),),
)
add(
    "standing_change",
    "(<not> <regains> more than|[can] only <regains>|<regains> (only|at most|no more than)) {amount:counted} <health> [<at_refill>|<a_turn> @each]",
    lambda amount, each=False: (
        Change(lk.GAIN_LIMIT, amount, word=lk.OF_HEALTH) if each else Change(lk.REFILL_AT_MOST, amount),
    ),
)
add(
    "standing_change",
    "<regains> {amount:counted} <fewer> <health> [<in_refill>]",
    lambda amount: (Change(lk.REFILL_BONUS, times(amount, -1)),),
)
add(
    "standing_change",
    "(<cannot> have more than|can (only have|have at most)|<not> <regains> <health> (above|beyond|past)) {amount:counted} [<health>]",
    lambda amount: (Change(lk.HEALTH_LIMIT, amount),),
    cost=1,
)
add(
    "changing",
    "{whose} (maximum|max) [number of] <health> [count] <is> [reduced to] {amount:counted}",
    lambda whose, amount: on(whose, Change(lk.HEALTH_LIMIT, amount)),
)
table("standing_change", {"<not> draw [card~|any cards]": (Change(lk.CANT_DRAW),)})
table(
    "standing_change",
    {
        "<not> draw [card~] (outside [of] <own> <refill_stage>|(by|from|through|with) <effect>)": (
            Change(lk.CANT_DRAW, via=ev.BY_EFFECT),
        )
    },
)
table("standing_change", {"<not> gain [any] <energy>|gain~ no <energy>": (Change(lk.CANT_GAIN_ENERGY),)})
table(
    "standing_change",
    {"<not> gain <energy> (by|from|through) <effect>": (Change(lk.CANT_GAIN_ENERGY, via=ev.BY_EFFECT),)},
)
add(
    "standing_change",
    "(gain~|get~) {amount:count} <fewer> <energy> [<in_income>] [LP minimum [of] 0 RP]",
    lambda amount: (Change(lk.INCOME_BONUS, times(amount, -1)),),
)
add(
    "standing_change",
    "(gain~|get~) ({amount:count} <extra> <energy>|<extra> <energy> equal to {amount:value}) <in_income>",
    lambda amount: (Change(lk.INCOME_BONUS, amount),),
)
table(
    "standing_change",
    {
        "(<not> lose|keep~) [all] [<own>] [unspent] <energy> [<in_income>|between turns]|skip~ <own> <drain_step>": (
            Change(lk.KEEPS_ALL_ENERGY),
        )
    },
)
add(
    "standing_change",
    "[may] keep~ [up to] {amount:counted} [unspent] <energy> [<in_income>|through <own> <drain_step>|between turns]",
    lambda amount: (Change(lk.KEEPS_ENERGY, amount),),
)
table(
    "standing_change",
    {
        "<cannot> lose [the game]": (Change(lk.CANT_LOSE),),
        "play~ with <own> hand (revealed|face up)": (Change(lk.OPEN_HAND),),
    },
)
add(
    "standing_change",
    "<cannot> (play|cast) [any] [more] {cards:kind}",
    lambda cards: (Change(lk.CANT_PLAY, cards=cards),),
)
add(
    "standing_change",
    "(<cannot> play more than|<can> (only play|play (only|at most))) {amount:counted} {noun} <a_turn>",
    lambda amount, noun: (Change(lk.PLAY_LIMIT, amount, kind_of(noun.cards)),),
)
add(
    "standing_change",
    "(<cannot> attack (with more than {n:number} <a_card>|more than {n:times})|<can> (only attack|attack only) (with {n:number} (<a_card>|<units_word>)|{n:times})) <a_turn>",
    lambda n: (Change(lk.ATTACK_LIMIT, Fixed(n)),),
)
add(
    "standing_change",
    "<can> play {cards:group} from <own> <dump>",
    lambda cards: (Change(lk.PLAYS_FROM_DUMP, cards=kind_of(cards)),),
)
add(
    "standing_change",
    "<cannot> (use|activate) {via:any_means}",
    lambda via: (Change(lk.CANT_USE, via=via),) if not via & ev.BY_BATTLE else None,
)
add(
    "standing_change",
    "<cannot> (attack [{cards:attack_target}]|declare attacks)",
    lambda cards=None: (Change(lk.CANT_ATTACK, cards=cards),),
)
add(
    "standing_change",
    "<cannot> be attacked [directly] [by {cards:kind}]",
    lambda cards=None: (Change(lk.CANT_BE_ATTACKED, cards=cards),),
)
add("standing_change", "(<cannot> lose <health>) [{agent:threat_from}]", lambda agent=None: against(lk.UNHURT, agent))
add(
    "standing_change",
    "<has> {amount:count} (<extra>|<fewer> @minus) <play_zone>",
    lambda amount, minus=False: (Change(lk.ZONES, times(amount, -1 if minus else 1)),),
)
add("standing", "skip~ {whose} {stage}", lambda whose, stage: on(whose, Change(lk.SKIPS, word=stage)))
add(
    "standing",
    "(gain~|get~) {amount:count} <extra> <energy> (during|in|at) <own> next <income_stage>",
    lambda amount: on(ACTOR, Change(lk.INCOME_BONUS, amount), duration=Duration(c.THROUGH_COMING_TURN, ACTOR.side)),
)
add(
    "standing_change",
    "(<cannot> (control|have) more than|<can> (only (control|have)|(control|have) (only|at most))) {amount:counted} (<unit_word>|<units_word>) [at a time|at once]",
    lambda amount: (Change(lk.FIELD_LIMIT, amount),),
)
table(
    "standing_change",
    {
        "((gain~|get~|receive~|earn~) no|<not> (gain|get|receive|earn) [any]) <energy> (for|from) (<breaks> [<whose>] <health>|[<whose>] <health> [they] <breaks>)": (
            Change(lk.UNPAID),
        )
    },
)
add(
    "changing",
    "{agent} <cannot> {kind:threatening} {cards}",
    lambda agent, kind, cards: on(cards, *against(kind, agent)) if agent[0] & ev.BY_EFFECT else None,
    cost=1,
)
table(
    "threatening", {"target|choose": lk.CANT_BE_TARGETED, "destroy|kill": lk.CANT_BE_DESTROYED, "affect": lk.UNAFFECTED}
)
add("predicate", "{boon}", lambda boon: on(SUBJECT, *boon) if boon[0].kind & lk.STATS else None, cost=2)
add(
    "clause",
    "{who:player} (<has>|get~) {amount:count} (<fewer> @minus|<extra>) <energy> (on|during) [each of] <own> turn~",
    lambda who, amount, minus=False: (
        When((moment(side_of(who), "", False),)),
        (LoseEnergy if minus else GainEnergy)(amount, who),
    ),
)
add(
    "clause",
    "{who:player} (<has>|get~) {amount:count} (<fewer> @minus|<extra>) <energy> [on|during] [<own>] next turn",
    lambda who, amount, minus=False: (
        next_moment((side_of(who), "")),
        (LoseEnergy if minus else GainEnergy)(amount, who),
    ),
)
add("standing", "{standing_change}", lambda standing_change: on(ACTOR, *standing_change))
add(
    "standing",
    "skip~ {whose} next {stage}",
    lambda whose, stage: on(
        whose, Change(lk.SKIPS, word=stage), duration=Duration(c.DURING_NEXT_TURN, whose_turn(whose), stage)
    ),
)
add(
    "standing",
    "skip~ {whose} next draw",
    lambda whose: on(
        whose, Change(lk.CANT_DRAW, via=ev.BY_RULE), duration=Duration(c.DURING_NEXT_TURN, whose_turn(whose))
    ),
)
add("standing", "<not> draw during the turn 's own draw", lambda: on(ACTOR, Change(lk.CANT_DRAW, via=ev.BY_RULE)))
add(
    "changing",
    "{player} <cannot> win [the game]",
    lambda player: (
        on({YOU: OPPONENT, OPPONENT: YOU}.get(player, EITHER), Change(lk.CANT_LOSE))
        if player in (YOU, OPPONENT, EITHER)
        else None
    ),
)
add(
    "changing",
    "(neither|no) player (can|may) (<regains>|gain) <health>|(neither|no) player <regains> <health>",
    lambda: on(EITHER, Change(lk.CANT_HEAL)),
)
add(
    "changing",
    "(neither|no) player can have more than {amount:counted} <health>",
    lambda amount: on(EITHER, Change(lk.HEALTH_LIMIT, amount)),
)
add("changing", "you <can> play {this} from your <dump>", lambda this: on(YOU, Change(lk.PLAYS_FROM_DUMP, cards=THIS)))

# How long, how much, and up to what


def timed(effects: Effects, duration: Duration) -> Effects | None:
    """Give the duration to each change that has none. None if there is none to give it to."""
    filled = tuple(replace(x, duration=duration) if getattr(x, "duration", None) == UNSTATED else x for x in effects)  # type: ignore[call-arg]
    return None if filled == effects else filled


def scaled(effects: Effects, per: tuple[Amount, tuple[int, bool] | None]) -> Effects | None:
    """ "For each", on the changes' amounts."""
    count, cap = per
    (effect, *rest) = effects
    if rest or not isinstance(effect, Apply) or not all(isinstance(x.amount, Fixed) for x in effect.changes):
        return None
    changes = tuple(
        replace(x, amount=times(count, x.amount.number)) for x in effect.changes if isinstance(x.amount, Fixed)
    )
    result: Effects = (replace(effect, changes=changes),)
    return capped(result, cap) if cap else result


def capped(effects: Effects, cap: tuple[int, bool]) -> Effects | None:
    (effect, *rest), (most, total) = effects, cap
    if rest or not isinstance(effect, Apply) or len(effect.changes) != 1 or effect.changes[0].amount is None:
        return None
    change = effect.changes[0]
    assert change.amount is not None
    if total:
        return (replace(effect, changes=(replace(change, limit=most),)),)
    if isinstance(change.amount, Fixed):
        raise Refusal('Say whether the limit is on the total: "to a maximum of 5000 total Power".')
    return (replace(effect, changes=(replace(change, amount=limited(change.amount, most)),)),)


def restating(effects: Effects, kind: int) -> Effects | None:
    """Words that only spell out what one kind of change means."""
    last = effects[-1]
    return effects if isinstance(last, Apply) and last.changes[-1].kind == kind else None


def floored(effects: Effects, number: int) -> Effects | None:
    return effects if number == 0 else capped(effects, (number, True))


add("rider", "{duration}", lambda duration: (timed, duration))
spelling(
    "even_if",
    "even (if|while|when|though) (<opponent>|they) (<has>|control~) [a|any|other] (<unit_word>|<units_word>) [on the <field>|in play]",
)
add("rider", "[,] <even_if>|LP <even_if> RP", lambda: (restating, lk.DIRECT))
spelling("even_if_new", "even (if|though) <it> (<is> [just] (played|summoned) [this turn]|<has> summoning sickness)")
add("rider", "[,] <even_if_new>|LP <even_if_new> RP", lambda: (restating, lk.HASTE))
add("rider", "{per}", lambda per: (scaled, per))
add("rider", "{cap}", lambda cap: (capped, cap), cost=1)
add("rider", "LP <floor> {number} RP|, <floor> {number}", lambda number: (floored, number))
spelling("floor", "[to a] (minimum|min [.]) [of]|but (not|never) (less than|below)")
add("riders", "{a:rider} [{b:riders}]", lambda a, b=(): (a, *b))


def ridden(effects: Effects | None, riders: tuple[Any, ...] = (), permanently: bool = False) -> Effects | None:
    for function, value in (*riders, *[(timed, PERMANENT)] * permanently):
        effects = effects and function(effects, value)
    return effects


for _name in ("predicate", "changing", "standing"):
    add(f"full_{_name}", f"[permanently @permanently] {{effects:{_name}}} [{{riders}}]", ridden)
