import { type BattleMap, TERRAIN_LETTERS, terrainOfLetter } from "../field/terrain.ts";
import { LIMITS } from "../problems/limits.ts";
import { counted } from "../problems/words.ts";
import type { Faults, Path } from "./faults.ts";
import { LEGEND, type MapEntry, type StructureEntry } from "./keys.ts";

type Extent = Pick<BattleMap, "width" | "height">;

export function sizeOf({ size = 1 }: Pick<StructureEntry, "size">): readonly [number, number] {
  return typeof size === "number" ? [size, size] : size;
}

/** Why something of this size is not on the map at this place, or null. */
export function offMap(
  name: string,
  [x, y]: readonly [number, number],
  [w, h]: readonly [number, number],
  { width, height }: Extent,
): string | null {
  if (x + w <= width && y + h <= height) return null;
  const what = w * h > 1 ? `${name}, ${w} by ${h} squares at [${x}, ${y}], runs` : `${name} at [${x}, ${y}] is`;
  return `${what} off the map, whose last square is [${width - 1}, ${height - 1}].`;
}

function drawnRows({ rows = [] }: MapEntry): string[] {
  const lines = typeof rows === "string" ? rows.split("\n") : rows;
  return lines.map((line) => line.replace(/\s/g, "").replaceAll("…", "...").toUpperCase()).filter(Boolean);
}

function checkRows(rows: readonly string[], { width, height }: Extent, faults: Faults): void {
  const path: Path = ["map", "rows"];
  if (rows.length !== height) faults.add(path, `The map is ${height} high, but has ${counted(rows.length, "row")}.`);
  if (rows.every((row) => row.length !== width)) {
    faults.add(path, `The map is ${width} wide, but its rows have ${counted(rows[0]?.length ?? 0, "square")}.`);
    return;
  }
  for (const [y, row] of rows.entries()) {
    const stray = [...row.slice(0, width)].find((letter) => terrainOfLetter(letter) === undefined);
    if (stray) faults.add([...path, y], `Row ${y} of the map has "${stray}". The letters are ${LEGEND}.`);
    else if (row.length !== width)
      faults.add(
        [...path, y],
        `Row ${y} of the map has ${counted(row.length, "square")}, but the map is ${width} wide.`,
      );
  }
}

/** The ground that a file describes; null if it has no size. */
export function mapOf(entry: MapEntry, faults: Faults): BattleMap | null {
  const drawn = drawnRows(entry);
  // The middle length, so that one row of the wrong length is the one that is blamed.
  const usual = drawn.map(({ length }) => length).sort((a, b) => a - b)[drawn.length >> 1];
  const { width = usual ?? 0, height = drawn.length } = entry;
  if (Math.min(width, height) === 0 || Math.max(width, height) > LIMITS.mapSquares) {
    const most = `A map is at most ${LIMITS.mapSquares} squares each way.`;
    if (!faults.touches(["map"]))
      faults.add(["map"], width * height > 0 ? most : "A map needs a width and a height, or rows.");
    return null;
  }
  if (drawn.length > 0) checkRows(drawn.slice(0, LIMITS.mapSquares + 1), { width, height }, faults);

  const rows = Array.from({ length: height }, (_, y) => drawn[y] ?? TERRAIN_LETTERS.open.repeat(width));
  const labels = [...(entry.labels ?? [])];
  for (const [index, { name, at }] of labels.entries()) {
    const fault = offMap(name, at, [1, 1], { width, height });
    if (fault) faults.add(["map", "labels", index, "at"], fault);
  }
  for (const [index, patch] of (entry.terrain ?? []).entries()) {
    const fault = offMap(patch.name ?? `The ${patch.kind}`, patch.at, [1, 1], { width, height });
    if (fault) {
      faults.add(["map", "terrain", index, "at"], fault);
      continue;
    }
    const [x, top] = patch.at;
    const [wide, high] = sizeOf(patch);
    const [w, h] = [Math.min(wide, width - x), Math.min(high, height - top)];
    for (let y = top; y < top + h; y++) {
      const row = rows[y] as string;
      rows[y] = row.slice(0, x) + TERRAIN_LETTERS[patch.kind].repeat(w) + row.slice(x + w);
    }
    if (patch.name) labels.push({ name: patch.name, at: [x + (w >> 1), top + (h >> 1)] });
  }
  return { width, height, rows, labels, picture: entry.picture ?? null };
}
