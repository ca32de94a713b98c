# What each effect and each kind of change does. In a scenario named "aimed", the rule bot must give the same answers.
game: energy_crackers
cards:
  - {name: Pup}
  - {name: Rival}
  - {name: Ram, cracking: 3, power: 3000}
  - {name: Ox, cracking: 3, power: 3000}
  - {name: Dear, scale: 2}
  - {name: Seer, effect: "On Action: At the start of your turn, draw a card."}
  - {name: Gate}
  - {name: Idol, scale: 3, summon: Sacrifice two Crackers.}
  - {name: Edict, effect: "Hand: Your opponent sacrifices a Cracker."}
  - {name: Flood, effect: "Hand: Return all Crackers to their owners' hands."}
  - {name: Feast, effect: "Hand: Each player regains 1 Shield."}
  - {name: Despair, effect: "Hand: You lose the game."}
  - {name: Windfall, effect: "Hand: Gain 2 Shards."}
  - {name: Slay, effect: "Hand: Destroy target Cracker."}
  - {name: Bury, effect: "Hand: Send target Cracker to its owner's Dump."}
  - {name: Banish, effect: "Hand: Remove target Cracker from the game."}
  - {name: Bounce, effect: "Hand: Return target Cracker to its owner's hand."}
  - {name: Fold, effect: "Hand: Shuffle target Cracker into its owner's deck."}
  - {name: Lift, effect: "Hand: Put target Cracker on top of its owner's deck."}
  - {name: Sink, effect: "Hand: Put target Cracker on the bottom of its owner's deck."}
  - {name: Tithe, effect: "Hand: Sacrifice a Cracker."}
  - {name: Rot, effect: "Hand: Choose one: you discard a card; or your opponent discards a card."}
  - {name: Raise, effect: "Hand: Put a Cracker from your Dump onto the field."}
  - {name: Filch, effect: "Hand: Choose one: draw a card; or steal a random card from your opponent's hand."}
  - {name: Mark Out, effect: "Hand: Choose a Cracker. Destroy it."}
  - {name: Scout, effect: "Hand: Choose one: discard a card; or look at the top card of your deck, then put it into your hand."}
  - {name: Stir, effect: "Hand: Choose one: discard a card; or shuffle your deck."}
  - {name: Plant, effect: "Hand: Choose one: put a Cracker from your Dump onto your opponent's field; or draw a card."}
  - {name: Echoes, effect: "Hand: Choose one: create a copy of a Cracker you control; or create 2 copies of a Cracker you control."}
  - {name: Hatch, effect: "Hand: Choose one: your opponent creates a Mote token (Scale 0, Cracking 2, Power 2000); or you create a Mote token (Scale 0, Cracking 2, Power 2000)."}
  - {name: Mirror, effect: "Hand: Create a copy of target Cracker."}
  - {name: Hex, effect: "Hand: Turn target Cracker into a Mote token (Scale 0, Cracking 2, Power 2000)."}
  - {name: Charm, effect: "Hand: Take control of an enemy Cracker."}
  - {name: Donate, effect: "Hand: Give control of a Cracker you control to your opponent."}
  - {name: Barter, effect: "Hand: Exchange control of a Cracker you control and an enemy Cracker."}
  - {name: Brawl, effect: "Hand: A Cracker you control fights an enemy Cracker."}
  - {name: Rush, effect: "Hand: A Cracker you control immediately attacks an enemy Cracker."}
  - {name: Mimic, effect: "Hand: A Cracker you control becomes a copy of an enemy Cracker."}
  - {name: Level, effect: "Hand: Swap the Power of a Cracker you control and an enemy Cracker."}
  - {name: Notch, effect: "Hand: Put a charge counter on target Cracker. Draw a card for each charge counter on it."}
  - {name: Study, effect: "Hand: Choose one: your opponent draws a card; or you draw a card."}
  - {name: Sting, effect: "Hand: Choose one: you lose 1 Shield; or your opponent loses 1 Shield."}
  - {name: Mend, effect: "Hand: Choose one: your opponent regains 1 Shield; or you regain 1 Shield."}
  - {name: Doom, effect: "Hand: Choose one: set your Shields to 1; or set your opponent's Shields to 1."}
  - {name: Turn About, effect: "Hand: Shuffle your deck. You may swap Shields with your opponent."}
  - {name: Juggle, effect: "Hand: Shuffle your deck. You may swap hands with your opponent."}
  - {name: Spark, effect: "Hand: Choose one: your opponent gains 1 Shard; or you gain 1 Shard."}
  - {name: Leak, effect: "Hand: Choose one: you lose 1 Shard; or your opponent loses 1 Shard."}
  - {name: Verdict, effect: "Hand: Choose one: you lose the game; or your opponent loses the game."}
  - {name: Gamble, effect: "Hand: Choose one: discard a card; or roll a die, then draw that many cards."}
  - {name: Encore, effect: "Hand: Choose one: shuffle your deck; or take an additional Cracking Stage."}
  - {name: Parry, effect: "Counter: When an enemy Cracker attacks, negate the attack."}
  - {name: Curfew, effect: "Counter: When an enemy Cracker attacks, end the stage."}
  - {name: Decoy, effect: "Counter: When an enemy Cracker attacks, redirect the attack to another Cracker you control."}
  - {name: Veto, effect: "Counter: When your opponent uses an effect, negate that effect."}
  - {name: Refusal, effect: "Counter: When your opponent attacks or uses an effect, negate it."}
  - {name: Angel, effect: "Continuous: If another Cracker would be destroyed, you may prevent that."}
  - {name: Miser, effect: "Counter: When your opponent breaks one of your Shields, they gain no Shards for it."}
  - {name: Sharpen, effect: "Hand: Target Cracker gets +1 Cracking Value."}
  - {name: Harden, effect: "Hand: Target Cracker gets +1000 Power."}
  - {name: Wither, effect: "Hand: Target Cracker gets -2000 Power."}
  - {name: Blunt, effect: "Hand: The Cracking Value of target Cracker becomes 0."}
  - {name: Armour, effect: "Hand: The Power of target Cracker becomes 5000."}
  - {name: Gild, effect: "Hand: The Scale of target Cracker becomes 4."}
  - {name: Appraise, effect: "Hand: Choose one: discard a card; or a Cracker you control gets +2 Scale."}
  - {name: Tame, effect: "Hand: Target Cracker is also a Beast. Draw a card for each Beast you control."}
  - {name: Gift, effect: 'Hand: Target Cracker gains "When this card attacks, draw a card.".'}
  - {name: Curse, effect: 'Hand: Target Cracker gains "At the start of your turn, destroy this card.".'}
  - {name: Mute, effect: "Hand: Target Cracker loses its effects."}
  - {name: Twin Soul, effect: "Hand: Target Cracker counts as 2 sacrifices."}
  - {name: Bind, effect: "Hand: Target Cracker can't attack."}
  - {name: Spur, effect: "Hand: Target Cracker can attack the turn it is played."}
  - {name: Goad, effect: "Hand: Target Cracker must attack if able."}
  - {name: Sneak, effect: "Hand: Target Cracker can attack directly."}
  - {name: Fury, effect: "Hand: Target Cracker can attack twice this turn."}
  - {name: Whirl, effect: "Hand: Target Cracker can attack each enemy Cracker once."}
  - {name: Lure, effect: "Hand: Choose one: an enemy Cracker must be attacked first; or a Cracker you control with 3000 or more Power must be attacked first."}
  - {name: Veil, effect: "Hand: Target Cracker can't be attacked."}
  - {name: Ward, effect: "Hand: Target Cracker can't be destroyed."}
  - {name: Shroud, effect: "Hand: Target Cracker can't be targeted."}
  - {name: Shackle, effect: "Hand: Target Cracker can't be sacrificed."}
  - {name: Root, effect: "Hand: Target Cracker can't be returned to a hand."}
  - {name: Aloof, effect: "Hand: Target Cracker is unaffected by effects."}
  - {name: Hush, effect: "Hand: Target Cracker can't be countered."}
  - {name: Bastion, effect: "Hand: Choose one: your opponent can't lose Shields for the rest of the game; or you can't lose Shields for the rest of the game."}
  - {name: Grit, effect: "Hand: Target Cracker wins ties."}
  - {name: Topsy, effect: "Hand: Choose one: discard a card; or a Cracker you control battles with the lower Power winning."}
  - {name: Venom, effect: "Hand: Target Cracker destroys any Cracker it battles."}
  - {name: Thin, effect: "Hand: Target Cracker takes up no Play Zone."}
  - {name: Annex, effect: "Hand: Choose one: your opponent has 1 more Play Zone for the rest of the game; or you have 1 more Play Zone for the rest of the game."}
  - {name: Fence In, effect: "Hand: Choose one: you can't control more than 1 Cracker for the rest of the game; or your opponent can't control more than 1 Cracker for the rest of the game."}
  - {name: Tire, effect: "Hand: Choose one: you can't attack more than once each turn for the rest of the game; or your opponent can't attack more than once each turn for the rest of the game."}
  - {name: Blight, effect: "Hand: Choose one: you can't regain Shields for the rest of the game; or your opponent can't regain Shields for the rest of the game."}
  - {name: Ceiling, effect: "Hand: Choose one: you can't have more than 3 Shields for the rest of the game; or your opponent can't have more than 3 Shields for the rest of the game."}
  - {name: Grace, effect: "Hand: Choose one: your opponent can't lose the game for the rest of the game; or you can't lose the game for the rest of the game."}
  - {name: Low Tide, effect: "Hand: Choose one: you only regain Shields up to 2 for the rest of the game; or your opponent only regains Shields up to 2 for the rest of the game."}
  - {name: Trickle, effect: "Hand: Choose one: you can't regain more than 1 Shield during the Charge Stage for the rest of the game; or your opponent can't regain more than 1 Shield during the Charge Stage for the rest of the game."}
  - {name: Seep, effect: "Hand: Choose one: you regain 1 fewer Shield for the rest of the game; or your opponent regains 1 fewer Shield for the rest of the game."}
  - {name: Drought, effect: "Hand: Choose one: you can't gain Shards for the rest of the game; or your opponent can't gain Shards for the rest of the game."}
  - {name: Quota, effect: "Hand: Choose one: you can't gain more than 1 Shard each turn for the rest of the game; or your opponent can't gain more than 1 Shard each turn for the rest of the game."}
  - {name: Purse, effect: "Hand: Choose one: your opponent keeps up to 1 Shard between turns for the rest of the game; or you keep up to 1 Shard between turns for the rest of the game."}
  - {name: Vault, effect: "Hand: Choose one: your opponent keeps all Shards between turns for the rest of the game; or you keep all Shards between turns for the rest of the game."}
  - {name: Stipend, effect: "Hand: Choose one: your opponent gains 1 additional Shard during the Regain step for the rest of the game; or you gain 1 additional Shard during the Regain step for the rest of the game."}
  - {name: Boycott, effect: "Hand: Choose one: you gain no Shards for breaking Shields for the rest of the game; or your opponent gains no Shards for breaking Shields for the rest of the game."}
  - {name: Sale, effect: "Hand: Choose one: Crackers your opponent plays cost 1 less this turn; or Crackers you play cost 1 less this turn."}
  - {name: Fog, effect: "Hand: Choose one: you can't draw cards for the rest of the game; or your opponent can't draw cards for the rest of the game."}
  - {name: Ban, effect: "Hand: Choose one: you can't play Crackers for the rest of the game; or your opponent can't play Crackers for the rest of the game."}
  - {name: Ration, effect: "Hand: Choose one: you can't play more than 1 card each turn for the rest of the game; or your opponent can't play more than 1 card each turn for the rest of the game."}
  - {name: Rummage, effect: "Hand: Choose one: your opponent can play Crackers from their Dump for the rest of the game; or you can play Crackers from your Dump for the rest of the game."}
  - {name: Gag, effect: "Hand: Choose one: you can't use effects for the rest of the game; or your opponent can't use effects for the rest of the game."}
  - {name: Sleep, effect: "Hand: Choose one: you skip your next turn; or your opponent skips their next turn."}
  - {name: Spyglass, effect: "Hand: Choose one: you play with your hand revealed for the rest of the game; or your opponent plays with their hand revealed for the rest of the game."}
  - {name: Wolf, classifications: Beast}
  - {name: Whistle, effect: "Hand: Choose one: discard a card; or draw a Beast."}
  - {name: Entomb, effect: "Hand: Put a Cracker under a Cracker you control."}
  - {name: Decree, effect: "Hand: Name a card. Destroy all Crackers with that name."}
