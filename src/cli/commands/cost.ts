import type { Command } from "commander";
import { rulesOption, wholeNumber } from "../options.ts";
import { command } from "../program.ts";

export function cost(program: Command): void {
  command(program, "cost <file>", "what each force and side costs to raise, keep and train", [
    ["cost riders", "an example, itemised"],
    ["cost ford.yaml --drill 15", "with the time and gold to train to Drill 15"],
  ])
    .option("--drill <number>", "price the training of each force to this Drill", wholeNumber(0, 1000))
    .addOption(rulesOption())
    .action(async (file, options) => (await import("../actions/cost.ts")).cost(file, options));
}
