"""What a card or player is like now: printed values under the laws in force (B5)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from . import event_kinds as ev
from . import law_kinds as lk
from . import terms as t
from .position import Frame, Ghost, Law, Position
from .tree import Fixed

if TYPE_CHECKING:
    from .abilities import Ability
    from .changes import Static


NO_TRAITS: Final[list[str]] = []
AS_PRINTED: Final[list[int]] = []
FEW_LAWS: Final = 24


def may_cover(p: Position, law: Law, card: i64) -> bool:
    """False where the law is plainly about other cards, without reading its text."""
    return law.only == card if law.only != t.NOBODY else law.places & 1 << p.place[card] != 0


def covers(p: Position, law: Law, card: i64) -> bool:
    """Whether the law reaches the card, supposing that its source still has its effects."""
    static = law.static
    if static is None:
        return law.card == card and p.turn >= law.first_turn and (not law.stage or law.stage == p.stage)
    return may_cover(p, law, card) and static_covers(p, law, static, card)


def static_covers(p: Position, law: Law, static: Static, card: i64) -> bool:
    f, focus, reading = law.frame, p.focus, p.reading
    if law.circular and law.kind != lk.NO_EFFECTS:  # `silenced` guards that kind itself
        if reading & law.kind:
            return False
        p.reading |= law.kind
    p.focus = card
    reached = static.subject.includes(p, f, card) and (static.condition is None or static.condition.holds(p, f))
    p.focus, p.reading = focus, reading
    if reached and p.in_force & lk.UNAFFECTED and card != f.source and law.kind != lk.UNAFFECTED:
        return not guarded(p, lk.UNAFFECTED, card, ev.BY_CONTINUOUS, f.source)
    return reached


def silenced(p: Position, card: i64) -> bool:
    """Whether the card has lost its effects."""
    if not p.in_force & lk.NO_EFFECTS or p.reading & lk.NO_EFFECTS:
        return False
    p.reading |= lk.NO_EFFECTS
    working = [law for law in p.laws if law.kind == lk.NO_EFFECTS and law.static is None]
    for law in p.laws:  # oldest first: a card that an older one has silenced silences nothing
        if law.kind == lk.NO_EFFECTS and law.static is not None and not any_covers(p, working, law.frame.source):
            working.append(law)
    result = any_covers(p, working, card)
    p.reading &= ~lk.NO_EFFECTS
    return result


def any_covers(p: Position, laws: list[Law], card: i64) -> bool:
    for law in laws:
        if covers(p, law, card):
            return True
    return False


def applies(p: Position, law: Law, card: i64) -> bool:
    return covers(p, law, card) and (law.static is None or not silenced(p, law.frame.source))


def size(p: Position, law: Law, card: i64) -> int:
    amount = law.change.amount
    if law.static is None or amount is None:
        return law.amount
    if isinstance(amount, Fixed):
        return amount.number
    focus, reading = p.focus, p.reading
    p.focus = card
    if law.circular:
        p.reading |= law.kind
    value = amount.value(p, law.frame)
    p.focus, p.reading = focus, reading
    return value


def has(p: Position, kind: i64, card: i64) -> bool:
    return p.in_force & kind != 0 and any_applies(p, kind, card)


def any_applies(p: Position, kind: i64, card: i64) -> bool:
    for law in p.laws:
        if law.kind == kind and applies(p, law, card):
            return True
    return False


def concerns(p: Position, law: Law, via: i64, other: i64) -> bool:
    """Whether a law such as "can't be destroyed by Beasts in battle" speaks of this means and this other card."""
    change = law.change
    if not change.via & via:
        return False
    return change.cards is None or (other != t.NOBODY and change.cards.includes(p, law.frame, other))


def guarded(p: Position, kind: i64, card: i64, via: i64, other: i64) -> bool:
    return p.in_force & kind != 0 and any_guards(p, kind, card, via, other)


def any_guards(p: Position, kind: i64, card: i64, via: i64, other: i64) -> bool:
    for law in p.laws:
        if law.kind == kind and applies(p, law, card) and concerns(p, law, via, other):
            return True
    return False


def total(p: Position, kind: i64, card: i64, via: i64 = ev.BY_ANYTHING, other: i64 = t.NOBODY) -> int:
    return summed(p, kind, card, via, other) if p.in_force & kind else 0


def summed(p: Position, kind: i64, card: i64, via: i64, other: i64) -> int:
    value = 0
    for law in p.laws:
        if law.kind == kind and applies(p, law, card) and concerns(p, law, via, other):
            value += size(p, law, card)
    return value


def least(p: Position, kind: i64, card: i64, value: int) -> int:
    """The value, held down by every law of the kind."""
    if p.in_force & kind:
        for law in p.laws:
            if law.kind == kind and applies(p, law, card):
                value = min(value, size(p, law, card))
    return value


def adjust(value: int, change: int, limit: int) -> int:
    """Add, but do not cross the limit, if there is one."""
    if limit < 0:
        return value + change
    return max(value, min(value + change, limit)) if change > 0 else min(value, max(value + change, limit))


def stat(p: Position, card: i64, which: i64) -> int:
    value = capped_stat(p, card, which)
    if value < t.VAST:
        return value
    return changed_stat(p, card, which)


def capped_stat(p: Position, card: i64, which: i64) -> i64:
    """`stat`, or VAST if it is more."""
    if not p.in_force & (lk.SET_STAT | lk.ADD_STAT) << which:
        return p.face[card].stat(which)
    known = i64(t.UNKNOWN) if p.reading else p.recalled(card, which)
    if known != t.UNKNOWN:
        return known
    value: i64 = min(changed_stat(p, card, which), t.VAST)
    return value if p.reading else p.remember(card, which, value)


def changed_stat(p: Position, card: i64, which: i64) -> int:
    if len(p.laws) <= FEW_LAWS or (p.frozen and not p.reading):
        return max(unfloored(p, card, which), 0)
    return crowded_stat(p, card, which)


def crowded_stat(p: Position, card: i64, which: i64) -> int:
    """`stat`, remembering the reads within it: a field of cards that all read each other would take for ever."""
    if not p.frozen:
        p.freeze()
        value = stat(p, card, which)
        p.thaw()
        return value
    table, key = p.table, (int(p.reading), int(card * 3 + which))
    if table.inner_stamp != p.frozen:
        table.inner_stamp, table.inner_memo = p.frozen, {}
    if key not in table.inner_memo:
        value = max(unfloored(p, card, which), 0)
        table.inner_memo[key] = value
    return table.inner_memo[key]


def unfloored(p: Position, card: i64, which: i64, terms: list[tuple[Law, int]] | None = None) -> int:
    """A stat's arithmetic. `terms` collects each law that counted, with the value after it."""
    value: int = p.face[card].stat(which)
    setting, adding = lk.SET_STAT << which, lk.ADD_STAT << which
    if p.in_force & setting:
        for law in p.laws:
            if law.kind == setting and applies(p, law, card):
                value = size(p, law, card)
                if terms is not None:
                    terms.append((law, value))
    limited = False
    for law in p.laws:
        if law.kind == adding and may_cover(p, law, card):
            if law.change.limit >= 0:
                limited = True
            elif applies(p, law, card):
                value += size(p, law, card)
                if terms is not None:
                    terms.append((law, value))
    if limited:  # a bonus with a limit on the total goes last
        for law in p.laws:
            if law.kind == adding and law.change.limit >= 0 and applies(p, law, card):
                value = adjust(value, size(p, law, card), law.change.limit)
                if terms is not None:
                    terms.append((law, value))
    return value


