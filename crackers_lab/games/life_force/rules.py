"""The turn, the Energy Crystal, damage and the five abilities (L3 to L12)."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...engine import chance, continuous, event_kinds as ev, terms as t
from ...engine.flow import attacks, outcomes, triggers, turns
from ...engine.mechanics import ALLOWANCE, DAMAGE, FIRST_TURN_DRAW, GUARDS, SPELLS, WOUNDS
from ...engine.state import NO_CARDS, Change, Event, Frame, Modifier, Position, Printed, Rules, Step, Todo, plus, stats

MECHANICS: Final = DAMAGE | GUARDS | ALLOWANCE | SPELLS | FIRST_TURN_DRAW

CREATURE: Final = "Creature"
LEGENDARY: Final = "Legendary"
TITAN: Final = "Titan"
BLOCKADE: Final = "Blockade"
SLAYER: Final = "Slayer"
SPELLPROOF: Final = "Spellproof"
SACRIFICE: Final = "Sacrifice"

# Tallies.
CRYSTAL: Final = 0
SACRIFICES: Final = 1
HAS_SPENT: Final = 2
RISES: Final = 3  # 1 during a turn of the second player; turns can be skipped, so their numbers do not tell

FIGHT_BITS: Final = outcomes.DAMAGE_BITS | continuous.bits_of(
    continuous.DEADLY, continuous.WOUND, continuous.CANT_BE_DESTROYED
)
WOUND: Final = Change(continuous.WOUND)


@final
class Budget(Step):
    """L5: the Crystal rises after the second player's turn, and nothing carries over."""

    def run(self, p: Position, f: Frame) -> None:
        rules = p.rules
        assert isinstance(rules, LifeForceRules)
        if p.tallies[RISES] and p.tallies[CRYSTAL] < rules.max_crystal:
            p.tallies[CRYSTAL] += 1
            p.stage = rules.stages[0]
            triggers.note(p, f, p.player, "The Energy Crystal rises to {amount}.", p.tallies[CRYSTAL])
        p.tallies[SACRIFICES] = p.tallies[HAS_SPENT] = 0
        p.tallies[RISES] = p.player ^ p.first
        p.energy[p.player], p.energy[1 - p.player] = p.tallies[CRYSTAL], 0


@final
class Offering(Step):
    def run(self, p: Position, f: Frame) -> None:
        p.tallies[SACRIFICES] += 1
        outcomes.gain_energy(p, f, f.player, 1)


OFFERING: Final = Offering()
STAGES: Final = {
    "draw": turns.stage("draw", turns.TURN_DRAW),
    "main": turns.stage("main", turns.Act(plays=True, attacks=True)),
    "end": turns.stage("end"),
}
TURN: Final[tuple[Step, ...]] = (Budget(), *turns.turn(list(STAGES.values())))


