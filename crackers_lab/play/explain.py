"""Why: the causes of an event, the arithmetic of a stat, and what stands in a card's way."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from ..cards.spec import GameSpec
from ..engine import attacks, plays, stats
from ..engine import event_kinds as ev
from ..engine import law_kinds as lk
from ..engine import terms as t
from ..engine.abilities import Ability
from ..engine.position import Event, Frame, Law, Position
from ..engine.turns import Act
from ..errors import LabError
from ..text.restate import AbilityWriter
from .narration import Narrator, causes, chain, own, worth_telling
from .views import label


class Lines(list[str]):
    """Sentences that print one to a line."""

    def __str__(self) -> str:
        return "\n".join(self)

    __repr__ = __str__


@dataclass
class Cause:
    """An event, with the events that it led to."""

    id: int
    text: str
    on_path: bool  # it is the event asked about, or one of its causes
    effects: list[Cause] = field(default_factory=list)

    def flat(self, depth: int = 0) -> list[tuple[int, Cause]]:
        found, pending = [], [(depth, self)]
        while pending:
            found.append(pending.pop())
            pending += [(found[-1][0] + 1, effect) for effect in reversed(found[-1][1].effects)]
        return found

    def __str__(self) -> str:
        return "\n".join(f"{'  ' * min(depth, 30)}{'▶' if x.on_path else '·'} {x.text}" for depth, x in self.flat())

    __repr__ = __str__


def event_numbered(p: Position, number: Any) -> Event:
    events = chain(p.last_event)
    if number not in range(len(events)):
        raise LabError(f"There is no event {number!r}: see the id column of game.events.")
    return events[int(number)]


def cause_tree(narrator: Narrator, p: Position, number: int) -> Cause:
    """The whole chain that the event belongs to, from the action or moment that began it."""
    asked, events = event_numbered(p, number), chain(p.last_event)
    path = [e for e in (asked, *causes(asked)) if e.number >= 0]
    nodes: dict[int, Cause] = {}
    told = {id(e) for e in (*worth_telling(events), *path)}
    for e in events[path[-1].number :]:
        parent = next((nodes[id(cause)] for cause in causes(e) if id(cause) in nodes), None) if id(e) in told else None
        if parent or e is path[-1]:
            nodes[id(e)] = Cause(e.number, narrator.sentence(e, p), e in path)
        if parent:
            parent.effects.append(nodes[id(e)])
    return nodes[id(path[-1])]


def source_of(p: Position, law: Law) -> str:
    source = law.frame.source
    if source < t.FIRST_CARD:
        return "a sandbox edit"
    lines = [x for x in p.face[source].abilities if any(static is law.static for static in x.statics)]
    ability = lines[0] if lines else law.frame.ability
    return p.face[source].name + (f' ("{ability.text}")' if ability and ability.text else "")


def arithmetic(game: GameSpec, p: Position, card: int, stat: int) -> Lines:
    terms: list[tuple[Law, int]] = []
    value, before = stats.unfloored(p, card, stat, terms), p.face[card].stat(stat)
    lines = Lines([f"{before} printed"])
    for law, after in terms:
        lines.append(
            f"{f'set to {after}' if law.kind < lk.ADD_STAT else f'{after - before:+}'} from {source_of(p, law)}"
        )
        before = after
    return Lines([*lines, f"= {game.words.stats[stat]} {max(value, 0)}" + " (never below 0)" * (value < 0)])


def blamed(p: Position, kinds: int, *cards: int) -> str:
    laws = [law for law in p.laws if law.kind & kinds and any(stats.applies(p, law, card) for card in cards)]
    return " and ".join(dict.fromkeys(source_of(p, law) for law in laws))


def obstacles(narrator: Narrator, p: Position, card: int) -> Lines:
    """For each thing that the card might do: that it can, or why it cannot."""
    game, zone, lines = narrator.game, p.zone(card), Lines()
    face = p.face[card]
    if zone == t.HAND:
        lines.append(
            "Play: " + (timing(narrator, p, card, plays=True) or unplayable(game, p, card) or "it can be played.")
        )
        if face.summon is not None:
            reason = plays.summon_obstacle(p, card, p.seat(card), stats.free_zones(p, p.seat(card)) > 0)
            said = timing(narrator, p, card, plays=True) or worded(game, p, card, reason, face.summon)
            lines.append(f"Summoning Condition: {said or 'it can be met.'}")
        if game.special and (reason := game.special_obstacle(p, card)):
            lines.append(f"{game.special.title()}: {reason}")
    elif zone == t.FIELD:
        lines.append("Attack: " + (timing(narrator, p, card, attacks=True) or no_attack(game, p, card)))
        if stats.silenced(p, card):
            lines.append(f"It has lost its effects to {blamed(p, lk.NO_EFFECTS, card)}.")
    for ability in stats.abilities(p, card):
        if ability.do and ability.via != ev.BY_SPELL:
            lines.append(f'"{ability.text}" {ability_status(narrator, p, card, ability)}')
        elif ability.statics and ability.statics[0].condition is not None and zone == ability.zone:
            holds = any(
                law.static is ability.statics[0] and law.anchor == card and reaches_any(p, law) for law in p.laws
            )
            lines += [f'"{ability.text}" ' + ("It holds now." if holds else "It does not hold now.")] * (zone != t.HAND)
    return lines


def reaches_any(p: Position, law: Law) -> bool:
    return any(stats.applies(p, law, card) for card in (0, 1, *p.pile(t.FIELD, 0), *p.pile(t.FIELD, 1)))


def timing(narrator: Narrator, p: Position, card: int, plays: bool = False, attacks: bool = False) -> str:
    act = p.question
    if p.ending:
        return "the game is over."
    if p.seat(card) != p.player:
        return f"it is {own(narrator.names[p.player])} turn."
    if not isinstance(act, Act):
        return "the open question must be answered first."
    if p.stage_ended or not (act.plays or act.attacks) or (plays and not act.plays) or (attacks and not act.attacks):
        return f"that cannot be done {'any more ' * p.stage_ended}in the {narrator.game.words.stages[p.stage]}."
    return ""


def unplayable(game: GameSpec, p: Position, card: int) -> str:
    seat, price = p.seat(card), stats.price(p, card)
    reason = worded(game, p, card, plays.obstacle(p, card, seat, stats.free_zones(p, seat) > 0), p.face[card].spell)
    short = f"it costs {game.words.energy_count(price)}, and its player has {p.energy[seat]}." * (
        price > p.energy[seat]
    )
    return " Also, ".join(filter(None, [short, reason]))


def worded(game: GameSpec, p: Position, card: int, reason: str, ability: Ability | None) -> str:
    """One of the engine's words for an obstacle, as a sentence."""
    writer, seat = AbilityWriter(game.words, easy=True), p.seat(card)
    if ability and reason == "condition" and ability.condition:
        return f"it is not so that {writer.condition(ability.condition)}."
    if ability and reason == "cost":
        return f"its cost cannot be paid: {writer.block(ability.costs)}."
    if reason == "forbidden":
        return f"it is forbidden by {blamed(p, lk.CANT_PLAY | lk.PLAY_LIMIT | lk.CANT_USE | lk.ATTACK_LIMIT, seat)}."
    return {
        "zone": "there is no free Play Zone.",
        "limit": "it has been used as often as it may be.",
        "energy": f"its player cannot pay its {game.words.stats[t.COST]}.",
        "target": "it has no legal target.",
        "fresh": "it has summoning sickness: it came onto this side of the field this turn.",
        "spent": "it has attacked already this turn.",
    }.get(reason, "")


