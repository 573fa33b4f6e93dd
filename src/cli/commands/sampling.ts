// The options of every command that fights many battles.
import { Option } from "commander";
import { LIMITS } from "../../problems/limits.ts";
import { wholeNumber } from "../options.ts";

export function trialsOption(description: string): Option {
  return new Option("--trials <number>", description).argParser(wholeNumber(1, LIMITS.trials));
}

export function threadsOption(): Option {
  return new Option("--threads <number>", "one a core unless stated; the answer is the same on any number").argParser(
    wholeNumber(1, LIMITS.threads),
  );
}
