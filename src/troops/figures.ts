import { z } from "zod";
import { LIMITS } from "../problems/limits.ts";
import { parseAttacks } from "./attack.ts";
import { type AttackKind, ENERGIES } from "./creature.ts";
import { isNone, weaponItem } from "./items.ts";
import { diceText, nameText, readableText, sizeWord, wholeNumber } from "./leaves.ts";

const LONGEST_LIST = 100;

function key<T extends z.ZodType>(schema: T, title: string, description: string): z.ZodOptional<T> {
  return schema.optional().meta({ title, description });
}

function list<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).max(LONGEST_LIST);
}

function attackOrWeapon(kind: AttackKind): z.ZodString {
  return readableText((text) => isNone(text) || weaponItem(text) || parseAttacks(text, kind));
}

function score(title: string): z.ZodOptional<z.ZodNullable<z.ZodNumber>> {
  return key(wholeNumber(0).nullable(), title, "The score, or null for a creature that has none.");
}

export const knownSpell = z.strictObject({
  name: nameText.meta({ title: "Spell", description: "The spell's name." }),
  casts: key(wholeNumber(0), "Casts", "How often it can be cast in a battle; once unless stated."),
  dc: key(wholeNumber(0), "DC", "The DC of its save; 10 + the spell's level unless stated."),
});

const breath = z.strictObject({
  damage: diceText.meta({ title: "Damage", description: "Dice, such as 12d10." }),
  energy: key(z.enum(ENERGIES), "Energy", "The kind of damage."),
  dc: key(wholeNumber(0), "DC", "The save for half damage; 10 + half its Hit Dice + its Con modifier unless stated."),
  range: key(wholeNumber(0), "Range", "In feet; 30 unless stated."),
  recharge: key(diceText, "Recharge", "Rounds before it can be used again; 1d4 unless stated."),
});

const abilities = z.strictObject({
  str: score("Str"),
  dex: score("Dex"),
  con: score("Con"),
  int: score("Int"),
  wis: score("Wis"),
  cha: score("Cha"),
});

const skills = z.strictObject({
  hide: key(wholeNumber(), "Hide", "Its Hide modifier."),
  spot: key(wholeNumber(), "Spot", "Its Spot modifier."),
});

/** A creature as it is written under a battle file's `creatures`. What it leaves out comes from its `creature`. */
export const creatureFigures = z.strictObject({
  name: key(nameText, "Name", "What one of them is called."),
  creature: key(nameText, "Creature", "What it is based on: a creature from the catalogue or from this file."),
  size: key(sizeWord, "Size", "The size of one of them; medium unless stated."),
  hp: key(wholeNumber(1), "Hit points", "For one of them; 4 unless stated."),
  hitDice: key(z.number().positive().max(LIMITS.figure), "Hit Dice", "1 unless stated; 0.5 is half a die."),
  ac: key(wholeNumber(), "AC", "Ascending Armour Class, with armour and shield counted in; 10 unless stated."),
  touch: key(wholeNumber(), "Touch AC", "Without armour, shield and natural armour."),
  flatFooted: key(wholeNumber(), "Flat-footed AC", "Without its Dex bonus."),
  weapon: key(nameText, "Weapon", "A weapon to take up, such as longbow, or spear and javelin. Its attacks follow."),
  armour: key(nameText, "Armour", "A suit such as chainmail, or none, light, medium or heavy. AC and speed follow."),
  shield: key(nameText, "Shield", "A shield such as buckler, or none, light or heavy. AC follows."),
  mount: key(nameText, "Mount", "The creature that it rides, or none. Speed and flight follow."),
  naturalArmour: key(wholeNumber(0), "Natural armour", "The part of its AC that is hide or scales."),
  speed: key(wholeNumber(0), "Speed", "In feet; 30 unless stated."),
  fly: key(wholeNumber(0), "Flying speed", "In feet; 0 if it cannot fly."),
  unhindered: key(z.boolean(), "Unhindered", "Armour does not slow it, as with dwarves."),
  bab: key(wholeNumber(), "Base attack", "Its base attack bonus."),
  initiative: key(wholeNumber(), "Initiative", "Its initiative modifier."),
  fort: key(wholeNumber(), "Fortitude", "Its Fortitude save modifier."),
  abilities: key(abilities, "Abilities", "Scores, as on a character sheet."),
  melee: key(
    attackOrWeapon("melee"),
    "Melee",
    "Its full attack, such as spear +2 (1d8+1/x3); a weapon's name; or none.",
  ),
  ranged: key(
    attackOrWeapon("ranged"),
    "Ranged",
    "Its full attack, such as longbow +3 (1d8/x3); a weapon's name; or none.",
  ),
  skills: key(skills, "Skills", "For hiding and for spotting the hidden."),
  drill: key(wholeNumber(), "Drill", "Used where its force states none."),
  class: key(nameText, "Class", "Such as fighter or wizard, for the option on mixed classes."),
  casterLevel: key(wholeNumber(0, LIMITS.diceInRoll), "Caster level", "0 if it casts no spells."),
  spells: key(list(knownSpell), "Spells", "Used where its force states none."),
  breath: key(breath, "Breath", "A breath weapon, used as a spell."),
  immune: key(list(z.enum(ENERGIES)), "Immune to", "Energies that do it no harm."),
  fearless: key(z.boolean(), "Fearless", "It never routs and knows no fear."),
  qualities: key(list(nameText), "Qualities", "Special abilities, such as regeneration 5 or damage reduction 5/magic."),
  equipment: key(
    list(nameText),
    "Equipment",
    "What each must be bought. An unlisted item gives its price: rifle 250 gp.",
  ),
  price: key(z.number().min(0).max(LIMITS.figure), "Price", "In gp, for a mount or a beast that is bought, not hired."),
  crew: key(wholeNumber(1, 100), "Crew", "For a siege engine: the soldiers who work it, each paid and fed."),
  trained: key(z.boolean(), "Trained", "An untrained soldier is paid less."),
});

export type CreatureFigures = z.infer<typeof creatureFigures>;

/** One line of a force's `troops`. */
export const troopLine = z.strictObject({
  count: key(wholeNumber(1, LIMITS.soldiersInForce), "Count", "How many; 1 unless stated."),
  ...creatureFigures.shape,
});

export type TroopLine = z.infer<typeof troopLine>;
