# The wordings that only Life Force has: damage, spells, keywords and energy.
game: life_force
cards:
  - {name: Pup, subtypes: Wolf}
  - {name: Ox, attack: 3, defense: 3}
  - {name: Colossus, subtypes: Titan, attack: 5, defense: 5}
  - {name: Gate, effect: Blockade}
  - {name: Raider, effect: "When this creature dies, return it to the field.\nAfter this creature attacks, gain 3 Life Force."}
  - {name: Drillmaster, effect: "After another creature you control attacks, it gets +1/+1."}
  - {name: Zap, type: Spell, effect: Deal 2 damage to an enemy.}
  - {name: Storm, type: Spell, effect: Deal 1 damage to all enemies.}
  - {name: Hail, type: Spell, effect: Deal 1 damage to all enemy creatures.}
  - {name: Reap, type: Spell, effect: "Deal 2 damage to a creature. If it dies, draw a card."}
  - {name: Smite, type: Spell, effect: "Deal 1 damage to a creature. If it is a Titan, deal 5 instead."}
  - {name: Bite, type: Spell, effect: A creature you control deals damage equal to its attack to an enemy creature.}
  - {name: Duel, type: Spell, effect: A creature you control fights an enemy creature.}
  - {name: Sparks, type: Spell, effect: Deal 1 damage to a random enemy creature for each Wolf you control.}
  - {name: Leech, type: Spell, effect: Your opponent loses 2 Life Force and you gain 2.}
  - {name: Pack, type: Spell, effect: Summon two 2/1 Wolves with Blockade.}
  - {name: Breach, type: Spell, effect: Enemy creatures lose Blockade until end of turn.}
  - {name: Hex, type: Spell, effect: Turn a creature into a 0/1 Frog.}
  - {name: Flip, type: Spell, effect: "Give a creature +2/+0, then swap its attack and defense."}
  - {name: Rite, type: Spell, effect: Play only if you control a Titan. Draw a card.}
  - {name: Surge, type: Spell, cost: 0, effect: Gain 2 energy next turn.}
  - {name: Fog, type: Spell, effect: Prevent all damage to you until your next turn.}
  - {name: Menu, type: Spell, effect: "Choose one:\n• Draw a card. Lose 1 Life Force.\n• Gain 3 Life Force."}
  - {name: Bat, attack: 2, effect: "Whenever this deals damage to your opponent, gain that much Life Force."}
  - {name: Thorn, effect: "Whenever this attacks, the defending player loses 1 Life Force."}
  - {name: Shell, defense: 2, effect: This takes 1 less damage from spells.}
  - {name: Sloth, effect: Can't attack unless you control a Titan.}
  - {name: Hero, defense: 2, effect: "When this kills a creature and survives, draw a card."}
  - {name: Boar, attack: 3}
  - {name: Mimic, effect: "While fighting another creature, its attack is equal to that creature's attack."}
  - {name: Lance, type: Spell, effect: "Deal 2 damage to any target. If that kills a creature, draw a card."}

scenarios:
  - name: that creature is the one being fought
    you: {field: [Mimic]}
    opponent: {field: [Ox]}
    steps: [attack: [Mimic, Ox], expect: {opponent: {field: 0}}]

  - name: hitting a player kills no creature
    you: {hand: [Lance], deck: [Ox]}
    steps: [play: Lance, choose: opponent, expect: {you: {hand: 0}, opponent: {life: 18}}]

  - name: a bare can't is said of the card, and not of its player
    you: {field: [Sloth, Ox]}
    steps: [refuse: {attack: [Sloth, player]}, attack: [Ox, player], expect: {opponent: {life: 17}}]

  - name: and survives
    you: {field: [Hero, Hero], deck: [Ox, Ox]}
    opponent: {field: [Boar, Pup]}
    steps: [attack: [Hero, Boar], expect: {you: {hand: 0}}, attack: [Hero, Pup], expect: {you: {hand: 1}}]

  - name: an enemy may be the player, but never you
    you: {hand: [Zap], field: [Ox]}
    opponent: {field: [Pup]}
    steps: [play: Zap, refuse: {choose: you}, refuse: {choose: Ox}, choose: opponent, expect: {opponent: {life: 18}}]

  - name: all enemies include the player
    you: {hand: [Storm], field: [Pup]}
    opponent: {field: [Pup]}
    steps: [play: Storm, expect: {you: {life: 20, field: 1}, opponent: {life: 19, field: 0}}]

  - name: enemy creatures do not
    you: {hand: [Hail]}
    opponent: {field: [Pup]}
    steps: [play: Hail, expect: {opponent: {life: 20, field: 0}}]

  - name: if it dies
    you: {hand: [Reap, Reap], deck: [Ox, Ox]}
    opponent: {field: [Pup, Ox]}
    steps: [play: Reap, choose: Ox, expect: {you: {deck: 2}}, play: Reap, choose: Pup, expect: {you: {deck: 1}}]

  - name: instead keeps its target
    you: {hand: [Smite, Smite]}
    opponent: {field: [Ox, Colossus]}
    steps: [play: Smite, choose: Ox, play: Smite, choose: Colossus, expect: {opponent: {field: [Ox]}}]

  - name: its attack is the dealer's
    you: {hand: [Bite], field: [Colossus]}
    opponent: {field: [Ox]}
    steps: [play: Bite, expect: {you: {field: 1}, opponent: {field: 0}}]

  - name: a fight hurts both
    you: {hand: [Duel], field: [Ox]}
    opponent: {field: [Ox]}
    steps: [play: Duel, expect: {you: {field: 0}, opponent: {field: 0}}]

  - name: random damage for each is so many separate hits
    you: {hand: [Sparks], field: [Pup, Pup]}
    opponent: {field: [Gate, Gate, Gate]}
    steps: [play: Sparks, expect: {opponent: {field: 1}}]

  - name: a bare number takes the noun before it
    you: {hand: [Leech], life: 10}
    steps: [play: Leech, expect: {you: {life: 12, energy: 1}, opponent: {life: 18}}]

  - name: tokens have their stats and keywords
    you: {hand: [Pack]}
    opponent: {field: [Ox]}
    steps:
      - play: Pack
      - expect: {you: {field: [Wolf, Wolf]}, stats: {Wolf: {attack: 2, defense: 1}}}
      - until: {turn: 4}
      - refuse: {attack: [Ox, player]}

  - name: a lost keyword
    you: {hand: [Breach], field: [Ox]}
    opponent: {field: [Gate]}
    steps: [refuse: {attack: [Ox, player]}, play: Breach, attack: [Ox, player], expect: {opponent: {life: 17}}]

  - name: a transformed card stays on its side
    you: {hand: [Hex]}
    opponent: {field: [Colossus]}
    steps: [play: Hex, expect: {opponent: {field: [Frog]}, stats: {Frog: {attack: 0, defense: 1}}}]

  - name: a swap takes the stats as they are
    you: {hand: [Flip], field: [Pup]}
    steps: [play: Flip, expect: {stats: {Pup: {attack: 1, defense: 3}}}]

  - name: a spell's own restriction
    you: {hand: [Rite]}
    opponent: {field: [Colossus]}
    steps: [refuse: {play: Rite}]

  - name: energy next turn comes on your own
    crystal: 2
    you: {hand: [Surge]}
    steps: [play: Surge, expect: {you: {energy: 2}}, until: {turn: 5}, expect: {crystal: 3, you: {energy: 5}}]

  - name: prevented damage
    you: {hand: [Fog]}
    opponent: {field: [Ox]}
    steps:
      - play: Fog
      - until: {turn: 4}
      - attack: [Ox, player]
      - until: {turn: 6}
      - attack: [Ox, player]
      - expect: {you: {life: 17}}

  - name: a bullet's sentences go together
    you: {hand: [Menu], deck: [Pup], life: 10}
    steps: [play: Menu, choose: 1, expect: {you: {life: 9, hand: [Pup]}}]

  - name: that much is the damage dealt
    you: {field: [Bat], life: 10}
    steps: [attack: [Bat, player], expect: {you: {life: 12}}]

  - name: the defending player, when attacked directly
    you: {field: [Thorn]}
    steps: [attack: [Thorn, player], expect: {you: {life: 20}, opponent: {life: 18}}]

  - name: less damage from spells, but not from fights
    you: {hand: [Reap], field: [Bat]}
    opponent: {field: [Shell]}
    steps: [play: Reap, choose: Shell, expect: {opponent: {field: 1}}, attack: [Bat, Shell], expect: {opponent: {field: 0}}]

  - name: an attacker that died and came back is not the card that attacked
    you: {field: [Raider, Drillmaster], life: 10}
    opponent: {field: [Ox]}
    steps: [attack: [Raider, Ox], expect: {you: {life: 10, field: 2}, stats: {Raider: {attack: 1}}}]

  - name: one that never left is
    you: {field: [Raider, Drillmaster], life: 10}
    steps: [attack: [Raider, player], expect: {you: {life: 13}, stats: {Raider: {attack: 2}}}]
