import { readFileSync } from "node:fs";
import { muster } from "../../muster/muster.ts";
import { InputError, sure } from "../../problems/problem.ts";
import { didYouMean, listed } from "../../problems/words.ts";
import { systemNamed } from "../../rules/index.ts";
import { exampleNames, examplePath } from "../examples.ts";
import type { Common } from "../program.ts";
import { type Cell, table } from "../table.ts";
import { paint, print, printDocument, printJson } from "../terminal.ts";

function textOf(name: string): string {
  const path = examplePath(name.replace(/\.yaml$/i, ""));
  if (path !== undefined) return readFileSync(path, "utf8");
  const hint = didYouMean(name, exampleNames()) || ` The examples are ${listed(exampleNames())}.`;
  throw new InputError(`There is no example "${name}".${hint}`);
}

export function examples(name: string | undefined, { json }: Common): void {
  if (name !== undefined) {
    const text = textOf(name);
    if (json) printJson({ name, text });
    else printDocument(text);
    return;
  }
  const all = exampleNames().map((one) => {
    const { setup, forces } = muster(textOf(one), { file: one }).state;
    return { name: one, title: setup.name, rules: setup.rules, forces: forces.length, path: sure(examplePath(one)) };
  });
  if (json) {
    printJson(all);
    return;
  }
  const rows = all.map((one): Cell[] => [
    [one.name, paint.bold],
    systemNamed(one.rules).title,
    String(one.forces),
    one.title,
  ]);
  print([
    ...table(rows, { heading: ["Name", "Rules", "Forces", "Battle"], right: [2] }),
    "",
    "Fight one with warmuster run NAME, or print it with warmuster examples NAME.",
  ]);
}
