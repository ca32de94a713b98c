"""Parts of card text that fit together in any combination, and a way to read a text outside any sheet."""

from crackers_lab.games.energy_crackers.words import WORDS as ENERGY_CRACKERS
from crackers_lab.games.life_force.words import WORDS as LIFE_FORCE
from crackers_lab.text import reader, readings
from crackers_lab.text.lexicon import Vocabulary

GAMES = {words.game: words for words in (ENERGY_CRACKERS, LIFE_FORCE)}


class Text:
    """A text that starts with "Summon: " is a Summoning Condition, and one with "Spell: " a spell's."""

    def __init__(self, text, words=ENERGY_CRACKERS):
        self.summon, self.spell = text.startswith("Summon: "), text.startswith("Spell: ")
        self.text = text.removeprefix("Summon: ").removeprefix("Spell: ")
        self.vocabulary = Vocabulary(words, ["Pup"], ["Wolf"] if words is LIFE_FORCE else [], [text])
        self.tree = self.read(self.text)

    def read(self, text):
        if self.summon:
            return reader.read_summon(text, self.vocabulary)
        return reader.read_effect(text, self.vocabulary, spell=self.spell)

    @property
    def reads_as(self):
        return readings.reads_as(self.tree, self.vocabulary)


TRIGGERS = [
    "When played",
    "When this card is destroyed",
    "When this card attacks",
    "When this card is attacked by a Beast",
    "When this card attacks or is attacked",
    "When this card destroys a Cracker in battle",
    "After this card battles",
    "Whenever this card breaks a Shield",
    "Whenever you play a Beast",
    "Whenever you draw a card",
    "Whenever you lose one or more Shields",
    "Whenever your opponent discards a card",
    "Whenever another Cracker you control is sacrificed",
    "Whenever an enemy Cracker enters the field",
    "The first time you gain Shards each turn",
    "At the start of your turn",
    "At the end of each turn",
    "At the start of your opponent's Cracking Stage",
]
CONDITIONS = [
    "you control a Beast",
    "you control no other Crackers",
    "you control a Beast or a Plant",
    "your opponent controls 2 or more Crackers",
    "you have 2 or fewer Shields",
    "you have more cards in your hand than your opponent",
    "there are at least 5 cards in your Dump",
    "you played a Deity this turn",
    "it is your turn",
    "this card has 3000 or more Power",
    "this card is your only Cracker",
    "you control a Mortal and your opponent has no Shields",
]
COSTS = [
    "pay 1 Shard",
    "discard a card",
    "sacrifice another Cracker",
    "break 1 of your Shields",
    "return a Beast you control to your hand",
    "remove 2 cards in your Dump from the game",
    "pay 2 Shards and discard a Plant",
]
CARDS = [
    "a Cracker",
    "an enemy Cracker",
    "a Beast you control",
    "up to 2 enemy Crackers",
    "all enemy Crackers with 2000 or less Power",
    "a random enemy Cracker",
    "all Beast and Plant Crackers",
    "a non-Deity Cracker with Scale 1 or 2",
    "the enemy Cracker with the lowest Power",
    "each token",
    'a Cracker named "Pup"',
]
ON_CARDS = [
    "destroy {}",
    "return {} to its owner's hand",
    "remove {} from the game",
    "give {} +500 Power this turn",
    "give {} -1 Cracking Value until your next turn",
    "put a Doom counter on {}",
    "take control of {} until the end of the turn",
    "create a copy of {}",
]
DEEDS = [
    "draw a card",
    "discard a card",
    "gain 1 Shard",
    "lose 1 Shard",
    "regain a Shield",
    "break a Shield",
    "mill 2 cards",
    "sacrifice a Cracker",
    "play a Beast from your hand for free",
    "return a Plant from your Dump to your hand",
    "draw cards equal to the number of Beasts you control",
    "create a Mote token (Cracking Value 1, Power 500)",
]
CLAUSES = [
    *DEEDS,
    "your opponent discards a card",
    "each player draws a card",
    "each player sacrifices a Cracker",
    "your Beasts get +500 Power this turn",
    "an enemy Cracker can't attack during its next turn",
    "your opponent can't draw cards this turn",
    "you win the game",
]
STATICS = [
    "this card can't attack",
    "this card can attack directly",
    "this card gets +500 Power for each card in your hand",
    "your other Crackers get +500 Power and +1 Cracking Value",
    "enemy Crackers can't be destroyed by effects",
    "Beasts you play cost 1 less",
    "your opponent can't regain Shields",
]
