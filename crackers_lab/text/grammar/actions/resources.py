"""Health, damage, energy and markers."""

from dataclasses import replace

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.effects.combat import Damage
from ....engine.effects.control import SwapControl
from ....engine.effects.copying import Create
from ....engine.effects.course import Roll, SetAllowance
from ....engine.effects.lasting import Mark
from ....engine.effects.looking import Select
from ....engine.effects.negating import Withhold
from ....engine.effects.players import GainEnergy, Heal, Hurt, LoseEnergy, SetHealth, SwapHands, SwapHealth
from ....engine.flow.choices import Pick, Together, Top
from ....engine.queries import amounts
from ....engine.queries.amounts import ONE, Resource, Scaled, Sum
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Several, Who
from ....engine.state import Amount, Change, Fixed, Node, Subject, rewrite
from ...refusals import Refusal
from ...syntax import (
    ACTOR,
    ANY_TARGET,
    IT,
    SUBJECT,
    THE_CHOICE,
    THEY,
    Description,
    Each,
    Effects,
    More,
    Occurrence,
    Pay,
    Pronoun,
    Resized,
    SameAmount,
    SameSource,
    ThatMany,
    UpTo,
    When,
    contains,
    holds,
    placed,
    refers_back,
)
from ..nouns.subjects import is_pair
from ..predicates.stats import bonus
from ..repeats import Per, for_each
from ..rulebook import add, add_action, add_clause, add_predicate, fixed, rule, same, spelling, table
from .cards import ALLOWANCE, for_side

# Shields and Life Force


@rule(
    "shield_count",
    "[up to @up_to] {amount:more_count} [of] [{whose}|the {whose:side}|{whose:side}] <health>",
    "[a number of] [{whose}|{whose:side}] <health> equal to {amount:value}",
    "{amount:more_count} <health> (of|from) ({whose:player}|{whose})",
    "{amount:more_count} <health> {whose:player} (control~|has)",
    "all [of] [{whose}|{whose:side}] [remaining] <health>",
)
def shield_count(amount: Amount | None = None, whose: Who = OPPONENT, up_to: bool = False) -> Effects:
    if up_to and whose != OPPONENT and amount:  # of the opponent's, it is always the most
        if whose == EITHER:
            raise Refusal('"Up to" needs one player\'s Shields.')
        return (UpTo((Hurt(ONE, whose),), amount),)
    return for_side(whose, Hurt(amount or Resource(amounts.HEALTH, ACTOR), ACTOR))


def heal(amount: Amount, who: Who = ACTOR) -> Effects:
    return for_side(who, Heal(amount, ACTOR))


# "Break one of theirs" can be only Shields, but "destroy one of theirs" could as well be cards.
add_action(
    "<only_breaks> {amount:more_counted} of (theirs|yours @yours)",
    lambda amount, yours=False: shield_count(amount, YOU if yours else OPPONENT),
)
add_action("<breaks> {shield_count} [of your choice]", same)
add_action("lose~ {amount:health_amount}|lose~ {amount:count} of <own> <health>", lambda amount: (Hurt(amount, ACTOR),))
add_action(
    "(pay~|spend~|sacrifice~) ({amount:health_amount}|{amount:count} of your [own] <health>)",
    lambda amount: (Pay((Hurt(amount, ACTOR),)),),
)
add_action("lose~ all [of] [<own>] <health>", lambda: (Hurt(Resource(amounts.HEALTH, ACTOR), ACTOR),))
add_action(
    "lose~ half [of] <own> <health> [<rounding>|[,] rounded up @up|LP rounded up RP @up]",
    lambda up=False: (Hurt(Scaled(Resource(amounts.HEALTH, ACTOR), per=2, round_up=up), ACTOR),),
)
add_action(
    "(<regains>|gain~) [up to] ({amount:health_amount}|{amount:count} of <own> <health>) [back] [to {who:player}] [<to_full>]",
    heal,
)
spelling(
    "to_full",
    "LP (up to [a maximum of]|to a maximum of|max [.]|maximum) <full_health> RP|, (up to [a maximum of]|to a maximum of) <full_health>",
)
add_action("<regains> <health> to {who:player} equal to {amount:value}", heal)
add_action("get~ {amount:health_amount} back|get~ back {amount:health_amount}|get~ {amount:health_amount}", heal)
add_action(
    "(increase~|raise~|(decrease~|reduce~|lower~) @less) {whose} <health> [total] by {amount:value}",
    lambda whose, amount, less=False: for_side(whose, (Hurt if less else Heal)(amount, ACTOR)),
)
add_action("double~ {whose} <health> [total]", lambda whose: heal(Resource(amounts.HEALTH, ACTOR), whose))
add_action("<heals> [{who:player}] [for] {amount:counted} [<health>]", heal)
add_action(
    "(<regains>|refill~) (all [of] [<own>] <health>|<own> <health> to full)",
    lambda: (Heal(Resource(amounts.MISSING_HEALTH, ACTOR), ACTOR),),
)
add_action(
    "set~ {whose} [number of] <health> [count|total] to {amount:value}", lambda whose, amount: set_health(whose, amount)
)
add_clause(
    "{whose} [number of] <health> [count|total] (become~ [equal to]|<is> set to) {amount:value}",
    lambda whose, amount: set_health(whose, amount),
)


