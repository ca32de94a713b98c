# Who and what a text means: pronouns, "each player", costs, scope and repeats. Model-written.
game: life_force
cards:
  - {name: Pup, cost: 0}
  - {name: Elk, cost: 0, attack: 2, defense: 4}
  - {name: Boar, cost: 3, attack: 3, defense: 2, subtypes: Beast}
  - {name: Omen, cost: 0, effect: "If this creature dies, you lose 2 Life Force."}
  - {name: Voucher, type: Spell, cost: 0, effect: next creature you play this turn costs 3 less}
  - {name: Siren, cost: 0, effect: "When played, gain control of an enemy creature for as long as you control this."}
  - {name: Gift, type: Spell, cost: 0, effect: Your opponent gains control of a creature you control.}
  - {name: Lancer, cost: 0, attack: 1, defense: 9, effect: "Whenever this attacks, it can make a second attack this turn."}
  - {name: Whale, cost: 5, attack: 5, defense: 5}
  - {name: Smite, type: Spell, cost: 0, effect: Destroy a creature.}
  - {name: Quake, type: Spell, cost: 0, effect: Destroy every creature.}
  - {name: Recall, type: Spell, cost: 0, effect: Return a creature to its owner's hand.}
  - {name: Ransom, type: Spell, cost: 0, effect: Exile an enemy creature unless its controller pays 3 life.}
  - {name: Churn, type: Spell, cost: 0, effect: Each player discards their hand. They draw 2 cards.}
  - {name: Bargain, type: Spell, cost: 0, effect: "Each player may sacrifice a creature. If they do, they gain 4 life."}
  - {name: Famine, type: Spell, cost: 0, effect: "Each player sacrifices a creature. If they can't, they lose 2 life."}
  - {name: Truce, type: Spell, cost: 0, effect: "Each player discards a card. If you do, gain 3 life."}
  - {name: Reaping, type: Spell, cost: 0, effect: Each player sacrifices a creature. Gain 1 life for each creature you sacrificed this way.}
  - {name: Vanish, type: Spell, cost: 0, effect: "Banish a creature, then return it to the field."}
  - {name: Ripple, type: Spell, cost: 0, effect: Deal 2 damage to an enemy and 1 damage to all other enemies.}
  - {name: Needle, type: Spell, cost: 0, effect: "Deal 1 damage to an enemy creature and draw a card. If it dies, gain 2 life."}
  - {name: Probe, type: Spell, cost: 0, effect: "Deal 1 damage to target player. If that player has no cards in hand, gain 2 life."}
  - {name: Last Resort, type: Spell, cost: 0, effect: You can play this card only if you control no creatures. Gain 5 life.}
  - {name: Blood Price, type: Spell, cost: 0, effect: "As an additional cost, discard 2 cards. Gain 5 life."}
  - {name: Litter, type: Spell, cost: 0, effect: Create up to three 1/1 Mice.}
  - {name: Wager, type: Spell, cost: 0, effect: "Flip a coin. If heads gain 1 life, if tails gain 1 life."}
  - {name: Legacy, type: Spell, cost: 0, effect: "For the rest of the game, your creatures have +1 defense."}
  - {name: Brand, type: Spell, cost: 0, effect: "Choose a creature. Whenever it takes damage, gain 1 life."}
  - {name: Prick, type: Spell, cost: 0, effect: Deal 1 damage to a creature.}
  - {name: Surge, type: Spell, cost: 0, effect: "Deal 1 damage to a creature. If you control a Beast, deal 4 damage instead."}
  - {name: Echo, type: Spell, cost: 0, effect: "Deal 2 damage to an enemy creature. If you control a Beast, deal 2 more."}
  - {name: Sift, type: Spell, cost: 0, effect: Draw 3 cards. Discard any spells drawn.}
  - {name: Duel, type: Spell, cost: 0, effect: Each player chooses a creature they control. Destroy the rest.}
  - {name: Muster, type: Spell, cost: 0, effect: Put a random creature from each player's hand onto the field.}
  - {name: Dregs, type: Spell, cost: 0, effect: Draw your two highest cost creatures.}
  - {name: Even Keel, type: Spell, cost: 0, effect: Destroy all creatures with an odd cost.}
  - {name: Drill, type: Spell, cost: 0, effect: The next creature you play gets +2/+2.}
  - {name: Prefect, cost: 0, effect: "When played, draw a card. Make its cost 0."}
  - {name: Groom, cost: 0, effect: "When played, put another creature you control into your hand and give it +1/+1."}
  - {name: Seed, cost: 0, effect: "When this dies, shuffle a copy of this into your deck."}
  - {name: Bookend, cost: 0, effect: "When played and when this dies, gain 1 life."}
  - {name: Mould, cost: 0, attack: 3, defense: 3, effect: "When played, summon a copy of this with 1 defense."}
  - {name: Leech, cost: 0, effect: "When played, steal 3 attack from an enemy creature."}
  - {name: Mourner, cost: 0, effect: "When played, if a friendly creature died since your last turn, gain 3 life."}
  - {name: Changeling, cost: 0, effect: "Pay 1 life: swap this with a creature from your hand."}
  - {name: Greeter, cost: 0, effect: "Whenever you summon a creature, gain 1 life."}
  - {name: Butcher, effect: "Sacrifice another creature: gain 1 energy."}
  - {name: Widow, effect: "Whenever another creature dies, gain 1 life."}
  - {name: Squire, defense: 2, effect: "If another creature you control would die, destroy this instead."}
  - {name: Bulwark, effect: "This takes 1 less damage from spells."}
  - {name: Lash, type: Spell, cost: 0, effect: Choose a creature you control. It deals 1 damage to an enemy creature.}
  - {name: Farewell, type: Spell, cost: 0, effect: "When you cast or discard this, gain 2 life."}
  - {name: Spill, type: Spell, cost: 0, effect: Discard a card.}
  - {name: Imp, cost: 1, subtypes: Demon}
  - {name: Cull, type: Spell, cost: 0, effect: Destroy a creature and all others of the same creature type.}
  - {name: Menagerie, type: Spell, cost: 0, effect: Draw three creatures of different creature types.}
  - {name: Coupon, type: Spell, cost: 0, effect: Your next two Demons cost 1 less.}
  - {name: Boot Camp, type: Spell, cost: 0, effect: The next two creatures you play get +1/+1.}
  - {name: Flip, type: Spell, cost: 0, effect: Swap the attack and defense of all creatures in your hand.}
  - {name: Levy, type: Spell, cost: 0, effect: Each player with no creatures loses 3 life.}
  - {name: Alpha, effect: "All Beast creatures get +1/+1 for each other Beast on the field."}
  - {name: Moat, attack: 3, effect: "Creatures can't attack you if they have less attack than this creature."}
  - {name: Encore, type: Spell, cost: 0, effect: "If you have cast a spell this turn, gain 3 life."}
  - {name: Hatchery, type: Spell, cost: 0, effect: Summon a 1/1 Chick.}
  - {name: Rally, type: Spell, cost: 0, effect: Creatures you played this turn get +1/+1.}
  - {name: Thorn, defense: 5, effect: "Whenever this is damaged by an attack, gain 2 life."}
  - {name: Ceasefire, type: Spell, cost: 0, effect: Enemy creatures can't attack next turn.}
  - {name: "Keyword: Charge", effect: This card can attack the turn it is played.}
  - {name: Hare, cost: 0, effect: Charge}
  - {name: Cocoon, type: Spell, cost: 0, effect: A creature can't die this turn.}
scenarios:
  - name: '"its controller" pays, and not the caster'
    you: {hand: [Ransom]}
    opponent: {field: [Elk]}
    steps: [play: Ransom, choose: "yes", expect: {you: {life: 20}, opponent: {life: 17, field: [Elk]}}]
  - name: '"they" after "each player" is each in turn'
    you: {hand: [Churn, Pup], deck: [Elk, Elk, Elk]}
    opponent: {hand: [Pup], deck: [Elk, Elk, Elk]}
    steps: [play: Churn, expect: {you: {hand: [Elk, Elk]}, opponent: {hand: [Elk, Elk]}}]
  - name: '"if they do" asks about each player alone'
    you: {hand: [Bargain], field: [Pup], life: 10}
    opponent: {field: [Elk], life: 10}
    steps: [play: Bargain, choose: "yes", choose: "no", expect: {you: {life: 14}, opponent: {life: 10, field: [Elk]}}]
  - name: what each player does is no cost, and "if they can't" falls on the caster too
    you: {hand: [Famine]}
    opponent: {field: [Elk]}
    steps: [play: Famine, expect: {you: {life: 18}, opponent: {life: 20, field: 0}}]
  - name: '"if you do" after "each player" is about your part'
    you: {hand: [Truce], life: 10}
    opponent: {hand: [Pup]}
    steps: [play: Truce, expect: {you: {life: 10}, opponent: {hand: 0}}]
  - name: '"you sacrificed this way" leaves out the opponent''s'
    you: {hand: [Reaping], field: [Pup], life: 10}
    opponent: {field: [Elk]}
    steps: [play: Reaping, expect: {you: {life: 11}}]
  - name: a card is returned to its owner's field
    you: {hand: [Vanish]}
    opponent: {field: [Elk]}
    steps: [play: Vanish, expect: {you: {field: 0}, opponent: {field: [Elk]}}]
  - name: '"all other enemies" takes in the player, and spares the first target'
    you: {hand: [Ripple]}
    opponent: {field: [Elk, Pup]}
    steps: [play: Ripple, choose: Elk, expect: {opponent: {life: 19, field: [Elk]}}]
  - name: only a card that was at risk can be the one that dies
    you: {hand: [Needle], deck: [Elk], life: 10}
    opponent: {field: [Pup]}
    steps: [play: Needle, expect: {you: {life: 12}}]
  - name: '"that player" is the chosen one'
    you: {hand: [Probe], life: 10}
    opponent: {hand: [Pup]}
    steps: [play: Probe, choose: you, expect: {you: {life: 11}}]
  - name: '"only if" bars the spell'
    you: {hand: [Last Resort], field: [Pup]}
    steps: [refuse: {play: Last Resort}]
  - name: an additional cost is paid in full or not at all
    you: {hand: [Blood Price, Pup]}
    steps: [refuse: {play: Blood Price}]
  - name: '"up to" tokens can be fewer'
    you: {hand: [Litter]}
    steps: [play: Litter, choose: "yes", choose: "no", choose: "no", expect: {you: {field: [Mice]}}]
  - {name: tails stands beside heads (one seed), seed: 1, you: {hand: [Wager], life: 10}, steps: [play: Wager, expect: {you: {life: 11}}]}
  - {name: tails stands beside heads (another), seed: 2, you: {hand: [Wager], life: 10}, steps: [play: Wager, expect: {you: {life: 11}}]}
  - name: '"for the rest of the game" reaches later arrivals'
    you: {hand: [Legacy, Elk], field: [Pup]}
    steps: [play: Legacy, play: Elk, expect: {stats: {Pup: {defense: 2}, Elk: {defense: 5}}}]
  - name: '"whenever" on a chosen card is every time'
    you: {hand: [Brand, Prick, Prick], life: 10}
    opponent: {field: [Elk]}
    steps: [play: Brand, play: Prick, play: Prick, expect: {you: {life: 12}}]
  - name: damage "instead" keeps its target
    you: {hand: [Surge], field: [Boar]}
    opponent: {field: [Elk]}
    steps: [play: Surge, refuse: {choose: opponent}, choose: Elk, expect: {opponent: {field: 0}}]
  - name: '"more" damage hits the same card again'
    you: {hand: [Echo], field: [Boar]}
    opponent: {field: [Elk, Whale]}
    steps: [play: Echo, choose: Elk, expect: {opponent: {field: [Whale]}}]
  - name: '"any" before a plural is all of them'
    you: {hand: [Sift], deck: [Smite, Pup, Quake]}
    steps: [play: Sift, expect: {you: {hand: [Pup]}}]
  - name: '"the rest" after a choice are those not chosen'
    you: {hand: [Duel], field: [Pup, Elk]}
    opponent: {field: [Boar, Whale]}
    steps: [play: Duel, choose: Elk, choose: Boar, expect: {you: {field: [Elk]}, opponent: {field: [Boar]}}]
  - name: a card from each hand comes onto its own side
    you: {hand: [Muster, Boar]}
    opponent: {hand: [Whale]}
    steps: [play: Muster, expect: {you: {field: [Boar]}, opponent: {field: [Whale]}}]
  - name: the two highest need not be tied
    you: {hand: [Dregs], deck: [Pup, Whale, Elk, Boar]}
    steps: [play: Dregs, expect: {you: {hand: [Whale, Boar]}}]
  - name: an odd cost
    you: {hand: [Even Keel], field: [Pup, Boar]}
    opponent: {field: [Whale]}
    steps: [play: Even Keel, expect: {you: {field: [Pup]}, opponent: {field: 0}}]
  - name: '"the next" is one card'
    you: {hand: [Drill, Pup, Elk]}
    steps: [play: Drill, play: Pup, play: Elk, expect: {stats: {Pup: {attack: 3}, Elk: {attack: 2}}}]
  - name: B5 a change to a card in the hand is to that card
    crystal: 1
    you: {hand: [Prefect], deck: [Whale]}
    steps: [play: Prefect, play: Whale, expect: {you: {field: [Prefect, Whale]}}]
  - name: B5 a bonus given in the hand comes onto the field
    you: {hand: [Groom], field: [Elk]}
    steps: [play: Groom, play: Elk, expect: {stats: {Elk: {attack: 3}, Groom: {attack: 1}}}]
  - name: B6 a copy can be made in a deck
    you: {hand: [Smite], field: [Seed, Seed]}
    steps: [play: Smite, choose: Seed, expect: {you: {field: [Seed], deck: [Seed]}}]
  - name: two triggers joined by "and" both fire
    you: {hand: [Bookend, Smite], life: 10}
    steps: [play: Bookend, expect: {you: {life: 11}}, play: Smite, expect: {you: {life: 12}}]
  - name: '"with 1 defense" sets it'
    you: {hand: [Mould]}
    steps: [play: Mould, expect: {stats: {"Mould #1": {defense: 3}, "Mould #2": {defense: 1}}}]
  - name: no more is stolen than is there
    you: {hand: [Leech]}
    opponent: {field: [Elk]}
    steps: [play: Leech, expect: {stats: {Leech: {attack: 3}, Elk: {attack: 0}}}]
  - name: '"since your last turn" takes in the opponent''s'
    you: {hand: [Mourner], field: [Pup], life: 10}
    opponent: {hand: [Smite]}
    steps: [until: {turn: 4, stage: main}, play: Smite, until: {turn: 5, stage: main}, play: Mourner, expect: {you: {life: 13}}]
  - name: '"since your last turn" leaves that turn out'
    you: {hand: [Mourner, Smite], field: [Pup], life: 10}
    steps: [play: Smite, until: {turn: 5, stage: main}, play: Mourner, expect: {you: {life: 10}}]
  - name: a swap with the hand
    you: {hand: [Whale], field: [Changeling]}
    steps: [use: Changeling, expect: {you: {hand: [Changeling], field: [Whale]}}]
  - name: B4 "whenever you summon" does not see its own card
    you: {hand: [Greeter, Pup], life: 10}
    steps: [play: Greeter, expect: {you: {life: 10}}, play: Pup, expect: {you: {life: 11}}]
  - name: B4 a sacrificed card dies
    you: {field: [Butcher, Widow, Pup], life: 10}
    steps: [use: Butcher, choose: Pup, expect: {you: {life: 11}}]
  - name: B10 two guards do not pass a death back and forth
    you: {hand: [Smite]}
    opponent: {field: [Squire, Squire, Pup]}
    steps: [play: Smite, choose: Pup, expect: {ending: null, opponent: {field: [Squire, Pup]}}]
  - name: what "it" deals is not the spell's damage
    you: {hand: [Lash], field: [Pup]}
    opponent: {field: [Bulwark]}
    steps: [play: Lash, expect: {opponent: {field: 0}}]
  - name: '"cast or discard" is both'
    you: {hand: [Spill, Farewell], life: 10}
    steps: [play: Spill, expect: {you: {life: 12}}]
  - name: the same type, which an untyped card does not have
    you: {hand: [Cull], field: [Boar, Pup]}
    opponent: {field: [Boar, Imp, Elk]}
    steps: [play: Cull, choose: "Boar #2", expect: {you: {field: [Pup]}, opponent: {field: [Imp, Elk]}}]
  - name: different types
    you: {hand: [Menagerie], deck: [Boar, Boar, Pup, Imp]}
    steps: [play: Menagerie, expect: {you: {hand: [Boar, Imp]}}]
  - name: a discount for the next two
    crystal: 1
    you: {hand: [Coupon, Imp, Imp, Imp]}
    steps: [play: Coupon, play: Imp, play: Imp, expect: {you: {energy: 1}}, play: Imp, expect: {you: {energy: 0}}]
  - name: a trigger for the next two
    you: {hand: [Boot Camp, Pup, Pup, Elk]}
    steps: [play: Boot Camp, play: Pup, play: Pup, play: Elk, expect: {stats: {"Pup #2": {attack: 2}, Elk: {attack: 2}}}]
  - name: B5 stats are swapped in the hand
    you: {hand: [Flip, Elk]}
    steps: [play: Flip, play: Elk, expect: {stats: {Elk: {attack: 4, defense: 2}}}]
  - name: each player is asked about alone
    you: {hand: [Levy]}
    opponent: {field: [Pup]}
    steps: [play: Levy, expect: {you: {life: 17}, opponent: {life: 20}}]
  - name: '"each other" is other than the card that gains'
    you: {field: [Alpha, Boar, Boar]}
    steps: [expect: {stats: {"Boar #1": {attack: 4}}}]
  - name: '"they" in Continuous text is each card alone'
    you: {field: [Pup, Whale]}
    opponent: {field: [Moat]}
    steps: [refuse: {attack: [Pup, player]}, attack: [Whale, player], expect: {opponent: {life: 15}}]
  - name: B4 a spell is not the spell that it asks about
    you: {hand: [Encore, Encore], life: 10}
    steps: [play: Encore, expect: {you: {life: 10}}, play: Encore, expect: {you: {life: 13}}]
  - name: B6 a token was not played
    you: {hand: [Hatchery, Pup, Rally], field: [Elk]}
    steps: [play: Hatchery, play: Pup, play: Rally, expect: {stats: {Chick: {attack: 1}, Pup: {attack: 2}, Elk: {attack: 2}}}]
  - name: a defender's blow is not an attack
    you: {field: [Thorn], life: 10}
    opponent: {field: [Thorn], life: 10}
    steps: [attack: ["Thorn #1", "Thorn #2"], expect: {you: {life: 10}, opponent: {life: 12}}]
  - name: B5 a ban on a side's attacks reaches later arrivals
    you: {hand: [Ceasefire]}
    opponent: {hand: [Hare]}
    steps: [play: Ceasefire, until: {turn: 4, stage: main}, play: Hare, refuse: {attack: [Hare, player]}, until: {turn: 6, stage: main}, attack: [Hare, player]]
  - name: what can't die can't be sacrificed
    you: {hand: [Cocoon, Famine]}
    opponent: {field: [Elk]}
    steps: [play: Cocoon, play: Famine, expect: {opponent: {field: [Elk]}}]
  - name: '"if" before an event is a trigger where no moment is named'
    you: {hand: [Smite], field: [Omen], life: 10}
    steps: [play: Smite, expect: {you: {life: 8}}]
  - name: '"next" before a noun is the next one'
    crystal: 1
    you: {hand: [Voucher, Boar, Boar]}
    steps: [play: Voucher, play: Boar, refuse: {play: Boar}]
  - name: '"for as long as you control this" ends when it changes sides'
    you: {hand: [Siren, Gift]}
    opponent: {field: [Elk]}
    steps:
      - play: Siren
      - expect: {you: {field: [Siren, Elk]}}
      - play: Gift
      - choose: Siren
      - expect: {you: {field: 0}, opponent: {field: [Siren, Elk]}}
  - name: a second attack is not a third
    you: {field: [Lancer]}
    steps: [attack: [Lancer, player], attack: [Lancer, player], refuse: {attack: [Lancer, player]}]
