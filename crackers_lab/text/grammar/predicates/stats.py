"""What a card can gain or lose: stats, traits and abilities."""

from collections.abc import Callable
from typing import Any

from ....engine import continuous, event_kinds as ev, terms as t
from ....engine.effects.lasting import SwapStats
from ....engine.effects.looking import Select
from ....engine.flow.choices import Pick, Together
from ....engine.queries.amounts import ONE, Scaled, StatOf
from ....engine.queries.qualities import Trait
from ....engine.queries.selectors import THIS
from ....engine.state import Amount, Change, Fixed, Subject
from ...syntax import (
    ACTOR,
    ANYONE,
    FOR_GOOD,
    OWN,
    THE_CHOICE,
    Description,
    Each,
    Effects,
    Lasting,
    Occurrence,
    Other,
    Quoted,
    Span,
    Timed,
    When,
    kind_of,
    times,
)
from ..nouns.subjects import is_pair
from ..rulebook import add, add_changing, fixed, rule, same, spelling
from .riders import ridden

Changes = tuple[Change, ...]


def on(subject: Subject, *changes: Change, duration: Span | None = None) -> Effects:
    return (Lasting(subject, changes, duration),)


def bonus(stat: int, amount: Amount) -> Changes:
    return () if amount == Fixed(0) else (Change(continuous.ADD_STAT[stat], amount),)


def setting(stat: int, amount: Amount) -> Changes:
    return (Change(continuous.SET_STAT[stat], amount),)


def sized(a: Amount, b: Amount) -> Changes:
    return setting(t.OFFENSE, a) + setting(t.DEFENSE, b)


# What a card can gain or lose

