"""A game that can be stepped, inspected, undone and branched."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Self

lazy import pandas as pd

from ..cards.card_set import CardSet
from ..cards.decks import Deck
from ..engine import terms as t
from ..engine.flow import runner
from ..engine.state import Position
from ..errors import IllegalAction, LabError, did_you_mean
from . import edits, timeline
from .actions import Action, actions_of, is_idle, prompt
from .edits import Edit
from .history import Branch, History, Moment
from .players import make_bot, pair_of
from .setups import LaidOut, Setup, Shuffled, make_table, player_names, whole_number
from .telling import tables
from .telling.narration import Narrator
from .views import View

LARGEST_SEED = 2**63 - 1


class BaseGame:
    """The stepping and the history. `Game` adds the questions that can be asked of it."""

    def __init__(
        self,
        a: Deck,
        b: Deck,
        seed: int = 0,
        rules: Mapping[str, Any] | None = None,
        bots: Any = "rule",
        first: int | None = None,
        by_hand: bool = False,
    ) -> None:
        if not isinstance(by_hand, bool):
            raise LabError(f"by_hand is True or False, not {by_hand!r}.")
        if by_hand and isinstance(a, Deck):
            rules = a.game.settings.of(rules).changed() | {"unread": "by_hand"}
        _, settings = make_table(a, b, rules)
        names = player_names(a, b)
        lists = (tuple(card.name for card in a), tuple(card.name for card in b))
        first = None if first is None else whole_number(first, "first", 0, 1)
        self._begin(
            Shuffled(
                (a.card_set, b.card_set), settings, whole_number(seed, "seed", 0, LARGEST_SEED), names, lists, first
            ),
            bots,
        )

    def _begin(self, setup: Setup, bots: Any) -> None:
        self.notices: list[str] = []  # why it can only be looked at, if so
        self.spec = setup.sets[0].game
        self.names = setup.names
        self.bots = bots
        self.history = History({"main": Branch(setup, [Moment(setup.position())])})

    @classmethod
    def from_setup(cls, setup: Setup, bots: Any = "rule") -> Self:
        game = cls.__new__(cls)
        game._begin(setup, bots)
        return game

    @classmethod
    def sandbox(
        cls,
        cards: CardSet,
        you: Mapping[str, Any] | None = None,
        opponent: Mapping[str, Any] | None = None,
        turn: int = 3,
        stage: str = "",
        rules: Mapping[str, Any] | None = None,
        seed: int = 0,
        **shared: Any,
    ) -> Self:
        """An empty table, or one laid out as in a scenario: `you={"hand": ["Ramp Rat"]}`. Player 0 has the turn."""
        if not isinstance(cards, CardSet):
            raise LabError("A sandbox needs a card set, from load_cards or starter_cards.")
        settings, seed = cards.game.settings.of(rules), whole_number(seed, "seed", 0, LARGEST_SEED)
        sides = (you or {}, opponent or {})
        extras = {name: shared.pop(name) for name in ("streams", "arrivals") if name in shared}
        return cls.from_setup(
            LaidOut((cards, cards), settings, seed, ("Player A", "Player B"), turn, stage, sides, shared, **extras)
        )

    # Where the game stands

    @property
    def setup(self) -> Setup:
        return self.history.branch.setup

    @property
    def _p(self) -> Position:
        """Where the next move is made."""
        return self.history.now.position

    @property
    def _shown(self) -> Position:
        """What is being looked at: `_p`, or the deal or the end of a stage that comes just before it."""
        return self.history.shown

    @property
    def over(self) -> bool:
        return bool(self._p.ending)

    @property
    def winner(self) -> int | None:
        """0 or 1; None while the game goes on, and after a draw, a stall or a loop."""
        return None if self._p.winner == t.NOBODY else self._p.winner

    @property
    def ending(self) -> str | None:
        """ "win", "draw", "stalled" or "loop"; None while the game goes on."""
        return self._p.ending or None

    @property
    def turn(self) -> int:
        return self._shown.turn

    @property
    def stage(self) -> str:
        return self._shown.stage

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return self._shown.player

    @property
    def to_move(self) -> int | None:
        """Who must decide now, which for a Counter is not the turn player."""
        return None if self.over else self._p.decider

    @property
    def first(self) -> int:
        return self._p.first

    @property
    def seed(self) -> int:
        return self.setup.seed

    @property
    def rules(self) -> dict[str, Any]:
        return self.setup.settings.model_dump(mode="json")

    @property
    def decisions(self) -> int:
        return self._p.decisions

    @property
    def prompt(self) -> str:
        """The open question, if the game has paused inside an effect or for a Counter."""
        return prompt(self.narrator(), self._p)

    @property
    def bots(self) -> tuple[Any, Any]:
        """Who decides for each player when the game is stepped."""
        return self._bots

    @bots.setter
    def bots(self, bots: Any) -> None:
        pair = pair_of(bots)
        self._players = [make_bot(bot, self.spec) for bot in pair]
        self._bots = pair

    def narrator(self, seat: int | None = None) -> Narrator:
        return Narrator(self.spec, self.names, None if seat is None else whole_number(seat, "seat", 0, 1))

    def view(self, seat: int | None = None) -> View:
        """The position: all of it, or what one seat may see."""
        return View(self.spec, self._shown, self.narrator(seat).seat)

    @property
    def stages(self) -> pd.DataFrame:
        """A row for each finished stage: both sides' counts after it, what changed, its events and its position."""
        return tables.stages_frame(self.narrator(), self.setup.deal or self.history.line[0].position, self._shown)

    @property
    def events(self) -> pd.DataFrame:
        """A row for each event. `cause` is the id of the event that led to it."""
        return self.events_seen_by(None)

    def events_seen_by(self, seat: int | None) -> pd.DataFrame:
        return tables.events_frame(self.narrator(seat).rows(self._shown))

    def __repr__(self) -> str:
        p, narrator = self._shown, self.narrator()
        state = narrator.ending(p) if p.ending else narrator.when(p)
        return f"<Game {self.names[0]} v {self.names[1]}, seed {self.seed}: {state}>"

    # Moving

    def actions(self) -> list[Action]:
        """What can be done now; nothing once the game is over."""
        return actions_of(self.spec, self._p)

    def play(self, action: Action | str) -> None:
        """Take one of `actions()`, or the one with that sentence. An illegal action raises and changes nothing."""
        self._require_live()
        legal = self.actions()
        for candidate in legal:
            if candidate == action or (isinstance(action, str) and action.casefold() == candidate.text.casefold()):
                self._take(candidate)
                return
        if self.over:
            raise IllegalAction("The game is over.")
        texts = [candidate.text for candidate in legal]
        raise IllegalAction(
            f'"{action}" cannot be done now.{did_you_mean(action, texts)} Choose from game.actions(): '
            f"{'; '.join(texts)}."
        )

    def _require_live(self) -> None:
        if self.notices:
            raise IllegalAction(self.notices[0])

    def _take(self, step: Action | Edit) -> None:
        self._require_live()
        if self.history.follow(step):
            return
        if isinstance(step, Edit):
            p = edits.edited(self._p, step, self.setup.sets)
        else:
            p = self._p.copy()
            runner.act(p, step.code)
        self.history.add(p, step)

    def _bot_action(self, player: Any = None) -> Action:
        self._require_live()
        p = self._p
        code = p.options[0] if len(p.options) == 1 else (player or self._players[p.decider]).choose(p.copy())
        return self.actions()[list(p.options).index(code)]

    def _run(self, done: Callable[[Position], bool]) -> None:
        """Let the bots decide until `done`, as one call for undo. A recorded line is followed rather than replayed."""
        history = self.history
        with history.call():
            while history.standing.picture or not self.over:
                if history.standing.picture:
                    history.go(history.at)
                elif history.at < history.standing.recorded:
                    history.go(history.at + 1)
                else:
                    self._take(self._bot_action())
                if done(self._p):
                    return

    def next_action(self) -> None:
        """Let a bot make one decision, for whoever is to move."""
        self._run(lambda p: True)

    def next_stage(self) -> None:
        """Finish this stage, with the bots deciding."""
        last = tables.last_stage_end(self._shown)
        self._run(lambda p: tables.last_stage_end(p) is not last)

    def next_turn(self) -> None:
        turn = self.turn
        self._run(lambda p: p.turn > turn)

    def play_to_end(self) -> None:
        self._run(lambda p: False)

    def run_bots(self, people: Collection[int]) -> None:
        """Let the bots play until one of the `people` has a question to answer, or a stage to act in and end."""

        def waits(p: Position) -> bool:
            return p.decider in people and not is_idle(p)

        if self.history.standing.picture or not waits(self._p):
            self._run(waits)

    def undo(self) -> None:
        """Take back the last call that changed the game: a move, a whole `next_turn`, a `go_to`, a `switch`.

        No move is lost. `redo` makes the call again, and if you play on differently instead, what was undone
        becomes a branch.
        """
        self.history.undo()

    def redo(self) -> None:
        self.history.redo()

    def copy(self) -> Self:
        """An independent game with the same history."""
        other = type(self).__new__(type(self))
        vars(other).update(vars(self))
        other.history, other.bots = self.history.copy(), self.bots
        return other

    # Moments and branches

    @property
    def moment(self) -> int:
        """How many steps into its branch the game stands."""
        return self.history.at

    @property
    def moves(self) -> list[Action | Edit]:
        """The steps that led here."""
        return [moment.step for moment in self.history.line[1 : self.moment + 1] if moment.step]

    def go_to(self, moment: int | None = None, *, turn: int | None = None, stage: str | None = None) -> None:
        """Look at another moment of this branch: by number, or the end of a turn or stage. Turn 0 is the deal.

        Nothing is lost. Playing a different move from there starts a new branch. Where effects ran between a
        stage's last move and its end, you see the end, and the next move is that of the pause which follows.
        """
        last = self.history.branch.last
        if turn is None:
            if stage is not None:
                raise LabError(f'Say which turn, as in go_to(turn=3, stage="{stage}").')
            self.history.go(last if moment is None else whole_number(moment, "moment", 0, last))
            return
        stops = timeline.stops(self.history.branch)
        found = [stop for stop in stops if stop.position.turn == turn and stage in (None, stop.position.stage)]
        if not found:
            raise LabError(f"This branch has no {f'{stage} stage in ' if stage else ''}turn {turn}.")
        self.history.go(found[-1].moment, found[-1].picture)

    @property
    def branch(self) -> str:
        return self.history.standing.name

    @property
    def branches(self) -> list[str]:
        return list(self.history.branches)

    def new_branch(self, name: str | None = None) -> None:
        """Start a branch here, keeping the old line."""
        self.history.fork(name)

    def rename_branch(self, name: str, branch: str | None = None) -> None:
        """Give this branch, or another, a new name."""
        self.history.rename(self.branch if branch is None else branch, name)

    def delete_branch(self, branch: str) -> None:
        """Drop a branch, which nothing else does. `undo` brings it back."""
        self.history.delete(branch)

    def switch(self, branch: str) -> None:
        """Go to the end of a branch."""
        self.history.switch(branch)

    def resolve(self, card: str, action: str, player: int | None = None, zone: str | None = None) -> None:
        """Carry out part of a card's unread text, by saying in card text what happens: "Draw 2 cards."

        It is an effect of that card: it sets off other cards, and asks its own questions.
        """
        self._take(Edit("resolve", player, card, origin=zone, name=str(action)))

    @property
    def has_unread_text(self) -> bool:
        return any(face.printed.unread for face in self._p.face)

    # The sandbox

    def put(self, card: str, zone: str = "field", player: int | None = None, by_hand: bool = False) -> None:
        """Add a card of the set: to the field ready to attack, a hand, a Dump, or the top of a deck."""
        if not isinstance(by_hand, bool):
            raise LabError(f"by_hand is True or False, not {by_hand!r}.")
        self._take(Edit("put", player, card, zone, by_hand=by_hand))

    def move(self, card: str, zone: str, player: int | None = None, origin: str | None = None) -> None:
        self._take(Edit("move", player, card, zone, origin))

    def remove(self, card: str, player: int | None = None, origin: str | None = None) -> None:
        self._take(Edit("remove", player, card, origin=origin))

    def clear_table(self) -> None:
        """Take every card off the table, and restore both players."""
        self._take(Edit("clear"))

    def stack_deck(self, cards: list[str], player: int | None = None) -> None:
        """Make these the top cards of a deck, first on top, taking them from it where it has them."""
        if isinstance(cards, str) or not isinstance(cards, Iterable):
            raise LabError(f'Give a list of names, as in stack_deck(["Ramp Rat"]), not {cards!r}.')
        seat = self._p.player if player is None else whole_number(player, "player", 0, 1)
        held = [self._p.face[card].name for card in self._p.pile(t.DECK, seat)]
        steps = []
        for name in reversed(list(cards)):
            steps.append(Edit("move", seat, name, "deck", "deck") if name in held else Edit("put", seat, name, "deck"))
            if name in held:
                held.remove(name)
        self._edit_all(steps)

    def set(self, player: int | None = None, card: str | None = None, **values: int) -> None:
        """Set counts, as in `set(player=1, shields=2)`, or a card's stats, as in `set(card="Pup", power=3000)`."""
        self._edit_all(
            [Edit("stat" if card else "set", player, card, name=name, value=value) for name, value in values.items()]
        )

    def _edit_all(self, steps: list[Edit]) -> None:
        p = self._p
        for step in steps:  # all or none
            p = edits.edited(p, step, self.setup.sets)
        with self.history.call():
            for step in steps:
                self._take(step)
