import { Worker } from "node:worker_threads";
import { afterEach, expect, it, vi } from "vitest";
import { example } from "../../test/duels.ts";
import { muster, forecast as onOneThread, registerSystem, systemNamed } from "../index.ts";
import { forecast } from "./index.ts";

const duel = muster(`${example("reference-duel")}notes: A secret\n`).state;

afterEach(() => vi.restoreAllMocks());

/** Goes on with an endless forecast until a worker has been sent some of it, and gives what was sent. */
async function firstDispatch(state) {
  const stop = new AbortController();
  const sending = vi.spyOn(Worker.prototype, "postMessage");
  const onProgress = () => sending.mock.calls.length > 1 && stop.abort(new Error("Enough."));
  await expect(forecast(state, { trials: 1e9, threads: 2, signal: stop.signal, onProgress })).rejects.toThrow(
    "Enough.",
  );
  return sending.mock.calls.map(([sent]) => sent);
}

it("two threads give the answer of one", async () => {
  const sending = vi.spyOn(Worker.prototype, "postMessage");
  // The main thread dawdles until the worker has joined in, however slowly it starts.
  const dawdle = () =>
    sending.mock.calls.length < 2 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
  const answer = await forecast(duel, { trials: 300_000, seed: 5, threads: 2, onProgress: dawdle });
  expect(sending).toHaveBeenCalled();
  expect(answer).toEqual(onOneThread(duel, { trials: 300_000, seed: 5 }));
});

it("a worker is sent the battle once, without its file's text, and the work can be stopped", async () => {
  const [first, second] = await firstDispatch(duel);
  expect(JSON.stringify(first)).not.toContain("A secret");
  expect([JSON.parse(first.state).setup.name, second.state]).toEqual(["Reference duel", null]);
});

it("a system that the user has registered is fought where it is known", async () => {
  registerSystem({ ...systemNamed("grand"), key: "house" });
  const house = { ...duel, setup: { ...duel.setup, rules: "house" } };
  const answer = await forecast(house, { trials: 500_000, threads: 2 });
  expect(answer.sides[0].win).toBeCloseTo(0.8433, 2);
});

it("refuses a senseless number of threads", async () => {
  await expect(forecast(duel, { threads: 0 })).rejects.toThrow("The threads must be a whole number from 1 to 256.");
});
