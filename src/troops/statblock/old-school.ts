import { dice } from "../../dice/notation.ts";
import type { PrintedAttack } from "../attack-line.ts";
import { type AttackLine, attackLine, fullAttack, listedAttacks } from "./arms.ts";
import { figure, type Sheet, type StatBlock, sizeByLetter, withNumber } from "./block.ts";
import { specials } from "./qualities.ts";

/** A descending AC and its ascending twin add up to this, as do a THAC0 and its attack bonus. */
const BOTH_WAYS = 19;

const FIRST = withNumber("^#");
const BRACKETED = withNumber(String.raw`^[^[]{0,8}\[#`);

/** B/X, AD&D and the games made after them, on one line or several. */
export function readOldSchool(sheet: Sheet): Omit<StatBlock, "name" | "line"> {
  const { text } = sheet;
  const level = hitDice(text("hd"));
  const classes = armourClasses(sheet);
  const thac0 = figure(FIRST, text("thac0"));
  const bab =
    figure(BRACKETED, text("thac0")) ??
    figure(FIRST, text("attackBonus")) ??
    figure(/\(\+(\d\d?)\)/, text("hd")) ??
    (thac0 === null ? null : /^\+/.test(text("thac0")) ? thac0 : BOTH_WAYS - Math.abs(thac0));
  const line = attackLine(sheet, "attack", attackText(sheet));
  const byDice = Math.min(15, Math.floor(level.hitDice ?? 0));
  if (bab === null && line.choices.flat().some(({ bonuses }) => bonuses.length === 0)) {
    sheet.warn("attack", `it gives no THAC0 or attack bonus, so +${byDice} is used, by its Hit Dice.`);
  }
  const armed = [changed(line, (attack) => withWeapon(withBonus(attack, bab ?? byDice), sheet))];
  if (/^[357]\/2\b/.test(text("attack"))) sheet.warn("attack", "its extra attack in every other round is not counted.");
  const special = specials(sheet);
  return {
    layout: "old-school",
    size: sizeByLetter(text("size")),
    hp: figure(/^(\d{1,6})(?!\d|d\d| ?-\d)/, text("hp")) ?? hitPoints(text("hd"), level.hitDice),
    ...level,
    ...classes,
    touch: null,
    flatFooted: null,
    armour: "none",
    shield: "none",
    naturalArmour: 0,
    equipment: [],
    ...speeds(rates(sheet), classes.acDescending === null),
    bab,
    initiative: figure(FIRST, text("initiative")),
    saves: { fort: null, ref: null, will: null },
    abilities: { str: null, dex: null, con: null, int: null, wis: null, cha: null },
    skills: { hide: null, spot: null },
    attacks: listedAttacks([changed(line, (attack) => withBonus(attack, bab))]),
    melee: fullAttack(sheet, armed, "melee"),
    ranged: fullAttack(sheet, armed, "ranged"),
    ...special,
    // These games give no type, but mark the undead in a line of the description, and the unshakeable by morale 12.
    fearless: special.fearless || /^undead:|\b(?:ML|Morale):?\s+12\b(?! ?-)/im.test(sheet.description),
  };
}

/** `3+1 (14hp)`, `2 to 4 (9/13/18hp)` or `5 (8hp per HD)`. */
function hitPoints(text: string, count: number | null): number | null {
  const points = figure(/(?<![\dd/-])(\d{1,3})(?:\/\d+)* ?(?:hp|hit points?)|\bhp:? (\d{1,3})/i, text);
  return points && /per (?:HD|Hit Die|head)/i.test(text) ? Math.ceil(points * (count ?? 1)) : points;
}

function armourClasses(sheet: Sheet): Pick<StatBlock, "ac" | "acDescending"> {
  const first = figure(FIRST, sheet.text("ac"));
  const second = figure(BRACKETED, sheet.text("ac")) ?? figure(FIRST, sheet.text("aac"));
  if (first === null) return { ac: second, acDescending: null };
  if (second !== null) return { ac: Math.max(first, second), acDescending: Math.min(first, second) };
  return first > 10 ? { ac: first, acDescending: null } : { ac: Math.min(BOTH_WAYS - first, 99), acDescending: first };
}

/** `3+1`, `1/2`, `2d8`, a class and level such as `F3`, or hit points alone: `1d4 hp`. */
function hitDice(printed: string): Pick<StatBlock, "hd" | "hitDice"> {
  // `7-9` is a range, of which the first counts, but `1-1` takes a point off.
  const text = printed.replace(/^(\d+) ?- ?(\d+)/, (both, low, high) => (Number(high) > Number(low) ? low : both));
  const [hd, count, part, faces] =
    /^(?:[A-Z]{1,2})?([1-9]\d{0,2})(?:\/([1-9])|d(\d+))?(?: ?[+-] ?\d{1,3}(?!\d))?/.exec(text) ?? [];
  if (!hd) return { hd: null, hitDice: null };
  const small = /^ ?(?:hp|hit points?)/i.test(text.slice(hd.length)) || (count === "1" && Number(faces) <= 4);
  return { hd: hd.replaceAll(" ", ""), hitDice: small ? 0.5 : Number(count) / Number(part ?? 1) };
}

