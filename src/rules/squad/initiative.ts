import { because, rollOf } from "../../battle/events.ts";
import { dice } from "../../dice/notation.ts";
import { isAsleep, type SquadBattle, type Unit } from "./kit.ts";

const D6 = dice(1, 6);

/** Above every roll: the units that the file puts in order count down from here, so that none of them ties. */
export const ORDERED = 100_000;
const NONE = -ORDERED;

function rollFor(battle: SquadBattle, unit: Unit): number {
  const { initiative, motivation } = unit.figures;
  const reasons = battle.reasons();
  const natural = battle.dice.roll(1, 6, "initiative", unit.id);
  const total = natural + because(reasons, initiative, "parts") + because(reasons, motivation.initiative, "hero");
  battle.events?.push({ type: "initiative", force: unit.id, rolls: [rollOf("Initiative", D6, natural, reasons)] });
  return total;
}

/** This round's order: any that the file gives, and then the highest roll first. Sleepers have no place in it. */
export function rollInitiative(battle: SquadBattle): number[] {
  const { forces } = battle;
  const order: number[] = [];
  for (const unit of forces) unit.state.initiative = NONE;
  if (battle.setup.turnOrder !== null) {
    for (const id of battle.setup.turnOrder) {
      const unit = forces[id];
      if (unit?.present && !isAsleep(battle, unit)) unit.state.initiative = 2 * ORDERED - order.push(id);
    }
  }
  let highest = NONE;
  for (const unit of forces) {
    if (!unit.present || unit.state.initiative !== NONE || isAsleep(battle, unit)) continue;
    unit.state.initiative = rollFor(battle, unit);
    highest = Math.max(highest, unit.state.initiative);
  }
  // Tied units still have to move one after another, so a coin says from which end of the list.
  const backward = battle.field.mapped && battle.dice.die(2) === 1;
  // The rolls have few values, so a pass for each is quicker than a sort.
  while (highest > NONE) {
    let next = NONE;
    for (let place = 0; place < forces.length; place++) {
      const id = backward ? forces.length - 1 - place : place;
      const { initiative } = (forces[id] as Unit).state;
      if (initiative === highest) order.push(id);
      else if (initiative < highest && initiative > next) next = initiative;
    }
    highest = next;
  }
  return order;
}
