// Installs the package in empty folders, from its tarball and from its git address, and uses it there: the
// command, the library and the library's types.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "warmuster-install-"));

const PROGRAM = `
import { type BattleState, Game, muster } from "warmuster";
import { writeSafely } from "warmuster/node";

declare const text: string;
const state: BattleState = muster(text, { seed: 7 }).state;
// @ts-expect-error The types are real, and not any.
state.nothing;
const game = new Game(state);
game.playOn();
writeSafely("fought.json", JSON.stringify(game.steps.flatMap(({ events }) => events)));
`;

async function call(folder: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd: folder })).stdout;
}

async function checkInstall(name: string, from: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await call(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", from);
  const warmuster = (...args: string[]): Promise<string> => call(folder, "npx", "--no", "warmuster", ...args);

  const { events } = JSON.parse(await warmuster("run", "gorondar", "--seed", "7", "--json"));
  const text = JSON.stringify(await warmuster("examples", "gorondar"));
  writeFileSync(join(folder, "fight.ts"), PROGRAM.replace("declare const text: string", `const text = ${text}`));
  await call(
    folder,
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "fight.ts",
  );
  await call(folder, "node", "fight.js");
  assert.equal(events.at(-1).type, "end");
  assert.deepEqual(JSON.parse(readFileSync(join(folder, "fought.json"), "utf8")), events);
  console.log(`From the ${name}, the command and the library fight the same battle.`);
}

async function packed(): Promise<string> {
  const printed = await call(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  return join(scratch, printed.trim().split("\n").at(-1) ?? "");
}

try {
  await Promise.all([
    packed().then((tarball) => checkInstall("tarball", tarball)),
    checkInstall("repository", `git+${pathToFileURL(root)}`),
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
