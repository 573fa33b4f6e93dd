import { LIMITS } from "../../problems/limits.ts";
import { InputError } from "../../problems/problem.ts";
import { folded, numeral } from "../../problems/words.ts";
import { KEYS, type Key, LABELS, misspelt, SIZE_WORD, SPELLINGS } from "./labels.ts";

export interface Label {
  readonly key: Key;
  /** Where the label and its value begin in the text. */
  readonly start: number;
  readonly end: number;
  readonly startsLine: boolean;
  /** A colon or a tab follows it. */
  readonly marked: boolean;
}

const KINDS =
  "aberration|animal|construct|dragon|elemental|fey|giant|(?:monstrous\\s+)?humanoid|(?:magical\\s+)?beast|ooze|" +
  "outsider|plant|undead|vermin|shapechanger|deathless";
const ALIGNMENT = "(?:(?:always|usually|often) )?(?:[LNC][GNE]|N|any(?: alignment)?) ";
/** `CE Medium humanoid (orc)` has no label, and is known by its form. */
const TYPE = [
  `(?:${ALIGNMENT})?${SIZE_WORD}(?:-sized?|\\+)?\\s+(?:${KINDS})(?= *(?:$|[\\t(;]|${SIZE_WORD}))`,
  // A type that is misspelt or of the GM's making is known by its place.
  `${ALIGNMENT}${SIZE_WORD}(?= .{1,80}\\nInit)`,
  `(?<=^\\t)${SIZE_WORD}(?=.{1,300}\\nHit Dice)`,
].join("|");

const KNOWN = SPELLINGS.map(([spelling]) =>
  spelling.replaceAll(".", "\\.?").replaceAll(" ", "\\s{1,2}").replaceAll("/", " ?/\\s?"),
).join("|");
/** Some web pages lose the space after a label in bold: "Rangedjavelin +1". */
const FUSED =
  "^(?:Melee|Ranged|Speed|Senses|Immune|Resist(?!an)|Aura|Weaknesses|Special Attacks|Defensive Abilities|SQ(?!u))";
const CANDIDATE = new RegExp(
  `(?<![\\w/'#-])(?:(${TYPE})|((?:${KNOWN})(?![a-z])|${FUSED}(?=[a-z]{3})))|^(?=[a-z][a-z /]{2,28}:)`,
  "gim",
);
const TYPE_NEXT = new RegExp(`^\\n\\s*(?:Size/Type|${TYPE})`, "im");
const MOST_CANDIDATES = 60 * LIMITS.statBlocks;

/** Every label in a cleaned text, in order. */
export function* labelsIn(text: string): Generator<Label> {
  let last: Label | undefined;
  let resume = 0;
  let candidates = 0;
  for (const match of text.matchAll(CANDIDATE)) {
    if (++candidates > MOST_CANDIDATES)
      throw new InputError(`The text has more than ${numeral(MOST_CANDIDATES)} labels.`);
    const { 1: type, 2: spelling, index: start } = match;
    if (start < resume) continue;
    const label = type
      ? typeAt(text, start, type, last)
      : ((spelling ? knownAt(text, start, spelling, last) : null) ?? strangerAt(text, start));
    if (!label) continue;
    const aside = label.key === "aside" ? text.slice(label.end, label.end + 1500) : "";
    resume = label.end + aside.search(/\n(?:statistics)?\n|$/i);
    last = label;
    yield label;
  }
}

function leadUp(text: string, start: number): { before: string; startsLine: boolean } {
  const before = text.slice(Math.max(0, start - 3), start);
  return { before, startsLine: /\n\t*$/.test(before) || /^\t*$/.test(before) };
}

