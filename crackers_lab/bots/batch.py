"""Many games in a row, and the counts taken from them."""

from __future__ import annotations

from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

from ..engine import event_kinds as ev
from ..engine import flow, plays, stats
from ..engine import terms as t
from ..engine.abilities import Ability
from ..engine.faces import Face, Table
from ..engine.position import Event, Observer, Position
from .base import Player

ENDINGS: Final = [t.WIN, t.DRAW, t.STALLED, t.LOOP]
ROW: Final = ["winner", "ending", "turns", "decisions"]

# What is counted for each card of each deck. The first five count games; the rest count times.
CARD_COUNTS: Final = [
    "drawn",
    "won_when_drawn",
    "decided_when_drawn",
    "playable",
    "played_in",
    "played",
    "summoned",
    "triggered",
    "offered",
    "used",
    "held_energy",
    "held_zone",
    "held_condition",
    "held_target",
    "held_choice",
]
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
HELD: Final = 10
PER_CARD: Final = 15

# What is counted for each player in each game.
HABITS: Final = [
    "turns",
    "attacks",
    "sacrifices",
    "hand_effects",
    "counters",
    "tokens",
    "field",
    "dump",
    "health",
    "dealt",
    "dealt_on_their_turn",
    "dealt_passively",
    "conceded",
    "won",
    "won_outside_attack_stage",
]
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
PER_SEAT: Final = 15

# What is counted for each player in each of their turns.
ECONOMY: Final = ["turns", "gained", "spent", "unused", "unused_squared", "spent_squared", "began_with_none"]
PER_TURN: Final = 7
TURNS_KEPT: Final = 30

NOTED: Final = ev.PLAY | ev.ENTER | ev.USE | ev.ATTACK | ev.SACRIFICE | ev.HURT | ev.GAIN_ENERGY | ev.LOSE_ENERGY


