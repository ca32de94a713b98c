"""A page of proxies for a real table: 63 x 88 mm, nine to a sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

lazy import pandas as pd

from ..cards import drawing
from ..cards.card import Card
from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..engine import terms as t
from ..engine.effects.copying import Copy, Create, Transform
from ..engine.state import Fixed, Printed, walk
from ..errors import LabError
from ..games.spec import GameSpec
from ..markup import render
from ..sheets.files import FilePath, write_text
from ..text.lexer import counted
from ..text.lexicon import Vocabulary

PAPERS = {"a4": ("A4", 210.0, 297.0), "letter": ("Letter", 215.9, 279.4)}
PER_SHEET = 9
MOST_TOKENS = 9  # of one kind for one deck, where the field has no limit
COPY = Printed("Copy", traits=(t.TOKEN,))


@dataclass(frozen=True)
class Proxy:
    name: str
    kind: str  # "card", "token" or "piece"
    html: str


@dataclass(frozen=True, repr=False)
class Proxies:
    """What `print_cards` wrote."""

    path: Path
    proxies: tuple[Proxy, ...]
    notices: tuple[str, ...]

    @property
    def sheets(self) -> int:
        return -(-len(self.proxies) // PER_SHEET)

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each different proxy: name, kind ("card", "token" or "piece") and copies."""
        rows = [(proxy.name, proxy.kind, copies) for proxy, copies in Counter(self.proxies).items()]
        return pd.DataFrame(rows, columns=["name", "kind", "copies"])

    def __repr__(self) -> str:
        done = f"Wrote {self.path}: {contents(self.proxies)}. Open it in a browser and print at 100% scale."
        return "\n".join([done, *self.notices])


def print_cards(
    what: Any,
    path: FilePath,
    paper: str = "a4",
    since: CardSet | None = None,
    tokens: bool = True,
    rules: Mapping[str, Any] | None = None,
    overwrite: bool = False,
) -> Proxies:
    """Write a self-contained HTML page of proxies for a deck, a set, a card, or a list of those.

    A deck comes with its tokens and the pieces that one player needs, unless `tokens` is false. With `since`, an
    earlier version of the set, only what is new or looks different is printed. An existing file is kept unless
    `overwrite` is true.
    """
    if str(paper).casefold() not in PAPERS:
        raise LabError(f'The paper is "a4" or "letter", not {paper!r}.')
    if not isinstance(path, str | Path) or Path(path).suffix.casefold() not in (".html", ".htm"):
        raise LabError("Proxies are written as a page to print from a browser: give a name that ends in .html.")
    groups = groups_of(what)
    cards = list(dict.fromkeys(card for group in groups for card in group))
    if not cards:
        raise LabError("There are no cards to print.")
    if since is not None and (not isinstance(since, CardSet) or any(card.game != since.game for card in cards)):
        raise LabError("since= takes an earlier version of the set, from load_cards, for the same game.")
    faces = {card: card_proxy(card) for card in cards}
    proxies = [faces[card] for group in groups for card in group]
    for group in groups if tokens else ():
        proxies += companions(group, rules, pieces=isinstance(group, Deck) and since is None)
    if since is not None:
        old = {*map(card_proxy, since), *companions(since, rules, pieces=False)}
        proxies = [proxy for proxy in proxies if proxy not in old]
        if not proxies:
            raise LabError("Nothing looks different from that version, so there is nothing to print.")
    shown = set(proxies)
    notices = tuple(notices_on(groups, [card for card in cards if faces[card] in shown], rules))
    name, width, height = PAPERS[paper.casefold()]
    page = render(
        "export/proxies.html",
        css=drawing.stylesheet(),
        title=Path(path).stem,
        contents=contents(proxies),
        notices=notices,
        paper=name,
        width=width,
        height=height,
        sheets=[proxies[at : at + PER_SHEET] for at in range(0, len(proxies), PER_SHEET)],
    )
    return Proxies(write_text(path, page, overwrite), tuple(proxies), notices)


def groups_of(what: Any) -> list[Iterable[Card]]:
    items = list(what) if isinstance(what, list | tuple) else [what]
    for item in items:
        if not isinstance(item, Deck | CardSet | Card):
            raise LabError(f"Give a deck, a card set, a card, or a list of those to print, not {item!r:.60}.")
    return [*(x for x in items if not isinstance(x, Card)), [x for x in items if isinstance(x, Card)]]


def card_proxy(card: Card) -> Proxy:
    html = drawing.card_html(
        card.game, card.printed, card.effect, card.summon, playable=card.in_part is not None, vocabulary=card.vocabulary
    )
    return Proxy(card.name, "card", html)


def companions(group: Iterable[Card], rules: Any, pieces: bool) -> list[Proxy]:
    """As many of each token as the cards make by working once each, up to a full field."""
    cards = list(group)
    if not cards:
        return []
    game = cards[0].game
    settings = game.settings.of(rules)
    most = min(game.rules(settings).zones, MOST_TOKENS)
    needed: Counter[Printed] = Counter()
    for card in cards:
        for ability in card.printed.abilities:
            repeats = ability.on and not ability.is_arrival() and not ability.follows_card()
            repeats = repeats or (ability.by_choice() and ability.zone == t.FIELD)
            for node in walk(ability):
                if isinstance(node, Create | Copy):
                    count = node.count.number if isinstance(node.count, Fixed) and not repeats else most
                    needed[node.token if isinstance(node, Create) else COPY] += count
                elif isinstance(node, Transform) and isinstance(node.into, Printed):
                    needed[node.into] += 1
    found = [
        token_proxy(game, token, cards[0].vocabulary)
        for token, count in needed.items()
        for _ in range(min(count, most))
    ]
    return found + [Proxy(x.name, "piece", drawing.card_html(game, x)) for x in game.extras(settings) if pieces]


def token_proxy(game: GameSpec, token: Printed, vocabulary: Vocabulary) -> Proxy:
    text = "A token copy of:" if token is COPY else None
    return Proxy(token.name, "token", drawing.card_html(game, token, text, blank=token is COPY, vocabulary=vocabulary))


def notices_on(groups: Sequence[Iterable[Card]], cards: Sequence[Card], rules: Any) -> list[str]:
    found = []
    for deck in (group for group in groups if isinstance(group, Deck)):
        found += [
            f"{deck.name}: {x}"
            for x in deck.game.deck_problems([card.printed for card in deck], deck.game.settings.of(rules))
        ]
    for card in cards:
        if card.in_part is None:  # people can play unread text, but not a card whose numbers are in doubt
            found.append(f'"{card.name}" has an error in row {card.row}, and is marked "Not playable".')
        elif not card.playable:
            found.append(f'"{card.name}" is printed as written, but its text was not read: add any tokens yourself.')
    return found


def contents(proxies: Sequence[Proxy]) -> str:
    kinds = Counter(proxy.name if proxy.kind == "piece" else proxy.kind for proxy in proxies)
    sheets = -(-len(proxies) // PER_SHEET)
    parts = ", ".join(counted(count, kind) for kind, count in kinds.items())
    return f"{parts} on {counted(sheets, 'sheet')}"
