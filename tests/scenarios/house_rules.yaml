# Text that both players hold with no card. Model-written.
game: energy_crackers
cards:
  - {name: "Keyword: Nitro N", effect: "On Action: When this card attacks, it gets +N Power this turn."}
  - {name: Pup}
  - {name: Ox, scale: 1, classifications: Beast}
  - {name: Stone, effect: "Continuous: This card is unaffected by your opponent's effects."}
  - {name: Hush, effect: "Counter: When your opponent uses an effect, negate it."}
  - {name: Bolt, effect: "Hand: Destroy a Cracker."}

scenarios:
  - name: a hand limit, for each player on their own turn
    rules: {house: ["At the end of your turn, discard down to 1 card."]}
    you: {hand: [Pup, Pup, Pup]}
    opponent: {hand: [Ox, Ox]}
    steps:
      - until: {turn: 4}
      - expect: {you: {hand: 1}, opponent: {hand: 2}}
      - until: {turn: 5}
      - expect: {opponent: {hand: 1}}

  - name: income is no effect for a Counter to answer
    rules: {house: ["At the start of your turn, gain 1 Shard."]}
    you: {field: [Hush]}
    steps: [until: {turn: 4}, expect: {you: {shards: 0}, opponent: {shards: 1}}]

  - name: the first card is cheaper, once
    rules: {house: [The first Cracker you play each turn costs 1 less]}
    you: {hand: [Ox, Ox]}
    steps: [play: Ox, refuse: {play: Ox}]

  - name: a discount for all is not given twice
    rules: {house: [Beasts cost 1 more.]}
    you: {hand: [Ox], shards: 2}
    steps: [play: Ox, expect: {you: {shards: 0}}]

  - name: a player's discount turns on that player's condition
    rules: {house: [Beasts cost 1 less while you control no Crackers.]}
    you: {hand: [Ox], field: [Pup]}
    steps: [refuse: {play: Ox}]

  - name: a bonus for all counts once, on either turn, and reaches what effects cannot
    rules: {house: [All Crackers get +500 Power.]}
    you: {field: [Pup]}
    opponent: {field: [Stone]}
    steps:
      - expect: {stats: {Pup: {power: 1500}, Stone: {power: 1500}}}
      - until: {turn: 4}
      - expect: {stats: {Pup: {power: 1500}, Stone: {power: 1500}}}

  - name: a trigger that names no side happens once
    rules: {house: ["Whenever a Cracker is destroyed, its owner draws a card."]}
    you: {hand: [Bolt]}
    opponent: {field: [Pup], deck: [Ox, Ox]}
    steps: [use: Bolt, expect: {opponent: {hand: [Ox]}}]

  - name: one that speaks to you is for each player
    rules: {house: ["Whenever a Cracker is destroyed, draw a card."]}
    you: {hand: [Bolt], deck: [Ox, Ox]}
    opponent: {field: [Pup], deck: [Ox, Ox]}
    steps: [use: Bolt, expect: {you: {hand: [Ox]}, opponent: {hand: [Ox]}}]

  - name: another way to win
    rules: {house: ["If you control 2 Crackers, you win the game."]}
    you: {field: [Pup], hand: [Pup]}
    steps: [play: Pup, expect: {winner: you}]

  - name: a rule can replace what would happen
    rules: {house: ["If a Cracker would be destroyed, return it to its owner's hand instead."]}
    you: {hand: [Bolt]}
    opponent: {field: [Pup]}
    steps: [use: Bolt, expect: {opponent: {hand: [Pup]}}]

  - name: a rule can be used by choice
    rules: {house: ["Once per turn, you may discard a card to gain 1 Shard."]}
    you: {hand: [Pup, Pup]}
    steps: [use: House rule 1, expect: {you: {shards: 1}}, refuse: {use: House rule 1}]

  - name: a rule can give the set's keywords
    rules: {house: [All Beasts have Nitro 500.]}
    stage: cracking
    you: {field: [Ox]}
    steps: [attack: [Ox, player], expect: {stats: {Ox: {power: 1500}}}]

  - name: the second player, on their first turn alone
    rules: {house: [The second player gains 2 Shards on their first turn.]}
    turn: 1
    steps:
      - until: {turn: 2}
      - expect: {you: {shards: 0}, opponent: {shards: 2}}
      - until: {turn: 3}
      - expect: {you: {shards: 0}}
      - until: {turn: 4}
      - expect: {opponent: {shards: 0}}
