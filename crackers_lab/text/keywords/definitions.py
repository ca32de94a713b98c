"""Telling what kind of keyword a definition makes, by reading it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...engine import event_kinds as ev
from ...engine.state import Ability
from ...errors import CardTextError
from ..lexer import capital, words_of
from ..lexicon import Vocabulary
from ..line_reader import FRAGMENT, LineParser, NeedsToken, grammar_of
from ..lines import check_length, split_heading
from ..reader import read_effect, read_line, read_plain
from ..readings import reads_as
from .drafts import is_lower_case, with_blank
from .expansion import without_outermost
from .glossary import BLANK, NUMBER, Glossary, Keyword, KeywordKind, uses_itself
from .uses import in_our_words, with_text

ANY_NUMBER = 97  # stands for N while a definition is tried
LONGEST_WORDING = 4  # words, of what a word of the designer's stands for
NOUNS = ("dump", "health", "energy", "stat", "stage", "noun", "play_zone", "summoning_condition")
LEADS = ("trigger", "lead_if")


def clash(keyword: Keyword, vocabulary: Vocabulary) -> str:
    """Why the name is not free; empty if it is."""
    words = vocabulary.words
    if words.glossary.named(keyword.name):
        return f"{keyword.name} is one of the game's own keywords."
    if keyword.words in map(words_of, words.classes.values()):
        return f"{keyword.name} is one of the game's classes of effect."
    if "TRAIT" in vocabulary.entries.get(keyword.words, ()):
        return f"{keyword.name} is already a {words.trait} or label."
    return ""


def is_ours(keyword: Keyword, vocabulary: Vocabulary) -> bool:
    """Whether the reader has a use for each word of its name."""
    return grammar_of(vocabulary.words).words.issuperset(keyword.words)


def settle(drafts: Sequence[Sequence[Keyword]], vocabulary: Vocabulary) -> Glossary:
    """The vocabulary's glossary with these keywords, each by the first of its drafts that reads, or else at fault.

    One definition may need another, so those that fail are tried again for as long as some other succeeds.
    """
    pending = list(drafts)
    glossary = vocabulary.glossary.updated(
        replace(x, fault=f"It uses {x.name}, whose definition ({x.origin}) cannot be read.") for x, *_ in pending
    )
    while True:
        results = []
        for versions in pending:
            results.append(first_readable(versions, vocabulary.with_glossary(glossary)))
            glossary = glossary if results[-1].fault else glossary.updated(results[-1:])
        if all(keyword.fault for keyword in results):
            failed = Glossary(tuple(results))
            return glossary.updated(replace(x, fault=fault_of(x, failed)) for x in failed)
        pending = [versions for versions, keyword in zip(pending, results, strict=True) if keyword.fault]


def fault_of(keyword: Keyword, failed: Glossary) -> str:
    others = [x for x in failed.mentioned_in(keyword.meaning) if x != keyword]
    if uses_itself(keyword) in keyword.fault:
        return uses_itself(keyword)
    for other in others:
        if keyword in failed.reached_from(other.words):
            return f"The definition of {keyword.name} uses itself, by way of {other.name}, so it would never end."
    return f"The definition of {keyword.name} ({keyword.origin}) cannot be read. {keyword.fault}"


def first_readable(versions: Sequence[Keyword], vocabulary: Vocabulary) -> Keyword:
    results = [versions[0]] if versions[0].fault else (tried(draft, vocabulary)[0] for draft in versions)
    failures = []
    for keyword in results:
        if not keyword.fault:
            return keyword
        failures.append(keyword)
    return failures[0]


def tried(draft: Keyword, vocabulary: Vocabulary) -> tuple[Keyword, list[CardTextError]]:
    """The keyword, of the first kind that its definition reads as; or else at fault, with the error of each kind."""
    failures = []
    for keyword in guesses(draft, vocabulary):
        try:
            try_out(keyword, vocabulary)
        except NeedsToken:  # some card may yet define it
            return keyword, []
        except CardTextError as error:
            failures.append((keyword, error))
        else:
            return keyword, []
    failures.sort(key=lambda failure: uses_itself(draft) not in failure[1].reason)
    keyword, first = failures[0]
    return replace(keyword, fault=first.summary().replace(str(ANY_NUMBER), "N")), [error for _, error in failures]


def guesses(draft: Keyword, vocabulary: Vocabulary) -> Iterator[Keyword]:
    """The kinds that the definition could make, likeliest first."""
    meaning, words = draft.meaning, vocabulary.words
    bare = meaning.rstrip(".:, ")
    if not meaning:
        yield replace(draft, kind=KeywordKind.TAG)
    elif words_of(bare) in map(words_of, words.classes.values()):
        yield replace(draft, kind=KeywordKind.LABEL, meaning=f"{bare}: {BLANK}")
    elif is_wording(draft, vocabulary, surely=True):
        yield replace(draft, kind=KeywordKind.WORD, meaning=bare)
    elif BLANK not in meaning and is_lead(bare, vocabulary):
        yield replace(draft, kind=KeywordKind.LABEL, meaning=with_blank(bare))
    else:
        kinds = [KeywordKind.LABEL if BLANK in meaning else KeywordKind.ABILITY]
        if not split_heading(meaning, words)[0]:
            kinds.insert(0 if is_lower_case(draft) else 1, KeywordKind.ACTION)
        yield from (replace(draft, kind=kind) for kind in kinds)
        if is_wording(draft, vocabulary, surely=False):
            yield replace(draft, kind=KeywordKind.WORD, meaning=bare)


def parser_for(text: str, vocabulary: Vocabulary) -> LineParser | None:
    try:
        check_length(text)
        parser = LineParser.of(NUMBER.sub(str(ANY_NUMBER), text), vocabulary)
        return parser if parser.parse else None
    except CardTextError:
        return None


def is_lead(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it is a trigger or a condition, with nothing to follow."""
    parser = parser_for(text.replace("While ", "If ").replace("while ", "if "), vocabulary)
    return parser is not None and any(parser.readings(phrase) for phrase in LEADS)


