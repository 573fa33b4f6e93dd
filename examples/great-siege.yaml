# Ten thousand against two thousand. The garrison has only to last until dawn, when the relief rides in behind the host.
name: The great siege of Harrowgate
rules: hyper
options: { breakAt: 0.65 }
map:
  width: 32
  height: 21
  terrain:
    - { kind: road, at: [0, 10], size: [32, 1] }
    - { kind: rampart, at: [8, 0], size: [1, 10] }
    - { kind: rampart, at: [8, 11], size: [1, 10] }
    - { kind: difficult, at: [11, 0], size: [1, 9], name: The ditch }
    - { kind: difficult, at: [11, 12], size: [1, 9] }
    - { kind: hill, at: [0, 8], size: [3, 5], name: The citadel }
    - { kind: woods, at: [24, 0], size: [7, 3], name: Blackwood }
    - { kind: hill, at: [27, 17], size: [5, 4], name: Dawn ridge }
sides:
  - name: Harrowgate
    edge: west
    party: { toll: 16d10, deed: damage }
    structures:
      - { name: the north wall, at: [9, 0], size: [1, 10], hardness: 18 }
      - { name: the great gate, kind: gate, at: [9, 10], hardness: 10, hp: 120 }
      - { name: the south wall, at: [9, 11], size: [1, 10], hardness: 18 }
    forces:
      - name: North bowmen
        at: [8, 5]
        troops: [{ count: 250, creature: archer }]
      - name: North spears
        at: [8, 7]
        troops: [{ count: 250, creature: spearman }]
      - name: Gatehouse bowmen
        at: [8, 9]
        troops: [{ count: 200, creature: elf archer }]
      - name: Gate guard
        at: [7, 10]
        breakAt: 0.5
        potions: 30
        heroes:
          - { name: Maren, level: 9 }
          - { name: Tobrik, level: 9 }
          - { name: Sister Oda, level: 8 }
          - { name: Quill, level: 8 }
        troops: [{ count: 200, creature: veteran }]
      - name: Dwarven crossbows
        at: [8, 11]
        troops: [{ count: 200, creature: dwarf crossbowman }]
      - name: South spears
        at: [8, 13]
        troops: [{ count: 250, creature: spearman }]
      - name: South bowmen
        at: [8, 15]
        troops: [{ count: 250, creature: archer }]
      - name: Town militia
        at: [4, 8]
        troops: [{ count: 300, creature: militia }]
      - name: Citadel guard
        at: [2, 10]
        troops: [{ count: 100, creature: foot knight }]
  - name: The host
    edge: east
    forces:
      - { name: Red Fang orcs, at: [21, 4], troops: [{ count: 900, creature: orc }] }
      - { name: Black Tusk orcs, at: [21, 6], troops: [{ count: 900, creature: orc }] }
      - { name: Bone Drum orcs, at: [21, 8], troops: [{ count: 900, creature: orc }] }
      - { name: Split Skull orcs, at: [21, 12], troops: [{ count: 900, creature: orc }] }
      - { name: Ash Hand orcs, at: [21, 14], troops: [{ count: 900, creature: orc }] }
      - { name: Rotting Eye orcs, at: [21, 16], troops: [{ count: 900, creature: orc }] }
      - { name: First legion, at: [24, 8], troops: [{ count: 700, creature: hobgoblin }] }
      - { name: Second legion, at: [24, 12], troops: [{ count: 700, creature: hobgoblin }] }
      - { name: Legion bowmen, at: [23, 9], troops: [{ count: 500, creature: hobgoblin archer }] }
      - { name: Orc bowmen, at: [23, 11], troops: [{ count: 500, creature: orc archer }] }
      - { name: Goblin swarm, at: [20, 2], troops: [{ count: 1000, creature: goblin }] }
      - name: Goblins and drivers
        at: [20, 18]
        troops:
          - { count: 700, creature: goblin }
          - { count: 60, creature: bugbear }
      - { name: Worg riders, at: [26, 4], troops: [{ count: 370, creature: worg rider }] }
      - { name: Ogres, at: [22, 10], troops: [{ count: 50, creature: ogre }] }
      - { name: Trolls, at: [25, 10], troops: [{ count: 8, creature: troll }] }
      - name: Great rams
        at: [19, 10]
        troops: [{ count: 4, creature: battering ram, ac: 20, melee: battering ram +14 (3d6) }]
      - name: Catapults
        at: [17, 6]
        troops: [{ count: 8, creature: light catapult, ranged: light catapult +7 (4d6) }]
  - name: The relief
    alliance: Harrowgate
    edge: south
    forces:
      - name: Knights of the dawn
        arrives: 12
        at: [29, 19]
        troops: [{ count: 200, creature: knight }]
      - name: Border riders
        arrives: 12
        at: [28, 20]
        troops: [{ count: 400, creature: heavy cavalry }]