def no_attack(game: GameSpec, p: Position, card: int) -> str:
    reason, enemy = attacks.obstacle(p, card), 1 - p.seat(card)
    if reason:
        return worded(game, p, card, reason, None)
    found, foes = attacks.targets(p, card), p.pile(t.FIELD, enemy)
    bans = blamed(p, lk.CANT_ATTACK, card, 1 - enemy) or blamed(p, lk.CANT_BE_ATTACKED, enemy, *foes)
    if not found:
        return f"it has nothing that it may attack, because of {bans}."
    guards = [label(p, foe) for foe in foes if attacks.is_guard(p, foe)]
    text = f"it can attack {', '.join(label(p, x) if x >= t.FIRST_CARD else 'the player' for x in found)}."
    if enemy not in found:
        why = (
            f"{', '.join(guards)} must be attacked first"
            if guards
            else f"they have a {game.words.unit}"
            if foes and p.rules.cards_shield_player
            else bans
        )
        text += f" Not the player: {why}."
    return text


def ability_status(narrator: Narrator, p: Position, card: int, ability: Ability) -> str:
    game, f = narrator.game, Frame(card, p.seat(card), ability.via)
    if (
        p.zone(card) != ability.zone
        and not (ability.on and ability.follows_card())
        and not (ability.on and p.ghosts[card])
    ):
        return f"It works only from the {AbilityWriter(game.words).zone_word(ability.zone)}."
    if ability.by_choice():
        reason = timing(narrator, p, card) or worded(game, p, card, ability.obstacle(p, f), ability)
        return f"It cannot be used: {reason}" if reason else "It can be used."
    events = [e for e in chain(p.last_event) if e.turn == p.turn]
    fired = sum(e.kinds & ev.USE != 0 and e.card == card and e.node is ability for e in events)
    said = f"It has resolved {fired} time{'s' * (fired != 1)} this turn."
    if ability.state is not None:
        return (
            f"{said} Its condition is "
            f"{'true, and must turn false before it can fire again' if ability.state.holds(p, f) else 'false'}."
        )
    for e in reversed(events):
        if any(e.kinds & pattern.kinds for pattern in ability.on):
            if any(x.kinds & ev.USE and x.card == card and x.node is ability and e in causes(x) for x in events):
                break
            return f'{said} It did not for "{narrator.sentence(e, p)}": {missed(narrator, p, card, ability, e)}'
    return said if fired else "Nothing of the kind that it waits for has happened this turn."


def missed(narrator: Narrator, p: Position, card: int, ability: Ability, e: Event) -> str:
    f, writer = Frame(card, stats.seat_as_was(p, card), ability.via), AbilityWriter(narrator.game.words, easy=True)
    fitting = [pattern for pattern in ability.on if replace(pattern, would=False).fits(p, f, e)]
    if not fitting:
        return f"it waits for something else, namely {writer.trigger_text(ability.on)}."
    if ability.via & ev.BY_COUNTER and e.actor != 1 - f.player:
        if e.actor == t.NOBODY:
            return "nothing that a Counter or a Continuous effect does can be answered."
        return "a Counter answers only the opponent's actions."
    for x in chain(p.last_event):
        if x.kinds & ev.MISSED and x.card == card and x.node is ability and x.cause is e:
            return worded(narrator.game, p, card, x.word, ability) or MISSES[x.word]
    if any(waiting.source == card and waiting.ability is ability for waiting in p.stack + p.waiting):
        return "it is waiting for its turn to resolve."
    if fitting[0].nth or fitting[0].during or fitting[0].once:
        return f"it works only {writer.trigger_text(ability.on)}."
    return "the card was not in place with its effects at that moment."


MISSES = {
    "declined": "its player chose not to use it.",
    "late": "by its turn, there was nothing left for it to answer.",
}
