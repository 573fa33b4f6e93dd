// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const CONSTRUCTS = `
clay golem
  size large; hitDice 11; hp 90; ac 22/8/22; naturalArmour 14; speed 20
  bab 8; initiative -1; fort 3; abilities 25 9 - - 11 1; skills -5/0; drill 10
  melee 2 slams +14 (2d10+7)
  fearless
  qualities damage reduction 10/adamantine and bludgeoning, immunity to magic, berserk, cursed wound
stone golem
  size large; hitDice 14; hp 107; ac 26/8/26; naturalArmour 18; speed 20
  bab 10; initiative -1; fort 4; abilities 29 9 - - 11 1; skills -5/0; drill 10
  melee 2 slams +18 (2d10+9)
  fearless
  qualities damage reduction 10/adamantine, immunity to magic, slow
iron golem
  size large; hitDice 18; hp 129; ac 30/8/30; naturalArmour 22; speed 20
  bab 12; initiative -1; fort 6; abilities 33 9 - - 11 1; skills -5/0; drill 10
  melee 2 slams +23 (2d10+11)
  immune fire; fearless
  qualities damage reduction 15/adamantine, immunity to magic
shield guardian
  size large; hitDice 15; hp 112; ac 24/9/24; naturalArmour 15
  bab 11; fort 5; abilities 22 10 - - 10 1; skills -4/0; drill 10
  melee 2 slams +16 (1d8+6)
  fearless
  qualities fast healing 5
large air elemental, air elemental
  size large; hitDice 8; hp 60; ac 20/16/13; naturalArmour 4; speed 0; fly 100
  bab 6; initiative 11; fort 5; abilities 14 25 16 6 11 11; skills 3/6; drill 10
  melee 2 slams +12 (2d6+2)
  qualities damage reduction 5/-, air mastery, whirlwind
medium fire elemental
  hitDice 4; hp 26; ac 16/13/13; naturalArmour 3; speed 50
  bab 3; initiative 7; fort 3; abilities 12 17 14 4 11 11; skills 3/4; drill 10
  melee slam +6 (1d6+1)
  immune fire
  qualities burn
large fire elemental, fire elemental
  size large; hitDice 8; hp 60; ac 18/14/13; naturalArmour 4; speed 50
  bab 6; initiative 9; fort 5; abilities 14 21 16 6 11 11; skills 1/6; drill 10
  melee 2 slams +10 (2d6+2)
  immune fire
  qualities damage reduction 5/-, burn
large water elemental, water elemental
  size large; hitDice 8; hp 68; ac 20/11/18; naturalArmour 9; speed 20
  bab 6; initiative 2; fort 10; abilities 20 14 19 6 11 11; skills -2/6; drill 10
  melee 2 slams +10 (2d8+5)
  qualities damage reduction 5/-, water mastery, drench, vortex
elder earth elemental
  size huge; hitDice 24; hp 228; ac 22/7/22; naturalArmour 15
  bab 18; initiative -1; fort 19; abilities 33 8 21 10 11 11; skills -9/29; drill 12
  melee 2 slams +27 (2d10+11/19-20)
  qualities damage reduction 10/-, earth mastery, push
`;
