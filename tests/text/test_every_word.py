"""No word is lost on its way to the engine: without it, or with its opposite, a text changes or is refused."""

import re
from functools import cache, partial
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.engine.state import walk
from crackers_lab.text import reader

from .test_card_text import DATA, EXAMPLES, FROZEN
from .test_phrase_book import examples, read
from .text_parts import GAMES, Text

WORD = re.compile(r"[\w'’~]+")
REMINDER = re.compile(r"(?<=[\w] )\([A-Z][^()]*\.\)$", re.MULTILINE)
# Words that only hold a sentence together, or repeat what their neighbours say.
FILLERS = set(
    """a an the of to for from on in at with as by and then also but just now still already currently too back do does
    has have are is that it one card cards cracker crackers creature creatures afterwards having""".split()
)
SHORT_FORMS = (
    "energy @|@ (shard|shield|crystal|cost)|life @|discard @|cracking @|@ zone|(recharge|regain) @|@ condition"
)
# Words that mean something, and the text around them (the word as @) in which the same goes without saying.
IMPLIED = {
    "energy shard shards force pile value play stage step summoning": SHORT_FORMS + r"|pay \d @|less @|@ only",
    "all both every": r"@ (\S+ ){0,4}(\S+s|wolves)\b|@ battle",  # a bare plural is all of them
    "any": "@ (hand|spells)",
    "each": "(control|opponent|crackers) @|@ opponent",
    "you": r"(^|[:,;]|or|and|costs) ?@ ",  # an order is yours
    "your their its own owners' player's": r"@ (own |last |next |two )?(opponent|hand|deck|dump|discard|shield|shards)",
    "your": "@ gy",
    "your their its player's": "@ (number|effects|cost|turn|next turn|last turn|lowest|two|beasts in)",
    "this ~": r"@ (card|turn|gets|gains|has|ignores|takes|strikes|attacks|can't)",  # the subject can be left out
    "they": "@ discard it",  # only its holder can
    "get gets gains give put send": r"@ ([+-]\d|spellproof|the rest|\w+ [^.]*[+-]\d)",
    "damage life energy shard shield shields": r"(deals?|and|gain|pays|regains?|than) (\d|that much) @",
    "token tokens": r"(creates?|with|into|summon) [^.]*@",
    "additional extra": r"(an|1) @",  # in an effect of its own, one more is one
    "would": "@ .* instead",
    "may can": "you @ |@ attack",  # an effect that is used by choice is optional already
    "if": "@ (heads|tails)|or @|@ .* you can play this card",
    "or": "; @",
    "exactly": r"has @ \d",
    "permanently": "@",  # a change with no duration stays
    "only": "@ regains? shields (until|up to)",
    "during": "@ (its|your opponent's) next turn",
    "enemy opponent's": "@ (player|shield)",
    "target": "@ opponent",
    "sacrificed": "sacrifice a .* the @ card",
    "hero player": "enemy @",
    "other": "battles,.* the @ cracker",
    "counter": "hand @: .*(opponent|enemy|is attacked)",  # only a Counter can answer the opponent
    "control": "and @|you @ have",
    "characters": "enemy @",
    "cost": "(paying its|energy) @",
    "directly": "attacks (you|them|your opponent) @",
    "effect": "negate that @",
    "empty": "fill your @",
    "game": "lose the @",
    "heads": "for each @",
    "immediately": "@ attacks",
    "instead": "the target @|had no shields .* @",
    "must": "@ attack .*if able",
    "once": "each enemy (cracker|creature) @",
    "power": "swap .*'s @|total @",
    "spell": "creature @",
}
OPPOSITES = [
    ("you", "your opponent"),
    ("your", "your opponent's"),
    ("enemy", "friendly"),
    ("opponent", "own"),
    ("a", "every"),
    ("all", "two"),
    ("other", "enemy"),
    ("another", "this"),
    ("may", "must"),
    ("can", "can't"),
    ("if", "unless"),
    ("and", "or"),
    ("more", "fewer"),
    ("less", "more"),
    ("highest", "lowest"),
    ("top", "bottom"),
    ("start", "end"),
    ("this", "next"),
    ("turn", "game"),
    ("once", "twice"),
    ("first", "second"),
    ("hand", "deck"),
    ("draw", "discard"),
    ("draws", "discards"),
    ("gain", "lose"),
    ("gains", "loses"),
    ("destroy", "exile"),
    ("destroyed", "discarded"),
    ("attacks", "dies"),
    ("played", "destroyed"),
    ("controller", "owner"),
    ("heads", "tails"),
    ("two", "three"),
    ("random", "enemy"),
]
# Where a word and its opposite come to the same.
SAME_THERE = {
    "a": "(when|while|action:).*@",  # in a trigger, "a" is any
    "and or": "(beasts?|plants?|attack|played) @",  # in a list of sorts or of events, any one will do
    "may": "you @",  # as for deleting it
    "other": "battles,.* the @ cracker",
    "this": r"@ (gets|gains|has|ignores|takes|strikes|can't)",  # "next" is then only an adverb
}
SWAPS = dict(OPPOSITES) | {b: a for a, b in OPPOSITES if b not in dict(OPPOSITES)}


