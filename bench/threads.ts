import { isDeepStrictEqual } from "node:util";
import { type Forecast, forecast as onOneThread } from "../src/index.ts";
import { forecast } from "../src/node/index.ts";
import { about, atLeast, atMost, exampleBattle, type Row, speedOf, wallSeconds } from "./measure.ts";

/** What one thread takes over a long forecast. */
const SECONDS = 10;

export async function threads(): Promise<Row[]> {
  const state = exampleBattle("rematch");
  const trials = Math.round(SECONDS * speedOf(state).battles);
  const answers: Forecast[] = [];
  const timed = (threads: number): Promise<number> =>
    wallSeconds(async () => answers.push(await forecast(state, { trials, threads })));
  const [one, two] = [await timed(1), await timed(2)];
  const same = isDeepStrictEqual(answers[0], answers[1]);
  return [
    atLeast(`Two threads against one, on ${about(trials)} rematches`, one / two, 1.7),
    { what: "Their answers", figure: same ? "the same" : "different", target: "the same", met: same },
  ];
}

export function memory(): Row[] {
  const state = exampleBattle("reference-duel");
  const peakAfter = (trials: number): number => {
    onOneThread(state, { trials });
    return process.resourceUsage().maxRSS;
  };
  const short = peakAfter(1e6);
  return [atMost("Peak memory, 10,000,000 duels against 1,000,000", peakAfter(1e7) / short, 1.1, "×")];
}
