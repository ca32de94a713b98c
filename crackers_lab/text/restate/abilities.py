"""Restating effects, and whole abilities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.base import CardEffect, PlayerEffect, pool_of
from ...engine.effects.combat import Damage, Fight, MakeAttack, Redirect
from ...engine.effects.compound import If, Keep, Later, May, Modes, Repeat
from ...engine.effects.control import SwapControl, TakeControl
from ...engine.effects.copying import Copy, Create, Transform
from ...engine.effects.course import EndStage, ExtraStage, LoseGame, Roll, SetAllowance
from ...engine.effects.lasting import Apply, Mark, SwapStats
from ...engine.effects.looking import Look, Select
from ...engine.effects.moving import DISCARD, SACRIFICE, Deploy, Move
from ...engine.effects.negating import NegateAttack, NegateEffect, NegateEither, Prevent, Withhold
from ...engine.effects.players import Draw, Heal, Hurt, LoseEnergy, SetHealth, Shuffle, SwapHands, SwapHealth
from ...engine.flow.choices import Pick, Top
from ...engine.queries import amounts, durations
from ...engine.queries.selectors import EITHER, OPPONENT, YOU, Cards, Role, Who
from ...engine.state.abilities import Ability, Printed, Sentence
from ...engine.state.nodes import Effect, Fixed, Subject
from ..resolve.references import card_word, number_word
from .predicates import ChangeWriter

COMPOUND = (If, May, Modes, Repeat, Later)


def capital(text: str) -> str:
    at = len(text) - len(text.lstrip("["))
    return text[:at] + text[at].upper() + text[at + 1 :]


def times_text(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def is_dig(effect: Effect) -> bool:
    effect = effect.effect if isinstance(effect, Keep) else effect
    return isinstance(effect, Look) and isinstance(effect.cards, Top) and effect.cards.until is not None


class AbilityWriter(ChangeWriter):
    def ability(self, ability: Ability) -> str:
        if ability.means == ev.BY_SUMMON:
            return self.summon(ability)
        if not ability.do and not ability.statics:
            return ability.keyword + "."
        heading = ability.keyword or self.words.classes.get(ability.means, "")
        return f"{heading}: " * bool(heading) + capital(
            self.statics(ability) if ability.statics else self.resolving(ability)
        )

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
        leads = ["by choice"] * ability.by_choice()
        leads += [f"{times_text(ability.per_turn)} per turn"] * bool(ability.per_turn)
        leads += [f"{times_text(ability.per_game)} per game"] * bool(ability.per_game)
        if ability.on:
            leads.append(self.trigger_text(ability.on))
        if ability.state:
            leads.append(f"as soon as {self.condition(ability.state)}")
        if ability.condition:
            leads.append(f"if {self.condition(ability.condition)}")
        costs = ", then ".join(self.step(cost, closed=True) for cost in ability.costs)
        if ability.optional or costs:
            leads.append(("you may " * ability.optional + costs).strip())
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
        text = self.card_effect(effect) if isinstance(effect, CardEffect) else self.other_effect(effect)
        for word in (card_word(effect), "#" + number_word(effect)):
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

    def order(self, who: Who, verb: str) -> str:
        return verb if who == YOU else self.verb(who, verb)

    def other_effect(self, effect: Effect) -> str:
        words = self.words
        if isinstance(effect, Create):
            count = effect.count
            what = self.token(effect.token, count != amounts.ONE)
            if isinstance(count, Fixed):
                return self.order(effect.who, f"create {count.number} {what}")
            return self.order(effect.who, f"create a number of {what} equal to {self.closed_value(count)}")
        if isinstance(effect, PlayerEffect):
            return self.player_effect(effect)
        if isinstance(effect, Roll):
            if effect.sides == 2:
                return f"flip {effect.count} coin{'s' * (effect.count != 1)}"
            return f"roll {effect.count}d{effect.sides}"
        if isinstance(effect, Prevent):
            return "prevent that" if effect.amount is None else f"reduce that by {self.sized(effect.amount)[0]}"
        if isinstance(effect, EndStage):
            return f"end the {words.stages.get(effect.stage, 'stage')}"
        if isinstance(effect, ExtraStage):
            return f"take an additional {words.stages[effect.stage]}"
        plain = {
            NegateAttack: "negate the attack",
            NegateEffect: "negate the effect",
            NegateEither: "negate it",
        }
        if isinstance(effect, SetAllowance):
            return f"set the Energy Crystal to {self.closed_value(effect.amount)}"
        plain[SwapHands] = "swap hands with your opponent"
        plain[Withhold] = f"your opponent gains no {words.energy[1]} for those {words.health[1]}"
        plain[SwapHealth] = f"swap {words.health[1]} with your opponent"
        return plain.get(type(effect)) or effect.restated(self)

    def player_effect(self, effect: PlayerEffect) -> str:
        who, amount, words = effect.who, effect.amount, self.words
        if isinstance(effect, Hurt) and "breaks" in words.synonyms:
            if isinstance(amount, Fixed):
                return f"break {amount.number} of {self.whose(who)} {words.health[1]}"
            return f"break a number of {self.whose(who)} {words.health[1]} equal to {self.closed_value(amount)}"
        if isinstance(effect, SetHealth):
            return f"set {self.whose(who)} {words.health[1]} to {self.closed_value(amount)}"
        if isinstance(effect, Shuffle):
            return f"shuffle {self.whose(who)} {self.zone_word(t.DECK)}"
        if isinstance(effect, LoseGame):
            return "you win the game" if who == OPPONENT else self.verb(who, "lose the game")
        if isinstance(effect, Draw):
            return self.order(who, f"draw {self.measured(amount, ('card', 'cards'))}")
        nouns = words.health if isinstance(effect, Hurt | Heal) else words.energy
        verb = "lose" if isinstance(effect, Hurt | LoseEnergy) else "gain"
        if isinstance(effect, LoseEnergy) and effect.paid:
            verb = "pay"
        elif isinstance(effect, Heal) and not words.unit_trait:
            verb = "regain"
        return self.order(who, f"{verb} {self.measured(amount, nouns)}")

    def token(self, token: Printed, many: bool) -> str:
        words = self.words
        parts = [trait for trait in token.traits if trait not in (t.TOKEN, words.unit_trait)]
        parts = [x if x in words.traits else f"{'type' if words.unit_trait else 'Classification'} {x}" for x in parts]
        parts += [f"{name} {value}" for name, value in zip(words.stats, token.stats, strict=True)]
        parts += [x.keyword if x.keyword and not x.do else self.quoted(x) for x in token.abilities]
        return f'"{token.name}" token{"s" * many} ({", ".join(parts)})'

    def source(self, origin: int) -> str:
        if origin == t.REMOVED:
            return " from outside the game"
        return "" if origin == t.ANYWHERE else f" from the {self.zone_word(origin)}"

    def card_effect(self, effect: CardEffect) -> str:
        if isinstance(effect, Apply):
            text = self.changes(effect.cards, effect.changes)
            used_up = effect.changes[0].once and effect.duration.span == durations.FOR_GOOD
            duration = self.duration(effect.duration, effect.cards)
            open_scope = (
                effect.duration.span == durations.DURING_NEXT_TURN
                or effect.changes[-1].kind == continuous.EXTRA_ATTACKS
            )
            if open_scope and len(effect.changes) > 1 and effect.duration.span != durations.FOR_GOOD:
                return f"[{duration}, {text}]"  # at the end, it might be said of the last change alone
            return text if used_up else f"{text} {duration}"
        if isinstance(effect, Move):
            return self.move(effect)
        if isinstance(effect, SwapStats):
            return self.swap(effect)
        if isinstance(effect, Select):
            return self.select(effect)
        if isinstance(effect.cards, Top) and effect.cards.until:
            zone = self.zone(t.DECK, effect.cards.whose)
            return f"reveal cards from the top of {zone} until you reveal {self.kind(effect.cards.until)}"
        if isinstance(effect.cards, Pick) and effect.cards.spread:
            return self.split_damage(effect.cards)
        cards = self.subject(effect.cards, "from" if isinstance(effect, Deploy) else "in")
        if isinstance(effect, Deploy):
            place = f"{cards}{self.source(effect.origin)} onto {self.whose(effect.who)} field"
            if not effect.played:
                return f"put {place}"
            price = {-1: " for free", 0: ", paying its cost"}.get(effect.discount, f" for {effect.discount} less")
            return f"play {place}{price}"
        if isinstance(effect, Copy):
            size = self.sized(effect.count)[0]
            return (
                f"create {size} token {'copy' if size == '1' else 'copies'} of {self.closed_text(effect.cards, cards)}"
                + " (with no effects)" * effect.blank
            )
        if isinstance(effect, Transform):
            into = effect.into
            what = f"a copy of {self.subject(into)}" if isinstance(into, Subject) else f"a {self.token(into, False)}"  # type: ignore[arg-type]
            return f"turn {cards} into {what}"
        if isinstance(effect, Mark):
            size = "all" if effect.count is None else self.sized(effect.count)[0]
            markers = f"{size} {effect.marker.word} counter{'s' * (size != '1')}".replace("  ", " ")
            return f"remove {markers} from {cards}" if effect.remove else f"put {markers} on {cards}"
        if isinstance(effect, TakeControl):
            verb = self.order(effect.who, "take control of")
            return f"{verb} {cards} {self.duration(effect.duration, effect.cards)}"
        if isinstance(effect, Damage):
            return f"deal {self.measured(effect.amount, ('damage', 'damage'))} to {cards}"
        if isinstance(effect, MakeAttack):
            target = f" {self.subject(effect.target)}" if effect.target else ""
            return f"{cards} immediately attacks{target}"
        if isinstance(effect, Look):
            return f"{'reveal' if effect.reveal else 'look at'} {cards}"
        if isinstance(effect, SwapControl):
            return f"swap control of {cards}"
        if isinstance(effect, Fight):
            return f"{cards} fight each other"
        if isinstance(effect, Redirect):
            return f"redirect the attack to {cards}"
        return effect.restated(self)

    def split_damage(self, pick: Pick) -> str:
        pool, most = pick.pool, "any number of" if pick.spread == t.LARGEST_FIELD else f"up to {pick.spread}"
        among = (
            self.noun(pool, True)
            if isinstance(pool, Cards)
            else "enemies"
            if OPPONENT in getattr(pool, "parts", ())
            else "targets"
        )
        self.said.setdefault("chosen", []).append(pick.slot)
        return f"deal {self.sized(pick.count)[0]} damage divided as you choose among {most} {among}"

    def select(self, effect: Select) -> str:
        pool = pool_of(effect.cards)
        if pool and pool.zone == t.DECK and isinstance(effect.cards, Pick) and not pool.within:
            found = replace(effect.cards, pool=replace(pool, zone=t.ANYWHERE, whose=EITHER))
            return f"search {self.zone(t.DECK, pool.whose)} for {self.subject(found)}"
        return f"choose {self.subject(effect.cards)}"

    def closed_text(self, subject: Subject, text: str) -> str:
        return text if isinstance(subject, Role) else self.shut(text)

    def move(self, effect: Move) -> str:
        pool = pool_of(effect.cards)
        theirs = pool is not None and effect.how in (SACRIFICE, DISCARD) and pool.whose != YOU and not pool.within
        if theirs and pool and getattr(effect.cards, "chooser", pool.whose) in (pool.whose, YOU):
            self.speaker = pool.whose
        cards = self.subject(effect.cards, "from" if effect.how >= DISCARD else "in") + self.source(effect.origin)
        self.speaker = YOU
        off_field = pool is not None and pool.zone != t.FIELD and pool.whose == YOU
        owner = "your" if off_field else "its owner's"
        deck = f"{owner} {self.zone_word(t.DECK)}"
        text = [
            f"destroy {cards}",
            f"sacrifice {cards}",
            f"discard {cards}",
            f"send {cards} to the {self.words.dump}",
            f"remove {cards} from the game",
            f"put {cards} into {owner} hand",
            f"put {cards} on top of {deck}",
            f"put {cards} on the bottom of {deck}",
            f"shuffle {cards} into {deck}",
        ][effect.how]
        if isinstance(effect.cards, Pick) and effect.cards.in_order:
            text += " in a random order" if effect.cards.random else " in any order"
        return self.verb(pool.whose, text) if theirs and pool else text

    def swap(self, effect: SwapStats) -> str:
        stat = self.words.stats[effect.stat]
        other = f" and {self.words.stats[effect.other_stat]}" if effect.other_stat >= 0 else ""
        return f"swap the {stat}{other} of {self.subject(effect.cards)} {self.duration(effect.duration, effect.cards)}"
