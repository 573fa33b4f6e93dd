// `npm run bench` runs every part and prints the table of docs/performance.md; `npm run bench -- duel map` runs some.
import { availableParallelism, cpus, loadavg } from "node:os";
import { balanced, coverage, previews, suggested } from "./answers.ts";
import { command } from "./command.ts";
import { large } from "./large.ts";
import { live } from "./live.ts";
import type { Part } from "./measure.ts";
import { mustering } from "./muster.ts";
import { page } from "./page.ts";
import { players } from "./players.ts";
import { duel, map, scale } from "./speed.ts";
import { memory, threads } from "./threads.ts";

const PARTS: Readonly<Record<string, Part>> = {
  // First, since it reads the process's peak.
  memory,
  duel,
  map,
  scale,
  threads,
  command,
  live,
  previews,
  coverage,
  balance: balanced,
  suggest: suggested,
  players,
  page,
  muster: mustering,
  large,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`${machine}, Node ${process.versions.node}\n`);
console.log("| Part | Measure | Figure | Target |\n|---|---|---|---|");
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { what, figure, target, met } of await part())
    console.log(`| ${name} | ${what} | ${figure} | ${target ? `${target}: ${met ? "met" : "**missed**"}` : ""} |`);
}
