# L3 to L12, and the shared rules that need this game. Decks and set-up are in test_rules.py.
game: life_force
cards:
  - {name: Rat}
  - {name: Wolf, cost: 2, attack: 2, defense: 2}
  - {name: Bear, cost: 3, attack: 3, defense: 3}
  - {name: Ox, attack: 1, defense: 4}
  - {name: Colossus, attack: 6, defense: 9, subtypes: Titan}
  - {name: Gate, attack: 0, defense: 3, effect: Blockade}
  - {name: Knight, effect: Slayer}
  - {name: Sling, attack: 0, effect: Slayer}
  - {name: Wisp, effect: Spellproof}
  - {name: Lamb, effect: Sacrifice}
  - {name: Boar, effect: Trample (2)}
  - {name: Rhino, effect: "When played, summon a 1/1 Calf.\nTrample (1)"}
  - {name: Imp, effect: "When played, deal 1 damage to an enemy creature."}
  - {name: Captain, defense: 3, effect: Your other creatures have +0/+1.}
  - {name: Ghost, defense: 0, effect: "When this creature dies, your creatures get +2/+0 this turn."}
  - {name: Page, effect: "When this creature dies, your creatures get +2/+0 this turn."}
  - {name: Spark, type: Spell, effect: Deal 2 damage.}
  - {name: Doom, type: Spell, effect: Destroy a creature.}
  - {name: Luck, type: Spell, effect: Destroy a random enemy creature.}
  - {name: Rain, type: Spell, effect: Deal 1 damage to all creatures.}
  - {name: Tremor, type: Spell, effect: "Summon a 1/1 Calf.\nTrample (1)"}
  - {name: Wither, type: Spell, effect: Give a creature -0/-1.}
  - {name: Brace, type: Spell, effect: A creature gets +0/+1 this turn.}
  - {name: Mend, type: Spell, effect: Gain 5 Life Force.}
  - {name: Plague, type: Spell, effect: Each player loses 3 Life Force.}
  - {name: Gamble, type: Spell, effect: Lose 3 Life Force. Gain 5 Life Force.}
  - {name: Last Word, type: Spell, effect: Draw a card and deal 2 damage to your opponent.}
  - {name: Rewind, type: Spell, effect: Take an extra turn after this one.}
  - {name: Dim, type: Spell, cost: 0, effect: Turn the Energy Crystal down by 2.}
  - {name: Flare, type: Spell, cost: 0, effect: Set the Energy Crystal to 5.}
  - {name: Trade, type: Spell, effect: "Discard a card: draw two cards."}
  - {name: Tithe, type: Spell, effect: "Pay 1 energy: draw two cards."}
  - {name: Encore, type: Spell, effect: Cast a spell from your discard pile for free.}
  - {name: Crow, effect: "Whenever another creature dies, draw a card."}
  - {name: Fork, type: Spell, effect: Deal 1 damage to a creature you control and 1 damage to an enemy creature.}
  - {name: Two Blows, type: Spell, effect: Destroy a creature you control. Destroy an enemy creature.}
  - {name: Ghoul, effect: "Whenever a creature dies, this creature gets +1/+1."}
  - {name: Blink, type: Spell, effect: Destroy a creature. Return it to the field.}
  - {name: Dusk, type: Spell, cost: 0, effect: "At the end of the turn, destroy all creatures."}
  - {name: Curse, type: Spell, cost: 0, effect: Choose a creature. Destroy it at the end of the turn.}
  - {name: Phoenix, effect: "When this creature dies, return it to the field."}
  - {name: Medic, effect: "Whenever a creature survives a fight, draw a card."}
  - {name: Ward, effect: "If you would lose Life Force, draw a card instead."}
  - {name: Ruin, type: Spell, effect: Each player loses the game.}

  - {name: Echo, effect: "Whenever you cast a spell, gain 1 Life Force."}
  - {name: Pickpocket, type: Spell, cost: 0, effect: "Steal a random card from your opponent's hand."}
