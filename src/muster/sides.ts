// Who is with whom, and what each side has besides its forces.
import type { Force } from "../battle/force.ts";
import type { Party, Side } from "../battle/plan.ts";
import { parseDice } from "../dice/notation.ts";
import { NOBODY } from "../dice/roller.ts";
import { EDGES, type Edge } from "../field/terrain.ts";
import type { Faults } from "./faults.ts";
import type { SideEntry } from "./keys.ts";
import { type Finder, sameName } from "./names.ts";

export interface Teams {
  readonly names: readonly string[];
  /** By side. */
  readonly of: readonly number[];
}

/** A side is allied to those that have its alliance, or that give its name as theirs. */
export function teamsOf(sides: readonly SideEntry[], faults: Faults): Teams {
  const banners = sides.map(({ name, alliance }) => alliance ?? name);
  const names = banners.filter((name, side) => banners.findIndex((one) => sameName(one) === sameName(name)) === side);
  let distinct = true;
  for (const [side, { name }] of sides.entries()) {
    if (name !== "" && sides.findIndex((one) => sameName(one.name) === sameName(name)) === side) continue;
    faults.add(["sides", side, "name"], `There is already a side named "${name}".`);
    distinct = false;
  }
  if (distinct && sides.length > 1 && names.length < 2)
    faults.add(
      ["sides", sides.length - 1, "alliance"],
      `Every side is in the alliance "${names[0]}", so there is nobody to fight.`,
    );
  return { names, of: banners.map((banner) => names.findIndex((name) => sameName(name) === sameName(banner))) };
}

/** A side that states no edge takes the usual one, unless another side has claimed it and one is still free. */
function edgesOf(sides: readonly SideEntry[]): Edge[] {
  const taken = new Set(sides.map(({ edge }) => edge));
  return sides.map(({ edge }, side) => {
    const usual = EDGES[side % EDGES.length] as Edge;
    const home = edge ?? [usual, ...EDGES].find((one) => !taken.has(one)) ?? usual;
    taken.add(home);
    return home;
  });
}

export function sidesOf(
  entries: readonly SideEntry[],
  teams: Teams,
  forces: readonly Force[],
  find: Finder,
  faults: Faults,
): Side[] {
  const partyOf = ({ toll, deed = "kill", target: name }: NonNullable<SideEntry["party"]>, side: number): Party => {
    const path = ["sides", side, "party", "target"];
    const [target = NOBODY] = name === undefined ? [] : find(name, path);
    if (forces[target]?.team === teams.of[side])
      faults.add(path, `The party's toll falls on an enemy, and ${name} is not one.`);
    return { toll: parseDice(toll), deed, target };
  };
  const edges = edgesOf(entries);
  return entries.map(({ name, holdUntil = null, party }, side) => ({
    name,
    team: teams.of[side] as number,
    edge: edges[side] as Edge,
    holdUntil,
    party: party === undefined ? null : partyOf(party, side),
  }));
}
