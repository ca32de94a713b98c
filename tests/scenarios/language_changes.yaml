# What lasts: durations, can, can't and must, prices, gained and lost effects, attacks, and "instead".
game: energy_crackers
cards:
  - {name: Pup, classifications: Beast}
  - {name: Moth, power: 500}
  - {name: Ration, effect: "Continuous: You can't regain more than 2 Shields per turn."}
  - {name: Mend, effect: "Hand: Regain 3 Shields."}
  - {name: Ram, cracking: 3, power: 3000}
  - {name: Bear, classifications: Beast, scale: 2}
  - {name: Oak, classifications: Plant, scale: 2}
  - {name: Bolt, effect: "Hand: Destroy an enemy Cracker."}
  - {name: Pump, effect: "Hand: A Cracker you control gets +500 Power this turn."}
  - {name: Brace, effect: "Hand: A Cracker you control gets +500 Power until your next turn."}
  - {name: Train, effect: "Hand: Your Crackers get +500 Power."}
  - {name: Swing, effect: "Hand: Your Crackers get +500 Power and enemy Crackers get -500 Power this turn."}
  - {name: Freeze, effect: "Hand: An enemy Cracker can't attack next turn."}
  - {name: Flatten, effect: "Hand: An enemy Cracker's Power becomes 0."}
  - {name: Banner, effect: "Continuous: While you control a Beast, your other Crackers get +500 Power."}
  - {name: Sniper, effect: "Continuous: This card can attack directly."}
  - {name: Rock Wall, effect: "Continuous: This card can't attack."}
  - {name: Berserker, effect: "Continuous: This card must attack if able."}
  - {name: Taunt, effect: "Continuous: Enemy Crackers must attack this card if able."}
  - {name: Tower, power: 2000, effect: "Continuous: Crackers with less Power than this card can't attack it."}
  - {name: Ward, effect: "Continuous: This card can't be destroyed by effects."}
  - {name: Ghost, effect: "Continuous: This card can't be targeted by your opponent's effects."}
  - {name: Warden, effect: "Continuous: Your opponent can't play Beasts."}
  - {name: Saint, effect: "Continuous: You can't lose the game."}
  - {name: Doom, effect: "Hand: You win the game."}
  - {name: Keeper, effect: "Continuous: Your Beasts cost 1 less."}
  - {name: Taxman, effect: "Continuous: Crackers your opponent plays cost 1 more."}
  - {name: Herd, scale: 2, effect: "Continuous: This card costs 1 less for each Beast you control."}
  - {name: Coupon, effect: "Hand: The next Cracker you play this turn costs 2 less."}
  - {name: Gift, effect: 'Hand: A Cracker you control gains "When this card attacks, draw a card."'}
  - {name: Mute, effect: "Hand: An enemy Cracker loses its effects until the end of the turn."}
  - {name: Twin, effect: "Continuous: This card can attack twice each turn."}
  - {name: Encore, effect: "Hand: A Cracker you control can attack again this turn."}
  - {name: Charge, effect: "Hand: A Cracker you control immediately attacks."}
  - {name: Dodger, effect: "Continuous: If this card would be destroyed, return it to your hand instead."}
  - {name: Guard, effect: "Continuous: If another Cracker you control would be destroyed, you may sacrifice this card instead."}
  - {name: Tough, effect: "Continuous: The first time this card would be destroyed each turn, it survives."}
  - {name: Greed, effect: "Continuous: If you would draw a card, draw 2 cards instead."}
  - {name: Decoy, power: 4000, effect: "Counter: When another Cracker you control is attacked, redirect the attack to this card."}
  - {name: Hush, effect: "Hand Counter: When your opponent uses an effect that targets a Beast you control, negate it."}
  - {name: Zealot, effect: "Continuous: When you control a Beast, this card gets +500 Power."}
  - {name: Recoil, effect: "Hand: Return a Beast to your hand."}
  - {name: Flock, scale: 2, effect: "Continuous: This card's Scale is reduced by 1 for each Beast you control."}
  - {name: Lure, effect: "Continuous: Enemy Crackers must attack if able, and can only attack this card."}
  - {name: Peak, effect: "Continuous: This card can only be attacked by Beasts."}
  - {name: Patron, effect: "Continuous: Beasts cost you 1 less."}
  - {name: Stall, effect: "Hand: Skip your opponent's next Charge Stage."}

