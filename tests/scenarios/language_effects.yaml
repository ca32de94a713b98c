# What an effect does, and to which cards: selectors, amounts, choices, pronouns and zones.
game: energy_crackers
cards:
  - {name: Pup, classifications: Beast}
  - {name: Fern, classifications: Plant, scale: 1}
  - {name: Moth, power: 500, designation: Fearful}
  - {name: Ram, cracking: 3, power: 3000, scale: 2}
  - {name: Sweep, effect: "Hand: Destroy all enemy Beast and Plant Crackers."}
  - {name: Flood, effect: "Hand: Destroy all Crackers except Beasts and Plants."}
  - {name: Dart, effect: "Hand: Destroy an enemy Cracker with 1000 or less Power."}
  - {name: Topple, effect: "Hand: Destroy the enemy Cracker with the highest Power."}
  - {name: Prune, effect: "Hand: Destroy up to 2 non-Fearful Crackers."}
  - {name: Stray Shot, effect: "Hand: Destroy a random enemy Cracker."}
  - {name: Recall, effect: 'Hand: Return all Crackers named "Pup" to their owners'' hands.'}
  - {name: Purge, effect: "Hand: Destroy all tokens."}
  - {name: Spare, effect: "Hand: Choose a Cracker. Destroy all other Crackers."}
  - {name: Retreat, effect: "Hand: Each player returns a Cracker to their hand."}
  - {name: Cull, effect: "Hand: Each player sacrifices a Cracker. Gain 1 Shard for each Cracker sacrificed this way."}
  - {name: Harvest, effect: "Hand: Gain 2 Shards for each Beast you control, up to 4."}
  - {name: Tithe, effect: "Hand: Gain 1 Shard for every 2 cards in your Dump."}
  - {name: Feast, effect: "Hand: Destroy an enemy Cracker. Gain Shards equal to its Scale."}
  - {name: Wheel, effect: "Hand: Each player discards their hand, then draws that many cards."}
  - {name: Bleed, effect: "Hand: Break up to 2 of your own Shields. Gain that many Shards."}
  - {name: Bargain, effect: "On Action: When played, you may discard a card. If you do, gain 2 Shards. Otherwise, lose 1 Shield."}
  - {name: Offer, effect: "On Action: When played, you may draw a card. Gain 1 Shard."}
  - {name: Fork, effect: "Hand: Choose one: gain 1 Shard; or draw a card."}
  - {name: Toll, effect: "Hand: Gain 2 Shards unless your opponent discards a card."}
  - {name: Boon, effect: "Hand: Gain 1 Shard. If you control a Beast, gain 3 instead."}
  - {name: Scoped, effect: "On Action: When played, [if you control a Beast, draw a card]. Gain 1 Shard."}
  - {name: Evict, effect: "Hand: Destroy a Cracker. Its controller draws a card."}
  - {name: Victor, power: 2000, effect: "On Action: When this card destroys a Cracker, it gains 500 Power."}
  - {name: Spite, effect: "On Action: When a Cracker destroys this card, destroy it."}
  - {name: Phoenix, effect: "On Action: When this card is destroyed, return it to your hand."}
  - {name: Seek, effect: "Hand: Search your Deck for a Beast and add it to your hand."}
  - {name: Peek, effect: "Hand: Look at the top 3 cards of your Deck. You may reveal a Beast and add it to your hand. Put the rest on the bottom."}
  - {name: Sift, effect: "Hand: Look at the top 2 cards of your Deck. Discard one and put the other back."}
  - {name: Dig, effect: "Hand: Reveal cards from the top of your Deck until you reveal a Plant. Add it to your hand and send the rest to the Dump."}
  - {name: Guess, effect: "Hand: Reveal the top card of your Deck. If it is a Beast, add it to your hand."}
  - {name: Pry, effect: "Hand: Your opponent reveals their hand. Choose a Beast. They discard it."}
  - {name: Grind, effect: "Hand: Your opponent mills 2 cards."}
  - {name: Void, effect: "Hand: Remove an enemy Cracker from the game."}
  - {name: Jailer, effect: "On Action: When played, remove an enemy Cracker from the game until this card leaves the field."}
  - {name: Raise, effect: "Hand: Summon a Beast from the Dump."}
  - {name: Borrow, effect: "Hand: Take control of an enemy Cracker until the end of the turn."}
  - {name: Split, effect: "Hand: Create two Mote tokens (Shape, Cracking Value 2, Power 700)."}
  - {name: Spark Off, effect: "Hand: Create a Mote token."}
  - {name: Mirror, effect: "Hand: Give a Cracker +500 Power. Create a copy of it."}
  - name: Battery
    effect: |
      On Action: Whenever you play a Beast, put a Charge counter on this card.
      On Action: Remove 2 Charge counters from this card: gain 3 Shards.
      Continuous: This card gets +500 Power for each Charge counter on it.
  - {name: Toss, effect: "Hand: Flip a coin. If heads, gain 1 Shard. If tails, gain 1 Shard."}
  - {name: Dice, effect: "Hand: Roll a die. On a 1-6, gain 1 Shard. On a 7 or more, lose 1 Shield."}
  - {name: Crown, effect: "Hand: If you control 3 or more Beasts, you win the game."}
  - {name: Pact, effect: "Hand: Gain 3 Shards. At the end of this turn, you lose the game."}
  - {name: Popper, effect: "On Action: When Popper is played, pop one of your opponent's Shields, destroy 1 enemy Shield, and break a Shield."}
  - {name: Shy, effect: "On Action: When played, gets +500 Power for each Beast on your field. Then ~ gains 500 Power."}
  - {name: Echo, effect: "On Action: Gain 1 Shard (once per turn)."}
  - {name: Again, effect: "Hand: Mill 2 cards (send the top 2 cards of your Deck to the Dump)."}
  - {name: Truce, effect: "Hand: Destroy a Cracker on each side."}
  - {name: Erode, effect: "Hand: Send the top card of each player's Deck to the Dump."}

