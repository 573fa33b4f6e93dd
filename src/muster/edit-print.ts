// Values as they are written into a battle file: on one line where they fit, and as a block where they do not.
import { stringify } from "yaml";

const LONGEST_LINE = 140;

function isCollection(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function pairsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, one]) => one !== undefined);
}

function word(value: unknown, inBraces: boolean): string {
  if (typeof value !== "string") return String(value ?? null);
  const quoted = /[\n\r]|^null$|^<<$/i.test(value) || (inBraces && /[,[\]{}]|:$/.test(value));
  return quoted ? JSON.stringify(value) : stringify(value, { lineWidth: 0, blockQuote: false }).trimEnd();
}

/** `{ count: 80, at: [8, 11] }`. */
export function inline(value: unknown, inBraces = true): string {
  if (!isCollection(value)) return word(value, inBraces);
  if (Array.isArray(value)) return `[${value.map((item) => inline(item)).join(", ")}]`;
  const pairs = pairsOf(value).map(([key, one]) => `${inline(key)}: ${inline(one)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

/** A list of forces or of a map's rows has a line for each, and so has whatever holds one. */
export function fitsOneLine(value: unknown, key = ""): boolean {
  if (typeof value === "string") return !/^\S[^\p{C}]*(?:\n[^\p{C}]*)+$/u.test(value.replaceAll("\t", " "));
  if (!isCollection(value) || Object.keys(value).length === 0) return true;
  if (Array.isArray(value) && (key === "rows" || value.some((item) => isCollection(item) && !Array.isArray(item))))
    return false;
  if (key === "creatures" || key === "spells") return false;
  return inline(value).length <= LONGEST_LINE && pairsOf(value).every(([name, one]) => fitsOneLine(one, name));
}

export function indented(text: string, columns: number): string {
  return text.replace(/\n(?=[^\n])/g, `\n${" ".repeat(columns)}`);
}

function block(value: object): string {
  return (Array.isArray(value) ? value.map(blockItem) : pairsOf(value).map((pair) => blockPair(...pair))).join("\n");
}

/** All that follows a key, from its colon on, for a key in column 0. */
export function afterKey(key: string, value: unknown): string {
  if (fitsOneLine(value, key)) return `: ${inline(value, false)}`;
  return indented(isCollection(value) ? `:\n${block(value)}` : `: |-\n${String(value).trimEnd()}`, 2);
}

export function blockPair(key: string, value: unknown): string {
  return inline(key) + afterKey(key, value);
}

export function blockItem(value: unknown): string {
  return `- ${isCollection(value) && !fitsOneLine(value) ? indented(block(value), 2) : inline(value, false)}`;
}