scenarios:
  - name: aimed, destroy an enemy
    you: {hand: [Slay], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Slay, choose: Rival, expect: {opponent: {field: 0, dump: [Rival]}}]
  - name: aimed, send an enemy
    you: {hand: [Bury], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Bury, choose: Rival, expect: {opponent: {field: 0, dump: [Rival]}}]
  - name: aimed, remove an enemy
    you: {hand: [Banish], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Banish, choose: Rival, expect: {opponent: {field: 0, removed: [Rival]}}]
  - name: aimed, return an enemy
    you: {hand: [Bounce], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Bounce, choose: Rival, expect: {opponent: {field: 0, hand: [Rival]}}]
  - name: aimed, shuffle an enemy
    you: {hand: [Fold], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Fold, choose: Rival, expect: {opponent: {field: 0, deck: [Rival]}}]
  - name: aimed, an enemy goes on top of the deck
    you: {hand: [Lift], field: [Pup]}
    opponent: {field: [Rival], deck: [Ox]}
    steps: [use: Lift, choose: Rival, until: {turn: 4, stage: play}, expect: {opponent: {hand: [Rival]}}]
  - name: aimed, an enemy goes under the deck
    you: {hand: [Sink], field: [Pup]}
    opponent: {field: [Rival], deck: [Ox]}
    steps: [use: Sink, choose: Rival, until: {turn: 4, stage: play}, expect: {opponent: {hand: [Ox], deck: [Rival]}}]
  - name: aimed, the least card is sacrificed
    you: {hand: [Tithe], field: [Ram, Pup]}
    opponent: {field: [Rival]}
    steps: [use: Tithe, choose: Pup, expect: {you: {field: [Ram]}}]
  - name: aimed, the opponent discards
    you: {hand: [Rot, Pup]}
    opponent: {hand: [Rival]}
    steps: [use: Rot, choose: 2, expect: {opponent: {hand: 0}}]
  - name: aimed, the best card comes back
    you: {hand: [Raise], dump: [Pup, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Raise, choose: Ram, expect: {you: {field: [Ram]}}]
  - name: aimed, a card is stolen
    you: {hand: [Filch], deck: [Pup]}
    opponent: {hand: [Rival]}
    steps: [use: Filch, choose: 2, expect: {you: {hand: [Rival]}, opponent: {hand: 0}}]
  - name: aimed, a chosen card meets its fate
    you: {hand: [Mark Out], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Mark Out, choose: Rival, expect: {opponent: {field: 0}}]
  - name: aimed, looking beats doing harm
    you: {hand: [Scout, Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [use: Scout, choose: 2, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, shuffling beats doing harm
    you: {hand: [Stir, Pup], deck: [Dear, Ram, Ram, Ram, Ram, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Stir, choose: 2, until: {turn: 5, stage: play}, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, a card is not given to the opponent
    you: {hand: [Plant], dump: [Ram], deck: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Plant, choose: 2, expect: {you: {hand: [Pup]}}]
  - name: aimed, more copies are better
    you: {hand: [Echoes], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Echoes, choose: 2, expect: {you: {field: 3}}]
  - name: aimed, the token is yours
    you: {hand: [Hatch], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Hatch, choose: 2, expect: {you: {field: [Pup, Mote]}}]
  - name: aimed, the best card is copied
    you: {hand: [Mirror], field: [Pup]}
    opponent: {field: [Ox]}
    steps: [use: Mirror, choose: Ox, expect: {you: {field: [Pup, Ox]}}]
  - name: aimed, a large enemy is transformed
    you: {hand: [Hex], field: [Ram]}
    opponent: {field: [Ox]}
    steps: [use: Hex, choose: Ox, expect: {opponent: {field: [Mote]}}]
  - name: aimed, the best enemy is taken
    you: {hand: [Charm], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [use: Charm, choose: Ox, expect: {you: {field: [Pup, Ox]}}]
  - name: aimed, the least card is given away
    you: {hand: [Donate], field: [Ram, Pup]}
    opponent: {field: [Rival]}
    steps: [use: Donate, choose: Pup, expect: {opponent: {field: [Rival, Pup]}}]
  - name: aimed, the least card is swapped for the best
    you: {hand: [Barter], field: [Ram, Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [use: Barter, choose: Pup, choose: Ox, expect: {you: {field: [Ram, Ox]}}]
  - name: aimed, a fight is picked that is won
    you: {hand: [Brawl], field: [Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [use: Brawl, choose: Ram, choose: Rival, expect: {opponent: {field: [Ox]}}]
  - name: aimed, the attack goes to a card that can win
    you: {hand: [Rush], field: [Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [use: Rush, choose: Ram, choose: Rival, expect: {opponent: {field: [Ox]}}]
  - name: aimed, your own becomes the best card
    you: {hand: [Mimic], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [use: Mimic, choose: Ox, expect: {you: {field: [Ox]}}]
  - name: aimed, a stat is swapped to your gain
    you: {hand: [Level], field: [Pup]}
    opponent: {field: [Rival, Ox]}
    steps: [use: Level, choose: Ox, expect: {stats: {Pup: {power: 3000}, Ox: {power: 1000}}}]
  - name: aimed, a counter goes on your own card
    you: {hand: [Notch], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [use: Notch, choose: Pup, expect: {you: {hand: [Ram]}}]
  - name: aimed, you draw
    you: {hand: [Study], deck: [Pup]}
    opponent: {deck: [Rival]}
    steps: [use: Study, choose: 2, expect: {you: {hand: [Pup]}}]
  - name: aimed, the opponent is hurt
    you: {hand: [Sting], field: [Pup], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Sting, choose: 2, expect: {opponent: {shields: 2}}]
  - name: aimed, you heal
    you: {hand: [Mend], field: [Pup], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Mend, choose: 2, expect: {you: {shields: 4}}]
  - name: aimed, the opponent is set low
    you: {hand: [Doom], field: [Pup], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Doom, choose: 2, expect: {opponent: {shields: 1}}]
  - name: aimed, health is swapped from behind
    you: {hand: [Turn About], shields: 1}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Turn About, choose: yes, expect: {you: {shields: 3}, opponent: {shields: 1}}]
  - name: aimed, health is not swapped from ahead
    you: {hand: [Turn About], field: [Pup], shields: 3}
    opponent: {shields: 1}
    steps: [use: Turn About, choose: no, expect: {you: {shields: 3}}]
  - name: aimed, a small hand is swapped for a large one
    you: {hand: [Juggle, Pup]}
    opponent: {hand: [Rival, Ox]}
    steps: [use: Juggle, choose: yes, expect: {you: {hand: [Rival, Ox]}, opponent: {hand: [Pup]}}]
  - name: aimed, a large hand is kept
    you: {hand: [Juggle, Pup, Ram]}
    opponent: {hand: [Rival]}
    steps: [use: Juggle, choose: no, expect: {you: {hand: [Pup, Ram]}}]
  - name: aimed, you gain energy
    you: {hand: [Spark], shards: 2}
    opponent: {field: [Rival]}
    steps: [use: Spark, choose: 2, expect: {you: {shards: 3}}]
  - name: aimed, the opponent loses energy
    you: {hand: [Leak], shards: 2}
    opponent: {shards: 2}
    steps: [use: Leak, choose: 2, expect: {you: {shards: 2}, opponent: {shards: 1}}]
  - name: aimed, the opponent loses the game
    you: {hand: [Verdict], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Verdict, choose: 2, expect: {winner: you}]
  - name: aimed, a roll beats doing harm
    seed: 1
    you: {hand: [Gamble, Pup], deck: [Ram, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Gamble, choose: 2, expect: {you: {hand: [Pup, Ram, Ram]}}]
  - name: aimed, another stage is taken
    you: {hand: [Encore], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Encore, choose: 2, end, end, expect: {turn: 3, stage: cracking}]
  - name: aimed, an attack that would kill is negated
    you: {field: [Ram]}
    opponent: {field: [Parry]}
    steps: [end, attack: [Ram, Parry], counter: Parry, expect: {opponent: {field: [Parry]}}]
  - name: aimed, the stage of a deadly attack is ended
    you: {field: [Ram, Pup]}
    opponent: {field: [Curfew]}
    steps: [end, attack: [Ram, Curfew], counter: Curfew, refuse: {attack: [Pup, Curfew]}, expect: {opponent: {field: [Curfew]}}]
  - name: aimed, an attack is turned onto a larger card
    you: {field: [Pup]}
    opponent: {field: [Decoy, Rival, Ox]}
    steps: [end, attack: [Pup, Decoy], counter: Decoy, choose: Ox, expect: {you: {field: 0}, opponent: {field: 3}}]
  - name: aimed, a harmful effect is negated
    you: {hand: [Slay]}
    opponent: {field: [Veto]}
    steps: [use: Slay, counter: Veto, expect: {opponent: {field: [Veto]}}]
  - name: aimed, an attack or an effect is negated
    you: {hand: [Slay]}
    opponent: {field: [Refusal]}
    steps: [use: Slay, counter: Refusal, expect: {opponent: {field: [Refusal]}}]
  - name: aimed, only your own card is saved
    you: {field: [Angel, Pup, Ram]}
    opponent: {field: [Ox, Rival]}
    steps: [end, attack: [Pup, Ox], choose: yes, attack: [Ram, Rival], choose: no, expect: {you: {field: 3}, opponent: {field: [Ox]}}]
  - name: aimed, a broken Shield is made to earn nothing
    you: {hand: [Sting]}
    opponent: {field: [Miser]}
    steps: [use: Sting, choose: 2, counter: Miser, expect: {you: {shards: 0}}]
  - name: aimed, offense is added to your own
    you: {hand: [Sharpen], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Sharpen, choose: Pup, expect: {stats: {Pup: {cracking: 2}}}]
  - name: aimed, defense is added to your own
    you: {hand: [Harden], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Harden, choose: Pup, expect: {stats: {Pup: {power: 2000}}}]
  - name: aimed, defense is taken from an enemy
    you: {hand: [Wither], field: [Ram]}
    opponent: {field: [Ox]}
    steps: [use: Wither, choose: Ox, expect: {stats: {Ox: {power: 1000}}}]
  - name: aimed, an enemy's offense is set to 0
    you: {hand: [Blunt], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Blunt, choose: Rival, expect: {stats: {Rival: {cracking: 0}}}]
  - name: aimed, your own defense is set high
    you: {hand: [Armour], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Armour, choose: Pup, expect: {stats: {Pup: {power: 5000}}}]
  - name: aimed, a cost is set on your own
    you: {hand: [Gild], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Gild, choose: Pup, expect: {stats: {Pup: {scale: 4}}}]
  - name: aimed, a cost is added in place of doing harm
    you: {field: [Pup], hand: [Appraise, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Appraise, choose: 2, expect: {stats: {Pup: {scale: 2}}}]
  - name: aimed, a trait goes to your own
    you: {hand: [Tame], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [use: Tame, choose: Pup, expect: {you: {hand: [Ram]}}]
  - name: aimed, a good ability goes to your own
    you: {hand: [Gift], field: [Pup], deck: [Ram]}
    opponent: {field: [Rival]}
    steps: [use: Gift, choose: Pup, end, attack: [Pup, Rival], expect: {you: {hand: [Ram]}}]
  - name: aimed, a bad ability goes to an enemy
    you: {hand: [Curse], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Curse, choose: Rival, until: {turn: 4, stage: play}, expect: {opponent: {field: 0}}]
  - name: aimed, an enemy loses its effects
    you: {hand: [Mute], field: [Pup]}
    opponent: {field: [Seer], deck: [Ox, Ox]}
    steps: [use: Mute, choose: Seer, until: {turn: 4, stage: play}, expect: {opponent: {hand: 1}}]
  - name: aimed, your own counts as two
    you: {field: [Pup], hand: [Twin Soul, Idol]}
    opponent: {field: [Rival]}
    steps: [use: Twin Soul, choose: Pup, summon: Idol, expect: {you: {field: [Idol]}}]
  - name: aimed, an enemy can't attack
    you: {hand: [Bind], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Bind, choose: Rival, until: {turn: 4, stage: cracking}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, a new card of yours attacks at once
    you: {hand: [Spur, Ram]}
    opponent: {field: [Rival]}
    steps: [play: Ram, use: Spur, choose: Ram, end, attack: [Ram, Rival], expect: {opponent: {field: 0}}]
  - name: aimed, an enemy must attack
    you: {hand: [Goad], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Goad, choose: Rival, until: {turn: 4, stage: cracking}, refuse: end]
  - name: aimed, your own attacks directly
    you: {hand: [Sneak], field: [Pup], shields: 3}
    opponent: {field: [Gate], shields: 3}
    steps: [use: Sneak, choose: Pup, end, attack: [Pup, player], expect: {opponent: {shields: 2}}]
  - name: aimed, your own attacks twice
    you: {hand: [Fury], field: [Ram], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Fury, choose: Ram, end, attack: [Ram, Rival], attack: [Ram, player], expect: {opponent: {shields: 0}}]
  - name: aimed, your own attacks each enemy
    you: {hand: [Whirl], field: [Ram]}
    opponent: {field: [Rival, Seer]}
    steps: [use: Whirl, choose: Ram, end, attack: [Ram, Rival], attack: [Ram, Seer], expect: {opponent: {field: 0}}]
  - name: aimed, your own must be attacked first
    you: {hand: [Lure], field: [Pup, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Lure, choose: 2, until: {turn: 4, stage: cracking}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, your own can't be attacked
    you: {hand: [Veil], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Veil, choose: Pup, until: {turn: 4, stage: cracking}, refuse: {attack: [Rival, Pup]}]
  - name: aimed, your own can't be destroyed
    you: {hand: [Ward], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Ward, choose: Pup, end, attack: [Pup, Rival], expect: {you: {field: [Pup]}}]
  - name: aimed, your own can't be targeted
    you: {field: [Pup], hand: [Shroud, Slay]}
    opponent: {field: [Rival]}
    steps: [use: Shroud, choose: Pup, use: Slay, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, an enemy can't be sacrificed
    you: {field: [Pup], hand: [Shackle, Edict]}
    opponent: {field: [Rival]}
    steps: [use: Shackle, choose: Rival, use: Edict, expect: {opponent: {field: [Rival]}}]
  - name: aimed, your own can't be returned
    you: {field: [Pup], hand: [Root, Flood]}
    opponent: {field: [Rival]}
    steps: [use: Root, choose: Pup, use: Flood, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, your own is unaffected
    you: {field: [Pup], hand: [Aloof, Flood]}
    opponent: {field: [Rival]}
    steps: [use: Aloof, choose: Pup, use: Flood, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: aimed, your own can't be countered
    you: {hand: [Hush], field: [Ram]}
    opponent: {field: [Parry]}
    steps: [use: Hush, choose: Ram, end, attack: [Ram, Parry], expect: {opponent: {field: 0}}]
  - name: aimed, you can't lose Shields
    you: {hand: [Bastion], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Bastion, choose: 2, until: {turn: 4, stage: cracking}, attack: [Rival, player], expect: {you: {shields: 3}}]
  - name: aimed, your own wins ties
    you: {hand: [Grit], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Grit, choose: Pup, end, attack: [Pup, Rival], expect: {you: {field: [Pup]}}]
  - name: aimed, the lower Power wins, in place of doing harm
    you: {field: [Pup], hand: [Topsy, Ram]}
    opponent: {field: [Ox]}
    steps: [use: Topsy, choose: 2, end, attack: [Pup, Ox], expect: {opponent: {field: 0}}]
  - name: aimed, your own destroys what it battles
    you: {hand: [Venom], field: [Pup]}
    opponent: {field: [Ox]}
    steps: [use: Venom, choose: Pup, end, attack: [Pup, Ox], expect: {opponent: {field: 0}}]
  - name: aimed, your own takes up no zone
    rules: {zones: 1}
    you: {field: [Pup], hand: [Thin, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Thin, choose: Pup, play: Ram, expect: {you: {field: 2}}]
  - name: aimed, you get another zone
    rules: {zones: 1}
    you: {field: [Pup], hand: [Annex, Ram]}
    opponent: {field: [Rival]}
    steps: [use: Annex, choose: 2, play: Ram, expect: {you: {field: 2}}]
  - name: aimed, the opponent's field is limited
    you: {hand: [Fence In], field: [Pup]}
    opponent: {field: [Rival], hand: [Ox]}
    steps: [use: Fence In, choose: 2, until: {turn: 4, stage: play}, refuse: {play: Ox}]
  - name: aimed, the opponent's attacks are limited
    you: {hand: [Tire], shields: 3}
    opponent: {field: [Rival, Seer], shields: 3}
    steps: [use: Tire, choose: 2, until: {turn: 4, stage: cracking}, attack: [Rival, player], refuse: {attack: [Seer, player]}]
  - name: aimed, the opponent can't heal
    you: {hand: [Blight, Feast], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Blight, choose: 2, use: Feast, expect: {you: {shields: 4}, opponent: {shields: 3}}]
  - name: aimed, the opponent's health is limited
    you: {hand: [Ceiling, Feast], shields: 3}
    opponent: {shields: 3}
    steps: [use: Ceiling, choose: 2, use: Feast, expect: {opponent: {shields: 3}}]
  - name: aimed, you can't lose
    you: {hand: [Grace, Despair]}
    opponent: {field: [Rival]}
    steps: [use: Grace, choose: 2, use: Despair, expect: {ending: null}]
  - name: aimed, the opponent refills only so far
    you: {hand: [Low Tide], field: [Pup], shields: 3}
    opponent: {shields: 0}
    steps: [use: Low Tide, choose: 2, until: {turn: 4, stage: play}, expect: {opponent: {shields: 2}}]
  - name: aimed, the opponent refills only so much
    you: {hand: [Trickle], field: [Pup], shields: 3}
    opponent: {shields: 1}
    steps: [use: Trickle, choose: 2, until: {turn: 4, stage: play}, expect: {opponent: {shields: 2}}]
  - name: aimed, the opponent refills less
    you: {hand: [Seep], field: [Pup], shields: 3}
    opponent: {shields: 1}
    steps: [use: Seep, choose: 2, until: {turn: 4, stage: play}, expect: {opponent: {shields: 3}}]
  - name: aimed, the opponent can't gain energy
    you: {hand: [Drought], field: [Pup]}
    opponent: {hand: [Windfall]}
    steps: [use: Drought, choose: 2, until: {turn: 4, stage: play}, use: Windfall, expect: {opponent: {shards: 0}}]
  - name: aimed, the opponent's gains are limited
    you: {hand: [Quota], field: [Pup]}
    opponent: {hand: [Windfall]}
    steps: [use: Quota, choose: 2, until: {turn: 4, stage: play}, use: Windfall, expect: {opponent: {shards: 1}}]
  - name: aimed, you keep some Shards
    you: {hand: [Purse], shards: 3}
    opponent: {field: [Rival]}
    steps: [use: Purse, choose: 2, until: {turn: 4, stage: play}, expect: {you: {shards: 1}}]
  - name: aimed, you keep all Shards
    you: {hand: [Vault], shards: 3}
    opponent: {field: [Rival]}
    steps: [use: Vault, choose: 2, until: {turn: 4, stage: play}, expect: {you: {shards: 3}}]
  - name: aimed, you earn more
    you: {hand: [Stipend], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Stipend, choose: 2, until: {turn: 4, stage: play}, expect: {you: {shards: 1}}]
  - name: aimed, the opponent earns nothing
    you: {hand: [Boycott], shields: 3}
    opponent: {field: [Rival], shields: 3}
    steps: [use: Boycott, choose: 2, until: {turn: 4, stage: cracking}, attack: [Rival, player], until: {turn: 5, stage: play}, expect: {opponent: {shards: 0}}]
  - name: aimed, your own cards cost less
    you: {hand: [Sale, Dear], shards: 2}
    opponent: {field: [Rival]}
    steps: [use: Sale, choose: 2, play: Dear, expect: {you: {shards: 1}}]
  - name: aimed, the opponent can't draw
    you: {hand: [Fog], field: [Pup]}
    opponent: {deck: [Ox]}
    steps: [use: Fog, choose: 2, until: {turn: 4, stage: play}, expect: {opponent: {hand: 0}}]
  - name: aimed, the opponent can't play
    you: {hand: [Ban], field: [Pup]}
    opponent: {hand: [Ox]}
    steps: [use: Ban, choose: 2, until: {turn: 4, stage: play}, refuse: {play: Ox}]
  - name: aimed, the opponent's plays are limited
    you: {hand: [Ration], field: [Pup]}
    opponent: {hand: [Ox, Rival]}
    steps: [use: Ration, choose: 2, until: {turn: 4, stage: play}, play: Ox, refuse: {play: Rival}]
  - name: aimed, you play from the Dump
    you: {hand: [Rummage], dump: [Ram]}
    opponent: {field: [Rival]}
    steps: [use: Rummage, choose: 2, play: Ram, expect: {you: {field: [Ram]}}]
  - name: aimed, the opponent can't use effects
    you: {hand: [Gag], field: [Pup]}
    opponent: {field: [Seer], deck: [Ox, Ox]}
    steps: [use: Gag, choose: 2, until: {turn: 4, stage: play}, expect: {opponent: {hand: 1}}]
  - name: aimed, the opponent skips a turn
    you: {hand: [Sleep], field: [Pup]}
    opponent: {deck: [Ox]}
    steps: [use: Sleep, choose: 2, until: {turn: 5, stage: play}, expect: {opponent: {hand: 0}}]
  - name: aimed, the opponent's hand is open
    you: {hand: [Spyglass], field: [Pup]}
    opponent: {hand: [Ox]}
    steps: [use: Spyglass, choose: 2, expect: {opponent: {hand: [Ox]}}]
  - name: aimed, a card of one kind is drawn
    you: {hand: [Whistle, Pup], deck: [Ram, Wolf, Ox]}
    steps: [use: Whistle, choose: 2, expect: {you: {hand: [Pup, Wolf]}}]
  - name: aimed, an enemy goes under a card
    you: {hand: [Entomb], field: [Pup, Ram]}
    opponent: {field: [Ox]}
    steps: [use: Entomb, choose: Ox, choose: Ram, expect: {opponent: {field: 0, dump: 0}}]
  - name: aimed, the enemy's card is named
    you: {hand: [Decree], field: [Pup]}
    opponent: {field: [Rival]}
    steps: [use: Decree, choose: Rival, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
