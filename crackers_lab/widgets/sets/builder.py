"""The deck builder."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import ipywidgets as w

from ...analysis.sets.openings import opening_plays, sample_hand
from ...analysis.sets.search import require_set
from ...analysis.simulation import Run, simulate
from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import MOST_CARDS, Deck, load_deck
from ...cards.kept import keep_copy
from ...cards.working_set import cards_by_id, ids_by_card, working_set
from ...errors import LabError
from ...export.proxies import print_cards
from ...library import starter, starter_lists
from ...play.game import Game
from ...play.setups import whole_number
from ...sheets.cells import key
from ...sheets.files import FilePath, stamp_of
from ..board import Board, BoardSlot
from ..common import Status, labelled, offer, row, typed_path
from .panel import ClosingBox, Page
from .sheet_bar import SheetBar
from .shelf import Shelf

LIVE_GAMES = 1000  # behind the chance of a play, which is worked out at every click
GAMES = 1000


def copies_of(deck: Deck) -> dict[str, int]:
    ids = ids_by_card(deck.card_set)
    return dict(Counter(ids[deck.card_set[card.name]] for card in deck))


class DeckBuilder(ClosingBox):
    """Click cards into a deck. Give a card set, or a deck to start from. `builder.deck` is the deck as it stands."""

    def __init__(self, source: CardSet | Deck, rules: Mapping[str, Any] | None = None) -> None:
        given = source.card_set if isinstance(source, Deck) else require_set(source)
        self.rules, self.settings = rules, given.game.settings.of(rules)
        self.board: Board | None = None
        self.run: Run | None = None
        self._hands = self._games = 0
        self.status, self.summary, self.result, self.table = Status(), Page(), Page(), BoardSlot()
        self.bar = SheetBar(given, self.status, self._follow)
        self._copies = copies_of(source) if isinstance(source, Deck) else {}  # by row; one that falls to 0 stays
        self._names = {row_id: card.name for row_id, card in cards_by_id(given).items() if row_id in self._copies}
        self._earlier: list[tuple[dict[str, int], str, Path | None]] = []  # decks that Open replaced
        self._opened: Path | None = None
        self._own_files: dict[Path, tuple[int, ...]] = {}  # opened or written here, and as they were then
        self.shelf = Shelf(self.cards, self.status, "add", self.add)
        self.shelf.layout.flex, self.shelf.layout.min_width = "1 1 0", "340px"
        self.summary.layout.flex, self.summary.layout.margin = "0 0 300px", "0 0 0 12px"
        self.summary.layout.min_width = "0"
        self.summary.on_click(self.status, lambda x: (self.add if x["do"] == "add" else self.remove)(x["card"]))
        body = w.HBox([self.shelf, self.summary], layout={"flex_flow": "row wrap"})
        files = self._file_controls(source.name if isinstance(source, Deck) else "My deck")
        super().__init__([self.bar, body, files, self._play_controls(), self.status, self.result, self.table])
        self.refresh()

    def _file_controls(self, name: str) -> w.HBox:
        self.name = labelled(w.Text, "Name", "260px", value=name)
        self.lists = labelled(w.Dropdown, "", "210px")
        self.back = self.status.button("Undo open", self.undo_open)
        return row(
            self.name,
            self.status.button_for_boxes("Save", self.save, "Write the deck list"),
            self.status.button_for_boxes("Print", self.print, "Write a page of proxies"),
            self.lists,
            self.status.button("Open", lambda: self.open_list(self.lists.value or "")),
            self.back,
        )

    def _play_controls(self) -> w.HBox:
        self.against = labelled(w.Dropdown, "against")
        return row(
            self.status.button("Sample hand", self.deal),
            self.status.button("Play", self.play, "Play this deck on the board", "primary"),
            self.status.button("Simulate", self.simulate, f"{GAMES:,} games between rule bots"),
            self.against,
        )

    @property
    def cards(self) -> CardSet:
        return self.bar.working.cards

    def _entries(self) -> dict[str, Card | None]:
        """A card is held by its row, so it stays in the deck under a new name, and comes back if its row does."""
        cards = cards_by_id(self.cards)
        self._names |= {row_id: cards[row_id].name for row_id in self._copies if row_id in cards}
        return {row_id: cards.get(row_id) for row_id in self._copies}

    @property
    def deck(self) -> Deck:
        held = [card for row_id, card in self._entries().items() if card for _ in range(self._copies[row_id])]
        held.sort(key=lambda card: key(card.name))  # as a deck list is read, so that a seed deals the same
        return Deck(held, self.cards, self.name.value.strip() or "My deck")

    @property
    def opponent(self) -> Deck:
        chosen = self.against.value
        if isinstance(chosen, Path):
            return load_deck(chosen, self.cards)
        if not chosen:
            return self.deck
        deck = starter(chosen)
        return working_set(deck.card_set).carried(deck)

    def _change(self, name: str, copies: int) -> None:
        (row_id,) = copies_of(Deck([self.cards[name]], self.cards))
        self._copies[row_id] = max(self._copies.get(row_id, 0) + copies, 0)
        self.refresh()

    def add(self, name: str, copies: int = 1) -> None:
        copies = whole_number(copies, "copies", 1)
        if sum(self._copies.values()) + copies > MOST_CARDS:
            raise LabError(f"A deck has at most {MOST_CARDS:,} cards.")
        self._change(name, copies)

    def remove(self, name: str, copies: int = 1) -> None:
        self._change(name, -whole_number(copies, "copies", 1))

    def _follow(self) -> None:
        self.shelf.use(self.cards)
        self.refresh()

    def refresh(self) -> None:
        deck, entries = self.deck, self._entries()
        ready = len(deck) and all(card.playable for card in deck)
        plays = opening_plays(deck, games=LIVE_GAMES, rules=self.rules) if ready else None
        lost = [self._names.get(x, "a card") for x, card in entries.items() if card is None and self._copies[x]]
        problems = [f"No longer in the set, and so left out: {'; '.join(lost)}."] if lost else []
        problems += deck.check(self.rules)
        listed = [card for card in entries.values() if card]
        self.summary.show("building", deck, listed, self.settings.deck_size, problems, plays, LIVE_GAMES)
        self.shelf.badges = deck.counts
        self.shelf.draw()
        self._list_files()
        self.result.html, self.run = "", None  # it was about another deck

    # Files

    def _list_files(self) -> None:
        source, game = self.cards.source, self.cards.game.name
        folders = dict.fromkeys([Path.cwd(), *([source.path.parent] if source else [])])
        files = [path for folder in folders for path in sorted(folder.glob("*.txt"))]
        starters = starter_lists(game)
        own = [(path.name, path) for path in files if path not in starters]
        offer(self.lists, [(path.name, path) for path in files] or [("(no deck list here)", "")])
        fitting = starters if self.settings.deck_size == self.cards.game.settings.of(None).deck_size else []
        offer(self.against, [*((path.stem.title(), path.stem) for path in fitting), *own, ("itself", False)])
        self.back.layout.display = None if self._earlier else "none"

    def open_list(self, path: FilePath) -> None:
        file = typed_path(str(path))
        deck = load_deck(file, self.cards)
        if (copies_of(deck), deck.name) != (self._copies, self.name.value):
            self._earlier.append((self._copies, self.name.value, self._opened))
        self._own_files[file.resolve()] = stamp_of(file)
        self._put(copies_of(deck), deck.name, file)

    def undo_open(self) -> None:
        if self._earlier:
            self._put(*self._earlier.pop())

    def _put(self, copies: dict[str, int], name: str, opened: Path | None) -> None:
        self._copies, self.name.value, self._opened = copies, name, opened
        self.refresh()

    def _write(self, file: Path, write: Callable[[bool], object]) -> None:
        """Only a file that this builder opened or wrote, and that nothing has changed since, is written over."""
        is_own = self._own_files.get(file.resolve()) == stamp_of(file)
        if is_own and file.suffix != ".html":
            keep_copy(file, self.cards.source)
        write(is_own)
        self._own_files[file.resolve()] = stamp_of(file)

    def _file(self) -> Path:
        """A deck list gets its name from its file, so that is named after the deck."""
        stem = re.sub(r'[\s\\/:*?"<>|]+', " ", self.deck.name).strip(" .") or "My deck"
        file = Path(f"{stem}.txt")
        return self._opened if self._opened and self._opened.name == file.name else file

    def save(self) -> Path:
        file, deck = self._file(), self.deck
        self._write(file, lambda overwrite: deck.save(file, overwrite))
        self._list_files()
        notes = ["The deck is not legal yet."] if deck.check(self.rules) else []
        if any(card.name not in self.bar.working.sheet for card in deck):
            notes.append("It names typed cards that are not in the sheet yet.")
        self.status.say(" ".join([f"Wrote {file}.", *notes]))
        return file

    def print(self) -> None:
        file = self._file().with_suffix(".html")
        self._write(file, lambda overwrite: print_cards(self.deck, file, rules=self.rules, overwrite=overwrite))
        self.status.say(f"Wrote {file}. Open it in a browser, and print at 100% scale.")

    # Trying it

    def deal(self) -> None:
        self._hands += 1
        self.result.show("hand", sample_hand(self.deck, self._hands, self.rules))

    def play(self) -> None:
        self.board = self.table.put(Game(self.deck, self.opponent, self._games, self.rules), view=0)
        self.board.start()
        self._games += 1

    def simulate(self) -> None:
        self.run = simulate(self.deck, self.opponent, GAMES, jobs=1, rules=self.rules, progress=False)
        self.result.show("answer", self.run.matchup())
