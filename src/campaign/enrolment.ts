// Forces come on to a roster, and their numbers change. A head count changes only here, and never without its cause.
import type { ForcePlan } from "../battle/plan.ts";
import { type BattleFile, battleKeys, type ForceEntry } from "../muster/keys.ts";
import { alike } from "../muster/matching.ts";
import { freeName } from "../muster/names.ts";
import { LIMITS } from "../problems/limits.ts";
import { numeral } from "../problems/words.ts";
import { systems } from "../rules/index.ts";
import { about, type Draft, refuse } from "./draft.ts";
import type { Cause } from "./events.ts";
import { parade, planOf, troopsOf, withTroops } from "./review.ts";
import {
  isServing,
  type Line,
  type Lore,
  type RosterEntry,
  type RosterForce,
  soldiersIn,
  sum,
  without,
  withoutBlanks,
} from "./state.ts";

/** What holds for one battle only. */
const OF_THE_DAY = ["at", "arrives", "hidden", "tactic", "modifiers", "roster"];

export function loreOf(file: BattleFile): Lore {
  const ofTheBattle = Object.keys(battleKeys.shape).filter((key) => key !== "creatures");
  return without(file, "sides", "$schema", ...ofTheBattle);
}

/** Takes in another file's own creatures, spells and the like. Given `strict`, one name for two things is refused. */
export function widerLore(lore: Lore, file: BattleFile, strict = true): Lore {
  const keys = new Set(["creatures", ...systems().flatMap(({ fileKeys }) => Object.keys(fileKeys.definitions))]);
  const widened = [...keys].flatMap((key) => {
    const [known = {}, given = {}] = [lore[key], file[key]] as (Record<string, unknown> | undefined)[];
    const clash = Object.keys(given).find((name) => Object.hasOwn(known, name) && !alike(known[name], given[name]));
    if (strict && clash)
      refuse(`The campaign's ${key} have a "${clash}" already, with other figures. Rename this one.`);
    return file[key] === undefined ? [] : [[key, { ...given, ...known }]];
  });
  return { ...lore, ...Object.fromEntries(widened) };
}

/** A file's own orc outranks the catalogue's, and must not change the orcs who are on a roster already. */
export function learnFrom({ state }: Draft, file: BattleFile): void {
  const lore = widerLore(state.lore, file);
  if (alike(lore, state.lore)) return;
  const changed = state.forces.find(({ entry }) => !alike(troopsOf(state.lore, entry), troopsOf(lore, entry)));
  if (changed)
    refuse(
      `The creatures of ${file.name} would change the soldiers of ${changed.entry.name}. Give them names of their own.`,
    );
  state.lore = lore;
}

/** A general's figures in full, so that they no longer hang on another force's entry. */
export function generalOf({ general }: ForcePlan): NonNullable<ForceEntry["general"]> {
  const { name, player, ...figures } = general;
  return { ...(name !== null && { name }), ...figures, ...(player && { player }) };
}

/** A force that has only figures is given as many plain soldiers as it musters, so that they can be paid and lost. */
function withSoldiers(lore: Lore, entry: ForceEntry): ForceEntry {
  const units = parade(lore, entry)?.forces ?? refuse(`${entry.name} needs troops.`);
  const { ac, melee, ranged } = entry.stats ?? {};
  const line = { count: sum(units.map(({ figures }) => figures.count)), ac, melee, ranged };
  return { ...entry, troops: [withoutBlanks(line) as Line], stats: without(entry.stats ?? {}, "size") };
}

/** A battle file's force as a roster keeps it. Give its `plan` where its general may be described on another force. */
export function rosterEntry(lore: Lore, written: ForceEntry, plan = planOf(lore, written)): RosterEntry {
  const lasting = without(written, ...OF_THE_DAY);
  const entry = lasting.troops?.length ? lasting : withSoldiers(lore, lasting);
  return {
    ...entry,
    troops: (entry.troops ?? []).map((line) => ({ count: 1, ...line })),
    drill: plan.drill,
    ...(entry.general !== undefined && { general: generalOf(plan) }),
  };
}

export function freshForce(id: number, realm: number, entry: RosterEntry): RosterForce {
  return { id, realm, entry, might: 0, ac: 0, training: null, away: null };
}

/** Gives a force other troops. One that had left the roster comes back to it. */
export function recount(draft: Draft, force: RosterForce, troops: Line[], cause: Cause): void {
  const change = soldiersIn(troops) - soldiersIn(force.entry.troops);
  if (change === 0) return;
  if (soldiersIn(troops) > LIMITS.soldiersInForce || troops.length > LIMITS.troopLines)
    refuse(`A force has at most ${numeral(LIMITS.soldiersInForce)} soldiers, in ${numeral(LIMITS.troopLines)} lines.`);
  if (!isServing(force)) force.entry = { ...force.entry, name: freeName(force.entry.name, draft.names()) };
  force.entry = withTroops(draft.state.lore, force.entry, troops);
  if (!isServing(force)) force.training = null;
  draft.tell({ type: "soldiers", ...about(force), change, cause });
}

/** Puts a new force on a realm's roster, under the first free name like its own. */
export function enrol(draft: Draft, realm: number, entry: RosterEntry, cause: Cause): RosterForce {
  const { forces } = draft.state;
  const force = freshForce(forces.length, realm, { ...entry, troops: [] });
  forces.push(force);
  recount(draft, force, entry.troops, cause);
  return force;
}

/** For the GM's own new forces. Those that a battle brings home are never turned away. */
export function makeRoom({ state }: Draft): void {
  if (state.forces.filter(isServing).length >= LIMITS.forces) refuse(`A campaign has at most ${LIMITS.forces} forces.`);
}