scenarios:
  - name: cost you less is not cheaper for the opponent
    you: {hand: [Bear], shards: 1}
    opponent: {field: [Patron]}
    steps: [refuse: {play: Bear}]

  - name: the stage skipped is that of the player named
    you: {hand: [Stall], deck: [Pup, Pup]}
    opponent: {deck: [Pup, Pup]}
    steps: [use: Stall, until: {turn: 5}, expect: {you: {hand: 1}, opponent: {hand: 0}}, until: {turn: 6}, expect: {opponent: {hand: 1}}]

  - name: when before a state and a change means while
    you: {hand: [Pup, Recoil], field: [Zealot]}
    steps:
      - play: Pup
      - expect: {stats: {Zealot: {power: 1500}}}
      - use: Recoil
      - expect: {stats: {Zealot: {power: 1000}}}

  - name: a card's reduced Scale is its price
    you: {hand: [Flock, Pup], field: [Pup]}
    steps: [refuse: {play: Flock}, play: Pup, play: Flock]

  - name: can only attack this card
    stage: cracking
    you: {field: [Sniper]}
    opponent: {field: [Moth, Lure]}
    steps: [refuse: end, refuse: {attack: [Sniper, Moth]}, refuse: {attack: [Sniper, player]}, attack: [Sniper, Lure]]

  - name: can only be attacked by
    stage: cracking
    you: {field: [Ram, Pup]}
    opponent: {field: [Peak]}
    steps: [refuse: {attack: [Ram, Peak]}, attack: [Pup, Peak]]

  - name: this turn, and until your next turn
    you: {hand: [Pump, Brace], field: [Pup]}
    steps:
      - use: Pump
      - use: Brace
      - expect: {stats: {Pup: {power: 2000}}}
      - until: {turn: 4}
      - expect: {stats: {Pup: {power: 1500}}}
      - until: {turn: 5}
      - expect: {stats: {Pup: {power: 1000}}}

  - name: with no duration a bonus stays, on the cards that were there
    you: {hand: [Train, Moth], field: [Pup]}
    steps: [use: Train, play: Moth, until: {turn: 5}, expect: {stats: {Pup: {power: 1500}, Moth: {power: 500}}}]

  - name: a duration at the end covers both clauses
    you: {hand: [Swing], field: [Pup]}
    opponent: {field: [Ram]}
    steps:
      - use: Swing
      - expect: {stats: {Pup: {power: 1500}, Ram: {power: 2500}}}
      - until: {turn: 4}
      - expect: {stats: {Pup: {power: 1000}, Ram: {power: 3000}}}

  - name: can't attack next turn is the card's own next turn
    you: {hand: [Freeze]}
    opponent: {field: [Ram]}
    steps:
      - use: Freeze
      - until: {turn: 4, stage: cracking}
      - refuse: {attack: [Ram, player]}
      - until: {turn: 6, stage: cracking}
      - attack: [Ram, player]

  - name: becomes sets a stat
    you: {hand: [Flatten]}
    opponent: {field: [Ram]}
    steps: [use: Flatten, expect: {stats: {Ram: {power: 0, cracking: 3}}}]

  - name: while follows its condition
    you: {hand: [Pup], field: [Banner, Moth]}
    opponent: {field: [Bear]}
    steps:
      - expect: {stats: {Moth: {power: 500}}}
      - play: Pup
      - expect: {stats: {Moth: {power: 1000}, Banner: {power: 1000}, Bear: {power: 1000}}}

  - name: can and can't attack
    stage: cracking
    you: {field: [Sniper, Pup, Rock Wall]}
    opponent: {field: [Moth]}
    steps:
      - refuse: {attack: [Pup, player]}
      - refuse: {attack: [Rock Wall, Moth]}
      - attack: [Sniper, player]
      - expect: {opponent: {shields: 3}}

  - name: must attack
    stage: cracking
    you: {field: [Berserker]}
    steps: [refuse: end, attack: [Berserker, player], end]

  - name: must be attacked
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Moth, Taunt]}
    steps: [refuse: {attack: [Ram, Moth]}, attack: [Ram, Taunt]]

  - name: in a ban on attacking it, it is this card
    stage: cracking
    you: {field: [Pup, Ram]}
    opponent: {field: [Tower, Moth]}
    steps: [refuse: {attack: [Pup, Tower]}, attack: [Pup, Moth], attack: [Ram, Tower]]

  - name: proof against effects is not proof against battle
    stage: cracking
    you: {hand: [Bolt], field: [Ram]}
    opponent: {field: [Ward]}
    steps: [use: Bolt, expect: {opponent: {field: [Ward]}}, attack: [Ram, Ward], expect: {opponent: {field: []}}]

  - name: can't be targeted stops only the opponent
    you: {hand: [Bolt, Pump], field: [Ghost]}
    opponent: {field: [Ghost]}
    steps: [refuse: {use: Bolt}, use: Pump, expect: {stats: {Ghost: {power: 1500}}}]

  - name: can't play
    you: {hand: [Pup, Moth]}
    opponent: {field: [Warden]}
    steps: [refuse: {play: Pup}, play: Moth]

  - name: can't lose
    you: {hand: [Doom]}
    opponent: {field: [Saint]}
    steps: [use: Doom, expect: {winner: null}]

  - name: a discount is for the cards described
    you: {hand: [Bear, Oak], field: [Keeper], shards: 1}
    steps: [refuse: {play: Oak}, play: Bear, expect: {you: {shards: 0}}]

  - name: a tax is for the player named
    you: {hand: [Pup], field: [Taxman], shards: 3}
    opponent: {field: [Taxman]}
    steps: [play: Pup, expect: {you: {shards: 2}}]

  - name: a card's own discount works from the hand
    you: {hand: [Herd, Pup], field: [Pup]}
    steps: [refuse: {play: Herd}, play: Pup, play: Herd]

  - name: the next card is only the next
    you: {hand: [Coupon, Bear, Oak]}
    steps: [use: Coupon, play: Bear, refuse: {play: Oak}]

  - name: a gained effect is its new card's
    stage: cracking
    you: {hand: [Gift], field: [Pup, Moth], deck: [Ram, Ram]}
    steps:
      - use: Gift
      - choose: Pup
      - attack: [Moth, player]
      - expect: {you: {hand: 0}}
      - attack: [Pup, player]
      - expect: {you: {hand: 1}}

  - name: lost effects come back
    you: {hand: [Mute]}
    opponent: {field: [Banner, Pup]}
    steps:
      - use: Mute
      - choose: Banner
      - expect: {stats: {Pup: {power: 1000}}}
      - until: {turn: 4}
      - expect: {stats: {Pup: {power: 1500}}}

  - name: twice is not three times
    stage: cracking
    you: {field: [Twin]}
    steps: [attack: [Twin, player], attack: [Twin, player], refuse: {attack: [Twin, player]}]

  - name: again is one more
    stage: cracking
    you: {hand: [Encore], field: [Pup]}
    steps: [attack: [Pup, player], use: Encore, attack: [Pup, player], refuse: {attack: [Pup, player]}]

  - name: an effect can attack outside the Cracking Stage, and win
    you: {hand: [Charge], field: [Pup]}
    opponent: {shields: 0}
    steps: [use: Charge, expect: {winner: you}]

  - name: instead of being destroyed
    you: {hand: [Bolt]}
    opponent: {field: [Dodger]}
    steps: [use: Bolt, expect: {opponent: {hand: [Dodger], dump: 0}}]

  - name: an optional instead, taken
    you: {hand: [Bolt]}
    opponent: {field: [Guard, Ram]}
    steps: [use: Bolt, choose: Ram, choose: true, expect: {opponent: {field: [Ram], dump: [Guard]}}]

  - name: an optional instead, declined
    you: {hand: [Bolt]}
    opponent: {field: [Guard, Ram]}
    steps: [use: Bolt, choose: Ram, choose: false, expect: {opponent: {field: [Guard], dump: [Ram]}}]

  - name: prevention, the first time only
    you: {hand: [Bolt, Bolt]}
    opponent: {field: [Tough]}
    steps: [use: Bolt, expect: {opponent: {field: [Tough]}}, use: Bolt, expect: {opponent: {field: []}}]

  - name: a replacement does not replace itself
    you: {field: [Greed], deck: [Pup, Pup, Pup, Pup, Pup]}
    steps: [until: {turn: 5}, expect: {you: {hand: 2}}]

  - name: a redirected attack
    stage: cracking
    you: {field: [Ram]}
    opponent: {field: [Decoy, Pup]}
    steps: [attack: [Ram, Pup], counter: Decoy, expect: {you: {dump: [Ram]}, opponent: {field: 2}}]

  - name: an effect is negated for its target, and its cost stays paid
    you: {hand: [Bolt, Bolt]}
    opponent: {hand: [Hush], field: [Pup, Moth]}
    steps:
      - use: Bolt
      - choose: Moth
      - use: Bolt
      - counter: Hush
      - expect: {you: {dump: [Bolt, Bolt]}, opponent: {field: [Pup]}}

  - name: a limit on Shields regained per turn holds effects too, and counts them together
    you: {field: [Ration], hand: [Mend, Mend], shields: 0}
    steps: [use: Mend, expect: {you: {shields: 2}}, use: Mend, expect: {you: {shields: 2}}]
