game: energy_crackers
cards:
  - {name: Pup}
  - {name: Stray}
  - {name: Greeter, effect: "On Action: When a Cracker enters your field, gain 1 Shard."}
  - {name: Lookout, effect: "On Action: When a Cracker enters your opponent's field, gain 1 Shard."}
  - {name: Keeper, effect: "On Action: When a card is sent to your Dump, gain 1 Shard."}
  - {name: Sieve, effect: "On Action: When a card is sent from your Deck to the Dump, gain 1 Shard."}
  - {name: Digger, effect: "Hand: Discard this card. Send the top card of your Deck to your Dump."}

scenarios:
  - name: your field is yours alone
    you: {field: [Greeter], hand: [Pup]}
    opponent: {field: [Greeter]}
    steps:
      - play: Pup
      - expect: {you: {shards: 1}, opponent: {shards: 0}}

  - name: your opponent's field is theirs alone
    you: {field: [Lookout], hand: [Pup]}
    opponent: {field: [Lookout]}
    steps:
      - play: Pup
      - expect: {you: {shards: 0}, opponent: {shards: 1}}

  - name: your Dump and your Deck are yours alone
    you: {field: [Keeper, Sieve], hand: [Digger], deck: [Stray]}
    opponent: {field: [Keeper, Sieve]}
    steps:
      - use: Digger
      - expect: {you: {shards: 3}, opponent: {shards: 0}}
