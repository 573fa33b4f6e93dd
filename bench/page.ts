// The app in Chromium: how soon an order is painted, and how much script the first screen needs.
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { systems, writeBattleFile } from "../src/index.ts";
import type { Server } from "../test/server.ts";
import { answerQuestions, atTable, meterOf, withApp } from "./app.ts";
import { ENDLESS, generatedBattle } from "./generated.ts";
import { about, atMost, example, gameAfter, median, type Row } from "./measure.ts";

const ORDERS = 60;
const WARM_UP = 5;
const PAUSE_MS = 150;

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
  const page = await atTable(browser, server, gameAfter(text, steps));
  const busy = await meterOf(page);
  const times: number[] = [];
  const work: number[] = [];
  while (times.length < WARM_UP + ORDERS) {
    await page.waitForTimeout(PAUSE_MS);
    const before = await busy();
    times.push(await paintOrder(page));
    work.push((await busy()) - before);
    await answerQuestions(page);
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
      await ordersIn(browser, server, "after 5,000 steps", writeBattleFile(ENDLESS), 5000, 50),
    ];
    for (const { key } of systems())
      rows.push(await ordersIn(browser, server, `200 forces, ${key}`, crowd(key), 250, 100));
    return rows;
  });
}
