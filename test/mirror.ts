import { readFileSync } from "node:fs";
import type { Tactic } from "../src/battle/plan.ts";
import { type BattleState, muster, readBattleFile } from "../src/index.ts";

/** The rematch's army of Aurilia against its mirror image, each under one tactic. */
export function mirrorBattle(west: Tactic, east: Tactic): BattleState {
  const file = readBattleFile(readFileSync("examples/rematch.yaml", "utf8"));
  const army = file.sides[0]?.forces ?? [];
  const width = file.map?.width ?? 0;
  const side = (name: string, tactic: Tactic, mirrored: boolean): object => ({
    name,
    forces: army.map(({ at = [0, 0], ...force }) => ({
      ...force,
      name: `${name} ${force.name}`,
      tactic,
      at: [mirrored ? width - 1 - at[0] : at[0], at[1]],
    })),
  });
  return muster({ ...file, sides: [side("West", west, false), side("East", east, true)] }).state;
}
