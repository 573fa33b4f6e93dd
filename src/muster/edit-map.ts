// Painting and resizing the map of a battle file.
import { type Square, xOf, yOf } from "../field/shape.ts";
import { type BattleMap, TERRAIN_LETTERS, type Terrain } from "../field/terrain.ts";
import type { Edit } from "./edit.ts";
import { forcePath, postedForces } from "./edit-names.ts";
import type { Path } from "./faults.ts";
import type { BattleFile, StructureEntry } from "./keys.ts";
import { sizeOf } from "./map.ts";

/** The sides' structures in order, then the neutral ones. */
export function sitedStructures(file: BattleFile): { readonly path: Path; readonly entry: StructureEntry }[] {
  const under = (holder: Path, entries: readonly StructureEntry[] = []): ReturnType<typeof sitedStructures> =>
    entries.map((entry, index) => ({ path: [...holder, "structures", index], entry }));
  return [
    ...file.sides.flatMap((side, place) => under(["sides", place], side.structures)),
    ...under([], file.structures),
  ];
}

/** Blocks of ground lie over the rows, so they become part of them first. Their names stay, as labels. */
function drawn({ map: entry = {} }: BattleFile, map: BattleMap, rows: readonly string[]): Edit[] {
  const { terrain = [], labels = [], rows: old } = entry;
  const inPlace = Array.isArray(old) && old.length === rows.length && terrain.length === 0;
  if (inPlace) return rows.flatMap((row, y) => (row === map.rows[y] ? [] : { set: ["map", "rows", y], to: row }));
  return [
    { set: ["map", "rows"], to: rows },
    { set: ["map", "terrain"], to: undefined },
    { insert: ["map", "labels", labels.length], values: map.labels.slice(labels.length) },
  ];
}

/** `map` is what the file's map musters to. */
export function paintGround(file: BattleFile, map: BattleMap, squares: Iterable<Square>, kind: Terrain): Edit[] {
  const letters = map.rows.map((row) => [...row]);
  for (const at of squares) if (xOf(at) < map.width) letters[yOf(at)]?.splice(xOf(at), 1, TERRAIN_LETTERS[kind]);
  const rows = letters.map((row) => row.join(""));
  return rows.every((row, y) => row === map.rows[y]) ? [] : drawn(file, map, rows);
}

/** The ground grows or shrinks at the east and south. Labels and structures are brought in, and forces deployed anew. */
export function resizeMap(file: BattleFile, map: BattleMap, size: Pick<BattleMap, "width" | "height">): Edit[] {
  const { width, height } = size;
  const { open } = TERRAIN_LETTERS;
  const rows = Array.from({ length: height }, (_, y) => (map.rows[y] ?? "").slice(0, width).padEnd(width, open));
  const broughtIn = (path: Path, [x, y]: readonly [number, number], [w, h]: readonly [number, number]): Edit[] => [
    ...(w > width || h > height ? [{ set: [...path, "size"], to: [Math.min(w, width), Math.min(h, height)] }] : []),
    ...(x + w > width || y + h > height
      ? [{ set: [...path, "at"], to: [Math.max(0, Math.min(x, width - w)), Math.max(0, Math.min(y, height - h))] }]
      : []),
  ];
  return [
    { set: ["map", "width"], to: width },
    { set: ["map", "height"], to: height },
    ...(file.map?.rows || file.map?.terrain ? drawn(file, map, rows) : []),
    ...map.labels.flatMap(({ at }, index) => broughtIn(["map", "labels", index], at, [1, 1])),
    ...sitedStructures(file).flatMap(({ path, entry }) => (entry.at ? broughtIn(path, entry.at, sizeOf(entry)) : [])),
    ...postedForces(file).flatMap(({ post, entry: { at } }) =>
      at && (at[0] >= width || at[1] >= height) ? { set: [...forcePath(post), "at"], to: undefined } : [],
    ),
  ];
}
