import type { Attack } from "../creature.ts";
import { shieldItem, suitItem, weaponItem } from "../items.ts";
import { figure, type Sheet, type StatBlock, withNumber } from "./block.ts";

type Protection = Pick<StatBlock, "armour" | "shield" | "naturalArmour" | "equipment">;

const SUIT =
  /\b(?:padded|studded leather|leather|chain shirt|hide|scale mail|chain ?mail|breastplate|splint mail|banded mail|half-plate|full plate|plate mail)\b/i;
const NAMED_SHIELD = /buckler|(?:light|heavy|tower)(?: wooden| steel)? shield/i;
const NATURAL = withNumber("# natural");
const ARMOUR = withNumber("# armou?r");
const SHIELD = withNumber(String.raw`# (?:\+\d+ )?[a-z ]{0,30}?(?:shield|buckler)`);

/** The armour, shield and hide in an AC such as `16 (+4 scale mail, +2 heavy shield)`, and what they and its weapons are. */
export function protection(sheet: Sheet, attacks: readonly Attack[]): Protection {
  const parts = /^[^(]*\(([^)]*)/.exec(sheet.text("ac").split(/\bor \d+ \(/)[0] ?? "")?.[1] ?? "";
  const armourBonus = figure(ARMOUR, parts) ?? 0;
  const shieldBonus = figure(SHIELD, parts) ?? 0;
  // Pathfinder prints "+3 armor", and names the suit among the gear.
  const gear = `${sheet.text("speed")} ${sheet.text("gear")}`;
  const suit = suitItem(SUIT.exec(armourBonus ? `${parts} ${gear}` : parts)?.[0] ?? "");
  const shield = shieldItem(NAMED_SHIELD.exec(shieldBonus ? `${parts} ${gear}` : parts)?.[0] ?? "");
  const items = [suit, shield, ...attacks.map(({ name }) => weaponItem(name))];
  return {
    armour: suit?.piece.weight ?? (/bracers of armou?r/i.test(gear) ? "none" : weightOf(armourBonus, sheet)),
    shield: shield?.piece.weight ?? (shieldBonus > 1 ? "heavy" : shieldBonus > 0 ? "light" : "none"),
    naturalArmour: Math.max(0, figure(NATURAL, parts) ?? 0),
    equipment: [...new Set(items.flatMap((item) => item?.name ?? []))],
  };
}

function weightOf(bonus: number, sheet: Sheet): Protection["armour"] {
  if (bonus <= 0) return "none";
  const weight = bonus <= 4 ? "light" : bonus <= 6 ? "medium" : "heavy";
  // In the layout that leaves armour unnamed, up to +3 is always light.
  if (bonus > 3) sheet.warn("ac", `its +${bonus} armour is not named, and is taken to be ${weight}.`);
  return weight;
}
