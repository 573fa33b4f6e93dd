import type { Command } from "commander";
import { rulesOption, seedOption } from "../options.ts";
import { command } from "../program.ts";

export function run(program: Command): void {
  command(program, "run <file>", "fight a battle out, or carry a saved one on, and tell the story", [
    ["run gorondar", "an example, by its name"],
    ["run ford.yaml --seed 7", "the same battle every time"],
    ["run ford.yaml --rules squad --brief", "other rules, and no dice"],
    ["run ford.yaml --save ford.jsonl", "keep it, to replay or export"],
  ])
    .addOption(rulesOption())
    .addOption(seedOption())
    .option("--brief", "leave out the dice and the manoeuvres")
    .option("--save <save>", "write the battle to a save")
    .option("--force", "let --save replace another battle's save")
    .action(async (file, options) => (await import("../actions/run.ts")).run(file, options));
}
