# C4 to C14. Cards, decks and set-up are in test_rules.py.
game: energy_crackers
cards:
  - {name: Pup}
  - {name: Stray}
  - {name: Moth, cracking: 0, power: 500}
  - {name: Ram, cracking: 3, power: 3000}
  - {name: Wall, power: 3000}
  - {name: Giant, scale: 2, power: 5000}
  - {name: Idol, scale: 3, summon: Sacrifice a Cracker.}
  - {name: Hermit, scale: 3, summon: You control no Crackers.}
  - {name: Monk, scale: 3, summon: Discard your hand.}
  - {name: Mourner, effect: "On Action: When this card is destroyed, draw a card."}
  - {name: Candle, effect: "On Action: When this card is sacrificed, gain 1 Energy Shard."}
  - {name: Steal, effect: "Hand: Take control of an enemy Cracker."}
  - {name: Quake, effect: "Hand: Destroy all Crackers."}
  - {name: Mend, effect: "Hand: Regain 3 Shields."}
  - {name: Swap, effect: "Hand: Swap your number of Shields with your opponent's."}
  - {name: Tally, effect: "On Action: Whenever you break a Shield, draw a card."}
  - {name: Riser, effect: "On Action: At the start of your turn, discard your hand."}
  - {name: Early, effect: "On Action: At the start of your turn, gain 1 Energy Shard."}
  - {name: Late, effect: "On Action: At the end of your turn, if you have 1 or more Energy Shards, draw a card."}
  - {name: Proud, effect: "On Action: At the end of your turn, if this card has 2000 or more Power, draw a card."}
  - {name: Surge, effect: "Hand: A Cracker you control gains 1000 Power this turn."}
  - {name: Sneak, effect: "Continuous: This card can attack directly."}
  - {name: Pop, effect: "Hand: Break 2 of your opponent's Shields."}
  - {name: Bleed, effect: "Hand: Break 1 of your own Shields."}
  - {name: Goad, effect: "Hand: A Cracker you control attacks your opponent directly."}
  - {name: Drill, effect: "On Action: Pay 1 Energy: draw a card."}
  - {name: Jolt, scale: 2, effect: "Hand: Draw a card."}
  - {name: Lone, effect: "Hand: If you control exactly one Cracker, discard this card: gain 1 Energy Shard."}
  - {name: Brave, effect: "Continuous: While you have 2 or fewer Shields, this card has +2000 Power."}
  - {name: Clock, effect: "Continuous: At the end of each turn, if you have no cards in hand, break 1 of your opponent's Shields."}
  - {name: Trio, effect: "Continuous: As soon as you control 3 or more Crackers, gain 1 Energy Shard."}
  - {name: Recall, effect: "Hand: Return a Cracker you control to your hand."}
  - {name: Heckler, effect: "Counter: When your opponent plays a Cracker, break 1 of their Shields."}
  - {name: Critic, effect: "Counter: When your opponent plays a Cracker, draw a card."}
  - {name: Shove, effect: "Hand Counter: When your opponent plays a Cracker, return it to its owner's hand."}
  - {name: Scout, effect: "On Action: When played, draw a card."}
  - {name: Deny, effect: "Hand Counter: When your opponent uses an effect, negate that effect."}
  - {name: Toll, effect: "Counter: When an enemy Cracker attacks, you may pay 1 Energy to negate the attack."}
  - {name: Grudge, effect: "Counter: When your opponent breaks one of your Shields, draw a card."}
  - {name: Avenger, effect: "Counter: When this card is destroyed, gain 1 Energy Shard."}
  - {name: Spy, effect: "Counter: When your opponent draws a card, gain 1 Energy Shard."}
  - {name: Bell, effect: "Counter: When your opponent ends their Cracking Stage, gain 1 Energy Shard."}
  - {name: Sentry, effect: "On Action: When this card is attacked, break 1 of your opponent's Shields."}
  - {name: Either, scale: 3, summon: Sacrifice a Cracker or discard a card.}
  - {name: Nap, effect: "Hand: Your opponent skips their next Cracking Stage."}
  - {name: Closer, effect: "On Action: At the end of your Cracking Stage, draw a card."}

