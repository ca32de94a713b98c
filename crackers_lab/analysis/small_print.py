"""What an answer rests on: its games, bots, rules and the versions of its cards."""

from collections.abc import Iterable, Sequence

from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..cards.kept import version_used
from ..sim.runs import BaseRun, stand_ins


def versions_of(given: Iterable[Deck | CardSet]) -> str:
    """Name each different set, and keep that version of it."""
    sets = dict.fromkeys(x.card_set if isinstance(x, Deck) else x for x in given)
    return " and ".join(dict.fromkeys(map(version_used, sets)))


def cards_used(given: Iterable[Deck | CardSet]) -> str:
    return f"cards: {versions_of(given)}"


def small_print(runs: Sequence[BaseRun], rules: str, cards: str, note: str) -> str:
    """`rules` and `cards` are those of the runs, unless they are given."""
    first, decks = runs[0], [deck for run in runs for deck in run.given]
    bots = ", ".join(dict.fromkeys(" v ".join(run.bot_names) for run in runs))
    terms = first.about(sum(map(len, runs)), any(run.partial for run in runs), bots, rules)
    parts = [terms, cards or cards_used(decks), stand_ins(decks, first.settings), rewordings(runs)]
    return "; ".join(filter(None, [*parts, "95% intervals", note]))


def rewordings(runs: Sequence[BaseRun]) -> str:
    """These cards do not run as they are printed."""
    cards = {card for run in runs for deck in run.decks for card in deck}
    count = len({card.name for card in cards if card.cells.get("plays_as") or card.cells.get("summon_as")})
    return f"cards that run from plays_as or summon_as: {count}" if count else ""
