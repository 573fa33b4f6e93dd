import { z } from "zod";
import type { FileKeys, RuleSystem } from "../battle/system.ts";
import { LIMITS } from "../problems/limits.ts";
import { listed } from "../problems/words.ts";
import { systemNamed, systems } from "../rules/index.ts";
import { battleKeys, forceKeys, key, needed, optionKeys, sideKeys } from "./keys.ts";
import { bare, descriptionOf, type Schema } from "./reading/shapes.ts";

export interface Schemas {
  readonly battle: z.ZodObject;
  readonly force: z.ZodObject;
}

/** One part of the systems' keys together. Where they share a key, any system's value is valid. */
function pooled(among: readonly RuleSystem[], part: keyof FileKeys): z.ZodRawShape {
  const names = new Set(among.flatMap(({ fileKeys }) => Object.keys(fileKeys[part])));
  const entries = [...names].map((name) => {
    const owners = among.filter(({ fileKeys }) => name in fileKeys[part]);
    const schemas = [...new Set(owners.map(({ fileKeys }) => fileKeys[part][name] as Schema))];
    const [first] = schemas as [Schema];
    if (among.length === 1) return [name, first];
    const about = schemas.map((schema) => {
      const users = owners.filter(({ fileKeys }) => fileKeys[part][name] === schema).map((system) => system.key);
      return `${descriptionOf(schema)} (${listed(users)})`;
    });
    const any = schemas.length === 1 ? z.optional(first) : z.union(schemas.map(bare)).optional();
    return [name, any.meta({ title: z.globalRegistry.get(first)?.title ?? name, description: about.join(" ") })];
  });
  return Object.fromEntries(entries);
}

function compose(among: readonly RuleSystem[]): Schemas {
  const stats = key(z.strictObject(pooled(among, "stats")), "Stats", "Final figures, in place of those worked out.");
  const force = z.strictObject({ ...forceKeys.shape, stats, ...pooled(among, "force") });
  const { name: sideName, ...side } = sideKeys.shape;
  const forces = needed(z.array(force).min(1).max(LIMITS.forces), "Forces", "A side has at least one force.");
  const sides = z.array(z.strictObject({ name: sideName, forces, ...side }));
  const { name, ...rest } = battleKeys.shape;
  const battle = z.strictObject({
    $schema: key(z.string(), "Schema", "Where an editor finds this schema."),
    name,
    rules: key(
      z.enum(systems().map((system) => system.key)),
      "Rules",
      "The system that it is fought under; mass unless stated.",
    ),
    options: key(z.strictObject({ ...optionKeys, ...pooled(among, "options") }), "Options", "The optional rules."),
    sides: needed(
      sides.min(2).max(LIMITS.sides),
      "Sides",
      `A battle has 2 to ${LIMITS.sides} sides, each with its forces.`,
    ),
    ...rest,
    ...pooled(among, "definitions"),
  });
  return { battle, force };
}

const composed = new Map<string, Schemas>();

/** The schemas with every system's keys, or, for a form, with those of one system. */
export function schemas(rules?: string): Schemas {
  const among = rules === undefined ? systems() : [systemNamed(rules)];
  const id = `${systems().length} ${rules ?? ""}`;
  const known = composed.get(id) ?? compose(among);
  composed.set(id, known);
  return known;
}

/** The battle file's JSON Schema. It describes the tidy form: the reader also takes `1,000`, `30 ft` and any case. */
export function battleFileSchema(rules?: string): Record<string, unknown> {
  const { $schema, ...rest } = z.toJSONSchema(schemas(rules).battle, { io: "input" });
  return { $schema, title: "Warmuster battle file", ...rest };
}
