import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { soldiersIn } from "../../src/campaign/state.ts";
import { readCampaign, writeCampaign } from "../../src/saves/campaign.ts";
import { campaignOf, GP } from "../campaigns.ts";
import { accessible, example, expect, saved, TABLET, test } from "./harness.ts";
import { dealDamage, finish, proceed } from "./table.ts";

const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });
const roster = (page: Page, realm: string): Locator => page.getByRole("region", { name: `Roster of ${realm}` });
const ledger = (page: Page): Locator => page.getByRole("region", { name: "Ledger" });
const calendar = (page: Page): Locator => page.getByRole("region", { name: "Calendar" });

async function fill(page: Page, fields: Record<string, string>, verb: string): Promise<void> {
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await button(dialog, verb).click();
}

test("the article's riders are raised, paid, trained, fought, and paid again for their survivors", async ({
  page,
  server,
}) => {
  test.slow();
  await page.goto("/");
  await button(page, "New campaign").click();
  await fill(page, { Name: "Marches" }, "Start the campaign");
  await button(page, "Add the first realm").click();
  await fill(page, { Name: "Barony", Treasury: "50,000" }, "Add");
  await button(roster(page, "Barony"), "Raise a force").click();
  const Equipment = "longsword, chainmail, light wooden shield, light warhorse, military saddle";
  await fill(
    page,
    { Name: "Riders", Soldiers: "100", "Hit points": "60", Drill: "15", Equipment },
    "Raise for 33,885 gp",
  );
  await expect(roster(page, "Barony")).toContainText("16,115 gp");

  await button(page, "Pass a month").click();
  await expect(roster(page, "Barony")).toContainText("13,735 gp");
  await expect(ledger(page).getByRole("row", { name: /Wages Riders · 1 month/ })).toContainText("−840 gp");
  await button(page, "Train").click();
  await fill(page, { "Drill to gain": "2" }, "Train for 100 gp");
  await button(page, "Pass a week").click();
  await expect(roster(page, "Barony")).toContainText("In training");
  await button(page, "Pass a week").click();
  await expect(roster(page, "Barony")).toContainText("Drill 17");
  await expect(roster(page, "Barony")).toContainText("12,445 gp");

  await button(page, "Add a realm").click();
  await fill(page, { Name: "Rebels" }, "Add");
  await button(roster(page, "Rebels"), "Raise a force").click();
  await fill(page, { Name: "Mob", Soldiers: "30", "Hit points": "1" }, "Raise for 24 gp");
  await button(page, "To battle").click();
  await page.getByLabel("Battlefield").selectOption("No map");
  await fill(page, { "Name of the battle": "The ford" }, "March");
  await expect(page).toHaveURL(/muster\/the-ford/);
  await page.getByRole("link", { name: "Table" }).click();
  await proceed(page);
  // The mob has no weapons, so this is all that the riders lose: 24 of 60 hp in the first layer is 20 soldiers.
  await dealDamage(page, "Riders", 24);
  expect(await finish(page)).toBe("Victory for Barony");

  await page.getByRole("link", { name: "Campaign" }).click();
  await button(page, "Bring back the result").click();
  await expect(page.getByRole("dialog").getByRole("row", { name: "Riders 100 10" })).toHaveText(/90$/);
  await button(page, "Bring it back").click();
  await expect(roster(page, "Barony").getByRole("button", { name: /^Riders/ })).toContainText("90");
  await button(page, "Pass a week").dblclick();
  await button(page, "Pass a month").click();
  await expect(
    ledger(page)
      .getByRole("row", { name: /Wages Riders · 1 month/ })
      .first(),
  ).toContainText("−756 gp");

  await saved(page);
  await page.reload();
  await expect(calendar(page)).toContainText("Month 4, day 1");
  await expect(button(page, "Bring back the result")).toHaveCount(0);
  const { state } = readCampaign(readFileSync(join(server.folder, "marches.jsonl"), "utf8"));
  expect(soldiersIn(state.forces[0]?.entry.troops ?? [])).toBe(90);
});

test("a battle's Campaign tab starts a campaign, which can be run from the keyboard and exported", async ({
  page,
  openFile,
}) => {
  await openFile("campaign", "riders.yaml", example("riders").replace("name: Peasants", "name: =1+1 <img src=x>"));
  await accessible(page);
  await page.getByLabel("Each treasury").fill("8000");
  await page.keyboard.press("Enter");
  await expect(calendar(page)).toContainText("Month 1, day 1");
  for (const key of ["m", "w", "d", "Control+z"]) await page.keyboard.press(key);
  await expect(calendar(page)).toContainText("Month 2, day 8");
  await expect(page.getByRole("img", { name: /The treasury of Barony.*Can pay for 59 days more/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Arrears of Rebels" })).toContainText(
    "1,450 gp owing since Month 2, day 3",
  );
  await expect(roster(page, "Rebels")).toContainText("=1+1 <img src=x>");
  await accessible(page);

  await button(page, "Military check").press("Enter");
  for (const key of ["2", "0", "Tab", "3", "0"]) await page.keyboard.press(key);
  await accessible(page);
  await page.keyboard.press("Enter");
  await expect(button(page, "Military check")).toBeFocused();
  await button(page, "+1 Drill").press("Enter");
  await button(page, "+1 AC").press("Enter");
  await expect(page.getByRole("region", { name: "Steps of Barony" })).toBeHidden();
  await expect(roster(page, "Barony")).toContainText("Drill 16");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export ledger").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`Rebels,wages,"'=1+1 <img src=x>",28,-1260,6740`);

  await button(page, "To battle").click();
  await expect(page.getByLabel("Battlefield").getByRole("option").last()).toHaveText("Riders on the road");
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("a realm that cannot pay is put to the GM, and its force can desert", async ({ page, openFile }) => {
    await openFile("campaign", "war.jsonl", writeCampaign(campaignOf("riders", { treasury: 5000 * GP })));
    await button(page, "Pass a month").tap();
    await button(page.getByRole("region", { name: "Arrears of Rebels" }), "Loyalty check").tap();
    await page.getByLabel("d20").fill("5");
    await button(page, "Roll").tap();
    await expect(page.getByRole("dialog")).toContainText("Peasants: 450 soldiers deserted.");
    await button(page, "Done").tap();
    await expect(roster(page, "Rebels")).toContainText("0 forces");
    await button(page, "Split").tap();
    await button(page.getByRole("dialog"), "Split").tap();
    await expect(roster(page, "Barony")).toContainText("Armoured riders 2");
    await accessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1024);
  });
});
