import { distance } from "fastest-levenshtein";
import { folded } from "../../problems/words.ts";
import { SIZES } from "../size.ts";

const ANY = /^/;
const FIGURE = /^[+-]? ?\d/;
const WORDS = /^[^,;.(]/;
const BLOWS = /^(?:[\d[+-]|none|[^.,;:]{0,60}(?:[+-]\d|\(\d|\dd\d))/i;

/**
 * Each label's spellings, and how its value must begin where no colon or tab shows it to be a label.
 * That keeps "Power Attack" and "base speed", wrapped to the start of a line, from being taken for labels.
 */
const LABELS = {
  type: ["Size/Type|Size and Type", WORDS],
  size: ["Size|SZ", /^(?:[TSMLHG]\b|tiny|small|medium|large|huge|garg)/i],
  hd: ["Hit Dice|Hit Die|HD", /^(?:<? ?\d|d\d|[A-Z]{1,2}\d)/],
  hp: ["Hit Points|hp", /^\d/],
  initiative: ["Initiative|Init", FIGURE],
  speed: ["Speed|Spd|Movement|Move|MV", /^(?:\d|fl[y ]|sw|burrow|climb)/i],
  ac: ["Armor Class|Armour Class|AC", FIGURE],
  aac: ["AAC|Ascending AC", FIGURE],
  bab: ["Base Attack/Grapple|Base Atk/Grapple|BAB/Grapple|Base Attack Bonus|Base Attack|Base Atk|BAB", FIGURE],
  thac0: ["THAC0|THACO|To-Hit", FIGURE],
  attackBonus: ["Attack Bonus|AB", FIGURE],
  attack: ["No. of Attacks|Number of Attacks|Attacks|Attack|#Attacks|#ATT|#AT|Atks|Atk|Att|AT", BLOWS],
  fullAttack: ["Full Attacks|Full Attack|Full Atk", BLOWS],
  melee: ["Melee", /^(?!touch \(|\(|or\b|and\b)[^.;:]{0,100}(?:[+-]\d|\(\d)/],
  ranged: ["Ranged", /^(?!touch \(|\(|or\b|and\b)[^.;:]{0,100}(?:[+-]\d|\(\d)/],
  damage: ["Damage/Attack|Damage|Dmg|Dam|DG|D", /^(?:\d|d\d|by w|weapon)/i],
  saves: ["Saving Throws|Saving Throw|Save As|Saves|Save|SV", /^(?:\d|[A-Z])/],
  fort: ["Fort", FIGURE],
  abilities: ["Abilities|Ability Scores", /^Str/i],
  str: ["Str", /^(?:\d+|-+|Ø)[^a-z]{0,12}Dex/i],
  skills: ["Skills", /^(?:-|[^.]{0,60}[+-]\d)/],
  senses: ["Senses", WORDS],
  specialAttacks: ["Special Attacks|Special Attack|Special Actions|Atk Options|Attack Options|SA", WORDS],
  qualities: ["Special Qualities|Special Defenses|Special Defences|Defensive Abilities|SQ|SD", WORDS],
  special: ["Special", /^(?!abilities)[a-z]/],
  immune: ["Immunities|Immune", WORDS],
  resist: ["Resistances|Resist", WORDS],
  dr: ["DR", FIGURE],
  sr: ["SR", FIGURE],
  gear: ["Combat Gear|Other Gear|Gear|Possessions|Equipment|Treasure", WORDS],
  spells: ["Spells Known|Spells Prepared|Spell-Like Abilities", /^\(CL/],
  rating: ["CR", /^[\d-]/],
  /** Other figures for the same creature follow, such as a barbarian's when calm. */
  aside: ["Base Statistics|Before Combat|During Combat", ANY],
  heading: ["Defenses|Defense|Defence|Offense|Offence|Statistics|Tactics|Ecology|Special Abilities", /^$/],
  unusedFigure: [
    "Space/Reach|Face/Reach|Space|Reach|Grapple|Grp|CMB|CMD|Challenge Rating|Level Adjustment|CL/XP|Challenge Level/XP|" +
      "HDE/XP|XP Value|XP|Morale|ML|Number Appearing|No. Appearing|No. Enc.|No. Encountered|NA|% in Lair",
    FIGURE,
  ],
  unused: [
    "Epic Feats|Feats|Environment|Climate/Terrain|Organization|Organisation|Alignment|AL|Advancement|Languages|Aura|" +
      "Weaknesses|Weakness|Treasure Type|TT|Hoard Class|Frequency|Intelligence|Magic Resistance|MR|Psionic Ability|" +
      "Activity Cycle|Diet|Source|Racial Modifiers",
    WORDS,
  ],
} as const satisfies Record<string, readonly [string, RegExp]>;

export type Key = keyof typeof LABELS | "unknown";

export interface Label {
  readonly key: Key;
  /** Where the label and its value begin in the text. */
  readonly start: number;
  readonly end: number;
  readonly startsLine: boolean;
}

const SPELLINGS = Object.entries(LABELS)
  .flatMap(([key, [spellings]]) =>
    spellings.split("|").map((spelling) => [spelling, key as keyof typeof LABELS] as const),
  )
  .sort(([a], [b]) => b.length - a.length);
const KEYS = new Map(SPELLINGS.map(([spelling, key]) => [folded(spelling), key]));

export const SIZE_WORD = `(?:${SIZES.join("|")})`;
const KINDS =
  "aberration|animal|construct|dragon|elemental|fey|giant|(?:monstrous\\s+)?humanoid|(?:magical\\s+)?beast|ooze|" +
  "outsider|plant|undead|vermin|shapechanger|deathless";
const ALIGNMENT = "(?:(?:always|usually|often) )?(?:[LNC][GNE]|N|any(?: alignment)?) ";
/** `CE Medium humanoid (orc)` has no label, and is known by its form. */
const TYPE = `(?:${ALIGNMENT})?${SIZE_WORD}(?:-sized?)?\\s+(?:${KINDS})(?= *(?:$|[\\t(;]|${SIZE_WORD}))`;

const KNOWN = SPELLINGS.map(([spelling]) =>
  spelling.replaceAll(".", "\\.?").replaceAll(" ", "\\s{1,2}").replaceAll("/", " ?/\\s?"),
).join("|");
const CANDIDATE = new RegExp(`(?<![\\w/'#-])(?:(${TYPE})|(${KNOWN}))|^([a-z][a-z /]{2,28}):`, "gim");

/** Every label in a cleaned text, in order. */
export function* labelsIn(text: string): Generator<Label> {
  let last: Label | undefined;
  let asideEnd = 0;
  for (const match of text.matchAll(CANDIDATE)) {
    const label = match.index < asideEnd ? null : labelAt(text, match, last);
    if (!label) continue;
    if (label.key === "aside") {
      asideEnd = label.end + text.slice(label.end, label.end + 1500).search(/^(?:statistics)?$|$(?!\n)/im);
    }
    last = label;
    yield label;
  }
}

function labelAt(text: string, match: RegExpExecArray, last: Label | undefined): Label | null {
  const { 0: spelling, 1: type, 3: other, index: start } = match;
  const before = text.slice(Math.max(0, start - 3), start);
  const startsLine = start === 0 || /(?:^|\n)\t*$/.test(before);
  const after = start + spelling.length;
  if (other) return { key: misspelt(other), start, end: after, startsLine };
  if (type) {
    const labelled = last?.key === "type" && start - last.end < 300 && !/\n\n|\d/.test(text.slice(last.end, start));
    return !labelled && (startsLine || /; $/.test(before)) ? { key: "type", start, end: start, startsLine } : null;
  }
  const key = KEYS.get(folded(spelling));
  const ahead = text.slice(after, after + 130);
  const [gap = "", mark] = /^\.? ?([:=\t])?/.exec(ahead) ?? [];
  // Some web pages lose the space after a label in bold: "Rangedjavelin +1".
  const fused = /^[a-z]/i.test(ahead);
  if (!key || (fused && !(startsLine && FUSING.test(spelling) && /^[a-z]{3}/.test(ahead)))) {
    const whole = startsLine && /^[a-z /]{0,20}:/i.exec(ahead)?.[0];
    return whole ? { key: misspelt(spelling + whole), start, end: after + whole.length, startsLine } : null;
  }
  const label = { key, start, end: key === "fort" || key === "str" ? start : after + gap.length, startsLine };
  if (mark && startsLine && /^[A-Z#%]/.test(spelling)) return label;
  const since = last && start - last.end < 400 ? text.slice(last.end, start) : null;
  if (since !== null && isWithin(key, last, since, ahead)) return null;
  if (mark === ":") return startsLine || /^[A-Z#%]|^hp/.test(spelling) || /[;,] $/.test(before) ? label : null;
  const value = key === "heading" ? ahead.split("\n", 1).join("") : ahead.slice(gap.length).replace(/\s+/g, " ");
  if (!LABELS[key][1].test(value.trim())) return null;
  const short = /^(?:ac|hd|hp|mv|thac0|#at|dmg)$/i.test(spelling);
  if (!short && /^[a-z]/.test(spelling)) {
    return /;\s$/.test(before) || (startsLine && (since === "\n" || !/[a-z,]\n$/.test(before))) ? label : null;
  }
  if (/^(?:D|At|Dam)$/.test(spelling) && (since === null || !/[;,]\s$/.test(before) || !/^\s/.test(ahead))) return null;
  const parted = startsLine || /[;,.:(\t-] ?$| {2}$/.test(before);
  return parted || short || key === "rating" || key === "spells" || (since && /[\d)\]'"] $/.test(before))
    ? label
    : null;
}

const FUSING =
  /^(?:Melee|Ranged|Speed|Senses|Immune|Resist|Aura|SQ|Gear|Weaknesses|Special Attacks|Defensive Abilities)$/;

/** Whether these words are a part of the last label's value: in its brackets, or a save among its saves. */
function isWithin(key: Key, last: Label | undefined, since: string, ahead: string): boolean {
  if (since.lastIndexOf("(") > since.lastIndexOf(")") && /^[^(]*\)/.test(ahead)) return true;
  if (/\n\n/.test(since)) return false;
  if (last?.key === "saves") return key === "fort" || (key === "damage" && !since.trim());
  if (last?.key === "abilities") return key === "str";
  return (
    key === "ac" && last?.key === "ac" && !/\n/.test(since) && (!since.trim() || /\t$|flat-footed \d+ +$/.test(since))
  );
}

/** The label that is a slip of the hand away, such as "Special Qualitiy". */
function misspelt(spelling: string): Key {
  const typed = folded(spelling);
  if (typed.length < 7) return "unknown";
  const slips = typed.length < 12 ? 1 : 2;
  for (const [known, key] of KEYS) {
    if (known[0] === typed[0] && Math.abs(known.length - typed.length) <= slips && distance(known, typed) <= slips) {
      return key;
    }
  }
  return "unknown";
}