def stat_as_was(p: Position, card: i64, which: i64) -> int:
    ghost = p.ghosts[card]
    if ghost is None:
        return stat(p, card, which)
    return ghost.stats[which] if ghost.stats else int(ghost.face.stat(which))


def seat_as_was(p: Position, card: i64) -> i64:
    ghost = p.ghosts[card]
    return p.seat(card) if ghost is None else ghost.seat


def has_trait(p: Position, card: i64, trait: str, as_was: bool = False) -> bool:
    if as_was:
        ghost = p.ghosts[card]
        if ghost is not None:
            return trait in ghost.face.traits or trait in ghost.face.keywords or trait in ghost.traits
    return trait in p.face[card].traits or has_keyword(p, card, trait)


def has_keyword(p: Position, card: i64, keyword: str) -> bool:
    return (len(p.face[card].keywords) > 0 or p.in_force & lk.TRAIT != 0) and keeps_keyword(p, card, keyword)


def keeps_keyword(p: Position, card: i64, keyword: str) -> bool:
    if p.in_force & lk.LOSES_KEYWORD:
        for law in p.laws:
            if law.kind == lk.LOSES_KEYWORD and law.change.word == keyword and applies(p, law, card):
                return False
    for own in p.face[card].keywords:
        if own == keyword and not silenced(p, card):
            return True
    if p.in_force & lk.TRAIT:
        for law in p.laws:
            if law.kind == lk.TRAIT and law.change.word == keyword and applies(p, law, card):
                return True
    return False


