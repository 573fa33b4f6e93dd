// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const MOUNTS = `
light horse, horse
  size large; hitDice 3; hp 19; ac 13/10/12; naturalArmour 3; speed 60
  bab 2; initiative 1; fort 5; abilities 14 13 15 2 12 6; skills -3/4; drill 2
  melee 2 hooves -2 (1d4+1)
heavy horse
  size large; hitDice 3; hp 19; ac 13/10/12; naturalArmour 3; speed 50
  bab 2; initiative 1; fort 5; abilities 16 13 15 2 12 6; skills -3/4; drill 2
  melee 2 hooves -1 (1d6+1)
light warhorse, warhorse
  size large; hitDice 3; hp 22; ac 14/10/13; naturalArmour 4; speed 60
  bab 2; initiative 1; fort 6; abilities 16 13 17 2 13 6; skills -3/4; drill 10
  melee 2 hooves +4 (1d4+3) and bite -1 (1d3+1)
heavy warhorse
  size large; hitDice 4; hp 30; ac 14/10/13; naturalArmour 4; speed 50
  bab 3; initiative 1; fort 7; abilities 18 13 17 2 13 6; skills -3/4; drill 10
  melee 2 hooves +6 (1d6+4) and bite +1 (1d4+2)
mule
  size large; hitDice 3; hp 22; ac 13/10/12; naturalArmour 3
  bab 2; initiative 1; fort 6; abilities 16 13 17 2 11 6; skills -3/6; drill 2
  melee 2 hooves +4 (1d4+3)
riding dog, war dog
  hitDice 2; hp 13; ac 16/12/14; naturalArmour 4; speed 40
  bab 1; initiative 2; fort 5; abilities 15 15 15 2 12 6; skills 2/5; drill 10
  melee bite +3 (1d6+3)
elephant, war elephant
  size huge; hitDice 11; hp 104; ac 15/8/15; naturalArmour 7; speed 40
  bab 8; fort 12; abilities 30 10 21 2 13 7; skills -8/10; drill 5
  melee gore +16 (2d8+15)
  qualities trample
dire wolf
  size large; hitDice 6; hp 45; ac 14/11/12; naturalArmour 3; speed 50
  bab 4; initiative 2; fort 8; abilities 25 15 17 2 12 10; skills 0/7; drill 8
  melee bite +11 (1d8+10)
  qualities trip
winter wolf
  size large; hitDice 6; hp 51; ac 15/10/14; naturalArmour 5; speed 50
  bab 6; initiative 5; fort 8; abilities 18 13 16 9 13 10; skills -1/6; drill 10
  melee bite +9 (1d8+6)
  immune cold; breath 4d6 cold dc 16 15 ft
  qualities freezing bite, trip
griffon, gryphon, griffin
  size large; hitDice 7; hp 59; ac 17/11/15; naturalArmour 6; fly 80
  bab 7; initiative 2; fort 8; abilities 18 15 16 5 13 8; skills -2/10; drill 10
  melee bite +11 (2d6+4) and 2 claws +8 (1d4+2)
  qualities pounce, rake
giant eagle
  size large; hitDice 4; hp 26; ac 15/12/12; naturalArmour 3; speed 10; fly 80
  bab 4; initiative 3; fort 5; abilities 18 17 12 10 14 10; skills -1/15; drill 10
  melee 2 claws +7 (1d6+4) and bite +2 (1d8+2)
giant owl
  size large; hitDice 4; hp 26; ac 15/12/12; naturalArmour 3; speed 10; fly 70
  bab 4; initiative 3; fort 5; abilities 18 17 12 10 14 10; skills -1/10; drill 10
  melee 2 claws +7 (1d6+4) and bite +2 (1d8+2)
unicorn
  size large; hitDice 4; hp 42; ac 18/12/15; naturalArmour 6; speed 60
  bab 4; initiative 3; fort 9; abilities 20 17 21 10 21 24; skills -1/11; drill 12
  melee horn +11 (1d8+8) and 2 hooves +3 (1d4+2)
pony
  hitDice 2; hp 11; ac 13/11/12; naturalArmour 2; speed 40
  bab 1; initiative 1; fort 4; abilities 13 13 12 2 11 4; skills 1/5; drill 2
  melee 2 hooves -3 (1d3)
warpony, war pony
  hitDice 2; hp 13; ac 13/11/12; naturalArmour 2; speed 40
  bab 1; initiative 1; fort 5; abilities 15 13 14 2 11 4; skills 1/5; drill 10
  melee 2 hooves +3 (1d3+2)
camel
  size large; hitDice 3; hp 19; ac 13/12/10; naturalArmour 1; speed 50
  bab 2; initiative 3; fort 5; abilities 18 16 14 2 11 4; skills -1/5; drill 2
  melee bite +0 (1d4+2)
worg, warg
  hitDice 4; hp 30; ac 14/12/12; naturalArmour 2; speed 50
  bab 4; initiative 2; fort 6; abilities 17 15 15 6 14 10; skills 4/6; drill 10
  melee bite +7 (1d6+4)
  qualities trip
hippogriff
  size large; hitDice 3; hp 25; ac 15/11/13; naturalArmour 4; speed 50; fly 100
  bab 3; initiative 2; fort 6; abilities 18 15 16 2 13 8; skills -2/8; drill 8
  melee 2 claws +6 (1d4+4) and bite +1 (1d8+2)
pegasus
  size large; hitDice 4; hp 34; ac 14/11/12; naturalArmour 3; speed 60; fly 120
  bab 4; initiative 2; fort 7; abilities 18 15 16 10 13 13; skills -2/8; drill 10
  melee 2 hooves +7 (1d6+4) and bite +2 (1d3+2)
`;
