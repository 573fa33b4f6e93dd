import type { LayeredBattle, LayeredForce } from "../layered/kit.ts";
import { hpInAll } from "../layered/layers.ts";
import { type Army, armiesOf, blowOf, OVERWHELMING, roundsToDestroy, sumOf } from "../layered/matchup.ts";

/** A third of the army or more is in forces of 1 hp a layer, which a usual hit destroys. */
function brittleness({ forces, foes }: Army): string | null {
  const blow = Math.max(...foes.map(blowOf));
  const brittle = forces.filter((force) => force.figures.layer === 1 && hpInAll(force) <= blow);
  const heads = ({ figures }: LayeredForce): number => figures.count;
  return 3 * sumOf(brittle, heads) >= sumOf(forces, heads)
    ? `Weak soldiers give layers of 1 hp, so one hit can destroy ${brittle[0]?.plan.name}.`
    : null;
}

/** A war of so many turns at full strength is settled by who strikes first. */
const SHORT_WAR = 5;

function firstStrike({ forces, foes }: Army): boolean {
  // No war takes less than one blow, however much of it is to spare.
  const ours = Math.max(1, roundsToDestroy(forces, foes, false));
  const theirs = Math.max(1, roundsToDestroy(foes, forces, false));
  return Math.min(ours, theirs) <= SHORT_WAR && Math.max(ours, theirs) < OVERWHELMING * Math.min(ours, theirs);
}

/** A skirmisher that is faster than every enemy, none of whom will follow it or can keep it in reach. */
function recovery({ forces, foes }: Army): string | null {
  const shakesOff = ({ speed }: LayeredForce, foe: LayeredForce): boolean =>
    speed > (foe.plan.tactic === "hold" || foe.plan.tactic === "stand" ? foe.speed : 3 * foe.speed);
  const raider = forces.find(
    (force) => force.plan.tactic === "skirmish" && force.figures.size > 0 && foes.every((foe) => shakesOff(force, foe)),
  );
  return raider
    ? `A force that breaks off can recover for ever, and nothing here keeps ${raider.plan.name} from it.`
    : null;
}

export function surprises(battle: LayeredBattle): string[] {
  const armies = armiesOf(battle);
  const lines = [
    armies.map(brittleness).find(Boolean),
    armies.some(firstStrike) &&
      "Damage shrinks with Size and a few turns decide this war, so striking first is worth a great deal.",
    battle.field.mapped && armies.map(recovery).find(Boolean),
  ];
  return lines.filter((line) => typeof line === "string");
}
