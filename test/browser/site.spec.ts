import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { build } from "vite";
import { readSave } from "../../src/index.ts";
import { LOOPBACK, listen } from "../../src/server/listen.ts";
import { accessible, test as base, expect, saved } from "./harness.ts";
import { battleName, cardsIn, choose, downloaded, renameTo, saveOf, upload } from "./shelf.ts";
import { aftermath, finish, proceed } from "./table.ts";

const FOLDER = "/some/deep/folder/";
const scratch = process.env.WARMUSTER_APP;
const root = scratch ? `${scratch}-site` : "site";

/** A plain web host, with the site in a folder of its own. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(FOLDER.length - 1) });
    const host = await listen(new Hono().get(`${FOLDER}*`, files), 0);
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(`http://${LOOPBACK}:${host.port}${FOLDER}`),
});

test.beforeAll(async () => {
  if (scratch)
    await build({ configFile: "vite.web.config.ts", mode: "site", logLevel: "error", build: { outDir: root } });
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the site can be installed, asks to be kept, and plays a battle with the network off", async ({
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(sessionStorage.setItem("asked", "yes"));
  });
  await page.goto("./");
  await expect(page.getByText("now works on this device without a network")).toBeVisible();
  await expect(page.getByText("kept in this browser")).toBeVisible();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await host.close();
  await context.setOffline(true);
  await page.reload();
  await page.getByRole("button", { name: "Marion's Pass" }).click();
  await saved(page);
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");
  await press(page, "Players’ screen");
  const [screen] = await Promise.all([context.waitForEvent("page"), press(page, "Open in a window")]);
  await press(page, "Close");
  await proceed(page);
  const verdict = await finish(page);
  expect(verdict).toMatch(/^Victory for/);
  await expect(screen.getByRole("status")).toContainText(verdict);
  await saved(page);
  await page.reload();
  await expect(aftermath(page)).toContainText(verdict);
  await press(page, "Undo");
  await expect(aftermath(page)).toBeHidden();
  await page.getByRole("link", { name: "Warmuster: home" }).click();
  await expect(cardsIn(page, "Your battles").locator("img")).toBeVisible();
});

test("a backup carries everything to another browser, and overwrites nothing in this one", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("./");
  await upload(page, "Open file", "ford.jsonl", saveOf("gorondar", 6));
  await saved(page);
  await page.goBack();
  await page.getByRole("button", { name: "Marion's Pass", exact: true }).click();
  await saved(page);
  await page.getByRole("link", { name: "Warmuster: home" }).click();
  const { name, text } = await downloaded(page, () => press(page, "Back up everything"));

  const other = await browser.newPage();
  await other.goto(baseURL);
  await upload(other, "Restore a backup", name, text.slice(0, -50));
  await expect(other.getByRole("dialog")).toContainText("damaged or cut short");
  await press(other, "OK");
  await upload(other, "Restore a backup", name, text);
  await expect(cardsIn(other, "Your battles")).toHaveCount(2);
  await expect(cardsIn(other, "Your battles").filter({ hasText: "Gorondar" })).toContainText("Round 1");
  await other.close();

  await renameTo(page.getByRole("button", { name: "More for Marion's Pass" }), "MARIONS PASS");
  await upload(page, "Restore a backup", name, text);
  await expect(cardsIn(page, "Your battles").getByRole("link")).toContainText([
    "Marion's Pass",
    "MARIONS PASS",
    "Gorondar",
  ]);
});

test("a full store is shown, the work can be downloaded, and it is saved once there is room", async ({ page }) => {
  await page.goto("./");
  await upload(page, "Open file", "ford.jsonl", saveOf("gorondar", 6));
  await saved(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The step's text has been added by then, so this also shows that half a write is never kept.
    IDBObjectStore.prototype.put = function (...given) {
      if (!sessionStorage.getItem("room")) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await press(page, "Undo");
  await expect(page.getByRole("alert").first()).toContainText("storage is full");
  expect(readSave((await downloaded(page, () => press(page, "Download"))).text).steps).toHaveLength(5);
  await page.evaluate(() => sessionStorage.setItem("room", "yes"));
  await saved(page);
  await page.reload();
  const { text } = await downloaded(page, () => choose(battleName(page), "Download with its history"));
  expect(readSave(text).steps).toHaveLength(5);
});

test("a refused store is shown on Home", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("refuses to store anything");
  await accessible(page);
});
