"""Events as sentences, and the log as a table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..cards.spec import GameSpec
from ..engine import event_kinds as ev
from ..engine import terms as t
from ..engine.abilities import Ability
from ..engine.card_effects import Apply
from ..engine.faces import Printed
from ..engine.player_effects import Roll
from ..engine.position import Event, Position
from ..text.restate import AbilityWriter

# An event goes by the first of its kinds here.
KIND_NAMES = {
    ev.GAME_OVER: "game over",
    ev.PLAY: "play",
    ev.ENTER: "enter",
    ev.DESTROY: "destroy",
    ev.SACRIFICE: "sacrifice",
    ev.DISCARD: "discard",
    ev.TO_DUMP: "send",
    ev.REMOVE: "remove",
    ev.TO_HAND: "to hand",
    ev.TO_DECK: "to deck",
    ev.DRAW: "draw",
    ev.ATTACK: "attack",
    ev.USE: "effect",
    ev.HURT: "loss",
    ev.HEAL: "regain",
    ev.GAIN_ENERGY: "gain energy",
    ev.LOSE_ENERGY: "lose energy",
    ev.DAMAGE: "damage",
    ev.LOSE_GAME: "lose game",
    ev.MARK: "counters",
    ev.NEGATE: "negate",
    ev.CHANGE: "change",
    ev.REVEAL: "reveal",
    ev.SHUFFLE: "shuffle",
    ev.ROLL: "roll",
    ev.CONTROL: "control",
    ev.REDIRECT: "redirect",
    ev.NOTE: "note",
    ev.TURN_START: "turn start",
    ev.TURN_END: "turn end",
    ev.STAGE_START: "stage start",
    ev.STAGE_END: "stage end",
    ev.BATTLE: "battle",
    ev.FOUGHT: "battle result",
    ev.SURVIVE: "survive",
    ev.HIT: "hit",
    ev.ATTACK_END: "attack end",
    ev.TARGET: "target",
    ev.STAGE_OVER: "stage over",
    ev.MISSED: "missed",
}
# These are in the log only when they have caused something.
QUIET = (
    ev.TURN_END
    | ev.STAGE_START
    | ev.STAGE_END
    | ev.BATTLE
    | ev.FOUGHT
    | ev.SURVIVE
    | ev.HIT
    | ev.ATTACK_END
    | ev.TARGET
)


def own(name: str) -> str:
    return name + ("'" if name.endswith("s") else "'s")


def kind_name(kinds: int) -> str:
    return next(name for kind, name in KIND_NAMES.items() if kinds & kind)


def chain(last: Event | None, since: Event | None = None) -> list[Event]:
    """The events after `since` up to `last`, oldest first."""
    events = []
    while last is not None and last is not since:
        events.append(last)
        last = last.previous
    return events[::-1]


def causes(e: Event) -> Iterator[Event]:
    """Nearest first. One that was only proposed, and then replaced, is among them though it is not in the log."""
    cause = e.cause
    while cause is not None:
        yield cause
        cause = cause.cause


def worth_telling(events: list[Event]) -> list[Event]:
    events = [e for e in events if e.kinds not in (ev.STAGE_OVER, ev.MISSED)]
    used: set[int] = set()
    for e in reversed(events):
        if e.cause is not None and (not e.kinds & QUIET or id(e) in used):
            used.add(id(e.cause))
    return [e for e in events if not e.kinds & QUIET or id(e) in used]


@dataclass(frozen=True)
class Narrator:
    game: GameSpec
    names: tuple[str, str]
    seat: int | None = None  # whose eyes; None sees everything

    def sees(self, e: Event) -> bool:
        return self.seat is None or bool(e.seen >> self.seat & 1)

    def card(self, e: Event, p: Position) -> str:
        if e.card < t.FIRST_CARD:
            return self.names[e.card] if e.card >= 0 else ""
        return (e.name or p.face[e.card].name) if self.sees(e) else "a card"

    def other(self, e: Event, p: Position) -> str:
        return "" if e.other < 0 else self.names[e.other] if e.other < t.FIRST_CARD else p.face[e.other].name

    def rows(self, p: Position) -> list[dict[str, Any]]:
        return [
            {
                "id": e.number,
                "cause": next((cause.number for cause in causes(e) if cause.number >= 0), None),
                "turn": e.turn,
                "stage": e.stage or "set-up",
                "kind": kind_name(e.kinds),
                "card": self.card(e, p) if e.card >= t.FIRST_CARD and self.sees(e) else None,
                "text": self.sentence(e, p),
                "player": e.player,
                "source": self.other(e, p) if e.other >= t.FIRST_CARD and not e.kinds & ev.ATTACK else None,
                "amount": e.amount,
                "seen_by": tuple(seat for seat in (0, 1) if e.seen >> seat & 1),
            }
            for e in worth_telling(chain(p.last_event))
        ]

    def sentence(self, e: Event, p: Position, pending: bool = False) -> str:
        """With `pending`, an event that has only been proposed is told as such."""
        text = self.clause(e, p)
        if pending and e.number < 0:
            text = f"about to happen: {text}"
        return text[:1].upper() + text[1:] + ("" if text.endswith((".", '."')) else ".")

    def clause(self, e: Event, p: Position) -> str:
        words, player, card, other = self.game.words, self.names[e.player], self.card(e, p), self.other(e, p)
        kinds = e.kinds
        if kinds & ev.GAME_OVER:
            return self.ending(p)
        if kinds & (ev.DEPARTURES | ev.PLAY | ev.ENTER | ev.DRAW):
            return self.move(e, p)
        if kinds & ev.NOTE:
            name = e.node.name if isinstance(e.node, Printed) else ""
            return e.word.format(
                player=player, card=card, amount=e.amount, name=name, health=words.health_count(e.amount)
            )
        if kinds & ev.USE and isinstance(e.node, Ability):
            return f'{own(player)} {card}: "{e.node.text or AbilityWriter(words, easy=True).ability(e.node)}"'
        if kinds & ev.CHANGE and isinstance(e.node, Apply):
            return AbilityWriter(words, easy=True).applied(card, e.node, e.amount, e.card < t.FIRST_CARD)
        if kinds & ev.HURT and "breaks" in words.synonyms:
            whose = "their own" if e.by == e.player else f"{own(player)}"
            return f"{other or self.names[e.by]} breaks {e.amount} of {whose} {words.health[1]}"
        if kinds & ev.ROLL and isinstance(e.node, Roll) and e.node.sides == 2:
            return f"{player} flips " + (("tails", "heads")[e.amount] if e.node.count == 1 else f"{e.amount} heads")
        if kinds & ev.MOMENTS:
            part = words.stages[e.stage] if kinds & (ev.STAGE_START | ev.STAGE_END) else f"turn {e.turn}"
            return f"{own(player)} {part} {'starts' if kinds & (ev.TURN_START | ev.STAGE_START) else 'ends'}"
        result = "wins" if e.flags & ev.WON else "loses" if e.flags & ev.LOST else "ties"
        negated = {"attack": f"{own(card)} attack is negated", "effect": f"{own(card)} effect is negated"}
        return {
            ev.ATTACK: f"{own(player)} {card} attacks {other}{' directly' * (0 <= e.other < t.FIRST_CARD)}",
            ev.HURT: f"{player} loses {words.health_count(e.amount)}",
            ev.HEAL: f"{player} regains {words.health_count(e.amount)}",
            ev.GAIN_ENERGY: f"{player} gains {words.energy_count(e.amount)}",
            ev.LOSE_ENERGY: f"{player} {'pays' if e.flags & ev.PAID else 'loses'} {words.energy_count(e.amount)}",
            ev.DAMAGE: f"{other} deals {e.amount} damage to {card}",
            ev.LOSE_GAME: f"{player} loses the game",
            ev.MARK: f"{card} {'gets' if e.amount > 0 else 'loses'} {abs(e.amount)} {e.word} counter"
            + "s" * (abs(e.amount) != 1),
            ev.NEGATE: negated.get(e.word)
            or (f"{other} reduces that to {e.amount}" if e.amount else f"{other} prevents what would happen to {card}"),
            ev.REVEAL: f"{card} is {'revealed' if e.seen == t.BOTH_SEATS else 'looked at'}",
            ev.SHUFFLE: f"{player} shuffles",
            ev.ROLL: f"{player} rolls {e.amount}",
            ev.CONTROL: f"{player} takes control of {card}",
            ev.REDIRECT: f"the attack goes to {card} instead",
            ev.BATTLE: f"{card} battles {other}",
            ev.FOUGHT: f"{card} {result} its battle with {other}",
            ev.SURVIVE: f"{card} survives its battle with {other}",
            ev.HIT: f"{card} hits {other}",
            ev.ATTACK_END: f"{own(card)} attack is over",
            ev.TARGET: f"{other} targets {card}",
        }.get(kinds, kind_name(kinds))

    def move(self, e: Event, p: Position) -> str:
        writer, player, card = AbilityWriter(self.game.words), self.names[e.player], self.card(e, p)
        origin = writer.source(e.origin) if e.origin != t.LIMBO else ""
        if e.kinds & ev.DRAW:
            return f"{player} draws {card if e.card >= t.FIRST_CARD else 'a card'}"
        if e.kinds & ev.PLAY:
            return f"{player} plays {card}{origin * (e.origin != t.HAND)}"
        if e.kinds & ev.ENTER:
            return f"{player} puts {card}{origin} onto the field" if origin else f"{player} creates a {card} token"
        if e.kinds & ev.DESTROY:
            by = f" by {self.other(e, p)}" if e.other >= t.FIRST_CARD else ""
            return f"{own(player)} {card} is destroyed{by}{' in battle' * bool(e.flags & ev.BY_BATTLE)}"
        if e.kinds & (ev.SACRIFICE | ev.DISCARD):
            return f"{player} {'sacrifices' if e.kinds & ev.SACRIFICE else 'discards'} {card}"
        if e.kinds & ev.REMOVE:
            return f"{card} is removed from the game"
        owner, deck = self.names[p.owner[e.card]], writer.zone_word(t.DECK)
        where = "to the top of" if e.flags & ev.ON_TOP else "to the bottom of" if e.flags & ev.ON_BOTTOM else "into"
        zone = self.game.words.dump if e.kinds & ev.TO_DUMP else "hand" if e.kinds & ev.TO_HAND else deck
        return f"{card} goes{origin} {where} {own(owner)} {zone}"

    def ending(self, p: Position) -> str:
        if p.ending == t.WIN:
            return f"{self.names[p.winner]} wins on turn {p.turn}"
        if p.ending == t.LOOP:
            cards = ", ".join(sorted({p.face[card].name for card in p.culprits}))
            return f"the game ends as a loop, with no winner: {cards}"
        return (
            "the game is a draw: both players lost at once"
            if p.ending == t.DRAW
            else f"the game has stalled after {p.turn} turns, with no winner"
        )
