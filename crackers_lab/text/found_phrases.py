"""The phrases in capitals, which are found in a line before it is parsed: numbers, names, traits and quotations."""

from .keywords.glossary import KeywordKind
from .keywords.uses import number_after
from .lexer import Lexeme
from .lexicon import Terms, Words
from .parser import Grammar, Reading
from .syntax import TokenDefinition

LONGEST_NUMBER = 9
PAST_FORMS = set("was were broke dealt drew left lost paid sent spent took won fought made came went got".split())
MODALS = {"can", "may", "must", "will", "no", "never", "only"}
SUBJECTS = set("you your they he this each all the that ~ [".split())
ADVERBS = {"also", "then", "each", "immediately", "randomly", "permanently"}
NOT_MARKERS = set(
    "a an the any no all each every its more of hand one two three four five six use uses that this".split()
)
NOT_IN_NAMES = {"token", "tokens", "x", "a", "an"}


class FoundPhrases:
    """`by_word` holds, for each word, the phrases that start there."""

    def __init__(self, line: str, tokens: list[Lexeme], terms: Terms, words: Words, grammar: Grammar) -> None:
        self.line, self.tokens, self.terms, self.words = line, tokens, terms, words
        self.spelling = [token.word for token in tokens]
        self.by_word: list[dict[str, list[Reading]]] = [{} for _ in tokens]
        for start, end, kind, value in terms.found:
            if kind != "SELF" or value or self.spelling[start] not in grammar.words:  # "kevin", but not "shield"
                self.put(start, end, kind, value)
        self.find_keywords()
        for at in range(len(tokens)):
            self.find_at(at)

    def put(self, start: int, end: int, kind: str, value: object, cost: int = 0) -> None:
        self.by_word[start].setdefault(kind, []).append(Reading(end, value, cost))

    def number_at(self, at: int) -> tuple[int | None, int]:
        """The number that goes with a keyword whose name ends there, and the word after it."""
        number, end = number_after(self.line, self.tokens[at - 1].end)
        return number, sum(token.start < end for token in self.tokens) if number is not None else at

    def find_keywords(self) -> None:
        """The set's own: by name, as in "a card with Nitro", and as something to give, as in "gains Nitro 500"."""
        for mention in self.terms.glossary.mentions(self.spelling):
            keyword = mention.keyword
            if keyword.kind in (KeywordKind.ABILITY, KeywordKind.LABEL, KeywordKind.TAG):
                self.put(mention.start, mention.end, "KEYWORD", keyword.name)
                self.put(mention.start, mention.end, "SPELL_TRAIT", (keyword.name, False))
            if keyword.kind in (KeywordKind.ABILITY, KeywordKind.TAG):
                number, end = self.number_at(mention.end) if keyword.is_numbered else (None, mention.end)
                self.put(mention.start, end, "KEYWORD_USE", keyword.said(number))

    def find_at(self, at: int) -> None:
        spelling, word = self.spelling, self.spelling[at]
        if word not in ("all", "every", "both") or "SELF" in self.by_word[at]:
            self.put(at, at, "NOT_ALL", True)
        if spelling[max(at - 2, 0) : at] == [".", '"'] and self.tokens[at].capital:
            self.put(at, at, "AFTER_QUOTED_STOP", True)
        if word in SUBJECTS:
            self.put(at, at, "SUBJECT", True)
        if word.isascii() and word.isdigit() and len(word) <= LONGEST_NUMBER:
            self.put(at, at + 1, "NUMBER", int(word))
        elif word.isalpha():
            verb = next((later for later in spelling[at:] if later not in ADVERBS), word)
            third = verb.endswith("s") and not verb.endswith("ss")
            if third or verb in MODALS:
                self.put(at, at, "THIRD_PERSON", True)
            if not third:
                self.put(at, at, "PLAIN_FORM", True)
            if word != "in":
                self.put(at, at, "NOT_IN", True)
            if verb not in MODALS:
                self.put(at, at, "NOT_MODAL", True)
            self.put(at, at, "PAST" if word.endswith("ed") or word in PAST_FORMS else "PRESENT", True)
            if spelling[at + 1 : at + 2] and spelling[at + 1].rstrip("s") in ("counter", "marker"):
                if word not in NOT_MARKERS:
                    self.put(at, at + 1, "WORD", word)
            for end in self.title_ends(at):
                self.put(at, end, "TITLE", self.title(at, end))
        elif word == '"' and '"' in spelling[at + 2 :] and spelling[:at].count('"') % 2 == 0:
            end = spelling.index('"', at + 1)
            self.put(at, end + 1, "QUOTE", self.line[self.tokens[at].end : self.tokens[end].start].strip().rstrip(","))
            if at + 1 < end <= at + 9 and not {".", ":"} & set(spelling[at:end]):
                self.put(at, end + 1, "TITLE", self.title(at + 1, end))

    def title_ends(self, start: int) -> list[int]:
        """Where a run of capitalised words, which may be a token's name, could end."""
        ends, reserved = [], self.words.reserved
        for end in range(start, min(start + 6, len(self.spelling))):
            word = self.spelling[end]
            if word in NOT_IN_NAMES or word in reserved or (end > start and "KEYWORD_USE" in self.by_word[end]):
                break
            if self.tokens[end].capital:
                ends.append(end + 1)
            elif end == start or word not in ("of", "the", "'s"):
                break
        return ends

    def title(self, start: int, end: int) -> TokenDefinition:
        traits = [value[0] for a, b, kind, value in self.terms.found if kind == "TRAIT" and start <= a and b <= end]
        return TokenDefinition(self.line[self.tokens[start].start : self.tokens[end - 1].end], traits=tuple(traits))
