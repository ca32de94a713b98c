"""Restating one effect, from the wording that it declares.

A blank is one of the effect's fields, or of `Words.blanks`. After a colon comes how to write it:

    {cards:from}     a description says "from", not "in"; `closed` puts it in brackets, and `each` says "each of" too
    {who:whose}      "your"; any other word is a verb, which that player is told to do
    {amount:cards}   "2 cards"; also `health`, `energy` and `damage`, or `size` for a number alone
    {token:many}     in the plural
    {origin:from}    " from the Dump", or nothing
    {stat:stat}      the game's name for it; also `stage`
"""

from dataclasses import replace
from string import Formatter
from typing import Any

from ...engine import continuous, mechanics, terms as t
from ...engine.effects.base import pool_of, profile_of
from ...engine.effects.combat import Damage, MakeAttack
from ...engine.effects.lasting import Apply
from ...engine.effects.looking import Select
from ...engine.effects.moving import DISCARD, SACRIFICE, Deploy, Move
from ...engine.effects.players import DrawFound, Hurt
from ...engine.flow.choices import Pick, Top
from ...engine.queries import durations
from ...engine.queries.durations import Duration
from ...engine.queries.selectors import EITHER, THIS, YOU, AllBut, Cards, Ref, Role, Several, Who
from ...engine.state import Amount, Effect, Fixed, Printed, Subject, field_names
from ..lexer import plural
from ..resolve.results import is_player
from .nouns import is_enemies, is_many
from .predicates import ChangeWriter


