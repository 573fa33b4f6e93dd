// What a command's FILE may be: a battle file, a save, an example's name, or - for standard input.
import { statSync } from "node:fs";
import type { BattleFile } from "../muster/keys.ts";
import { type MusterOptions, muster } from "../muster/muster.ts";
import { readBattleFile } from "../muster/read.ts";
import { Game } from "../play/game.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { didYouMean } from "../problems/words.ts";
import { systemNamed } from "../rules/index.ts";
import { readBattleRecord } from "../saves/battle.ts";
import { saveKind } from "../saves/lines.ts";
import type { BattleRecord } from "../saves/record.ts";
import { exampleNames, examplePath } from "./examples.ts";
import { nameOf, pathError, readText } from "./files.ts";

export interface Source {
  /** What messages call it. */
  readonly name: string;
  /** The battle file's text, out of the save if it is one. */
  readonly text: string;
  /** A save's battle, if it has begun. */
  readonly saved: Game | null;
  /** All that a save holds, edits and the table's settings included; null for a battle file. */
  readonly record: BattleRecord | null;
}

function located(path: string): string {
  try {
    const found = path === "-" ? undefined : statSync(path, { throwIfNoEntry: false });
    const example = found && !found.isDirectory() ? undefined : examplePath(path);
    if (found || example || path === "-") return example ?? path;
  } catch (error) {
    throw pathError(error, path);
  }
  const hint = didYouMean(path.replace(/\.ya?ml$/i, ""), exampleNames());
  throw new InputError([
    { file: path, cause: `There is no such file${hint ? `, but there is an example.${hint}` : "."}` },
  ]);
}

/** The text of FILE, whatever its kind. */
export function readAny(path: string): Promise<string> {
  return readText(located(path), (start) => (saveKind(start) ? LIMITS.saveBytes : LIMITS.fileBytes));
}

/** Reads FILE, unless its text has been `read`, without mustering it. */
export async function readSource(path: string, read?: string): Promise<Source> {
  const name = nameOf(path);
  const text = read ?? (await readAny(path));
  if (saveKind(text) === null) return { name, text, saved: null, record: null };
  const record = readBattleRecord(text, name);
  const saved = record.begun ? record.game : null;
  return { name, text: saved?.state.setup.source ?? record.text, saved, record };
}

export interface Loaded extends Source {
  /** A save's battle where it was left, or else a battle not yet begun. */
  readonly game: Game;
  readonly notes: readonly string[];
  /** The battle file as data. */
  file(): BattleFile;
}

/** Reads FILE and musters it. A save that has begun is taken as it stands, unless other rules are asked for. */
export async function loadBattle(
  path: string,
  { rules, seed }: Omit<MusterOptions, "file"> = {},
  read?: string,
): Promise<Loaded> {
  const key = rules && systemNamed(rules).key;
  const source = await readSource(path, read);
  const { name, text, saved } = source;
  if (saved !== null && (key === undefined || key === saved.state.setup.rules))
    return { ...source, game: saved, notes: [], file: () => readBattleFile(text, name) };
  const { state, notes, file } = muster(text, { rules, seed, file: name });
  const afresh = saved ? ["A battle cannot change its rules once it has begun, so this one starts afresh."] : [];
  return { ...source, saved: null, game: new Game(state), notes: [...afresh, ...notes], file: () => file };
}
