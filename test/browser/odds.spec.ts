import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { percent } from "../../src/forecast/words.ts";
import { forecast, muster } from "../../src/index.ts";
import { accessible, example, expect, saved, TABLET, test } from "./harness.ts";
import { chronicle, dealDamage, finish, orders, proceed } from "./table.ts";

const DUEL = example("reference-duel").replace("name: Legion,", "name: Legion, general: { name: Marion },");
const PATIENT = { timeout: 30_000 };

const live = (page: Page): Locator => page.getByRole("region", { name: "Live odds" });

async function settled(page: Page): Promise<number> {
  await expect(live(page)).toHaveAttribute("data-done", "true", PATIENT);
  return Number(/\d+/.exec((await live(page).getByRole("listitem").first().textContent()) ?? ""));
}

test("the Forecast screen gives the figures that the library gives for its seed", async ({ page, openFile }) => {
  await openFile("forecast", "duel.yaml", DUEL);
  const { trials, sides, characters } = forecast(muster(DUEL).state, { seed: 1 });
  await expect(page.getByText(`±0.5 · ${trials.toLocaleString("en")} battles`)).toBeVisible(PATIENT);
  for (const { win, low, high } of sides)
    await expect(page.getByText(`${percent(win)}${percent(low)} to ${percent(high)}`)).toBeVisible();
  await expect(page.getByRole("button", { name: "Marion dies" })).toHaveText(
    percent(characters[0]?.dies?.chance ?? 0, 0),
  );
  const systems = page.getByRole("region", { name: "Under each system" }).getByRole("listitem");
  await expect(systems.filter({ hasText: "In play" })).toContainText(/8\d% East/, PATIENT);
  await expect(systems.filter({ hasText: "Hyper-Simplified" })).toContainText("troops");
  await expect(page.getByRole("row", { name: /^Horde [+(]/ })).toBeVisible(PATIENT);
  await accessible(page);
});

test("an upset opens from the keyboard as a battle that plays out so", async ({ page, openFile }) => {
  await openFile("forecast", "duel.yaml", DUEL);
  await page.getByRole("button", { name: "Watch a win for West" }).press("Enter");
  await expect(page).toHaveURL(/#\/table\//);
  await expect(chronicle(page)).toContainText("Legion");
  expect(await finish(page)).toBe("Victory for West");
});

test("Balance in Muster writes its answer into the file, and the odds follow", async ({ page, openFile, server }) => {
  await openFile("muster", "duel.yaml", DUEL);
  expect(await settled(page)).toBe(84);
  const balance = page.getByRole("region", { name: "Balance" });
  await balance.getByRole("combobox").selectOption("AC");
  await balance.getByRole("textbox").fill("60");
  await page.keyboard.press("Enter");
  await balance.getByRole("button", { name: "Try Drill instead" }).click(PATIENT);
  await expect(balance).toContainText("by the Drill of");
  await balance.getByRole("combobox").selectOption("Hit points");
  await balance.getByRole("button", { name: "Apply" }).click(PATIENT);
  await expect(balance.getByRole("status")).toContainText("as it is", PATIENT);
  await saved(page);
  const text = readFileSync(join(server.folder, "duel.yaml"), "utf8");
  expect(text).toContain("# The benchmark's fixed workload");
  const odds = await settled(page);
  expect(odds).toBe(Math.round(100 * (forecast(muster(text).state, { seed: 1 }).sides[0]?.win ?? 0)));
  expect(Math.abs(odds - 60)).toBeLessThan(6);
});

test("the table's odds follow orders and undo, and their chart survives a reload", async ({ page, openFile }) => {
  await openFile("table", "duel.yaml", DUEL);
  await proceed(page);
  expect(await settled(page)).toBe(84);
  await dealDamage(page, "Horde", 40);
  const wounded = await settled(page);
  expect(wounded).toBeLessThan(50);
  const story = new RegExp(`8\\d% at first, and ${wounded}% now`);
  await expect(live(page).getByRole("img", { name: story })).toBeVisible(PATIENT);
  await saved(page);
  await page.reload();
  await expect(live(page).getByRole("img", { name: story })).toBeVisible(PATIENT);

  await page.getByRole("link", { name: "Forecast" }).click();
  await expect(page.getByText("from round 1")).toBeVisible();
  await page.getByRole("radio", { name: "From the start" }).click();
  await expect(page.getByText(/^84\.\d%$/)).toBeVisible(PATIENT);
  await page.getByRole("link", { name: "Table" }).click();

  await page.getByRole("button", { name: "Undo" }).click();
  expect(await settled(page)).toBe(84);
  await expect(live(page).getByRole("img", { name: /84% now/ })).toBeVisible();
});

test("a suggested order can be given", async ({ page, openFile }) => {
  await openFile("table", "duel.yaml", DUEL);
  await proceed(page);
  await orders(page).getByRole("button", { name: "Suggest" }).click();
  const attack = page.getByRole("list", { name: "Suggested orders" }).getByRole("button", { name: /^Attack: Legion/ });
  await expect(attack).toContainText(/8\d%/, PATIENT);
  await accessible(page);
  await attack.click();
  await expect(chronicle(page)).toContainText("vs AC 15");
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a siege's forecast fits, and tells what falls", async ({ page, openFile }) => {
    await openFile("forecast", "siege.yaml", example("great-siege"));
    await expect(page.getByRole("button", { name: /gate falls/ })).toBeVisible(PATIENT);
    const overflowing = await page
      .locator("main *")
      .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().right > innerWidth).length);
    expect(overflowing).toBe(0);
  });
});

test("a battle that does not muster says so, and leads to Muster", async ({ page, openFile }) => {
  await openFile("forecast", "duel.yaml", DUEL.replace("hp: 14", "hp: none"));
  await expect(page.getByRole("heading", { name: "No odds yet" })).toBeVisible();
  await page.getByRole("button", { name: "Finish the muster" }).click();
  await expect(page).toHaveURL(/#\/muster\//);
});
