"""Restating lasting changes."""

from __future__ import annotations

import re
from dataclasses import replace

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.lasting import Apply
from ...engine.flow.choices import Pick
from ...engine.queries import amounts
from ...engine.queries.amounts import Scaled
from ...engine.queries.durations import PERMANENT
from ...engine.queries.selectors import OPPONENT, THIS, YOU, Cards, Ref, Several, Who
from ...engine.state.abilities import Ability
from ...engine.state.changes import Change
from ...engine.state.nodes import Amount, Fixed, Subject
from ..lexer import plural
from ..syntax import FREE, times
from .events import EventWriter

PLAIN = {
    continuous.NO_EFFECTS: "have no effects",
    continuous.HASTE: "ignore summoning sickness",
    continuous.MUST_ATTACK: "must attack if able",
    continuous.DIRECT: "can attack directly",
    continuous.ATTACKS_EACH: "can attack each enemy {unit} once",
    continuous.GUARD: "must be attacked first",
    continuous.IGNORES_GUARD: "ignore {guard}",
    continuous.WINS_TIES: "survive ties",
    continuous.LOWER_WINS: "battle with the lower {defense} winning",
    continuous.STRIKES_FIRST: "strike first",
    continuous.CANT_BE_SACRIFICED: "can't be sacrificed",
    continuous.CANT_BE_RETURNED: "can't be returned to a hand",
    continuous.UNANSWERABLE: "can't be countered",
    continuous.TAKES_NO_ZONE: "take up no Play Zone",
    continuous.CANT_HEAL: "can't regain {health}",
    continuous.KEEPS_ALL_ENERGY: "keep all {energy} between turns",
    continuous.FIELD_LIMIT: "can't control more than {amount} {unit}s",
    continuous.UNPAID: "gain no {energy} for breaking {health}",
    continuous.CANT_LOSE: "can't lose the game",
    continuous.OPEN_HAND: "play with {their} hand revealed",
    continuous.REFILL_TO: "regain {health} only up to {amount} during the Charge Stage",
    continuous.REFILL_AT_MOST: "regain at most {amount} {health} during the Charge Stage",
    continuous.HEALTH_LIMIT: "can't have more than {amount} {health}",
    continuous.KEEPS_ENERGY: "keep up to {amount} {energy} between turns",
    continuous.ATTACK_LIMIT: "can't attack more than {amount} times each turn",
}
PROTECTIONS = {
    continuous.CANT_BE_DESTROYED: "destroyed",
    continuous.CANT_BE_TARGETED: "targeted",
    continuous.UNAFFECTED: "affected",
}


def is_negative(amount: Amount) -> bool:
    return (isinstance(amount, Fixed) and amount.number < 0) or (isinstance(amount, Scaled) and amount.times < 0)


