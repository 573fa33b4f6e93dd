import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { Game, muster, writeSave } from "../../src/index.ts";
import { example } from "./harness.ts";

/** The save of an example after so many steps. */
export function saveOf(name: string, steps: number): string {
  const game = new Game(muster(example(name), { seed: 3 }).state);
  game.playOn(() => game.steps.length >= steps);
  return writeSave(game);
}

export function cardsIn(page: Page, section: string): Locator {
  return page.getByRole("region", { name: section }).getByRole("listitem");
}

/** The open battle's name in the top bar, which opens its menu. */
export function battleName(page: Page): Locator {
  return page.getByRole("banner").locator("[aria-haspopup=menu]").first();
}

export async function choose(menu: Locator, item: string): Promise<void> {
  await menu.click();
  await menu.page().getByRole("menuitem", { name: item }).click();
}

export async function renameTo(menu: Locator, name: string): Promise<void> {
  await choose(menu, "Rename…");
  const field = menu.page().getByRole("dialog").getByLabel("Name", { exact: true });
  await field.fill(name);
  await field.press("Enter");
  await field.waitFor({ state: "detached" });
}

export async function downloaded(page: Page, click: () => Promise<void>): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function upload(page: Page, button: string, name: string, text: string): Promise<void> {
  const click = page.getByRole("button", { name: button }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}
