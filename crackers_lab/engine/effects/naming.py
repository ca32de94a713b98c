"""Naming a card, a kind of card or a number, and asking later whether a card is what was named."""

from dataclasses import dataclass
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow import triggers
from ..queries.selectors import YOU, Who
from ..state import NO_CARDS, Event, Frame, Position, Printed, Test, stats
from .base import BasicEffect, Profile

CARD_NAME: Final = 0
TRAIT: Final = 1
NUMBER: Final = 2
SMALL_NUMBERS: Final = 10  # on offer whatever the cards' stats


def words_on_offer(p: Position, what: int) -> list[str]:
    """The names or the traits in the two deck lists, which both players know (B1)."""
    faces = p.table.faces[t.FIRST_CARD :]
    if what == CARD_NAME:
        return sorted({face.name for face in faces})
    return sorted({trait for face in faces for trait in face.traits if trait not in p.rules.labels})


@dataclass(frozen=True)
class Declare(BasicEffect):
    """Its result is the number, or the word's place among those on offer."""

    what: int
    who: Who = YOU
    most: int = -1  # of a number, if the text limits it

    def profile(self) -> Profile:
        wording = {CARD_NAME: "{who:name} a card", TRAIT: "{who:name} a {words.trait}"}.get(self.what)
        if wording is None:
            wording = "{who:name} a number" + ("" if self.most < 0 else " up to {most}")
        return Profile(wording, "", t.DEPENDS, 0, ev.NOTE, number_word="named" if self.what == NUMBER else "")

    def numbers(self, p: Position) -> list[int]:
        """The small ones, and each that is a stat of some card in the game."""
        numbers = set(range(SMALL_NUMBERS + 1))
        for which in range(3):
            numbers |= {int(face.stat(which)) for face in p.table.faces}
            numbers |= {stats.stat(p, card, which) for seat in range(2) for card in p.pile(t.FIELD, seat)}
        return sorted([number for number in numbers if self.most < 0 or number <= self.most])

    def labels(self, p: Position) -> list[str]:
        return [str(number) for number in self.numbers(p)] if self.what == NUMBER else words_on_offer(p, self.what)

    def result_of(self, p: Position, option: int) -> int:
        return self.numbers(p)[option] if self.what == NUMBER else option

    def run(self, p: Position, f: Frame) -> None:
        answer, seat, labels = f.take_answer(), self.who.seat(p, f), self.labels(p)
        if seat == t.NOBODY or not labels:
            f.result(NO_CARDS, 0)
        elif answer == t.NO_ACTION and len(labels) > 1:
            p.ask(seat, vec[i64]([t.action(t.MODE, 0, at) for at in range(len(labels))]), self)
        else:
            option = 0 if answer == t.NO_ACTION else int(t.argument_of(answer))
            if p.notices(ev.NOTE):
                e = Event(ev.NOTE, seat, t.NOBODY, 1, p, f)
                e.word, e.node = "{player} names {name}.", Printed(labels[option])
                triggers.record(p, e)
            f.number, f.did = self.result_of(p, option), True


@dataclass(frozen=True)
class AsDeclared(Test):
    """It has the name or the trait that was named."""

    what: int
    slot: int

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        kept = f.recall(self.slot)
        if kept is None or not kept.done:
            return False
        word = words_on_offer(p, self.what)[kept.number]
        return p.face[card].name == word if self.what == CARD_NAME else stats.has_trait(p, card, word, as_was)
