// The envelope of every save: a header, then one JSON object a line, each sealed with a running checksum.
import type { ZodError } from "zod";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { numeral } from "../problems/words.ts";

export const SAVE_FORMAT = 1;

const SEAL_LENGTH = ',"sum":"00000000"}'.length;

/** A save with a line that is not as it was written. The lines before it are sound. */
export class DamagedSave extends InputError {
  readonly line: number;

  constructor(file: string | undefined, line: number, cause: string) {
    super([{ file, line, cause: `This save is damaged: ${cause}` }]);
    this.line = line;
  }
}

/** FNV-1a, begun from the line before, so that a lost, doubled or moved line shows as well as an altered one. */
function sumOf(text: string, before: number): number {
  let sum = before ^ 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

function seal(sum: number): string {
  return `,"sum":"${sum.toString(16).padStart(8, "0")}"}`;
}

/** A save is ASCII, so that no crash can tear it in the middle of a character. */
function escaped(letter: string): string {
  return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function headerLine(kind: string): string {
  return `${JSON.stringify({ warmuster: "save", format: SAVE_FORMAT, kind })}\n`;
}

/** The text to add to a save that ends with `ending`, which need only be its last line. */
export function sealedLines(ending: string, values: readonly object[]): string {
  let sum = Number.parseInt(/"sum":"(\w{8})"\}\s*$/.exec(ending.slice(-2 * SEAL_LENGTH))?.[1] ?? "0", 16);
  const lines = values.map((value) => {
    const body = JSON.stringify(value)
      .slice(0, -1)
      .replace(/[\u007f-\uffff]/g, escaped);
    sum = sumOf(body, sum);
    return `${body}${seal(sum)}\n`;
  });
  return lines.join("");
}

function headerOf(text: string): { readonly format: number; readonly kind: string } | null {
  try {
    const { warmuster, format, kind } = JSON.parse(text.slice(0, 1000).trimStart().split("\n", 1)[0] ?? "");
    return warmuster === "save" && Number.isInteger(format) && format > 0 ? { format, kind: String(kind) } : null;
  } catch {
    return null;
  }
}

/** `battle`, `campaign`; null for text that is not a save. */
export function saveKind(text: string): string | null {
  // A save that has been reformatted is still known for one, so that it is not blamed for being no battle file.
  return headerOf(text)?.kind ?? /"warmuster":\s*"save",[^}]*"kind":\s*"(\w+)"/.exec(text.slice(0, 200))?.[1] ?? null;
}

function checkHeader(text: string, kind: string, file: string | undefined): void {
  const refuse = (cause: string): never => {
    throw new InputError([{ file, line: 1, cause }]);
  };
  if (text.length > LIMITS.saveBytes) refuse(`A save can be at most ${numeral(LIMITS.saveBytes)} bytes.`);
  const fault = saveKind(text) ? "This save has been edited or reformatted" : "This is not a Warmuster save";
  const found = headerOf(text) ?? refuse(`${fault}: its first line is not a save's header.`);
  if (found.format > SAVE_FORMAT)
    refuse(`This save is in format ${found.format}, and this Warmuster reads format ${SAVE_FORMAT}. Update Warmuster.`);
  if (found.kind !== kind) refuse(`This is the save of a ${found.kind}, not of a ${kind}.`);
}

/** The save without a last line that a crash cut short, and with a line end after the rest. */
export function withoutTornLine(text: string): string {
  const end = text.lastIndexOf("\n") + 1;
  if (end === text.length) return text;
  return end === 0 || /,"sum":"\w{8}"\}\s*$/.test(text.slice(end)) ? `${text}\n` : text.slice(0, end);
}

/** Hands over each line after the header. Whatever `take` throws is damage at that line. Returns the last line's number. */
export function readLines(text: string, kind: string, file: string | undefined, take: (line: object) => void): number {
  checkHeader(text, kind, file);
  let sum = 0;
  let last = 0;
  for (const [index, raw] of withoutTornLine(text).split("\n").entries()) {
    const line = raw.trim();
    if (line === "") continue;
    const isHeader = last === 0;
    last = index + 1;
    if (isHeader) continue;
    const body = line.slice(0, -SEAL_LENGTH);
    sum = sumOf(body, sum);
    if (!line.endsWith(seal(sum)))
      throw new DamagedSave(file, last, "this line has been altered, or the one before it is missing.");
    try {
      take(JSON.parse(`${body}}`));
    } catch (error) {
      if (error instanceof InputError) throw new InputError([{ file, line: last, cause: error.message }]);
      throw new DamagedSave(file, last, faultIn(error));
    }
  }
  return last;
}

/** An error in a few words: a schema's is given by the first key at fault. */
export function faultIn(error: unknown): string {
  const { issues, message } = error as Partial<ZodError>;
  return issues ? `${issues[0]?.path.join(".") || "this line"} is not what a save holds.` : String(message);
}

/** The sound part of a damaged save. */
export function linesBefore(text: string, line: number): string {
  return `${text.split("\n", line - 1).join("\n")}\n`;
}
