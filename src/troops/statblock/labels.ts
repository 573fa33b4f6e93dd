import { distance } from "fastest-levenshtein";
import { folded } from "../../problems/words.ts";
import { SIZES } from "../size.ts";

const ANY = /^/;
/** For a word that is a label only before a colon. */
const NEVER = /(?!)/;
const FIGURE = /^[+-]? ?\d/;
const WORDS = /^[^,;.(]/;
const BLOWS = /^(?:[\d[+-]|none|[^.,;:]{0,60}(?:[+-]\d|\(\d|\dd\d))/i;

/**
 * Each label's spellings, and how its value must begin where no colon or tab shows it to be a label.
 * That keeps "Power Attack" and "base speed", wrapped to the start of a line, from being taken for labels.
 */
export const LABELS = {
  type: ["Size/Type|Size and Type", WORDS],
  size: ["Size|SZ", /^(?:[TSMLHG]\b|tiny|small|medium|large|huge|garg)/i],
  hd: ["Hit Dice|Hit Die|HD", /^(?:<? ?\d|d\d|[A-Z]{1,2}\d)/],
  hp: ["Hit Points|hp", /^\d/],
  initiative: ["Initiative|Init", FIGURE],
  speed: ["Speed|Spd|Movement|Move|MV", /^(?:\(?\d|fl[y ]|sw|burrow|climb)/i],
  fly: ["Flying", NEVER],
  swim: ["Swimming", NEVER],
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

export const SPELLINGS = Object.entries(LABELS)
  .flatMap(([key, [spellings]]) =>
    spellings.split("|").map((spelling) => [spelling, key as keyof typeof LABELS] as const),
  )
  .sort(([a], [b]) => b.length - a.length);
export const KEYS = new Map(SPELLINGS.map(([spelling, key]) => [folded(spelling), key]));

export const SIZE_WORD = `(?:${SIZES.join("|")})`;

/** The label that is a slip of the hand away, such as "Special Qualitiy". */
export function misspelt(spelling: string): Key {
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
