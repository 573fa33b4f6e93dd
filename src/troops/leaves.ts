// The small schemas that battle files are made of. Each use adds its own `.meta({ title, description })`.
import { z } from "zod";
import { parseDice } from "../dice/notation.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { parseAttacks } from "./attack.ts";
import type { AttackKind } from "./creature.ts";
import { SIZES } from "./size.ts";

/** Text that stays text, and is valid if `read` takes it. */
export function readableText(read: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
    }
  });
}

export const diceText = readableText(parseDice);

export function attackText(kind: AttackKind): z.ZodString {
  return readableText((text) => parseAttacks(text, kind));
}

export const nameText = z.string().min(1).max(LIMITS.nameLength);

export function wholeNumber(least: number = -LIMITS.figure, most: number = LIMITS.figure): z.ZodNumber {
  return z.number().int().min(least).max(most);
}

export const sizeWord = z.enum(SIZES);
