// Runs the manual's examples against the built package, as a reader who has installed it would.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { muster } from "../src/index.ts";
import { MAIN } from "./command.ts";
import { scratchFolder } from "./scratch.ts";

const manual = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...manual.map((name) => join("docs", name))];

function blocks(page, language) {
  const all = [...readFileSync(page, "utf8").matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)];
  return all.filter((match) => match[1] === language).map((match) => match[2]);
}

function installed() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(resolve("."), join(folder, "node_modules/warmuster"), "junction");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  cpSync("examples", join(folder, "examples"), { recursive: true });
  return folder;
}

function succeeds(cwd, command, ...words) {
  const { status, stdout, stderr } = spawnSync(command, words, { cwd, encoding: "utf8", input: "" });
  expect(status, `${words.join(" ")}\n${stdout.slice(-2000)}${stderr}`).toBe(0);
}

describe.each(pages)("%s", (page) => {
  const programs = blocks(page, "ts").filter((code) => code.includes('from "warmuster'));
  const battles = blocks(page, "yaml").filter((text) => /^sides:/m.test(text));
  // The server would never return.
  const commands = blocks(page, "sh").flatMap((text) => text.match(/^warmuster (?!serve).*/gm) ?? []);

  it("links only to files that exist", () => {
    const targets = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  });

  if (battles.length > 0)
    it("has battle files that muster", () => {
      for (const text of battles) expect(muster(text).state.forces.length).toBeGreaterThan(1);
    });

  if (programs.length > 0)
    it("has programs that type-check and run", () => {
      const folder = installed();
      const files = programs.map((_, index) => `example${index}.ts`);
      for (const [index, file] of files.entries()) writeFileSync(join(folder, file), programs[index]);
      const strictly = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023", "--types", "node"];
      succeeds(
        folder,
        resolve("node_modules/.bin/tsc"),
        ...strictly,
        "--typeRoots",
        resolve("node_modules/@types"),
        ...files,
      );
      for (const file of files) succeeds(folder, process.execPath, file.replace(/ts$/, "js"));
    });

  if (commands.length > 0)
    it("has commands that work", () => {
      const folder = installed();
      const warmuster = `warmuster() { "${process.execPath}" --random-seed=1 "${MAIN}" "$@"; }`;
      for (const line of commands) succeeds(folder, "sh", "-c", `${warmuster}; ${line}`);
    });
});
