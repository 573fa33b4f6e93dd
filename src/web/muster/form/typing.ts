// From a value to the text in its field, and back.
import { parseDocument } from "yaml";
import { z } from "zod";
import { inline } from "../../../muster/edit-print.ts";
import { alternatives, descriptionOf, kindOf, type Schema } from "../../../muster/reading/shapes.ts";
import { meaningOf } from "../../../muster/reading/words.ts";

export function textOf(value: unknown, schema: Schema): string {
  if (value === undefined) return "";
  if (value === null) return "none";
  if (Array.isArray(value)) return inline(value).slice(1, -1);
  if (typeof value === "object") return inline(value);
  const modifier = /^(?:The|Its) (?:\w+ ){0,2}(?:modifier|bonus)|^Added to/.test(descriptionOf(schema));
  return typeof value === "number" && modifier && value >= 0 ? `+${value}` : String(value);
}

function listIn(text: string): unknown[] {
  const commas = text.replace(/(?<=\d)(?:\s*[x×]\s*|\s+)(?=\d)/g, ", ");
  return [commas, `[${commas}]`].map((yaml) => {
    const document = parseDocument(yaml);
    return document.errors.length === 0 && !yaml.includes("*") ? document.toJS() : undefined;
  });
}

/** What is typed goes into the file even if it is wrong, so that it is not lost and the reader can say why. */
export function valueIn(typed: string, schema: Schema, key: unknown): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  const kinds = alternatives(schema);
  const meanings = [
    ...(/^(?:none|null|[-–—])$/i.test(text) ? [null] : []),
    ...kinds.map((one) =>
      kindOf(one) === "word" ? meaningOf(text, one, `${key} ${descriptionOf(schema)}`) : undefined,
    ),
    ...(kinds.some((one) => kindOf(one) === "list") ? listIn(text) : []),
  ].filter((one) => one !== undefined);
  const fitting = meanings.find((one) => z.safeParse(schema, one).success);
  return fitting === undefined
    ? (meanings.find((one) => typeof one === "number" || Array.isArray(one)) ?? text)
    : fitting;
}
