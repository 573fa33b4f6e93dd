// Splitting, merging and copying the forces of a battle file, and fitting them to other rules.
import { apportion } from "../battle/mustering.ts";
import type { Edit } from "./edit.ts";
import { problemsOf, salvaged } from "./edit-draft.ts";
import { forcePath, type Post, postedForces, redirected } from "./edit-names.ts";
import type { BattleFile, ForceEntry } from "./keys.ts";
import { alike } from "./matching.ts";
import { freeName, sameName } from "./names.ts";

export function takenNames(file: BattleFile): Set<string> {
  return new Set(postedForces(file).map(({ entry }) => sameName(entry.name)));
}

/** `Levy 2`, or the next number that is free. */
export function numberedName(name: string, taken: Set<string>): string {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(sameName(free)); number++) free = `${stem} ${number}`;
  taken.add(sameName(free));
  return free;
}

export function lineCounts({ troops = [] }: ForceEntry): number[] {
  return troops.map(({ count = 1 }) => count);
}

/** A force like another, less its place and its people: an officer like its general leads it. */
function likeness({ at: _at, general, ...entry }: ForceEntry, name: string): ForceEntry {
  const { name: _name, player: _player, ...officer } = typeof general === "object" ? general : {};
  const leader = typeof general === "string" ? general : Object.keys(officer).length > 0 ? officer : undefined;
  const isPeople = ([key, value]: [string, unknown]): boolean =>
    !["troops", "spells", "modifiers"].includes(key) && Array.isArray(value) && value.some((one) => one?.name);
  return { ...Object.fromEntries(Object.entries(entry).filter((pair) => !isPeople(pair))), name, general: leader };
}

export function duplicateForce(file: BattleFile, [side, index]: Post): Edit[] {
  const entry = file.sides[side]?.forces[index] as ForceEntry;
  // A copy is no part of a campaign's army, so its survivors have no force to go home to.
  const copy = { ...likeness(entry, numberedName(entry.name, takenNames(file))), roster: undefined };
  return [{ insert: forcePath([side, index + 1]), values: [copy] }];
}

