import { InputError } from "../problems/problem.ts";
import { type Reading, readStatBlocks } from "../troops/statblock/index.ts";
import { type Roster, readRoster } from "./roster.ts";
import { findTable } from "./roster-table.ts";

export type Imported = ({ readonly kind: "stat blocks" } & Reading) | ({ readonly kind: "roster" } & Roster);

/** Reads whatever a GM has pasted or saved: stat blocks, or a roster to be fought under `rules`. */
export function importText(text: string, file?: string, rules?: string): Imported {
  // Headings mark a roster for certain, though it may have columns of hit points and AC. A mere "4 goblins" does not.
  const reading = findTable(text)?.headings ? null : readStatBlocks(text, file);
  if (reading && reading.blocks.length > 0) return { kind: "stat blocks", ...reading };
  const roster = readRoster(text, file, rules);
  if (roster) return { kind: "roster", ...roster };
  const cause =
    "There is no stat block or roster here. A stat block needs hit points or Hit Dice, and an AC. " +
    "A roster needs headings such as Side, Force, Creature and Count.";
  throw new InputError([...(reading?.warnings.slice(0, 5) ?? []), { file, cause }]);
}
