import type { Command } from "commander";
import { rulesOption, seedOption } from "../options.ts";
import { command } from "../program.ts";
import { threadsOption, trialsOption } from "./sampling.ts";

export function forecast(program: Command): void {
  command(program, "forecast <file>", "give the odds of a battle, or of a saved one from where it stands", [
    ["forecast rematch", "each side's chance, to ±0.5 points"],
    ["forecast ford.yaml --rules all", "the four systems side by side"],
    ["forecast ford.yaml --matters", "what moves the odds most"],
    ['forecast rematch --watch "The horde"', "a battle in which the horde wins"],
  ])
    .addOption(
      trialsOption("how many battles to fight; unless stated, enough for ±0.5 points, or ±2 in a great battle"),
    )
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(rulesOption("use another system: mass, grand, hyper or squad; all compares them"))
    .option("--matters", "add how far the odds move for +1 Drill, AC or Might, one more Size, or a force less")
    .option("--side <name>", "with --matters, the side whose odds are meant; the first unless stated")
    .option(
      "--watch <outcome>",
      "tell of one battle in which a side wins, a force is destroyed, a character dies or a structure falls, by its name; or of a draw",
    )
    .option("--save <save>", "with --watch, write that battle to a save")
    .option("--force", "let --save replace another battle's save")
    .action(async (file, options) => (await import("../actions/forecast.ts")).forecast(file, options));
}

export function suggest(program: Command): void {
  command(program, "suggest <file>", "find the best orders for the force whose turn it is in a saved battle", [
    ["suggest ford.jsonl", "the few best orders, with the odds after each"],
    ["suggest ford.jsonl --for Levy", "for another force that awaits its orders"],
  ])
    .option("--for <force>", "where several forces await orders, the one to advise")
    .addOption(trialsOption("about how many battles to fight in all"))
    .addOption(seedOption())
    .addOption(threadsOption())
    .action(async (file, options) => (await import("../actions/suggest.ts")).suggest(file, options));
}
