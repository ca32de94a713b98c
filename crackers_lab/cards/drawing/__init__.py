"""The one card renderer, for notebooks, the board and print. Everything a designer typed is escaped."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from ...engine import event_kinds as ev
from ...engine.queries.qualities import Trait
from ...engine.state import Ability, Change, Printed, walk
from ...games.spec import GameSpec
from ...markup import render
from ...sheets.cells import Problem
from ...text.keywords.glossary import NUMBER, Keyword, KeywordKind
from ...text.keywords.uses import mentions_in, number_after
from ...text.lexer import tokenize
from ...text.lexicon import Vocabulary
from ...text.lines import LONGEST_TEXT, heading_pattern, split_at_headings, split_heading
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
    vocabulary: Vocabulary = field(repr=False)

    @property
    def keywords(self) -> list[Keyword]:
        """Those that its printed text speaks of."""
        return keywords_in(f"{self.summon}\n{self.effect}", self.vocabulary)

    @property
    def playable(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


@cache
def stylesheet() -> str:
    return files(__name__).joinpath("card.css").read_text("utf-8")


@cache
def plain_vocabulary(game: GameSpec) -> Vocabulary:
    return Vocabulary(game.words)


def keywords_in(text: str, vocabulary: Vocabulary) -> list[Keyword]:
    return list(dict.fromkeys(x.keyword for x in mentions_in(tokenize(text[: 2 * LONGEST_TEXT]), vocabulary)))


def pieces_of(text: str, vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """The text in pieces, each with the keyword that it is, if it is one."""
    tokens, pieces, done = tokenize(text[:LONGEST_TEXT]), [], 0
    for mention in mentions_in(tokens, vocabulary):
        keyword, first = mention.keyword, tokens[mention.start]
        if keyword.kind == KeywordKind.BUILT_IN and not first.capital:
            continue
        end = tokens[mention.end - 1].end
        if keyword.is_numbered or keyword.name == vocabulary.words.sweep_keyword:
            end = number_after(text, end)[1]
        pieces += [(text[done : first.start], ""), (text[first.start : end], keyword.name)]
        done = end
    return [*pieces, (text[done:], "")]


def text_lines(effect: str, unread: Sequence[str], vocabulary: Vocabulary) -> list[dict[str, Any]]:
    """A line for each heading, marked if any of it is among the `unread`."""
    heading, lines = heading_pattern(vocabulary.words), []
    unrun = [split_heading(text, vocabulary.words)[1].strip(". ") for text in unread]
    for line in (part for row in effect.splitlines() for part in split_at_headings(row, heading)):
        match = heading.match(line)
        rest = line[match.end() :] if match else line
        marked = any(text in rest or (rest.strip(". ") and rest.strip(". ") in text) for text in unrun)
        label = match[0].strip(" :[]()—–-") if match else ""
        lines.append({"heading": label, "pieces": pieces_of(rest, vocabulary), "unread": marked})
    return lines


def own_reminders(text: str, vocabulary: Vocabulary) -> dict[str, str]:
    """What the set's own keywords in the text mean, and those in their definitions. A number fills in for N."""
    reminders = {}
    numbers = {name: number_after(piece, len(name))[0] for piece, name in pieces_of(text, vocabulary) if name}
    several = Counter(name for _, name in set(pieces_of(text, vocabulary)))
    spoken_of = [word for keyword in keywords_in(text, vocabulary) for word in keyword.words]
    for keyword in vocabulary.glossary.reached_from(spoken_of):
        if keyword.kind != KeywordKind.BUILT_IN:
            number = numbers.get(keyword.name) if several[keyword.name] == 1 else None
            meaning = keyword.meaning if number is None else NUMBER.sub(str(number), keyword.meaning)
            reminders[keyword.name] = meaning or "A tag, with no rules of its own."
    return reminders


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
    vocabulary: Vocabulary | None = None,
) -> str:
    """One card. `stats` are its present ones, marked where they differ from the printed; `notes` go under its text.

    A `blank` has its numbers left empty, to be written in. `vocabulary` is that of its set, for keywords.
    """
    if effect is None:  # a token's keywords have no printed line of their own
        texts = (x.text or x.keyword or restate((x,), game.words, easy=True) for x in printed.abilities)
        effect = "\n".join(dict.fromkeys([*texts, *printed.unread]))
    vocabulary = vocabulary or plain_vocabulary(game)
    return render(
        "cards/drawing/card.html",
        blank=blank,
        name=printed.name,
        look=game.look(printed),
        titles=game.words.stats,
        printed=printed.stats,
        stats=stats or printed.stats,
        summon=summon,
        lines=text_lines(effect, printed.unread, vocabulary),
        unread=printed.unread,
        notes=notes,
        reminders=reminders_for(game, printed, notes) | own_reminders("\n".join([summon, effect, *notes]), vocabulary),
        playable=playable,
        length=len(effect) + len(summon) + sum(map(len, notes)) + 25 * (effect.count("\n") + bool(summon) + len(notes)),
    )


def html_of(card: Drawable) -> str:
    return card_html(
        card.game, card.printed, card.effect, card.summon, playable=card.playable, vocabulary=card.vocabulary
    )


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
