// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const GIANTS = `
ogre
  size large; hitDice 4; hp 29; ac 16/8/16; naturalArmour 5
  bab 3; initiative -1; fort 6; abilities 21 8 15 6 10 7; skills -8/2; drill 8
  melee greatclub +8 (2d8+7); ranged javelin +1 (1d8+5)
  equipment greatclub, javelin, hide armour
ogre barbarian
  size large; hitDice 8; hp 79; ac 19/10/19; naturalArmour 5; speed 40
  bab 7; fort 12; abilities 26 11 18 8 10 4; skills -6/2; drill 10
  melee +1 greatclub +16/+11 (2d8+13); ranged javelin +6 (1d8+8)
  equipment +1 greatclub, javelin, +1 hide armour
  qualities rage
ogre mage
  size large; hitDice 5; hp 37; ac 18/9/18; naturalArmour 5; speed 40; fly 40
  bab 3; initiative 4; fort 7; abilities 21 10 17 14 14 17; skills -6/10; drill 12
  melee greatsword +7 (3d6+7/19-20); ranged longbow +2 (2d6/x3)
  equipment greatsword, longbow, chain shirt
  qualities regeneration 5, spell resistance 19, spell-like abilities
troll
  size large; hitDice 6; hp 63; ac 16/11/14; naturalArmour 5
  bab 4; initiative 2; fort 11; abilities 23 14 23 6 9 6; skills -2/6; drill 10
  melee 2 claws +9 (1d6+6) and bite +4 (1d6+3)
  qualities regeneration 5, rend
troll hunter
  size large; hitDice 12; hp 130; ac 21/10/20; naturalArmour 6
  bab 10; initiative 1; fort 16; abilities 25 12 22 10 15 10; skills -5/13; drill 12
  melee 2 claws +16 (1d6+7) and bite +11 (1d6+3); ranged javelin +10 (1d8+7)
  equipment javelin, +1 chain shirt
  qualities regeneration 5, rend, spells
ettin
  size large; hitDice 10; hp 65; ac 18/8/18; naturalArmour 7
  bab 7; initiative 3; fort 9; abilities 23 8 15 6 10 11; skills -8/10; drill 8
  melee 2 morningstars +12/+7 (2d6+6); ranged 2 javelins +5 (1d8+6)
  equipment morningstar, javelin, hide armour
hill giant
  size large; hitDice 12; hp 102; ac 20/8/20; naturalArmour 9
  bab 9; initiative -1; fort 12; abilities 25 8 19 6 10 7; skills -8/6; drill 8
  melee greatclub +16/+11 (2d8+10); ranged rock +8 (2d6+7)
  equipment greatclub, hide armour
stone giant
  size large; hitDice 14; hp 119; ac 25/11/23; naturalArmour 11
  bab 10; initiative 2; fort 13; abilities 27 15 19 10 12 11; skills 6/12; drill 12
  melee greatclub +17/+12 (2d8+12); ranged rock +11 (2d8+12) 180 ft
  equipment greatclub, hide armour
frost giant
  size large; hitDice 14; hp 133; ac 21/8/21; naturalArmour 9; speed 40
  bab 10; initiative -1; fort 14; abilities 29 9 21 10 14 11; skills -7/12; drill 12
  melee greataxe +18/+13 (3d6+13/x3); ranged rock +9 (2d6+9)
  equipment greataxe, chain shirt; immune cold
frost giant jarl
  size large; hitDice 22; hp 231; ac 29/10/28; naturalArmour 9
  bab 18; initiative 5; fort 25; abilities 32 12 22 10 12 18; skills 2/5; drill 18
  melee +2 frost greataxe +30/+25/+20/+15 (3d6+18/x3); ranged rock +18 (2d6+11)
  equipment +2 greataxe, +2 full plate; immune cold
  qualities smite good, sneak attack
fire giant
  size large; hitDice 15; hp 142; ac 23/8/23; naturalArmour 8
  bab 11; initiative -1; fort 14; abilities 31 9 21 10 14 11; skills -12/14; drill 18
  melee greatsword +20/+15/+10 (3d6+15/19-20); ranged rock +10 (2d6+10)
  equipment greatsword, half-plate; immune fire
cloud giant
  size huge; hitDice 17; hp 178; ac 25/9/24; naturalArmour 12; speed 50
  bab 12; initiative 1; fort 16; abilities 35 13 23 12 16 13; skills -9/15; drill 15
  melee gargantuan morningstar +22/+17/+12 (4d6+18); ranged rock +12 (2d8+12) 140 ft
  equipment morningstar, chain shirt
  qualities spell-like abilities
storm giant
  size huge; hitDice 19; hp 199; ac 27/10/25; naturalArmour 12; speed 35
  bab 14; initiative 2; fort 17; abilities 39 14 23 16 20 15; skills -10/25; drill 18
  melee greatsword +26/+21/+16 (4d6+21/19-20); ranged composite longbow +14/+9/+4 (3d6+14/x3)
  equipment greatsword, composite longbow, breastplate; immune electricity
  qualities spell-like abilities
titan
  size huge; hitDice 20; hp 370; ac 38/8/38; naturalArmour 19; speed 40
  bab 20; initiative 1; fort 26; abilities 43 12 39 21 28 24; skills -14/32; drill 20
  melee +3 adamantine warhammer +37/+32/+27/+22 (4d6+27/x3); ranged +3 javelin +22 (2d6+19)
  equipment +3 warhammer, +3 javelin, +4 half-plate
  qualities damage reduction 15/lawful, spell resistance 32, spell-like abilities
`;
