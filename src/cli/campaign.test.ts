import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { warmuster } from "../../test/command.ts";
import { scratchFolder } from "../../test/scratch.ts";

test("a campaign is begun, paid for, fought and brought home from the command line", () => {
  const folder = scratchFolder();
  const [war, ford, save] = ["war.json", "ford.yaml", "ford.jsonl"].map((name) => join(folder, name));
  const call = (name, ...words) => warmuster(["campaign", name, war, ...words, "--json"]);
  const treasuries = ({ stdout }) => JSON.parse(stdout).realms.map(({ name, treasury }) => [name, treasury]);
  expect(call("new", "--from", "riders", "--treasury", "10,000").status).toBe(0);
  expect(call("new")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("already a file") });

  // A crash cut the last line short.
  appendFileSync(war, '{"order":"adv');
  expect(treasuries(call("advance", "--days", "28"))).toEqual([
    ["Barony", 7620],
    ["Rebels", 2440],
  ]);
  expect(call("send", "--to", ford).status).toBe(0);
  expect(warmuster(["run", ford, "--save", save, "--seed", "1"]).status).toBe(0);
  const home = JSON.parse(call("return", save).stdout);
  expect(home.battles).toMatchObject([{ status: "returned" }]);

  const before = readFileSync(war, "utf8");
  expect(call("return", save)).toMatchObject({ status: 2, stderr: expect.stringContaining("brought back already") });
  expect(readFileSync(war, "utf8")).toBe(before);
  expect(JSON.parse(call("status").stdout)).toEqual({ ...home, events: undefined });

  const sequel = warmuster(["campaign", "new", join(folder, "sequel.json"), "--from", save, "--json"]);
  const soldiers = ({ realms }) => realms.map(({ forces }) => forces.map(({ count }) => count));
  expect(soldiers(JSON.parse(sequel.stdout))).toEqual(soldiers(home));
  expect(soldiers(home)).not.toEqual([[100], [450]]);
}, 120_000);
