import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS } from "../../problems/limits.ts";
import type { Call } from "../actions/campaign-orders.ts";
import { anyNumber, rulesOption, seedOption, wholeNumber } from "../options.ts";
import { command, examplesHelp } from "../program.ts";

const MOST_GOLD = 1e12;
const soldiers = wholeNumber(1, LIMITS.soldiersInForce);
const figure = wholeNumber(-LIMITS.figure, LIMITS.figure);
const days = wholeNumber(0, LIMITS.campaignDays);

/** Reads gp, with or without the letters, and gives copper. */
function gold(text: string): number {
  const gp = anyNumber(0, MOST_GOLD)(text.replace(/\s*gp\s*$/i, ""));
  if (Number(gp.toFixed(2)) !== gp) throw new InvalidArgumentError("The smallest coin is 0.01 gp.");
  return Math.round(gp * 100);
}

function mapSize(text: string): number[] {
  const sides = text.split(/[x×]/i);
  if (sides.length !== 2) throw new InvalidArgumentError("It must be a width and a height, such as 36x24.");
  return sides.map(wholeNumber(1, LIMITS.mapSquares));
}

function lineOption(): Option {
  return new Option("--line <number>", "only this line of its troops, counted from 1").argParser(
    wholeNumber(1, LIMITS.troopLines),
  );
}

/** Declares a subcommand that works on a campaign's file. The action of its name does the work. */
function sub(
  parent: Command,
  usage: string,
  description: string,
  ...examples: [rest: string, does: string][]
): Command {
  const [name = "", ...rest] = usage.split(" ");
  const calls = examples.map(([call, does]) => [`campaign ${name} war.jsonl ${call}`.trim(), does] as const);
  return command(parent, [name, "<file>", ...rest].join(" "), description, calls).action(async function (
    this: Command,
  ) {
    const [file, ...words] = this.processedArgs.flat().filter((word) => word !== undefined);
    await (await import("../actions/campaign.ts")).campaign(name, file, words, this.opts<Call>());
  });
}

function bookCommands(war: Command): void {
  sub(war, "new", "start a campaign", [
    "--from riders --treasury 50000",
    "each side is a realm, its forces already raised",
  ])
    .option("--from <battle>", "a battle file, an example or a save; a finished battle brings its losses")
    .option("--treasury <gp>", "for every realm, in place of its side's treasury", gold)
    .option("--income <gp>", "a month, for every realm, in place of its side's income", gold)
    .option("--name <name>", "the battle's name unless stated")
    .option("--wounded-share <share>", "of losses, those who are not dead; 0.5 unless stated", anyNumber(0, 1))
    .addOption(seedOption());
  sub(war, "status", "the date, and each realm's treasury, roster and captives", ["--json", "for a script"]);
  sub(
    war,
    "advance",
    "pass time and pay for it",
    ["--days 10", "ten days"],
    ["--months 12 --until-short", "a year, if the money lasts"],
  )
    .option("--days <number>", "days to pass", days)
    .option("--weeks <number>", "weeks, of 7 days", days)
    .option("--months <number>", "months, of 28 days", days)
    .option("--until-short", "stop on the last day that every solvent realm can pay for");
  sub(war, "ledger [realm]", "every copper in and out", ["Barony --csv", "for a spreadsheet"]).addOption(
    new Option("--csv", "print it as CSV").conflicts("json"),
  );
  sub(war, "history", "all that has happened", ["", "day by day"]);
  sub(war, "undo", "take back the last order", ["", "it can be redone"]);
  sub(war, "redo", "give again the order that was undone", ["", "as it was"]);
  sub(war, "note <text...>", "write a line in the history", ["The harvest failed", "for the GM's memory"]);
  sub(war, "set", "change the campaign's name or wounded share", ["--wounded-share 0.25", "fewer losses survive"])
    .option("--name <name>", "the campaign's name")
    .option("--wounded-share <share>", "of losses, those who are not dead", anyNumber(0, 1));
}

function realmCommands(war: Command): void {
  sub(war, "found <name>", "add a realm", ["Duchy --treasury 20000", "with no forces yet"])
    .option("--treasury <gp>", "what it starts with", gold)
    .option("--income <gp>", "a month", gold);
  sub(war, "realm <realm>", "change a realm's name, income or alliance", ["Barony --income 3000", "3,000 gp a month"])
    .option("--name <name>", "its new name")
    .option("--income <gp>", "a month", gold)
    .option("--alliance <name>", "realms of one alliance fight as one")
    .option("--no-alliance", "leave its alliance");
  sub(war, "treasury <realm>", "put gold in or take it out", [
    "Barony --add 500 --reason plunder",
    "arrears are paid first",
  ])
    .addOption(new Option("--add <gp>", "gold that comes in").argParser(gold).conflicts("take"))
    .option("--take <gp>", "gold that goes out", gold)
    .option("--reason <text>", "for the ledger");
  sub(war, "forgive <realm>", "write off a realm's arrears", ["Rebels", "the soldiers go without"]);
  sub(war, "loyalty <names...>", "call a loyalty check on forces, or on a whole realm", [
    "Rebels --dc 18",
    "each force rolls",
  ])
    .option("--dc <number>", "15 unless stated", figure)
    .option("--modifier <number>", "added to the roll", figure)
    .option("--rolled <d20>", "a die thrown by hand, for one force", wholeNumber(1, 20))
    .option("--enemy <realm>", "whom a natural 1 takes a force over to");
  sub(war, "military <realm>", "make the realm's Military check", ["Barony --dc 20 --roll 31", "earns two steps"])
    .requiredOption("--dc <number>", "the DC", figure)
    .addOption(
      new Option("--roll <total>", "the whole roll, made at the table").argParser(figure).conflicts("modifier"),
    )
    .option("--modifier <number>", "added to a d20 that is rolled for you", figure);
  sub(war, "step <force> <trait>", "give a force a step of size, might, drill or ac", [
    "Peasants drill",
    "up or down, as the check fell",
  ]);
  sub(war, "waive <realm>", "drop the steps that are left from a Military check", ["Barony", "no force gets them"]);
}

