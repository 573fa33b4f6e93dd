import type { Force } from "../battle/force.ts";
import type { RuleSystem } from "../battle/system.ts";
import { didYouMean, plainText } from "../problems/words.ts";
import type { Faults, Path } from "./faults.ts";
import type { BattleFile } from "./keys.ts";

/** Two names are the same if they differ only in letter case, spacing or the style of their punctuation. */
export function sameName(name: string): string {
  return plainText(name).normalize().toLowerCase().replace(/\s+/g, " ").trim();
}

/** Gives the ids of the forces that a name in the file stands for. */
export type Finder = (name: string, path: Path) => number[];

/** A divided force's name covers all its parts. `written` has every name in the file, mustered or not. */
export function forceFinder(forces: readonly Force[], written: readonly string[], faults: Faults): Finder {
  const ids = new Map(written.map((name): [string, number[]] => [sameName(name), []]));
  for (const { id, plan } of forces) ids.get(sameName(plan.origin))?.push(id);
  for (const { id, plan } of forces) if (!ids.has(sameName(plan.name))) ids.set(sameName(plan.name), [id]);
  // A force whose name could not be read may be the one that is meant.
  const nameless = written.length === 0 || written.includes("");
  return (name, path) => {
    const found = ids.get(sameName(name));
    if (found === undefined && !nameless)
      faults.add(path, `There is no force named "${name}".${didYouMean(name, written)}`);
    return found ?? [];
  };
}

/** Finds fault with each name in a system's own keys that is no force's or structure's. */
export function checkMentions(
  system: RuleSystem,
  file: BattleFile,
  postings: readonly { readonly force: Force; readonly path: Path }[],
  faults: Faults,
): void {
  if (system.mentions === undefined) return;
  const written = [file.structures, ...file.sides.flatMap(({ forces, structures }) => [forces, structures])].flatMap(
    (list) => list?.map(({ name }) => name) ?? [],
  );
  const known = new Set(written.map(sameName));
  for (const { force, path } of postings)
    for (const [key, names] of Object.entries(system.mentions(force)))
      for (const [index, name] of names.entries())
        if (!known.has(sameName(name)))
          faults.add(
            [...path, key, index],
            `There is no force or structure named "${name}".${didYouMean(name, written)}`,
          );
}

/** The first of `Levy 1`, `Levy 1 (2)`, `Levy 1 (3)` that is free, which is then taken. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let again = 2; taken.has(sameName(free)); again++) free = `${name} (${again})`;
  taken.add(sameName(free));
  return free;
}
