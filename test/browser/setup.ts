import { build } from "vite";
import { LAUNCH, NO_BROWSER } from "./chromium.ts";

export default async function setup(): Promise<void> {
  const outDir = process.env.WARMUSTER_APP;
  if (LAUNCH.executablePath === undefined) {
    if (process.env.CI) throw new Error(NO_BROWSER);
    console.warn(`${NO_BROWSER} They are skipped.`);
  } else if (outDir) await build({ configFile: "vite.web.config.ts", logLevel: "error", build: { outDir } });
}
