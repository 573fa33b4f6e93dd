// The figures are Open Game Content: see OGL.txt.
import { type Dice, parseDice } from "../dice/notation.ts";
import type { AttackKind } from "./creature.ts";
import { looseIndex } from "./names.ts";

type Grip =
  "light" | "one-handed" | "two-handed" | "thrown" | "sling" | "bow" | "composite bow" | "crossbow" | "engine";

export interface Weapon {
  readonly name: string;
  /** How it is mostly used: a spear is melee, though it has an increment for throwing. */
  readonly kind: AttackKind;
  /** Decides how much Strength adds to its damage. */
  readonly grip: Grip;
  /** In the hands of a Medium creature. */
  readonly damage: Dice;
  readonly threat: number;
  readonly multiplier: number;
  /** The range increment in feet; 0 if it cannot be shot or thrown. */
  readonly increment: number;
  /** Used at range, it reaches five increments. */
  readonly thrown: boolean;
  readonly siege: boolean;
  /** In copper. */
  readonly price: number;
}

type Row = readonly [name: string, gp: number, damage: string, threat: number, multiplier: number, increment?: number];

const ROWS: Readonly<Record<Grip, readonly Row[]>> = {
  light: [
    ["unarmed strike", 0, "1d3", 20, 2],
    ["gauntlet", 2, "1d3", 20, 2],
    ["spiked gauntlet", 5, "1d4", 20, 2],
    ["dagger", 2, "1d4", 19, 2, 10],
    ["punching dagger", 2, "1d4", 20, 3],
    ["light mace", 5, "1d6", 20, 2],
    ["sickle", 6, "1d6", 20, 2],
    ["throwing axe", 8, "1d6", 20, 2, 10],
    ["light hammer", 1, "1d4", 20, 2, 20],
    ["handaxe", 6, "1d6", 20, 3],
    ["kukri", 8, "1d4", 18, 2],
    ["light pick", 4, "1d4", 20, 4],
    ["sap", 1, "1d6", 20, 2],
    ["short sword", 10, "1d6", 19, 2],
    ["kama", 2, "1d6", 20, 2],
    ["nunchaku", 2, "1d6", 20, 2],
    ["sai", 1, "1d4", 20, 2, 10],
    ["siangham", 3, "1d6", 20, 2],
  ],
  "one-handed": [
    ["club", 0, "1d6", 20, 2, 10],
    ["heavy mace", 12, "1d8", 20, 2],
    ["morningstar", 8, "1d8", 20, 2],
    ["shortspear", 1, "1d6", 20, 2, 20],
    ["battleaxe", 10, "1d8", 20, 3],
    ["flail", 8, "1d8", 20, 2],
    ["longsword", 15, "1d8", 19, 2],
    ["heavy pick", 8, "1d6", 20, 4],
    ["rapier", 20, "1d6", 18, 2],
    ["scimitar", 15, "1d6", 18, 2],
    ["trident", 15, "1d8", 20, 2, 10],
    ["warhammer", 12, "1d8", 20, 3],
    ["bastard sword", 35, "1d10", 19, 2],
    ["dwarven waraxe", 30, "1d10", 20, 3],
    ["whip", 1, "1d3", 20, 2],
    // A rider holds it in one hand.
    ["lance", 10, "1d8", 20, 3],
  ],
  "two-handed": [
    ["longspear", 5, "1d8", 20, 3],
    ["quarterstaff", 0, "1d6", 20, 2],
    ["spear", 2, "1d8", 20, 3, 20],
    ["falchion", 75, "2d4", 18, 2],
    ["glaive", 8, "1d10", 20, 3],
    ["greataxe", 20, "1d12", 20, 3],
    ["greatclub", 5, "1d10", 20, 2],
    ["heavy flail", 15, "1d10", 19, 2],
    ["greatsword", 50, "2d6", 19, 2],
    ["guisarme", 9, "2d4", 20, 3],
    ["halberd", 10, "1d10", 20, 3],
    ["ranseur", 10, "2d4", 20, 3],
    ["scythe", 18, "2d4", 20, 4],
    ["orc double axe", 60, "1d8", 20, 3],
    ["spiked chain", 25, "2d4", 20, 2],
    ["dire flail", 90, "1d8", 20, 2],
    ["gnome hooked hammer", 20, "1d8", 20, 3],
    ["two-bladed sword", 100, "1d8", 19, 2],
    ["dwarven urgrosh", 50, "1d8", 20, 3],
  ],
  thrown: [
    ["dart", 0.5, "1d4", 20, 2, 20],
    ["javelin", 1, "1d6", 20, 2, 30],
    ["bolas", 5, "1d4", 20, 2, 10],
    ["net", 20, "0", 20, 2, 10],
    ["shuriken", 1, "1d2", 20, 2, 10],
    // As a Large giant throws it.
    ["rock", 0, "1d8", 20, 2, 120],
  ],
  sling: [["sling", 0, "1d4", 20, 2, 50]],
  bow: [
    ["longbow", 75, "1d8", 20, 3, 100],
    ["shortbow", 30, "1d6", 20, 3, 60],
  ],
  "composite bow": [
    ["composite longbow", 100, "1d8", 20, 3, 110],
    ["composite shortbow", 75, "1d6", 20, 3, 70],
  ],
  crossbow: [
    ["light crossbow", 35, "1d8", 19, 2, 80],
    ["heavy crossbow", 50, "1d10", 19, 2, 120],
    ["hand crossbow", 100, "1d4", 19, 2, 30],
    ["repeating light crossbow", 250, "1d8", 19, 2, 80],
    ["repeating heavy crossbow", 400, "1d10", 19, 2, 120],
  ],
  engine: [
    ["ballista", 500, "3d8", 19, 2, 120],
    ["light catapult", 550, "4d6", 20, 1, 150],
    ["heavy catapult", 800, "6d6", 20, 1, 200],
    ["battering ram", 1000, "3d6", 20, 2],
  ],
};

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  "heavy mace": ["mace"],
  "light crossbow": ["crossbow"],
  longsword: ["sword"],
  shortbow: ["bow"],
  battleaxe: ["axe"],
  quarterstaff: ["staff"],
  longspear: ["pike"],
  greatsword: ["two-handed sword"],
  "dwarven waraxe": ["waraxe"],
  rock: ["boulder"],
  "light catapult": ["catapult"],
  "heavy catapult": ["trebuchet"],
  "battering ram": ["siege ram"],
};

