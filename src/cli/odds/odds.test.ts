import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { warmuster } from "../../../test/command.ts";
import { example } from "../../../test/duels.ts";
import { scratchFolder } from "../../../test/scratch.ts";
import { forecast, Game, muster, readSave, systems, writeSave } from "../../index.ts";

test("forecast prints the library's answer for the seed, and its time", () => {
  const printed = JSON.parse(warmuster("forecast rematch --trials 200 --seed 3 --threads 1 --json").stdout);
  expect(printed).toMatchObject(forecast(muster(example("rematch")).state, { trials: 200, seed: 3 }));
  expect(printed.seconds).toBeGreaterThan(0);
});

test("forecast tells the odds, the losses and what matters, and a name cannot paint the terminal", () => {
  const file = example("reference-duel").replace("name: East", 'name: "East\\e[31m"');
  const { stdout } = warmuster("forecast - --trials 640 --seed 1 --matters", { input: file });
  expect(stdout).toMatch(/West +1\d\.\d% +1\d\.\d% to \d\d\.\d%/);
  expect(stdout).toMatch(/Breaks +Destroyed.*What matters most.*\+1 Drill +\+1 AC/s);
  expect(stdout).not.toContain("\u001b");
});

test("--rules all has every system, and says which does not suit", () => {
  const { stdout } = warmuster("forecast gorondar --rules ALL --trials 20");
  for (const { title } of systems()) expect(stdout).toContain(title.split(",")[0]);
  expect(stdout).toMatch(/Grand Scale\n.*wrong system/);
});

test("--watch tells of a battle with that outcome, and saves it", () => {
  const save = join(scratchFolder(), "upset.jsonl");
  const { stdout } = warmuster(["forecast", "reference-duel", "--trials", "200", "--watch", "west", "--save", save]);
  expect(stdout).toMatch(/A battle in which West wins.*Victory for West/s);
  expect(readSave(readFileSync(save, "utf8"), save).state.outcome.team).toBe(1);
});

test("suggest advises the force in hand in a save", () => {
  const game = new Game(muster(example("rematch")).state);
  game.playOn(({ round }) => round === 3);
  const advice = JSON.parse(warmuster("suggest - --trials 100 --json", { input: writeSave(game) }).stdout);
  expect(advice).toMatchObject({ force: game.state.active, round: 3 });
  expect(game.give(advice.suggestions[0].order).kind).toBe("done");
});

test("balance takes a chance in per cent, and gives the value and its odds", () => {
  const found = JSON.parse(
    warmuster("balance reference-duel --side West --win 50% --vary legion.hp --seed 1 --json").stdout,
  );
  expect(found.value).toBeGreaterThan(11);
  expect(Math.abs(found.win - 0.5)).toBeLessThan(0.08);
});

test("a wrong call ends with status 2 and its cause", () => {
  const { status, stdout, stderr } = warmuster("balance rematch --side Aurilia --win 0.5 --vary Mages");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("--vary takes a force's name, a dot");
});
