// What people type into one cell of a roster.
import { plainText } from "../problems/words.ts";

/** `1,200`, `1 200` and `300.0`. `1.200` can only be thousands, but `1.000` may be one, and is not read. */
const WHOLE = /^([+-]?)(\d+|\d{1,3}(?:[, ']\d{3})+|\d{1,3}(?!\.000$)(?:\.\d{3})+)(?:[.,]0{1,2})?$/;

export function wholeNumberIn(cell: string): number | undefined {
  const [, sign, digits] = WHOLE.exec(plainText(cell).trim()) ?? [];
  return digits === undefined ? undefined : Number(sign + digits.replace(/\D/g, ""));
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

/** A tick box, as spreadsheets and people fill it. */
export function yesOrNo(cell: string): boolean | undefined {
  return /^(?:yes|y|true|x|1)$/i.test(cell) ? true : /^(?:no|n|false|0)$/i.test(cell) ? false : undefined;
}
