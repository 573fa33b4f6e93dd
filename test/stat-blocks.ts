// Invented creatures, one for each layout.

export const MARSH_RAIDER = `Marsh Raider, 2nd-Level Warrior
Size/Type:\tMedium Humanoid (Reptilian)
Hit Dice:\t2d8+4 (13 hp)
Initiative:\t-1
Speed:\t20 ft. in scale mail (4 squares), swim 15 ft.; base speed 30 ft.
Armor Class:\t17 (-1 Dex, +2 natural, +4 scale mail, +2 heavy steel shield), touch 9, flat-footed 17
Base Attack/Grapple:\t+2/+4
Attack:\tBattleaxe +4 melee (1d8+2/x3) or javelin +1 ranged (1d6+2)
Full Attack:\tBattleaxe +4 melee (1d8+2/x3) and bite -1 melee (1d4+1); or javelin +1 ranged (1d6+2)
Special Attacks:\t—
Special Qualities:\tDarkvision 60 ft., DR 2/silver, immunity to acid, cold, and poison, SR 11
Saves:\tFort +5*, Ref -1, Will +0
Abilities:\tStr 15, Dex 8, Con 14, Int 9, Wis 10, Cha 7
Skills:\tHide +3*, Listen +1, Move Silently +2, Spot +4
Feats:\tPower Attack
Challenge Rating:\t1`;

export const BONE_HOUNDS = `\tBone Hound\tGreater Bone Hound
Size/Type:\tSmall Undead\tLarge Undead (Cold)
Hit Dice:\t½ d12 (3 hp)\t6d12 plus 2d10+1,000 (1,050 hp)
Initiative:\t+2\t+1
Speed:\t40 ft. (8 squares)\tFly 50 ft. (good) (10 squares)
Armor Class:\t13 (+1 size, +2 Dex), touch 13, flat-footed 11\t16 (-1 size, +1 Dex, +6 natural), touch 10, flat-footed 15
Base Attack/Grapple:\t+0/-4\t+5/+14
Attack:\tBite +1 melee (1d4)\tClaw +9 melee (1d8+5)
Full Attack:\tBite +1 melee (1d4)\t2 claws +9 melee (1d8+5)
Saves:\tFort +0, Ref +2, Will +2\tFort +5, Ref +3, Will +5
Abilities:\tStr 10, Dex 15, Con —, Int Ø, Wis 10, Cha 1\tStr 20, Dex 13, Con —, Int 4, Wis 10, Cha 1`;

export const PASS_WARDEN = `Pass Warden
CR 3
XP 800
Human fighter 4
LN Medium humanoid (human)
Init +1; Senses Perception +7
Defense
AC 18, touch 11, flat-footed 17 (+6 armor, +1 Dex, +1 shield)
hp 34 (4d10+8); fast healing 1
Fort +6, Ref +2, Will +2
Offense
Speed 20 ft.
Melee mwk longsword +8 (1d8+3/19–20)
Rangedlongbow +5 (1d8/×3)
Special Attacks breath weapon (20-ft. cone, DC 14, 3d6 cold)
Tactics
Base Statistics When calm, her figures are AC 16, touch 11; hp 26; Melee longsword +6 (1d8+1); Str 12, Dex 12.
Statistics
Str 16, Dex 12, Con 14, Int 10, Wis 12, Cha 8
Base Atk +4; CMB +7; CMD 18
Skills Stealth –2
Gear breastplate, buckler`;

export const ASH_DRAKE = `Ash Drake CR 7
Always CE Large dragon (fire)
Init +4; Senses darkvision 60 ft.; Listen +9, Spot +10
AC 21, touch 9, flat-footed 21
(–1 size, +12 natural)
hp 95 (10 HD); DR 5/magic
Resist cold 10; SR 18
Fort +10, Ref +7, Will +8
Speed 40 ft. (8 squares), fly 100 ft. (poor)
Melee bite +14 (2d6+5) and
2 claws +12 each (1d8+2) or
Melee greatsword +15/+10 (3d6+7/19–20)
Base Atk +10; Grp +19
Special Actions breath weapon, death gaze
Abilities Str 21, Dex 10, Con 17, Int 8, Wis 13, Cha 12
Breath Weapon (Su) 40-foot cone, once every 1d6 rounds,
damage 6d8 fire, Reflex DC 18 half.`;

export const CRAG_APE = `Crag Ape
Armour Class\t5 [14]
Hit Dice\t3+1* (14hp)
Attacks\t[2 × claw (1d4), 1 × bite (1d6 + poison)] or 1 × boulder (2d6)
THAC0\t16 [+3]
Movement\t90’ (30’) / 180’ (60’) gliding
Saving Throws\tD12 W13 P14 B15 S16 (3)
Morale\t9`;
