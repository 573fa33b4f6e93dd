import { findShield, findSuit } from "../armour.ts";
import { figure, type Sheet, type StatBlock, withNumber } from "./block.ts";

type Protection = Pick<StatBlock, "armour" | "shield" | "naturalArmour">;

const SUIT =
  /\b(?:padded|studded leather|leather|chain shirt|hide armou?r|hide(?! [+-])|scale mail|chain ?mail|breastplate|splint mail|banded mail|half-plate|full plate|plate(?: mail| armou?r))\b/i;
const NATURAL = withNumber("# natural");
const ARMOUR = withNumber("# armou?r");
const SHIELD = withNumber(String.raw`# (?:\+\d+ )?[a-z ]{0,30}?(?:shield|buckler)`);

/** The armour, shield and hide in an AC such as `16 (+4 scale mail, +2 heavy shield)`. */
export function protection(sheet: Sheet): Protection {
  const parts = /^[^(]*\(([^)]*)/.exec(sheet.text("ac").split(/\bor \d+ \(/)[0] ?? "")?.[1] ?? "";
  return {
    armour: armour(sheet, parts),
    shield: shield(parts),
    naturalArmour: Math.max(0, figure(NATURAL, parts) ?? 0),
  };
}

function suitIn(text: string): Protection["armour"] | undefined {
  return findSuit(SUIT.exec(text)?.[0] ?? "")?.weight;
}

function armour(sheet: Sheet, parts: string): Protection["armour"] {
  const named = suitIn(parts);
  const bonus = figure(ARMOUR, parts);
  if (named || !bonus) return named ?? "none";
  const elsewhere = `${sheet.text("speed")} ${sheet.text("gear")}`;
  const worn = suitIn(elsewhere);
  if (worn || /bracers of armou?r/i.test(elsewhere)) return worn ?? "none";
  const weight = bonus <= 4 ? "light" : bonus <= 6 ? "medium" : "heavy";
  // Only light armour gives less than +3, and only hide is medium at +3.
  if (bonus > 3) sheet.warn("ac", `its +${bonus} armour is not named, and is taken to be ${weight}.`);
  return weight;
}

function shield(parts: string): Protection["shield"] {
  const named = /buckler|(?:light|heavy|tower)(?: wooden| steel)? shield/i.exec(parts)?.[0];
  const bonus = figure(SHIELD, parts) ?? 0;
  return findShield(named ?? "")?.weight ?? (bonus > 1 ? "heavy" : bonus > 0 ? "light" : "none");
}
