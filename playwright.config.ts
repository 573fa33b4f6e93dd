import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./test/browser/chromium.ts";

// The tests run against dist/. With WARMUSTER_APP they build the app into that folder, and serve it from there.
const scratch = process.env.WARMUSTER_APP;

export default defineConfig({
  testDir: "test/browser",
  testMatch: LAUNCH.executablePath === undefined ? "no-browser.ts" : "*.spec.ts",
  globalSetup: "./test/browser/setup.ts",
  outputDir: scratch ? `${scratch}-results` : "test-results",
  fullyParallel: true,
  workers: scratch ? 1 : 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { viewport: { width: 1440, height: 900 }, screenshot: "only-on-failure", launchOptions: LAUNCH },
});
