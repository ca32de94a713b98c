"""What the kit keeps beside a sheet: the versions that were used, and typed changes that are not in it yet."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..errors import LabError
from ..games.spec import GameSpec
from ..sheets.csv_writing import csv_text
from ..sheets.files import read_bytes, stamp_of, write_bytes, write_text
from .card_set import CardSet, Source

FOLDER = ".crackers-lab"
TIME = "%Y-%m-%d %H.%M.%S"
VERSION_FILE = re.compile(r"(?P<time>\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d) (?P<version>[0-9a-f]{6})\.csv")
PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class KeptVersion:
    time: datetime  # when it was first used
    version: str
    path: Path

    def cards(self, game: GameSpec) -> CardSet:
        loaded = CardSet.load(self.path, [game], None, {})
        return CardSet.of(game, loaded.records())  # with no source, as it is no sheet to follow or to save to

    def __str__(self) -> str:
        return f"{self.time:%a} {self.time.day} {self.time:%b %H:%M}, version {self.version}"


def is_packaged(source: Source) -> bool:
    return source.path.is_relative_to(PACKAGE)


def folder_for(source: Source | None) -> Path:
    """The sets that come inside the package, and those with no file, are kept for in the current folder."""
    if source is None:
        return Path.cwd() / FOLDER / "no sheet"
    if is_packaged(source):
        return Path.cwd() / FOLDER / source.path.parent.name
    tab = re.sub(r"\W+", " ", source.tab).strip() if source.sheet is not None else ""  # a lone tab may be renamed
    return source.path.parent / FOLDER / (f"{source.path.name} ({tab})" if tab else source.path.name)


def typed_file(source: Source | None, base: str = "") -> Path:
    """`base` names a set that was made in Python, and so is not the sheet's."""
    return folder_for(source) / (f"typed over {base}.json" if base else "typed.json")


def is_as_loaded(cards: CardSet) -> bool:
    return cards.source is not None and cards.source.version == cards.version


def made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as reason:
        raise LabError(f"{folder} cannot be made: {reason.strerror}.") from None
    return folder


def write_kept(path: Path, text: str) -> None:
    write_text(made(path.parent) / path.name, text)


def keep_copy(path: Path, source: Source | None) -> None:
    """Of a file that is about to be saved over, byte for byte."""
    name = f"{datetime.now():{TIME}.%f} {path.name}"
    write_bytes(made(folder_for(source) / "before saving") / name, read_bytes(path, LabError))


def kept_versions(source: Source | None) -> list[KeptVersion]:
    """Newest first."""
    found = []
    for path in (folder_for(source) / "versions").glob("*.csv") if source else ():
        if match := VERSION_FILE.fullmatch(path.name):
            with suppress(ValueError):
                found.append(KeptVersion(datetime.strptime(match["time"], TIME), match["version"], path))
    return sorted(found, key=lambda kept: (kept.time, stamp_of(kept.path)), reverse=True)


def keep_cards(cards: CardSet, folder: str) -> None:
    """A folder that cannot be written to must not stop an answer, so it has no history."""
    path = folder_for(cards.source) / folder / f"{datetime.now():{TIME}} {cards.version}.csv"
    with suppress(LabError):
        write_kept(path, csv_text(row.cells for row in cards.rows))


def keep_version(cards: CardSet) -> None:
    if cards.source and len(cards) and cards.version not in (kept.version for kept in kept_versions(cards.source)):
        keep_cards(cards, "versions")


def keep_dropped(cards: CardSet) -> None:
    """Before typed text is given up. It was never used, so it is no version to compare with."""
    keep_cards(cards, "dropped")


def version_used(cards: CardSet) -> str:
    """The set's name, for the small print of an answer. A sheet's version is kept from then on."""
    source = cards.source
    if source is None:
        return f"version {cards.version}"
    if not is_as_loaded(cards):
        return f"{source.path.name} with changes, version {cards.version}"
    if not is_packaged(source):
        keep_version(cards)
    name = f"{source.path.name}, version {cards.version}"
    if stamp_of(source.path) != source.stamp:
        return f"{name} (the file has been saved again since)"
    return f"{name} (without the changes typed in the editor)" if typed_file(source).exists() else name