scenarios:
  - name: C4 a destroyed card goes to its owner's Dump
    you: {hand: [Steal, Quake]}
    opponent: {field: [Wall]}
    steps:
      - use: Steal
      - use: Quake
      - expect: {you: {dump: [Steal, Quake]}, opponent: {dump: [Wall]}}

  - name: C4 nothing gives more than the full number of Shields
    you: {hand: [Mend], shields: 3}
    steps:
      - use: Mend
      - expect: {you: {shields: 4}}

  - name: C4 swapping Shields neither breaks nor pays
    you: {hand: [Swap], field: [Tally], deck: [Pup], shields: 1}
    steps:
      - use: Swap
      - expect: {you: {shields: 4, shards: 0, hand: []}, opponent: {shields: 1, shards: 0}}

  - name: C4 the shields switch sets the full number
    rules: {shields: 6}
    opponent: {shields: 0}
    steps:
      - until: {turn: 4}
      - expect: {you: {shields: 6}, opponent: {shields: 6}}

  - name: C4 the zones switch
    rules: {zones: 1}
    you: {hand: [Pup, Stray]}
    steps:
      - play: Pup
      - refuse: {play: Stray}

  - name: C5 the turn starts, then comes the draw, then the Shields
    opponent: {field: [Riser], hand: [Pup], deck: [Wall, Ram], shields: 0}
    steps:
      - until: {turn: 4}
      - expect: {opponent: {hand: [Wall], dump: [Pup], shields: 4}}

  - name: C5 a first turn has a start but no Charge
    turn: 1
    opponent: {field: [Early], deck: [Pup], shields: 2}
    steps:
      - until: {turn: 2}
      - expect: {opponent: {shards: 1, hand: [], shields: 2}}

  - name: C6 Crackers cost their Scale, need a zone, and are played in the Play Stage
    you: {hand: [Giant, Giant, Pup, Stray], field: [Wall, Moth], shards: 3}
    steps:
      - play: Giant
      - refuse: {play: Giant}
      - play: Pup
      - refuse: {play: Stray}
      - expect: {you: {shards: 1}}

  - name: C6 no plays in the Cracking Stage, and no attacks in the Play Stage
    you: {hand: [Pup, Idol], field: [Wall]}
    steps:
      - refuse: {attack: [Wall, player]}
      - until: {stage: cracking}
      - refuse: {play: Pup}
      - refuse: {summon: Idol}

  - name: C6 a Condition takes the place of the Scale, and a card with one may still be paid for
    you: {hand: [Hermit, Hermit], shards: 3}
    steps:
      - summon: Hermit
      - expect: {you: {shards: 3}}
      - refuse: {summon: Hermit}
      - play: Hermit
      - expect: {you: {shards: 0, field: 2}}

  - name: C6 a sacrifice frees its zone, and is not a destruction
    you: {hand: [Idol, Idol], field: [Mourner, Candle, Pup, Wall], deck: [Ram]}
    steps:
      - summon: Idol
      - choose: Mourner
      - summon: Idol
      - choose: Candle
      - expect: {you: {field: [Pup, Wall, Idol, Idol], hand: [], shards: 1}}

  - name: C6 only your own Cracker can be sacrificed
    you: {hand: [Idol]}
    opponent: {field: [Pup]}
    steps:
      - refuse: {summon: Idol}

  - name: C6 a Condition does not discard the card that it summons
    you: {hand: [Monk, Pup]}
    steps:
      - summon: Monk
      - expect: {you: {field: [Monk], dump: [Pup]}}

  - name: C6 with no free zone, a Condition must be met in the way that frees one
    you: {hand: [Either, Ram], field: [Pup, Stray, Moth, Wall]}
    steps:
      - summon: Either
      - choose: Moth
      - expect: {you: {field: [Pup, Stray, Wall, Either], hand: [Ram]}}

  - name: C7 a skipped Cracking Stage has no attacks and no end
    you: {hand: [Nap]}
    opponent: {field: [Closer], deck: [Pup, Pup]}
    steps:
      - use: Nap
      - until: {turn: 4, stage: cracking}
      - refuse: {attack: [Closer, player]}
      - until: {turn: 5}
      - expect: {opponent: {hand: 1}}

  - name: C7 the lower Power is destroyed whoever attacked, and a tie destroys both
    stage: cracking
    you: {field: [Pup, Giant, Ram]}
    opponent: {field: [Wall, Stray]}
    steps:
      - attack: [Pup, Wall]
      - attack: [Giant, Stray]
      - attack: [Ram, Wall]
      - expect: {you: {field: [Giant]}, opponent: {field: [], shields: 4}}

  - name: C7 a direct attack needs an empty field, or an effect
    stage: cracking
    you: {field: [Ram, Sneak]}
    opponent: {field: [Moth]}
    steps:
      - refuse: {attack: [Ram, player]}
      - attack: [Sneak, player]
      - expect: {opponent: {shields: 3}}

  - name: C8 the excess is lost, and then even Cracking Value 0 wins
    stage: cracking
    you: {field: [Ram, Moth]}
    opponent: {shields: 1}
    steps:
      - attack: [Ram, player]
      - expect: {opponent: {shields: 0}, ending: null}
      - attack: [Moth, player]
      - expect: {ending: win, winner: you}

  - name: C8 breaking a Shield that is not there does nothing, but an effect's direct attack wins
    you: {field: [Pup], hand: [Pop, Goad]}
    opponent: {shields: 0}
    steps:
      - use: Pop
      - expect: {ending: null, you: {shards: 0}}
      - use: Goad
      - expect: {winner: you, stage: play}

  - name: C9 Drain, then one Shard for each Shield broken by attack or effect
    stage: cracking
    you: {field: [Ram], hand: [Pop], shards: 5}
    steps:
      - use: Pop
      - attack: [Ram, player]
      - expect: {you: {shards: 5}}
      - until: {turn: 4}
      - expect: {you: {shards: 4}, opponent: {shards: 0}}

  - name: C9 the turn ends after Regain, and "this turn" after that
    stage: cracking
    you: {field: [Late, Proud], hand: [Surge], deck: [Pup, Stray, Wall]}
    steps:
      - use: Surge
      - choose: Proud
      - attack: [Late, player]
      - until: {turn: 4}
      - expect: {you: {hand: [Pup, Stray]}, stats: {Proud: {power: 1000}}}

  - name: C10 a Shield broken in the Play Stage pays at once, and not again at Regain
    you: {hand: [Pop]}
    steps:
      - use: Pop
      - expect: {you: {shards: 2}}
      - until: {turn: 4}
      - expect: {you: {shards: 0}}

  - name: C10 a Shield broken in the opponent's Cracking Stage pays at once, and the Shard pays for a Counter
    stage: cracking
    you: {field: [Moth, Ram]}
    opponent: {field: [Sentry, Toll]}
    steps:
      - attack: [Moth, Sentry]
      - decline
      - expect: {opponent: {shards: 1}}
      - attack: [Ram, Toll]
      - counter: Toll
      - expect: {opponent: {shards: 0, field: 2}}

  - name: C10 outside_breaks_pay false
    rules: {outside_breaks_pay: false}
    you: {hand: [Pop], field: [Pup]}
    steps:
      - use: Pop
      - expect: {you: {shards: 0}}
      - until: {stage: cracking}
      - attack: [Pup, player]
      - until: {turn: 4}
      - expect: {you: {shards: 1}}

  - name: C10 breaking your own Shield pays nobody
    you: {hand: [Bleed, Bleed]}
    steps:
      - use: Bleed
      - expect: {you: {shards: 0}}
      - until: {stage: cracking}
      - use: Bleed
      - until: {stage: recharge}
      - expect: {you: {shields: 2, shards: 0}, opponent: {shards: 0}}

  - name: C11 an On Action is used as often as it is paid for, when new, and between attacks
    you: {hand: [Drill], deck: [Pup, Pup, Pup, Pup], shards: 3}
    steps:
      - refuse: {use: Drill}
      - play: Drill
      - use: Drill
      - use: Drill
      - until: {stage: cracking}
      - use: Drill
      - refuse: {use: Drill}
      - expect: {you: {hand: 3}}

  - name: C11 and C13 neither is used on the opponent's turn
    opponent: {field: [Drill], hand: [Jolt], shards: 3}
    steps:
      - refuse: {use: Drill}
      - refuse: {use: Jolt}

  - name: C12 Continuous text follows its condition
    you: {field: [Brave], hand: [Bleed, Mend], shields: 3}
    steps:
      - use: Bleed
      - expect: {stats: {Brave: {power: 3000}}}
      - use: Mend
      - expect: {stats: {Brave: {power: 1000}}}

  - name: C12 a Continuous moment is mandatory and cannot be answered
    you: {field: [Clock]}
    opponent: {field: [Grudge], hand: [Deny]}
    steps:
      - until: {stage: recharge}
      - expect: {opponent: {shields: 3}, you: {shards: 1}}

  - name: C12 "as soon as" fires each time its condition turns true
    you: {field: [Trio, Wall], hand: [Pup, Stray, Recall, Recall]}
    steps:
      - play: Pup
      - play: Stray
      - expect: {you: {shards: 1}}
      - use: Recall
      - choose: Pup
      - use: Recall
      - choose: Stray
      - play: Pup
      - expect: {you: {shards: 2}}

  - name: C13 a Hand effect discards its card, and needs no zone and no Scale
    you: {hand: [Jolt], field: [Pup, Pup, Pup, Pup], deck: [Wall]}
    steps:
      - use: Jolt
      - expect: {you: {hand: [Wall], dump: [Jolt]}}

  - name: C13 its condition must be met, and it does not work from the field
    you: {hand: [Lone, Lone]}
    steps:
      - refuse: {use: Lone}
      - play: Lone
      - use: Lone
      - refuse: {use: Lone}
      - expect: {you: {shards: 1, field: [Lone], dump: [Lone]}}

  - name: C13 hand_pays_scale
    rules: {hand_pays_scale: true}
    you: {hand: [Jolt, Jolt], shards: 3}
    steps:
      - use: Jolt
      - refuse: {use: Jolt}
      - expect: {you: {shards: 1}}

  - name: C14 a Counter is optional, answers an event once, and never its own side
    you: {hand: [Pup, Stray], field: [Critic]}
    opponent: {field: [Heckler]}
    steps:
      - play: Pup
      - decline
      - play: Stray
      - counter: Heckler
      - expect: {you: {shields: 3}, opponent: {shards: 1}}

  - name: C14 neither a Counter nor what it causes can be answered
    you: {hand: [Pup, Deny], field: [Grudge]}
    opponent: {field: [Heckler]}
    steps:
      - play: Pup
      - counter: Heckler
      - expect: {you: {shields: 3, hand: [Deny]}}

  - name: C14 a Counter on your own turn answers the opponent's trigger
    stage: cracking
    you: {field: [Wall], hand: [Deny]}
    opponent: {field: [Sentry]}
    steps:
      - attack: [Wall, Sentry]
      - counter: Deny
      - expect: {you: {shields: 4}, opponent: {dump: [Sentry]}}

  - name: C14 a negated effect's costs stay paid
    you: {field: [Drill], deck: [Pup], shards: 1}
    opponent: {hand: [Deny]}
    steps:
      - use: Drill
      - counter: Deny
      - expect: {you: {shards: 0, hand: []}, opponent: {dump: [Deny]}}

  - name: C14 a played Cracker is on the field, and its own trigger comes first
    you: {hand: [Scout], deck: [Pup]}
    opponent: {hand: [Shove]}
    steps:
      - play: Scout
      - expect: {you: {field: [Scout], hand: [Pup]}}
      - counter: Shove
      - expect: {you: {hand: [Pup, Scout]}}

  - name: C14 a result is answered afterwards, but only when the opponent caused it
    you: {hand: [Quake], field: [Avenger]}
    opponent: {field: [Avenger]}
    steps:
      - use: Quake
      - expect: {opponent: {dump: [Avenger]}}
      - counter: Avenger
      - expect: {you: {shards: 0}, opponent: {shards: 1}}

  - name: C14 a change of stage and a draw are actions
    you: {field: [Spy]}
    opponent: {field: [Bell], deck: [Pup]}
    steps:
      - until: {turn: 4}
      - counter: Bell
      - until: {turn: 4}
      - counter: Spy
      - expect: {you: {shards: 1}, opponent: {shards: 1, hand: [Pup]}}

  - name: C14 Counters for one event can all be used, in order
    you: {hand: [Pup]}
    opponent: {field: [Heckler, Critic], hand: [Shove], deck: [Wall]}
    steps:
      - play: Pup
      - counter: Heckler
      - counter: Critic
      - counter: Shove
      - expect: {you: {shields: 3, hand: [Pup]}, opponent: {hand: [Wall]}}

  - name: C14 using a later Counter passes up the field's earlier ones
    you: {hand: [Pup]}
    opponent: {field: [Heckler, Critic], hand: [Shove], deck: [Wall]}
    steps:
      - play: Pup
      - counter: Critic
      - refuse: {counter: Heckler}
      - decline
      - expect: {you: {shields: 4, field: [Pup]}}

  - name: C14 the game does not pause for a Counter that cannot be paid for
    stage: cracking
    you: {field: [Wall]}
    opponent: {field: [Toll]}
    steps:
      - attack: [Wall, Toll]
      - expect: {opponent: {dump: [Toll]}}
