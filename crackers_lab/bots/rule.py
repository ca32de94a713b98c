"""The rule bot: scores each option by rules of thumb, and goes all in when a trial shows that to win."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ..engine import continuous, event_kinds as ev, terms as t
from ..engine.effects.base import CardEffect
from ..engine.effects.compound import If, Keep, May, Modes
from ..engine.effects.naming import Declare
from ..engine.flow import moves, runner
from ..engine.flow.choices import Pick
from ..engine.queries.conditions import Did, Not
from ..engine.state import Ability, Frame, Position, Table, just, knowledge, stats, steps_of, walk
from . import ratings
from .base import BaseBot
from .judgement import Judge, steps_using
from .tactics import Tactics

PATIENCE: Final = 25  # a Counter or effect that costs a card waits for a gain of this much more
ENOUGH_EFFECTS: Final = 60  # in one turn; past this the bot stops doing optional things, so it never seeks a loop
TRIAL_STEPS: Final = 30


def has_conditional_stats(p: Position, seat: i64) -> bool:
    for modifier in p.modifiers:
        if modifier.kind.stat >= 0 and modifier.static is not None and modifier.frame.player == seat:
            if modifier.static.counts_field:
                return True
    return False


def swayed_by(p: Position, card: i64) -> vec[i64]:
    """The other cards on the field that the card's being there could change."""
    found = vec[i64](capacity=t.FEW)
    for modifier in p.modifiers:
        static = modifier.static
        if static is not None and (modifier.anchor == card or static.counts_field or static.circular):
            for seat in range(2):
                for other in p.pile(t.FIELD, seat):
                    if other != card and stats.may_cover(p, modifier, other) and other not in found:
                        found = append(found, other)
    return found


