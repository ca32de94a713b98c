"""Strictly worse cards, and near copies. Both go by effect trees, not by wording."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.base import CardEffect, PlayerEffect
from ...engine.effects.combat import Damage
from ...engine.effects.lasting import Apply
from ...engine.flow.choices import Pick
from ...engine.queries import qualities
from ...engine.queries.amounts import ONE
from ...engine.queries.selectors import EITHER, OPPONENT, THIS, YOU, Cards, Several
from ...engine.state import Ability, Change, Effect, Fixed, Node, Printed, Sentence, Subject, rewrite, walk
from ...text.lexer import counted
from ..answers import Answer
from .findings import finding, readable
from .search import require_set

BLANK = Fixed(0)
CLOSE = 0.25  # two numbers are close if they differ by 1, or by this share of the larger
MOST_DIFFERENCES = 2


def falls_on(subject: Subject, side: Subject, willing: bool) -> bool:
    """Whether it reaches only that side or, in an ability that need not be used, can be aimed there."""
    if isinstance(subject, Pick):
        aimed = willing and subject.chooser == YOU and not subject.random and subject.count == ONE
        pools = subject.pool.parts if isinstance(subject.pool, Several) else (subject.pool,)
        sides = {pool.whose if isinstance(pool, Cards) else pool for pool in pools}
        return sides == {side} or (aimed and bool(sides & {side, EITHER}))
    return subject.whose == side if isinstance(subject, Cards) else subject == side or (subject, side) == (THIS, YOU)


def is_boon(subject: Subject, change: Change, willing: bool = False) -> bool:
    plain = change.amount is None or (isinstance(change.amount, Fixed) and change.amount.number >= 0)
    return plain and change.kind.helps == t.HELPS and not change.kind.double_edged and falls_on(subject, YOU, willing)


def is_gain(effect: Effect, willing: bool) -> bool:
    """Whether its player always wants it, and the more the better. In doubt, no."""
    if isinstance(effect, Sentence):
        return all(is_gain(step, willing) for step in effect.steps)
    if isinstance(effect, PlayerEffect):
        return (effect.profile().helps, effect.who) in ((t.HELPS, YOU), (t.HARMS, OPPONENT))
    if isinstance(effect, Apply):
        return all(is_boon(effect.cards, change, willing) for change in effect.changes)
    if not isinstance(effect, CardEffect) or not effect.profile().emits & (ev.DAMAGE | ev.DESTROY):
        return False  # to return a card, say, lets it be played again
    return falls_on(effect.cards, OPPONENT, willing)


@dataclass(frozen=True)
class ComparableLine:
    """An ability, with the amounts of which more is better taken out of it."""

    shape: int  # the same for lines that differ only in those amounts
    amounts: tuple[int, ...]
    harmless: bool  # a card is never the worse for having it
    text: str


def lines_of(card: Card, shapes: dict[Hashable, int]) -> list[ComparableLine]:
    """A spell's text is one ability; where its sentences are all plain gains, each is compared by itself."""
    lines = []
    for x in card.printed.abilities:
        apart = x.means == ev.BY_SPELL and not x.costs and all(is_gain(effect, True) for effect in x.do)
        parts = [replace(x, do=(effect,), targets=()) for effect in x.do] if apart else [x]
        lines += [line_of(part, shapes) for part in parts]
    return lines


def line_of(ability: Ability, shapes: dict[Hashable, int]) -> ComparableLine:
    declinable = ability.optional or ability.by_choice() or bool(ability.means & (ev.BY_SUMMON | ev.BY_COUNTER))
    spell = ability.means == ev.BY_SPELL
    gains = all(is_gain(effect, declinable or spell) for effect in ability.do)
    gains = gains and all(is_boon(x.subject, x.change) for x in ability.statics)
    amounts = []

    def take_amount(node: Any) -> Any:
        if isinstance(node, PlayerEffect | Damage | Change) and isinstance(node.amount, Fixed):
            amounts.append(node.amount.number)
            return replace(node, amount=BLANK)
        return node

    shape = ability
    if gains:
        shape = replace(ability, do=rewrite(ability.do, take_amount), statics=rewrite(ability.statics, take_amount))
    needs_target = spell and any(isinstance(node, Pick) for node in walk(ability.do))  # so it may be stuck in hand
    harmless = declinable or (gains and not ability.costs and not needs_target)
    return ComparableLine(
        shapes.setdefault(shape, len(shapes)), tuple(amounts), harmless, ability.text or ability.keyword
    )


def text_edge(better: list[ComparableLine], worse: list[ComparableLine]) -> list[str] | None:
    """How the one text improves on the other; None unless it is at least as good in every way."""
    spare, edge = list(better), []
    for line in worse:
        match = next(
            (x for x in spare if x.shape == line.shape and all(map(int.__ge__, x.amounts, line.amounts, strict=True))),
            None,
        )
        if match is None:
            return None
        spare.remove(match)
        if match.amounts != line.amounts:
            edge.append(match.text)
    if not all(line.harmless for line in spare):
        return None
    return [f'"{text}"' for text in dict.fromkeys([*edge, *(line.text for line in spare)])]


def stat_changes(old: Card, new: Card) -> list[str]:
    pairs = zip(old.game.words.stats, old.printed.stats, new.printed.stats, strict=True)
    return [f"{name} {b}, not {a}" for name, a, b in pairs if a != b]