def is_wording(draft: Keyword, vocabulary: Vocabulary, surely: bool) -> bool:
    """Whether the definition is words to put in the keyword's place. `surely`: it could be nothing else."""
    text = draft.meaning.rstrip(". ")
    parser = None if len(text.split()) > LONGEST_WORDING else parser_for(text, vocabulary)
    if parser is None or draft.is_numbered or BLANK in draft.meaning or split_heading(text, vocabulary.words)[0]:
        return False
    if any(keyword.kind != KeywordKind.BUILT_IN for keyword in parser.terms.glossary):
        return False
    spelling = [token.word for token in parser.tokens]
    named = {at for start, end, *_ in parser.terms.found for at in range(start, end)}
    known = all(word in parser.parse.grammar.words or at in named for at, word in enumerate(spelling))
    if surely:
        return known and (len(spelling) == 1 or any(parser.readings(phrase) for phrase in NOUNS))
    return known and not {"you", "your", "this", "."} & set(spelling)


def try_out(keyword: Keyword, vocabulary: Vocabulary) -> tuple[Ability, ...]:
    """The abilities of a card that uses the keyword. Raises CardTextError if no card could."""
    vocabulary = vocabulary.with_glossary(vocabulary.glossary.updated([keyword]))
    words = vocabulary.words
    number = keyword.only_number if keyword.only_number is not None else ANY_NUMBER if keyword.is_numbered else None
    said, inside = keyword.said(number), vocabulary.with_glossary(vocabulary.glossary.inside(keyword))
    if keyword.kind == KeywordKind.WORD:
        in_our_words(said, vocabulary, "")
        return ()
    if keyword.kind == KeywordKind.ACTION:
        target = f"a {words.unit}" if BLANK in keyword.meaning else ""
        meaning = keyword.filled(number)
        read_plain(with_text(meaning, target) if target else meaning, FRAGMENT, inside, "", True)
        return read_line(f"When played, {said} {target}".strip(), 0, vocabulary, "", nested=True)
    texts = [said]
    if keyword.kind == KeywordKind.LABEL:
        texts = [f"{said} - Draw a card.", f"{said} - This card gets +1 {words.stats[2]}."]
    errors = []
    for text in texts:
        try:
            return read_effect(text, vocabulary)
        except CardTextError as error:
            errors.append(error)
    if words.unit_type and keyword.kind == KeywordKind.ABILITY and is_for_spells(said, vocabulary):
        return read_effect(said + ". Draw a card.", vocabulary, spell=True)
    raise errors[0]


def is_for_spells(said: str, vocabulary: Vocabulary) -> bool:
    """Whether the keyword says when a spell may be played, or adds to its cost."""
    try:
        abilities = read_effect(said + ". Draw a card.", vocabulary, spell=True)
    except CardTextError:
        return False
    return any(x.means == ev.BY_SPELL and (x.condition or x.costs) for x in abilities)


def example_of(keyword: Keyword, vocabulary: Vocabulary) -> str:
    """What the engine makes of the keyword, in plain words; for a label or an action, of a line that uses it."""
    if keyword.fault or keyword.kind in (KeywordKind.TAG, KeywordKind.WORD):
        return ""
    try:
        abilities = try_out(keyword, vocabulary)
    except CardTextError as error:
        return error.summary()
    inner = abilities if keyword.kind == KeywordKind.ACTION else without_outermost(abilities)
    return capital(reads_as(inner, vocabulary)).replace(str(ANY_NUMBER), "N")
