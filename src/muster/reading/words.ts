// A single value as people type it.
import { z } from "zod";
import { folded, plainText } from "../../problems/words.ts";
import { type Schema, valuesOf } from "./shapes.ts";

const YES = ["true", "yes", "on", "y"];
const NO = ["false", "no", "off", "n"];

/** A unit may follow a number only where the key's description speaks of it, so `width: 100 ft` is not 100 squares. */
const UNITS: readonly (readonly [RegExp, RegExp])[] = [
  [/\b(?:feet|ft|speed)\b/i, / ?(?:ft\.?|feet|foot|')$/],
  [/\b(?:gp|gold)\b/i, / ?(?:gp|gold)$/],
];

function flagIn(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return YES.includes(word) || (NO.includes(word) ? false : undefined);
}

/** `1,000`, `1 000`, `+3`, `−1`, `30 ft`, `1/2`, and `45%` for a share. */
function numberIn(text: string, schema: z.ZodNumber, about: string): number | undefined {
  const typed = UNITS.reduce(
    (rest, [topic, unit]) => (topic.test(about) ? rest.replace(unit, "") : rest),
    plainText(text).toLowerCase(),
  ).replace(/^([+-]) /, "$1");
  // In much of the world 1.000 is a thousand, so it must not pass for 1.
  if (schema.isInt && /\.\d{3}$/.test(typed)) return undefined;
  if (/^[+-]?[1-9]\d{0,2}(?:[, _']\d{3})+(?:\.\d+)?$/.test(typed)) return Number(typed.replace(/[, _']/g, ""));
  if (/^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/.test(typed)) return Number(typed) + 0;
  if (schema.isInt) return undefined;
  const [, above, below] = /^(\d+)\/([1-9]\d*)$/.exec(typed) ?? [];
  if (above) return Number(above) / Number(below);
  return (schema.maxValue ?? 2) <= 1 && /^[\d.]+ ?%$/.test(typed) ? Number.parseFloat(typed) / 100 : undefined;
}

/** What some text means under a schema for one value; undefined if nothing. `about` describes its key. */
export function meaningOf(typed: string, schema: Schema, about: string): unknown {
  const text = typed.trim();
  const short = text.slice(0, 100).normalize("NFKC");
  if (schema instanceof z.ZodNumber) return numberIn(short, schema, about);
  if (schema instanceof z.ZodBoolean) return flagIn(short);
  const values = valuesOf(schema);
  if (values.length === 0) return text;
  const word = folded(short);
  const flag = flagIn(short);
  return values.find((value) => {
    if (typeof value === "number") return value === Number(short);
    return typeof value === "string" ? folded(value) === word || (value === "off" && flag === false) : value === flag;
  });
}
