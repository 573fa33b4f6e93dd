import { effectsOn } from "../../battle/effects.ts";
import { because, D20, mark, type Reasons, rollOf } from "../../battle/events.ts";
import { reaches } from "../../dice/d20.ts";
import { capitalised } from "../../problems/words.ts";
import type { LayeredBattle, LayeredForce, Trial } from "./kit.ts";

export const FUMBLED = 0;
const FAILED = 1;
export const PASSED = 2;

export function drillBonus(battle: LayeredBattle, force: LayeredForce, reasons: Reasons): number {
  const { drill, leadership } = force.figures;
  return (
    because(reasons, drill, "Drill") +
    because(reasons, leadership, battle.options.leadership) +
    effectsOn(force, "checks", null, reasons)
  );
}

const PURPOSES: Readonly<Record<Trial, string>> = {
  rout: "rout check",
  loyalty: "loyalty check",
  rally: "rally",
  formation: "formation check",
  charge: "charge check",
  save: "Drill save",
  command: "command check",
  scaling: "scaling check",
  Drill: "Drill check",
};

/** A Drill check. As with a Will save, a natural 1 fails and a natural 20 passes. `about` is for the story. */
export function drillCheck(
  battle: LayeredBattle,
  force: LayeredForce,
  trial: Trial,
  dc: number,
  dcReasons: Reasons,
  about = "",
  modifier = 0,
): number {
  const reasons = battle.reasons();
  const goal = dc + because(dcReasons, force.figures.mixed, "mixed classes");
  const natural = battle.dice.d20(reasons === null ? trial : PURPOSES[trial], force.id);
  const passed = reaches(natural, drillBonus(battle, force, reasons) + because(reasons, modifier, "GM"), goal);
  battle.events?.push({
    type: "drill",
    force: force.id,
    trial,
    about,
    passed,
    rolls: [rollOf(capitalised(PURPOSES[trial]), D20, natural, reasons, mark("DC", goal, dcReasons))],
  });
  return passed ? PASSED : natural === 1 ? FUMBLED : FAILED;
}
