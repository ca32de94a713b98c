"""Splitting a line into words, numbers and marks. Every character but white space lands in a token."""

import re
from typing import NamedTuple

TOKEN = re.compile(
    r"""(?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:-(?=[^\W\d]))?
      | (?P<word>[^\W\d_]+(?:['’][^\W\d_]+|(?<=s)['’](?!\w))*)(?:-(?=[^\W\d]))?
      | (?P<ending>(?<=[~"”])['’]s\b)
      | (?P<dash>[—―]|--|(?<!\S)[-–](?!\S))
      | (?P<mark>\S)""",
    re.VERBOSE,
)
MARKS = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "!": ".", "&": "and", "×": "x"}
ORDINALS = ["", "first ", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh "]
BULLETS = "•●▪◦·*"
CONTRACTIONS: dict[str, tuple[str, ...]] = {
    "can't": ("can", "not"),
    "cant": ("can", "not"),
    "cannot": ("can", "not"),
    "won't": ("will", "not"),
}
CONTRACTIONS |= {"it's": ("it", "is"), "there's": ("there", "is"), "that's": ("that", "is"), "he's": ("he", "is")}
CONTRACTIONS |= {"she's": ("she", "is"), "opponents'": ("opponent", "'s"), "dont": ("do", "not")}
CONTRACTIONS |= {f"{verb}nt": (verb, "not") for verb in ("does", "did", "is", "are", "was", "has", "have")}
CONTRACTIONS |= {"wont": ("will", "not"), "youve": ("you", "have"), "youre": ("you", "are"), "u": ("you",)}
CONTRACTIONS |= {"theres": ("there", "is"), "thats": ("that", "is"), "theyre": ("they", "are"), "ur": ("your",)}
EITHER_SEX = {("his", "her"): "their", ("he", "she"): "they", ("him", "her"): "them"}
ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'s": "'s", "'": "'s"}


class Lexeme(NamedTuple):
    word: str  # in lower case; a number is its digits alone
    start: int
    end: int
    capital: bool = False


def tokenize(line: str) -> list[Lexeme]:
    tokens = []
    for match in TOKEN.finditer(line):
        kind = match.lastgroup or "mark"
        text, start, end = match[kind], *match.span(kind)
        if kind == "word":
            words = split_word(text.casefold().replace("’", "'"))
            tokens += [Lexeme(word, start, end, text[0].isupper() and not at) for at, word in enumerate(words)]
        elif kind == "ending":
            tokens.append(Lexeme("'s", start, end))
        elif kind == "number":
            tokens.append(Lexeme(text.replace(",", ""), start, end))
        else:
            tokens.append(
                Lexeme("—" if kind == "dash" else "•" if text in BULLETS else MARKS.get(text, text), start, end)
            )
        close_up(tokens)
    return tokens


def close_up(tokens: list[Lexeme]) -> None:
    """Make one token of the last few, where they are "his or her", or "!!"."""
    words = [token.word for token in tokens[-3:]]
    if len(words) == 3 and words[1] in ("or", "/") and (words[0], words[2]) in EITHER_SEX:
        tokens[-3:] = [tokens[-3]._replace(word=EITHER_SEX[words[0], words[2]], end=tokens[-1].end)]
    elif words[-2:] == [".", "."]:
        tokens[-2:] = [tokens[-2]._replace(end=tokens[-1].end)]


def split_word(word: str) -> tuple[str, ...]:
    if word in CONTRACTIONS:
        return CONTRACTIONS[word]
    for ending, meaning in ENDINGS.items():
        if word.endswith(ending):
            return word.removesuffix(ending), meaning
    return (word,)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokenize(text))


def plural(word: str) -> str:
    """Also a verb's third person."""
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    if re.search("(s|x|z|ch|sh|[dg]o|ero)$", word):
        return word + "es"
    return re.sub("(?<=l)f$|(?<=ar)f$|(?<=ie)f$", "ve", word) + "s"


def singular(word: str) -> str:
    for pattern, ending in [("(?<=[la]r|[eo]l)ves$", "f"), ("(?<=[^b])ies$", "y"), ("(?<=ss|ch|sh|.x)es$", "")]:
        if re.search(pattern, word):
            return re.sub(pattern, ending, word)
    return re.sub("(?<![su])s$", "", word)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def capital(text: str) -> str:
    at = len(text) - len(text.lstrip("["))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]
