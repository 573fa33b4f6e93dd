import { Roller } from "../src/dice/roller.ts";

const KINDS = [
  { name: "Spears", hp: 9, ac: 15, melee: "spear +3 (1d8+1/x3)" },
  { name: "Swords", hp: 12, ac: 16, melee: "longsword +4 (1d8+2/19-20)" },
  { name: "Axes", hp: 11, ac: 13, melee: "greataxe +4 (1d12+3/x3)" },
  { name: "Bows", hp: 7, ac: 13, melee: "dagger +1 (1d4)", ranged: "longbow +4 (1d8/x3)" },
  { name: "Riders", hp: 13, ac: 17, speed: 50, melee: "longsword +5 (1d8+2/19-20)" },
];

/** Head counts that make one unit, of a kind that suits the system. */
const HEADS: Readonly<Record<string, readonly number[]>> = {
  mass: [60, 100, 150, 240],
  grand: [3_000, 6_000, 10_000, 20_000],
  squad: [16, 24, 32, 64],
};
const USUAL_HEADS = [100, 200, 300, 400];

/**
 * A battle file, as data: two mixed armies with so many forces between them. The map grows with their number, unless
 * it is so many `squares` across.
 */
export function generatedBattle(forces: number, rules: string, { seed = 1, mapped = true, squares = 0 } = {}): object {
  const dice = new Roller(seed);
  const pick = <T>(items: readonly T[]): T => items[dice.die(items.length) - 1] as T;
  const sides = ["West", "East"].map((side) => ({
    name: side,
    forces: Array.from({ length: forces / 2 }, (_, index) => {
      const kind = KINDS[index % KINDS.length] as (typeof KINDS)[number];
      return {
        name: `${side} ${kind.name.toLowerCase()} ${index + 1}`,
        drill: 9 + dice.die(6),
        general: { level: 5, bab: 2 + dice.die(4), initiative: dice.die(4), fort: 4 },
        troops: [{ ...kind, count: pick(HEADS[rules] ?? USUAL_HEADS) }],
      };
    }),
  }));
  const width = squares || Math.round(24 + 3 * Math.sqrt(forces));
  const height = squares || Math.round(6 + 4 * Math.sqrt(forces));
  const terrain = Array.from({ length: 2 + Math.floor(forces / 20) }, () => ({
    kind: pick(["woods", "hill", "difficult"]),
    at: [dice.die(width - 4) - 1, dice.die(height - 4) - 1],
    size: [1 + dice.die(3), 1 + dice.die(3)],
  }));
  return { name: `${forces} forces`, rules, ...(mapped && { map: { width, height, terrain } }), sides };
}

const stalwarts = (side: string): object => ({
  name: side,
  forces: [1, 2, 3, 4, 5].map((number) => ({
    name: `${side} ${number}`,
    tactic: "stand",
    troops: [{ count: 100, name: "Soldier", hp: 90_000, melee: "spear (1d8)" }],
  })),
});

/** Ten forces that cannot finish one another, for a journal of any length. */
export const ENDLESS = {
  rules: "mass",
  options: { morale: "off", roundLimit: 1000 },
  sides: ["West", "East"].map(stalwarts),
};