def excused(table, word, marked):
    return any(word in words.split() and re.search(around, marked) for words, around in table.items())


class Accepted:
    """One accepted text, and how to read a changed one in its place."""

    def __init__(self, text, read, name=""):
        self.text, self.read, self.tree = text, read, read(text)
        rules_text = REMINDER.sub(lambda match: " " * len(match[0]), text)  # a keyword plays by its definition
        self.words = [
            match for match in WORD.finditer(rules_text) if match[0] not in WORD.findall(name)
        ]  # it may be cut short

    def survives(self, match, replacement):
        try:
            return self.read(self.text[: match.start()] + replacement + self.text[match.end() :]) == self.tree
        except cl.CardTextError:
            return False

    def marked(self, match):
        return f"{self.text[: match.start()]}@{self.text[match.end() :]}".casefold()


def of_cards(cards):
    for card in (card for card in cards if card.playable):
        spell, effect, summon = card.values.get("type") == "Spell", card.values.get("effect"), card.values.get("summon")
        own = {"vocabulary": cards.vocabulary, "name": card.name}
        if effect:
            yield Accepted(effect, partial(reader.read_effect, spell=spell, **own), card.name)
        if summon:
            yield Accepted(summon, partial(reader.read_summon, **own), card.name)


@cache
def corpus(name):
    if name in GAMES:
        texts = [Text(text, GAMES[name]) for game, text, *_ in FROZEN + EXAMPLES if game == name]
        sheets = [cl.starter_cards(name), cl.load_cards(DATA / f"prototype_{name}.csv")]
    else:
        texts = [read(example) for example in examples("Write")]
        files = sorted((Path(__file__).parents[1] / "scenarios").glob("*.yaml"))
        sheets = [cl.run_scenarios(path)[0].game.setup.sets[0] for path in files]
    return [Accepted(text.text, text.read) for text in texts] + [text for cards in sheets for text in of_cards(cards)]


@pytest.fixture(params=[*GAMES, "manual and scenarios"])
def accepted(request):
    yield corpus(request.param)
    reader._read.cache_clear()


def test_no_word_can_be_deleted(accepted):
    lost = []
    for text in accepted:
        for match in text.words:
            word = match[0].casefold().replace("’", "'")
            if word not in FILLERS and not excused(IMPLIED, word, text.marked(match)):
                lost += [(word, text.marked(match))] if text.survives(match, "") else []
    assert lost == []


def test_no_word_can_be_swapped(accepted):
    lost = []
    for text in accepted:
        for match in text.words:
            word = match[0].casefold()
            other = str(int(word) + 1) if word.isdigit() else SWAPS.get(word)
            if other and not excused(SAME_THERE, word, text.marked(match)):
                lost += [(word, text.marked(match))] if text.survives(match, other) else []
    assert lost == []


def test_no_syntax_reaches_the_engine(accepted):
    homes = {type(node).__module__ for text in accepted for node in walk(text.tree)}
    assert [home for home in homes if not home.startswith("crackers_lab.engine")] == []
