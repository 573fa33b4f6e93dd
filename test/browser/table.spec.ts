import type { Page } from "@playwright/test";
import { accessible, example, expect, saved, TABLET, test } from "./harness.ts";
import {
  aftermath,
  askedRoll,
  chronicle,
  clickForce,
  commandedBy,
  counterAt,
  dealDamage,
  finish,
  orders,
  proceed,
  row,
  ruling,
  squareAt,
  typeRoll,
  whoRolls,
} from "./table.ts";

const FIELD = `name: The field
rules: mass
options: { morale: off, criticals: false }
map: { width: 16, height: 10 }
turnOrder: [Levy, Guard, Raiders]
sides:
  - name: Town
    forces:
      - { name: Levy, at: [3, 3], troops: [{ count: 100, name: Spearman, hp: 30, ac: 14, melee: spear (1d8+1) }] }
      - { name: Guard, at: [3, 6], troops: [{ count: 100, name: Bowman, hp: 30, ac: 14, ranged: longbow (1d8) }] }
  - name: Horde
    forces:
      - name: Raiders
        at: [8, 3]
        general: { name: Ugrat, player: true }
        troops: [{ count: 100, name: Orc, hp: 30, ac: 12, melee: greataxe (1d12) }]
`;

const under = (rules: string) => FIELD.replace("rules: mass", `rules: ${rules}`);
const mapless = (text: string) => text.replace(/^map.*\n/m, "").replace(/at: \[\d+, \d+\],?/g, "");
const moment = (page: Page) => page.getByRole("status").filter({ hasText: /to act|Next:|Orders for/ });
const undo = (page: Page) => page.keyboard.press("Control+z");

