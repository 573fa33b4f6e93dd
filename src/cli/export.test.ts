import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { warmuster } from "../../test/command.ts";
import { scratchFolder } from "../../test/scratch.ts";
import { Game, handout, muster, writeSave } from "../index.ts";

test("export prints a save's handout, for the GM or for the players of a side", () => {
  const game = new Game(muster(readFileSync("examples/gorondar.yaml", "utf8"), { seed: 1 }).state);
  game.playOn();
  const save = join(scratchFolder(), "gorondar.jsonl");
  writeFileSync(save, writeSave(game));
  const losses = warmuster(["export", save, "--as", "CSV"]);
  const report = warmuster([
    "export",
    save,
    "--as",
    "markdown",
    "--players",
    "the HORDE",
    "--enemy",
    "counters",
    "--json",
  ]);
  const stranger = warmuster(["export", save, "--as", "svg", "--players", "Aurelia"]);
  expect(losses.stdout).toBe(handout(game, "csv"));
  expect(JSON.parse(report.stdout).text).toBe(handout(game, "markdown", { players: { side: 1, enemy: "counters" } }));
  expect(stranger).toMatchObject({
    status: 2,
    stdout: "",
    stderr: 'There is no side named "Aurelia". Did you mean "Aurilia"?\n',
  });
});

test("export prints a campaign's ledger, and gives the players only their own realm's", () => {
  const war = join(scratchFolder(), "war.jsonl");
  warmuster(["campaign", "new", war, "--from", "riders", "--treasury", "10000"]);
  const own = warmuster(["export", war, "--as", "csv", "--players", "Barony"]);
  const cards = warmuster(["export", war, "--as", "cards"]);
  expect(own.stdout).toMatch(/^Month,.*\r\n1,1,Barony,opening,,,10000,10000\r\n$/);
  expect(cards).toMatchObject({ status: 2, stderr: expect.stringContaining("csv or markdown") });
});
