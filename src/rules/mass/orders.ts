import { squaresInMove } from "../../battle/effects.ts";
import { march, pathRefusal } from "../../battle/march.ts";
import { NOBODY } from "../../dice/roller.ts";
import { listed } from "../../problems/words.ts";
import type { Casting, Formation, LayeredBattle, LayeredForce, LayeredOrder, OrderOf, Weapon } from "../layered/kit.ts";
import {
  aimRefusal,
  attack,
  defend,
  isForestalled,
  performCommon,
  refuseCommon,
  routRefusal,
  standardRefusal,
  weaponFor,
  wholeTurnRefusal,
} from "../layered/orders.ts";
import { watchReadied } from "../layered/reactions.ts";
import { canCast } from "../layered/targets.ts";
import { afterOrder, spend } from "../layered/turns.ts";
import { batter, structureRefusal } from "./batter.ts";
import {
  changeFormation,
  changeRefusal,
  charge,
  chargeRefusal,
  formationNamed,
  reshape,
  reshapeRefusal,
  tryChange,
} from "./formations.ts";
import { calledShot, standingUnits } from "./special-units.ts";
import { cast, castingNamed, castRefusal } from "./spells.ts";

export function refuse(battle: LayeredBattle, order: LayeredOrder): string | null {
  const force = battle.force(order.force);
  return routRefusal(battle, force, order.type) ?? refuseSteady(battle, force, order);
}

function refuseSteady(battle: LayeredBattle, force: LayeredForce, order: LayeredOrder): string | null {
  switch (order.type) {
    case "charge":
      return chargeRefusal(battle, force, order.target);
    case "withdraw":
      return wholeTurnRefusal(force) ?? pathRefusal(battle, force, order.path, 2 * squaresInMove(force));
    case "formation":
      if (formationNamed(battle, order.formation) === undefined) {
        return `The formations are ${listed(battle.options.formations.map(({ name }) => name))}.`;
      }
      return force.state.formation.name === order.formation ? "It is in that formation." : changeRefusal(battle, force);
    case "reshape":
      return changeRefusal(battle, force) ?? reshapeRefusal(battle, force, order.squares);
    case "defend":
      return changeRefusal(battle, force) ?? refuseCommon(battle, force, order);
    case "cast":
      return standardRefusal(force) ?? castRefusal(battle, force, castingNamed(force, order.spell), order.target);
    case "calledShot":
      return (
        aimRefusal(battle, force, order.target, order.weapon) ??
        (standingUnits(battle.force(order.target)).length > 0 ? null : "That force has no special unit standing.")
      );
    case "batter":
      return standardRefusal(force) ?? structureRefusal(battle, force, order.structure, order.weapon);
    case "ready":
      return (
        refuseCommon(battle, force, order) ??
        (order.spell === undefined || canCast(battle, force, castingNamed(force, order.spell))
          ? null
          : `It has no ${order.spell} left.`)
      );
    default:
      return refuseCommon(battle, force, order);
  }
}

export function perform(battle: LayeredBattle, order: LayeredOrder): void {
  const force = battle.force(battle.active);
  switch (order.type) {
    case "attack":
      attack(battle, force, order);
      break;
    case "charge":
      charge(battle, force, battle.force(order.target));
      break;
    case "cast":
      castSpell(battle, force, order);
      break;
    case "formation":
      changeFormation(battle, force, formationNamed(battle, order.formation) as Formation);
      break;
    case "defend":
      if (tryChange(battle, force, 0, "a defensive formation")) defend(force);
      if (order.whole) force.state.actions = 0;
      break;
    case "withdraw":
      spend(force, 2, true);
      march(battle, force, order.path, "withdraw", NOBODY, battle.readied.length > 0 ? watchReadied : null);
      break;
    case "reshape":
      reshape(battle, force, order.squares);
      break;
    case "calledShot":
      aimAtChampion(battle, force, order);
      break;
    case "batter":
      batter(battle, force, order.structure, order.weapon);
      break;
    default:
      performCommon(battle, force, order);
      return;
  }
  afterOrder(battle, force);
}

function castSpell(battle: LayeredBattle, force: LayeredForce, order: OrderOf<"cast">): void {
  const index = castingNamed(force, order.spell);
  const target = battle.force(order.target);
  spend(force, 1, true);
  if (!isForestalled(battle, force, (force.figures.castings[index] as Casting).reach, target))
    cast(battle, force, index, target);
}

function aimAtChampion(battle: LayeredBattle, force: LayeredForce, order: OrderOf<"calledShot">): void {
  const target = battle.force(order.target);
  const weapon = weaponFor(battle, force, order.weapon, target) as Weapon;
  spend(force, 1, true);
  if (!isForestalled(battle, force, weapon.reach, target)) calledShot(battle, force, weapon, target);
}
