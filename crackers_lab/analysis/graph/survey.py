"""Reading one ability's tree for all that it could do."""

from collections.abc import Iterable, Sequence

from ...engine import continuous, event_kinds as ev, mechanics, terms as t
from ...engine.effects import compound
from ...engine.effects.base import CardEffect, PlayerEffect, Profile, profile_of
from ...engine.effects.combat import Damage, Fight, MakeAttack, Redirect
from ...engine.effects.control import TakeControl
from ...engine.effects.copying import ON_FIELD, Copy, Create, Transform
from ...engine.effects.course import ExtraStage
from ...engine.effects.lasting import Apply, Mark, SwapStats
from ...engine.effects.moving import INTO_DECK, TO_BOTTOM, TO_HAND, TO_TOP, Deploy, Move, SetUnder
from ...engine.effects.players import Draw, Hurt, LoseEnergy
from ...engine.flow.choices import Pick
from ...engine.queries import amounts, qualities
from ...engine.queries.qualities import StatIs
from ...engine.queries.selectors import BOTH_PLAYERS, OPPONENT, THIS, YOU, Who
from ...engine.state import Ability, Amount, Change, Effect, Fixed, Pattern, Printed, Rules, Sentence, Subject
from ...games.spec import GameSpec
from .matches import (
    ALL_ZONES,
    DAMAGE,
    DECK,
    DUMP,
    EFFECTS,
    FIELD,
    HAND,
    PLAYER,
    REDIRECTED,
    Matches,
    World,
    joined,
    on_sides,
)
from .needs import Needs
from .scopes import BOTH, Scope, descriptions, zone_mask
from .signals import BOOSTS, DEATH, ENABLES, Line, Signal, attacking, fighting, loss, playing

BOTH_WAYS = (True, False)


def directions(amount: Amount | None) -> tuple[bool, ...]:
    """Whether adding the amount may raise a number (True), or lower it (False)."""
    if isinstance(amount, Fixed):
        return (amount.number > 0,)
    if isinstance(amount, amounts.Scaled):
        return tuple(up == (amount.times > 0) for up in directions(amount.amount))
    return BOTH_WAYS if amount is None else (True,)


