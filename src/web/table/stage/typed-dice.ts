import type { RollRequest } from "../../../dice/roller.ts";

export function diceOf({ count, faces }: RollRequest): string {
  return `${count === 1 ? "" : count}d${faces}`;
}

/** The sum of the dice as they were called out, one by one or as a total; null if they cannot have come up so. */
export function sumOf(typed: string, { count, faces }: Pick<RollRequest, "count" | "faces">): number | null {
  const dice = typed
    .trim()
    .split(/[\s,+]+/)
    .map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  const sum = dice.reduce((all, die) => all + die, 0);
  const fits =
    dice.length === 1
      ? sum >= count && sum <= count * faces
      : dice.length === count && dice.every((die) => die >= 1 && die <= faces);
  return fits ? sum : null;
}
