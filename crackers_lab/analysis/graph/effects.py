"""Reading one ability's tree for all that it could do."""

from __future__ import annotations

from collections.abc import Iterable

from ...cards.spec import GameSpec
from ...engine import amounts, control
from ...engine import card_effects as ce
from ...engine import event_kinds as ev
from ...engine import law_kinds as lk
from ...engine import player_effects as pe
from ...engine import qualities as q
from ...engine import terms as t
from ...engine.abilities import Ability
from ...engine.changes import Change
from ...engine.faces import Printed
from ...engine.selectors import THIS, Who
from ...engine.tree import Amount, Effect, Subject
from ...engine.triggers import Pattern
from . import signals as sg
from .crowds import (
    ALL_ZONES,
    DAMAGE,
    DECK,
    DUMP,
    EFFECTS,
    FIELD,
    HAND,
    PLAYER,
    REDIRECTED,
    Crowd,
    World,
    joined,
    on_sides,
)
from .customs import Customs
from .needs import Needs
from .scopes import BOTH, Scope, descriptions, zone_mask
from .signals import BOOSTS, DEATH, ENABLES, Line, Signal

HARMFUL = (
    lk.NO_EFFECTS
    | lk.CANT_ATTACK
    | lk.MUST_ATTACK
    | lk.CANT_BE_SACRIFICED
    | lk.CANT_HEAL
    | lk.REFILL_TO
    | lk.REFILL_AT_MOST
    | lk.HEALTH_LIMIT
    | lk.CANT_DRAW
    | lk.CANT_PLAY
    | lk.PLAY_LIMIT
    | lk.ATTACK_LIMIT
    | lk.CANT_USE
    | lk.CANT_GAIN_ENERGY
    | lk.GAIN_LIMIT
    | lk.SKIPS
    | lk.OPEN_HAND
)
PLAYER_EVENTS = {pe.Heal: ev.HEAL, pe.GainEnergy: ev.GAIN_ENERGY, pe.Shuffle: ev.SHUFFLE, pe.LoseGame: ev.LOSE_GAME}
BOTH_WAYS = (True, False)
MOVE_ORIGINS = {ce.DESTROY: FIELD, ce.SACRIFICE: FIELD, ce.DISCARD: HAND}


def directions(amount: Amount | None) -> tuple[bool, ...]:
    """Whether adding the amount may raise a number (True), or lower it (False)."""
    if isinstance(amount, amounts.Fixed):
        return (amount.number > 0,)
    if isinstance(amount, amounts.Scaled):
        return tuple(up == (amount.times > 0) for up in directions(amount.amount))
    return BOTH_WAYS if amount is None else (True,)


