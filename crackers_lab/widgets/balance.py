"""A panel that answers balance questions in the background."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets as w

from ..analysis.answers import Answer
from ..analysis.balance.summons import has_condition
from ..analysis.experiments import comparisons
from ..analysis.experiments.bot_trials import compare_bots
from ..analysis.experiments.first_turn import going_first
from ..analysis.experiments.matrix import distinct, matrix
from ..analysis.simulation import simulate
from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..cards.kept import KeptVersion, keep_version, kept_versions
from ..cards.versions import unread_names
from ..cards.working_set import working_set
from ..play.players import BOTS
from .answer_view import AnswerView
from .common import Status, close_all, labelled, row
from .sets.sheet_bar import SheetBar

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
OF_ALL_DECKS = (FIXES, MATRIX, RULES)


class Balance(w.VBox):  # type: ignore[misc]
    """Choose decks and a question. The notebook stays usable while it runs; `answer` is the latest result."""

    def __init__(self, decks: Sequence[Deck], rules: Mapping[str, Any] | None = None) -> None:
        self._given = distinct(decks)
        settings = self._given[0].game.settings.of(rules)
        self.rules = settings.changed()
        self.answer: Answer | None = None
        self.thread: threading.Thread | None = None
        self.cancelled = threading.Event()
        self.status = Status(lambda _: True)  # its buttons take a double click as one
        self.bar = SheetBar(self._given[0].card_set, self.status, self._follow, retire=self.cancel)
        names = [deck.name for deck in self._given]
        self.deck = labelled(w.Dropdown, "Deck", options=names)
        self.against = labelled(w.Dropdown, "against", options=names, index=1)
        questions = [*OF_ONE_RUN, WORTH, RELOAD, FIXES, BOTS_APART, MATRIX, RULES]
        if not any(map(has_condition, self._given)):
            questions = [x for x in questions if OF_ONE_RUN.get(x) != "summons"]
        self.question = labelled(w.Dropdown, "", options=questions)
        self.games = labelled(w.BoundedIntText, "Games", "150px", value=1000, min=1, max=10**7)
        self.bot = labelled(w.Dropdown, "Bot", options=list(BOTS), value="rule")
        self.seed = labelled(w.BoundedIntText, "Seed", "120px", max=2**31)
        self.house = labelled(w.Textarea, "House rules", "560px", value="\n".join(settings.house), rows=1)
        self.house.placeholder = "One a line, in card text: At the end of your turn, discard down to 6 cards."
        self.unread = labelled(w.Dropdown, "Cards with unread text", options=UNREAD)
        self.unread.value = settings.unread if settings.unread in UNREAD.values() else "refuse"
        self.since = labelled(w.Dropdown, "Changes since")
        self.history = row(self.since, self.status.button("Did they help?", self.run_since))
        self.start = self.status.button("Run", self.run, style="primary")
        self.stop = self.status.button("Cancel", self.cancel, "Stop, and show the games finished so far")
        self.stop.disabled = True
        self.progress = w.FloatProgress(max=1)
        self.view = AnswerView()
        self.question.observe(self.status.guard(self.offer_controls), "value")
        self.deck.observe(self.status.guard(self._list_versions), "value")
        controls = [
            self.bar,
            self.history,
            row(self.question, self.deck, self.against),
            row(self.house, self.unread),
            row(self.games, self.bot, self.seed, self.start, self.stop, self.progress),
        ]
        super().__init__([*controls, self.status, self.view])
        self.add_class("cls-box-keys")
        self.status.guard(self._follow)()

    @property
    def decks(self) -> list[Deck]:
        """Made of the cards as they now stand."""
        return [working_set(deck.card_set).carried(deck) for deck in self._given]

    def _follow(self) -> None:
        self._list_versions()
        self.unread.layout.display = None if any(map(unread_names, self.decks)) else "none"
        if self.answer is not None or self.start.disabled:
            self.status.say("The cards have changed. The answer below is about the version that it names.")

    def _list_versions(self) -> None:
        """Newest first, so that the last edit is asked about, unless an older version has been chosen."""
        given = self._given[self.deck.index].card_set
        working = working_set(given)
        found: dict[str, tuple[str, KeptVersion | CardSet]] = {
            x.version: (str(x), x) for x in kept_versions(working.source)
        }
        for cards in (working.sheet, given):
            found.setdefault(cards.version, (f"version {cards.version}", cards))
        found.pop(working.cards.version, None)
        chosen = self.since.value.version if self.since.index else ""
        self.since.options = list(found.values())
        self.since.index = list(found).index(chosen) if chosen in found else 0 if found else None
        self.history.layout.display = None if found else "none"

    def _earlier(self, a: Deck, b: Deck) -> tuple[Deck, CardSet, Deck]:
        """What `compare` takes. An opponent from another sheet stays as it is."""
        chosen = a.card_set if self.since.value is None else self.since.value
        old = chosen.cards(a.game) if isinstance(chosen, KeptVersion) else chosen
        as_it_was = working_set(a.card_set).as_it_was
        return as_it_was(a, old), a.card_set, as_it_was(b, old) if b.card_set is a.card_set else b

    def run_since(self) -> None:
        if not self.start.disabled:
            self.question.value = RELOAD
            self.run()

    def offer_controls(self) -> None:
        """Those that the question ignores are off."""
        self.deck.disabled = self.against.disabled = self.question.value in OF_ALL_DECKS
        self.bot.disabled = self.question.value == BOTS_APART

    def job(self) -> Callable[[], Answer]:
        """The question as it stands now, whatever is clicked while it runs."""
        self.bar.check()
        question, decks = self.question.value, self.decks
        a, b = decks[self.deck.index], decks[self.against.index]
        if working_set(a.card_set).source:
            keep_version(a.card_set)
        versions = self._earlier(a, b) if question == RELOAD else (a, a.card_set, b)
        options: dict[str, Any] = {"games": self.games.value, "bots": self.bot.value, "seed": self.seed.value}
        rules = self.rules | {"house": self.house.value, "unread": self.unread.value}
        options |= {"rules": rules, "progress": self.report, "cancel": self.cancelled}
        jobs: dict[str, Callable[[], Answer]] = {
            WORTH: lambda: comparisons.card_worth(a, b, **options),
            RELOAD: lambda: comparisons.compare(*versions, **options),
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
        """Start the question in the background, unless one is running."""
        if self.start.disabled:
            return
        self.cancelled.clear()
        self.thread = threading.Thread(target=self.work, args=[self.job()], daemon=True)
        self.start.disabled, self.stop.disabled, self.progress.value = True, False, 0
        self.thread.start()

    def work(self, job: Callable[[], Answer]) -> None:
        try:
            self.status.guard(lambda: self.show(job()))()
        finally:
            self.start.disabled, self.stop.disabled = False, True

    def show(self, answer: Answer) -> None:
        self.answer = answer
        if self.comm is not None:  # or the panel is closed
            self.view.show(answer)

    def cancel(self) -> None:
        """Stop the run. The games that it has finished become the answer."""
        self.cancelled.set()

    def close(self) -> None:
        if hasattr(self, "cancelled"):
            self.cancel()
        close_all(self)
