export const FAMILIES: Readonly<Record<string, string>> = {
  peoples: `
elf warrior, elf
  hp 4; ac 15/11/14; bab 1; initiative 1; fort 2; abilities 13 13 10 10 9 8; skills 1/2; drill 10
  melee longsword +2 (1d8+1/19-20); ranged longbow +3 (1d8/x3); equipment longsword, longbow, studded leather, light wooden shield
orc warrior, orc
  hp 5; ac 13/10/13; bab 1; fort 3; abilities 17 11 12 8 7 6; skills -1/1; drill 10
  melee falchion +4 (2d4+4/18-20); ranged javelin +1 (1d6+3); equipment falchion, javelin, studded leather
light warhorse
  size large; hitDice 3; hp 22; ac 14/10/13; naturalArmour 4; speed 60; bab 2; initiative 1; fort 6; abilities 16 13 17 2 13 6
  melee 2 hooves +4 (1d4+3) and bite -1 (1d3+1)
`,
};