scenarios:
  - name: L3 a player loses at 0
    you: {field: [Rat, Bear]}
    opponent: {life: 3}
    steps:
      - attack: [Rat, player]
      - expect: {opponent: {life: 2}, ending: null}
      - attack: [Bear, player]
      - expect: {ending: win, winner: you}

  - name: L3 Life Force stops at its starting value
    you: {hand: [Mend], life: 18}
    steps:
      - play: Mend
      - expect: {you: {life: 20}}

  - name: L3 the life switch
    rules: {life: 30}
    you: {hand: [Mend], life: 27}
    steps:
      - play: Mend
      - expect: {you: {life: 30}, opponent: {life: 30}}

  - name: L4 plays and attacks mix, and the next player draws
    you: {field: [Wolf, Bear], hand: [Rat]}
    opponent: {deck: [Ox, Rat]}
    steps:
      - attack: [Wolf, player]
      - play: Rat
      - refuse: {attack: [Rat, player]}
      - attack: [Bear, player]
      - until: {turn: 4}
      - expect: {opponent: {life: 15, hand: [Ox]}}

  - name: L5 the Crystal rises after the second player's turn, and nothing carries over
    turn: 1
    you: {hand: [Wolf, Rat]}
    steps:
      - refuse: {play: Wolf}
      - until: {turn: 2}
      - expect: {crystal: 1, opponent: {energy: 1}}
      - until: {turn: 3}
      - play: Wolf
      - refuse: {play: Rat}
      - until: {turn: 4}
      - expect: {crystal: 2, opponent: {energy: 2}}
      - until: {turn: 15}
      - expect: {crystal: 6, you: {energy: 6}}

  - name: L5 max_crystal
    rules: {max_crystal: 8}
    steps:
      - until: {turn: 21}
      - expect: {crystal: 8}

  - name: L5 the first player's extra turn does not raise the Crystal
    you: {hand: [Rewind]}
    steps:
      - play: Rewind
      - until: {turn: 5}
      - expect: {crystal: 2}

  - name: L5 the second player's extra turn does
    turn: 4
    you: {hand: [Rewind]}
    steps:
      - play: Rewind
      - until: {turn: 7}
      - expect: {crystal: 4}

  - name: L5 changing the Crystal moves the energy left, and it stays at least 1
    you: {hand: [Rat, Flare, Dim, Dim, Dim]}
    steps:
      - play: Rat
      - play: Flare
      - expect: {crystal: 5, you: {energy: 4}}
      - play: Dim
      - play: Dim
      - play: Dim
      - expect: {crystal: 1, you: {energy: 0}}

  - name: L6 creatures strike at the same time
    you: {field: [Wolf, Bear, Rat]}
    opponent: {field: [Wolf, Ox]}
    steps:
      - attack: [Wolf, Wolf]
      - attack: [Bear, Ox]
      - attack: [Rat, Ox]
      - expect: {you: {field: [Bear], discard: [Wolf, Rat]}, opponent: {field: [Ox], life: 20}}

  - name: L6 the player can be attacked past creatures, and the field has no small limit
    you: {field: [Bear, Rat, Rat, Rat, Rat, Rat, Rat, Rat, Rat], hand: [Rat]}
    opponent: {field: [Ox]}
    steps:
      - play: Rat
      - attack: [Bear, player]
      - expect: {you: {field: 10}, opponent: {life: 17}}

  - name: L6 a creature with no defense dies, and a used spell is discarded
    you: {hand: [Wither, Ghost]}
    opponent: {field: [Rat]}
    steps:
      - play: Wither
      - play: Ghost
      - expect: {you: {discard: [Wither, Ghost]}, opponent: {discard: [Rat]}}

  - name: L6 a creature dies with the bonus that kept it alive
    you: {field: [Captain], hand: [Ghost, Doom]}
    steps:
      - play: Ghost
      - play: Doom
      - choose: Captain
      - expect: {you: {field: []}}

  - name: L6 a "this turn" bonus given as others expire ends with this turn too
    you: {field: [Page, Ox], hand: [Brace, Wither]}
    steps:
      - play: Brace
      - choose: Page
      - play: Wither
      - choose: Page
      - until: {turn: 4}
      - expect: {you: {field: [Ox]}, stats: {Ox: {attack: 1}}}

  - name: L7 a hit that does not kill leaves no mark
    you: {hand: [Spark], field: [Wolf]}
    opponent: {field: [Ox]}
    steps:
      - play: Spark
      - choose: Ox
      - attack: [Wolf, Ox]
      - expect: {opponent: {field: [Ox]}}

  - name: L7 damage per_turn adds up within a turn only
    rules: {damage: per_turn}
    you: {hand: [Spark], field: [Wolf]}
    opponent: {field: [Ox]}
    steps:
      - attack: [Wolf, Ox]
      - until: {turn: 5}
      - attack: [Wolf, Ox]
      - expect: {opponent: {field: [Ox]}}
      - play: Spark
      - choose: Ox
      - expect: {opponent: {field: []}, you: {field: [Wolf]}}

  - name: L7 damage lasting
    rules: {damage: lasting}
    you: {field: [Wolf]}
    opponent: {field: [Ox]}
    steps:
      - attack: [Wolf, Ox]
      - until: {turn: 5}
      - attack: [Wolf, Ox]
      - expect: {opponent: {field: []}, you: {field: []}}

  - name: L7 damage with no target named hits any creature or player
    crystal: 3
    you: {hand: [Spark, Spark, Spark], field: [Wolf]}
    steps:
      - play: Spark
      - choose: Wolf
      - play: Spark
      - choose: you
      - play: Spark
      - choose: opponent
      - expect: {you: {life: 18, field: []}, opponent: {life: 18}}

  - name: L8 Blockade takes every attack while it stands
    you: {field: [Bear, Wolf]}
    opponent: {field: [Gate, Rat]}
    steps:
      - refuse: {attack: [Bear, player]}
      - refuse: {attack: [Bear, Rat]}
      - attack: [Bear, Gate]
      - attack: [Wolf, player]

  - name: L8 effects ignore Blockade
    you: {hand: [Spark, Doom]}
    opponent: {field: [Gate, Rat]}
    steps:
      - play: Spark
      - choose: opponent
      - play: Doom
      - choose: Rat
      - expect: {opponent: {field: [Gate], life: 18}}

  - name: L9 Trample destroys others on both sides by current defense, Spellproof or not
    you: {hand: [Boar], field: [Wisp, Wolf, Bear]}
    opponent: {field: [Captain, Wolf, Rat]}
    steps:
      - play: Boar
      - expect: {you: {field: [Bear, Boar]}, opponent: {field: [Captain, Wolf]}}

  - name: L9 Trample comes before a creature's other text
    you: {hand: [Rhino]}
    steps:
      - play: Rhino
      - expect: {you: {field: [Rhino, Calf]}}

  - name: L9 Trample comes before a spell's other text
    you: {hand: [Tremor]}
    opponent: {field: [Wisp]}
    steps:
      - play: Tremor
      - expect: {you: {field: [Calf]}, opponent: {field: []}}

  - name: L10 a Slayer kills a Titan, attacking or attacked, and takes the return hit
    you: {field: [Sling, Colossus]}
    opponent: {field: [Colossus, Knight]}
    steps:
      - attack: [Sling, Colossus]
      - attack: [Colossus, Knight]
      - expect: {you: {field: []}, opponent: {field: []}}

  - name: L10 Slayer does nothing to others
    you: {field: [Knight]}
    opponent: {field: [Ox]}
    steps:
      - attack: [Knight, Ox]
      - expect: {opponent: {field: [Ox]}}

  - name: L11 no spell picks a Spellproof creature, not even its controller's or at random
    you: {hand: [Doom, Brace, Luck], field: [Wisp]}
    opponent: {field: [Wisp]}
    steps:
      - refuse: {play: Doom}
      - refuse: {play: Brace}
      - play: Luck
      - expect: {opponent: {field: [Wisp]}}

  - name: L11 creatures' effects and spells that hit all still work
    you: {hand: [Imp, Rain], field: [Wisp]}
    opponent: {field: [Wisp]}
    steps:
      - play: Imp
      - expect: {opponent: {field: []}}
      - play: Rain
      - expect: {you: {field: []}}

  - name: L12 a Sacrifice gives one energy for this turn, and needs the keyword
    you: {hand: [Lamb, Rat, Bear]}
    steps:
      - refuse: {sacrifice: Rat}
      - sacrifice: Lamb
      - expect: {you: {energy: 3, discard: [Lamb]}, crystal: 2}
      - until: {turn: 5}
      - expect: {you: {energy: 3}, crystal: 3}

  - name: L12 it is illegal at the cap, and from the field
    crystal: 5
    you: {hand: [Lamb, Lamb], field: [Lamb]}
    steps:
      - sacrifice: Lamb
      - refuse: {sacrifice: Lamb}
      - expect: {you: {energy: 6, field: [Lamb]}}

  - name: L12 it is illegal after spending, until the next turn
    you: {hand: [Lamb, Rat]}
    steps:
      - play: Rat
      - refuse: {sacrifice: Lamb}
      - until: {turn: 5}
      - sacrifice: Lamb

  - name: L12 sacrifice_after_spending leaves only the cap
    rules: {sacrifice_after_spending: true}
    crystal: 5
    you: {hand: [Lamb, Lamb, Bear]}
    steps:
      - play: Bear
      - sacrifice: Lamb
      - refuse: {sacrifice: Lamb}
      - expect: {you: {energy: 3}}

  - name: L12 sacrifice any_card
    rules: {sacrifice: any_card}
    you: {hand: [Rat]}
    steps:
      - sacrifice: Rat
      - expect: {you: {energy: 3}}

  - name: B2 a spell cannot pay its own cost
    you: {hand: [Trade]}
    steps:
      - refuse: {play: Trade}

  - name: B2 a spell needs its price and its cost together
    crystal: 1
    you: {hand: [Tithe]}
    steps:
      - refuse: {play: Tithe}

  - name: B2 a spell that casts spells can find a copy of itself
    you: {hand: [Encore], discard: [Encore, Mend], life: 10}
    steps:
      - play: Encore
      - choose: Encore
      - expect: {you: {life: 15, discard: [Encore, Encore, Mend]}}

  - name: B3 creatures killed by two parts of one sentence see each other go
    you: {hand: [Fork], field: [Crow], deck: [Rat]}
    opponent: {field: [Crow], deck: [Rat]}
    steps:
      - play: Fork
      - expect: {you: {hand: [Rat]}, opponent: {hand: [Rat]}}

  - name: B3 but not across two sentences
    you: {hand: [Two Blows], field: [Crow], deck: [Rat]}
    opponent: {field: [Crow], deck: [Rat]}
    steps:
      - play: Two Blows
      - expect: {you: {hand: []}, opponent: {hand: [Rat]}}

  - name: B5 a waiting trigger does not know a card that has come back
    you: {hand: [Blink], field: [Ghoul]}
    steps:
      - play: Blink
      - expect: {stats: {Ghoul: {attack: 1}}}

  - name: B5 nor does a delayed "it"
    you: {hand: [Curse, Blink], field: [Ox]}
    steps:
      - play: Curse
      - play: Blink
      - until: {turn: 4}
      - expect: {you: {field: [Ox]}}

  - name: B5 but a delayed "all" takes it
    you: {hand: [Dusk, Blink], field: [Ox]}
    steps:
      - play: Dusk
      - play: Blink
      - until: {turn: 4}
      - expect: {you: {field: []}}

  - name: B5 a creature that dies and comes back has not survived
    you: {field: [Bear, Medic], deck: [Rat, Rat]}
    opponent: {field: [Phoenix]}
    steps:
      - attack: [Bear, Phoenix]
      - expect: {you: {hand: 1}, opponent: {field: [Phoenix]}}

  - name: B10 losing Life Force to damage can be replaced
    you: {field: [Bear]}
    opponent: {field: [Ward], deck: [Rat]}
    steps:
      - attack: [Bear, player]
      - expect: {opponent: {life: 20, hand: [Rat]}}

  - name: B9 both losing by an effect is a draw
    you: {hand: [Ruin]}
    steps:
      - play: Ruin
      - expect: {ending: draw}

  - name: B9 both at 0 in one sentence is a draw
    you: {hand: [Plague], life: 3}
    opponent: {life: 1}
    steps:
      - play: Plague
      - expect: {ending: draw, winner: null}

  - name: B9 so is one at 0 and the other out of cards
    rules: {empty_deck: lose}
    you: {hand: [Last Word]}
    opponent: {life: 2}
    steps:
      - play: Last Word
      - expect: {ending: draw}

  - name: B9 a loss is checked after each sentence
    you: {hand: [Gamble], life: 3}
    steps:
      - play: Gamble
      - expect: {winner: opponent}
  - name: a stolen spell is cast by its thief, and goes to its owner's discard pile
    you: {field: [Echo], hand: [Pickpocket], life: 10}
    opponent: {field: [Echo], hand: [Pickpocket], life: 10}
    steps:
      - play: Pickpocket
      - play: Pickpocket
      - expect: {you: {life: 12, discard: [Pickpocket]}, opponent: {life: 10, discard: [Pickpocket]}}
