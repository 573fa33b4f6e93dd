import { parseDice } from "../../dice/notation.ts";
import { LIMITS } from "../../problems/limits.ts";
import { splitOutsideBrackets } from "../attack-line.ts";
import { ENERGIES, type Energy } from "../creature.ts";
import { figure, isBlank, type PrintedBreath, type Sheet, type StatBlock } from "./block.ts";

const MOST_QUALITIES = 60;
const SENSE = /^(?:darkvision|low-? ?light vision|infravision|scent|keen senses|see (?:below|text))/;
const DEADLY = /^(?:death (?:gaze|attack|touch|ray|wail)|petrif(?:ying|ication)|disintegrat)/;
/** What may follow the comma in "immunity to acid, cold, and poison" or "resistance to cold 5, fire 5". */
const IN_LIST =
  /^(?:(?:acid|cold|electricity|fire|sonic|lightning)(?: \d+)?|poison|petrification|paralysis|sleep|charm|fear|disease|polymorph)(?: effects)?(?:$| and )/;

function items(text: string): string[] {
  const parts = isBlank(text) ? [] : splitOutsideBrackets(text.toLowerCase(), /[,;]|\.$/y);
  const whole: string[] = [];
  for (const part of parts.slice(0, MOST_QUALITIES)) {
    const item = part.replace(/^and /, "");
    const last = whole.at(-1) ?? "";
    // "immunity to cold and fire, poison" has ended before the poison.
    const open = /^(?:immun|resist)/.test(last) && !last.includes(" and ");
    if (open && IN_LIST.test(item)) whole.push(`${whole.pop()}${item === part ? ", " : " and "}${item}`);
    else whole.push(item);
  }
  return whole;
}

function spelledOut(quality: string): string {
  return quality
    .replace(/^dr\b/, "damage reduction")
    .replace(/^sr\b/, "spell resistance")
    .replace(/^(?:immune|immunities)(?: to)?/, "immunity to")
    .slice(0, LIMITS.nameLength);
}

/** Its special abilities, and what follows from them and from its type. */
export function specials(sheet: Sheet): Pick<StatBlock, "qualities" | "immune" | "fearless" | "breath"> {
  const prefixed = (key: "dr" | "sr" | "resist" | "immune", words: string): string[] =>
    isBlank(sheet.text(key)) ? [] : [`${words} ${sheet.text(key).toLowerCase().replace(/^to /, "")}`];
  const type = sheet.text("type").toLowerCase();
  const all = [
    ...items(sheet.text("hp")).filter((item) => /^(?:regeneration|fast healing)/.test(item)),
    ...prefixed("dr", "damage reduction"),
    ...prefixed("sr", "spell resistance"),
    ...prefixed("resist", "resistance to"),
    ...prefixed("immune", "immunity to"),
    ...(["specialAttacks", "qualities", "special"] as const).flatMap((key) => items(sheet.text(key))),
    ...(/\bincorporeal\b/.test(type) ? ["incorporeal"] : []),
  ];
  const qualities = [...new Set(all.filter((item) => !isBlank(item) && !SENSE.test(item)).map(spelledOut))];
  if (qualities.some((quality) => DEADLY.test(quality))) qualities.unshift("instant death");
  const immunities = qualities.filter((quality) => /^immunity to|immunity$/.test(quality)).join(" ");
  const subtypes = /\(.*/.exec(type)?.[0].match(/\b(?:fire|cold)\b/g) ?? [];
  return {
    qualities: qualities.slice(0, MOST_QUALITIES),
    immune: energiesIn(`${immunities} ${subtypes.join(" ")}`),
    fearless:
      /^[^(]*\b(?:undead|construct|dragon)\b/.test(type) ||
      /\bfear\b/.test(immunities) ||
      qualities.some((quality) => /(?:undead|construct) traits|^undead$|^fearless/.test(quality)),
    breath: breath(sheet, qualities),
  };
}

function energiesIn(text: string): Energy[] {
  const words = new Set(
    text
      .toLowerCase()
      .replace("lightning", "electricity")
      .match(/[a-z]+/g),
  );
  return ENERGIES.filter((energy) => words.has(energy));
}

const ROLL = String.raw`\b[1-9]\d?d[1-9]\d?(?:[+-]\d{1,3})?\b`;
const HARM = new RegExp(
  String.raw`${ROLL}(?![+-]\d| (?:rounds|minutes|hours|days|(?:points of )?(?:str|dex|con|int|wis|cha)(?!e)))`,
  "i",
);
export const BREATH_PARAGRAPH =
  /^breath(?: weapon)? ?(?:\((?:su|ex)\)|:)(?:.|\n(?!\n|.{1,40}(?:\((?:su|ex|sp)\)|:))){0,500}/im;
const RECHARGE = new RegExp(String.raw`(?:every|wait) (${ROLL}|\d{1,3}) rounds`, "i");

/** In rounds of a minute. A day outlasts any battle. */
const SELDOM: readonly (readonly [RegExp, string])[] = [
  [/\b(?:once (?:per|an|every) |1\/)hour/i, "60"],
  [/\b(?:once (?:per|a) |1\/)day/i, String(LIMITS.rounds)],
];

/** From its special attacks, or from a paragraph headed "Breath Weapon". */
function breath(sheet: Sheet, qualities: readonly string[]): PrintedBreath | null {
  const listed = qualities.find((quality) => /\bbreath(?:es)?\b/.test(quality) && !/hold breath/.test(quality));
  const paragraph = BREATH_PARAGRAPH.exec(sheet.description)?.[0].replaceAll("\n", " ");
  const text = [listed, paragraph].find((each) => each && HARM.test(each));
  const damage = text && HARM.exec(text);
  if (!damage) {
    if (listed ?? paragraph) sheet.warn("specialAttacks", "its breath gives no damage dice, so it is left out.");
    return null;
  }
  const recharge = RECHARGE.exec(text)?.[1] ?? SELDOM.find(([words]) => words.test(text))?.[1];
  return {
    damage: parseDice(damage[0]),
    energy: energiesIn(text.slice(damage.index, damage.index + 40))[0] ?? energiesIn(text)[0] ?? null,
    dc: figure(/\bDC (\d{1,3})/i, text),
    range: figure(/\b(\d{1,4})[ -]?(?:ft|foot|feet|')(?!\.? (?:wide|high))/i, text),
    recharge: recharge ? parseDice(recharge) : null,
  };
}
