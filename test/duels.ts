import { readFileSync } from "node:fs";
import { type BattleState, Game, muster } from "../src/index.ts";

export function example(name: string): string {
  return readFileSync(`examples/${name}.yaml`, "utf8");
}

/** A Mass Combat battle without a map, in which these forces stand and fight in the order given. */
export function standUp(ours: object[], theirs: object[], rest: object = {}): object {
  const standing = (forces: object[]): object[] => forces.map((force) => ({ tactic: "stand", ...force }));
  return {
    rules: "mass",
    options: { morale: "off" },
    turnOrder: [...ours, ...theirs].map((force) => (force as { name: string }).name),
    sides: [
      { name: "Us", forces: standing(ours) },
      { name: "Them", forces: standing(theirs) },
    ],
    ...rest,
  };
}

/** A battle at its first order. */
export function begun(file: string | object, rules?: string): BattleState {
  const game = new Game(muster(file, { rules }).state);
  game.playOn(({ round }) => round > 0);
  return game.state;
}