def set_health(whose: Who, amount: Amount) -> Effects:
    return (Each(None, (SetHealth(amount, THEY),)),) if whose == EITHER else (SetHealth(amount, whose),)


spelling("swap", "swap~|switch~|exchange~|trade~")
add_action(
    "<swap> ([your] [number of] <health> [count~|total~|die|dice] with <opponent> ['s]|(your and <opponent> 's|both players 's) <health> [count~|total~])",
    lambda: (SwapHealth(),),
)

# Damage


spelling("deal", "deal~|inflict~|do~")


@rule("hit", "{amount:damage_amount} [[directly] to {target}]")
def hit(amount: Amount, target: Subject | None = None) -> Effects:
    return (Damage(placed(target, t.FIELD, only=True) if target else ANY_TARGET, amount),)


@rule("hit", "<damage> to {target} equal to {amount:value}")
def hit_measured_last(amount: Amount, target: Subject) -> Effects:
    return hit(rewrite(amount, lambda x: replace(x, after_object=True) if isinstance(x, Pronoun) else x), target)


spelling("split", "[,] (split|divided|spread)")
spelling("as_you_choose", "(as|however) you <want>")


@rule(
    "hit",
    "{amount:counted} <damage> [randomly @random] <split> [<as_you_choose> @chosen|(randomly|at random) @random] (among|between|across) [{most:share_limit}] {pool:sharers} [<as_you_choose> @chosen]",
)
def split_damage(
    amount: Amount, pool: Subject, most: int = t.LARGEST_FIELD, random: bool = False, chosen: bool = False
) -> Effects | None:
    if random and chosen:
        return None
    if isinstance(pool, Together):
        pool = Several(pool.parts)
    return (Damage(Pick(placed(pool, t.FIELD, only=True), amount, chooser=ACTOR, random=random, spread=most), ONE),)


add("share_limit", "up to {number}|one [or|, two [,] or] {number}", same)
fixed("share_limit", "any number of", t.LARGEST_FIELD)
add("sharers", "[target] {target}", lambda target: None if holds(target, Pick) or refers_back(target) else target)
fixed("sharers", "targets|[target] <units_word> (and / or|or) players", Several((Description(t.FIELD), EITHER)))
add("hits", "{hit}", same)
add(
    "hits",
    "{first:hit} [,] and ({second:hit}|{amount:counted} to {target})",
    lambda first, second=None, **rest: first + (second or hit(**rest)),
)
add_action("<deal> {hits}", same)
add_action("(hit~|damage~) {target} for {amount:counted} [<damage>]", lambda target, amount: hit(amount, target))


add_action("<deal> {amount:counted} to {target}", hit, cost=2)


