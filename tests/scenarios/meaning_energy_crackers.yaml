# Who and what a text means: pronouns, "each player", costs, naming and cards under cards. Model-written.
game: energy_crackers
cards:
  - {name: Pup, classifications: Beast}
  - {name: Tower, power: 3000, scale: 2}
  - {name: Nun, designation: Believers, classifications: Mortal}
  - {name: Smite, effect: "Hand: Destroy a Cracker."}
  - {name: Recall, effect: "Hand: Return a Cracker to its owner's hand."}
  - {name: Hush, effect: "Hand Counter: When your opponent uses an effect, negate it."}
  - {name: Shove, effect: "Hand Counter: When your opponent uses an effect, return an enemy Cracker to its owner's hand."}
  - {name: Grudge, effect: "Counter: When your opponent destroys one of your Crackers, destroy one of theirs."}
  - {name: Pyre, effect: "On Action: When this card is played: You can discard 2 cards; gain 3 Shards."}
  - {name: Rummage, effect: "On Action: You can banish 2 cards from your Dump; gain 1 Shard."}
  - {name: Half Measure, effect: "On Action: When played, discard 2 cards. If you do, gain 1 Shard."}
  - {name: Tremor, effect: "Hand: Both players lose 1 Shield."}
  - {name: Reset, effect: "Hand: Each player discards their hand and draws 2 cards."}
  - {name: Warden, effect: "On Action: When played, exile an enemy Cracker until this card leaves the field."}
  - {name: Scout, effect: "Hand: Choose a Cracker. Whenever it attacks this turn, gain 1 Shard."}
  - {name: Sprinter, effect: "Continuous: Haste"}
  - {name: "Keyword: Haste", effect: This card can attack the turn it is played.}
  - {name: Cutpurse, effect: "On Action: When this card breaks a Shield, steal 1 Shard from your opponent."}
  - {name: Martyr, effect: "On Action: When this card is destroyed by your opponent's attack, gain 1 Shard."}
  - {name: Raider, power: 2000, effect: "On Action: When this card destroys a Cracker by attacking, draw a card."}
  - {name: Rampart, effect: "Continuous: This card can't be destroyed by enemy attacks."}
  - {name: Rattler, effect: "On Action: Whenever this card battles, destroy the other Cracker after the battle.", power: 1000}
  - {name: Loner, scale: 3, summon: "If you control no Crackers, you can play this card."}
  - {name: Inquest, effect: "Hand: Name a card. Your opponent discards all cards with that name."}
  - {name: Census, effect: "Hand: Name a Classification. Destroy all Crackers of that Classification."}
  - {name: Lottery, effect: "Hand: Choose a number. Destroy all Crackers with that Scale."}
  - {name: Hoarder, effect: "On Action: When played, put the top 2 cards of your Deck under this card.\nContinuous: This card gets +500 Power for each card under it."}
scenarios:
  - name: '"one of theirs" is a Cracker, and not a Shield'
    stage: cracking
    you: {field: [Tower]}
    opponent: {field: [Grudge, Pup]}
    steps: [attack: [Tower, Pup], counter: Grudge, expect: {you: {shields: 4, field: 0}}]
  - name: a cost before a semicolon cannot be paid in part
    you: {hand: [Pyre, Pup]}
    steps: [play: Pyre, expect: {you: {hand: [Pup], shards: 0}}]
  - name: nor can it when the effect is used by choice
    you: {field: [Rummage], dump: [Pup]}
    steps: [refuse: {use: Rummage}]
  - name: '"if you do" needs all of it done'
    you: {hand: [Half Measure, Pup]}
    steps: [play: Half Measure, expect: {you: {hand: 0, shards: 0}}]
  - name: your half of what both players do is no cost
    you: {hand: [Tremor], shields: 0}
    steps: [use: Tremor, expect: {opponent: {shields: 3}}]
  - name: so it is negated with the rest
    you: {hand: [Reset, Pup]}
    opponent: {hand: [Hush]}
    steps: [use: Reset, counter: Hush, expect: {you: {hand: [Pup]}}]
  - name: '"until this card leaves" is no time at all if it has left'
    you: {hand: [Warden]}
    opponent: {field: [Tower], hand: [Shove]}
    steps: [play: Warden, counter: Shove, expect: {opponent: {field: [Tower], removed: 0}}]
  - name: B5 a delayed trigger loses a card that passes through the hand
    you: {hand: [Scout, Recall], field: [Sprinter]}
    steps: [use: Scout, use: Recall, play: Sprinter, end, attack: [Sprinter, player], expect: {you: {shards: 0}}]
  - name: nothing is stolen from a player with nothing
    stage: cracking
    you: {field: [Cutpurse]}
    steps: [attack: [Cutpurse, player], expect: {you: {shards: 0}}]
  - name: the other Cracker is the one that it battled
    stage: cracking
    you: {field: [Rattler]}
    opponent: {field: [Tower]}
    steps: [attack: [Rattler, Tower], expect: {opponent: {field: 0}}]
  - name: a Summoning Condition as a permission
    you: {hand: [Loner, Loner]}
    steps: [summon: Loner, refuse: {summon: Loner}]
  - name: B11 a named card
    you: {hand: [Inquest]}
    opponent: {hand: [Nun, Nun, Pup]}
    steps: [use: Inquest, choose: Nun, expect: {opponent: {hand: [Pup]}}]
  - name: B11 a named Classification
    you: {hand: [Census], field: [Pup]}
    opponent: {field: [Nun]}
    steps: [use: Census, choose: Mortal, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: B11 a named number
    you: {hand: [Lottery], field: [Pup]}
    opponent: {field: [Tower]}
    steps: [use: Lottery, choose: 2, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: B11 cards under a card count, and go to the Dump when it leaves
    you: {hand: [Hoarder, Smite], deck: [Pup, Nun, Tower]}
    steps:
      - play: Hoarder
      - expect: {you: {deck: [Tower]}, stats: {Hoarder: {power: 2000}}}
      - use: Smite
      - expect: {you: {dump: [Smite, Hoarder, Pup, Nun]}}
  - name: an enemy's attack destroys it
    stage: cracking
    you: {field: [Tower]}
    opponent: {field: [Martyr]}
    steps: [attack: [Tower, Martyr], expect: {opponent: {field: 0, shards: 1}}]
  - name: a defender that strikes back makes no attack
    stage: cracking
    you: {field: [Martyr]}
    opponent: {field: [Tower]}
    steps: [attack: [Martyr, Tower], expect: {you: {field: 0, shards: 0}}]
  - name: it destroys by attacking
    stage: cracking
    you: {field: [Raider], deck: [Pup, Pup]}
    opponent: {field: [Pup]}
    steps: [attack: [Raider, Pup], expect: {you: {hand: [Pup]}}]
  - name: and not by defending
    stage: cracking
    you: {field: [Pup]}
    opponent: {field: [Raider], deck: [Pup, Pup]}
    steps: [attack: [Pup, Raider], expect: {you: {field: 0}, opponent: {hand: 0}}]
  - name: safe from enemy attacks
    stage: cracking
    you: {field: [Tower]}
    opponent: {field: [Rampart]}
    steps: [attack: [Tower, Rampart], expect: {opponent: {field: [Rampart]}}]
  - name: but not in its own
    stage: cracking
    you: {field: [Rampart]}
    opponent: {field: [Tower]}
    steps: [attack: [Rampart, Tower], expect: {you: {field: 0}}]
