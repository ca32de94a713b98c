"""Seeded cards composed from the parts of the card language, legal decks of them, and the checks for their games."""

from __future__ import annotations

import random
import re
from collections import Counter
from functools import cache

import crackers_lab as cl
from crackers_lab.engine import continuous, terms as t
from crackers_lab.engine.flow import runner
from crackers_lab.engine.state import stats
from crackers_lab.engine.state.position import Position
from crackers_lab.games import game_named
from crackers_lab.play.players import make_bot
from crackers_lab.play.setups import make_table

GAMES = ("energy_crackers", "life_force")

# Each part is its wordings, split by "|" or a new line. <name> stands for another part.
SHARED = {
    "n": "1|1|2|2|3",
    "cards": "a card|a card|two cards|3 cards",
    "kind": "<unit>|<unit>|<unit>|<trait>|token|non-token <unit>",
    "kinds": "<unit>s|<unit>s|<trait>s|tokens",
    "size": "|||| with <cost> <n> or less| with <small> or less <body>| with <small> or more <body>",
    "one": """a <kind><size>|an enemy <kind><size>|an enemy <unit>|a <kind> you control|another <kind> you control
        a random enemy <unit>|the enemy <unit> with the highest <body>""",
    "group": "all <kinds><size>|all enemy <kinds><size>|all other <kinds>|your <kinds>|your other <kinds>",
    "some": "<one>|<one>|<one>|<group>|<this>|up to two <kinds>|any number of <kinds> you control",
    "each": """<kind> you control|other <kind> on the field|card in your hand|card in your <dump>|enemy <unit>
        charge counter on <this>""",
    "until": "|| this turn| until the end of the turn| until your next turn| until the end of your next turn",
    "lasting": " this turn| until the end of your next turn| until your next turn| while <this> is on the field",
    "power": """can't attack|can't be attacked|can't be destroyed|can't be destroyed in battle|must attack if able
        can attack twice each turn|can attack the turn it is played|can't be targeted by your opponent's effects""",
    "if": """you control a <kind>|you control no other <unit>s|you have 3 or more cards in hand|<state>
        there are 4 or more cards in your <dump>|your opponent controls more <unit>s than you
        a <unit> was destroyed this turn|you played a <unit> this turn|it is your turn""",
    "act": """<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>
        <own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>|<own act>
        draw <cards>|each player draws a card|discard <cards>|your opponent discards a card at random
        your opponent discards a card|draw a card for each <each>|destroy <some>|destroy <one>
        return <one> to its owner's hand|return <this> to your hand|return <group> to their owners' hands
        shuffle <one> into its owner's deck|put <one> on top of its owner's deck|remove <one> from the game
        sacrifice a <kind>|your opponent sacrifices a <unit>|each player sacrifices a <unit>
        return a <trait> from your <dump> to your hand|put a <unit> from your <dump> onto the field
        put a <unit> from your hand onto the field|play a <unit> from your <dump> without paying its cost
        play a card from your hand for free|send the top 3 cards of your deck to your <dump>
        search your deck for a <trait> and add it to your hand|shuffle your <dump> into your deck
        look at your opponent's hand|swap hands with your opponent|steal a random card from your opponent's hand
        create <token>|create <token>
        create a copy of <one>|create a copy of <this>|<this> becomes a copy of another <unit>
        give <some> <bonus><until>|<one> gets <bonus><until>|<this> gets <bonus> for each <each>
        double the <body> of <one>|the <body> of <one> becomes <small><until>|<one> <power><lasting>
        <one> loses its effects<until>|take control of an enemy <unit>|take control of an enemy <unit><lasting>
        exchange control of <this> and an enemy <unit>|put a charge counter on <this>|<this> attacks an enemy <unit>
        <this> fights an enemy <unit>|<this> can attack again|<unit>s you play this turn cost 1 less
        your opponent skips their next turn|at the end of the turn, destroy <group>
        destroy <one> and destroy <one>|return <one> to its owner's hand. Play it without paying its cost
        swap the <body> of two <unit>s|draw a <trait>
        add a copy of <one> to your hand|shuffle a copy of <this> into your deck
        give the <unit>s in your hand <bonus>|reduce the <cost> of a random card in your hand by 1
        put the top card of your deck under a <unit> you control|put <one> under <this>|detach a card from under <this>
        name a card. Destroy all <unit>s with that name|each player may discard a card. If they do, they draw a card
        target player discards a card|destroy <one> unless its controller discards a card
        the next two <unit>s you play get <bonus>|banish <one> until <this> leaves the field""",
    "it": """destroy it|return it to its owner's hand|it gets <bonus><until>|create a copy of it|it loses its effects
        take control of it|destroy it at the end of the turn|its controller draws a card""",
    "do": """<act>.|<act>.|<act>.|<act>.|<act>.|<act>.|<act>.|<act> and <act>.|<act>, then <act>.|<act>. <act>.
        you may <act>.|you may <price>. If you do, <act>.|if <if>, <act>.|if <if>, <act>. Otherwise, <act>.
        choose one: <act>; or <act>.|choose <one>. <it>.|flip a coin. If heads, <act>. If tails, <act>.
        <act> unless your opponent discards a card.|<act>. At the start of your next turn, <act>.
        look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.""",
    "price": """discard a card|pay <n> energy|sacrifice <this>|sacrifice another <unit>|destroy a <unit> you control
        return a <unit> you control to your hand|remove a charge counter from <this>|<own price>""",
    "limit": "|||once per turn, |once per game, ",
    "when": """when played|when played|when played|when played|when <this> enters the field|when <this> is destroyed
        when <this> is destroyed|when <this> leaves the field|when <this> attacks|when <this> is attacked
        after <this> attacks|when <this> destroys a <unit> in battle|when <this> is discarded|<own when>|<own when>
        at the start of your turn|at the end of your turn|at the end of each turn|whenever you draw a card
        whenever you discard a card|<when one>|<when one>""",
    "when one": """whenever another <kind> enters the field|whenever you play a <unit>|whenever an enemy <unit> attacks
        whenever a <kind> you control is destroyed|whenever another <unit> is destroyed""",
    "instead": """if <this> would be destroyed, <act> instead.|if you would draw a card, <act> instead.
        if another <unit> you control would be destroyed, you may <price> instead.
        if <this> would be destroyed, return it to your hand instead.
        the first time you would lose the game, <act> instead.""",
    "static": """<this> <power>.|<this> has <bonus> for each <each>.|<group> have <bonus>.|<group> have <bonus>.
        while <if>, <this> has <bonus>.|while <if>, <this> <power>.|<group> can't attack.|<own static>|<own static>
        all other <unit>s lose their effects.|<this> costs 1 less if <if>.|your <trait>s cost 1 less.
        <this>'s <body> is equal to the highest <body> among other <unit>s.|<instead>|<own static>
        <this> is unaffected by the effects of <kinds><size>.|your <kinds> have "When this is destroyed, <act>."
        your opponent can only play one card each turn.|as soon as <if>, <act>.""",
    "active": """<limit><when>, <do>|<limit><when>, <do>|<when>, <do>|<when>, <do>|<when one>, <it>.
        <limit><price>: <do>|once per turn, <do>""",
}
OWN = {
    "energy_crackers": {
        "unit": "Cracker",
        "this": "this card",
        "trait": "Beast|Mortal|Shape",
        "cost": "Scale",
        "body": "Power",
        "dump": "Dump",
        "small": "1000|2000|3000",
        "bonus": "+500 Power|+2000 Power|-1000 Power|+1 Cracking Value",
        "token": """a Mote token (Shape, Scale 0, Cracking 1, Power 1000)
            two Cub tokens (Beast, Scale 0, Cracking 0, Power 500)""",
        "state": "you have 2 or fewer Shields|you have no Energy Shards",
        "own price": "break one of your own Shields",
        "own when": """whenever you break a Shield|when <this> is sacrificed|at the start of your Cracking Stage
            whenever you use a Hand effect|when <this> wins a battle|whenever you gain an Energy Shard""",
        "own act": """break <n> of your opponent's Shields|break 1 of your opponent's Shields|regain 1 Shield
            gain <n> Energy Shards|your opponent loses 1 Energy Shard|swap your number of Shields with your opponent's
            take an additional Cracking Stage|<one> can attack directly this turn
            gain 1 Energy Shard for each <each>""",
        "own static": """you can't regain Shields.|<this> can attack directly.
            <this> survives battles that end in a tie.
            in every battle, the Cracker with the lower Power wins.|you have one extra Play Zone.
            you can't control more than 2 Crackers.|<this> can attack each enemy Cracker once per turn.
            <this> counts as two Mortals when sacrificed for a Summoning Condition.
            at the end of each turn, if <if>, <act>.""",
        "answer": """when an enemy Cracker attacks, <parry>.|when one of your Crackers is attacked, <parry>.
            when your opponent uses an effect, negate that effect.|when your opponent plays a Cracker, <it>.
            when your opponent plays a Cracker, <do>|when your opponent draws a card, <do>
            when your opponent breaks one of your Shields, <do>|when one of your Crackers is destroyed, <do>
            when your opponent ends their Cracking Stage, <do>
            when a Cracker you control would be destroyed, <act> instead.""",
        "parry": """negate the attack|destroy the attacker|the attacker gets -1000 Power for that battle|<act>
            redirect the attack to another Cracker you control|end the Cracking Stage""",
        "line": """On Action: <active>|On Action: <active>|On Action: <active>|Continuous: <static>
            Continuous: <static>|Hand: <do>|Counter: <limit><answer>|Hand Counter: <answer>""",
        "summon": "||||<price>.|<if>.|sacrifice two Crackers.|sacrifice a Mortal and discard a card.",
    },
    "life_force": {
        "unit": "creature",
        "this": "this creature",
        "trait": "Beast|Titan|Goblin",
        "cost": "cost",
        "body": "attack|defense",
        "dump": "discard pile",
        "small": "1|2|3",
        "bonus": "+1/+1|+2/+0|+0/+2|-1/-1|-2 attack",
        "keyword": "Blockade|Slayer|Spellproof|Sacrifice|Trample (<n>)",
        "token": "a 1/1 Goblin|two 1/2 Sentries with Blockade|a 3/3 Titan",
        "state": "you have 10 or less Life Force|the Energy Crystal is at 4 or higher",
        "own price": "pay 2 Life Force",
        "own when": """whenever you cast a spell|whenever you gain Life Force|whenever <this> deals damage
            whenever <this> takes damage|whenever you Sacrifice a card|whenever your opponent loses Life Force""",
        "own act": """deal <n> damage|deal <n> damage to <some>|deal <n> damage to your opponent|gain <n> Life Force
            each player loses 2 Life Force|deal damage to <one> equal to the number of cards in your hand
            deal 3 damage divided as you choose among any number of creatures|gain 1 energy
            <one> loses Blockade<until>
            <one> gains Blockade<until>|<one> gains Spellproof<until>|turn <one> into a 1/1 Toad
            set the Energy Crystal to <n>|return a spell from your discard pile to your hand
            prevent the next 2 damage that would be dealt to <one> this turn|put a +1/+1 counter on <one>
            deal 3 damage randomly split among all enemies|<one> takes double damage this turn
            cast a spell from your discard pile for free|swap Life Force totals with your opponent""",
        "own static": """<this> ignores Blockade.|your spells deal 1 extra damage.|<group> have Slayer.
            <this> strikes first.|your opponent can't gain Life Force.|<this> takes 1 less damage.
            prevent all damage that would be dealt to <this>.|you can't lose the game.""",
        "line": "<keyword>|<keyword>|<active>|<active>|<active>|<static>|<static>",
        "spell": "<do>|<do>|<do>|<do>|<do>\\<keyword>|<price>: <do>",
    },
}
SET_SIZE = 40
MOST_DECISIONS = 20_000  # in one turn; the engine's own limits end a turn long before


