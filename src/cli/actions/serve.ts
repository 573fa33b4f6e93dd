import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Hono } from "hono";
import { Folder } from "../../node/folder.ts";
import { InputError } from "../../problems/problem.ts";
import { BUILT_PAGES, gmApp } from "../../server/app.ts";
import { type Listening, LOOPBACK, listen } from "../../server/listen.ts";
import { pathError } from "../files.ts";
import type { Common } from "../program.ts";
import { paint, print, printJson, safe, warn } from "../terminal.ts";

export interface ServeOptions extends Common {
  readonly port?: number;
  readonly dir?: string;
  readonly open: boolean;
}

const UNBUILT = "The app has not been built. Run npm run build, and start the server again.";
const USUAL_PORTS = [7420, 7421, 7422, 7423, 0];

function folderAt(path: string): Folder {
  try {
    return new Folder(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST")
      throw new InputError([{ file: path, cause: "This is a file, not a folder." }]);
    throw pathError(error, path);
  }
}

async function listenOnFirstFree(app: Hono, ports: readonly number[]): Promise<Listening> {
  for (const port of ports) {
    try {
      return await listen(app, port);
    } catch (error) {
      if (!["EADDRINUSE", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  throw new InputError(`Port ${ports[0]} is in use or reserved. Choose another with --port.`);
}

export async function serve({ port, dir, open, json }: ServeOptions): Promise<void> {
  const folder = folderAt(dir ?? join(homedir(), "Warmuster"));
  const pages = process.env.WARMUSTER_APP ?? BUILT_PAGES;
  const built = existsSync(join(pages, "index.html"));
  const app = built ? gmApp(folder, pages) : gmApp(folder).get("/", (context) => context.text(UNBUILT, 503));
  const server = await listenOnFirstFree(app, port === undefined ? USUAL_PORTS : [port]);
  // Handled, a signal waits for the write in hand.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  const url = `http://${LOOPBACK}:${server.port}/`;
  if (json) return printJson({ url, port: server.port, dir: folder.path });
  print([`Warmuster is at ${paint.bold(url)}`, `Your battles are kept in ${safe(folder.path)}`, "Ctrl+C stops it."]);
  if (!built) return warn(UNBUILT);
  if (!open || !process.stdout.isTTY) return;
  const { default: openInBrowser } = await import("open");
  await openInBrowser(url).catch(() => warn("No browser could be started. Open that address yourself."));
}
