# When an ability happens: triggers, conditions, limits and costs.
game: energy_crackers
cards:
  - {name: Pup, classifications: Beast}
  - {name: Fern, classifications: Plant}
  - {name: Moth, power: 500}
  - {name: Ram, cracking: 3, power: 3000}
  - {name: Bolt, effect: "Hand: Destroy a Cracker."}
  - {name: Greeter, effect: "On Action: When played, gain 1 Shard."}
  - {name: Caller, effect: "On Action: When played, put a Cracker from your Dump onto your field."}
  - {name: Doorman, effect: "On Action: Whenever another Cracker enters your field, gain 1 Shard."}
  - {name: Tamer, effect: "On Action: Whenever you play a Beast, draw a card, then discard a card."}
  - {name: Raider, effect: "On Action: When this card attacks, destroy a Plant, then gain 1 Shard."}
  - {name: Mourner, effect: "On Action: Whenever another Cracker you control is destroyed, gain 1 Shard."}
  - {name: Priest, effect: "On Action: Whenever one or more enemy Crackers are destroyed, gain 1 Shard."}
  - {name: Quake, effect: "Hand: Destroy all enemy Crackers."}
  - {name: Miner, cracking: 3, effect: "On Action: Whenever this card breaks a Shield, draw a card."}
  - {name: Digger, cracking: 3, effect: "On Action: Whenever this card breaks one or more Shields, draw a card."}
  - {name: Wince, effect: "Counter: When you lose a Shield, draw a card."}
  - {name: Volley, effect: "Hand: Break 3 Shields."}
  - {name: Brawler, effect: "On Action: When this card attacks or is attacked, it gets +2500 Power for that battle."}
  - {name: Coach, effect: "On Action: When a Beast you control attacks or is attacked, it gets +2500 Power this turn."}
  - {name: Scout, effect: "On Action: After this card attacks, return it to your hand."}
  - {name: Dawn, effect: "On Action: At the start of your turn, gain 1 Shard."}
  - {name: Clock, effect: "Continuous: At the end of each turn, that player mills a card."}
  - {name: Scholar, effect: "Continuous: During your Charge Stage, draw an additional card."}
  - {name: Early, effect: "On Action: The first time you play a Beast each turn, gain 1 Shard."}
  - {name: Second, effect: "On Action: When you play your second Cracker each turn, gain 1 Shard."}
  - {name: Hermit, effect: "Continuous: As soon as you control no other Crackers, gain 1 Shard."}
  - {name: Idler, effect: "On Action: At the end of your turn, if this card didn't attack, draw a card."}
  - {name: Pauper, effect: "On Action: When played, if you have fewer cards in your hand than your opponent, gain 1 Shard."}
  - {name: Brink, effect: "On Action: When played, if you have 2 or fewer Shields and control a Beast or a Plant, gain 1 Shard."}
  - {name: Vulture, summon: A Cracker was destroyed this turn., scale: 5}
  - {name: Idol, summon: Sacrifice a Beast and a Plant., scale: 5}
  - {name: Swap, summon: Return a Beast to your hand., scale: 5}
  - {name: Either, summon: Sacrifice a Beast or discard 2 cards., scale: 5}
  - {name: Drill, effect: "On Action: Once per turn, pay 1 Shard: draw a card."}
  - {name: Relic, effect: "On Action: Once per game, gain 1 Shard."}
  - {name: Altar, effect: "On Action: Sacrifice another Cracker to gain 2 Shards."}
  - {name: Trader, effect: "On Action: Discard 2 cards: gain 1 Shard."}
  - {name: Omen, effect: "Hand: Whenever you play a Beast this turn, gain 1 Shard."}
  - {name: Curse, effect: "Hand: Choose an enemy Cracker. At the end of your opponent's next turn, destroy it."}
  - {name: Veteran, summon: One of your Beasts attacked last turn., scale: 5}

