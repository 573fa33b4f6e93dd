import { InvalidArgumentError, Option } from "commander";
import { numeral } from "../problems/words.ts";

const LAST_SEED = 2 ** 32 - 1;

/** `200000`, `200,000`, `200_000` and `2e5` are one number. */
function numberIn(text: string): number {
  const plain = /^\d{1,3}(?:[,_]\d{3})+(?:\.\d+)?$/.test(text) ? text.replace(/[,_]/g, "") : text;
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /\.\d{3}$/.test(text) ? Number.NaN : numberIn(text.trim());
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${numeral(least)} to ${numeral(most)}.`);
  };
}

/** A parser for an option that takes any number. */
export function anyNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = numberIn(text.trim());
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from ${numeral(least)} to ${numeral(most)}.`);
  };
}

export function rulesOption(description = "use another system: mass, grand, hyper or squad"): Option {
  return new Option("--rules <name>", description).argParser((name) => name.toLowerCase());
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the same seed gives the same dice").argParser(wholeNumber(0, LAST_SEED));
}

/** A seed for a call that gives none, short enough to type again. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