def compose(game: str, part: str, rng: random.Random) -> str:
    wording = rng.choice(re.split(r"\||\n +", (SHARED | OWN[game])[part]))
    return re.sub(r"<([a-z ]+)>", lambda match: compose(game, match[1], rng), wording)


def sentences(text: str) -> str:
    """Composed text as a designer would type it."""
    text = re.sub(r"(^|\\|[.:] )([a-z])", lambda match: match[1] + match[2].upper(), text)
    return text.replace("\\", "\n")


def row(game: str, number: int, rng: random.Random) -> dict[str, object]:
    """A sheet's row. The first four are Solo or Legendary."""
    name, trait = f"Card{number}", compose(game, "trait", rng)
    effect = sentences("\\".join(compose(game, "line", rng) for _ in range(rng.choice((1, 1, 2)))))
    if game == "energy_crackers":
        summon = sentences(compose(game, "summon", rng).replace("this card", "a Cracker"))
        return {
            "name": name,
            "scale": rng.choice((2, 3) if summon else (0, 0, 0, 1, 2)),
            "classifications": trait,
            "cracking": rng.choice((0, 1, 1, 2, 3)),
            "power": 500 * rng.randrange(8),
            "label": "Solo" * (number < 4),
            "summon": summon,
            "effect": effect,
        }
    cost = rng.choice((0, 1, 1, 2, 2, 3, 4, 6))
    if number >= 4 and rng.random() < 0.3:
        effect = sentences(compose(game, "spell", rng).replace("this creature", "a creature you control"))
        return {"name": name, "type": "Spell", "cost": cost, "effect": effect}
    body = {"attack": rng.randrange(5), "defense": rng.randrange(1, 6), "subtypes": trait}
    return {"name": name, "type": "Creature", "cost": cost, **body, "legendary": "yes" * (number < 4), "effect": effect}


