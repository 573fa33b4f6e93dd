import type { Command } from "commander";
import { rulesOption } from "../options.ts";
import { command } from "../program.ts";

export function check(program: Command): void {
  command(program, "check <file>", "check a battle file, and show each force's card with the reasons for its figures", [
    ["check ford.yaml", "every problem at once, or the cards"],
    ["check gorondar", "an example, by its name"],
    ["check ford.yaml --rules hyper", "the same troops under other rules"],
  ])
    .addOption(rulesOption())
    .action(async (file, options) => (await import("../actions/check.ts")).check(file, options));
}