class LineSurvey:
    """Fills in a line. `found` gets it, and a line for each ability that it grants or sets up for later."""

    def __init__(
        self, game: GameSpec, world: World, rules: Rules, line: Line, found: list[Line], outer: Scope | None = None
    ) -> None:
        ability = line.ability
        assert ability is not None
        self.game, self.world, self.rules, self.line, self.found = game, world, rules, line, found
        self.ability = ability
        self.scope = Scope(world, ability, line.this, outer)
        self.needs = Needs(game, self.scope, line)
        actor = t.NOBODY if ability.means & (ev.BY_COUNTER | ev.BY_CONTINUOUS) else t.YOU
        self.base = Signal(0, ability.means, t.YOU, PLAYER, Matches(line.this), t.YOU, actor)

    def read(self) -> None:
        ability, line, scope = self.ability, self.line, self.scope
        self.found.append(line)
        patterns = (Pattern(ev.PLAY, THIS),) if ability.means == ev.BY_SPELL and not ability.on else ability.on
        line.waits += [scope.event_filter(pattern, bool(ability.means & ev.BY_COUNTER)) for pattern in patterns]
        self.effects(ability.costs)
        if ability.means & ev.BY_HAND and self.rules.has(mechanics.HAND_FEES):
            self.emit(ev.LOSE_ENERGY, Matches(PLAYER), flags=ev.PAID)
        line.costs += line.signals
        self.effects(ability.do)
        if ability.do:
            self.emit(ev.USE, Matches(line.this))
        for number in range(len(ability.targets)):
            target = ability.target(number)
            target = target.effect if isinstance(target, compound.Keep) else target
            if isinstance(target, CardEffect) and (cards := scope.matches(target.cards)).zones & FIELD:
                self.emit(ev.TARGET, cards.only(self.world.within(FIELD)))
        for static in ability.statics:
            self.change(static.subject, static.change)
        self.needs.read(ability)
        spared = any(pattern.would and pattern.kinds & ev.LOSE_GAME for pattern in ability.on)  # and so may lose again
        fatal = (ev.SET_HEALTH if self.rules.has(mechanics.DAMAGE) else 0) | (
            ev.DRAW if self.rules.empty_deck_loses else 0
        )
        if spared or any(signal.kinds & fatal for signal in line.signals):
            line.signals += [self.base._replace(kinds=ev.LOSE_GAME, means=ev.BY_RULE, player=side) for side in BOTH]

    def emit(self, kinds: int, cards: Matches, origins: int = ALL_ZONES, flags: int = 0) -> None:
        for side in cards.sides():
            signal = self.base._replace(kinds=kinds, player=side, card=cards.side(side), origins=origins, flags=flags)
            self.line.signals.append(signal)

    def emit_declared(self, profile: Profile, sides: Sequence[int]) -> None:
        """For an effect that names no cards: its events, about those players and their cards in its zones."""
        zones = sum(map(zone_mask, profile.touches))
        self.emit(profile.emits, on_sides(PLAYER | self.world.within(zones), sides), zones or ALL_ZONES)

    def effects(self, effects: Iterable[Effect]) -> Matches:
        return joined([self.effect(effect) for effect in effects])

    def effect(self, effect: Effect) -> Matches:
        """Note what it could do, and return the cards that it could leave for "it" to mean."""
        if isinstance(effect, CardEffect):
            return self.on_cards(effect, self.scope.matches(effect.cards))
        if isinstance(effect, PlayerEffect):
            return self.on_players(effect, self.scope.matches(effect.who))
        if isinstance(effect, Create):
            token = self.world.forms(self.world.token_numbers[effect.token])
            return self.make(effect, token)
        if isinstance(effect, compound.Keep):
            self.scope.slots[effect.slot] = self.effect(effect.effect)
            return self.scope.slots[effect.slot]
        if isinstance(effect, Sentence):
            return self.effects(effect.steps)
        if isinstance(effect, compound.If):
            return self.effects(effect.then + effect.otherwise)
        if isinstance(effect, compound.May | compound.Repeat):
            return self.effects(effect.do)
        if isinstance(effect, compound.ForEach):
            return self.for_each(effect)
        if isinstance(effect, compound.Modes):
            return self.effects(step for mode in effect.modes for step in mode)
        if isinstance(effect, compound.Later) and effect.change.ability:
            self.nested(effect.change.ability, self.line.this, self.scope)
        elif stand_in := effect.stand_in():
            slots = dict(self.scope.slots)  # a stand-in numbers its own choices
            cards = self.effects(stand_in)
            self.scope.slots = slots
            self.needs.read_effects(stand_in)
            return cards
        else:
            self.emit_declared(profile_of(effect), BOTH)
            if isinstance(effect, ExtraStage):
                self.line.changes.append((continuous.EXTRA_ATTACKS, Matches(self.world.within(FIELD))))
        return Matches(zones=0)

    def for_each(self, effect: compound.ForEach) -> Matches:
        if effect.among != BOTH_PLAYERS:
            self.scope.slots[effect.slot] = self.scope.matches(effect.among)
            return self.effects(effect.do)
        yours = self.effects(effect.for_player(YOU))
        slots = dict(self.scope.slots)
        theirs = self.effects(effect.for_player(OPPONENT))
        self.scope.slots = {slot: joined([x, slots.get(slot, x)]) for slot, x in self.scope.slots.items()}
        return joined([yours, theirs])

    def nested(self, ability: Ability, this: int, outer: Scope | None) -> None:
        line = Line(self.line.node, self.line.text, ability, this)
        LineSurvey(self.game, self.world, self.rules, line, self.found, outer).read()

    def on_players(self, effect: PlayerEffect, players: Matches) -> Matches:
        if isinstance(effect, Draw):
            drawn = on_sides(self.world.within(DECK), players.sides(), HAND)
            self.emit(ev.DRAW, drawn, DECK)
            return drawn
        if isinstance(effect, Hurt):
            for side in players.sides():
                self.line.signals += loss(self.rules, self.base, side)
        elif isinstance(effect, LoseEnergy):
            self.emit(ev.LOSE_ENERGY, players, flags=ev.PAID if effect.paid else 0)
        else:
            self.emit_declared(effect.profile(), players.sides())
        return Matches(zones=0)

    def make(self, effect: Create | Copy, faces: int) -> Matches:
        on_field = effect.place == ON_FIELD
        tokens = self.world.as_tokens(faces & self.world.units if on_field else faces)
        self.world.made |= tokens
        self.world.stowed |= 0 if on_field else tokens
        profile = effect.profile()
        made = on_sides(tokens, self.scope.sides(effect.who), zone_mask(profile.touches[0]))
        self.emit(profile.emits, made, 1 << t.LIMBO)
        if effect.place == INTO_DECK:
            self.emit(ev.SHUFFLE, on_sides(PLAYER, made.sides()))
        return made

    def on_cards(self, effect: CardEffect, cards: Matches) -> Matches:
        world, signals = self.world, self.line.signals
        units = cards.only(world.within(FIELD))
        if any(pool.zone == t.DECK and pool.within is None for pool in descriptions(effect.cards)):
            self.emit(ev.SHUFFLE, on_sides(PLAYER, cards.sides()))
        if isinstance(effect, Move):
            return self.move(effect, cards)
        if isinstance(effect, Deploy):
            return self.deploy(effect, cards)
        if isinstance(effect, Copy):
            made = self.make(effect, cards.either)
            world.changed[EFFECTS, False] |= made.yours if effect.blank else 0
            self.needs.link(ENABLES, "a copy of", effect.cards)
            return made
        if isinstance(effect, Apply):
            for change in effect.changes:
                self.change(effect.cards, change)
        elif isinstance(effect, SwapStats):
            for stat in {effect.stat, effect.other_stat} - {-1}:
                self.restat(units, stat, BOTH_WAYS)
        elif isinstance(effect, Transform):
            self.transform(effect, units)
        elif isinstance(effect, Mark):
            self.emit(ev.MARK, units)
            for bonus in effect.bonuses:
                self.restat(units, bonus.kind.stat, tuple(up != effect.remove for up in directions(bonus.amount)))
            if not effect.remove:
                self.needs.link(BOOSTS, f"{effect.marker.word} counters for", effect.cards)
        elif isinstance(effect, TakeControl):
            taken = on_sides(units.either, self.scope.sides(effect.who), FIELD)
            self.emit(ev.CONTROL, taken)
            self.scope.slots = {slot: on_sides(x.either, BOTH) for slot, x in self.scope.slots.items()}
            return taken
        elif isinstance(effect, Damage):
            self.damage(effect, cards)
        elif isinstance(effect, MakeAttack):
            targets = self.scope.anything if effect.target is None else self.scope.matches(effect.target)
            for side in units.sides():
                actor = t.NOBODY if self.base.actor == t.NOBODY else side
                signals += attacking(world, self.rules, units.side(side), side, actor, targets.either)
            self.needs.link(BOOSTS, "an attack for", effect.cards)
        elif isinstance(effect, Fight):
            for side in units.sides():
                signals += fighting(self.rules, units.side(side), side, units, self.base.actor)
        elif isinstance(effect, Redirect):
            world.changed[REDIRECTED, True] = world.every
            self.emit(ev.REDIRECT, cards)
        else:  # one that moves its cards may leave them on either side
            cards = on_sides(cards.either, BOTH) if effect.profile().touches else cards
            self.emit(effect.profile().emits, cards)
            if isinstance(effect, SetUnder):
                self.emit(ev.LEAVE, units, FIELD)
        return cards

    def damage(self, effect: Damage, cards: Matches) -> None:
        base, units = self.base, self.world.within(FIELD)
        source = base.other if effect.source == THIS else self.scope.matches(effect.source)
        means = base.means if effect.source == THIS else base.means | ev.BY_ACTION
        for side in source.sides():
            self.base = base._replace(other=source, by=side, means=means)
            self.emit(ev.DAMAGE, cards.only(units | PLAYER))
            self.emit(DEATH, cards.only(units & self.killed_by(effect)), FIELD)
            for victim in cards.only(PLAYER).sides():
                self.line.signals += loss(self.rules, self.base, victim)
        self.base = base
        if effect.source != THIS:  # a death by damage is put down to the card whose text it is
            self.emit(DEATH, cards.only(units & self.killed_by(effect)), FIELD)
        self.needs.hostile(effect.cards)

    def killed_by(self, effect: Damage) -> int:
        world = self.world
        divided = isinstance(effect.cards, Pick) and effect.cards.spread
        if divided or self.rules.has(mechanics.WOUNDS) or world.changed[DAMAGE, True]:
            return world.every
        return world.may(StatIs(t.DEFENSE, qualities.AT_MOST, effect.amount))

    def move(self, effect: Move, cards: Matches) -> Matches:
        kinds = effect.profile().emits
        origins = zone_mask(effect.zone())
        origins &= cards.zones if effect.origin == t.ANYWHERE else zone_mask(effect.origin)
        origins &= ~(HAND if kinds & ev.TO_HAND else DUMP if kinds & ev.TO_DUMP else 0)
        flags = {TO_TOP: ev.ON_TOP, TO_BOTTOM: ev.ON_BOTTOM}.get(effect.how, 0)
        for zones, leaves in ((origins & FIELD, ev.LEAVE), (origins & ~FIELD, 0)):
            if zones:
                self.emit(kinds | leaves, cards.only(self.world.within(zones)), zones, flags)
        if effect.how == INTO_DECK:
            self.emit(ev.SHUFFLE, on_sides(PLAYER, cards.sides()))
        if effect.how in (TO_HAND, TO_TOP):
            self.needs.link(ENABLES, "fetches", effect.cards)
        self.needs.hostile(effect.cards)
        if self.line.this & cards.yours:
            self.scope.home = ALL_ZONES
        return cards._replace(zones=ALL_ZONES)

    def deploy(self, effect: Deploy, cards: Matches) -> Matches:
        origins = (cards.zones if effect.origin == t.ANYWHERE else zone_mask(effect.origin)) & ~FIELD or DUMP
        arriving = on_sides(cards.either & self.world.within(HAND), self.scope.sides(effect.who))
        if effect.played:
            for side in arriving.sides():
                base = self.base._replace(player=side, origins=origins)
                self.line.signals += playing(self.world, base, arriving.side(side), effect.discount >= 0)
        else:
            self.emit(ev.ENTER, arriving.only(self.world.units), origins)
        self.needs.link(ENABLES, "plays" if effect.played else "puts out", effect.cards)
        if self.line.this & cards.yours:
            self.scope.home = ALL_ZONES
        return arriving

    def transform(self, effect: Transform, units: Matches) -> None:
        world, into = self.world, effect.into
        if isinstance(into, Printed):
            world.made |= world.forms(world.token_numbers[into])
        elif isinstance(into, Subject):
            tokens = world.as_tokens(self.scope.matches(into).either)
            world.made |= tokens | tokens >> 1
        self.emit(ev.CHANGE, units)
        self.weaken(units)

    def restat(self, cards: Matches, stat: int, ways: tuple[bool, ...]) -> None:
        for up in ways:
            self.world.changed[stat, up] |= cards.either
        self.emit(ev.CHANGE, cards)
        if stat == t.DEFENSE and False in ways:
            self.weaken(cards)

    def weaken(self, cards: Matches) -> None:
        """L6: a card left with no defense dies by the rules."""
        for side in cards.sides() if self.rules.has(mechanics.DAMAGE) else ():
            dying = cards.side(side) & self.world.within(FIELD)
            self.line.signals.append(Signal(DEATH, ev.BY_RULE, side, dying, Matches(), t.YOU, self.base.actor, FIELD))

    def change(self, subject: Subject, change: Change) -> None:
        world, cards, kind = self.world, self.scope.matches(subject), change.kind
        ways = BOTH_WAYS if kind.sets else directions(change.amount)
        what = change.word or "an effect"
        if kind.stat >= 0:
            stat = kind.stat
            self.restat(cards, stat, ways)
            what = self.game.words.stats[stat]
        else:
            self.emit(ev.CHANGE, cards)
        if (
            kind in (continuous.DAMAGE_DEALT, continuous.DAMAGE_TAKEN, continuous.TAKES_DOUBLE, continuous.DEADLY)
            and True in ways
        ):
            world.changed[DAMAGE, True] = world.every
        elif kind in (continuous.TRAIT, continuous.LOSES_KEYWORD):
            world.changed[change.word or EFFECTS, kind is continuous.TRAIT] |= cards.either
        elif kind in (continuous.GRANT, continuous.NO_EFFECTS):
            world.changed[EFFECTS, kind is continuous.GRANT] |= cards.either
        if change.ability is not None:
            self.nested(change.ability, cards.either & world.every, None)
        if change.helps() == t.HARMS:
            self.needs.hostile(subject)
            return
        if isinstance(subject, Who) and kind in (continuous.PRICE, continuous.PLAYS_FROM_DUMP):
            if cards.yours:
                played = self.scope.matches(change.cards) if change.cards else Matches(world.within(HAND))
                self.line.changes.append((kind, played))
                gift = "a lower cost for" if kind is continuous.PRICE else "a replay of"
                self.needs.link(ENABLES, gift, change.cards)
            return
        self.line.changes.append((kind, cards))
        self.needs.link(BOOSTS, f"{what} for", subject)
