"""A position as the plain data that the surface draws. What a seat may not see is not in it."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from typing import Any

from ...cards import drawing
from ...cards.card import Card
from ...cards.spec import GameSpec
from ...engine import attacks, stats
from ...engine import event_kinds as ev
from ...engine import law_kinds as lk
from ...engine import terms as t
from ...engine.card_effects import Apply
from ...engine.faces import Printed
from ...engine.position import Event, Position
from ...engine.selectors import THIS
from ...play import tables
from ...play.edits import BY_HAND
from ...play.game import Game
from ...play.narration import Narrator, causes, chain, own, worth_telling
from ...play.views import is_visible, label
from ...text.restate import AbilityWriter

MOST_STAGES = 8
MOST_EVENTS = 150  # of one stage; a loop has thousands
UNMARKED = lk.STATS | lk.DELAYED | lk.MARKER | lk.WOUND | lk.BORROWED


@lru_cache(maxsize=2000)
def drawn(game: GameSpec, printed: Printed, card: Card | None, now: tuple[int, ...], notes: tuple[str, ...]) -> str:
    effect, summon = (card.effect, card.summon) if card else (None, "")
    return drawing.card_html(game, printed, effect, summon, now, notes)


def notes_on(game: GameSpec, p: Position, card: int) -> tuple[str, ...]:
    """What is so of a card or player that its stats do not show."""
    writer, notes = AbilityWriter(game.words, easy=True), []
    for law in p.laws:
        if law.kind == lk.MARKER and law.card == card:
            notes.append(f"{law.amount} {law.change.word} counter{'s' * (law.amount != 1)}")
        elif not law.kind & UNMARKED and law.anchor != card and (law.card == card or stats.applies(p, law, card)):
            text = writer.applied("", Apply(THIS, (law.change,)), stats.size(p, law, card), card < t.FIRST_CARD).strip()
            notes.append(
                text.removeprefix("for , ") + (f" (to turn {law.last_turn})" if law.last_turn > p.turn else "")
            )
    wounds = stats.total(p, lk.WOUND, card)
    by_hand = ["Its text is not run: resolve it by hand"] * (BY_HAND in p.face[card].traits)
    return tuple(dict.fromkeys([*by_hand, *notes, *[f"{wounds} damage"] * bool(wounds)]))


def card_model(game: Game, p: Position, card: int, seat: int | None) -> dict[str, Any]:
    if not is_visible(p, card, seat):
        return {}
    face, zone = p.face[card], p.zone(card)
    sets = game.setup.sets[:: -1 if p.owner[card] else 1]
    source = next((cards[face.name] for cards in sets if face.name in cards), None)
    if source and face.is_token and source.printed.abilities != face.abilities:
        source = None
    now = [stats.stat(p, card, stat) for stat in range(3)]
    if zone == t.HAND:
        now[t.COST] = stats.price(p, card)
    notes = notes_on(game.spec, p, card) if zone == t.FIELD else ()
    badge = ""
    if zone == t.FIELD and p.attack and p.attack.live and card in (p.attack.attacker, p.attack.target):
        badge = "attacking" if card == p.attack.attacker else "attacked"
    elif zone == t.FIELD and p.seat(card) == p.player:
        badge = {"fresh": "just arrived", "spent": "has attacked"}.get(attacks.obstacle(p, card), "")
    numbers = ", ".join(f"{title} {value}" for title, value in zip(game.spec.words.stats, now, strict=True))
    html = drawn(game.spec, face.printed, source, tuple(now), notes)
    return {"id": card, "label": label(p, card), "spoken": f"{label(p, card)}, {numbers}", "html": html, "badge": badge}


def side_model(game: Game, p: Position, player: int, seat: int | None) -> dict[str, Any]:
    writer = AbilityWriter(game.spec.words)
    zones = [(t.DECK, writer.zone_word(t.DECK)), (t.DUMP, game.spec.words.dump), (t.REMOVED, "removed")]
    return {
        "id": player,
        "name": game.names[player],
        "turn": p.player == player and not p.ending,
        "gauges": [vars(gauge) for gauge in game.spec.gauges(p, player)],
        "notes": notes_on(game.spec, p, player),
        "hand": [card_model(game, p, card, seat) for card in shown_order(p, player, seat)],
        "field": [card_model(game, p, card, seat) for card in p.pile(t.FIELD, player)],
        "empty_zones": stats.free_zones(p, player) if p.rules.zones <= t.LARGEST_FIELD else 0,
        "piles": [
            {"zone": zone, "title": title.capitalize(), "count": len(p.pile(zone, player))}
            for zone, title in zones
            if zone != t.REMOVED or p.pile(zone, player)
        ],
    }


def shown_order(p: Position, player: int, seat: int | None) -> list[int]:
    """Another player's hand has its known cards first, since their places would say when the others were drawn."""
    hand: list[int] = list(p.pile(t.HAND, player))
    return hand if seat in (None, player) else sorted(hand, key=lambda card: not is_visible(p, card, seat))