function typeAt(text: string, start: number, type: string, last: Label | undefined): Label | null {
  const { before, startsLine } = leadUp(text, start);
  const inRow = last?.key === "type" && start - last.end < 300 && !/\n\n|\d/.test(text.slice(last.end, start));
  // "Large Elemental" above a type is a name.
  const isName = TYPE_NEXT.exec(text.slice(start + type.length, start + 100))?.index === 0;
  if (inRow || isName || !(startsLine || before.endsWith("; "))) return null;
  return { key: "type", start, end: start, startsLine, marked: false };
}

/** A misspelt or unknown label, known by its colon. The "Bandit:" of "Bandit: HD 1; AC 7" is a name. */
function strangerAt(text: string, start: number): Label | null {
  if (start > 0 && text[start - 1] !== "\n") return null;
  const line = text
    .slice(start, start + 130)
    .split("\n", 1)
    .join("");
  const spelling = /^[a-z][a-z /]{2,28}:/i.exec(line)?.[0];
  const key = spelling && misspelt(spelling);
  if (!key || (key === "unknown" && /\b(?:HD|A?AC|hp|MV|CR|Hit Dice|Armou?r Class):? ?-?\d/i.test(line))) return null;
  return { key, start, end: start + spelling.length, startsLine: true, marked: true };
}

function knownAt(text: string, start: number, spelling: string, last: Label | undefined): Label | null {
  const key = KEYS.get(folded(spelling));
  if (!key) return null;
  const { before, startsLine } = leadUp(text, start);
  const after = start + spelling.length;
  const ahead = text.slice(after, after + 130);
  const [gap = "", mark] = /^\.? ?([:=\t])?/.exec(ahead) ?? [];
  const end = key === "fort" || key === "str" ? start : after + gap.length;
  const label = { key, start, end, startsLine, marked: mark !== undefined };
  if (mark && startsLine) return label;
  const since = last && start - last.end < 800 ? text.slice(last.end, start) : null;
  if (last && since !== null && isWithin(label, last, since, ahead)) return null;
  if (mark === ":") return /^[A-Z#%]|^hp/.test(spelling) || /[;,] $/.test(before) ? label : null;
  const value = key === "heading" ? ahead.split("\n", 1).join("") : ahead.slice(gap.length).replaceAll("\n", " ");
  if (!LABELS[key][1].test(value.trim())) return null;
  // These are no ordinary words, so their letter case and their place do not matter.
  if (/^(?:ac|hd|hp|mv|thac0|#at|dmg|cr|str)$/i.test(spelling) || key === "spells") return label;
  if (/^[a-z]/.test(spelling)) {
    const fresh = startsLine && (last?.key === "heading" || key === "heading" || !/[a-z,]\n$/.test(before));
    return fresh || /;\s$/.test(before) ? label : null;
  }
  if (/^(?:D|At|Dam)$/.test(spelling))
    return since !== null && /[;,]\s$/.test(before) && /^\s/.test(ahead) ? label : null;
  return startsLine || /[;,.:(\t-] ?$| {2}$/.test(before) || (since && /[\d)\]'"] $/.test(before)) ? label : null;
}

const LISTS: ReadonlySet<Key> = new Set(["qualities", "specialAttacks"]);
const LISTED: ReadonlySet<Key> = new Set(["dr", "sr", "immune", "resist", "senses", "special", "unused", "spells"]);

/** Whether what looks like a label is a part of the last label's value. */
function isWithin({ key, marked }: Label, last: Label, since: string, ahead: string): boolean {
  if (since.lastIndexOf("(") > since.lastIndexOf(")") && /^[^(]*\)/.test(ahead)) return true;
  if (since.includes("\n\n")) return false;
  if (LISTS.has(last.key)) return last.marked && !marked && LISTED.has(key);
  if (last.key === "attack" || last.key === "fullAttack") return !marked && (key === "melee" || key === "ranged");
  if (last.key === "saves") return key === "fort" || (key === "damage" && !since.trim());
  if (last.key === "abilities") return key === "str";
  return key === "ac" && last.key === "ac" && /^\s*$|(?:\t|footed\s\d+\s+)$/i.test(since);
}
