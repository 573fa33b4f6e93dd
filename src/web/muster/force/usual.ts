// What holds where the file says nothing, in the file's own terms, for fields to show faintly.
import { formatDice } from "../../../dice/notation.ts";
import { formatAttacks } from "../../../troops/attack.ts";
import { goldFromCopper } from "../../../troops/cost.ts";
import type { Attack, Creature, KnownSpell, Troop } from "../../../troops/creature.ts";
import type { TroopLine } from "../../../troops/figures.ts";
import { findItem, weaponItem } from "../../../troops/items.ts";
import { SIZES } from "../../../troops/size.ts";
import { type OwnCreatures, resolveTroop } from "../../../troops/troop.ts";
import { orNull } from "../desk.ts";

export function writtenSpells(spells: readonly KnownSpell[]): object[] {
  return spells.map(({ name, casts, dc }) => ({ name, casts, dc: dc ?? undefined }));
}

/** The armour or shield among its equipment, or else its weight. */
export function wornBy(creature: Creature, kind: "armour" | "shield"): string {
  return creature.equipment.find((name) => findItem(name)?.kind === kind) ?? creature[kind];
}

/** The weapon that it has been given, or else the one that it is best with. What is thrown is only a sideline. */
export function mainAttack({ melee: [blow], ranged: [shot] }: Creature, given = ""): Attack | undefined {
  const archer = shot && !shot.thrown && (shot.bonuses[0] ?? 0) > (blow?.bonuses[0] ?? 0);
  const kind = weaponItem(given)?.weapon.kind ?? (archer ? "ranged" : "melee");
  return kind === "ranged" ? (shot ?? blow) : (blow ?? shot);
}

function written(creature: Troop | null): Record<string, unknown> | undefined {
  if (creature === null) return undefined;
  const { size, melee, ranged, breath, spells, price } = creature;
  return {
    ...creature,
    creature: undefined,
    unhindered: creature.unhindered ?? false,
    size: SIZES[size],
    weapon: mainAttack(creature)?.name,
    armour: wornBy(creature, "armour"),
    shield: wornBy(creature, "shield"),
    mount: creature.mount?.name.toLowerCase() ?? "none",
    melee: formatAttacks(melee) || "none",
    ranged: formatAttacks(ranged) || "none",
    breath: breath && { ...breath, damage: formatDice(breath.damage), recharge: formatDice(breath.recharge) },
    spells: writtenSpells(spells),
    price: price === undefined ? undefined : goldFromCopper(price),
  };
}

/** Each figure as it would be if it were left out, and the rest stayed. */
export function usualFigures(line: TroopLine, own: OwnCreatures | undefined): object {
  const worked = (figures: TroopLine): ReturnType<typeof written> => written(orNull(() => resolveTroop(figures, own)));
  const stated = Object.keys(line).map((key) => [key, worked({ ...line, [key]: undefined })?.[key]]);
  return { ...worked(line), ...Object.fromEntries(stated) };
}
