version: 1
game: life_force
cards:
- {name: Duelist, type: Creature, cost: 0, attack: 1, defense: 1, effect: This creature wins ties.}
scenarios:
- name: scenario_1_idle_text
  turn: 3
  stage: main
  crystal: 2
  you:
    life: 20
    energy: 2
    field: [Duelist]
  opponent:
    life: 20
    energy: 0
    field: [Duelist]
  steps:
  - attack: ['Duelist #1', 'Duelist #2']
  - expect:
      you:
        life: 20
        energy: 2
        hand: []
        field: []
        discard: [Duelist]
        deck: 0
      opponent:
        life: 20
        energy: 0
        hand: []
        field: []
        discard: [Duelist]
        deck: 0
      turn: 3
      stage: main
      winner: null
      ending: null
