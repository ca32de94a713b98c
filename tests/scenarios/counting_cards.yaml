game: energy_crackers
cards:
  - {name: Pup}
  - {name: Twin, effect: "Continuous: This card can attack twice each turn."}
  - {name: Rally, effect: "Hand: If two or more of your Crackers attacked this turn, draw a card."}

scenarios:
  - name: two attacks by one card are not two attackers
    stage: cracking
    you: {field: [Twin, Pup], hand: [Rally], deck: [Pup]}
    steps:
      - attack: [Twin, player]
      - attack: [Twin, player]
      - refuse: {use: Rally}
      - attack: [Pup, player]
      - use: Rally
      - expect: {you: {hand: [Pup]}}
