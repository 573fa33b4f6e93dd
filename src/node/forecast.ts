import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { BattleState } from "../battle/battle.ts";
import { wholeRefusal } from "../battle/dials.ts";
import { Crew, type Fighter, type Watching } from "../forecast/crew.ts";
import { type ForecastOptions, forecasting } from "../forecast/forecast.ts";
import { fighterAt } from "../forecast/remote.ts";
import type { Forecast } from "../forecast/report.ts";
import { Arena } from "../forecast/trials.ts";
import type { Work } from "../forecast/work.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";

export interface Threading<T> extends Watching<T> {
  /** This one included; one a core unless stated. */
  readonly threads?: number | undefined;
}

/** Short, since the workers wait for this thread to hand them more. */
const STINT_MS = 2;

/** One more worker starts each time that the work has gone on so long, so short work never pays for one. */
const HIRE_MS = 25;

function thisThread(): Fighter {
  const arena = new Arena();
  return {
    knows: () => true,
    fight: async (batch) => {
      await setImmediate();
      const until = performance.now() + STINT_MS;
      return arena.fight(batch, () => performance.now() >= until);
    },
  };
}

function startWorker(): Worker {
  const here = import.meta.url;
  // The program's own flags, such as --eval or --input-type, are no business of the worker's.
  if (!here.endsWith(".ts")) return new Worker(new URL("forecast-worker.js", here), { execArgv: [] });
  const source = `import("tsx/esm/api").then((tsx) => tsx.tsImport("./forecast-worker.ts", ${JSON.stringify(here)}))`;
  return new Worker(source, { eval: true, execArgv: [] });
}

/** Does any work of the library's, such as `balancing(…)`, on several threads. The answer is that of one thread. */
export async function onThreads<T>(work: Work<T>, options: Threading<T> = {}): Promise<T> {
  const { threads = Math.min(availableParallelism(), LIMITS.threads) } = options;
  const refusal = wholeRefusal("The threads", threads, 1, LIMITS.threads);
  if (refusal !== null) throw new InputError(refusal);
  const crew = new Crew(() => performance.now());
  const workers: Worker[] = [];
  const hiring = setInterval(() => {
    if (workers.length + 1 >= threads) return;
    const worker = startWorker();
    workers.push(worker);
    fighterAt(
      (dispatch) => worker.postMessage(dispatch),
      async () => (await once(worker, "message"))[0],
    ).then(
      (fighter) => crew.join(fighter),
      // Where no worker can start, this thread gets the same answer alone.
      (error) => {
        clearInterval(hiring);
        process.emitWarning(`A forecast's worker could not start: ${error}`);
      },
    );
  }, HIRE_MS);
  crew.join(thisThread());
  try {
    return await crew.run(work, options);
  } finally {
    clearInterval(hiring);
    for (const worker of workers) void worker.terminate();
  }
}

/** The library's `forecast`, on every core. */
export function forecast(state: BattleState, options: ForecastOptions & Threading<Forecast> = {}): Promise<Forecast> {
  return onThreads(forecasting(state, options), options);
}