@final
class Tally(Observer):
    """Sums over games. A card is counted under the number of its first copy in its deck."""

    def __init__(self, table: Table) -> None:
        self.table = table
        size = len(table.faces)
        self.kind = [card if card < t.FIRST_CARD else first_copy(table, card) for card in range(size)]
        self.cards = [0] * (size * PER_CARD)
        self.economy = [0] * (2 * TURNS_KEPT * PER_TURN)
        self.habit_rows: list[int] = []  # PER_SEAT for each seat of each game
        self.leaders: list[int] = []  # by game: who first took health from the other
        self.offers: dict[tuple[int, int], int] = {}  # by card and ability: times that it could be used
        self.uses: dict[tuple[int, int], int] = {}
        self.flags = [0] * size
        self.habits = [0] * (2 * PER_SEAT)
        self.unused: list[int] = []
        self.turn = 0

    def count(self, card: i64, what: i64) -> None:
        if t.FIRST_CARD <= card < len(self.kind):
            self.cards[self.kind[card] * PER_CARD + what] += 1

    def flag(self, card: i64, what: i64) -> None:
        if t.FIRST_CARD <= card < len(self.kind):
            self.flags[self.kind[card]] |= 1 << what

    def before_choice(self, p: Position, chosen: int) -> None:
        for option in p.options:
            kind, card = t.kind_of(option), t.card_of(option)
            if kind == t.PLAY or kind == t.SUMMON:
                self.flag(card, PLAYABLE)
            elif kind == t.USE:
                self.offer(p, card, stats.abilities(p, card)[t.argument_of(option)], option == chosen)
            elif kind == t.COUNTER or (kind == t.YES and isinstance(p.question, Ability)):
                f = p.stack[-1 - t.argument_of(option)]
                if f.ability is not None:
                    self.offer(p, f.source, f.ability, option == chosen)

    def offer(self, p: Position, card: i64, ability: Ability, taken: bool) -> None:
        self.count(card, OFFERED)
        if ability.zone == t.HAND:
            self.flag(card, PLAYABLE)
        if card < len(self.kind):
            abilities = self.table.faces[card].abilities
            for at in range(len(abilities)):
                if abilities[at] is ability:
                    key = (self.kind[card], at)
                    self.offers[key] = self.offers.get(key, 0) + 1
                    if taken:
                        self.uses[key] = self.uses.get(key, 0) + 1

    def stops_playing(self, p: Position) -> None:
        seat = p.player
        if p.turn == self.turn:
            return
        self.turn = p.turn
        room = stats.free_zones(p, seat) > 0
        for card in p.pile(t.HAND, seat):
            self.count(card, HELD + why_held(p, card, seat, room))
        at = seat * PER_SEAT
        self.habits[at + TURNS] += 1
        self.habits[at + FIELD] += len(p.pile(t.FIELD, seat))
        self.habits[at + DUMP] += len(p.pile(t.DUMP, seat))
        self.habits[at + HEALTH] += p.health[seat]
        while len(self.unused) < p.turn:
            self.unused.append(-1)
        self.unused.append(p.energy[seat])

    def after_game(self, p: Position) -> None:
        spent, gained = [0] * (p.turn + 2), [0] * (p.turn + 3)
        leader = t.NOBODY
        e = p.last_event
        while e is not None:
            if e.kinds & ev.HURT and e.by != e.player:
                leader = e.by
            self.note(p, e, spent, gained)
            e = e.previous
        self.leaders.append(leader)
        if p.winner != t.NOBODY:
            self.habits[p.winner * PER_SEAT + WINS] = 1
            outside = p.player != p.winner or p.stage != p.rules.attack_stage
            self.habits[p.winner * PER_SEAT + WINS_OUTSIDE] = int(outside)
        self.close_turns(p, spent, gained)
        self.close_cards(p)
        self.habit_rows += self.habits
        self.habits, self.unused, self.turn = [0] * (2 * PER_SEAT), [], 0

    def note(self, p: Position, e: Event, spent: list[int], gained: list[int]) -> None:
        kinds, card, at = e.kinds, e.card, e.player * PER_SEAT
        if kinds & ev.PLAY:
            self.flag(card, PLAYED_IN)
            self.count(card, PLAYED)
            if e.flags & ev.BY_SUMMON:
                self.count(card, SUMMONED)
        elif kinds & ev.ENTER:
            self.habits[at + TOKENS] += int(p.face[card].is_token)
        elif kinds & ev.USE:
            ability = e.node
            if isinstance(ability, Ability) and not e.flags & ev.BY_SPELL:
                self.count(card, USED if ability.optional or ability.by_choice() else TRIGGERED)
            if e.flags & ev.BY_HAND:
                self.flag(card, PLAYED_IN)
                self.habits[at + HAND_EFFECTS] += 1
            self.habits[at + COUNTERS] += int(e.flags & ev.BY_COUNTER != 0)
        elif kinds & ev.ATTACK:
            self.habits[at + ATTACKS] += 1
        elif kinds & ev.SACRIFICE:
            self.habits[at + SACRIFICES] += 1
        elif kinds & ev.HURT and e.by != e.player:
            self.habits[at + CONCEDED] += min(e.amount, 1000)
            at = e.by * PER_SEAT
            self.habits[at + DEALT] += min(e.amount, 1000)
            self.habits[at + DEALT_OFF_TURN] += min(e.amount, 1000) if e.by != (p.first + e.turn - 1) & 1 else 0
            self.habits[at + DEALT_PASSIVELY] += min(e.amount, 1000) if e.flags & ev.BY_CONTINUOUS else 0
        elif kinds & (ev.GAIN_ENERGY | ev.LOSE_ENERGY):
            own = e.player == (p.first + e.turn - 1) & 1
            if kinds & ev.GAIN_ENERGY:
                gained[e.turn if own else e.turn + 1] += min(e.amount, 1000)
            elif e.flags & ev.PAID and own:
                spent[e.turn] += min(e.amount, 1000)

    def close_turns(self, p: Position, spent: list[int], gained: list[int]) -> None:
        for turn in range(1, min(len(self.unused), 2 * TURNS_KEPT + 1)):
            unused = min(self.unused[turn], 1000)
            if unused >= 0:
                at = (((p.first + turn - 1) & 1) * TURNS_KEPT + (turn - 1) // 2) * PER_TURN
                used = spent[turn]
                self.economy[at] += 1
                self.economy[at + 1] += gained[turn]
                self.economy[at + 2] += used
                self.economy[at + 3] += unused
                self.economy[at + 4] += unused * unused
                self.economy[at + 5] += used * used
                self.economy[at + 6] += int(used + unused == 0)

    def close_cards(self, p: Position) -> None:
        for card in range(t.FIRST_CARD, len(self.kind)):
            if p.held[card]:
                self.flags[self.kind[card]] |= 1 << DRAWN
        for card in range(t.FIRST_CARD, len(self.kind)):
            flags = self.flags[card]
            if flags:
                self.flags[card] = 0
                if flags & 1 << DRAWN and p.winner != t.NOBODY:
                    flags |= 1 << DECIDED | int(p.winner == p.owner[card]) << WON
                for what in range(PLAYED):
                    if flags >> what & 1:
                        self.cards[card * PER_CARD + what] += 1


def first_copy(table: Table, card: i64) -> int:
    for other in table.decks[table.owners[card]]:
        if table.faces[other] is table.faces[card]:
            return other
    return card


def why_held(p: Position, card: i64, seat: i64, room: bool) -> int:
    """The nearest thing in the way of a card in hand, as an offset from HELD."""
    face: Face = p.face[card]
    if not room and not face.is_spell:
        return 1
    if stats.price(p, card) > p.energy[seat]:
        return 0 if face.summon is None else 2 if plays.summon_obstacle(p, card, seat, room) else 4
    reason = plays.obstacle(p, card, seat, room)
    return 3 if reason == "target" else 2 if reason else 4


def play_games(
    table: Table, first: Player, second: Player, seed: int, start: int, stop: int, tally: Tally | None, rows: list[int]
) -> int:
    """Add ROW for games `start` and on, with the first turn alternating. Returns the next game's number.

    It stops early after 20 ms, since compiled code lets no interrupt or other thread in.
    """
    deadline = perf_counter() + 0.02
    number = start
    while number < stop:
        p = flow.dealt(table, seed + number, number & 1, False, tally is not None)
        if tally is not None:
            p.observer, p.watched = tally, p.watched | NOTED
        flow.advance(p)
        while not p.ending:
            action = (second if p.decider else first).choose(p)
            if tally is not None:
                tally.before_choice(p, action)
            flow.act(p, action)
        if tally is not None:
            tally.after_game(p)
        rows += [p.winner, ENDINGS.index(p.ending), p.turn, p.decisions]
        number += 1
        if perf_counter() > deadline:
            break
    return number
