// Any journal as the lines of a save: its first state, then its steps, undos and redos.
import { z } from "zod";
import type { Change } from "../play/changes.ts";
import type { Journal, JournalLine } from "../play/journal.ts";
import { InputError } from "../problems/problem.ts";
import { DamagedSave, faultIn, headerLine, readLines, sealedLines } from "./lines.ts";
import { type Splice, spliceBetween, spliced } from "./splice.ts";

export type AnyJournal = Journal<unknown, object>;

/** One kind of document that is kept as a journal. */
export interface SaveKind<J extends AnyJournal> {
  /** The word for it in the header. */
  readonly name: string;
  /** Checked on the first state and the last. The checksums vouch for what it leaves out. */
  readonly state: z.ZodType;
  /** What a step records beside its changes. */
  readonly record: z.ZodType;
  begin(first: J["first"]): J;
}

export const splice = z.object({ at: z.int().nonnegative(), cut: z.string(), put: z.string() });

const changed = z.object({
  changes: z.array(
    z.object({ path: z.array(z.union([z.string(), z.int().min(0).max(1e6)])), splice: splice.optional() }),
  ),
});

type StoredChange = Change & { readonly splice?: Splice };

const LONG_TEXT = 200;

function storedChange(change: Change): StoredChange {
  const { path, before, after } = change;
  const long = typeof before === "string" && typeof after === "string" && before.length > LONG_TEXT;
  return long ? { path, splice: spliceBetween(before, after) } : change;
}

function wholeChange(change: StoredChange, state: unknown): Change {
  if (change.splice === undefined) return change;
  const before = z.string().parse(change.path.reduce((holder, key) => Reflect.get(Object(holder), key), state));
  return { path: change.path, before, after: spliced(before, change.splice) };
}

export function storedLine(line: JournalLine<object>): object {
  return "changes" in line ? { ...line, changes: line.changes.map(storedChange) } : line;
}

/** A journal's lines as a save holds them, leaving out the first `from`. */
export function journalLines(journal: AnyJournal, from = 0): object[] {
  const steps = journal.lines.slice(Math.max(0, from - 1)).map(storedLine);
  return from === 0 ? [{ first: journal.first }, ...steps] : steps;
}

export function beginJournal<J extends AnyJournal>(kind: SaveKind<J>, first: unknown): J {
  kind.state.parse(first);
  return kind.begin(first);
}

export function replayLine<J extends AnyJournal>(kind: SaveKind<J>, journal: J, line: object): void {
  if ("undo" in line || "redo" in line) {
    if (!journal.replay("undo" in line ? { undo: true } : { redo: true })) throw new Error(NOTHING_THERE);
    return;
  }
  changed.parse(line);
  kind.record.parse(line);
  const { changes } = line as { readonly changes: readonly StoredChange[] };
  journal.replay({ ...line, changes: changes.map((change) => wholeChange(change, journal.state)) });
}

export const NOTHING_THERE = "there is no step here to undo or redo.";

/** Makes sure of the state that a save ends in, at its `last` line. */
export function checkEnd(file: string | undefined, last: number, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (error instanceof InputError) throw new InputError([{ file, cause: error.message }]);
    throw new DamagedSave(file, last, faultIn(error));
  }
}

export function saveText(kind: string, lines: readonly object[]): string {
  return headerLine(kind) + sealedLines("", lines);
}

export function writeJournal<J extends AnyJournal>(kind: SaveKind<J>, journal: J): string {
  return saveText(kind.name, journalLines(journal));
}

export function readJournal<J extends AnyJournal>(kind: SaveKind<J>, text: string, file?: string): J {
  let journal = null as J | null;
  const last = readLines(text, kind.name, file, (line) => {
    if (journal === null) journal = beginJournal(kind, Reflect.get(line, "first"));
    else replayLine(kind, journal, line);
  });
  if (journal === null) throw new DamagedSave(file, last + 1, CUT_SHORT);
  const { state } = journal;
  checkEnd(file, last, () => kind.state.parse(state));
  return journal;
}

export const CUT_SHORT = "it ends before its first state.";
