"""Reading a line by way of its keywords' definitions, and checking its reminders against them."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...engine import continuous, event_kinds as ev
from ...engine.state import Ability, KeywordUse
from ...errors import CardTextError
from ..lexicon import Vocabulary
from ..line_reader import FRAGMENT, ReadNested
from ..lines import headed, joined, lines_of, split_heading
from .glossary import BLANK, Keyword, KeywordKind
from .reminders import disagreement, is_same_wording, meaning_in, numbers_in, shares_wording
from .uses import Appearance, Brackets, brackets_in, labelled_text, leading_use, split_at_keywords, uses_in, with_text

ReadPlain = Callable[[str, int, Vocabulary, str, bool], tuple[Ability, ...]]
CONDITION = re.compile(r"(?i)\b(?:if|while|as long as|unless|during|may)\b")
SECOND_SENTENCE = re.compile(r"\.\s+\S")
ON_THE_FIELD = (ev.BY_ACTION, ev.BY_CONTINUOUS)  # before a keyword, either says only that the card has it
MOST_ABILITIES = 50  # in one keyword


def outermost(ability: Ability) -> str:
    """The keyword that the card prints in place of the ability."""
    return ability.part_of[0].said if ability.part_of else ""


def within(abilities: tuple[Ability, ...], uses: tuple[KeywordUse, ...]) -> tuple[Ability, ...]:
    return tuple(
        replace(x, part_of=uses + x.part_of, statics=tuple(replace(s, part_of=uses + s.part_of) for s in x.statics))
        for x in abilities
    )


def without_outermost(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """What a keyword's abilities would be if they were printed in full. A tag leaves nothing."""
    inner = (
        replace(x, part_of=x.part_of[1:], statics=tuple(replace(s, part_of=s.part_of[1:]) for s in x.statics))
        for x in abilities
    )
    return tuple(x for x in inner if x.do or x.statics or x.keyword or x.part_of)


