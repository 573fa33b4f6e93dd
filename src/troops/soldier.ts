// From written figures to a creature: what is stated is final, and the rest follows from the base and the arms.
import { parseDice } from "../dice/notation.ts";
import { InputError } from "../problems/problem.ts";
import { armed, withAttacks } from "./arming.ts";
import { armoured, issued } from "./armouring.ts";
import { parseAttacks } from "./attack.ts";
import { type AttackKind, abilityModifier, type Breath, type Creature } from "./creature.ts";
import type { CreatureFigures } from "./figures.ts";
import {
  COPPER_IN,
  findItem,
  type Item,
  isNone,
  nearestItem,
  shieldItem,
  suitItem,
  type WeaponItem,
  weaponItem,
} from "./items.ts";
import { MEDIUM, SIZES, sizeModifier } from "./size.ts";

/** A creature and what it rides. Its speed and flight are still its own. */
export interface Soldier extends Creature {
  readonly mount: Creature | null;
}

/** A troop that states no figures. */
const NOBODY: Soldier = {
  name: "Soldier",
  size: MEDIUM,
  hp: 4,
  hitDice: 1,
  ac: 10,
  touch: 10,
  flatFooted: 10,
  armour: "none",
  shield: "none",
  naturalArmour: 0,
  speed: 30,
  fly: 0,
  bab: 0,
  initiative: 0,
  fort: 0,
  abilities: { str: null, dex: null, con: null, int: null, wis: null, cha: null },
  melee: [],
  ranged: [],
  skills: { hide: 0, spot: 0 },
  drill: null,
  class: null,
  casterLevel: 0,
  spells: [],
  breath: null,
  immune: [],
  fearless: false,
  qualities: [],
  equipment: [],
  trained: true,
  mount: null,
};

export function faultAt(path: readonly (string | number)[], cause: string): InputError {
  return new InputError([{ cause, path }]);
}

/** The keys that have a value, so that spreading them overwrites nothing with `undefined`. */
function stated<T extends object>(values: T | undefined): { [K in keyof T]?: Exclude<T[K], undefined> } {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined)) as ReturnType<
    typeof stated<T>
  >;
}

function breathOf(
  body: Creature,
  { damage, energy, dc, range, recharge }: NonNullable<CreatureFigures["breath"]>,
): Breath {
  return {
    damage: parseDice(damage),
    energy: energy ?? null,
    dc: dc ?? 10 + Math.floor(body.hitDice / 2) + abilityModifier(body.abilities.con),
    range: range ?? 30,
    recharge: parseDice(recharge ?? "1d4"),
  };
}

/** Nobody in particular. Given abilities, it is built as on a character sheet, where Dex and size count. */
function bare({ abilities, size }: CreatureFigures): Soldier {
  if (!abilities) return NOBODY;
  const dex = abilityModifier(abilities.dex ?? null);
  const place = SIZES.indexOf(size ?? "medium");
  const ac = NOBODY.ac + dex + sizeModifier(place);
  const skills = { hide: dex + 4 * (MEDIUM - place), spot: abilityModifier(abilities.wis ?? null) };
  return { ...NOBODY, ac, touch: ac, flatFooted: ac - Math.max(0, dex), skills };
}

/** Everything that does not hang on its arms. */
function withBody(base: Soldier, figures: CreatureFigures): Soldier {
  const { name, hp, hitDice, fly, unhindered, bab, initiative, fort, drill, casterLevel, immune, fearless, trained } =
    figures;
  const hide = (figures.naturalArmour ?? base.naturalArmour) - base.naturalArmour;
  const body: Soldier = {
    ...base,
    ...stated({
      name,
      hp,
      hitDice,
      fly,
      unhindered,
      bab,
      initiative,
      fort,
      drill,
      casterLevel,
      immune,
      fearless,
      trained,
    }),
    ...stated({
      class: figures.class,
      crew: figures.crew,
      size: figures.size && SIZES.indexOf(figures.size),
      price: figures.price && Math.round(figures.price * COPPER_IN.gp),
      qualities: figures.qualities?.map((quality) => quality.toLowerCase()),
      spells: figures.spells?.map((spell) => ({ name: spell.name, casts: spell.casts ?? 1, dc: spell.dc ?? null })),
    }),
    abilities: { ...base.abilities, ...stated(figures.abilities) },
    naturalArmour: base.naturalArmour + hide,
    ac: base.ac + hide,
    flatFooted: base.flatFooted + hide,
  };
  return figures.breath ? { ...body, breath: breathOf(body, figures.breath) } : body;
}

function known<T extends Item>(item: T | undefined, name: string, key: "weapon" | "armour" | "shield"): T {
  if (item) return item;
  const otherwise = key === "weapon" ? "melee or ranged" : "ac";
  throw faultAt(
    [key],
    `"${name}" is no ${key} in the catalogue.${nearestItem(name, key) || ` Give its figures as ${otherwise}.`}`,
  );
}

