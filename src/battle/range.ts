import type { Attack } from "../troops/creature.ts";
import { because, type Reasons } from "./events.ts";

/** The furthest square that a weapon reaches: ten increments, or five if thrown, and always the next square. */
export function reachOf({ increment, thrown }: Pick<Attack, "increment" | "thrown">, feetInSquare: number): number {
  return Math.max(1, Math.floor((increment * (thrown ? 5 : 10)) / feetInSquare));
}

/** −2 for each increment after the first. An adjacent target is always in the first. */
export function rangePenalty(increment: number, squares: number, feetInSquare: number, reasons: Reasons): number {
  if (squares <= 1) return 0;
  return because(reasons, 2 - 2 * ((((squares * feetInSquare - 1) / increment) | 0) + 1), "range");
}