const IN_HAND: readonly Grip[] = ["light", "one-handed", "two-handed"];

export function allWeapons(): Weapon[] {
  return (Object.keys(ROWS) as Grip[]).flatMap((grip) =>
    ROWS[grip].map(([name, gp, damage, threat, multiplier, increment = 0]) => ({
      name,
      kind: IN_HAND.includes(grip) || increment === 0 ? "melee" : "ranged",
      grip,
      damage: parseDice(damage),
      threat,
      multiplier,
      increment,
      thrown: increment > 0 && (IN_HAND.includes(grip) || grip === "thrown"),
      siege: grip === "engine",
      price: gp * 100,
    })),
  );
}

const byName = looseIndex(() =>
  allWeapons().flatMap((weapon) => [weapon.name, ...(OTHER_NAMES[weapon.name] ?? [])].map((name) => [name, weapon])),
);

/** What a stat block says about one weapon of a kind: its magic, make, metal and size. */
const ORNAMENT =
  /\([^()]*\)|\+\d+|\b(?:masterwork|mwk|mw|mighty|magic(?:al)?|thrown|cold iron|silver(?:ed)?|adamantine|mithral|(?:un)?holy|flaming(?: burst)?|frost|shock|keen|vorpal|tiny|small|medium|large|huge|gargantuan|colossal)\b/gi;

/** The weapon of exactly this kind, with no ornament: the one that the price list prices. */
export function plainWeapon(name: string): Weapon | undefined {
  return byName(name);
}

/** `Longbows`, `crossbow, light` and `+1 composite longbow (+2 Str bonus)` are all found. */
export function findWeapon(name: string): Weapon | undefined {
  return byName(name) ?? byName(name.replace(ORNAMENT, " "));
}
