"""What a game's rules do by themselves, found by watching the engine play a few turns with blank cards."""

from __future__ import annotations

from dataclasses import dataclass

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.combat import Damage
from ...engine.flow import moves, outcomes, runner
from ...engine.queries.amounts import ONE
from ...engine.queries.selectors import THIS
from ...engine.state.abilities import Printed
from ...engine.state.position import Frame
from ...engine.state.table import Table
from ...games.settings import Settings
from ...games.spec import GameSpec
from ...play.telling.narration import chain

TURNS_WATCHED = 4


@dataclass(frozen=True)
class Customs:
    each_turn: int  # the kinds of event that the course of a turn brings
    has_damage: bool  # fights and hits deal damage, and a player with no health left loses
    wounds_add_up: bool
    hurting_pays: bool  # taking the opponent's health outside the attack stage earns energy at once
    draws_first_turn: bool


def customs_of(game: GameSpec, settings: Settings) -> Customs:
    blank = Printed("", (1, 1, 2))
    deck = [blank] * (settings.opening_hand + settings.second_player_cards + 2 * TURNS_WATCHED)
    p = runner.dealt(Table(game.rules(settings), (deck, deck)), 0, 0, True)
    attacker = p.pile(t.DECK, 0)[-1]
    moves.lift(p, attacker)
    moves.put(p, attacker, t.FIELD, 0)
    p.health[0] = p.health[1] = max(TURNS_WATCHED, p.rules.health)
    runner.advance(p)
    trial = p.copy()
    outcomes.hurt(trial, Frame(attacker, 0, ev.BY_ACTION), 1, 1)
    pays = trial.energy[0] > p.energy[0]
    while not p.ending and p.turn <= TURNS_WATCHED:
        runner.act(p, next((code for code in p.options if t.kind_of(code) == t.ATTACK), t.END_STAGE))
    events = chain(p.last_event)
    by_rule = ev.MOMENTS | ev.DRAW
    for e in events:
        if e.flags & ev.BY_RULE:
            by_rule |= e.kinds & (ev.HEAL | ev.GAIN_ENERGY | ev.LOSE_ENERGY)
    has_damage = any(e.kinds & ev.DAMAGE for e in events)
    if has_damage:
        Damage(THIS, ONE).apply(trial, Frame(attacker, 0, ev.BY_ACTION))
    return Customs(
        by_rule,
        has_damage,
        bool(trial.in_force & continuous.WOUND),
        pays,
        any(e.kinds & ev.DRAW and e.turn == 1 for e in events),
    )
