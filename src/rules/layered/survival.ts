import { because, D20, mark, rollOf } from "../../battle/events.ts";
import type { Character, Fate } from "../../battle/force.ts";
import { reaches } from "../../dice/d20.ts";
import { type Laws, type LayeredBattle, type LayeredForce, underOneGeneral } from "./kit.ts";
import { biggestFoe } from "./rout.ts";

const SURVIVAL_DC = 15;

function fateOf(laws: Laws, natural: number, bonus: number, dc: number): Fate {
  if (reaches(natural, bonus, dc)) return "survived";
  if (laws.survival === "death") return "dead";
  return (natural === 1) === (laws.survival === "maimOnFumble") ? "maimed" : "dead";
}

/** A general of several forces is with those that still fight, and makes the save when the last of them is beaten. */
function leadsAnother(battle: LayeredBattle, force: LayeredForce): boolean {
  if (force.present || force.plan.general.name === null) return false;
  for (const other of battle.forces) if (other.present && underOneGeneral(force, other)) return true;
  return false;
}

/** Each character of a beaten force makes a Fortitude save. With a GM there, a player character's death waits for a word. */
export function rollSurvival(
  battle: LayeredBattle,
  force: LayeredForce,
  givenDc: number | null = null,
  modifier = 0,
): void {
  const dcReasons = battle.reasons();
  const dc = givenDc ?? SURVIVAL_DC + because(dcReasons, biggestFoe(battle, force)?.state.size ?? 0, "enemy's Size");
  const { characters } = force.figures;
  const fates: Fate[] = [];
  for (let index = 0; index < characters.length; index++) {
    const { name, role, fort, player } = characters[index] as Character;
    if (force.fates[index] === "dead" || (role === "general" && leadsAnother(battle, force))) {
      fates.push(force.fates[index] ?? "well");
      continue;
    }
    const reasons = battle.reasons();
    const natural = battle.dice.d20(reasons === null ? role : `Fortitude save of ${name ?? `the ${role}`}`, force.id);
    const rolled = fateOf(
      battle.options,
      natural,
      because(reasons, fort, "Fortitude") + because(reasons, modifier, "GM"),
      dc,
    );
    const fate = rolled === "dead" && player && battle.events !== null ? "dying" : rolled;
    fates.push(fate);
    battle.events?.push({
      type: "survival",
      force: force.id,
      character: index,
      fate,
      rolls: [rollOf("Survival", D20, natural, reasons, mark("DC", dc, dcReasons))],
    });
  }
  force.fates = fates;
}