class Blanks(Formatter):
    def __init__(self, writer: EffectWriter, effect: Effect) -> None:
        self.writer, self.effect = writer, effect

    def format_field(self, value: Any, how: str) -> str:
        writer, words = self.writer, self.writer.words
        if isinstance(value, Who) and how not in ("", "from", "closed", "each"):
            return writer.whose(value) if how == "whose" else how if value == YOU else writer.verb(value, how)
        if isinstance(value, Cards) and getattr(self.effect, "off_field", False):
            return "all " + writer.noun(value, True)
        if isinstance(value, Subject):
            text = writer.subject(value, "from" if how == "from" else "in")
            if how == "each" and isinstance(value, Cards):
                return writer.shut("each " + writer.noun(value, False))
            text = writer.shut(text) if how in ("closed", "each") and not isinstance(value, Role | Who | Ref) else text
            return "each of " + text if how == "each" and is_many(value) else text
        if isinstance(value, Amount):
            nouns = {"cards": ("card", "cards"), "health": words.health, "energy": words.energy, "damage": (how, how)}
            if how in nouns:
                return writer.measured(value, nouns[how])
            return writer.sized(value)[0] if how == "size" else writer.closed_value(value)
        if isinstance(value, Duration):
            if getattr(self.effect, "off_field", False) and value.span == durations.FOR_GOOD:
                return "permanently"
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
        if isinstance(effect, Move):
            return self.move(effect)
        if isinstance(effect, Hurt) and self.words.has(mechanics.SHIELDS):
            some = "{amount} of {who:whose} {healths}"
            any_number = "a number of {who:whose} {healths} equal to {amount}"
            return self.filled(effect, f"break {some if isinstance(effect.amount, Fixed) else any_number}")
        if isinstance(effect, Select) and isinstance(cards, Pick):
            self.selected += [] if is_player(cards) else [cards.slot]
            pool = pool_of(cards)
            if pool and pool.zone == t.DECK and not pool.within:
                found = replace(cards, pool=replace(pool, zone=t.ANYWHERE, whose=EITHER))
                return f"search {self.zone(t.DECK, pool.whose)} for {self.subject(found)}"
        if isinstance(cards, Top) and cards.until:
            zone = self.zone(t.DECK, cards.whose)
            return f"reveal cards from the top of {zone} until you reveal {self.kind(cards.until)}"
        if isinstance(effect, Damage) and isinstance(cards, Pick) and cards.spread:
            return self.split_damage(effect, cards)
        if isinstance(effect, Damage) and not isinstance(effect.amount, Fixed):
            deals = "deal" if effect.source == THIS else "{source} deals"
            return self.filled(effect, deals + " damage to {cards:closed} equal to {amount}")
        if isinstance(effect, Deploy) and cards is not None:
            wording = effect.profile().wording
            if effect.played and effect.who == YOU:
                wording = wording.replace(" onto {who:whose} field", "")
            return self.filled(effect, wording, owner=owners(cards))
        if isinstance(effect, DrawFound) and (pool := pool_of(effect.cards)) and pool.whose not in (YOU, EITHER):
            return self.verb(pool.whose, self.filled(effect, effect.profile().wording))
        if isinstance(effect, MakeAttack) and is_many(effect.cards):
            return self.filled(effect, effect.profile().wording.replace("attacks", "attack"))
        return self.filled(effect, profile_of(effect).wording)

    def filled(self, effect: Effect, wording: str, **more: str) -> str:
        fields = {name: getattr(effect, name) for name in field_names(effect)}
        blanks, values = Blanks(self, effect), self.words.blanks | fields | more
        for _, name, how, _ in blanks.parse(wording):
            if name == "cards" and not isinstance(
                values[name], str
            ):  # first, as the reader takes them: the other fields may refer to them
                values[name] = blanks.format_field(values[name], how or "")
        return blanks.vformat(wording, (), values)

    def token(self, token: Printed, many: bool) -> str:
        words = self.words
        parts = [trait for trait in token.traits if trait not in (t.TOKEN, words.unit_type)]
        parts = [x if x in words.traits else f"{words.trait} {x}" for x in parts]
        parts += [f"{name} {value}" for name, value in zip(words.stats, token.stats, strict=True)]
        parts += [x.keyword if x.keyword and not x.do else self.quoted(x) for x in token.abilities if not x.part_of]
        parts += dict.fromkeys(self.keyword(x.part_of[0]) for x in token.abilities if x.part_of)
        return f'"{token.name}" {"tokens" if many else "token"} ({", ".join(parts)})'

    def source(self, origin: int) -> str:
        if origin == t.REMOVED:
            return " from outside the game"
        return "" if origin == t.ANYWHERE else f" from the {self.zone_word(origin)}"

    def apply(self, effect: Apply, have: bool = False) -> str:
        text, span = self.changes(effect.cards, effect.changes, effect.off_field, have), effect.duration.span
        duration = self.duration(effect.duration, effect.cards)
        if effect.off_field and span == durations.FOR_GOOD:
            duration = "permanently"
        open_scope = span == durations.DURING_NEXT_TURN or effect.changes[-1].kind is continuous.EXTRA_ATTACKS
        if open_scope and len(effect.changes) > 1 and span != durations.FOR_GOOD:
            return self.shut(f"{duration}, {text}")  # at the end, it might be said of the last change alone
        return text if effect.changes[0].once and span == durations.FOR_GOOD else f"{text} {duration}"

    def split_damage(self, effect: Damage, pick: Pick) -> str:
        pool, most = pick.pool, "" if pick.spread == t.LARGEST_FIELD else f"up to {pick.spread} "
        among = self.noun(pool, True) if isinstance(pool, Cards) else self.subject(pool)
        if isinstance(pool, Several) and not isinstance(pool, AllBut):
            among = (
                "enemies"
                if is_enemies(pool)
                else f"{plural(self.words.unit)} and players"
                if pool == Several((Cards(), EITHER))
                else among
            )
        self.said.setdefault("chosen", []).append(pick.slot)
        deals = "deal" if effect.source == THIS else f"{self.subject(effect.source)} deals"
        how = "at random" if pick.random else "as you choose"
        return f"{deals} {self.sized(pick.count)[0]} damage divided {how} among {most}{among}"

    def move(self, effect: Move) -> str:
        pool = pool_of(effect.cards)
        theirs = pool is not None and effect.how in (SACRIFICE, DISCARD) and pool.whose != YOU and not pool.within
        if theirs and pool and getattr(effect.cards, "chooser", pool.whose) in (pool.whose, YOU):
            self.speaker = pool.whose
        cards = self.subject(effect.cards, "in" if effect.zone() == t.FIELD else "from")
        cards += "" if self.easy and isinstance(effect.cards, Ref) else self.source(effect.origin)
        self.speaker = YOU
        yours = pool is not None and pool.zone != t.FIELD and pool.whose == YOU and not pool.within
        owner, s = ("your", "") if yours else (owners(effect.cards), "s" if is_many(effect.cards) else "")
        text = self.filled(effect, effect.profile().wording, cards=cards, owner=owner, s=s)
        if isinstance(effect.cards, Pick) and effect.cards.in_order:
            text += " in a random order" if effect.cards.random else " in any order"
        return self.verb(pool.whose, text) if theirs and pool else text


def owners(cards: Subject) -> str:
    return "their owners'" if is_many(cards) else "its owner's"
