"""The draft as a widget."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import ipywidgets as w

from ...errors import LabError
from ...play.draft import PERSON, Draft
from ..board import Board
from ..board.controller import MOVER
from ..common import Status, labelled, row
from .panel import Column, Panel, fill, new_file

DRAFTERS = [("a person", PERSON), ("the drafting bot", "rule"), ("random picks", "random")]


class DraftTable(Column):
    """Pick cards from the offer, then play. `table.draft` is the draft, and `table.board` the game once it starts.

    After changing the draft from Python, call `table.refresh()`.
    """

    def __init__(self, draft: Draft) -> None:
        if not isinstance(draft, Draft):
            raise LabError('Give a draft, as in cl.DraftTable(cl.draft(cards, players=("person", "rule"))).')
        self.draft = draft
        self.board: Board | None = None
        self.status, self.panel, self.table = Status(), Panel(), w.VBox()
        self.panel.on_click(self.status, self._clicked)
        self.undo = self._button("Undo", lambda: self.draft.undo(), "Take back the last click")
        self.step = self._button("Pick for me", lambda: self.draft.step(), "The drafting bot makes one pick")
        self.finish = self._button("Finish for me", lambda: self.draft.finish(), "Bots make all the remaining picks")
        self.start = self.status.button("Play these decks", self.play, style="primary")
        self.saved = labelled(w.Dropdown, "", options=[(name, seat) for seat, name in enumerate(draft.names)])
        self.file = labelled(w.Text, "", "150px", value="drafted.txt")
        self.save = self.status.button("Save deck", self._save, "Write that player's deck list to a new file")
        self.players = [
            labelled(w.Dropdown, label, options=DRAFTERS, value=player)
            for label, player in zip(("", "against"), draft.players, strict=True)
        ]
        self.seed = labelled(w.BoundedIntText, "seed", "120px", value=(draft.seed + 1) % 2**31, max=2**31)
        controls = row(self.undo, self.step, self.finish, self.start, self.saved, self.file, self.save)
        again = row(
            self._button("New draft", self._restart, "Start again, dropping this draft and its game"),
            *self.players,
            self.seed,
        )
        again.layout.margin = "10px 0"
        super().__init__([controls, self.status, self.panel, again, self.table])
        self.refresh()

    def _button(self, label: str, change: Callable[[], object], tooltip: str) -> w.Button:
        def clicked() -> None:
            change()
            self.refresh()

        return self.status.button(label, clicked, tooltip)

    def refresh(self) -> None:
        draft = self.draft
        self.panel.show("drafting", draft, draft.history[-1] if len(draft.history) % 2 else None)
        self.undo.disabled = not draft.can_undo
        self.step.disabled = self.finish.disabled = draft.over
        self.start.disabled = self.save.disabled = not draft.over

    def _clicked(self, message: Mapping[str, str]) -> None:
        if message["at"] == str(len(self.draft.history)):  # otherwise it was meant for an offer that has gone
            self.draft.pick(message["card"])
        self.refresh()

    def _restart(self) -> None:
        self.draft = Draft(self.draft.plan, self.seed.value, [control.value for control in self.players])
        self.saved.options = [(name, seat) for seat, name in enumerate(self.draft.names)]
        self.saved.index, self.seed.value = 0, self.seed.value + 1
        self.board = None
        fill(self.table)

    def _save(self) -> None:
        self.status.say(f"Wrote {self.draft.deck(self.saved.value).save(new_file(self.file.value))}.")

    def play(self) -> None:
        """Open a board below, with each person in their seat and seeing only their own hand."""
        people = [seat for seat, player in enumerate(self.draft.players) if player == PERSON]
        a, b = (PERSON if seat in people else "rule" for seat in (0, 1))
        view = None if not people else people[0] if len(people) == 1 else MOVER
        self.board = Board(self.draft.game(), (a, b), view)
        fill(self.table, self.board)
        self.status.say("The game is on the board below.")
