"""Players and zones."""

from ....engine import terms as t
from ....engine.queries import selectors
from ....engine.queries.selectors import EITHER, OPPONENT, YOU, Controller, Role
from ...syntax import ACTOR, ANYONE, THEY, ChosenPlayer, Description, EachSide, OtherPlayer, TargetPlayer, They
from ..rulebook import add, fixed, same, spelling, table

# Players

table("player", {"you|yourself|your hero": YOU, "<opponent>": OPPONENT, "they|them|the player": THEY})
table("player", {"that player": They(pointing=True), "the (chosen|targeted) player": ChosenPlayer()})
fixed("player", "(the|each) other player", OtherPlayer())
fixed("whose", "the other player 's", OtherPlayer())
add("whose", "your opponents", lambda: OPPONENT, cost=1)
add("player", "he|him", lambda: They(personal=True), cost=1)
add("player", "target player|a player of your choice", TargetPlayer, cost=1)
fixed(
    "player",
    "(each|every) (player|hero)|(both|all) (players|heroes)|you and your opponent [each|both]|everyone|everybody|players",
    EITHER,
)
fixed("player", "[the] attacking player", Controller(Role(selectors.ATTACKER)))
fixed("player", "[the] defending player", Controller(Role(selectors.DEFENDER)))
fixed("whose", "[the] attacking player 's", Controller(Role(selectors.ATTACKER)))
fixed("whose", "[the] defending player 's", Controller(Role(selectors.DEFENDER)))
table(
    "players",
    {"they": THEY, "your opponents": OPPONENT, "(both|all) players|you and your opponent [each|both]|players": EITHER},
)
add("player", "{of:possessor} (controller~|owner~ @owner)", lambda of, owner=False: Controller(of, owner))
table("whose", {"your [own]": YOU, "<opponent> 's": OPPONENT, "their [own]": THEY})
table(
    "whose",
    {"that player 's": They(pointing=True), "target player 's": TargetPlayer(), "the chosen player 's": ChosenPlayer()},
)
add("whose", "his [own]", lambda: They(personal=True), cost=1)
fixed("whose", "(each|either|any|a) player 's|both players 's", EITHER)
add("whose", "{of:possessor} (controller|owner @owner) 's", lambda of, owner=False: Controller(of, owner))
spelling("own", "(your|their|his) [own]")  # of the verb's subject
table("side", {"enemy|opposing|opponent": OPPONENT, "friendly|allied": YOU})

# Zones

table("one_zone", {"hand": t.HAND, "[main] deck|draw pile|library": t.DECK, "<dump>": t.DUMP})
table("both_zones", {"hands": t.HAND, "decks|draw piles|libraries": t.DECK, "<dumps>": t.DUMP})
add("zone_word", "{x:one_zone}|{x:both_zones}", same)
spelling("either_of", "(either|any|a) [player 's]")
spelling("each_of", "each [player 's]|(both|all) [players 's]")
add("zone", "{whose} {zone_word}", lambda whose, zone_word: None if whose == EITHER else Description(zone_word, whose))
add("zone", "[the] {one_zone}", lambda one_zone: Description(one_zone, ACTOR))
add("zone", "[the] {both_zones}", lambda both_zones: Description(both_zones, EITHER))
add("zone", "<either_of> {zone_word}", lambda zone_word: Description(zone_word, EITHER))
add("zone", "<each_of> {zone_word}", lambda zone_word: Description(zone_word, EITHER, (EachSide(),)))
add("zone", "the {side} {zone_word}", lambda side, zone_word: Description(zone_word, side))
add("zone", "{field_zone}", same)
spelling("side_word", "<field>|fields|side~ [of the <field>]|<play_zone>")
add("field_zone", "{whose} <side_word>", lambda whose: None if whose == EITHER else Description(t.FIELD, whose))
add("field_zone", "the <field>|play|<battle_zone>|either side [of the <field>]", lambda: Description(t.FIELD, ANYONE))
add("field_zone", "(either|any|a) player 's <side_word>|either <field>", lambda: Description(t.FIELD, EITHER))
add(
    "field_zone",
    "(each player 's|both players 's) <side_word>|(each|both) (side~ [of the <field>]|field~)",
    lambda: Description(t.FIELD, EITHER, (EachSide(),)),
)
