// The figures are Open Game Content: see OGL.txt.
import type { Creature } from "./creature.ts";
import { looseIndex } from "./names.ts";

interface Protection<Weight> {
  readonly name: string;
  readonly weight: Weight;
  /** In copper. */
  readonly price: number;
  readonly bonus: number;
  /** The most that Dex can add to AC. */
  readonly maxDex: number;
  /** Taken from Hide: 0 or less. */
  readonly penalty: number;
}

export type Suit = Protection<Creature["armour"]>;
export type Shield = Protection<Creature["shield"]>;

function piece<W>(name: string, weight: W, gp: number, bonus: number, maxDex: number, penalty: number): Protection<W> {
  return { name, weight, price: gp * 100, bonus, maxDex, penalty };
}

export const NO_ARMOUR: Suit & Shield = piece("none", "none" as const, 0, 0, Infinity, 0);

export const SUITS: readonly Suit[] = [
  piece("padded armour", "light", 5, 1, 8, 0),
  piece("leather armour", "light", 10, 2, 6, 0),
  piece("studded leather", "light", 25, 3, 5, -1),
  piece("chain shirt", "light", 100, 4, 4, -2),
  piece("hide armour", "medium", 15, 3, 4, -3),
  piece("scale mail", "medium", 50, 4, 3, -4),
  piece("chainmail", "medium", 150, 5, 2, -5),
  piece("breastplate", "medium", 200, 5, 3, -4),
  piece("splint mail", "heavy", 200, 6, 0, -7),
  piece("banded mail", "heavy", 250, 6, 1, -6),
  piece("half-plate", "heavy", 600, 7, 0, -7),
  piece("full plate", "heavy", 1500, 8, 1, -6),
];

export const SHIELDS: readonly Shield[] = [
  piece("buckler", "light", 15, 1, Infinity, -1),
  piece("light wooden shield", "light", 3, 1, Infinity, -1),
  piece("light steel shield", "light", 9, 1, Infinity, -1),
  piece("heavy wooden shield", "heavy", 7, 2, Infinity, -2),
  piece("heavy steel shield", "heavy", 20, 2, Infinity, -2),
  piece("tower shield", "heavy", 30, 4, 2, -10),
];

/** A weight alone stands for a common piece of that weight. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  "leather armour": ["light"],
  "scale mail": ["medium", "scale"],
  chainmail: ["mail", "chain"],
  "splint mail": ["heavy", "splint"],
  "banded mail": ["banded"],
  "full plate": ["plate", "plate mail"],
  "light wooden shield": ["light", "wooden"],
  "heavy wooden shield": ["heavy"],
  "heavy steel shield": ["steel"],
};

/** Each piece under its names, with and without the word "armour" or "shield". */
function index<P extends Protection<string>>(pieces: readonly P[], noun: string): (name: string) => P | undefined {
  return looseIndex(() =>
    pieces.flatMap((each) =>
      [each.name.replace(` ${noun}`, ""), ...(OTHER_NAMES[each.name] ?? [])].flatMap((name): [string, P][] => [
        [name, each],
        [`${name} ${noun}`, each],
      ]),
    ),
  );
}

export const findSuit = index(SUITS, "armour");
export const findShield = index(SHIELDS, "shield");

/** Speeds in feet, unburdened and in medium or heavy armour. */
const SPEEDS = [
  [20, 15],
  [30, 20],
  [40, 30],
  [50, 35],
  [60, 40],
  [70, 50],
  [80, 55],
  [90, 60],
  [100, 70],
] as const;

/** The speed after a change from one weight of armour to another. */
export function speedAfterChange(speed: number, from: Suit["weight"], to: Suit["weight"]): number {
  const column = (weight: Suit["weight"]): 0 | 1 => (weight === "medium" || weight === "heavy" ? 1 : 0);
  return SPEEDS.find((row) => row[column(from)] === speed)?.[column(to)] ?? speed;
}
