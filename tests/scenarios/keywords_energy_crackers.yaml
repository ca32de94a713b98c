# A set's own keywords: each kind, and giving, losing, counting and finding them. Model-written.
game: energy_crackers
cards:
  - {name: "Keyword: Nitro N", effect: "On Action: When this card attacks, it gets +N Power this turn."}
  - {name: "Keyword: Martyr ...", effect: "On Action: When this card is sacrificed, ..."}
  - {name: "Keyword: Alone ...", effect: "Continuous: While this is your only Cracker, ..."}
  - {name: "Keyword: scavenge N", effect: send the top N cards of your Deck to the Dump}
  - {name: "Keyword: yoink ...", effect: "return ... to its owner's hand"}
  - {name: "Keyword: GY", effect: Dump}
  - {name: "Keyword: Cursed"}
  - {name: "Keyword: Swift", effect: This card can attack the turn it is played.}
  - {name: "Keyword: Turbo", effect: "Swift, Nitro 500"}
  - {name: "Keyword: Dug In N", effect: "During your opponent's turn, this card has +N Power."}
  - {name: "Keyword: Pack", effect: This card gets +500 Power for each other Cracker you control.}
  - {name: "Keyword: Flying", effect: This card can't be attacked by Crackers without Flying.}
  - {name: "Keyword: Bubble", effect: "If this card would be destroyed, it loses Bubble instead."}
  - {name: Pup, classifications: Beast}
  - {name: Wall, power: 2000}
  - {name: Van, classifications: Vehicle, effect: Nitro 1500}
  - {name: Cart, classifications: Vehicle}
  - {name: Garage, effect: "Continuous: Your Vehicles have Nitro 500."}
  - {name: Racer, effect: Turbo}
  - {name: Hare, effect: Swift.}
  - {name: Tar, effect: "Continuous: Enemy Crackers lose Nitro and Swift."}
  - {name: Clamp, effect: "Continuous: Enemy Crackers lose Turbo."}
  - {name: Fog, effect: "Hand: A Cracker loses all keywords this turn."}
  - {name: Boost, effect: "Hand: A Cracker you control gains Swift and Nitro 2000 this turn."}
  - {name: Scout, effect: "Hand: Search your Deck for a card with Nitro and add it to your hand."}
  - {name: Tally, effect: "Hand: Gain 1 Shard for each Cursed card in your GY."}
  - {name: Imp, effect: Cursed}
  - {name: Acolyte, effect: "Martyr: Gain 1 Shard. Draw a card."}
  - {name: Altar, effect: "Hand: Sacrifice a Cracker."}
  - {name: Hermit, effect: "Alone - This card gets +500 Power. This card gets +1 Cracking Value."}
  - {name: Rake, effect: "Hand: Scavenge 2."}
  - {name: Plague, effect: "Hand: Your opponent scavenges 1."}
  - {name: Hook, effect: "Hand: Yoink an enemy Cracker with 1000 or less Power, then draw a card."}
  - {name: Trench, effect: "Continuous: Your other Crackers have Dug In 1000."}
  - {name: Howl, effect: "Hand: An enemy Cracker gains Pack."}
  - {name: Kite, effect: Flying}
  - {name: Clam, effect: Bubble}
  - {name: Bolt, effect: "Hand: Destroy an enemy Cracker."}
  - {name: Factory, effect: "Hand: Create a Drone token (Cracking Value 1, Power 500) with Turbo."}
  - {name: Kin, effect: "Hand: Destroy all enemy Crackers that share a Classification with a Cracker you control."}
  - {name: Hex, effect: "Continuous: All Crackers have Cursed."}
  - {name: Spiker, effect: "Spikes 500 (When this card is attacked, the attacker gets -500 Power this turn.)"}
  - {name: Soup, effect: "Leftovers 1 (You can play this card from your Dump by paying 1 Energy. If you do, remove it from the game when it leaves the field.)"}
  - {name: Stew, scale: 3, effect: Leftovers 0}
  - {name: Bounce, effect: "Hand: Return a Cracker to its owner's hand."}
  - {name: Urchin, effect: Spikes 1500}

scenarios:
  - name: an ability has its number
    stage: cracking
    you: {field: [Van]}
    opponent: {field: [Wall]}
    steps: [attack: [Van, Wall], expect: {opponent: {dump: [Wall]}, stats: {Van: {power: 2500}}}]

  - name: a keyword that is given adds to one that is printed
    stage: cracking
    you: {field: [Van, Cart, Pup, Garage]}
    steps:
      - attack: [Van, player]
      - attack: [Cart, player]
      - attack: [Pup, player]
      - expect: {stats: {Van: {power: 3000}, Cart: {power: 1500}, Pup: {power: 1000}}}

  - name: a lost keyword does nothing, printed or given
    you: {field: [Van, Cart, Garage], hand: [Hare]}
    opponent: {field: [Tar]}
    steps:
      - play: Hare
      - end
      - refuse: {attack: [Hare, Tar]}
      - attack: [Van, Tar]
      - expect: {you: {dump: [Van]}, opponent: {dump: [Tar]}}

  - name: a keyword made of others has them all
    you: {hand: [Racer]}
    steps: [play: Racer, end, attack: [Racer, player], expect: {stats: {Racer: {power: 1500}}}]

  - name: and takes them with it
    you: {hand: [Racer]}
    opponent: {field: [Clamp]}
    steps: [play: Racer, end, refuse: {attack: [Racer, Clamp]}]

  - name: aimed at losing all keywords
    you: {field: [Wall], hand: [Fog]}
    opponent: {field: [Kite]}
    steps: [use: Fog, choose: Kite, end, attack: [Wall, Kite], expect: {opponent: {dump: [Kite]}}]

  - name: keywords are given for a turn
    you: {hand: [Pup, Boost]}
    steps:
      - play: Pup
      - use: Boost
      - end
      - attack: [Pup, player]
      - expect: {stats: {Pup: {power: 3000}}}
      - until: {turn: 5, stage: cracking}
      - attack: [Pup, player]
      - expect: {stats: {Pup: {power: 1000}}}

  - name: a search finds a keyword, whatever its number
    you: {hand: [Scout], deck: [Pup, Van, Cart]}
    steps: [use: Scout, expect: {you: {hand: [Van]}}]

  - name: a tag is counted, in a zone that has the designer's name
    you: {hand: [Tally], dump: [Imp, Pup, Imp]}
    steps: [use: Tally, expect: {you: {shards: 2}}]

  - name: a label's trigger has all of its text
    you: {field: [Acolyte], hand: [Altar], deck: [Pup]}
    steps: [use: Altar, expect: {you: {shards: 1, hand: [Pup]}}]

  - name: and so has a label's condition
    you: {field: [Hermit], hand: [Pup]}
    steps:
      - expect: {stats: {Hermit: {power: 1500, cracking: 2}}}
      - play: Pup
      - expect: {stats: {Hermit: {power: 1000, cracking: 1}}}

  - name: an action is done by whoever is told to
    you: {hand: [Rake, Plague], deck: [Pup, Pup, Pup]}
    opponent: {deck: [Wall, Wall]}
    steps: [use: Rake, use: Plague, expect: {you: {deck: 1}, opponent: {dump: [Wall], deck: 1}}]

  - name: an action takes cards
    you: {hand: [Hook], deck: [Cart]}
    opponent: {field: [Wall, Pup]}
    steps: [use: Hook, expect: {you: {hand: [Cart]}, opponent: {hand: [Pup]}}]

  - name: a keyword that is given keeps its condition
    you: {field: [Pup, Trench]}
    steps:
      - expect: {stats: {Pup: {power: 1000}}}
      - until: {turn: 4}
      - expect: {stats: {Pup: {power: 2000}, Trench: {power: 1000}}}

  - name: and is read as the card's that has it, from then on
    you: {hand: [Howl], field: [Cart, Van, Imp]}
    opponent: {field: [Pup], hand: [Wall]}
    steps:
      - use: Howl
      - expect: {stats: {Pup: {power: 1000}}}
      - until: {turn: 4}
      - play: Wall
      - expect: {stats: {Pup: {power: 1500}}}

  - name: a definition may speak of cards that have the keyword
    stage: cracking
    you: {field: [Wall, Kite]}
    opponent: {field: [Kite]}
    steps: [refuse: {attack: [Wall, Kite]}, attack: [Kite, Kite], expect: {opponent: {dump: [Kite]}}]

  - name: and may use the keyword up
    you: {hand: [Bolt, Bolt]}
    opponent: {field: [Clam]}
    steps: [use: Bolt, expect: {opponent: {field: [Clam]}}, use: Bolt, expect: {opponent: {dump: [Clam]}}]

  - name: a token has keywords
    you: {hand: [Factory]}
    steps: [use: Factory, end, attack: [Drone, player], expect: {stats: {Drone: {power: 1000}}}]

  - name: a keyword is no Classification
    you: {field: [Hex], hand: [Kin]}
    opponent: {field: [Wall]}
    steps: [use: Kin, expect: {opponent: {field: [Wall]}}]

  - name: a reminder defines a keyword for any number
    stage: cracking
    you: {field: [Wall]}
    opponent: {field: [Urchin]}
    steps: [attack: [Wall, Urchin], expect: {you: {dump: [Wall]}}]

  - name: a keyword can work from the Dump, at its own price
    you: {dump: [Soup, Stew], hand: [Bounce]}
    steps:
      - refuse: {use: Soup}
      - use: Stew
      - expect: {you: {field: [Stew]}}
      - use: Bounce
      - expect: {you: {removed: [Stew], hand: []}}
