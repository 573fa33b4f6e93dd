import { InputError } from "../../problems/problem.ts";
import { completeAttack, DEFAULT_INCREMENT } from "../attack.ts";
import { hasExtraDice, type PrintedAttack, readAttackLine } from "../attack-line.ts";
import type { Attack, AttackKind } from "../creature.ts";
import { findWeapon } from "../weapons.ts";
import { isBlank, type ListedAttack, quoted, type Sheet } from "./block.ts";
import type { Key } from "./labels.ts";

/** The alternatives on one line of a block. */
export interface AttackLine {
  readonly key: Key;
  readonly choices: readonly (readonly PrintedAttack[])[];
}

/** Runs `read`, and turns its refusal into a warning. */
export function attempt<T>(sheet: Sheet, key: Key, read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    sheet.warn(key, `${error.message} It is left out.`);
    return [];
  }
}

export function attackLine(sheet: Sheet, key: Key, text: string = sheet.text(key)): AttackLine {
  return { key, choices: isBlank(text) ? [] : attempt(sheet, key, () => readAttackLine(text)) };
}

function kindOf({ kind, name, increment }: PrintedAttack, key: Key): AttackKind {
  if (key === "melee" || key === "ranged") return key;
  if (kind) return kind;
  return increment || /\b(?:spit|ray|tail spike|arrow)s?\b/i.test(name)
    ? "ranged"
    : (findWeapon(name)?.kind ?? "melee");
}

export function listedAttacks(lines: readonly AttackLine[]): ListedAttack[] {
  return lines.flatMap(({ key, choices }) =>
    choices.flat().map((attack) => ({
      name: attack.name || "attack",
      kind: kindOf(attack, key),
      count: attack.count,
      bonus: attack.bonuses[0] ?? null,
      damage: attack.damage,
    })),
  );
}

/** The first alternative that does damage in this way, from the first line that has one. */
export function fullAttack(sheet: Sheet, lines: readonly AttackLine[], kind: AttackKind): Attack[] {
  const offers = lines.flatMap(({ key, choices }) =>
    choices.map((choice) => ({ key, attacks: choice.filter((attack) => kindOf(attack, key) === kind) })),
  );
  const offer =
    offers.find(({ attacks }) => attacks.some(({ damage }) => damage)) ??
    offers.find(({ attacks }) => attacks.length > 0);
  if (!offer) return [];
  const { key, attacks } = offer;
  return attacks.flatMap((attack) =>
    attempt(sheet, key, () => usable(attack, kind, (cause) => sheet.warn(key, `${quoted(attack.text)} ${cause}`))),
  );
}

function usable(printed: PrintedAttack, kind: AttackKind, warn: (cause: string) => void): Attack[] {
  const { damage, effect, unread, bonuses } = printed;
  // These would part the name in two when it is read back from a battle file.
  const name = printed.name
    .replace(/\([^)]*\)?|[),;]| (?:and|or|plus|&)(?= )/gi, "")
    .replace(/\s+/g, " ")
    .trim();
  const weapon = findWeapon(name);
  if (!damage && (!weapon || effect)) {
    warn("gives no damage, so it is left out.");
    return [];
  }
  if (!damage) warn("gives no damage, so the weapon's usual dice are used.");
  if (bonuses.length === 0) warn("gives no attack bonus, so +0 is used.");
  if (unread) warn(`has ${quoted(unread)}, which is passed over.`);
  if (/^(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/i.test(effect)) {
    warn("harms an ability score, which is counted as hit points.");
  } else if (hasExtraDice(printed)) warn("has extra dice, which are not counted.");
  const unknownRange = kind === "ranged" && !printed.increment && !weapon?.increment;
  if (unknownRange) warn(`gives no range increment, so ${DEFAULT_INCREMENT} ft is used.`);
  return [completeAttack({ ...printed, name, ...(unknownRange && { increment: DEFAULT_INCREMENT }) }, kind)];
}
