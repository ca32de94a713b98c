"""A panel that answers balance questions in the background."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets as w

from ..analysis import comparisons
from ..analysis.answers import Answer
from ..analysis.matrix import distinct, matrix
from ..analysis.simulation import simulate
from ..cards.decks import Deck
from ..errors import LabError
from ..play.players import BOTS
from .board import Board
from .common import Plot, Status, close_all, labelled, row

OF_ONE_RUN = {
    "Who wins?": "matchup",
    "How long are the games?": "lengths",
    "Is going first unfair?": "first_player",
    "How does the energy flow?": "economy",
    "Does the first lead snowball?": "snowball",
    "How does each deck play?": "fingerprint",
    "Which cards get played?": "cards",
    "Which abilities go unused?": "abilities",
}
WORTH, RELOAD = "What is each card worth?", "Did my edit to the sheet help?"
MATRIX, RULES = "Every deck against every other", "Which rules matter?"


class Balance(w.VBox):  # type: ignore[misc]
    """Choose decks and a question. The notebook stays usable while it runs; `answer` is the latest result."""

    def __init__(self, decks: Sequence[Deck], rules: Mapping[str, Any] | None = None) -> None:
        self.decks, self.rules = distinct(decks), rules
        self.answer: Answer | None = None
        self.thread: threading.Thread | None = None
        self.cancelled, self.status = threading.Event(), Status()
        names = [(deck.name, deck) for deck in self.decks]
        self.deck = labelled(w.Dropdown, "Deck", options=names)
        self.against = labelled(w.Dropdown, "against", options=names, index=1)
        self.question = labelled(w.Dropdown, "", options=[*OF_ONE_RUN, WORTH, RELOAD, MATRIX, RULES])
        self.games = labelled(w.BoundedIntText, "Games", "150px", value=1000, min=1, max=10**7)
        self.bot = labelled(w.Dropdown, "Bot", options=list(BOTS), value="rule")
        self.seed = labelled(w.BoundedIntText, "Seed", "120px", max=2**31)
        self.start = self.status.button("Run", self.run, style="primary")
        self.stop = self.status.button("Cancel", self.cancelled.set, "Stop, and show the games finished so far")
        self.stop.disabled = True
        self.progress = w.FloatProgress(max=1)
        self.plot = Plot()
        self.table, self.example = w.HTML(layout={"overflow": "auto", "max_height": "420px"}), w.VBox()
        self.table.add_class("jp-RenderedHTMLCommon")
        self.row = labelled(w.BoundedIntText, "Row", "120px")
        replay = row(self.row, self.status.button("Replay it on the board", self.replay))
        controls = [
            row(self.question, self.deck, self.against),
            row(self.games, self.bot, self.seed, self.start, self.stop, self.progress),
        ]
        super().__init__([*controls, self.status, self.plot, self.table, replay, self.example])

    def job(self) -> Callable[[], Answer]:
        """The question as it stands now, whatever is clicked while it runs."""
        question, a, b, decks = self.question.value, self.deck.value, self.against.value, self.decks
        options: dict[str, Any] = {"games": self.games.value, "bots": self.bot.value, "seed": self.seed.value}
        options |= {"rules": self.rules, "progress": self.report, "cancel": self.cancelled}
        jobs: dict[str, Callable[[], Answer]] = {
            WORTH: lambda: comparisons.card_worth(a, b, **options),
            RELOAD: lambda: comparisons.compare(a, a.card_set.reload(), b, **options),
            MATRIX: lambda: matrix(decks, **options),
            RULES: lambda: comparisons.rank_rules(decks, **options),
        }
        return jobs.get(question) or (lambda: getattr(simulate(a, b, details=True, **options), OF_ONE_RUN[question])())

    def report(self, done: int, total: int) -> None:
        self.progress.value = round(done / total, 2)

    def run(self) -> None:
        self.cancelled.clear()
        self.start.disabled, self.stop.disabled, self.progress.value = True, False, 0
        self.thread = threading.Thread(target=self.work, args=[self.job()], daemon=True)
        self.thread.start()

    def work(self, job: Callable[[], Answer]) -> None:
        try:
            self.status.guard(lambda: self.show(job()))()
        finally:
            self.start.disabled, self.stop.disabled = False, True

    def show(self, answer: Answer) -> None:
        self.plot.show(answer.figure)
        self.answer, self.table.value, self.row.max = answer, answer._repr_html_(), max(len(answer) - 1, 0)

    def replay(self) -> None:
        if self.answer is None:
            raise LabError("Run a question first.")
        old, self.example.children = self.example.children, [Board(self.answer.replay(self.row.value))]
        for board in old:
            board.close()

    def close(self) -> None:
        if hasattr(self, "cancelled"):
            self.cancelled.set()
        close_all(self)
