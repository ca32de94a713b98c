"""When each Summoning Condition is first met, and with which opening hands."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...engine import event_kinds as ev, terms as t
from ...engine.flow import resolution
from ...engine.flow.turns import Act
from ...engine.state import Position, Table
from .watcher import NONE, Watcher, own_turn, zeros

# What is counted for each condition. Its plays are summed with their products, since those of one game go together.
SUMMON_COUNTS: Final = ["drawn", "offered", "summoned", "plays", "summoned2", "products", "plays2", "played_in"]
DRAWN: Final = 0
OFFERED: Final = 1
SUMMONED: Final = 2
PLAYS: Final = 3
IN_GAME: Final = 4  # how many of them a game keeps; the others are worked out at its end
PER_CONDITION: Final = 8

SPANS: Final = 12  # when it was first met: never, in each of the first ten turns, or later


@final
class SummonTally(Watcher):
    """A condition is tried whenever its owner may play a card, wherever its own card is but on the field."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, ev.PLAY)
        self.conditions = vec[i64]()  # the slots that have one
        self.numbers = zeros(len(self.firsts))  # by slot: its place among those
        for slot in range(len(self.firsts)):
            self.numbers[slot] = NONE
            if table.faces[self.firsts[slot]].summon is not None:
                self.numbers[slot] = len(self.conditions)
                self.conditions = append(self.conditions, slot)
        count = len(self.conditions)
        self.turn_count: i64 = (table.rules.turn_limit + 1) // 2 + 1
        self.counts = zeros(count * PER_CONDITION)
        self.first_met = zeros(count * self.turn_count)  # games, by condition and own turn; turn 0 is never
        self.helped = zeros(count * len(self.firsts) * SPANS)  # games, by condition, slot in the opening hand and span
        # Of the game in hand.
        self.game = zeros(count * IN_GAME)
        self.met = zeros(count)
        self.opening = zeros(len(self.firsts))

    def number(self, card: i64) -> i64:
        slot = self.slot(card)
        return i64(NONE) if slot == NONE else self.numbers[slot]

    def before_game(self, p: Position) -> None:
        for card in range(t.FIRST_CARD, len(self.slots)):
            if p.zone(card) == t.HAND:
                self.opening[self.slots[card]] = 1

    def before_choice(self, p: Position, chosen: i64) -> None:
        question = p.question
        if isinstance(question, Act) and question.plays:
            self.try_conditions(p)
            option: i64
            for option in p.options:
                number = self.number(t.card_of(option)) if t.kind_of(option) == t.SUMMON else i64(NONE)
                if number != NONE:
                    self.game[number * IN_GAME + OFFERED] = 1

    def stops_playing(self, p: Position) -> None:
        if not p.stage_ended:
            self.try_conditions(p)

    def try_conditions(self, p: Position) -> None:
        card: i64
        for card in p.pile(t.HAND, p.player):  # first, since a card cannot be discarded to pay for itself
            self.try_card(p, card)
        for card in self.table.decks[p.player]:
            if self.number(card) != NONE and p.zone(card) != t.FIELD and not self.in_hand(p, self.slots[card]):
                self.try_card(p, card)

    def in_hand(self, p: Position, slot: i64) -> bool:
        card: i64
        for card in p.pile(t.HAND, p.player):
            if self.slot(card) == slot:
                return True
        return False

    def try_card(self, p: Position, card: i64) -> None:
        number = self.number(card)
        if number != NONE and not self.met[number] and p.owner[card] == p.player:
            summon = self.table.faces[card].summon
            if summon is not None and not resolution.obstacle(p, p.probe(card, p.player, ev.BY_SUMMON), summon):
                self.met[number] = own_turn(p, p.player, p.turn)

    def after_game(self, p: Position) -> None:
        for card in range(t.FIRST_CARD, len(self.slots)):
            if p.held[card] and self.number(card) != NONE:
                self.game[self.number(card) * IN_GAME + DRAWN] = 1
        e = p.last_event
        while e is not None:
            number = self.number(e.card) if e.kinds & ev.PLAY and e.flags & (ev.BY_SUMMON | ev.BY_RULE) else i64(NONE)
            if number != NONE:
                self.game[number * IN_GAME + PLAYS] += 1
                if e.flags & ev.BY_SUMMON:
                    self.game[number * IN_GAME + SUMMONED] += 1
            e = e.previous
        for number in range(len(self.conditions)):
            self.close(number)
        for slot in range(len(self.opening)):
            self.opening[slot] = 0

    def close(self, number: i64) -> None:
        at, own = number * PER_CONDITION, number * IN_GAME
        summoned, plays = self.game[own + SUMMONED], self.game[own + PLAYS]
        self.counts[at + IN_GAME] += summoned * summoned
        self.counts[at + IN_GAME + 1] += summoned * plays
        self.counts[at + IN_GAME + 2] += plays * plays
        self.counts[at + IN_GAME + 3] += 1 if plays else 0
        what: i64
        for what in range(IN_GAME):
            self.counts[at + what] += self.game[own + what]
            self.game[own + what] = 0
        turn, self.met[number] = self.met[number], 0
        self.first_met[number * self.turn_count + turn] += 1
        span = turn if turn < SPANS else SPANS - 1
        for slot in range(len(self.opening)):
            self.helped[(number * len(self.opening) + slot) * SPANS + span] += self.opening[slot]
