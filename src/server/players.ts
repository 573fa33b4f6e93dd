// The listener that the network can reach. It has the players' page and its stream, and no way to the GM's folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import { getMimeType } from "hono/utils/mime";
import { newsBetween, PULSE_MS } from "../play/players/news.ts";
import type { PlayersView } from "../play/players/view.ts";
import { LIMITS } from "../problems/limits.ts";
import { safeHeaders } from "./guard.ts";
import type { Pass } from "./pass.ts";
import type { Screens } from "./screens.ts";

const PAGE = "players.html";
const NOT_HERE = "There is nothing at this address. Ask your GM for the players' screen.";

type Chunk = { file: string } & Partial<Record<"imports" | "css" | "assets", string[]>>;

/** The players' page and the files that it loads, by the build's own list. */
function playersFiles(pages: string): Map<string, Buffer> {
  const chunks: Record<string, Chunk> = JSON.parse(readFileSync(join(pages, "chunks.json"), "utf8"));
  const names = new Set([PAGE, "icon.svg"]);
  const keys = new Set([PAGE]);
  for (const key of keys) {
    const { file, imports = [], css = [], assets = [] } = chunks[key] as Chunk;
    for (const name of [file, ...css, ...assets]) names.add(name);
    for (const other of imports) keys.add(other);
  }
  return new Map([...names].map((name) => [name, readFileSync(join(pages, name))]));
}

/** A slow screen is sent no backlog: each message takes it from what it has to what there is now. */
async function feed(stream: SSEStreamingApi, screens: Screens, admitted: () => boolean): Promise<void> {
  let sent: PlayersView | null | undefined;
  let wake = (): void => {};
  const stop = screens.watch(() => wake());
  // The pulse keeps its own time, so it tells nothing of what the GM is doing.
  const pulse = setInterval(() => stream.writeSSE({ event: "pulse", data: "" }), PULSE_MS);
  stream.onAbort(() => wake());
  while (!stream.aborted && admitted()) {
    const { view, edition } = screens;
    // Until the GM's page finds a restarted server, a screen keeps what it has.
    const news = edition === null ? undefined : sent === undefined ? view : newsBetween(sent, view);
    if (edition !== null) sent = view;
    if (news !== undefined) await stream.writeSSE({ data: JSON.stringify(news) });
    else await new Promise<void>((woken) => (wake = woken));
  }
  clearInterval(pulse);
  stop();
}

export function playersApp(screens: Screens, pass: Pass, pages: string): Hono {
  const files = playersFiles(pages);
  return new Hono()
    .use(safeHeaders)
    .notFound((context) => context.text(NOT_HERE, 404))
    .onError((_, context) => context.text(NOT_HERE, 500))
    .get("/:token/*", async (context) => {
      const token = context.req.param("token");
      if (!pass.admits(token)) {
        // A page cannot tell a failed stream from a lost network, so one with an old address is told in words.
        if (!context.req.path.endsWith("/stream")) return context.notFound();
        return streamSSE(context, (stream) => stream.writeSSE({ event: "refused", data: "" }));
      }
      if (!context.req.path.startsWith(`/${token}/`)) return context.redirect(`/${token}/`);
      const name = context.req.path.slice(token.length + 2) || PAGE;
      if (name === "stream" && context.req.method === "GET") {
        if (screens.watching >= LIMITS.screens) return context.text("Too many screens are watching.", 503);
        return streamSSE(context, async (stream) => {
          await stream.writeSSE({ event: "pulse", data: "" });
          await feed(stream, screens, () => pass.admits(token));
        });
      }
      const file = files.get(name);
      if (file === undefined) return context.notFound();
      return context.body(new Uint8Array(file), 200, {
        "Content-Type": getMimeType(name) ?? "application/octet-stream",
        "Cache-Control": name.startsWith("assets/") ? "private, max-age=31536000" : "no-store",
      });
    });
}
