import { averageRoll, type Dice, parseDice } from "../dice/notation.ts";
import { InputError } from "../problems/problem.ts";
import { plainText } from "../problems/words.ts";
import type { AttackKind } from "./creature.ts";
import { findWeapon } from "./weapons.ts";

/** One attack as it is printed, with null for whatever the text leaves out. */
export interface PrintedAttack {
  readonly text: string;
  readonly name: string;
  readonly kind: AttackKind | null;
  readonly count: number;
  /** Empty if none is printed. */
  readonly bonuses: readonly number[];
  readonly damage: Dice | null;
  readonly threat: number | null;
  readonly multiplier: number | null;
  readonly increment: number | null;
  readonly thrown: boolean;
  readonly siege: boolean;
  /** What follows the damage in its brackets: "plus poison". */
  readonly effect: string;
  /** Words after the brackets that mean nothing to the reader. */
  readonly unread: string;
}

const LONGEST_LINE = 1_000;
const LONGEST_ATTACK = 250;
const MOST_PARTS = 30;

const OR = /[,;]? or (?![+-]\d+ (?:against|vs|when|with)\b)|;(?! and )/iy;
const AND = /[,;]? (?:and|&|plus(?= \D.{0,40} [+-]\d+ \()) |,(?!\d{3})/iy;

// The look-ahead keeps the 3 of "1d6 + 3d6 fire" out of the bonus.
const MODIFIERS = String.raw`(?: ?[+-]{1,2} ?\d+(?!\d|d\d))*`;
const ROLL = String.raw`(?:\d+ ?)?d ?(?:\d+|%)${MODIFIERS}`;
const DAMAGE = new RegExp(
  String.raw`^(?:[a-z]+:? )??(${ROLL}|\d+(?: ?- ?\d+(?: ?\+ ?\d+)?)?(?![\dd]| ?(?:ft|feet|')))`,
  "i",
);
const UNBRACKETED_DAMAGE = new RegExp(`(?<=^| )${ROLL}(?![a-wyz])`, "i");
const BONUSES = /(?:(?<![\w/])|(?=\+)|(?=-\d+ (?:melee|ranged)))[+-] ?\d+(?: ?\/ ?[+-]? ?\d+)*$/i;
const MANNER =
  /(?<=[+/-] ?\d{1,7}\*?)(?: ?(?:melee|ranged|incorporeal|touch|attack|to hit|each|\*|\((?:melee|ranged)\)))+(?: or .*)?$|(?<=.) (?:melee|ranged)$/i;
const RANGE = /\b(?:range:? )?(?:increment:? )?(\d[\d,]*)[ -]?(?:ft\b\.?|feet|foot|')(?: range)?(?: increment)?/i;
const RANGE_PHRASE = new RegExp(`\\(?${RANGE.source}\\)?(?: thrown| siege)*`, "i");
const COUNTED = /^(?:(\d+(?:d\d+)?)(?: to \d+)?(?: ?x | |x$))?(.*)$/i;
const NAME_LAST = /, ((?:\d\d? |\+\d )?(?!plus |and |or )[a-z][a-z '-]*)$/i;
const THREAT = /(?:^|[/, ]+)(?:crit(?:ical)? )?(\d\d?) ?- ?20\b|\/ ?(1\d|20)\b(?! ?-)/i;
const MULTIPLIER = /[/, ]*(?:crit(?:ical)? )?(?<![a-z])[x*] ?(\d+)\b|\/ ?(\d)\b(?! ?-)/i;

/** The alternatives of an attack line ("or"), each with the attacks that are made together ("and"). */
export function readAttackLine(line: string): PrintedAttack[][] {
  if (line.length > LONGEST_LINE) throw new InputError(`An attack line has at most ${LONGEST_LINE} characters.`);
  const text = plainText(line).replace(/\s+/g, " ").trim();
  if (/^(?:none|-*)\.?$/i.test(text)) return [];
  const choices = splitOutsideBrackets(text, OR).map((choice) => splitOutsideBrackets(choice, AND));
  const parts = choices.flat();
  if (parts.length > MOST_PARTS || parts.some((part) => part.length > LONGEST_ATTACK)) {
    throw new InputError(`An attack line has at most ${MOST_PARTS} attacks, of ${LONGEST_ATTACK} characters each.`);
  }
  return choices.map((choice) => rejoinNames(choice).map(readAttack));
}

/** Whether dice follow its damage, as in "1d8 plus 1d6 fire". No system rolls them. */
export function hasExtraDice({ effect }: PrintedAttack): boolean {
  return /(?<![a-z])d\d/i.test(effect) && !/^(?:or |\d)/.test(effect);
}

/** Splits at a sticky pattern, but not within round brackets. */
export function splitOutsideBrackets(text: string, joint: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")") depth = Math.max(0, depth - 1);
    joint.lastIndex = at;
    if (depth > 0 || at < start || !joint.test(text)) continue;
    parts.push(text.slice(start, at));
    start = joint.lastIndex;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** "crossbow, light", "ball and chain" and "rifle (2d6), 150 ft" are one attack each. */
function rejoinNames(parts: readonly string[]): string[] {
  const whole: string[] = [];
  for (const part of parts) {
    const last = whole.at(-1);
    const unfinished = last !== undefined && !/[\d(]/.test(last);
    const sequel = /^\(\d/.test(part) || !part.replace(RANGE, "").replace(/thrown|siege|\s/gi, "");
    if (last && sequel) whole.push(`${whole.pop()} ${part}`);
    else if (unfinished && findWeapon(`${last} ${part.split(/[+(-]/)[0]}`)) whole.push(`${whole.pop()}, ${part}`);
    else if (unfinished && !findWeapon(last)) whole.push(`${whole.pop()} and ${part}`);
    else whole.push(part);
  }
  return whole;
}

function readAttack(text: string): PrintedAttack {
  const [before, inside, after] = aroundDamage(text);
  const outside = `${before} ${after}`;
  const range = RANGE.exec(after) ?? RANGE.exec(before) ?? RANGE.exec(inside);
  const [head = "", tail = "", bracket = ""] = [before, after, inside].map((part) =>
    part
      .replace(RANGE_PHRASE, "")
      .replace(/[:\s]+$/, "")
      .trim(),
  );
  const titled = head.replace(MANNER, "");
  const bonuses = BONUSES.exec(titled);
  const damage = DAMAGE.exec(bracket);
  const rest = damage ? bracket.slice(damage[0].length) : "";
  const threat = THREAT.exec(rest) ?? THREAT.exec(tail);
  const multiplier = MULTIPLIER.exec(rest) ?? MULTIPLIER.exec(tail);
  const withoutCritical = (part: string): string => part.replace(THREAT, "").replace(MULTIPLIER, "");
  const remark = damage ? withoutCritical(rest) : bracket;
  const title = titled.slice(0, bonuses?.index).trim();
  // An adventure's short form has the name last: "+4 melee (1d8+1, longsword)", "+9 melee (1d6+6, 2 claws)".
  const [named = "", lastName = ""] = (!title && damage && NAME_LAST.exec(remark)) || [];
  const [, count = "1", name = ""] = COUNTED.exec(title || lastName) ?? [];
  const effect = remark
    .replace(named, "")
    .replace(/^[*,;\s]+/, "")
    .trim();
  const manner = `${head.slice(titled.length)} ${tail}`;
  return {
    text,
    name: name.replace(/^\+(?=[a-z])|[*:,]$/gi, "") || (findWeapon(effect) ? effect : ""),
    kind: /ranged/i.test(manner) ? "ranged" : /melee/i.test(manner) ? "melee" : null,
    count: /d/i.test(count) ? Math.floor(averageRoll(parseDice(count))) : Number(count),
    bonuses: bonuses ? bonuses[0].split("/").map((bonus) => Number(bonus.replaceAll(" ", "")) || 0) : [],
    damage: damage?.[1] ? readDamage(damage[1]) : null,
    threat: threat && Number(threat[1] ?? threat[2]),
    multiplier: multiplier && Number(multiplier[1] ?? multiplier[2]),
    increment: range?.[1] ? Number(range[1].replaceAll(",", "")) : null,
    thrown: /\bthrown\b/i.test(outside),
    siege: /\bsiege\b/i.test(after),
    effect,
    unread: withoutCritical(tail)
      .replace(/\b(?:melee|ranged|touch|thrown|siege|each)\b|[*.,()]/gi, "")
      .trim(),
  };
}

/** The text before, within and after the damage, whose brackets may be missing, unclosed or nested. */
function aroundDamage(text: string): [string, string, string] {
  const groups = [...text.matchAll(/\(((?:[^()]|\([^()]*\))*)(?:\)|$)/g)];
  const group =
    groups.find(([, inside = ""]) => DAMAGE.test(inside.trim())) ??
    // "(paralysis)" stands where the damage would, but "(+2 Str bonus)" and "(150 ft)" do not.
    groups.find(({ 0: all, index }) => index + all.length === text.length && !/^\(\+|\d ?(?:ft|feet|')/.test(all));
  if (group) return [text.slice(0, group.index), group[1] ?? "", text.slice(group.index + group[0].length)];
  const bare = UNBRACKETED_DAMAGE.exec(text) ?? /^\d+$/.exec(text);
  if (bare) {
    const flags = /(?: thrown| siege)*$/i.exec(text)?.[0] ?? "";
    return [text.slice(0, bare.index), text.slice(bare.index, text.length - flags.length), flags];
  }
  const range = RANGE.exec(text)?.index ?? text.length;
  return [text.slice(0, range).replace(/\($/, ""), "", text.slice(range)];
}

/** Dice, or the older way of writing them as their lowest and highest rolls: 2-8 is 2d4, and 2-7 is 1d6+1. */
function readDamage(text: string): Dice {
  const [, low, high, bonus = "0"] = /^(\d+) ?- ?(\d+)(?: ?\+ ?(\d+))?$/.exec(text) ?? [];
  return parseDice(Number(high) > Number(low) ? `${spanning(Number(low), Number(high))}+${bonus}` : text);
}

function spanning(low: number, high: number): string {
  const usual = [6, 4, 8, 10, 12, 20, 3, 2];
  if (usual.includes(high / low)) return `${low}d${high / low}`;
  for (let count = 1; count <= Math.min(low, 20); count++) {
    const faces = (high - low) / count + 1;
    if (usual.includes(faces)) return `${count}d${faces}+${low - count}`;
  }
  return `1d${high - low + 1}+${low - 1}`;
}
