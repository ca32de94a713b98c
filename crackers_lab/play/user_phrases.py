"""A designer's own phrase: a Python function that looks at the table and says, in card text, what happens."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import event_kinds as ev, terms as t
from ..engine.effects.base import BasicEffect, Profile
from ..engine.effects.looking import Select
from ..engine.flow.choices import Pick, Together
from ..engine.queries.selectors import Ref
from ..engine.state import NO_CARDS, Amount, Effect, Fixed, Frame, Position, Subject, Table, chained, rewrite
from ..errors import CardTextError, LabError
from ..games.spec import GameSpec
from ..text import added_rules, reader, syntax
from ..text.lexer import words_of
from ..text.lexicon import Words
from ..text.parser import Rule
from .views import View, card_view

BLANK = re.compile(r"\{(\w*)\}")
MARKS = {"(": "LP", ")": "RP", "[": "LB", "]": "RB"}


@dataclass(frozen=True, eq=False)
class Phrase:
    pattern: str
    like: str
    function: Callable[..., str | None]
    traits: tuple[str, ...]
    game: GameSpec

    def effects(self, text: str) -> tuple[Effect, ...]:
        try:
            return reader.read_fragment(text, self.game.words, self.traits, "{cards}" in self.pattern)
        except CardTextError as error:
            raise LabError(f'The phrase "{self.pattern}" gave text that cannot be read. {error}') from None


@dataclass(frozen=True)
class OwnEffect(BasicEffect):
    phrase: Phrase
    number: Amount | None = None
    cards: Subject | None = None

    def apply(self, p: Position, f: Frame) -> None:
        game, cards = self.phrase.game, self.cards.find(p, f) if self.cards else NO_CARDS
        given: dict[str, Any] = {"number": self.number.value(p, f)} if self.number else {}
        if self.cards:
            given["cards"] = [card_view(game, p, card) for card in cards]
        text = self.phrase.function(View(game, p.copy(), you=f.player), **given)
        if not isinstance(text, str | None):
            raise LabError(f'The phrase "{self.phrase.pattern}" must return card text or None, not {text!r}.')
        if text:
            inner = p.call_within(f, f.source, f.means, chained(self.phrase.effects(text)))
            inner.event = f.event
            inner.keep(0, cards, len(cards))
        f.result(cards, int(bool(text)))

    def note_needs(self, table: Table) -> None:
        """It may do anything."""
        table.watched = table.remembered = table.heard_off_field = table.replaced = ev.EVERYTHING
        table.has_zero_defense = True

    def stand_in(self) -> tuple[Effect, ...]:
        number = self.number.number if isinstance(self.number, Fixed) else 1
        like = self.phrase.effects(self.phrase.like.replace("{number}", str(number)).replace("{cards}", "it"))
        return rewrite(
            like, lambda node: self.cards if self.cards and isinstance(node, Ref) and node.slot == 0 else node
        )

    def profile(self) -> Profile:
        """The bots and the graph go by `stand_in`."""
        return Profile(self.phrase.pattern.replace("{number}", "{number:size}"), "", t.DEPENDS, 0, 0, (t.FIELD,))


def add_phrase(
    pattern: str, like: str, function: Callable[..., str | None], games: Sequence[GameSpec], traits: Sequence[str]
) -> None:
    blanks = BLANK.findall(pattern)
    if set(blanks) - {"number", "cards"} or len(set(blanks)) < len(blanks):
        raise LabError("A phrase can have one {number} and one {cards}, and no other blanks.")
    parts = []
    for at, piece in enumerate(BLANK.split(pattern)):
        words = [MARKS.get(word, word + ("~" if word.isalpha() else "")) for word in words_of(piece)]
        if at % 2 == 0 and any(not re.fullmatch(r"[\w',/+-]+~?", word) for word in words):
            raise LabError("Write a phrase in words, with no full stop or other special marks.")
        parts += [{"number": "{number:count}", "cards": "{cards}"}[piece]] if at % 2 else words
    if not parts or parts[0].startswith("{"):
        raise LabError('A phrase starts with a word, as in "rally {cards}".')
    usable, faults = {}, []
    for game in games:
        phrase = Phrase(pattern, like, function, tuple(traits), game)
        try:
            OwnEffect(phrase).stand_in()
            usable[game.name] = phrase
        except LabError as error:
            faults.append(error)
    if not usable:
        raise faults[0]

    def rules(words: Words) -> list[Rule]:
        def build(number: Amount | None = None, cards: Subject | None = None) -> tuple[Effect, ...]:
            if isinstance(cards, Pick | Together):
                return Select(cards), OwnEffect(usable[words.game], number, syntax.THE_CHOICE)
            return (OwnEffect(usable[words.game], number, cards),)

        return [Rule("clause", " ".join(parts), build)] if words.game in usable else []

    added_rules.register(pattern, rules)
