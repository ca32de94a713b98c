"""How a game begins: two shuffled decks, or a position laid out card by card."""

import operator
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..cards.card import Card
from ..cards.card_set import CardSet
from ..cards.decks import MOST_CARDS, Deck
from ..cards.house_rules import rules_for
from ..cards.versions import fielded
from ..engine import chance, terms as t
from ..engine.flow import moves, runner
from ..engine.state import NO_CARDS, Position, Printed, Rules, Table
from ..errors import DeckError, LabError, did_you_mean
from ..games.settings import Settings
from ..sheets.cells import key
from .views import ZONES


def whole_number(value: Any, name: str, least: int = 0, most: int | None = None) -> int:
    try:
        number = operator.index(int(value) if isinstance(value, float) and value.is_integer() else value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool) or number < least or (most is not None and number > most):
        bounds = f"from {least} to {most:,}" if most is not None else f"of {least} or more"
        raise LabError(f"{name} must be a whole number {bounds}, not {value!r}.")
    return number


def make_table(a: Any, b: Any, rules: Any, legal: bool = True) -> tuple[Table, Settings]:
    """Raises DeckError unless the decks can meet under the rules."""
    for deck in (a, b):
        if not isinstance(deck, Deck):
            raise DeckError(f"A game needs two decks, from load_deck or starter; it was given a {type(deck).__name__}.")
    if a.game != b.game:
        raise DeckError(f'"{a.name}" is a deck for {a.game.title}, and "{b.name}" for {b.game.title}.')
    settings = a.game.settings.of(rules)
    for deck in (a, b):
        if legal:
            deck.require_legal(settings)
    first, second = ([in_play(card, settings) for card in fielded(deck, settings)] for deck in (a, b))
    return Table(rules_of((a.card_set, b.card_set), settings), (first, second)), settings


def rules_of(sets: Sequence[CardSet], settings: Settings) -> Rules:
    return rules_for(sets[0].game, settings, (cards.vocabulary for cards in sets))


def player_names(a: Deck, b: Deck) -> tuple[str, str]:
    return (a.name, b.name) if a.name != b.name else (f"{a.name} A", f"{b.name} B")


def in_play(card: Card, settings: Settings) -> Printed:
    """The card as the engine is to run it. Raises LabError if it cannot."""
    if card.in_part and (card.playable or settings.unread == "by_hand"):
        return card.in_part
    errors = " ".join(f"{problem.column}: {problem.message}" for problem in card.errors())
    advice = ' To play its unread text by hand, pass rules={"unread": "by_hand"}.' if card.in_part else ""
    raise LabError(f'"{card.name}" is not playable. {errors}{advice}')


@dataclass(frozen=True)
class Setup:
    sets: tuple[CardSet, CardSet]  # each player's
    settings: Settings
    seed: int
    names: tuple[str, str]

    @cached_property
    def deal(self) -> Position | None:
        """The table with the opening hands drawn and no turn begun, if the game starts that way."""
        return None

    def position(self) -> Position:
        """The game at its first decision."""
        raise NotImplementedError

    def using(self, sets: tuple[CardSet, CardSet]) -> Setup:
        return replace(self, sets=sets)


@dataclass(frozen=True)
class Shuffled(Setup):
    lists: tuple[tuple[str, ...], tuple[str, ...]]
    first: int | None
    legal: bool = True  # the decks must be

    def using(self, sets: tuple[CardSet, CardSet]) -> Setup:
        return replace(self, sets=sets, legal=False)

    def decks(self) -> tuple[Deck, Deck]:
        a, b = (
            Deck((s[name] for name in names), s, n)
            for s, names, n in zip(self.sets, self.lists, self.names, strict=True)
        )
        return a, b

    @cached_property
    def deal(self) -> Position:
        for deck in self.decks() if not self.legal else ():
            if len(deck) > MOST_CARDS:
                raise LabError(f"A deck has at most {MOST_CARDS:,} cards.")
        table, _ = make_table(*self.decks(), self.settings, self.legal)
        return runner.dealt(table, self.seed, t.NOBODY if self.first is None else self.first, True)

    def position(self) -> Position:
        p = self.deal.copy()
        runner.advance(p)
        return p


