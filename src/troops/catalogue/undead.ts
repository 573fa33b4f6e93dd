// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const UNDEAD = `
skeleton, human warrior skeleton, skeleton warrior, human skeleton
  hp 6; ac 15/11/14; naturalArmour 2
  initiative 5; fort 0; abilities 13 13 - - 10 1; skills -1/0; drill 10
  melee scimitar +1 (1d6+1/18-20)
  equipment scimitar, heavy steel shield; immune cold; fearless
  qualities damage reduction 5/bludgeoning
wolf skeleton
  hitDice 2; hp 13; ac 15/13/12; naturalArmour 2; speed 50
  bab 1; initiative 7; fort 0; abilities 13 17 - - 10 1; skills 3/0; drill 10
  melee bite +2 (1d6+1)
  immune cold; fearless
  qualities damage reduction 5/bludgeoning
owlbear skeleton
  size large; hitDice 5; hp 32; ac 13/11/11; naturalArmour 2
  bab 2; initiative 6; fort 1; abilities 21 14 - - 10 1; skills -2/0; drill 10
  melee 2 claws +6 (1d6+5) and bite +1 (1d8+2)
  immune cold; fearless
  qualities damage reduction 5/bludgeoning
troll skeleton
  size large; hitDice 6; hp 39; ac 14/12/11; naturalArmour 2
  bab 3; initiative 7; fort 2; abilities 23 16 - - 10 1; skills -1/0; drill 10
  melee 2 claws +8 (1d6+6) and bite +3 (1d6+3)
  immune cold; fearless
  qualities damage reduction 5/bludgeoning
ettin skeleton
  size large; hitDice 10; hp 65; ac 11/9/11; naturalArmour 2; speed 40
  bab 5; initiative 4; fort 3; abilities 23 10 - - 10 1; skills -4/0; drill 10
  melee 2 morningstars +10 (2d6+6); ranged 2 javelins +4 (1d8+6)
  equipment morningstar, javelin; immune cold; fearless
  qualities damage reduction 5/bludgeoning
cloud giant skeleton
  size huge; hitDice 17; hp 110; ac 13/10/11; naturalArmour 3; speed 50
  bab 8; initiative 6; fort 5; abilities 35 15 - - 10 1; skills -6/0; drill 10
  melee gargantuan morningstar +18/+13 (4d6+18); ranged rock +8 (2d8+12)
  equipment morningstar; immune cold; fearless
  qualities damage reduction 5/bludgeoning
dragon skeleton, young adult red dragon skeleton
  size huge; hitDice 19; hp 123; ac 12/9/11; naturalArmour 3; speed 40
  bab 9; initiative 5; fort 6; abilities 31 12 - - 10 1; skills -7/0; drill 10
  melee bite +17 (2d8+10) and 2 claws +12 (2d6+5) and 2 wings +12 (1d8+5) and tail slap +12 (2d6+15)
  immune cold, fire; fearless
  qualities damage reduction 5/bludgeoning
zombie, human commoner zombie, human zombie
  hitDice 2; hp 16; ac 11/9/11; naturalArmour 2
  bab 1; initiative -1; fort 0; abilities 12 8 - - 10 1; skills -1/0; drill 5
  melee slam +2 (1d6+1)
  fearless
  qualities damage reduction 5/slashing
kobold zombie
  size small; hitDice 2; hp 16; ac 13/11/13; naturalArmour 2
  bab 1; fort 0; abilities 8 11 - - 10 1; skills 4/0; drill 5
  melee spear +1 (1d6-1/x3); ranged light crossbow +2 (1d6/19-20)
  equipment spear, light crossbow; fearless
  qualities damage reduction 5/slashing
troglodyte zombie
  hitDice 4; hp 29; ac 16/8/16; naturalArmour 8
  bab 2; initiative -2; fort 1; abilities 12 7 - - 10 1; skills -2/0; drill 5
  melee greatclub +3 (1d10+1); ranged javelin +0 (1d6+1)
  equipment greatclub, javelin; fearless
  qualities damage reduction 5/slashing
bugbear zombie
  hitDice 6; hp 42; ac 16/10/16; naturalArmour 5
  bab 3; fort 2; abilities 17 10 - - 10 1; skills -1/0; drill 5
  melee morningstar +6 (1d8+3); ranged javelin +3 (1d6+2)
  equipment morningstar, javelin, light wooden shield; fearless
  qualities damage reduction 5/slashing
