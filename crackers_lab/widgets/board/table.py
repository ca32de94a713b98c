"""A position as the plain data that the surface draws. What a seat may not see is not in it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ...cards import drawing
from ...cards.card import Card
from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.lasting import Apply
from ...engine.flow import attacks
from ...engine.queries.selectors import THIS
from ...engine.state import Position, Printed, stats
from ...games.spec import GameSpec
from ...play.game import Game
from ...play.telling.playback import Beat
from ...play.telling.wording import change_text, own
from ...play.views import is_visible, label
from ...text.lexer import counted
from ...text.lexicon import Vocabulary
from ...text.restate import AbilityWriter
from ...text.restate.predicates import is_keyword_name

MOST_FRAMES = 60  # a loop has thousands of beats, and the log has the rest
MOST_LINES = 8
FEW_CARDS = 5


@lru_cache(maxsize=2000)
def drawn(
    game: GameSpec, printed: Printed, card: Card | None, now: tuple[int, ...], notes: tuple[str, ...], words: Vocabulary
) -> str:
    effect, summon = (card.effect, card.summon) if card else (None, "")
    return drawing.card_html(game, printed, effect, summon, now, notes, vocabulary=words)


def notes_on(game: GameSpec, p: Position, card: int) -> tuple[str, ...]:
    """What is so of a card or player that its stats do not show."""
    notes: list[str] = []
    under: list[str] = []
    for modifier in p.modifiers:
        if modifier.kind is continuous.MARKER and modifier.card == card:
            notes.append(counted(modifier.amount, f"{modifier.change.word} counter"))
        elif modifier.kind is continuous.UNDER and modifier.amount == card:
            under.append(p.face[modifier.card].name)
        elif modifier.change.part_of and not is_keyword_name(modifier.change):
            continue
        elif modifier.kind.topic not in ("", continuous.STATS) and modifier.anchor != card:
            if modifier.card != card and not stats.applies(p, modifier, card):
                continue
            size = stats.size(p, modifier, card)
            text = change_text(game.words, "", Apply(THIS, (modifier.change,)), size, card < t.FIRST_CARD)
            until = f" (to turn {modifier.last_turn})" if modifier.last_turn > p.turn else ""
            notes.append(text.strip().removeprefix("for , ") + until)
    if under:
        notes.append(f"Under it: {', '.join(under)}")
    if wounds := stats.total(p, continuous.WOUND, card):
        notes.append(f"{wounds} damage")
    return tuple(dict.fromkeys(notes))


def badge(p: Position, card: int) -> str:
    by_hand = "by hand" if p.face[card].printed.unread else ""
    if p.zone(card) != t.FIELD:
        return by_hand
    if p.attack and p.attack.live and card in (p.attack.attacker, p.attack.target):
        return "attacking" if card == p.attack.attacker else "attacked"
    if p.seat(card) == p.player:
        return {"fresh": "just arrived", "spent": "has attacked"}.get(attacks.obstacle(p, card), by_hand)
    return by_hand


class TableModel:
    """Positions of one game as one seat sees them. A card's `face` is its place in `faces`, which they all share."""

    def __init__(self, game: Game, seat: int | None, near: int) -> None:
        self.game, self.spec, self.seat, self.near = game, game.spec, seat, near
        self.faces: list[str] = []
        self._places: dict[str, int] = {}

    def table(self, p: Position) -> dict[str, Any]:
        stages = self.spec.words.stages
        return {
            "sides": [self.side(p, player) for player in (1 - self.near, self.near)],
            "turn": f"Turn {p.turn}" if p.turn else "The deal",
            "stages": [{"title": title.rsplit(" ", 1)[0], "now": name == p.stage} for name, title in stages.items()],
            "gauges": [vars(gauge) for gauge in self.spec.shared_gauges(p)],
            "house": list(self.game.setup.settings.house),
        }

    def side(self, p: Position, player: int) -> dict[str, Any]:
        return {
            "id": player,
            "name": self.game.names[player],
            "turn": p.player == player and not p.ending,
            "gauges": [vars(gauge) for gauge in self.spec.gauges(p, player)],
            "notes": notes_on(self.spec, p, player),
            "hand": self.cards(p, self.hand(p, player)),
            "field": self.cards(p, p.pile(t.FIELD, player)),
            "empty_zones": stats.free_zones(p, player) if p.rules.zones <= t.LARGEST_FIELD else 0,
            "piles": [
                {"zone": zone, "title": self.pile_name(zone).split()[0].title(), "count": len(p.pile(zone, player))}
                for zone in (t.DECK, t.DUMP, t.REMOVED)
                if zone != t.REMOVED or len(p.pile(zone, player))
            ],
        }

    def hand(self, p: Position, player: int) -> list[int]:
        """Another player's hand has its known cards first, since their places would say when the others were drawn."""
        hand: list[int] = list(p.pile(t.HAND, player))
        if self.seat in (None, player):
            return hand
        return sorted(hand, key=lambda card: not is_visible(p, card, self.seat))

    def cards(self, p: Position, cards: Iterable[int]) -> list[dict[str, Any]]:
        return [self.card(p, card) if is_visible(p, card, self.seat) else {} for card in cards]

    def card(self, p: Position, card: int) -> dict[str, Any]:
        now = [stats.stat(p, card, stat) for stat in range(3)]
        if p.zone(card) == t.HAND:
            now[t.COST] = stats.price(p, card)
        notes = notes_on(self.spec, p, card) if p.zone(card) == t.FIELD else ()
        name = label(p, card)
        numbers = ", ".join(f"{title} {value}" for title, value in zip(self.spec.words.stats, now, strict=True))
        face = self.face(p, card, tuple(now), notes)
        return {"id": card, "label": name, "spoken": f"{name}, {numbers}", "face": face, "badge": badge(p, card)}

    def face(self, p: Position, card: int, now: tuple[int, ...] = (), notes: tuple[str, ...] = ()) -> int:
        face = p.face[card]
        sets = self.game.setup.sets[:: -1 if p.owner[card] else 1]
        source = next((cards[face.name] for cards in sets if face.name in cards), None)
        if source and face.is_token and source.printed.abilities != face.abilities:
            source = None
        html = drawn(self.spec, face.printed, source, now, notes, source.vocabulary if source else sets[0].vocabulary)
        if html not in self._places:
            self._places[html] = len(self.faces)
            self.faces.append(html)
        return self._places[html]

    def pile_name(self, zone: int) -> str:
        return "removed cards" if zone == t.REMOVED else AbilityWriter(self.spec.words).zone_word(zone)

    def pile(self, p: Position, zone: int, player: int) -> dict[str, Any]:
        title = f"{own(self.game.names[player])} {self.pile_name(zone)}, top first"
        return self.spread(p, title, p.pile(zone, player)[::-1])

    def spread(self, p: Position, title: str, cards: Iterable[int], question: str = "") -> dict[str, Any]:
        """Many cards take the whole table, and so the question that they cover becomes their title."""
        shown = self.cards(p, cards)
        whole = len(shown) > FEW_CARDS
        return {"title": question if whole and question else title, "cards": shown, "whole": whole}

    def frames(self, beats: Sequence[Beat]) -> list[dict[str, Any]]:
        narrator, frames = self.game.narrator(self.seat), []
        for beat in beats[:MOST_FRAMES]:
            told = [e for e in beat.events if not e.kinds & ev.STAGE_START][:MOST_LINES] or beat.events
            frame: dict[str, Any] = {"table": self.table(beat.position), "targets": beat.targets}
            frame["lines"] = [narrator.sentence(e, beat.after) for e in told]
            if beat.actor >= t.FIRST_CARD and narrator.sees(beat.events[0]):
                p = beat.position if beat.actor < len(beat.position.place) else beat.after
                frame["actor"] = beat.actor
                if p.zone(beat.actor) != t.FIELD and not p.is_house_rule(
                    beat.actor
                ):  # a spell, say, which is shown beside the table
                    frame["face"] = self.face(p, beat.actor)
            frames.append(frame)
        return frames
