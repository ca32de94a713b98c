"""What a player does, as an event."""

from dataclasses import replace
from typing import Any

from ....engine import event_kinds as ev, terms as t
from ....engine.queries import qualities
from ....engine.queries.amounts import ONE
from ....engine.queries.qualities import Trait
from ....engine.queries.selectors import EITHER
from ....engine.state import Fixed, Subject
from ...syntax import ACTOR, RIVAL, Description, Occurrence
from ..amounts import SOME
from ..rulebook import add, fixed, rule, table
from ..times import moment
from .clauses import alternatives
from .happenings import A_CARD, NTH, Bound, Happening, amend, dying, happens

DEEDS = {
    "play*|cast~|normal summon*": ev.PLAY,
    "[normal or special] summon*|create*": ev.ENTER,
    "sacrifice*|tribute*|sac~": ev.SACRIFICE,
    "discard*": ev.DISCARD,
}
table("deed_verb", DEEDS | {"draw*": ev.DRAW})
add("deed_verbs", "{a:deed_verb} [or {b:deed_verb}]", lambda a, b=0: (a, b) if b else (a,))


@rule("deed", "{deed_verbs} {some}")
def deed(deed_verbs: tuple[int, ...], some: tuple[Subject, Bound | None]) -> Happening:
    events = tuple(Occurrence(kinds, some[0], player=ACTOR, summoning=kinds == ev.ENTER) for kinds in deed_verbs)
    return Happening(events, some[1])


add("deed", "put* {some} ((on|onto|into) the <field>|into play)", lambda some: deed((ev.ENTER,), some))
add("deed", "activate* {some}", lambda some: deed((ev.PLAY,), some) if holds_spell(some[0]) else None)
add(
    "deed",
    "(cast*|play*) a <spell_word> (on|targeting|that target~) {target:kind}",
    lambda target: happens(ev.TARGET, card=target, by=ACTOR, means=ev.BY_SPELL),
)


def holds_spell(cards: Subject) -> bool:
    return isinstance(cards, Description) and Trait(t.SPELL) in cards.tests


fixed("deed", "draw*", happens(ev.DRAW, card=A_CARD, player=ACTOR))
fixed("deed", "discard*", happens(ev.DISCARD, card=A_CARD, player=ACTOR))
fixed("deed", "draw* [a card] for <own> turn", happens(ev.DRAW, card=A_CARD, player=ACTOR, means=ev.BY_RULE))
add("deed", "<destroys> {some}", lambda some: happens(ev.DESTROY, some[1], card=some[0], by=ACTOR))
add("deed", "lose* {some}", lambda some: dying(some[1], card=some[0], player=ACTOR))
add("deed", "target* {some}", lambda some: happens(ev.TARGET, some[1], card=some[0], by=ACTOR))
add("deed", "mill* {some}", lambda some: happens(ev.TO_DUMP, some[1], card=some[0], player=ACTOR, origin=t.DECK))
add("deed", "(banish*|exile*) {some}", lambda some: happens(ev.REMOVE, some[1], card=some[0], by=ACTOR))
add("deed", "return* {some} to <a_hand>", lambda some: happens(ev.TO_HAND, some[1], card=some[0], by=ACTOR))
add("deed", "<breaks> {shields}", lambda shields: amend(shields, by=ACTOR))
for _verbs, _kinds, _flags in [
    ("lose* [{bound:amount_of}] [of <own>] <health>", ev.HURT, 0),
    ("lose* <own> last <health>", ev.HURT, ev.LAST),
    ("(<regains>|gain*) [{bound:amount_of}] <health>", ev.HEAL, 0),
    ("<is> healed", ev.HEAL, 0),
    ("(gain*|get~|receive*) [{bound:amount_of}] <energy>", ev.GAIN_ENERGY, 0),
    ("(spend*|pay*) [{bound:amount_of}] <energy>", ev.LOSE_ENERGY, ev.PAID),
    ("lose* [{bound:amount_of}] <energy>", ev.LOSE_ENERGY, 0),
]:
    add(
        "deed",
        _verbs,
        lambda bound=SOME, kinds=_kinds, flags=_flags: happens(kinds, bound, player=ACTOR, flags=flags),
    )
add(
    "deed",
    "(take*|(<is>|be|been) dealt) [{bound:amount_of}] <damage>",
    lambda bound=SOME: happens(ev.DAMAGE, bound, card=ACTOR),
)
add(
    "deed",
    "deal* [{bound:amount_of}] <damage> to {card:target_kind}",
    lambda bound=SOME, *, card: happens(ev.DAMAGE, bound, card=card, by=ACTOR),
)
fixed("deed", "lose* [the game]", happens(ev.LOSE_GAME, player=ACTOR))
fixed("deed", "win* [the game]", happens(ev.LOSE_GAME, player=RIVAL))
fixed("deed", "(<is>|be) attacked [directly]", happens(ev.ATTACK, card=A_CARD, other=ACTOR))
fixed("deed", "(<is>|be) hit [directly]", happens(ev.HIT, card=A_CARD, other=ACTOR))
fixed("deed", "shuffle* <own> deck", happens(ev.SHUFFLE, player=ACTOR))
add(
    "deed",
    "(end*|finish* |(start*|begin*|enter*) @start) <own> {part}",
    lambda part, start=False: Happening((moment(ACTOR, part, not start),)),
)
add("deed", "{result} a (battle|fight)", lambda result: happens(ev.FOUGHT, player=ACTOR, flags=result))


@rule(
    "deed",
    "<attacks> [{other:attack_target}] [with {some}]",
    "(declare*|make*) a direct @direct attack",
    "(declare*|make*) {bound:quantity} attacks",
    "(declare*|make*) <own> {nth:ordinal} attack",
)
def player_attacks(
    other: Subject | None = None,
    some: Any = (A_CARD, None),
    direct: bool = False,
    bound: Bound | None = None,
    nth: int = 0,
) -> Happening:
    bound = (NTH, Fixed(nth)) if nth else bound or some[1]
    return happens(ev.ATTACK, bound, card=some[0], other=EITHER if direct else other, player=ACTOR)


@rule(
    "effect_kind",
    "[{classes}] <effect> [(of|on|from) {card:kind}] [LP other than a hand counter RP @plain]",
    "{card:kind} 's [{classes}] <effect>",
)
def effect_kind(classes: int = ev.BY_EFFECT, card: Subject | None = None, plain: bool = False) -> Happening:
    return happens(ev.USE, card=card, means=classes, unless=ev.BY_COUNTER if plain else 0)


fixed("effect_kind", "<counter_word>", happens(ev.USE, means=ev.BY_COUNTER))


@rule(
    "deed",
    "(use*|activate*|trigger*|resolve*|play*) [{bound:quantity}|another] {effect_kind} [(that (target~|would target)|targeting) {target:kind}]",
)
def uses(effect_kind: Happening, bound: Bound | None = None, target: Subject | None = None) -> Happening:
    if target is not None:
        return amend(effect_kind, kinds=ev.TARGET, card=target, other=effect_kind.events[0].card, by=ACTOR)
    return replace(amend(effect_kind, player=ACTOR), bound=None if bound == (qualities.AT_LEAST, ONE) else bound)


@rule("deed", "(use*|activate*) (a|an) {effect_kind} that would {threat}")
def uses_threat(effect_kind: Happening, threat: Happening) -> Happening:
    return amend(threat, means=effect_kind.events[0].means, by=ACTOR, would=True)


alternatives("deed")
