# B1 to B10, played in Energy Crackers. rules_life_force.yaml has those that need its fights or spells.
game: energy_crackers
cards:
  - {name: Pup}
  - {name: Stray}
  - {name: Moth, cracking: 0, power: 500}
  - {name: Wall, power: 3000}
  - {name: Giant, scale: 2, power: 5000}
  - {name: Sprinter, effect: "Continuous: This card can attack the turn it is played."}
  - {name: Curfew, effect: "Continuous: Your opponent's Crackers can't attack."}
  - {name: Zealot, effect: "Continuous: This card must attack each turn if able."}
  - {name: Anvil, effect: "Continuous: This card can't be destroyed."}
  - {name: Furnace, effect: "On Action: Destroy another Cracker you control: gain 1 Energy Shard."}
  - {name: Drill, effect: "On Action: Pay 1 Energy: draw a card."}
  - {name: Study, effect: "Hand: Draw 3 cards."}
  - {name: Snipe, effect: "Hand: Destroy an enemy Cracker."}
  - {name: Quake, effect: "Hand: Destroy all Crackers."}
  - {name: Recall, effect: "Hand: Return a Cracker you control to your hand."}
  - {name: Sniper, effect: "On Action: When played, destroy an enemy Cracker."}
  - {name: Purge, effect: "Hand: Destroy an enemy Cracker. Your opponent discards their hand."}
  - {name: Mourner, effect: "On Action: When this card is destroyed, draw a card."}
  - {name: Witness, effect: "On Action: Whenever another Cracker is destroyed, gain 1 Energy Shard."}
  - {name: Reader, effect: "On Action: At the end of each turn, draw a card."}
  - {name: Burner, effect: "On Action: At the end of each turn, discard your hand."}
  - {name: Thief, effect: "On Action: At the end of each turn, your opponent discards their hand."}
  - {name: Reaper, effect: "On Action: At the end of your turn, destroy all other Crackers."}
  - {name: Echo, effect: "On Action: Whenever you draw a card, gain 1 Energy Shard."}
  - {name: Miser, effect: "On Action: At the end of each turn, if you have no Energy Shards, regain 1 Shield."}
  - {name: Scribe, effect: "On Action: Once per turn, whenever you play another Cracker, you may draw a card."}
  - {name: Well, effect: "On Action: Once per turn, gain 1 Energy Shard."}
  - {name: Relic, effect: "On Action: Once per game, gain 1 Energy Shard."}
  - {name: Bargain, scale: 2, effect: "Continuous: This card costs 2 less if you control no Crackers."}
  - {name: Banner, effect: "Continuous: Your other Crackers have +500 Power."}
  - {name: Shrink, effect: "Hand: The Power of a Cracker becomes 100."}
  - {name: Swell, effect: "Hand: The Power of a Cracker becomes 4000."}
  - {name: Boost, effect: "Hand: A Cracker gains 9000 Power."}
  - {name: Sap, effect: "Hand: A Cracker loses 2000 Power."}
  - {name: Rally, effect: "Hand: Your Crackers gain 500 Power."}
  - {name: Feast, effect: "Hand: Destroy a Cracker you control. Gain Energy Shards equal to its Cracking Value."}
  - {name: Whet, effect: "Hand: A Cracker gains 2 Cracking Value."}
  - {name: Heir, effect: "On Action: When played, choose a Cracker in your Dump. This card gains Power equal to its Power."}
  - {name: Mirror, effect: "Hand: Create a copy of a Cracker you control."}
  - {name: Hush, effect: "Continuous: All other Crackers lose their effects."}
  - {name: Still, effect: "Continuous: All other Crackers lose their effects.\nContinuous: This card has +500 Power."}
  - {name: Gag, effect: "Hand: A Cracker loses its effects."}
  - {name: Elite, effect: "Continuous: Your Crackers with 1500 or more Power have +1000 Power."}
  - {name: Crowd, effect: "Continuous: Your Crackers with 2500 or more Power have +1000 Power."}
  - {name: Swarm, effect: "Hand: Create three Mote tokens (Scale 0, Cracking 1, Power 1000)."}
  - {name: Raise, effect: "Hand: Put a Cracker from your Dump onto your field."}
  - {name: Altar, effect: "On Action: Sacrifice a Cracker: put a Cracker with Scale 2 or more from your Dump onto your field."}
  - {name: Greeter, effect: "On Action: Whenever another Cracker enters the field, gain 1 Energy Shard."}
  - {name: Usher, effect: "On Action: Whenever you play another Cracker, regain 1 Shield."}
  - {name: Lunger, effect: "On Action: When this card attacks, it gains 3000 Power for that battle."}
  - {name: Looter, power: 3000, effect: "On Action: After this card attacks, draw a card."}
  - {name: Trip, effect: "Hand Counter: When an enemy Cracker attacks, negate the attack."}
  - {name: Shove, effect: "Hand Counter: When an enemy Cracker attacks, return it to its owner's hand."}
  - {name: Flee, effect: "Hand Counter: When one of your Crackers is attacked, return it to your hand."}
  - {name: Ambush, effect: "Hand Counter: When an enemy Cracker attacks, create a Mote token (Scale 0, Cracking 1, Power 1000)."}
  - {name: Keeper, power: 4000, effect: "Counter: When an enemy Cracker attacks another of your Crackers, you may make this card the target instead."}
  - {name: Caller, power: 2000, effect: "On Action: When this card attacks, gain 1 Energy Shard."}
  - {name: Goad, effect: "Hand: A Cracker you control attacks an enemy Cracker."}
  - {name: Borrow, effect: "Hand: Take control of an enemy Cracker until the end of the turn."}
  - {name: Lease, effect: "Hand: Take control of an enemy Cracker until the end of your next turn."}
  - {name: Steal, effect: "Hand: Take control of an enemy Cracker."}
  - {name: Siren, effect: "On Action: When played, take control of an enemy Cracker while this card is on the field."}
  - {name: Filler, effect: "Counter: When your opponent plays a Cracker, create a Mote token (Scale 0, Cracking 1, Power 1000)."}
  - {name: Rewind, effect: "Hand: Take an extra turn after this one."}
  - {name: Martyr, effect: "Continuous: If another Cracker you control would be destroyed, sacrifice this card instead."}
  - {name: Saint, effect: "Continuous: If another Cracker you control would be destroyed, gain 1 Energy Shard instead."}
  - {name: Glutton, effect: "Continuous: If you would draw a card, draw two cards instead."}
  - {name: Deny, effect: "Hand Counter: When your opponent uses an effect, negate that effect."}
  - {name: Relay, effect: "On Action: When this card is destroyed or discarded, gain 1 Energy Shard."}
  - {name: Dump Hand, effect: "Hand: Discard your hand."}
  - {name: Drought, effect: "Hand: Each player draws a card."}
  - {name: Spring, effect: "On Action: When this card enters the field, destroy it.\nOn Action: When this card is destroyed, put it from your Dump onto your field."}

