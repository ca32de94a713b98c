# Taking a card from the other hand.
game: energy_crackers
cards:
  - {name: Pup}
  - {name: Pickpocket, effect: "Hand: Steal a random card from your opponent's hand."}
  - {name: Fence, effect: "Hand: Take 2 random cards from your opponent's hand. If you do, gain 1 Shard."}
  - {name: Bolt, effect: "Hand: Destroy a Cracker you control."}
scenarios:
  - name: a stolen card is the thief's to play, and goes to its owner's Dump
    you: {hand: [Pickpocket, Bolt]}
    opponent: {hand: [Pup]}
    steps:
      - use: Pickpocket
      - expect: {you: {hand: [Bolt, Pup]}, opponent: {hand: 0}}
      - play: Pup
      - use: Bolt
      - expect: {you: {field: 0, dump: [Pickpocket, Bolt]}, opponent: {dump: [Pup]}}
  - name: as many are stolen as there are, which is not doing it in full
    you: {hand: [Fence]}
    opponent: {hand: [Pup]}
    steps: [use: Fence, expect: {you: {hand: [Pup], shards: 0}}]
  - name: both are stolen
    you: {hand: [Fence]}
    opponent: {hand: [Pup, Pup]}
    steps: [use: Fence, expect: {you: {hand: [Pup, Pup], shards: 1}}]
  - name: an empty hand gives nothing
    you: {hand: [Fence]}
    steps: [use: Fence, expect: {you: {hand: 0, shards: 0}}]
