"""What a card or player is like now: printed values under the modifiers in force (B5)."""

from typing import Final

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..continuous import Kind
from .abilities import Ability
from .changes import Change, KeywordUse, Static
from .nodes import Fixed
from .position import Frame, LastKnown, Modifier, Position

NO_TRAITS: Final[list[str]] = []
AS_PRINTED: Final[list[int]] = []
FEW_MODIFIERS: Final = 24
ABILITY_BITS: Final = continuous.bits_of(continuous.NO_EFFECTS, continuous.GRANT, continuous.LOSES_KEYWORD)
ROOM_BITS: Final = continuous.bits_of(continuous.ZONES, continuous.TAKES_NO_ZONE, continuous.FIELD_LIMIT)


def may_cover(p: Position, modifier: Modifier, card: i64) -> bool:
    """False where the modifier is plainly about other cards, without reading its text."""
    return modifier.only == card if modifier.only != t.NOBODY else modifier.places & 1 << p.place[card] != 0


def covers(p: Position, modifier: Modifier, card: i64) -> bool:
    """Whether the modifier reaches the card, supposing that its source still has its effects."""
    static = modifier.static
    if static is None:
        begun = modifier.card == card and p.turn >= modifier.first_turn
        return begun and (not modifier.stage or modifier.stage == p.stage)
    return may_cover(p, modifier, card) and static_covers(p, modifier, static, card)


def static_covers(p: Position, modifier: Modifier, static: Static, card: i64) -> bool:
    f, focus = modifier.frame, p.focus
    guards = modifier.circular and modifier.kind is not continuous.NO_EFFECTS  # `silenced` guards that kind itself
    if guards:
        if p.reading & modifier.kind.flag:
            return False
        p.reading ^= modifier.kind.flag
    p.focus = card
    reached = static.subject.includes(p, f, card) and (static.condition is None or static.condition.holds(p, f))
    p.focus = focus
    if guards:
        p.reading ^= modifier.kind.flag
    if reached and card != f.source and modifier.kind is not continuous.UNAFFECTED:
        return not guarded(p, continuous.UNAFFECTED, card, f.means, f.source)
    return reached


def silenced(p: Position, card: i64) -> bool:
    """Whether the card has lost its effects."""
    if not p.may_have(continuous.NO_EFFECTS) or p.reading & continuous.NO_EFFECTS.flag:
        return False
    p.reading |= continuous.NO_EFFECTS.flag
    working = [x for x in p.modifiers if x.kind is continuous.NO_EFFECTS and x.static is None]
    for modifier in p.modifiers:  # oldest first: a card that an older one has silenced silences nothing
        if modifier.kind is continuous.NO_EFFECTS and modifier.static is not None:
            if not any_covers(p, working, modifier.frame.source):
                working.append(modifier)
    result = any_covers(p, working, card)
    p.reading &= ~continuous.NO_EFFECTS.flag
    return result


def any_covers(p: Position, modifiers: list[Modifier], card: i64) -> bool:
    for modifier in modifiers:
        if covers(p, modifier, card):
            return True
    return False


def applies(p: Position, modifier: Modifier, card: i64) -> bool:
    if not covers(p, modifier, card):
        return False
    static, source = modifier.static, modifier.frame.source
    if p.may_have(continuous.LOSES_KEYWORD):
        if lost_any(p, card, modifier.change.part_of) or (static is not None and lost_any(p, source, static.part_of)):
            return False
    if static is not None and silenced(p, source):
        return False
    return modifier.change.given is None or given_size(p, modifier, modifier.change.given, card) is not None


def given_size(p: Position, modifier: Modifier, given: Static, card: i64) -> int | None:
    """Text that a card has been given is read as that card's. None while it does not hold."""
    flag, focus, amount = modifier.kind.flag, p.focus, given.change.amount
    if p.reading & flag and given.circular:
        return None
    f, reading = Frame(card, p.seat(card), ev.BY_CONTINUOUS), p.reading
    p.focus, p.reading = card, reading | (flag if given.circular else 0)
    value: int | None = None
    if given.condition is None or given.condition.holds(p, f):
        value = 0 if amount is None else amount.value(p, f)
    p.focus, p.reading = focus, reading
    return value


