"""Taking a card from one zone to another, and keeping track of who knows where it is."""

from typing import Final

from librt.vecs import append, pop, remove, vec
from mypy_extensions import i64

from .. import chance, continuous, event_kinds as ev, terms as t
from ..state import Change, stats
from ..state.position import NO_CARDS, OVERDUE, PENDING, Attack, Event, Frame, Modifier, Position, joined, plus, without
from ..state.table import Face
from . import triggers

UNDER: Final = Change(continuous.UNDER)


def lift(p: Position, card: i64) -> None:
    """Take the card out of its zone. It forgets all that happened to it there (B5)."""
    place = p.place[card]
    zone = place >> 1
    if zone == t.LIMBO:
        return
    pile = p.piles[place]
    p.piles[place] = pop(pile)[0] if pile[-1] == card else remove(pile, card)
    p.place[card] = t.LIMBO * 2 + p.owner[card]
    if zone == t.FIELD:
        forget(p, card)
    else:
        p.last_known[card] = None
        if zone == t.DUMP and p.face[card].static_in & 1 << t.DUMP:
            drop_statics(p, card)
        if p.may_have(continuous.UNDER):
            p.set_modifiers([x for x in p.modifiers if x.kind is not continuous.UNDER or x.card != card])


def index_of(cards: vec[i64], card: i64) -> i64:
    for at in range(len(cards)):
        if cards[at] == card:
            return at
    return -1


def forget(p: Position, card: i64) -> None:
    for modifier in p.modifiers:
        if modifier.card == card or modifier.anchor == card:
            modifiers: list[Modifier] = []
            for other in p.modifiers:
                if other.card != card:
                    keep_or_end(other, other.anchor == card, modifiers)
            p.set_modifiers(modifiers)
            break
    if p.used_this_turn:
        p.used_this_turn = [use for use in p.used_this_turn if use.card != card]
    if p.already_true:
        p.already_true = [use for use in p.already_true if use.card != card]
    if card < len(p.table.faces) and p.face[card] is not p.table.faces[card]:
        set_face(p, card, None)
    leave_battle(p, card)
    if p.face[card].listens or p.face[card].watches_state:
        p.retune()
    if p.may_have(continuous.UNDER):
        spill(p, card)


def spill(p: Position, above: i64) -> None:
    """B11: the cards under one that has left the field go to their owners' Dumps."""
    for modifier in p.modifiers:
        card = modifier.card
        if modifier.kind is continuous.UNDER and modifier.amount == above and p.zone(card) == t.REMOVED:
            p.piles[p.place[card]] = remove(p.piles[p.place[card]], card)
            put(p, card, t.DUMP, p.owner[card])


def keep_or_end(modifier: Modifier, ends: bool, modifiers: list[Modifier]) -> None:
    """Add what is left of the modifier to the modifiers. A loan that ends stays until its card has gone back."""
    if not ends:
        modifiers.append(modifier)
    elif modifier.kind is continuous.BORROWED:
        loan = Modifier(modifier.change, modifier.frame, None, modifier.card, modifier.amount)
        loan.last_turn = OVERDUE
        modifiers.append(loan)


def leave_battle(p: Position, card: i64) -> None:
    attack = p.attack
    if attack is not None and attack.live and (attack.attacker == card or attack.target == card):
        p.attack = Attack(attack.attacker, attack.target, attack.event, False)


def set_face(p: Position, card: i64, face: Face | None) -> None:
    """Make the card a copy of another, or itself again."""
    p.face = p.face[:]
    p.face[card] = p.table.faces[card] if face is None else face
    p.retune()


def add_statics(p: Position, card: i64, zone: i64) -> None:
    f = Frame(card, p.seat(card), ev.BY_RULE if zone == t.LIMBO else ev.BY_CONTINUOUS)
    for ability in p.face[card].abilities:
        if ability.zone == zone:
            for static in ability.statics:
                modifier = Modifier(static.change, f, static, t.NOBODY, 0)
                modifier.anchor, modifier.circular = card, static.circular
                modifier.places = static.subject.places(p, f)
                modifier.only = card if static.subject.is_source() else i64(t.NOBODY)
                p.add_modifier(modifier)