scenarios:
  - name: last turn, of your own attacks, is your last turn
    stage: cracking
    you: {hand: [Veteran, Veteran], field: [Pup]}
    steps: [attack: [Pup, player], until: {turn: 5}, summon: Veteran, until: {turn: 7}, refuse: {summon: Veteran}]

  - name: being put onto the field is entering it, but not being played
    you: {hand: [Caller], field: [Doorman], dump: [Greeter]}
    steps: [play: Caller, expect: {you: {field: [Doorman, Caller, Greeter], shards: 2}}]

  - name: an order after the trigger's comma is its effect, not a second trigger
    you: {hand: [Pup, Fern], field: [Tamer], deck: [Moth, Ram]}
    steps:
      - play: Fern
      - expect: {you: {deck: 2}}
      - play: Pup
      - expect: {you: {deck: [Ram], dump: [Moth], hand: 0}}

  - name: and so it is after a card's own trigger
    stage: cracking
    you: {field: [Raider]}
    opponent: {field: [Moth, Fern]}
    steps: [attack: [Raider, Moth], expect: {you: {shards: 1}, opponent: {field: []}}]

  - name: another Cracker you control is not an enemy's, nor this one
    you: {hand: [Bolt, Bolt, Bolt], field: [Mourner, Pup]}
    opponent: {field: [Moth]}
    steps:
      - use: Bolt
      - choose: Moth
      - expect: {you: {shards: 0}}
      - use: Bolt
      - choose: Pup
      - use: Bolt
      - expect: {you: {shards: 1, field: []}}

  - name: one or more cards trigger once
    you: {hand: [Quake], field: [Priest]}
    opponent: {field: [Pup, Moth]}
    steps: [use: Quake, expect: {you: {shards: 1}}]

  - name: a Shield triggers once for each
    stage: cracking
    you: {field: [Miner], deck: [Pup, Pup, Pup, Pup]}
    steps: [attack: [Miner, player], expect: {you: {hand: 3}}]

  - name: one or more Shields trigger once
    stage: cracking
    you: {field: [Digger], deck: [Pup, Pup, Pup, Pup]}
    steps: [attack: [Digger, player], expect: {you: {hand: 1}}]

  - name: a Counter answers once, however many Shields go
    you: {hand: [Volley]}
    opponent: {field: [Wince], deck: [Pup, Pup, Pup]}
    steps: [use: Volley, counter: Wince, expect: {opponent: {shields: 1, hand: 1}}]

  - name: after attacks or is attacked, it is this card when defending too
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Brawler]}
    steps:
      - attack: [Ram, Brawler]
      - expect: {you: {dump: [Ram]}, stats: {Brawler: {power: 1000}}}

  - name: and it is your Beast, on either side of the attack
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Coach, Pup]}
    steps:
      - attack: [Ram, Pup]
      - expect: {you: {dump: [Ram]}, stats: {Pup: {power: 3500}}}

  - name: after it attacks follows the hit
    stage: cracking
    you: {field: [Scout]}
    steps: [attack: [Scout, player], expect: {you: {hand: [Scout]}, opponent: {shields: 3}}]

  - name: your turn is not the opponent's
    you: {field: [Dawn]}
    steps:
      - until: {turn: 4}
      - expect: {you: {shards: 0}}
      - until: {turn: 5}
      - expect: {you: {shards: 1}}

  - name: each turn is both, and that player is whose turn it is
    you: {field: [Clock], deck: [Pup, Pup, Pup]}
    opponent: {deck: [Moth, Moth, Moth]}
    steps:
      - until: {turn: 4}
      - expect: {you: {dump: 1}, opponent: {dump: 0}}
      - until: {turn: 5}
      - expect: {you: {dump: 1}, opponent: {dump: 1}}

  - name: during your Charge Stage happens once in it
    you: {field: [Scholar], deck: [Pup, Pup, Pup]}
    steps: [until: {turn: 5}, expect: {you: {hand: 2}}]

  - name: the first time each turn
    you: {hand: [Fern, Pup, Pup], field: [Early]}
    steps: [play: Fern, play: Pup, expect: {you: {shards: 1}}, play: Pup, expect: {you: {shards: 1}}]

  - name: the second time each turn
    you: {hand: [Pup, Pup, Pup], field: [Second]}
    steps: [play: Pup, expect: {you: {shards: 0}}, play: Pup, play: Pup, expect: {you: {shards: 1}}]

  - name: as soon as fires on arrival, and again only after being false
    you: {hand: [Hermit, Pup, Bolt]}
    steps:
      - play: Hermit
      - play: Pup
      - expect: {you: {shards: 1}}
      - use: Bolt
      - choose: Pup
      - expect: {you: {shards: 2}}

  - name: at the end of a turn, a look back is over that turn
    stage: cracking
    you: {field: [Idler], deck: [Pup, Pup, Pup]}
    steps:
      - attack: [Idler, player]
      - until: {turn: 4}
      - expect: {you: {hand: 0}}
      - until: {turn: 6}
      - expect: {you: {hand: 2}}

  - name: a comparison counts each player's own hand
    you: {hand: [Pauper, Pauper]}
    opponent: {hand: [Pup]}
    steps: [play: Pauper, expect: {you: {shards: 0}}, play: Pauper, expect: {you: {shards: 1}}]

  - name: and needs both, or needs either
    you: {hand: [Brink, Fern, Brink], shields: 2}
    steps: [play: Brink, expect: {you: {shards: 0}}, play: Fern, play: Brink, expect: {you: {shards: 1}}]

  - name: a condition can look back over this turn only
    you: {hand: [Vulture, Vulture, Bolt]}
    opponent: {field: [Pup]}
    steps: [refuse: {summon: Vulture}, use: Bolt, summon: Vulture, until: {turn: 5}, refuse: {summon: Vulture}]

  - name: a cost of two kinds needs one of each
    you: {hand: [Idol, Fern], field: [Pup, Moth]}
    opponent: {field: [Fern]}
    steps: [refuse: {summon: Idol}, play: Fern, summon: Idol, expect: {you: {field: [Moth, Idol]}}]

  - name: a cost is paid with your own card
    you: {hand: [Swap, Pup]}
    opponent: {field: [Pup]}
    steps: [refuse: {summon: Swap}, play: Pup, summon: Swap, expect: {you: {hand: [Pup], field: [Swap]}}]

  - name: of two costs, the one that can be paid is
    you: {hand: [Either, Moth, Fern]}
    steps: [summon: Either, expect: {you: {field: [Either], dump: [Moth, Fern]}}]

  - name: once per turn, for a price
    you: {field: [Drill], shards: 2, deck: [Pup, Pup, Pup]}
    steps:
      - use: Drill
      - refuse: {use: Drill}
      - expect: {you: {shards: 1, hand: 1}}
      - until: {turn: 5}
      - refuse: {use: Drill}

  - name: once per game
    you: {field: [Relic]}
    steps: [use: Relic, until: {turn: 5}, refuse: {use: Relic}]

  - name: do this to do that is a cost
    you: {field: [Altar, Pup]}
    steps: [use: Altar, expect: {you: {shards: 2, dump: [Pup]}}, refuse: {use: Altar}]

  - name: a cost is never paid in part
    you: {field: [Trader], hand: [Pup]}
    steps: [refuse: {use: Trader}]

  - name: a trigger set up for this turn ends with it
    you: {hand: [Omen, Pup, Pup, Pup]}
    steps: [use: Omen, play: Pup, play: Pup, expect: {you: {shards: 2}}, until: {turn: 5}, play: Pup, expect: {you: {shards: 0}}]

  - name: a delayed effect waits for its moment
    you: {hand: [Curse]}
    opponent: {field: [Pup]}
    steps:
      - use: Curse
      - until: {turn: 4, stage: cracking}
      - expect: {opponent: {field: [Pup]}}
      - until: {turn: 5}
      - expect: {opponent: {dump: [Pup]}}
