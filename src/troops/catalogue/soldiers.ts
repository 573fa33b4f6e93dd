// Open Game Content: see OGL.txt. The form is described in entry.ts.
// Ready-made soldiers. Their attacks, AC and speed follow from their arms.
export const SOLDIERS = `
peasant, commoner, villager, rabble
  hp 3; abilities 10 10 10 10 10 10; class commoner; drill 0; untrained
  weapon club
levy, conscript, peasant levy
  hp 3; abilities 10 10 10 10 10 10; class commoner; drill 2; untrained
  weapon spear; armour padded
militia, militiaman, town militia
  hp 4; bab 1; fort 2; abilities 11 11 11 10 10 10; class warrior; drill 5
  weapon shortspear and sling; armour leather; shield light wooden
bandit, brigand, raider
  hp 4; bab 1; initiative 1; fort 2; abilities 12 13 11 10 9 8; skills 3/1; class warrior; drill 5
  weapon short sword and shortbow; armour leather
guard, town guard, guardsman, watchman
  creature human warrior; skills -4/2; class warrior; drill 10
  weapon halberd
soldier, infantry, infantryman, swordsman, footman, mercenary
  creature human warrior; class warrior; drill 15
  ranged none
spearman
  creature soldier; drill 15
  weapon shortspear and javelin
pikeman
  creature soldier; drill 15
  weapon longspear
halberdier
  creature soldier; drill 15
  weapon halberd; armour breastplate
archer, bowman, longbowman
  hp 5; bab 1; initiative 1; fort 3; abilities 11 13 12 10 10 8; class warrior; drill 15
  weapon short sword and longbow; armour leather
crossbowman
  creature archer; drill 12
  weapon heavy crossbow; armour studded leather
skirmisher, slinger, light infantry
  creature archer; drill 10
  weapon sling; shield light wooden
scout
  creature archer; skills 5/4; drill 12
  weapon shortbow
man-at-arms, men-at-arms, heavy infantry
  hitDice 2; hp 13; bab 2; fort 4; abilities 14 12 13 10 10 9; initiative 1; class fighter; drill 16
  weapon longsword; armour chainmail; shield heavy steel
veteran, sergeant
  hitDice 3; hp 22; bab 3; fort 5; abilities 15 12 14 10 11 10; initiative 1; class fighter; drill 18
  weapon longsword and javelin; armour banded mail; shield heavy steel
berserker, barbarian
  hitDice 2; hp 19; speed 40; bab 2; initiative 1; fort 5; abilities 16 13 14 8 10 8; class barbarian; drill 10
  weapon greataxe; armour studded leather
  qualities rage
light cavalry, cavalry, horseman, rider
  creature soldier; drill 15
  weapon lance; armour studded leather; shield light wooden; mount light warhorse
  equipment lance, studded leather, light wooden shield, military saddle
horse archer, mounted archer
  creature archer; drill 15
  weapon scimitar and composite shortbow; mount light warhorse
  equipment scimitar, composite shortbow, leather armour, riding saddle
heavy cavalry, lancer
  creature man-at-arms; drill 16
  weapon lance; mount heavy warhorse
  equipment lance, chainmail, heavy steel shield, military saddle
foot knight, dismounted knight
  hitDice 4; hp 30; bab 4; initiative 1; fort 6; abilities 16 12 14 10 11 12; class fighter; drill 20
  weapon longsword; armour full plate; shield heavy steel
knight
  creature foot knight; drill 20
  weapon lance; mount heavy warhorse
  equipment lance, longsword, full plate, heavy steel shield, military saddle
captain
  hitDice 6; hp 49; bab 6; initiative 5; fort 7; abilities 16 12 14 13 12 14; class fighter; drill 20
  weapon masterwork longsword; armour full plate; shield heavy steel
warlord
  hitDice 11; hp 87; bab 11; initiative 5; fort 9; abilities 18 12 14 14 14 16; class fighter; drill 22
  weapon +2 longsword; armour +1 full plate; shield heavy steel
apprentice mage, apprentice
  hp 4; initiative 1; abilities 8 12 11 14 11 10; class wizard; drill 5
  weapon quarterstaff; equipment quarterstaff, spell component pouch
  casterLevel 1; spells 2 magic missile
battle mage, war mage, mage, wizard
  hitDice 5; hp 19; bab 2; initiative 2; fort 2; abilities 8 14 13 16 12 10; class wizard; drill 12
  weapon quarterstaff; equipment quarterstaff, spell component pouch, spellbook
  casterLevel 5; spells 2 fireball dc 16, 3 scorching ray, 3 magic missile, 1 mage armor
war priest, battle priest, priest, cleric
  hitDice 5; hp 31; bab 3; fort 5; abilities 13 10 13 10 16 12; class cleric; drill 15
  weapon heavy mace; armour breastplate; shield heavy wooden
  equipment heavy mace, breastplate, heavy wooden shield, holy symbol
  casterLevel 5; spells 2 bless, 4 cure wounds
dwarf crossbowman
  creature dwarf warrior; drill 15
  weapon heavy crossbow
elf archer
  creature elf warrior; drill 15
  shield none
orc archer
  creature orc warrior; drill 10
  weapon shortbow
goblin archer
  creature goblin warrior; drill 5
  weapon shortbow; shield none
hobgoblin archer
  creature hobgoblin warrior; drill 15
  weapon longbow; shield none
skeleton archer
  creature skeleton; drill 10
  weapon shortbow; shield none
goblin worg rider, worg rider, warg rider, goblin rider
  creature goblin warrior; drill 8
  mount worg
goblin wolf rider, wolf rider
  creature goblin warrior; drill 8
  mount wolf
griffon rider
  creature veteran; drill 18
  weapon lance; armour chain shirt; mount griffon
  equipment lance, javelin, chain shirt, heavy steel shield, exotic military saddle
`;
