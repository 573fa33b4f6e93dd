import { build } from "vite";

export default async function setup(): Promise<void> {
  const outDir = process.env.WARMUSTER_APP;
  if (outDir) await build({ configFile: "vite.web.config.ts", logLevel: "error", build: { outDir } });
}
