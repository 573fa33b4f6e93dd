import { writeFileSync } from "node:fs";
import { starter } from "../../muster/starter.ts";
import { InputError } from "../../problems/problem.ts";
import { pathError } from "../files.ts";
import type { Common } from "../program.ts";
import { print, printDocument, printJson, safe } from "../terminal.ts";

export function start(
  first: string | undefined,
  second: string | undefined,
  options: Common & { readonly rules?: string },
): void {
  const fileFirst =
    first !== undefined && second === undefined && (options.rules !== undefined || /[./\\]/.test(first));
  const [named, file] = fileFirst ? [undefined, first] : [first?.toLowerCase(), second];
  if (named && options.rules && named !== options.rules)
    throw new InputError(`Both "${named}" and "${options.rules}" are given as the rules. Keep one.`);
  const rules = named ?? options.rules ?? "mass";
  const text = starter(rules);
  try {
    if (file !== undefined) writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw pathError(error, file ?? "");
  }
  if (options.json) printJson({ rules, file: file ?? null, text });
  else if (file === undefined) printDocument(text);
  else print(safe(`Wrote ${file}. Edit it, then try warmuster check ${file} and warmuster run ${file}.`));
}
