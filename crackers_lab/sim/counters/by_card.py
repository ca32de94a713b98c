"""The counts by card, by player and by turn. They run beside every decision, and so are kept cheap."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.compound import May
from ...engine.flow import plays
from ...engine.state import Ability, Event, Position, Table, stats
from .watcher import NONE, Watcher, capped, own_turn, turn_player, zeros

# What is counted for each slot. The first five count games; the rest count times.
CARD_COUNTS: Final = (
    "drawn won_when_drawn decided_when_drawn playable played_in played summoned triggered offered used held_energy "
    "held_zone held_condition held_target held_choice"
).split()
DRAWN: Final = 0
WON: Final = 1
DECIDED: Final = 2
PLAYABLE: Final = 3
PLAYED_IN: Final = 4
PLAYED: Final = 5
SUMMONED: Final = 6
TRIGGERED: Final = 7
OFFERED: Final = 8
USED: Final = 9
NO_ENERGY: Final = 10
NO_ZONE: Final = 11
UNMET: Final = 12
NO_TARGET: Final = 13
UNWANTED: Final = 14
PER_CARD: Final = 15

# What is counted for each player in each game, to be summed.
HABITS: Final = (
    "turns attacks sacrifices hand_effects counters tokens field dump health dealt dealt_on_their_turn "
    "dealt_passively conceded won won_outside_attack_stage begun_with_none games"
).split()
TURNS: Final = 0
ATTACKS: Final = 1
SACRIFICES: Final = 2
HAND_EFFECTS: Final = 3
COUNTERS: Final = 4
TOKENS: Final = 5
FIELD: Final = 6
DUMP: Final = 7
HEALTH: Final = 8
DEALT: Final = 9
DEALT_OFF_TURN: Final = 10
DEALT_PASSIVELY: Final = 11
CONCEDED: Final = 12
WINS: Final = 13
WINS_OUTSIDE: Final = 14
BEGUN_WITH_NONE: Final = 15
GAMES: Final = 16
PER_SEAT: Final = 17

# What is noted for each player in each game, to be kept. Each is 0 where it never happened; turns are their own.
MARKS: Final = ["struck_first", "first_energy", "ran_dry", "last_turn", "dearest", "dearest_paid"]
STRUCK_FIRST: Final = 0
FIRST_ENERGY: Final = 1
RAN_DRY: Final = 2  # the first turn in which they stopped playing with an empty hand
LAST_TURN: Final = 3  # the last in which they stopped playing
DEAREST: Final = 4  # the highest printed cost that they played after the game's first strike
DEAREST_PAID: Final = 5  # likewise, but by neither a Summoning Condition nor an effect
PER_MARKS: Final = 6

# What is counted for each player in each turn in which they stop playing. Each is summed, and so is its square.
ECONOMY: Final = ["turns", "began_with", "gained", "spent", "unused", "drained", "hand", "none", "begun_none", "empty"]
REACHED: Final = 0
BEGAN_WITH: Final = 1
GAINED: Final = 2
SPENT: Final = 3
UNUSED: Final = 4
DRAINED: Final = 5
HAND: Final = 6
HAD_NONE: Final = 7
BEGAN_NONE: Final = 8
EMPTY_HAND: Final = 9
PER_TURN: Final = 10
TURNS_KEPT: Final = 30

NOTED: Final = ev.PLAY | ev.ENTER | ev.USE | ev.ATTACK | ev.SACRIFICE | ev.HURT | ev.GAIN_ENERGY | ev.LOSE_ENERGY


@final
class CardTally(Watcher):
    def __init__(self, table: Table) -> None:
        super().__init__(table, NOTED)
        self.cards = zeros(len(self.firsts) * PER_CARD)
        self.offers = zeros(self.line_count)  # times that it could be used
        self.uses = zeros(self.line_count)
        self.economy = zeros(2 * TURNS_KEPT * PER_TURN)
        self.economy_squares = zeros(2 * TURNS_KEPT * PER_TURN)
        self.habit_rows = vec[i64]()  # PER_SEAT for each seat of each game
        self.mark_rows = vec[i64]()  # likewise PER_MARKS
        # Of the game in hand.
        self.flags = zeros(len(self.firsts))
        self.passed_up = zeros(len(self.firsts))  # by slot: the last turn in which it could be played, and was not
        self.habits = zeros(2 * PER_SEAT)
        self.marks = zeros(2 * PER_MARKS)
        self.turns = zeros(2 * TURNS_KEPT * PER_TURN)
        self.dearest = zeros(4)  # by seat: DEAREST and DEAREST_PAID, from here to the end of the game
        self.turn: i64 = 0

    def count(self, card: i64, what: i64) -> None:
        slot = self.slot(card)
        if slot != NONE:
            self.cards[slot * PER_CARD + what] += 1

    def flag(self, card: i64, what: i64) -> None:
        slot = self.slot(card)
        if slot != NONE:
            self.flags[slot] |= 1 << what

    def add(self, seat: i64, turn: i64, what: i64, amount: i64) -> None:
        if turn <= TURNS_KEPT:
            self.turns[(seat * TURNS_KEPT + turn - 1) * PER_TURN + what] += amount

    def before_choice(self, p: Position, chosen: i64) -> None:
        played = self.slot(t.card_of(chosen)) if t.kind_of(chosen) in (t.PLAY, t.SUMMON) else i64(NONE)
        option: i64
        for option in p.options:
            kind = t.kind_of(option)
            if kind == t.PLAY or kind == t.SUMMON:
                slot = self.slot(t.card_of(option))
                if slot != NONE:
                    self.flags[slot] |= 1 << PLAYABLE
                    self.passed_up[slot] = i64(0) if slot == played else p.turn
            elif kind == t.USE:
                card = t.card_of(option)
                self.offer(card, stats.abilities(p, card)[t.argument_of(option)], option == chosen)
            elif kind == t.COUNTER or kind == t.YES:
                f = p.stack[-1 - t.argument_of(option)]
                ability = f.ability
                if ability is None:
                    continue
                if kind == t.COUNTER or isinstance(p.question, Ability):
                    self.offer(f.source, ability, option == chosen)
                elif isinstance(p.question, May) and p.decider == f.player and not is_chosen(ability):
                    self.offer_line(f.source, ability, option == chosen)

    def offer(self, card: i64, ability: Ability, taken: bool) -> None:
        self.count(card, OFFERED)
        if ability.zone == t.HAND:
            self.flag(card, PLAYABLE)
        self.offer_line(card, ability, taken)

    def offer_line(self, card: i64, ability: Ability, taken: bool) -> None:
        line = self.line(card, ability)
        if line != NONE:
            self.offers[line] += 1
            if taken:
                self.uses[line] += 1

    def stops_playing(self, p: Position) -> None:
        if p.turn == self.turn:
            return
        seat, room = p.player, stats.free_zones(p, p.player) > 0
        turn, hand, unused = own_turn(p, seat, p.turn), len(p.pile(t.HAND, seat)), capped(p.energy[seat])
        card: i64
        for card in p.pile(t.HAND, seat):
            slot = self.slot(card)
            if slot != NONE:  # energy or a zone that went to another card was no obstacle
                reason = i64(UNWANTED) if self.passed_up[slot] == p.turn else why_held(p, card, seat, room)
                self.cards[slot * PER_CARD + reason] += 1
        began = self.count_turn(p)
        self.add(seat, turn, REACHED, 1)
        self.add(seat, turn, BEGAN_WITH, began)
        self.add(seat, turn, UNUSED, unused)
        self.add(seat, turn, HAND, hand)
        if p.rules.allowance(p):  # what is handed out each turn lapses without an event
            self.add(seat, turn, DRAINED, unused)
        self.marks[seat * PER_MARKS + LAST_TURN] = turn
        if not hand and not self.marks[seat * PER_MARKS + RAN_DRY]:
            self.marks[seat * PER_MARKS + RAN_DRY] = turn

    def count_turn(self, p: Position) -> i64:
        """Add the turn to its player's habits. Returns the energy with which it began."""
        self.turn = p.turn
        seat, began = p.player, energy_at_start(p)
        at = seat * PER_SEAT
        self.habits[at + TURNS] += 1
        self.habits[at + FIELD] += len(p.pile(t.FIELD, seat))
        self.habits[at + DUMP] += len(p.pile(t.DUMP, seat))
        self.habits[at + HEALTH] += p.health[seat]
        if not began:
            self.habits[at + BEGUN_WITH_NONE] += 1
        return began

    def after_game(self, p: Position) -> None:
        if p.turn != self.turn and p.ending != t.STALLED:  # its attacks count, so the turn that was cut short must
            self.count_turn(p)
        e = p.last_event
        while e is not None:
            self.note(p, e)
            e = e.previous
        self.habits[GAMES] = self.habits[PER_SEAT + GAMES] = 1
        if p.winner != t.NOBODY:
            self.habits[p.winner * PER_SEAT + WINS] = 1
            if p.player != p.winner or p.stage != p.rules.attack_stage:
                self.habits[p.winner * PER_SEAT + WINS_OUTSIDE] = 1
        self.close_turns(p)
        self.close_cards(p)
        self.habit_rows, self.mark_rows = moved(self.habits, self.habit_rows), moved(self.marks, self.mark_rows)
        self.turn = self.dearest[0] = self.dearest[1] = self.dearest[2] = self.dearest[3] = 0

    def note(self, p: Position, e: Event) -> None:
        """The events come newest first."""
        kinds, card, at = e.kinds, e.card, e.player * PER_SEAT
        if kinds & ev.PLAY:
            self.note_play(e)
        elif kinds & ev.ENTER:
            if p.face[card].is_token:
                self.habits[at + TOKENS] += 1
        elif kinds & ev.USE:
            ability = e.node
            if isinstance(ability, Ability) and not e.flags & ev.BY_SPELL:
                self.count(card, USED if is_chosen(ability) else TRIGGERED)
            if e.flags & ev.BY_HAND:
                self.flag(card, PLAYED_IN)
                self.habits[at + HAND_EFFECTS] += 1
            if e.flags & ev.BY_COUNTER:
                self.habits[at + COUNTERS] += 1
        elif kinds & ev.ATTACK:
            self.habits[at + ATTACKS] += 1
        elif kinds & ev.SACRIFICE:
            self.habits[at + SACRIFICES] += 1
        elif kinds & ev.HURT and e.by != e.player:
            self.note_strike(p, e)
        elif kinds & ev.GAIN_ENERGY:
            turn = own_turn(p, e.player, e.turn)
            self.add(e.player, turn, GAINED, capped(e.amount))
            self.marks[e.player * PER_MARKS + FIRST_ENERGY] = turn
        elif kinds & ev.LOSE_ENERGY and e.player == turn_player(p, e) and e.flags & (ev.PAID | ev.BY_RULE):
            self.add(e.player, own_turn(p, e.player, e.turn), SPENT if e.flags & ev.PAID else DRAINED, capped(e.amount))

    def note_play(self, e: Event) -> None:
        self.flag(e.card, PLAYED_IN)
        self.count(e.card, PLAYED)
        if e.flags & ev.BY_SUMMON:
            self.count(e.card, SUMMONED)
        if e.card < len(self.slots):
            cost, at = capped(self.table.faces[e.card].cost), e.player * 2
            if cost > self.dearest[at]:
                self.dearest[at] = cost
            if cost > self.dearest[at + 1] and e.flags & ev.BY_RULE:
                self.dearest[at + 1] = cost

    def note_strike(self, p: Position, e: Event) -> None:
        amount, at = capped(e.amount), e.by * PER_SEAT
        self.habits[e.player * PER_SEAT + CONCEDED] += amount
        self.habits[at + DEALT] += amount
        if e.by != turn_player(p, e):
            self.habits[at + DEALT_OFF_TURN] += amount
        if e.flags & ev.BY_CONTINUOUS:
            self.habits[at + DEALT_PASSIVELY] += amount
        seat: i64
        for seat in range(2):  # an earlier strike will overwrite this
            self.marks[seat * PER_MARKS + STRUCK_FIRST] = 1 if seat == e.by else 0
            self.marks[seat * PER_MARKS + DEAREST] = self.dearest[seat * 2]
            self.marks[seat * PER_MARKS + DEAREST_PAID] = self.dearest[seat * 2 + 1]

    def close_turns(self, p: Position) -> None:
        turns, economy, squares = self.turns, self.economy, self.economy_squares
        seat: i64
        for seat in range(2):
            last = own_turn(p, seat, p.turn)
            for turn in range(last if last < TURNS_KEPT else i64(TURNS_KEPT)):
                start = (seat * TURNS_KEPT + turn) * PER_TURN
                reached = turns[start + REACHED]
                turns[start + HAD_NONE] = 0 if turns[start + SPENT] + turns[start + UNUSED] else 1
                turns[start + BEGAN_NONE] = 0 if turns[start + BEGAN_WITH] else 1
                turns[start + EMPTY_HAND] = 0 if turns[start + HAND] else 1
                for at in range(start, start + PER_TURN):
                    amount, turns[at] = turns[at] * reached, 0
                    economy[at] += amount
                    squares[at] += amount * amount

    def close_cards(self, p: Position) -> None:
        for card in range(t.FIRST_CARD, len(self.slots)):
            if p.held[card]:
                self.flags[self.slots[card]] |= 1 << DRAWN
        for slot in range(len(self.flags)):
            flags, self.flags[slot], self.passed_up[slot] = self.flags[slot], 0, 0
            if flags & 1 << DRAWN and p.winner != t.NOBODY:
                flags |= 1 << DECIDED | (1 << WON if p.winner == p.owner[self.firsts[slot]] else 0)
            what: i64
            for what in range(PLAYED):
                self.cards[slot * PER_CARD + what] += flags >> what & 1


def is_chosen(ability: Ability) -> bool:
    return ability.optional or ability.by_choice()


def moved(counts: vec[i64], rows: vec[i64]) -> vec[i64]:
    """The rows with the counts added, which are left at 0."""
    for at in range(len(counts)):
        rows = append(rows, counts[at])
        counts[at] = 0
    return rows


def energy_at_start(p: Position) -> i64:
    """The turn player's, with this turn's gains and losses undone."""
    energy = p.energy[p.player]
    e = p.last_event
    while e is not None and e.turn == p.turn:
        if e.kinds & (ev.GAIN_ENERGY | ev.LOSE_ENERGY) and e.player == p.player:
            energy += e.amount if e.kinds & ev.LOSE_ENERGY else -e.amount
        e = e.previous
    return capped(energy) if energy > 0 else i64(0)


def why_held(p: Position, card: i64, seat: i64, room: bool) -> i64:
    """The nearest thing in the way of a card in hand that was not on offer."""
    face = p.face[card]
    if not room and not face.is_spell:
        return NO_ZONE
    if stats.price(p, card) > p.energy[seat]:
        return NO_ENERGY if face.summon is None else UNMET
    reason = plays.obstacle(p, card, seat, room)
    return NO_TARGET if reason == "target" else UNMET
