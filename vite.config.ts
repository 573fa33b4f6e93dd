// Builds the library (`--mode lib`) and the command (`--mode cli`). The web app has its own configuration.
import { defineConfig } from "vite";
import { engineChunk } from "./scripts/engine-chunk.ts";

export default defineConfig(({ mode }) => {
  const entries =
    mode === "cli"
      ? { main: "src/cli/main.ts" }
      : { index: "src/index.ts", kit: "src/kit.ts", node: "src/node/index.ts" };
  return {
    logLevel: "warn",
    publicDir: false,
    plugins: [engineChunk()],
    // The command is bundled so that it starts quickly, all but a package that loads files of its own.
    ssr: mode === "cli" ? { noExternal: true, external: ["open"] } : {},
    build: {
      ssr: true,
      target: "node20",
      outDir: `dist/${mode}`,
      rolldownOptions: {
        input: { ...entries, "forecast-worker": "src/node/forecast-worker.ts" },
        // Flat, so that every module is as deep in the package as its source, and has the worker beside it.
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
});
