// A soldier takes up a weapon, and the attack follows.
import { type Dice, formatDice, parseDice } from "../dice/notation.ts";
import { type Attack, type AttackKind, abilityModifier, type Creature } from "./creature.ts";
import { findItem, type WeaponItem } from "./items.ts";
import { MEDIUM, sizeModifier } from "./size.ts";
import { findWeapon, type Weapon } from "./weapons.ts";

/** Open Game Content: a Medium weapon's damage at each size from Fine to Colossal. */
const DAMAGE_BY_SIZE = [
  "1 1 1 1 1d2 1d3 1d4 1d6 1d8",
  "1 1 1 1d2 1d3 1d4 1d6 1d8 2d6",
  "1 1 1d2 1d3 1d4 1d6 1d8 2d6 3d6",
  "1 1d2 1d3 1d4 1d6 1d8 2d6 3d6 4d6",
  "1d2 1d3 1d4 1d6 1d8 2d6 3d6 4d6 6d6",
  "1d3 1d4 1d6 1d8 1d10 2d8 3d8 4d8 6d8",
  "1d4 1d6 1d8 1d10 1d12 3d6 4d6 6d6 8d6",
  "1d2 1d3 1d4 1d6 2d4 2d6 3d6 4d6 6d6",
  "1d4 1d6 1d8 1d10 2d6 3d6 4d6 6d6 8d6",
].map((row) => row.split(" "));

export function damageAtSize(weapon: Weapon, size: number): Dice {
  const sized = DAMAGE_BY_SIZE.find((row) => row[MEDIUM] === formatDice(weapon.damage))?.[size];
  return sized === undefined || weapon.siege ? weapon.damage : parseDice(sized);
}

function strengthToDamage(creature: Creature, weapon: Weapon, kind: AttackKind): number {
  const str = abilityModifier(creature.abilities.str);
  if (weapon.grip === "crossbow" || weapon.siege) return 0;
  if (weapon.grip === "bow") return Math.min(0, str);
  const bothHands = kind === "melee" && weapon.grip === "two-handed" && creature.shield === "none";
  return bothHands && str > 0 ? Math.floor(str * 1.5) : str;
}

/** Crossbows, slings, engines and things thrown are too slow for a second attack in a round. */
function attacksInRound(creature: Creature, weapon: Weapon, kind: AttackKind): number {
  const quick = kind === "melee" ? !weapon.siege : weapon.grip === "bow" || weapon.grip === "composite bow";
  return quick ? Math.min(4, Math.max(1, Math.ceil(creature.bab / 5))) : 1;
}

/** What the wielder adds to attack and damage. One with no abilities is as good as it was with its old weapon. */
function prowess(creature: Creature, weapon: Weapon, kind: AttackKind): { bonus: number; damage: number } {
  const { str, dex } = creature.abilities;
  const [old] = creature[kind];
  if (old && str === null && dex === null) return { bonus: old.bonuses[0] ?? 0, damage: old.damage.bonus };
  const ability = abilityModifier(kind === "melee" ? (str ?? dex) : dex);
  return {
    bonus: creature.bab + (weapon.siege ? 0 : ability + sizeModifier(creature.size)),
    damage: strengthToDamage(creature, weapon, kind),
  };
}

function attackWith(creature: Creature, item: WeaponItem, kind: AttackKind): Attack {
  const { weapon } = item;
  const { bonus, damage } = prowess(creature, weapon, kind);
  const best = bonus + (item.plus || Number(item.masterwork));
  const dice = damageAtSize(weapon, creature.size);
  return {
    name: item.name,
    kind,
    count: 1,
    bonuses: Array.from({ length: attacksInRound(creature, weapon, kind) }, (_, nth) => best - 5 * nth),
    damage: { ...dice, bonus: dice.bonus + damage + item.plus },
    threat: weapon.threat,
    multiplier: weapon.multiplier,
    increment: kind === "ranged" ? weapon.increment : 0,
    thrown: kind === "ranged" && weapon.thrown,
    siege: weapon.siege,
  };
}

/** New attacks of one kind. The old weapons leave its equipment, and the new ones join it if they have a price. */
export function withAttacks<C extends Creature>(creature: C, kind: AttackKind, attacks: readonly Attack[]): C {
  const weaponsOf = (list: readonly Attack[]): (string | undefined)[] => list.map(({ name }) => findWeapon(name)?.name);
  const stillUsed = weaponsOf(creature[kind === "melee" ? "ranged" : "melee"]);
  const dropped = weaponsOf(creature[kind]).filter((name) => !stillUsed.includes(name));
  const kept = creature.equipment.filter((name) => {
    const item = findItem(name);
    return item?.kind !== "weapon" || !dropped.includes(item.weapon.name);
  });
  const bought = attacks.flatMap(({ name }) => {
    const item = findItem(name);
    return item?.kind === "weapon" && !kept.includes(item.name) ? [item.name] : [];
  });
  return { ...creature, [kind]: attacks, equipment: [...bought, ...kept] };
}

/** The weapon replaces the main attack of its kind. A bite or a gore that went with the old weapon stays. */
export function armed<C extends Creature>(creature: C, item: WeaponItem, kind: AttackKind): C {
  const [main, ...others] = creature[kind];
  if (main?.name.toLowerCase() === item.name) return creature;
  const natural = main && findWeapon(main.name) ? others.filter(({ name }) => !findWeapon(name)) : [];
  return withAttacks(creature, kind, [attackWith(creature, item, kind), ...natural]);
}

/** A shield taken up or put down changes how much Strength a two-handed weapon gets. */
export function regripped<C extends Creature>(before: Creature, after: C): C {
  const [main, ...others] = after.melee;
  const weapon = main && findWeapon(main.name);
  if (!weapon) return after;
  const change = strengthToDamage(after, weapon, "melee") - strengthToDamage(before, weapon, "melee");
  return { ...after, melee: [{ ...main, damage: { ...main.damage, bonus: main.damage.bonus + change } }, ...others] };
}
