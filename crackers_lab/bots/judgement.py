"""What an effect would gain in a position, read from its tree without running it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ..engine import continuous, event_kinds as ev, mechanics, terms as t
from ..engine.effects.base import CARD, POINT, UNIT, BasicEffect, CardEffect, PlayerEffect
from ..engine.effects.combat import Damage, Fight, MakeAttack, Redirect
from ..engine.effects.compound import ForEach, If, Keep, May, Modes, Repeat
from ..engine.effects.control import SwapControl, TakeControl
from ..engine.effects.copying import ON_FIELD, Copy, Create, Transform
from ..engine.effects.course import EndStage, ExtraStage, LoseGame, SetAllowance
from ..engine.effects.lasting import STAT_CHANGES, Apply, Mark, SwapStats
from ..engine.effects.looking import ANY_CARD, Look, Select
from ..engine.effects.moving import DESTROY, REMOVE, SACRIFICE, TO_HAND, TO_TOP, Deploy, Move, SetUnder
from ..engine.effects.naming import AsDeclared
from ..engine.effects.negating import NEGATE_ATTACK, NEGATE_EFFECT, NegateAttack, NegateEffect, NegateEither, Prevent
from ..engine.effects.players import (
    Draw,
    DrawFound,
    GainEnergy,
    Heal,
    Hurt,
    LoseEnergy,
    SetHealth,
    SwapHands,
    SwapHealth,
)
from ..engine.flow import attacks, outcomes
from ..engine.flow.choices import Pick, Together, Top
from ..engine.queries import durations
from ..engine.queries.amounts import Count, Result
from ..engine.queries.conditions import Compare, Did, Is, Not
from ..engine.queries.selectors import Cards, KeptPlayer, Ref, Who
from ..engine.state import knowledge, stats
from ..engine.state.abilities import Ability, Printed, Sentence
from ..engine.state.changes import Change
from ..engine.state.nodes import Amount, Condition, Effect, Subject, field_names, walk
from ..engine.state.position import NO_CARDS, Frame, Position, copies, just, plus, without
from . import ratings
from .tactics import WINNING, Tactics, bounded, defense_of, offense_of, ready

MUST_STOP: Final = 3000


@final
class Judge:
    """Every worth is in points, to the frame's player. With `all_in`, only winning this turn counts."""

    def __init__(self, tactics: Tactics) -> None:
        self.tactics: Final = tactics
        self.all_in = False
        self.sequels: dict[int, tuple[Pick, list[CardEffect]]] = {}

    def ability(self, p: Position, f: Frame, ability: Ability) -> i64:
        """`f` is a scratch frame: the likely choices are left in it for the steps that refer to them."""
        f.ability = ability
        fee = p.rules.fee(p, ability, f.source)
        cost = self.effects(p, f, ability.costs) + (self.tactics.energy(p, f.player, -fee) if fee else i64(0))
        return self.effects(p, f, ability.do) + (cost // 4 if self.all_in else cost)

    def effects(self, p: Position, f: Frame, effects: tuple[Effect, ...]) -> i64:
        worth: i64 = 0
        for effect in effects:
            worth += self.effect(p, f, effect)
        return worth

    def effect(self, p: Position, f: Frame, effect: Effect) -> i64:
        if isinstance(effect, CardEffect):
            return self.on_cards(p, f, effect, effect.cards)
        if isinstance(effect, PlayerEffect):
            return self.on_player(p, f, effect)
        if isinstance(effect, Sentence):
            return self.effects(p, f, effect.steps)
        if isinstance(effect, Create):
            seat = effect.who.seat(p, f)
            if effect.place != ON_FIELD:
                return self.own(f, seat, self.declared(effect) * min(self.size(p, f, effect.count), 8))
            count = min(min(self.size(p, f, effect.count), 8), stats.free_zones(p, seat & 1))
            token = effect.token.stats
            return self.own(f, seat, count * (self.tactics.body(bounded(token[1]), bounded(token[2])) - 20))
        if isinstance(effect, Keep):
            f.affected = NO_CARDS
            worth = self.effect(p, f, effect.effect)
            f.keep(effect.slot, f.affected, 2)
            return worth
        if isinstance(effect, If):
            if is_open(effect.condition):
                return (self.effects(p, f, effect.then) + self.effects(p, f, effect.otherwise)) // 2
            return self.effects(p, f, effect.then if effect.condition.holds(p, f) else effect.otherwise)
        if isinstance(effect, May):
            worth = self.effects(p, f, effect.do)
            return max(worth, 0) if effect.who.seat(p, f) == f.player else min(worth, 0)
        if isinstance(effect, Modes):
            worths = [self.effects(p, f, mode) for mode in effect.modes]
            return max(worths) if effect.who.seat(p, f) == f.player else min(worths)
        if isinstance(effect, Repeat):
            return min(self.size(p, f, effect.times), 4) * self.effects(p, f, effect.do)
        if isinstance(effect, ForEach):
            return sum([self.given(p, f, effect.slot, member, 1, effect.do) for member in effect.among.find(p, f)])
        return self.other(p, f, effect)

    def given(self, p: Position, f: Frame, slot: i64, card: i64, number: int, effects: tuple[Effect, ...]) -> i64:
        """What the effects would gain with this card or player, or this number, in the slot."""
        kept = f.kept
        f.keep(slot, NO_CARDS if card == t.NOBODY else just(card), number)
        worth = self.effects(p, f, effects)
        f.kept = kept
        return worth

    def other(self, p: Position, f: Frame, effect: Effect) -> i64:
        e = f.event
        if isinstance(effect, NegateEither):
            effect = NEGATE_ATTACK if e is not None and e.kinds & ev.ATTACK else NEGATE_EFFECT
        if isinstance(effect, (NegateAttack, EndStage)):
            return self.threat(p, f)
        if isinstance(effect, NegateEffect):
            used = e if e is None or e.kinds & ev.USE else e.cause
            for frame in p.stack:
                if frame.cause is used and frame.ability is not None and frame.player != f.player:
                    guess = knowledge.sample(p, f.player, 0)  # or it would be judged with their hand in view
                    return self.effects(guess, frame.copy(), frame.ability.do)
            return 0
        if isinstance(effect, Prevent) and e is not None:
            if e.kinds & ev.LOSE_GAME:
                return self.own(f, e.player, WINNING)
            if e.card >= t.FIRST_CARD:
                saved = not e.kinds & ev.DAMAGE or p.rules.would_kill(p, e.card, e.amount)
                return self.own(f, e.player, self.tactics.unit(p, e.card) if saved else i64(0))
            size = self.tactics.health(p, e.player, bounded(e.amount))
            return self.own(f, e.player, size if e.kinds & (ev.HURT | ev.DAMAGE) else i64(-CARD))
        if isinstance(effect, SwapHealth):
            gap = p.health[1 - f.player] - p.health[f.player]
            return self.tactics.health(p, 1 - f.player, gap) - self.tactics.health(p, f.player, -gap)
        if isinstance(effect, SwapHands):
            mine = len(without(p.pile(t.HAND, f.player), f.source))
            return self.tactics.drawn() * (len(p.pile(t.HAND, 1 - f.player)) - mine)
        if isinstance(effect, SetAllowance):
            gain = self.size(p, f, effect.amount) - bounded(p.rules.allowance(p))
            return self.own(f, p.player, self.tactics.energy(p, p.player, max(gain, -p.energy[p.player])))
        if isinstance(effect, ExtraStage):
            return 60 * len(p.pile(t.FIELD, f.player))
        if effect.stand_in():
            return self.effects(p, f, effect.stand_in())
        return ratings.effect_worth(self.tactics, effect) // (8 if self.all_in else 1)

    def declared(self, effect: BasicEffect) -> i64:
        """To its subject, by its profile alone. A card in hand is worth what it is in this game."""
        profile = effect.profile()
        worth = profile.helps * profile.worth
        return worth * self.tactics.drawn() // CARD if t.HAND in profile.touches else worth

    def own(self, f: Frame, seat: i64, worth: i64) -> i64:
        return worth if seat == f.player else -worth

    def size(self, p: Position, f: Frame, amount: Amount) -> i64:
        """Dice and hidden cards count as middling."""
        if isinstance(amount, Result) and f.recall(amount.slot) is None:
            return 3
        if isinstance(amount, Count) and amount.cards.within is not None:
            return max(1, bounded(amount.value(p, f)))
        return bounded(amount.value(p, f))

    def threat(self, p: Position, f: Frame) -> i64:
        """What the attack under way would gain for the attacker, as a loss to the frame's player."""
        attack = p.attack
        if attack is None or not attack.live:
            return 0
        attacker, target = attack.attacker, attack.target
        if target >= t.FIRST_CARD:
            worth = self.tactics.trade(p, attacker, target)
        else:
            offense = offense_of(p, attacker)
            doomed = p.health[target] == 0 or self.tactics.shortfall(p, 1 - target) <= offense
            worth = i64(MUST_STOP) if doomed else self.tactics.health(p, target, offense)
        return -self.own(f, p.seat(attacker), worth)

    def on_player(self, p: Position, f: Frame, effect: PlayerEffect) -> i64:
        seat = effect.who.seat(p, f)
        if seat == t.NOBODY:
            return 0
        size, tactics = self.size(p, f, effect.amount), self.tactics
        worth: i64 = 0
        if isinstance(effect, Draw):
            worth = min(min(size, 5), len(p.pile(t.DECK, seat))) * max(
                30, tactics.drawn() - 7 * len(p.pile(t.HAND, seat))
            )
        elif isinstance(effect, Hurt):
            worth = -self.hurt(p, f, seat, size)
        elif isinstance(effect, Heal):
            worth = -tactics.health(p, seat, -max(0, min(size, bounded(outcomes.room_to_heal(p, seat))))) * 2 // 3
        elif isinstance(effect, GainEnergy):
            worth = tactics.energy(p, seat, size)
        elif isinstance(effect, LoseEnergy):
            worth = tactics.energy(p, seat, -min(size, p.energy[seat]))
        elif isinstance(effect, SetHealth):
            worth = -tactics.health(p, seat, p.health[seat] - min(size, p.rules.health))
        elif isinstance(effect, LoseGame):
            worth = -WINNING
        else:
            worth = self.declared(effect) * size
        return self.own(f, seat, worth)

    def hurt(self, p: Position, f: Frame, seat: i64, size: i64) -> i64:
        if self.all_in and seat != f.player:
            return 300 * min(size, p.health[seat])
        return self.tactics.health(p, seat, size) // (6 if seat == f.player and p.rules.has(mechanics.SHIELDS) else 1)

    # Effects on cards

    def on_cards(self, p: Position, f: Frame, effect: CardEffect, subject: Subject) -> i64:
        if takes_pair(effect):
            return self.best_pair(p, f, effect, effect.cards, t.NOBODY)
        if isinstance(subject, Pick):
            return self.on_pick(p, f, effect, subject)
        if isinstance(subject, Top):  # unseen
            if isinstance(effect, (Look, Deploy)):
                return CARD if isinstance(effect, Deploy) else 12
            return ratings.effect_worth(self.tactics, effect) or 5
        if isinstance(subject, Together):
            return sum([self.on_cards(p, f, effect, part) for part in subject.parts])
        worth: i64 = 0
        cards = subject.find(p, f)
        for card in cards:
            if effect.accepts(p, f, card) or (card == f.source and p.zone(card) == t.HAND):
                worth += self.on_card(p, f, effect, card)
        f.affected = cards
        return worth

    def on_pick(self, p: Position, f: Frame, effect: CardEffect, pick: Pick) -> i64:
        if f.chosen & 1 << pick.slot:
            return sum([self.on_card(p, f, effect, card) for card in pick.find(p, f)])
        pool = pick.pool
        if isinstance(pool, Cards) and pool.within is not None and not len(pool.within.find(p, f)):
            return CARD if isinstance(effect, Deploy) or isinstance(effect, Move) and effect.how == TO_HAND else 0
        cards = pick.candidates(p, f, effect, NO_CARDS)
        if pick.spread:
            return max([self.on_share(p, f, effect, pick, card) for card in cards] or [0])
        wanted = min(bounded(pick.wanted(p, f)), len(cards))
        if not wanted:
            return 0
        worths = vec[i64]([self.on_choice(p, f, effect, pick, card) for card in cards])
        if pick.random:
            return sum(worths) * wanted // len(cards)
        sign: i64 = 1 if pick.chooser.seat(p, f) == f.player else -1
        total, picked = i64(0), NO_CARDS
        for _ in range(wanted):
            best: i64 = -1
            for at in range(len(cards)):
                if cards[at] not in picked and (best < 0 or worths[at] * sign > worths[best] * sign):
                    best = at
            if pick.optional() and worths[best] * sign <= 0:
                break
            total += worths[best]
            picked = plus(picked, cards[best])
        f.affected = picked
        if isinstance(effect, Select) and p.zone(cards[0]) != t.FIELD:
            return total  # its later steps are counted already, and would find the card where they cannot take it
        f.keep(pick.slot, picked, len(picked))
        return i64(0) if isinstance(effect, Select) else total

    def on_choice(self, p: Position, f: Frame, effect: CardEffect, pick: Pick, card: i64) -> i64:
        """One candidate. A bare choice is worth what the later steps do with it."""
        if pick.spread:
            return self.on_share(p, f, effect, pick, card)
        if takes_pair(effect):
            return self.best_pair(p, f, effect, pick, card)
        if effect is ANY_CARD:
            return self.on_second(p, f, pick, card)
        if not isinstance(effect, Select):
            return self.on_card(p, f, effect, card)
        if card < t.FIRST_CARD and isinstance(pick.pool, Who):
            return self.given(p, f, pick.slot, card, 1, steps_using(f.ability, pick.slot))
        worth: i64 = 0
        for later in self.sequel(f, pick):
            worth += self.on_card(p, f, later, card)
        return worth

    def on_second(self, p: Position, f: Frame, pick: Pick, card: i64) -> i64:
        """A choice that is not of the effect's own cards: what they are to attack, or to become."""
        worth: i64 = 0
        for effect in walk(f.ability):
            if isinstance(effect, MakeAttack) and effect.target is pick:
                for attacker in effect.cards.find(p, f):
                    worth += self.own(f, p.seat(attacker), self.tactics.attack(p, attacker, card, self.all_in))
            elif isinstance(effect, Transform) and effect.into is pick:
                for old in effect.cards.find(p, f):
                    worth += self.own(f, p.seat(old), self.tactics.unit(p, card))
            elif isinstance(effect, SetUnder) and effect.above is pick:
                worth += self.own(f, p.seat(card), self.tactics.unit(p, card))
        return worth

    def best_pair(self, p: Position, f: Frame, effect: CardEffect, pick: Subject, card: i64) -> i64:
        """Of an effect on two cards: the best that it can do, if need be with `card` as the answer to `pick`."""
        parts = effect.cards.parts if isinstance(effect.cards, Together) else (effect.cards, effect.cards)
        rows = [choices_for(p, f, effect, part) for part in parts]
        if len(f.picking) > 0:
            rows = [f.picking, just(card)]
        elif card != t.NOBODY:
            rows[0 if parts[0] is pick else 1] = just(card)
        return max(
            [self.on_pair(p, f, effect, a, b) for a in rows[0] for b in rows[1] if a != b and min(a, b) >= t.FIRST_CARD]
            or [0]
        )

    def on_pair(self, p: Position, f: Frame, effect: CardEffect, a: i64, b: i64) -> i64:
        unit_a, unit_b = self.tactics.unit(p, a), self.tactics.unit(p, b)
        if isinstance(effect, Fight):
            falls = p.rules.forecast(p, a, b)
            gain_a, gain_b = -unit_a if falls & 1 else i64(0), -unit_b if falls & 2 else i64(0)
        elif isinstance(effect, SwapStats):
            gap = stats.capped_stat(p, b, effect.stat) - stats.capped_stat(p, a, effect.stat)
            change, span = STAT_CHANGES[effect.stat], effect.duration.span
            gain_a, gain_b = self.changed(p, a, change, gap, span), self.changed(p, b, change, -gap, span)
        else:
            gain_a, gain_b = unit_b - unit_a, unit_a - unit_b
        return self.own(f, p.seat(a), gain_a) + self.own(f, p.seat(b), gain_b)

    def on_share(self, p: Position, f: Frame, effect: CardEffect, pick: Pick, card: i64) -> i64:
        """Of divided damage: what all the rest would do to one card, if it has not had enough already."""
        given = copies(f.picking, card)
        left = bounded(pick.wanted(p, f)) - len(f.picking)
        if card < t.FIRST_CARD:
            return -self.own(f, card, self.hurt(p, f, card, left) * 2 // 3)
        dies = p.rules.would_kill(p, card, given + left) and not p.rules.would_kill(p, card, given)
        return self.own(f, p.seat(card), self.lost(p, f, card)) if dies else i64(0)

    def sequel(self, f: Frame, pick: Pick) -> list[CardEffect]:
        known = self.sequels.get(id(pick))
        if known is None:
            later = [
                n
                for n in walk(f.ability)
                if isinstance(n, CardEffect) and isinstance(n.cards, Ref) and n.cards.slot == pick.slot
            ]
            known = self.sequels[id(pick)] = (pick, later)
        return known[1]

    def on_card(self, p: Position, f: Frame, effect: CardEffect, card: i64) -> i64:
        seat, tactics = p.seat(card), self.tactics
        if isinstance(effect, Move):
            return self.own(f, seat, self.moved(p, f, effect.how, card))
        if isinstance(effect, (SetUnder, DrawFound)):
            return self.own(f, seat, self.moved(p, f, REMOVE if isinstance(effect, SetUnder) else TO_HAND, card))
        if isinstance(effect, Apply):
            worth: i64 = 0
            p.focus = card
            for change in effect.changes:
                size = i64(0) if change.amount is None else self.size(p, f, change.amount)
                worth += self.changed(p, card, change, size, effect.duration.span)
            return self.own(f, seat, worth)
        if isinstance(effect, Damage):
            p.focus = card
            size = bounded(outcomes.damage_size(p, card, self.size(p, f, effect.amount), f.source, f.means))
            if card < t.FIRST_CARD:
                return -self.own(f, seat, self.hurt(p, f, seat, size) * 2 // 3)
            return self.own(f, seat, self.lost(p, f, card) if p.rules.would_kill(p, card, size) else i64(0))
        face = p.face[card]
        if isinstance(effect, (Deploy, Copy)):
            worth = tactics.body(face.offense, face.defense) + max(face.rating, 0) - 20
            if isinstance(effect, Deploy):
                return self.own(f, effect.seat_for(p, f, card), worth)
            maker, count = effect.who.seat(p, f) & 1, min(self.size(p, f, effect.count), 8)
            if effect.place != ON_FIELD:
                return self.own(f, maker, count * (effect.profile().worth + worth // 8))
            return self.own(f, maker, worth * min(count, stats.free_zones(p, maker)))
        if isinstance(effect, TakeControl):
            taker = effect.who.seat(p, f) & 1
            worth = tactics.unit(p, card) * (4 if effect.duration.span == durations.FOR_GOOD else 1) // 2
            return self.own(f, taker, worth) if stats.free_zones(p, taker) else i64(0)
        if isinstance(effect, SwapStats):
            first, second = stats.capped_stat(p, card, effect.stat), stats.capped_stat(p, card, effect.other_stat)
            worth = self.changed(p, card, STAT_CHANGES[effect.stat], second - first, effect.duration.span)
            worth += self.changed(p, card, STAT_CHANGES[effect.other_stat], first - second, effect.duration.span)
            return self.own(f, seat, worth)
        if isinstance(effect, Transform):
            into = effect.into
            new = ratings.printed_worth(tactics, into) if isinstance(into, Printed) else UNIT * 3 // 2
            return self.own(f, seat, new - tactics.unit(p, card))
        if isinstance(effect, Redirect) and p.attack is not None:
            after = tactics.trade(p, p.attack.attacker, card) if card >= t.FIRST_CARD else i64(60)
            return self.threat(p, f) + self.own(f, p.seat(p.attack.attacker), after)
        if isinstance(effect, MakeAttack):
            found = attacks.targets(p, card) if effect.target is None else choices_for(p, f, ANY_CARD, effect.target)
            return self.own(f, seat, max([tactics.attack(p, card, target, self.all_in) for target in found] or [0]))
        if isinstance(effect, Mark) and effect.bonuses:
            count = i64(1) if effect.count is None else self.size(p, f, effect.count)
            worth = 0
            for bonus in effect.bonuses:
                size = bounded(ratings.typical(bonus.amount)) * (-count if effect.remove else count)
                worth += self.changed(p, card, bonus, bounded(size), durations.FOR_GOOD)
            return self.own(f, seat, worth)
        if isinstance(effect, Mark):
            return i64(-15) if effect.remove else self.own(f, seat, 20)
        return i64(5) if isinstance(effect, (Look, Select)) else self.own(f, seat, self.declared(effect))

    def lost(self, p: Position, f: Frame, card: i64) -> i64:
        """What a card's leaving the field is worth to its controller."""
        tactics, seat = self.tactics, p.seat(card)
        if self.all_in and seat != f.player:
            return -500 if p.rules.has(mechanics.BLOCKING) or attacks.is_guard(p, card) else 0
        worth = -tactics.unit(p, card)
        if seat == f.player:
            worth += tactics.release(p, card) if f.means != ev.BY_SUMMON else i64(0)
            worth -= (400 if self.all_in else 30) if seat == p.player and ready(p, card) else 0
        attack = p.attack
        if attack is not None and attack.live and (card == attack.attacker or card == attack.target):
            worth += self.own(f, seat, self.threat(p, f))
        return worth

    def moved(self, p: Position, f: Frame, how: i64, card: i64) -> i64:
        """What the move is worth to the card's controller."""
        zone, face = p.zone(card), p.face[card]
        if zone == t.FIELD:
            if how == DESTROY and stats.guarded(p, continuous.CANT_BE_DESTROYED, card, f.means, f.source):
                return 0
            worth = self.lost(p, f, card)
            if how == TO_HAND and not face.is_token:
                return worth + max(40, self.tactics.unit(p, card) * 2 // 3 - face.cost * 45)
            return worth + (35 if face.listens & (ev.SACRIFICE if how == SACRIFICE else ev.DESTROY) else 0)
        known = p.known[card] & 1 << f.player or (zone == t.DECK and p.seat(card) == f.player)
        held = self.tactics.in_hand(p, card) + max(face.rating, 0) // 4 if known else i64(CARD)
        if how == TO_HAND:
            return held + self.tactics.drawn() // 3
        return -held if zone == t.HAND else held // 8 if how == TO_TOP else -held // 16

    def changed(self, p: Position, card: i64, change: Change, size: i64, span: i64) -> i64:
        """What a change is worth to the controller of the card that it is on."""
        kind, lasting = change.kind, span == durations.FOR_GOOD or span in durations.WITH_SOURCE
        brief = span == durations.THIS_TURN or span == durations.THIS_BATTLE
        if card < t.FIRST_CARD:
            return ratings.change_worth(self.tactics, change, size) * 2 // 3
        if p.zone(card) != t.FIELD:
            return self.changed_unplayed(p, card, change, size)
        if kind.stat == t.OFFENSE or kind.stat == t.DEFENSE:
            offense, defense = offense_of(p, card), defense_of(p, card)
            value = size + (stats.capped_stat(p, card, kind.stat) if kind is continuous.ADD_STAT[kind.stat] else i64(0))
            new_offense, new_defense = (value, defense) if kind.stat == t.OFFENSE else (offense, value)
            new_offense, new_defense = max(new_offense, 0), max(new_defense, 0)
            if not new_defense and p.rules.has(mechanics.DAMAGE):
                return -self.tactics.unit(p, card)
            body = self.tactics.body(new_offense, new_defense) - self.tactics.body(offense, defense)
            now = self.prospects(p, card, new_offense, new_defense)
            return now + (body if lasting else i64(0) if brief else body // 3)
        mine = p.seat(card) == p.player
        if kind in (continuous.HASTE, continuous.EXTRA_ATTACKS, continuous.DIRECT) and not lasting:
            fresh = card in p.fresh
            useful = fresh if kind is continuous.HASTE else not fresh or stats.has(p, continuous.HASTE, card)
            if kind is continuous.DIRECT:
                useful = ready(p, card) and len(p.pile(t.FIELD, 1 - p.player)) > 0
            gain = self.best_attack(p, card, kind is continuous.DIRECT) if useful and mine else i64(0)
            return gain + 300 if gain and self.all_in else gain
        attack = p.attack
        if kind in (continuous.CANT_BE_DESTROYED, continuous.UNHURT) and brief:
            if attack is None or attack.target < t.FIRST_CARD or card not in (attack.attacker, attack.target):
                return 10
            falls = p.rules.forecast(p, attack.attacker, attack.target) & (1 if card == attack.attacker else 2)
            return self.tactics.unit(p, card) if falls else i64(0)
        if kind is continuous.CANT_ATTACK:
            return (
                -self.tactics.unit(p, card) // (i64(2) if lasting else i64(4))
                if not brief or mine and ready(p, card)
                else i64(0)
            )
        if kind is continuous.ADD_COST:  # it has been paid
            return 0
        if kind is continuous.LOSES_KEYWORD:
            return self.without_keyword(p, card, change) // (1 if lasting else 2)
        if kind is continuous.NO_EFFECTS:
            return -max(p.face[card].rating, 0) // (1 if lasting else 3)
        return ratings.change_worth(self.tactics, change, size) // (1 if lasting else 2)

    def without_keyword(self, p: Position, card: i64, loss: Change) -> i64:
        if not any(stats.has_keyword(p, card, word) for word in ([loss.word] if loss.word else p.face[card].keywords)):
            return 0
        spelt_out = [x for x in stats.abilities(p, card) if x.part_of and (not loss.word or loss.word in x.keywords())]
        if not spelt_out:
            return ratings.change_worth(self.tactics, loss, 0)
        return -bounded(sum([ratings.ability_worth(self.tactics, ability) for ability in spelt_out]))

    def changed_unplayed(self, p: Position, card: i64, change: Change, size: i64) -> i64:
        """A change to a card in a hand or, where it may never be drawn, a Deck."""
        kind = change.kind
        if kind.stat == t.COST:
            cost = stats.capped_stat(p, card, t.COST)
            worth = POINT * (cost - max(size if kind.sets else cost + size, 0))
        else:
            worth = bounded(ratings.change_worth(self.tactics, change, size)) * 2 // 3
        return worth if p.zone(card) == t.HAND else worth // 4

    def best_attack(self, p: Position, card: i64, direct: bool) -> i64:
        enemy = 1 - p.seat(card)
        best: i64 = 0
        for target in [enemy] if direct else attacks.targets(p, card):
            if target == enemy:
                best = max(best, 10 + self.tactics.health(p, enemy, offense_of(p, card)))
            else:
                best = max(best, self.tactics.trade(p, card, target))
        return best

    def prospects(self, p: Position, card: i64, offense: i64, defense: i64) -> i64:
        """How much more this turn's fighting would hold for the card's controller, if the card had these stats."""
        seat, attack = p.seat(card), p.attack
        old_offense, old_defense = offense_of(p, card), defense_of(p, card)
        if attack is not None and attack.live and (card == attack.attacker or card == attack.target):
            foe = attack.target if card == attack.attacker else attack.attacker
            return self.duel(p, card, offense, defense, foe) - self.duel(p, card, old_offense, old_defense, foe)
        new = old = i64(0)
        if seat == p.player:
            for target in attacks.targets(p, card) if ready(p, card) else NO_CARDS:
                new = max(new, self.duel(p, card, offense, defense, target))
                old = max(old, self.duel(p, card, old_offense, old_defense, target))
            return new - old
        for foe in p.pile(t.FIELD, 1 - seat):
            if ready(p, foe):
                new = min(new, self.duel(p, card, offense, defense, foe))
                old = min(old, self.duel(p, card, old_offense, old_defense, foe))
        return new - old

    def duel(self, p: Position, card: i64, offense: i64, defense: i64, foe: i64) -> i64:
        tactics = self.tactics
        if foe < t.FIRST_CARD:
            return 200 * offense if self.all_in else min(tactics.health(p, foe, offense), MUST_STOP)
        foe_offense, foe_defense = offense_of(p, foe), defense_of(p, foe)
        worth = tactics.unit(p, foe) if tactics.kills(offense, defense, foe_offense, foe_defense) else i64(0)
        return worth - (tactics.unit(p, card) if tactics.kills(foe_offense, foe_defense, offense, defense) else i64(0))


def takes_pair(effect: CardEffect) -> bool:
    return isinstance(effect, (Fight, SwapControl)) or (isinstance(effect, SwapStats) and effect.other_stat < 0)


def choices_for(p: Position, f: Frame, effect: CardEffect, subject: Subject) -> vec[i64]:
    """The cards that the subject is, or could yet be."""
    if isinstance(subject, Pick) and not f.chosen & 1 << subject.slot:
        return subject.candidates(p, f, effect, NO_CARDS)
    return subject.find(p, f)


def steps_using(ability: Ability | None, slot: int) -> tuple[Effect, ...]:
    """The steps that turn on the player who was chosen, or on what was named."""
    return () if ability is None else tuple(outermost_using(ability.do, slot))


def outermost_using(tree: object, slot: int) -> list[Effect]:
    """A step that makes the choice itself, such as a "choose one", is looked into and not taken whole."""
    if isinstance(tree, tuple):
        return [step for part in tree for step in outermost_using(part, slot)]
    if not isinstance(tree, Effect):
        return []
    nodes = list(walk(tree))
    if any(isinstance(node, (Pick, Keep)) and node.slot == slot for node in nodes):
        return outermost_using(tuple([getattr(tree, name) for name in field_names(tree)]), slot)
    uses = any(isinstance(node, (KeptPlayer, AsDeclared, Result)) and node.slot == slot for node in nodes)
    return [tree] if uses else []


def is_open(condition: Condition) -> bool:
    """Whether the condition turns on what an earlier step will come to."""
    if isinstance(condition, Not):
        return is_open(condition.part)
    if isinstance(condition, Is):
        return isinstance(condition.cards, Ref)
    return isinstance(condition, Did) or (isinstance(condition, Compare) and isinstance(condition.left, Result))
