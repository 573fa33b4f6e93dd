// A first battle file for any system. What it says of the keys comes from their schemas.
import { z } from "zod";
import type { RuleSystem } from "../battle/system.ts";
import { InputError } from "../problems/problem.ts";
import { listed } from "../problems/words.ts";
import { openBattle, systemNamed } from "../rules/index.ts";
import { battleKeys, forceKeys, optionKeys, sideKeys } from "./keys.ts";
import { muster } from "./muster.ts";
import { alternatives, descriptionOf, valuesOf } from "./reading/shapes.ts";

/** Head counts to try, the most usual first. */
const SCALES = [100, 32, 20_000, 1_000];

function comment(text: string, indent = ""): string {
  const lines = text.match(/\S.{0,104}(?=\s|$)|\S+/g) ?? [];
  return lines.map((line, index) => `${indent}# ${index > 0 ? "  " : ""}${line}\n`).join("");
}

function glossary(heading: string, shape: z.ZodRawShape, shown: readonly string[] = []): string {
  const keys = Object.entries(shape).filter(([key]) => !shown.includes(key));
  const lines = keys.map(([key, schema]) => comment(`- ${key}: ${descriptionOf(schema)}`));
  return lines.length === 0 ? "" : `\n${comment(heading)}${lines.join("")}`;
}

/** An option that has a default is written out with it, so that changing it is one edit. */
function option(key: string, schema: z.core.$ZodType): string {
  const usual: unknown = z.safeParse(schema, undefined).data;
  const words = alternatives(schema).map((one) => valuesOf(one).map(String));
  const choices = words.every(({ length }) => length > 0) ? ` (${listed(words.flat(), "or")})` : "";
  const value = typeof usual === "string" ? usual : JSON.stringify(usual)?.replaceAll(",", ", ").replaceAll('"', "");
  return `${comment(descriptionOf(schema) + choices, "  ")}  ${value === undefined ? `# ${key}:` : `${key}: ${value}`}\n`;
}

function battle({ key, title, goodFor }: RuleSystem, count: number): string {
  return `${comment(`A battle under ${title}. ${goodFor}`)}name: The ford
rules: ${key}

# Leave the map out to play in the theatre of the mind.
map:
  width: 30
  height: 20
  terrain:
    - { kind: woods, at: [13, 1], size: [5, 4], name: The alders }
    - { kind: hill, at: [5, 14], size: [4, 3] }

sides:
  - name: Town
    forces:
      - name: Town guard
        general: { name: Ada, level: 4, bab: 4, int: 12, wis: 14, cha: 15, initiative: 1, fort: 5 }
        drill: 12
        # Soldiers are given by their figures, as a stat block prints them…
        troops:
          - { count: ${count}, name: Spearman, hp: 6, ac: 14, speed: 30, melee: spear +2 (1d8+1/x3) }
      - name: Elven bows
        # …or by name. warmuster catalogue lists the creatures, and warmuster import reads more.
        troops:
          - { count: ${count / 4}, creature: elf warrior }
  - name: Horde
    forces:
      - name: Raiders
        general: { name: Grask, level: 4, bab: 4, cha: 12, fort: 5 }
        troops:
          - { count: ${count}, creature: orc }
      - name: Stragglers
        arrives: 3
        troops:
          - { count: ${count / 4}, creature: hobgoblin }
`;
}

function suits(system: RuleSystem, count: number): boolean {
  try {
    const { state, notes } = muster(battle(system, count));
    return notes.length === 0 && system.misfit(openBattle(state)) === null;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The text of a commented battle file, of a size that suits the system, which musters as it is. */
export function starter(rules: string): string {
  const system = systemNamed(rules);
  const { options, definitions, force, stats } = system.fileKeys;
  return [
    battle(system, SCALES.find((count) => suits(system, count)) ?? 100),
    "\n# Each option is at its default.\noptions:\n",
    ...Object.entries({ ...optionKeys, ...options }).map(([key, schema]) => option(key, schema)),
    glossary("A force may also have:", { ...forceKeys.shape, ...force }, ["name", "troops", "general"]),
    glossary("A force's stats replace the figures that are worked out from its troops:", stats),
    glossary("A side may also have:", sideKeys.shape, ["name"]),
    glossary("The file may also have:", { ...battleKeys.shape, ...definitions }, ["name", "map"]),
  ].join("");
}
