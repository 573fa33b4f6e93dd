// The app in Chromium: how soon an order is painted, and how much script the first screen needs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { Game, muster, writeBattleFile } from "../src/index.ts";
import { systems } from "../src/rules/index.ts";
import { writeSave } from "../src/saves/battle.ts";
import type { Server } from "../test/server.ts";
import { withApp } from "./app.ts";
import { generatedBattle } from "./generated.ts";
import { about, atMost, example, median, type Row } from "./measure.ts";

const ORDERS = 60;
const WARM_UP = 5;
const PAUSE_MS = 150;

const stalwarts = (side: string): object => ({
  name: side,
  forces: [1, 2, 3, 4, 5].map((number) => ({
    name: `${side} ${number}`,
    tactic: "stand",
    troops: [{ count: 100, name: "Soldier", hp: 90_000, melee: "spear (1d8)" }],
  })),
});
const ENDLESS = writeBattleFile({
  rules: "mass",
  options: { morale: "off", roundLimit: 1000 },
  sides: ["West", "East"].map(stalwarts),
});

/** From the key that gives the automatic commander's next order to the end of the frame that shows it. */
function paintOrder(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return performance.now() - start;
  });
}

/** Plays on from a save of so many steps, with the live odds running as they do in play. */
async function ordersIn(
  browser: Browser,
  server: Server,
  what: string,
  text: string,
  steps: number,
  target: number,
): Promise<Row> {
  const game = new Game(muster(text, { seed: 1 }).state);
  game.playOn(() => game.steps.length >= steps);
  const file = `${what.replace(/\W+/g, "-")}.jsonl`;
  writeFileSync(join(server.folder, file), writeSave(game));
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
  await page.goto(`/#/table/${file}`);
  await page.getByRole("region", { name: "Orders" }).waitFor({ timeout: 120_000 });
  const meter = await page.context().newCDPSession(page);
  await meter.send("Performance.enable", { timeDomain: "threadTicks" });
  // The page's processor time, which other programs on the machine disturb far less than they do the clock.
  const busy = async (): Promise<number> =>
    1000 *
    ((await meter.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ??
      Number.NaN);
  const times: number[] = [];
  const work: number[] = [];
  const suggested = page.locator("[data-suggested=true]");
  while (times.length < WARM_UP + ORDERS) {
    await page.waitForTimeout(PAUSE_MS);
    const before = await busy();
    times.push(await paintOrder(page));
    work.push((await busy()) - before);
    while (await suggested.isVisible()) await suggested.click();
  }
  if (await page.getByRole("region", { name: "Aftermath" }).isVisible())
    throw new Error(`${what} ended before its orders were timed.`);
  await page.close();
  const timed = times.slice(WARM_UP).sort((a, b) => a - b);
  const row = atMost(`An order is painted: ${what}`, median(timed), target, " ms");
  return {
    ...row,
    figure: `${row.figure} (nine in ten within ${about(timed[Math.floor(0.9 * ORDERS)] ?? 0)}; ${about(median(work.slice(WARM_UP)))} ms of processor)`,
  };
}

async function firstScreen(browser: Browser, server: Server): Promise<Row> {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(server.url, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  await page.close();
  return atMost("Gzipped script of the first screen", bytes / 1000, 300, " kB");
}

export function page(): Promise<Row[]> {
  const crowd = (rules: string): string => writeBattleFile(generatedBattle(200, rules));
  return withApp(async (browser, server) => {
    const rows = [
      await firstScreen(browser, server),
      await ordersIn(browser, server, "the siege", example("great-siege"), 40, 50),
      await ordersIn(browser, server, "after 5,000 steps", ENDLESS, 5000, 50),
    ];
    for (const { key } of systems())
      rows.push(await ordersIn(browser, server, `200 forces, ${key}`, crowd(key), 250, 100));
    return rows;
  });
}
