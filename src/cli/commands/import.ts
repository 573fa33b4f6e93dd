import type { Command } from "commander";
import { rulesOption } from "../options.ts";
import { command } from "../program.ts";

export function importing(program: Command): void {
  command(program, "import <file>", "turn stat blocks into creatures, or a roster into a battle file", [
    ["import ogre.txt", "stat blocks, as YAML for a battle file's creatures"],
    ["import roster.csv > ford.yaml", "a spreadsheet of side, force, creature, count and Drill"],
    ["import -", 'paste either, or type "300 orcs against 150 militia"'],
  ])
    .addOption(rulesOption("the system for a roster's battle: mass, grand, hyper or squad"))
    .action(async (file, options) => (await import("../actions/import.ts")).importing(file, options));
}
