"""Why: the causes of an event, the arithmetic of a stat, and what stands in a card's way."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...engine import continuous, event_kinds as ev, mechanics, terms as t
from ...engine.flow import attacks, plays, resolution
from ...engine.flow.turns import Act
from ...engine.queries.conditions import AllOf
from ...engine.state import Ability, Condition, Event, Frame, Modifier, Position, stats
from ...errors import LabError
from ...games.spec import GameSpec
from ...text.lexer import capital, counted
from ...text.restate import AbilityWriter
from ...text.restate.nouns import article, listed
from ..views import label
from .narration import Narrator, causes, chain, worth_telling
from .wording import ability_text, does, effects_text, own, requirement_text, trigger_text

USABLE = "It can be used."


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
    told = {id(e) for e in (*worth_telling(events), asked)}
    path = [e for e in (asked, *causes(asked)) if id(e) in told]
    nodes: dict[int, Cause] = {}
    for e in events[path[-1].number :]:
        parent = next((nodes[id(cause)] for cause in causes(e) if id(cause) in nodes), None) if id(e) in told else None
        if parent or e is path[-1]:
            nodes[id(e)] = Cause(e.number, narrator.sentence(e, p), e in path)
        if parent:
            parent.effects.append(nodes[id(e)])
    return nodes[id(path[-1])]


def source_of(p: Position, modifier: Modifier) -> str:
    source = modifier.frame.source
    if source < t.FIRST_CARD:
        return "a sandbox edit"
    lines = [x for x in p.face[source].abilities if any(static is modifier.static for static in x.statics)]
    ability = lines[0] if lines else modifier.frame.ability
    return p.face[source].name + (f' ("{ability.text}")' if ability and ability.text else "")


def arithmetic(game: GameSpec, p: Position, card: int, stat: int) -> Lines:
    terms: list[tuple[Modifier, int]] = []
    value, before = stats.unfloored(p, card, stat, terms), p.face[card].stat(stat)
    lines = Lines([f"{before} printed"])
    for modifier, after in terms:
        step = f"set to {after}" if modifier.kind.sets else f"{after - before:+}"
        lines.append(f"{step} from {source_of(p, modifier)}")
        before = after
    return Lines([*lines, f"= {game.words.stats[stat]} {max(value, 0)}" + (" (never below 0)" if value < 0 else "")])


def blamed(p: Position, kinds: Sequence[continuous.Kind], *cards: int) -> str:
    modifiers = [x for x in p.modifiers if x.kind in kinds and any(stats.applies(p, x, card) for card in cards)]
    return " and ".join(dict.fromkeys(source_of(p, modifier) for modifier in modifiers))


def stat_summary(game: GameSpec, p: Position, card: int, stat: int) -> str:
    """The arithmetic as one sentence; empty if the stat is as printed."""
    printed, *changes, result = arithmetic(game, p, card, stat)
    return f"{capital(result.removeprefix('= '))}: {', '.join([printed, *changes])}." if changes else ""


def obstacles(narrator: Narrator, p: Position, card: int, only_hindered: bool = False) -> Lines:
    """For each thing that the card might do: that it can, or why it cannot.

    With `only_hindered`, just the moves that its player cannot make with it.
    """
    game, zone, face, lines = narrator.game, p.zone(card), p.face[card], Lines()

    def tell(cannot: str, reason: str, can: str) -> None:
        if reason:
            lines.append(f"{cannot}: {reason}")
        elif can and not only_hindered:
            lines.append(can)

    if zone == t.HAND:
        untimely = timing(narrator, p, card, plays=True)
        tell("It cannot be played", untimely or unplayable(narrator, p, card), "It can be played.")
        if face.summon is not None and not untimely:
            reason = plays.summon_obstacle(p, card, p.seat(card), stats.free_zones(p, p.seat(card)) > 0)
            said = worded(game, p, card, reason, face.summon)
            if reason == "condition" and face.summon.text:
                said = f'"{face.summon.text}"'
            tell("Its Summoning Condition is not met", said, "Its Summoning Condition can be met.")
        if game.special and not untimely:
            tell(f"You cannot {game.special} it", game.special_obstacle(p, card), "")
    elif zone == t.FIELD:
        reason = timing(narrator, p, card, attacks=True) or no_attack(game, p, card)
        if reason:
            lines.append(f"It cannot attack: {reason}")
        else:
            targets = [label(p, x) if x >= t.FIRST_CARD else "the player" for x in attacks.targets(p, card)]
            tell("", "", f"It can attack {listed(targets, 'or')}.")
            tell("It cannot attack the player", shielded(game, p, card), "")
        if stats.silenced(p, card):
            lines.append(f"It has lost its effects to {blamed(p, [continuous.NO_EFFECTS], card)}.")
        for modifier in p.modifiers:
            if stats.is_on(p, modifier, continuous.LOSES_KEYWORD, card):
                lines.append(f"It has lost {modifier.change.word} to {source_of(p, modifier)}.")
    for ability in stats.abilities(p, card):
        status = ""
        if only_hindered and not ability.by_choice():
            continue
        if ability.do and ability.means != ev.BY_SPELL:
            status = ability_status(narrator, p, card, ability)
        elif ability.statics and ability.statics[0].condition is not None and zone == ability.zone != t.HAND:
            modifiers = [x for x in p.modifiers if x.static is ability.statics[0] and x.anchor == card]
            status = (
                "It holds now." if any(reaches_any(p, modifier) for modifier in modifiers) else "It does not hold now."
            )
        if status and not (only_hindered and status == USABLE):
            lines.append(f'"{ability_text(game.words, ability)}" {status}')
    lines += [f'"{line}" It is not run: resolve it by hand.' for line in face.printed.unread]
    return lines


def reaches_any(p: Position, modifier: Modifier) -> bool:
    return any(stats.applies(p, modifier, card) for card in (0, 1, *p.pile(t.FIELD, 0), *p.pile(t.FIELD, 1)))


def timing(narrator: Narrator, p: Position, card: int, plays: bool = False, attacks: bool = False) -> str:
    act = p.question
    if p.ending:
        return "the game is over."
    if p.seat(card) != p.player:
        return f"it is {own(narrator.names[p.player])} turn."
    if not isinstance(act, Act):
        return "the open question must be answered first."
    if p.stage_ended or not (act.plays or act.attacks) or (plays and not act.plays) or (attacks and not act.attacks):
        stage = narrator.game.words.stages[p.stage]
        return f"the {stage} has been cut short." if p.stage_ended else f"this is the {stage}."
    return ""


def unplayable(narrator: Narrator, p: Position, card: int) -> str:
    game, seat, price = narrator.game, p.seat(card), stats.price(p, card)
    spell = p.face[card].spell
    obstacle = plays.obstacle(p, card, seat, stats.free_zones(p, seat) > 0)
    reasons = [worded(game, p, card, obstacle, spell)] if obstacle else []
    if price > p.energy[seat]:
        has = f"{does(narrator.names[seat], 'have')} {p.energy[seat]}"
        reasons.insert(0, f"it costs {game.words.energy_count(price)}, and {has}.")
    elif not obstacle and spell is not None and not resolution.payable(p, Frame(card, seat, ev.BY_SPELL), spell, price):
        reasons.append(worded(game, p, card, "cost", spell))
    return " Also, ".join(reasons)


def unmet(p: Position, f: Frame, condition: Condition) -> Condition:
    """Of several things that must all be true, the first that is not."""
    parts = condition.parts if isinstance(condition, AllOf) else ()
    return next((unmet(p, f, part) for part in parts if not part.holds(p, f)), condition)


def worded(game: GameSpec, p: Position, card: int, reason: str, ability: Ability | None, now: bool = True) -> str:
    """One of the engine's words for an obstacle, as a sentence. It may be one that the card met earlier."""
    seat = p.seat(card)
    f = Frame(card, seat, ability.means if ability else ev.BY_RULE)
    f.ability = ability
    if ability and reason == "condition" and ability.condition:
        condition = unmet(p, f, ability.condition) if now else ability.condition
        return f"{requirement_text(game.words, condition)}."
    if ability and reason == "cost":
        unpaid = tuple(cost for cost in ability.costs if now and not cost.possible(p, f, True))
        return f"you {'cannot' if now else 'could not'} {effects_text(game.words, unpaid or ability.costs)}."
    if reason == "forbidden":
        bans = continuous.CANT_PLAY, continuous.PLAY_LIMIT, continuous.CANT_USE, continuous.ATTACK_LIMIT
        return f"it is forbidden by {blamed(p, bans, seat)}."
    return {
        "zone": "there is no free Play Zone.",
        "limit": "it has been used as often as it may be.",
        "energy": f"its player cannot pay its {game.words.stats[t.COST]}.",
        "target": "it has no legal target.",
        "fresh": "it came onto this side of the field only this turn (summoning sickness).",
        "spent": "it has attacked already this turn.",
    }.get(reason, "")