/** Some books give flying and swimming a line each, and the Basic modules print only the rate for a round: `(30')`. */
function rates({ text }: Sheet): string {
  const land = text("speed").replace(/^\((\d{1,3})'\)/, (round, feet) => `${3 * feet}' ${round}`);
  return [land, text("fly") && `fly ${text("fly")}`, text("swim") && `swim ${text("swim")}`].join(", ");
}

/** In feet a round: `120' (40')`, `120'`, `12"` and `12` are all 40. Games with ascending AC alone print that figure. */
function speeds(text: string, byRound: boolean): Pick<StatBlock, "speed" | "fly" | "swim"> {
  const found: { speed?: number; fly?: number; swim?: number } = {};
  const rate =
    /(\/*) ?(?:\b(fl|sw|cl|bu|br|wb|web)[a-z]*[.:]? ?)?(?<!\d)(\d{1,4}) ?('|"|ft\.?|feet)?(?: ?\((\d{1,4})'?\))?(?: ?\(?(?:when )?(fl|sw|cl|bu|gl|in web)[a-z]*\b(?![.:]? ?\d))?/gi;
  for (const [, slashes, before, printed, unit, round, after] of text.matchAll(rate)) {
    const amount = Number(printed);
    const inches = unit === '"' || (!unit && (amount < 30 || (!byRound && amount < 60 && amount !== 40)));
    const perTurn = inches ? amount * 10 : !byRound && amount >= 60 && amount % 30 === 0 ? amount : amount * 3;
    const feet = round && !byRound ? Number(round) : Math.ceil(perTurn / 15) * 5;
    const mode = (before ?? after)?.toLowerCase() ?? (unit === '"' ? ["", "fl", "sw"][slashes?.length ?? 0] : "");
    if (mode === "fl") found.fly ??= feet;
    else if (mode === "sw") found.swim ??= feet;
    else if (!mode) found.speed ??= feet;
  }
  return { speed: found.speed ?? null, fly: found.fly ?? null, swim: found.swim ?? null };
}

const ROLL =
  /(?<![\w+-])(?:\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d+-\d+(?: ?\+ ?\d+(?![\dd-]))?|\d+(?= ?(?:$|\/|points?)))/g;

/** The attacks with their damage in brackets, joined from two lines where the block has "2 claws/1 bite" and "1-3/1-3/1-6". */
function attackText(sheet: Sheet): string {
  const attacks = sheet
    .text("attack")
    .replace(/[[\]]| ?(?:\+|plus|and) ?special\b/gi, "")
    .replace(/^([357])\/2\b/, (_, inTwoRounds) => String(Number(inTwoRounds) >> 1))
    .replace(/(?<=^| or )\((\d+ x (?:[^()]|\([^()]*\))*)\)/g, "$1");
  // The dice in "2-16 (2d8)" say the same thing again.
  const damage = sheet.text("damage").replace(/(?<=\d) ?\([^()]*\)/g, "");
  if (/\(\d*d\d|\(\d+-\d/.test(attacks) && !damage) return attacks.replace(/(?<=\)) ?[/+] ?(?=\d* ?[a-z])/g, ", ");
  const [first = "", ...others] = damage.slice(0, 200).split(/ or (?=\d|by weapon|weapon)/i);
  const rolls = first.match(ROLL) ?? [];

  if (rolls.length === 0)
    return /^\d+$/.test(attacks) ? `${attacks} ${/weapon/i.test(damage) ? "weapon" : "attack"}` : attacks;
  const [named = "", ...otherNames] = attacks.replace(/^\d+ \(([^)]*)\)/, "$1").split(/ or /);
  const total = figure(/^(\d\d?)(?!\/\d)/, attacks) ?? 1;
  const alternatives = others.map((other, place) => paired(otherNames[place] ?? "", other.match(ROLL) ?? [], 1));
  return [paired(named, rolls, total, /\b(?:each|all)\b/i.test(first)), ...alternatives].filter(Boolean).join(" or ");
}

function paired(names: string, rolls: readonly string[], total: number, each = false): string {
  const groups = names
    .split(/[/,+]| and /)
    .flatMap((part) => {
      const [, count, name] = /^ ?(?:(\d\d?) (?:x )?)?([a-z][a-z '-]*)/i.exec(part) ?? [];
      return name ? [{ count: Number(count ?? 1), name: name.trim() }] : [];
    })
    .slice(0, 20);
  if (groups.length === 0) {
    return rolls.map((roll) => `${rolls.length === 1 ? total : 1} attack (${roll})`).join(", ");
  }
  // The damage is given either once for each kind of attack or once for each blow.
  const eachBlow = rolls.length > groups.length;
  let at = 0;
  return groups
    .map(({ count, name }) => {
      const roll = rolls[rolls.length === 1 && each ? 0 : at];
      at += eachBlow ? count : 1;
      return `${count} ${name}${roll ? ` (${roll})` : ""}`;
    })
    .join(", ");
}

function changed({ key, choices }: AttackLine, change: (attack: PrintedAttack) => PrintedAttack): AttackLine {
  return { key, choices: choices.map((choice) => choice.map(change)) };
}

function withBonus(attack: PrintedAttack, bonus: number | null): PrintedAttack {
  return attack.bonuses.length > 0 || bonus === null ? attack : { ...attack, bonuses: [bonus] };
}

function withWeapon(attack: PrintedAttack, sheet: Sheet): PrintedAttack {
  if (attack.damage || !/weapon/i.test(attack.text)) return attack;
  sheet.warn("attack", "its damage is by weapon, so 1d6 is used.");
  return { ...attack, damage: dice(1, 6) };
}
