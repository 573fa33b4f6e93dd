// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const BEASTS = `
wolf
  hitDice 2; hp 13; ac 14/12/12; naturalArmour 2; speed 50
  bab 1; initiative 2; fort 5; abilities 13 15 15 2 12 6; skills 2/3; drill 5
  melee bite +3 (1d6+1)
  qualities trip
dog, guard dog
  size small; hp 6; ac 15/14/12; naturalArmour 1; speed 40
  initiative 3; fort 4; abilities 13 17 15 2 12 6; skills 7/5; drill 5
  melee bite +2 (1d4+1)
boar
  hitDice 3; hp 25; ac 16/10/16; naturalArmour 6; speed 40
  bab 2; fort 6; abilities 15 10 17 2 13 4; skills 0/5; drill 5
  melee gore +4 (1d8+3)
  qualities ferocity
black bear
  hitDice 3; hp 19; ac 13/11/12; naturalArmour 2; speed 40
  bab 2; initiative 1; fort 5; abilities 19 13 15 2 12 6; skills 1/4; drill 2
  melee 2 claws +6 (1d4+4) and bite +1 (1d6+2)
polar bear
  size large; hitDice 8; hp 68; ac 15/10/14; naturalArmour 5; speed 40
  bab 6; initiative 1; fort 10; abilities 27 13 19 2 12 6; skills -2/7; drill 5
  melee 2 claws +13 (1d8+8) and bite +8 (2d6+4)
  qualities improved grab
dire bear
  size large; hitDice 12; hp 105; ac 17/10/16; naturalArmour 7; speed 40
  bab 9; initiative 1; fort 12; abilities 31 13 19 2 12 10; skills -3/10; drill 5
  melee 2 claws +19 (2d4+10) and bite +13 (2d8+5)
  qualities improved grab
dire lion
  size large; hitDice 8; hp 60; ac 15/11/13; naturalArmour 4; speed 40
  bab 6; initiative 2; fort 9; abilities 25 15 17 2 12 10; skills 2/7; drill 5
  melee 2 claws +13 (1d6+7) and bite +7 (1d8+3)
  qualities improved grab, pounce, rake
ape
  size large; hitDice 4; hp 29; ac 14/11/12; naturalArmour 3
  bab 3; initiative 2; fort 6; abilities 21 15 14 2 12 7; skills -2/6; drill 2
  melee 2 claws +7 (1d6+5) and bite +2 (1d6+2)
giant crocodile
  size huge; hitDice 7; hp 59; ac 16/9/15; naturalArmour 7; speed 20
  bab 5; initiative 1; fort 9; abilities 27 12 19 1 12 2; skills 1/5; drill 2
  melee bite +11 (2d8+12)
  qualities improved grab
triceratops
  size huge; hitDice 16; hp 196; ac 18/7/18; naturalArmour 11
  bab 12; initiative -1; fort 19; abilities 30 9 25 1 12 7; skills -9/12; drill 5
  melee gore +20 (2d8+15)
  qualities powerful charge, trample
owlbear
  size large; hitDice 5; hp 52; ac 15/10/14; naturalArmour 5
  bab 5; initiative 1; fort 9; abilities 21 12 21 2 12 10; skills -3/8; drill 8
  melee 2 claws +9 (1d6+5) and bite +4 (1d8+2)
  qualities improved grab
manticore
  size large; hitDice 6; hp 57; ac 17/11/15; naturalArmour 6; fly 50
  bab 6; initiative 2; fort 9; abilities 20 15 19 7 12 9; skills -2/9; drill 8
  melee 2 claws +10 (2d4+5) and bite +8 (1d8+2); ranged 6 spikes +8 (1d8+2/19-20) 36 ft thrown
chimera
  size large; hitDice 9; hp 76; ac 19/10/18; naturalArmour 9; fly 50
  bab 9; initiative 1; fort 9; abilities 19 13 17 4 13 10; skills 1/9; drill 8
  melee bite +12 (2d6+4) and bite +12 (1d8+4) and gore +12 (1d8+4) and 2 claws +10 (1d6+2)
  breath 3d8 fire dc 17 20 ft
bulette
  size huge; hitDice 9; hp 94; ac 22/10/20; naturalArmour 12; speed 40
  bab 9; initiative 2; fort 11; abilities 27 15 20 2 13 6; skills -6/3; drill 8
  melee bite +16 (2d8+8) and 2 claws +10 (2d6+4)
  qualities leap
eight-headed hydra, hydra
  size huge; hitDice 8; hp 87; ac 18/9/17; naturalArmour 9; speed 20
  bab 8; initiative 1; fort 11; abilities 19 12 20 2 10 9; skills -7/8; drill 8
  melee 8 bites +11 (1d10+4)
  qualities fast healing 18
remorhaz
  size huge; hitDice 7; hp 73; ac 20/9/19; naturalArmour 11
  bab 7; initiative 1; fort 10; abilities 26 13 21 5 12 10; skills -7/8; drill 8
  melee bite +13 (2d8+12)
  qualities improved grab, swallow whole
frost worm
  size huge; hitDice 14; hp 147; ac 18/8/18; naturalArmour 10
  bab 14; initiative 4; fort 14; abilities 26 10 20 2 11 11; skills 3/5; drill 8
  melee bite +21 (2d8+12)
  immune cold; breath 15d6 cold dc 22 30 ft every 60
  qualities trill
medium monstrous spider, giant spider
  hitDice 2; hp 11; ac 14/13/11; naturalArmour 1
  bab 1; initiative 3; fort 4; abilities 11 17 12 - 10 2; skills 7/4; drill 5
  melee bite +4 (1d6)
  qualities poison, web
large monstrous scorpion, giant scorpion
  size large; hitDice 5; hp 32; ac 16/9/16; naturalArmour 7; speed 50
  bab 3; fort 6; abilities 19 10 14 - 10 2; skills 0/4; drill 5
  melee 2 claws +6 (1d6+4) and sting +1 (1d6+2)
  qualities constrict, improved grab, poison
giant ant soldier, giant ant
  hitDice 2; hp 11; ac 17/10/17; naturalArmour 7; speed 50
  bab 1; fort 4; abilities 14 10 13 - 13 11; skills 0/1; drill 12
  melee bite +3 (2d4+3)
  qualities improved grab, acid sting
`;
