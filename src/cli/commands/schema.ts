import type { Command } from "commander";
import { rulesOption } from "../options.ts";
import { command } from "../program.ts";
import { printJson } from "../terminal.ts";

export function schema(program: Command): void {
  command(program, "schema", "print the battle file's JSON Schema, for an editor", [
    ["schema > battle.schema.json", "the keys of every system"],
    ["schema --rules squad", "those of one"],
  ])
    .addOption(rulesOption("only this system's keys"))
    .action(async ({ rules }) => printJson((await import("../../muster/schema.ts")).battleFileSchema(rules)));
}
