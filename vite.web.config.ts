import { tmpdir } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { staticSite } from "./scripts/static-site.ts";
import { workedOut } from "./scripts/worked-out.ts";
import { Folder } from "./src/node/folder.ts";
import { gmApp } from "./src/server/app.ts";

/** Under `npm run dev`, Vite serves the pages and this serves the battles. */
const battles: Plugin = {
  name: "warmuster-battles",
  configureServer({ middlewares, config }) {
    const folder = new Folder(process.env.WARMUSTER_DIR ?? join(tmpdir(), "warmuster-dev"));
    const answer = getRequestListener(gmApp(folder).fetch);
    config.logger.info(`Battles are kept in ${folder.path}`);
    middlewares.use((request, response, next) =>
      request.url?.startsWith("/api/") ? answer(request, response) : next(),
    );
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  publicDir: "src/web/public",
  plugins: [react(), battles, workedOut("src/web/home/showcase.ts"), mode === "site" && staticSite()],
  server: { host: "127.0.0.1" },
  build: {
    outDir: mode === "site" ? "site" : "dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no fonts or scripts as data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    license: { fileName: "licences.txt" },
    // By this list, `serve --share` gives the network the players' files and no others.
    manifest: "chunks.json",
    rolldownOptions: { input: ["index.html", "players.html"] },
  },
}));
