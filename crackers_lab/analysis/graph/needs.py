"""Reading one ability's tree for what pays for it, what it counts, and which cards it singles out."""

from __future__ import annotations

from ...cards.spec import GameSpec
from ...engine import amounts as a
from ...engine import card_effects as ce
from ...engine import conditions as c
from ...engine import event_kinds as ev
from ...engine import player_effects as pe
from ...engine import qualities as q
from ...engine import terms as t
from ...engine.abilities import Ability
from ...engine.faces import Printed
from ...engine.selectors import EITHER, THIS, Cards
from ...engine.tree import Effect, Node, Subject, field_names, walk
from ...engine.triggers import Pattern
from ...play.narration import kind_name
from ...text.restate import AbilityWriter
from .crowds import FIELD, PLAYER, Crowd, on_sides
from .scopes import Scope, descriptions, singles_out
from .signals import ANSWERS, ENABLES, Line, Link, Want, arrival

MORE, FEWER = 1, 2
FLIPPED = {MORE: FEWER, FEWER: MORE, MORE | FEWER: MORE | FEWER}
COMPARISONS = {q.AT_LEAST: MORE, q.MORE: MORE, q.AT_MOST: FEWER, q.FEWER: FEWER, q.EXACTLY: MORE | FEWER}
MOVEMENT = ev.DEPARTURES | ev.ENTER | ev.PLAY | ev.DRAW | ev.CONTROL


