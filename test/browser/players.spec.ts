import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AWKWARD, awkwardBattle } from "../awkward.ts";
import { accessible, test as base, example, expect, saved } from "./harness.ts";
import { downloaded, saveOf } from "./shelf.ts";
import { chronicle, dealDamage, proceed, ruling } from "./table.ts";

const SHARE = ["--share", "127.0.0.1"];
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const FORD = `name: The ford
rules: mass
options: { morale: off }
map: { width: 24, height: 12 }
turnOrder: [Levy, Wolves, Raiders]
sides:
  - name: Town
    forces:
      - { name: Levy, at: [2, 2], stats: { size: medium, hp: 20, ac: 14, melee: spear +2 (1d8+1) } }
  - name: Horde
    forces:
      - { name: Wolves, at: [20, 8], hidden: true, stats: { size: medium, hp: 9, ac: 12, melee: bite +1 (1d6) } }
      - { name: Raiders, at: [9, 2], notes: Bribed, stats: { size: medium, hp: 137, ac: 13, melee: axe +4 (1d8) } }
`;

const test = base.extend({
  /** A phone at the shared address, and every message that it has been sent. */
  phone: async ({ server, browser }, use) => {
    await server.kill();
    const { share } = await server.start(...SHARE, "--share-port", "0");
    const page = await (await browser.newContext(PHONE)).newPage();
    const [heard, line] = [[], await page.context().newCDPSession(page)];
    line.on("Network.eventSourceMessageReceived", ({ data }) => data && heard.push(data));
    await line.send("Network.enable");
    await page.goto(share[0]);
    await use({ page, heard });
    await page.context().close();
  },
});

const press = (page, name) => page.getByRole("button", { name }).click();
const status = (page) => page.getByRole("status");
const counter = (page, name) => page.locator(`[data-counter=${JSON.stringify(name)}]`);

async function inDialog(page, work) {
  await press(page, "Players’ screen");
  const result = await work();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  return result;
}

function openWindow(page) {
  return inDialog(page, async () => {
    const [window] = await Promise.all([page.context().waitForEvent("page"), press(page, "Open in a window")]);
    return window;
  });
}

test("a television and a phone show each order, follow undo, and catch up after the server restarts", async ({
  page,
  phone,
  server,
  openFile,
}) => {
  await openFile("table", "ford.yaml", FORD);
  await expect(status(phone.page)).toContainText("Waiting for the GM");
  const screens = [await openWindow(page), phone.page];
  await proceed(page);
  for (const screen of screens) await expect(status(screen)).toHaveText("Round 1Levy to act");

  await proceed(page);
  for (const screen of screens) {
    await expect(chronicle(screen)).toContainText("Levy held position.");
    await expect(status(screen)).toContainText("Raiders to act");
  }
  const messages = phone.heard.length;
  await proceed(page);
  await expect(chronicle(page)).toContainText("Wolves held position.");
  await dealDamage(page, "Raiders", 137);
  for (const screen of screens) await expect(chronicle(screen)).toContainText("Harm came to the Raiders.");
  expect(phone.heard).toHaveLength(messages + 1);
  await phone.page.getByRole("radio", { name: "Forces" }).click();
  for (const screen of screens) {
    await expect(screen.getByRole("list", { name: "Forces" })).toContainText("Bloodied");
    await accessible(screen);
  }

  await saved(page);
  await server.kill();
  await expect(phone.page.getByRole("alert")).toContainText("Reconnecting");
  await press(page, "Undo");
  await expect(chronicle(screens[0])).not.toContainText("Harm came");
  await server.start(...SHARE);
  await expect(phone.page.getByRole("list", { name: "Forces" })).toContainText("Fresh");
  await expect(phone.page.getByRole("alert")).toBeHidden();
  expect(phone.heard.join()).not.toMatch(/Wolves|Bribed|137/);

  await saved(page);
  await page.reload();
  await screens[0].reload();
  await proceed(page);
  for (const screen of screens) await expect(status(screen)).toHaveText("Round 2Levy to act");
});