@final
class RuleBot(BaseBot):
    def __init__(self, tactics: Tactics) -> None:
        super().__init__(tactics)
        self.judge: Final = Judge(tactics)
        self.table: Table | None = None
        self.faces_rated = 0
        self.banned: i64 = t.NO_ACTION

    def choose(self, p: Position) -> i64:
        self.look_over(p.table)
        if p.table.reads_hidden:
            p = knowledge.sample(p, p.decider, 0)
        p.freeze()
        usual = bold = self.highest(p)
        if p.decider == p.player and self.within_reach(p):
            self.judge.all_in = True
            bold = self.highest(p)
            self.judge.all_in = False
        p.thaw()
        return bold if bold != usual and self.wins_after(p, bold) else usual

    def choose_without(self, p: Position, banned: i64) -> i64:
        """`choose`, as if one move were not on offer."""
        self.banned = banned
        choice = self.choose(p)
        self.banned = t.NO_ACTION
        return choice

    def look_over(self, table: Table) -> None:
        if table is not self.table or len(table.known_faces) != self.faces_rated:
            self.table, self.faces_rated = table, len(table.known_faces)
            for face in table.known_faces.values():
                if face.rating < 0:
                    ratings.rate(self.tactics, face)

    def within_reach(self, p: Position) -> bool:
        """A quick, generous bound on whether the options at hand could win this turn."""
        seat, reach, removals = p.player, i64(0), i64(0)
        for option in p.options:
            kind = t.kind_of(option)
            if kind == t.PLAY or kind == t.SUMMON or kind == t.USE:
                face = p.face[t.card_of(option)]
                reach += face.reach
                removals += face.removals
            elif kind == t.PICK or kind == t.YES or kind == t.MODE:
                face = p.face[p.stack[-1].source]
                reach, removals = face.reach, face.removals
        for card in p.pile(t.FIELD, seat):
            reach += p.face[card].reach if p.face[card].listens else i64(0)
        return self.tactics.within_reach(p, reach, removals)

    def wins_after(self, p: Position, action: i64) -> bool:
        """Whether going all in from this move wins this turn, if the opponent holds nothing unseen."""
        seat = p.player
        trial = knowledge.sample(p, seat, 0) if p.rules.empty_deck_loses else knowledge.blind(p, seat)
        for _ in range(TRIAL_STEPS):
            if t.kind_of(action) == t.PICK and trial.zone(t.card_of(action)) == t.DECK:
                break
            runner.act(trial, action)
            if trial.ending or trial.turn != p.turn:
                break
            self.judge.all_in = trial.decider == seat
            action = self.best(trial)
            if action == t.END_STAGE and trial.stage == p.rules.attack_stage:
                break
        self.judge.all_in = False
        return trial.winner == seat and trial.turn == p.turn

    def best(self, p: Position) -> i64:
        p.freeze()
        best = self.highest(p)
        p.thaw()
        return best

    def highest(self, p: Position) -> i64:
        best, best_score = i64(t.NO_ACTION), i64(0)
        for option in p.options:
            if option == self.banned and len(p.options) > 1:
                continue
            score = self.score(p, option)
            passive = option == t.END_STAGE or option == t.DECLINE or option == t.NO or option == t.DONE
            if best == t.NO_ACTION or score > best_score or (passive and score == best_score):
                best, best_score = option, score
        return best

    def score(self, p: Position, option: i64) -> i64:
        """How much better the option is than doing nothing."""
        kind, card, judge = t.kind_of(option), t.card_of(option), self.judge
        if kind == t.END_STAGE or kind == t.DECLINE or kind == t.NO or kind == t.DONE:
            return 0
        enough = p.rules.effect_limit // 2
        if p.resolved > (enough if kind == t.ATTACK else min(ENOUGH_EFFECTS, enough)):  # a wide field attacks often
            if kind != t.PICK and kind != t.MODE:
                return -1
        if kind == t.ATTACK:
            return self.tactics.attack(p, card, t.argument_of(option), judge.all_in)
        if kind == t.PLAY or kind == t.SUMMON:
            return self.play(p, card, kind == t.SUMMON)
        if kind == t.USE:
            ability = stats.abilities(p, card)[t.argument_of(option)]
            return judge.ability(p, Frame(card, p.decider, ability.means), ability) - 5
        if kind == t.SPECIAL:
            return self.tactics.special(p, card)
        if kind == t.COUNTER:
            f = p.stack[-1 - t.argument_of(option)].copy()
            assert f.ability is not None
            return judge.ability(p, f, f.ability) - (PATIENCE if f.means & ev.BY_HAND else 0) + i64(not f.ability.costs)
        f = p.stack[-1].copy()
        return judge.own(f, p.decider, self.answer(p, f, option))

    def answer(self, p: Position, f: Frame, option: i64) -> i64:
        question, purpose, judge = p.question, p.purpose, self.judge
        if isinstance(question, Pick) and isinstance(purpose, CardEffect):
            return judge.on_choice(p, f, purpose, question, t.card_of(option))
        if isinstance(question, Ability):
            return judge.ability(p, f, question) + i64(not question.costs)
        if isinstance(question, Modes):
            return judge.effects(p, f, question.modes[t.argument_of(option)])
        if isinstance(question, Declare):
            slot = next((x.slot for x in walk(f.ability) if isinstance(x, Keep) and x.effect is question), -1)
            number = question.result_of(p, t.argument_of(option))
            return judge.given(p, f, slot, t.NOBODY, number, steps_using(f.ability, slot))
        if isinstance(question, May):
            return judge.effects(p, f, question.do) + self.sequel(p, f)
        return 0

    def sequel(self, p: Position, f: Frame) -> i64:
        """What saying yes does for the "if you do" or "unless" that follows."""
        for step in steps_of(f.todo)[1:3]:
            if isinstance(step, If):
                condition = step.condition
                if isinstance(condition.part if isinstance(condition, Not) else condition, Did):
                    gain = self.judge.effects(p, f, step.then) - self.judge.effects(p, f, step.otherwise)
                    return gain if isinstance(condition, Did) else -gain
        return 0

    def gain_on_field(self, p: Position, card: i64, seat: i64) -> i64:
        """What the two fields would gain and lose with the card there: its bonuses, and theirs for it or without it."""
        place, modifiers, in_force, frozen = p.place[card], p.modifiers, p.in_force, p.frozen
        field = p.pile(t.FIELD, seat)
        p.thaw()
        p.piles[t.FIELD * 2 + seat] = append(field, card)
        p.place[card] = t.FIELD * 2 + seat
        moves.add_statics(p, card, t.FIELD)
        others = swayed_by(p, card)
        gain = self.lead(p, just(card), seat) + self.lead(p, others, seat)
        p.piles[t.FIELD * 2 + seat] = field
        p.place[card], p.modifiers, p.in_force, p.frozen = place, modifiers, in_force, frozen
        return gain - self.lead(p, others, seat)

    def lead(self, p: Position, cards: vec[i64], seat: i64) -> i64:
        lead: i64 = 0
        for card in cards:
            worth = self.tactics.unit(p, card) + 70 * i64(stats.has(p, continuous.EXTRA_ATTACKS, card))
            lead += worth if p.seat(card) == seat else -worth
        return lead

    def play(self, p: Position, card: i64, summons: bool) -> i64:
        face, seat, judge = p.face[card], p.decider, self.judge
        worth: i64 = 0
        if face.spell is not None:
            worth = judge.ability(p, Frame(card, seat, ev.BY_SPELL), face.spell)
        elif not face.is_spell:
            worth = self.tactics.body(face.offense, face.defense) + face.rating
            if face.changes_stats or has_conditional_stats(p, seat):
                worth = self.gain_on_field(p, card, seat)
            if judge.all_in:
                worth = worth // 20 + 100 * face.reach
            for ability in face.arrivals:
                f = Frame(card, seat, ability.means)
                if ability.condition is None or ability.condition.holds(p, f):
                    gain = judge.ability(p, f, ability)
                    worth += max(gain, 0) if ability.optional else gain
        if summons and face.summon is not None:
            f = Frame(card, seat, ev.BY_SUMMON)
            f.ability = face.summon
            return worth + judge.effects(p, f, face.summon.costs)
        return worth if judge.all_in else self.tactics.play(p, card, stats.price(p, card), worth)
