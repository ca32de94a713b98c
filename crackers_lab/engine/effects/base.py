"""What every effect declares, and the two kinds of subject: cards and players."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from .. import continuous, event_kinds as ev, terms as t
from ..flow import triggers
from ..flow.choices import Pick
from ..queries.amounts import ONE
from ..queries.selectors import YOU, Cards, Who, refers_to
from ..state import NO_CARDS, Amount, Effect, Event, Frame, Position, Subject, plus, stats

# In the bots' points.
CARD: Final = 70  # in a hand
UNIT: Final = 170  # on the field
SPARE_CARD: Final = 47  # the worst in a hand: two thirds of a card
CHOSEN_UNIT: Final = 127  # one that comes onto the field only if there is one to bring: three quarters
POINT: Final = 30  # of health or energy


@final
class Profile:
    """What an effect is, for the reader, the bots, the graph and the reports. None of them has a default for one."""

    def __init__(
        self,
        wording: str,  # its fields are the blanks; `text/restate/effects.py` says how each can be written
        topic: str,  # its heading in a set's charts, if it has one
        helps: int,  # HELPS, HARMS or DEPENDS: for its subject or, if it has none, for its own player
        worth: int,  # in the bots' points, for each card or each point of its amount
        emits: int,  # the kinds of event that it makes, less what the rules make of those
        touches: tuple[int, ...] = (),  # the zones whose cards it adds to or changes
        into: int = t.NOWHERE,  # the zone that its subject goes to; ANYWHERE if that depends
        needs: int = 0,  # mechanics
        cards_word: str = "affected",  # what later sentences call its cards: "the destroyed card"
        number_word: str = "",  # and the number that it came to, if they can use that
    ) -> None:
        self.wording, self.topic, self.cards_word, self.number_word = wording, topic, cards_word, number_word
        self.helps, self.worth, self.emits, self.needs = helps, worth, emits, needs
        self.touches, self.into = touches, into


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class BasicEffect(Effect):
    """An effect that does something itself, where those of `compound.py` only arrange others."""

    @abstractmethod
    def profile(self) -> Profile:
        raise NotImplementedError


def profile_of(effect: Effect) -> Profile:
    assert isinstance(effect, BasicEffect), f"{type(effect).__name__} must be taken apart, or declare a profile"
    return effect.profile()


@dataclass(frozen=True)
class CardEffect(BasicEffect):
    cards: Subject

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self)

    def required(self, p: Position, f: Frame) -> int:
        return self.cards.required(p, f)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return self.cards.available(p, f, self, in_full)

    def zone(self) -> int:
        """Where its cards must be."""
        return t.ANYWHERE

    def reached(self, p: Position, f: Frame) -> vec[i64]:
        """Those of its cards that it can act on now."""
        found = NO_CARDS
        for card in self.cards.find(p, f):
            if self.accepts(p, f, card) and not (card in f.stale and refers_to(self.cards, p, f, card)):
                if card == f.source:
                    if f.means != ev.BY_SUMMON:  # "discard your hand" spares the card being summoned
                        found = plus(found, card)
                elif not stats.guarded(p, continuous.UNAFFECTED, card, f.means, f.source):
                    found = plus(found, card)
        return found


@dataclass(frozen=True)
class FieldEffect(CardEffect):
    def zone(self) -> int:
        return t.FIELD

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD


def pool_of(subject: Subject) -> Cards | None:
    """The description behind a group or a choice, if it has just one."""
    pool = subject.pool if isinstance(subject, Pick) else subject
    return pool if isinstance(pool, Cards) else None


def note_no_room(p: Position, f: Frame, seat: i64, name: str = "") -> None:
    if p.stepwise:
        e = Event(ev.NO_ROOM, seat, t.NOBODY, 1, p, f)
        e.word = name
        triggers.record(p, e)


@dataclass(frozen=True)
class PlayerEffect(BasicEffect):
    """Something done to one player. Text about each player is read as a ForEach of these."""

    amount: Amount = ONE
    who: Who = YOU

    def apply(self, p: Position, f: Frame) -> None:
        seat = self.who.seat(p, f)
        if seat == t.NOBODY:
            f.result(NO_CARDS, 0)
        else:
            self.act_on(p, f, seat, max(0, self.amount.value(p, f)))

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        raise NotImplementedError

    def adds_up(self) -> bool:
        """Whether doing it twice is doing it once with twice the amount."""
        return "{amount" in self.profile().wording and self.profile().helps != t.DEPENDS

    def covered_by(self, p: Position, f: Frame, stock: vec[i64]) -> bool:
        seat = self.who.seat(p, f)
        return seat != t.NOBODY and int(stock[seat]) >= self.amount.value(p, f)
