import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { type Game, writeSave } from "../src/index.ts";
import { LAUNCH } from "../test/browser/chromium.ts";
import { Server } from "../test/server.ts";
import { build } from "./measure.ts";

/** Serves the built app from an empty folder, and lends it to `work` with a browser. */
export async function withApp<T>(work: (browser: Browser, server: Server) => Promise<T>): Promise<T> {
  build("cli");
  build("web");
  const server = new Server(mkdtempSync(join(tmpdir(), "warmuster-")));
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

/** A laptop's window, in a profile of its own. */
export async function newWindow(browser: Browser, server: Server): Promise<Page> {
  const context = await browser.newContext({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
  return context.newPage();
}

/** Saves a game, and opens it at the table. */
export async function atTable(browser: Browser, server: Server, game: Game): Promise<Page> {
  const file = `${crypto.randomUUID()}.jsonl`;
  writeFileSync(join(server.folder, file), writeSave(game));
  const page = await newWindow(browser, server);
  await page.goto(`/#/table/${file}`);
  await page.getByRole("region", { name: "Orders" }).waitFor({ timeout: 120_000 });
  return page;
}

/** Gives the suggested answer to all that an order has stopped to ask. True if it asked anything. */
export async function answerQuestions(page: Page): Promise<boolean> {
  const suggested = page.locator("[data-suggested=true]");
  const asked = await suggested.isVisible();
  while (await suggested.isVisible()) await suggested.click();
  return asked;
}

/** Reads the milliseconds of processor that a page has used, which other programs disturb far less than the clock. */
export async function meterOf(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };
}

export function painted(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}
