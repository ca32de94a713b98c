"""What "it", "they" and "that many" stand for.

A line's cards, players and numbers are noted as it speaks of them. A pronoun says what it needs, and the one that meets
the need is meant. If two do, the line is refused, and both are shown. Nothing is chosen for being nearer or likelier.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from ...engine import event_kinds as ev, terms as t
from ...engine.queries import selectors
from ...engine.queries.amounts import Count, EventAmount
from ...engine.queries.qualities import Named, Trait
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Controller, KeptPlayer, Role, Who
from ...engine.state import Amount, Subject, Test
from ..lexer import ORDINALS
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..syntax import OWN, Bare, Pronoun, ThatMany, They

EVENT_CARD, EVENT_OTHER = Role(selectors.EVENT_CARD), Role(selectors.EVENT_OTHER)
EVERY_ZONE = frozenset(range(t.ANYWHERE))
FIELD_ONLY = frozenset({t.FIELD})
UNPLAYED = frozenset({t.HAND, t.DECK})
# A word that no step has, and those that are near enough to it.
NEAR_ENOUGH = {
    "placed": ("created", "played"),
    "created": ("placed",),
    "played": ("placed",),
    "target": ("chosen",),
    "sent": ("discarded", "moved"),
    "discarded": ("sent",),
    "revealed": ("viewed",),
}
SHOWING_WORDS = (("revealed", "viewed"), ("drawn", "sent"))  # what "the rest" can be of, if none is of the first


class Origin(IntEnum):
    """Where in its line a card is spoken of."""

    UNSAID = 0  # this card, which any text may call "it"
    IMPLIED = 1  # the attacker, in "when you are attacked"
    TRIGGER = 2
    CONDITION = 3
    COST = 4
    STEP = 5


@dataclass(eq=False)
class Referent:
    """A card, or some cards, that a pronoun could stand for."""

    subject: Subject
    origin: Origin
    name: str  # how to say it without doubt
    zone: int = t.ANYWHERE
    whose: Who = EITHER
    plural: bool | None = False
    traits: frozenset[str] = frozenset()
    is_unit: bool = True  # known to be one, and not just "a card"
    step: int = 0  # the last that spoke of it
    at_risk: bool = False  # something has happened that could have killed it
    any_one: bool = False  # "if you control a Beast" may be true of several
    is_awaited: bool = False  # it was chosen, and the text has yet to say what for
    apart: bool = False  # it belongs to another mode or branch, so only its word finds it


@dataclass(frozen=True)
class Deed:
    """What was done to some cards, by which they can be named: "the destroyed card"."""

    word: str
    cards: Subject  # those that it was really done to
    referent: Referent
    doer: Who = YOU
    in_trigger: bool = False
    outright: bool = True  # the text has the word itself; "destroy a card" only implies "chosen"


@dataclass(frozen=True)
class Number:
    amount: Amount
    word: str
    stated: bool  # the text gives it, so that "that many" would be an odd way to say it
    summed: bool = False  # over several cards or players


@dataclass(frozen=True)
class Need:
    """What a verb requires of the card that its pronoun stands for."""

    zones: frozenset[int] = EVERY_ZONE
    unit: bool = False
    at_risk: bool = False  # "if it dies"
    lasting: bool = False  # it goes to a hand or Deck, where a token from the field would vanish
    only_read: bool = False  # nothing is done to it
    group: bool = False  # "one of them"
    side: bool = False  # "its controller", which is not said of a card that is known to be yours
    changed: bool = False  # "it gets", which is mostly said of cards on the field
    other_than: Subject | None = None  # the verb's own subject
    compared_with: Subject | None = None  # the card that gains "its Power"


NO_NEED = Need(only_read=True)


@dataclass
class Discourse:
    """All that a line has spoken of so far."""

    unit_type: str
    this: Referent
    cards: list[Referent] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    players: list[Who] = field(default_factory=list)  # those named, other than you; EITHER for "each player"
    triggering_player: Who | None = None  # whose card set off the trigger, if it may be either's
    trigger: int = 0  # the kinds of event being answered
    would: bool = False
    by_effect: bool = False  # only an effect can bring the event about
    in_battle: bool = False
    speaks_of_both: bool = False  # "each player" or "players" stands somewhere in the ability, perhaps further on
    steps: int = 0

    def referent_of(self, subject: Subject) -> Referent | None:
        if subject == THIS:
            return self.this
        found = [x for x in self.cards if x.subject == subject] + [x.referent for x in self.deeds if x.cards == subject]
        return found[-1] if found else None

    def zone(self, subject: Subject) -> int:
        referent = self.referent_of(subject)
        return t.ANYWHERE if referent is None else referent.zone

    def name_this(self, origin: Origin) -> None:
        self.this.origin = max(self.this.origin, origin)
        if origin >= Origin.COST:
            self.this.step = self.steps + 1

    def name_source(self) -> None:
        """After "negate the effect", "that card" may be the effect's own card, or the one that it threatened."""
        if not self.trigger & ev.USE and self.referent_of(EVENT_OTHER) is None:
            self.cards.append(Referent(EVENT_OTHER, Origin.IMPLIED, "the card responsible"))
        for x in self.cards:
            if x.subject == EVENT_OTHER:
                x.origin = Origin.TRIGGER

    def name_player(self, who: Who) -> None:
        card = self.referent_of(who.of) if isinstance(who, Controller) and not who.owner else None
        who = card.whose if card and card.whose in (YOU, OPPONENT) else who
        if who != YOU and who not in self.players:
            self.players.append(who)

    # Cards

    def card(self, pronoun: Pronoun, need: Need) -> Subject:
        if pronoun.word == "triggering":
            if not self.trigger:
                raise Mismatch("Nothing triggers this ability, so there is no triggering card.")
            return EVENT_CARD
        if pronoun.word:
            deed = self.deed(pronoun)
            deed.referent.is_awaited = False
            return deed.cards
        agreeing = [x for x in (self.this, *self.cards) if not x.apart and self.agrees(x, pronoun, need)]
        candidates = self.narrowed([x for x in agreeing if self.meets(x, need)], pronoun, need)
        if len(candidates) > 1:
            word = '"That card"' if pronoun.pointing else '"They"' if pronoun.plural else '"It"'
            raise once_guessed(two_meanings(word, *(x.name for x in candidates)))
        if candidates and candidates[0].origin == Origin.IMPLIED:
            self.refuse_to_fall_back(
                [x for x in agreeing if x.origin == Origin.TRIGGER and x is not self.this], False, need
            )
        if not candidates or (candidates[0] is self.this and not pronoun.personal):
            self.refuse_to_fall_back(agreeing, bool(candidates), need)
        if not candidates:
            raise Mismatch("Nothing earlier in the line fits this reference. Name the card that you mean.")
        found = candidates[0]
        if pronoun.beside_this and found is not self.this:
            raise once_guessed(two_meanings('"Its"', "this card's", f"that of {found.name}"))
        if pronoun.unsaid and found.origin == Origin.IMPLIED:
            raise once_guessed(two_meanings('"The same"', "the same as this card", f"the same as {found.name}"))
        found.is_awaited = False
        if found.any_one:
            raise once_guessed(f"There may be several of {found.name}.")
        if self.trigger & ev.USE and found.subject == EVENT_CARD and not pronoun.pointing:
            if need.zones != FIELD_ONLY and not need.side and not need.changed:
                raise Refusal(
                    'Here "it" could be the effect, which can only be negated. For its card, write "that card".'
                )
        return found.subject

    def agrees(self, x: Referent, pronoun: Pronoun, need: Need) -> bool:
        """Whether the words of the pronoun suit it."""
        if x is self.this and (pronoun.pointing or need.group or (need.side and x.origin == Origin.UNSAID)):
            return False
        if (need.group and x.plural is False) or (
            None not in (pronoun.plural, x.plural) and pronoun.plural != x.plural
        ):
            return False
        if pronoun.kind.whose in (YOU, OPPONENT) and x.whose not in (pronoun.kind.whose, EITHER):
            return False
        traits = traits_of(pronoun.kind.tests)
        if self.unit_type in traits and t.SPELL in x.traits:
            return False
        return x.subject != need.other_than and traits - {self.unit_type} <= x.traits

    def meets(self, x: Referent, need: Need) -> bool:
        """Whether the verb could apply to it."""
        if (need.at_risk and not x.at_risk) or ((need.unit or need.at_risk) and t.SPELL in x.traits):
            return False
        if need.lasting and x.zone == t.FIELD and t.TOKEN in x.traits and x.origin == Origin.STEP:
            return False
        return x.zone == t.ANYWHERE or x.zone in need.zones

    def narrowed(self, found: list[Referent], pronoun: Pronoun, need: Need) -> list[Referent]:
        """Each of these constraints holds if any card meets it."""
        own = [x for x in found if x.origin == Origin.STEP and x is not self.this]
        takes_over = any(x.zone == t.FIELD or not need.changed for x in own)
        constraints: list[Callable[[Referent], bool]] = [
            lambda x: not pronoun.personal or x is self.this,
            lambda x: x.is_awaited,
            lambda x: not pronoun.pointing or Bare() in pronoun.kind.tests or x.is_unit or not self.unit_type,
            lambda x: not need.side or x.whose != YOU,
            # Once the effect has brought in a card of its own, "it" is not this card, nor one that paid for it.
            lambda x: x.origin != Origin.COST or not own or need.only_read,
            lambda x: x is not self.this or x.origin == Origin.STEP or not takes_over,
            lambda x: x.origin > Origin.IMPLIED or (x is self.this and any(y.any_one for y in found)),
            lambda x: x.origin > Origin.UNSAID or any(y.any_one for y in found),
            lambda x: x.subject != need.compared_with,
            lambda x: t.FIELD in need.zones or x.subject != EVENT_OTHER or self.trigger & ~ev.DEPARTURES != 0,
        ]
        for constraint in constraints:
            found = [x for x in found if constraint(x)] or found
        return found

    def refuse_to_fall_back(self, agreeing: list[Referent], this_fits: bool, need: Need) -> None:
        """A card that the verb cannot apply to is still what "it" would mean, if it came after this card."""
        unsaid = self.this.origin == Origin.UNSAID
        for x in reversed(agreeing):
            later = x.origin == Origin.STEP and x.step > self.this.step
            named = unsaid and x.origin in (Origin.TRIGGER, Origin.COST)
            if x is not self.this and not self.meets(x, need) and (later or named or not this_fits):
                if need.at_risk and not this_fits:
                    raise Mismatch("Nothing has happened to that card yet.")
                advice = 'If you mean this card, write "this card".'
                raise once_guessed(f'"It" would be {x.name}, to which that cannot be done by then. {advice}')
        if not this_fits and self.this in agreeing:
            if need.at_risk:
                raise Mismatch("Nothing has happened to this card yet.")
            raise Refusal('"It" would be this card, and that cannot be done to it where it is by then.')

    def deeds_called(self, pronoun: Pronoun) -> list[Deed]:
        word, doer = pronoun.word, pronoun.doer
        groups = SHOWING_WORDS if word == "shown" else [(x,) for x in (word, *NEAR_ENOUGH.get(word, ()))]
        for words in groups:
            found = [x for x in self.deeds if x.word in words and (doer is None or x.doer in (doer, EITHER))]
            if word == "shown":
                found = [x for x in found if x.referent.plural is not False and not x.in_trigger]
            if found:
                return found
        return []

    def deed(self, pronoun: Pronoun) -> Deed:
        found = self.deeds_called(pronoun)
        word = "looked at" if pronoun.word == "shown" else pronoun.word
        if pronoun.nth:
            found = [x for x in found if not x.in_trigger][pronoun.nth - 1 : pronoun.nth]
        elif pronoun.every:
            found = [x for x in found if not x.in_trigger] or found
        if not found:
            raise Mismatch(f"No card has been {word} earlier in this line. Say which zone the card is in.")
        traits = traits_of(pronoun.kind.tests) - {self.unit_type}
        if traits:
            found = [x for x in found if traits <= x.referent.traits]
            if not found:
                raise Mismatch(f"No such card has been {word} earlier in this line.")
        found = [x for x in found if x.outright] or found
        if pronoun.plural:
            found = [x for x in found if x.referent.plural is not False] or found
        if any(x.referent is not found[0].referent for x in found):
            word = found[0].word
            first = "the triggering card" if found[0].in_trigger else f"the first {word} card"
            second = f"the {'first' if found[0].in_trigger else 'second'} {word} card"
            raise once_guessed(two_meanings(f'"The {word} card"', first, second))
        return found[-1]

    def others(self, zone: int, whose: Who) -> list[Subject]:
        """What "another" is other than: the cards of the line that it could be mistaken for, or else this card."""

        def could_be(x: Referent) -> bool:
            same_side = EITHER in (whose, x.whose) or whose == x.whose
            wounded = zone == t.FIELD and x.zone == t.ANYWHERE and x.is_unit
            return same_side and (x.zone == zone or wounded) and x.origin > Origin.IMPLIED and not x.any_one

        if any(x.subject == OWN and x.zone == zone for x in self.cards):  # "each gets +1 for each other ..."
            return [OWN]
        named = [x for x in self.cards if could_be(x) and not x.apart and x.subject != OWN]
        this_too = self.this.origin != Origin.UNSAID or self.trigger & (ev.PLAY | ev.ENTER)
        if (
            this_too
            and could_be(replace(self.this, origin=Origin.STEP))
            and not any(x.subject == EVENT_CARD for x in named)
        ):
            if any(x.origin == Origin.STEP for x in named) and self.this.origin < Origin.STEP:
                raise once_guessed(two_meanings('"Other"', "other than this card", f"other than {named[-1].name}"))
            named.append(self.this)
        own = [x for x in named if x.origin == Origin.STEP]
        if not own and any(x.subject == EVENT_CARD for x in named) and could_be(replace(self.this, origin=Origin.STEP)):
            raise once_guessed(two_meanings('"Other"', "other than this card", f"other than {named[-1].name}"))
        if not named and whose == OPPONENT:  # "when this attacks, ... other enemy creatures"
            named = [x for x in self.cards if x.origin == Origin.IMPLIED and (x.zone, x.whose) == (zone, whose)]
        return [x.subject for x in own or named] or [THIS]

    # Players and numbers

    def player(self, they: They) -> Who:
        named = [x for x in self.players if x != OPPONENT] if they.pointing else []
        candidates = named or self.players
        if EITHER in candidates or (self.speaks_of_both and not candidates):
            raise once_guessed('"They" could be either player here. Start the sentence with "each player".')
        if not candidates and they.personal:
            raise Mismatch('Say who: "you" or "your opponent".')
        if not candidates:
            either_side = [x for x in self.cards if x.origin == Origin.STEP and x.whose == EITHER and not x.apart]
            candidates = [*(Controller(x.subject) for x in either_side), self.triggering_player or OPPONENT]
        if len(candidates) > 1:
            raise two_meanings('"They" or "that player"', *map(player_name, candidates))
        return candidates[0]

    def number(self, wanted: ThatMany) -> Amount:
        found = [x for x in self.numbers if x.word == wanted.word or not wanted.word]
        if wanted.nth:
            found = [x for x in found if x.amount != EventAmount()][wanted.nth - 1 : wanted.nth]
        elif not wanted.word:
            found = [x for x in found if not x.stated] or found
        if not found:
            raise Mismatch("No number earlier in the line fits this reference.")
        if len(found) > 1:
            raise once_guessed(two_meanings('"That many"', *(number_name(x, found) for x in found)))
        if found[0].summed and found[0].stated and not wanted.word:
            raise once_guessed(
                two_meanings('"That much"', "the number itself", f"the total: {number_name(found[0], found)}")
            )
        return found[0].amount


def traits_of(tests: Sequence[Test]) -> frozenset[str]:
    words = [test.word for test in tests if isinstance(test, Trait)]
    return frozenset(words + [test.name for test in tests if isinstance(test, Named)])


def player_name(who: Who) -> str:
    if isinstance(who, Controller):
        return "its owner" if who.owner else "its controller"
    return "your opponent" if who == OPPONENT else "the chosen player" if isinstance(who, KeptPlayer) else "that player"


def number_name(number: Number, among: list[Number]) -> str:
    if isinstance(number.amount, Count):
        return f"the number of cards {getattr(number.amount.cards.within, 'word', '')} this way"
    if number.amount == EventAmount():
        return "the triggering amount"
    alike = [x for x in among if x.word == number.word and x.amount != EventAmount()]
    ordinal = ORDINALS[min(alike.index(number) + 1, len(ORDINALS) - 1)] if len(alike) > 1 else ""
    return f"the {ordinal}amount {number.word}"
