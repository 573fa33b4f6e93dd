// Shares work out among threads. Node and the browser differ only in their fighters.
import { merged, type Tally } from "./tally.ts";
import type { Batch } from "./trials.ts";
import type { Stage, Work } from "./work.ts";

/** A thread. It is given one batch at a time, and answers within moments with as much of it as it has fought. */
export interface Fighter {
  knows(rules: string): boolean;
  fight(batch: Batch): Promise<Tally>;
}

export interface Progress<T> {
  /** From 0 to 1. */
  readonly share: number;
  /** The answer so far. It is worked out when asked for. */
  sofar(): T | null;
}

export interface Watching<T> {
  /** Stops the work, which then fails with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress<T>) => void) | undefined;
}

/** Trials of a stage's batch that nobody has taken. */
interface Lot {
  readonly index: number;
  readonly batch: Batch;
}

/** One piece of work on its way through its stages. */
class Job<T> {
  lots: Lot[] = [];
  /** The fighters' time that it has had, over its weight. */
  served = 0;
  over = false;
  readonly answer: Promise<T>;
  private readonly work: Work<T>;
  private readonly watching: Watching<T>;
  private readonly weight: number;
  private stage!: Stage<T>;
  private tallies: (Tally | undefined)[] = [];
  private total = 0;
  private fought = 0;
  private resolve!: (answer: T) => void;
  private reject!: (error: unknown) => void;

  constructor(work: Work<T>, watching: Watching<T>, weight: number) {
    this.work = work;
    this.weight = weight;
    this.watching = watching;
    const { signal } = watching;
    const abort = (): void => this.fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.answer = new Promise<T>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
      signal?.throwIfAborted();
      this.advance();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** A fair part of what is left for one of so many idle fighters. */
  take(idle: number): Lot {
    const fair = Math.ceil(this.lots.reduce((sum, { batch }) => sum + batch.count, 0) / idle);
    const lot = this.lots.shift() as Lot;
    this.putBack(lot, fair);
    return { ...lot, batch: { ...lot.batch, count: Math.min(fair, lot.batch.count) } };
  }

  receive(lot: Lot, tally: Tally, time: number): void {
    if (this.over) return;
    this.served += time / this.weight;
    this.putBack(lot, tally.trials);
    this.tallies = this.tallies.with(lot.index, merged(this.tallies[lot.index], tally));
    this.fought += tally.trials;
    const { stage, tallies } = this;
    const [start, end] = stage.span;
    const share = start + ((end - start) * this.fought) / this.total;
    this.watching.onProgress?.({ share, sofar: () => stage.sofar(tallies) });
    if (this.fought === this.total && !this.over) this.advance();
  }

  fail(error: unknown): void {
    this.over = true;
    this.lots = [];
    this.reject(error);
  }

  private putBack({ index, batch }: Lot, taken: number): void {
    if (taken < batch.count)
      this.lots.unshift({ index, batch: { ...batch, from: batch.from + taken, count: batch.count - taken } });
  }

  private advance(): void {
    const step = this.work.next(this.tallies as Tally[]);
    if (step.done) {
      this.over = true;
      this.resolve(step.value);
      return;
    }
    this.stage = step.value;
    this.lots = step.value.batches.map((batch, index) => ({ index, batch }));
    this.tallies = this.lots.map(() => undefined);
    this.total = this.lots.reduce((sum, { batch }) => sum + batch.count, 0);
    this.fought = 0;
    if (this.total === 0) this.advance();
  }
}

/** Fighters and the work that they share. More may join at any time, and the answer is the same whoever fights. */
export class Crew {
  private idle: Fighter[] = [];
  private jobs: Job<unknown>[] = [];
  private readonly now: () => number;

  constructor(now: () => number) {
    this.now = now;
  }

  join(fighter: Fighter): void {
    this.idle.push(fighter);
    this.handOut();
  }

  /** Work shares the fighters' time in proportion to its `weight`. */
  run<T>(work: Work<T>, watching: Watching<T> = {}, weight = 1): Promise<T> {
    const job = new Job(work, watching, weight);
    this.jobs.push(job as Job<unknown>);
    this.handOut();
    return job.answer;
  }

  /** The work that has had least goes first, so a quick question never waits behind a long one. */
  private handOut(): void {
    this.jobs = this.jobs.filter(({ over }) => !over);
    for (const fighter of [...this.idle]) {
      const [job] = this.jobs
        .filter(({ lots: [lot] }) => lot !== undefined && fighter.knows(lot.batch.state.setup.rules))
        .sort((a, b) => a.served - b.served);
      if (job === undefined) continue;
      const lot = job.take(this.idle.length);
      this.idle = this.idle.filter((other) => other !== fighter);
      const start = this.now();
      fighter
        .fight(lot.batch)
        .then((tally) => job.receive(lot, tally, this.now() - start))
        .catch((error) => job.fail(error))
        .finally(() => this.join(fighter));
    }
  }
}