@cache
def card_set(game: str, seed: int) -> cl.CardSet:
    """Some compositions make no sense, and the reader refuses them; those cards are not playable."""
    rng = random.Random(f"{game} {seed}")
    rows = [row(game, number, rng) for number in range(SET_SIZE)]
    for plain in rows[:2]:  # so that a legal deck can always be made
        plain.update(effect="", **({"summon": ""} if "summon" in plain else {}))
    return cl.CardSet.of(game_named(game), rows)


def deck(cards: cl.CardSet, rng: random.Random) -> cl.Deck:
    """A legal deck of a set's playable cards, with many repeats so that they meet each other."""
    playable = [card for card in cards if card.playable]
    rng.shuffle(playable)
    leaders = [card for card in playable if {"Solo", "Legendary"} & set(card.printed.traits)]
    rest = [card for card in playable if card not in leaders and "Unique" not in card.printed.traits]
    count, size = (1, 50) if cards.game.name == "energy_crackers" else (2, 32)
    return cl.Deck((leaders[:count] + [card for card in rest for _ in range(3)])[:size], cards)


def switches(game: str, rng: random.Random) -> dict[str, object]:
    """A few changed rules, and limits that keep stalls and loops short."""
    changed = rng.sample(game_named(game).settings().alternatives(), rng.randrange(3))
    return {"turn_limit": 30, "effect_limit": 200, **dict(changed)}