def lost(p: Position, card: i64, keyword: str) -> bool:
    """A loss that names no keyword is of them all."""
    if p.may_have(continuous.LOSES_KEYWORD):
        for modifier in p.modifiers:
            if modifier.change.word in (keyword, "") and is_on(p, modifier, continuous.LOSES_KEYWORD, card):
                return True
    return False


def lost_any(p: Position, card: i64, keywords: tuple[KeywordUse, ...]) -> bool:
    """No keyword's own Continuous text takes a keyword away, so this does not come round to itself."""
    for use in keywords:
        if lost(p, card, use.name):
            return True
    return False


def kept_abilities(p: Position, card: i64) -> tuple[Ability, ...]:
    """Its own, less those of the keywords that it has lost."""
    own = p.face[card].abilities
    if not p.may_have(continuous.LOSES_KEYWORD):
        return own
    return tuple([ability for ability in own if not lost_any(p, card, ability.part_of)])


def is_on(p: Position, modifier: Modifier, kind: Kind, card: i64) -> bool:
    return modifier.kind is kind and applies(p, modifier, card)


def governs(p: Position, modifier: Modifier, kind: Kind, card: i64, means: i64, other: i64) -> bool:
    return is_on(p, modifier, kind, card) and concerns(p, modifier, means, other)


def size(p: Position, modifier: Modifier, card: i64) -> int:
    amount, given = modifier.change.amount, modifier.change.given
    if given is not None:
        return given_size(p, modifier, given, card) or 0
    if modifier.static is None or amount is None:
        return modifier.amount
    if isinstance(amount, Fixed):
        return amount.number
    focus, reading = p.focus, p.reading
    p.focus = card
    if modifier.circular:
        p.reading |= modifier.kind.flag
    value = amount.value(p, modifier.frame)
    p.focus, p.reading = focus, reading
    return value


def has(p: Position, kind: Kind, card: i64) -> bool:
    return p.may_have(kind) and any_applies(p, kind, card)


def any_applies(p: Position, kind: Kind, card: i64) -> bool:
    for modifier in p.modifiers:
        if is_on(p, modifier, kind, card):
            return True
    return False


def concerns(p: Position, modifier: Modifier, means: i64, other: i64) -> bool:
    """Whether a modifier such as "can't be destroyed by Beasts in battle" speaks of this means and this other card."""
    change = modifier.change
    if not change.means & means:
        return False
    return change.cards is None or (other != t.NOBODY and change.cards.includes(p, modifier.frame, other))


def guarded(p: Position, kind: Kind, card: i64, means: i64, other: i64) -> bool:
    return p.may_have(kind) and any_guards(p, kind, card, means, other)


def any_guards(p: Position, kind: Kind, card: i64, means: i64, other: i64) -> bool:
    for modifier in p.modifiers:
        if governs(p, modifier, kind, card, means, other):
            return True
    return False


def total(p: Position, kind: Kind, card: i64, means: i64 = ev.BY_ANYTHING, other: i64 = t.NOBODY) -> int:
    return summed(p, kind, card, means, other) if p.may_have(kind) else 0


def summed(p: Position, kind: Kind, card: i64, means: i64, other: i64) -> int:
    value = 0
    for modifier in p.modifiers:
        if governs(p, modifier, kind, card, means, other):
            value += size(p, modifier, card)
    return value


def least(p: Position, kind: Kind, card: i64, value: int) -> int:
    """The value, held down by every modifier of the kind."""
    if p.may_have(kind):
        for modifier in p.modifiers:
            if is_on(p, modifier, kind, card):
                value = min(value, size(p, modifier, card))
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
    if not p.in_force & continuous.STAT_CHANGED << which:
        return p.face[card].stat(which)
    if p.reading != 0:  # a read within a read may leave out a change, and so is not the card's stat
        return min(changed_stat(p, card, which), t.VAST)
    known = p.recalled(card, which)
    return p.remember(card, which, min(changed_stat(p, card, which), t.VAST)) if known == t.UNKNOWN else known


