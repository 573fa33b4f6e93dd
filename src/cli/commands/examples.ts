import type { Command } from "commander";
import { command } from "../program.ts";

export function examples(program: Command): void {
  command(program, "examples [name]", "list the battles that come with Warmuster, or print one", [
    ["examples", "list them"],
    ["examples gorondar > mine.yaml", "copy one, to change it"],
    ["run gorondar", "any command takes one by name"],
  ]).action(async (name, options) => (await import("../actions/examples.ts")).examples(name, options));
}