function rosterCommands(war: Command): void {
  sub(
    war,
    "raise <realm> <name> [items...]",
    "raise a force, paying for its equipment and first day",
    ['Barony Archers longbow --count 80 --creature "elf warrior"', "from the catalogue"],
    ["Barony Levy --from ford.yaml", "the force of that name in a battle file"],
  )
    .option("--count <number>", "how many soldiers", soldiers)
    .option("--creature <name>", "who they are; plain soldiers unless stated")
    .option("--hp <number>", "for each soldier", wholeNumber(1, LIMITS.figure))
    .option("--untrained", "they are paid less")
    .addOption(
      new Option("--from <battle>", "take the force from a battle").conflicts(["count", "creature", "hp", "untrained"]),
    )
    .option("--drill <number>", "its creatures', or else 10, unless stated", figure)
    .option("--free", "it is already raised, and costs nothing now");
  sub(war, "equip <force> <items...>", "buy arms, armour, mounts or gear", [
    'Peasants spear "leather armour"',
    "for each soldier",
  ]).addOption(lineOption());
  sub(war, "reinforce <force>", "hire more of the same soldiers", ["Peasants --count 50", "with their equipment"])
    .requiredOption("--count <number>", "how many", soldiers)
    .option("--drill <number>", "the recruits' Drill, which is averaged in", figure)
    .addOption(lineOption());
  sub(war, "split <force>", "form a new force out of some soldiers", [
    "Peasants --count 200 --name Rearguard",
    "the general stays",
  ])
    .requiredOption("--count <number>", "how many leave", soldiers)
    .option("--name <name>", "the new force's name")
    .addOption(lineOption());
  sub(war, "merge <force> <other>", "take another force into the first", ["Peasants Rearguard", "Drill is averaged"]);
  sub(war, "disband <force>", "send soldiers home", ["Peasants --count 100", "only a hundred"])
    .option("--count <number>", "all unless stated", soldiers)
    .addOption(lineOption());
  sub(war, "amend <force> [keys...]", "set keys of a force, as a battle file writes them", [
    'Peasants "general: { name: Wat, cha: 15 }"',
    "null removes a key",
  ]).option("--realm <realm>", "hand it to another realm");
  sub(war, "train <force>", "raise Drill, at a week and a fee for each +1", ["Peasants --by 2", "two weeks"])
    .addOption(
      new Option("--by <number>", "the Drill to gain; 1 unless stated")
        .argParser(wholeNumber(1, 1000))
        .conflicts("stop"),
    )
    .option("--stop", "end its training now");
}

function battleCommands(war: Command): void {
  sub(war, "send [names...]", "write a battle file for some forces or realms, or for all", [
    "--to ford.yaml --rules hyper",
    "all who are free",
  ])
    .requiredOption("--to <file>", "the battle file to write")
    .option("--name <name>", "what the battle is called")
    .option("--field <battle>", "a battle whose map, options and other sides to use")
    .option("--map <size>", "a blank map, such as 36x24", mapSize)
    .addOption(rulesOption());
  sub(war, "return <save>", "bring back a finished battle's result, once", [
    "ford.jsonl",
    "after run ford.yaml --save ford.jsonl",
  ]).option("--no-enrol", "leave out the forces that joined a realm's side for this battle");
  sub(war, "recall <battle>", "bring forces home with no result", ["1", "by its number in status, or its name"]);
  sub(war, "captives <number> <verdict>", "release, ransom, recruit or slaughter captives", [
    "1 ransom --gp 500",
    "by their number in status",
  ]).option("--gp <gp>", "the ransom", gold);
}

export function campaign(program: Command): void {
  const war = program
    .command("campaign")
    .description("run the war between the battles: realms, pay, training and losses")
    .addHelpText(
      "after",
      examplesHelp([
        ["campaign new war.jsonl --from riders --treasury 50000", "start one"],
        ["campaign advance war.jsonl --days 28", "pay for a month"],
      ]),
    );
  for (const declare of [bookCommands, realmCommands, rosterCommands, battleCommands]) declare(war);
}
