// A file has the forces as they were mustered, so soldiers who are moved in it would rise from the dead.
import type { Battle, BattleState } from "../battle/battle.ts";
import type { Force } from "../battle/force.ts";
import { InputError } from "../problems/problem.ts";
import { openBattle } from "../rules/index.ts";
import { alike } from "./matching.ts";

/** One force in play, and as the file musters it before an edit and after. A new one has only `after`. */
export interface Lineage {
  readonly inPlay?: Force;
  readonly before?: Force | undefined;
  readonly after?: Force | undefined;
}

/** How many more soldiers of each kind the edit gives it. */
function gains({ before, after }: Lineage): Map<string, number> {
  const gained = new Map<string, number>();
  for (const { name, count } of after?.plan.troops ?? []) gained.set(name, (gained.get(name) ?? 0) + count);
  for (const { name, count } of before?.plan.troops ?? []) gained.set(name, (gained.get(name) ?? 0) - count);
  return gained;
}

/** Of one side, but not parts of one entry, which are only dealt out anew when its count changes. */
function areFellows(...pair: [Lineage, Lineage]): boolean {
  const [one, other] = pair.map(({ inPlay, after }) => after ?? inPlay);
  return one?.side === other?.side && one?.plan.origin !== other?.plan.origin;
}

function isWhole(battle: Battle, force: Force, mustered: Force): boolean {
  const { system } = battle;
  const looks = (one: Force): object => {
    // The facts tell of losses that count only at the end of the round.
    const { health, conditions, facts } = system.standing(battle, one);
    return { health, conditions, facts };
  };
  const unchanged = alike(looks(force), looks({ ...force, state: mustered.state }));
  return unchanged && force.gone === null && system.headCount(force) === system.headCount(mustered);
}

/** Refuses an edit that moves soldiers between two forces of a side, if either is not as it was mustered. */
export function refuseRegrouping(state: BattleState, lineages: readonly Lineage[]): void {
  const moves = lineages.flatMap((one) =>
    [...gains(one)].flatMap(([kind, gain]) => (gain === 0 ? [] : { ...one, kind, gain })),
  );
  const battle = openBattle(state);
  for (const move of moves) {
    const { inPlay, before, kind, gain } = move;
    if (!inPlay || !before) continue;
    const partner = moves.some((other) => other.kind === kind && other.gain * gain < 0 && areFellows(other, move));
    if (!partner || isWhole(battle, battle.force(inPlay.id), before)) continue;
    throw new InputError(
      `${inPlay.plan.name} is no longer as it was mustered, so a split or a merge here would lose count of the fallen. ` +
        "Undo this edit. At the table, give the order to split or merge where the rules have one, " +
        "or add a force by a GM's ruling.",
    );
  }
}