class Reading:
    """Fills in a line. `found` gets it, and a line for each ability that it grants or sets up for later."""

    def __init__(
        self, game: GameSpec, world: World, customs: Customs, line: Line, found: list[Line], outer: Scope | None = None
    ) -> None:
        ability = line.ability
        assert ability is not None
        self.game, self.world, self.customs, self.line, self.found = game, world, customs, line, found
        self.ability = ability
        self.scope = Scope(world, ability, line.this, outer)
        self.needs = Needs(game, self.scope, line)
        actor = t.NOBODY if ability.via & (ev.BY_COUNTER | ev.BY_CONTINUOUS) else t.YOU
        self.base = Signal(0, ability.via, t.YOU, PLAYER, Crowd(line.this), t.YOU, actor)

    def read(self) -> None:
        ability, line, scope = self.ability, self.line, self.scope
        self.found.append(line)
        patterns = (Pattern(ev.PLAY, THIS),) if ability.via == ev.BY_SPELL and not ability.on else ability.on
        line.waits += [scope.want(pattern, bool(ability.via & ev.BY_COUNTER)) for pattern in patterns]
        self.effects(ability.costs)
        line.costs += line.signals
        self.effects(ability.do)
        if ability.do:
            self.emit(ev.USE, Crowd(line.this))
        for number in range(len(ability.targets)):
            target = ability.target(number)
            target = target.effect if isinstance(target, control.Keep) else target
            if isinstance(target, ce.CardEffect) and (cards := scope.crowd(target.cards)).zones & FIELD:
                self.emit(ev.TARGET, cards.only(self.world.within(FIELD)))
        for static in ability.statics:
            self.change(static.subject, static.change)
        self.needs.read(ability)

    def emit(self, kinds: int, cards: Crowd, origins: int = ALL_ZONES, flags: int = 0) -> None:
        for side in cards.sides():
            signal = self.base._replace(kinds=kinds, player=side, card=cards.side(side), origins=origins, flags=flags)
            self.line.signals.append(signal)

    def effects(self, effects: Iterable[Effect]) -> Crowd:
        return joined([self.effect(effect) for effect in effects])

    def effect(self, effect: Effect) -> Crowd:
        """Note what it could do, and return the cards that it could leave for "it" to mean."""
        if isinstance(effect, ce.CardEffect):
            return self.on_cards(effect, self.scope.crowd(effect.cards))
        if isinstance(effect, pe.PlayerEffect):
            return self.on_players(effect, self.scope.crowd(effect.who))
        if isinstance(effect, ce.Create):
            token = self.world.forms(self.world.token_numbers[effect.token])
            return self.make(token, self.scope.sides(effect.who))
        if isinstance(effect, control.Keep):
            self.scope.slots[effect.slot] = self.effect(effect.effect)
            return self.scope.slots[effect.slot]
        if isinstance(effect, control.Sentence):
            return self.effects(effect.steps)
        if isinstance(effect, control.If):
            return self.effects(effect.then + effect.otherwise)
        if isinstance(effect, control.May | control.Repeat):
            return self.effects(effect.do)
        if isinstance(effect, control.Modes):
            return self.effects(step for mode in effect.modes for step in mode)
        if isinstance(effect, control.Later) and effect.change.ability:
            self.nested(effect.change.ability, self.line.this, self.scope)
        elif isinstance(effect, pe.Roll):
            self.emit(ev.ROLL, Crowd(PLAYER))
        elif isinstance(effect, pe.NegateAttack | pe.NegateEffect | pe.NegateEither | pe.Prevent):
            self.emit(ev.NEGATE, self.scope.anything)
        elif isinstance(effect, pe.SwapHealth):
            self.emit(ev.NOTE, on_sides(PLAYER, BOTH))
        elif isinstance(effect, pe.ExtraStage):
            self.line.changes.append((lk.EXTRA_ATTACKS, Crowd(self.world.within(FIELD))))
        elif stand_in := effect.stand_in():
            slots = dict(self.scope.slots)  # a stand-in numbers its own choices
            cards = self.effects(stand_in)
            self.scope.slots = slots
            self.needs.read_effects(stand_in)
            return cards
        return Crowd(zones=0)

    def nested(self, ability: Ability, this: int, outer: Scope | None) -> None:
        line = Line(self.line.node, self.line.text, ability, this)
        Reading(self.game, self.world, self.customs, line, self.found, outer).read()

    def on_players(self, effect: pe.PlayerEffect, players: Crowd) -> Crowd:
        if isinstance(effect, pe.Draw):
            drawn = on_sides(self.world.real, players.sides(), HAND)
            self.emit(ev.DRAW, drawn, DECK)
            return drawn
        if isinstance(effect, pe.Hurt):
            for side in players.sides():
                self.line.signals += sg.loss(self.customs, self.base, side)
        elif isinstance(effect, pe.LoseEnergy):
            self.emit(ev.LOSE_ENERGY, players, flags=ev.PAID if effect.paid else 0)
        else:
            self.emit(PLAYER_EVENTS.get(type(effect), ev.NOTE), players)
        return Crowd(zones=0)

    def make(self, faces: int, sides: Iterable[int]) -> Crowd:
        tokens = self.world.as_tokens(faces & self.world.units)
        self.world.made |= tokens
        made = on_sides(tokens, sides, FIELD)
        self.emit(ev.ENTER, made, 1 << t.LIMBO)
        return made

    def on_cards(self, effect: ce.CardEffect, cards: Crowd) -> Crowd:
        world, signals = self.world, self.line.signals
        units = cards.only(world.within(FIELD))
        if any(pool.zone == t.DECK and pool.within is None for pool in descriptions(effect.cards)):
            self.emit(ev.SHUFFLE, on_sides(PLAYER, cards.sides()))
        if isinstance(effect, ce.Move):
            return self.move(effect, cards)
        if isinstance(effect, ce.Deploy):
            return self.deploy(effect, cards)
        if isinstance(effect, ce.Copy):
            made = self.make(cards.either, [t.YOU])
            world.changed[EFFECTS, False] |= made.yours if effect.blank else 0
            self.needs.link(ENABLES, "a copy of", effect.cards)
            return made
        if isinstance(effect, ce.Apply):
            for change in effect.changes:
                self.change(effect.cards, change)
        elif isinstance(effect, ce.SwapStats):
            for stat in {effect.stat, effect.other_stat} - {-1}:
                self.restat(units, stat, BOTH_WAYS)
        elif isinstance(effect, ce.Transform):
            self.transform(effect, units)
        elif isinstance(effect, ce.Mark):
            self.emit(ev.MARK, units)
            if not effect.remove:
                self.needs.link(BOOSTS, f"{effect.marker.word} counters for", effect.cards)
        elif isinstance(effect, ce.TakeControl):
            taken = on_sides(units.either, self.scope.sides(effect.who), FIELD)
            self.emit(ev.CONTROL, taken)
            self.scope.slots = {slot: on_sides(x.either, BOTH) for slot, x in self.scope.slots.items()}
            return taken
        elif isinstance(effect, ce.Damage):
            self.emit(ev.DAMAGE, cards.only(world.within(FIELD) | PLAYER))
            self.emit(DEATH, units.only(self.frail(effect.amount)), FIELD)
            for side in cards.only(PLAYER).sides():
                signals += sg.loss(self.customs, self.base, side)
            self.needs.hostile(effect.cards)
        elif isinstance(effect, ce.MakeAttack):
            targets = self.scope.anything if effect.target is None else self.scope.crowd(effect.target)
            for side in units.sides():
                actor = t.NOBODY if self.base.actor == t.NOBODY else side
                signals += sg.attacking(world, self.customs, units.side(side), side, actor, targets.either)
            self.needs.link(BOOSTS, "an attack for", effect.cards)
        elif isinstance(effect, ce.Fight):
            for side in units.sides():
                signals += sg.fighting(self.customs, units.side(side), side, units, self.base.actor)
        elif isinstance(effect, ce.Redirect):
            world.changed[REDIRECTED, True] = world.every
            self.emit(ev.REDIRECT, cards)
        elif isinstance(effect, ce.Look):
            self.emit(ev.REVEAL, cards)
        return cards

    def frail(self, damage: Amount) -> int:
        """The faces that so much damage could kill."""
        world = self.world
        if self.customs.wounds_add_up or world.changed[DAMAGE, True]:
            return world.every
        return world.may(q.StatIs(t.DEFENSE, q.AT_MOST, damage))

    def move(self, effect: ce.Move, cards: Crowd) -> Crowd:
        kinds = ce.MOVE_KINDS[effect.how]
        origins = MOVE_ORIGINS.get(effect.how, ALL_ZONES)
        origins &= cards.zones if effect.origin == t.ANYWHERE else zone_mask(effect.origin)
        origins &= ~(HAND if kinds & ev.TO_HAND else DUMP if kinds & ev.TO_DUMP else 0)
        flags = {ce.TO_TOP: ev.ON_TOP, ce.TO_BOTTOM: ev.ON_BOTTOM}.get(effect.how, 0)
        for zones, leaves in ((origins & FIELD, ev.LEAVE), (origins & ~FIELD, 0)):
            if zones:
                self.emit(kinds | leaves, cards.only(self.world.within(zones)), zones, flags)
        if effect.how == ce.INTO_DECK:
            self.emit(ev.SHUFFLE, on_sides(PLAYER, cards.sides()))
        if effect.how in (ce.TO_HAND, ce.TO_TOP):
            self.needs.link(ENABLES, "fetches", effect.cards)
        self.needs.hostile(effect.cards)
        if self.line.this & cards.yours:
            self.scope.home = ALL_ZONES
        return cards._replace(zones=ALL_ZONES)

    def deploy(self, effect: ce.Deploy, cards: Crowd) -> Crowd:
        origins = (cards.zones if effect.origin == t.ANYWHERE else zone_mask(effect.origin)) & ~FIELD or DUMP
        arriving = on_sides(cards.either & self.world.real, self.scope.sides(effect.who))
        if effect.played:
            for side in arriving.sides():
                base = self.base._replace(player=side, origins=origins)
                self.line.signals += sg.playing(self.world, base, arriving.side(side), effect.discount >= 0)
        else:
            self.emit(ev.ENTER, arriving.only(self.world.units), origins)
        self.needs.link(ENABLES, "plays" if effect.played else "puts out", effect.cards)
        if self.line.this & cards.yours:
            self.scope.home = ALL_ZONES
        return arriving

    def transform(self, effect: ce.Transform, units: Crowd) -> None:
        world, into = self.world, effect.into
        if isinstance(into, Printed):
            world.made |= world.forms(world.token_numbers[into])
        elif isinstance(into, Subject):
            tokens = world.as_tokens(self.scope.crowd(into).either)
            world.made |= tokens | tokens >> 1
        self.emit(ev.CHANGE, units)
        self.weaken(units)

    def restat(self, cards: Crowd, stat: int, ways: tuple[bool, ...]) -> None:
        for up in ways:
            self.world.changed[stat, up] |= cards.either
        self.emit(ev.CHANGE, cards)
        if stat == t.DEFENSE and False in ways:
            self.weaken(cards)

    def weaken(self, cards: Crowd) -> None:
        """L6: a card left with no defense dies by the rules."""
        for side in cards.sides() if self.customs.has_damage else ():
            dying = cards.side(side) & self.world.within(FIELD)
            self.line.signals.append(Signal(DEATH, ev.BY_RULE, side, dying, Crowd(), t.YOU, self.base.actor, FIELD))

    def change(self, subject: Subject, change: Change) -> None:
        world, cards, kind = self.world, self.scope.crowd(subject), change.kind
        ways = BOTH_WAYS if kind < lk.ADD_STAT else directions(change.amount)
        what = change.word or "an effect"
        if kind & lk.STATS:
            stat = lk.stat_of(kind)
            self.restat(cards, stat, ways)
            what = self.game.words.stats[stat]
        else:
            self.emit(ev.CHANGE, cards)
        if kind & (lk.DAMAGE_DEALT | lk.DAMAGE_TAKEN | lk.DEADLY) and True in ways:
            world.changed[DAMAGE, True] = world.every
        elif kind == lk.TRAIT:
            world.changed[change.word, True] |= cards.either
        elif kind in (lk.GRANT, lk.NO_EFFECTS):
            world.changed[EFFECTS, kind == lk.GRANT] |= cards.either
        if change.ability is not None:
            self.nested(change.ability, cards.either & world.every, None)
        if kind & HARMFUL or (kind not in (lk.PRICE, lk.DAMAGE_TAKEN)) not in ways:
            self.needs.hostile(subject)
            return
        if isinstance(subject, Who) and kind in (lk.PRICE, lk.PLAYS_FROM_DUMP):
            if cards.yours:
                self.line.changes.append((kind, self.scope.crowd(change.cards) if change.cards else Crowd(world.real)))
                self.needs.link(ENABLES, "a lower cost for" if kind == lk.PRICE else "a replay of", change.cards)
            return
        self.line.changes.append((kind, cards))
        self.needs.link(BOOSTS, f"{what} for", subject)
