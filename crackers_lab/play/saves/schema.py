"""A saved game's format, and the checks on a file."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ...engine.state import Position
from ...errors import LabError
from ...games.spec import GameSpec
from ...sheets.files import MOST_ROWS, FilePath, path_of, read_text
from ..replays import state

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
