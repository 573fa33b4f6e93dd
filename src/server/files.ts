import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Folder } from "../node/folder.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { numeral } from "../problems/words.ts";
import { Conflict, isSaveName } from "../saves/shelf.ts";

const DISK_FAULTS: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk is full.",
  EACCES: "Warmuster is not allowed to use that file or its folder.",
  EPERM: "Warmuster is not allowed to use that file or its folder.",
  EROFS: "The folder is read-only.",
  ENOENT: "The folder is no longer there.",
};

/** The folder as a Shelf over HTTP. */
export function fileRoutes(folder: Folder): Hono<{ Variables: { name: string } }> {
  return new Hono<{ Variables: { name: string } }>()
    .use((context, next) => {
      const name = context.req.query("name") ?? "";
      const maxSize = isSaveName(name) ? LIMITS.saveBytes : LIMITS.fileBytes;
      const error = `The file can be at most ${numeral(maxSize)} bytes.`;
      context.set("name", name);
      context.header("Cache-Control", "no-store");
      return bodyLimit({ maxSize, onError: () => context.json({ error }, 413) })(context, next);
    })
    .get("/place", (context) => context.json(folder.path))
    .get("/list", async (context) => context.json(await folder.list()))
    .get("/read", async (context) => context.json(await folder.read(context.var.name)))
    .post("/write", async (context) => {
      const text = await context.req.text();
      return context.json(await folder.write(context.var.name, text, context.req.query("revision") || null));
    })
    .post("/append", async (context) => {
      const text = await context.req.text();
      return context.json(await folder.append(context.var.name, text, context.req.query("revision") ?? ""));
    })
    .post("/move", async (context) => {
      await folder.move(context.var.name, context.req.query("to") ?? "");
      return context.json(null);
    })
    .post("/purge", async (context) => {
      await folder.purge(context.var.name);
      return context.json(null);
    })
    .onError((error: NodeJS.ErrnoException, context) => {
      const status = error instanceof Conflict ? 409 : error instanceof InputError ? 400 : 500;
      return context.json({ error: DISK_FAULTS[error.code ?? ""] ?? error.message }, status);
    });
}