class Expander:
    def __init__(self, vocabulary: Vocabulary, name: str, nested: bool, plain: ReadPlain, whole: ReadNested) -> None:
        self.vocabulary, self.words, self.name, self.nested = vocabulary, vocabulary.words, name, nested
        self.read_plain, self.read_nested = plain, whole

    def inside(self, keyword: Keyword) -> Vocabulary:
        return self.vocabulary.with_glossary(self.vocabulary.glossary.inside(keyword))

    def read(self, line: str, means: int) -> tuple[Ability, ...]:
        try:
            if means == ev.BY_SPELL:
                return self.spell(line)
            use = leading_use(line, self.vocabulary) if means in (0, *self.words.classes) else None
            if use is None:
                return self.plain(line, means, self.nested)
            if use.keyword.kind == KeywordKind.BUILT_IN:
                return self.plain(line[: use.name_end], means, self.nested)
            return (
                self.label(line, means, use)
                if use.keyword.kind == KeywordKind.LABEL
                else self.standing(line, means, use)
            )
        except CardTextError as error:
            raise error if error.line else type(error)(error.reason, line, 0, len(line)) from None

    def plain(self, line: str, means: int, nested: bool) -> tuple[Ability, ...]:
        """Brackets are text like any other, unless the line reads only with them taken as reminders."""
        try:
            abilities = self.read_plain(line, means, self.vocabulary, self.name, nested)
        except CardTextError:
            bare = self.without_reminders(line)
            if bare == line:
                raise
            abilities = self.read_plain(bare, means, self.vocabulary, self.name, nested)
        return abilities if abilities[0].text == line else tuple(replace(x, text=line) for x in abilities)

    def without_reminders(self, line: str) -> str:
        """Less each that explains a keyword of its sentence, or of the sentence before it."""
        candidates = [brackets for brackets in brackets_in(line) if brackets.may_be_reminder]
        uses = uses_in(line, self.vocabulary) if candidates else []
        for brackets in reversed(candidates):
            near = (
                x for x in uses if x.start < brackets.start and "." not in line[x.name_end : brackets.start].strip(" .")
            )
            if any(self.explains(brackets, use, line) for use in near):
                before, after = line[: brackets.start].rstrip(), line[brackets.end :]
                ends_sentence = brackets.text.endswith(".") and after.lstrip()[:1].isupper()
                line = before + ("." if ends_sentence and not before.endswith(".") else "") + after
        return line

    def explains(self, brackets: Brackets, use: Appearance, line: str) -> bool:
        """Raises if it sets out to, and is wrong."""
        keyword, reminder = use.keyword, brackets.text
        names_it = keyword in self.vocabulary.glossary.mentioned_in(reminder)
        if keyword.kind == KeywordKind.BUILT_IN or (
            keyword.kind == KeywordKind.WORD and self.words.glossary.named(keyword.meaning)
        ):
            return names_it or brackets == use.reminder
        if keyword.kind == KeywordKind.ACTION and (names_it or brackets == use.reminder):
            self.check(reminder, use, line, lambda text: self.action(text, keyword))
            return True
        if not names_it and not shares_wording(reminder, keyword.meaning):
            return False
        if use.number is not None:
            self.check_numbers(reminder, use, line)
        return True

    def action(self, meaning: str, keyword: Keyword) -> tuple[Ability, ...]:
        """An action's definition, done to any card if it has a blank."""
        if (BLANK in meaning) != (BLANK in keyword.meaning):
            raise CardTextError("It is said of a particular card.")
        text = with_text(meaning, f"a {self.words.unit}") if BLANK in meaning else meaning
        return self.read_plain(text, FRAGMENT, self.inside(keyword), "", True)

    def check(self, reminder: str, use: Appearance, line: str, read: Callable[[str], object]) -> None:
        """A reminder that can be read must do what the definition does. Of another, only the numbers are sure."""
        definition, said = use.keyword.filled(use.number), meaning_in(reminder).replace(self.name or "\0", "this card")
        if is_same_wording(said, split_heading(definition, self.words)[1]):
            return
        try:
            agrees = read(said) == read(definition)
        except CardTextError:
            self.check_numbers(reminder, use, line)
            return
        if not agrees:
            raise disagreement(use.keyword, use.number, reminder, line, definition)

    def check_numbers(self, reminder: str, use: Appearance, line: str) -> None:
        definition = use.keyword.filled(use.number)
        if numbers_in(reminder) - numbers_in(definition) - {use.number}:
            raise disagreement(use.keyword, use.number, reminder, line, definition)

    def classed(self, text: str, means: int, use: Appearance) -> str:
        """A definition's line under its own heading or, if it has none, under that of the card's line."""
        own, rest = split_heading(text, self.words)
        if means and own and means != own and means not in ON_THE_FIELD:
            said, defined = self.words.classes[means], self.words.classes[own]
            raise CardTextError(f'{use.keyword.name} is defined as "{defined}:", so it cannot stand under "{said}:".')
        return text if own or means in ON_THE_FIELD else headed(means, rest, self.words)

    def standing(self, line: str, means: int, use: Appearance) -> tuple[Ability, ...]:
        """An ability or a tag, alone on its line."""
        keyword, part_of = use.keyword, (KeywordUse(use.keyword.name, use.said),)
        definition = keyword.filled(use.number)
        if keyword.kind == KeywordKind.TAG:
            if use.reminder and self.is_rules_text(use.reminder.text):
                raise disagreement(keyword, None, use.reminder.text, line, "It is a tag, with no rules.")
            return (Ability(ev.BY_CONTINUOUS, part_of=part_of, text=use.said),)

        def read(text: str) -> tuple[Ability, ...]:
            lines = (self.classed(part, means, use) for part in lines_of(text, self.words))
            return self.read_nested("\n".join(lines), self.inside(keyword))

        abilities = read(definition)
        if use.reminder:
            own = split_heading(definition, self.words)[0]
            self.check(use.reminder.text, use, line, lambda text: read(self.classed(text, own, use)))
        require_sound(keyword, abilities)
        explained = (replace(x, text=f"{use.said} ({split_heading(x.text, self.words)[1]})") for x in abilities)
        return within(tuple(explained), part_of)

    def is_rules_text(self, text: str) -> bool:
        try:
            return bool(self.read_nested(text, self.vocabulary))
        except CardTextError:
            return False

    def label(self, line: str, means: int, use: Appearance) -> tuple[Ability, ...]:
        text, reminder = self.labelled(line, use)
        own, text = split_heading(text, self.words)
        definition = use.keyword.filled(use.number)

        def read(meaning: str) -> tuple[Ability, ...]:
            if BLANK not in meaning:
                return self.read_nested(meaning, self.vocabulary)
            return self.under(self.classed(meaning, own or means, use), text, use)

        abilities = read(definition)
        if reminder:
            defined_as = split_heading(definition, self.words)[0]
            self.check(reminder, use, line, lambda meaning: read(self.classed(meaning, defined_as, use)))
        require_sound(use.keyword, abilities)
        part_of = (KeywordUse(use.keyword.name, f"{use.said} - {headed(own, text, self.words)}"),)
        return within(tuple(replace(x, text=part_of[0].said) for x in abilities), part_of)

    def labelled(self, line: str, use: Appearance) -> tuple[str, str]:
        """A label's text, and its reminder, which may come before that text or after it."""
        text = labelled_text(line, use) or ""
        for last in brackets_in(text)[-1:]:
            if last.may_be_reminder and not text[last.end :].strip(" ."):
                if use.keyword in self.vocabulary.glossary.mentioned_in(last.text) or self.is_rules_text(last.text):
                    return text[: last.start].strip(), last.text
        return text, f"{use.reminder.text.rstrip('.,')}, {BLANK}" if use.reminder else ""

    def under(self, definition: str, text: str, use: Appearance) -> tuple[Ability, ...]:
        """All of a label's text is under its condition, however many sentences it has."""
        if not text.strip(" ."):
            raise CardTextError(f"Say what {use.keyword.name} does on this card, after its dash.")
        means = split_heading(definition, self.words)[0]
        if not is_open(definition, text):
            return self.plain(with_text(definition, text), means, True)
        try:
            return self.plain(with_text(definition, text, closed=True), means, True)
        except CardTextError:
            abilities = self.plain(with_text(definition, text), means, True)
            if len(abilities) > 1 or not re.match(r"(?i)when|at\b", text):
                raise CardTextError(f"Give each ability under {use.keyword.name} a line, and the label.") from None
            return abilities

    def spell(self, text: str) -> tuple[Ability, ...]:
        """A spell's text is one effect, so its keywords are spelt out in their places. A label covers its row."""
        rows, tags, used = [], list[Ability](), list[KeywordUse]()
        for row in text.splitlines() if self.vocabulary.glossary.mentioned_in(text) else [text]:
            for part in split_at_keywords(row.strip(), self.vocabulary):
                use = leading_use(part, self.vocabulary)
                if use is None or use.keyword.kind == KeywordKind.BUILT_IN:
                    rows.append(part[: use.name_end] if use else part)
                elif use.keyword.kind == KeywordKind.TAG:
                    tags += self.standing(part, 0, use)
                else:
                    rows.append(self.spelt_out(part, use))
                    used.append(KeywordUse(use.keyword.name))
        line = joined("\n".join(rows).splitlines())
        return (*tags, *within(self.plain(line, ev.BY_SPELL, self.nested) if line else (), tuple(used)))

    def spelt_out(self, part: str, use: Appearance) -> str:
        definition = use.keyword.filled(use.number)
        text, reminder = (
            self.labelled(part, use)
            if use.keyword.kind == KeywordKind.LABEL
            else ("", use.reminder and use.reminder.text)
        )

        def filled(meaning: str) -> str:
            meaning = re.sub(r"(?i)^(?:while|as long as)\b", "If", meaning)  # a spell asks only as it resolves
            return with_text(meaning, text, is_open(meaning, text)) if BLANK in meaning else meaning

        if reminder:
            self.check(
                reminder, use, part, lambda x: self.read_plain(filled(x), ev.BY_SPELL, self.vocabulary, "", True)
            )
        return filled(definition)


def is_open(definition: str, text: str) -> bool:
    """Whether the text has a later sentence that the definition's condition would not reach."""
    return bool(CONDITION.search(definition.partition(BLANK)[0]) and SECOND_SENTENCE.search(text))


def require_sound(keyword: Keyword, abilities: tuple[Ability, ...]) -> None:
    if len(abilities) > MOST_ABILITIES:
        raise CardTextError(f"{keyword.name} comes to more than the limit of {MOST_ABILITIES} abilities.")
    if any(static.change.kind is continuous.LOSES_KEYWORD for ability in abilities for static in ability.statics):
        raise CardTextError("A keyword's Continuous text cannot take a keyword away. Print that text on the card.")