add("signed", "(+|- @minus) {amount:counted}", lambda amount, minus=False: times(amount, -1 if minus else 1))
add("boon", "[a|an] [<extra>] {amount:signed} [<extra>|to [<its>]] {stat} [boost|bonus]", bonus)
add("boon", "(an <extra>|another) {amount:counted} {stat}|{amount:counted} <extra> {stat}", bonus)
add("boon", "{amount:counted} <fewer> {stat}", lambda amount, stat: bonus(stat, times(amount, -1)))
add(
    "boon",
    "{amount:counted} {a:stat} (/|and) {b:stat}",
    lambda amount, a, b: bonus(a, amount) + bonus(b, amount),
    cost=1,
)
add("boon", "[an <extra>] {a:signed} <pair> {b:signed}", lambda a, b: bonus(t.OFFENSE, a) + bonus(t.DEFENSE, b) or None)
add("boon", "(<extra>|+) {stat} equal to {amount:value}", bonus)
add("boon", "double [<its>] {stat}", lambda stat: bonus(stat, StatOf(OWN, stat)))
add(
    "boon",
    "{keyword}|the {trait} (classification|designation|type)|the (classification|type) {trait}",
    lambda keyword="", trait=None: (Change(continuous.TRAIT, word=keyword or trait[0].word),),
)
add("boon", "[the (effect|ability) [:]] {QUOTE}", lambda quote: (Change(continuous.GRANT, cards=Quoted(quote)),))
fixed("boon", "no (<effect>|text)", (Change(continuous.NO_EFFECTS),))
fixed("boon", "no summoning sickness", (Change(continuous.HASTE),))
add("boon", "{KEYWORD_USE}", lambda keyword_use: (Change(continuous.GRANT, cards=Quoted(keyword_use)),))
fixed("boon", "(an|one|1) <extra> attack|another attack", (Change(continuous.EXTRA_ATTACKS, ONE),))
fixed("boon", "a second attack", (Change(continuous.EXTRA_ATTACKS, limit=2),))
add("plain_boon", "{amount:counted} {stat}|{stat} equal to {amount:value}", lambda amount, stat: (stat, amount))
add("gain", "{boon}", same)
add("gain", "<both_stats> equal to {amount:value}", lambda amount: bonus(t.OFFENSE, amount) + bonus(t.DEFENSE, amount))
add("gain", "{plain_boon}", lambda plain_boon: bonus(*plain_boon))
add("gain", "{possessor} {stat}", lambda possessor, stat: bonus(stat, StatOf(possessor, stat)))
add(
    "gain",
    "{possessor} {two_stats}",
    lambda possessor, two_stats: tuple(change for stat in two_stats for change in bonus(stat, StatOf(possessor, stat))),
)
add("two_stats", "{a:stat} and {b:stat}", lambda a, b: (a, b) if a != b else None)
fixed("two_stats", "stats", (t.OFFENSE, t.DEFENSE))
add("having_stats", "{x:possessor}|({x:indefinite}|{x:group}) 's", same)
add("gains", "{a:gain} [([,] and|,) {b:gains}]", lambda a, b=(): a + b)
add("holding", "{boon}", same)
add("holding", "{plain_boon}", lambda plain_boon: setting(*plain_boon))
add("holding", "[a|an] {stat} [of] {amount:counted}", setting)
add("holding", "base (<both_stats>|power and toughness) {a:counted} <pair> {b:counted}", lambda a, b: sized(a, b))
add("holding", "<its> {stat} {stat_verb:stat_passive}", lambda stat, stat_verb: stat_verb(stat))
add("holdings", "{a:holding} [([,] and|,) {b:holdings}]", lambda a, b=(): a + b)
add("loss", "{plain_boon}", lambda plain_boon: bonus(plain_boon[0], times(plain_boon[1], -1)))
add(
    "loss",
    "{amount:counted} {a:stat} (/|and) {b:stat}",
    lambda amount, a, b: bonus(a, times(amount, -1)) + bonus(b, times(amount, -1)),
    cost=1,
)
add("loss", "half [of] <its> {stat}", lambda stat: bonus(stat, Scaled(StatOf(OWN, stat), -1, 2)))
add("loss", "all [of] [<its>] {stat}", lambda stat: setting(stat, Fixed(0)))
fixed("loss", "[all] [of] [<its>] (<effect>|text)", (Change(continuous.NO_EFFECTS),))
fixed("loss", "[<its>] summoning sickness", (Change(continuous.HASTE),))
add("loss", "[<its>] ({keyword}|{KEYWORD})", lambda keyword: (Change(continuous.LOSES_KEYWORD, word=keyword),))
fixed("loss", "(all [of] [<its>]|<its>) keywords", (Change(continuous.LOSES_KEYWORD),))
add("losses", "{a:loss} [([,] and|,) {b:losses}]", lambda a, b=(): a + b)
add("change", "(gain~|get~|receive~) {gains}|(has|have) {gains:holdings}|lose~ {gains:losses}", same)
add(
    "change",
    "become~ [a|an] {a:counted} <pair> {b:counted}",
    sized,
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

add("stat_of", "{cards:having_stats} {stat}|the {stat} of {cards}", lambda cards, stat: (cards, stat))
add(
    "stats_of",
    "{cards:having_stats} {two_stats}|the {two_stats} of {cards}",
    lambda cards, two_stats: (cards, two_stats),
)
add(
    "stat_passive",
    "(increased|raised|(reduced|decreased|lowered) @minus) by {amount:value}",
    lambda amount, minus=False: lambda stat: bonus(stat, times(amount, -1 if minus else 1)),
)
add(
    "stat_verb",
    "(<is>|become~) the same as {other:possessor}",
    lambda other: lambda stat: setting(stat, StatOf(other, stat)),
)
add(
    "stat_verb",
    "(<is>|become~) [always|each] [equal to|set to] {amount:value}",
    lambda amount: lambda stat: setting(stat, amount),
)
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
add("stat_verb", "(drop~|go~ [down]|<is> reduced) to {amount:value}", lambda amount: lambda stat: setting(stat, amount))
add("stat_verb", "<is> doubled|double~", lambda: lambda stat: bonus(stat, StatOf(OWN, stat)))
add("stat_verb", "<is> halved", lambda: lambda stat: bonus(stat, Scaled(StatOf(OWN, stat), -1, 2)))
add_changing(
    "{stat_of} [permanently @for_good] {stat_verb}",
    lambda stat_of, stat_verb, for_good=False: on(
        stat_of[0], *stat_verb(stat_of[1]), duration=FOR_GOOD if for_good else None
    ),
)
add_changing(
    "(increase|raise|boost|(reduce|decrease|lower) @minus) {stat_of} by {amount:value}",
    lambda stat_of, amount, minus=False: on(stat_of[0], *bonus(stat_of[1], times(amount, -1 if minus else 1))),
)
add_changing(
    "(set|change|reduce) {stat_of} to [be equal to] {amount:value}|make {stat_of} [equal to] {amount:value}",
    lambda stat_of, amount: on(stat_of[0], *setting(stat_of[1], amount)),
)
add_changing(
    "(set|change) {stats_of} to {a:counted} <pair> {b:counted}",
    lambda stats_of, a, b: on(stats_of[0], *setting(stats_of[1][0], a), *setting(stats_of[1][1], b)),
)
add_changing(
    "(set|change) {stats_of} to {amount:value}",
    lambda stats_of, amount: for_both(stats_of, lambda stat: setting(stat, amount)),
)
add_changing("double {stats_of}", lambda stats_of: for_both(stats_of, lambda stat: bonus(stat, StatOf(OWN, stat))))
add_changing("{stats_of} [each] {stat_verb}", lambda stats_of, stat_verb: for_both(stats_of, stat_verb))


def for_both(stats_of: tuple[Subject, tuple[int, int]], changes: Callable[[int], Changes]) -> Effects:
    cards, (first, second) = stats_of
    return on(cards, *changes(first), *changes(second))


@rule("clause", "copy {stats_of}")
def copy_stats(stats_of: tuple[Subject, tuple[int, int]]) -> Effects | None:
    model, stats = stats_of
    if not isinstance(model, Pick) or model.count != ONE:
        return None
    return Select(model), *for_both((THIS, stats), lambda stat: setting(stat, StatOf(THE_CHOICE, stat)))


@rule("clause", "steal {amount:number} ({stat}|{two_stats}) from {cards}")
def steal_stats(amount: int, cards: Subject, stat: int = 0, two_stats: tuple[int, ...] = ()) -> Effects | None:
    """No card gives more than it has."""
    stats = two_stats or (stat,)
    gains = [x for each in stats for x in bonus(each, Scaled(StatOf(THE_CHOICE, each), most=amount))]
    losses = [x for each in stats for x in bonus(each, Fixed(-amount))]
    steps = on(THIS, *gains, duration=FOR_GOOD) + on(THE_CHOICE, *losses, duration=FOR_GOOD)
    if isinstance(cards, Description):
        return (Each(cards, steps),)
    return (Select(cards), *steps) if isinstance(cards, Pick) and cards.count == ONE else None


add_changing(
    "(set|change) {cards:possessor} {a:stat} , {b:stat} [,] and {c:stat} to {amount:counted}",
    lambda cards, a, b, c, amount: on(cards, *setting(a, amount), *setting(b, amount), *setting(c, amount)),
)
add_changing("double {stat_of}", lambda stat_of: on(stat_of[0], *bonus(stat_of[1], StatOf(OWN, stat_of[1]))))
add_changing(
    "halve {stat_of}|cut {stat_of} in half",
    lambda stat_of: on(stat_of[0], *bonus(stat_of[1], Scaled(StatOf(OWN, stat_of[1]), -1, 2))),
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
        (Timed(SwapStats(Together((stat_of[0], other)), stat_of[1])),) if stat in (None, stat_of[1]) else None
    ),
)
add_changing(
    "<swap> the {stat} of {cards}|<swap> {cards:possessor} {stat}", lambda stat, cards: swap_between(cards, stat)
)
add_changing(
    "<swap> {stat_of} (and|with) [<its>] {other:stat}|<swap> the {stat} and {other:stat} of {cards}",
    lambda other, stat_of=None, stat=0, cards=None: (
        Timed(SwapStats(cards or stat_of[0], stat_of[1] if stat_of else stat, other)),
    ),
)


