import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import type { Folder } from "../node/folder.ts";
import { fileRoutes } from "./files.ts";
import { gmOnly, safeHeaders } from "./guard.ts";

/** This module is two folders deep in the source and in the bundle alike. */
export const BUILT_PAGES = join(fileURLToPath(import.meta.url), "../../../dist/web");

/** Everything that the GM's browser may ask for: the folder, and the built app if `pages` names its place. */
export function gmApp(folder: Folder, pages?: string): Hono {
  const app = new Hono().use(safeHeaders, gmOnly).route("/api/files", fileRoutes(folder));
  if (pages === undefined) return app;
  return app.get(
    "*",
    (context, next) => {
      // The name of an asset changes with its contents.
      context.header("Cache-Control", context.req.path.startsWith("/assets/") ? "max-age=31536000" : "no-cache");
      return next();
    },
    serveStatic({ root: pages }),
  );
}
