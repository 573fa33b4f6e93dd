// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const PEOPLES = `
human warrior, human
  hp 5; bab 1; fort 3; abilities 13 11 12 10 9 8; drill 10
  weapon longsword and light crossbow; armour scale mail; shield heavy wooden
half-elf warrior, half-elf
  hp 5; bab 1; fort 3; abilities 13 11 12 10 9 8; drill 10
  weapon longsword and longbow; armour studded leather; shield light wooden
half-orc warrior, half-orc
  hp 5; bab 1; fort 3; abilities 15 11 12 8 9 6; drill 10
  weapon greataxe and javelin; armour scale mail
dwarf warrior, dwarf
  hp 6; ac 16/10/16; speed 20
  bab 1; fort 4; abilities 13 11 14 10 9 6; skills -6/2; drill 15
  melee dwarven waraxe +3 (1d10+1/x3); ranged shortbow +1 (1d6/x3)
  equipment dwarven waraxe, shortbow, scale mail, heavy wooden shield; unhindered
elf warrior, elf
  hp 4; ac 15/11/14
  bab 1; initiative 1; fort 2; abilities 13 13 10 10 9 8; skills 1/2; drill 10
  melee longsword +2 (1d8+1/19-20); ranged longbow +3 (1d8/x3)
  equipment longsword, longbow, studded leather, light wooden shield
gnome warrior, gnome
  size small; hp 6; ac 16/11/16; speed 20
  bab 1; fort 4; abilities 11 11 14 10 9 8; skills 3/1; drill 10
  melee longsword +2 (1d6/19-20); ranged light crossbow +3 (1d6/19-20)
  equipment longsword, light crossbow, chain shirt, light wooden shield
halfling warrior, halfling
  size small; hp 5; ac 16/12/15; speed 20
  bab 1; initiative 1; fort 4; abilities 11 13 12 10 9 8; skills 4/-1; drill 10
  melee longsword +3 (1d6/19-20); ranged light crossbow +3 (1d6/19-20)
  equipment longsword, light crossbow, studded leather, light wooden shield
drow warrior, drow, dark elf
  hp 4; ac 16/11/15
  bab 1; initiative 1; fort 2; abilities 13 13 10 12 9 10; skills 0/3; drill 15
  melee rapier +3 (1d6+1/18-20); ranged hand crossbow +2 (1d4/19-20)
  equipment rapier, hand crossbow, chain shirt, light wooden shield
  qualities spell resistance 12, poison, spell-like abilities
duergar warrior, duergar, grey dwarf
  hp 9; ac 17/10/17; speed 20
  bab 1; fort 4; abilities 13 11 14 10 9 4; skills -7/2; drill 15
  melee warhammer +2 (1d8+1/x3); ranged light crossbow +1 (1d8/19-20)
  equipment warhammer, light crossbow, chainmail, heavy wooden shield; unhindered
  qualities spell-like abilities
svirfneblin warrior, svirfneblin, deep gnome
  size small; hp 8; ac 23/16/18; speed 15
  bab 1; initiative 1; fort 5; abilities 11 13 12 10 11 4; skills 2/2; drill 10
  melee heavy pick +2 (1d4/x4); ranged light crossbow +3 (1d6/19-20)
  equipment heavy pick, light crossbow, banded mail, buckler
  qualities spell resistance 12, spell-like abilities
aasimar warrior, aasimar
  hp 5; ac 16/10/16; speed 20
  bab 1; initiative 4; fort 3; abilities 13 11 12 10 11 10; skills -6/3; drill 10
  melee longsword +2 (1d8+1/19-20); ranged light crossbow +1 (1d8/19-20)
  equipment longsword, light crossbow, scale mail, heavy wooden shield
  qualities daylight
tiefling warrior, tiefling
  hp 5; ac 15/11/14
  bab 1; initiative 1; fort 3; abilities 13 13 12 12 9 6; skills 5/-1; drill 10
  melee rapier +3 (1d6+1/18-20); ranged light crossbow +2 (1d8/19-20)
  equipment rapier, light crossbow, studded leather, light wooden shield
  qualities darkness
merfolk warrior, merfolk
  hp 6; ac 13/11/12; speed 5
  bab 1; initiative 1; fort 4; abilities 13 13 14 10 9 10; skills 1/3; drill 10
  melee trident +2 (1d8+1); ranged heavy crossbow +2 (1d10/19-20)
  equipment trident, heavy crossbow, leather armour
half-giant warrior, half-giant
  hp 6; ac 13/9/13
  bab 1; initiative -1; fort 4; abilities 15 9 14 10 9 8; skills -5/1; drill 10
  melee large greatsword +4 (3d6+3/19-20); ranged large javelin +0 (1d8+2)
  equipment greatsword, javelin, scale mail
  qualities psi-like abilities
satyr
  hitDice 5; hp 22; ac 15/11/14; naturalArmour 4; speed 40
  bab 2; initiative 1; fort 2; abilities 10 13 12 12 13 13; skills 13/15; drill 5
  melee head butt +2 (1d6) and dagger -3 (1d4/19-20); ranged shortbow +3 (1d6/x3)
  equipment dagger, shortbow
  qualities damage reduction 5/cold iron, pipes
dryad
  hitDice 4; hp 14; ac 17/14/13; naturalArmour 3
  bab 2; initiative 4; fort 3; abilities 10 19 11 14 15 18; skills 11/9; drill 5
  melee dagger +6 (1d4/19-20); ranged masterwork longbow +7 (1d8/x3)
  equipment dagger, masterwork longbow
  qualities damage reduction 5/cold iron, spell-like abilities
centaur
  size large; hitDice 4; hp 26; ac 14/11/12; naturalArmour 3; speed 50
  bab 4; initiative 2; fort 3; abilities 18 14 15 8 13 11; skills -2/3; drill 10
  melee longsword +7 (2d6+6/19-20) and 2 hooves +3 (1d6+2); ranged composite longbow +5 (2d6+4/x3)
  equipment longsword, composite longbow
treant
  size huge; hitDice 7; hp 66; ac 20/7/20; naturalArmour 13
  bab 5; initiative -1; fort 10; abilities 29 8 21 12 16 12; skills -9/8; drill 15
  melee 2 slams +12 (2d6+9)
  qualities damage reduction 10/slashing, animate trees, double damage against objects, trample
`;
