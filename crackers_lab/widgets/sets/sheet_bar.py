"""The line at the top of a widget that says which cards it is about, and keeps it up with them."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic

from IPython import get_ipython

from ...cards import kept
from ...cards.card_set import CardSet
from ...cards.working_set import working_set
from ..common import Status
from .panel import Page

TICK = 1.0  # seconds between looks at the files, and of quiet after a key
OF_CELL: dict[str, tuple[str, list[SheetBar]]] = {}  # by cell: the run of it that made them, and the bars


class SheetBar(Page):
    """`follow` is called when the cards change. `retire` is called when the cell that made the widget is run again."""

    def __init__(
        self, cards: CardSet, status: Status, follow: Callable[[], object], retire: Callable[[], object] = lambda: None
    ) -> None:
        self.working = working_set(cards)
        self.shown = self.working.cards
        super().__init__()
        self._status, self._follow, self._retire, self._watching = status, follow, retire, True
        self.on_click(status, self._click)
        if self.working.source and not kept.is_packaged(self.working.source):
            kept.keep_version(self.working.sheet)
        self._replace_earlier_run()
        self._look_later()
        self.draw()

    def _replace_earlier_run(self) -> None:
        request = getattr(get_ipython(), "parent_header", None) or {}
        if cell := request.get("metadata", {}).get("cellId"):
            run, bars = OF_CELL.get(cell, ("", []))
            if run != request["header"]["msg_id"]:
                for bar in bars:
                    bar.stop_watching()
                    bar._retire()
                bars = []
            OF_CELL[cell] = request["header"]["msg_id"], [*bars, self]

    def stop_watching(self) -> None:
        self._watching = False

    def hide(self) -> None:
        """For a widget inside another, whose own bar then speaks for it, and calls its `check`."""
        self.stop_watching()
        self.layout.display = "none"

    def _look_later(self) -> None:
        with suppress(RuntimeError):  # outside a kernel, each action still checks
            asyncio.get_running_loop().call_later(TICK, self._tick)

    def _tick(self) -> None:
        if not self._watching or self.comm is None:
            return
        try:
            if monotonic() - self.working.last_typed > TICK:
                self.check()
        except Exception as error:
            self._status.fail(error)
        self._look_later()

    def check(self) -> CardSet:
        """Bring the widget up to date, and give the cards as they stand."""
        with self.working.lock:
            cards = self.working.cards
            self.draw()
            if cards is not self.shown:
                self.shown = cards
                self._follow()
            return cards

    def draw(self) -> None:
        source = self.working.sheet.source
        self.show("sheet_bar", self.working, source.path.name if source else "", self.working.cards.version)

    def _click(self, click: Mapping[str, str]) -> None:
        """A clash is settled only as it was shown. A second click on Save finds nothing left to save."""
        try:
            self.working.refresh()
            if click["do"] == "save" and self.working.typed:
                self.working.save()
            if click["do"] == "take_up":
                self.working.take_up_stranded()
            for clash in self.working.clashes:
                if (clash.row_id, str(clash.cells)) == (click.get("row"), click.get("cells")):
                    self.working.settle(clash.row_id, keep_typed=click["do"] == "typed")
        finally:
            self.check()