def swap_between(cards: Subject, stat: int) -> Effects | None:
    return (Timed(SwapStats(cards, stat)),) if is_pair(cards) else None


add_changing(
    "<swap> {stat_of} with another 's",
    lambda stat_of: (
        swap_between(Together((THIS, Pick(Description(t.FIELD, ANYONE, (Other(),)), ONE, chooser=ACTOR))), stat_of[1])
        if stat_of[0] == THIS
        else None
    ),
)
add_changing("<swap> {stat} with {other:cards}", lambda stat, other: swap_between(Together((THIS, other)), stat))


@rule(
    "clause",
    "<this> (enter~|come~ into play|arrive~) [the <field>|play] with {gains:holdings} [{riders}]",
    "enter~ [the <field>|play] with {gains:holdings} [{riders}]",
)
def enters_with(gains: Changes, riders: tuple[Any, ...] = ()) -> Effects | None:
    effects = ridden(on(THIS, *gains), riders, permanently=True)
    return (When((Occurrence(ev.ENTER, THIS),)), *effects) if effects else None


add_changing(
    "add {amount:value} to {cards:one} 's",
    lambda amount, cards: on(cards, *bonus(amount.stat, amount)) if isinstance(amount, StatOf) else None,
    cost=1,
)
add_changing(
    "(any|each|every) {noun} that (battles|fights) <this> (<is> <destroyed>|dies)",
    lambda noun: on(THIS, Change(continuous.DEADLY, cards=kind_of(noun.cards))),
)
