"""What a card can gain or lose: stats, traits and abilities."""

from typing import Any

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.effects.lasting import Apply, Mark, SwapStats
from ....engine.flow.choices import Pick, Together
from ....engine.queries import selectors
from ....engine.queries.amounts import ONE, Scaled, StatOf
from ....engine.queries.durations import PERMANENT, Duration
from ....engine.queries.qualities import Trait
from ....engine.queries.selectors import THIS, Role
from ....engine.state import Amount, Change, Fixed, Pattern, Subject
from ...syntax import UNSTATED, Effects, Quoted, When, kind_of, times
from ..rulebook import add, add_changing, add_clause, fixed, rule, same, spelling
from .riders import ridden, scaled

Changes = tuple[Change, ...]
OWN = Role(selectors.FOCUS)


def on(subject: Subject, *changes: Change, duration: Duration = UNSTATED) -> Effects:
    return (Apply(subject, changes, duration),)


def bonus(stat: int, amount: Amount) -> Changes:
    return () if amount == Fixed(0) else (Change(continuous.ADD_STAT[stat], amount),)


def setting(stat: int, amount: Amount) -> Changes:
    return (Change(continuous.SET_STAT[stat], amount),)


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
    lambda keyword="", trait=None: (Change(continuous.TRAIT, word=keyword or trait[0].word),),
)
add("boon", "[the (effect|ability) [:]] {QUOTE}", lambda quote: (Change(continuous.GRANT, cards=Quoted(quote)),))
fixed("boon", "no (<effect>|text)", (Change(continuous.NO_EFFECTS),))
fixed("boon", "no summoning sickness|haste", (Change(continuous.HASTE),))
fixed("boon", "(an|one|1) <extra> attack|(a second|another) attack", (Change(continuous.EXTRA_ATTACKS, ONE),))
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
fixed("loss", "[all] [of] [<its>] (<effect>|text)", (Change(continuous.NO_EFFECTS),))
fixed("loss", "[<its>] summoning sickness", (Change(continuous.HASTE),))
add("loss", "{keyword}|<its> {keyword}", lambda keyword: (Change(continuous.LOSES_KEYWORD, word=keyword),))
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
def also_is(trait: tuple[Trait, bool]) -> Changes:
    return (Change(continuous.TRAIT, word=trait[0].word),)


add(
    "change",
    "(<is>|count~ as) (every|all) {groups}",
    lambda groups: tuple(Change(continuous.TRAIT, word=group) for group in groups),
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
add_changing("{stat_of} {stat_verb}", lambda stat_of, stat_verb: on(stat_of[0], *stat_verb(stat_of[1])))
add_changing(
    "(increase|raise|boost|(reduce|decrease|lower) @minus) {stat_of} by {amount:value}",
    lambda stat_of, amount, minus=False: on(stat_of[0], *bonus(stat_of[1], times(amount, -1 if minus else 1))),
)
add_changing(
    "(set|change|reduce) {stat_of} to {amount:value}|make {stat_of} [equal to] {amount:value}",
    lambda stat_of, amount: on(stat_of[0], *setting(stat_of[1], amount)),
)
add_changing("double {stat_of}", lambda stat_of: on(stat_of[0], *bonus(stat_of[1], StatOf(OWN, stat_of[1]))))
add_changing(
    "halve {stat_of}", lambda stat_of: on(stat_of[0], *bonus(stat_of[1], Scaled(StatOf(OWN, stat_of[1]), -1, 2)))
)
add_changing("(give|grant) {cards} {gains}|(give|grant|add) {gains} to {cards}", lambda cards, gains: on(cards, *gains))
add_changing("add {amount:value} to {stat_of}", lambda amount, stat_of: on(stat_of[0], *bonus(stat_of[1], amount)))
add_changing(
    "(<negate>|remove|disable) ({cards:possessor} <effect>|[all] the <effect> of {cards}|{cards:indefinite} 's <effect>|all <effect> (from|of|on) {cards})|silence {cards}",
    lambda cards: on(cards, Change(continuous.NO_EFFECTS)),
)
add_changing(
    "({cards:possessor} <effect>|the <effect> of {cards}) <is> negated",
    lambda cards: on(cards, Change(continuous.NO_EFFECTS)),
)
add_changing("remove summoning sickness from {cards}", lambda cards: on(cards, Change(continuous.HASTE)))
add_changing(
    "<swap> {stat_of} (with|and) ({other:possessor}|{other:indefinite} 's|that of {other:cards}|the {stat} of {other:cards}) [{stat}]",
    lambda stat_of, other, stat=None: (
        (SwapStats(Together((stat_of[0], other)), stat_of[1], -1, UNSTATED),) if stat in (None, stat_of[1]) else None
    ),
)
add_changing(
    "<swap> the {stat} of {cards}|<swap> {cards:possessor} {stat}", lambda stat, cards: swap_between(cards, stat)
)
add_changing(
    "<swap> {stat_of} (and|with) [<its>] {other:stat}|<swap> the {stat} and {other:stat} of {cards}",
    lambda other, stat_of=None, stat=0, cards=None: (
        SwapStats(cards or stat_of[0], stat_of[1] if stat_of else stat, other, UNSTATED),
    ),
)


def swap_between(cards: Subject, stat: int) -> Effects | None:
    two = isinstance(cards, Together) or (isinstance(cards, Pick) and cards.count == Fixed(2))
    return (SwapStats(cards, stat, -1, UNSTATED),) if two else None


@rule(
    "clause",
    "<this> (enter~|come~ into play|arrive~) [the <field>|play] with {gains} [{riders}]",
    "enter~ [the <field>|play] with {gains} [{riders}]",
)
def enters_with(gains: Changes, riders: tuple[Any, ...] = ()) -> Effects | None:
    effects = ridden(on(THIS, *gains), riders, permanently=True)
    return (When((Pattern(ev.ENTER, THIS),)), *effects) if effects else None


add_clause(
    "[<this>] enter~ [the <field>|play] with {count} {marker} [on it]",
    lambda count, marker: (When((Pattern(ev.ENTER, THIS),)), Mark(THIS, Change(continuous.MARKER, word=marker), count)),
)
add_changing(
    "(put|place) {count} {a:signed} <pair> {b:signed} counter~ on {cards}",
    lambda count, a, b, cards: (
        scaled(on(cards, *bonus(t.OFFENSE, a), *bonus(t.DEFENSE, b), duration=PERMANENT), (count, None))
        if count != ONE
        else on(cards, *bonus(t.OFFENSE, a), *bonus(t.DEFENSE, b), duration=PERMANENT)
    ),
)
add_changing(
    "add {amount:value} to {cards:one} 's",
    lambda amount, cards: on(cards, *bonus(amount.stat, amount)) if isinstance(amount, StatOf) else None,
    cost=1,
)
add_changing(
    "(any|each|every) {noun} (that (battles|fights) <this>|<damaged> by <this>|[that] <this> <damages>) (<is> <destroyed>|dies)",
    lambda noun: on(THIS, Change(continuous.DEADLY, cards=kind_of(noun.cards))),
)