def attack_bans(p: Position, card: int) -> str:
    enemy = 1 - p.seat(card)
    on_attacker = blamed(p, [continuous.CANT_ATTACK], card, p.seat(card))
    return on_attacker or blamed(p, [continuous.CANT_BE_ATTACKED], enemy, *p.pile(t.FIELD, enemy))


def no_attack(game: GameSpec, p: Position, card: int) -> str:
    reason = attacks.obstacle(p, card)
    if reason:
        return worded(game, p, card, reason, None)
    if not len(attacks.targets(p, card)):
        return f"it has nothing that it may attack, because of {attack_bans(p, card)}."
    offered = any(t.kind_of(code) == t.ATTACK and t.card_of(code) == card for code in p.options)
    return "" if offered else worded(game, p, card, "spent", None)


def shielded(game: GameSpec, p: Position, card: int) -> str:
    """Why a card that can attack cannot go for the player; empty if it can."""
    enemy = 1 - p.seat(card)
    foes = p.pile(t.FIELD, enemy)
    if enemy in attacks.targets(p, card):
        return ""
    guards = [label(p, foe) for foe in foes if attacks.is_guard(p, foe)]
    if guards:
        return f"{listed(guards, 'or')} must be attacked first."
    if len(foes) and p.rules.has(mechanics.BLOCKING):
        return f"they have {article(game.words.unit)} on the field."
    return f"that is forbidden by {attack_bans(p, card)}."


