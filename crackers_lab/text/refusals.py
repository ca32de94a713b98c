"""Why text is not played. Apart from the parser, which is compiled: compiled classes cannot be subclassed."""

ONCE_GUESSED = "Release 0.1.0 guessed at such text, so if this card loaded there, check what you learned from it."


class Refusal(Exception):
    """Raised for words that are understood but cannot be played; the message says why."""


class Mismatch(Refusal):
    """This reading of the words does not fit the rest of the line; another may."""


class Unclear(Refusal):
    """This reading cannot be settled, so a rival reading that can is no surer."""


def two_meanings(what: str, *meanings: str) -> Refusal:
    listed = "".join(f"\n  {number}. {meaning}" for number, meaning in enumerate(meanings, 1))
    return Unclear(
        f"{what} has {'two' if len(meanings) == 2 else 'several'} meanings. Write the one that you mean:{listed}"
    )


def once_guessed(refusal: Refusal | str) -> Refusal:
    """The refusal of text that a released sheet may hold and have played."""
    gap = "\n" if "\n" in str(refusal) else " "
    return Unclear(f"{refusal}{gap}{ONCE_GUESSED}")
