# The battle that the Mass Combat article promises: a colossal red dragon against a Colossal army.
# The dragon is a Fine force with one layer of 660 hp, which no blade here hits but on a natural 20, and it bites
# through two or three of the host's layers a round. So the host's part is to keep it busy while the magi wear it down.
name: The red dragon
rules: mass
map:
  width: 44
  height: 26
  terrain:
    - { kind: water, at: [31, 0], size: [2, 26], name: The Scald }
    - { kind: hill, at: [36, 9], size: [6, 8], name: Cinder Crag }
    - { kind: woods, at: [3, 2], size: [6, 4] }
    - { kind: woods, at: [4, 20], size: [7, 4] }
    - { kind: road, at: [0, 13], size: [27, 1] }
sides:
  - name: The crown
    forces:
      - name: The royal host
        at: [16, 10]
        drill: 15
        general: { name: Queen Maud, level: 16, bab: 16, int: 14, wis: 14, cha: 18, initiative: 2, fort: 13 }
        troops:
          - { count: 2000, name: Veteran, hp: 36, ac: 19, melee: halberd (1d10+5/x3), ranged: longbow (1d8+2/x3) }
      - name: Peasant levy
        at: [21, 5]
        drill: 2
        troops:
          - { count: 400, name: Peasant, hp: 3, ac: 10, melee: pitchfork (1d6), trained: false }
      - name: White magi
        at: [13, 7]
        drill: 15
        general: { name: Orsolya, level: 11, bab: 5, int: 20, initiative: 2, fort: 5 }
        troops: &magi
          - { count: 80, name: Magus, hp: 29, ac: 12, casterLevel: 11 }
        spells: &spells
          - { name: ice storm, casts: 15 }
      - name: Grey magi
        at: [11, 13]
        drill: 15
        general: { name: Tancred, level: 11, bab: 5, int: 20, initiative: 2, fort: 5 }
        troops: *magi
        spells: *spells
      - name: Blue magi
        at: [13, 18]
        drill: 15
        general: { name: Ishbel, level: 11, bab: 5, int: 20, initiative: 2, fort: 5 }
        troops: *magi
        spells: *spells
      - name: Green magi
        at: [16, 21]
        drill: 15
        general: { name: Corvin, level: 11, bab: 5, int: 20, initiative: 2, fort: 5 }
        troops: *magi
        spells: *spells
  - name: The dragon
    forces:
      - name: Old Ember
        at: [38, 12]
        troops:
          - { count: 1, creature: great wyrm red dragon }
