import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folded } from "../problems/words.ts";

/** It is two folders up from the source and from the bundle alike. */
const FOLDER = join(fileURLToPath(import.meta.url), "../../../examples");

export function exampleNames(): string[] {
  return readdirSync(FOLDER)
    .flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [])
    .sort();
}

/** The path of the example of this name, if there is one. */
export function examplePath(name: string): string | undefined {
  const found = /[./\\]/.test(name) ? undefined : exampleNames().find((one) => folded(one) === folded(name));
  return found && join(FOLDER, `${found}.yaml`);
}
