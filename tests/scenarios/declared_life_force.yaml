# What each effect and each kind of change does. In a scenario named "aimed", the rule bot must give the same answers.
game: life_force
cards:
  - {name: Pup, cost: 0}
  - {name: Rival, cost: 0}
  - {name: Wolf, subtypes: Beast}
  - {name: Ram, cost: 0, attack: 3, defense: 3}
  - {name: Ox, cost: 0, attack: 3, defense: 3}
  - {name: Dear, cost: 2}
  - {name: Seer, effect: "At the start of your turn, draw a card."}
  - {name: Wall, attack: 0, defense: 3, effect: Blockade}
  - {name: Gate, attack: 0, defense: 3, effect: Blockade}
  - {name: Edict, type: Spell, cost: 0, effect: "Your opponent sacrifices a creature."}
  - {name: Flood, type: Spell, cost: 0, effect: "Return all creatures to their owners' hands."}
  - {name: Feast, type: Spell, cost: 0, effect: "Each player regains 1 Life Force."}
  - {name: Despair, type: Spell, cost: 0, effect: "You lose the game."}
  - {name: Windfall, type: Spell, cost: 0, effect: "Gain 2 energy."}
  - {name: Slay, type: Spell, cost: 0, effect: "Destroy target creature."}
  - {name: Bury, type: Spell, cost: 0, effect: "Send target creature to its owner's discard pile."}
  - {name: Banish, type: Spell, cost: 0, effect: "Remove target creature from the game."}
  - {name: Bounce, type: Spell, cost: 0, effect: "Return target creature to its owner's hand."}
  - {name: Fold, type: Spell, cost: 0, effect: "Shuffle target creature into its owner's deck."}
  - {name: Lift, type: Spell, cost: 0, effect: "Put target creature on top of its owner's deck."}
  - {name: Sink, type: Spell, cost: 0, effect: "Put target creature on the bottom of its owner's deck."}
  - {name: Tithe, type: Spell, cost: 0, effect: "Sacrifice a creature."}
  - {name: Rot, type: Spell, cost: 0, effect: "Choose one: you discard a card; or your opponent discards a card."}
  - {name: Raise, type: Spell, cost: 0, effect: "Put a creature from your discard pile onto the field."}
  - {name: Filch, type: Spell, cost: 0, effect: "Choose one: draw a card; or steal a random card from your opponent's hand."}
  - {name: Mark Out, type: Spell, cost: 0, effect: "Choose a creature. Destroy it."}
  - {name: Scout, type: Spell, cost: 0, effect: "Choose one: discard a card; or look at the top card of your deck, then put it into your hand."}
  - {name: Stir, type: Spell, cost: 0, effect: "Choose one: discard a card; or shuffle your deck."}
  - {name: Plant, type: Spell, cost: 0, effect: "Choose one: put a creature from your discard pile onto your opponent's field; or draw a card."}
  - {name: Echoes, type: Spell, cost: 0, effect: "Choose one: create a copy of a creature you control; or create 2 copies of a creature you control."}
  - {name: Hatch, type: Spell, cost: 0, effect: "Choose one: your opponent creates a 2/2 Mote; or you create a 2/2 Mote."}
  - {name: Mirror, type: Spell, cost: 0, effect: "Create a copy of target creature."}
  - {name: Hex, type: Spell, cost: 0, effect: "Turn target creature into a 2/2 Mote."}
  - {name: Charm, type: Spell, cost: 0, effect: "Take control of an enemy creature."}
  - {name: Donate, type: Spell, cost: 0, effect: "Give control of a creature you control to your opponent."}
  - {name: Barter, type: Spell, cost: 0, effect: "Exchange control of a creature you control and an enemy creature."}
  - {name: Brawl, type: Spell, cost: 0, effect: "A creature you control fights an enemy creature."}
  - {name: Rush, type: Spell, cost: 0, effect: "A creature you control immediately attacks an enemy creature."}
  - {name: Mimic, type: Spell, cost: 0, effect: "A creature you control becomes a copy of an enemy creature."}
  - {name: Zap, type: Spell, cost: 0, effect: "Deal 1 damage to target creature."}
  - {name: Level, type: Spell, cost: 0, effect: "Swap the defense of a creature you control and an enemy creature."}
  - {name: Notch, type: Spell, cost: 0, effect: "Put a charge counter on target creature. Draw a card for each charge counter on it."}
  - {name: Study, type: Spell, cost: 0, effect: "Choose one: your opponent draws a card; or you draw a card."}
  - {name: Sting, type: Spell, cost: 0, effect: "Choose one: you lose 1 Life Force; or your opponent loses 1 Life Force."}
  - {name: Mend, type: Spell, cost: 0, effect: "Choose one: your opponent regains 1 Life Force; or you regain 1 Life Force."}
  - {name: Doom, type: Spell, cost: 0, effect: "Choose one: set your Life Force to 1; or set your opponent's Life Force to 1."}
  - {name: Turn About, type: Spell, cost: 0, effect: "Shuffle your deck. You may swap Life Force with your opponent."}
  - {name: Juggle, type: Spell, cost: 0, effect: "Shuffle your deck. You may swap hands with your opponent."}
  - {name: Spark, type: Spell, cost: 0, effect: "Choose one: your opponent gains 1 energy; or you gain 1 energy."}
  - {name: Toll, type: Spell, cost: 0, effect: "You may pay 1 energy. If you do, draw 2 cards."}
  - {name: Dial, type: Spell, cost: 0, effect: "Choose one: lower the Energy Crystal by 1; or raise the Energy Crystal by 1."}
  - {name: Verdict, type: Spell, cost: 0, effect: "Choose one: you lose the game; or your opponent loses the game."}
  - {name: Gamble, type: Spell, cost: 0, effect: "Choose one: discard a card; or roll a die, then draw that many cards."}
  - {name: Encore, type: Spell, cost: 0, effect: "Choose one: shuffle your deck; or take an additional Main stage."}
  - {name: Parry, effect: "When an enemy creature attacks, you may negate the attack."}
  - {name: Curfew, effect: "When an enemy creature attacks, you may end the stage."}
  - {name: Decoy, effect: "When an enemy creature attacks, you may redirect the attack to another creature you control."}
  - {name: Veto, effect: "If this creature would be destroyed by a spell, you may negate that effect."}
  - {name: Angel, effect: "If another creature would be destroyed, you may prevent that."}
  - {name: Sharpen, type: Spell, cost: 0, effect: "Target creature gets +1 attack."}
  - {name: Harden, type: Spell, cost: 0, effect: "Target creature gets +1 defense."}
  - {name: Wither, type: Spell, cost: 0, effect: "Target creature gets -2 defense."}
  - {name: Blunt, type: Spell, cost: 0, effect: "The attack of target creature becomes 0."}
  - {name: Armour, type: Spell, cost: 0, effect: "The defense of target creature becomes 5."}
  - {name: Gild, type: Spell, cost: 0, effect: "The cost of target creature becomes 4."}
  - {name: Appraise, type: Spell, cost: 0, effect: "Choose one: discard a card; or a creature you control gets +2 cost."}
  - {name: Tame, type: Spell, cost: 0, effect: "Target creature is also a Beast. Draw a card for each Beast you control."}
  - {name: Gift, type: Spell, cost: 0, effect: 'Target creature gains "When this card attacks, draw a card.".'}
  - {name: Curse, type: Spell, cost: 0, effect: 'Target creature gains "At the start of your turn, destroy this card.".'}
  - {name: Mute, type: Spell, cost: 0, effect: "Target creature loses its effects."}
  - {name: Breach, type: Spell, cost: 0, effect: "Target creature loses Blockade."}
  - {name: Bind, type: Spell, cost: 0, effect: "Target creature can't attack."}
  - {name: Spur, type: Spell, cost: 0, effect: "Target creature can attack the turn it is played."}
  - {name: Goad, type: Spell, cost: 0, effect: "Target creature must attack if able."}
  - {name: Sneak, type: Spell, cost: 0, effect: "Target creature can attack directly."}
  - {name: Fury, type: Spell, cost: 0, effect: "Target creature can attack twice this turn."}
  - {name: Whirl, type: Spell, cost: 0, effect: "Target creature can attack each enemy creature once."}
  - {name: Lure, type: Spell, cost: 0, effect: "Choose one: an enemy creature must be attacked first; or a creature you control with 3 or more defense must be attacked first."}
  - {name: Slip, type: Spell, cost: 0, effect: "Target creature ignores Blockade."}
  - {name: Veil, type: Spell, cost: 0, effect: "Target creature can't be attacked."}
  - {name: Ward, type: Spell, cost: 0, effect: "Target creature can't be destroyed."}
  - {name: Shroud, type: Spell, cost: 0, effect: "Target creature can't be targeted."}
  - {name: Shackle, type: Spell, cost: 0, effect: "Target creature can't be sacrificed."}
  - {name: Root, type: Spell, cost: 0, effect: "Target creature can't be returned to a hand."}
  - {name: Aloof, type: Spell, cost: 0, effect: "Target creature is unaffected by effects."}
  - {name: Plate, type: Spell, cost: 0, effect: "Target creature takes no damage."}
  - {name: Venom, type: Spell, cost: 0, effect: "Target creature destroys any creature it battles."}
  - {name: Quicken, type: Spell, cost: 0, effect: "Target creature strikes first."}
  - {name: Whet, type: Spell, cost: 0, effect: "Target creature deals 1 more damage."}
  - {name: Expose, type: Spell, cost: 0, effect: "Target creature takes 2 more damage this turn."}
  - {name: Fence In, type: Spell, cost: 0, effect: "Choose one: you can't control more than 1 creature for the rest of the game; or your opponent can't control more than 1 creature for the rest of the game."}
  - {name: Tire, type: Spell, cost: 0, effect: "Choose one: you can't attack more than once each turn for the rest of the game; or your opponent can't attack more than once each turn for the rest of the game."}
  - {name: Blight, type: Spell, cost: 0, effect: "Choose one: you can't regain Life Force for the rest of the game; or your opponent can't regain Life Force for the rest of the game."}
  - {name: Ceiling, type: Spell, cost: 0, effect: "Choose one: you can't have more than 3 Life Force for the rest of the game; or your opponent can't have more than 3 Life Force for the rest of the game."}
  - {name: Grace, type: Spell, cost: 0, effect: "Choose one: your opponent can't lose the game for the rest of the game; or you can't lose the game for the rest of the game."}
  - {name: Drought, type: Spell, cost: 0, effect: "Choose one: you can't gain energy for the rest of the game; or your opponent can't gain energy for the rest of the game."}
  - {name: Quota, type: Spell, cost: 0, effect: "Choose one: you can't gain more than 1 energy each turn for the rest of the game; or your opponent can't gain more than 1 energy each turn for the rest of the game."}
  - {name: Sale, type: Spell, cost: 0, effect: "Choose one: creatures your opponent plays cost 1 less this turn; or creatures you play cost 1 less this turn."}
  - {name: Fog, type: Spell, cost: 0, effect: "Choose one: you can't draw cards for the rest of the game; or your opponent can't draw cards for the rest of the game."}
  - {name: Ban, type: Spell, cost: 0, effect: "Choose one: you can't play creatures for the rest of the game; or your opponent can't play creatures for the rest of the game."}
  - {name: Ration, type: Spell, cost: 0, effect: "Choose one: you can't play more than 1 card each turn for the rest of the game; or your opponent can't play more than 1 card each turn for the rest of the game."}
  - {name: Rummage, type: Spell, cost: 0, effect: "Choose one: your opponent can play creatures from their discard pile for the rest of the game; or you can play creatures from your discard pile for the rest of the game."}
  - {name: Gag, type: Spell, cost: 0, effect: "Choose one: you can't use effects for the rest of the game; or your opponent can't use effects for the rest of the game."}
  - {name: Sleep, type: Spell, cost: 0, effect: "Choose one: you skip your next turn; or your opponent skips their next turn."}
  - {name: Spyglass, type: Spell, cost: 0, effect: "Choose one: you play with your hand revealed for the rest of the game; or your opponent plays with their hand revealed for the rest of the game."}
  - {name: Whistle, type: Spell, cost: 0, effect: "Choose one: discard a card; or draw a Beast."}
  - {name: Entomb, type: Spell, cost: 0, effect: "Put a creature under a creature you control."}
  - {name: Decree, type: Spell, cost: 0, effect: "Name a card. Destroy all creatures with that name."}
  - {name: Shelter, type: Spell, cost: 0, effect: "Prevent the next 1 damage that would be dealt to target creature this turn."}
  - {name: Lay Bare, type: Spell, cost: 0, effect: "Target creature takes double damage this turn."}
  - {name: Hog, cost: 0, attack: 1, defense: 2}
