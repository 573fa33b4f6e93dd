import { type BattleState, unbegun } from "../battle/battle.ts";
import { newForce } from "../battle/force.ts";
import type { Setup } from "../battle/plan.ts";
import { LIMITS } from "../problems/limits.ts";
import { systemNamed } from "../rules/index.ts";
import { deploy, type Posting } from "./deploy.ts";
import { Faults } from "./faults.ts";
import type { BattleFile } from "./keys.ts";
import { mapOf } from "./map.ts";
import { checkMentions, forceFinder, sameName } from "./names.ts";
import { tooLate, uncountedDice } from "./notes.ts";
import { effectsOf, Planner } from "./plan.ts";
import { readLoosely, writeBattleFile } from "./read.ts";
import { sidesOf, type Teams, teamsOf } from "./sides.ts";
import { structuresOf } from "./structures.ts";
import { Quartermaster } from "./units.ts";

export interface MusterOptions {
  /** The system to fight under in place of the file's. Given this, a force too large for one unit is divided. */
  readonly rules?: string | undefined;
  /** The name that problems carry. */
  readonly file?: string | undefined;
  /** The same seed gives the same battle; 0 unless stated. */
  readonly seed?: number | undefined;
}

export interface Mustering {
  /** The battle, not yet begun. */
  readonly state: BattleState;
  /** What the GM should know, such as that a force was divided. */
  readonly notes: string[];
  readonly file: BattleFile;
}

/** Works out a battle from its file's text, or the same as data. One InputError has all of the file's problems. */
export function muster(input: string | object, options: MusterOptions = {}): Mustering {
  const faults = new Faults(options.file);
  const { file, source } = readLoosely(input, faults);
  return assemble(file, source, options, faults);
}

/**
 * Works out a battle from a file that has been read, and perhaps altered since; its shape is not checked again.
 * Writing `setup.source` takes most of the time, so give a `source` where the battle will not be saved.
 */
export function musterFile(file: BattleFile, options: MusterOptions & { readonly source?: string } = {}): Mustering {
  return assemble(file, options.source ?? writeBattleFile(file), options, new Faults(options.file));
}

function assemble(file: BattleFile, source: string, { rules, seed = 0 }: MusterOptions, faults: Faults): Mustering {
  const planner = new Planner(file, systemNamed(rules ?? file.rules), faults);
  const teams = teamsOf(file.sides, faults);
  const postings = postingsOf(file, planner, teams, rules !== undefined);
  const forces = postings.map(({ force }) => force);
  const names = file.sides.flatMap((side) => (side.forces.length === 0 ? [""] : side.forces.map(({ name }) => name)));
  const find = forceFinder(forces, names, faults);
  const map = file.map === undefined ? null : mapOf(file.map, faults);
  const ground = faults.touches(["map"], ["labels", "picture"]) ? null : map;
  const order = file.turnOrder?.flatMap((name, index) => find(name, ["turnOrder", index])) ?? [];
  const setup: Setup = {
    name: file.name,
    rules: planner.system.key,
    options: planner.options,
    sides: sidesOf(file.sides, teams, forces, find, faults),
    teams: teams.names,
    map: ground,
    structures: structuresOf(file, ground, teams, find, faults),
    turnOrder: order.length === 0 ? null : [...new Set(order)],
    source,
  };
  checkMentions(planner.system, file, postings, faults);
  deploy(setup, postings, faults);
  faults.raise();
  const notes = [...planner.notes, ...tooLate(setup, file), ...uncountedDice(file, forces)];
  return { state: unbegun(setup, forces, seed), notes, file };
}

function postingsOf(file: BattleFile, planner: Planner, teams: Teams, divides: boolean): Posting[] {
  const written = file.sides.flatMap(({ forces }) => forces.map(({ name }) => sameName(name)));
  const quartermaster = new Quartermaster(planner, divides, new Set(written), LIMITS.forces);
  const seen = new Set<string>();
  const postings: Posting[] = [];
  for (const [side, { forces }] of file.sides.entries()) {
    for (const [index, entry] of forces.entries()) {
      const path = ["sides", side, "forces", index];
      if (seen.has(sameName(entry.name)))
        planner.faults.add([...path, "name"], `There is already a force named "${entry.name}".`);
      seen.add(sameName(entry.name));
      const units = quartermaster.unitsOf(entry, path);
      const exact = units.length === 1 && planner.system.key === file.rules;
      for (const unit of units) {
        const force = newForce(unit, postings.length, side, teams.of[side] as number);
        force.present = unit.plan.arrives <= 1;
        force.hidden = entry.hidden ?? false;
        force.effects = effectsOf(entry);
        postings.push({ force, path, at: entry.at, exact });
      }
    }
  }
  return postings;
}
