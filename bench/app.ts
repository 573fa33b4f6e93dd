import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { LAUNCH } from "../test/browser/chromium.ts";
import { BUILT, Server } from "../test/server.ts";
import { build } from "./measure.ts";

/** Serves the built app from an empty folder, and lends it to `work` with a browser. */
export async function withApp<T>(work: (browser: Browser, server: Server) => Promise<T>): Promise<T> {
  build("cli");
  build("web");
  const server = new Server(BUILT, mkdtempSync(join(tmpdir(), "warmuster-")));
  await server.start();
  const browser = await chromium.launch(LAUNCH);
  try {
    return await work(browser, server);
  } finally {
    await browser.close();
    await server.kill();
    rmSync(server.folder, { recursive: true });
  }
}
