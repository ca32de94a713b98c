"""A position as ordinary objects, whole or as one seat sees it."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine import terms as t
from ..engine.flow import runner
from ..engine.state import Position, stats
from ..games.spec import GameSpec

ZONES = {"deck": t.DECK, "hand": t.HAND, "field": t.FIELD, "dump": t.DUMP, "discard": t.DUMP, "removed": t.REMOVED}


def label(p: Position, card: int) -> str:
    """A card's name, numbered from the oldest when the field holds several of that name."""
    name = p.face[card].name
    if p.zone(card) != t.FIELD:
        return name
    twins = sorted((p.entered[c], c) for seat in (0, 1) for c in p.pile(t.FIELD, seat) if p.face[c].name == name)
    return name if len(twins) == 1 else f"{name} #{twins.index((p.entered[card], card)) + 1}"


def is_visible(p: Position, card: int, seat: int | None) -> bool:
    return seat is None or bool(p.known[card] >> seat & 1)


@dataclass(frozen=True)
class CardView:
    """A card as it is now. Its stats go by the game's column names: `card.power`, `card.attack`."""

    name: str
    stats: dict[str, int]
    traits: tuple[str, ...]
    id: int

    def __getattr__(self, name: str) -> int:
        if name != "stats" and name in self.stats:
            return self.stats[name]
        raise AttributeError(name)

    def __repr__(self) -> str:
        return f"{self.name} ({'/'.join(map(str, list(self.stats.values())[1:]))})"


def card_view(game: GameSpec, p: Position, card: int) -> CardView:
    face = p.face[card]
    now = {name: stats.stat(p, card, stat) for stat, name in enumerate(game.stat_columns)}
    keywords = [word for word in sorted(set(face.keywords)) if stats.has_keyword(p, card, word)]
    return CardView(
        face.name, now, tuple(dict.fromkeys([*face.printed.traits, *keywords, *stats.gained_traits(p, card)])), card
    )


class SideView:
    """One player's zones, as lists of cards with None for each unseen one, and counts: `side.hand`, `side.shields`."""

    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self.seat = seat

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        view, game = self._view, self._view.game
        p = view._position
        if name in ZONES:
            cards = p.pile(ZONES[name], self.seat)[:: -1 if name == "deck" else 1]
            return [card_view(game, p, card) if is_visible(p, card, view.seat) else None for card in cards]
        if name in game.keys[:2]:
            return (p.health if name == game.keys[0] else p.energy)[self.seat]
        raise AttributeError(f"A player has: {', '.join(self.__dir__())}.")

    def __dir__(self) -> list[str]:
        return ["hand", "field", "deck", "removed", *self._view.game.keys]

    def __repr__(self) -> str:
        health, energy, dump = self._view.game.keys
        counts = f"{health} {getattr(self, health)}, {energy} {getattr(self, energy)}"
        return f"{counts}, deck {len(self.deck)}, {dump} {len(self.dump)}\n  field {self.field}\n  hand {self.hand}"


class View:
    """A moment of a game. `view.players[0]`; for one seat also `view.you` and `view.opponent`."""

    def __init__(self, game: GameSpec, position: Position, seat: int | None = None, you: int | None = None) -> None:
        self.game = game
        self._position = position
        self.seat = seat
        self.turn, self.stage, self.player = position.turn, position.stage, position.player
        self.players = (SideView(self, 0), SideView(self, 1))
        own = next(x for x in (you, seat, position.player) if x is not None)
        self.you, self.opponent = self.players[own], self.players[1 - own]

    @cached_property
    def random(self) -> random.Random:
        """For a bot's luck. It is seeded from the game, so the bot's games replay."""
        return random.Random(runner.luck(self._position, 1 << 29))

    def __repr__(self) -> str:
        return f"<position: turn {self.turn}, {self.stage}>"

    def __str__(self) -> str:
        return "\n".join(
            [f"Turn {self.turn}, {self.stage}", *(f"Player {seat}: {self.players[seat]}" for seat in (0, 1))]
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))
