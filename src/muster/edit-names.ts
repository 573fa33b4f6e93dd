// Renaming and removing, with every reference to the thing that is renamed or removed.
import type { CreatureFigures } from "../troops/figures.ts";
import { looseIndex } from "../troops/names.ts";
import { type Edit, valueAt } from "./edit.ts";
import type { Path } from "./faults.ts";
import type { BattleFile, ForceEntry } from "./keys.ts";
import { sameName } from "./names.ts";

/** A force's place in its file. */
export type Post = readonly [side: number, force: number];

interface Reference {
  readonly path: Path;
  readonly name: string | undefined;
}

export function forcePath([side, force]: Post): Path {
  return ["sides", side, "forces", force];
}

export function postedForces(file: BattleFile): { readonly post: Post; readonly entry: ForceEntry }[] {
  return file.sides.flatMap(({ forces }, side) => forces.map((entry, index) => ({ post: [side, index], entry })));
}

function listAt(path: Path, names: readonly string[] = []): Reference[] {
  return names.map((name, index) => ({ path: [...path, index], name }));
}

function forceReferences(file: BattleFile): Reference[] {
  const sheltered = (path: Path, structures: BattleFile["structures"] = []): Reference[] =>
    structures.flatMap(({ shelters }, index) => listAt([...path, "structures", index, "shelters"], shelters));
  return [
    ...listAt(["turnOrder"], file.turnOrder),
    ...sheltered([], file.structures),
    ...postedForces(file).flatMap(({ post, entry }) =>
      listAt([...forcePath(post), "near"], entry.near as string[] | undefined),
    ),
    ...file.sides.flatMap(({ party, structures }, side) => [
      { path: ["sides", side, "party", "target"], name: party?.target },
      ...sheltered(["sides", side], structures),
    ]),
  ];
}

/** The references to a force or to a part of it, each with what follows the force's name: the ` 2` of `Levy 2`. */
function referencesTo(file: BattleFile, force: string): { readonly path: Path; readonly part: string }[] {
  const written = new Set(postedForces(file).map(({ entry }) => sameName(entry.name)));
  return forceReferences(file).flatMap(({ path, name = "" }) => {
    if (sameName(name) === sameName(force)) return [{ path, part: "" }];
    const [, whole = "", part = ""] = /^(.+?)( \d+)$/.exec(name) ?? [];
    return part && sameName(whole) === sameName(force) && !written.has(sameName(name)) ? [{ path, part }] : [];
  });
}

/** The later first, so that one removal does not move the next. */
function lastFirst(one: { readonly path: Path }, other: { readonly path: Path }): number {
  return (Number(other.path.at(-1)) || 0) - (Number(one.path.at(-1)) || 0);
}

/** Makes the references to a force name others in its place, or none. A single reference takes the first. */
export function redirected(file: BattleFile, force: string, heirs: readonly string[]): Edit[] {
  return referencesTo(file, force)
    .sort(lastFirst)
    .flatMap(({ path, part }): Edit[] => {
      const [first, ...others] = heirs;
      const place = path.at(-1);
      if (first === undefined) return [{ set: path, to: undefined }];
      if (part) return others.length === 0 ? [{ set: path, to: first + part }] : [];
      const more = typeof place === "number" ? [{ insert: [...path.slice(0, -1), place + 1], values: others }] : [];
      return [{ set: path, to: first }, ...more];
    });
}

export function renameForce(file: BattleFile, post: Post, name: string): Edit[] {
  const old = file.sides[post[0]]?.forces[post[1]]?.name ?? "";
  const namesakes = postedForces(file).filter(({ entry }) => sameName(entry.name) === sameName(old));
  const references = old && namesakes.length === 1 ? redirected(file, old, [name]) : [];
  return [{ set: [...forcePath(post), "name"], to: name }, ...references];
}

