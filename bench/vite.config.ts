// The benchmark is bundled as the command is, since the rules run at another speed under a TypeScript loader.
import { defineConfig } from "vite";
import { engineChunk } from "../scripts/engine-chunk.ts";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [engineChunk()],
  build: {
    ssr: true,
    target: "node20",
    outDir: ".bench",
    emptyOutDir: false,
    rolldownOptions: {
      input: { main: "bench/main.ts", "forecast-worker": "src/node/forecast-worker.ts" },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