export interface Part {
  readonly name: string;
  /** By line of the whole force's troops. */
  readonly counts: readonly number[];
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Deals a force's lines into so many parts of like strength, each a fair mix. */
export function evenShares(entry: ForceEntry, parts: number): number[][] {
  let left = lineCounts(entry);
  return apportion(new Array<number>(parts).fill(1), total(left)).map((size) => {
    const counts = apportion(left, size);
    left = left.map((count, line) => count - (counts[line] ?? 0));
    return counts;
  });
}

function split(entry: ForceEntry, [side, index]: Post, [first, ...others]: readonly Part[]): Edit[] {
  if (first === undefined) return [];
  const path = forcePath([side, index]);
  const extra = ({ counts }: Part): number | undefined =>
    entry.extraPerDay && Number(((entry.extraPerDay * total(counts)) / total(lineCounts(entry))).toFixed(2));
  const values = others.map((part) => ({
    ...likeness(entry, part.name),
    troops: entry.troops?.map((line, at) => ({ ...line, count: part.counts[at] })).filter(({ count }) => count),
    extraPerDay: extra(part),
  }));
  const recounted = first.counts.map((count, line) =>
    count > 0
      ? { set: [...path, "troops", line, "count"], to: count }
      : { set: [...path, "troops", line], to: undefined },
  );
  return [
    { insert: forcePath([side, index + 1]), values },
    { set: [...path, "name"], to: first.name },
    { set: [...path, "extraPerDay"], to: extra(first) },
    ...recounted.reverse(),
  ];
}

function namesOf(parts: readonly Part[]): string[] {
  return parts.map(({ name }) => name);
}

/** The first part keeps the force's place, general and heroes. Whatever named the force names them all. */
export function splitForce(file: BattleFile, post: Post, parts: readonly Part[]): Edit[] {
  const entry = file.sides[post[0]]?.forces[post[1]] as ForceEntry;
  return [...redirected(file, entry.name, namesOf(parts)), ...split(entry, post, parts)];
}

/** One force takes in another's soldiers, heroes, spells and notes, and its general if it has none. */
export function mergeForces(file: BattleFile, into: Post, from: Post): Edit[] {
  const [host, guest] = [into, from].map(([side, index]) => file.sides[side]?.forces[index]) as [
    ForceEntry,
    ForceEntry,
  ];
  const path = forcePath(into);
  const counts = lineCounts(host);
  const edits: Edit[] = [];
  const fresh = (guest.troops ?? []).filter(({ count = 1, ...kind }) => {
    const line = host.troops?.findIndex(({ count: _, ...own }) => alike(own, kind)) ?? -1;
    if (line < 0) return true;
    counts[line] = (counts[line] ?? 0) + count;
    edits.push({ set: [...path, "troops", line, "count"], to: counts[line] });
    return false;
  });
  edits.push({ insert: [...path, "troops", counts.length], values: fresh });
  for (const key of ["heroes", "spells"] as const) {
    const own = host[key] ?? [];
    const values = (guest[key] ?? []).filter(({ name }) => !own.some((one) => sameName(one.name) === sameName(name)));
    edits.push({ insert: [...path, key, own.length], values });
  }
  if (guest.general && !host.general) edits.push({ set: [...path, "general"], to: guest.general });
  if (guest.extraPerDay) edits.push({ set: [...path, "extraPerDay"], to: guest.extraPerDay + (host.extraPerDay ?? 0) });
  if (guest.notes) edits.push({ set: [...path, "notes"], to: [host.notes, guest.notes].filter(Boolean).join("\n") });
  return [...redirected(file, guest.name, [host.name]), ...edits, { set: forcePath(from), to: undefined }];
}

export interface Refit {
  readonly edits: Edit[];
  /** The forces that are too large for one unit, with how many each becomes. */
  readonly divided: { readonly post: Post; readonly name: string; readonly parts: number }[];
}

/** Sets the rules, divides each force that is too large for them, and moves any that no longer fits where it stood. */
export function fitToRules(file: BattleFile, rules: string): Refit {
  const fitted = salvaged(file, rules)?.state.forces ?? [];
  const refused = new Set(problemsOf({ ...file, rules }).map(({ path }) => path?.join()));
  const taken = takenNames(file);
  const references: Edit[] = [];
  const edits: Edit[] = [];
  const divided: Refit["divided"] = [];
  // The later first, so that the parts of one force do not move the next.
  for (const { post, entry } of postedForces(file).reverse()) {
    const units = fitted.filter(({ plan }) => plan.origin === entry.name);
    const [first] = units;
    const large = units.length > 1 && refused.has([...forcePath(post), "troops"].join());
    const moved = first && entry.at && file.map && !alike(entry.at, [first.x, first.y]);
    if (moved && (large || units.length === 1)) edits.push({ set: [...forcePath(post), "at"], to: [first.x, first.y] });
    if (!large) continue;
    const parts = evenShares(entry, units.length).map((counts, part) => ({
      name: freeName(`${entry.name} ${part + 1}`, taken),
      counts,
    }));
    references.push(...redirected(file, entry.name, namesOf(parts)));
    edits.push(...split(entry, post, parts));
    divided.unshift({ post, name: entry.name, parts: parts.length });
  }
  return { edits: [{ set: ["rules"], to: rules }, ...inOrder(references), ...edits], divided };
}

/** An entry that is added to a list moves those after it, so they are changed first. */
function inOrder(edits: readonly Edit[]): Edit[] {
  const placeOf = (edit: Edit): number =>
    "insert" in edit ? Number(edit.insert.at(-1)) - 0.5 : ("set" in edit && Number(edit.set.at(-1))) || 0;
  return edits.toSorted((one, other) => placeOf(other) - placeOf(one));
}