/** A force may be `near` a structure. */
export function renameStructure(file: BattleFile, path: Path, name: string): Edit[] {
  const old = sameName(String(valueAt(file, [...path, "name"])));
  const forces = new Set(postedForces(file).map(({ entry }) => sameName(entry.name)));
  const references = forces.has(old) ? [] : forceReferences(file).filter((one) => sameName(one.name ?? "") === old);
  return [[...path, "name"], ...references.map((one) => one.path)].map((set) => ({ set, to: name }));
}

function forgotten(file: BattleFile, gone: readonly ForceEntry[]): Edit[] {
  const left = new Set(postedForces(file).flatMap(({ entry }) => (gone.includes(entry) ? [] : sameName(entry.name))));
  const names = new Set(gone.map(({ name }) => sameName(name)).filter((name) => name && !left.has(name)));
  const references = [...names].flatMap((name) => referencesTo(file, name));
  return references.sort(lastFirst).map(({ path }) => ({ set: path, to: undefined }));
}

export function removeForce(file: BattleFile, post: Post): Edit[] {
  const gone = file.sides[post[0]]?.forces.slice(post[1], post[1] + 1) ?? [];
  return [...forgotten(file, gone), { set: forcePath(post), to: undefined }];
}

export function removeSide(file: BattleFile, side: number): Edit[] {
  return [...forgotten(file, file.sides[side]?.forces ?? []), { set: ["sides", side], to: undefined }];
}

/** A side that gave the old name as its alliance stays allied. */
export function renameSide(file: BattleFile, side: number, name: string): Edit[] {
  const old = sameName(file.sides[side]?.name ?? "");
  const allies = file.sides.flatMap(({ alliance }, ally) => (alliance && sameName(alliance) === old ? [ally] : []));
  return [["sides", side, "name"], ...allies.map((ally) => ["sides", ally, "alliance"])].map((set) => ({
    set,
    to: name,
  }));
}

function figuresIn(file: BattleFile): { readonly path: Path; readonly figures: CreatureFigures }[] {
  return [
    ...Object.entries(file.creatures ?? {}).map(([name, figures]) => ({ path: ["creatures", name], figures })),
    ...postedForces(file).flatMap(({ post, entry }) =>
      (entry.troops ?? []).map((figures, line) => ({ path: [...forcePath(post), "troops", line], figures })),
    ),
  ];
}

function creatureReferences(file: BattleFile, creature: string): Reference[] {
  return [
    ...figuresIn(file).flatMap(({ path, figures }) => [
      // A file's own orc that is based on "orc" is based on the catalogue's.
      { path: [...path, "creature"], name: path[1] === creature ? undefined : figures.creature },
      { path: [...path, "mount"], name: figures.mount },
    ]),
    ...postedForces(file).map(({ post, entry: { general } }) =>
      typeof general === "string"
        ? { path: [...forcePath(post), "general"], name: general }
        : { path: [...forcePath(post), "general", "creature"], name: general?.creature },
    ),
  ];
}

function spellReferences(file: BattleFile): Reference[] {
  const forces = postedForces(file).map(({ post, entry }) => ({ path: forcePath(post), figures: entry }));
  return [...figuresIn(file), ...forces].flatMap(({ path, figures: { spells = [] } }) =>
    spells.map(({ name }, index) => ({ path: [...path, "spells", index, "name"], name })),
  );
}

/** Renames one of the file's own `creatures`, `spells` or other definitions. */
export function renameDefinition(file: BattleFile, kind: string, old: string, name: string): Edit[] {
  const defined = Object.keys(file[kind] ?? {});
  const find = looseIndex(() => defined.map((key) => [key, key]));
  const all = kind === "creatures" ? creatureReferences(file, old) : kind === "spells" ? spellReferences(file) : [];
  const references = all.filter((one) => one.name && (defined.includes(one.name) ? one.name : find(one.name)) === old);
  return [...references.map(({ path }) => ({ set: path, to: name })), { rename: [kind, old], to: name }];
}
