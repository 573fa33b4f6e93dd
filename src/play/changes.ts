type Key = string | number;

/** One field of a state, before and after a step. A side that is left out did not exist. */
export interface Change {
  readonly path: readonly Key[];
  readonly before?: unknown;
  readonly after?: unknown;
}

function isObject(value: unknown): value is Readonly<Record<Key, unknown>> {
  return typeof value === "object" && value !== null;
}

function sameItems(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/** The fields in which two plain values differ. A list of numbers or words counts as one field. */
export function changesBetween(before: unknown, after: unknown): Change[] {
  const changes: Change[] = [];
  const path: Key[] = [];
  const compare = (old: unknown, now: unknown): void => {
    if (!isObject(old) || !isObject(now) || Array.isArray(old) !== Array.isArray(now)) {
      changes.push({
        path: [...path],
        ...(old !== undefined && { before: old }),
        ...(now !== undefined && { after: now }),
      });
    } else if (!Array.isArray(old) || !Array.isArray(now)) {
      const [keys, fresh] = [Object.keys(old), Object.keys(now)];
      if (sameItems(keys, fresh)) {
        // Every force is compared at every step, and going by place is several times as fast as going by key.
        const [olds, nows] = [Object.values(old), Object.values(now)];
        for (let at = 0; at < keys.length; at++) descend(keys[at] as string, olds[at], nows[at]);
      } else for (const key of new Set([...keys, ...fresh])) descend(key, old[key], now[key]);
    } else if (isObject(old[0]) && isObject(now[0])) {
      for (let index = 0; index < Math.max(old.length, now.length); index++) descend(index, old[index], now[index]);
    } else if (!sameItems(old, now)) {
      changes.push({ path: [...path], before: old, after: now });
    }
  };
  const descend = (key: Key, old: unknown, now: unknown): void => {
    if (old === now) return;
    path.push(key);
    compare(old, now);
    path.pop();
  };
  if (before !== after) compare(before, after);
  return changes;
}

/** A value with changes made, or unmade. Whatever they do not touch is shared with the original. */
export function applyChanges<T>(value: T, changes: readonly Change[], to: "after" | "before"): T {
  const fresh = new Set<unknown>();
  const put = (holder: unknown, change: Change, depth: number): unknown => {
    const key = change.path[depth];
    if (key === undefined) return change[to];
    if (!isObject(holder) || key === "__proto__") throw new Error(`There is no ${change.path.join(".")} to change.`);
    const copy = (fresh.has(holder) ? holder : Array.isArray(holder) ? [...holder] : { ...holder }) as Record<
      Key,
      unknown
    >;
    fresh.add(copy);
    const inner = put(copy[key], change, depth + 1);
    if (inner !== undefined) copy[key] = inner;
    else if (Array.isArray(copy)) copy.length = Math.min(copy.length, Number(key));
    else delete copy[key];
    return copy;
  };
  return changes.reduce<unknown>((now, change) => put(now, change, 0), value) as T;
}
