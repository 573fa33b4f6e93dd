// A question about the odds is written once, as work that asks for battles and does not care who fights them.

import { wholeRefusal } from "../battle/dials.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import type { Tally } from "./tally.ts";
import { Arena, type Batch } from "./trials.ts";

export interface Stage<T> {
  readonly batches: readonly Batch[];
  /** The share of the whole work that is done as it begins, and as it ends. */
  readonly span: readonly [number, number];
  /** The answer so far, from what has been fought of each batch; null if there is none yet. */
  sofar(tallies: readonly (Tally | undefined)[]): T | null;
}

/** It yields stages, is given a tally for each of their batches, and returns its answer. */
export type Work<T, Interim = T> = Generator<Stage<Interim>, T, Tally[]>;

/** Does the work on this thread, at one go. */
export function workOut<T>(work: Work<T, unknown>): T {
  const arena = new Arena();
  let step = work.next();
  while (!step.done) step = work.next(step.value.batches.map((batch) => arena.fight(batch)));
  return step.value;
}

/** Work as a part of a larger one, of which it takes up the `span`. */
export function* within<T, U>(
  work: Work<T>,
  [start, end]: readonly [number, number],
  whole: (part: T | null) => U | null,
): Work<T, U> {
  const placed = (share: number): number => start + share * (end - start);
  let step = work.next();
  while (!step.done) {
    const { batches, span, sofar } = step.value;
    step = work.next(
      yield { batches, span: [placed(span[0]), placed(span[1])], sofar: (tallies) => whole(sofar(tallies)) },
    );
  }
  return step.value;
}

export interface Sampling {
  readonly trials?: number | undefined;
  /** The same seed gives the same answer, on any number of threads; 0 unless stated. */
  readonly seed?: number | undefined;
}

export function checkSampling({ trials = 1, seed = 0 }: Sampling): void {
  const refusal =
    wholeRefusal("The trials", trials, 1, LIMITS.trials) ?? wholeRefusal("The seed", seed, 0, 2 ** 32 - 1);
  if (refusal !== null) throw new InputError(refusal);
}
