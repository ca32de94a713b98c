"""The game object that designers use."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

lazy import pandas as pd
lazy import plotly.graph_objects as go

from ..bots.rule import RuleBot
from ..cards.card_set import CardSet
from ..engine import event_kinds as ev
from ..engine.state import Position
from ..errors import IllegalAction, LabError, did_you_mean
from ..sheets.files import FilePath, path_of, write_text
from . import lookahead, replays
from .actions import Action
from .captions import Caption, outcome, parting
from .edits import locate
from .history import Difference, History
from .players import make_bot
from .saves.saving import write_game
from .setups import whole_number
from .stepping import LARGEST_SEED, BaseGame
from .telling import explain, tables
from .telling.narration import KIND_NAMES, chain, kind_name
from .views import View
lazy from .scenarios.writing import scenario_text
lazy from .telling.charts import course


class Game(BaseGame):
    """A game between two legal decks, paused at its first decision.

    `rules` changes rule switches. `bots` decide for the players when the game is stepped. `first` says who goes
    first, in place of the game's coin or dice. Raises DeckError if a deck is illegal or holds an unplayable card.
    With `by_hand`, lines that cannot be read are left to the players: see `resolve`.
    """

    _caption: Caption[Game] | None = None

    def rematch(self, seed: int | None = None) -> Game:
        """A new game with the same decks, rules and bots, and another shuffle: the next seed's, or that of `seed`."""
        self._require_live()
        seed = (self.seed + 1) % LARGEST_SEED if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED)
        return Game.from_setup(replace(self.setup, seed=seed), self.bots)

    def chart(self) -> go.Figure:
        """Both players' counts and the strength of their fields, over the game so far."""
        return course(self.spec, self.names, tables.count_rows(self.spec, self._shown))

    # As an example

    @property
    def _standing_caption(self) -> Caption[Game] | None:
        return self._caption if self._caption and self._caption.end is self.history.line[-1] else None

    @property
    def caption(self) -> str:
        """What the game shows, if it came from an answer's `replay`. Empty on any other line of play."""
        return self._standing_caption.text if self._standing_caption else ""

    @property
    def other(self) -> Game | None:
        """The same deal in the other version, if the game is an example of a comparison."""
        return self._standing_caption.other if self._standing_caption else None

    def side_by_side(self) -> tuple[Game, Game]:
        """Copies of this game and its `other`, each standing where they part."""
        if not self._standing_caption or not self._standing_caption.pair:
            raise LabError("This game has no other version. The replay of a row that compares two versions has one.")
        here, there = self._standing_caption.pair
        return here.copy(), there.copy()

    def describe(self, caption: str) -> None:
        """Give this line of play a caption, which the board shows."""
        self._caption = Caption(str(caption), self.history.line[-1])

    def pair_with(self, other: Game, point: str, labels: tuple[str, str]) -> None:
        """Make each game the other's `other`. `point` says what they show, and `labels` names this one and that."""
        games, found = (self, other), parting(self, other)
        where = "They go the same way throughout."
        if found:
            where = f"They part on turn {found.turn}." if found.turn else "They part at the deal."
        ends = [f"{label}: {outcome(game)}" for label, game in zip(labels, games, strict=True)]
        copies = [game.copy() for game in games]
        for at, copy in enumerate(copies):
            copy.go_to(found.moments[at] if found else 0)
            copy.describe(ends[at] + (f"\nWhere they part: {found.events[at]}" if found and found.events[at] else ""))
        for own, its in ((0, 1), (1, 0)):
            text = f"{point} {where}\n{ends[own]} (This game.)\n{ends[its]}"
            pair = copies[own], copies[its]
            games[own]._caption = Caption(text, games[own].history.line[-1], games[its], pair)

    # Why?

    def why(self, event: int, seat: int | None = None) -> explain.Cause:
        """The chain that an event belongs to, as a tree. `event` is an id from `events`."""
        return explain.cause_tree(self.narrator(seat), self.history.line[-1].position, event)

    def why_stat(self, card: str, stat: str, player: int | None = None) -> explain.Lines:
        """The arithmetic of a stat."""
        columns = self.spec.stat_columns
        if stat not in columns:
            raise LabError(f'There is no stat "{stat}".{did_you_mean(stat, columns)} There are: {", ".join(columns)}.')
        return explain.arithmetic(self.spec, self._shown, locate(self._shown, card, player), columns.index(stat))

    def why_not(self, card: str, player: int | None = None, zone: str | None = None) -> explain.Lines:
        """Whether a card can be played, attack, be used or has triggered, and what stands in its way."""
        return explain.obstacles(self.narrator(), self._p, locate(self._p, card, player, zone))

    def go_to_event(self, event: int) -> None:
        """Look at the first moment of this branch by which the event has happened."""
        line = self.history.line
        wanted = explain.event_numbered(line[-1].position, event).number
        latest = (moment.position.last_event for moment in line)
        self.go_to(next(at for at, e in enumerate(latest) if e is not None and e.number >= wanted))

    def chain_steps(self, seat: int | None = None) -> list[tuple[str, View]]:
        """The last step, one effect at a time: each effect with the position after it."""
        narrator = self.narrator(seat)
        return [(text, View(self.spec, p, seat)) for text, p in tables.effect_steps(narrator, self.history)]

    def run_until(
        self, condition: Callable[[Self], object] | None = None, *, card: str | None = None, event: str | None = None
    ) -> bool:
        """Let the bots play until a card's effect resolves, a kind of event happens, or `condition(game)` is true.

        With both `card` and `event`, that kind of event must happen to that card. False if the game ended first.
        """
        kinds = list(KIND_NAMES.values())
        if condition is not None and not callable(condition):
            raise LabError(
                f"A condition is a function, as in run_until(lambda game: game.turn >= 5), not {condition!r}. "
                'For a card or a kind of event, write card="..." or event="...".'
            )
        if event is not None and event not in kinds:
            raise LabError(
                f'There is no kind of event "{event}".{did_you_mean(event, kinds)} There are: {", ".join(kinds)}.'
            )
        if condition is None and card is None and event is None:
            raise LabError("Say what to run until: a condition, card= or event=.")
        names = {name for cards in self.setup.sets for name in (*cards.names, *(token.name for token in cards.tokens))}
        names |= {rule.name for rule in self._p.rules.house}
        if card is not None and (not isinstance(card, str) or card not in names):
            raise LabError(f'There is no card "{card}".{did_you_mean(card, names)}')
        since, found = self._shown.last_event, False

        def done(p: Position) -> bool:
            nonlocal since, found
            events, since = chain(p.last_event, since), p.last_event
            wanted = event or kind_name(ev.USE)
            happened = any(kind_name(e.kinds) == wanted and card in (None, e.name) for e in events)
            found = bool((happened or not (card or event)) and (condition is None or condition(self)))
            return found

        self._run(done)
        return found

    def differences(self, moment: int, branch: str | None = None, seat: int | None = None) -> explain.Lines:
        """What is different here from another moment, of this branch or another."""
        line = self.history.named(branch or self.branch).moments
        other = line[whole_number(moment, "moment", 0, len(line) - 1)].position
        return explain.Lines(tables.changes(self.narrator(seat), other, self._shown))

    # Advice

    def _require_all_read(self) -> None:
        self._require_live()
        if self.has_unread_text:
            raise LabError("The bots cannot see text that is played by hand, so they have no advice on this game.")

    def hint(self) -> Action:
        """What the search bot would do for whoever is to move, seeing only what they see."""
        if self.over:
            raise IllegalAction("The game is over.")
        self._require_all_read()
        return self._bot_action(make_bot("search", self.spec))

    def lethal(self, budget: int = 20_000, seat: int | None = None) -> lookahead.Lethal:
        """Can the turn player win this turn? `budget` is the most positions to try; `seat` hides what it cannot see."""
        self._require_all_read()
        return lookahead.lethal(self.spec, self._p, whole_number(budget, "budget", 1), self.narrator(seat).seat)

    def chances(self, games: int = 100, seat: int | None = None) -> pd.DataFrame:
        """Player 0's chance of winning as each turn of this branch starts, from play-outs by the rule bot."""
        self._require_all_read()
        games, bot, rows, turn = whole_number(games, "games", 1, 10**6), RuleBot(self.spec.tactics()), [], None
        for at, moment in enumerate(self.history.line):
            p = moment.position
            if p.turn != turn or p.ending:
                turn = p.turn
                won, lost, neither = lookahead.outcomes(p, bot, games, self.narrator(seat).seat)
                rows.append(
                    {"moment": at, "turn": turn, "games": games, "wins_0": won, "wins_1": lost, "no_winner": neither}
                )
        frame = pd.DataFrame(rows)
        return frame.assign(chance_0=frame["wins_0"] / (frame["wins_0"] + frame["wins_1"]))

    # Edit and replay

    @property
    def difference(self) -> Difference | None:
        """How this branch came out, if `with_cards`, `with_card` or `reload` replayed it."""
        return self.history.branch.difference

    def with_cards(self, cards: CardSet | tuple[CardSet, CardSet], seat: int | None = None) -> Game:
        """The game replayed with another version of the set, as a new game that stands at the first difference.

        Its `difference` says what that is, and whether a recorded move is no longer legal. Every branch is replayed,
        and one that is cut short is also kept whole, with the old cards. This game is unchanged.
        """
        sets = cards if isinstance(cards, tuple) else (cards, cards)
        if len(sets) != 2 or not all(isinstance(x, CardSet) and x.game == self.spec for x in sets):
            raise LabError(f"Give a set of {self.spec.title} cards.")
        game = self.copy()
        replays.replay(game, sets, seat)
        standing = game.history.standing
        game.history = History(standing.branches, standing.name)  # a game of its own, to undo and to save
        game.history.resume(standing.at, standing.recorded)
        return game

    def with_card(self, name: str, /, seat: int | None = None, **cells: Any) -> Game:
        """`with_cards`, for a change to one card: `game.with_card("Ramp Rat", power=2000)`. No file is touched."""
        return self.with_cards(replays.edited(self.setup.sets, name, cells), seat)

    def reload(self, seat: int | None = None) -> Game:
        """`with_cards`, for the sheet as it now stands."""
        return self.with_cards(replays.reloaded(self.setup.sets), seat)

    # Keeping it

    def save(self, path: FilePath, overwrite: bool = False) -> Path:
        """Write the game, with its cards, rules and branches, as one JSON file for `load_game`.

        Unless `overwrite` is True, the only file that it replaces is an earlier save of this same game.
        """
        return write_game(self, path, overwrite)

    def save_scenario(
        self, path: FilePath, start: int = 0, name: str = "", card_set: FilePath | None = None, overwrite: bool = False
    ) -> Path:
        """Write the position at moment `start` and the moves from there to here, expecting what happened.

        The file holds its own cards. With `card_set`, it refers to that sheet, and so tells when an edit to the
        sheet changes the outcome.
        """
        self._require_live()
        start = whole_number(start, "start", 0, self.moment)
        folder = path_of(path).resolve().parent
        sheet = Path(os.path.relpath(path_of(card_set).resolve(), folder)).as_posix() if card_set else None
        return write_text(path, scenario_text(self, start, name or Path(path).stem, sheet), overwrite)
