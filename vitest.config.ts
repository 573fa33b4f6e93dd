import { defineConfig } from "vitest/config";

// Test files share their modules, which saves loading the engine for each. These register a system or use mocks.
const APART = ["src/node/*.test.ts", "src/saves/battle.test.ts", "src/web/store/*.test.ts"];
const testTimeout = 120_000;

export default defineConfig({
  test: {
    globalSetup: "test/setup.ts",
    maxWorkers: "100%",
    projects: [
      { test: { name: "shared", include: ["{src,test}/**/*.test.ts"], exclude: APART, isolate: false, testTimeout } },
      { test: { name: "apart", include: APART, testTimeout } },
    ],
  },
});
