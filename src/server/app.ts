import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import type { Folder } from "../node/folder.ts";
import { fileRoutes } from "./files.ts";
import { gmOnly, safeHeaders } from "./guard.ts";
import { type Share, shareRoutes } from "./share.ts";

/** Everything that the GM's browser may ask for: the folder, the sharing, and the built app if `pages` names its place. */
export function gmApp(folder: Folder, pages?: string, share?: Share): Hono {
  const app = new Hono()
    .use(safeHeaders, gmOnly)
    .route("/api/files", fileRoutes(folder))
    .route("/api/share", shareRoutes(share));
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