test("a click on the ground moves, and a click on an enemy shows the odds and attacks with the dice that we rolled", async ({
  page,
  openFile,
}) => {
  await openFile("table", "field.yaml", FIELD);
  for (const name of ["Export", "Players’ screen"]) {
    await page.getByRole("button", { name }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await page.keyboard.press("Space");
  await expect(moment(page)).toHaveText("Levy to act");
  await whoRolls(page, "We roll");
  await page.mouse.click(...(await squareAt(page, 7, 3)));
  await expect(chronicle(page)).toContainText("4 squares, to 7, 3");

  await page.mouse.move(...(await counterAt(page, "Raiders")));
  await expect(page.getByRole("complementary", { name: "Preview" })).toContainText(
    /45%to hit12 or more on d20.*2–9damage/,
  );
  await accessible(page);
  await clickForce(page, "Raiders");
  await expect(askedRoll(page)).toHaveAccessibleName("Levy attack Raiders: d20, needs 12");
  await typeRoll(page, "21");
  await expect(askedRoll(page)).toContainText("d20 gives 1 to 20");
  await accessible(page);
  await typeRoll(page, "12");
  await expect(askedRoll(page)).toHaveAccessibleName("Levy damage against Raiders: d8");
  await typeRoll(page, "6");
  await expect(row(page, "Raiders")).toContainText("23/30");
  await expect(chronicle(page)).toContainText("6 + 1 = 7 damage");

  await saved(page);
  await page.reload();
  await expect(row(page, "Raiders")).toContainText("23/30");
  await undo(page);
  await expect(row(page, "Raiders")).toContainText("30/30");
  await page.keyboard.press("Control+y");
  await expect(row(page, "Raiders")).toContainText("23/30");
});

test("one click on an enemy out of reach moves and then attacks", async ({ page, openFile }) => {
  await openFile("table", "field.yaml", under("grand").replaceAll("count: 100", "count: 9000"));
  await proceed(page);
  await whoRolls(page, "We roll");
  await clickForce(page, "Raiders");
  await expect(chronicle(page)).toContainText("to 7, 3");
  await expect(askedRoll(page)).toHaveAccessibleName(/^Levy attack Raiders: d20, needs \d+$/);
});

test("the keyboard alone moves, aims, attacks and ends a turn", async ({ page, openFile }) => {
  await openFile("table", "field.yaml", FIELD);
  await expect(orders(page)).toBeVisible();
  for (const key of ["Space", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(chronicle(page)).toContainText("to 4, 4");
  await page.keyboard.press("Space");
  await expect(moment(page)).toHaveText("Guard to act");
  for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  await expect(chronicle(page)).toContainText(/Guard .*Raiders/);
  await page.keyboard.press("r");
  await expect(page.getByRole("menuitem", { name: /Ready an attack/ })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(row(page, "Raiders")).toContainText("Ready");
  await page.keyboard.press("Space");
  await expect(moment(page)).toHaveText("Guard to act");
});

test("an automatic side plays by itself, and waits after an undo", async ({ page, openFile }) => {
  await page.clock.install();
  await openFile("table", "field.yaml", mapless(FIELD));
  await commandedBy(page, "Horde", "Auto");
  for (let turn = 0; turn < 3; turn++) await proceed(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Round 2");
  await undo(page);
  await page.clock.runFor(5000);
  await expect(moment(page)).toHaveText("Raiders to act");
  await orders(page).getByRole("button", { name: "Resume" }).click();
  await expect(moment(page)).toHaveText("Levy to act");
});

test("an order to several forces is carried out by each in its turn, even after a reload", async ({
  page,
  openFile,
}) => {
  await openFile("muster", "field.yaml", mapless(FIELD).replace("Guard, Raiders]", "Raiders, Guard]"));
  // The link keeps the focus, and must not keep Space from the table.
  await page.getByRole("link", { name: "Table" }).press("Enter");
  await expect(orders(page)).toBeVisible();
  await page.keyboard.press("Space");
  await expect(moment(page)).toHaveText("Levy to act");
  await row(page, "Guard").click({ modifiers: ["Shift"] });
  await expect(moment(page)).toHaveText("Orders for 2 forces");
  await clickForce(page, "Raiders");
  await expect(moment(page)).toHaveText("Raiders to act");
  await saved(page);
  await page.reload();
  await expect(row(page, "Guard")).toContainText("Attack Raiders");
  await proceed(page);
  await expect(chronicle(page)).toContainText(/Levy [^.]*Raiders.*Guard [^.]*Raiders/);
});

test("in a simultaneous round all declare, their orders are drawn and can be changed, and then it is resolved", async ({
  page,
  openFile,
}) => {
  await openFile("table", "field.yaml", under("hyper"));
  await proceed(page);
  await page.keyboard.press("Shift+A");
  await clickForce(page, "Raiders");
  await expect(page.locator("[data-declared]")).toHaveCount(2);
  await proceed(page);
  await expect(chronicle(page)).not.toContainText("Levy");
  await clickForce(page, "Levy");
  await page.mouse.click(...(await squareAt(page, 1, 1)));
  await accessible(page);
  await proceed(page);
  await expect(chronicle(page)).toContainText(/to 1, 1.*Guard [^.]*Raiders/);
  await expect(page.locator("[data-declared]")).toHaveCount(0);
});

test("an order's blanks are filled in before it is given", async ({ page, openFile }) => {
  await openFile("table", "field.yaml", FIELD);
  await proceed(page);
  await orders(page).getByRole("button", { name: "Other" }).click();
  await page.getByRole("menuitem", { name: /^Split/ }).click();
  await expect(page.getByRole("textbox", { name: "Soldiers who leave" })).toBeFocused();
  await page.keyboard.type("10");
  await page.getByRole("button", { name: "Split in two" }).click();
  await expect(page.getByRole("list", { name: "Forces" })).toContainText("Diminutive");
});

test("the GM sets figures, adds a modifier, calls a check, and moves, removes, brings back and adds forces", async ({
  page,
  openFile,
}) => {
  await openFile("table", "field.yaml", FIELD);
  await proceed(page);
  let dialog = await ruling(page, "Figures", "Levy");
  await dialog.getByRole("switch", { name: "Hidden" }).click();
  await accessible(page);
  await dialog.getByLabel("AC", { exact: true }).fill("19");
  await page.mouse.click(20, 400);
  await expect(row(page, "Levy")).toContainText(/19 ·.*Hidden/);

  dialog = await ruling(page, "Modifier", "Levy");
  await expect(dialog).toContainText("name needs");
  await dialog.getByLabel("Name").fill("Shield wall");
  await dialog.getByLabel("AC", { exact: true }).fill("+2");
  await page.keyboard.press("Enter");
  await expect(row(page, "Levy")).toContainText(/21 ·.*Shield wall/);

  dialog = await ruling(page, "Check", "Guard");
  await dialog.getByLabel("Check", { exact: true }).selectOption("Another roll");
  await dialog.getByLabel("Its name").fill("Swim");
  await dialog.getByLabel("DC").fill("99");
  await page.keyboard.press("Enter");
  await expect(chronicle(page)).toContainText("Guard failed the Swim check");

  await (await ruling(page, "Move", "Guard")).getByRole("button", { name: "Remove" }).click();
  await expect(row(page, "Guard")).toContainText("Removed");
  await (await ruling(page, "Move", "Guard (removed)")).getByRole("button", { name: "Place it" }).click();
  await page.mouse.click(...(await squareAt(page, 10, 8)));
  await expect(chronicle(page)).toContainText("Guard placed at 10, 8");

  await page.mouse.move(...(await counterAt(page, "Raiders")));
  await page.mouse.down();
  await page.mouse.move(...(await squareAt(page, 10, 1)), { steps: 3 });
  await page.mouse.up();
  await expect(chronicle(page)).toContainText("Raiders placed at 10, 1");

  dialog = await ruling(page, "Add a force");
  await dialog.getByLabel("Soldiers").fill("ogr3");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText(/ogre/i);
  await dialog.getByLabel("Soldiers").fill("ogre");
  await dialog.getByLabel("Name").fill("<img src=x onerror=alert(1)>");
  await page.keyboard.press("Enter");
  await expect(chronicle(page)).toContainText("<img src=x onerror=alert(1)> came onto the field");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the party fells a force, and in the aftermath the GM rules on a player character and the victor chooses", async ({
  page,
  openFile,
}) => {
  await openFile("table", "field.yaml", FIELD);
  await proceed(page);
  await whoRolls(page, "We roll");
  await dealDamage(page, "Raiders", 5);
  await expect(row(page, "Raiders")).toContainText("25/30");
  await page.getByRole("textbox", { name: "Add a line" }).fill("The sun went dark.");
  await page.keyboard.press("Enter");
  await orders(page).getByRole("button", { name: "Party" }).click();
  await page.getByLabel("To", { exact: true }).selectOption("Raiders");
  await page.getByLabel("By", { exact: true }).selectOption("Ugrat");
  await page.getByRole("textbox", { name: "Soldiers killed" }).fill("100");
  await page.keyboard.press("Enter");
  await expect(askedRoll(page)).toHaveAccessibleName(/Ugrat/);
  await typeRoll(page, "2");
  await page.getByRole("button", { name: "Roll the rest" }).click();

  await expect(chronicle(page)).toContainText("Ugrat cut into the Raiders.");
  await expect(aftermath(page)).toContainText(/Victory for Town.*Ugrat is dying.*RaidersDestroyed0100/);
  await accessible(page);
  await aftermath(page).getByRole("button", { name: "Confirm the death" }).click();
  await aftermath(page).getByRole("radio", { name: "Release" }).click();
  await expect(chronicle(page)).toContainText(/The sun went dark.*Ugrat died.*let the beaten go/);

  const line = chronicle(page)
    .locator("div", { hasText: /^The sun went dark/ })
    .first();
  await line.hover();
  await line.getByRole("button", { name: "Go back" }).click();
  await expect(aftermath(page)).toBeHidden();
  await expect(row(page, "Raiders")).toContainText("25/30");
});

test("a round is played out, and then the whole battle", async ({ page, openFile }) => {
  await openFile("table", "keep.yaml", example("border-keep"));
  await page.getByRole("button", { name: "Round", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Round 2");
  await expect(orders(page).getByRole("button", { name: "Pause" })).toBeHidden();
  await accessible(page);
  expect(await finish(page)).toMatch(/^(Victory for (Garrison|Raiders)|A draw)$/);
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("the first tap on an enemy shows the attack and the second makes it, and two fingers zoom", async ({
    page,
    openFile,
  }) => {
    await openFile(
      "table",
      "field.yaml",
      under("squad").replace("[8, 3]", "[6, 4]").replaceAll("count: 100", "count: 8"),
    );
    await orders(page).getByRole("button").last().tap();
    await whoRolls(page, "We roll");
    const enemy = (await moment(page).textContent())?.startsWith("Raiders") ? "Levy" : "Raiders";
    await page.touchscreen.tap(...(await counterAt(page, enemy)));
    await expect(page.getByRole("complementary", { name: "Preview" })).toContainText("to hit");
    await expect(askedRoll(page)).toBeHidden();
    await page.touchscreen.tap(...(await counterAt(page, enemy)));
    await askedRoll(page).getByRole("button", { name: "Cancel" }).tap();

    const width = async () => (await page.locator("[data-sheet]").boundingBox())?.width ?? 0;
    const before = await width();
    const touch = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-apart, apart].map((dx, id) => ({ x: 480 + dx, y: 600, id }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(width).toBeCloseTo(2 * before, 0);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });
});
