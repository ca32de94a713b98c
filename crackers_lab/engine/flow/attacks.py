"""Who may attack what, and the course of an attack (B7). How it is fought is the game's business."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, mechanics, terms as t
from ..continuous import (
    ATTACK_LIMIT,
    ATTACKS_EACH,
    CANT_ATTACK,
    CANT_BE_ATTACKED,
    DIRECT,
    GUARD,
    IGNORES_GUARD,
    bits_of,
)
from ..state import AFTER_EACH_STEP, NO_CARDS, Attack, Event, Frame, Modifier, Position, Step, chained, stats
from . import moves, plays, triggers

RESTRICTIONS: Final = bits_of(CANT_ATTACK, CANT_BE_ATTACKED, DIRECT, GUARD, IGNORES_GUARD, ATTACKS_EACH)


def obstacle(p: Position, card: i64) -> str:
    """Why the card cannot attack now, whatever the target, in a word; empty if it can."""
    if card in p.fresh and not stats.has(p, continuous.HASTE, card):
        return "fresh"
    if spare_attacks(p, card) <= 0 and not stats.has(p, ATTACKS_EACH, card):
        return "spent"
    if p.may_have(ATTACK_LIMIT) and plays.reached_limit(p, ATTACK_LIMIT, ev.ATTACK, p.seat(card), card):
        return "forbidden"
    return ""


def allowed_attacks(p: Position, card: i64) -> i64:
    allowed, additional = 1, 0
    for modifier in p.modifiers:
        if stats.is_on(p, modifier, continuous.EXTRA_ATTACKS, card):
            if modifier.change.limit < 0:
                additional += stats.size(p, modifier, card)
            else:  # "twice" and "twice" is still twice
                allowed = max(allowed, modifier.change.limit)
    return max(0, min(allowed + additional, int(p.rules.effect_limit)))


def spare_attacks(p: Position, card: i64) -> i64:
    spare = allowed_attacks(p, card) if p.may_have(continuous.EXTRA_ATTACKS) else i64(1)
    for attack in p.attacks:
        if attack.attacker == card:
            spare -= 1
    return spare


def may_attack(p: Position, card: i64, target: i64) -> bool:
    if stats.guarded(p, CANT_ATTACK, card, ev.BY_ANYTHING, target):
        return False
    if stats.guarded(p, CANT_ATTACK, p.seat(card), ev.BY_ANYTHING, target):
        return False
    return not stats.guarded(p, CANT_BE_ATTACKED, target, ev.BY_ANYTHING, card)


def targets(p: Position, card: i64) -> vec[i64]:
    """What the card could attack, if it has an attack to make."""
    enemy = 1 - p.seat(card)
    field = p.pile(t.FIELD, enemy)
    restricted = p.in_force & RESTRICTIONS != 0
    may_guard = restricted or p.rules.has(mechanics.GUARDS)
    found, guards = vec[i64](capacity=len(field) + 1), NO_CARDS
    for target in field:
        if not restricted or may_attack(p, card, target):
            found = append(found, target)
            if may_guard and is_guard(p, target):
                guards = append(guards, target)
    direct = restricted and stats.has(p, DIRECT, card)
    if len(guards) > 0 and not stats.has(p, IGNORES_GUARD, card):
        found = guards
    elif not len(field) or not p.rules.has(mechanics.BLOCKING):
        direct = True
    if direct and (not restricted or may_attack(p, card, enemy)):
        found = append(found, enemy)
    return found


def is_guard(p: Position, card: i64) -> bool:
    by_keyword = p.rules.has(mechanics.GUARDS) and stats.has_keyword(p, card, p.rules.guard_keyword)
    return by_keyword or stats.has(p, GUARD, card)


def add_options(p: Position, seat: i64, options: vec[i64]) -> vec[i64]:
    """Add every legal attack."""
    found, restricted = NO_CARDS, p.in_force & RESTRICTIONS != 0
    for card in p.pile(t.FIELD, seat):
        if obstacle(p, card):
            continue
        if not len(found) or restricted:  # otherwise they all have the same targets
            found = targets(p, card)
        if restricted and spare_attacks(p, card) <= 0:
            tried = [attack.target for attack in p.attacks if attack.attacker == card]
            found = vec[i64]([c for c in found if c >= t.FIRST_CARD and c not in tried and 1 - seat not in tried])
        for target in found:
            options = append(options, t.action(t.ATTACK, card, target))
    return options


def must_attack(p: Position, options: vec[i64]) -> bool:
    if p.may_have(continuous.MUST_ATTACK):
        for option in options:
            if t.kind_of(option) == t.ATTACK and stats.has(p, continuous.MUST_ATTACK, t.card_of(option)):
                return True
    return False


def declare(p: Position, parent: Frame, attacker: i64, target: i64, spends: bool = True) -> None:
    """Start an attack. One made by an effect does not spend the card's own."""
    steps = COURSE if p.attack is None else chained((COMBAT, AFTERMATH, Wrap(p.attack)))
    f = Frame(attacker, p.seat(attacker), ev.BY_BATTLE, steps)
    f.settles, f.cause = AFTER_EACH_STEP, parent.cause
    if parent.actor == t.NOBODY or stats.has(p, continuous.UNANSWERABLE, attacker):
        f.actor = t.NOBODY
    p.call(f)
    p.count_effect(attacker)
    e = f.cause = Event(ev.ATTACK, f.player, attacker, 1, p, f)
    e.other = target
    attack = p.attack = Attack(attacker, target, e, True)
    if spends:
        p.attacks = append(p.attacks, attack)
    if p.notices(ev.BATTLE):
        f.then(CLASH)
    triggers.record(p, e)


