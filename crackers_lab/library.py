"""Loading cards and decks, the starter sets, and adding a phrase: where the games are wired in."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from .cards.card_set import CardSet
from .cards.decks import Deck, load_deck
from .errors import DeckError, SheetError, did_you_mean
from .games import GAMES, game_named
from .play.game import Game
from .play.saves.reading import read_game
from .play.scenarios import running
from .play.user_phrases import add_phrase
from .sheets.cells import key
from .sheets.files import FilePath, stamp_of

PACKAGE = Path(__file__).parent
# In a checkout, the card sets and notebooks are beside the package; once installed, inside it.
HOME = PACKAGE if (PACKAGE / "card_sets").is_dir() else PACKAGE.parent
WORKING_FOLDER = "crackers-lab"  # where an installed kit copies them to


def load_cards(
    source: Any, game: str | None = None, sheet: str | int | None = None, columns: Mapping[str, str] | None = None
) -> CardSet:
    """A card set from a CSV, TSV, XLSX or ODS file, or a DataFrame.

    The game is known from the columns. `sheet` names a workbook's tab, and `columns` maps the sheet's headers to
    ours. A card that cannot be read is kept, marked unplayable: see `.problems`. Raises SheetError only if there
    is no table of cards to be found.
    """
    if not isinstance(columns, Mapping | None) or not all(
        isinstance(x, str) for pair in (columns or {}).items() for x in pair
    ):
        raise SheetError('Give columns as a dictionary of headers, such as {"ATK": "power"}.')
    return CardSet.load(source, GAMES if game is None else [game_named(game)], sheet, columns or {})


def starter_folder(game: str) -> Path:
    """The designer's own copy, where they work in or beside one that `crackers-lab` made; or else the kit's."""
    here = Path.cwd()
    homes = (home for home in (here, *here.parents, here / WORKING_FOLDER) if (home / "notebooks").is_dir())
    folders = (home / "card_sets" / game for home in homes)
    return next((x for x in folders if (x / "cards.csv").is_file()), HOME / "card_sets" / game)


@lru_cache(maxsize=8)
def _starter_cards(path: Path, game: str, stamp: tuple[int, ...]) -> CardSet:
    return load_cards(path, game)


def starter_cards(game: str = GAMES[0].name) -> CardSet:
    """The cards that come with the kit, as their sheet now stands: "energy_crackers" or "life_force"."""
    name = game_named(game).name
    path = starter_folder(name) / "cards.csv"
    return _starter_cards(path, name, stamp_of(path))


def starter_lists(game: str) -> list[Path]:
    folder = starter_folder(game)
    shipped = sorted((HOME / "card_sets" / game).glob("*.txt"))
    return [folder / path.name if (folder / path.name).is_file() else path for path in shipped]


def starter_decks(game: str = GAMES[0].name) -> list[Deck]:
    """All of a game's starter decks."""
    return [starter(path.stem) for path in starter_lists(game_named(game).name)]


def starter(name: str) -> Deck:
    """A starter deck: one of the six Designations, or "wildwood" or "warband" for Life Force."""
    lists = {path.stem: (path, game) for game in GAMES for path in starter_lists(game.name)}
    wanted = key(str(name)).removeprefix("the ")
    if wanted not in lists:
        raise DeckError(
            f'There is no starter deck "{name}".{did_you_mean(name, lists)} There are: {", ".join(sorted(lists))}.'
        )
    path, game = lists[wanted]
    return load_deck(path, starter_cards(game.name), wanted.title())


def load_game(path: FilePath) -> Game:
    """A game from `game.save`. It needs no sheet. `game.notices` says if it can only be looked at, and why."""
    return read_game(path, game_named)


def run_scenarios(path: FilePath) -> list[running.Outcome]:
    """Run a scenario file. Each outcome has `name`, `passed`, `failure`, and the `game` as far as it got."""
    return running.run_file(path, game_named, Game)


def phrase[F: Callable[..., Any]](pattern: str, like: str, traits: Sequence[str] = ()) -> Callable[[F], F]:
    """Add a phrase to the card language, for cards loaded from now on.

    The function gets a view of the table, and `number` and `cards` if the pattern has those blanks. It returns the
    card text to carry out, or None. `like` is ordinary text with a similar effect, for the bots and the graph.
    `traits` names any Classifications or subtypes of your own that the returned text uses.
    """

    def register(function: F) -> F:
        add_phrase(pattern, like, function, GAMES, traits)
        return function

    return register
