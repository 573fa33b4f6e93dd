import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { numeral, plainText } from "../problems/words.ts";

/** `2d4+4`. A flat amount has a count of 0. */
export interface Dice {
  readonly count: number;
  readonly faces: number;
  readonly bonus: number;
}

export function dice(count: number, faces: number, bonus = 0): Dice {
  return { count, faces, bonus };
}

const NOTATION = /^(?:(\d*)d(\d+|%)|([+-]?\d+))((?:[+-]{1,2}\d+)*)$/;

/** Reads dice as people type them: `2D6 + 3`, `d8`, `1d4 − 1`, `1d20+-5`, `d%`, `7`. */
export function parseDice(text: string): Dice {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  // Spaces go only beside a sign or the d, so that "1d6 2" is not taken for 1d62.
  const match =
    text.length <= 100 &&
    NOTATION.exec(
      plainText(text)
        .trim()
        .toLowerCase()
        .replace(/\s*([d+-])\s*/g, "$1"),
    );
  if (!match) throw new InputError(`"${shown}" is not dice. Write them like 2d6+3.`);
  const [, countText, facesText, flat, terms = ""] = match;
  let bonus = Number(flat ?? 0);
  for (const [, signs, amount] of terms.matchAll(/([+-]+)(\d+)/g)) {
    bonus += signs === "-" || signs === "+-" || signs === "-+" ? -Number(amount) : Number(amount);
  }
  if (Math.abs(bonus) > LIMITS.figure) throw new InputError(`"${shown}" adds more than ${numeral(LIMITS.figure)}.`);
  if (facesText === undefined) return dice(0, 1, bonus + 0);
  const count = Number(countText || 1);
  const faces = facesText === "%" ? 100 : Number(facesText);
  if (count < 1 || count > LIMITS.diceInRoll) {
    throw new InputError(`"${shown}": a roll has 1 to ${numeral(LIMITS.diceInRoll)} dice.`);
  }
  if (faces < 1 || faces > LIMITS.dieFaces) {
    throw new InputError(`"${shown}": a die has 1 to ${numeral(LIMITS.dieFaces)} faces.`);
  }
  return dice(count, faces, bonus);
}

export function formatDice({ count, faces, bonus }: Dice): string {
  if (count === 0) return String(bonus);
  return `${count}d${faces}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export function averageRoll({ count, faces, bonus }: Dice): number {
  return (count * (faces + 1)) / 2 + bonus;
}
