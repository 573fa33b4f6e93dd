// A battle file that is still being written, and so may not muster yet.
import { InputError, type Problem } from "../problems/problem.ts";
import { editBattleFile, valueAt } from "./edit.ts";
import { isKey, Source } from "./edit-source.ts";
import { Faults, type Path } from "./faults.ts";
import type { BattleFile } from "./keys.ts";
import { type Mustering, musterFile } from "./muster.ts";
import { readLoosely } from "./read.ts";
import { unpasted } from "./reading/written.ts";

type Holder = Record<string | number, unknown>;

/** One problem can hide the next, but not this many deep. */
const MOST_TRIES = 8;

/** As much of a file as can be read. Text that is not YAML throws InputError. */
export function readDraft(text: string): BattleFile {
  const { file } = readLoosely(text, new Faults());
  if (file.sides.length > 0) return file;
  // The reader takes no sides at all unless there are two.
  const padded = editBattleFile(text, [{ insert: ["sides", 0], values: [{ name: "-" }] }]);
  return { ...file, sides: readLoosely(padded, new Faults()).file.sides.slice(1) };
}

function writtenAt(data: unknown, path: Path): unknown {
  return path.reduce((inner, step) => {
    if (typeof step === "number") return Array.isArray(inner) ? inner[step] : step === 0 ? inner : undefined;
    return Object.entries(inner ?? {}).find(([key]) => isKey(key, step))?.[1];
  }, data);
}

/** The file with the values that could not be read put back as they were typed, for a form to show. */
export function asTyped(file: BattleFile, text: string, problems: readonly Problem[]): unknown {
  const source = new Source(unpasted(text));
  const written = source.data(source.root);
  const shown = structuredClone(file);
  for (const { path = [] } of problems) {
    const lost = path.findIndex((_, depth) => [undefined, ""].includes(valueAt(shown, path.slice(0, depth + 1)) as ""));
    const holder = valueAt(shown, path.slice(0, lost));
    const value = writtenAt(written, path.slice(0, lost + 1));
    if (lost >= 0 && typeof holder === "object" && holder !== null && value !== undefined)
      Object.defineProperty(holder, path[lost] as string, { value, enumerable: true, configurable: true });
  }
  return shown;
}

/** Takes out what each path leads to, or the entry that it is in if it is missing or cannot be done without. */
function prune(file: BattleFile, paths: readonly Path[]): void {
  const doomed = paths.map((path) => {
    let cut = path.at(-1) === "name" ? path.slice(0, -1) : path;
    while (valueAt(file, cut) === undefined) cut = cut.slice(0, -1);
    return { holder: valueAt(file, cut.slice(0, -1)) as Holder, key: cut.at(-1) ?? "" };
  });
  for (const { holder, key } of doomed) delete holder[key];
  for (const { holder } of doomed) if (Array.isArray(holder)) holder.splice(0, holder.length, ...holder.flat(0));
}

/** What musters under some rules once all that is at fault is left out; null if nothing does. */
export function salvaged(file: BattleFile, rules = file.rules): Mustering | null {
  const sound = structuredClone(file);
  // Sides are known by their places, so none may be dropped for its name.
  for (const [place, side] of sound.sides.entries()) side.name = String(place);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return musterFile(sound, { rules, source: "" });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      prune(
        sound,
        error.problems.map(({ path = [] }) => path),
      );
    }
  }
  return null;
}

/** What keeps a file that has been read from mustering. */
export function problemsOf(file: BattleFile): readonly Problem[] {
  try {
    musterFile(file, { source: "" });
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}
