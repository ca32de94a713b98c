"""A moment of a game as plain data, which copies in microseconds even in the middle of an effect."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from .. import chance, continuous, event_kinds as ev, terms as t
from .nodes import Node, Step

if TYPE_CHECKING:
    from .abilities import Ability
    from .changes import Change, Static
    from .rules import Rules
    from .table import Face, Table

NO_CARDS: Final = vec[i64]()
SINGLES: Final = vec[vec[i64]]([vec[i64]([card]) for card in range(256)])

# When the triggers that a frame has caused get their turn (B3).
AFTER_EACH_STEP: Final = 0  # a turn or an attack
AT_ITS_END: Final = 1  # an effect
WITH_ITS_PARENT: Final = 2  # a replacement, which is part of what it replaces

OVERDUE: Final = -1  # as a modifier's last turn: a loan has ended, and the card goes back at the next check


@final
@mypyc_attr(free_list_len=1)
class Event:
    """Something that happened. Events form a chain back through `previous`, which positions share."""

    def __init__(self, kinds: i64, player: i64, card: i64, amount: int, p: Position, f: Frame) -> None:
        self.kinds = kinds
        self.flags: i64 = f.means
        self.player: i64 = player  # whom it concerns: the card's controller, or whose Shields, turn or draw
        self.card = card
        self.other = f.source
        self.amount = amount
        self.by = f.player  # who did it
        self.actor: i64 = f.actor  # whose action it is part of, for Counters; NOBODY if it cannot be answered
        self.origin: i64 = t.ANYWHERE
        self.seen: i64 = t.BOTH_SEATS  # who may see which card it is
        self.turn: i64 = p.turn
        self.stage = p.stage
        self.word = ""
        self.name = ""  # the card's at the time, in a stepwise game
        self.number = -1  # its place in the log, in a stepwise game
        self.node: Node | None = None
        self.cause: Event | None = f.cause
        self.previous: Event | None = None
        self.position: Position | None = None

    def again(self, amount: int, p: Position, f: Frame) -> Event:
        """A copy to record, for an event that was proposed first and may be shared with other positions."""
        e = Event(self.kinds, self.player, self.card, amount, p, f)
        e.flags, e.other, e.by, e.actor, e.origin = self.flags, self.other, self.by, self.actor, self.origin
        e.cause = self.cause
        return e


@final
class Kept:
    """The cards and the number that a choice or an effect left for later sentences."""

    def __init__(self, slot: i64, cards: vec[i64], number: int, done: bool, earlier: Kept | None) -> None:
        self.slot = slot
        self.cards = cards
        self.number = number
        self.done = done  # in full
        self.earlier = earlier


@final
class Todo:
    """Steps still to do, as a chain that frames and positions share."""

    def __init__(self, step: Step, rest: Todo | None) -> None:
        self.step: Final = step
        self.rest: Final = rest

    def __len__(self) -> int:
        return len(steps_of(self))


PENDING: Final = Todo(Step(), None)  # all that a trigger has to do until its turn comes


def chained(steps: tuple[Step, ...], rest: Todo | None = None) -> Todo | None:
    for at in range(len(steps) - 1, -1, -1):
        rest = Todo(steps[at], rest)
    return rest


def steps_of(todo: Todo | None) -> list[Step]:
    steps = []
    while todo is not None:
        steps.append(todo.step)
        todo = todo.rest
    return steps


def plus(cards: vec[i64], card: i64) -> vec[i64]:
    """A new row, with the card at its end."""
    return append(cards[:], card) if len(cards) > 0 else just(card)


def just(card: i64) -> vec[i64]:
    """A shared row of one card."""
    return SINGLES[card] if card < len(SINGLES) else vec[i64]([card])


def joined(first: vec[i64], second: vec[i64]) -> vec[i64]:
    """One row and then the other. It may be one of them, and so is shared."""
    return extend(first[:], second) if len(first) > 0 and len(second) > 0 else first if len(first) > 0 else second


def without(cards: vec[i64], card: i64) -> vec[i64]:
    return vec[i64]([other for other in cards if other != card])


def copies(cards: vec[i64], card: i64) -> i64:
    count: i64 = 0
    for other in cards:
        if other == card:
            count += 1
    return count


@final
@mypyc_attr(free_list_len=1)
class Frame:
    """A turn, an attack or an ability in progress; also the point of view from which text is evaluated."""

    def __init__(self, source: i64, player: i64, means: i64, todo: Todo | None = None) -> None:
        self.todo = todo
        self.source = source
        self.player: i64 = player
        self.means = means
        self.actor: i64 = i64(t.NOBODY) if means & (ev.BY_COUNTER | ev.BY_CONTINUOUS) else player
        self.settles: i64 = AT_ITS_END
        self.mark: i64 = 0  # where its triggers begin in the position's waiting list
        self.ability: Ability | None = None
        self.event: Event | None = None  # what triggered it
        self.cause: Event | None = None  # what the events that it makes will name as their cause
        self.answer: i64 = t.NO_ACTION
        self.kept: Kept | None = None
        self.chosen: i64 = 0  # a bit for each slot whose choice is made
        self.picking: vec[i64] = NO_CARDS
        self.stale: vec[i64] = NO_CARDS  # cards that have come back as new ones since it was set up (B5)
        self.affected: vec[i64] = NO_CARDS
        self.number = 0
        self.did = True

    def copy(self) -> Frame:
        f = Frame(self.source, self.player, self.means, self.todo)
        f.actor, f.settles, f.mark, f.ability = self.actor, self.settles, self.mark, self.ability
        f.event, f.cause, f.answer, f.kept = self.event, self.cause, self.answer, self.kept
        f.chosen, f.picking, f.stale = self.chosen, self.picking, self.stale
        f.affected, f.number, f.did = self.affected, self.number, self.did
        return f

    def take_answer(self) -> i64:
        answer, self.answer = self.answer, t.NO_ACTION
        return answer

    def push(self, steps: tuple[Step, ...]) -> None:
        """Do these next, in order."""
        self.todo = chained(steps, self.todo)

    def then(self, step: Step) -> None:
        """Do this next."""
        self.todo = Todo(step, self.todo)

    def result(self, affected: vec[i64], number: int) -> None:
        self.affected, self.number, self.did = affected, number, number > 0

    def keep(self, slot: i64, cards: vec[i64], number: int, done: bool = True) -> None:
        self.kept = Kept(slot, cards, number, done, self.kept)

    def recall(self, slot: i64) -> Kept | None:
        kept = self.kept
        while kept is not None and kept.slot != slot:
            kept = kept.earlier
        return kept


@final
class Modifier:
    """A continuous effect in force: a card's Continuous text (`static`), or what an effect left on a card or player."""

    def __init__(self, change: Change, frame: Frame, static: Static | None, card: i64, amount: int) -> None:
        self.kind: Final = change.kind
        self.marks: i64 = change.kind.bit  # what it adds to the position's `in_force`
        self.adds_to: Final[i64] = continuous.NO_STAT if change.kind.sets else change.kind.stat
        self.change: Final = change
        self.frame: Final = frame  # whose point of view it has; never run
        self.static: Final = static
        self.card = card
        self.amount = amount  # as it was when the effect resolved; a static's is worked out on each read
        self.first_turn: i64 = 0
        self.last_turn: i64 = 0  # 0: no last turn
        self.stage = ""  # the only stage in which it holds, if any
        self.battle: Event | None = None  # the attack with which it ends
        self.anchor: i64 = t.NOBODY  # the card with which it leaves
        self.needs_control = False  # it also ends when that card changes sides
        self.only: i64 = card  # the one card that it can reach, if there is just one
        self.places: i64 = -1  # a bit for each place in which it can reach a card
        self.circular = False  # it reads the stat that it changes

    def may_weaken(self) -> bool:
        """Whether it could leave a card with no defense."""
        if self.kind is not continuous.ADD_DEFENSE:
            return self.kind is continuous.SET_DEFENSE or self.kind is continuous.WOUND
        amount = self.change.amount
        is_settled = self.static is None and self.change.given is None
        return self.amount < 0 if is_settled else amount is None or amount.may_be_negative()

    def moved_to(self, frame: Frame, change: Change | None = None) -> Modifier:
        modifier = Modifier(change or self.change, frame, self.static, self.card, self.amount)
        modifier.first_turn, modifier.last_turn, modifier.stage = self.first_turn, self.last_turn, self.stage
        modifier.battle, modifier.anchor, modifier.marks = self.battle, self.anchor, self.marks
        modifier.needs_control = self.needs_control
        return modifier


