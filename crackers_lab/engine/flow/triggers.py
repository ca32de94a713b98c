"""Recording events, and finding the abilities that they set off (B3, B4, C14)."""

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..queries.selectors import refers_to
from ..state import Ability, Event, Frame, Modifier, Position, Subject, Use, stats


def record(p: Position, e: Event) -> None:
    """Add the event to the log, and put what it triggers on the waiting list."""
    if e.kinds & p.watched:
        if p.stepwise:
            e.number = 0 if p.last_event is None else p.last_event.number + 1
            e.name = "" if e.card == t.NOBODY else p.face[e.card].name
            if e.kinds & (ev.USE | ev.FOUGHT | ev.STAGE_OVER):
                e.position = p.copy() if e.kinds & ev.STAGE_OVER else p.picture()
        e.previous, p.last_event = p.last_event, e
    if e.kinds & p.heard:
        collect(p, e, False, p.waiting)


def emit(p: Position, f: Frame, kinds: i64, player: i64, card: i64 = t.NOBODY, amount: int = 1) -> None:
    if p.notices(kinds):
        record(p, Event(kinds, player, card, amount, p, f))


def note(
    p: Position, f: Frame, player: i64, sentence: str, amount: int = 0, kinds: i64 = 0, card: i64 = t.NOBODY
) -> None:
    """A line for the log alone, which fills in `{player}`, `{card}`, and `{amount}` or `{health}`."""
    if p.notices(ev.NOTE):
        e = Event(ev.NOTE | kinds, player, card, amount, p, f)
        e.word = sentence
        record(p, e)


def collect(p: Position, e: Event, would: bool, found: list[Frame]) -> None:
    """Add a frame for each ability that the event triggers or, with `would`, that may replace it."""
    kinds, granted = e.kinds, p.may_have(continuous.GRANT)
    for seat in range(2):
        for card in p.pile(t.FIELD, seat):
            face = p.face[card]
            if face.overhears & kinds or granted or (face.listens & kinds and (card == e.card or card == e.other)):
                listen(p, e, would, card, t.FIELD, found)
        if p.table.heard_in_hand & kinds and (e.actor == 1 - seat or p.table.own_hand_triggers):
            for card in p.pile(t.HAND, seat):
                if p.face[card].listens & kinds:
                    listen(p, e, would, card, t.HAND, found)
        if p.table.heard_in_dump & kinds:
            for card in p.pile(t.DUMP, seat):
                if p.face[card].listens & kinds:
                    listen(p, e, would, card, t.DUMP, found)
    if p.table.heard_by_house & kinds:
        for card in p.table.house_cards:
            listen(p, e, would, card, t.LIMBO, found)
    if kinds & (ev.DEPARTURES | ev.DRAW) and p.face[e.card].listens & kinds and p.zone(e.card) != t.FIELD:
        listen(p, e, would, e.card, t.ANYWHERE, found)  # "when this card is discarded"
    if p.may_have(continuous.DELAYED):
        for modifier in p.modifiers:
            if modifier.kind is continuous.DELAYED and p.turn >= modifier.first_turn:
                listen_later(p, e, would, modifier, found)


def tell_the_gone(p: Position, e: Event) -> None:
    """B3: a card that left earlier in this sentence sees this one leave."""
    for card in p.gone:
        last = p.last_known[card]
        if last is not None and last.face is p.face[card]:
            listen(p, e, False, card, t.FIELD, p.waiting)


def listen(p: Position, e: Event, would: bool, card: i64, zone: i64, found: list[Frame]) -> None:
    seat = stats.seat_as_was(p, card) if zone == t.FIELD else p.seat(card)
    for ability in stats.abilities(p, card):
        if ability.zone != zone and (zone != t.ANYWHERE or ability.zone != t.FIELD):
            continue
        if ability.means & ev.BY_COUNTER and e.actor != 1 - seat:
            continue
        for pattern in ability.on:
            if not pattern.kinds & e.kinds or pattern.would != would:
                continue
            if zone == t.ANYWHERE and not ability.follows_card():
                continue
            if e.flags & ev.RETURNED and card == e.card:
                continue
            times = pattern.firings(p, p.probe(card, seat, ability.means), e)
            if times and not (pattern.once and is_waiting(found, card, ability)):
                for _ in range(1 if ability.means & ev.BY_COUNTER or would else min(times, int(p.rules.effect_limit))):
                    found.append(ability.pending(card, seat, e))
            if times:
                break


