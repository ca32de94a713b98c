"""Reading one ability's tree for what pays for it, what it counts, and which cards it singles out."""

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.lasting import Mark
from ...engine.effects.moving import SACRIFICE, Deploy, Move
from ...engine.effects.players import Hurt, LoseEnergy
from ...engine.queries import amounts, qualities
from ...engine.queries.amounts import Count, Happened, Markers, Resource, StatOf, TurnNumber, Variety
from ...engine.queries.conditions import Compare, During, Not, OpeningTurn
from ...engine.queries.qualities import AT_LEAST, AT_MOST, EXACTLY, Doing, Extreme, HasMarker, StatIs
from ...engine.queries.selectors import EITHER, THIS, Cards
from ...engine.state import Ability, Effect, Fixed, Node, Pattern, Printed, Subject, field_names, walk
from ...games.spec import GameSpec
from ...play.telling.narration import kind_name
from ...text.restate import AbilityWriter
from .matches import FIELD, PLAYER, Matches, on_sides
from .scopes import Scope, descriptions, singles_out
from .signals import ANSWERS, ENABLES, EventFilter, Line, Link, arrival

MORE, FEWER = 1, 2
FLIPPED = {MORE: FEWER, FEWER: MORE, MORE | FEWER: MORE | FEWER}
COMPARISONS = {AT_LEAST: MORE, qualities.MORE: MORE, AT_MOST: FEWER, qualities.FEWER: FEWER, EXACTLY: MORE | FEWER}
MOVEMENT = ev.DEPARTURES | ev.ENTER | ev.PLAY | ev.DRAW | ev.CONTROL | ev.HAND_OVER


