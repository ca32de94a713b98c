"""Restating whole abilities, and the effects that arrange other effects."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.base import profile_of
from ...engine.effects.compound import If, Keep, Later, May, Modes, Repeat
from ...engine.effects.looking import Look
from ...engine.flow.choices import Top
from ...engine.queries import durations
from ...engine.queries.selectors import YOU
from ...engine.state import Ability, Effect, Sentence
from ..lexer import capital
from ..resolve.references import card_word
from .effects import EffectWriter

COMPOUND = (If, May, Modes, Repeat, Later)


def times_text(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def is_dig(effect: Effect) -> bool:
    effect = effect.effect if isinstance(effect, Keep) else effect
    return isinstance(effect, Look) and isinstance(effect.cards, Top) and effect.cards.until is not None


class AbilityWriter(EffectWriter):
    def ability(self, ability: Ability) -> str:
        if ability.means == ev.BY_SUMMON:
            return self.summon(ability)
        if not ability.do and not ability.statics:
            return ability.keyword + "."
        heading = ability.keyword or self.words.classes.get(ability.means, "")
        text = capital(self.statics(ability) if ability.statics else self.resolving(ability))
        return f"{heading}: {text}" if heading else text

    def summon(self, ability: Ability) -> str:
        parts = [self.condition(ability.condition)] if ability.condition else []
        return " ".join(capital(part) + "." for part in parts + [self.step(cost) for cost in ability.costs])

    def statics(self, ability: Ability) -> str:
        first = ability.statics[0]
        text = self.changes(first.subject, tuple(static.change for static in ability.statics))
        return (f"while {self.condition(first.condition)}, " if first.condition else "") + text + "."

    def resolving(self, ability: Ability) -> str:
        if ability.means == ev.BY_SPELL and ability.condition:
            only = f"play only if {self.condition(ability.condition)}. "
            return only + capital(self.resolving(replace(ability, condition=None)))
        leads = ["by choice"] if ability.by_choice() else []
        if ability.per_turn:
            leads.append(f"{times_text(ability.per_turn)} per turn")
        if ability.per_game:
            leads.append(f"{times_text(ability.per_game)} per game")
        if ability.on:
            leads.append(self.trigger_text(ability.on))
        if ability.state:
            leads.append(f"as soon as {self.condition(ability.state)}")
        if ability.condition:
            leads.append(f"if {self.condition(ability.condition)}")
        costs = ", then ".join(self.step(cost, closed=True) for cost in ability.costs)
        if ability.optional or costs:
            leads.append((("you may " if ability.optional else "") + costs).strip())
        sentences = [self.sentence(effect, not self.easy) for effect in ability.do]
        body = " ".join([sentences[0] + ".", *(capital(text) + "." for text in sentences[1:])])
        if self.easy and not costs and len(sentences) == 1 and not ability.by_choice() and body[0] != "[":
            if not ability.optional:
                return ", ".join([*leads, body])
            if not isinstance(ability.do[0], Sentence) and not body.startswith(("you", "all", "this", "the", "1")):
                return f"{', '.join(leads)} {body}"
        return f"{', '.join(leads)}: {body}" if leads else body

    def sentence(self, effect: Effect, closed: bool) -> str:
        steps = effect.steps if isinstance(effect, Sentence) else (effect,)
        return self.in_turn(steps, closed or len(steps) > 1)

    def in_turn(self, steps: Sequence[Effect], closed: bool) -> str:
        """Revealing until a card is found says, too, that the card is chosen."""
        texts = [self.step(step, closed) for step in steps]
        return ", then ".join(text for at, text in enumerate(texts) if not (at and is_dig(steps[at - 1])))

    def block(self, effects: tuple[Effect, ...], closed: bool = False) -> str:
        """Effects under an "if", "may" or the like."""
        steps = [step for effect in effects for step in (effect.steps if isinstance(effect, Sentence) else (effect,))]
        text = self.in_turn(steps, closed=True)
        if len(steps) > 1:
            return f"[{text}]"
        return self.shut(text) if closed and not isinstance(steps[0], COMPOUND) else text

    def step(self, effect: Effect, closed: bool = False) -> str:
        slot = effect.slot if isinstance(effect, Keep) else -1
        effect = effect.effect if isinstance(effect, Keep) else effect
        if isinstance(effect, COMPOUND):
            return f"[{self.compound(effect)}]" if closed else self.compound(effect)
        text = self.effect(effect)
        for word in (card_word(effect), "#" + profile_of(effect).number_word):
            self.said.setdefault(word, []).append(slot)
        return text

    def compound(self, effect: Effect) -> str:
        if isinstance(effect, If):
            text = f"if {self.condition(effect.condition)}, {self.block(effect.then)}"
            return text + (f"; otherwise, {self.block(effect.otherwise)}" if effect.otherwise else "")
        if isinstance(effect, May):
            if effect.who == YOU:
                return f"you may {self.block(effect.do)}"
            self.modal = effect.who if self.easy and len(effect.do) == 1 else None
            text = self.block(effect.do, closed=True)
            asked, self.modal = self.modal is None and self.easy and len(effect.do) == 1, None
            return text if asked else f"{self.player(effect.who)} may have {text}"
        if isinstance(effect, Modes):
            modes = "; or ".join(self.block(mode, closed=True) for mode in effect.modes)
            return f"{self.verb(effect.who, 'choose')} one: {modes}"
        if isinstance(effect, Repeat):
            return f"do this {self.closed_value(effect.times)} times: {self.block(effect.do, closed=True)}"
        assert isinstance(effect, Later) and effect.change.ability
        return self.later(effect, effect.change.ability)

    def later(self, effect: Later, ability: Ability) -> str:
        outer, first = self.trigger, ability.on[0]
        text = self.trigger_text(ability.on)
        if first.kinds & ev.MOMENTS:
            self.trigger = outer
        span = "" if effect.duration.span == durations.FOR_GOOD else self.duration(effect.duration)
        if not effect.change.once:
            text = f"{span or 'for the rest of the game'}, {text}"
        elif first.kinds == ev.ATTACK_END and first.card is None:
            text = "at the end of this battle"
        elif text.startswith("when "):
            text = f"the next time {text.removeprefix('when ')} {span}".strip()
        elif span:
            text = text.partition(" of ")[0] + " of " + span.removeprefix("during ")
        elif first.player == t.EITHER:
            text = text.replace(" each ", " this ")
        else:
            text = "once, " + text
        text += f", {self.block(ability.do)}"
        self.trigger = outer
        return text