def gained_traits(p: Position, card: i64) -> list[str]:
    return [law.change.word for law in p.laws if law.kind == lk.TRAIT and applies(p, law, card)]


def markers(p: Position, card: i64, name: str) -> int:
    ghost = p.ghosts[card]
    count = 0
    for law in p.laws if ghost is None else ghost.markers:
        if law.kind == lk.MARKER and law.card == card and (not name or law.change.word == name):
            count += law.amount
    return count


def ghost_of(p: Position, card: i64) -> Ghost:
    stats = [stat(p, card, which) for which in range(3)] if p.in_force & lk.STATS else AS_PRINTED
    held = p.laws if p.in_force & lk.MARKER else p.table.no_laws
    return Ghost(
        p.face[card], p.seat(card), stats, gained_traits(p, card) if p.in_force & lk.TRAIT else NO_TRAITS, held
    )


def abilities(p: Position, card: i64) -> tuple[Ability, ...]:
    """The card's abilities now: its own unless it has lost them, then those that it has been given."""
    own = p.face[card].abilities
    if not p.in_force & (lk.NO_EFFECTS | lk.GRANT) or p.zone(card) != t.FIELD:
        return own
    if silenced(p, card):
        own = ()
    for law in p.laws:
        if law.kind == lk.GRANT and law.change.ability is not None and applies(p, law, card):
            own = own + (law.change.ability,)
    return own


def price(p: Position, card: i64) -> i64:
    """What it costs to play the card now."""
    if p.face[card].static_in & 1 << t.HAND or p.in_force & lk.PRICE:
        return min(changed_price(p, card), 2 * t.LARGEST_NUMBER)  # more than anyone can have
    return p.face[card].cost


def changed_price(p: Position, card: i64) -> int:
    face = p.face[card]
    value: int = face.cost
    if face.static_in & 1 << t.HAND:
        f = Frame(card, p.seat(card), ev.BY_CONTINUOUS)
        for ability in face.abilities:
            for static in ability.statics:
                change = static.change
                if ability.zone == t.HAND and change.kind == lk.PRICE and change.amount is not None:
                    if static.condition is None or static.condition.holds(p, f):
                        value = adjust(value, change.amount.value(p, f), change.limit)
    if p.in_force & lk.PRICE:
        seat = p.seat(card)
        for law in p.laws:
            if law.kind == lk.PRICE and applies(p, law, seat) and concerns(p, law, ev.BY_ANYTHING, card):
                value = adjust(value, size(p, law, card), law.change.limit)
    return max(value, 0)


def free_zones(p: Position, seat: i64) -> i64:
    if p.in_force & (lk.ZONES | lk.TAKES_NO_ZONE | lk.FIELD_LIMIT):
        return min(changed_zones(p, seat), t.LARGEST_NUMBER)
    return max(p.rules.zones - len(p.pile(t.FIELD, seat)), 0)


def changed_zones(p: Position, seat: i64) -> int:
    field = p.pile(t.FIELD, seat)
    taken = int(len(field))
    free = int(p.rules.zones) - taken
    if p.in_force & (lk.ZONES | lk.TAKES_NO_ZONE):
        free += total(p, lk.ZONES, seat)
        for card in field:
            if has(p, lk.TAKES_NO_ZONE, card):
                free += 1
    if p.in_force & lk.FIELD_LIMIT:
        free = least(p, lk.FIELD_LIMIT, seat, free + taken) - taken
    return max(free, 0)