class Needs:
    def __init__(self, game: GameSpec, scope: Scope, line: Line) -> None:
        self.words, self.scope, self.line = game.words, scope, line
        self.writer = AbilityWriter(game.words, easy=True)

    def read(self, ability: Ability) -> None:
        line = self.line
        if ability.state is not None:
            self.count(ability.state, MORE)
            line.waits += [awaited for awaited, _ in line.uses] + self.unsettling(ability.state)
            line.uses.clear()
        for cost in walk(ability.costs):
            if isinstance(cost, Move):
                for pool in descriptions(cost.cards):
                    self.cards(pool, MORE)
            elif isinstance(cost, Hurt):
                line.uses.append((EventFilter(ev.HEAL, player=t.YOU), self.words.health[1]))
        self.read_effects(ability.costs + ability.do)
        self.count((ability.condition, ability.statics, tuple(pattern.during for pattern in ability.on)), MORE)

    def read_effects(self, effects: tuple[Effect, ...]) -> None:
        self.count(effects, MORE)

    def unsettling(self, state: Node) -> list[EventFilter]:
        """What else can make an "as soon as" true: its card's arrival or release, and changes to what it looks at."""
        filters = [EventFilter(ev.ENTER | ev.CONTROL, self.scope.matches(THIS))]
        if silencers := self.scope.world.silencers:
            filters.append(EventFilter(ev.LEAVE | ev.CONTROL, Matches(silencers, silencers)))
        for node in walk(state):
            if isinstance(node, Cards) and node.zone == t.DUMP:  # a spent spell goes there with no event
                filters.append(EventFilter(ev.PLAY, self.scope.matches(node).only(~self.scope.world.units)))
            if isinstance(node, During | TurnNumber | OpeningTurn) or (
                isinstance(node, Resource) and node.what == amounts.ALLOWANCE
            ):
                filters.append(EventFilter(ev.MOMENTS | ev.SET_ALLOWANCE))
            elif isinstance(node, StatIs | Extreme | Doing | HasMarker | StatOf):
                filters.append(EventFilter(MOVEMENT | ev.CHANGE | ev.MARK | ev.ATTACK | ev.MOMENTS))
        return filters

    def count(self, tree: object, ways: int) -> None:
        """Note all that the tree counts or spends. `ways` says whether more of it helps, or fewer."""
        uses, scope = self.line.uses, self.scope
        if isinstance(tree, tuple):
            for item in tree:
                self.count(item, ways)
        elif isinstance(tree, Not):
            self.count(tree.part, FLIPPED[ways])
        elif isinstance(tree, Compare):
            nothing = tree.op == qualities.EXACTLY and tree.right == Fixed(0)
            left = FEWER if nothing else COMPARISONS[tree.op]
            left = left if ways == MORE else FLIPPED[left] if ways == FEWER else ways
            self.count(tree.left, left)
            self.count(tree.right, FLIPPED[left])
        elif isinstance(tree, Count | Variety):
            self.cards(tree.cards, ways)
        elif isinstance(tree, Resource):
            self.resource(tree, ways)
        elif isinstance(tree, Markers):
            uses.append((EventFilter(ev.MARK, scope.matches(tree.cards)), f"{tree.name} counters".strip()))
        elif isinstance(tree, Happened):
            if ways & MORE:
                uses.append((scope.event_filter(tree.pattern), kind_name(tree.pattern.kinds)))
        elif isinstance(tree, Node) and not isinstance(tree, Ability | Printed | Pattern):
            self.spending(tree)
            self.count(tuple(getattr(tree, name) for name in field_names(tree)), ways)

    def spending(self, node: Node) -> None:
        if isinstance(node, LoseEnergy) and node.paid:
            self.line.uses.append((EventFilter(ev.GAIN_ENERGY, player=t.YOU), self.words.energy[1]))
        elif isinstance(node, Mark) and node.remove:
            self.count(Markers(node.cards, node.marker.word), MORE)
        elif isinstance(node, Move | Deploy):
            sacrifice = isinstance(node, Move) and node.how == SACRIFICE
            for pool in descriptions(node.cards):
                if self.scope.matches(pool).yours and (sacrifice or pool.zone == t.DUMP):
                    self.cards(pool, MORE, sacrifice)

    def cards(self, pool: Cards, ways: int, as_they_are: bool = True) -> None:
        """Losing a card is not drawn as help for "two or fewer"; it only counts where it can set something off."""
        matches, name = self.scope.matches(pool), self.name(pool)
        if pool.zone not in (t.FIELD, t.ANYWHERE):
            name += f" in the {self.writer.zone_word(pool.zone)}"
        if ways & MORE:
            self.line.uses.append((arrival(matches), name))
            if as_they_are and matches.yours and self.is_particular(pool):
                self.line.links.append(Link(ENABLES, name, matches.yours, True, False))
        if ways & FEWER and self.line.ability is not None and self.line.ability.state is not None:
            leaving = ev.LEAVE | ev.CONTROL if matches.zones == FIELD else MOVEMENT
            self.line.uses.append((EventFilter(leaving, matches, origins=matches.zones), f"one fewer: {name}"))

    def resource(self, amount: Resource, ways: int) -> None:
        players = self.scope.matches(amount.whose)
        if amount.what == amounts.FREE_ZONES:
            self.cards(Cards(t.FIELD, amount.whose), FLIPPED[ways])
        elif amount.what != amounts.ALLOWANCE:
            energy = amount.what == amounts.ENERGY
            up, down = (ev.GAIN_ENERGY, ev.LOSE_ENERGY) if energy else (ev.HEAL, ev.HURT)
            ways = FLIPPED[ways] if amount.what == amounts.MISSING_HEALTH else ways
            kinds = (up if ways & MORE else 0) | (down if ways & FEWER else 0)
            kinds |= ev.SET_ALLOWANCE if energy else ev.SET_HEALTH
            name = (self.words.energy if energy else self.words.health)[1]
            self.line.uses.append(
                (EventFilter(kinds, on_sides(PLAYER, players.sides())), ("fewer " if ways == FEWER else "") + name)
            )

    def is_particular(self, pool: Cards) -> bool:
        return any(singles_out(test, self.words.unit_type) for test in pool.tests)

    def name(self, pool: Cards) -> str:
        tests = tuple(test for test in pool.tests if singles_out(test, self.words.unit_type))
        if not tests:
            return f"a {self.words.unit}" if pool.zone == t.FIELD else "a card"
        text = self.writer.kind(Cards(t.ANYWHERE, EITHER, tests))
        return text.removesuffix(f" {self.words.unit}").removesuffix(" card")

    def link(self, kind: str, gift: str, subject: Subject | None) -> None:
        """The line does something for the cards on its own side that fit a description."""
        for pool in descriptions(subject) if subject is not None else [Cards(t.ANYWHERE)]:
            matches: Matches = self.scope.matches(pool)
            if matches.yours:
                general = not self.is_particular(pool)
                self.line.links.append(Link(kind, f"{gift} {self.name(pool)}", matches.yours, False, general))

    def hostile(self, subject: Subject) -> None:
        """The line harms enemy cards of a named sort."""
        for pool in descriptions(subject):
            matches = self.scope.matches(pool)
            if pool.zone == t.FIELD and matches.theirs and not matches.yours and self.is_particular(pool):
                self.line.links.append(Link(ANSWERS, self.name(pool), matches.theirs, True, False, True))
