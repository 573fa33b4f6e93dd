// What became of the soldiers of one force, line by line.
import type { BattleState } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { apportion } from "../battle/mustering.ts";
import type { Lineage } from "./lineage.ts";
import { less } from "./lines.ts";
import { sum } from "./state.ts";

/** A number is the side that they went over to. */
export type Lot = "home" | "fallen" | "surrendered" | "deserted" | number;

type Tally = Map<Lot, number>;

function add(tally: Tally, lot: Lot, count: number): Tally {
  return tally.set(lot, (tally.get(lot) ?? 0) + count);
}

function lotOf({ gone, side }: Force, firstSide: number): Lot {
  if (gone === "surrendered" || gone === "deserted") return gone;
  return side === firstSide ? "home" : side;
}

/** By kind of soldier, the lots of all who took the field in these units. */
function talliesOf(lineage: Lineage, { forces }: BattleState, roots: ReadonlySet<number>): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const unit of forces.filter(({ id }) => roots.has(id)))
    for (const { kind, count } of lineage.mustered(unit))
      tallies.set(kind, add(tallies.get(kind) ?? new Map(), "fallen", count));
  for (const unit of forces) {
    if (unit.gone === "reformed" || (lineage.isRoot(unit) && !roots.has(unit.id))) continue;
    for (const { root, kind, count } of lineage.survivors(unit)) {
      const tally = roots.has(root) ? tallies.get(kind) : undefined;
      const living = Math.min(count, tally?.get("fallen") ?? 0);
      if (tally) add(add(tally, "fallen", -living), lotOf(unit, lineage.firstSide(root)), living);
    }
  }
  return tallies;
}

/**
 * The lots of a force's soldiers, each as a count for every one of its lines. The GM may have changed the force in the
 * battle: any who were left out stayed in camp, and if it was made larger, it has its share of what befell the whole.
 */
export function rollCall(
  lineage: Lineage,
  battle: BattleState,
  roots: ReadonlySet<number>,
  lines: readonly { readonly name: string; readonly count: number }[],
): Map<Lot, number[]> {
  const tallies = talliesOf(lineage, battle, roots);
  const renamed: Tally = new Map();
  for (const [kind, tally] of tallies)
    if (!lines.some(({ name }) => name === kind)) for (const [lot, count] of tally) add(renamed, lot, count);
  const tallyOf = (kind: string): Tally => tallies.get(kind) ?? renamed;
  const lots = new Map<Lot, number[]>();
  for (const tally of new Set(lines.map(({ name }) => tallyOf(name)))) {
    let left = lines.map(({ name, count }) => (tallyOf(name) === tally ? count : 0));
    add(tally, "home", Math.max(0, sum(left) - sum([...tally.values()])));
    const shares = apportion([...tally.values()], sum(left));
    for (const [place, lot] of [...tally.keys()].entries()) {
      const taken = apportion(left, shares[place] ?? 0);
      left = less(left, taken);
      lots.set(
        lot,
        taken.map((count, line) => count + (lots.get(lot)?.[line] ?? 0)),
      );
    }
  }
  return lots;
}