class Match:
    """Two decks and some rules, all from one seed."""

    def __init__(self, cards: cl.CardSet, seed: int, **rules: object) -> None:
        rng = random.Random(seed)
        self.decks = deck(cards, rng), deck(cards, rng)
        self.rules = switches(cards.game.name, rng) | rules
        self.table, _ = make_table(*self.decks, self.rules)
        self.bots = {name: make_bot(name, cards.game) for name in ("random", "rule", "search")}

    def start(self, seed: int) -> Position:
        p = runner.dealt(self.table, seed, t.NOBODY, False)
        runner.advance(p)
        return p

    def play(self, seed: int, bots: tuple[str, str], watch=None) -> tuple[Position, list[int]]:
        """A game as a simulation plays it: its last position and its actions. `watch` sees every decision."""
        p, actions, players = self.start(seed), [], [self.bots[name] for name in bots]
        turn = began = 0
        while not p.ending:
            if watch:
                watch(p)
            if p.turn != turn:
                turn, began = p.turn, len(actions)
            assert len(actions) - began < MOST_DECISIONS, "the turn does not end"
            actions.append(players[p.decider].choose(p))
            assert actions[-1] in p.options, "a bot chose an illegal action"
            runner.act(p, actions[-1])
        check(p)
        return p, actions

    def replay(self, seed: int, actions: list[int]) -> Position:
        p = self.start(seed)
        for action in actions:
            runner.act(p, action)
        return p

    def stepped(self, seed: int, actions: list[int]) -> cl.Game:
        """The same actions in a `Game`, which logs every event and pauses at every stage."""
        game, left = cl.Game(*self.decks, seed=seed, rules=self.rules), actions[::-1]
        while not game.over:
            offered = {action.code: action for action in game.actions()}
            only = len(offered) == 1
            game.play(offered[left.pop() if not only else next(iter(offered))])
        assert not left, "the stepped game ended early"
        return game