@rule("clause", "{source:cards} [also|each] <deal> {hits} [{per}]", "(have|make) {source:cards} <deal> {hits}")
def dealt_by(source: Subject, hits: Effects, per: Per | None = None) -> Effects | None:
    """The damage comes from the subject, whose "its" it is, too."""
    each_hit = for_each(hits, per)
    if each_hit is None or isinstance(source, Together | Top) or holds(hits, More):  # more is a lasting change
        return None
    if isinstance(source, Description) or getattr(source, "plural", False):
        if contains(hits, lambda node: isinstance(node, Pick) and not node.random):
            raise Refusal('Choose the target first: "Choose a creature. Each ... deals damage to that creature."')
        return (Each(source, from_source(each_hit, THE_CHOICE, Pronoun(plural=True))),)
    if isinstance(source, Pick):
        return (Select(source), *from_source(each_hit, THE_CHOICE)) if source.count == ONE else None
    return from_source(each_hit, source)


def from_source(hits: Effects, source: Subject, *pronouns: Pronoun) -> Effects:
    def credited(node: Node) -> Node:
        if not isinstance(node, Damage):
            return node
        its = replace(IT, beside_this=True) if source == THIS else SUBJECT
        amount = rewrite(node.amount, lambda x: its if x in (IT, *pronouns) else x)
        return replace(node, amount=amount, source=source)

    first, *rest = rewrite(hits, credited)
    return first, *(replace(hit, source=SameSource()) if isinstance(hit, Damage) else hit for hit in rest)


add_action(
    "(has|have) {source:one} <deal> {amount:damage_amount} to (them|him|you)",
    lambda source, amount: (Damage(ACTOR, amount, source),),
)
add_action("take~ {amount:damage_amount}", lambda amount: (Damage(ACTOR, amount),))
add_clause("((both|the) players|you and <opponent>) <swap> [your|their] <health> [totals]", lambda: (SwapHealth(),))
add_action(
    "(pay~|spend~) half [of] <own> <health> [<rounding>]",
    lambda: (Pay((Hurt(Scaled(Resource(amounts.HEALTH, ACTOR), per=2), ACTOR),)),),
)

# Energy

add_action(
    "(gain~|get~|receive~|add~|regain~) {amount:energy_amount} [this turn [only]|immediately|back]",
    lambda amount: (GainEnergy(amount, ACTOR),),
)
add_action(
    "lose~ ({amount:energy_amount}|{amount:count} of <own> <energy>)", lambda amount: (LoseEnergy(amount, ACTOR),)
)
add_action(
    "(lose~|drain~) all [of] [{whose}] <energy>",
    lambda whose=ACTOR: for_side(whose, LoseEnergy(Resource(amounts.ENERGY, ACTOR), ACTOR)),
)
add_action(
    "(pay~|spend~) ({amount:energy_amount}|{amount:counted})", lambda amount: (Pay((LoseEnergy(amount, ACTOR, True),)),)
)
add_action(
    "(pay~|spend~) all [of] [<own>] <energy>",
    lambda: (Pay((LoseEnergy(Resource(amounts.ENERGY, ACTOR), ACTOR, True),)),),
)
add(
    "taken_energy",
    "{amount:energy_amount} from (<opponent>|them)|{amount:count} of (<opponent> 's|their) <energy>",
    same,
)
add_action("(remove~|drain~|destroy~) {amount:taken_energy}", lambda amount: (LoseEnergy(amount, OPPONENT),))
add_action(
    "(steal~|take~) {amount:taken_energy}|steal~ {amount:energy_amount}",
    lambda amount: (LoseEnergy(amount, OPPONENT), GainEnergy(SameAmount(), ACTOR)),
)
add_action(
    "(steal~|drain~) {amount:health_amount} [from (<opponent>|them)]",
    lambda amount: (Hurt(amount, OPPONENT), Heal(SameAmount(), ACTOR)),
)

# "Gain 2 instead", "and you gain 1": the noun is that of the effect before.
table("resizable", {"<breaks>": Hurt, "deal~": Damage, "gain~|get~": GainEnergy, "<regains>": Heal})
table("resizable", {"create~|summon~": Create, "lose~": Hurt})
add_action("{kind:resizable} {amount:more_counted}", lambda kind, amount: (Resized(kind, amount, ACTOR),), cost=1)