@dataclass(frozen=True)
class LaidOut(Setup):
    """Player 0 has the turn. Each side maps zones to lists of names, and counts to numbers."""

    turn: int = 3
    stage: str = ""
    sides: tuple[Mapping[str, Any], Mapping[str, Any]] = ({}, {})
    shared: Mapping[str, int] = field(default_factory=dict)
    streams: Sequence[int] = ()  # the state of both decks' shuffles and of the dice, in place of the seed's
    arrivals: Sequence[str] = ()  # whose card came onto the field first, second and so on, if not all yours first

    def __post_init__(self) -> None:
        """A caller's later changes to its lists must not reach a replay or a saved game."""
        if not isinstance(self.sides, list | tuple) or len(self.sides) != 2:
            raise LabError("A position has two sides.")
        for side in self.sides:
            check_keys(side, side_keys(self.sets[0].game), "A player")
        sides = tuple({name: copy(value) for name, value in side.items() if value is not None} for side in self.sides)
        object.__setattr__(self, "sides", sides)

    def position(self) -> Position:
        game = self.sets[0].game
        stage = self.stage or game.words.acting_stages[0]
        if stage not in game.words.acting_stages:
            raise LabError(f'A position starts inside {" or ".join(game.words.acting_stages)}, not "{stage}".')
        placed = [self.placed(seat) for seat in (0, 1)]
        a, b = ([card for _, card in side] for side in placed)
        p = runner.empty_position(Table(rules_of(self.sets, self.settings), (a, b)), self.seed, True)
        p.turn = whole_number(self.turn, "turn", 1, 10_000)
        p.first, p.player = (p.turn - 1) % 2, 0
        p.rules.set_up(p)
        for seat in (0, 1):
            p.piles[t.DECK * 2 + seat] = NO_CARDS
            for card, (zone, _) in zip(p.table.decks[seat], placed[seat], strict=True):
                moves.put(p, card, zone, seat, zone == t.DECK)
            if len(p.pile(t.FIELD, seat)) > p.rules.zones and not p.in_force:
                raise LabError(f"A field holds at most {p.rules.zones} cards.")
        check_keys(self.shared, list(game.shared_names), "The table")
        for name, value in self.shared.items():
            game.set_shared(p, name, whole_number(value, name, 0, 1000))
        for seat, side in enumerate(self.sides):
            health, energy, _ = game.keys
            p.health[seat] = whole_number(side.get(health, p.health[seat]), health, 0, p.rules.health)
            p.energy[seat] = whole_number(side.get(energy, p.energy[seat]), energy, 0, 1000)
        self.restore_details(p)
        runner.resume_inside(p, stage)
        runner.advance(p)
        return p

    def restore_details(self, p: Position) -> None:
        if not isinstance(self.streams, list | tuple) or len(self.streams) not in (0, 3):
            raise LabError("streams must be a list of three numbers.")
        for at, stream in enumerate(self.streams):
            p.streams[at] = whole_number(stream, "A stream", 1, chance.MULTIPLIER * 2**32 - 2)
        fields = {"you": list(p.pile(t.FIELD, 0)), "opponent": list(p.pile(t.FIELD, 1))}
        expected = [side for side, cards in fields.items() for _ in cards]
        if self.arrivals and (
            not isinstance(self.arrivals, list) or sorted(map(str, self.arrivals)) != sorted(expected)
        ):
            raise LabError("arrivals must list you or opponent once for each card on that field.")
        for number, side in enumerate(self.arrivals or (), 1):
            p.entered[fields[side].pop(0)] = number

    def placed(self, seat: int) -> list[tuple[int, Any]]:
        cards, side = self.sets[seat], self.sides[seat]
        found = []
        for zone, names in side.items():
            if zone in ZONES:
                if not isinstance(names, list | tuple) or len(names) > MOST_CARDS:
                    raise LabError(f"{zone} must be a list of at most {MOST_CARDS:,} card names.")
                found += [(ZONES[zone], printed_named(cards, name, ZONES[zone], self.settings)) for name in names]
        return found


def side_keys(game: Any) -> list[str]:
    return [*ZONES, *game.keys[:2]]


def printed_named(cards: CardSet, name: Any, zone: int, settings: Settings) -> Printed:
    """A card of the set or, for the field, a token that one of them makes."""
    if name not in cards and zone == t.FIELD:
        tokens = [token for token in cards.tokens if key(token.name) == key(str(name))]
        if len(tokens) == 1:
            return tokens[0]
    printed = in_play(cards[name], settings)
    if zone == t.FIELD and t.SPELL in printed.traits:
        raise LabError(f'"{name}" is a spell, so it cannot be on the field.')
    return printed


def check_keys(given: Any, known: list[str], what: str) -> None:
    if not isinstance(given, Mapping):
        raise LabError(f"{what} must be a mapping with some of: {', '.join(known)}.")
    for name in given:
        if name not in known:
            raise LabError(f'{what} has no "{name}".{did_you_mean(name, known)} It has: {", ".join(known)}.')
