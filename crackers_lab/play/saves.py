"""A saved game: one JSON file that needs nothing else, and stays viewable even if it no longer replays."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ..cards.card import Card
from ..cards.card_set import CardSet
from ..cards.files import MOST_ROWS, FilePath, path_of, read_bytes, read_text, write_text
from ..cards.spec import GameSpec
from ..engine.position import Position
from ..engine.tree import walk
from ..errors import LabError
from .archives import ArchivedGame
from .game import Game
from .history import Moment
from .narration import chain, worth_telling
from .phrases import OwnEffect
from .players import BOTS, bot_name
from .replays import state, steps_of, take
from .setups import LaidOut, Setup, Shuffled, check_keys
from .tables import stage_ends

FORMAT = "crackers-lab game"
VERSION = 1
LARGEST_FILE = 100_000_000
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


class SavedGame(BaseModel):
    version: Annotated[int, Field(ge=1, le=VERSION)]
    game: str
    names: tuple[str, str]
    seed: Count
    rules: dict[str, Any]
    bots: tuple[str, str]
    phrases: list[str] = []  # those added in a notebook that its cards use
    sets: list[Annotated[list[dict[str, Any]], Field(max_length=MOST_ROWS)]] = Field(min_length=1, max_length=2)
    decks: tuple[list[str], list[str]] | None = None
    first: Seat | None = None
    layout: dict[str, Any] | None = None
    branches: dict[str, SavedBranch] = Field(min_length=1)
    branch: str
    moment: Count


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


def write_game(game: Game, path: FilePath) -> Path:
    setup = game.setup
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION, "game": game.spec.name, "names": game.names}
    document |= {"seed": setup.seed, "rules": game.rules, "bots": [bot_name(bot) for bot in game.bots]}
    document["phrases"] = phrases_in(setup.sets)
    document["sets"] = [cards.records() for cards in dict.fromkeys(setup.sets)]
    if isinstance(setup, Shuffled):
        document |= {"decks": setup.lists, "first": setup.first}
    elif isinstance(setup, LaidOut):
        document["layout"] = {name: getattr(setup, name) for name in LAYOUT}
    lines = game.history.lines
    document["branches"] = {
        name: {"steps": steps_of(line), "stages": stages_of(game, line)} for name, line in lines.items()
    }
    document |= {"branch": game.branch, "moment": game.moment}
    return write_json(path, document)


def phrases_in(sets: Iterable[CardSet]) -> list[str]:
    abilities = tuple(ability for cards in dict.fromkeys(sets) for card in cards for ability in card.printed.abilities)
    return sorted({node.phrase.pattern for node in walk(abilities) if isinstance(node, OwnEffect)})


def write_json(path: FilePath, document: dict[str, Any]) -> Path:
    """Only another saved game is ever overwritten."""
    file = path_of(path)
    text = json.dumps(document, separators=(",", ":"), default=plain_value) + "\n"
    if len(text) > LARGEST_FILE:
        raise LabError(f"The game and its branches come to more than the limit of {LARGEST_FILE // 1_000_000} MB.")
    if os.path.isfile(file):
        old = read_bytes(file, LabError, LARGEST_FILE)
        if old and f'"{FORMAT}"'.encode() not in old[:200]:
            raise LabError(f"{file} exists and is not a saved game. Choose another name.")
    return write_text(file, text)


def plain_value(value: Any) -> Any:
    return value.name if isinstance(value, Card) else value.tolist() if hasattr(value, "tolist") else str(value)


def read_game(path: FilePath, game_named: Callable[[Any], GameSpec]) -> Game:
    name = path_of(path).name
    try:
        document = json.loads(read_text(path, LabError, LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        raise LabError(f"{name} is damaged, or is not a saved game: {error}.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise LabError(f"{name} is not a saved game.")
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise LabError(f"{name} is in format {document['version']}, which needs a newer Crackers Lab.")
    try:
        saved = SavedGame.model_validate(document)
    except ValidationError as error:
        detail = error.errors()[0]
        raise LabError(f"{name} is damaged at {'/'.join(map(str, detail['loc']))}: {detail['msg']}.") from None
    if saved.branch not in saved.branches or (saved.decks is None) == (saved.layout is None):
        raise LabError(f"{name} is damaged: its current branch or its starting position is missing.")
    spec = game_named(saved.game)
    sets = [CardSet.of(spec, records) for records in saved.sets]
    try:
        return replayed(saved, spec, (sets[0], sets[-1]))
    except LabError as error:
        missing = sorted(set(saved.phrases) - set(phrases_in(sets)))
        advice = "".join(f'It uses the phrase "{x}": add that with cl.phrase, then load it again. ' for x in missing)
        return ArchivedGame.of(
            saved, spec, (sets[0], sets[-1]), f"{advice}{error}", lambda to: write_json(to, document)
        )


def replayed(saved: SavedGame, spec: GameSpec, sets: tuple[CardSet, CardSet]) -> Game:
    """Raises LabError, saying where, unless every branch comes out as it was saved."""
    common = (sets, spec.settings.of(saved.rules), saved.seed, saved.names)
    setup: Setup
    if saved.decks is not None:
        setup = Shuffled(*common, (tuple(saved.decks[0]), tuple(saved.decks[1])), saved.first, legal=False)
    else:
        check_keys(saved.layout, list(LAYOUT), "The saved layout")
        setup = replace(LaidOut(*common), **(saved.layout or {}))
    game = Game.from_setup(setup, [bot if bot in BOTS else "rule" for bot in saved.bots])
    opening, lines = game.history.now, {}
    for name, branch in saved.branches.items():
        game.history.lines, game.history.at = {game.branch: [opening]}, 0
        for at, step in enumerate(branch.steps, 1):
            reason = take(game, step)
            if reason:
                raise LabError(f'In branch "{name}", step {at}, "{step.get("text")}", can no longer be made: {reason}')
        lines[name] = game.history.line
        last = lines[name][-1].position
        positions = [*(e.position for e in stage_ends(last) if e.position), last]
        now = [SavedState.model_validate(recorded(spec, p)) for p in positions]
        for old, new in zip_longest((stage.position for stage in branch.stages), now):
            if old != new:
                where = old or new
                raise LabError(f'Branch "{name}" now comes out differently in turn {where.turn}, {where.stage}.')
    game.history.lines, game.history.branch = lines, saved.branch
    game.history.at = min(saved.moment, len(lines[saved.branch]) - 1)
    return game