class ChangeWriter(EventWriter):
    def ability(self, ability: Ability) -> str:
        raise NotImplementedError

    def quoted(self, ability: Ability) -> str:
        return '"' + type(self)(self.words, self.easy).ability(ability) + '"'

    def changes(self, subject: Subject, changes: tuple[Change, ...]) -> str:
        """The subject, and what is now so of it."""
        if changes[0].kind == continuous.PRICE:
            return self.price(subject, changes[0])
        if changes[0].kind == continuous.DAMAGE_DEALT and isinstance(subject, Who):
            return f"{self.whose(subject)} spells {self.change(changes[0], subject)}"
        many = subject == YOU or isinstance(subject, Cards | Several) or (isinstance(subject, Ref) and subject.plural)
        many = many or (isinstance(subject, Pick) and subject.count != amounts.ONE)
        name = self.subject(subject)
        said = " and ".join(self.conjugated(self.change(change, subject), many) for change in changes)
        return f"{name} " + re.sub(r"(gets? [+-]\d+ [\w ]+? and) gets? (?=[+-])", r"\1 ", said)

    def applied(self, name: str, effect: Apply, size: int, to_player: bool, many: bool = False) -> str:
        """One change as it fell on one card or player, with the size that it came to. `many`: the name is plural."""
        change, subject = effect.changes[0], OPPONENT if to_player else THIS
        if change.amount is not None or change.kind & continuous.STATS:
            change = replace(change, amount=Fixed(size))
        if change.kind == continuous.PRICE:
            text = f"for {name}, {self.price(YOU, change)}"
        else:
            text = f"{name} {self.conjugated(self.change(change, subject), many)}"
        return text if effect.duration == PERMANENT else f"{text} {self.duration(effect.duration)}"

    def conjugated(self, predicate: str, many: bool) -> str:
        first, _, rest = predicate.partition(" ")
        if not many and first not in ("can", "can't", "must"):
            first = {"have": "has", "are": "is"}.get(first, plural(first))
        return f"{first} {rest}"

    def sized(self, amount: Amount | None) -> tuple[str, bool]:
        """An amount without its sign, and whether it is negative."""
        assert amount is not None
        negative = is_negative(amount)
        text = self.closed_value(times(amount, -1) if negative else amount)
        return text if text[0] in "[0123456789" else f"[{text}]", negative

    def price(self, subject: Subject, change: Change) -> str:
        size, less = self.sized(change.amount)
        cost = "nothing" if change.amount == FREE else f"{size} {'less' if less else 'more'}"
        cost += f" (minimum {change.limit})" * (change.limit >= 0)
        if not isinstance(change.cards, Cards):
            return f"{self.subject(change.cards or THIS)} costs {cost}"
        assert isinstance(subject, Who)
        if change.once:
            return f"the next {self.noun(change.cards, False)} that {self.verb(subject, 'play')} costs {cost}"
        return f"{self.noun(change.cards, True)} that {self.verb(subject, 'play')} cost {cost}"

    def change(self, change: Change, subject: Subject) -> str:
        """A predicate, in the plural."""
        kind, words = change.kind, self.words
        if kind in PLAIN:
            return PLAIN[kind].format(
                unit=words.unit,
                guard=words.keywords[0] if words.keywords else "",
                defense=words.stats[t.DEFENSE],
                health=words.health[1],
                energy=words.energy[1],
                their="your" if subject == YOU else "their",
                amount=self.sized(change.amount)[0] if change.amount else "",
            )
        if kind & continuous.STATS:
            return self.stat_change(change)
        if kind == continuous.TRAIT:
            return f"have {change.word}" if change.word in words.keywords else f"count as {change.word} as well"
        if kind == continuous.GRANT and change.ability:
            return f"have {self.quoted(change.ability)}"
        cards = self.closed_kind(change.cards) if change.cards else ""
        if kind in PROTECTIONS:
            return f"can't be {PROTECTIONS[kind]}{self.agent(change.means, change.cards, side=True)}"
        if kind == continuous.UNHURT:
            if not words.unit_trait:
                return f"can't lose {words.health[1]}{self.agent(change.means, change.cards)}"
            return f"take no damage{self.agent(change.means, change.cards)}"
        if kind == continuous.CANT_ATTACK:
            return f"can't attack {cards}".strip()
        if kind == continuous.CANT_BE_ATTACKED:
            return "can't be attacked" + f" by {cards}" * bool(cards)
        if kind == continuous.DEADLY:
            foe = self.shut(self.noun(change.cards, False)) if isinstance(change.cards, Cards) else words.unit
            return f"destroy any {foe} that it battles"
        if kind == continuous.EXTRA_ATTACKS and change.limit >= 0:
            return f"can attack {change.limit} times each turn"
        if kind == continuous.CANT_DRAW:
            return "can't draw" + {ev.BY_EFFECT: " by effects", ev.BY_RULE: " during the turn's own draw"}.get(
                change.means, ""
            )
        if kind == continuous.CANT_GAIN_ENERGY:
            return f"can't gain {words.energy[1]}" + " by effects" * (change.means == ev.BY_EFFECT)
        if kind == continuous.CANT_PLAY:
            return f"can't play {cards}"
        if kind == continuous.PLAYS_FROM_DUMP:
            what = f"[{self.subject(change.cards)}]" if isinstance(change.cards, Cards) else "this card"
            return f"can play {what} from your {words.dump}"
        if kind == continuous.CANT_USE:
            return f"can't use {self.means(change.means)}"
        if kind == continuous.SKIPS:
            return f"skip {'your' if subject == YOU else 'their'} {words.stages.get(change.word, 'next turn')}"
        if kind == continuous.LOSES_KEYWORD:
            return f"lose {change.word}"
        if kind == continuous.GAIN_LIMIT and change.word == continuous.OF_HEALTH:
            return f"can't regain more than {self.sized(change.amount)[0]} {words.health[1]} each turn"
        if kind == continuous.GAIN_LIMIT:
            when = "during the Regain step" if change.means == ev.BY_RULE else "each turn"
            return f"can't gain more than {self.sized(change.amount)[0]} {words.energy[1]} {when}"
        return self.sized_change(change, cards)

    def sized_change(self, change: Change, cards: str) -> str:
        kind, words = change.kind, self.words
        size, negative = self.sized(change.amount)
        more = f"{size} {'fewer' if negative else 'additional'}"
        if kind == continuous.PLAY_LIMIT and isinstance(change.cards, Cards):
            return f"can't play more than {size} {self.noun(change.cards, size != '1')} each turn"
        return {
            continuous.EXTRA_ATTACKS: f"can attack {more} time{'s' * (size != '1')}",
            continuous.COUNTS_AS: f"count as {size} {change.word or 'sacrifices'} for a Summoning Condition"
            + f" to play {cards}" * bool(cards),
            continuous.DAMAGE_DEALT: f"deal {more} damage" + f" to {cards}" * bool(cards),
            continuous.DAMAGE_TAKEN: f"take {more} damage{self.agent(change.means, change.cards)}",
            continuous.REFILL_BONUS: f"regain {more} {words.health[size != '1']} during the Charge Stage",
            continuous.INCOME_BONUS: f"gain {more} {words.energy[size != '1']} during the Regain step",
            continuous.ZONES: f"have {more} Play Zone{'s' * (size != '1')}",
        }[kind]

    def stat_change(self, change: Change) -> str:
        assert change.amount is not None
        sets = change.kind < continuous.ADD_STAT
        stat = self.words.stats[continuous.stat_of(change.kind)]
        size, negative = self.sized(change.amount)
        if sets:
            return (
                f"have a {stat} of {size}"
                if size.isdigit()
                else f"have {stat} equal to {self.closed_value(change.amount)}"
            )
        limit = (
            ""
            if change.limit < 0
            else f" (minimum {change.limit})"
            if negative
            else f" (to a maximum of {change.limit} total)"
        )
        if size.isdigit():
            return f"get {'-' if negative else '+'}{size} {stat}{limit}"
        amount = times(change.amount, -1) if negative else change.amount
        return f"{'lose' if negative else 'gain'} {stat} equal to {self.closed_value(amount)}{limit}"
