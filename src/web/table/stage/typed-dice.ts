import type { RollRequest } from "../../../dice/roller.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import type { Stakes } from "../../../play/stakes.ts";

export function diceOf({ count, faces }: RollRequest): string {
  return `${count === 1 ? "" : count}d${faces}`;
}

function needsInWords(needs: NonNullable<Stakes["needs"]>): string {
  if (typeof needs === "string") return needs === "anything" ? "cannot fail" : "cannot succeed";
  return "least" in needs ? `needs ${needs.least}` : `needs ${needs.most} or less`;
}

/** `Elven archers attack Axe orcs: d20, needs 13`. */
export function callFor(roller: string, request: RollRequest, stakes: Stakes | null): string {
  const { purpose } = request;
  const target = stakes?.target ? `${purpose === "attack" ? "" : " against"} ${inSentence(stakes.target)}` : "";
  return `${roller} ${purpose}${target}: ${diceOf(request)}${stakes?.needs ? `, ${needsInWords(stakes.needs)}` : ""}`;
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
