"""The Keep and Open tabs: games, scenarios and decks, to and from files."""

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

import ipywidgets as w

from ....cards.decks import load_deck
from ....errors import LabError
from ....library import HOME, load_game
from ....play.game import Game
from ....play.history import Moment
from ....play.setups import Shuffled
from ....sheets.files import NameTaken
from ...common import labelled, offer, row, typed_path
from ..seating import usual
from .base import Panel, tip

MOST_FILES = 200


def unused(path: Path) -> str:
    """The name if no file has it, or else the first such of game-2.json, game-3.json and so on."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return str(next(name for name in names if not os.path.exists(name)))


class SaveTab(Panel):
    title = "Keep"

    def controls(self) -> list[Any]:
        self.file = labelled(w.Text, "File", "260px", value=unused(Path("game.json")))
        self.scenario = labelled(w.Text, "File", "260px", value=unused(Path("scenario.yaml")))
        self.start: Moment | None = None
        self.mark = w.Label()
        return [
            row(self.file, self.button("Save the game", self.save)),
            row(
                self.scenario,
                self.button("Save as a scenario", self.export),
                self.mark,
                self.button("Start it from this moment", self.set_start),
            ),
        ]

    def refresh(self) -> None:
        start = self.start_number()
        self.mark.value = f"from step {start} to here" if start else "from the start to here"

    def save(self) -> str:
        path = typed_path(self.file.value)
        try:
            return f"Saved {self.game.save(path).resolve()}. The Open tab opens it, and so does cl.load_game."
        except NameTaken as error:
            self.file.value = unused(path)
            raise LabError(f"Not saved: {error.fact} The box has a free name now: save again to use it.") from None

    def set_start(self) -> None:
        self.start = self.game.history.now

    def start_number(self) -> int:
        """The marked moment counts only while it is on the way to this one."""
        line = self.game.history.line[: self.game.moment + 1]
        return line.index(self.start) if self.start is not None and self.start in line else 0

    def export(self) -> str:
        path = self.game.save_scenario(typed_path(self.scenario.value), self.start_number())
        return f"Saved {path.resolve()}. Run it with: crackers-lab scenario {path.name}"


def listed(folders: Iterable[Path], pattern: str) -> list[tuple[str, str]]:
    """A dropdown's options. A file in another folder than the notebook's has that folder's name before its own."""
    found = []
    for folder in dict.fromkeys(folder.resolve() for folder in folders):
        prefix = "" if folder == Path.cwd() else f"{folder.name}/"
        found += [(prefix + path.name, str(path)) for path in sorted(islice(folder.glob(pattern), MOST_FILES))]
    return found


class OpenTab(Panel):
    title = "Open"

    def controls(self) -> list[Any]:
        self.saved, self.deck = labelled(w.Dropdown, "Saved game"), labelled(w.Dropdown, "Deck")
        self.saved_path, self.deck_path = (labelled(w.Text, "or", "220px", placeholder="a path") for _ in range(2))
        self.player = labelled(w.Dropdown, "in place of", options=[(x, at) for at, x in enumerate(self.game.names)])
        self.earlier = labelled(w.Dropdown, "On this board")
        self.by_hand = self.button("Open it, and play its unread text by hand", lambda: self.open_deck(by_hand=True))
        self.by_hand.layout.display = "none"
        self.house = labelled(w.Textarea, "House rules", "560px", placeholder="One a line, in card text")
        self.house_of: Game | None = None
        return [
            row(self.saved, self.saved_path, self.button("Open the game", self.open_game)),
            row(self.deck, self.deck_path, self.player, self.button("Open the deck", self.open_deck, "In a new game")),
            row(self.by_hand),
            row(self.house, self.button("Deal again with these rules", self.change_rules, "In a new game")),
            row(self.earlier, self.button("Go back to it", lambda: self.board.show(self.earlier.value))),
            tip("The game on the board is kept when another takes its place."),
        ]

    def refresh(self) -> None:
        if self.house_of is not self.game:
            self.house_of, self.house.value = self.game, "\n".join(self.game.setup.settings.house)
        sheets = [cards.source.path.parent for cards in self.game.setup.sets if cards.source]
        offer(self.saved, listed([Path.cwd()], "*.json"))
        offer(self.deck, listed([Path.cwd(), *(sheets or [HOME / "card_sets" / self.game.spec.name])], "*.txt"))
        games = enumerate(self.board.games, 1)
        offer(
            self.earlier, [(f"{number}. {' v '.join(x.names)}, seed {x.seed}, turn {x.turn}", x) for number, x in games]
        )

    def chosen(self, box: Any, typed: Any) -> Path:
        return typed_path(typed.value.strip() or box.value or "")

    def open_game(self) -> None:
        self.board.show(load_game(self.chosen(self.saved, self.saved_path)))

    def change_rules(self) -> None:
        setup = self.game.setup
        settings = self.game.spec.settings.of(setup.settings.changed() | {"house": self.house.value})
        self.board.show(Game.from_setup(replace(setup, settings=settings), self.game.bots))
        self.board.start()

    def open_deck(self, by_hand: bool = False) -> None:
        """It meets the other player's deck or, in a sandbox, itself."""
        setup, seat, path = self.game.setup, self.player.value, self.chosen(self.deck, self.deck_path)
        deck = load_deck(path, setup.sets[seat], path.stem[:1].upper() + path.stem[1:])
        other, first = (setup.decks()[1 - seat], setup.first) if isinstance(setup, Shuffled) else (deck, None)
        a, b = (other, deck) if seat else (deck, other)
        needs_offer = not by_hand and any(card.in_part and card.errors(setup.settings) for card in deck)
        self.by_hand.layout.display = None if needs_offer else "none"
        game = Game(a, b, setup.seed, setup.settings.changed(), self.game.bots, first, by_hand)
        seats, view = self.board.seating.arrangement
        self.board.show(game, (usual(game) if game.has_unread_text else seats, view))
        self.board.start()
