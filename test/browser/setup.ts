import { build } from "vite";
import buildCommand from "../setup.ts";

export default async function setup(): Promise<void> {
  const outDir = process.env.WARMUSTER_APP;
  if (!outDir) return;
  buildCommand();
  await build({ configFile: "vite.web.config.ts", logLevel: "error", build: { outDir } });
}
