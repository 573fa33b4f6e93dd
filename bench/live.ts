// The odds in Chromium: how soon they follow an order, and whether the page stalls while they sharpen.
import type { Browser, Page } from "@playwright/test";
import { Game, muster, systems } from "../src/index.ts";
import type { Server } from "../test/server.ts";
import { answerQuestions, atTable, withApp } from "./app.ts";
import { generatedBattle } from "./generated.ts";
import { about, atMost, example, median, type Row } from "./measure.ts";

const ODDS = "[data-margin]";
const ORDERS = 15;
const PATIENCE_MS = 5_000;
const SHARPENING_MS = 1_000;

interface Timing {
  /** Milliseconds to the first odds, and to odds within 2 points; null if they take more than the patience. */
  readonly first: number | null;
  readonly sharp: number | null;
  /** The longest that the page then took to answer, while they sharpened. */
  readonly stall: number;
}

/** Gives the automatic commander's next order by its key, and watches the odds. */
async function timeOrder(page: Page): Promise<Timing> {
  const timing = await page.evaluate(
    async ([selector, patience, sharpening]) => {
      const start = performance.now();
      const times: { first: number | null; sharp: number | null } = { first: null, sharp: null };
      const watcher = new MutationObserver(() => {
        const margin = Number(document.querySelector<HTMLElement>(selector)?.dataset.margin);
        if (margin >= 0) times.first ??= performance.now() - start;
        if (margin <= 0.02) times.sharp ??= performance.now() - start;
      });
      const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 10));
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
      // The odds before the order are marked stale as it is drawn, which is before any more can come.
      await Promise.resolve();
      watcher.observe(document.body, { subtree: true, attributeFilter: ["data-margin"] });
      while (times.sharp === null && performance.now() - start < patience) await pause();
      watcher.disconnect();
      let stall = 0;
      for (let last = performance.now(), end = last + sharpening; last < end; last = performance.now()) {
        await pause();
        stall = Math.max(stall, performance.now() - last - 10);
      }
      return { ...times, stall };
    },
    [ODDS, PATIENCE_MS, SHARPENING_MS] as const,
  );
  await answerQuestions(page);
  return timing;
}

async function withOdds(browser: Browser, server: Server, file: string | object): Promise<Page> {
  const game = new Game(muster(file, { seed: 1 }).state);
  game.playOn(({ round }) => round > 0);
  const page = await atTable(browser, server, game);
  await page.locator(ODDS).waitFor({ timeout: 120_000 });
  // A GM looks at the table before the first order, and the workers warm up meanwhile.
  await page.waitForTimeout(2_000);
  return page;
}

async function rematch(page: Page): Promise<Row[]> {
  const timings: Timing[] = [];
  while (timings.length < ORDERS) timings.push(await timeOrder(page));
  await page.close();
  // An order that stops to ask changes nothing, and so brings no odds.
  const sharp = timings.flatMap(({ first, sharp }) => (first === null ? [] : [sharp ?? PATIENCE_MS]));
  return [
    atMost(`Odds to ±2 points after an order in the rematch: the median of ${sharp.length}`, median(sharp), 150, " ms"),
    atMost("The page's longest stall while they sharpen", Math.max(...timings.map(({ stall }) => stall)), 50, " ms"),
  ];
}

export function live(): Promise<Row[]> {
  const others: [string, string | object][] = [
    ["the siege", example("great-siege")],
    ...systems().flatMap(({ key, title }) =>
      [20, 200].map((forces): [string, object] => [`${title}, ${forces} forces`, generatedBattle(forces, key)]),
    ),
  ];
  return withApp(async (browser, server) => {
    const rows = await rematch(await withOdds(browser, server, example("rematch")));
    for (const [what, file] of others) {
      const page = await withOdds(browser, server, file);
      const { first, sharp, stall } = await timeOrder(page);
      await page.close();
      const [some, close] = [first, sharp].map((time) => (time === null ? "over 5 s" : `${about(time)} ms`));
      rows.push({
        what: `Odds after an order: ${what}`,
        figure: `first ${some}, ±2 ${close}, stall ${about(stall)} ms`,
      });
    }
    return rows;
  });
}
