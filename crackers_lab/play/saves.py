"""A saved game: one JSON file that needs nothing else, and stays viewable even if it no longer replays."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ..cards.card import Card
from ..cards.card_set import CardSet
from ..cards.files import MOST_ROWS, FilePath, NameTaken, path_of, read_text, write_text
from ..cards.spec import GameSpec
from ..engine.position import Position
from ..engine.tree import walk
from ..errors import LabError
from .archives import ArchivedGame
from .game import Game
from .history import Branch, History, Moment
from .narration import chain, worth_telling
from .phrases import OwnEffect
from .players import BOTS, bot_name
from .replays import Sets, meaning_of, state, steps_of, take
from .setups import LaidOut, Setup, Shuffled, check_keys
from .tables import stage_ends

FORMAT = "crackers-lab game"
VERSION = 2  # version 1 is the same, but no branch has `sets` and there is no `undone`
LARGEST_FILE = 100_000_000
MOST_SETS = 1000
LAYOUT = ("turn", "stage", "sides", "shared", "streams", "arrivals")

Seat = Annotated[int, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, lt=2**63)]


class SavedSide(BaseModel):
    health: Count
    energy: Count
    hand: list[str]
    deck: list[str]
    dump: list[str]
    removed: list[str]
    field: list[tuple[str, Count, Count, Count]]


class SavedState(BaseModel):
    turn: Count
    stage: str
    player: Seat
    shared: dict[str, Annotated[int, Field(ge=0, le=10**9)]] = {}
    sides: tuple[SavedSide, SavedSide]
    ending: Literal["", "win", "draw", "stalled", "loop"] = ""
    winner: Seat | None = None


class SavedStage(BaseModel):
    position: SavedState
    events: list[str]
    finished: bool = True


class SavedBranch(BaseModel):
    steps: list[dict[str, str | int | bool]]
    stages: list[SavedStage] = Field(min_length=1)
    sets: tuple[int, int] = (0, -1)  # each player's, by its place among the game's


class SavedGame(BaseModel):
    version: Annotated[int, Field(ge=1, le=VERSION)]
    game: str
    names: tuple[str, str]
    seed: Count
    rules: dict[str, Any]
    bots: tuple[str, str]
    phrases: list[str] = []  # those added in a notebook that its cards use
    sets: list[Annotated[list[dict[str, Any]], Field(max_length=MOST_ROWS)]] = Field(min_length=1, max_length=MOST_SETS)
    decks: tuple[list[str], list[str]] | None = None
    first: Seat | None = None
    layout: dict[str, Any] | None = None
    branches: dict[str, SavedBranch] = Field(min_length=1)
    branch: str
    moment: Count
    undone: Count = 0  # steps at the end of the current branch


def recorded(spec: GameSpec, p: Position) -> dict[str, Any]:
    """What the players can see, by name. The engine's own tallies may change from one version to the next."""
    return {name: value for name, value in state(p).items() if name != "tallies"} | {"shared": spec.shared_counts(p)}


def stages_of(game: Game, line: list[Moment]) -> list[dict[str, Any]]:
    narrator, last = game.narrator(), line[-1].position
    found, since = [], None
    for e in stage_ends(last):
        assert e.position is not None
        events = [narrator.sentence(x, e.position) for x in worth_telling(chain(e, since))]
        found.append({"position": recorded(game.spec, e.position), "events": events})
        since = e
    events = [narrator.sentence(x, last) for x in worth_telling(chain(last.last_event, since))]
    return [*found, {"position": recorded(game.spec, last), "events": events, "finished": False}]


def beginning(setup: Setup) -> dict[str, Any]:
    """What makes two games the same one, their cards and moves aside."""
    document = {"game": setup.sets[0].game.name, "names": setup.names, "seed": setup.seed}
    document["rules"] = setup.settings.model_dump()
    if isinstance(setup, Shuffled):
        return document | {"decks": setup.lists, "first": setup.first}
    return document | {"layout": {name: getattr(setup, name) for name in LAYOUT}}


def write_game(game: Game, path: FilePath, overwrite: bool) -> Path:
    history = game.history
    sets = list(dict.fromkeys(cards for branch in history.branches.values() for cards in branch.setup.sets))
    if len(sets) > MOST_SETS:
        raise LabError(f"The branches have more than the limit of {MOST_SETS:,} versions of the cards. Delete some.")
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION, **beginning(game.setup)}
    document |= {"bots": [bot_name(bot) for bot in game.bots], "phrases": phrases_in(sets)}
    document["sets"] = [cards.records() for cards in sets]
    document["branches"] = {
        name: {
            "sets": [sets.index(cards) for cards in branch.setup.sets],
            "steps": steps_of(branch.moments),
            "stages": stages_of(game, branch.moments),
        }
        for name, branch in history.branches.items()
    }
    undone = history.branch.last - history.standing.recorded
    document |= {"branch": game.branch, "moment": game.moment, "undone": undone}
    return write_json(path, document, overwrite, lambda old: is_earlier_save(old, game))


