// Open Game Content: see OGL.txt. The form is described in entry.ts.
// A true dragon has no feats here, and one rank of Spot for each Hit Die.
export const DRAGONS = `
wyrmling red dragon
  hitDice 7; hp 59; ac 16/10/16; naturalArmour 6; speed 40; fly 150
  bab 7; fort 7; abilities 17 10 15 10 11 10; skills 0/7; drill 10
  melee bite +10 (1d8+3) and 2 claws +5 (1d6+1) and 2 wings +5 (1d4+1)
  breath 2d10 fire dc 15 30 ft; immune fire; fearless
young red dragon
  size large; hitDice 13; hp 123; ac 21/9/21; naturalArmour 12; speed 40; fly 150
  bab 13; fort 11; abilities 25 10 17 12 13 12; skills -4/14; drill 12
  melee bite +19 (2d6+7) and 2 claws +14 (1d8+3) and 2 wings +14 (1d6+3) and tail slap +14 (1d8+10)
  breath 6d10 fire dc 19 40 ft; immune fire; fearless
young adult red dragon
  size huge; hitDice 19; hp 218; ac 26/8/26; naturalArmour 18; speed 40; fly 150
  bab 19; fort 16; abilities 31 10 21 14 15 14; skills -8/21; drill 15
  melee bite +27 (2d8+10) and 2 claws +22 (2d6+5) and 2 wings +22 (1d8+5) and tail slap +22 (2d6+15)
  breath 10d10 fire dc 24 50 ft; immune fire; fearless
  qualities damage reduction 5/magic, spell resistance 19, frightful presence, spells
adult red dragon, red dragon
  size huge; hitDice 22; hp 253; ac 29/8/29; naturalArmour 21; speed 40; fly 150
  bab 22; fort 18; abilities 33 10 21 16 17 16; skills -8/25; drill 18
  melee bite +31 (2d8+11) and 2 claws +26 (2d6+5) and 2 wings +26 (1d8+5) and tail slap +26 (2d6+16)
  breath 12d10 fire dc 26 50 ft; immune fire; fearless
  qualities damage reduction 5/magic, spell resistance 21, frightful presence, spells
ancient red dragon
  size gargantuan; hitDice 34; hp 527; ac 39/6/39; naturalArmour 33; speed 40; fly 200
  bab 34; fort 28; abilities 39 10 29 24 25 24; skills -12/41; drill 22
  melee bite +44 (4d6+14) and 2 claws +39 (2d8+7) and 2 wings +39 (2d6+7) and tail slap +39 (2d8+21)
  breath 20d10 fire dc 36 60 ft; immune fire; fearless
  qualities damage reduction 15/magic, spell resistance 28, frightful presence, spells
great wyrm red dragon, colossal red dragon, great wyrm, great red wyrm
  size colossal; hitDice 40; hp 660; ac 41/2/41; naturalArmour 39; speed 40; fly 200
  bab 40; fort 32; abilities 45 10 31 26 27 26; skills -16/48; drill 25
  melee bite +49 (4d8+17) and 2 claws +44 (4d6+8) and 2 wings +44 (2d8+8) and tail slap +44 (4d6+25)
  breath 24d10 fire dc 40 70 ft; immune fire; fearless
  qualities damage reduction 20/magic, spell resistance 32, frightful presence, spells
young white dragon
  hitDice 9; hp 76; ac 18/10/18; naturalArmour 8; speed 60; fly 200
  bab 9; fort 8; abilities 15 10 15 6 11 6; skills 0/9; drill 10
  melee bite +11 (1d8+2) and 2 claws +6 (1d6+1) and 2 wings +6 (1d4+1)
  breath 3d6 cold dc 16 30 ft; immune cold; fearless
adult white dragon, white dragon
  size large; hitDice 18; hp 189; ac 26/9/26; naturalArmour 17; speed 60; fly 200
  bab 18; fort 15; abilities 23 10 19 10 11 12; skills -4/18; drill 15
  melee bite +23 (2d6+6) and 2 claws +18 (1d8+3) and 2 wings +18 (1d6+3) and tail slap +18 (1d8+9)
  breath 6d6 cold dc 23 40 ft; immune cold; fearless
  qualities damage reduction 5/magic, spell resistance 18, frightful presence, spells
adult black dragon, black dragon
  size large; hitDice 19; hp 199; ac 27/9/27; naturalArmour 18; speed 60; fly 150
  bab 19; fort 15; abilities 23 10 19 12 13 12; skills -4/20; drill 15
  melee bite +24 (2d6+6) and 2 claws +19 (1d8+3) and 2 wings +19 (1d6+3) and tail slap +19 (1d8+9)
  breath 12d4 acid dc 23 80 ft; immune acid; fearless
  qualities damage reduction 5/magic, spell resistance 18, frightful presence, spells
adult green dragon, green dragon
  size huge; hitDice 20; hp 230; ac 27/8/27; naturalArmour 19; speed 40; fly 150
  bab 20; fort 17; abilities 27 10 21 16 17 16; skills -8/23; drill 18
  melee bite +26 (2d8+8) and 2 claws +21 (2d6+4) and 2 wings +21 (1d8+4) and tail slap +21 (2d6+12)
  breath 12d6 acid dc 25 50 ft; immune acid; fearless
  qualities damage reduction 5/magic, spell resistance 21, frightful presence, spells
adult blue dragon, blue dragon
  size huge; hitDice 21; hp 241; ac 28/8/28; naturalArmour 20; speed 40; fly 150
  bab 21; fort 17; abilities 27 10 21 16 17 16; skills -8/24; drill 18
  melee bite +27 (2d8+8) and 2 claws +22 (2d6+4) and 2 wings +22 (1d8+4) and tail slap +22 (2d6+12)
  breath 12d8 electricity dc 25 100 ft; immune electricity; fearless
  qualities damage reduction 5/magic, spell resistance 21, frightful presence, spells
adult gold dragon, gold dragon
  size huge; hitDice 23; hp 264; ac 30/8/30; naturalArmour 22; speed 60; fly 200
  bab 23; fort 18; abilities 33 10 21 20 21 20; skills -8/28; drill 20
  melee bite +32 (2d8+11) and 2 claws +27 (2d6+5) and 2 wings +27 (1d8+5) and tail slap +27 (2d6+16)
  breath 12d10 fire dc 26 50 ft; immune fire; fearless
  qualities damage reduction 5/magic, spell resistance 23, frightful presence, spells
ancient gold dragon
  size gargantuan; hitDice 35; hp 542; ac 40/6/40; naturalArmour 34; speed 60; fly 250
  bab 35; fort 28; abilities 43 10 29 28 29 28; skills -12/44; drill 25
  melee bite +47 (4d6+16) and 2 claws +42 (2d8+8) and 2 wings +42 (2d6+8) and tail slap +42 (2d8+24)
  breath 20d10 fire dc 36 60 ft; immune fire; fearless
  qualities damage reduction 15/magic, spell resistance 30, frightful presence, spells
wyvern
  size large; hitDice 7; hp 59; ac 18/10/17; naturalArmour 8; speed 20; fly 60
  bab 7; initiative 1; fort 7; abilities 19 12 15 6 12 9; skills 7/16; drill 8
  melee sting +10 (1d6+4) and bite +8 (2d8+4) and 2 wings +8 (1d8+2) and 2 talons +8 (2d6+4)
  fearless; qualities poison, improved grab
`;
