"""The steps from which a game builds its turn."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..state import NO_CARDS, Frame, Modifier, Position, Step, Todo, chained, stats
from . import attacks, choices, moves, outcomes, plays, resolution, triggers


@final
class NextTurn(Step):
    def run(self, p: Position, f: Frame) -> None:
        if p.turn >= p.rules.turn_limit:
            p.end(t.STALLED, t.NOBODY)
            return
        p.turn += 1
        p.player = f.player = f.actor = (p.first + p.turn - 1) & 1
        p.resolved, p.culprits, f.cause = 0, NO_CARDS, None
        p.used_this_turn, p.altered = p.table.no_uses, p.table.no_alterations
        p.fresh, p.attacks = NO_CARDS, p.table.no_attacks
        skipped = p.may_have(continuous.SKIPS) and skips_turn(p, f)
        f.todo = Todo(EXPIRE, NEXT_TURN) if skipped else turn_chain(p)


def turn_chain(p: Position) -> Todo | None:
    """This turn's steps and then the next turn, less those that nothing in this game can notice."""
    steps, kinds = p.rules.turn_steps(p), p.watched | p.table.watched
    for known, known_kinds, stepwise, todo in p.table.turn_chains:
        if known is steps and known_kinds == kinds and stepwise == p.stepwise:
            return todo
    needed = [
        step
        for step in steps
        if p.stepwise or (step is not PAUSE and (not isinstance(step, Boundary) or step.kind & kinds))
    ]
    todo = chained(tuple(needed), NEXT_TURN)
    p.table.turn_chains.append((steps, kinds, p.stepwise, todo))
    return todo


def skips_turn(p: Position, f: Frame) -> bool:
    """An extra turn is played as the other player's skipping one, so that odd turns stay the first player's."""
    for modifier in p.modifiers:
        if modifier.kind is continuous.SKIPS and modifier.change.once and modifier.card == p.player:
            p.drop_modifier(modifier)
            triggers.note(p, f, p.player, "{player} skips this turn.")
            return True
    return False


NEXT_TURN: Final = Todo(NextTurn(), None)


@final
class OpenStage(Step):
    def __init__(self, stage: str) -> None:
        self.stage = stage

    def run(self, p: Position, f: Frame) -> None:
        p.stage, p.stage_ended = self.stage, False
        if p.may_have(continuous.SKIPS) and skips(p):
            p.stage_ended = True
            triggers.note(p, f, p.player, "{player} skips this stage.")


def skips(p: Position) -> bool:
    for modifier in p.modifiers:
        if modifier.change.word == p.stage and stats.is_on(p, modifier, continuous.SKIPS, p.player):
            return True
    return False


