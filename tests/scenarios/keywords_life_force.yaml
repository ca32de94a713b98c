# A set's own keywords on spells and beside the game's. Model-written.
game: life_force
cards:
  - {name: "Keyword: Guardian", effect: "Blockade, Spellproof"}
  - {name: "Keyword: Taunt", effect: Blockade}
  - {name: "Keyword: Desperate ...", effect: "While you have 10 or less Life Force, ..."}
  - {name: "Keyword: Tribal N", effect: This card costs N less for each Beast you control.}
  - {name: "Keyword: mend N", effect: gain N Life Force}
  - {name: "Keyword: mill N", effect: remove the top N cards of your deck from the game}
  - {name: Pup, cost: 0, subtypes: Beast}
  - {name: Gate, defense: 5, effect: Guardian}
  - {name: Oaf, defense: 5, effect: Taunt (Enemy attacks must go to this creature.)}
  - {name: Sapper, effect: Enemy creatures lose Guardian.}
  - {name: Prayer, type: Spell, cost: 0, effect: "Mend 1.\nDesperate - Draw a card. Mend 2.\nMend 1."}
  - {name: Stampede, type: Spell, cost: 6, effect: "Tribal 3. Draw a card."}
  - {name: Grind, type: Spell, cost: 0, effect: Mill 1.}

scenarios:
  - name: a keyword can stand for the game's own
    you: {field: [Pup]}
    opponent: {field: [Gate, Oaf]}
    steps: [refuse: {attack: [Pup, player]}, attack: [Pup, Oaf]]

  - name: which go when it does
    you: {field: [Pup, Sapper]}
    opponent: {field: [Gate]}
    steps: [attack: [Pup, player], expect: {opponent: {life: 19}}]

  - name: on a spell, a label covers its row
    you: {hand: [Prayer], deck: [Pup], life: 5}
    steps: [play: Prayer, expect: {you: {life: 9, hand: [Pup]}}]

  - name: all of it, and no more
    you: {hand: [Prayer], deck: [Pup], life: 15}
    steps: [play: Prayer, expect: {you: {life: 17, hand: []}}]

  - name: a spell has a keyword's price
    crystal: 1
    you: {hand: [Stampede], field: [Pup, Pup], deck: [Gate]}
    steps: [play: Stampede, expect: {you: {hand: [Gate]}}]

  - name: the set's meaning of a verb comes before ours
    you: {hand: [Grind], deck: [Pup]}
    steps: [play: Grind, expect: {you: {removed: [Pup]}}]