scenarios:
  - name: aimed, destroy an enemy
    you: {hand: [Slay], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Slay, choose: Rival, expect: {opponent: {field: 0, discard: [Rival]}}]
  - name: aimed, send an enemy
    you: {hand: [Bury], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Bury, choose: Rival, expect: {opponent: {field: 0, discard: [Rival]}}]
  - name: aimed, remove an enemy
    you: {hand: [Banish], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Banish, choose: Rival, expect: {opponent: {field: 0, removed: [Rival]}}]
  - name: aimed, return an enemy
    you: {hand: [Bounce], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Bounce, choose: Rival, expect: {opponent: {field: 0, hand: [Rival]}}]
  - name: aimed, shuffle an enemy
    you: {hand: [Fold], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Fold, choose: Rival, expect: {opponent: {field: 0, deck: [Rival]}}]
  - name: aimed, an enemy goes on top of the deck
    you: {hand: [Lift], field: [Pup]}
    opponent: {field: [Rival], deck: [Ox]}
    steps: [play: Lift, choose: Rival, until: {turn: 4, stage: main}, expect: {opponent: {hand: [Rival]}}]
  - name: aimed, an enemy goes under the deck
    you: {hand: [Sink], field: [Pup]}
    opponent: {field: [Rival], deck: [Ox]}
    steps: [play: Sink, choose: Rival, until: {turn: 4, stage: main}, expect: {opponent: {hand: [Ox], deck: [Rival]}}]
  - name: aimed, the least card is sacrificed
    you: {hand: [Tithe], field: [Ram, Pup]}
    opponent: {field: [Rival]}
    steps: [play: Tithe, choose: Pup, expect: {you: {field: [Ram]}}]
  - name: aimed, the opponent discards
    you: {hand: [Rot, Pup]}
    opponent: {hand: [Rival]}
    steps: [play: Rot, choose: 2, expect: {opponent: {hand: 0}}]
  - name: aimed, the best card comes back
    you: {hand: [Raise], discard: [Pup, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Raise, choose: Ram, expect: {you: {field: [Ram]}}]
  - name: aimed, a card is stolen
    you: {hand: [Filch], deck: [Pup]}
    opponent: {hand: [Rival]}
    steps: [play: Filch, choose: 2, expect: {you: {hand: [Rival]}, opponent: {hand: 0}}]
  - name: aimed, a chosen card meets its fate
    you: {hand: [Mark Out], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Mark Out, choose: Rival, expect: {opponent: {field: 0}}]
  - name: aimed, looking beats doing harm
    you: {hand: [Scout, Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [play: Scout, choose: 2, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, shuffling beats doing harm
    you: {hand: [Stir, Pup], deck: [Dear, Ram, Ram, Ram, Ram, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Stir, choose: 2, until: {turn: 5, stage: main}, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, a card is not given to the opponent
    you: {hand: [Plant], discard: [Ram], deck: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Plant, choose: 2, expect: {you: {hand: [Pup]}}]
  - name: aimed, more copies are better
    you: {hand: [Echoes], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Echoes, choose: 2, expect: {you: {field: 3}}]
  - name: aimed, the token is yours
    you: {hand: [Hatch], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Hatch, choose: 2, expect: {you: {field: [Pup, Mote]}}]
  - name: aimed, the best card is copied
    you: {hand: [Mirror], field: [Pup]}
    opponent: {field: [Ox]}
    steps: [play: Mirror, choose: Ox, expect: {you: {field: [Pup, Ox]}}]
  - name: aimed, a large enemy is transformed
    you: {hand: [Hex], field: [Ram]}
    opponent: {field: [Ox]}
    steps: [play: Hex, choose: Ox, expect: {opponent: {field: [Mote]}}]
  - name: aimed, the best enemy is taken
    you: {hand: [Charm], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [play: Charm, choose: Ox, expect: {you: {field: [Pup, Ox]}}]
  - name: aimed, the least card is given away
    you: {hand: [Donate], field: [Ram, Pup]}
    opponent: {field: [Rival]}
    steps: [play: Donate, choose: Pup, expect: {opponent: {field: [Rival, Pup]}}]
  - name: aimed, the least card is swapped for the best
    you: {hand: [Barter], field: [Ram, Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [play: Barter, choose: Pup, choose: Ox, expect: {you: {field: [Ram, Ox]}}]
  - name: aimed, a fight is picked that is won
    you: {hand: [Brawl], field: [Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [play: Brawl, choose: Ram, choose: Rival, expect: {opponent: {field: [Ox]}}]
  - name: aimed, the attack goes to a card that can win
    you: {hand: [Rush], field: [Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [play: Rush, choose: Ram, choose: Rival, expect: {opponent: {field: [Ox]}}]
  - name: aimed, your own becomes the best card
    you: {hand: [Mimic], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [play: Mimic, choose: Ox, expect: {you: {field: [Ox]}}]
  - name: aimed, damage goes to an enemy
    you: {hand: [Zap], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Zap, choose: Rival, expect: {opponent: {field: 0}}]
  - name: aimed, a stat is swapped to your gain
    you: {hand: [Level], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [play: Level, choose: Ox, expect: {stats: {Pup: {defense: 3}, Ox: {defense: 1}}}]
  - name: aimed, a counter goes on your own card
    you: {hand: [Notch], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [play: Notch, choose: Pup, expect: {you: {hand: [Ram]}}]
  - name: aimed, you draw
    you: {hand: [Study], deck: [Pup]}
    opponent: {deck: [Rival]}
    steps: [play: Study, choose: 2, expect: {you: {hand: [Pup]}}]
  - name: aimed, the opponent is hurt
    you: {hand: [Sting], field: [Pup], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Sting, choose: 2, expect: {opponent: {life: 9}}]
  - name: aimed, you heal
    you: {hand: [Mend], field: [Pup], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Mend, choose: 2, expect: {you: {life: 11}}]
  - name: aimed, the opponent is set low
    you: {hand: [Doom], field: [Pup], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Doom, choose: 2, expect: {opponent: {life: 1}}]
  - name: aimed, health is swapped from behind
    you: {hand: [Turn About], life: 1}
    opponent: {field: [Rival], life: 10}
    steps: [play: Turn About, choose: yes, expect: {you: {life: 10}, opponent: {life: 1}}]
  - name: aimed, health is not swapped from ahead
    you: {hand: [Turn About], field: [Pup], life: 10}
    opponent: {life: 1}
    steps: [play: Turn About, choose: no, expect: {you: {life: 10}}]
  - name: aimed, a small hand is swapped for a large one
    you: {hand: [Juggle, Pup]}
    opponent: {hand: [Rival, Ox]}
    steps: [play: Juggle, choose: yes, expect: {you: {hand: [Rival, Ox]}, opponent: {hand: [Pup]}}]
  - name: aimed, a large hand is kept
    you: {hand: [Juggle, Pup, Ram]}
    opponent: {hand: [Rival]}
    steps: [play: Juggle, choose: no, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, you gain energy
    you: {hand: [Spark], energy: 2}
    opponent: {field: [Rival]}
    steps: [play: Spark, choose: 2, expect: {you: {energy: 3}}]
  - name: aimed, energy is paid for something better
    you: {hand: [Toll], energy: 2, deck: [Pup, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Toll, choose: yes, expect: {you: {energy: 1, hand: 2}}]
  - name: aimed, the Crystal is raised
    you: {hand: [Dial], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Dial, choose: 2, expect: {crystal: 3, you: {energy: 3}}]
  - name: aimed, the opponent loses the game
    you: {hand: [Verdict], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Verdict, choose: 2, expect: {winner: you}]
  - name: aimed, a roll beats doing harm
    seed: 1
    you: {hand: [Gamble, Pup], deck: [Ram, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Gamble, choose: 2, expect: {you: {hand: [Pup, Ram, Ram]}}]
  - name: aimed, another stage is taken
    you: {hand: [Encore], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Encore, choose: 2, end, expect: {turn: 3, stage: main}]
  - name: aimed, an attack that would kill is negated
    you: {field: [Ram]}
    opponent: {field: [Parry]}
    steps: [attack: [Ram, Parry], choose: yes, expect: {opponent: {field: [Parry]}}]
  - name: aimed, the stage of a deadly attack is ended
    you: {field: [Ram, Pup]}
    opponent: {field: [Curfew]}
    steps: [attack: [Ram, Curfew], choose: yes, refuse: {attack: [Pup, Curfew]}, expect: {opponent: {field: [Curfew]}}]
  - name: aimed, an attack is turned onto a larger card
    you: {field: [Pup]}
    opponent: {field: [Decoy, Rival, Ox]}
    steps: [attack: [Pup, Decoy], choose: yes, choose: Ox, expect: {you: {field: 0}, opponent: {field: 3}}]
  - name: aimed, a harmful effect is negated
    you: {hand: [Slay]}
    opponent: {field: [Veto]}
    steps: [play: Slay, choose: yes, expect: {opponent: {field: [Veto]}}]
  - name: aimed, only your own card is saved
    you: {field: [Angel, Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [attack: [Pup, Ox], choose: yes, attack: [Ram, Rival], choose: no, expect: {you: {field: 3}, opponent: {field: [Ox]}}]
  - name: aimed, offense is added to your own
    you: {hand: [Sharpen], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Sharpen, choose: Pup, expect: {stats: {Pup: {attack: 2}}}]
  - name: aimed, defense is added to your own
    you: {hand: [Harden], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Harden, choose: Pup, expect: {stats: {Pup: {defense: 2}}}]
  - name: aimed, defense is taken from an enemy
    you: {hand: [Wither], field: [Ram]}
    opponent: {field: [Ox]}
    steps: [play: Wither, choose: Ox, expect: {stats: {Ox: {defense: 1}}}]
  - name: aimed, an enemy's offense is set to 0
    you: {hand: [Blunt], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Blunt, choose: Rival, expect: {stats: {Rival: {attack: 0}}}]
  - name: aimed, your own defense is set high
    you: {hand: [Armour], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Armour, choose: Pup, expect: {stats: {Pup: {defense: 5}}}]
  - name: aimed, a cost is set on your own
    you: {hand: [Gild], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Gild, choose: Pup, expect: {stats: {Pup: {cost: 4}}}]
  - name: aimed, a cost is added in place of doing harm
    you: {field: [Pup], hand: [Appraise, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Appraise, choose: 2, expect: {stats: {Pup: {cost: 2}}}]
  - name: aimed, a trait goes to your own
    you: {hand: [Tame], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [play: Tame, choose: Pup, expect: {you: {hand: [Ram]}}]
  - name: aimed, a good ability goes to your own
    you: {hand: [Gift], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [play: Gift, choose: Pup, attack: [Pup, Rival], expect: {you: {hand: [Ram]}}]
  - name: aimed, a bad ability goes to an enemy
    you: {hand: [Curse], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Curse, choose: Rival, until: {turn: 4, stage: main}, expect: {opponent: {field: 0}}]
  - name: aimed, an enemy loses its effects
    you: {hand: [Mute], field: [Pup]}
    opponent: {field: [Seer], deck: [Ox, Ox]}
    steps: [play: Mute, choose: Seer, until: {turn: 4, stage: main}, expect: {opponent: {hand: 1}}]
  - name: aimed, the enemy's wall loses Blockade, and not your own
    you: {hand: [Breach], field: [Wall, Pup], life: 10}
    opponent: {field: [Rival, Gate], life: 10}
    steps: [play: Breach, choose: Gate, attack: [Pup, player], expect: {opponent: {life: 9}}]
  - name: aimed, an enemy can't attack
    you: {hand: [Bind], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Bind, choose: Rival, until: {turn: 4, stage: main}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, a new card of yours attacks at once
    you: {hand: [Spur, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Ram, play: Spur, choose: Ram, attack: [Ram, Rival], expect: {opponent: {field: 0}}]
  - name: aimed, an enemy must attack
    you: {hand: [Goad], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Goad, choose: Rival, until: {turn: 4, stage: main}, refuse: end]
  - name: aimed, your own attacks directly
    you: {hand: [Sneak], field: [Pup], life: 10}
    opponent: {field: [Gate], life: 10}
    steps: [play: Sneak, choose: Pup, attack: [Pup, player], expect: {opponent: {life: 9}}]
  - name: aimed, your own attacks twice
    you: {hand: [Fury], field: [Ram], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Fury, choose: Ram, attack: [Ram, Rival], attack: [Ram, player], expect: {opponent: {life: 7}}]
  - name: aimed, your own attacks each enemy
    you: {hand: [Whirl], field: [Ram]}
    opponent: {field: [Rival, Seer]}
    steps: [play: Whirl, choose: Ram, attack: [Ram, Rival], attack: [Ram, Seer], expect: {opponent: {field: 0}}]
  - name: aimed, your own must be attacked first
    you: {hand: [Lure], field: [Pup, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Lure, choose: 2, until: {turn: 4, stage: main}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, your own ignores Blockade
    you: {hand: [Slip], field: [Pup], life: 10}
    opponent: {field: [Gate], life: 10}
    steps: [play: Slip, choose: Pup, attack: [Pup, player], expect: {opponent: {life: 9}}]
  - name: aimed, your own can't be attacked
    you: {hand: [Veil], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Veil, choose: Pup, until: {turn: 4, stage: main}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, your own can't be destroyed
    you: {hand: [Ward], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Ward, choose: Pup, attack: [Pup, Rival], expect: {you: {field: [Pup]}}]
  - name: aimed, your own can't be targeted
    you: {field: [Pup], hand: [Shroud, Slay]}
    opponent: {field: [Rival]}
    steps: [play: Shroud, choose: Pup, play: Slay, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, an enemy can't be sacrificed
    you: {field: [Pup], hand: [Shackle, Edict]}
    opponent: {field: [Rival]}
    steps: [play: Shackle, choose: Rival, play: Edict, expect: {opponent: {field: [Rival]}}]
  - name: aimed, your own can't be returned
    you: {field: [Pup], hand: [Root, Flood]}
    opponent: {field: [Rival]}
    steps: [play: Root, choose: Pup, play: Flood, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, your own is unaffected
    you: {field: [Pup], hand: [Aloof, Flood]}
    opponent: {field: [Rival]}
    steps: [play: Aloof, choose: Pup, play: Flood, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, your own takes no damage
    you: {hand: [Plate], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Plate, choose: Pup, attack: [Pup, Rival], expect: {you: {field: [Pup]}}]
  - name: aimed, your own destroys what it battles
    you: {hand: [Venom], field: [Pup]}
    opponent: {field: [Ox]}
    steps: [play: Venom, choose: Pup, attack: [Pup, Ox], expect: {opponent: {field: 0}}]
  - name: aimed, your own strikes first
    you: {hand: [Quicken], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Quicken, choose: Pup, attack: [Pup, Rival], expect: {you: {field: [Pup]}}]
  - name: aimed, your own deals more damage
    you: {hand: [Whet], field: [Pup], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Whet, choose: Pup, attack: [Pup, player], expect: {opponent: {life: 8}}]
  - name: aimed, an enemy takes more damage
    you: {hand: [Expose], field: [Pup]}
    opponent: {field: [Ox]}
    steps: [play: Expose, choose: Ox, attack: [Pup, Ox], expect: {opponent: {field: 0}}]
  - name: aimed, the opponent's field is limited
    you: {hand: [Fence In], field: [Pup]}
    opponent: {field: [Rival], hand: [Ox]}
    steps: [play: Fence In, choose: 2, until: {turn: 4, stage: main}, refuse: {play: Ox}]
  - name: aimed, the opponent's attacks are limited
    you: {hand: [Tire], life: 10}
    opponent: {field: [Rival, Seer], life: 10}
    steps: [play: Tire, choose: 2, until: {turn: 4, stage: main}, attack: [Rival, player], refuse: {attack: [Seer, player]}]
  - name: aimed, the opponent can't heal
    you: {hand: [Blight, Feast], life: 10}
    opponent: {field: [Rival], life: 10}
    steps: [play: Blight, choose: 2, play: Feast, expect: {you: {life: 11}, opponent: {life: 10}}]
  - name: aimed, the opponent's health is limited
    you: {hand: [Ceiling, Feast], life: 10}
    opponent: {life: 3}
    steps: [play: Ceiling, choose: 2, play: Feast, expect: {opponent: {life: 3}}]
  - name: aimed, you can't lose
    you: {hand: [Grace, Despair]}
    opponent: {field: [Rival]}
    steps: [play: Grace, choose: 2, play: Despair, expect: {ending: null}]
  - name: aimed, the opponent can't gain energy
    you: {hand: [Drought], field: [Pup]}
    opponent: {hand: [Windfall]}
    steps: [play: Drought, choose: 2, until: {turn: 4, stage: main}, play: Windfall, expect: {opponent: {energy: 2}}]
  - name: aimed, the opponent's gains are limited
    you: {hand: [Quota], field: [Pup]}
    opponent: {hand: [Windfall]}
    steps: [play: Quota, choose: 2, until: {turn: 4, stage: main}, play: Windfall, expect: {opponent: {energy: 3}}]
  - name: aimed, your own cards cost less
    you: {hand: [Sale, Dear], energy: 2}
    opponent: {field: [Rival]}
    steps: [play: Sale, choose: 2, play: Dear, expect: {you: {energy: 1}}]
  - name: aimed, the opponent can't draw
    you: {hand: [Fog], field: [Pup]}
    opponent: {deck: [Ox]}
    steps: [play: Fog, choose: 2, until: {turn: 4, stage: main}, expect: {opponent: {hand: 0}}]
  - name: aimed, the opponent can't play
    you: {hand: [Ban], field: [Pup]}
    opponent: {hand: [Ox]}
    steps: [play: Ban, choose: 2, until: {turn: 4, stage: main}, refuse: {play: Ox}]
  - name: aimed, the opponent's plays are limited
    you: {hand: [Ration], field: [Pup]}
    opponent: {hand: [Ox, Rival]}
    steps: [play: Ration, choose: 2, until: {turn: 4, stage: main}, play: Ox, refuse: {play: Rival}]
  - name: aimed, you play from the discard pile
    you: {hand: [Rummage], discard: [Ram]}
    opponent: {field: [Rival]}
    steps: [play: Rummage, choose: 2, play: Ram, expect: {you: {field: [Ram]}}]
  - name: aimed, the opponent can't use effects
    you: {hand: [Gag], field: [Pup]}
    opponent: {field: [Seer], deck: [Ox, Ox]}
    steps: [play: Gag, choose: 2, until: {turn: 4, stage: main}, expect: {opponent: {hand: 1}}]
  - name: aimed, the opponent skips a turn
    you: {hand: [Sleep], field: [Pup]}
    opponent: {deck: [Ox]}
    steps: [play: Sleep, choose: 2, until: {turn: 5, stage: main}, expect: {opponent: {hand: 0}}]
  - name: aimed, the opponent's hand is open
    you: {hand: [Spyglass], field: [Pup]}
    opponent: {hand: [Ox]}
    steps: [play: Spyglass, choose: 2, expect: {opponent: {hand: [Ox]}}]
  - name: aimed, a card of one kind is drawn
    you: {hand: [Whistle, Pup], deck: [Ram, Wolf, Ox]}
    steps: [play: Whistle, choose: 2, expect: {you: {hand: [Pup, Wolf]}}]
  - name: aimed, an enemy goes under a card
    you: {hand: [Entomb], field: [Pup, Ram]}
    opponent: {field: [Ox]}
    steps: [play: Entomb, choose: Ox, choose: Ram, expect: {opponent: {field: 0, discard: 0}}]
  - name: aimed, the enemy's card is named
    you: {hand: [Decree], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Decree, choose: Rival, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, a friend is spared
    you: {hand: [Shelter], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [play: Shelter, choose: Pup, expect: {you: {field: [Pup]}}]
  - name: only the next damage is prevented
    you: {hand: [Shelter, Zap, Zap], field: [Pup]}
    steps: [play: Shelter, play: Zap, expect: {you: {field: [Pup]}}, play: Zap, expect: {you: {field: 0}}]
  - name: aimed, an enemy takes double damage
    you: {hand: [Lay Bare], field: [Pup]}
    opponent: {field: [Hog]}
    steps: [play: Lay Bare, choose: Hog, attack: [Pup, Hog], expect: {opponent: {field: 0}}]