scenarios:
  - name: on each side is one of each player's
    you: {hand: [Truce], field: [Pup]}
    opponent: {field: [Ram, Moth]}
    steps: [use: Truce, choose: Ram, expect: {you: {field: []}, opponent: {field: [Moth]}}]

  - name: each player's Deck is both
    you: {hand: [Erode], deck: [Pup, Fern]}
    opponent: {deck: [Ram, Moth]}
    steps: [use: Erode, expect: {you: {deck: [Fern]}, opponent: {deck: [Moth]}}]

  - name: a side covers both of two Classifications
    you: {hand: [Sweep], field: [Fern]}
    opponent: {field: [Pup, Fern, Moth]}
    steps: [use: Sweep, expect: {you: {field: [Fern]}, opponent: {field: [Moth]}}]

  - name: except covers both of two Classifications
    you: {hand: [Flood], field: [Fern, Ram]}
    opponent: {field: [Pup, Moth]}
    steps: [use: Flood, expect: {you: {field: [Fern]}, opponent: {field: [Pup]}}]

  - name: a bound on a stat includes its edge, and an effect needs a target
    you: {hand: [Dart, Dart], field: [Moth]}
    opponent: {field: [Pup, Ram]}
    steps: [use: Dart, expect: {opponent: {field: [Ram]}}, refuse: {use: Dart}]

  - name: the highest is among the cards described
    you: {hand: [Topple], field: [Ram]}
    opponent: {field: [Moth, Pup]}
    steps: [use: Topple, expect: {opponent: {field: [Moth]}}]

  - name: up to allows fewer, and non- shuts out a Designation
    you: {hand: [Prune]}
    opponent: {field: [Pup, Ram, Moth]}
    steps: [use: Prune, refuse: {choose: Moth}, choose: [Ram], expect: {opponent: {field: [Pup, Moth]}}]

  - name: random asks nobody
    you: {hand: [Stray Shot], field: [Pup]}
    opponent: {field: [Moth, Ram]}
    steps: [use: Stray Shot, expect: {you: {field: 1}, opponent: {field: 1}}]

  - name: a name finds both sides' cards, and each goes to its owner
    you: {hand: [Recall], field: [Pup, Moth]}
    opponent: {field: [Pup]}
    steps: [use: Recall, expect: {you: {hand: [Pup], field: [Moth]}, opponent: {hand: [Pup]}}]

  - name: other is other than the card just chosen
    you: {hand: [Spare], field: [Pup, Fern]}
    opponent: {field: [Ram]}
    steps: [use: Spare, choose: Fern, expect: {you: {field: [Fern]}, opponent: {field: []}}]

  - name: each player returns one of their own
    you: {hand: [Retreat], field: [Pup]}
    opponent: {field: [Ram, Moth]}
    steps: [use: Retreat, choose: Moth, expect: {you: {hand: [Pup]}, opponent: {hand: [Moth]}}]

  - name: this way counts both players' cards
    you: {hand: [Cull], field: [Pup]}
    opponent: {field: [Ram]}
    steps: [use: Cull, expect: {you: {shards: 2}}]

  - name: for each counts your side only, up to its limit
    you: {hand: [Harvest, Harvest, Pup, Pup], field: [Pup]}
    opponent: {field: [Pup]}
    steps: [use: Harvest, expect: {you: {shards: 2}}, play: Pup, play: Pup, use: Harvest, expect: {you: {shards: 6}}]

  - name: for every two rounds down
    you: {hand: [Tithe], dump: [Pup, Pup, Pup, Pup]}
    steps: [use: Tithe, expect: {you: {shards: 2}}]

  - name: equal to reads a card that has gone
    you: {hand: [Feast]}
    opponent: {field: [Ram]}
    steps: [use: Feast, expect: {you: {shards: 2}}]

  - name: that many is each player's own number
    you: {hand: [Wheel, Pup], deck: [Moth, Moth, Moth]}
    opponent: {hand: [Pup, Pup], deck: [Ram, Ram, Ram]}
    steps: [use: Wheel, expect: {you: {hand: [Moth]}, opponent: {hand: [Ram, Ram]}}]

  - name: up to 2 of your own Shields may be 1
    you: {hand: [Bleed]}
    steps: [use: Bleed, choose: true, choose: false, expect: {you: {shields: 3, shards: 1}}]

  - name: up to 2 of your own Shields may be 2
    you: {hand: [Bleed]}
    steps: [use: Bleed, choose: true, choose: true, expect: {you: {shields: 2, shards: 2}}]

  - name: if you do
    you: {hand: [Bargain, Pup]}
    steps: [play: Bargain, choose: true, expect: {you: {shards: 2, shields: 4, dump: [Pup]}}]

  - name: otherwise, having declined
    you: {hand: [Bargain, Pup]}
    steps: [play: Bargain, choose: false, expect: {you: {shards: 0, shields: 3, hand: [Pup]}}]

  - name: otherwise, being unable
    you: {hand: [Bargain]}
    steps: [play: Bargain, expect: {you: {shards: 0, shields: 3}}]

  - name: may ends with its sentence
    you: {hand: [Offer], deck: [Pup]}
    steps: [play: Offer, choose: false, expect: {you: {shards: 1, hand: 0}}]

  - name: choose one does only one
    you: {hand: [Fork], deck: [Pup]}
    steps: [use: Fork, choose: 2, expect: {you: {shards: 0, hand: [Pup]}}]

  - name: unless gives the opponent a way out
    you: {hand: [Toll, Toll]}
    opponent: {hand: [Pup]}
    steps: [use: Toll, choose: true, expect: {you: {shards: 0}}, use: Toll, expect: {you: {shards: 2}}]

  - name: instead replaces the amount, and does not add to it
    you: {hand: [Boon, Boon, Pup]}
    steps: [use: Boon, expect: {you: {shards: 1}}, play: Pup, use: Boon, expect: {you: {shards: 4}}]

  - name: square brackets end an if
    you: {hand: [Scoped], deck: [Pup]}
    steps: [play: Scoped, expect: {you: {shards: 1, hand: 0}}]

  - name: its controller
    you: {hand: [Evict], deck: [Pup]}
    opponent: {field: [Ram], deck: [Moth]}
    steps: [use: Evict, expect: {you: {hand: 0}, opponent: {hand: [Moth]}}]

  - name: it is the card that can still gain Power
    stage: cracking
    you: {field: [Victor]}
    opponent: {field: [Pup]}
    steps: [attack: [Victor, Pup], expect: {stats: {Victor: {power: 2500}}}]

  - name: it is the card that can still be destroyed
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Spite]}
    steps: [attack: [Ram, Spite], expect: {you: {dump: [Ram]}}]

  - name: it is this card, and not its destroyer
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Phoenix]}
    steps: [attack: [Ram, Phoenix], expect: {you: {field: [Ram]}, opponent: {hand: [Phoenix], dump: 0}}]

  - name: a search finds only what it names
    you: {hand: [Seek], deck: [Ram, Fern, Pup]}
    steps: [use: Seek, expect: {you: {hand: [Pup], deck: 2}}]

  - name: after a look, a Beast is one of those seen
    you: {hand: [Peek], field: [Pup], deck: [Ram, Pup, Fern, Moth]}
    steps:
      - use: Peek
      - choose: true
      - expect: {you: {hand: [Pup], field: [Pup], deck: 3}}
      - until: {turn: 5}
      - expect: {you: {hand: [Pup, Moth]}}

  - name: the rest go back even if nothing is taken
    you: {hand: [Peek], deck: [Ram, Pup, Fern, Moth]}
    steps: [use: Peek, choose: false, until: {turn: 5}, expect: {you: {hand: [Moth]}}]

  - name: after a look, discard one is not from the hand
    you: {hand: [Sift, Moth], deck: [Ram, Pup, Fern]}
    steps: [use: Sift, choose: Ram, until: {turn: 5}, expect: {you: {hand: [Moth, Pup], dump: [Sift, Ram]}}]

  - name: revealing stops at the first that fits
    you: {hand: [Dig], deck: [Ram, Pup, Fern, Moth, Fern]}
    steps: [use: Dig, expect: {you: {hand: [Fern], dump: [Dig, Ram, Pup], deck: [Moth, Fern]}}]

  - name: a revealed card that does not fit stays on top
    you: {hand: [Guess, Guess], deck: [Pup, Ram]}
    steps: [use: Guess, use: Guess, expect: {you: {hand: [Pup], deck: [Ram]}}]

  - name: a choice from a revealed hand is not from the field
    you: {hand: [Pry]}
    opponent: {hand: [Pup, Ram], field: [Pup]}
    steps: [use: Pry, expect: {opponent: {hand: [Ram], field: [Pup], dump: [Pup]}}]

  - name: milling takes from the top
    you: {hand: [Grind], deck: [Pup]}
    opponent: {deck: [Ram, Moth, Fern]}
    steps: [use: Grind, expect: {you: {deck: 1}, opponent: {dump: [Ram, Moth]}}]

  - name: removal is not destruction
    you: {hand: [Void]}
    opponent: {field: [Phoenix]}
    steps: [use: Void, expect: {opponent: {removed: [Phoenix], hand: 0, dump: 0}}]

  - name: a card removed for a while comes back to its owner
    you: {hand: [Jailer, Evict]}
    opponent: {field: [Ram]}
    steps: [play: Jailer, expect: {opponent: {removed: [Ram]}}, use: Evict, expect: {opponent: {field: [Ram]}}]

  - name: the Dump is yours
    you: {hand: [Raise, Raise], dump: [Pup]}
    opponent: {dump: [Pup]}
    steps: [use: Raise, expect: {you: {field: [Pup]}, opponent: {dump: [Pup]}}, refuse: {use: Raise}]

  - name: control goes back
    you: {hand: [Borrow]}
    opponent: {field: [Ram]}
    steps: [use: Borrow, expect: {you: {field: [Ram]}}, until: {turn: 4}, expect: {opponent: {field: [Ram]}}]

  - name: tokens are defined in brackets, here or on another card, and vanish
    you: {hand: [Split, Spark Off, Purge], field: [Pup]}
    steps:
      - use: Split
      - use: Spark Off
      - expect: {you: {field: 4}, stats: {"Mote #3": {cracking: 2, power: 700}}}
      - use: Purge
      - expect: {you: {field: [Pup], dump: [Split, Spark Off, Purge]}}

  - name: a copy takes printed values, and is yours
    you: {hand: [Mirror]}
    opponent: {field: [Ram]}
    steps: [use: Mirror, expect: {you: {field: [Ram]}, stats: {"Ram #1": {power: 3500}, "Ram #2": {power: 3000}}}]

  - name: markers are put, counted and spent
    you: {hand: [Pup, Pup], field: [Battery]}
    steps:
      - play: Pup
      - refuse: {use: Battery}
      - play: Pup
      - expect: {stats: {Battery: {power: 2000}}}
      - use: Battery
      - expect: {you: {shards: 3}, stats: {Battery: {power: 1000}}}

  - name: a coin is heads or tails, never both or neither
    you: {hand: [Toss, Toss, Toss, Toss, Toss, Toss]}
    steps: [use: Toss, use: Toss, use: Toss, use: Toss, use: Toss, use: Toss, expect: {you: {shards: 6}}]

  - name: a die has six sides
    you: {hand: [Dice, Dice, Dice, Dice, Dice, Dice]}
    steps: [use: Dice, use: Dice, use: Dice, use: Dice, use: Dice, use: Dice, expect: {you: {shards: 6, shields: 4}}]

  - name: winning by effect
    you: {hand: [Crown, Pup], field: [Pup, Pup]}
    steps: [refuse: {use: Crown}, play: Pup, use: Crown, expect: {winner: you}]

  - name: losing by effect
    you: {hand: [Pact]}
    steps: [use: Pact, expect: {winner: null}, until: {turn: 4}, expect: {winner: opponent}]

  - name: pop, destroy and break are one verb, and a card may use its name
    you: {hand: [Popper]}
    steps: [play: Popper, expect: {you: {shields: 4}, opponent: {shields: 1}}]

  - name: a tilde and a left-out subject are this card
    you: {hand: [Shy], field: [Pup]}
    opponent: {field: [Pup]}
    steps: [play: Shy, expect: {stats: {Shy: {power: 2000}, Pup: {power: 1000}}}]

  - name: brackets can hold a restriction
    you: {field: [Echo]}
    steps: [use: Echo, refuse: {use: Echo}]

  - name: brackets that restate do not repeat
    you: {hand: [Again], deck: [Pup, Pup, Pup, Pup]}
    steps: [use: Again, expect: {you: {deck: 2}}]