@final
class Boundary(Step):
    """The start or end of a turn or stage, as something that triggers."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def run(self, p: Position, f: Frame) -> None:
        if p.notices(self.kind) and not (p.stage_ended and self.is_missed(p)):
            f.cause = None
            triggers.emit(p, f, self.kind, p.player)
            f.cause = p.last_event if self.kind & p.watched & ~ev.STAGE_OVER else None

    def is_missed(self, p: Position) -> bool:
        """A stage that is cut short still has an end; one that is skipped has none."""
        return self.kind == ev.STAGE_START or (self.kind == ev.STAGE_END and skips(p))


TURN_START: Final = Boundary(ev.TURN_START)
TURN_END: Final = Boundary(ev.TURN_END)
STAGE_START: Final = Boundary(ev.STAGE_START)
STAGE_END: Final = Boundary(ev.STAGE_END)


@final
class TurnDraw(Step):
    def run(self, p: Position, f: Frame) -> None:
        if not p.stage_ended:
            outcomes.draw(p, f, p.player, 1)


TURN_DRAW: Final[Step] = TurnDraw()


@final
class Act(Step):
    """The turn player acts until they end the stage. With nothing to do, only a stepwise game pauses here."""

    def __init__(self, plays: bool = False, attacks: bool = False) -> None:
        self.plays = plays
        self.attacks = attacks

    def run(self, p: Position, f: Frame) -> None:
        answer = f.take_answer()
        if answer == t.NO_ACTION:
            options = self.options(p)
            if len(options) > 1 or p.stepwise:
                p.ask(p.player, options, self)
                return
            answer = options[0]
        if answer != t.END_STAGE:
            f.todo = p.running
            f.cause = None
            take(p, f, answer)
        elif self.plays and p.observer is not None:
            p.observer.stops_playing(p)

    def options(self, p: Position) -> vec[i64]:
        options = vec[i64](capacity=2 * t.FEW)
        seat = p.player
        if not p.stage_ended and (self.plays or self.attacks):
            has_room = self.plays and stats.free_zones(p, seat) > 0
            budget = i64(t.LARGEST_NUMBER) if p.in_force & continuous.PRICE_BITS else p.energy[seat]
            specials = self.plays and p.rules.has_specials(p)
            for card in p.pile(t.HAND, seat):
                face = p.face[card]
                playable = self.plays and (
                    face.summon is not None
                    or ((has_room or face.is_spell) and (face.cost <= budget or face.static_in & 1 << t.HAND != 0))
                )
                if (playable or specials or face.usable_in & 1 << t.HAND) and not choices.has_twin(p, card, options):
                    if playable:
                        options = add_plays(p, card, seat, has_room, options)
                    if specials:
                        options = p.rules.add_specials(p, card, options)
                    if face.usable_in & 1 << t.HAND:
                        options = add_uses(p, card, t.HAND, options)
            granted = p.may_have(continuous.GRANT)
            for card in p.pile(t.FIELD, seat):
                if p.face[card].usable_in & 1 << t.FIELD or granted:
                    options = add_uses(p, card, t.FIELD, options)
            for card in p.table.house_cards:
                if p.face[card].usable_in and p.seat(card) == seat:
                    options = add_uses(p, card, t.LIMBO, options)
            if p.table.usable_in_dump or p.may_have(continuous.PLAYS_FROM_DUMP):
                options = self.add_from_dump(p, seat, has_room, options)
            if self.attacks:
                options = attacks.add_options(p, seat, options)
        return options if attacks.must_attack(p, options) else append(options, t.END_STAGE)

    def add_from_dump(self, p: Position, seat: i64, has_room: bool, options: vec[i64]) -> vec[i64]:
        for card in p.pile(t.DUMP, seat):
            if not choices.has_twin(p, card, options):
                options = add_uses(p, card, t.DUMP, options)
                if self.plays and stats.guarded(p, continuous.PLAYS_FROM_DUMP, seat, ev.BY_ANYTHING, card):
                    options = add_plays(p, card, seat, has_room, options)
        return options


PAUSE: Final = Act()


def add_plays(p: Position, card: i64, seat: i64, has_room: bool, options: vec[i64]) -> vec[i64]:
    face = p.face[card]
    if has_room or face.is_spell:
        price, spell = stats.price(p, card), face.spell
        if price <= p.energy[seat] and not plays.obstacle(p, card, seat, has_room):
            if (
                spell is None
                or not spell.costs
                or resolution.payable(p, p.probe(card, seat, ev.BY_SPELL), spell, price)
            ):
                options = append(options, t.action(t.PLAY, card))
    if face.summon is not None and p.zone(card) == t.HAND and not plays.summon_obstacle(p, card, seat, has_room):
        options = append(options, t.action(t.SUMMON, card))
    return options


def add_uses(p: Position, card: i64, zone: i64, options: vec[i64]) -> vec[i64]:
    abilities = stats.abilities(p, card)
    for at in range(len(abilities)):
        ability = abilities[at]
        if ability.zone == zone and ability.by_choice():
            if not resolution.obstacle(p, p.probe(card, p.player, ability.means), ability):
                options = append(options, t.action(t.USE, card, at))
    return options


def take(p: Position, f: Frame, action: i64) -> None:
    kind, card = t.kind_of(action), t.card_of(action)
    if kind == t.PLAY:
        plays.play(p, f, card, p.player, stats.price(p, card))
    elif kind == t.ATTACK:
        attacks.declare(p, f, card, t.argument_of(action))
    elif kind == t.SUMMON:
        plays.summon(p, card, p.player)
    elif kind == t.USE:
        ability = stats.abilities(p, card)[t.argument_of(action)]
        use = Frame(card, p.player, ability.means)
        use.ability = ability
        p.call(use)
        resolution.begin(p, use, ability)
    else:
        p.rules.special(p, f, card)


@final
class Expire(Step):
    """End the changes that last no longer than this turn."""

    def run(self, p: Position, f: Frame) -> None:
        for modifier in p.modifiers:
            if 0 < modifier.last_turn <= p.turn:
                self.end_modifiers(p, f)
                return

    def end_modifiers(self, p: Position, f: Frame) -> None:
        modifiers: list[Modifier] = []
        for modifier in p.modifiers:
            moves.keep_or_end(modifier, 0 < modifier.last_turn <= p.turn, modifiers)
        p.set_modifiers(modifiers)
        f.todo = p.running  # what this sets off may make more changes for this turn


EXPIRE: Final = Expire()


CLOSE: Final = Boundary(ev.STAGE_OVER)  # a stepwise game keeps the position here


def stage(name: str, *steps: Step) -> tuple[Step, ...]:
    """A stage's own steps, with what surrounds them."""
    pause: tuple[Step, ...] = () if steps and isinstance(steps[-1], Act) else (PAUSE,)
    return (OpenStage(name), STAGE_START, *steps, STAGE_END, *pause, CLOSE)


def turn(stages: list[tuple[Step, ...]]) -> tuple[Step, ...]:
    """A turn of these stages. It starts inside the first, and ends inside the last, where nobody acts."""
    steps = [step for one in stages for step in one]
    return (steps[0], TURN_START, *steps[1:-2], TURN_END, EXPIRE, *steps[-2:])
