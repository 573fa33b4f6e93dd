// What a GM does in Muster, for any spec that musters a battle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { Server } from "../server.ts";
import { saved } from "./harness.ts";

export const armies = (page: Page): Locator => page.getByRole("navigation", { name: "Sides and forces" });
export const card = (page: Page): Locator => page.getByRole("article", { name: /^Card of/ });
export const search = (page: Page): Locator => page.getByRole("combobox", { name: "Search the catalogue" });

/** Shows a force, a side or one of the battle's pages, by the start of its name in the list. */
export async function show(page: Page, name: string): Promise<void> {
  await armies(page)
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

/** The control for the value at a path, such as `sides/0/forces/0/drill`. */
export function field(page: Page, path: string): Locator {
  return page.locator(`[data-path="${path}"]`).locator("input, select, textarea").first();
}

export async function enter(control: Locator, text: string): Promise<void> {
  await control.fill(text);
  await control.press("Enter");
}

export async function addForce(page: Page, side: string, troops: string): Promise<void> {
  await show(page, `Add a force to ${side}`);
  await enter(search(page), troops);
}

/** The open battle's file as it is on disk, once every change is saved. */
export async function onDisk(page: Page, server: Server): Promise<string> {
  await saved(page);
  return readFileSync(join(server.folder, decodeURIComponent(page.url().split("/").at(-1) ?? "")), "utf8");
}
