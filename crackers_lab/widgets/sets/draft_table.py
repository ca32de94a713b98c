"""The draft as a widget."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as w

from ...drafting.draft import PERSON, Draft
from ...errors import LabError
from ...play.game import Game
from ...play.telling.wording import own
from ..board import Board, BoardSlot
from ..board.seating import MOVER
from ..common import STAMPED, Status, labelled, offer, row, typed_path
from ..trail import Trail
from .panel import ClosingBox, Page

DRAFTERS = [("a person", PERSON), ("the drafting bot", "rule"), ("random picks", "random")]


class DraftTable(ClosingBox):
    """Pick cards from the offer, then play. `table.draft` is the draft, and `table.board` the game once it starts.

    After changing the draft from Python, call `table.refresh()`.
    """

    def __init__(self, draft: Draft) -> None:
        if not isinstance(draft, Draft):
            raise LabError('Give a draft, as in cl.DraftTable(cl.draft(cards, players=("person", "rule"))).')
        self.trail: Trail[Draft] = Trail(draft, lambda shown: shown)
        self.stamp = -1  # names what is on the screen; each click carries it
        self._stamped: tuple[Any, ...] = ()
        self._games: dict[tuple[Any, ...], Game] = {}
        self.status, self.panel, self.table = Status(self._is_current), Page(), BoardSlot()
        self.panel.on_click(self.status, self._clicked)
        self.undo = self._button("Undo", self.trail.undo, "Take back the last pick, finish or change of draft")
        self.redo = self._button("Redo", self.trail.redo, "Make it again")
        self.step = self._button("Pick for me", lambda: self._pick(self.draft.step), "The drafting bot makes one pick")
        self.finish = self._button(
            "Finish for me", lambda: self._pick(self.draft.finish), "Bots make all the remaining picks"
        )
        self.start = self.status.button("Play these decks", self.play, style="primary")
        self.saved = labelled(w.Dropdown, "")
        self.file = labelled(w.Text, "", "150px", value="drafted.txt")
        self.save = self.status.button("Save deck", self._save, "Write that player's deck list to a new file")
        self.players = [
            labelled(w.Dropdown, label, options=DRAFTERS, value=player)
            for label, player in zip(("", "against"), draft.players, strict=True)
        ]
        self.seed = labelled(w.BoundedIntText, "seed", "120px", value=(draft.seed + 1) % 2**31, max=2**31)
        self.others = labelled(w.Dropdown, "")
        self.earlier = row(self._button("Go back to", lambda: self.trail.show(self.others.value)), self.others)
        controls = row(self.undo, self.redo, self.step, self.finish, self.start, self.saved, self.file, self.save)
        new = self._button("New draft", self._restart, "Start another. This draft and its game are kept")
        again = row(new, *self.players, self.seed, self.earlier)
        again.layout.margin = "10px 0"
        super().__init__([controls, self.status, self.panel, again, self.table])
        self.add_class(STAMPED)
        self.refresh()

    @property
    def draft(self) -> Draft:
        return self.trail.current

    @property
    def board(self) -> Board | None:
        return self.table.board

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.draft.players) if player == PERSON]

    def _button(self, label: str, change: Callable[[], object], tooltip: str = "") -> w.Button:
        def clicked() -> None:
            change()
            self.refresh()

        return self.status.button(label, clicked, tooltip)

    def _situation(self) -> tuple[Any, ...]:
        return self.draft, *(pick.card.name for pick in self.draft.history)

    def _is_current(self, stamp: object) -> bool:
        """A click that comes twice or late was meant for an offer that has gone."""
        self.refresh()
        return str(stamp) == str(self.stamp)

    def refresh(self) -> None:
        draft = self.draft
        before, self._stamped = self._stamped, self._situation()
        if before == self._stamped:
            return
        self.stamp += 1
        self.trail.catch_up()
        self.panel.show("drafting", draft, draft.history[-1] if len(draft.history) % 2 else None, self.stamp)
        self.undo.disabled, self.redo.disabled = not self.trail.can_undo, not self.trail.can_redo
        self.step.disabled = self.finish.disabled = draft.over
        self.start.disabled = self.save.disabled = not draft.over
        if before[:1] != (draft,):
            self.saved.options = [(name, seat) for seat, name in enumerate(draft.names)]
            self.saved.value = next(iter(self._people), 0)
        numbered = [(number, other) for number, other in enumerate(self.trail.items, 1) if other is not draft]
        offer(self.others, [(f"draft {number}: seed {x.seed}, round {x.round}", x) for number, x in numbered])
        self.earlier.layout.display = None if numbered else "none"

    def _clicked(self, message: Mapping[str, str]) -> None:
        if self._is_current(message["at"]):
            self._pick(lambda: self.draft.pick(message["card"]))
            self.refresh()

    def _pick(self, pick: Callable[[], object]) -> None:
        """Picks that were undone, and are now made differently, are kept as a draft to go back to."""
        undone = self.draft.redone() if self.draft.can_redo else None
        pick()
        if undone and undone.history != self.draft.history:
            self.trail.items.append(undone)

    def _restart(self) -> None:
        self.trail.show(Draft(self.draft.plan, self.seed.value, [control.value for control in self.players]))
        self.seed.value += 1

    def _save(self) -> None:
        deck = self.draft.deck(self.saved.value)
        self.status.say(f"Wrote {own(deck.name)} deck to {deck.save(typed_path(self.file.value))}.")

    def play(self) -> None:
        """Open a board below, with each person in their seat and seeing only their own hand.

        Decks that have a game already go on with it.
        """
        people, decks = self._people, (self.draft.seed, self.draft.players, *self._situation()[1:])
        a, b = (PERSON if seat in people else "rule" for seat in (0, 1))
        view = None if not people else people[0] if len(people) == 1 else MOVER
        if decks in self._games:
            self.table.put(self._games[decks], (a, b), view)
            self.status.say("The game between these decks is on the board below. Rematch starts another.")
            return
        self._games[decks] = self.draft.game()
        self.table.put(self._games[decks], (a, b), view).start()
        self.status.say("The game is on the board below.")
