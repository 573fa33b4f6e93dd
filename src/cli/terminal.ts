// What is written to the terminal. Users' text goes through `safe` before it is painted.
import colours from "picocolors";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";

/** Colours for standard output; they do nothing in a pipe or under NO_COLOR. */
export const paint = colours.createColors(!NO_COLOR && (forced || (process.stdout.isTTY === true && TERM !== "dumb")));

/** Control characters, line separators, and the marks that turn text round. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function escaped(mark: string): string {
  return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text on one line, which can do nothing to a terminal. */
export function safe(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNSAFE, escaped);
}

/** Writes lines, already made safe, to standard output. */
export function print(lines: string | readonly string[]): void {
  process.stdout.write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

/** Prints a whole document, such as a file: safely on a terminal, and as it is into a pipe. */
export function printDocument(text: string): void {
  const shown = process.stdout.isTTY
    ? text.replace(UNSAFE, (mark) => ("\t\r\n".includes(mark) ? mark : escaped(mark)))
    : text;
  print(shown.replace(/\n$/, ""));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).replace(UNSAFE, (mark) => (mark === "\n" ? mark : escaped(mark))));
}

/** A line on standard error. */
export function warn(text: string): void {
  process.stderr.write(`${safe(text)}\n`);
}

export interface Progress {
  /** `share` is from 0 to 1. */
  show(share: number, detail?: string): void;
  end(): void;
}

/** A bar on standard error, if that is a terminal. Quick work never shows it. */
export function progress(label: string): Progress {
  let due = performance.now() + 400;
  let shown = false;
  return {
    show: (share, detail = "") => {
      if (!process.stderr.isTTY || performance.now() < due) return;
      due = performance.now() + 100;
      shown = true;
      const bar = "█".repeat(Math.round(20 * Math.min(1, Math.max(0, share)))).padEnd(20, "░");
      const line = safe(`${label} ${bar} ${Math.floor(100 * share)}% ${detail}`);
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
    end: () => {
      if (shown) process.stderr.write("\r\x1b[K");
    },
  };
}
