"""All the lines of a set and of its rules, and which of them can feed which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...cards.card import Card
from ...cards.house_rules import rules_for
from ...engine import continuous, event_kinds as ev, mechanics, terms as t
from ...engine.flow import runner
from ...engine.state import NO_CARDS, Table
from ...games.settings import Settings
from ...games.spec import GameSpec
from ...play.telling.narration import kind_name
from .matches import DECK, DUMP, FIELD, HAND, PLAYER, Matches, World, bits, on_sides
from .scopes import BOTH
from .signals import BOOSTS, DEATH, ENABLES, ROLES, EventFilter, Line, Signal, attacking, playing
from .survey import LineSurvey

PLAY, ATTACK, TURN, ANY_CARD = "(playing a card)", "(attacking)", "(the turn)", "(any card)"
UPKEEP = {mechanics.SHIELDS: ev.HEAL, mechanics.INCOME: ev.GAIN_ENERGY | ev.LOSE_ENERGY}  # the events of each turn
CONDITION = "condition"  # what carries an edge to an "as soon as"


class Edge(NamedTuple):
    source: str
    target: str
    kind: str
    event: str
    crosses: bool
    source_text: str
    target_text: str


class Suppliers:
    """Finds the lines whose signals pass a filter. Equal signals are tried once."""

    def __init__(self, signals: Iterable[tuple[Line, Signal]]) -> None:
        self.makers: dict[Signal, list[Line]] = defaultdict(list)
        for line, signal in dict.fromkeys(signals):
            self.makers[signal].append(line)
        self.by_kinds: dict[int, list[tuple[Signal, list[Line]]]] = {}
        self.found: dict[tuple[EventFilter, int], list[tuple[Signal, list[Line]]]] = {}

    def of(self, awaited: EventFilter, side: int) -> list[tuple[Signal, list[Line]]]:
        if awaited.kinds not in self.by_kinds:
            self.by_kinds[awaited.kinds] = [item for item in self.makers.items() if item[0].kinds & awaited.kinds]
        if (awaited, side) not in self.found:
            self.found[awaited, side] = [item for item in self.by_kinds[awaited.kinds] if awaited.met_by(item[0], side)]
        return self.found[awaited, side]


class Wiring:
    def __init__(self, game: GameSpec, cards: Sequence[Card], settings: Settings) -> None:
        self.game, self.settings = game, settings
        self.cards = [card for card in cards if card.playable]
        self.unplayable = [card for card in cards if not card.playable]
        self.rules = rules_for(game, settings, (card.vocabulary for card in cards))
        self.world = world = World([card.printed for card in self.cards], self.rules.house)
        self.taken = {card.name for card in cards}
        self.names = [card.name for card in self.cards] + [self.spare(f"{x.name} token") for x in world.tokens]
        self.special = self.spare(f"({game.special})")
        self.play, self.attack, self.turn, self.any_card = map(self.spare, (PLAY, ATTACK, TURN, ANY_CARD))
        self.house = {self.spare(rule.name): rule for rule in self.rules.house}
        known = None
        while known != world.knowledge():  # a card's text can widen what another's descriptions fit
            known = world.knowledge()
            self.lines = self.read_lines()
        self.hubs = self.read_rules()
        self.suppliers = Suppliers((line, signal) for line in self.hubs + self.lines for signal in line.signals)
        self.makers = [
            (signal.card, line)
            for line in self.lines
            for signal in line.signals
            if signal.kinds == ev.ENTER and signal.card & world.token_forms and signal.player == t.YOU
        ]
        self._holders: dict[int, list[tuple[str, str]]] = {}

    def spare(self, name: str) -> str:
        """A node's name that no card has."""
        while name in self.taken:
            name += "*"
        return name

    def read_lines(self) -> list[Line]:
        lines: list[Line] = []
        for number, face in enumerate(self.world.faces):
            for ability in face.abilities:
                line = Line(self.names[number], ability.text or ability.keyword, ability, self.world.forms(number))
                LineSurvey(self.game, self.world, self.rules, line, lines).read()
        for name, rule in self.house.items():
            for ability in rule.abilities:
                LineSurvey(self.game, self.world, self.rules, Line(name, ability.text, ability), lines).read()
        return lines

    def read_rules(self) -> list[Line]:
        world, rules, words = self.world, self.rules, self.game.words
        by_rule = Signal(0, ev.BY_RULE, t.YOU, PLAYER, Matches())
        replays = any(kind is continuous.PLAYS_FROM_DUMP for line in self.lines for kind, _ in line.changes)
        play = Line(self.play, "Any card can be played.")
        play.signals += playing(
            world, by_rule._replace(origins=HAND | DUMP if replays else HAND), world.within(HAND), True
        )
        for line in self.lines:
            if line.ability is not None and line.ability.means == ev.BY_SUMMON:
                summoned = by_rule._replace(means=ev.BY_SUMMON, other=Matches(line.this), origins=HAND)
                play.signals += playing(world, summoned, line.this & world.within(HAND), False)
        attack = Line(self.attack, f"Any {words.unit} can attack.")
        attacks = attacking(world, rules, world.within(FIELD), t.YOU, t.YOU)
        attack.signals += [signal for signal in attacks if signal.kinds != ev.GAIN_ENERGY]  # paid by the turn (C9)
        turn = Line(self.turn, "Turns and stages start and end.")
        each_turn = ev.MOMENTS | sum(kinds for mechanic, kinds in UPKEEP.items() if rules.has(mechanic))
        turn.signals += [
            by_rule._replace(kinds=each_turn),
            by_rule._replace(kinds=ev.DRAW, card=world.within(DECK), origins=DECK),
        ]
        borrows = any(signal.kinds == ev.CONTROL for line in self.lines for signal in line.signals)
        may_lose_defense = any(world.changed[t.DEFENSE, up] for up in (True, False)) or any(
            not face.stats[t.DEFENSE] and t.SPELL not in face.traits for face in world.faces
        )
        for side in (t.YOU, t.OPPONENT):
            units = by_rule._replace(player=side, card=world.within(FIELD), origins=FIELD)
            if borrows:  # a borrowed card goes home, or to the Dump if there is no room
                turn.signals.append(units._replace(kinds=ev.CONTROL | ev.TO_DUMP | ev.LEAVE))
                stolen = units._replace(means=ev.BY_BATTLE, other=on_sides(world.every, BOTH), flags=ROLES)
                attack.signals.append(stolen._replace(kinds=ev.SURVIVE | ev.ATTACK_END))  # in the middle of its battle
            if may_lose_defense and rules.has(mechanics.DAMAGE):  # a bonus ends, and leaves a card with no defense
                turn.signals += [units._replace(kinds=DEATH, by=by, actor=by) for by in (t.YOU, t.OPPONENT)]
            if self.settings.empty_deck == "lose":
                turn.signals.append(by_rule._replace(kinds=ev.LOSE_GAME, player=side))
        hubs = [play, attack, turn]
        if offered := self.offerings():
            special = Line(self.special, f"The rules' own {self.game.special} from the hand.")
            given = by_rule._replace(kinds=ev.SACRIFICE | ev.DISCARD | ev.TO_DUMP, card=offered, origins=HAND)
            special.signals += [given, by_rule._replace(kinds=ev.GAIN_ENERGY, other=Matches(offered))]
            hubs.append(special)
        return hubs

    def offerings(self) -> int:
        """The cards that the game's own action can be taken with. The engine is asked about each set of keywords."""
        mask, known = 0, dict[frozenset[str], bool]()
        for number, card in enumerate(self.cards if self.game.special else ()):
            keywords = frozenset(ability.keyword for ability in card.printed.abilities)
            if keywords not in known:
                p = runner.empty_position(Table(self.rules, ([card.printed], [])), 0, False)
                p.rules.set_up(p)
                known[keywords] = bool(p.rules.add_specials(p, t.FIRST_CARD, NO_CARDS))
            mask |= self.world.forms(number) & self.world.real if known[keywords] else 0
        return mask

    def holders(self, mask: int) -> list[tuple[str, str]]:
        """The cards that are among these faces or make tokens that are, each with the words that say so."""
        if mask not in self._holders:
            world = self.world
            numbers = [world.number(bit) for bit in bits(mask & world.real)]
            found = [(self.names[at], " / ".join(world.faces[at].traits)) for at in numbers]
            for made, line in self.makers:
                own = made & ~world.as_tokens(world.real)
                if own & mask or (made & mask and not mask & world.real):
                    found.append((line.node, line.text))
            self._holders[mask] = list(dict.fromkeys(found))
        return self._holders[mask]

    def edges(self) -> Iterator[Edge]:
        for _, lines in groupby(self.lines, lambda line: line.node):
            yield from dict.fromkeys(edge for line in lines for edge in self.edges_of(line))
        yield from dict.fromkeys(self.making_and_paying())

    def making_and_paying(self) -> Iterator[Edge]:
        payers = self.suppliers.of(EventFilter(ev.GAIN_ENERGY, player=t.YOU), t.YOU)
        for line in dict.fromkeys(line for _, lines in payers for line in lines if line.ability):
            yield Edge(line.node, self.play, ENABLES, self.game.words.energy[1], False, line.text, self.hubs[0].text)
        for number, token in enumerate(self.world.tokens, self.world.card_count):
            for made, line in self.makers if token.abilities else ():
                if made == self.world.as_tokens(self.world.forms(number)):
                    yield Edge(line.node, self.names[number], ENABLES, "creates", False, line.text, "")

    def feeders(self, line: Line) -> Iterator[tuple[Line, str, int]]:
        """The lines that can set this one off, each with the event and the side that this one is then on."""
        state = line.ability is not None and line.ability.state is not None
        for awaited in line.waits:
            for side in (t.YOU, t.OPPONENT):
                for signal, makers in self.suppliers.of(awaited, side):
                    for event in [CONDITION] if state else event_names(signal.kinds & awaited.kinds):
                        for maker in makers:
                            yield maker, event, side

    def edges_of(self, line: Line) -> Iterator[Edge]:
        node, text, kind = line.node, line.text, line.kind
        for maker, event, side in self.feeders(line):
            yield Edge(maker.node, node, kind, event, bool(side), maker.text, text)
        for awaited, name in dict.fromkeys(line.uses):
            for _, makers in self.suppliers.of(awaited, t.YOU):
                for maker in makers:
                    if maker.ability is not None and maker is not line:
                        yield Edge(maker.node, node, ENABLES, name, False, maker.text, text)
        for link in dict.fromkeys(line.links):
            for other, words in [(self.any_card, "")] if link.general else self.holders(link.cards):
                if other != node and link.inward:
                    yield Edge(other, node, link.kind, link.carries, link.crosses, words, text)
                elif other != node:
                    yield Edge(node, other, link.kind, link.carries, link.crosses, text, words)
        if any(kind is continuous.DAMAGE_DEALT and matches.yours & PLAYER for kind, matches in line.changes):
            for _, makers in self.suppliers.of(EventFilter(ev.DAMAGE, means=ev.BY_SPELL), t.YOU):
                yield from (Edge(node, x.node, BOOSTS, "damage", False, text, x.text) for x in makers)


def event_names(kinds: int) -> list[str]:
    """One name for a move, which is several kinds at once; otherwise one for each kind."""
    if kinds & (ev.DEPARTURES | ev.PLAY):
        return [event_name(kinds)]
    return [event_name(1 << bit) for bit in bits(kinds)]


def event_name(kinds: int) -> str:
    return "leave" if kinds == ev.LEAVE else kind_name(kinds)
