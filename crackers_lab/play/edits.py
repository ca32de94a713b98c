"""Changing a position by hand. Each edit is a step in the game's history."""

from dataclasses import dataclass, replace
from typing import Any

from ..cards.card_set import CardSet
from ..engine import event_kinds as ev, terms as t
from ..engine.effects.lasting import STAT_CHANGES, lay_down
from ..engine.flow import moves, runner, triggers
from ..engine.flow.turns import Act
from ..engine.queries.durations import PERMANENT
from ..engine.state import Event, Frame, Position, Printed, stats, without
from ..errors import IllegalAction, LabError, did_you_mean
from ..games.settings import Settings
from . import by_hand
from .setups import printed_named, whole_number
from .views import ZONES, label


@dataclass(frozen=True)
class Edit:
    kind: str  # put, move, remove, clear, set, stat or resolve
    player: int | None = None
    card: str | None = None
    zone: str | None = None
    origin: str | None = None
    name: str | None = None
    value: int | None = None
    by_hand: bool = False

    def meaning(self) -> dict[str, Any]:
        return {"edit": self.kind} | {
            k: v for k, v in vars(self).items() if k != "kind" and v is not None and v is not False
        }

    def __str__(self) -> str:
        if self.kind == "resolve":
            return f"Resolve {self.card} by hand: {self.name}"
        where = {"deck": "on top of the deck", "field": "on the field"}.get(self.zone or "", f"in the {self.zone}")
        return (
            "Sandbox: "
            + {
                "put": f"put {self.card} {where}" + (" (resolved by hand)" if self.by_hand else ""),
                "move": f"move {self.card} to the {self.zone}",
                "remove": f"take {self.card} off the table",
                "clear": "clear the table",
                "set": f"set {self.name} to {self.value}",
                "stat": f"set the {self.name} of {self.card} to {self.value}",
            }[self.kind]
        )


def zone_named(name: Any) -> int:
    if not isinstance(name, str) or name not in ZONES:
        raise LabError(f'There is no zone "{name}".{did_you_mean(name, ZONES)} The zones are: {", ".join(ZONES)}.')
    return ZONES[name]


def locate(p: Position, name: Any, player: int | None = None, zone: str | None = None) -> int:
    """The card of that name: on the field if there is one there, or else in a hand, a Dump or a deck."""
    seats = (p.player, 1 - p.player) if player is None else (whole_number(player, "player", 0, 1),)
    zones = (t.FIELD, t.HAND, t.DUMP, t.DECK, t.REMOVED) if zone is None else (zone_named(zone),)
    cards = [card for z in zones for seat in seats for card in p.pile(z, seat)]
    for card in cards:
        if str(name).casefold() in (p.face[card].name.casefold(), label(p, card).casefold()):
            return card
    raise LabError(f'There is no "{name}" there.{did_you_mean(name, {p.face[card].name for card in cards})}')


def edited(before: Position, edit: Edit, sets: tuple[CardSet, CardSet]) -> Position:
    """A new position. An edit triggers nothing, unless it resolves a card's text."""
    if before.ending or not isinstance(before.question, Act):
        raise IllegalAction("The table can be edited only between actions: answer the open question, or undo, first.")
    if edit.kind == "resolve":
        card = locate(before, edit.card, edit.player, edit.origin)
        cards = sets[before.owner[card]]
        return by_hand.resolved(before, card, by_hand.read_action(cards.game, str(edit.name), cards.vocabulary))
    p = before.copy()
    f = Frame(t.NOBODY, p.player, ev.BY_RULE)
    seat = p.player if edit.player is None else whole_number(edit.player, "player", 0, 1)
    card, seen = t.NOBODY, 0
    if edit.kind == "put":
        card = p.add_card(p.table.face_of(printed_for(edit, sets, seat, p.rules.settings)), seat)
        place(p, card, zone_named(edit.zone), seat)
    elif edit.kind == "clear":
        for placed in [placed for pile in p.piles for placed in pile]:
            moves.lift(p, placed)
        p.set_modifiers([x for x in p.modifiers if x.static is not None and p.is_house_rule(x.anchor)])
        p.health[0] = p.health[1] = p.rules.health
    elif edit.kind == "set":
        set_count(p, sets[0].game, seat, edit)
    else:
        card = locate(p, edit.card, edit.player, edit.origin)
        seen = p.known[card]
        if edit.kind == "stat":
            set_stat(p, f, sets[0].game, card, edit)
        else:
            holder = p.seat(card)
            moves.lift(p, card)
            if edit.kind == "move":
                place(p, card, zone_named(edit.zone), holder if edit.zone == "field" else p.owner[card])
    e = Event(ev.NOTE, seat, card, 0, p, f)
    e.word = str(replace(edit, card="{card}")) + (" for {player}." if edit.kind in ("put", "set") else "")
    e.seen = t.BOTH_SEATS if card == t.NOBODY else seen | p.known[card]
    triggers.record(p, e)
    p.retune()
    triggers.watch_states(p, False)
    runner.reconsider(p)
    return p


def printed_for(edit: Edit, sets: tuple[CardSet, CardSet], seat: int, settings: Settings) -> Printed:
    cards = sets[seat] if edit.card in sets[seat] else sets[1 - seat]
    card = cards[str(edit.card)] if edit.card in cards else None
    if card and not card.playable and not (card.in_part and settings.unread == "by_hand"):
        if not edit.by_hand:
            raise LabError(
                f'"{card.name}" is not playable. To place it with no text and resolve it yourself, pass by_hand=True.'
            )
        return replace(card.printed, unread=tuple(filter(None, [card.summon, *card.effect.splitlines()])))
    return printed_named(cards, edit.card, zone_named(edit.zone), settings)


def place(p: Position, card: int, zone: int, seat: int) -> None:
    if zone == t.FIELD and (p.face[card].is_spell or not stats.free_zones(p, seat)):
        raise IllegalAction("A spell cannot be on the field." if p.face[card].is_spell else "That field is full.")
    p.known[card] = 0
    moves.put(p, card, zone, seat)
    p.fresh = without(p.fresh, card)


def set_count(p: Position, game: Any, seat: int, edit: Edit) -> None:
    known = [*game.keys[:2], *game.shared_counts(p)]
    if edit.name not in known:
        raise LabError(
            f'There is no count "{edit.name}".{did_you_mean(edit.name, known)} There are: {", ".join(known)}.'
        )
    value = whole_number(edit.value, str(edit.name), 0, p.rules.health if edit.name == known[0] else 1000)
    if edit.name in game.keys:
        (p.health if edit.name == known[0] else p.energy)[seat] = value
    else:
        game.set_shared(p, edit.name, value)


def set_stat(p: Position, f: Frame, game: Any, card: int, edit: Edit) -> None:
    if edit.name not in game.stat_columns:
        raise LabError(f'There is no stat "{edit.name}". There are: {", ".join(game.stat_columns)}.')
    if p.zone(card) != t.FIELD:
        raise IllegalAction("Only a card on the field can have a stat set.")
    stat, value = game.stat_columns.index(edit.name), whole_number(edit.value, str(edit.name), 0, 10**9)
    watched, p.watched = p.watched, 0
    lay_down(p, f, STAT_CHANGES[stat], card, value - stats.unfloored(p, card, stat), PERMANENT)
    p.watched = watched
