import type { Command } from "commander";
import { rulesOption } from "../options.ts";
import { command } from "../program.ts";

export function start(program: Command): void {
  command(program, "new [rules] [file]", "start a battle file, with comments on every key and option", [
    ["new mass ford.yaml", "write a Mass Combat battle"],
    ["new hyper", "print a Hyper-Simplified one"],
    ["new war.yaml --rules grand", "the rules may be an option"],
  ])
    .addOption(rulesOption("the system: mass, grand, hyper or squad"))
    .action(async (rules, file, options) => (await import("../actions/new.ts")).start(rules, file, options));
}