def changed_stat(p: Position, card: i64, which: i64) -> int:
    if len(p.modifiers) <= FEW_MODIFIERS or (p.frozen and not p.reading):
        return max(unfloored(p, card, which), 0)
    return memoised_stat(p, card, which)


def memoised_stat(p: Position, card: i64, which: i64) -> int:
    """`stat`, remembering the reads within it: a field of cards that all read each other would take for ever."""
    if not p.frozen:
        p.freeze()
        value = stat(p, card, which)
        p.thaw()
        return value
    table, key = p.table, (p.reading, int(card * 3 + which))
    if table.inner_stamp != p.frozen:
        table.inner_stamp, table.inner_memo = p.frozen, {}
    if key not in table.inner_memo:
        value = max(unfloored(p, card, which), 0)
        table.inner_memo[key] = value
    return table.inner_memo[key]


def unfloored(p: Position, card: i64, which: i64, terms: list[tuple[Modifier, int]] | None = None) -> int:
    """A stat's arithmetic. `terms` collects each modifier that counted, with the value after it."""
    value: int = p.face[card].stat(which)
    if p.in_force & continuous.STAT_SET:
        for modifier in p.modifiers:
            if modifier.kind.sets and modifier.kind.stat == which and applies(p, modifier, card):
                value = size(p, modifier, card)
                if terms is not None:
                    terms.append((modifier, value))
    limited = False
    for modifier in p.modifiers:
        if modifier.adds_to == which and may_cover(p, modifier, card):
            if modifier.change.limit >= 0:
                limited = True
            elif applies(p, modifier, card):
                value += size(p, modifier, card)
                if terms is not None:
                    terms.append((modifier, value))
    if limited:  # a bonus with a limit on the total goes last
        for modifier in p.modifiers:
            if modifier.adds_to == which and modifier.change.limit >= 0 and applies(p, modifier, card):
                value = adjust(value, size(p, modifier, card), modifier.change.limit)
                if terms is not None:
                    terms.append((modifier, value))
    return value


def stat_as_was(p: Position, card: i64, which: i64) -> int:
    last = p.last_known[card]
    if last is None:
        return stat(p, card, which)
    return last.stats[which] if last.stats else int(last.face.stat(which))


def seat_as_was(p: Position, card: i64) -> i64:
    last = p.last_known[card]
    return p.seat(card) if last is None else last.seat


def has_trait(p: Position, card: i64, trait: str, as_was: bool = False) -> bool:
    if as_was:
        last = p.last_known[card]
        if last is not None:
            return trait in last.face.traits or trait in last.face.keywords or trait in last.traits
    return trait in p.face[card].traits or has_keyword(p, card, trait)


def has_keyword(p: Position, card: i64, keyword: str) -> bool:
    return (len(p.face[card].keywords) > 0 or p.may_have(continuous.TRAIT)) and keeps_keyword(p, card, keyword)


def keeps_keyword(p: Position, card: i64, keyword: str) -> bool:
    for own in p.face[card].keywords:
        if own == keyword and not silenced(p, card) and not lost(p, card, keyword):
            if not p.may_have(continuous.LOSES_KEYWORD):
                return True
            if any(keyword in ability.keywords() for ability in kept_abilities(p, card)):
                return True
    if p.may_have(continuous.TRAIT):
        for modifier in p.modifiers:
            if modifier.change.word == keyword and is_on(p, modifier, continuous.TRAIT, card):
                return keyword not in p.rules.labels or not lost(p, card, keyword)  # a subtype is no keyword
    return False


