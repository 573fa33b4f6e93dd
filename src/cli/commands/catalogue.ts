import type { Command } from "commander";
import { command } from "../program.ts";

export function catalogue(program: Command): void {
  command(program, "catalogue [words...]", "search the creatures, weapons, armour and mounts that Warmuster knows", [
    ["catalogue ogre", "its figures, and its kin"],
    ["catalogue undead", "a family"],
    ["catalogue crossbow", "weapons and prices"],
  ])
    .alias("catalog")
    .action(async (words, options) => (await import("../actions/catalogue.ts")).catalogue(words.join(" "), options));
}
