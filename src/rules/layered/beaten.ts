import type { Side } from "../../battle/plan.ts";
import { isStranded } from "../../command/stranded.ts";
import { NOBODY } from "../../dice/roller.ts";
import type { LayeredBattle, LayeredForce } from "./kit.ts";
import { hpInAll } from "./layers.ts";
import { menace } from "./targets.ts";

/**
 * Strength goes as damage times hit points. This is how many times weaker an army must be to have no hope: the longer
 * the fight would last, the less luck can do for it.
 */
function hopeless(rounds: number): number {
  return 1.3 + 11 / rounds;
}

/** An army of more forces than this fights on. */
const REMNANT = 4;

/** Its side has only blades, and is being shot at across water that it cannot cross. */
function isShotFromAfar(battle: LayeredBattle, force: LayeredForce, foe: LayeredForce): boolean {
  if (battle.field.plain || foe.figures.ranged === null || foe.quarry === NOBODY) return false;
  const army = battle.forces.filter(({ present, team }) => present && team === force.team);
  return (
    army.every(({ figures }) => figures.ranged === null && figures.castings.length === 0) &&
    army.every((one) => isStranded(battle, one))
  );
}

/**
 * Whether a force should quit the field: its side can do no harm, or is a remnant that has lost half its hit points,
 * stands no chance, and has nothing to hold out for. `foe` is any enemy in sight.
 */
export function isBeaten(battle: LayeredBattle, force: LayeredForce, foe: LayeredForce): boolean {
  if (force.flight > 0) return true;
  if (force.figures.fearless || battle.foes(foe).length > REMNANT) return false;
  let harm = 0;
  let hp = 0;
  let mustered = 0;
  let theirHarm = 0;
  let theirHp = 0;
  for (const other of battle.forces) {
    if (other.team === force.team) {
      const { holdUntil, party } = battle.setup.sides[other.side] as Side;
      if (holdUntil !== null || party !== null || (!other.present && other.gone === null)) return false;
      if (other.gone !== "reformed") mustered += (other.figures.size + 1) * other.figures.layer;
    }
    const threat = other.present ? menace(other) : 0;
    if (threat === 0) continue;
    if (other.team === force.team) {
      harm += threat;
      hp += hpInAll(other);
    } else if (other.team === foe.team && !other.hidden && !other.state.routing) {
      theirHarm += threat;
      theirHp += hpInAll(other);
    }
  }
  if (isShotFromAfar(battle, force, foe)) return true;
  return harm === 0 || (2 * hp < mustered && hopeless((100 * hp) / theirHarm) * harm * hp < theirHarm * theirHp);
}