def ability_status(narrator: Narrator, p: Position, card: int, ability: Ability) -> str:
    game, f = narrator.game, Frame(card, p.seat(card), ability.means)
    if (
        p.zone(card) != ability.zone
        and not (ability.on and ability.follows_card())
        and not (ability.on and p.last_known[card])
    ):
        place = "on" if ability.zone == t.FIELD else "from"
        return f"It works only {place} the {AbilityWriter(game.words).zone_word(ability.zone)}."
    if ability.by_choice():
        reason = timing(narrator, p, card) or worded(game, p, card, resolution.obstacle(p, f, ability), ability)
        return f"It cannot be used: {reason}" if reason else USABLE
    events = [e for e in chain(p.last_event) if e.turn == p.turn]
    uses = [e for e in events if e.kinds & ev.USE and e.card == card and e.node is ability]
    said = f"It has triggered {counted(len(uses), 'time')} this turn." if uses else "It has not triggered this turn."
    if ability.state is None:
        return f"{said} {last_chance(narrator, p, card, ability, events, uses)}".strip()
    if ability.state.holds(p, f):
        return f"{said} Its condition is true, and must turn false before it can trigger again."
    return f"{said} Its condition is false."


def last_chance(
    narrator: Narrator, p: Position, card: int, ability: Ability, events: list[Event], uses: list[Event]
) -> str:
    """What became of this turn's last event that the ability waits for; empty if it triggered."""
    game, f = narrator.game, Frame(card, stats.seat_as_was(p, card), ability.means)
    patterns = [replace(pattern, would=False) for pattern in ability.on]
    misses = [e for e in events if e.kinds & ev.MISSED and e.card == card and e.node is ability]
    for e in reversed(events):
        if e in uses or any(use.cause is e for use in uses):
            return ""
        if e in misses:
            return f"It missed its last chance: {worded(game, p, card, e.word, ability, False) or MISSES[e.word]}"
        fitting = [pattern for pattern in patterns if pattern.fits(p, f, e)]
        if not fitting:
            continue
        if any(waiting.source == card and waiting.ability is ability for waiting in p.stack + p.waiting):
            return "It is waiting for its turn to resolve."
        if ability.means & ev.BY_COUNTER and e.actor == t.NOBODY:
            return "It had no chance: nothing that a Counter or a Continuous effect does can be answered."
        if ability.means & ev.BY_COUNTER and e.actor == f.player:
            return "It had no chance: a Counter answers only what the opponent does."
        if fitting[0].nth or fitting[0].during or fitting[0].once:
            break
        return "It missed its last chance: the card was not in place, with its effects, at that moment."
    return f"It triggers only {trigger_text(game.words, ability)}."


MISSES = {
    "declined": "its player chose not to use it.",
    "late": "by its turn, there was nothing left for it to answer.",
}
