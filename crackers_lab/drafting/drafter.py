"""The drafting bot. It goes by a card's stats and effect tree, so it can draft a card written a minute ago."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..bots import ratings
from ..cards.card import Card
from ..engine import continuous, terms as t
from ..engine.effects.base import CardEffect, pool_of
from ..engine.effects.combat import Damage
from ..engine.effects.control import TakeControl
from ..engine.effects.copying import Create, Transform
from ..engine.effects.lasting import Apply
from ..engine.effects.moving import Move
from ..engine.flow.choices import Pick
from ..engine.queries.durations import FOR_GOOD
from ..engine.queries.selectors import Who
from ..engine.state import Node, Printed, walk
from ..games.settings import Settings
from ..games.spec import GameSpec

# Points of win rate for one copy, per unit of each quality. They are rounded from a fit to random drafts
# (`benchmarks/sets.py --fit`), in which "kills" and "offense" trade against each other from run to run.
WEIGHTS = {
    "cost": -0.4,
    "spell": 0.5,
    "kills": 1.0,  # the share of the set's creatures that it kills
    "survives": 1.0,  # and the share that it outlives, squared: only one that nearly nothing kills holds the field
    "guards": 3.3,  # the same again, if it must be attacked first
    "offense": 0.2,
    "toughens": 1.5,  # lasting defense given to your own creatures
    "removes": 2.0,  # enemy creatures, whatever their size; damage counts only if it kills nearly all
    "text": 0.5,  # what the playing bots make of its text, in hundreds
}
SURPLUS_PENALTY = 0.15  # what a card loses for each card by which its cost, or its kind, is over its share of the picks
MOST_SPELLS = 0.3
OUT_OF_REACH = -100.0


class Drafter:
    """Values a card by how it measures up to the rest of its set, and by what the picks so far lack."""

    def __init__(self, game: GameSpec, cards: Sequence[Card], settings: Settings) -> None:
        self.tactics = game.tactics()
        self.guard = game.rules(settings).guard_keyword
        self.foes = Counter(card.printed.stats[1:] for card in cards if not is_spell(card))
        self.top = game.top_cost(settings) or max([1, *map(cost_of, cards)])
        self.worth = {
            card: sum(WEIGHTS[name] * size for name, size in self.qualities(card.printed).items())
            if cost_of(card) <= self.top
            else OUT_OF_REACH
            for card in cards
        }
        self.slots = {card: max(1, cost_of(card)) for card in cards}
        self.spells = set(filter(is_spell, cards))
        # A low hump: enough cheap cards to play every turn, and a few to spend the whole late budget on.
        weights = [min(cost + 1.5, self.top + 3 - cost) for cost in range(1, self.top + 1)]
        self.shares = {cost: weight / sum(weights) for cost, weight in enumerate(weights, 1)}

    def choose(self, offer: Sequence[Card], picked: Sequence[Card]) -> Card:
        curve = list(map(self.slots.__getitem__, picked))
        spare_spells = max(0.0, sum(map(self.spells.__contains__, picked)) - MOST_SPELLS * len(picked))

        def value(card: Card) -> float:
            slot = self.slots[card]
            surplus = curve.count(slot) - self.shares.get(slot, 0) * len(picked) + spare_spells * (card in self.spells)
            return self.worth[card] - SURPLUS_PENALTY * surplus

        return max(offer, key=value)

    def qualities(self, printed: Printed) -> dict[str, float]:
        found: dict[str, float] = defaultdict(float, cost=printed.stats[t.COST])
        if t.SPELL in printed.traits:
            found["spell"] = 1
        else:
            self.add_body(found, printed, 1)
        for ability in printed.abilities:
            effects = list(walk(ability.do))
            if not any(isinstance(node, Create) for node in effects):  # tokens are measured as bodies
                found["text"] += max(-3, min(3, ratings.ability_worth(self.tactics, ability) / 100))
            for node in effects:
                self.add_effect(found, node, 1 if ability.is_arrival() or not ability.on else 0.5)
        return found

    def add_body(self, found: dict[str, float], printed: Printed, count: float) -> None:
        _, offense, defense = printed.stats
        outlived = sum(n for foe, n in self.foes.items() if not self.tactics.kills(*foe, offense, defense))
        survives = (outlived / max(1, self.foes.total())) ** 2
        found["kills"] += count * self.kill_share(offense, defense)
        found["survives"] += count * survives
        found["guards"] += count * survives * any(a.keyword == self.guard for a in printed.abilities if a.keyword)
        found["offense"] += count * min(offense, 20)

    def add_effect(self, found: dict[str, float], node: Node, odds: float) -> None:
        if isinstance(node, Create):
            self.add_body(found, node.token, odds * ratings.side_of(node.who) * min(ratings.typical(node.count), 4) / 2)
        if not isinstance(node, CardEffect) or isinstance(node.cards, Who):
            return
        side, pool = ratings.side_of(node.cards), pool_of(node.cards)
        hostile = side < 0 or (side == 0 and isinstance(node.cards, Pick))
        if isinstance(node, Apply) and node.duration.span == FOR_GOOD and not side < 0:
            gains = [ratings.typical(x.amount) for x in node.changes if x.kind is continuous.ADD_DEFENSE]
            found["toughens"] += odds * max(0, min(4, sum(gains)))
        elif isinstance(node, Damage) and hostile:
            found["removes"] += odds * self.kill_share(ratings.typical(node.amount), 0) ** 4
        elif isinstance(node, Move | Transform | TakeControl) and hostile:
            if pool is not None and pool.zone == t.FIELD:
                found["removes"] += odds / (1 + len(pool.tests))

    def kill_share(self, offense: int, defense: int) -> float:
        killed = sum(n for foe, n in self.foes.items() if self.tactics.kills(offense, defense, *foe))
        return killed / max(1, self.foes.total())


def cost_of(card: Card) -> int:
    return card.printed.stats[t.COST]


def is_spell(card: Card) -> bool:
    return t.SPELL in card.printed.traits
