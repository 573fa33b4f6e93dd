// The built command, from its start to its exit.
import { execFileSync } from "node:child_process";
import { systems } from "../src/index.ts";
import { generatedBattle } from "./generated.ts";
import { about, atMost, build, median, type Row, wallSeconds } from "./measure.ts";

function call(words: readonly string[], input = ""): Promise<number> {
  return wallSeconds(() => execFileSync(process.execPath, ["dist/cli/main.js", ...words, "--seed", "1"], { input }));
}

async function row(what: string, words: readonly string[], input?: object): Promise<Row> {
  return { what, figure: `${about(await call(words, input && JSON.stringify(input)))} s` };
}

export async function command(): Promise<Row[]> {
  build("cli");
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await call(["forecast", "rematch"]));
  const rows = [
    atMost("`forecast rematch`, to ±0.5 points", median(times), 1.5, " s"),
    await row("`forecast reference-duel`, to ±0.5 points", ["forecast", "reference-duel"]),
    await row("`forecast great-siege --trials 2000`", ["forecast", "great-siege", "--trials", "2000"]),
    await row("`forecast rematch --matters`", ["forecast", "rematch", "--matters"]),
    await row("`balance rematch`", [
      "balance",
      "rematch",
      "--side",
      "Aurilia",
      "--win",
      "50%",
      "--vary",
      "Axe orcs.hp",
    ]),
    await row("`suggest rematch`", ["suggest", "rematch"]),
  ];
  for (const { key, title } of systems()) {
    for (const forces of [20, 200]) {
      const words = ["forecast", "-", "--trials", "200"];
      rows.push(
        await row(`\`forecast --trials 200\`: ${title}, ${forces} forces`, words, generatedBattle(forces, key)),
      );
    }
  }
  return rows;
}
