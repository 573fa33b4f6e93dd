# Mass Combat over broken ground. Aurilia has the hill and the ford at its back, and the horde comes on in three bands.
name: The stand at Crow Hill
rules: mass
map:
  rows: |
    ......~......TTTTTTTTT..
    .....~~.......TTTTTTTT..
    .....~..^^.....TTTTTT...
    T...~..^^^^......TTT....
    TT..~..^^^^.............
    TT..~...^^..............
    T...~...................
    ....~...............::..
    ....~..............:::..
    ....~...............:...
    ====:=========..........
    ....~.........====......
    ...~..............======
    ...~...TTTT.............
    ..~~..TTTTTT............
    ..~...TTTTTTT...........
  labels:
    - { name: Crow Hill, at: [8, 3] }
    - { name: River Aure, at: [4, 6] }
    - { name: Blackwood, at: [17, 1] }
    - { name: Elm Copse, at: [9, 14] }
sides:
  - name: Aurilia
    forces:
      - name: Human fighters
        at: [11, 7]
        drill: 15
        general: { name: Gorondar, level: 12, bab: 12, int: 14, cha: 14, initiative: 4, fort: 10 }
        troops:
          - { count: 100, name: Human fighter, hp: 32, ac: 20, melee: longsword (1d8+3/19-20) }
      - name: Elven fighters
        at: [11, 9]
        drill: 15
        general: { name: Saelis, level: 5, bab: 5, int: 12, initiative: 6, fort: 4 }
        troops:
          - { count: 100, name: Elven fighter, hp: 28, ac: 18, melee: bastard sword (1d10+3/19-20) }
      - name: Elven archers
        at: [8, 4]
        drill: 15
        general: { name: Ilvane, level: 5, bab: 5, int: 12, initiative: 5, fort: 4 }
        troops:
          - { count: 100, name: Elven archer, hp: 28, ac: 18, ranged: longbow (1d8+1/x3) }
      - name: Mages
        at: [8, 8]
        drill: 15
        general: { name: Perrin, level: 5, bab: 2, int: 17, initiative: 2, fort: 1 }
        troops:
          - { count: 20, name: Human mage, hp: 23, ac: 12, casterLevel: 5 }
          - { count: 80, name: Halfling mage, hp: 23, ac: 12, speed: 20, casterLevel: 5 }
        spells:
          - { name: mage armor, casts: 1 }
          - { name: fireball, casts: 3, dc: 16 }
      - name: Dwarven fighters
        at: [11, 5]
        drill: 15
        general: { name: Brokk, level: 5, bab: 5, fort: 7 }
        troops:
          - { count: 50, name: Dwarven fighter, hp: 37, ac: 20, speed: 20, melee: dwarven waraxe (1d10+3/x3) }
      - name: Dwarven gunners
        at: [9, 4]
        drill: 15
        general: { name: Hilda, level: 5, bab: 5, initiative: 3, fort: 7 }
        troops:
          - { count: 50, name: Dwarven gunner, hp: 37, ac: 20, speed: 20, ranged: rifle (2d6+2/x3) 150 ft }
  - name: The horde
    forces:
      - name: Axe orcs
        at: [16, 5]
        drill: 10
        general: { name: Hogarth, level: 13, bab: 13, int: 6, initiative: 1, fort: 11 }
        troops:
          - { count: 406, name: Axe orc, hp: 40, ac: 13, melee: greataxe (1d12+3/x3) }
      - name: Sword orcs
        at: [17, 8]
        drill: 10
        general: { name: Ugrat, level: 12, bab: 12, fort: 10 }
        troops:
          - { count: 258, name: Sword orc, hp: 40, ac: 13, melee: greatsword (2d6+3/19-20) }
      - name: Flail orcs
        at: [16, 11]
        drill: 10
        general: { name: Mazka, level: 12, bab: 12, fort: 10 }
        troops:
          - { count: 309, name: Flail orc, hp: 40, ac: 13, melee: heavy flail (1d10+3/19-20) }