function withProtection(soldier: Soldier, figures: CreatureFigures, slot: "armour" | "shield"): Soldier {
  const name = figures[slot];
  if (name === undefined) return soldier;
  const item = isNone(name) ? undefined : known(slot === "armour" ? suitItem(name) : shieldItem(name), name, slot);
  if (item?.piece.weight === name.toLowerCase()) {
    // A weight beside a stated AC describes it, as in a stat block, and buys nothing.
    if (soldier[slot] === item.piece.weight) return soldier;
    if (figures.ac !== undefined) return { ...issued(soldier, slot, undefined), [slot]: item.piece.weight };
  }
  return armoured(soldier, slot, item);
}

/** The weapons that `weapon`, `melee` and `ranged` name, by the use that each is put to. */
function weaponsNamed(figures: CreatureFigures): Partial<Record<AttackKind, WeaponItem>> {
  const named: Partial<Record<AttackKind, WeaponItem>> = {};
  const names = figures.weapon === undefined || isNone(figures.weapon) ? [] : figures.weapon.split(/ and | & /i);
  for (const name of names) {
    const item = known(weaponItem(name), name, "weapon");
    const kind = item.weapon.kind;
    if (named[kind] || figures[kind] !== undefined)
      throw faultAt(["weapon"], `There are two ${kind} weapons here: keep one.`);
    named[kind] = item;
  }
  for (const kind of ["melee", "ranged"] as const) {
    const item = weaponItem(figures[kind] ?? "");
    if (item && kind === "ranged" && item.weapon.increment === 0) throw faultAt([kind], `A ${item.name} has no range.`);
    if (item && kind === "melee" && item.weapon.kind === "ranged" && !item.weapon.thrown)
      throw faultAt([kind], `A ${item.name} is a ranged weapon.`);
    if (item) named[kind] = item;
  }
  return named;
}

function withArms(body: Soldier, figures: CreatureFigures): Soldier {
  const weapons = weaponsNamed(figures);
  let soldier = withProtection(withProtection(body, figures, "armour"), figures, "shield");
  if (weapons.melee?.weapon.grip === "two-handed" && figures.shield === undefined) {
    soldier = armoured(soldier, "shield", undefined);
  }
  for (const kind of ["melee", "ranged"] as const) {
    const weapon = weapons[kind];
    const text = figures[kind] ?? (isNone(figures.weapon ?? "") ? "none" : undefined);
    if (weapon) soldier = armed(soldier, weapon, kind);
    else if (text !== undefined) {
      const attacks = isNone(text) ? [] : parseAttacks(text, kind);
      // Figures typed in from nothing buy only what their `equipment` lists.
      soldier = figures.creature ? withAttacks(soldier, kind, attacks) : { ...soldier, [kind]: attacks };
    }
  }
  return soldier;
}

/** The list replaces what it came with, though not what this same line hands it. A suit or shield in it is worn. */
function withEquipment(soldier: Soldier, figures: CreatureFigures, base: Soldier): Soldier {
  if (!figures.equipment) return soldier;
  const items = figures.equipment.map((name, place) => {
    const item = findItem(name);
    if (item) return item;
    const hint = nearestItem(name) || ` Give its price, like "${name} 10 gp".`;
    throw faultAt(["equipment", place], `"${name}" is not in the price list.${hint}`);
  });
  const handed = soldier.equipment.filter(
    (name) => !base.equipment.includes(name) && !items.some((item) => item.name === name),
  );
  const weights = items.flatMap((item) =>
    (item.kind === "armour" || item.kind === "shield") && figures[item.kind] === undefined
      ? [[item.kind, item.piece.weight]]
      : [],
  );
  return { ...soldier, ...Object.fromEntries(weights), equipment: [...handed, ...figures.equipment] };
}

/** A stated AC carries the other two with it, where they are not stated too. */
function armourClasses(soldier: Soldier, figures: CreatureFigures): Pick<Creature, "ac" | "touch" | "flatFooted"> {
  const ac = figures.ac ?? soldier.ac;
  const dodging = soldier.ac - soldier.flatFooted;
  return { ac, touch: figures.touch ?? Math.min(ac, soldier.touch), flatFooted: figures.flatFooted ?? ac - dodging };
}

function withMount(soldier: Soldier, mount: Creature | null): Soldier {
  const isTack = (name: string): boolean => ["tack", "barding"].includes(findItem(name)?.kind ?? "");
  return {
    ...soldier,
    mount,
    equipment: mount ? soldier.equipment : soldier.equipment.filter((name) => !isTack(name)),
  };
}

/** `find` gives the creature that the key `creature` or `mount` names. */
export function soldierFrom(
  figures: CreatureFigures,
  find: (name: string, key: "creature" | "mount") => Soldier,
): Soldier {
  const base = figures.creature === undefined ? bare(figures) : find(figures.creature, "creature");
  let soldier = withArms(withBody(base, figures), figures);
  if (figures.mount !== undefined)
    soldier = withMount(soldier, isNone(figures.mount) ? null : find(figures.mount, "mount"));
  return {
    ...withEquipment(soldier, figures, base),
    ...armourClasses(soldier, figures),
    speed: figures.speed ?? soldier.speed,
    skills: { ...soldier.skills, ...stated(figures.skills) },
  };
}