def is_waiting(frames: list[Frame], card: i64, ability: Ability) -> bool:
    for frame in frames:
        if frame.source == card and frame.ability is ability:
            return True
    return False


def listen_later(p: Position, e: Event, would: bool, modifier: Modifier, found: list[Frame]) -> None:
    """A trigger that an effect set up: "at the end of the turn, ..." or "this turn, whenever ..."."""
    ability, maker = modifier.change.ability, modifier.frame
    if ability is None:
        return
    for pattern in ability.on:
        if is_new_card(p, maker, pattern.card, e.card) or is_new_card(p, maker, pattern.other, e.other):
            continue
        times = pattern.firings(p, maker, e) if pattern.would == would else 0
        for _ in range(1 if times and (would or modifier.change.once) else min(times, int(p.rules.effect_limit))):
            f = ability.pending(maker.source, maker.player, e)
            f.kept, f.stale = maker.kept, maker.stale
            if e.kinds & ev.MOMENTS:  # "it" is still the card of the event that set it up
                f.event, f.cause = maker.event, maker.cause
            found.append(f)
        if times:
            if modifier.change.once:
                p.use_up(modifier)
            return


def is_new_card(p: Position, maker: Frame, awaited: Subject | None, card: i64) -> bool:
    """B5: whether the card that a delayed trigger was told to watch has left the field and come back."""
    return awaited is not None and card in maker.stale and refers_to(awaited, p, maker, card)


def watch_states(p: Position, fire: bool = True) -> None:
    """C12: trigger each "as soon as" whose condition has turned true."""
    now: list[Use] = []
    for cards in (p.pile(t.FIELD, 0), p.pile(t.FIELD, 1), p.table.house_cards):
        for card in cards:
            if not p.face[card].watches_state and not p.may_have(continuous.GRANT):
                continue
            seat = p.seat(card)
            for ability in stats.abilities(p, card):
                if ability.state is not None and ability.state.holds(p, Frame(card, seat, ability.means)):
                    now.append(Use(card, ability))
                    if fire and not times_used(p.already_true, card, ability):
                        p.waiting.append(ability.pending(card, seat, p.last_event))
    p.already_true = now


def times_used(uses: list[Use], card: i64, ability: Ability) -> int:
    count = 0
    for use in uses:
        if use.card == card and use.ability is ability:
            count += 1
    return count


def in_order(p: Position, frames: list[Frame]) -> list[Frame]:
    """B3: the turn player's first; within a side, by when their cards entered the field; from the hand last."""
    ordered: list[Frame] = []
    for f in frames:
        at = len(ordered)
        while at > 0 and rank(p, ordered[at - 1]) > rank(p, f):
            at -= 1
        ordered.insert(at, f)
    return ordered


def rank(p: Position, f: Frame) -> i64:
    from_hand = f.ability is not None and f.ability.zone == t.HAND
    return ((f.player ^ p.player) << 41) + (i64(1 << 40) if from_hand else age(p, f.source))


def age(p: Position, card: i64) -> i64:
    """When the card last entered the field; after all others if it never has."""
    return p.entered[card] or i64(1 << 39)


def release(p: Position, frames: list[Frame]) -> None:
    """Put triggers on the stack, to resolve one at a time, each with its own consequences."""
    if len(p.stack) + len(frames) > t.MOST_WAITING + p.rules.effect_limit:
        p.runaway(frames[0].source)
        return
    ordered = in_order(p, frames)
    for at in range(len(ordered) - 1, -1, -1):
        p.call(ordered[at])


def release_waiting(p: Position, mark: i64) -> None:
    if len(p.waiting) == mark + 1:
        p.call(p.waiting.pop())
    else:
        frames = p.waiting[mark:]
        p.waiting = p.waiting[:mark]
        release(p, frames)
