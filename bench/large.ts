// Each command and screen at ten times the usual size, against the usual size in the same run.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import { beginCampaign, readBattleFile, writeBattleFile, writeCampaign, writeSave } from "../src/index.ts";
import { sure } from "../src/problems/problem.ts";
import type { Server } from "../test/server.ts";
import { meterOf, newWindow, painted, withApp } from "./app.ts";
import { ENDLESS, generatedBattle } from "./generated.ts";
import { about, atMost, example, gameAfter, type Row } from "./measure.ts";

interface Size {
  readonly forces: number;
  readonly squares: number;
  readonly steps: number;
  readonly saves: number;
}

const USUAL: Size = { forces: 20, squares: 32, steps: 500, saves: 20 };
const LARGE: Size = { forces: 200, squares: 100, steps: 5_000, saves: 200 };
const GROWTH = 10;

/** Milliseconds of processor, by what was done. */
type Times = Map<string, number>;

const COMMANDS = [
  "check host.yaml",
  "cost host.yaml",
  "run host.yaml --seed 1 --save fought.jsonl",
  "forecast host.yaml --seed 1 --trials 20 --threads 1",
  'balance host.yaml --side West --win 50% --vary "West spears 1.drill" --seed 1 --trials 10 --threads 1',
  "suggest host.yaml --seed 1 --threads 1",
  "import roster.csv",
  "import blocks.txt",
  "export host.yaml --as cards",
  "export host.yaml --as svg",
  "check long.jsonl",
  "export long.jsonl --as html",
  "export long.jsonl --as markdown --players West",
  "campaign new new.jsonl --from host.yaml --treasury 1000000",
  "campaign status war.jsonl",
  "campaign ledger war.jsonl",
  "campaign advance war.jsonl --days 365",
  "campaign send war.jsonl --to sent.yaml",
];

const SCREENS: readonly (readonly [address: string, ready: (page: Page) => Locator])[] = [
  ["muster/host.yaml", (page) => page.locator("[data-force]").first()],
  ["table/host.yaml", (page) => page.getByRole("region", { name: "Orders" })],
  ["table/long.jsonl", (page) => page.getByRole("region", { name: "Orders" })],
  ["forecast/host.yaml", (page) => page.getByRole("region", { name: "Balance" })],
  ["campaign/war.jsonl", (page) => page.getByRole("region", { name: "Ledger" })],
];

function writeInputs(folder: string, { forces, squares, steps }: Size): void {
  const host = generatedBattle(forces, "mass", { squares });
  const war = beginCampaign({ from: readBattleFile(host), treasury: 1e12 });
  for (let week = 0; week < 52; week++) war.give({ type: "advance", days: 7 });
  const each = (line: (number: number) => string): string =>
    Array.from({ length: forces }, (_, at) => line(at)).join("\n");
  const files = {
    "host.yaml": writeBattleFile(host),
    "long.jsonl": writeSave(gameAfter(ENDLESS, steps)),
    "war.jsonl": writeCampaign(war),
    "roster.csv": `Side,Force,Creature,Count\n${each((number) => `Side ${number % 2},Band ${number},orc,100`)}`,
    "blocks.txt": each((number) => `Band ${number}a: AC 6; HD 1; hp 4; MV 120'; THAC0 19; #AT 1; D 1-6\n`),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Has the command tell its own processor time as it exits. */
const METER = `data:text/javascript,process.on("exit",()=>console.error("\\n"+process.cpuUsage().user))`;

function commandTime(command: string, folder: string): number {
  const words = Array.from(command.matchAll(/"(.*?)"|\S+/g), ([word, quoted]) => quoted ?? word);
  const call = ["--import", METER, join(process.cwd(), "dist/cli/main.js"), ...words];
  const { status, stderr } = spawnSync(process.execPath, call, { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`warmuster ${command} failed: ${stderr}`);
  return Number(String(stderr).trim().split("\n").at(-1)) / 1000;
}

/** In a fresh profile, so that nothing is remembered. The workers' time is left out. */
async function screenTime(
  browser: Browser,
  server: Server,
  address: string,
  ready: (page: Page) => Promise<unknown>,
): Promise<number> {
  const page = await newWindow(browser, server);
  // The meter belongs to a process, which the browser keeps for one origin.
  await page.goto("/icon.svg");
  const meter = await meterOf(page);
  await page.goto(`/#/${address}`);
  await ready(page);
  const time = await painted(page).then(meter);
  await page.context().close();
  return time;
}

/** Home has read every save once it can find the oldest by its title. */
async function homeTime(browser: Browser, server: Server, { saves }: Size): Promise<number> {
  const battle = readBattleFile(example("rematch"));
  const [oldest, other] = ["Needle", "Straw"].map((name) => writeSave(gameAfter({ ...battle, name }, 100)));
  for (let save = 0; save < saves; save++)
    writeFileSync(join(server.folder, `${save}.jsonl`), sure(save ? other : oldest));
  return screenTime(browser, server, "", async (page) => {
    await page.getByPlaceholder("Search").fill("Needle");
    await page.getByRole("link", { name: /Needle/ }).waitFor({ timeout: 120_000 });
  });
}

async function timesAt(browser: Browser, server: Server, size: Size): Promise<Times> {
  const { folder } = server;
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  const times: Times = new Map([["Home, until every save is listed", await homeTime(browser, server, size)]]);
  writeInputs(folder, size);
  for (const [address, ready] of SCREENS)
    times.set(`Opening ${address}`, await screenTime(browser, server, address, (page) => ready(page).waitFor()));
  for (const command of COMMANDS) times.set(`\`${command}\``, commandTime(command, folder));
  return times;
}

export function large(): Promise<Row[]> {
  return withApp(async (browser, server) => {
    const usual = await timesAt(browser, server, USUAL);
    return [...(await timesAt(browser, server, LARGE))].map(([what, time]) => {
      const before = sure(usual.get(what));
      const row = atMost(what, time / before, GROWTH, "×");
      return { ...row, figure: `${row.figure} (${about(before)} to ${about(time)} ms of processor)` };
    });
  });
}
