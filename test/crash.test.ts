import { expect, onTestFinished, test } from "vitest";
import { crashInMidSave } from "./crash.ts";
import { scratchFolder } from "./scratch.ts";
import { Server } from "./server.ts";

test("a server killed in mid-save loses no acknowledged step, and the retry completes the rest", async () => {
  const server = new Server(scratchFolder());
  onTestFinished(() => server.kill());
  const { faults, acknowledged } = await crashInMidSave(server, 5);
  expect(faults).toEqual([]);
  expect(acknowledged).toBeGreaterThanOrEqual(5);
});
