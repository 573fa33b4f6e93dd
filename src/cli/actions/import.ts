import { importText } from "../../muster/import.ts";
import { describeProblem } from "../../problems/problem.ts";
import { statBlockJson, statBlocksYaml } from "../../troops/statblock/index.ts";
import { nameOf, readText } from "../files.ts";
import type { Common } from "../program.ts";
import { printDocument, printJson, warn } from "../terminal.ts";

export async function importing(file: string, { rules, json }: Common & { readonly rules?: string }): Promise<void> {
  if (file === "-" && process.stdin.isTTY)
    warn("Paste the text, and end it with Ctrl+D (Ctrl+Z and Enter on Windows).");
  const found = importText(await readText(file), nameOf(file), rules);
  for (const warning of found.warnings) warn(describeProblem(warning));
  if (json) printJson(found.kind === "roster" ? found.battle : found.blocks.map(statBlockJson));
  else printDocument(found.kind === "roster" ? found.text : statBlocksYaml(found.blocks));
}