def trait_changes(old: Card, new: Card) -> str:
    only = [(a.name, [x for x in a.printed.traits if x not in b.printed.traits]) for a, b in ((old, new), (new, old))]
    return "; ".join(f"only {name} is {', '.join(traits)}" for name, traits in only if traits)


def worse_cards(cards: CardSet) -> Answer:
    """A row for each card that is strictly worse than another, with the nearest better card and why.

    The better card costs no more, has no lower stat, does all that the other does, and adds nothing that could be a
    drawback. They have the same label, and agree in every trait that some card's text asks about. Other traits are
    listed under `traits`, for you to judge.
    """
    found, about = readable(require_set(cards))
    nodes = {card: list(walk(card.printed.abilities)) for card in found}
    asked = {node.word for own in nodes.values() for node in own if isinstance(node, qualities.Trait)} | {t.SPELL}
    named = {node.name for own in nodes.values() for node in own if isinstance(node, qualities.Named)}
    shapes: dict[Hashable, int] = {}
    peers: dict[Hashable, list[Card]] = defaultdict(list)
    for card in found:
        upside_down = any(isinstance(node, Change) and node.kind is continuous.LOWER_WINS for node in nodes[card])
        if not upside_down and card.name not in named:
            peers[card.game.look(card.printed).label, frozenset(asked.intersection(card.printed.traits))].append(card)
    rows = {}
    for group in peers.values():
        lines = [lines_of(card, shapes) for card in group]
        stats = np.array([card.printed.stats for card in group]) * (-1, 1, 1)
        spread, lengths = np.maximum(stats.std(axis=0), 1), np.array([len(own) for own in lines])
        holders: dict[int, Any] = defaultdict(lambda size=len(group): np.zeros(size, bool))  # type: ignore[misc]
        for at, own in enumerate(lines):
            for line in own:
                holders[line.shape][at] = True
        for at, card in enumerate(group):
            fits = np.all([(stats >= stats[at]).all(axis=1), *(holders[line.shape] for line in lines[at])], axis=0)
            others = np.flatnonzero(fits)
            distance = ((stats[others] - stats[at]) / spread).sum(axis=1) + lengths[others]
            for other in others[np.argsort(distance, kind="stable")]:
                edge = text_edge(lines[other], lines[at])
                if edge is not None and (why := stat_changes(card, group[other]) + edge):
                    rows[card] = (card.name, group[other].name, "; ".join(why), trait_changes(card, group[other]))
                    break
    ordered = [rows[card] for card in found if card in rows]
    summary = how_many(len(ordered), len(found), "strictly worse than another")
    return finding(ordered, ["card", "worse_than", "which_has", "traits"], "Strictly worse cards", about, summary)


def how_many(count: int, cards: int, what: str) -> str:
    return f"Of {counted(cards, 'card')}, {count or 'none'} {'are' if count > 1 else 'is'} {what}."


def outline(card: Card) -> tuple[Hashable, list[int]]:
    """A card without its numbers and its tokens' names, and those numbers."""
    parts = []
    for ability in card.printed.abilities:
        numbers: list[int] = []

        def blank(node: Node, numbers: list[int] = numbers) -> Node:
            if isinstance(node, Fixed):
                numbers.append(abs(node.number))
                return Fixed(-1 if node.number < 0 else 0)
            if isinstance(node, Printed):
                numbers += node.stats
                return Printed("", abilities=node.abilities)
            return node

        parts.append((rewrite(ability, blank), numbers))
    parts.sort(key=lambda part: repr(part[0]) if len(parts) > 1 else "")
    shape = (t.SPELL in card.printed.traits, frozenset(Counter(shape for shape, _ in parts).items()))
    return shape, [*card.printed.stats, *(number for _, numbers in parts for number in numbers)]


def similar_cards(cards: CardSet) -> Answer:
    """A row for each card that is nearly the same as an earlier one, with the nearest such card.

    They have the same effects, however worded. At most two of their numbers differ, each by 1 or by up to a quarter.
    """
    found, about = readable(require_set(cards))
    groups: dict[Hashable, list[tuple[Card, list[int]]]] = defaultdict(list)
    for card in found:
        shape, numbers = outline(card)
        groups[shape].append((card, numbers))
    rows = {}
    for group in groups.values():
        table = np.array([numbers for _, numbers in group])
        for at, (card, _) in enumerate(group[1:], 1):
            gaps = np.abs(table[:at] - table[at])
            close = (gaps <= np.maximum(1, CLOSE * np.maximum(table[:at], table[at]))).all(axis=1)
            differences = np.where(close, (gaps > 0).sum(axis=1), MOST_DIFFERENCES + 1)
            best = int(differences.argmin())
            if differences[best] <= MOST_DIFFERENCES:
                twin = group[best][0]
                changes = stat_changes(card, twin) + (["other numbers in its text"] if gaps[best, 3:].any() else [])
                rows[card] = (card.name, twin.name, "; ".join(changes) or "the same numbers", trait_changes(card, twin))
    ordered = [rows[card] for card in found if card in rows]
    summary = how_many(len(ordered), len(found), "nearly the same as an earlier one")
    return finding(ordered, ["card", "like", "which_has", "traits"], "Cards that are nearly the same", about, summary)
