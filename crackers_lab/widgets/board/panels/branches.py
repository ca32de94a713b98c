"""The Branches tab: switching, naming and deleting them, and two moments side by side."""

from typing import Any

import ipywidgets as w

from ....engine.state import Position
from ....play.telling import tables
from ...common import Status, labelled, offer, row
from ..surface import Surface
from .base import Panel, tip


class Branches(Panel):
    title = "Branches"

    def controls(self) -> list[Any]:
        self.branch, self.name = labelled(w.Dropdown, "Branch"), labelled(w.Text, "Name", "220px")
        self.followed = ""  # the game's branch when the box was last set to it
        self.pinned: tuple[str, Position] | None = None
        self.pair = row()
        self.differences, self.unpinning = Status(), self.button("Unpin", self.unpin)
        return [
            tip("Make another move from an earlier moment, and the old line is kept as a branch."),
            row(
                self.branch,
                self.button("Switch", lambda: self.game.switch(self.branch.value)),
                self.button("Delete", self.delete, "Delete the branch in the box. Undo brings it back"),
                self.name,
                self.button("Rename", self.rename, "Give this name to the branch in the box"),
                self.button("New branch here", lambda: self.game.new_branch(self.name.value or None)),
            ),
            row(self.button("Pin this moment", self.pin), w.Label("to compare it with any other."), self.unpinning),
            self.pair,
            self.differences,
        ]

    def rename(self) -> str:
        old = self.branch.value
        self.game.rename_branch(self.name.value, old)
        return f'"{old}" is now "{self.name.value.strip()}".'

    def delete(self) -> str:
        name = self.branch.value
        self.game.delete_branch(name)
        return f'"{name}" is deleted. Undo brings it back.'

    def pin(self) -> None:
        self.pinned = (self.caption(), self.game.history.shown)

    def unpin(self) -> None:
        self.pinned = None
        self.hide_pair()

    def hide_pair(self) -> None:
        self.differences.say()
        for surface in self.pair.children:
            surface.view = {}

    def caption(self) -> str:
        return f"{self.game.branch}, step {self.game.moment}: {self.game.narrator().when(self.game.history.shown)}"

    def refresh(self) -> None:
        game = self.game
        if game.branch != self.followed or self.branch.value not in game.branches:
            self.branch.options = game.branches
            self.branch.value = self.followed = game.branch
        offer(self.branch, game.branches)
        self.unpinning.disabled = self.pinned is None
        if self.pinned is None:
            return
        if not self.pair.children:
            self.pair.children = [Surface(layout={"flex": "1 1 460px", "min_width": "0"}) for _ in range(2)]
        (caption, then), now = self.pinned, game.history.shown
        moments = [(f"Pinned: {caption}", then), (f"Now: {self.caption()}", now)]
        for surface, (caption, position) in zip(self.pair.children, moments, strict=True):
            model = self.board.table_model()
            surface.view = {"table": model.table(position), "faces": model.faces, "prompt": caption}
        self.differences.say(
            "\n".join(tables.changes(game.narrator(self.seat), then, now)) or "The cards and counts are the same."
        )

    def forget(self, new_viewer: bool) -> None:
        super().forget(new_viewer)
        self.followed = ""
        if new_viewer:
            self.hide_pair()
