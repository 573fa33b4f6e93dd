import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Folder } from "../../node/folder.ts";
import { InputError } from "../../problems/problem.ts";
import { gmApp } from "../../server/app.ts";
import { LOOPBACK, listenOnFirstFree } from "../../server/listen.ts";
import { builtPages } from "../../server/pages.ts";
import { sharedUrls } from "../../server/share.ts";
import { pathError } from "../files.ts";
import type { Common } from "../program.ts";
import { type ShareOptions, shareLines, startSharing } from "../sharing.ts";
import { paint, print, printJson, safe, warn } from "../terminal.ts";

export interface ServeOptions extends Common, ShareOptions {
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

export async function serve(options: ServeOptions): Promise<void> {
  const { port, dir, open, json } = options;
  const folder = folderAt(dir ?? join(homedir(), "Warmuster"));
  const pages = builtPages();
  const built = existsSync(join(pages, "index.html"));
  if (options.share !== undefined && !built) throw new InputError(UNBUILT);
  const shared = await startSharing(options, folder.path, pages);
  const app = built
    ? gmApp(folder, pages, shared?.share)
    : gmApp(folder).get("/", (context) => context.text(UNBUILT, 503));
  const server = await listenOnFirstFree(app, port === undefined ? USUAL_PORTS : [port], "--port").catch(
    async (error) => {
      await shared?.close();
      throw error;
    },
  );
  // Handled, a signal waits for the write in hand.
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => void Promise.all([server.close(), shared?.close()]));
  const url = `http://${LOOPBACK}:${server.port}/`;
  const share = shared && sharedUrls(shared.share);
  if (json) return printJson({ url, port: server.port, dir: folder.path, share });
  print([`Warmuster is at ${paint.bold(url)}`, `Your battles are kept in ${safe(folder.path)}`, "Ctrl+C stops it."]);
  if (share !== null) print(shareLines(share));
  if (!built) return warn(UNBUILT);
  if (!open || !process.stdout.isTTY) return;
  const { default: openInBrowser } = await import("open");
  await openInBrowser(url).catch(() => warn("No browser could be started. Open that address yourself."));
}
