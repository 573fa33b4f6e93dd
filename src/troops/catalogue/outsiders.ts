// Open Game Content: see OGL.txt. The form is described in entry.ts.
export const OUTSIDERS = `
lemure
  hitDice 2; hp 9; ac 14/10/14; naturalArmour 4; speed 20
  bab 2; fort 3; abilities 10 10 10 - 11 5; skills 0/0; drill 10
  melee 2 claws +2 (1d4)
  immune fire; fearless
  qualities damage reduction 5/good or silver
imp
  size tiny; hitDice 3; hp 13; ac 20/15/17; naturalArmour 5; speed 20; fly 50
  bab 3; initiative 3; fort 3; abilities 10 17 10 10 12 14; skills 17/7; drill 8
  melee sting +8 (1d4)
  immune fire
  qualities damage reduction 5/good or silver, fast healing 2, poison, spell-like abilities
bearded devil, barbazu
  hitDice 6; hp 45; ac 19/12/17; naturalArmour 7; speed 40
  bab 6; initiative 6; fort 8; abilities 15 15 17 6 10 10; skills 11/9; drill 18
  melee glaive +9/+4 (1d10+3)
  equipment glaive; immune fire
  qualities damage reduction 5/silver or good, spell resistance 17, infernal wound, beard, battle frenzy, summon devil
chain devil, kyton
  hitDice 8; hp 52; ac 20/12/18; naturalArmour 8
  bab 8; initiative 6; fort 8; abilities 15 15 15 6 10 12; skills 2/13; drill 15
  melee 2 chains +10 (2d4+2/19-20)
  immune cold
  qualities damage reduction 5/silver or good, regeneration 2, spell resistance 18, dancing chains, unnerving gaze
ice devil, gelugon
  size large; hitDice 14; hp 147; ac 32/14/27; naturalArmour 18; speed 40
  bab 14; initiative 5; fort 15; abilities 23 21 23 22 22 20; skills 1/25; drill 20
  melee spear +20/+15/+10 (2d6+9/x3) and bite +14 (2d6+3) and tail +14 (3d6+3)
  equipment spear; immune fire
  qualities damage reduction 10/good, regeneration 5, spell resistance 25, fear aura, slow, spell-like abilities, summon devil
horned devil, cornugon
  size large; hitDice 15; hp 172; ac 35/16/28; naturalArmour 19; speed 20; fly 50
  bab 15; initiative 7; fort 16; abilities 31 25 25 14 18 22; skills 21/22; drill 20
  melee spiked chain +25/+20/+15 (2d6+15) and bite +22 (2d8+5) and tail +22 (2d6+5)
  equipment spiked chain; immune fire
  qualities damage reduction 10/good and silver, regeneration 5, spell resistance 28, fear aura, infernal wound, spell-like abilities, stun, summon devil
pit fiend
  size large; hitDice 18; hp 225; ac 40/17/32; naturalArmour 23; speed 40; fly 60
  bab 18; initiative 12; fort 19; abilities 37 27 27 26 26 26; skills 25/29; drill 25
  melee 2 claws +30 (2d8+13) and 2 wings +28 (2d6+6) and bite +28 (4d6+6) and tail slap +28 (2d8+6)
  immune fire; casterLevel 18; spells 10 fireball dc 21
  qualities damage reduction 15/good and silver, regeneration 5, spell resistance 32, constrict, fear aura, improved grab, spell-like abilities, summon devil
hell hound
  hitDice 4; hp 22; ac 16/11/15; naturalArmour 5; speed 40
  bab 4; initiative 5; fort 5; abilities 13 13 13 6 10 6; skills 13/7; drill 12
  melee bite +5 (1d8+1)
  immune fire; breath 2d6 fire dc 13 10 ft every 2d4
  qualities fiery bite
nessian warhound
  size large; hitDice 12; hp 114; ac 24/11/22; naturalArmour 7; speed 40
  bab 12; initiative 6; fort 13; abilities 26 14 20 4 12 6; skills 17/18; drill 15
  melee bite +20 (2d6+12/19-20)
  immune fire; breath 3d6 fire dc 21 10 ft every 2d4
  qualities fiery bite
dretch
  size small; hitDice 2; hp 13; ac 16/11/16; naturalArmour 5; speed 20
  bab 2; fort 5; abilities 12 10 14 5 11 11; skills 9/5; drill 2
  melee 2 claws +4 (1d6+1) and bite +2 (1d4)
  immune electricity
  qualities damage reduction 5/cold iron or good, spell-like abilities, summon demon
quasit
  size tiny; hitDice 3; hp 13; ac 18/15/15; naturalArmour 3; speed 20; fly 50
  bab 3; initiative 7; fort 3; abilities 8 17 10 10 12 10; skills 17/6; drill 2
  melee 2 claws +8 (1d3-1) and bite +3 (1d4-1)
  qualities damage reduction 5/cold iron or good, fast healing 2, poison, spell-like abilities
babau
  hitDice 7; hp 66; ac 19/11/18; naturalArmour 8
  bab 7; initiative 1; fort 10; abilities 21 12 20 14 13 16; skills 19/1; drill 10
  melee 2 claws +12 (1d6+5) and bite +7 (1d6+2)
  immune electricity
  qualities damage reduction 10/cold iron or good, spell resistance 14, sneak attack, spell-like abilities, summon demon
hezrou
  size large; hitDice 10; hp 138; ac 23/9/23; naturalArmour 14
  bab 10; fort 16; abilities 21 10 29 14 14 18; skills 13/23; drill 12
  melee bite +14 (4d4+5) and 2 claws +9 (1d8+2)
  immune electricity
  qualities damage reduction 10/good, spell resistance 19, spell-like abilities, stench, improved grab, summon demon
barghest
  hitDice 6; hp 33; ac 18/12/16; naturalArmour 6
  bab 6; initiative 6; fort 6; abilities 17 15 13 14 14 14; skills 11/11; drill 12
  melee bite +9 (1d6+3) and 2 claws +4 (1d4+1)
  qualities damage reduction 5/magic, spell-like abilities, feed
hound archon
  hitDice 6; hp 33; ac 19/10/19; naturalArmour 9; speed 40
  bab 6; initiative 4; fort 6; abilities 15 10 13 10 13 12; skills 9/10; drill 20
  melee bite +8 (1d8+2) and slam +3 (1d4+1)
  immune electricity
  qualities damage reduction 10/evil, spell resistance 16, spell-like abilities
trumpet archon
  hitDice 12; hp 126; ac 27/13/24; naturalArmour 14; speed 40; fly 90
  bab 12; initiative 7; fort 14; abilities 20 17 23 16 16 16; skills 3/18; drill 22
  melee +4 greatsword +21/+16/+11 (2d6+11/19-20)
  equipment +4 greatsword; immune electricity
  qualities damage reduction 10/evil, spell resistance 29, spell-like abilities, spells
astral deva, angel astral deva
  hitDice 12; hp 102; ac 29/14/25; naturalArmour 15; speed 50; fly 100
  bab 12; initiative 8; fort 14; abilities 22 18 18 18 18 20; skills 19/23; drill 22
  melee +3 heavy mace +21/+16/+11 (1d8+12)
  equipment +3 heavy mace; immune acid, cold
  qualities damage reduction 10/evil, spell resistance 30, spell-like abilities, stun
solar, angel solar
  size large; hitDice 22; hp 209; ac 35/14/30; naturalArmour 21; speed 50; fly 150
  bab 22; initiative 9; fort 18; abilities 28 20 20 23 25 25; skills 26/32; drill 25
  melee +5 greatsword +35/+30/+25/+20 (3d6+18/19-20); ranged +2 composite longbow +28/+23/+18/+13 (2d6+7/x3)
  equipment +5 greatsword, +2 composite longbow; immune acid, cold
  qualities damage reduction 15/epic and evil, regeneration 15, spell resistance 32, spell-like abilities, spells
djinni, djinn
  size large; hitDice 7; hp 45; ac 16/13/12; naturalArmour 3; speed 20; fly 60
  bab 7; initiative 8; fort 7; abilities 18 19 14 14 15 15; skills 0/12; drill 12
  melee 2 slams +10 (1d8+4)
  immune acid
  qualities air mastery, spell-like abilities, whirlwind
efreeti, efreet
  size large; hitDice 10; hp 65; ac 18/12/15; naturalArmour 6; speed 20; fly 40
  bab 10; initiative 7; fort 9; abilities 23 17 14 12 15 15; skills -1/15; drill 15
  melee 2 slams +15 (1d8+6)
  immune fire
  qualities change size, heat, spell-like abilities
`;
