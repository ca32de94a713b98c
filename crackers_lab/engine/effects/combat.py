"""Effects that deal damage, and start or turn aside attacks."""

from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, mechanics, terms as t
from ..flow import attacks, moves, outcomes, triggers
from ..queries.selectors import THIS
from ..state import NO_CARDS, Amount, Attack, Event, Frame, Position, Step, Subject, copies
from ..terms import DEPENDS, HARMS, HELPS
from .base import FieldEffect, Profile
from .looking import ANY_CARD


@dataclass(frozen=True)
class Damage(FieldEffect):
    amount: Amount
    source: Subject = THIS  # one card

    def profile(self) -> Profile:
        return Profile(
            ("deal" if self.source == THIS else "{source} deals") + " {amount:damage} to {cards}",
            "Damage",
            HARMS,
            42,
            ev.DAMAGE,
            touches=(t.DUMP,),
            into=t.ANYWHERE,
            needs=mechanics.DAMAGE,
            cards_word="damaged",
            number_word="damaged",
        )

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card < t.FIRST_CARD or p.zone(card) == t.FIELD

    def required(self, p: Position, f: Frame) -> int:
        return 0  # its number is not one of cards

    def apply(self, p: Position, f: Frame) -> None:
        hits: list[Event] = []
        sources = self.source.find(p, f)
        cards = self.reached(p, f) if len(sources) > 0 else NO_CARDS
        for at, card in enumerate(cards):
            if moves.index_of(cards, card) == at:  # divided damage comes as one hit to each
                p.focus = card
                outcomes.damage(p, f, card, self.amount.value(p, f) * int(copies(cards, card)), sources[0], hits)
        outcomes.attempt(p, f, hits)


@dataclass(frozen=True)
class MakeAttack(FieldEffect):
    """A card attacks at once, summoning sickness or not. With no target named, any that the rules allow."""

    target: Subject | None = None

    def profile(self) -> Profile:
        wording = "{cards} immediately attacks" if self.target is None else "{cards} immediately attacks {target}"
        return Profile(wording, continuous.ATTACKS, HELPS, 80, ev.ATTACK, (t.FIELD,))

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self) and (self.target is None or self.target.choose(p, f, ANY_CARD))

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        for at in range(len(cards) - 1, -1, -1):
            f.then(Charge(cards[at], self))
        f.result(cards, len(cards))


class Charge(Step):
    """One card's part in a MakeAttack."""

    def __init__(self, attacker: i64, effect: MakeAttack) -> None:
        self.attacker = attacker
        self.effect = effect

    def run(self, p: Position, f: Frame) -> None:
        answer, attacker, named = f.take_answer(), self.attacker, self.effect.target
        if answer == t.NO_ACTION:
            if p.zone(attacker) != t.FIELD:
                return
            found = attacks.targets(p, attacker) if named is None else named.find(p, f)
            options = [
                t.action(t.ATTACK, attacker, target)
                for target in found
                if target != attacker and not attacks.is_gone(p, target) and attacks.may_attack(p, attacker, target)
            ]
            if len(options) > 1:
                p.ask(f.player, vec[i64](options), self)
            if len(options) != 1:
                return
            answer = options[0]
        attacks.declare(p, f, attacker, t.argument_of(answer), False)


@dataclass(frozen=True)
class Fight(FieldEffect):
    """Two cards battle, without an attack."""

    def profile(self) -> Profile:
        return Profile("{cards} fight each other", continuous.ATTACKS, DEPENDS, 80, ev.FOUGHT, (t.FIELD,))

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        f.result(cards, 2 if len(cards) == 2 else 0)
        if len(cards) == 2:
            p.rules.fight(p, p.call_within(f, cards[0], ev.BY_BATTLE), cards[0], cards[1])


@dataclass(frozen=True)
class Redirect(FieldEffect):
    """The attack goes to another target, without being declared again (B7)."""

    def profile(self) -> Profile:
        return Profile("redirect the attack to {cards}", continuous.ATTACKS, DEPENDS, 80, ev.REDIRECT)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        attack = p.attack
        if attack is None or not attack.live or card == attack.attacker or card == attack.target:
            return False
        return not attacks.is_gone(p, card) and attacks.may_attack(p, attack.attacker, card)

    def apply(self, p: Position, f: Frame) -> None:
        cards, attack = self.reached(p, f), p.attack
        if len(cards) > 0 and attack is not None:
            p.attack = Attack(attack.attacker, cards[0], attack.event, True)
            triggers.emit(p, f, ev.REDIRECT, p.seat(cards[0]), cards[0])
        f.result(cards, len(cards))