def position(game: cl.Game) -> Position:
    return game.history.now.position


def state(p: Position) -> tuple[object, ...]:
    """What two positions of one game must agree on, as plain values."""
    fields = [(p.face[card].name, *(stats.stat(p, card, which) for which in range(3))) for card in on_field(p)]
    lists = [list(values) for values in (*p.piles, p.health, p.energy, p.tallies, p.streams, p.known, p.options)]
    return p.turn, p.stage, p.ending, p.winner, p.decisions, list(p.culprits), fields, lists


def on_field(p: Position) -> list[int]:
    return [*p.pile(t.FIELD, 0), *p.pile(t.FIELD, 1)]


def check(p: Position) -> None:
    """What must hold at every pause and at the end."""
    placed = [(card, place) for place, pile in enumerate(p.piles) for card in pile]
    assert all(p.place[card] == place for card, place in placed), "a card is not where it is said to be"
    cards, printed = {card for card, _ in placed}, len(p.table.faces)
    assert len(cards) == len(placed), "a card is doubled"
    resolving = {f.source for f in p.stack if f.source >= t.FIRST_CARD and p.face[f.source].is_spell}
    assert cards | resolving >= set(range(t.FIRST_CARD, printed)), "a card is lost"
    assert all(p.zone(card) <= t.FIELD for card in cards if card >= printed), "a token has outlived its stay"
    for zone in (t.DECK, t.DUMP, t.REMOVED):
        assert all(p.owner[card] == seat for seat in (0, 1) for card in p.pile(zone, seat)), "not its owner's pile"
    assert not any(p.face[card].is_spell for card in on_field(p)), "a spell is on the field"
    assert all(0 <= health <= p.rules.health for health in p.health) and min(p.energy) >= 0, "a count is out of range"
    for modifier in p.modifiers:
        if modifier.card >= t.FIRST_CARD and p.zone(modifier.card) != t.FIELD:
            unplayed = p.zone(modifier.card) < t.FIELD and p.table.changes_off_field
            assert unplayed or modifier.kind is continuous.UNDER, "a card remembers the field"
        assert not 0 < modifier.last_turn < p.turn or p.ending, "a change has outlived its turn"
    assert (p.winner != t.NOBODY) == (p.ending == t.WIN), "only a win has a winner"
    assert p.ending != t.LOOP or p.culprits, "a loop names no card"
    if not p.ending:
        assert p.decider in (0, 1) and max(Counter(p.options).values()) == 1, "the question is malformed"


def check_replays(match: Match, seed: int, bots: tuple[str, str], in_full: bool) -> Position:
    """Play a game and replay it. `in_full` also checks every pause, and replays and renders it as a `Game`."""
    p, actions = match.play(seed, bots, check if in_full else None)
    assert state(match.replay(seed, actions)) == state(p), "the replay differs"
    if in_full:
        game = match.stepped(seed, actions)
        assert state(position(game)) == state(p), "the stepped game differs"
        assert game.events["text"].str.len().min() > 0 and len(game.stages) > 0
        assert all(f"Turn {p.turn}" in str(game.view(seat)) for seat in (None, 0, 1))
    return p