def tell_fighter(p: Position, f: Frame, kinds: i64, card: i64, foe: i64, flags: i64 = 0) -> None:
    if p.notices(kinds):
        e = Event(kinds, p.seat(card), card, 1, p, f)
        e.other, e.by = foe, e.player
        e.flags |= flags | (ev.ATTACKING if card == f.source else ev.DEFENDING)
        triggers.record(p, e)


@final
class Clash(Step):
    """The moment of "when this card battles"."""

    def run(self, p: Position, f: Frame) -> None:
        attack = p.attack
        if attack is not None and attack.live and attack.target >= t.FIRST_CARD:
            tell_fighter(p, f, ev.BATTLE, attack.attacker, attack.target)
            tell_fighter(p, f, ev.BATTLE, attack.target, attack.attacker)


@final
class Combat(Step):
    def run(self, p: Position, f: Frame) -> None:
        attack = p.attack
        assert attack is not None
        if not attack.live:
            f.todo = None if f.todo is None else f.todo.rest  # it is spent, and has no aftermath
        elif attack.target < t.FIRST_CARD:
            tell_fighter(p, f, ev.HIT, attack.attacker, attack.target)
            p.rules.strike(p, f, attack.attacker, attack.target)
        else:
            p.rules.fight(p, f, attack.attacker, attack.target)


@final
class Aftermath(Step):
    def run(self, p: Position, f: Frame) -> None:
        attack = p.attack
        assert attack is not None
        attacker, target = attack.attacker, attack.target
        if target >= t.FIRST_CARD and p.notices(ev.SURVIVE):
            if p.zone(attacker) == t.FIELD and attacker not in f.stale:
                tell_fighter(p, f, ev.SURVIVE, attacker, target)
            if p.zone(target) == t.FIELD and target not in f.stale:
                tell_fighter(p, f, ev.SURVIVE, target, attacker)
        tell_fighter(p, f, ev.ATTACK_END, attacker, target, i64(ev.RETURNED) if attacker in f.stale else i64(0))


@final
class Wrap(Step):
    """End "for this battle" changes, and go back to the attack that this one interrupted, if any."""

    def __init__(self, outer: Attack | None) -> None:
        self.outer = outer

    def run(self, p: Position, f: Frame) -> None:
        for modifier in p.modifiers:
            if modifier.battle is f.cause:
                modifiers: list[Modifier] = []
                for other in p.modifiers:
                    moves.keep_or_end(other, other.battle is f.cause, modifiers)
                p.set_modifiers(modifiers)
                break
        outer = self.outer
        if outer is not None and (p.zone(outer.attacker) != t.FIELD or is_gone(p, outer.target)):
            outer = Attack(outer.attacker, outer.target, outer.event, False)
        p.attack = outer


def is_gone(p: Position, target: i64) -> bool:
    return target >= t.FIRST_CARD and p.zone(target) != t.FIELD


CLASH: Final = Clash()
COMBAT: Final = Combat()
AFTERMATH: Final = Aftermath()
COURSE: Final = chained((COMBAT, AFTERMATH, Wrap(None)))
