"""Restating one effect, from the wording that it declares.

A blank is one of the effect's fields, or of `Words.blanks`. After a colon comes how to write it:

    {cards:from}     a description says "from", not "in"; `closed` puts it in brackets
    {who:whose}      "your"; any other word is a verb, which that player is told to do
    {amount:cards}   "2 cards"; also `health`, `energy` and `damage`, or `size` for a number alone
    {token:many}     in the plural
    {origin:from}    " from the Dump", or nothing
    {stat:stat}      the game's name for it; also `stage`
"""

from __future__ import annotations

from dataclasses import replace
from string import Formatter
from typing import Any

from ...engine import continuous, mechanics, terms as t
from ...engine.effects.base import pool_of, profile_of
from ...engine.effects.lasting import Apply
from ...engine.effects.looking import Select
from ...engine.effects.moving import DISCARD, SACRIFICE, Move
from ...engine.effects.players import Hurt
from ...engine.flow.choices import Pick, Top
from ...engine.queries import durations
from ...engine.queries.durations import Duration
from ...engine.queries.selectors import EITHER, OPPONENT, YOU, Cards, Role, Who
from ...engine.state import Amount, Effect, Fixed, Printed, Subject, field_names
from .predicates import ChangeWriter


class Blanks(Formatter):
    def __init__(self, writer: EffectWriter, effect: Effect) -> None:
        self.writer, self.effect = writer, effect

    def format_field(self, value: Any, how: str) -> str:
        writer, words = self.writer, self.writer.words
        if isinstance(value, Who) and how not in ("", "from", "closed"):
            return writer.whose(value) if how == "whose" else how if value == YOU else writer.verb(value, how)
        if isinstance(value, Subject):
            text = writer.subject(value, "from" if how == "from" else "in")
            return writer.shut(text) if how == "closed" and not isinstance(value, Role) else text
        if isinstance(value, Amount):
            nouns = {"cards": ("card", "cards"), "health": words.health, "energy": words.energy, "damage": (how, how)}
            if how in nouns:
                return writer.measured(value, nouns[how])
            return writer.sized(value)[0] if how == "size" else writer.closed_value(value)
        if isinstance(value, Duration):
            return writer.duration(value, getattr(self.effect, "cards", None))
        if isinstance(value, Printed):
            return writer.token(value, how == "many")
        if isinstance(value, int) and how:
            return words.stats[value] if how == "stat" else writer.source(value)
        return words.stages.get(value, "stage") if how == "stage" else str(value)


class EffectWriter(ChangeWriter):
    def effect(self, effect: Effect) -> str:
        """The declared wording, but for the shapes that English says in a way of their own."""
        cards = getattr(effect, "cards", None)
        if isinstance(effect, Apply):
            return self.apply(effect)
        if isinstance(effect, Move):
            return self.move(effect)
        if isinstance(effect, Hurt) and self.words.has(mechanics.SHIELDS):
            some = "{amount} of {who:whose} {healths}"
            any_number = "a number of {who:whose} {healths} equal to {amount}"
            return self.filled(effect, f"break {some if isinstance(effect.amount, Fixed) else any_number}")
        if isinstance(effect, Select) and isinstance(cards, Pick):
            pool = pool_of(cards)
            if pool and pool.zone == t.DECK and not pool.within:
                found = replace(cards, pool=replace(pool, zone=t.ANYWHERE, whose=EITHER))
                return f"search {self.zone(t.DECK, pool.whose)} for {self.subject(found)}"
        if isinstance(cards, Top) and cards.until:
            zone = self.zone(t.DECK, cards.whose)
            return f"reveal cards from the top of {zone} until you reveal {self.kind(cards.until)}"
        if isinstance(cards, Pick) and cards.spread:
            return self.split_damage(cards)
        return self.filled(effect, profile_of(effect).wording)

    def filled(self, effect: Effect, wording: str, **more: str) -> str:
        fields = {name: getattr(effect, name) for name in field_names(effect)}
        blanks, values = Blanks(self, effect), self.words.blanks | fields | more
        for _, name, how, _ in blanks.parse(wording):
            if name == "cards":  # first, as the reader takes them: the other fields may refer to them
                values[name] = blanks.format_field(values[name], how or "")
        return blanks.vformat(wording, (), values)

    def token(self, token: Printed, many: bool) -> str:
        words = self.words
        parts = [trait for trait in token.traits if trait not in (t.TOKEN, words.unit_type)]
        parts = [x if x in words.traits else f"{words.trait} {x}" for x in parts]
        parts += [f"{name} {value}" for name, value in zip(words.stats, token.stats, strict=True)]
        parts += [x.keyword if x.keyword and not x.do else self.quoted(x) for x in token.abilities]
        return f'"{token.name}" {"tokens" if many else "token"} ({", ".join(parts)})'

    def source(self, origin: int) -> str:
        if origin == t.REMOVED:
            return " from outside the game"
        return "" if origin == t.ANYWHERE else f" from the {self.zone_word(origin)}"

    def apply(self, effect: Apply) -> str:
        text, span = self.changes(effect.cards, effect.changes), effect.duration.span
        duration = self.duration(effect.duration, effect.cards)
        open_scope = span == durations.DURING_NEXT_TURN or effect.changes[-1].kind is continuous.EXTRA_ATTACKS
        if open_scope and len(effect.changes) > 1 and span != durations.FOR_GOOD:
            return f"[{duration}, {text}]"  # at the end, it might be said of the last change alone
        return text if effect.changes[0].once and span == durations.FOR_GOOD else f"{text} {duration}"

    def split_damage(self, pick: Pick) -> str:
        pool, most = pick.pool, "any number of" if pick.spread == t.LARGEST_FIELD else f"up to {pick.spread}"
        anything = "enemies" if OPPONENT in getattr(pool, "parts", ()) else "targets"
        among = self.noun(pool, True) if isinstance(pool, Cards) else anything
        self.said.setdefault("chosen", []).append(pick.slot)
        return f"deal {self.sized(pick.count)[0]} damage divided as you choose among {most} {among}"

    def move(self, effect: Move) -> str:
        pool = pool_of(effect.cards)
        theirs = pool is not None and effect.how in (SACRIFICE, DISCARD) and pool.whose != YOU and not pool.within
        if theirs and pool and getattr(effect.cards, "chooser", pool.whose) in (pool.whose, YOU):
            self.speaker = pool.whose
        cards = self.subject(effect.cards, "in" if effect.zone() == t.FIELD else "from") + self.source(effect.origin)
        self.speaker = YOU
        off_field = pool is not None and pool.zone != t.FIELD and pool.whose == YOU
        text = self.filled(effect, effect.profile().wording, cards=cards, owner="your" if off_field else "its owner's")
        if isinstance(effect.cards, Pick) and effect.cards.in_order:
            text += " in a random order" if effect.cards.random else " in any order"
        return self.verb(pool.whose, text) if theirs and pool else text
