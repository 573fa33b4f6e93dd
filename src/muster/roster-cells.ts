// What people type into one cell of a roster.
import { z } from "zod";
import { plainText } from "../problems/words.ts";
import { meaningOf } from "./reading/words.ts";

const WHOLE = z.int();

/** As in a battle file, and as a European spreadsheet writes it: `300,0`, and `1.200`, though not `1.000`, which may be 1. */
export function wholeNumberIn(cell: string): number | undefined {
  const text = /^\d{1,3}(?!\.000$)(?:\.\d{3})+$/.test(cell) ? cell.replaceAll(".", "") : cell.replace(/,00?$/, "");
  const number = meaningOf(text, WHOLE, "");
  return Number.isInteger(number) ? Number(number) : undefined;
}

export interface Band {
  readonly count: number | undefined;
  readonly creature: string;
}

const COUNT = String.raw`\d{1,3}(?:[,. ']\d{3})+|\d+`;
const COUNT_FIRST = new RegExp(String.raw`^(${COUNT}) ?(?:x )? ?(?<=[ x])(\p{L}.*)$`, "iu");
const COUNT_LAST = new RegExp(String.raw`^(.+?) (?:x ?(${COUNT})|\((${COUNT})\))$`, "i");

export function startsWithCount(cell: string): boolean {
  return COUNT_FIRST.test(plainText(cell));
}

function bandIn(text: string): Band {
  const first = COUNT_FIRST.exec(text.replace(/^an? /i, "1 "));
  const last = COUNT_LAST.exec(text);
  const [count, creature] = first ? [first[1], first[2]] : [last?.[2] ?? last?.[3], last?.[1]];
  const number = wholeNumberIn(count ?? "");
  return number !== undefined && creature ? { count: number, creature } : { count: undefined, creature: text };
}

/** `hobgoblin`, `300 hobgoblins`, `ogres x12`, or `300 hobgoblins, 12 ogres and a troll`. */
export function bandsIn(cell: string): Band[] {
  return plainText(cell)
    .split(/(?:,? and|,? plus|,| [+&]) (?=\d+[ ,.'x]|an? )/i)
    .map(bandIn);
}
