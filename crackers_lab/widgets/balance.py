"""A panel that answers balance questions in the background."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets as w

from ..analysis.answers import MOST_EXAMPLES, Answer
from ..analysis.balance.summons import has_condition
from ..analysis.experiments import comparisons
from ..analysis.experiments.bot_trials import compare_bots
from ..analysis.experiments.first_turn import going_first
from ..analysis.experiments.matrix import distinct, matrix
from ..analysis.simulation import simulate
from ..cards.decks import Deck
from ..cards.versions import unread_names
from ..errors import LabError
from ..play.players import BOTS
from .board import BoardSlot
from .common import Plot, Status, close_all, labelled, row

OF_ONE_RUN = {
    "Who wins?": "matchup",
    "How do the games end, and when?": "endings",
    "Is going first unfair?": "first_player",
    "How does the energy flow?": "economy",
    "Does the first lead snowball?": "snowball",
    "How does each deck play?": "fingerprint",
    "Which cards get played?": "cards",
    "Which abilities go unused?": "abilities",
    "Which cards rot, and which effects never fire?": "effects",
    "Are the Summoning Conditions met?": "summons",
}
DETAILS: dict[str, bool | str] = {"effects": "all", "summons": "all"}  # counted on the way, where Cancel reaches them
FIXES, BOTS_APART = "What would make going first fair?", "Is it the card, or the bot?"
WORTH, RELOAD = "What is each card worth?", "Did my edit to the sheet help?"
UNREAD = {"stop the run": "refuse", "are left out": "leave_out", "become plain cards": "plain"}
MATRIX, RULES = "Every deck against every other", "Which rules matter?"


class Balance(w.VBox):  # type: ignore[misc]
    """Choose decks and a question. The notebook stays usable while it runs; `answer` is the latest result."""

    def __init__(self, decks: Sequence[Deck], rules: Mapping[str, Any] | None = None) -> None:
        self.decks = distinct(decks)
        settings = self.decks[0].game.settings.of(rules)
        self.rules = settings.changed()
        self.answer: Answer | None = None
        self.thread: threading.Thread | None = None
        self.cancelled, self.status = threading.Event(), Status()
        names = [(deck.name, deck) for deck in self.decks]
        self.deck = labelled(w.Dropdown, "Deck", options=names)
        self.against = labelled(w.Dropdown, "against", options=names, index=1)
        questions = [*OF_ONE_RUN, WORTH, RELOAD, FIXES, BOTS_APART, MATRIX, RULES]
        if not any(map(has_condition, self.decks)):
            questions = [x for x in questions if OF_ONE_RUN.get(x) != "summons"]
        self.question = labelled(w.Dropdown, "", options=questions)
        self.games = labelled(w.BoundedIntText, "Games", "150px", value=1000, min=1, max=10**7)
        self.bot = labelled(w.Dropdown, "Bot", options=list(BOTS), value="rule")
        self.seed = labelled(w.BoundedIntText, "Seed", "120px", max=2**31)
        self.house = labelled(w.Textarea, "House rules", "560px", value="\n".join(settings.house), rows=1)
        self.house.placeholder = "One a line, in card text: At the end of your turn, discard down to 6 cards."
        self.unread = labelled(w.Dropdown, "Cards with unread text", options=UNREAD)
        self.unread.value = settings.unread if settings.unread in UNREAD.values() else "refuse"
        self.unread.layout.display = None if any(map(unread_names, self.decks)) else "none"
        self.start = self.status.button("Run", self.run, style="primary")
        self.stop = self.status.button("Cancel", self.cancelled.set, "Stop, and show the games finished so far")
        self.stop.disabled = True
        self.progress = w.FloatProgress(max=1)
        self.plot = Plot()
        self.table, self.example = w.HTML(layout={"overflow": "auto", "max_height": "600px"}), BoardSlot()
        self.table.add_class("jp-RenderedHTMLCommon")
        self.row = labelled(w.BoundedIntText, "Row", "120px")
        self.number = labelled(w.BoundedIntText, "Example", "140px", max=MOST_EXAMPLES)
        self.part = labelled(w.Dropdown, "Show")
        self.part.layout.display = "none"
        self.part.observe(self.status.guard(self.show_part), "value")
        replay = row(self.row, self.number, self.status.button("Replay it on the board", self.replay))
        controls = [
            row(self.question, self.deck, self.against),
            row(self.house, self.unread),
            row(self.games, self.bot, self.seed, self.start, self.stop, self.progress),
        ]
        super().__init__([*controls, self.status, self.part, self.plot, self.table, replay, self.example])

    def job(self) -> Callable[[], Answer]:
        """The question as it stands now, whatever is clicked while it runs."""
        question, a, b, decks = self.question.value, self.deck.value, self.against.value, self.decks
        options: dict[str, Any] = {"games": self.games.value, "bots": self.bot.value, "seed": self.seed.value}
        rules = self.rules | {"house": self.house.value, "unread": self.unread.value}
        options |= {"rules": rules, "progress": self.report, "cancel": self.cancelled}
        jobs: dict[str, Callable[[], Answer]] = {
            WORTH: lambda: comparisons.card_worth(a, b, **options),
            RELOAD: lambda: comparisons.compare(a, a.card_set.reload(), b, **options),
            FIXES: lambda: going_first(decks, **options),
            BOTS_APART: lambda: compare_bots(a, b, **{name: x for name, x in options.items() if name != "bots"}),
            MATRIX: lambda: matrix(decks, **options),
            RULES: lambda: comparisons.rank_rules(decks, **options),
        }
        if question in jobs:
            return jobs[question]
        method = OF_ONE_RUN[question]
        return lambda: getattr(simulate(a, b, details=DETAILS.get(method, True), **options), method)()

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
        self.answer = answer
        self.part.options = [(answer.title, ""), *((part.title, name) for name, part in answer.parts.items())]
        self.part.value, self.part.layout.display = "", None if answer.parts else "none"
        self.show_part()

    def shown(self) -> Answer:
        """The answer, or the part of it that is chosen."""
        if self.answer is None:
            raise LabError("Run a question first.")
        return self.answer.parts.get(self.part.value, self.answer)

    def show_part(self) -> None:
        shown = self.shown()
        self.plot.show(shown.figure)
        self.table.value, self.row.max = shown._repr_html_(), max(len(shown) - 1, 0)

    def replay(self) -> None:
        game = self.shown().replay(self.row.value, self.number.value)
        self.example.put(game)

    def close(self) -> None:
        if hasattr(self, "cancelled"):
            self.cancelled.set()
        close_all(self)
