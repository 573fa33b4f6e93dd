import { appendFileSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Folder } from "../node/folder.ts";
import { KeptFile, KeptSave } from "./kept-file.ts";
import { readLines } from "./lines.ts";
import { Conflict } from "./shelf.ts";

/** A folder whose next write can be lost on the way there, cut short, or lost on the way back. */
class Unreliable extends Folder {
  mishap = "none";

  write(name, text, revision) {
    return this.risk(() => super.write(name, text, revision));
  }

  append(name, text, revision) {
    return this.risk(() => super.append(name, this.mishap === "torn" ? text.slice(0, -9) : text, revision));
  }

  async risk(write) {
    const revision = this.mishap === "unsent" ? null : await write();
    if (this.mishap === "none") return revision;
    throw new Error("No answer.");
  }
}

const onDisk = (shelf, name) => readFileSync(join(shelf.path, name), "utf8");
const keptSave = async (shelf, name = "a.jsonl") => new KeptSave(shelf, name, await shelf.read(name), "battle");

function linesIn(shelf, name = "a.jsonl") {
  const lines = [];
  readLines(onDisk(shelf, name), "battle", name, (line) => lines.push(line));
  return lines;
}

test("whatever goes wrong on the way, each step is stored once and in order, and the last text wins", async () => {
  const shelf = new Unreliable(scratchFolder());
  const mishaps = fc.array(fc.constantFrom("none", "none", "unsent", "torn", "unanswered"), { maxLength: 8 });
  let run = 0;
  const holds = async (all) => {
    const [save, file] = [await keptSave(shelf, `${++run}.jsonl`), new KeptFile(shelf, `${run}.yaml`, null)];
    const steps = [...all, "none"].map((mishap, step) => ({ mishap, step }));
    for (const line of steps) {
      shelf.mishap = line.mishap;
      save.add([line]);
      file.replace(`text ${line.step}`);
      for (const kept of [save, file]) await kept.flush().catch(({ message }) => expect(message).toBe("No answer."));
      expect(save.unsaved).toBe(line.mishap !== "none");
    }
    expect(linesIn(shelf, save.name)).toEqual(steps);
    expect(onDisk(shelf, file.name)).toBe(`text ${all.length}`);
  };
  await fc.assert(fc.asyncProperty(mishaps, holds), { seed: 1, numRuns: 40 });
});

test("the second of two tabs to take a step is refused, and keeps its work", async () => {
  const shelf = new Folder(scratchFolder());
  const one = await keptSave(shelf);
  one.add([{ step: 1 }]);
  await one.flush();
  const other = await keptSave(shelf);
  one.add([{ step: "one's" }]);
  other.add([{ step: "the other's" }]);
  await one.flush();
  await expect(other.flush()).rejects.toThrow(Conflict);
  await expect(other.flush()).rejects.toThrow(Conflict);
  expect(linesIn(shelf)).toEqual([{ step: 1 }, { step: "one's" }]);
  expect(other.text).toContain("the other's");
});

test("an older save put back by hand is not overwritten", async () => {
  const shelf = new Folder(scratchFolder());
  const save = await keptSave(shelf);
  save.add([{ step: 1 }]);
  const older = save.text;
  save.add([{ step: 2 }]);
  await save.flush();
  writeFileSync(join(shelf.path, save.name), older);
  save.add([{ step: 3 }]);
  await expect(save.flush()).rejects.toThrow(Conflict);
});

test("a torn line is left until the next step, which takes its place", async () => {
  const shelf = new Folder(scratchFolder());
  const before = await keptSave(shelf);
  before.add([{ step: 1 }]);
  await before.flush();
  appendFileSync(join(shelf.path, before.name), Buffer.from('{"step":"é').subarray(0, -1));
  const after = await keptSave(shelf);
  expect(after.unsaved).toBe(false);
  after.add([{ step: 2 }]);
  await after.flush();
  expect(linesIn(shelf)).toEqual([{ step: 1 }, { step: 2 }]);
});

test("a file that was only touched is no conflict, and one that was edited is", async () => {
  const shelf = new Folder(scratchFolder());
  const [file, path] = [new KeptFile(shelf, "a.yaml", null), join(shelf.path, "a.yaml")];
  for (const text of ["first", "second"]) {
    file.replace(text);
    await file.flush();
    utimesSync(path, 1, 1);
  }
  writeFileSync(path, "by hand");
  file.replace("third");
  await expect(file.flush()).rejects.toThrow(Conflict);
  expect(onDisk(shelf, "a.yaml")).toBe("by hand");
});