class Needs:
    def __init__(self, game: GameSpec, scope: Scope, line: Line) -> None:
        self.words, self.scope, self.line = game.words, scope, line
        self.writer = AbilityWriter(game.words, easy=True)

    def read(self, ability: Ability) -> None:
        line = self.line
        if ability.state is not None:
            self.count(ability.state, MORE)
            line.waits += [want for want, _ in line.uses] + self.unsettling(ability.state)
            line.uses.clear()
        for cost in walk(ability.costs):
            if isinstance(cost, ce.Move):
                for pool in descriptions(cost.cards):
                    self.cards(pool, MORE)
            elif isinstance(cost, pe.Hurt):
                line.uses.append((Want(ev.HEAL, player=t.YOU), self.words.health[1]))
        self.read_effects(ability.costs + ability.do)
        self.count((ability.condition, ability.statics, tuple(pattern.during for pattern in ability.on)), MORE)

    def read_effects(self, effects: tuple[Effect, ...]) -> None:
        self.count(effects, MORE)

    def unsettling(self, state: Node) -> list[Want]:
        """What else can make an "as soon as" true: its card's arrival, and changes to what it looks at."""
        wants = [Want(ev.ENTER | ev.CONTROL, self.scope.crowd(THIS))]
        for node in walk(state):
            if isinstance(node, c.During | a.TurnNumber) or (isinstance(node, a.Resource) and node.what == a.ALLOWANCE):
                wants.append(Want(ev.MOMENTS))
            elif isinstance(node, q.StatIs | q.Extreme | q.Doing | q.HasMarker | a.StatOf):
                wants.append(Want(MOVEMENT | ev.CHANGE | ev.MARK | ev.ATTACK | ev.MOMENTS))
        return wants

    def count(self, tree: object, ways: int) -> None:
        """Note all that the tree counts or spends. `ways` says whether more of it helps, or fewer."""
        uses, scope = self.line.uses, self.scope
        if isinstance(tree, tuple):
            for item in tree:
                self.count(item, ways)
        elif isinstance(tree, c.Not):
            self.count(tree.part, FLIPPED[ways])
        elif isinstance(tree, c.Compare):
            nothing = tree.op == q.EXACTLY and tree.right == a.Fixed(0)
            left = FEWER if nothing else COMPARISONS[tree.op]
            left = left if ways == MORE else FLIPPED[left] if ways == FEWER else ways
            self.count(tree.left, left)
            self.count(tree.right, FLIPPED[left])
        elif isinstance(tree, a.Count | a.Variety):
            self.cards(tree.cards, ways)
        elif isinstance(tree, a.Resource):
            self.resource(tree, ways)
        elif isinstance(tree, a.Markers):
            uses.append((Want(ev.MARK, scope.crowd(tree.cards)), f"{tree.name} counters".strip()))
        elif isinstance(tree, a.Happened):
            if ways & MORE:
                uses.append((scope.want(tree.pattern), kind_name(tree.pattern.kinds)))
        elif isinstance(tree, Node) and not isinstance(tree, Ability | Printed | Pattern):
            self.spending(tree)
            self.count(tuple(getattr(tree, name) for name in field_names(tree)), ways)

    def spending(self, node: Node) -> None:
        if isinstance(node, pe.LoseEnergy) and node.paid:
            self.line.uses.append((Want(ev.GAIN_ENERGY, player=t.YOU), self.words.energy[1]))
        elif isinstance(node, ce.Mark) and node.remove:
            self.count(a.Markers(node.cards, node.marker.word), MORE)
        elif isinstance(node, ce.Move | ce.Deploy):
            sacrifice = isinstance(node, ce.Move) and node.how == ce.SACRIFICE
            for pool in descriptions(node.cards):
                if self.scope.crowd(pool).yours and (sacrifice or pool.zone == t.DUMP):
                    self.cards(pool, MORE, sacrifice)

    def cards(self, pool: Cards, ways: int, as_they_are: bool = True) -> None:
        """Losing a card is not drawn as help for "two or fewer"; it only counts where it can set something off."""
        crowd, name = self.scope.crowd(pool), self.name(pool)
        if pool.zone not in (t.FIELD, t.ANYWHERE):
            name += f" in the {self.writer.zone_word(pool.zone)}"
        if ways & MORE:
            self.line.uses.append((arrival(crowd), name))
            if as_they_are and crowd.yours and self.is_particular(pool):
                self.line.links.append(Link(ENABLES, name, crowd.yours, True, False))
        if ways & FEWER and self.line.ability is not None and self.line.ability.state is not None:
            leaving = ev.LEAVE | ev.CONTROL if crowd.zones == FIELD else MOVEMENT
            self.line.uses.append((Want(leaving, crowd, origins=crowd.zones), f"one fewer: {name}"))

    def resource(self, amount: a.Resource, ways: int) -> None:
        players = self.scope.crowd(amount.whose)
        if amount.what == a.FREE_ZONES:
            self.cards(Cards(t.FIELD, amount.whose), FLIPPED[ways])
        elif amount.what != a.ALLOWANCE:
            energy = amount.what == a.ENERGY
            up, down = (ev.GAIN_ENERGY, ev.LOSE_ENERGY) if energy else (ev.HEAL | ev.NOTE, ev.HURT | ev.NOTE)
            ways = FLIPPED[ways] if amount.what == a.MISSING_HEALTH else ways
            kinds = (up if ways & MORE else 0) | (down if ways & FEWER else 0)
            name = (self.words.energy if energy else self.words.health)[1]
            self.line.uses.append((Want(kinds, on_sides(PLAYER, players.sides())), "fewer " * (ways == FEWER) + name))

    def is_particular(self, pool: Cards) -> bool:
        return any(singles_out(test, self.words.unit_trait) for test in pool.tests)

    def name(self, pool: Cards) -> str:
        tests = tuple(test for test in pool.tests if singles_out(test, self.words.unit_trait))
        if not tests:
            return f"a {self.words.unit}" if pool.zone == t.FIELD else "a card"
        text = self.writer.kind(Cards(t.ANYWHERE, EITHER, tests))
        return text.removesuffix(f" {self.words.unit}").removesuffix(" card")

    def link(self, kind: str, gift: str, subject: Subject | None) -> None:
        """The line does something for the cards on its own side that fit a description."""
        for pool in descriptions(subject) if subject is not None else [Cards(t.ANYWHERE)]:
            crowd: Crowd = self.scope.crowd(pool)
            if crowd.yours:
                general = not self.is_particular(pool)
                self.line.links.append(Link(kind, f"{gift} {self.name(pool)}", crowd.yours, False, general))

    def hostile(self, subject: Subject) -> None:
        """The line harms enemy cards of a named sort."""
        for pool in descriptions(subject):
            crowd = self.scope.crowd(pool)
            if pool.zone == t.FIELD and crowd.theirs and not crowd.yours and self.is_particular(pool):
                self.line.links.append(Link(ANSWERS, self.name(pool), crowd.theirs, True, False, True))