def pile_model(game: Game, p: Position, player: int, zone: int, seat: int | None) -> dict[str, Any]:
    name = {t.DECK: "Deck", t.DUMP: game.spec.words.dump}.get(zone, "removed cards")
    cards = [card_model(game, p, card, seat) for card in p.pile(zone, player)[::-1]]
    return {"title": f"{own(game.names[player])} {name}, top first", "cards": cards}


def table_model(game: Game, p: Position, seat: int | None, near: int) -> dict[str, Any]:
    return {
        "sides": [side_model(game, p, player, seat) for player in (1 - near, near)],
        "turn": f"Turn {p.turn}",
        "stages": [
            {"title": title.rsplit(" ", 1)[0], "now": stage == p.stage}
            for stage, title in game.spec.words.stages.items()
        ],
        "gauges": [vars(gauge) for gauge in game.spec.shared_gauges(p)],
    }


def inspector_model(game: Game, narrator: Narrator) -> list[dict[str, Any]]:
    """The stage that the game stands in, and those before it that the last step passed through, newest first."""
    history, p = game.history, game.history.now.position
    start = history.at
    while start > 1 and not history.line[start].starts_call:
        start -= 1
    reached = history.line[max(start - 1, 0)].position.last_event
    sections: list[dict[str, Any]] = []
    last, after = p.last_event, p
    while last is not None and len(sections) < MOST_STAGES:
        boundary: Event | None = last.previous if last.kinds & ev.STAGE_OVER and (sections or p.ending) else last
        while boundary is not None and not boundary.kinds & ev.STAGE_OVER:
            boundary = boundary.previous
        before = boundary.position if boundary and boundary.position else history.line[0].position
        sections.append(
            section(narrator, before, after, worth_telling(chain(last, boundary)), not sections and not p.ending)
        )
        if boundary is None or (len(sections) > 1 and reached is not None and boundary.number <= reached.number):
            break
        last, after = boundary, before
    return [x for at, x in enumerate(sections) if at < 2 or x["events"]]


def section(narrator: Narrator, before: Position, after: Position, events: list[Event], open_: bool) -> dict[str, Any]:
    shown = [e for e in events if not e.kinds & (ev.STAGE_START | ev.TURN_START)]
    listed = {id(e) for e in shown}
    rows = [
        {
            "id": e.number,
            "text": narrator.sentence(e, after),
            "depth": sum(id(x) in listed for x in islice(causes(e), 4)),
        }
        for e in shown[-MOST_EVENTS:]
    ]
    title = f"Turn {after.turn} · {own(narrator.names[after.player])} {narrator.game.words.stages[after.stage]}"
    return {
        "title": title + " (so far)" * open_,
        "changes": tables.changes(narrator, before, after),
        "events": rows,
        "earlier": len(shown) - len(rows),
    }