test("the GM chooses what is seen, hides a force, renews the address and stops showing", async ({
  page,
  phone,
  server,
  openFile,
}) => {
  await openFile("table", "ford.yaml", FORD);
  await inDialog(page, async () => {
    await press(page, "Show this battle");
    await page.getByRole("radio", { name: "Exact figures" }).click();
    await expect(page.getByText("1 screen connected")).toBeVisible();
    await accessible(page);
  });
  await expect.poll(() => phone.heard.join()).toContain("137");
  await (await ruling(page, "Figures", "Raiders")).getByRole("switch", { name: "Hidden" }).click();
  await expect(counter(phone.page, "Raiders")).toBeHidden();
  await page.keyboard.press("Escape");

  writeFileSync(join(server.folder, "next-week.yaml"), example("gorondar"));
  await page.goto("/#/table/next-week.yaml");
  await proceed(page);
  await expect(chronicle(page)).toContainText("Round 1");
  await page.goto("/#/table/ford.yaml");
  await inDialog(page, async () => {
    await press(page, "New address");
    await expect(status(phone.page)).toContainText("no longer in use");
    await phone.page.goto(await page.locator("[data-address]").textContent());
    await expect(counter(phone.page, "Levy")).toBeVisible();
    await press(page, "Stop showing");
  });
  await expect(status(phone.page)).toContainText("Waiting for the GM");
  expect(phone.heard.join()).not.toContain("Gorondar");
});

test("a force that is added in Muster waits until the GM is back at the table", async ({ page, openFile }) => {
  await openFile("table", "ford.yaml", FORD);
  const screen = await openWindow(page);
  await expect(screen.locator("[data-counter]")).toHaveCount(2);
  await page.getByRole("link", { name: "Muster", exact: true }).click();
  await page.getByRole("button", { name: "Duplicate" }).click();
  await expect(page.getByRole("heading", { name: "Levy 2", level: 1 })).toBeVisible();
  await inDialog(page, () => page.getByRole("radio", { name: "Counters alone" }).click());
  await expect(screen.getByText("Fresh")).toBeHidden();
  await expect(screen.locator("[data-counter]")).toHaveCount(2);
  await page.getByRole("link", { name: "Table" }).click();
  await expect(screen.locator("[data-counter]")).toHaveCount(3);
});

test("awkward names stay text on the players' screen and in the pages that are handed out", async ({
  page,
  context,
  server,
  openFile,
}) => {
  await openFile("table", "awkward.yaml", awkwardBattle());
  const screen = await openWindow(page);
  await proceed(page);
  await expect(screen.getByRole("list", { name: "Forces" })).toContainText(AWKWARD[0]);
  await expect(screen.locator("img")).toHaveCount(0);
  await press(page, "Players’ screen");
  await press(page, "Handouts");
  await page.getByRole("radio", { name: "GM’s edition" }).click();
  for (const [what, kind] of [
    ["Unit cards", "HTML"],
    ["Battle report", "HTML"],
    ["Map for a virtual tabletop", "SVG"],
  ]) {
    const { name, text } = await downloaded(page, () => press(page.getByRole("listitem", { name: what }), kind));
    writeFileSync(join(server.folder, name), text);
    const opened = await context.newPage();
    await opened.goto(`file://${join(server.folder, name)}`);
    expect(await opened.evaluate(() => document.documentElement.textContent)).toContain(AWKWARD[0]);
    await expect(opened.locator("img, parsererror")).toHaveCount(0);
  }
});

test("handouts are the players' edition unless the GM says, and the cards fit A4 and Letter", async ({
  page,
  context,
  openFile,
}) => {
  await openFile("table", "gorondar.jsonl", saveOf("gorondar", 12));
  await press(page, "Players’ screen");
  await press(page, "Handouts");
  await accessible(page);
  const losses = await downloaded(page, () => press(page, "CSV"));
  expect(losses.name).toBe("gorondar-against-the-horde-players-losses.csv");
  expect(losses.text).toMatch(/Hogarth's orcs,.*,,,\r\n/);
  expect((await downloaded(page, () => press(page, "PNG"))).text.slice(1, 4)).toBe("PNG");

  await press(page, "Print");
  await expect(page.frameLocator("iframe").getByRole("article").first()).toBeAttached();
  const paper = await context.newPage();
  const cards = page.getByRole("listitem", { name: "Unit cards" });
  await paper.setContent((await downloaded(page, () => press(cards, "HTML"))).text);
  await accessible(paper);
  for (const format of ["A4", "Letter"])
    expect(String(await paper.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
});
