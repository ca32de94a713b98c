"""A draft: rounds of face-up offers from which two players build their decks."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any

lazy import pandas as pd

from ..cards import drawing
from ..cards.card import Card
from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..errors import IllegalAction, LabError, did_you_mean
from ..games.spec import DraftPool
from ..play.game import Game
from ..play.players import pair_of
from ..play.setups import whole_number
from ..play.stepping import LARGEST_SEED
from ..sheets.cells import key
from .drafter import Drafter, cost_of

PERSON = "person"
DRAFTERS = (PERSON, "rule", "random")


class DraftPlan:
    """What every draft of one set under one choice of rules shares. Raises LabError if the set cannot be drafted."""

    def __init__(self, cards: CardSet, rules: Any = None) -> None:
        if not isinstance(cards, CardSet):
            raise LabError('A draft needs a card set, from load_cards or starter_cards("life_force").')
        self.cards = cards
        self.settings = cards.game.settings.of(rules)
        self.left_out = [card.name for card in cards if not card.playable]
        # In order of name, so that a seed's offers do not depend on the order of the sheet's rows.
        playable = sorted((card for card in cards if card.playable), key=lambda card: key(card.name))
        self.pools = {
            pool: [card for card in playable if pool.admits(card.printed)]
            for pool in cards.game.draft_pools(self.settings)
        }
        if not self.pools:
            raise LabError(f"{cards.game.title} decks are built, not drafted. Write a deck list, or use DeckBuilder.")
        self.rounds = [pool for pool in self.pools for _ in range(pool.rounds)]
        if len(self.rounds) != self.settings.deck_size:
            raise LabError(f"These rules put more cards in a deck than its size of {self.settings.deck_size}.")
        for pool, offered in self.pools.items():
            needed = 2 * (pool.rounds if pool.once else min(pool.rounds, 1))
            if len(offered) < needed:
                advice = " See cards.problems for those that are not playable." if self.left_out else ""
                raise LabError(f"A draft needs at least {needed} {pool.name}; this set has {len(offered)}.{advice}")
        self.drafter = Drafter(cards.game, playable, self.settings)

    @property
    def notices(self) -> list[str]:
        if not self.left_out:
            return []
        names = ", ".join(self.left_out[:8]) + (", …" if len(self.left_out) > 8 else "")
        return [f"Not playable, and so left out of the draft ({len(self.left_out)}): {names}. See cards.problems."]


@dataclass(frozen=True)
class DraftPick:
    player: int
    card: Card
    offer: tuple[Card, ...]  # what was there to choose from
    by: str
    asked: bool  # a call made it, and not a bot in answer: undo goes back to here


class Draft:
    """A draft, paused at a person's pick or finished. Make one with `draft`."""

    def __init__(self, plan: DraftPlan, seed: int, players: Any) -> None:
        self.plan = plan
        self.cards = plan.cards
        self.seed = whole_number(seed, "seed", 0, LARGEST_SEED)
        self.players = drafters(players)
        a, b = [{PERSON: "Player", "rule": "Bot", "random": "Random"}[player] for player in self.players]
        self.names = (a, b) if a != b else (f"{a} A", f"{b} B")
        self.first = self._luck("first").randrange(2)
        self.history: list[DraftPick] = []
        self._picked: tuple[list[Card], list[Card]] = ([], [])
        self._undone: list[list[DraftPick]] = []
        self._let_bots_pick()

    # Where the draft stands

    @property
    def over(self) -> bool:
        return len(self.history) == 2 * self.rounds

    @property
    def rounds(self) -> int:
        return len(self.plan.rounds)

    @property
    def round(self) -> int:
        """From 1."""
        return min(len(self.history) // 2 + 1, self.rounds)

    @property
    def pool(self) -> DraftPool:
        return self.plan.rounds[self.round - 1]

    @property
    def to_pick(self) -> int | None:
        """0 or 1; None once the draft is over."""
        return None if self.over else self._seat

    @property
    def offer(self) -> list[Card]:
        """The cards that can be taken now."""
        if self.over:
            return []
        if len(self.history) % 2:
            last = self.history[-1]
            return [card for card in last.offer if card is not last.card]
        pool = self.pool
        left = self.plan.pools[pool]
        if pool.once:
            left = [card for card in left if all(card not in picked for picked in self._picked)]
        return self._luck("offer").sample(left, min(pool.offer_size, len(left))) if left else []

    def deck(self, player: int) -> Deck:
        """A player's picks so far, in the order of a deck list, so that a saved deck shuffles the same way."""
        seat = whole_number(player, "player", 0, 1)
        return Deck(sorted(self._picked[seat], key=lambda card: key(card.name)), self.cards, self.names[seat])

    @property
    def decks(self) -> tuple[Deck, Deck]:
        return self.deck(0), self.deck(1)

    @property
    def picks(self) -> pd.DataFrame:
        """A row for each pick: round, pick (1 or 2), player, card, cost, by whom, and the cards passed over."""
        rows = [
            (at // 2 + 1, at % 2 + 1, x.player, x.card.name, cost_of(x.card), x.by, passed_over(x))
            for at, x in enumerate(self.history)
        ]
        return pd.DataFrame(rows, columns=["round", "pick", "player", "card", "cost", "by", "passed"])

    @property
    def notices(self) -> list[str]:
        return self.plan.notices

    def hint(self) -> Card:
        """The card that the drafting bot would take."""
        self._require_open()
        return self.plan.drafter.choose(self.offer, self._picked[self._seat])

    # Picking

    def pick(self, card: Card | str) -> None:
        """Take a card of the offer for whoever is to pick. A bot then answers. An illegal pick changes nothing."""
        self._require_open()
        offer = self.offer
        name = card.name if isinstance(card, Card) else str(card)
        chosen = next((other for other in offer if key(other.name) == key(name)), None)
        if chosen is None:
            names = [other.name for other in offer]
            raise IllegalAction(f'"{name}" is not on offer.{did_you_mean(name, names)} The offer: {"; ".join(names)}.')
        self._take(chosen, offer, PERSON, True)
        if PERSON in self.players:
            self._let_bots_pick()

    def step(self) -> None:
        """Let a bot make this one pick, even for a person."""
        self._require_open()
        self._bot_pick(True)
        if PERSON in self.players:
            self._let_bots_pick()

    def finish(self) -> Draft:
        """Let bots make all the remaining picks. One undo takes them back."""
        start = len(self.history)
        while not self.over:
            self._bot_pick(len(self.history) == start)
        return self

    @property
    def depth(self) -> int:
        """How many calls can be undone."""
        return sum(pick.asked for pick in self.history)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Take back the last pick or finish, with the bot's answers. The same offers come again."""
        if not self.depth:
            raise LabError("There is nothing to undo.")
        start = max(at for at, pick in enumerate(self.history) if pick.asked)
        self._undone.append(self.history[start:])
        for pick in self.history[start:]:
            self._picked[pick.player].pop()
        del self.history[start:]

    def redo(self) -> None:
        if not self._undone:
            raise LabError("There is nothing to redo.")
        for pick in self._undone.pop():
            self._add(pick)

    def redone(self) -> Draft:
        """A copy with every undone pick made again."""
        other = copy(self)
        other.history, other._undone = self.history.copy(), self._undone.copy()
        other._picked = (self._picked[0].copy(), self._picked[1].copy())
        while other.can_redo:
            other.redo()
        return other

    def game(self, seed: int | None = None, bots: Any = "rule") -> Game:
        """A game between the two decks, under the draft's rules and, unless another is given, its seed."""
        if not self.over:
            raise LabError(f"The draft is in round {self.round} of {self.rounds}. Pick on, or call finish() first.")
        return Game(*self.decks, self.seed if seed is None else seed, self.plan.settings.changed(), bots)

    @property
    def _seat(self) -> int:
        made = len(self.history)
        return (self.first + made // 2 + made) % 2

    def _luck(self, purpose: str) -> Random:
        """A stream for this point of the draft alone, so that undo needs no state and offers ignore the picks."""
        return Random(f"{self.seed} {purpose} {0 if purpose == 'first' else len(self.history)}")

    def _require_open(self) -> None:
        if self.over:
            raise IllegalAction("The draft is over. Its decks are in .decks, and .game() starts a game with them.")

    def _take(self, card: Card, offer: Sequence[Card], by: str, asked: bool) -> None:
        self._undone.clear()
        self._add(DraftPick(self._seat, card, tuple(offer), by, asked))

    def _add(self, pick: DraftPick) -> None:
        self._picked[pick.player].append(pick.card)
        self.history.append(pick)

    def _bot_pick(self, asked: bool) -> None:
        offer = self.offer
        if self.players[self._seat] == "random":
            self._take(self._luck("pick").choice(offer), offer, "random", asked)
        else:
            self._take(self.plan.drafter.choose(offer, self._picked[self._seat]), offer, "rule", asked)

    def _let_bots_pick(self) -> None:
        while not self.over and self.players[self._seat] != PERSON:
            self._bot_pick(PERSON not in self.players)

    @property
    def status(self) -> str:
        if self.over:
            return "The draft is over"
        return f"Round {self.round} of {self.rounds}: {self.names[self._seat]} to pick"

    def __repr__(self) -> str:
        return f"<Draft: {self.status}>"

    def _repr_html_(self) -> str:
        offer = drawing.gallery([(card, 1) for card in self.offer], title=self.status, problems=self.notices)
        return offer + "".join(deck._repr_html_() for deck in self.decks if self.over)


def passed_over(pick: DraftPick) -> tuple[str, ...]:
    return tuple(card.name for card in pick.offer if card is not pick.card)


def drafters(players: Any) -> tuple[str, str]:
    pair = pair_of(players) if isinstance(players, str) or (isinstance(players, Sequence) and len(players) == 2) else ()
    if not pair:
        raise LabError('Give one drafter for each player, as in players=("person", "rule").')
    for player in pair:
        if not isinstance(player, str) or player not in DRAFTERS:
            raise LabError(
                f'There is no drafter "{player}".{did_you_mean(player, DRAFTERS)} They are: {", ".join(DRAFTERS)}.'
            )
    return pair[0], pair[1]


def draft(cards: CardSet, seed: int = 0, players: Any = "rule", rules: Mapping[str, Any] | None = None) -> Draft:
    """Draft two decks from a set. Each player is "person", "rule" (the drafting bot) or "random".

    Bots pick at once, so with no person the draft comes back finished. Cards that are not playable are left out,
    and named in `.notices`. Raises LabError if the game is not drafted, or the set has too few cards.
    """
    return Draft(DraftPlan(cards, rules), seed, players)
