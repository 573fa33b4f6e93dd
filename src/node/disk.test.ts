import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { appendSafely, writeSafely } from "./disk.ts";

afterEach(() => vi.restoreAllMocks());

test.each([writeSafely, appendSafely])("a disk that fills up half way leaves the file as it was", (write) => {
  const folder = scratchFolder();
  const path = join(folder, "ford.jsonl");
  writeSafely(path, "old\n");
  const { writeFileSync } = fs;
  vi.spyOn(fs, "writeFileSync").mockImplementation((file, text) => {
    writeFileSync(file, text.slice(0, 2));
    throw new Error("ENOSPC");
  });
  expect(() => write(path, "new\n")).toThrow("ENOSPC");
  expect([fs.readFileSync(path, "utf8"), fs.readdirSync(folder)]).toEqual(["old\n", ["ford.jsonl"]]);
});

test.skipIf(process.platform === "win32")("a private file is still private when it has been replaced", () => {
  const path = join(scratchFolder(), "ford.yaml");
  fs.writeFileSync(path, "old", { mode: 0o600 });
  writeSafely(path, "new");
  expect([fs.readFileSync(path, "utf8"), fs.statSync(path).mode & 0o777]).toEqual(["new", 0o600]);
});

test("a new text is synced to the disk before it takes the old one's place", () => {
  const path = join(scratchFolder(), "ford.yaml");
  writeSafely(path, "old");
  const synced = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation((file) => {
    if (fs.fstatSync(file).isFile()) synced.push([fs.fstatSync(file).size, fs.readFileSync(path, "utf8")]);
  });
  writeSafely(path, "newer");
  expect(synced).toEqual([[5, "old"]]);
});
