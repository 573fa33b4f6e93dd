// What a GM does at the Table, for any spec that plays a battle.
import { expect, type Locator, type Page } from "@playwright/test";
import { sure } from "../../src/problems/problem.ts";

export const orders = (page: Page): Locator => page.getByRole("region", { name: "Orders" });
export const chronicle = (page: Page): Locator => page.getByRole("log");
export const aftermath = (page: Page): Locator => page.getByRole("region", { name: "Aftermath" });

/** A force's row in the list. */
export function row(page: Page, name: string): Locator {
  return page
    .getByRole("list", { name: "Forces" })
    .getByRole("listitem")
    .filter({ has: page.getByTitle(name, { exact: true }) });
}

/** The gold button: begins the battle, ends a turn, or resolves a round. */
export async function proceed(page: Page): Promise<void> {
  await orders(page).getByRole("button").last().click();
}

/** The middle of a square of the map, on the screen. */
export async function squareAt(page: Page, x: number, y: number): Promise<[number, number]> {
  return page.locator("[data-sheet]").evaluate(
    (sheet: SVGSVGElement, [column, line]) => {
      const point = new DOMPoint((column + 0.5) * 60, (line + 0.5) * 60).matrixTransform(
        sheet.getScreenCTM() ?? undefined,
      );
      return [point.x, point.y];
    },
    [x, y],
  );
}

/** The middle of a force's counter or card, once it has come to rest. */
export async function counterAt(page: Page, name: string): Promise<[number, number]> {
  const counter = page.locator(`[data-counter=${JSON.stringify(name)}]`);
  await counter.evaluate((drawn) => Promise.allSettled(drawn.getAnimations().map(({ finished }) => finished)));
  const { x, y, width, height } = sure(await counter.boundingBox());
  return [x + width / 2, y + height / 2];
}

export async function clickForce(page: Page, name: string): Promise<void> {
  await page.mouse.click(...(await counterAt(page, name)));
}

export async function whoRolls(page: Page, who: "App rolls" | "We roll"): Promise<void> {
  await page.getByRole("radio", { name: who }).click();
}

export async function commandedBy(page: Page, side: string, who: "GM" | "Auto"): Promise<void> {
  await page
    .getByRole("radiogroup", { name: `Who commands ${side}` })
    .getByRole("radio", { name: who })
    .click();
}

export const askedRoll = (page: Page): Locator => page.getByRole("dialog", { name: /: \d*d\d+(,|$)/ });

export async function typeRoll(page: Page, dice: string): Promise<void> {
  await askedRoll(page).getByRole("textbox").fill(dice);
  await page.keyboard.press("Enter");
}

/** With "We roll" on: steps until a die is asked for, gives the highest roll, and lets the app roll the rest. */
export async function rollOneByHand(page: Page): Promise<void> {
  while (!(await askedRoll(page).isVisible()))
    await page.getByRole("button", { name: "Step", exact: true }).first().click();
  const [, count, faces] = sure(/: (\d*)d(\d+)/.exec(sure(await askedRoll(page).getAttribute("aria-label"))));
  await typeRoll(page, String(Number(count || 1) * Number(faces)));
  while (await page.getByRole("dialog").isVisible())
    await page.getByRole("button", { name: "Roll the rest" }).or(page.locator("[data-suggested=true]")).click();
}

/** Opens the GM's rulings at one kind: Figures, Damage, Check, Modifier, Move, Add a force or End. */
export async function ruling(page: Page, kind: string, force?: string): Promise<Locator> {
  await orders(page).getByRole("button", { name: "GM ruling" }).click();
  const dialog = page.getByRole("dialog", { name: "GM ruling" });
  if (force !== undefined) await dialog.getByLabel("Force", { exact: true }).selectOption({ label: force });
  await dialog.getByRole("radio", { name: kind, exact: true }).click();
  return dialog;
}

/** The GM deals damage to a force. The chronicle then says "Harm came to NAME". */
export async function dealDamage(page: Page, force: string, amount: number): Promise<void> {
  const dialog = await ruling(page, "Damage", force);
  await dialog.getByRole("textbox", { name: "Damage" }).fill(String(amount));
  await dialog.getByRole("button", { name: "Deal damage" }).click();
  await expect(dialog).toBeHidden();
}

/** Plays the battle out, and gives the verdict: "Victory for SIDE" or "A draw". */
export async function finish(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Finish", exact: true }).click();
  return (await aftermath(page).getByRole("heading", { level: 2 }).textContent()) ?? "";
}
