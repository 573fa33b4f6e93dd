import { splitOutsideBrackets } from "../attack-line.ts";
import { SIZES } from "../size.ts";
import { attackLine, fullAttack, listedAttacks } from "./arms.ts";
import { figure, isBlank, quoted, type Sheet, type StatBlock, sizeByLetter, withNumber } from "./block.ts";
import { type Key, SIZE_WORD } from "./labels.ts";
import { protection } from "./protection.ts";
import { specials } from "./qualities.ts";

const FIRST = withNumber("^(?:AC |[a-z ]{1,20}: )?#");
const TOTAL = /(?<!\d)(\d{1,6}) ?(?:hp|hit points)|\((?:hp )?(\d{1,6})\)/i;
const TOUCH = withNumber("touch(?: AC)?:? ?#");
const FLAT_FOOTED = withNumber("(?:flat[- ]{0,2}foot(?:ed)?|\\bff)(?: AC)?:? ?#");
const SAVES = { fort: withNumber("Fort[a-z]*:? ?#"), ref: withNumber("Ref[a-z]*:? ?#"), will: withNumber("Will:? ?#") };
const HIDE = withNumber(String.raw`\b(?:Hide|Stealth) ?#`);
const SPOT = withNumber(String.raw`\b(?:Spot|Perception) ?#`);
const END_OF_ATTACK = /\d (?:melee|ranged)(?: touch)?|[+-]\d+(?=[,;]| and | or |$)/g;
const NEXT_DAMAGE = /[,;](?: or)?| (?:or|and) (?=[a-z ]{1,40} \d+d\d)/iy;
const DAMAGE = /\b\d+d\d+(?:[+-]\d+)?(?:\/[\dx/-]+)?|(?<=[a-z] |^)[1-9]\d?(?=$| and | plus )/i;
const SIZE = new RegExp(`\\b${SIZE_WORD}\\b`, "i");

export function isD20(sheet: Sheet): boolean {
  const marks: readonly Key[] = ["bab", "fort", "fullAttack", "melee", "ranged", "type"];
  return (
    !sheet.text("thac0") &&
    (marks.some(sheet.text) ||
      /touch|natural|Dex/i.test(sheet.text("ac")) ||
      /Fort/i.test(sheet.text("saves")) ||
      /[+-]\d+ (?:melee|ranged)/.test(sheet.text("attack")))
  );
}

/** The layouts of 3.0, 3.5 and Pathfinder, which differ in their labels but hardly in their values. */
export function readD20(sheet: Sheet): Omit<StatBlock, "name" | "line"> {
  const { text } = sheet;
  const first = (key: Key, what: string): number | null => {
    const value = figure(FIRST, text(key));
    if (value === null && !isBlank(text(key))) sheet.warn(key, `its ${what} ${quoted(text(key))} cannot be read.`);
    return value;
  };
  const single = (["attack", "melee", "ranged"] as const).map((key) => attackLine(sheet, key, attackText(sheet, key)));
  const full = attackLine(sheet, "fullAttack");
  const listed = listedAttacks(single);
  const melee = fullAttack(sheet, [full, ...single], "melee");
  const ranged = fullAttack(sheet, [full, ...single], "ranged");
  const saves = `${text("saves")} ${text("fort")}`;
  const skills = `${text("skills")} ${text("senses")} ${text("initiative")}`;
  const word = SIZE.exec(`${text("type")} ${text("size")}`)?.[0].toLowerCase();
  const size = SIZES.find((name) => name === word) ?? sizeByLetter(text("size"));
  if (!size) sheet.warn("type", "it gives no size, so medium is used.");
  return {
    layout: "d20",
    size,
    hp: figure(FIRST, text("hp")) ?? figure(TOTAL, text("hd")),
    ...hitDice(text("hd").replace(/\(.*/, "") || (/\(([^)]*)/.exec(text("hp"))?.[1] ?? "")),
    ac: figure(FIRST, text("ac")),
    acDescending: null,
    touch: figure(TOUCH, text("ac")),
    flatFooted: figure(FLAT_FOOTED, text("ac")),
    ...protection(sheet, [...melee, ...ranged]),
    ...speeds(text("speed")),
    bab: first("bab", "base attack"),
    initiative: first("initiative", "initiative"),
    saves: { fort: figure(SAVES.fort, saves), ref: figure(SAVES.ref, saves), will: figure(SAVES.will, saves) },
    abilities: abilities(sheet),
    skills: { hide: figure(HIDE, skills), spot: figure(SPOT, skills) },
    attacks: listed.length > 0 ? listed : listedAttacks([full]),
    melee,
    ranged,
    ...specials(sheet),
  };
}

/** 3.0 prints the damage on a line of its own, in the order of the attacks: "Bite 1d6+3, claw 1d4+1". */
function attackText(sheet: Sheet, key: Key): string {
  const attacks = sheet.text(key);
  if (key !== "attack" || /\(\d/.test(attacks)) return attacks;
  const rolls = splitOutsideBrackets(sheet.text("damage"), NEXT_DAMAGE).map((part) => DAMAGE.exec(part)?.[0]);
  return attacks.replace(END_OF_ATTACK, (end) => {
    const roll = rolls.shift();
    return roll ? `${end} (${roll})` : end;
  });
}

/** `8d8+56 plus 10d4+70`, `1/2 d8`, `4 HD` or `5 HD; 2d8+3d10+5`. */
function hitDice(text: string): Pick<StatBlock, "hd" | "hitDice"> {
  let dice = 0;
  for (const [, count, part] of text.matchAll(/(?<!\d)(\d{1,3})(?:\/([1-9]))? ?d\d/gi)) {
    dice += Number(count) / Number(part ?? 1);
  }
  const total = figure(/(?<!\d)(\d{1,4}) ?HD|^(\d{1,4}) ?$/i, text) || dice;
  return { hd: total ? text.trim() : null, hitDice: total || null };
}

function speeds(text: string): Pick<StatBlock, "speed" | "fly" | "swim"> {
  // A burrower's or climber's first figure is not a land speed, though one may follow.
  const land =
    /^(\d{1,4})\b|(?:^|[,;:] |\bland )(?:(?:base |land )*speed )?(\d{1,4}) ?(?:ft|feet|')(?!\.? (?:fly|swim))/i;
  return {
    speed: figure(land, text.replace(/\([^()]*\)/g, "")),
    fly: figure(/\bfly(?: speed)? ?(\d{1,4})/i, text),
    swim: figure(/\bswim(?: speed)? ?(\d{1,4})/i, text),
  };
}

function abilities(sheet: Sheet): StatBlock["abilities"] {
  const key = sheet.text("abilities") ? "abilities" : "str";
  const scores = new Map<string, number | null>();
  for (const [, name = "", score] of sheet.text(key).matchAll(/(str|dex|con|int|wis|cha)[:.]? ?(?:(\d{1,3})|[-Ø])/gi)) {
    if (!scores.has(name.toLowerCase())) scores.set(name.toLowerCase(), score ? Number(score) : null);
  }
  const score = (name: string): number | null => {
    if (!scores.has(name) && !isBlank(sheet.text(key))) sheet.warn(key, `its ${name} score cannot be read.`);
    return scores.get(name) ?? null;
  };
  return {
    str: score("str"),
    dex: score("dex"),
    con: score("con"),
    int: score("int"),
    wis: score("wis"),
    cha: score("cha"),
  };
}
