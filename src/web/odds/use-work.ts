import { useLayoutEffect, useState } from "react";
import type { Progress } from "../../forecast/crew.ts";
import type { Work } from "../../forecast/work.ts";
import { pool } from "./pool.ts";

/** One seed for all of the page's odds, so that the same battle always shows the same figures. */
export const SEED = 1;

export interface Working<T> {
  /** The answer so far. Until there is one it is the last question's, so that nothing on the page jumps. */
  readonly value: T | null;
  readonly stale: boolean;
  readonly done: boolean;
  readonly share: number;
  readonly problem: string | null;
}

export interface Pace<T> {
  /** Milliseconds before it starts, for a question that may change again at the next key. */
  readonly delay?: number;
  /** Milliseconds after which it settles for the answer so far. */
  readonly patience?: number;
  /** Its share of the workers' time, beside other questions. */
  readonly weight?: number;
  /** Whether an early answer is worth showing at once. */
  readonly worthy?: (value: T) => boolean;
}

/** For a question that gives the odds themselves a head start. */
export const SECONDARY = { delay: 500, patience: 120_000 } as const;

/** Redraws come ever more rarely: the figures settle, and each takes a core from the workers. */
const FIRST_REDRAW_MS = 200;
const LAST_REDRAW_MS = 1_000;

/** Has the workers do some work, and drops it when `ask` changes: memoise it. Null asks nothing. */
export function useWork<T>(ask: (() => Work<T>) | null, pace: Pace<T> = {}): Working<T> {
  const { delay = 0, patience = Infinity, weight = 1, worthy } = pace;
  const [known, setKnown] = useState<(Omit<Working<T>, "stale"> & { readonly of: unknown }) | null>(null);
  // Before the paint, so that the workers are at it while the page draws the order.
  useLayoutEffect(() => {
    if (ask === null) return;
    const stop = new AbortController();
    const start = performance.now() + delay;
    let shown = start;
    let awaited = worthy;
    const onProgress = ({ share, sofar }: Progress<T>): void => {
      const now = performance.now();
      const due = now - shown >= Math.min(LAST_REDRAW_MS, Math.max(FIRST_REDRAW_MS, shown - start));
      const value = due || awaited ? sofar() : null;
      const ripe = value !== null && awaited?.(value) === true;
      if (!due && !ripe) return;
      if (ripe) awaited = undefined;
      shown = now;
      const done = value !== null && now - start > patience;
      setKnown((last) => (value === null && last?.value ? last : { of: ask, value, done, share, problem: null }));
      if (done) stop.abort();
    };
    const begin = async (): Promise<void> => {
      try {
        const value = await (await pool()).run(ask(), { signal: stop.signal, onProgress }, weight);
        if (!stop.signal.aborted) setKnown({ of: ask, value, done: true, share: 1, problem: null });
      } catch (error) {
        const problem = error instanceof Error ? error.message : String(error);
        if (!stop.signal.aborted) setKnown({ of: ask, value: null, done: true, share: 1, problem });
      }
    };
    const timer = delay > 0 ? setTimeout(begin, delay) : void begin();
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [ask, delay, patience, weight, worthy]);
  return known?.of === ask && known !== null
    ? { ...known, stale: false }
    : { value: known?.value ?? null, stale: true, done: false, share: 0, problem: null };
}
