"""Health, damage, energy and markers."""

from ....engine import terms as t
from ....engine.continuous import MARKER
from ....engine.effects.combat import Damage
from ....engine.effects.control import SwapControl
from ....engine.effects.copying import Create
from ....engine.effects.course import Roll, SetAllowance
from ....engine.effects.lasting import Mark
from ....engine.effects.looking import Select
from ....engine.effects.negating import Withhold
from ....engine.effects.players import GainEnergy, Heal, Hurt, LoseEnergy, SetHealth, SwapHands, SwapHealth
from ....engine.flow.choices import Pick, Together
from ....engine.queries import amounts
from ....engine.queries.amounts import ONE, Resource, Scaled, Sum
from ....engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Several, Who
from ....engine.state import Amount, Change, Fixed, Subject
from ...refusals import Refusal
from ...resolve.purposes import refers_back
from ...syntax import ACTOR, ANY_TARGET, SUBJECT, Effects, Pay, Resized, ThatMany, UpTo, placed
from ..nouns.subjects import ENEMIES
from ..rulebook import add, add_action, add_clause, add_predicate, rule, same, spelling, table
from .cards import ALLOWANCE, MOST_ASKED, THAT_MANY

# Shields and Life Force


@rule(
    "shield_count",
    "[up to @up_to] {amount:more_count} [of] [{whose}|the {whose:side}|{whose:side}] <health>",
    "[a number of] [{whose}|{whose:side}] <health> equal to {amount:value}",
    "{amount:more_count} <health> (of|from) ({whose:player}|{whose})",
    "{amount:more_count} <health> {whose:player} (control~|has)",
    "all [of] [{whose}|{whose:side}] [remaining] <health>",
    "{amount:more_counted} of (theirs @theirs|yours @yours)",
)
def shield_count(
    amount: Amount | None = None, whose: Who = OPPONENT, theirs: bool = False, yours: bool = False, up_to: bool = False
) -> Effects:
    whose = YOU if yours else whose
    if up_to and whose in (YOU, EITHER):  # of the opponent's, it is always the most
        if whose == EITHER or not isinstance(amount, Fixed) or not 0 < amount.number <= MOST_ASKED:
            raise Refusal(f'"Up to" needs a number from 1 to {MOST_ASKED} here, and one player\'s Shields.')
        return (UpTo(Hurt(ONE, YOU), amount.number),)
    sides = (YOU, OPPONENT) if whose == EITHER else (whose,)
    return tuple(Hurt(amount or Resource(amounts.HEALTH, side), side) for side in sides)


def heal(amount: Amount, who: Who = ACTOR) -> Effects:
    return tuple(Heal(amount, side) for side in ((YOU, OPPONENT) if who == EITHER else (who,)))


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
add_action("<heals> [{who:player}] [for] {amount:counted} [<health>]", heal)
add_action(
    "<regains> (all [of] [<own>] <health>|<own> <health> to full)",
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
    return tuple(SetHealth(amount, side) for side in ((YOU, OPPONENT) if whose == EITHER else (whose,)))


spelling("swap", "swap~|switch~|exchange~|trade~")
add_action(
    "<swap> ([your] [number of] <health> [count~|total~|die|dice] with <opponent> ['s]|(your and <opponent> 's|both players 's) <health> [count~|total~])",
    lambda: (SwapHealth(),),
)

# Damage


@rule("hit", "{amount:damage_amount} [[directly] to {target}]", "<damage> to {target} equal to {amount:value}")
def hit(amount: Amount, target: Subject = ANY_TARGET) -> Effects:
    return (Damage(placed(target, t.FIELD, only=True), amount),)


add_action("deal~ {hit}", same)
add_action(
    "deal~ {first:hit} [,] and ({second:hit}|{amount:counted} to {target})",
    lambda first, second=None, **rest: first + (second or hit(**rest)),
)
spelling("split", "[,] (split|divided|spread) [(as|however) you (choose|like|want|wish)] (among|between|across)")


@rule(
    "action",
    "deal~ {amount:counted} <damage> <split> [any number of|up to {most:number}] ({pool:group}|(targets|enemies @enemies)) [(as|however) you (choose|like|want|wish)]",
)
def split_damage(
    amount: Amount, pool: Subject | None = None, enemies: bool = False, most: int = t.LARGEST_FIELD
) -> Effects:
    pool = pool or (Several(ENEMIES) if enemies else ANY_TARGET.pool)
    return (Damage(Pick(placed(pool, t.FIELD, only=True), amount, chooser=ACTOR, spread=most), ONE),)


add_predicate("deal~ {hit}", lambda hit: (Select(SUBJECT), *hit) if refers_back(hit) else None, cost=2)
add_action("take~ {amount:damage_amount}", lambda amount: (Damage(ACTOR, amount),))

# Energy

add_action(
    "(gain~|get~|receive~|add~|regain~) {amount:energy_amount} [this turn|immediately|back]",
    lambda amount: (GainEnergy(amount, ACTOR),),
)
add_action(
    "lose~ ({amount:energy_amount}|{amount:count} of <own> <energy>)", lambda amount: (LoseEnergy(amount, ACTOR),)
)
add_action(
    "(lose~|drain~) all [of] [{whose}] <energy>",
    lambda whose=ACTOR: (LoseEnergy(Resource(amounts.ENERGY, whose), whose),),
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
    lambda amount: (LoseEnergy(amount, OPPONENT), GainEnergy(THAT_MANY, ACTOR)),
)
add_action(
    "(steal~|drain~) {amount:health_amount} [from (<opponent>|them)]",
    lambda amount: (Hurt(amount, OPPONENT), Heal(THAT_MANY, ACTOR)),
)

# "Gain 2 instead", "and you gain 1": the noun is that of the effect before.
table("resizable", {"<breaks>": Hurt, "deal~": Damage, "gain~|get~": GainEnergy, "<regains>": Heal})
table("resizable", {"create~|summon~": Create, "lose~": Hurt})
add_action("{kind:resizable} {amount:more_counted}", lambda kind, amount: (Resized(kind, amount, ACTOR),), cost=1)

add_clause("{shield_count} (<is> <broken>|<breaks>)", same, cost=1)
add_action(
    "<swap> control of {cards}",
    lambda cards: (SwapControl(cards),) if isinstance(cards, Together) and len(cards.parts) == 2 else None,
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

add_action(
    "(put~|place~|add~) {count:more_count} {marker} (on|onto|to) {cards}",
    lambda count, marker, cards: (Mark(cards, Change(MARKER, word=marker), count),),
)
add_action(
    "(put~|place~) {marker} equal to {count:value} on {cards}",
    lambda count, marker, cards: (Mark(cards, Change(MARKER, word=marker), count),),
)


@rule("action", "(remove~|spend~) ({count}|all [the|of its|its]) {marker} [(from|on) {cards}]")
def unmark(marker: str, count: Amount | None = None, cards: Subject = THIS) -> Effects:
    return (Mark(cards, Change(MARKER, word=marker), count, True),)


add_predicate(
    "(gain~|get~) {count} {marker}", lambda count, marker: (Mark(SUBJECT, Change(MARKER, word=marker), count),)
)
