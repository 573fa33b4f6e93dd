// From the GM's key to the painted line on a television and a phone, and the filter's own time.
import type { Browser, Page } from "@playwright/test";
import { type Game, writeBattleFile } from "../src/index.ts";
import { witness } from "../src/render/players-view.ts";
import type { Server } from "../test/server.ts";
import { answerQuestions, atTable, withApp } from "./app.ts";
import { generatedBattle } from "./generated.ts";
import { about, atMost, cpuSeconds, example, gameAfter, median, type Row } from "./measure.ts";

const ORDERS = 25;
const PAUSE_MS = 400;
const TARGET_MS = 200;

/** Notes, by the computer's clock, the end of the first frame after the page next changes. */
function awaitChange(screen: Page): Promise<void> {
  return screen.evaluate(() => {
    sessionStorage.removeItem("painted");
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => sessionStorage.setItem("painted", String(Date.now()))));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

async function latency(browser: Browser, server: Server, shared: string, what: string, game: Game): Promise<Row[]> {
  const gm = await atTable(browser, server, game);
  const television = await gm.context().newPage();
  const phone = await browser.newPage({ viewport: { width: 390, height: 780 }, hasTouch: true });
  await Promise.all([television.goto("/players.html"), phone.goto(shared)]);
  for (const name of ["Players’ screen", "Show this battle", "Close"]) await gm.getByRole("button", { name }).click();
  const screens = [television, phone];
  for (const screen of screens) await screen.getByRole("heading", { name: game.state.setup.name }).waitFor();
  const times: number[][] = [[], []];
  for (let order = 0; order < ORDERS; order++) {
    await gm.waitForTimeout(PAUSE_MS);
    await Promise.all(screens.map(awaitChange));
    const start = await gm.evaluate(() => {
      const now = Date.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
      return now;
    });
    // Looking at the GM's page any sooner would be timed with the order.
    await gm.waitForTimeout(PAUSE_MS);
    // An order that stops to ask shows the players nothing until it is answered, so it is not timed.
    if (await answerQuestions(gm)) continue;
    for (const [place, screen] of screens.entries()) {
      const painted = await screen.waitForFunction(() => sessionStorage.getItem("painted"), null, { polling: 50 });
      times[place]?.push(Number(await painted.jsonValue()) - start);
    }
  }
  await Promise.all([gm.context().close(), phone.close()]);
  return ["a second window", "a phone on loopback"].map((where, place) => {
    const sorted = (times[place] ?? []).toSorted((a, b) => a - b);
    const row = atMost(`An order is shown on ${where}: ${what}`, median(sorted), TARGET_MS, " ms");
    return { ...row, figure: `${row.figure} (nine in ten within ${sorted[Math.floor(0.9 * sorted.length)]})` };
  });
}

function filter(game: Game): Row[] {
  const [watcher, audience] = [witness(), { side: 0, enemy: "words" } as const];
  const view = (): number => 1000 * cpuSeconds(() => watcher.view(game, audience, 150));
  const whole = view();
  const steps = game.steps.length;
  const each = Array.from({ length: ORDERS }, (_, order) => {
    game.playOn(() => game.steps.length > steps + order);
    return view();
  });
  return [
    { what: `The filter, 200 forces: all of ${steps} steps, as after an undo`, figure: `${about(whole)} ms` },
    { what: "The filter, 200 forces: one more step", figure: `${about(median(each))} ms` },
  ];
}

export function players(): Promise<Row[]> {
  const crowd = writeBattleFile(generatedBattle(200, "mass"));
  return withApp(async (browser, server) => {
    await server.kill();
    const { share } = await server.start("--share", "127.0.0.1", "--share-port", "0");
    const [shared = ""] = share as string[];
    return [
      ...(await latency(browser, server, shared, "the rematch", gameAfter(example("rematch"), 10))),
      ...(await latency(browser, server, shared, "200 forces", gameAfter(crowd, 250))),
      ...filter(gameAfter(crowd, 1000)),
    ];
  });
}
