"""Restating whole abilities, and the effects that arrange other effects."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.base import PlayerEffect, profile_of
from ...engine.effects.compound import ForEach, If, Keep, Later, May, Modes, Repeat
from ...engine.effects.lasting import Apply
from ...engine.effects.looking import Look, Select
from ...engine.flow.choices import Together, Top
from ...engine.queries import durations
from ...engine.queries.selectors import BOTH_PLAYERS, YOU, Cards
from ...engine.state import Ability, Effect, Fixed, Sentence
from ..lexer import capital
from ..lower.slots import bare
from ..resolve.results import card_word, is_player
from .effects import EffectWriter

COMPOUND = (If, May, Modes, Repeat, ForEach, Later)
NOT_ORDERS = re.compile(r"(you|your|all|this|the|that|each|up|any|if|for|at|once|when|until|during|cards|\d+)\b|\[")


def times_text(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def flat(effects: Sequence[Effect]) -> list[Effect]:
    return [step for effect in effects for step in (effect.steps if isinstance(effect, Sentence) else (effect,))]


def is_dig(effect: Effect) -> bool:
    effect = bare(effect)
    return isinstance(effect, Look) and isinstance(effect.cards, Top) and effect.cards.until is not None


class AbilityWriter(EffectWriter):
    as_order = False  # the next change follows a "you may"

    def ability(self, ability: Ability) -> str:
        if ability.means == ev.BY_SUMMON:
            return self.summon(ability)
        if not ability.do and not ability.statics:
            return (ability.keyword or ability.part_of[-1].name) + "."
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
        if self.easy and len(ability.do) == 1 and not ability.by_choice() and (ability.optional or not costs):
            steps = flat(ability.do)
            if costs:
                return f"{', '.join(leads)}, you may {costs}. If you do, {self.in_turn(steps, False)}."
            return ", ".join([*leads, self.offered(steps) if ability.optional else self.in_turn(steps, False)]) + "."
        if ability.optional or costs:
            leads.append(f"you may {costs or 'do this'}" if ability.optional else costs)
        sentences = [self.sentence(effect, not self.easy) for effect in ability.do]
        body = " ".join([sentences[0] + ".", *(capital(text) + "." for text in sentences[1:])])
        return f"{', '.join(leads)}: {body}" if leads else body

    def offered(self, steps: Sequence[Effect]) -> str:
        """ "You may" and the steps, of which the first must be put as an order."""
        first = bare(steps[0])
        if isinstance(first, Apply) and all(
            not x.kind.wording.startswith(("can", "must", "are")) for x in first.changes
        ):
            self.as_order = not is_player(first.cards) and first.changes[0].kind.stat != t.COST
        text = self.block(tuple(steps))
        if NOT_ORDERS.match(text.lstrip("[")):
            return f"you may choose that {text}"
        return f"you may {text}"

    def sentence(self, effect: Effect, closed: bool) -> str:
        steps = effect.steps if isinstance(effect, Sentence) else (effect,)
        return self.in_turn(steps, closed or len(steps) > 1)

    def in_turn(self, steps: Sequence[Effect], closed: bool) -> str:
        """Revealing until a card is found says, too, that the card is chosen."""
        texts = [self.step(step, closed) for step in steps]
        for at in range(1, len(texts)):  # after another's deed, an order could seem to be to them
            if re.match("your opponent|th(at|e chosen) player|each player", texts[at - 1]) and not NOT_ORDERS.match(
                texts[at]
            ):
                texts[at] = "you " + texts[at] if isinstance(bare(steps[at]), PlayerEffect) else texts[at]
        return ", then ".join(text for at, text in enumerate(texts) if not (at and is_dig(steps[at - 1])))

    def block(self, effects: tuple[Effect, ...], closed: bool = False) -> str:
        """Effects under an "if", "may" or the like."""
        steps = flat(effects)
        text = self.in_turn(steps, closed=True)
        if len(steps) > 1:
            return self.shut(text)
        return self.shut(text) if closed and not isinstance(steps[0], COMPOUND) else text

    def step(self, effect: Effect, closed: bool = False) -> str:
        slot, effect = effect.slot if isinstance(effect, Keep) else -1, bare(effect)
        if isinstance(effect, COMPOUND):
            text = self.compound(effect)
            self.asked = effect.who if isinstance(effect, May) else None
            return self.shut(text) if closed else text
        as_order, self.as_order, self.asked = self.as_order, False, None
        text = self.apply(effect, as_order) if isinstance(effect, Apply) else self.effect(effect)
        if isinstance(effect, Select) and isinstance(effect.cards, Together):
            self.selected.append(slot)
        for word in filter(None, (card_word(effect), "#" + profile_of(effect).number_word)):
            self.said.setdefault(word, []).append(slot)
        return text

    def compound(self, effect: Effect) -> str:
        if isinstance(effect, If):
            text = f"if {self.condition(effect.condition)}, {self.block(effect.then)}"
            return text + (f"; otherwise, {self.block(effect.otherwise)}" if effect.otherwise else "")
        if isinstance(effect, May):
            if effect.who == YOU:
                return self.offered(flat(effect.do))
            is_plain = len(effect.do) == 1 and not isinstance(bare(effect.do[0]), COMPOUND)
            self.modal = effect.who if is_plain else None
            text = self.block(effect.do)
            asked, self.modal = is_plain and self.modal is None, None
            if asked or (self.easy and not NOT_ORDERS.match(text) and not text.startswith("deal")):
                return text if asked else f"{self.player(effect.who)} may {text}"
            return f"{self.player(effect.who)} may have {text if text.startswith('[') else f'[{text}]'}"
        if isinstance(effect, Modes):
            modes = "; or ".join(self.block(mode, closed=True) for mode in effect.modes)
            return f"{self.verb(effect.who, 'choose')} one: {modes}"
        if isinstance(effect, Repeat):
            often = (
                times_text(effect.times.number)
                if isinstance(effect.times, Fixed)
                else f"as many times as {self.closed_value(effect.times)}"
            )
            return f"do this {often}: {self.block(effect.do, closed=True)}"
        if isinstance(effect, ForEach):
            return self.for_each(effect)
        assert isinstance(effect, Later) and effect.change.ability
        return self.later(effect, effect.change.ability)

    def for_each(self, effect: ForEach) -> str:
        if effect.among != BOTH_PLAYERS:
            among = effect.among
            each = self.shut(self.noun(among, False)) if isinstance(among, Cards) else f"of {self.subject(among)}"
            return f"for each {each}, {self.block(effect.do, closed=True)}"
        self.rounds.append(effect.slot)
        text = self.block(effect.do, closed=True)
        self.rounds.pop()
        if self.easy and re.match("that player(?!')", text):
            return text.replace("that player", "each player", 1)
        return f"for each player, {text}"

    def later(self, effect: Later, ability: Ability) -> str:
        outer, first = (self.trigger, self.trigger_word), ability.on[0]
        said = {word: list(slots) for word, slots in self.said.items()}
        text = self.trigger_text(ability.on)
        if first.kinds & ev.MOMENTS:
            self.trigger, self.trigger_word = outer
        span = "" if effect.duration.span == durations.FOR_GOOD else self.duration(effect.duration)
        if not effect.change.once:
            text = f"{span or 'for the rest of the game'}, {text}"
        elif first.kinds == ev.ATTACK_END and first.card is None:
            text = "at the end of this battle"
        elif text.startswith("when "):
            times = f"{effect.change.spare_uses + 1} times" if effect.change.spare_uses else "time"
            text = f"the next {times} {text.removeprefix('when ')} {span}".strip()
        elif span:
            text = text.partition(" of ")[0] + " of " + span.removeprefix("during ")
        elif first.player == t.EITHER:
            text = text.replace(" each ", " this ")
        else:
            text = "once, " + text
        text += f", {self.block(ability.do)}"
        (self.trigger, self.trigger_word), self.said = outer, said
        return text
