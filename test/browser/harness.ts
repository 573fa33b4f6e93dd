import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Server } from "../server.ts";

export { expect };

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

interface Fixtures {
  /** The real server, with an empty folder of its own. Addresses such as `page.goto("/")` lead to it. */
  server: Server;
  /** Puts a file in the server's folder and shows it on a screen. */
  openFile(screen: string, name: string, text: string): Promise<void>;
  /** Fails a test in which a page throws or breaks its Content-Security-Policy. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "warmuster-"));
    const server = new Server(folder);
    await server.start();
    await use(server);
    await server.kill();
    rmSync(folder, { recursive: true, force: true });
  },
  // The app draws a seed as one random word. It is fixed, so that a test meets the same dice each time.
  context: async ({ context }, use) => {
    await context.addInitScript(() => {
      const draw = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(1) : draw(words));
    });
    await use(context);
  },
  baseURL: ({ server }, use) => use(server.url),
  openFile: ({ server, page }, use) =>
    use(async (screen, name, text) => {
      writeFileSync(join(server.folder, name), text);
      await page.goto(`/#/${screen}/${encodeURIComponent(name)}`);
      await saved(page);
    }),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** The text of `examples/NAME.yaml`. */
export function example(name: string): string {
  return readFileSync(`examples/${name}.yaml`, "utf8");
}

/** Waits until the top bar says that every change is stored. */
export async function saved(page: Page): Promise<void> {
  await expect(page.locator("[data-saving]")).toHaveText("Saved");
}

/** Fails on any serious or critical finding of axe. */
export async function accessible(page: Page): Promise<void> {
  // Text that is still fading in has too little contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== "running" || !/appear/.test((one as CSSAnimation).animationName)),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
