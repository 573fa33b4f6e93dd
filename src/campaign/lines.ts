// Lines of troops: counted, shared out and joined.
import { apportion } from "../battle/mustering.ts";
import { type Line, without } from "./state.ts";

export function countsOf(lines: readonly Line[]): number[] {
  return lines.map(({ count }) => count);
}

/** The same lines with other counts; empty ones are dropped. */
export function withCounts(lines: readonly Line[], counts: readonly number[]): Line[] {
  return lines.map((line, place) => ({ ...line, count: counts[place] ?? 0 })).filter(({ count }) => count > 0);
}

/** So many soldiers, all of one line or else a fair mix. */
export function shareOf(lines: readonly Line[], count: number, line?: number): number[] {
  return line === undefined ? apportion(countsOf(lines), count) : lines.map((_, place) => (place === line ? count : 0));
}

export function less(counts: readonly number[], taken: readonly number[]): number[] {
  return counts.map((count, place) => count - (taken[place] ?? 0));
}

/** Like soldiers make one line. */
export function joined(...lists: (readonly Line[])[]): Line[] {
  const lines = new Map<string, Line>();
  for (const line of lists.flat()) {
    const kind = JSON.stringify(Object.entries(without(line, "count")).sort(([a], [b]) => (a < b ? -1 : 1)));
    lines.set(kind, { ...line, count: line.count + (lines.get(kind)?.count ?? 0) });
  }
  return [...lines.values()];
}
