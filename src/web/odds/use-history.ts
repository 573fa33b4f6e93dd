// How the odds moved. It follows from the journal, so nothing is saved: whatever was not seen live is fought again.
import { useMemo } from "react";
import { type Forecast, Reporter } from "../../forecast/report.ts";
import { merged, type Tally, winsOf } from "../../forecast/tally.ts";
import type { Work } from "../../forecast/work.ts";
import type { Game } from "../../play/game.ts";
import { SEED, useWork, type Working } from "./use-work.ts";

/** Each team's chance after so many steps. */
export interface Moment {
  readonly step: number;
  readonly wins: readonly number[];
}

/** By step, or by first state. An undone step is no longer asked for, and a redone one is the same object. */
const seen = new WeakMap<object, readonly number[]>();

const MOST_MOMENTS = 40;
const GLANCE = 8;
const TRIALS = 1_500;
const TURNS = 200_000;

/** The steps that the chart needs, coarsest first. The stride doubles as the battle grows, so few are ever wasted. */
function wanted(steps: number): number[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(steps / MOST_MOMENTS)));
  const coarseness = (step: number): number => (step === 0 ? steps : step & -step);
  return Array.from({ length: Math.ceil(steps / stride) }, (_, index) => index * stride).sort(
    (a, b) => coarseness(b) - coarseness(a),
  );
}

function keysOf({ first, steps }: Game): object[] {
  return [first, ...steps];
}

/** Its answer is only a count of the moments that it has filled in. */
function* fillingIn(game: Game): Work<number> {
  const keys = keysOf(game);
  const missing = wanted(game.steps.length).filter((step) => !seen.has(keys[step] as object));
  const states = missing.length === 0 ? [] : [game.first, ...Array.from(game.history(), ({ state }) => state)];
  for (const [done, step] of missing.entries()) {
    const state = states[step] ?? game.first;
    const stage = { span: [done / missing.length, done / missing.length], sofar: () => done } as const;
    const [glance] = (yield { ...stage, batches: [{ state, seed: SEED, from: 0, count: GLANCE }] }) as [Tally];
    const count = Math.min(TRIALS, new Reporter(state).affords(glance, TURNS));
    const [rest] = (yield { ...stage, batches: [{ state, seed: SEED, from: GLANCE, count }] }) as [Tally];
    const tally = merged(glance, rest);
    seen.set(
      keys[step] as object,
      state.setup.teams.map((_, team) => winsOf(tally, team) / tally.trials),
    );
  }
  return missing.length;
}

const DELAY_MS = 500;

/** The known moments of a game, the present last. `live` is its odds now. */
export function useHistory(game: Game | null, live: Working<Forecast>): Moment[] {
  const state = game?.state;
  const ask = useMemo(() => (game && state ? () => fillingIn(game) : null), [game, state]);
  useWork(ask, { delay: DELAY_MS });
  if (game === null) return [];
  const keys = keysOf(game);
  const present = keys.at(-1) as object;
  const now = live.stale ? undefined : live.value?.teams.map(({ win }) => win);
  // A first glimpse is drawn while it is the present, but is not kept: that moment is fought again instead.
  if (now !== undefined && (live.done || (live.value?.trials ?? 0) >= TRIALS)) seen.set(present, now);
  return keys.flatMap((key, step) => {
    const wins = (key === present ? now : undefined) ?? seen.get(key);
    return wins === undefined ? [] : [{ step, wins }];
  });
}
