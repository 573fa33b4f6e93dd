# A skirmish under the squad rules. The village watch holds the only bridge until the manor's riders come up.
name: Skirmish at Miller's Bridge
rules: squad
options: { moraleScore: 8 }
map:
  rows: |
    TTT........~~......TTTTT
    TT.........~~.......TTTT
    T...^^^....~~........TTT
    ....^^^...~~~...::......
    .....^....~~....:::.....
    .........R~~............
    =========R==============
    .........R~~............
    ..........~~.....TT.....
    ...TT.....~~~...TTTT....
    ..TTTT.....~~....TT.....
    ...TT......::...........
    ...........::..........T
    ...........~~.........TT
  labels:
    - { name: Miller's Bridge, at: [11, 5] }
    - { name: The ford, at: [11, 12] }
sides:
  - name: Millbrook
    forces:
      - name: Village watch
        at: [9, 6]
        organisation: [8, 8, 6]
        troops: [{ count: 22, creature: militia }]
        heroes: [{ name: Dame Ysolde, level: 6 }]
      - name: Poachers
        at: [9, 5]
        troops: [{ count: 6, name: Poacher, ranged: shortbow }]
      - name: Hedge wizards
        at: [7, 7]
        troops: [{ count: 4, name: Hedge wizard, casterLevel: 1 }]
        spells:
          - { name: sleep, casts: 1 }
          - { name: magic missile, casts: 2 }
      - name: Manor riders
        at: [0, 6]
        arrives: 3
        troops: [{ count: 8, name: Rider, melee: longsword, mount: light warhorse }]
  - name: Red Hand
    forces:
      - name: Hobgoblins
        at: [21, 6]
        troops: [{ count: 24, creature: hobgoblin }]
      - name: Goblin archers
        at: [22, 8]
        troops: [{ count: 16, name: Goblin archer, size: small, ranged: shortbow }]
      - name: Goblin raiders
        at: [21, 11]
        troops: [{ count: 8, creature: goblin }]
      - name: Ambushers
        at: [17, 9]
        hidden: true
        troops: [{ count: 6, creature: goblin }]
      - name: Grub the ogre
        at: [21, 5]
        troops: [{ count: 1, creature: ogre }]
