import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { against } from "../../test/battle-files.ts";
import * as command from "../../test/command.ts";
import { Game, muster, readSave, writeSave } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "warmuster-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const warmuster = (call: string, surroundings = {}) => command.warmuster(call, { cwd: folder, ...surroundings });
const json = (call: string) => JSON.parse(warmuster(`${call} --json`).stdout);
const read = (name: string) => readFileSync(join(folder, name), "utf8");

function write(name: string, text: string | Buffer) {
  writeFileSync(join(folder, name), text);
  return name;
}

describe("check", () => {
  test("prints cards with their reasons and what the rules ignore", () => {
    const { stdout, status } = warmuster("check riders");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Armoured riders {2}Medium[\s\S]*Size +Medium +100 soldiers[\s\S]*Ignored .*the mount's attacks/,
    );
  });

  test("gives the figures as JSON", () => {
    expect(json("check gorondar").forces[6]).toMatchObject({
      name: "Hogarth's orcs",
      side: "The horde",
      stats: { size: "huge", ac: 12 },
    });
  });

  test("says when other rules divide a force, or do not suit the battle", () => {
    const file = write("host.yaml", against("name: Host, troops: [{ count: 5000 }]", "rules: grand"));
    expect(warmuster(`check ${file} --rules Mass`).stdout).toMatch(/Note: Host .* divided/);
    expect(json("check riders --rules grand").notes).toHaveLength(1);
  });
});

describe("run", () => {
  test("tells the story by rounds, with the dice, the losses and the seed", () => {
    const { stdout } = warmuster("run gorondar --seed 1,234");
    expect(stdout).toMatch(
      /Round 1\n[\s\S]*\n {6}Attack d20 \[\d+\][\s\S]*Lost +Survivors[\s\S]*Hogarth[\s\S]*Seed 1234\./,
    );
    expect(stdout.match(/Initiative/g)).toHaveLength(1);
    expect(warmuster("run gorondar --seed 1234 --brief").stdout).not.toContain("d20");
  });

  test("lists tied initiatives in the order that the forces act", () => {
    const file = write(
      "ties.yaml",
      against(Array.from({ length: 25 }, (_, n) => `name: F${n}, troops: [{ melee: club }]`)),
    );
    const [, line] = /Initiative: (.*)\./.exec(warmuster(`run ${file} --seed 1 --save ties.jsonl`).stdout);
    const [{ state }] = readSave(read("ties.jsonl")).history();
    expect(line.replace(/ \(\d+\)/g, "").split(", ")).toEqual(state.turnOrder.map((id) => state.forces[id].plan.name));
  });

  test("the seed that it prints gives the same battle", () => {
    const first = json("run rematch");
    expect(json(`run rematch --seed ${first.seed}`)).toEqual(first);
    expect(first.rounds).toBe(first.events.filter(({ type }) => type === "round").length);
    expect(["Aurilia", "The horde", null]).toContain(first.winner);
  });

  test("carries a save on to the end that it would have had, and only adds to it", () => {
    const game = new Game(muster(readFileSync("examples/rematch.yaml", "utf8"), { seed: 3 }).state);
    game.playOn(({ round }) => round === 2);
    write("half.jsonl", writeSave(game));
    expect(json("run half.jsonl --save half.jsonl").events).toEqual(json("run rematch --seed 3").events);
    expect(read("half.jsonl").startsWith(writeSave(game))).toBe(true);
    expect(readSave(read("half.jsonl")).state.outcome).not.toBeNull();
  });

  test("--save replaces another battle only when forced, and no other file ever", () => {
    const mine = write("mine.yaml", against("name: Levy, troops: [{ count: 9, melee: spear }]"));
    expect(warmuster(`run ${mine} --save ${mine} --force`).status).toBe(2);
    expect(read(mine)).toMatch(/^sides/);
    warmuster(`run ${mine} --seed 1 --save one.jsonl`);
    const first = read("one.jsonl");
    expect(warmuster(`run ${mine} --seed 2 --save one.jsonl`)).toMatchObject({ status: 2, stdout: "" });
    expect(read("one.jsonl")).toBe(first);
    expect(warmuster(`run ${mine} --seed 2 --save one.jsonl --force`).status).toBe(0);
    expect(read("one.jsonl")).not.toBe(first);
  });
});

describe("examples, new and schema", () => {
  test("examples are listed and printed", () => {
    expect(json("examples")).toContainEqual(expect.objectContaining({ name: "gorondar", rules: "mass" }));
    expect(warmuster("examples riders").stdout).toBe(readFileSync("examples/riders.yaml", "utf8"));
  });

  test("new writes a battle that runs, and never over a file", () => {
    expect(warmuster("new grand war.yaml").status).toBe(0);
    expect(json("run war.yaml").rules).toBe("grand");
    expect(warmuster("new war.yaml").status).toBe(2);
    expect(read("war.yaml")).toContain("rules: grand");
  });

  test("schema prints JSON", () => {
    expect(json("schema").required).toEqual(["sides"]);
  });
});

describe("every command", () => {
  test("has examples in its help", () => {
    const names = [...warmuster("--help").stdout.matchAll(/^ {2}(?!warmuster|help)([a-z]+) /gm)].map(
      ([, name]) => name,
    );
    expect(names).toContain("run");
    for (const name of names) expect(warmuster(`${name} --help`).stdout).toMatch(/Examples:\n[\s\S]*warmuster /);
  });

  test.each([
    ["check bad.yaml --json", /^bad.yaml:4: There is no key "dril"/],
    ["check gorondor", /Did you mean "gorondar"/],
    ["check .", /is a folder/],
    ["check latin.yaml", /not UTF-8/],
    ["check large.yaml", /10 MB/],
    ["run riders --seed x", /whole number/],
    ["run riders --rules mas", /Did you mean "mass"/],
    ["run riders --save no/where.jsonl", /no such file or folder/],
    ["chek riders", /Did you mean check/],
  ])("%s ends with status 2 and its cause", (call, cause) => {
    write("bad.yaml", against("name: Levy, dril: 3, troops: [{}]"));
    write("latin.yaml", Buffer.from("name: Château", "latin1"));
    if (call.includes("large")) write("large.yaml", "é".repeat(5_000_001));
    const { status, stdout, stderr } = warmuster(call);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n +at /);
  });

  test.each(["check -", "run -", "run - --json", "check \x1b[2J"])("%j lets no name command the terminal", (call) => {
    const name = String.raw`"a\e[2J\x9b\u202e\rb"`;
    const input = against(`name: ${name}, general: { name: ${name} }, troops: [{ melee: spear }]`, `name: ${name}`);
    const { stdout, stderr } = warmuster(call, { input });
    expect(stdout + stderr).toContain("\\u001b[2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("NO_COLOR outranks a call for colour", () => {
    expect(warmuster("check riders", { env: { FORCE_COLOR: "1" } }).stdout).toContain("\x1b[1m");
    expect(warmuster("check riders", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\x1b");
  });

  test.skipIf(process.platform === "win32")("ends quietly when its reader stops listening", () => {
    const script = `set -o pipefail; "${process.execPath}" "${command.MAIN}" run rematch --json | head -1`;
    expect(spawnSync("bash", ["-c", script], { encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "{\n",
      stderr: "",
    });
  });
});
