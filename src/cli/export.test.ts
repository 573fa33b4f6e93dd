import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { FROM_SOURCE } from "../../test/server.ts";
import { Game, handout, muster, writeSave } from "../index.ts";

function warmuster(...words) {
  return new Promise((resolve) =>
    execFile(process.execPath, [...FROM_SOURCE, ...words], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test("export prints a save's handout, for the GM or for the players of a side", async () => {
  const game = new Game(muster(readFileSync("examples/gorondar.yaml", "utf8"), { seed: 1 }).state);
  game.playOn();
  const save = join(scratchFolder(), "gorondar.jsonl");
  writeFileSync(save, writeSave(game));
  const [losses, report, stranger] = await Promise.all([
    warmuster("export", save, "--as", "CSV"),
    warmuster("export", save, "--as", "markdown", "--players", "the HORDE", "--enemy", "counters", "--json"),
    warmuster("export", save, "--as", "svg", "--players", "Aurelia"),
  ]);
  expect(losses.stdout).toBe(handout(game, "csv"));
  expect(JSON.parse(report.stdout).text).toBe(handout(game, "markdown", { players: { side: 1, enemy: "counters" } }));
  expect(stranger).toEqual({
    status: 2,
    stdout: "",
    stderr: 'There is no side named "Aurelia". Did you mean "Aurilia"?\n',
  });
});

test("export prints a campaign's ledger, and gives the players only their own realm's", async () => {
  const war = join(scratchFolder(), "war.jsonl");
  await warmuster("campaign", "new", war, "--from", "riders", "--treasury", "10000");
  const [own, cards] = await Promise.all([
    warmuster("export", war, "--as", "csv", "--players", "Barony"),
    warmuster("export", war, "--as", "cards"),
  ]);
  expect(own.stdout).toMatch(/^Month,.*\r\n1,1,Barony,opening,,,10000,10000\r\n$/);
  expect(cards).toMatchObject({ status: 2, stderr: expect.stringContaining("csv or markdown") });
});
