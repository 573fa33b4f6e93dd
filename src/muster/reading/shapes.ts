// What a schema asks for: for the walk that tidies a file, and in words for whoever wrote it.
import { z } from "zod";
import { listed, numeral } from "../../problems/words.ts";
import type { Written } from "./written.ts";

export type Schema = z.core.$ZodType;

/** A schema without the wrappers that make it optional, give it a default or put it off. */
export function bare(schema: Schema): Schema {
  if (schema instanceof z.ZodLazy) return bare(schema.unwrap());
  const { def } = schema._zod;
  return "innerType" in def ? bare(def.innerType as Schema) : schema;
}

export function isOptional(schema: Schema): boolean {
  return schema._zod.optin !== undefined;
}

export function descriptionOf(schema: Schema): string {
  return z.globalRegistry.get(schema)?.description ?? "";
}

/** The alternatives of a union, however nested; any other schema is its own. */
export function alternatives(schema: Schema): Schema[] {
  const inner = bare(schema);
  return inner instanceof z.ZodUnion ? inner.options.flatMap(alternatives) : [inner];
}

export function kindOf(schema: Schema): Written["kind"] {
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return "list";
  return schema instanceof z.ZodObject || schema instanceof z.ZodRecord ? "keys" : "word";
}

/** The only values that a schema takes, if it is such a one. */
export function valuesOf(schema: Schema): unknown[] {
  return [...(schema._zod.values ?? [])];
}

function range({ minValue, maxValue, isInt }: z.ZodNumber): string {
  const bound = (value: number | null): string =>
    value === null || Math.abs(value) >= Number.MAX_SAFE_INTEGER ? "" : numeral(value);
  const [least, most] = [bound(minValue), bound(maxValue)];
  const limits = least && most ? ` from ${least} to ${most}` : least ? ` from ${least} up` : most && ` up to ${most}`;
  return `a ${isInt ? "whole " : ""}number${limits}`;
}

function wants(schema: Schema): string[] {
  if (schema instanceof z.ZodNumber) return [range(schema)];
  if (schema instanceof z.ZodBoolean) return ["true", "false"];
  if (schema instanceof z.ZodTuple) return [`a list of ${schema.def.items.length}, in square brackets`];
  if (schema instanceof z.ZodArray) return ["a list"];
  if (schema instanceof z.ZodRecord) return ["names, each with a colon and its keys"];
  if (schema instanceof z.ZodObject) return [`keys with values (${Object.keys(schema.shape).slice(0, 3).join(", ")}…)`];
  const values = valuesOf(schema).map(String);
  return values.length > 0 ? values : ["text"];
}

/** `off or a number from 0 to 1`. */
export function wanted(schema: Schema): string {
  return listed([...new Set(alternatives(schema).flatMap(wants))], "or");
}

export function quoted(text: string): string {
  const [line = ""] = text.trim().slice(0, 61).split("\n");
  return `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`;
}

export function shown(value: Written): string {
  if (value.kind !== "word") return value.kind === "list" ? "a list" : "keys with values";
  return value.blank ? "empty" : quoted(value.text);
}

/** What a check that zod makes has found, or null where `wanted` says it better. */
export function complaint(issue: z.core.$ZodIssue, subject: string): string | null {
  if (issue.code === "custom" || issue.code === "invalid_format") return issue.message;
  if (issue.code !== "too_big" && issue.code !== "too_small") return null;
  const limit = numeral(Number(issue.code === "too_big" ? issue.maximum : issue.minimum));
  const big = issue.code === "too_big";
  const bound = `at ${big ? "most" : "least"} ${limit}`;
  if (issue.origin === "string") return `${subject} must have ${bound} characters.`;
  if (issue.origin === "array") return `${subject} must have ${bound} ${limit === "1" ? "entry" : "entries"}.`;
  return issue.inclusive ? null : `${subject} must be ${big ? "below" : "above"} ${limit}.`;
}