def drop_statics(p: Position, card: i64) -> None:
    p.set_modifiers([x for x in p.modifiers if x.static is None or x.anchor != card])


def put(p: Position, card: i64, zone: i64, seat: i64, bottom: bool = False) -> None:
    """Put a lifted card into a zone."""
    face = p.face[card]
    if p.table.changes_off_field and zone >= t.FIELD:
        shed_changes(p, card, zone)
    if face.is_token and zone != t.FIELD and (zone > t.FIELD or p.last_known[card] is not None):  # B6
        return
    place = p.place[card] = zone * 2 + seat
    p.piles[place] = joined(vec[i64]([card]), p.piles[place]) if bottom else append(p.piles[place], card)
    if zone == t.HAND:
        p.known[card] |= 1 << seat
        if card < len(p.held):
            p.held[card] = 1
    elif zone != t.DECK:
        p.known[card] = t.BOTH_SEATS
        if zone == t.FIELD:
            arrive(p, card)
        if face.static_in & 1 << zone:
            add_statics(p, card, zone)


def shed_changes(p: Position, card: i64, zone: i64) -> None:
    """B5: what was done to a card in a hand or Deck goes with it onto the field, but for its cost, and no further."""
    modifiers: list[Modifier] = []
    for modifier in p.modifiers:
        lasts = modifier.kind is continuous.UNDER or (zone == t.FIELD and modifier.kind.stat != t.COST)
        if modifier.card != card or lasts:
            modifiers.append(modifier)
    p.set_modifiers(modifiers)


def arrive(p: Position, card: i64) -> None:
    """The card is a new one, whatever it did on an earlier stay."""
    if p.entered[card]:
        p.attacks = vec[Attack]([attack for attack in p.attacks if attack.attacker != card])
        for f in p.stack + p.waiting:  # an attack, or a trigger that has not begun, knew the old one
            if f.means == ev.BY_BATTLE or f.todo is PENDING:
                f.stale = f.stale if card in f.stale else plus(f.stale, card)
        if p.may_have(continuous.DELAYED):
            p.set_modifiers([with_stale(x, card) if x.kind is continuous.DELAYED else x for x in p.modifiers])
        if p.may_have(continuous.UNDER):
            p.set_modifiers([x for x in p.modifiers if x.kind is not continuous.UNDER or x.amount != card])
    p.last_known[card] = None
    p.heard |= p.face[card].listens
    p.watchers = p.watchers or p.face[card].watches_state
    p.entries += 1
    p.entered[card] = p.entries
    p.fresh = append(p.fresh, card)


def with_stale(modifier: Modifier, card: i64) -> Modifier:
    frame = modifier.frame.copy()
    frame.stale = plus(frame.stale, card)
    return modifier.moved_to(frame)


def show(p: Position, card: i64) -> None:
    """Make the card public. Whoever knew of one copy in a hand cannot tell that this is another."""
    if p.known[card] != t.BOTH_SEATS and p.zone(card) == t.HAND:
        for twin in p.piles[p.place[card]]:
            if p.known[twin] == t.BOTH_SEATS and p.face[twin] is p.face[card]:
                p.known[twin] = p.known[card]
                break
    p.known[card] = t.BOTH_SEATS


def hide_in_deck(p: Position, card: i64) -> None:
    """A card that leaves a hand unseen could be any of them, as far as the other player knows."""
    holder = 1 << p.seat(card)
    for held in p.piles[p.place[card]]:
        p.known[held] = holder