ogre zombie
  size large; hitDice 8; hp 55; ac 15/7/15; naturalArmour 8; speed 40
  bab 4; initiative -2; fort 2; abilities 23 6 - - 10 1; skills -6/0; drill 5
  melee greatclub +9 (2d8+9); ranged javelin +1 (1d8+6)
  equipment greatclub, javelin; fearless
  qualities damage reduction 5/slashing
minotaur zombie
  size large; hitDice 12; hp 81; ac 16/8/16; naturalArmour 8
  bab 6; initiative -1; fort 4; abilities 21 8 - - 10 1; skills -5/0; drill 5
  melee greataxe +10 (3d6+7/x3)
  equipment greataxe; fearless
  qualities damage reduction 5/slashing
wyvern zombie
  size large; hitDice 14; hp 94; ac 20/8/20; naturalArmour 12; speed 20; fly 60
  bab 7; fort 4; abilities 21 10 - - 10 1; skills -4/0; drill 5
  melee slam +11 (2d6+7)
  fearless
  qualities damage reduction 5/slashing
ghoul
  hitDice 2; hp 13; ac 14/12/12; naturalArmour 2
  bab 1; initiative 2; fort 0; abilities 13 15 - 13 14 12; skills 6/7; drill 8
  melee bite +2 (1d6+1) and 2 claws +0 (1d3)
  fearless
  qualities ghoul fever, paralysis
ghast
  hitDice 4; hp 29; ac 17/12/14; naturalArmour 4
  bab 2; initiative 3; fort 1; abilities 17 17 - 13 14 16; skills 8/8; drill 10
  melee bite +5 (1d8+3) and 2 claws +3 (1d4+1)
  fearless
  qualities ghoul fever, paralysis, stench
wight
  hitDice 4; hp 26; ac 15/11/14; naturalArmour 4
  bab 2; initiative 1; fort 1; abilities 12 12 - 11 13 15; skills 8/10; drill 12
  melee slam +3 (1d4+1)
  fearless
  qualities create spawn, energy drain
shadow
  hitDice 3; hp 19; ac 13/13/11; speed 0; fly 40
  bab 1; initiative 2; fort 1; abilities - 14 - 6 12 13; skills 8/7; drill 10
  melee incorporeal touch +3 (1d6)
  fearless
  qualities incorporeal, create spawn, strength damage
wraith
  hitDice 5; hp 32; ac 15/15/12; speed 0; fly 60
  bab 2; initiative 7; fort 1; abilities - 16 - 14 14 15; skills 11/12; drill 15
  melee incorporeal touch +5 (1d4)
  fearless
  qualities incorporeal, constitution drain, create spawn
dread wraith
  size large; hitDice 16; hp 104; ac 25/25/16; speed 0; fly 60
  bab 8; initiative 13; fort 5; abilities - 28 - 17 18 24; skills 24/25; drill 18
  melee incorporeal touch +16 (2d6)
  fearless
  qualities incorporeal, constitution drain, create spawn
vampire spawn
  hitDice 4; hp 29; ac 15/12/13; naturalArmour 3
  bab 2; initiative 6; fort 1; abilities 16 14 - 13 13 14; skills 10/11; drill 12
  melee slam +5 (1d6+4)
  fearless
  qualities damage reduction 5/silver, fast healing 2, blood drain, domination, energy drain
mohrg
  hitDice 14; hp 91; ac 23/14/14; naturalArmour 9
  bab 7; initiative 9; fort 4; abilities 21 19 - 11 10 10; skills 21/15; drill 10
  melee slam +12 (1d6+7)
  fearless
  qualities improved grab, paralyzing touch, create spawn
bodak
  hitDice 9; hp 58; ac 20/12/18; naturalArmour 8; speed 20
  bab 4; initiative 6; fort 3; abilities 13 15 - 6 12 12; skills 2/11; drill 10
  melee slam +6 (1d8+1)
  immune electricity; fearless
  qualities damage reduction 10/cold iron, instant death
mummy lord
  hitDice 18; hp 97; ac 30/11/29; naturalArmour 10; speed 15
  bab 11; initiative 5; fort 13; abilities 26 12 - 8 20 17; skills -6/18; drill 20
  melee slam +20 (1d6+12/19-20)
  equipment +2 half-plate; fearless
  qualities damage reduction 5/-, despair, mummy rot, rebuke undead, spells
`;
