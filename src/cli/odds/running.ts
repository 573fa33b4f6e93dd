import type { Work } from "../../forecast/work.ts";
import { onThreads } from "../../node/forecast.ts";
import type { Common } from "../program.ts";
import { paint, progress } from "../terminal.ts";

export interface SamplingOptions extends Common {
  readonly trials?: number;
  readonly seed?: number;
  readonly threads?: number;
}

/** Does work on every core under a progress bar, and times it. */
export async function timed<T>(
  label: string,
  work: Work<T>,
  { threads }: SamplingOptions,
): Promise<{ readonly answer: T; readonly seconds: number }> {
  const bar = progress(label);
  const start = performance.now();
  try {
    const answer = await onThreads(work, { threads, onProgress: ({ share }) => bar.show(share) });
    return { answer, seconds: (performance.now() - start) / 1000 };
  } finally {
    bar.end();
  }
}

export function seedLines(seed: number, seconds: number): string[] {
  return ["", paint.dim(`Seed ${seed}, ${seconds.toFixed(2)} s. Add --seed ${seed} to get these very figures again.`)];
}

export function section(title: string): string[] {
  return ["", paint.bold(paint.underline(title))];
}

const EIGHTHS = " ▏▎▍▌▋▊▉";

/** A bar that is so many columns wide when full. */
export function bar(share: number, columns: number): string {
  const eighths = Math.round(8 * columns * Math.min(1, share));
  return `${"█".repeat(eighths >> 3)}${EIGHTHS[eighths & 7]}`.trimEnd();
}
