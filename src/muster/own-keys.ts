// A file may carry the keys of every system. The one in play is given only its own.
import { z } from "zod";
import type { Options } from "../battle/plan.ts";
import type { RuleSystem } from "../battle/system.ts";
import { type BattleFile, ROUND_LIMIT, type SystemKeys } from "./keys.ts";

/** The values of a system's keys, with its defaults. `foreign` is told of a value that only another system takes. */
export function ownKeys(
  shape: z.ZodRawShape,
  given: SystemKeys | undefined,
  foreign: (key: string) => void,
): SystemKeys {
  const own: SystemKeys = {};
  for (const [key, schema] of Object.entries(shape)) {
    let parsed = z.safeParse(schema, given?.[key]);
    if (!parsed.success && given?.[key] !== undefined) {
      foreign(key);
      parsed = z.safeParse(schema, undefined);
    }
    if (parsed.data !== undefined) own[key] = parsed.data;
  }
  return own;
}

export function foreignNote(key: string, { title }: RuleSystem): string {
  return `The value of "${key}" belongs to other rules, so ${title} goes without it.`;
}

export function optionsUnder(system: RuleSystem, file: BattleFile, note: (text: string) => void): Options {
  const foreign = (key: string): void => note(foreignNote(key, system));
  return system.settle({
    roundLimit: file.options?.roundLimit ?? ROUND_LIMIT,
    ...ownKeys(system.fileKeys.options, file.options, foreign),
    ...ownKeys(system.fileKeys.definitions, file, foreign),
  });
}
