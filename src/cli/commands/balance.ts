import { type Command, InvalidArgumentError } from "commander";
import { rulesOption, seedOption } from "../options.ts";
import { command } from "../program.ts";
import { threadsOption, trialsOption } from "./sampling.ts";

/** `0.6`, `60%` and `60` are one chance. A bare 1 is certainty, as 0.99 nearly is. */
function chance(text: string): number {
  const [, digits, sign] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text.trim()) ?? [];
  const value = Number(digits);
  if (!(value <= 100)) throw new InvalidArgumentError("It must be a chance, such as 0.6 or 60%.");
  return sign === "%" || value > 1 ? value / 100 : value;
}

export function balance(program: Command): void {
  command(program, "balance <file>", "find the head count, Drill, hp or AC that gives the odds you want", [
    ['balance rematch --side Aurilia --win 50% --vary "Axe orcs.hp"', "make it an even fight"],
    ["balance ford.yaml --side Town --win 0.7 --vary Levy.count", "how many the town needs"],
  ])
    .requiredOption("--side <name>", "the side whose chance is meant")
    .requiredOption("--win <chance>", "its chance to win, as 0.6 or 60%", chance)
    .requiredOption("--vary <force.key>", "the figure to vary: a force's name, a dot, and count, drill, hp or ac")
    .addOption(trialsOption("how many battles to fight for each value that comes close"))
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(rulesOption())
    .action(async (file, options) => (await import("../actions/balance.ts")).balance(file, options));
}
