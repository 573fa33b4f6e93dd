// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const HORDES = `
orc warrior, orc
  hp 5; ac 13/10/13
  bab 1; fort 3; abilities 17 11 12 8 7 6; skills -1/1; drill 10
  melee falchion +4 (2d4+4/18-20); ranged javelin +1 (1d6+3)
  equipment falchion, javelin, studded leather
goblin warrior, goblin
  size small; hp 5; ac 15/12/14
  bab 1; initiative 1; fort 3; abilities 11 13 12 10 9 6; skills 5/2; drill 5
  melee morningstar +2 (1d6); ranged javelin +3 (1d4)
  equipment morningstar, javelin, leather armour, light wooden shield
hobgoblin warrior, hobgoblin
  hp 6; ac 15/11/14
  bab 1; initiative 1; fort 4; abilities 13 13 14 10 9 8; skills 3/2; drill 15
  melee longsword +2 (1d8+1/19-20); ranged javelin +2 (1d6+1)
  equipment longsword, javelin, studded leather, light wooden shield
bugbear
  hitDice 3; hp 16; ac 17/11/16; naturalArmour 3
  bab 2; initiative 1; fort 2; abilities 15 12 13 10 10 9; skills 4/4; drill 10
  melee morningstar +5 (1d8+2); ranged javelin +3 (1d6+2)
  equipment morningstar, javelin, leather armour, light wooden shield
kobold warrior, kobold
  size small; hp 4; ac 15/12/14; naturalArmour 1
  bab 1; initiative 1; fort 2; abilities 9 13 10 10 9 8; skills 6/2; drill 5
  melee spear +1 (1d6-1/x3); ranged sling +3 (1d3-1)
  equipment spear, sling, leather armour
gnoll
  hitDice 2; hp 11; ac 15/10/15; naturalArmour 1
  bab 1; fort 4; abilities 15 10 13 8 11 8; skills -2/3; drill 8
  melee battleaxe +3 (1d8+2/x3); ranged shortbow +1 (1d6/x3)
  equipment battleaxe, shortbow, leather armour, heavy steel shield
lizardfolk, lizard man
  hitDice 2; hp 11; ac 15/10/15; naturalArmour 5
  bab 1; fort 1; abilities 13 10 13 9 10 10; skills 0/0; drill 8
  melee 2 claws +2 (1d4+1) and bite +0 (1d4); ranged javelin +1 (1d6+1)
  equipment javelin
grimlock
  hitDice 2; hp 11; ac 15/11/14; naturalArmour 4
  bab 2; initiative 1; fort 1; abilities 15 13 13 10 8 6; skills 3/3; drill 8
  melee battleaxe +4 (1d8+3/x3)
  equipment battleaxe
harpy
  hitDice 7; hp 31; ac 13/12/11; naturalArmour 1; speed 20; fly 80
  bab 7; initiative 2; fort 2; abilities 10 15 10 7 12 17; skills 2/3; drill 5
  melee club +7/+2 (1d6) and 2 claws +2 (1d3)
  equipment club
  qualities captivating song
harpy archer
  hitDice 14; hp 103; ac 23/16/18; naturalArmour 1; speed 20; fly 80
  bab 14; initiative 9; fort 11; abilities 12 20 14 6 11 19; skills 4/5; drill 12
  melee 2 claws +15 (1d3+1); ranged +1 frost composite longbow +22/+17/+12 (1d8+4/19-20/x3)
  equipment +1 composite longbow, +3 studded leather
  qualities captivating song
gargoyle
  hitDice 4; hp 37; ac 16/12/14; naturalArmour 4; speed 40; fly 60
  bab 4; initiative 2; fort 5; abilities 15 14 18 6 11 7; skills 7/4; drill 10
  melee 2 claws +6 (1d4+2) and bite +4 (1d6+1) and gore +4 (1d6+1)
  qualities damage reduction 10/magic
formian worker
  size small; hp 5; ac 17/13/15; naturalArmour 4; speed 40
  bab 1; initiative 2; fort 3; abilities 13 14 13 6 10 9; skills 6/4; drill 15
  melee bite +3 (1d4+1)
formian warrior
  hitDice 4; hp 26; ac 18/13/15; naturalArmour 5; speed 40
  bab 4; initiative 3; fort 6; abilities 17 16 14 10 12 11; skills 10/1; drill 20
  melee sting +7 (2d4+3) and 2 claws +5 (1d6+1) and bite +5 (1d4+1)
  qualities spell resistance 18, poison
wereboar
  hitDice 4; hp 34; ac 18/10/18; naturalArmour 8
  bab 3; fort 9; abilities 17 11 18 10 11 8; skills 0/4; drill 5
  melee battleaxe +6 (1d8+4/x3) and gore +1 (1d6+1)
  equipment battleaxe
  qualities damage reduction 10/silver, curse of lycanthropy
troglodyte
  hitDice 2; hp 13; ac 15/9/15; naturalArmour 6
  bab 1; initiative -1; fort 5; abilities 10 9 14 8 10 10; skills 5/0; drill 8
  melee club +1 (1d6) and claw -1 (1d4) and bite -1 (1d4); ranged javelin +1 (1d6)
  equipment club, javelin
  qualities stench
minotaur
  size large; hitDice 6; hp 39; ac 14/9/14; naturalArmour 5
  bab 6; fort 6; abilities 19 10 15 7 10 8; skills -4/7; drill 10
  melee greataxe +9/+4 (3d6+6/x3) and gore +4 (1d8+2)
  equipment greataxe
  qualities powerful charge
`;