@final
class LifeForceRules(Rules):
    def __init__(self, settings: Any, house: tuple[Printed, ...] = ()) -> None:
        super().__init__(settings, house)
        self.health = settings.life
        self.stages = list(STAGES)
        self.attack_stage = "main"
        self.guard_keyword = BLOCKADE
        self.labels = [t.TOKEN, CREATURE, t.SPELL, LEGENDARY, BLOCKADE, SLAYER, SPELLPROOF, SACRIFICE]
        self.max_crystal: i64 = settings.max_crystal
        self.mechanics = MECHANICS | (0 if settings.damage == "per_hit" else WOUNDS)
        self.wounds_last: bool = settings.damage == "lasting"
        self.sacrifices_any: bool = settings.sacrifice == "any_card"
        self.sacrifice_after_spending: bool = settings.sacrifice_after_spending

    def first_player(self, p: Position, f: Frame) -> int:
        rolls = [0, 0]
        while rolls[0] == rolls[1]:
            for seat in range(2):
                rolls[seat] = 1 + p.random(chance.EFFECT_STREAM, 20)
                triggers.note(p, f, seat, "{player} rolls {amount} on the d20.", rolls[seat])
        first = int(rolls[1] > rolls[0])
        triggers.note(p, f, first, "{player} goes first.")
        return first

    def set_up(self, p: Position) -> None:
        p.tallies = vec[i64]([min(self.max_crystal, max(1, (p.turn + 1) // 2)), 0, 0, p.player ^ p.first])
        p.energy[p.player] = p.tallies[CRYSTAL]

    def first_energy(self, p: Position, seat: i64) -> int:
        return 1

    def allowance(self, p: Position) -> int:
        return p.tallies[CRYSTAL]

    def set_allowance(self, p: Position, f: Frame, amount: int) -> None:
        """The Crystal is this turn's budget too, so the energy left moves with it."""
        crystal = max(1, min(amount, int(self.max_crystal)))
        p.energy[p.player] = max(0, p.energy[p.player] + crystal - p.tallies[CRYSTAL])
        p.tallies[CRYSTAL] = crystal
        triggers.note(p, f, f.player, "The Energy Crystal is now {amount}.", crystal, ev.SET_ALLOWANCE)

    def turn_steps(self, p: Position) -> tuple[Step, ...]:
        return TURN

    def stage_steps(self, stage: str) -> tuple[Step, ...]:
        return STAGES[stage]

    # Fights and damage

    def strike(self, p: Position, f: Frame, attacker: i64, seat: i64) -> None:
        hits: list[Event] = []
        outcomes.damage(p, f, seat, stats.stat(p, attacker, t.OFFENSE), attacker, hits)
        outcomes.attempt(p, f, hits)

    def would_kill(self, p: Position, card: i64, damage: int) -> bool:
        return damage > 0 and damage + stats.total(p, continuous.WOUND, card) >= stats.stat(p, card, t.DEFENSE)

    def slays(self, p: Position, card: i64, foe: i64) -> bool:
        """L10."""
        return stats.has_keyword(p, card, SLAYER) and stats.has_trait(p, foe, TITAN)

    def beats(self, p: Position, card: i64, foe: i64) -> bool:
        damage = stats.stat(p, card, t.OFFENSE)
        if not p.in_force & FIGHT_BITS:
            return (damage > 0 and damage >= stats.stat(p, foe, t.DEFENSE)) or self.slays(p, card, foe)
        damage = outcomes.damage_size(p, foe, damage, card, ev.BY_BATTLE)
        deadly = damage > 0 and stats.guarded(p, continuous.DEADLY, card, ev.BY_BATTLE, foe)
        return (deadly or self.would_kill(p, foe, damage) or self.slays(p, card, foe)) and outcomes.can_fall(
            p, foe, card
        )

    def forecast(self, p: Position, attacker: i64, defender: i64) -> i64:
        falls = i64(self.beats(p, defender, attacker)) | i64(self.beats(p, attacker, defender)) << 1
        if falls == 3 and p.may_have(continuous.STRIKES_FIRST):
            return 3 ^ self.forestalled(p, attacker, defender) ^ self.forestalled(p, defender, attacker) << 1
        return falls

    def forestalled(self, p: Position, card: i64, foe: i64) -> i64:
        """1 if the card strikes first, and so kills its foe before that can hit back."""
        if not stats.has(p, continuous.STRIKES_FIRST, card) or stats.has(p, continuous.STRIKES_FIRST, foe):
            return 0
        return i64(self.beats(p, card, foe))

    def fight(self, p: Position, f: Frame, attacker: i64, defender: i64) -> None:
        hits: list[Event] = []
        slain = NO_CARDS
        falls = self.forecast(p, attacker, defender) if p.notices(ev.FOUGHT) else i64(0)
        for own in range(1, 3):
            card = attacker if own == 1 else defender
            foe = defender if own == 1 else attacker
            result = ev.TIED if falls in (0, 3) else ev.LOST if falls == own else ev.WON
            attacks.tell_fighter(p, f, ev.FOUGHT, card, foe, result)
            if not self.forestalled(p, foe, card):
                outcomes.damage(p, f, foe, stats.stat(p, card, t.OFFENSE), card, hits)
                if self.slays(p, card, foe):
                    slain = append(slain, foe)
        for card in slain:  # even a Slayer with no attack lands its blow
            if not [hit for hit in hits if hit.card == card]:
                blow = Event(ev.DAMAGE, p.seat(card), card, 0, p, f)
                blow.other = defender if card == attacker else attacker
                hits.append(blow)
        outcomes.attempt(p, f, hits)

    def take_damage(self, p: Position, f: Frame, hits: list[Event]) -> None:
        struck = NO_CARDS
        deaths: list[Event] = []
        total = 0
        for hit in hits:
            card = hit.card
            if hit.amount:
                triggers.record(p, hit)
            struck = plus(struck, card)
            total += hit.amount
            if card < t.FIRST_CARD:
                loss = hit.again(hit.amount, p, f)
                loss.kinds, loss.cause = ev.HURT, hit
                if p.table.replaced & ev.HURT and hit.amount:  # "would lose Life Force" covers damage too
                    loss.flags |= ev.LAST if hit.amount >= int(p.health[card]) else 0
                    outcomes.attempt(p, outcomes.by_rule(p, f), [loss])
                else:
                    outcomes.lose_health(p, f, loss)
            elif p.zone(card) == t.FIELD:
                if self.is_fatal(p, hit):
                    outcomes.destruction(p, f, card, hit.other, deaths)
                elif self.has(WOUNDS):
                    modifier = Modifier(WOUND, f.copy(), None, card, hit.amount)
                    modifier.last_turn = i64(0) if self.wounds_last else p.turn
                    p.add_modifier(modifier)
        f.result(struck, total)
        if deaths:
            outcomes.attempt(p, outcomes.by_rule(p, f), deaths)

    def is_fatal(self, p: Position, hit: Event) -> bool:
        if hit.flags & ev.BY_BATTLE and self.slays(p, hit.other, hit.card):
            return True
        return self.would_kill(p, hit.card, hit.amount) or stats.guarded(
            p, continuous.DEADLY, hit.other, hit.flags, hit.card
        )

    def beaten(self, p: Position) -> i64:
        seats: i64 = 0
        for seat in range(2):
            if p.health[seat] <= 0 and not stats.has(p, continuous.CANT_LOSE, seat):
                seats |= 1 << seat
        return seats

    def check(self, p: Position, f: Frame) -> bool:
        seats = self.beaten(p)
        if seats:
            outcomes.lose_game(p, outcomes.by_rule(p, f), seats)
            return True
        p.freeze()
        dying = [card for seat in range(2) for card in p.pile(t.FIELD, seat) if self.is_spent(p, card)]
        p.thaw()
        if dying:  # L6; nothing can prevent this, since it would only happen again
            rule = outcomes.by_rule(p, f)
            outcomes.happen(p, rule, [outcomes.proposal(p, rule, card, ev.DESTROY | ev.TO_DUMP) for card in dying])
        return len(dying) > 0

    def is_spent(self, p: Position, card: i64) -> bool:
        return stats.stat(p, card, t.DEFENSE) <= stats.total(p, continuous.WOUND, card)

    # Spellproof and Sacrifice

    def can_pick(self, p: Position, f: Frame, card: i64) -> bool:
        return f.means != ev.BY_SPELL or not stats.has_keyword(p, card, SPELLPROOF)

    def after_payment(self, p: Position, seat: i64) -> None:
        p.tallies[HAS_SPENT] = 1

    def sacrifice_obstacle(self, p: Position, card: i64) -> str:
        if not self.sacrifices_any and SACRIFICE not in p.face[card].keywords:
            return "keyword"
        if max(p.tallies[CRYSTAL] + p.tallies[SACRIFICES], p.energy[p.player]) >= self.max_crystal:
            return "cap"
        return "spent" if p.tallies[HAS_SPENT] and not self.sacrifice_after_spending else ""

    def has_specials(self, p: Position) -> bool:
        return p.tallies[CRYSTAL] < self.max_crystal and (self.sacrifice_after_spending or not p.tallies[HAS_SPENT])

    def add_specials(self, p: Position, card: i64, options: vec[i64]) -> vec[i64]:
        return options if self.sacrifice_obstacle(p, card) else append(options, t.action(t.SPECIAL, card))

    def special(self, p: Position, f: Frame, card: i64) -> None:
        offering = Frame(card, p.player, ev.BY_RULE, Todo(OFFERING, None))
        p.call(offering)
        e = offering.cause = outcomes.proposal(p, f, card, ev.SACRIFICE | ev.DISCARD | ev.TO_DUMP)
        outcomes.happen(p, offering, [e])