def shuffle_deck(p: Position, f: Frame, seat: i64) -> None:
    deck = p.pile(t.DECK, seat)
    stream = chance.DECK_STREAM + seat
    p.streams[stream] = chance.shuffle(deck, p.streams[stream])
    for card in deck:
        p.known[card] = 0
    triggers.emit(p, f, ev.SHUFFLE, seat)


def enter(p: Position, f: Frame, card: i64, seat: i64, kinds: i64) -> None:
    """Bring a card onto the field from anywhere else."""
    origin = p.zone(card)
    show(p, card)
    lift(p, card)
    put(p, card, t.FIELD, seat)
    if len(p.pile(t.FIELD, seat)) > t.LARGEST_FIELD:
        p.runaway(commonest(p, p.pile(t.FIELD, seat)) if f.source == t.NOBODY else f.source)
    if p.notices(kinds):
        e = Event(kinds, seat, card, 1, p, f)
        e.origin = origin
        if kinds & ev.PLAY:
            e.by = seat
        triggers.record(p, e)


def commonest(p: Position, cards: vec[i64]) -> i64:
    """One of the cards whose name is there most often."""
    names = [p.face[card].name for card in cards]
    counts = [names.count(name) for name in names]
    return cards[counts.index(max(counts))]


def change_control(p: Position, f: Frame, card: i64, seat: i64) -> None:
    p.piles[p.place[card]] = remove(p.piles[p.place[card]], card)
    place = p.place[card] = t.FIELD * 2 + seat
    p.piles[place] = append(p.piles[place], card)
    p.fresh = append(p.fresh, card)
    leave_battle(p, card)
    modifiers: list[Modifier] = []
    for modifier in p.modifiers:
        keep_or_end(modifier, modifier.needs_control and modifier.anchor == card, modifiers)
    p.set_modifiers(modifiers)
    drop_statics(p, card)
    add_statics(p, card, t.FIELD)
    triggers.emit(p, f, ev.CONTROL, seat, card)


def destination(kinds: i64) -> i64:
    if kinds & ev.TO_DUMP:
        return t.DUMP
    return t.REMOVED if kinds & (ev.REMOVE | ev.SET_UNDER) else t.DECK if kinds & ev.TO_DECK else t.HAND


def depart(p: Position, f: Frame, events: list[Event]) -> vec[i64]:
    """Move cards together. Each is seen to go while all are still in place (B3)."""
    for e in events:
        if e.origin == t.HAND and e.kinds & ev.TO_DECK:
            hide_in_deck(p, e.card)
        elif e.kinds & (ev.TO_DUMP | ev.REMOVE | ev.SET_UNDER):
            show(p, e.card)
        e.seen = p.known[e.card] | (1 << p.owner[e.card] if e.kinds & ev.TO_HAND else i64(0))
        triggers.record(p, e)
        if len(p.gone) > 0 and e.origin == t.FIELD:
            triggers.tell_the_gone(p, e)
    for e in events:
        if e.origin == t.FIELD:
            if p.face[e.card].overhears & ev.DEPARTURES and not stats.silenced(p, e.card):
                p.gone = append(without(p.gone, e.card), e.card)
            last = stats.last_known_state(p, e.card)
            last.died_in = p.turn if e.kinds & ev.DEATHS else i64(0)
            p.last_known[e.card] = last
    moved = NO_CARDS
    to_shuffle: i64 = 0
    for e in events:
        card = e.card
        lift(p, card)
        put(p, card, destination(e.kinds), p.owner[card], e.flags & ev.ON_BOTTOM != 0)
        moved = plus(moved, card)
        if e.kinds & ev.SET_UNDER and p.zone(card) == t.REMOVED:
            p.add_modifier(Modifier(UNDER, f.copy(), None, card, e.other))
        if e.kinds & ev.TO_DECK and not e.flags & (ev.ON_TOP | ev.ON_BOTTOM):
            to_shuffle |= 1 << p.owner[card]
    for seat in range(2):
        if to_shuffle & 1 << seat:
            shuffle_deck(p, f, seat)
    return moved
