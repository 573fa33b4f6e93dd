import type { Key } from "./labels.ts";
import { labelsIn } from "./scan.ts";

/** A label and what stands after it. Lines are counted from 0. */
export interface Field {
  readonly key: Key;
  readonly line: number;
  /** What stands before the label on its line, if no other label does: the "Orcs (6):" of a one-line block. */
  readonly lead: string;
  readonly startsLine: boolean;
  /** The lines from the label up to the next label. */
  readonly lines: readonly string[];
  /** The lines from `line` to this one are plainly its own. */
  readonly lastLine: number;
  /** Whether other text stands between those and the next label. */
  readonly trailed: boolean;
}

const MOST_WRAPS = 30;

export function fieldsIn(text: string): Field[] {
  const labels = [...labelsIn(text)];
  const head = text.slice(0, labels[0]?.start ?? 0).split("\n");
  let line = head.length - 1;
  let lead = head.at(-1) ?? "";
  return labels.map(({ key, start, end, startsLine }, place) => {
    const next = labels[place + 1];
    const wraps = text.slice(start, end).split("\n").length - 1;
    const lines = text.slice(end, next?.start).split("\n");
    // The "Sorcerer" of "Sorcerer Spells Known" is no part of the value above it.
    if (next?.key === "spells" && lines.length > 1) lines[lines.length - 1] = "";
    const own = key === "heading" ? 1 : ownLines(lines, next !== undefined && !next.startsLine);
    const trailed = lines.some((each, at) => at >= own && each.trim() !== "");
    const field = { key, line, lead, startsLine, lines, lastLine: line + wraps + own - 1, trailed };
    line += wraps + lines.length - 1;
    lead = lines.length > own ? (lines.at(-1) ?? "") : "";
    return field;
  });
}

/** How many of the lines are the value, wrapped: each either follows an unfinished line or cannot begin anything. */
function ownLines(lines: readonly string[], labelFollows: boolean): number {
  let value = lines[0] ?? "";
  let own = 1;
  for (let at = 1; at < Math.min(lines.length, MOST_WRAPS); at++) {
    const next = lines[at] ?? "";
    const empty = value.trim() === "";
    if (next === "" && empty && at === 1) continue;
    if (next.trim() === "") break;
    const open = value.lastIndexOf("(") > value.lastIndexOf(")") && next.includes(")");
    const unfinished = /(?:[,;+/&]|[a-z\d]-|\b(?:and|or|plus|of|to|in|by|with))$/.test(value.slice(-6));
    const last = labelFollows && at === lines.length - 1;
    const opens = /^(?:\t|\p{Lu}|\d+(?:st|nd|rd|th)-Level)/u.test(next) || (last && /[:(.-] ?$/.test(next));
    if (!(empty || open || unfinished || !opens || (last && /[;,] ?$/.test(next)))) break;
    value += ` ${next}`;
    own = at + 1;
  }
  return own;
}

/** Wrapped lines as one, with the breaks in "flat-/footed", "19-/20" and "morn-/ingstar" mended. */
export function unwrapped(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/(?<=[a-z]{2})(?<!\b(?:flat|low|half|two|spell))-\n(?=[a-z]{2})/g, "")
    .replace(/(?<=\w[+/-]|\/[+-])\n(?=[a-z\d+])/g, "")
    .replaceAll("\n", " ")
    .replace(/^ *\t? */, "");
}
