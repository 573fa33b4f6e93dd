// Run in place of the specs on a machine with no browser.
import { test } from "@playwright/test";

const NO_BROWSER =
  "The browser tests need Chrome or Chromium, and found neither. Install one, run `npx playwright install chromium`, " +
  "or set CHROME_PATH.";

test("a browser is installed", () => {
  if (process.env.CI) throw new Error(NO_BROWSER);
  console.warn(`${NO_BROWSER} They are skipped.`);
  test.skip();
});