def is_earlier_save(document: dict[str, Any], game: Game) -> bool:
    """Whether the game began as the saved one did, and has had each of its branches with the same cards.

    Two games from one seed, or two that went different ways from one file, are thus not taken for each other.
    """
    saved = checked(document, "The file")
    theirs = saved.model_dump(mode="json") | {"rules": game.spec.settings.of(saved.rules).model_dump()}
    if any(theirs[name] != value for name, value in as_saved(beginning(game.setup)).items()):
        return False
    sets = {cards for branch in game.history.known for cards in branch.setup.sets}
    records = {cards: as_saved(cards.records()) for cards in sets}

    def holds(branch: Branch, old: SavedBranch) -> bool:
        steps = steps_of(branch.moments[: len(old.steps) + 1])
        same_moves = as_saved(list(map(meaning_of, steps))) == list(map(meaning_of, old.steps))
        return same_moves and [records[cards] for cards in branch.setup.sets] == [saved.sets[at] for at in old.sets]

    return all(any(holds(branch, old) for branch in game.history.known) for old in saved.branches.values())


def phrases_in(sets: Iterable[CardSet]) -> list[str]:
    abilities = tuple(ability for cards in dict.fromkeys(sets) for card in cards for ability in card.printed.abilities)
    return sorted({node.phrase.pattern for node in walk(abilities) if isinstance(node, OwnEffect)})


def write_json(
    path: FilePath, document: dict[str, Any], overwrite: bool, may_replace: Callable[[dict[str, Any]], bool]
) -> Path:
    file = path_of(path)
    text = json.dumps(document, separators=(",", ":"), default=plain_value) + "\n"
    if len(text) > LARGEST_FILE:
        raise LabError(f"The game and its branches come to more than the limit of {LARGEST_FILE // 1_000_000} MB.")
    if overwrite is not True and os.path.isfile(file) and os.path.getsize(file):
        try:
            replaceable = may_replace(read_json(file))
        except LabError:
            raise NameTaken(file, "exists, and is not a saved game that can be read") from None
        if not replaceable:
            raise NameTaken(file, "holds another game, or moves that this one does not have")
    return write_text(file, text)


def as_saved(value: Any) -> Any:
    return json.loads(json.dumps(value, default=plain_value))


def plain_value(value: Any) -> Any:
    return value.name if isinstance(value, Card) else value.tolist() if hasattr(value, "tolist") else str(value)


def read_json(path: FilePath) -> dict[str, Any]:
    name = path_of(path).name
    try:
        document = json.loads(read_text(path, LabError, LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        raise LabError(f"{name} is damaged, or is not a saved game: {error}.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise LabError(f"{name} is not a saved game.")
    return document


def checked(document: dict[str, Any], name: str) -> SavedGame:
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise LabError(f"{name} is in format {document['version']}, which needs a newer Crackers Lab.")
    try:
        saved = SavedGame.model_validate(document)
    except ValidationError as error:
        detail = error.errors()[0]
        raise LabError(f"{name} is damaged at {'/'.join(map(str, detail['loc']))}: {detail['msg']}.") from None
    if saved.branch not in saved.branches or (saved.decks is None) == (saved.layout is None):
        raise LabError(f"{name} is damaged: its current branch or its starting position is missing.")
    if any(not -1 <= at < len(saved.sets) for branch in saved.branches.values() for at in branch.sets):
        raise LabError(f"{name} is damaged: the cards of one of its branches are missing.")
    return saved


def read_game(path: FilePath, game_named: Callable[[Any], GameSpec]) -> Game:
    document = read_json(path)
    saved = checked(document, path_of(path).name)
    spec = game_named(saved.game)
    sets = [CardSet.of(spec, records) for records in saved.sets]
    by_branch = {name: (sets[branch.sets[0]], sets[branch.sets[1]]) for name, branch in saved.branches.items()}

    def write(to: FilePath, overwrite: bool) -> Path:
        return write_json(to, document, overwrite, lambda old: old == document)

    try:
        return replayed(saved, spec, by_branch)
    except LabError as error:
        missing = sorted(set(saved.phrases) - set(phrases_in(sets)))
        advice = "".join(f'It uses the phrase "{x}": add that with cl.phrase, then load it again. ' for x in missing)
        return ArchivedGame.of(saved, spec, by_branch, f"{advice}{error}", write)


def setup_of(saved: SavedGame, spec: GameSpec, sets: Sets) -> Setup:
    common = (sets, spec.settings.of(saved.rules), saved.seed, saved.names)
    if saved.decks is not None:
        return Shuffled(*common, (tuple(saved.decks[0]), tuple(saved.decks[1])), saved.first, legal=False)
    check_keys(saved.layout, list(LAYOUT), "The saved layout")
    return replace(LaidOut(*common), **(saved.layout or {}))


def replayed(saved: SavedGame, spec: GameSpec, sets: Mapping[str, Sets]) -> Game:
    """Raises LabError, saying where, unless every branch comes out as it was saved."""
    setups = {pair: setup_of(saved, spec, pair) for pair in dict.fromkeys(sets.values())}
    branches = {}
    for name, branch in saved.branches.items():
        game = Game.from_setup(setups[sets[name]], [bot if bot in BOTS else "rule" for bot in saved.bots])
        for at, step in enumerate(branch.steps, 1):
            reason = take(game, step)
            if reason:
                raise LabError(f'In branch "{name}", step {at}, "{step.get("text")}", can no longer be made: {reason}')
        branches[name] = game.history.branch
        last = game.history.now.position
        positions = [*(e.position for e in stage_ends(last) if e.position), last]
        now = [SavedState.model_validate(recorded(spec, p)) for p in positions]
        for old, new in zip_longest((stage.position for stage in branch.stages), now):
            if old != new:
                where = old or new
                raise LabError(f'Branch "{name}" now comes out differently in turn {where.turn}, {where.stage}.')
    game.history = History(branches, saved.branch)
    steps = game.history.branch.last
    at = min(saved.moment, steps)
    game.history.resume(at, max(at, steps - saved.undone))
    return game