scenarios:
  - name: B1 there is no hand limit
    you: {hand: [Pup, Pup, Pup, Pup, Pup, Pup, Pup, Pup, Pup, Pup, Pup, Pup], deck: [Wall]}
    steps:
      - until: {turn: 5}
      - expect: {you: {hand: 13, dump: 0}}

  - name: B2 can't beats can, and must
    you: {hand: [Sprinter], field: [Zealot]}
    opponent: {field: [Curfew]}
    steps:
      - play: Sprinter
      - until: {stage: cracking}
      - refuse: {attack: [Sprinter, Curfew]}
      - refuse: {attack: [Zealot, Curfew]}
      - until: {turn: 4}
      - expect: {turn: 4}

  - name: B2 can't beats do
    you: {hand: [Quake], field: [Pup]}
    opponent: {field: [Anvil, Wall]}
    steps:
      - use: Quake
      - expect: {you: {field: []}, opponent: {field: [Anvil]}}

  - name: B2 an effect does as much as it can
    you: {hand: [Study], deck: [Pup, Wall]}
    steps:
      - use: Study
      - expect: {you: {hand: [Pup, Wall]}, ending: null}

  - name: B2 a chosen effect needs its cost and a target, but a trigger does not stop a play
    you: {hand: [Snipe, Sniper], field: [Drill]}
    steps:
      - refuse: {use: Drill}
      - refuse: {use: Snipe}
      - play: Sniper
      - expect: {you: {field: [Drill, Sniper]}}

  - name: B2 a card that can't be destroyed does not pay a cost of destroying
    you: {field: [Furnace, Anvil], hand: [Pup]}
    steps:
      - refuse: {use: Furnace}
      - play: Pup
      - use: Furnace
      - expect: {you: {field: [Furnace, Anvil], shards: 1}}

  - name: B2 a cost can make the room that the effect needs
    you: {field: [Altar, Pup, Wall, Moth], dump: [Giant]}
    steps:
      - use: Altar
      - choose: Pup
      - expect: {you: {field: [Altar, Wall, Moth, Giant]}}

  - name: B3 an effect finishes before what it triggered
    you: {hand: [Purge]}
    opponent: {field: [Mourner], hand: [Pup], deck: [Wall]}
    steps:
      - use: Purge
      - expect: {opponent: {hand: [Wall], dump: [Mourner, Pup]}}

  - name: B3 cards destroyed together see each other go
    you: {hand: [Quake], field: [Witness, Pup]}
    opponent: {field: [Witness]}
    steps:
      - use: Quake
      - expect: {you: {shards: 2}, opponent: {shards: 2}}

  - name: B3 the older card's trigger resolves first
    you: {field: [Reader, Burner], deck: [Pup]}
    opponent: {field: [Burner, Reader], deck: [Pup, Wall]}
    steps:
      - until: {stage: recharge}
      - expect: {you: {hand: [], dump: [Pup]}, opponent: {hand: [Pup]}}

  - name: B3 the turn player's trigger resolves first, though the other's card is older
    you: {field: [Thief]}
    opponent: {field: [Reader], deck: [Pup, Wall, Giant]}
    arrivals: [opponent, you]
    steps:
      - until: {stage: recharge}
      - expect: {opponent: {hand: [Pup]}}
      - until: {turn: 4, stage: recharge}
      - expect: {opponent: {hand: []}}

  - name: B3 and B4 a trigger's consequences come before the next trigger, whose "if" is checked then
    you: {field: [Reader, Miser, Echo], deck: [Pup], shields: 1}
    steps:
      - until: {stage: recharge}
      - expect: {you: {shards: 1, shields: 1}}

  - name: B4 a trigger is mandatory, works on either turn, and only from the field
    you: {hand: [Witness, Snipe], dump: [Witness]}
    opponent: {field: [Witness, Pup]}
    steps:
      - use: Snipe
      - choose: Pup
      - expect: {you: {shards: 0}, opponent: {shards: 1}}

  - name: B4 a waiting trigger resolves though its card has left
    you: {field: [Reaper, Reader], deck: [Pup]}
    steps:
      - until: {stage: recharge}
      - expect: {you: {hand: [Pup], dump: [Reader]}}

  - name: B4 a card changes its own cost from the hand, but gives no bonus from there
    you: {hand: [Bargain, Bargain, Banner]}
    steps:
      - play: Bargain
      - refuse: {play: Bargain}
      - expect: {stats: {Bargain: {power: 1000}}}

  - name: B4 a card hears of its own discarding
    you: {hand: [Dump Hand, Relay]}
    steps:
      - use: Dump Hand
      - expect: {you: {shards: 1}}

  - name: B4 declining does not use up once per turn
    you: {field: [Scribe], hand: [Pup, Stray, Moth], deck: [Wall, Wall]}
    steps:
      - play: Pup
      - choose: false
      - play: Stray
      - choose: true
      - play: Moth
      - expect: {you: {hand: [Wall]}}

  - name: B4 once per turn counts per copy, and is reset by leaving the field and by a new turn
    you: {field: [Well, Well], hand: [Recall]}
    steps:
      - use: Well
      - use: Well
      - refuse: {use: Well}
      - use: Recall
      - choose: Well
      - play: Well
      - use: Well
      - expect: {you: {shards: 3}}
      - until: {turn: 5}
      - use: Well

  - name: B4 once per game is not reset by leaving the field
    you: {field: [Relic], hand: [Recall]}
    steps:
      - use: Relic
      - use: Recall
      - play: Relic
      - refuse: {use: Relic}
      - until: {turn: 5}
      - refuse: {use: Relic}

  - name: B5 the newest "is" wins, and additions come after it
    you: {field: [Pup, Banner], hand: [Swell, Shrink]}
    steps:
      - use: Swell
      - choose: Pup
      - expect: {stats: {Pup: {power: 4500}}}
      - use: Shrink
      - choose: Pup
      - expect: {stats: {Pup: {power: 600}}}

  - name: B5 the floor of 0 applies to the sum, and there is no ceiling
    you: {field: [Pup], hand: [Sap, Boost, Boost]}
    steps:
      - use: Sap
      - expect: {stats: {Pup: {power: 0}}}
      - use: Boost
      - use: Boost
      - expect: {stats: {Pup: {power: 17000}}}

  - name: B5 a bonus lasts, reaches only the cards that were there, and is forgotten off the field
    you: {field: [Pup], hand: [Rally, Stray, Recall]}
    steps:
      - use: Rally
      - play: Stray
      - until: {turn: 5}
      - expect: {stats: {Pup: {power: 1500}, Stray: {power: 1000}}}
      - use: Recall
      - choose: Pup
      - play: Pup
      - expect: {stats: {Pup: {power: 1000}}}

  - name: B5 an effect reads a card as it last was
    you: {field: [Pup], hand: [Whet, Feast]}
    steps:
      - use: Whet
      - use: Feast
      - expect: {you: {shards: 3}}

  - name: B5 a card chosen in the Dump has forgotten its bonus
    you: {field: [Pup], hand: [Boost, Quake, Heir]}
    steps:
      - use: Boost
      - use: Quake
      - play: Heir
      - choose: Pup
      - expect: {stats: {Heir: {power: 2000}}}

  - name: B5 a copy takes printed values
    you: {field: [Wall], hand: [Boost, Mirror]}
    steps:
      - use: Boost
      - use: Mirror
      - expect: {stats: {"Wall #1": {power: 12000}, "Wall #2": {power: 3000}}}

  - name: B5 of two cards that take away each other's effects, the older wins
    you: {field: [Pup, Banner, Hush], hand: [Still]}
    steps:
      - play: Still
      - expect: {stats: {Pup: {power: 1000}, Still: {power: 1000}}}

  - name: B5 an effect's "loses its effects" beats an older Continuous one
    you: {field: [Pup, Banner, Hush], hand: [Gag]}
    steps:
      - use: Gag
      - choose: Hush
      - expect: {stats: {Pup: {power: 1500}}}

  - name: B5 a bonus that depends on a stat counts plain bonuses, but not others like itself
    you: {field: [Pup, Banner, Elite, Crowd]}
    steps:
      - expect: {stats: {Pup: {power: 2500}, Banner: {power: 1000}}}

  - name: B5 a borrowed card goes back, and cannot attack for its borrower
    you: {hand: [Borrow]}
    opponent: {field: [Wall]}
    steps:
      - use: Borrow
      - until: {stage: cracking}
      - refuse: {attack: [Wall, player]}
      - until: {turn: 4, stage: cracking}
      - attack: [Wall, player]
      - expect: {opponent: {field: [Wall]}, you: {shields: 3}}

  - name: B5 a borrowed card with no room to return goes to the Dump, and is not destroyed
    you: {hand: [Borrow, Pup]}
    opponent: {field: [Mourner, Filler, Stray, Moth], deck: [Wall]}
    steps:
      - use: Borrow
      - choose: Mourner
      - play: Pup
      - counter: Filler
      - until: {stage: recharge}
      - expect: {you: {field: [Pup]}, opponent: {field: 4, dump: [Mourner], hand: []}}

  - name: B5 a card held while another is on the field goes back when that leaves
    you: {hand: [Siren, Recall]}
    opponent: {field: [Wall]}
    steps:
      - play: Siren
      - until: {turn: 5}
      - expect: {you: {field: [Siren, Wall]}}
      - use: Recall
      - choose: Siren
      - expect: {you: {field: []}, opponent: {field: [Wall]}}

  - name: B5 a card borrowed back stays with its first controller when both loans have ended
    you: {hand: [Lease]}
    opponent: {field: [Wall], hand: [Lease]}
    steps:
      - use: Lease
      - until: {turn: 4}
      - use: Lease
      - until: {turn: 7}
      - expect: {opponent: {field: [Wall]}}

  - name: B5 taking a card for good ends its loan
    you: {hand: [Lease, Steal]}
    opponent: {field: [Wall], hand: [Steal]}
    steps:
      - use: Lease
      - until: {turn: 4}
      - use: Steal
      - until: {turn: 5}
      - use: Steal
      - until: {turn: 7}
      - expect: {you: {field: [Wall]}}

  - name: B6 tokens need zones, are summoning sick, trigger "destroyed" and vanish
    you: {field: [Witness, Pup], hand: [Swarm, Recall, Feast]}
    steps:
      - use: Swarm
      - expect: {you: {field: [Witness, Pup, Mote, Mote]}}
      - until: {stage: cracking}
      - refuse: {attack: [Mote, player]}
      - use: Recall
      - choose: Mote
      - use: Feast
      - choose: Mote
      - expect: {you: {field: [Witness, Pup], hand: [], dump: [Swarm, Recall, Feast], shards: 2}}

  - name: B6 creating and putting are entering, but not playing
    you: {field: [Greeter, Usher], hand: [Raise, Swarm], dump: [Sniper], shields: 1}
    opponent: {field: [Pup]}
    steps:
      - use: Raise
      - choose: Sniper
      - use: Swarm
      - expect: {you: {shards: 2, shields: 1}, opponent: {field: [Pup]}}

  - name: B7 one attack a turn, and none on the turn of arrival, though a new card can be attacked
    you: {field: [Wall], hand: [Pup]}
    opponent: {field: [Giant, Moth, Stray]}
    steps:
      - play: Pup
      - until: {stage: cracking}
      - refuse: {attack: [Pup, Moth]}
      - attack: [Wall, Moth]
      - refuse: {attack: [Wall, Stray]}
      - until: {turn: 4, stage: cracking}
      - attack: [Giant, Pup]
      - expect: {you: {field: [Wall]}}

  - name: B7 "attacks" comes before the fight, and "after it attacks" follows it
    stage: cracking
    you: {field: [Lunger, Looter], deck: [Pup]}
    opponent: {field: [Wall, Moth]}
    steps:
      - attack: [Lunger, Wall]
      - attack: [Looter, Moth]
      - expect: {you: {hand: [Pup]}, opponent: {field: []}, stats: {Lunger: {power: 1000}}}

  - name: B7 a negated attack is spent, has no aftermath, and gets no more Counters
    stage: cracking
    you: {field: [Looter], deck: [Pup]}
    opponent: {hand: [Trip, Shove]}
    steps:
      - attack: [Looter, player]
      - counter: Trip
      - refuse: {attack: [Looter, player]}
      - expect: {you: {hand: []}, opponent: {shields: 4, hand: [Shove]}}

  - name: B7 an attack ends when its attacker leaves
    stage: cracking
    you: {field: [Wall]}
    opponent: {hand: [Trip, Shove]}
    steps:
      - attack: [Wall, player]
      - counter: Shove
      - expect: {you: {hand: [Wall]}, opponent: {shields: 4, hand: [Trip]}}

  - name: B7 an attack ends, spent, when its target leaves
    stage: cracking
    you: {field: [Wall]}
    opponent: {field: [Pup], hand: [Flee]}
    steps:
      - attack: [Wall, Pup]
      - counter: Flee
      - refuse: {attack: [Wall, player]}
      - expect: {opponent: {shields: 4, hand: [Pup]}}

  - name: B7 a direct attack goes on if a defender appears
    stage: cracking
    you: {field: [Wall]}
    opponent: {hand: [Ambush]}
    steps:
      - attack: [Wall, player]
      - counter: Ambush
      - expect: {opponent: {shields: 3, field: [Mote]}}

  - name: B7 a redirected attack is not declared again
    stage: cracking
    you: {field: [Caller]}
    opponent: {field: [Pup, Keeper]}
    steps:
      - attack: [Caller, Pup]
      - counter: Keeper
      - expect: {you: {shards: 1, dump: [Caller]}, opponent: {field: [Pup, Keeper]}}

  - name: B7 an attack made by an effect does not spend the card's own
    you: {field: [Wall], hand: [Goad]}
    opponent: {field: [Pup]}
    steps:
      - use: Goad
      - until: {stage: cracking}
      - attack: [Wall, player]
      - expect: {opponent: {dump: [Pup], shields: 3}}

  - name: B7 the stage cannot end while a "must attack" can be obeyed
    stage: cracking
    you: {field: [Zealot]}
    opponent: {field: [Wall]}
    steps:
      - refuse: end
      - attack: [Zealot, Wall]
      - end

  - name: B8 an empty deck draws nothing
    steps:
      - until: {turn: 6}
      - expect: {ending: null, you: {hand: 0}}

  - name: B8 with empty_deck lose, the last card is safe and the next draw loses
    rules: {empty_deck: lose}
    opponent: {deck: [Pup]}
    steps:
      - until: {turn: 4}
      - expect: {ending: null}
      - until: {turn: 5}
      - expect: {ending: win, winner: opponent}

  - name: B9 both losing in one sentence is a draw
    rules: {empty_deck: lose}
    you: {hand: [Drought]}
    steps:
      - use: Drought
      - expect: {ending: draw, winner: null}

  - name: B9 turn 100 is played, and then the game is stalled
    turn: 99
    steps:
      - until: {turn: 100, stage: cracking}
      - expect: {ending: null}
      - until: {turn: 101}
      - expect: {ending: stalled, winner: null, turn: 100}

  - name: B9 turn_limit
    rules: {turn_limit: 4}
    steps:
      - until: {turn: 9}
      - expect: {ending: stalled, turn: 4}

  - name: B9 triggers without end are a loop
    rules: {effect_limit: 50}
    you: {hand: [Spring]}
    steps:
      - play: Spring
      - expect: {ending: loop, winner: null}

  - name: B9 an extra turn is the opponent skipping one
    you: {hand: [Rewind], deck: [Pup]}
    opponent: {deck: [Pup], shields: 1}
    steps:
      - use: Rewind
      - until: {turn: 4}
      - expect: {turn: 5, you: {hand: [Pup]}, opponent: {hand: [], shields: 1}}

  - name: B10 a replaced event does not happen, and the oldest replacement applies
    you: {hand: [Snipe]}
    opponent: {field: [Mourner, Martyr, Saint], deck: [Pup]}
    steps:
      - use: Snipe
      - choose: Mourner
      - expect: {opponent: {field: [Mourner, Saint], dump: [Martyr], hand: [], shards: 0}}

  - name: B10 a replacement applies once to an event
    opponent: {field: [Glutton], deck: [Pup, Pup, Pup, Pup, Pup]}
    steps:
      - until: {turn: 4}
      - expect: {opponent: {hand: 2}}

  - name: B10 what a replacement does in an event's place is not replaced again
    opponent: {field: [Glutton, Glutton], deck: [Pup, Pup, Pup, Pup, Pup]}
    steps:
      - until: {turn: 4}
      - expect: {opponent: {hand: 2}}

  - name: B10 targets are chosen before an effect can be answered
    you: {hand: [Snipe]}
    opponent: {field: [Pup, Wall], hand: [Deny]}
    steps:
      - use: Snipe
      - refuse: {counter: Deny}
      - choose: Wall
      - counter: Deny
      - expect: {you: {dump: [Snipe]}, opponent: {field: [Pup, Wall]}}
