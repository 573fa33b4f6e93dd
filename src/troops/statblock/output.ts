import { Document, isMap, isSeq } from "yaml";
import { formatDice } from "../../dice/notation.ts";
import { formatAttacks } from "../attack.ts";
import { abilityModifier } from "../creature.ts";
import type { CreatureFigures } from "../figures.ts";
import { MEDIUM, SIZES } from "../size.ts";
import type { ListedAttack, StatBlock } from "./block.ts";

/** A block as `warmuster import --json` prints it, with dice and full attacks as text. */
export interface StatBlockJson extends Omit<StatBlock, "attacks" | "melee" | "ranged" | "breath"> {
  readonly attacks: readonly (Omit<ListedAttack, "damage"> & { readonly damage: string | null })[];
  readonly melee: string | null;
  readonly ranged: string | null;
  readonly breath: NonNullable<CreatureFigures["breath"]> | null;
}

export function statBlockJson(block: StatBlock): StatBlockJson {
  return {
    ...block,
    attacks: block.attacks.map((attack) => ({ ...attack, damage: attack.damage && formatDice(attack.damage) })),
    melee: formatAttacks(block.melee) || null,
    ranged: formatAttacks(block.ranged) || null,
    breath: breathFigures(block),
  };
}

function breathFigures({ breath }: StatBlock): StatBlockJson["breath"] {
  if (!breath) return null;
  const { damage, recharge, ...rest } = breath;
  return { damage: formatDice(damage), ...known({ ...rest, recharge: recharge && formatDice(recharge) }) };
}

function known<T extends object>(values: T): { [K in keyof T]?: NonNullable<T[K]> } {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)) as ReturnType<
    typeof known<T>
  >;
}

/** For a block that prints none. An old-school Hit Die is a d8, and `3+1` adds a point. */
export function averageHitPoints({ hd, hitDice }: StatBlock): number {
  const faces = Number(/d(\d{1,2})/.exec(hd ?? "")?.[1] ?? 8);
  const count = /^\d+d/.test(hd ?? "") ? Math.max(1, hitDice ?? 1) : (hitDice ?? 1);
  return Math.max(1, Math.floor((count * (faces + 1)) / 2) + Number(/[+-]\d{1,4}$/.exec(hd ?? "")?.[0] ?? 0));
}

/** The creature as it is written under a battle file's `creatures`. */
export function statBlockFigures(block: StatBlock): CreatureFigures {
  const { name, size, hitDice, ac, touch, flatFooted, bab, initiative, abilities, skills } = block;
  const scored = Object.values(abilities).some((score) => score !== null);
  const smallness = size ? MEDIUM - SIZES.indexOf(size) : 0;
  return known({
    name,
    size,
    hp: block.hp && block.hp > 0 ? block.hp : averageHitPoints(block),
    hitDice,
    ac,
    touch,
    flatFooted,
    armour: block.armour === "none" ? null : block.armour,
    shield: block.shield === "none" ? null : block.shield,
    naturalArmour: block.naturalArmour || null,
    speed: block.speed ?? (block.fly || block.swim),
    fly: block.fly || null,
    bab,
    initiative,
    fort: block.saves.fort,
    abilities: scored ? abilities : null,
    melee: formatAttacks(block.melee) || null,
    ranged: formatAttacks(block.ranged) || null,
    // A skill that a block leaves out is untrained.
    skills: scored
      ? {
          hide: skills.hide ?? abilityModifier(abilities.dex) + 4 * smallness,
          spot: skills.spot ?? abilityModifier(abilities.wis),
        }
      : (skills.hide ?? skills.spot) === null
        ? null
        : known(skills),
    breath: breathFigures(block),
    immune: block.immune.length > 0 ? [...block.immune] : null,
    fearless: block.fearless || null,
    equipment: block.equipment.length > 0 ? [...block.equipment] : null,
    qualities: block.qualities.length > 0 ? [...block.qualities] : null,
  });
}

/** A battle file's `creatures`, under their names. Like names are numbered. */
export function statBlocksYaml(blocks: readonly StatBlock[]): string {
  const creatures = new Map<string, CreatureFigures>();
  for (const block of blocks) {
    const { name: _, ...figures } = statBlockFigures(block);
    let key = block.name;
    for (let copy = 2; creatures.has(key); copy++) key = `${block.name} ${copy}`;
    creatures.set(key, figures);
  }
  const document = new Document({ creatures }, { aliasDuplicateObjects: false });
  const all = document.get("creatures");
  for (const { value: creature } of isMap(all) ? all.items : []) {
    for (const { value } of isMap(creature) ? creature.items : []) if (isMap(value) || isSeq(value)) value.flow = true;
  }
  return document.toString({ lineWidth: 0 });
}
