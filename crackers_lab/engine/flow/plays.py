"""Playing a card: by paying, by its Summoning Condition, or by an effect (C6)."""

from typing import Final, final

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..continuous import Kind
from ..state import WITH_ITS_PARENT, Event, Frame, Position, Step, Todo, stats
from . import moves, outcomes, resolution, triggers

BANS: Final = continuous.bits_of(continuous.CANT_PLAY, continuous.PLAY_LIMIT)


def forbidden(p: Position, card: i64, seat: i64) -> bool:
    if not p.in_force & BANS:
        return False
    if stats.guarded(p, continuous.CANT_PLAY, seat, ev.BY_ANYTHING, card):
        return True
    return reached_limit(p, continuous.PLAY_LIMIT, ev.PLAY, seat, card)


def reached_limit(p: Position, kind: Kind, event_kind: i64, seat: i64, card: i64) -> bool:
    """Whether a modifier such as "only one a turn" rules out one more with this card."""
    for modifier in p.modifiers:
        if stats.governs(p, modifier, kind, seat, ev.BY_ANYTHING, card):
            count, e = 0, p.last_event
            while e is not None and e.turn == p.turn:
                if e.kinds & event_kind and e.player == seat and stats.concerns(p, modifier, ev.BY_ANYTHING, e.card):
                    count += 1
                e = e.previous
            if count >= stats.size(p, modifier, seat):
                return True
    return False


def obstacle(p: Position, card: i64, seat: i64, has_room: bool) -> str:
    """Why the card cannot be played, its price aside, in a word; empty if it can."""
    face = p.face[card]
    if not has_room and not face.is_spell:
        return "zone"
    if forbidden(p, card, seat):
        return "forbidden"
    return "" if face.spell is None else resolution.obstacle(p, p.probe(card, seat, ev.BY_SPELL), face.spell)


def effect_may_play(p: Position, card: i64, seat: i64, has_room: bool) -> bool:
    """`obstacle`, in the middle of another question. Spells that play spells are followed one deep."""
    spell = p.face[card].spell
    if spell is None:
        return not obstacle(p, card, seat, has_room)
    if forbidden(p, card, seat):
        return False
    if p.reading & continuous.CANT_PLAY.flag:
        return True
    p.reading |= continuous.CANT_PLAY.flag
    reason = resolution.obstacle(p, Frame(card, seat, ev.BY_SPELL), spell)
    p.reading &= ~continuous.CANT_PLAY.flag
    return not reason


def summon_obstacle(p: Position, card: i64, seat: i64, has_room: bool) -> str:
    summon = p.face[card].summon
    assert summon is not None
    f = p.probe(card, seat, ev.BY_SUMMON)
    if not has_room:
        for cost in summon.costs:
            has_room = has_room or cost.frees_zone(p, f)
    return obstacle(p, card, seat, has_room) or resolution.obstacle(p, f, summon)


def play(p: Position, f: Frame, card: i64, seat: i64, price: int) -> None:
    if p.may_have(continuous.PRICE):
        use_up_discounts(p, card, seat)
    face = p.face[card]
    if not face.is_spell:
        moves.enter(p, f, card, seat, ev.PLAY | ev.ENTER)
        cause, f.cause = f.cause, p.last_event
        outcomes.lose_energy(p, f, seat, price, True)
        f.cause = cause
        return
    spent, cast = Frame(card, seat, ev.BY_SPELL, SPENT), Frame(card, seat, ev.BY_SPELL)
    cast.settles = WITH_ITS_PARENT
    if f.source != t.NOBODY:
        spent.settles = WITH_ITS_PARENT
    p.call(spent)
    p.call(cast)
    e = Event(ev.PLAY, seat, card, 1, p, f)
    e.origin = p.zone(card)
    moves.show(p, card)
    moves.lift(p, card)
    if p.table.changes_off_field:
        moves.shed_changes(p, card, t.LIMBO)
    p.place[card] = t.LIMBO * 2 + seat  # it is its caster's spell, whoever owns it
    triggers.record(p, e)
    cast.cause, cast.ability = e, face.spell
    outcomes.lose_energy(p, cast, seat, price, True)
    if face.spell is not None:
        resolution.begin(p, cast, face.spell)


def use_up_discounts(p: Position, card: i64, seat: i64) -> None:
    once = [x for x in p.modifiers if x.change.once]
    for used in [x for x in once if stats.governs(p, x, continuous.PRICE, seat, ev.BY_ANYTHING, card)]:
        p.use_up(used)


@final
class Spent(Step):
    """A spell goes to the discard pile, unless its own text has put it somewhere."""

    def run(self, p: Position, f: Frame) -> None:
        if p.zone(f.source) == t.LIMBO:
            moves.put(p, f.source, t.DUMP, p.owner[f.source])


def summon(p: Position, card: i64, seat: i64) -> None:
    ability = p.face[card].summon
    assert ability is not None
    f = Frame(card, seat, ev.BY_SUMMON, Todo(SUMMONED, None))
    f.ability = ability
    p.call(f)
    p.count_effect(card)  # two cards can summon each other without end
    if p.notices(ev.NOTE):
        e = Event(ev.NOTE, seat, card, 1, p, f)
        e.word, e.node = "{player} meets the Summoning Condition of {card}.", ability
        triggers.record(p, e)
        f.cause = e
    f.push(ability.costs)


@final
class Summoned(Step):
    def run(self, p: Position, f: Frame) -> None:
        if p.zone(f.source) == t.HAND and stats.free_zones(p, f.player):
            play(p, f, f.source, f.player, 0)
        else:
            triggers.note(p, f, f.player, "{player} has met the Summoning Condition, but the card cannot come in.")


SPENT: Final = Todo(Spent(), None)
SUMMONED: Final = Summoned()
