"""Where a line that has no reading stops making sense."""

from ..errors import CardTextError
from .lexer import Lexeme
from .parser import Parse

CLAUSE_ENDS = {".", ",", ";", ":"}


class Unreadable(CardTextError):
    """The grammar has no reading of the line. All before `stop` could begin one."""

    stop = 0


def error(line: str, tokens: list[Lexeme], parse: Parse) -> CardTextError:
    found = fault(line, tokens, parse)
    if isinstance(found, Unreadable):
        found.stop = tokens[parse.furthest].start if parse.furthest < len(tokens) else len(line)
    return found


def fault(line: str, tokens: list[Lexeme], parse: Parse) -> CardTextError:
    spelling = [token.word for token in tokens]
    at = min(parse.furthest, len(tokens) - 1)
    stopped = parse.furthest >= len(tokens) or spelling[at] == "."  # every word was read, in some sense
    for start, end, reason in sorted(parse.refusals, key=lambda refusal: (-refusal[1], refusal[0])):
        at_a_break = spelling[end : end + 1] in ([], ["."], [","], [":"], ["and"])
        if stopped or (at_a_break and end + (spelling[end : end + 1] == [","]) >= parse.furthest):
            return CardTextError(reason, line, tokens[start].start, tokens[end - 1].end)
    if stopped:
        first = max((n + 1 for n in range(at) if spelling[n] in CLAUSE_ENDS), default=0)
        start, end = tokens[min(first, at)].start, tokens[at].end
        reason = f'I know the words in "{line[start:end].rstrip(".")}", but not what they mean together.'
        return Unreadable(reason, line, start, end)
    start, end = tokens[at].start, tokens[at].end
    if spelling[at].isalpha() and spelling[at] not in parse.grammar.words and not is_named(parse, at):
        return Unreadable(f'I don\'t know the word "{line[start:end]}".', line, start, end)
    last = at
    while last + 1 < len(tokens) and spelling[last + 1] not in CLAUSE_ENDS:
        last += 1
    return Unreadable(f'I can\'t read "{line[start : tokens[last].end]}" here.', line, start, tokens[last].end)


def is_named(parse: Parse, at: int) -> bool:
    """Whether the word is part of one of the set's names, traits or keywords."""
    kinds = ("NAME", "TRAIT", "NON_TRAIT", "SPELL_TRAIT", "SELF", "KEYWORD", "ACTION", "YOUR_ACTION")
    found = (x for here in parse.found[: at + 1] for kind in kinds for x in here.get(kind, ()))
    return any(reading.end > at for reading in found)
