import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** The command as it is shipped. The tests build it before they start. */
export const MAIN = resolve("dist/cli/main.js");

interface Surroundings {
  input?: string;
  cwd?: string;
  /** The whole environment, so that the developer's own cannot colour the output. */
  env?: Record<string, string>;
}

/** A call given as one text is split at its spaces. A seed that the command draws for itself is always the same. */
export function warmuster(call: string | string[], surroundings: Surroundings = {}): SpawnSyncReturns<string> {
  const words = typeof call === "string" ? call.split(" ") : call;
  return spawnSync(process.execPath, ["--random-seed=1", MAIN, ...words], {
    encoding: "utf8",
    env: {},
    ...surroundings,
  });
}
