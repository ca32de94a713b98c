"""Events as sentences, and the log as a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...engine import event_kinds as ev, mechanics, terms as t
from ...engine.effects.course import Roll
from ...engine.effects.lasting import Apply
from ...engine.effects.looking import Look
from ...engine.state import Ability, Event, Position, Printed, stats
from ...games.spec import GameSpec
from ...text.lexer import counted
from ...text.restate import AbilityWriter
from ...text.restate.nouns import article, listed
from .wording import ability_text, agreed, change_text, does, own, sentence_of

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
    ev.SET_UNDER: "set under",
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
    ev.NO_ROOM: "no room",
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
# These are in the log only when they have caused something, but for the result of a battle as its attacker saw it.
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


def is_quiet(e: Event) -> bool:
    return bool(e.kinds & QUIET) and not (e.kinds & ev.FOUGHT and e.flags & ev.ATTACKING)


def same_look(e: Event, earlier: Event | None) -> bool:
    """Whether two events in a row are cards that one effect showed."""
    return (
        earlier is not None
        and e.kinds == earlier.kinds == ev.REVEAL
        and e.node is earlier.node
        and e.cause is earlier.cause
    )


def worth_telling(events: list[Event]) -> list[Event]:
    """The events that get a line in the log. Of cards looked at together, the last one speaks for all."""
    told: list[Event] = []
    used: set[Event] = set()
    for e in reversed(events):
        if e.kinds in (ev.STAGE_OVER, ev.MISSED) or (is_quiet(e) and e not in used):
            continue
        if e.cause is not None:
            used.add(e.cause)
        if not told or not same_look(told[-1], e):
            told.append(e)
    return told[::-1]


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

    def when(self, p: Position) -> str:
        """As in "turn 3, Believers' Play Stage"."""
        if not p.turn:
            return "the opening deal"
        return f"turn {p.turn}, {own(self.names[p.player])} {self.game.words.stages[p.stage]}"

    def rows(self, p: Position) -> list[dict[str, Any]]:
        events = worth_telling(chain(p.last_event))
        told = set(events)
        return [
            {
                "id": e.number,
                "cause": next((cause.number for cause in causes(e) if cause in told), None),
                "turn": e.turn,
                "stage": e.stage or "set-up",
                "kind": kind_name(e.kinds),
                "card": self.card(e, p) if self.names_one_card(e) else None,
                "text": self.sentence(e, p),
                "player": e.player,
                "source": self.other(e, p) if e.other >= t.FIRST_CARD and not e.kinds & ev.ATTACK else None,
                "amount": e.amount,
                "seen_by": tuple(seat for seat in (0, 1) if e.seen >> seat & 1),
            }
            for e in events
        ]

    def names_one_card(self, e: Event) -> bool:
        return e.card >= t.FIRST_CARD and self.sees(e) and not same_look(e, e.previous)

    def sentence(self, e: Event, p: Position, pending: bool = False) -> str:
        """With `pending`, an event that has only been proposed is told as such."""
        text = self.clause(e, p)
        return sentence_of(f"about to happen: {text}" if pending and e.number < 0 else text)

    def clause(self, e: Event, p: Position) -> str:
        words, player, card, other = self.game.words, self.names[e.player], self.card(e, p), self.other(e, p)
        kinds = e.kinds
        if kinds & ev.GAME_OVER:
            return self.ending(p)
        if kinds & (ev.DEPARTURES | ev.PLAY | ev.ENTER | ev.DRAW):
            return self.move(e, p)
        if kinds & ev.NOTE:
            name = e.node.name if isinstance(e.node, Printed) else ""
            return agreed(e.word, player).format(
                player=player, card=card, amount=e.amount, name=name, health=words.health_count(e.amount)
            )
        if kinds & ev.USE and isinstance(e.node, Ability):
            return f'{own(player)} {card}: "{ability_text(words, e.node)}"'
        if kinds & ev.CHANGE and isinstance(e.node, Apply):
            return change_text(words, card, e.node, e.amount, e.card < t.FIRST_CARD)
        if kinds & ev.HURT and words.has(mechanics.SHIELDS):
            breaks = f"{other} breaks" if e.other >= t.FIRST_CARD else does(self.names[e.by], "break")
            return f"{breaks} {e.amount} of {own(player)} {'own ' if e.by == e.player else ''}{words.health[1]}"
        if kinds & ev.ROLL and isinstance(e.node, Roll) and e.node.sides == 2:
            is_one = e.node.count == 1 and not e.node.until_tails
            coins = ("tails", "heads")[e.amount] if is_one else f"{e.amount} heads"
            return f"{does(player, 'flip')} {coins}"
        if kinds & ev.MOMENTS:
            part = words.stages[e.stage] if kinds & (ev.STAGE_START | ev.STAGE_END) else f"turn {e.turn}"
            return f"{own(player)} {part} {'starts' if kinds & (ev.TURN_START | ev.STAGE_START) else 'ends'}"
        if kinds & ev.REVEAL:
            return self.look(e, p)
        if kinds & ev.FOUGHT:
            return self.battle(e, p)
        if kinds & (ev.GAIN_ENERGY | ev.LOSE_ENERGY):
            verb = "gain" if kinds & ev.GAIN_ENERGY else "pay" if e.flags & ev.PAID else "lose"
            return f"{does(player, verb)} {words.energy_count(e.amount)}{self.game.energy_reason(e, p)}"
        negated = {"attack": f"{own(card)} attack is negated", "effect": f"{own(card)} effect is negated"}
        return {
            ev.ATTACK: f"{own(player)} {card} attacks {other}{' directly' if 0 <= e.other < t.FIRST_CARD else ''}",
            ev.HURT: f"{does(player, 'lose')} {words.health_count(e.amount)}",
            ev.HEAL: f"{does(player, 'regain')} {words.health_count(e.amount)}",
            ev.DAMAGE: f"{other} deals {e.amount} damage to {card}",
            ev.LOSE_GAME: f"{does(player, 'lose')} the game",
            ev.MARK: f"{card} {'gets' if e.amount > 0 else 'loses'} {counted(abs(e.amount), e.word + ' counter')}",
            ev.NEGATE: negated.get(e.word)
            or (f"{other} reduces that to {e.amount}" if e.amount else f"{other} prevents what would happen to {card}"),
            ev.SHUFFLE: does(player, "shuffle"),
            ev.ROLL: f"{does(player, 'roll')} {e.amount}",
            ev.CONTROL: f"{does(player, 'take')} control of {card}",
            ev.REDIRECT: f"the attack goes to {card} instead",
            ev.NO_ROOM: f"there is no room on {own(player)} field for {e.word or 'another card'}",
            ev.BATTLE: f"{card} battles {other}",
            ev.SURVIVE: f"{card} survives its battle with {other}",
            ev.HIT: f"{card} hits {other}",
            ev.ATTACK_END: f"{own(card)} attack is over",
            ev.TARGET: f"{other} targets {card}",
        }.get(kinds, kind_name(kinds))

    def look(self, last: Event, p: Position) -> str:
        """All the cards that one effect showed."""
        shown = [last]
        while shown[0].previous is not None and same_look(shown[0], shown[0].previous):
            shown.insert(0, shown[0].previous)
        cards = [self.card(e, p) for e in shown if self.sees(e)]
        if len(cards) < len(shown):
            unseen = len(shown) - len(cards)
            cards.append("a card" if unseen == 1 else f"{unseen} cards")
        verb = "reveal" if isinstance(last.node, Look) and last.node.reveal else "look"
        text = f"{does(self.names[last.by], verb)}{' at' if verb == 'look' else ''} {listed(cards)}"
        if last.origin > t.DUMP or any((e.origin, e.player) != (last.origin, last.player) for e in shown):
            return text
        whose = "their" if last.by == last.player else own(self.names[last.player])
        place = "on" if last.origin == t.FIELD else "in"
        return f"{text} {place} {whose} {AbilityWriter(self.game.words).zone_word(last.origin)}"

    def battle(self, e: Event, p: Position) -> str:
        """With the stats that decided it, as they were at the time."""
        then, titles = e.position, self.game.words.stats

        def fighter(card: int) -> str:
            if then is None:
                return p.face[card].name
            numbers = ", ".join(f"{titles[x]} {stats.stat(then, card, x)}" for x in self.game.battle_stats)
            return f"{then.face[card].name} ({numbers})"

        result = "beats" if e.flags & ev.WON else "loses to" if e.flags & ev.LOST else "ties with"
        return f"{fighter(e.card)} {result} {fighter(e.other)}"

    def move(self, e: Event, p: Position) -> str:
        writer, player, card = AbilityWriter(self.game.words), self.names[e.player], self.card(e, p)
        origin = writer.source(e.origin) if e.origin != t.LIMBO else ""
        if e.kinds & ev.DRAW:
            return f"{does(player, 'draw')} {card if e.card >= t.FIRST_CARD else 'a card'}"
        if e.kinds & ev.PLAY:
            by_hand = ", which has text to resolve by hand" if p.face[e.card].printed.unread else ""
            return f"{does(player, 'play')} {card}{'' if e.origin == t.HAND else origin}{by_hand}"
        if e.kinds & ev.ENTER and origin:
            return f"{does(player, 'put')} {card}{origin} onto the field"
        if e.kinds & ev.ENTER:
            return f"{does(player, 'create')} {article(card)} token"
        if e.kinds & ev.DESTROY:
            by = f" by {self.other(e, p)}" if e.other >= t.FIRST_CARD else ""
            return f"{own(player)} {card} is destroyed{by}{' in battle' if e.flags & ev.BY_BATTLE else ''}"
        if e.kinds & (ev.SACRIFICE | ev.DISCARD):
            return f"{does(player, 'sacrifice' if e.kinds & ev.SACRIFICE else 'discard')} {card}"
        if e.kinds & ev.REMOVE:
            return f"{card} is removed from the game"
        if e.kinds & ev.SET_UNDER:
            return f"{card} is put under {self.other(e, p)}{origin}"
        if e.origin == t.LIMBO and p.face[e.card].is_token:
            card = f"a new {card} token"
        owner, deck = self.names[p.owner[e.card]], writer.zone_word(t.DECK)
        where = "to the top of" if e.flags & ev.ON_TOP else "to the bottom of" if e.flags & ev.ON_BOTTOM else "into"
        zone = self.game.words.dump if e.kinds & ev.TO_DUMP else "hand" if e.kinds & ev.TO_HAND else deck
        return f"{card} goes{origin} {where} {own(owner)} {zone}"

    def ending(self, p: Position) -> str:
        if p.ending == t.WIN:
            return f"{does(self.names[p.winner], 'win')} on turn {p.turn}"
        if p.ending == t.LOOP:
            cards = ", ".join(sorted({p.face[card].name for card in p.culprits}))
            return f"the game ends as a loop, with no winner: {cards}"
        return (
            "the game is a draw: both players lost at once"
            if p.ending == t.DRAW
            else f"the game has stalled after {p.turn} turns, with no winner"
        )