@final
class LastKnown:
    """A card as it last was on the field (B5)."""

    def __init__(self, face: Face, seat: i64, stats: list[int], traits: list[str], markers: vec[Modifier]) -> None:
        self.face: Final = face
        self.seat = seat
        self.stats = stats  # empty: as printed
        self.traits = traits  # beyond the printed ones
        self.markers = markers
        self.died_in: i64 = 0  # the turn in which it was destroyed or sacrificed, if that is how it left


@final
class Use:
    """One card's ability, noted against a limit."""

    def __init__(self, card: i64, ability: Ability) -> None:
        self.card = card
        self.ability = ability


@final
class Attack:
    def __init__(self, attacker: i64, target: i64, event: Event, live: bool) -> None:
        self.attacker = attacker
        self.target = target
        self.event: Final = event
        self.live = live


class Observer:
    """Told what leaves no event behind."""

    def stops_playing(self, p: Position) -> None:
        """The turn player is about to leave a stage in which cards are played."""


@final
class Position:
    """Everything about a game at one moment.

    Lists that change rarely are shared between copies, and so are replaced instead of changed: see `copy`.
    """

    def __init__(self, table: Table, piles: vec[vec[i64]], place: vec[i64], known: vec[i64]) -> None:
        self.table: Final = table
        self.rules: Final[Rules] = table.rules
        self.piles: Final = piles  # by place; a deck's top card is last, a field's oldest card first
        self.place = place  # by card
        self.known = known  # by card: the seats that know it is where it is
        self.face: vec[Face] = table.faces
        self.owner: vec[i64] = table.owners
        self.health: vec[i64] = NO_CARDS  # by seat: Shields or Life Force
        self.energy: vec[i64] = NO_CARDS
        self.tallies: vec[i64] = NO_CARDS  # the game's own counts
        self.streams = vec[i64]()
        self.modifiers: vec[Modifier] = table.no_modifiers  # oldest first
        self.in_force: i64 = 0  # the bits of their kinds
        self.last_known: vec[LastKnown | None] = table.none_known  # by card
        self.entered = vec[i64]()  # by card: its number among all entries to the field
        self.entries: i64 = 0
        self.fresh: vec[i64] = NO_CARDS  # came under their controller this turn
        self.gone: vec[i64] = NO_CARDS  # left the field in this sentence, and still see others go (B3)
        self.attacks: vec[Attack] = table.no_attacks  # this turn's, by cards still on the field
        self.used_this_turn: list[Use] = table.no_uses
        self.used_this_game: list[Use] = table.no_uses
        self.already_true: list[Use] = table.no_uses  # "as soon as" abilities whose condition holds
        self.altered: list[tuple[Event, int]] = table.no_alterations  # negated (0) or resized events
        self.attack: Attack | None = None
        self.stack: list[Frame] = []
        self.waiting: list[Frame] = []
        self.last_event: Event | None = None
        self.watched: i64 = table.remembered  # the kinds of event that are kept in the chain
        self.heard: i64 = table.heard_off_field  # the kinds that some card could trigger on now
        self.watchers = False  # some card on the field may have an "as soon as"
        self.running: Todo | None = None  # the step in hand
        self.stepwise = False  # pause, and keep the position, at the end of every stage
        self.observer: Observer | None = None  # not passed on to copies
        self.held: vec[i64] = NO_CARDS  # for an observer, by card: 1 once it has been in a hand
        self.first: i64 = 0
        self.player: i64 = 0
        self.turn: i64 = 0
        self.stage = ""
        self.stage_ended = False
        self.decked: i64 = 0  # seats that have drawn from an empty deck, where that loses
        self.resolved: i64 = 0  # effects this turn
        self.culprits: vec[i64] = NO_CARDS  # the cards behind a loop
        self.decisions: i64 = 0
        self.ending = ""
        self.winner: i64 = t.NOBODY
        # The open question.
        self.options: vec[i64] = NO_CARDS
        self.decider: i64 = t.NOBODY
        self.question: Step | None = None
        self.purpose: Step | None = None
        # Scratch, while a stat is being worked out.
        self.focus: i64 = t.NOBODY
        self.reading = 0  # the flags of the kinds of change that are being read
        self.frozen: i64 = 0

    def copy(self) -> Position:
        p = self.picture()
        p.stack, p.waiting = [f.copy() for f in self.stack], [f.copy() for f in self.waiting]
        return p

    def picture(self) -> Position:
        """A copy without the effects in progress, to look at but not to play on."""
        p = Position(self.table, vec[vec[i64]]([pile[:] for pile in self.piles]), self.place[:], self.known[:])
        p.health, p.energy = self.health[:], self.energy[:]
        p.tallies, p.streams, p.last_known = self.tallies[:], self.streams[:], self.last_known[:]
        p.fresh, p.attacks, p.entered = self.fresh[:], self.attacks[:], self.entered[:]
        # The rest is shared.
        p.face, p.owner, p.entries = self.face, self.owner, self.entries
        p.modifiers, p.in_force = self.modifiers, self.in_force
        p.used_this_turn, p.used_this_game = self.used_this_turn, self.used_this_game
        p.already_true, p.altered, p.attack = self.already_true, self.altered, self.attack
        p.last_event, p.watched, p.stepwise = self.last_event, self.watched, self.stepwise
        p.heard, p.watchers, p.gone = self.heard, self.watchers, self.gone
        p.first, p.player, p.turn, p.stage = self.first, self.player, self.turn, self.stage
        p.stage_ended, p.decked, p.resolved = self.stage_ended, self.decked, self.resolved
        p.culprits, p.decisions, p.ending, p.winner = self.culprits, self.decisions, self.ending, self.winner
        p.options, p.decider, p.question, p.purpose = self.options, self.decider, self.question, self.purpose
        return p

    def pile(self, zone: i64, seat: i64) -> vec[i64]:
        """The cards there now; ask again after any of them moves."""
        return self.piles[zone * 2 + seat]

    def zone(self, card: i64) -> i64:
        return self.place[card] >> 1

    def seat(self, card: i64) -> i64:
        """The card's controller on the field, and its owner elsewhere."""
        return self.place[card] & 1

    def is_house_rule(self, card: i64) -> bool:
        return 0 <= card - len(self.table.faces) < len(self.table.house_cards)

    def may_have(self, kind: continuous.Kind) -> bool:
        """False if no change of the kind is in force."""
        return self.in_force & kind.bit != 0

    def notices(self, kinds: i64) -> bool:
        """Whether an event of these kinds is worth making."""
        return kinds & (self.watched | self.heard) != 0

    def retune(self) -> None:
        """Work out afresh what the cards in place are listening for."""
        borrowed = self.may_have(continuous.GRANT) or self.may_have(continuous.DELAYED)
        heard = self.table.watched if borrowed else self.table.heard_off_field
        watchers = borrowed and self.table.watches_state
        for place in range(t.FIELD * 2, t.FIELD * 2 + 2):
            for card in self.piles[place]:
                face = self.face[card]
                heard |= face.listens
                watchers = watchers or face.watches_state
        for face in self.table.house:
            watchers = watchers or face.watches_state
        self.heard, self.watchers = heard, watchers

    def quieten(self) -> None:
        """Make a copy as quick as a simulated game: no pauses but decisions, and no log."""
        self.stepwise, self.watched = False, self.table.remembered

    def probe(self, source: i64, player: i64, means: i64) -> Frame:
        """A point of view for one question that changes nothing, which saves making a frame for each."""
        f = self.table.probe
        f.source, f.player, f.means = source, player, means
        return f

    def freeze(self) -> None:
        """Promise to change nothing until `thaw`, so that stats can be remembered."""
        table = self.table
        self.frozen = table.memo_count = table.memo_count + 1
        if len(table.memo) < t.MEMO_SLOTS * len(self.place):
            table.memo = vec[i64]([0] * (2 * t.MEMO_SLOTS * len(self.place)))
            table.memo_stamps = table.memo[:]

    def thaw(self) -> None:
        self.frozen = 0

    def recalled(self, card: i64, slot: i64) -> i64:
        """What `remember` was told since the position was frozen; UNKNOWN if nothing."""
        at = card * t.MEMO_SLOTS + slot
        return self.table.memo[at] if self.frozen and self.table.memo_stamps[at] == self.frozen else i64(t.UNKNOWN)

    def remember(self, card: i64, slot: i64, value: i64) -> i64:
        if self.frozen:
            at = card * t.MEMO_SLOTS + slot
            self.table.memo[at] = value
            self.table.memo_stamps[at] = self.frozen
        return value

    def ask(self, seat: i64, options: vec[i64], question: Step, purpose: Step | None = None) -> None:
        self.decider, self.options, self.question, self.purpose = seat, options, question, purpose

    def call(self, frame: Frame) -> None:
        """Run the frame before going on with the present one."""
        frame.mark = len(self.waiting)
        self.stack.append(frame)

    def call_within(self, whole: Frame, source: i64, means: i64, todo: Todo | None = None) -> Frame:
        """Call a new frame that is part of what `whole` is doing, and leaves its results alone."""
        part = Frame(source, whole.player, means, todo)
        part.settles, part.cause, part.actor = WITH_ITS_PARENT, whole.cause, whole.actor
        self.call(part)
        return part

    def random(self, stream: i64, limit: i64) -> i64:
        state = chance.advance(self.streams[stream])
        self.streams[stream] = state
        return chance.below(state, limit)

    def add_card(self, face: Face, owner: i64) -> i64:
        """A new card, as yet in no zone."""
        self.face, self.owner = append(self.face[:], face), plus(self.owner, owner)
        self.place = append(self.place, t.LIMBO * 2 + owner)
        self.known = append(self.known, t.BOTH_SEATS)
        self.last_known = append(self.last_known, None)
        self.entered = append(self.entered, 0)
        return len(self.place) - 1

    def add_modifier(self, modifier: Modifier) -> None:
        self.modifiers = append(self.modifiers[:], modifier)
        if modifier.kind.stat >= 0:
            modifier.marks |= continuous.STAT_CHANGED << modifier.kind.stat
            modifier.marks |= continuous.STAT_SET if modifier.kind.sets else 0
        if modifier.may_weaken():
            modifier.marks |= continuous.WEAKENING
        self.in_force |= modifier.marks
        if modifier.change.ability is not None:
            self.retune()

    def drop_modifier(self, gone: Modifier) -> None:
        self.set_modifiers([x for x in self.modifiers if x is not gone])

    def use_up(self, used: Modifier) -> None:
        """A change for "the next" card or event has applied to one."""
        if not used.change.spare_uses:
            self.drop_modifier(used)
            return
        rest = used.moved_to(used.frame, replace(used.change, spare_uses=used.change.spare_uses - 1))
        self.set_modifiers([rest if x is used else x for x in self.modifiers])

    def set_modifiers(self, modifiers: list[Modifier]) -> None:
        self.modifiers, self.in_force = vec[Modifier](modifiers), 0
        for modifier in modifiers:
            self.in_force |= modifier.marks

    def alter(self, event: Event, amount: int) -> None:
        self.altered = self.altered + [(event, amount)]

    def amount_left(self, event: Event) -> int:
        """A pending event's amount after prevention; 0 if it will not happen."""
        amount = event.amount
        for altered, left in self.altered:
            if altered is event:
                amount = left
        return amount

    def end(self, ending: str, winner: i64) -> None:
        if not self.ending:
            self.ending, self.winner = ending, winner

    def count_effect(self, source: i64) -> None:
        """B9: too many effects in one turn end the game."""
        self.resolved += 1
        limit = self.rules.effect_limit
        if self.resolved * 2 > limit:
            self.blame(source)
            if self.resolved >= limit:
                self.end(t.LOOP, t.NOBODY)

    def blame(self, source: i64) -> None:
        if source >= t.FIRST_CARD and source not in self.culprits:
            self.culprits = plus(self.culprits, source)

    def runaway(self, source: i64) -> None:
        self.blame(source)
        self.end(t.LOOP, t.NOBODY)
