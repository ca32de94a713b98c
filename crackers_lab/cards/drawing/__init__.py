"""The one card renderer, for notebooks, the board and print. Everything a designer typed is escaped."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ...engine import event_kinds as ev
from ...engine.queries.qualities import Trait
from ...engine.state import Ability, Change, Printed, walk
from ...games.spec import GameSpec
from ...markup import render
from ...sheets.cells import Problem
from ...text.reader import heading_pattern
from ...text.restate import restate

MOST_SHOWN = 300


@dataclass(frozen=True, eq=False)
class Drawable:
    """All that a card's picture shows. `printed` has no abilities if it is not playable."""

    game: GameSpec
    printed: Printed
    effect: str
    summon: str
    problems: tuple[Problem, ...]

    @property
    def playable(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


@cache
def stylesheet() -> str:
    return files(__name__).joinpath("card.css").read_text("utf-8")


def text_lines(game: GameSpec, effect: str) -> list[dict[str, Any]]:
    """Each line as its class and its pieces, of which the odd ones are keywords."""
    words = game.words
    keywords = "|".join(filter(None, (*words.keywords, words.sweep_keyword and rf"{words.sweep_keyword} ?\(?\d*\)?")))
    lines = []
    for line in effect.splitlines():
        match = heading_pattern(words).match(line)
        rest = line[match.end() :] if match else line
        pieces = re.split(rf"\b({keywords})", rest) if keywords else [rest]
        lines.append({"heading": match[0].strip(" :[]()—–-") if match else "", "pieces": pieces})
    return lines


def reminders_for(game: GameSpec, printed: Printed, notes: Sequence[str]) -> dict[str, str]:
    """What each keyword, class of effect and label on the card means. Its tree tells a keyword from a verb."""
    used = {word for note in notes for word in note.split()}
    for node in walk(printed):
        if isinstance(node, Ability):
            heading = "Summoning Condition" if node.means == ev.BY_SUMMON else game.words.classes.get(node.means, "")
            used |= {heading, *re.findall(r"\w+", node.keyword)}
        elif isinstance(node, Change | Trait):
            used.add(node.word)
    return {name: meaning for name, meaning in game.reminders.items() if name in used or name in printed.traits}


def card_html(
    game: GameSpec,
    printed: Printed,
    effect: str | None = None,
    summon: str = "",
    stats: Sequence[int] | None = None,
    notes: Sequence[str] = (),
    playable: bool = True,
    blank: bool = False,
) -> str:
    """One card. `stats` are its present ones, marked where they differ from the printed; `notes` go under its text.

    A `blank` has its numbers left empty, to be written in.
    """
    if effect is None:  # a token's keywords have no printed line of their own
        texts = (x.text or x.keyword or restate((x,), game.words, easy=True) for x in printed.abilities)
        effect = "\n".join(dict.fromkeys(texts))
    return render(
        "cards/drawing/card.html",
        blank=blank,
        name=printed.name,
        look=game.look(printed),
        titles=game.words.stats,
        printed=printed.stats,
        stats=stats or printed.stats,
        summon=summon,
        lines=text_lines(game, effect),
        notes=notes,
        reminders=reminders_for(game, printed, notes),
        playable=playable,
        length=len(effect) + len(summon) + sum(map(len, notes)) + 25 * (effect.count("\n") + bool(summon) + len(notes)),
    )


def html_of(card: Drawable) -> str:
    return card_html(card.game, card.printed, card.effect, card.summon, playable=card.playable)


def gallery(
    entries: Sequence[tuple[Drawable, int]], title: str = "", problems: Sequence[str] = (), notes: bool = False
) -> str:
    """Cards side by side, each with its number of copies. With `notes`, also how each reads."""
    shown = [(html_of(card), card, count) for card, count in entries[:MOST_SHOWN]]
    return render(
        "cards/drawing/gallery.html",
        css=stylesheet(),
        title=title,
        problems=problems,
        entries=shown,
        notes=notes,
        more=len(entries) - len(shown),
    )
