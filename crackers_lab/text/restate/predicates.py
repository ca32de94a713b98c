"""Restating lasting changes."""

import re
from dataclasses import replace

from ...engine import continuous, event_kinds as ev, mechanics, terms as t
from ...engine.effects.lasting import Apply
from ...engine.queries.durations import PERMANENT
from ...engine.queries.selectors import OPPONENT, THIS, YOU, Cards, Who
from ...engine.state import Ability, Amount, Change, Fixed, KeywordUse, Subject
from ..lexer import plural
from ..syntax import times
from .events import EventWriter
from .nouns import article, is_many

ONLY = {ev.BY_EFFECT: " by effects", ev.BY_RULE: " during the turn's own draw"}


def is_keyword_name(change: Change) -> bool:
    """Of the changes that give a set's own keyword, the one that speaks for all."""
    return change.kind is continuous.TRAIT and [use.name for use in change.part_of] == [change.word]


class ChangeWriter(EventWriter):
    def ability(self, ability: Ability) -> str:
        raise NotImplementedError

    def quoted(self, ability: Ability) -> str:
        """A token's name loses its quotation marks there, which would end the quotation."""
        text = type(self)(self.words, self.easy).ability(ability)
        return '"' + re.sub(r'"([^"]+)"(?= tokens? \()', r"\1", text) + '"'

    def keyword(self, use: KeywordUse) -> str:
        """A label is given with its text."""
        return f'"{use.said}"' if " - " in use.said else use.said

    def changes(self, subject: Subject, changes: tuple[Change, ...], unplayed: bool = False, have: bool = False) -> str:
        """The subject, and what is now so of it. With `have`, as an order: "have it get +1 attack"."""
        changes = tuple(change for change in changes if not change.part_of or is_keyword_name(change))
        if changes[0].kind is continuous.PRICE:
            return self.price(subject, changes[0])
        is_group = isinstance(subject, Cards) and not subject.within
        name = "all " + self.noun(subject, True) if isinstance(subject, Cards) and is_group else self.subject(subject)
        if changes[0].kind.stat == t.COST and len(changes) == 1 and unplayed:
            return f"{name} {self.conjugated(self.cost(changes[0]), is_many(subject))}"
        if changes[0].kind is continuous.DAMAGE_DEALT and isinstance(subject, Who):
            return f"{self.whose(subject)} spells {self.change(changes[0], subject)}"
        many = have or subject == YOU or is_many(subject)
        name = ("have " if have else "") + name
        said = " and ".join(self.conjugated(self.change(change, subject), many) for change in changes)
        return f"{name} " + re.sub(r"(gets? [+-]\d+ [\w ]+? and) gets? (?=[+-])", r"\1 ", said)

    def applied(self, name: str, effect: Apply, size: int, to_player: bool, many: bool = False) -> str:
        """One change as it fell on one card or player, with the size that it came to. `many`: the name is plural."""
        change, subject = effect.changes[0], OPPONENT if to_player else THIS
        if change.amount is not None or change.kind.stat >= 0:
            change = replace(change, amount=Fixed(size))
        if change.kind is continuous.PRICE:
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
        negative = amount.is_negative()
        text = self.closed_value(times(amount, -1) if negative else amount)
        return text if text[0] in "[0123456789" else f"[{text}]", negative

    def cost(self, change: Change) -> str:
        """ "cost 1 less", in the plural."""
        assert change.amount is not None
        negative = change.amount.is_negative()
        size = self.closed_value(times(change.amount, -1) if negative else change.amount)
        if change.kind.sets or change.word == continuous.OUTRIGHT:
            return f"cost {size}" if size.isdigit() else f"have a {self.words.stats[t.COST]} equal to {size}"
        way = "less" if negative else "more"
        text = f"cost {size} {way}" if size.isdigit() else f"cost {way} by {size}"
        return text + (f" (minimum {change.limit})" if change.limit >= 0 else "")

    def price(self, subject: Subject, change: Change) -> str:
        cost = self.cost(change)
        if not isinstance(change.cards, Cards):
            return f"{self.subject(change.cards or THIS)} {self.conjugated(cost, False)}"
        assert isinstance(subject, Who)
        if change.spare_uses:
            played = f"{self.noun(change.cards, True)} that {self.verb(subject, 'play')}"
            return f"the next {change.spare_uses + 1} {played} {cost}"
        if change.once:
            played = f"{self.noun(change.cards, False)} that {self.verb(subject, 'play')}"
            return f"the next {played} {self.conjugated(cost, False)}"
        return f"{self.noun(change.cards, True)} that {self.verb(subject, 'play')} {cost}"

    def change(self, change: Change, subject: Subject) -> str:
        """A predicate, in the plural."""
        if is_keyword_name(change):
            return f"have {self.keyword(change.part_of[0])}"
        if change.given:
            return f"have {self.quoted(Ability(ev.BY_CONTINUOUS, statics=(change.given,)))}"
        if change.kind.stat >= 0:
            return self.stat_change(change)
        words, cards = self.words, change.cards
        size, negative = self.sized(change.amount) if change.amount else ("", False)
        many, kind = size != "1", self.closed_kind(cards) if cards else ""
        described = isinstance(cards, Cards)
        blanks = {
            "size": size,
            "more": f"{size} {('less' if 'damage' in change.kind.wording else 'fewer') if negative else 'additional'}",
            "s": "s" if many else "",
            "health": words.health[many],
            "energy": words.energy[many],
            "in_refill": "during the Charge Stage",
            "in_income": "during the Regain step",
            "word": change.word or "sacrifices",
            "stage": words.stages.get(change.word, "next turn"),
            "ability": self.quoted(change.ability) if change.ability else "",
            "their": "your" if subject == YOU else "their",
            "cards": kind,
            "by_cards": kind and f" by {kind}",
            "to_cards": kind and f" to {kind}",
            "for_cards": kind and f" to play {kind}",
            "noun": self.shut(self.noun(cards, False)) if isinstance(cards, Cards) else words.unit,
            "nouns": self.noun(cards, many) if isinstance(cards, Cards) else "",
            "group": self.shut(self.subject(cards)) if cards and described else "this card",
            "means": self.means(change.means),
            "by": self.agent(change.means, cards),
            "by_side": self.agent(change.means, cards, side=True),
            "by_effects": ONLY.get(change.means, ""),
        }
        return self.wording(change).format_map(words.blanks | blanks).strip()

    def wording(self, change: Change) -> str:
        """The kind's own, unless the change is a form of it that English says otherwise."""
        kind = change.kind
        if kind is continuous.TRAIT and change.word in self.words.keywords:
            return "have {word}"
        if kind is continuous.LOSES_KEYWORD and not change.word:
            return "lose all keywords"
        if kind is continuous.REFILL_AT_MOST and change.amount == Fixed(0):
            return "can't regain {healths} {in_refill}"
        if kind is continuous.UNHURT and self.words.has(mechanics.SHIELDS):
            return "can't lose {healths}{by}"
        if kind is continuous.EXTRA_ATTACKS and change.limit >= 0:
            return f"can attack {change.limit} times each turn"
        if kind is continuous.GAIN_LIMIT and change.word == continuous.OF_HEALTH:
            return "can't regain more than {size} {healths} each turn"
        if kind is continuous.GAIN_LIMIT and change.means == ev.BY_RULE:
            return "can't gain more than {size} {energies} {in_income}"
        return kind.wording

    def stat_change(self, change: Change) -> str:
        assert change.amount is not None
        sets = change.kind.sets
        stat = self.words.stats[change.kind.stat]
        size, negative = self.sized(change.amount)
        if sets:
            return (
                f"have {article(stat)} of {size}"
                if size.isdigit()
                else f"have {stat} equal to {self.closed_value(change.amount)}"
            )
        bound = f" (minimum {change.limit})" if negative else f" (to a maximum of {change.limit} total)"
        limit = bound if change.limit >= 0 else ""
        if size.isdigit():
            return f"get {'-' if negative else '+'}{size} {stat}{limit}"
        amount = times(change.amount, -1) if negative else change.amount
        return f"{'lose' if negative else 'gain'} {stat} equal to {self.closed_value(amount)}{limit}"
