"""The deck builder."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ipywidgets as w

from ...analysis.sets.openings import opening_plays, sample_hand
from ...analysis.sets.search import require_set
from ...analysis.simulation import Run, simulate
from ...cards.card_set import CardSet
from ...cards.decks import MOST_CARDS, Deck
from ...errors import LabError
from ...library import starter_decks
from ...play.game import Game
from ...play.setups import whole_number
from ...sheets.cells import key
from ...sheets.files import FilePath
from ..board import Board, BoardSlot
from ..common import Status, labelled, row, typed_path
from .panel import ClosingBox, Page
from .shelf import Shelf

LIVE_GAMES = 1000  # behind the chance of a play, which is worked out at every click
GAMES = 1000


class DeckBuilder(ClosingBox):
    """Click cards into a deck. Give a card set, or a deck to start from. `builder.deck` is the deck as it stands."""

    def __init__(self, source: CardSet | Deck, rules: Mapping[str, Any] | None = None) -> None:
        self.cards = source.card_set if isinstance(source, Deck) else require_set(source)
        self.counts = Counter(source.counts if isinstance(source, Deck) else {})
        self.rules, self.settings = rules, self.cards.game.settings.of(rules)
        self.board: Board | None = None
        self.run: Run | None = None
        self._hands = self._games = 0
        self.status, self.summary, self.result, self.table = Status(), Page(), Page(), BoardSlot()
        self.shelf = Shelf(self.cards, self.status, "add", self.add)
        self.shelf.layout.flex, self.shelf.layout.min_width = "1 1 0", "340px"
        self.summary.layout.flex, self.summary.layout.margin = "0 0 300px", "0 0 0 12px"
        self.summary.layout.min_width = "0"
        self.summary.on_click(self.status, lambda x: (self.add if x["do"] == "add" else self.remove)(x["card"]))
        self.name = labelled(w.Text, "Name", "190px", value=source.name if isinstance(source, Deck) else "My deck")
        self.file = labelled(w.Text, "", "130px", value="my_deck.txt")
        starters = [(deck.name, deck) for deck in starter_decks(self.cards.game.name)]
        self.against = labelled(w.Dropdown, "against", options=[*starters, ("itself", False)])
        controls = row(
            self.name,
            self.file,
            self.status.button("Save", lambda: self.save(self.file.value), "Write the deck list to a new file"),
            self.status.button("Sample hand", self.deal),
            self.status.button("Play", self.play, "Play this deck on the board", "primary"),
            self.status.button("Simulate", self.simulate, f"{GAMES:,} games between rule bots"),
            self.against,
        )
        controls.layout.margin = "8px 0 0"
        body = w.HBox([self.shelf, self.summary], layout={"flex_flow": "row wrap"})
        super().__init__([body, controls, self.status, self.result, self.table])
        self.refresh()

    @property
    def deck(self) -> Deck:
        names = sorted(self.counts.elements(), key=key)  # as a deck list is read, so that a seed deals the same
        return Deck((self.cards[name] for name in names), self.cards, self.name.value.strip() or "My deck")

    @property
    def opponent(self) -> Deck:
        return self.against.value or self.deck

    def add(self, name: str, copies: int = 1) -> None:
        card, copies = self.cards[name], whole_number(copies, "copies", 1)
        if self.counts.total() + copies > MOST_CARDS:
            raise LabError(f"A deck has at most {MOST_CARDS:,} cards.")
        self.counts[card.name] += copies
        self.refresh()

    def remove(self, name: str, copies: int = 1) -> None:
        self.counts -= Counter({self.cards[name].name: whole_number(copies, "copies", 1)})
        self.refresh()

    def use(self, cards: CardSet) -> None:
        """Go on with another version of the set. Cards that it lacks leave the deck, and are named."""
        lost = [name for name in self.counts if name not in cards]
        self.cards = cards
        self.counts = Counter({cards[name].name: count for name, count in self.counts.items() if name in cards})
        self.shelf.use(cards)
        self.refresh()
        self.status.say(f"No longer in the set, and so taken out of the deck: {'; '.join(lost)}." if lost else "")

    def refresh(self) -> None:
        deck = self.deck
        ready = len(deck) and all(card.playable for card in deck)
        plays = opening_plays(deck, games=LIVE_GAMES, rules=self.rules) if ready else None
        self.summary.show("building", deck, self.settings.deck_size, deck.check(self.rules), plays, LIVE_GAMES)
        self.shelf.badges = self.counts
        self.shelf.draw()
        self.result.html, self.run = "", None  # it was about another deck

    def save(self, path: FilePath) -> Path:
        written = self.deck.save(typed_path(str(path)))
        self.status.say(f"Wrote {written}." + (" The deck is not legal yet." if self.deck.check(self.rules) else ""))
        return written

    def deal(self) -> None:
        self._hands += 1
        self.result.show("hand", sample_hand(self.deck, self._hands, self.rules))

    def play(self) -> None:
        self.board = self.table.put(Game(self.deck, self.opponent, self._games, self.rules), view=0)
        self.board.start()
        self._games += 1

    def simulate(self) -> None:
        self.run = simulate(self.deck, self.opponent, GAMES, jobs=1, rules=self.rules, progress=False)
        answer = self.run.matchup()
        self.result.show("tables", [(answer.title, answer.about, answer)], len(answer))
