// Builds the library (`--mode lib`) and the command (`--mode cli`). The web app has its own configuration.
import { existsSync } from "node:fs";
import { defineConfig } from "vite";

const WORKER = "src/node/forecast-worker.ts";

export default defineConfig(({ mode }) => {
  const entries =
    mode === "cli"
      ? { main: "src/cli/main.ts" }
      : { index: "src/index.ts", kit: "src/kit.ts", node: "src/node/index.ts" };
  return {
    logLevel: "warn",
    publicDir: false,
    // The command is bundled so that it starts quickly, all but the packages that load files of their own.
    ssr: mode === "cli" ? { noExternal: true, external: ["tinypool", "open"] } : {},
    build: {
      ssr: true,
      target: "node20",
      outDir: `dist/${mode}`,
      rolldownOptions: {
        input: { ...entries, ...(existsSync(WORKER) && { "forecast-worker": WORKER }) },
        // Flat, so that every module is as deep in the package as its source, and has the worker beside it.
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
});
