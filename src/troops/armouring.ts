// A soldier changes armour or shield, and AC, speed, Hide and equipment follow.
import { regripped } from "./arming.ts";
import { NO_ARMOUR, speedAfterChange } from "./armour.ts";
import { abilityModifier, type Creature } from "./creature.ts";
import { findItem, type ShieldItem, type SuitItem, shieldItem, suitItem } from "./items.ts";

type Slot = "armour" | "shield";
type Piece = SuitItem | ShieldItem;

/** What it has in a slot: the piece among its equipment, or else a common one of the weight that it wears. */
function worn(creature: Creature, slot: Slot): Piece | undefined {
  const owned = creature.equipment.map(findItem).find((item): item is Piece => item?.kind === slot);
  return owned ?? (slot === "armour" ? suitItem(creature.armour) : shieldItem(creature.shield));
}

function bonusOf(item: Piece | undefined): number {
  return item ? item.piece.bonus + item.plus : 0;
}

function dexToAc(creature: Creature): number {
  const limits = [worn(creature, "armour"), worn(creature, "shield")].map((item) => (item?.piece ?? NO_ARMOUR).maxDex);
  return Math.min(abilityModifier(creature.abilities.dex), ...limits);
}

/** Changes the equipment and the weight that it wears, and no figure. */
export function issued<C extends Creature>(creature: C, slot: Slot, item: Piece | undefined): C {
  const kept = creature.equipment.filter((name) => findItem(name)?.kind !== slot);
  return { ...creature, [slot]: item?.piece.weight ?? "none", equipment: item ? [...kept, item.name] : kept };
}

/** Puts on a piece in place of the old one; with none, takes the old one off. */
export function armoured<C extends Creature>(creature: C, slot: Slot, item: Piece | undefined): C {
  const old = worn(creature, slot);
  const shield = bonusOf(worn(creature, "shield"));
  // An imported creature's suit may be known by weight alone, but its bonus is what the rest of its AC leaves over.
  const oldBonus =
    slot === "shield" ? shield : Math.max(0, creature.ac - creature.touch - creature.naturalArmour - shield);
  const after = issued(creature, slot, item);
  const armour = bonusOf(item) - oldBonus;
  const dex = dexToAc(after) - dexToAc(creature);
  return regripped(creature, {
    ...after,
    ac: creature.ac + armour + dex,
    touch: creature.touch + dex,
    flatFooted: creature.flatFooted + armour,
    speed: creature.unhindered ? creature.speed : speedAfterChange(creature.speed, creature.armour, after.armour),
    skills: { ...creature.skills, hide: creature.skills.hide + (item?.piece.penalty ?? 0) - (old?.piece.penalty ?? 0) },
  });
}
