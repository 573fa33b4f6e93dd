import { type Command, InvalidArgumentError, Option } from "commander";
import { SIGHTS } from "../../play/players/view.ts";
import { listed } from "../../problems/words.ts";
import { HANDOUTS } from "../../render/handouts/kinds.ts";
import { command } from "../program.ts";

function oneOf(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((given) => {
    const word = given.toLowerCase();
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`It must be ${listed(words, "or")}.`);
  });
}

export function exporting(program: Command): void {
  command(program, "export <save>", "print a handout: cards, a report, the map, losses or a campaign's ledger", [
    ["export gorondar --as cards > cards.html", "cards to print, from a save, a battle file or an example"],
    ["export ford.jsonl --as html > report.html", "the report, with maps and the odds"],
    ["export ford.jsonl --as markdown --players Town", "the report as the players of that side know it"],
    ["export ford.jsonl --as svg --no-counters > map.svg", "the bare map, for a virtual tabletop"],
    ["export war.jsonl --as csv > ledger.csv", "a campaign's ledger"],
  ])
    .addOption(oneOf("--as <kind>", "what to make", HANDOUTS).makeOptionMandatory())
    .option("--players <side>", "make the players' edition, which keeps your secrets")
    .addOption(oneOf("--enemy <sight>", "how much of the enemy that shows; words unless stated", SIGHTS))
    .option("--no-grid", "leave the grid off the map")
    .option("--no-counters", "leave the forces off the map")
    .action(async (file, options) => (await import("../actions/export.ts")).exportHandout(file, options));
}
