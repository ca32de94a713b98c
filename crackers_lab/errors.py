"""The errors that bad input raises, and help with misspelt names."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process


class LabError(Exception):
    """Something in a sheet, deck, scenario or call cannot be used. The message says what, for a designer."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback through our own code."""
        return f"{type(self).__name__}: {self}".splitlines()


class CardTextError(LabError):
    """A line of card text cannot be read, or can be read in two ways."""

    def __init__(self, reason: str, line: str = "", start: int = 0, end: int = 0) -> None:
        super().__init__(reason, line, start, end)
        self.reason, self.line, self.start, self.end = reason, line, start, end

    @property
    def words(self) -> str:
        """The words at fault."""
        return self.line[self.start : self.end]

    def summary(self) -> str:
        """The message without its drawing, for a table."""
        whole = not self.words or self.words in self.reason
        return self.reason if whole else f'In "{self.words}": {self.reason}'

    def __str__(self) -> str:
        parts = [self.reason]
        if self.line:
            parts += [f"  {self.line}", "  " + " " * self.start + "^" * max(1, self.end - self.start)]
        return "\n".join(parts)


class SheetError(LabError):
    """A sheet cannot be loaded at all."""


class DeckError(LabError):
    """A deck list cannot be read, or the deck cannot be played."""


class IllegalAction(LabError):
    """That cannot be done now. The game is unchanged."""


def nearest(word: str, known: Iterable[str], cutoff: float = 70) -> str | None:
    match = process.extractOne(word, list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=cutoff)
    return match[0] if match else None


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """A sentence to end a message with, or nothing if no known word is close."""
    match = nearest(str(word), known, 60)
    return f' Did you mean "{match}"?' if match else ""