def types(p: Position, card: i64) -> set[str]:
    """Its Classifications or subtypes."""
    gained = [x.change.word for x in p.modifiers if is_on(p, x, continuous.TRAIT, card) and not x.change.part_of]
    return {word for word in [*p.face[card].traits, *gained] if word not in p.rules.labels}


def gained_traits(p: Position, card: i64) -> list[str]:
    return [x.change.word for x in p.modifiers if is_on(p, x, continuous.TRAIT, card)]


def markers(p: Position, card: i64, name: str) -> int:
    last = p.last_known[card]
    count = 0
    for modifier in p.modifiers if last is None else last.markers:
        if modifier.kind is continuous.MARKER and modifier.card == card and (not name or modifier.change.word == name):
            count += modifier.amount
    return count


def last_known_state(p: Position, card: i64) -> LastKnown:
    stats = [stat(p, card, which) for which in range(3)] if p.in_force & continuous.ANY_STAT_CHANGED else AS_PRINTED
    held = p.modifiers if p.may_have(continuous.MARKER) else p.table.no_modifiers
    traits = gained_traits(p, card) if p.may_have(continuous.TRAIT) else NO_TRAITS
    return LastKnown(p.face[card], p.seat(card), stats, traits, held)


def abilities(p: Position, card: i64) -> tuple[Ability, ...]:
    """The card's abilities now: its own unless it has lost them, then those that it has been given."""
    if not p.in_force & ABILITY_BITS or p.zone(card) != t.FIELD:
        return p.face[card].abilities
    own = () if silenced(p, card) else kept_abilities(p, card)
    for modifier in p.modifiers:
        if is_on(p, modifier, continuous.GRANT, card) and modifier.change.ability is not None:
            own = own + (modifier.change.ability,)
    return own


def price(p: Position, card: i64) -> i64:
    """What it costs to play the card now."""
    if p.face[card].static_in & 1 << t.HAND or p.in_force & continuous.PRICE_BITS:
        return min(changed_price(p, card), 2 * t.LARGEST_NUMBER)  # more than anyone can have
    return p.face[card].cost


def changed_price(p: Position, card: i64) -> int:
    """A price that is given outright overrides every other change."""
    face = p.face[card]
    changes: list[tuple[Change, int]] = []
    if face.static_in & 1 << t.HAND:
        f = Frame(card, p.seat(card), ev.BY_CONTINUOUS)
        for ability in face.abilities:
            for static in ability.statics:
                change = static.change
                if ability.zone == t.HAND and change.kind is continuous.PRICE and change.amount is not None:
                    if static.condition is None or static.condition.holds(p, f):
                        changes.append((change, change.amount.value(p, f)))
    if p.may_have(continuous.PRICE):
        seat = p.seat(card)
        for modifier in p.modifiers:
            if governs(p, modifier, continuous.PRICE, seat, ev.BY_ANYTHING, card):
                changes.append((modifier.change, size(p, modifier, card)))
    value, outright = stat(p, card, t.COST), -1
    for change, amount in changes:
        if change.word != continuous.OUTRIGHT:
            value = adjust(value, amount, change.limit)
        elif outright < 0 or amount < outright:
            outright = amount
    return max(value, 0) if outright < 0 else outright


def free_zones(p: Position, seat: i64) -> i64:
    if p.in_force & ROOM_BITS:
        return min(changed_zones(p, seat), t.LARGEST_NUMBER)
    return max(p.rules.zones - len(p.pile(t.FIELD, seat)), 0)


def changed_zones(p: Position, seat: i64) -> int:
    field = p.pile(t.FIELD, seat)
    taken = int(len(field))
    free = int(p.rules.zones) - taken
    if p.may_have(continuous.ZONES) or p.may_have(continuous.TAKES_NO_ZONE):
        free += total(p, continuous.ZONES, seat)
        for card in field:
            if has(p, continuous.TAKES_NO_ZONE, card):
                free += 1
    if p.may_have(continuous.FIELD_LIMIT):
        free = least(p, continuous.FIELD_LIMIT, seat, free + taken) - taken
    return max(free, 0)
