"""The Advice tab: a hint, lethal, and the chance of winning."""

from typing import Any

from ....errors import LabError
from ...common import Plot, row
from .base import Panel
lazy from ....analysis.figures import chances


class Advice(Panel):
    title = "Advice"

    def controls(self) -> list[Any]:
        self.plot = Plot()
        self.plotted: Any = None  # the end of the branch that the plot is about
        labels = {"Hint": self.hint, "Is there lethal this turn?": self.lethal, "Chance of winning": self.chances}
        return [row(*(self.button(label, callback) for label, callback in labels.items())), self.plot]

    def require_seat(self, player: int | None) -> None:
        if self.game.history.standing.picture:
            raise LabError("No move is made at this point of the game. Step on or back first.")
        if not self.game.over and self.seat not in (None, player):
            raise LabError("That would show the other player's hand.")

    def hint(self) -> str:
        self.require_seat(self.game.to_move)
        return f"The search bot would: {self.game.hint()}"

    def lethal(self) -> str:
        self.require_seat(self.game.player)
        self.status.say("Looking…")
        return str(self.game.lethal(seat=self.seat))

    def chances(self) -> None:
        self.status.say("Playing the game out from each turn…")
        self.plot.show(chances(self.game.chances(seat=self.seat), self.game.names[0]))
        self.plotted = self.game.history.line[-1]
        self.status.say()

    def forget(self, new_viewer: bool) -> None:
        super().forget(new_viewer)
        if new_viewer or self.plotted is not self.game.history.line[-1]:
            self.plot.show()
