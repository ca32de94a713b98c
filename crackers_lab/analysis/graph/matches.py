"""Which of a set's cards and tokens a description could ever mean, as bit masks.

Bit 0 is a player. Each printed face then has two bits: itself as a card, and itself as a token.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ...cards.checks import tokens_in
from ...cards.matching import verdict
from ...engine import continuous, terms as t
from ...engine.queries import qualities
from ...engine.queries.qualities import HasAbility, Non, OneOf, StatIs, Trait
from ...engine.state import Effect, Printed, Test, walk

PLAYER = 1
DECK, HAND, FIELD, DUMP = (1 << zone for zone in (t.DECK, t.HAND, t.FIELD, t.DUMP))
ALL_ZONES = (1 << t.ANYWHERE) - 1
# Beside traits and stats, what an effect can change.
EFFECTS, DAMAGE, REDIRECTED = "effects", "damage", "redirected"

Quality = tuple[str | int, bool]  # a trait or stat, and whether it is gained or raised


class Matches(NamedTuple):
    """Cards and players on each side of some card's controller, and the zones that they may be in."""

    yours: int = 0
    theirs: int = 0
    zones: int = ALL_ZONES

    @property
    def either(self) -> int:
        return self.yours | self.theirs

    def side(self, side: int) -> int:
        return self.theirs if side else self.yours

    def sides(self) -> list[int]:
        return [side for side in (t.YOU, t.OPPONENT) if self.side(side)]

    def only(self, mask: int, zones: int = ALL_ZONES) -> Matches:
        return Matches(self.yours & mask, self.theirs & mask, self.zones & zones)


def on_sides(mask: int, sides: Iterable[int], zones: int = ALL_ZONES) -> Matches:
    sides = list(sides)
    return Matches(mask if t.YOU in sides else 0, mask if t.OPPONENT in sides else 0, zones)


def joined(groups: Iterable[Matches]) -> Matches:
    yours = theirs = zones = 0
    for matches in groups:
        yours, theirs, zones = yours | matches.yours, theirs | matches.theirs, zones | matches.zones
    return Matches(yours, theirs, zones)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def tokens_of(card: Printed) -> list[Printed]:
    """The tokens that a card defines, those of a user's phrase too."""
    stand_ins = tuple(node.stand_in() for node in walk(card.abilities) if isinstance(node, Effect))
    return tokens_in(card.abilities) + [node for node in walk(stand_ins) if isinstance(node, Printed)]


class World:
    """The faces of a set, and what its effects have been found to make and change."""

    def __init__(self, cards: Sequence[Printed], house: Sequence[Printed] = ()) -> None:
        self.tokens = list(dict.fromkeys(token for card in (*cards, *house) for token in tokens_of(card)))
        self.faces = [*cards, *self.tokens]
        self.card_count = len(cards)
        self.token_numbers = {token: at for at, token in enumerate(self.tokens, len(cards))}
        self.every = (1 << 2 * len(self.faces) + 1) - 2
        self.token_forms = self.every // 3 << 1
        self.real = ((1 << 2 * len(cards) + 1) - 2) & ~self.token_forms
        self.verdicts: dict[Test, tuple[int, int]] = {}
        self.units = self.printed(Trait(t.SPELL))[1]
        self.made = 0  # the forms that only an effect brings about
        self.stowed = 0  # those of them that are made in a hand or Deck
        self.changed: dict[Quality, int] = defaultdict(int)

    def forms(self, number: int) -> int:
        return 0b110 << 2 * number

    def number(self, bit: int) -> int:
        return (bit - 1) // 2

    def as_tokens(self, mask: int) -> int:
        return (mask & self.token_forms) | (mask & self.every & ~self.token_forms) << 1

    def within(self, zones: int) -> int:
        """Spells are never on the field. A token is only there, or where it was made."""
        on_field = (self.real | self.made) & self.units if zones & FIELD else 0
        return on_field | (self.real if zones & ~FIELD else 0) | (self.stowed if zones & (HAND | DECK) else 0)

    @cached_property
    def silencers(self) -> int:
        """The faces whose Continuous text takes other cards' effects away."""
        mask = 0
        for number, face in enumerate(self.faces):
            if any(x.change.kind is continuous.NO_EFFECTS for ability in face.abilities for x in ability.statics):
                mask |= self.forms(number)
        return mask

    def knowledge(self) -> object:
        """Changes whenever more is learnt, so that the cards can be read again until nothing is."""
        return self.made, self.stowed, {quality: mask for quality, mask in self.changed.items() if mask}

    def printed(self, test: Test) -> tuple[int, int]:
        """The faces that may pass the test as printed, and those that may fail it."""
        if test == Trait(t.TOKEN):
            return self.token_forms, self.every & ~self.token_forms
        if test not in self.verdicts:
            found = [verdict(test, face) for face in reversed(self.faces)]
            passing, failing = ("".join("00" if x is not_so else "11" for x in found) for not_so in (False, True))
            self.verdicts[test] = int(passing + "0", 2), int(failing + "0", 2)
        return self.verdicts[test]

    def may(self, test: Test, passing: bool = True) -> int:
        """The faces that may pass the test, or fail it, as printed or as some effect of the set leaves them."""
        if isinstance(test, Non):
            return self.may(test.test, not passing)
        if isinstance(test, OneOf):
            mask = 0 if passing else self.every
            for part in test.tests:
                mask = mask | self.may(part) if passing else mask & self.may(part, False)
            return mask
        mask = self.printed(test)[not passing]
        if isinstance(test, Trait):
            return mask | self.changed[test.word, passing] | (0 if passing else self.changed[EFFECTS, False])
        if isinstance(test, HasAbility):
            return mask | self.changed[EFFECTS, passing]
        if isinstance(test, StatIs):
            ways = (
                (True, False)
                if test.op == qualities.EXACTLY
                else ((test.op in (qualities.AT_LEAST, qualities.MORE)) == passing,)
            )
            for up in ways:
                mask |= self.changed[test.stat, up]
        return mask