add_clause("{shield_count} (<is> <broken>|<breaks>)", same, cost=1)
add_action(
    "<swap> control of {cards}",
    lambda cards: (SwapControl(cards),) if is_pair(cards) else None,
)
add_action(
    "reroll~ {whose} <health> (die|dice) [and keep the (new number|result)|. the result (is|becomes) <own> new <health>]",
    lambda whose: None if whose == EITHER else (Roll(20), SetHealth(ThatMany("rolled"), whose)),
)
add_action("<swap> hands with <opponent>", lambda: (SwapHands(),))
add_clause("((both|the) players|you and <opponent>) <swap> hands", lambda: (SwapHands(),))
add_action(
    "((increase|raise|advance|turn up)|(decrease|lower|reduce|turn down) @minus) <allowance> by {amount:value}|turn <allowance> (up|down @minus) by {amount:value}",
    lambda amount, minus=False: (SetAllowance(Sum(ALLOWANCE, amount, minus)),),
)
add_action("(set|reset|turn) <allowance> [back|down|up] to {amount:value}", lambda amount: (SetAllowance(amount),))
add_clause(
    "<allowance> ((increases|goes up|rises)|(decreases|goes down|drops) @minus) by {amount:value}",
    lambda amount, minus=False: (SetAllowance(Sum(ALLOWANCE, amount, minus)),),
)
spelling(
    "for_breaks",
    "(for|from) (it|them|that|(that|those|the|this) (<health>|attack) [[that|the|this] [attack] <breaks>]|<breaks> (it|them))",
)
add_clause(
    "(<opponent>|they) ((gain~|get~|receive~|earn~) no|(do~|does|will) not (gain|get|receive|earn) [any|a|an]) <energy> <for_breaks>",
    lambda: (Withhold(),),
)

# Markers


@rule("stat_marker", "{a:signed} <pair> {b:signed} counter~", "{a:signed} {named:named_stat} counter~")
def stat_marker(
    a: Amount, b: Amount | None = None, named: tuple[int, str] = (t.OFFENSE, "")
) -> tuple[str, tuple[Change, ...]] | None:
    """A marker's name, and what each does to its card."""
    stat, stat_name = named
    if not isinstance(a, Fixed) or not isinstance(b, Fixed | None) or stat == t.COST:
        return None
    if b is None:
        return f"{a.number:+} {stat_name}", bonus(stat, a)
    return f"{a.number:+}/{b.number:+}", bonus(t.OFFENSE, a) + bonus(t.DEFENSE, b)


add("any_marker", "[{WORD}] (counter~|marker~)", lambda word="": (word, ()))
add("any_marker", "{stat_marker}", same)


def mark(cards: Subject, marker: tuple[str, tuple[Change, ...]], count: Amount | None, remove: bool = False) -> Effects:
    return (Mark(cards, Change(continuous.MARKER, word=marker[0]), count, remove, marker[1]),)


add_action("(put~|place~|add~) {count:more_count} {marker:any_marker} (on|onto|to) {cards}", mark)
add_action(
    "(put~|place~) [a number of] {marker:any_marker} (equal to {count:value} on {cards}|on {cards} equal to {count:value})",
    mark,
)
add_action(
    "(remove~|spend~|take~) ({count}|all [the|of its|its]) {marker:any_marker} [(from|on|off [of]) {cards}]",
    lambda marker, count=None, cards=THIS: mark(cards, marker, count, True),
)
add_predicate("(gain~|get~) {count} {marker:any_marker}", lambda count, marker: mark(SUBJECT, marker, count))


@rule("clause", "[{this}] enter~ [the <field>|play] with {count} {marker:any_marker} [on it] [{per}]")
def enters_marked(
    count: Amount, marker: tuple[str, tuple[Change, ...]], this: Subject = THIS, per: Per | None = None
) -> Effects | None:
    marked = for_each(mark(THIS, marker, count), per)
    return marked and (When((Occurrence(ev.ENTER, this),)), *marked)
